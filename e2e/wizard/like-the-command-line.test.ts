import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { buildFake, makeFakeDriver } from '../support/fake-gpu';
import { button, expect, expectResult, nextUntil, showAllGoals, tick } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

async function rtx50(home, FAKE_DRIVER: string, FAKE_DRIVER_CUDA: string) {
  const driver = join(home.scratch, 'driver');
  await makeFakeDriver(driver);
  return {
    PATH: `${driver}:${home.env.PATH}`,
    LD_LIBRARY_PATH: driver,
    FAKE_GPUS: '12.0',
    FAKE_DRIVER,
    FAKE_DRIVER_CUDA,
  };
}

test('Goal gives an RTX 50 the pip command for PyTorch while the source is down', async () => {
  const home = await desk.home({ source: 'http://127.0.0.1:1' });
  const wizard = await desk.open(home, { env: await rtx50(home, '570.86.16', '12080') });
  const { page } = wizard;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Goal');
  await showAllGoals(page);
  await tick(page, /^PyTorch$/).check();
  await expect(page.getByRole('main')).toContainText(/pip install .*cu12[89]/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await inspect(wizard, 'goal-without-source');
});

test('the result of a repair names what is still wrong', async () => {
  const home = await desk.home();
  const [source, prefix] = [join(home.scratch, 'source'), join(home.path, 'cuda')];
  const runtime = join(home.scratch, 'libcudart.so.12');
  await buildFake('cudart', runtime);
  const loadable = { 'lib/libcudart.so.12.4.1': { content: await readFile(runtime), mode: 0o755 } };
  makeTinySource(source, { extraFiles: { cuda_cudart: loadable } });
  home.env.GPUWRIGHT_SOURCE = source;
  const setup = ['--cudnn', 'none', '--scope', 'user', '--prefix', prefix];
  await home.cli(['install', ...setup, '--yes', '--accept-license']);
  await rm(join(prefix, 'include/cuda_runtime.h'));
  // Repair brings the header back, but cannot update the driver.
  const wizard = await desk.open(home, { env: await rtx50(home, '550.54.15', '12040') });
  const { page } = wizard;
  await expect(page.locator('main .primary')).toHaveText('Get the driver…');
  await inspect(wizard, 'home-two-faults');
  await button(page, 'Repair').click();
  await nextUntil(page, 'Review');
  await button(page, 'Repair').click();
  const words = await expectResult(page);
  expect(words).toMatch(/Not everything is repaired[^]*550\.54\.15 is older/);
  await inspect(wizard, 'repair-unfinished');
});
