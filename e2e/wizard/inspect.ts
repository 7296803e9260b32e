import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, type Wizard } from './app';

declare const window: { axe?: typeof axe };

/** Set this to a folder to keep a picture of every screen that the tests pass through. */
const pictures = process.env.WIZARD_PICTURES;

/** Five English words in a row, outside what is quoted from a program or a file. */
const ENGLISH_SENTENCE = /(?:\b[A-Za-z][a-z]+ )(?:[a-z]+,? ){3}[a-z]+\b/;

async function seriousFaults(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (options: axe.RunOptions) => (await window.axe!.run(options)).violations,
    { resultTypes: ['violations'], ...(runOnly && { runOnly }) } satisfies axe.RunOptions,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** What sticks out of its box sideways, or makes the whole window scroll. */
function clipped(page: Page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'html, .side, main, .screen-body, .screen-actions, .card, .choice, .button',
      ),
    ]
      .filter(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.matches('html, .button') && box.scrollHeight > box.clientHeight + 1),
      )
      .map((box) => box.outerHTML.slice(0, 160)),
  );
}

function prose(page: Page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const quoted of copy.querySelectorAll('pre, code, textarea')) quoted.remove();
    for (const element of copy.querySelectorAll('*')) element.append('\n');
    return copy.textContent.replace(/“[^”]*”/g, '');
  });
}

/** Works behind a modal question too, where a real click would not. */
export async function switchLanguage(page: Page, language: 'en' | 'zh-CN') {
  await page.locator(`button[lang=${language}]`).dispatchEvent('click');
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

async function zoom({ app, page }: Wizard, factor: number) {
  await app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]?.webContents.setZoomFactor(to),
    factor,
  );
  await page.waitForFunction((ratio) => devicePixelRatio === ratio, factor);
}

export async function picture({ app, page }: Wizard): Promise<Buffer> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  const png = await app.evaluate(async ({ BrowserWindow }) => {
    const frame = BrowserWindow.getAllWindows()[0]!;
    // On a busy machine the first capture can still be of the frame before.
    await frame.capturePage();
    return (await frame.capturePage()).toPNG().toString('base64');
  });
  return Buffer.from(png, 'base64');
}

export async function keep(wizard: Wizard, name: string) {
  if (!pictures) return;
  await mkdir(pictures, { recursive: true });
  await writeFile(join(pictures, `${name}.png`), await picture(wizard));
}

/**
 * Goes over the screen at 1024×700 in light English, in dark Chinese and at 200%: axe finds no
 * serious fault, nothing is clipped or untranslated, and there is one primary action at most.
 */
export async function inspect(wizard: Wizard, name: string) {
  const { page } = wizard;
  await keep(wizard, `${name}-en`);
  expect(
    await page.evaluate(() => document.activeElement?.tagName),
    `the focus on ${name}`,
  ).not.toBe('BODY');
  expect(await seriousFaults(page), name).toEqual([]);
  expect(await clipped(page), name).toEqual([]);
  expect(await page.locator('main .primary:not(dialog *)').count(), name).toBeLessThan(2);

  await zoom(wizard, 2);
  await keep(wizard, `${name}-200`);
  expect(await clipped(page), `${name} at 200%`).toEqual([]);
  await zoom(wizard, 1);

  await page.emulateMedia({ colorScheme: 'dark' });
  const busy = page.locator('[data-tone=busy]');
  const wasIdle = (await busy.count()) === 0;
  await switchLanguage(page, 'zh-CN');
  // The report is made again in the other language.
  if (wasIdle) await expect(busy).toHaveCount(0);
  await keep(wizard, `${name}-zh`);
  expect(await seriousFaults(page, ['color-contrast']), `${name} in the dark`).toEqual([]);
  expect(await clipped(page), `${name} in Chinese`).toEqual([]);
  expect(await prose(page), `${name} in Chinese`).not.toMatch(ENGLISH_SENTENCE);
  await switchLanguage(page, 'en');
  await page.emulateMedia({ colorScheme: null });

  expect(wizard.errors, name).toEqual([]);
}
