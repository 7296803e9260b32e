import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, test } from 'vitest';
import { makeTinySource } from '../support/archives';
import {
  acceptAndInstall,
  button,
  dropFile,
  enter,
  expect,
  expectResult,
  nextUntil,
  openPage,
  radio,
  settled,
  tick,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';
import { buildRecordedApp } from './recorded-machine';

const desk = useDesk();
const TOOLKITS = String.raw`C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA`;

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'gpuwright-recorded-'));
  await buildRecordedApp(folder);
  makeTinySource(join(folder, 'mirror'), {
    cuda: ['11.8.0', '12.3.2'],
    platforms: ['windows-x86_64'],
    extraFiles: { visual_studio_integration: { 'CUDA.props': '' }, cuda_cupti: { 'cupti.h': '' } },
  });
});
afterAll(() => rm(folder, { recursive: true }));

async function openOn(recording: string) {
  const home = await desk.home({ source: join(folder, 'mirror') });
  const env = { RECORDING: join(import.meta.dirname, `../windows/snapshots/${recording}.json`) };
  return { home, wizard: await desk.open(home, { folder, args: [], env }) };
}

test('the reference set-up: Visual Studio instances, Path, and the Start-menu prompt', async () => {
  const { wizard } = await openOn('reference');
  const { page } = wizard;
  await inspect(wizard, 'windows-home');
  await button(page, 'Set up').click();
  await expect(page.locator('[data-row=compiler]')).toContainText('14.39');
  await expect(page.getByRole('heading', { name: 'CUDA 12.3.2 with cuDNN 8.9.7' })).toBeVisible();
  await inspect(wizard, 'windows-goal');
  await page.getByText('Other ways to install').first().click();
  await expect(radio(page, 'With apt')).toHaveCount(0);

  await nextUntil(page, 'Components');
  await expect(page.getByLabel('Folder')).toHaveValue(`${TOOLKITS}\\v12.3`);
  await expect(tick(page, /2022/)).toBeChecked();
  await expect(tick(page, /2026/)).toBeDisabled();
  await expect(tick(page, /2026/)).toHaveAccessibleDescription(/14\.5/);
  await settled(page);
  await inspect(wizard, 'windows-components');
  await nextUntil(page, 'cuDNN');
  await settled(page);
  await inspect(wizard, 'windows-cudnn');

  await nextUntil(page, 'Environment');
  await expect(page.locator('[data-variable=CUDA_PATH_V12_3]').getByRole('checkbox')).toBeChecked();
  await page.locator('[data-variable=CUDA_BIN_PATH]').getByRole('checkbox').check();
  await settled(page);
  await inspect(wizard, 'windows-environment');

  await nextUntil(page, 'Review');
  const changes = page.getByRole('main').locator('ol');
  await expect(changes).toContainText('CUDA_BIN_PATH');
  await expect(changes).toContainText(/Visual Studio.*2022/);
  await expect(changes).not.toContainText('2026');
  await inspect(wizard, 'windows-review');
  await acceptAndInstall(page);
  expect(await expectResult(page)).toContain('CUDA 12.3 prompt');
  await inspect(wizard, 'windows-done');

  await button(page, 'Finish').click();
  await openPage(page, 'Performance settings');
  await expect(page.getByRole('region', { name: /TdrDelay/ }).locator('.badge')).toHaveText('Off');
  await expect(page.getByRole('region', { name: /power plan/ }).locator('.badge')).toHaveText('On');
  await expect(page.getByRole('main')).toContainText('Control Panel');
  await inspect(wizard, 'windows-tune');
  for (const [name, words] of [
    ['Driver', 'The driver is working'],
    ['Docker', 'Docker Desktop'],
  ] as const) {
    await openPage(page, name);
    await expect(page.getByRole('main')).toContainText(words);
    await inspect(wizard, `windows-${name.toLowerCase()}`);
  }
});

test('NVIDIA’s own installer on a cluttered machine: what cannot be undone', async () => {
  const { home, wizard } = await openOn('cuda-11.5-vs2017');
  const { page } = wizard;
  await expect(page.getByRole('listitem', { name: /^CUDA 11\.5/ })).not.toContainText('Uninstall');
  await inspect(wizard, 'windows-home-cluttered');
  await button(page, /^Add a version/).click();
  await page.getByText('Other ways to install').first().click();
  await radio(page, /^I already have/).check();
  await expect(button(page, 'Next')).toBeDisabled();

  const installer = join(home.scratch, 'setup (1).exe');
  await writeFile(installer, 'MZ');
  await dropFile(page, page.getByText('Drop the installer here'), installer);
  await expect(page.getByRole('alert')).toContainText('setup (1).exe');
  await enter(page, 'CUDA version', 'v11.2');
  await expect(page.getByText('Taken as CUDA 11.2, as you typed.')).toBeVisible();
  await inspect(wizard, 'windows-installer');

  await nextUntil(page, 'Environment');
  await expect(page.locator('[data-variable=Path]')).toContainText('Folder is gone');
  await expect(page.locator('[data-variable=Path]')).toContainText('Duplicate');
  await inspect(wizard, 'windows-environment-cluttered');
  await nextUntil(page, 'Review');
  await expect(page.getByText('GPUwright cannot undo this part')).toBeVisible();
  await inspect(wizard, 'windows-review-installer');
});

test('the other pages, with a toolkit that someone else installed', async () => {
  const { wizard } = await openOn('cuda-11.5-vs2017');
  for (const name of [
    'Explain an error',
    'Versions in use',
    'Ask for help',
    'Test my Python',
    'Starter project',
    'History',
    'Settings',
  ]) {
    await openPage(wizard.page, name);
    await settled(wizard.page);
    await inspect(wizard, `windows-${name.split(' ')[0]!.toLowerCase()}`);
  }
});

test('with no driver, the version needed is named and NVIDIA’s page is opened outside', async () => {
  const { wizard } = await openOn('no-driver');
  const { app, page } = wizard;
  await app.evaluate(({ shell }) => {
    shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url });
  });
  await button(page, 'Set up').click();
  await expect(page.getByRole('alert').filter({ hasText: '12.8' })).toBeVisible();
  await settled(page);
  await inspect(wizard, 'windows-goal-conflict');
  await page.getByRole('button', { name: 'Get the driver…' }).first().click();
  await expect(page.getByRole('main')).toContainText(/No NVIDIA driver is installed.*570\.65/);
  await button(page, 'Open NVIDIA’s download page').click();
  await expect
    .poll(() => app.evaluate(() => (globalThis as { opened?: string }).opened))
    .toMatch(/^https:\/\/www\.nvidia\.com\//);
  await inspect(wizard, 'windows-no-driver');
});
