import { appendFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { projectRoot } from '../../scripts/paths';
import { shielded } from '../../scripts/sandbox/commands';
import { AGREE } from '../install/support';
import { write } from '../select/support';
import { makeTinySource } from '../support/archives';
import { ensureElectron } from '../support/electron';
import { makeFakeDriver } from '../support/fake-gpu';
import { button, carryOut, expect, expectScreen, launch, nextUntil, openPage } from './app';
import { settled, showAllGoals, tick } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

const link = (page: Page, id: string) => page.locator(`[data-link=${id}]`);
const primary = (page: Page) => page.locator('main .primary');
const returnToWindow = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

async function expectStates(page: Page, states: string) {
  const all = page.locator('[data-link]');
  await expect
    .poll(() => all.evaluateAll((links) => links.map((one) => one.dataset.state).join(' ')))
    .toBe(states);
}

async function homeWithMirror() {
  const home = await desk.home();
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE, { cuda: ['12.4.1'] });
  return home;
}

test('a new machine is set up, keeps unfinished choices, and needs no toolkit for PyTorch', async () => {
  const home = await homeWithMirror();
  const driver = join(home.scratch, 'driver');
  await makeFakeDriver(driver);
  const env = { PATH: `${driver}:${home.env.PATH}`, LD_LIBRARY_PATH: driver };
  const wizard = await desk.open(home, { env });
  const { page } = wizard;
  await expectStates(page, 'sound sound absent absent absent');
  await expect(primary(page)).toHaveText('Set up');
  await inspect(wizard, 'home-new');

  await button(page, 'Set up').click();
  await showAllGoals(page);
  await tick(page, /^PyTorch$/).check();
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Your choices are saved: PyTorch');
  await inspect(wizard, 'home-unfinished');
  await expect(primary(page)).toHaveText('Continue');
  await primary(page).click();
  await expectScreen(page, 'What do you want to run?');
  await page.reload();
  await button(page, 'Discard my choices').click();
  await expect(primary(page)).toHaveText('Set up');

  const site = join(home.path, '.venv/lib/python3.12/site-packages');
  const putTorch = (tag: string, cuda: string) =>
    write(join(site, 'torch/version.py'), `__version__ = '2.5.1+${tag}'\ncuda = ${cuda}\n`);
  write(join(home.path, '.venv/pyvenv.cfg'), 'home = /usr/bin\nversion = 3.12.3\n');
  write(join(site, 'torch-2.5.1.dist-info/METADATA'), 'Name: torch\nVersion: 2.5.1\n');
  write(join(site, 'torch-2.5.1.dist-info/RECORD'), 'torch/version.py,,\n');
  putTorch('cu121', "'12.1'");
  await button(page, 'Check again').focus();
  await returnToWindow(page);
  await expectStates(page, 'sound sound absent absent sound');
  await expect(button(page, 'Check again')).toBeFocused();
  await expect(link(page, 'toolkit')).toContainText('PyTorch brings its own');
  await expect(link(page, 'cudnn')).toContainText('PyTorch brings its own');
  await expect(page.getByRole('main')).toContainText('No problems found');
  await inspect(wizard, 'home-pytorch');

  putTorch('cpu', 'None');
  await returnToWindow(page);
  await expectStates(page, 'sound sound absent absent broken');
  await expect(button(page, 'Set up')).toBeVisible();
  await inspect(wizard, 'home-cpu-pytorch');
});

test('damage that only Verify shows reaches Home and Repair; a lost folder; the cache', async () => {
  const home = await homeWithMirror();
  await home.cli(['install', '--cuda', '12.4', '--cudnn', 'none', '--scope', 'user', ...AGREE]);
  const prefix = join(home.path, '.local/share/gpuwright/cuda-12.4');
  const nvcc = join(prefix, 'bin/nvcc');
  const sound = await readFile(nvcc, 'utf8');
  await writeFile(nvcc, sound.replaceAll('echo', 'exit'));
  const wizard = await desk.open(home);
  const { page } = wizard;
  await expectStates(page, 'absent absent sound absent absent');

  await button(page, /^Repair Find/).click();
  await expect(page.locator('[data-finding=files-changed]')).toBeVisible();
  await inspect(wizard, 'repair-deep');
  await button(page, 'Cancel').click();
  await expectStates(page, 'absent absent broken absent absent');
  // A new page has not read the files.
  await page.reload();
  await expectStates(page, 'absent absent sound absent absent');

  await button(page, 'Verify').click();
  await expect(page.locator('[data-check=nvcc]')).toContainText('Failed');
  await button(page, 'Back to Home').click();
  await expectStates(page, 'absent absent broken absent absent');
  await expect(primary(page)).toHaveText('Repair');
  await inspect(wizard, 'home-damaged');
  await primary(page).click();
  await nextUntil(page, 'Review');
  await carryOut(page, 'Repair');
  expect(await readFile(nvcc, 'utf8')).toBe(sound);
  await expectStates(page, 'absent absent sound absent absent');

  const archives = join(home.path, '.cache/gpuwright/archives');
  write(join(archives, 'a'.repeat(64)), 'x'.repeat(2_000_000));
  write(join(archives, 'mine.txt'), 'not ours');
  await returnToWindow(page);
  await expect(page.getByRole('main')).toContainText(/2(\.\d)? MB is kept/);
  await button(page, 'Delete the downloads').click();
  await expect(page.getByRole('main')).toContainText(/freed 2(\.\d)? MB/);
  expect(await readdir(archives)).toEqual(['mine.txt']);
  await inspect(wizard, 'home-cache');

  await rm(prefix, { recursive: true });
  await button(page, 'Check again').click();
  await expect(link(page, 'toolkit')).toContainText('Its folder is gone');
  const row = page.getByRole('listitem', { name: 'CUDA 12.4.1' });
  await expect(row.getByRole('button')).toHaveText(['Uninstall']);
  await inspect(wizard, 'home-gone');

  await openPage(page, 'History');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveCount(2);
  await home.cli(['uninstall', '12.4', '--yes']);
  await returnToWindow(page);
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveCount(3);
});

/** Runs its arguments as a terminal runs its shell, but leaves their streams alone. */
const TERMINAL = `
import os, sys
master, slave = os.openpty()
if os.fork() == 0:
    os.setsid()
    os.set_inheritable(os.open(os.ttyname(slave), os.O_RDWR), True)
    os.execvp(sys.argv[1], sys.argv[1:])
os.wait()`;

test('what was typed in the terminal that started the app is not taken for a new terminal’s', async () => {
  const home = await desk.home();
  for (const line of ['11.8', '12.4'])
    write(
      join(home.scratch, line, 'bin/nvcc'),
      `#!/bin/sh\necho release ${line}, V${line}.1\n`,
      0o755,
    );
  const typed = `export PATH='${home.scratch}/11.8/bin':$PATH CUDA_HOME=/gone; "$@"; exit`;
  const shell = ['bash', '-c', typed, 'bash', await ensureElectron()];
  const env = { ...home.env, DISPLAY: desk.display().name };
  const wizard = await launch(shielded(['python3', '-c', TERMINAL, ...shell]), [projectRoot], env);
  desk.afterwards(() => wizard.close());
  const { page } = wizard;
  await settled(page);
  await expectStates(page, 'absent absent absent absent absent');
  await inspect(wizard, 'home-no-gpu');

  await appendFile(join(home.path, '.bashrc'), `export PATH='${home.scratch}/12.4/bin':$PATH\n`);
  await button(page, 'Check again').click();
  await expect(link(page, 'toolkit')).toContainText('CUDA 12.4');
});
