// The shape of a first run, and what becomes of its choices.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { serveFolder } from '../support/file-server';
import {
  button,
  enter,
  expect,
  expectResult,
  expectScreen,
  nextUntil,
  openPage,
  radio,
  settled,
  tick,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

async function newHome() {
  const home = await desk.home();
  const folder = join(home.scratch, 'source');
  makeTinySource(folder, { cuda: ['12.4.1'] });
  const server = await serveFolder(folder);
  desk.afterwards(() => server.close());
  home.env.GPUWRIGHT_SOURCE = server.url;
  return home;
}

test('CUDA C++ takes five clicks; Review then names what an undo deletes, and counts no cached byte', async () => {
  const home = await newHome();
  const prefix = join(home.path, '.local/share/gpuwright/cuda-12.4');
  const wizard = await desk.open(home);
  const { page } = wizard;
  const main = page.getByRole('main');
  await button(page, 'Set up').click();
  await radio(page, 'Write CUDA C++').click();
  await button(page, 'Next').click();
  await tick(page, /accept/).click();
  await expect(main).toContainText(/Download[\d.]+ k?B/);
  await expect(main).not.toContainText('Already downloaded');
  await button(page, 'Install').click();
  await expectResult(page);
  expect(existsSync(join(prefix, 'bin/nvcc'))).toBe(true);
  await button(page, 'Finish').click();
  await expect(page.getByRole('button', { name: 'Continue setting up' })).toHaveCount(0);

  await openPage(page, 'History');
  await button(page, 'Undo').click();
  await expect(main).toContainText(`This deletes CUDA 12.4.1 from ${prefix} (`);
  await inspect(wizard, 'review-undo');
  await button(page, 'Undo').click();
  await expectResult(page);
  await button(page, 'Finish').click();

  await button(page, 'Set up').click();
  await nextUntil(page, 'Review');
  await expect(main).toContainText(/DownloadNothingAlready downloaded[\d.]+ k?B/);
  await inspect(wizard, 'review-cached');
});

test('choices outlive Back and a crash, until Cancel; a double click goes one step', async () => {
  const home = await newHome();
  const folder = join(home.path, 'my cuda');
  const first = await desk.open(home);
  await button(first.page, 'Set up').click();
  await radio(first.page, 'Write CUDA C++').check();
  await nextUntil(first.page, 'Components');
  await enter(first.page, 'Folder', folder);
  await nextUntil(first.page, 'Review');
  await tick(first.page, /accept/).check();
  await button(first.page, 'Back').click();
  await first.page.getByText('Other ways to install').first().click();
  await radio(first.page, /^I already have/).check();
  await radio(first.page, /^Let GPUwright/).check();
  await settled(first.page);

  // The second press lands on Install, whose licence is accepted already.
  await button(first.page, 'Next').hover();
  await first.page.mouse.down();
  await first.page.mouse.up();
  await expect(button(first.page, 'Install')).toBeEnabled();
  await first.page.mouse.down({ clickCount: 2 });
  await first.page.mouse.up({ clickCount: 2 });
  await expectScreen(first.page, 'Review the changes');
  await expect(first.page.getByRole('main')).toContainText(folder);
  await first.close();

  const { page } = await desk.open(home);
  await page.getByRole('banner').getByRole('button', { name: 'Continue setting up' }).click();
  await expect(page.getByRole('main')).toContainText(folder);
  await expect(tick(page, /accept/)).not.toBeChecked();
  await button(page, 'Back').click();
  await expect(radio(page, 'Write CUDA C++')).toBeChecked();
  await button(page, 'Cancel').click();
  await expect
    .poll(() => existsSync(join(home.path, '.config/gpuwright/choices.json')))
    .toBe(false);
  expect(existsSync(folder)).toBe(false);
});
