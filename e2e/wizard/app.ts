import {
  _electron,
  expect as baseExpect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../scripts/paths';
import { shielded, type Command } from '../../scripts/sandbox/commands';
import type { Home } from '../support/cli';
import { ensureElectron, type Display } from '../support/electron';
import type { PrivateRoot } from '../support/private-root';

/** Long enough for an install on a busy machine. Nothing waits this long unless it is broken. */
const PATIENCE_MS = Number(process.env.WIZARD_PATIENCE_MS ?? 180_000);

export const expect = baseExpect.configure({ timeout: PATIENCE_MS });

export interface Wizard {
  app: ElectronApplication;
  page: Page;
  /** Uncaught errors and console errors of the page, such as a breach of its security policy. */
  errors: string[];
  close(): Promise<void>;
}

export interface LaunchOptions {
  display: Display;
  /** The folder with the app's package.json. */
  folder?: string;
  args?: string[];
  env?: Record<string, string>;
}

function quote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The real app, in a throwaway home, unable to change the system. */
export async function launchWizard(home: Home, options: LaunchOptions): Promise<Wizard> {
  const { display, folder = projectRoot, args = ['--scope=user'], env } = options;
  const variables = { ...home.env, DISPLAY: display.name, ...env };
  return launch(shielded([await ensureElectron()]), [folder, ...args], variables);
}

/** The real app, started by the unprivileged user of a machine that may be changed. */
export async function launchInPrivateRoot(root: PrivateRoot, options: LaunchOptions) {
  const folder = dirname(root.cliWords[0]!);
  await root.sh('cp "$1" "$2"', join(projectRoot, 'package.json'), folder);
  const env = { DISPLAY: options.display.name, ...options.env };
  return launch(root.command([await ensureElectron()], { env }), [folder], {
    PATH: process.env.PATH!,
  });
}

export async function launch(
  command: Command,
  args: string[],
  env: Record<string, string>,
): Promise<Wizard> {
  // Playwright puts its own switches first, so the command has to be a program of its own.
  const scratch = await mkdtemp(join(tmpdir(), 'gpuwright-launcher-'));
  const executablePath = join(scratch, 'electron');
  const script = `#!/bin/sh\nexec ${command.flat().map(quote).join(' ')} "$@"\n`;
  await writeFile(executablePath, script, { mode: 0o755 });

  const app = await _electron
    .launch({
      executablePath,
      args: ['--no-sandbox', '--disable-gpu', ...args],
      env,
      colorScheme: null,
      timeout: PATIENCE_MS,
    })
    .finally(() => rm(scratch, { recursive: true }));
  const page = await app.firstWindow({ timeout: PATIENCE_MS });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await resize({ app }, 1024, 700);
  return {
    app,
    page,
    errors,
    async close() {
      // A window that is in mid-install would ask first.
      await app.evaluate(({ app }) => app.exit()).catch(() => undefined);
      await app.close();
    },
  };
}

export async function resize(wizard: Pick<Wizard, 'app'>, width: number, height: number) {
  await wizard.app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(...size),
    [width, height] as [number, number],
  );
}

export function button(page: Page, name: string | RegExp) {
  return page
    .getByRole('main')
    .getByRole('button', { name, exact: true })
    .and(page.locator(':not(.remedies *)'));
}

export function tick(page: Page, name: string | RegExp) {
  return page.getByRole('checkbox', { name });
}

export function radio(page: Page, name: string | RegExp) {
  return page.getByRole('radio', { name });
}

/** On Goal: unfolds the list behind the four cards. */
export async function showAllGoals(page: Page) {
  await page.getByText(/^All frameworks and add-ons/).click();
}

/** Types into a field and presses Enter. */
export async function enter(page: Page, label: string, text: string) {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** Drags a real file onto the element, as the file manager does. */
export async function dropFile(page: Page, target: Locator, file: string) {
  await target.scrollIntoViewIfNeeded();
  const box = (await target.boundingBox())!;
  const protocol = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await protocol.send('Input.dispatchDragEvent', {
      type,
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  }
  await protocol.detach();
}

const GROUPS: Record<string, string[]> = {
  'Fix a problem': ['Explain an error', 'Versions in use', 'Ask for help'],
  'Try my GPU': ['Test my Python', 'Starter project', 'GPU monitor'],
  'Driver and system': ['Driver', 'Docker', 'Performance settings'],
};

export const PAGES = ['Home', ...Object.values(GROUPS).flat(), 'History', 'Settings'];

/** Through its entry in the side bar, and then its tab where it has one. */
export async function openPage(page: Page, name: string) {
  const group = Object.keys(GROUPS).find((title) => GROUPS[title]!.includes(name));
  const tabs = page.getByRole('navigation', { name: group });
  if (!group || !(await tabs.isVisible()))
    await page
      .getByRole('banner')
      .getByRole('button', { name: group ?? name, exact: true })
      .click();
  if (group) await tabs.getByRole('button', { name, exact: true }).click();
}

export async function expectScreen(page: Page, title: string | RegExp) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

/** Waits until nothing on the screen is being worked out. */
export async function settled(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[data-tone=busy]')).toHaveCount(0);
}

/** Goes on to the named step. Those under Customise are opened from Review. */
export async function nextUntil(page: Page, step: string) {
  const current = page.locator('[aria-current=step]');
  const nameOf = async () => (await current.innerText()).replace(/^\d\s*/, '');
  for (let now = await nameOf(); now !== step; now = await nameOf()) {
    if (now === 'Review') await page.locator(`[data-customise=${step}]`).click();
    else await button(page, /^(Next|Back to Review)$/).click();
    await expect(current).not.toContainText(now);
  }
}

/** On Review: accepts the licences and starts the install. */
export async function acceptAndInstall(page: Page) {
  await tick(page, /accept/).check();
  await button(page, 'Install').click();
}

/** Waits for the run to end, and fails at once with the screen's own words if it ends badly. */
export async function expectResult(page: Page) {
  await expectScreen(page, /^(Does it work\?|All done|This did not finish|Stopped)$/);
  const words = await page.getByRole('main').innerText();
  expect(words).toMatch(/^(Does it work\?|All done)/);
  return words;
}

/** On Review: makes the change, and goes back to Home. */
export async function carryOut(page: Page, verb: string) {
  await button(page, verb).click();
  await expectResult(page);
  await button(page, 'Finish').click();
  await settled(page);
}

/** From Home, in English: Set up, Next all the way, Install. Ends on the Verify screen. */
export async function installThroughWizard(page: Page): Promise<void> {
  await button(page, 'Set up').click();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  expect(await expectResult(page)).not.toMatch(/^Failed$/m);
}
