import { existsSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { AGREE } from '../install/support';
import { outputOf } from '../support/cli';
import { serveFolder, type ServerOptions } from '../support/file-server';
import { ensureMirror } from '../support/mirror';
import {
  acceptAndInstall,
  button,
  carryOut,
  expect,
  expectResult,
  expectScreen,
  nextUntil,
  openPage,
  settled,
  tick,
} from './app';
import { useDesk } from './desk';
import { standInTerminal } from './desktop';
import { inspect } from './inspect';

const desk = useDesk();

const PROGRAM = `#include <cstdio>
__global__ void nothing() {}
int main() { int version = 0; cudaRuntimeGetVersion(&version); printf("runtime %d", CUDART_VERSION); }`;

test('Next all the way installs the real nvcc, and Home repairs it when it is broken', async () => {
  const link: ServerOptions = { bytesPerSecond: 2e6 };
  const server = await serveFolder(await ensureMirror('core'), link);
  desk.afterwards(() => server.close());
  const home = await desk.home({ name: '张 三', source: server.url });
  const prefix = join(home.path, '.local/share/gpuwright/cuda-13.0');
  const terminal = standInTerminal(home, 'command -v nvcc');
  const wizard = await desk.open(home, { env: terminal.env });
  const { page } = wizard;
  const compile = () => home.shell('nvcc program.cu -o program && ./program');
  await writeFile(join(home.scratch, 'program.cu'), PROGRAM);

  expect(server.requests).toEqual([]);
  await inspect(wizard, 'home-empty');
  await button(page, 'Set up').click();
  for (const step of ['Goal', 'Components', 'cuDNN', 'Environment', 'Review']) {
    await nextUntil(page, step);
    await settled(page);
    await inspect(wizard, step.toLowerCase());
  }
  await expect(tick(page, /accept/)).not.toBeChecked();
  await expect(button(page, 'Install')).toBeDisabled();
  expect(existsSync(prefix)).toBe(false);

  await acceptAndInstall(page);
  await expect(page.getByText(/B\/s · .* left/)).toBeVisible();
  await button(page, 'Pause').click();
  await expect(page.getByRole('status')).toHaveText('Paused');
  await inspect(wizard, 'install');
  link.bytesPerSecond = undefined;
  await button(page, 'Resume').click();
  await expectResult(page);
  await expect(page.locator('[data-check=nvcc]')).toContainText('Passed');
  await expect(page.locator('[data-check=compile]')).toContainText('Passed');
  await inspect(wizard, 'verify');
  expect(await outputOf(compile())).toContain('runtime 13000');
  await button(page, 'Open a terminal').click();
  await expect.poll(terminal.output).toBe(`${prefix}/bin/nvcc\n`);

  await button(page, 'Finish').click();
  await expect(page.getByRole('listitem', { name: 'CUDA 13.0.2' })).toContainText('Healthy');
  await inspect(wizard, 'home-healthy');

  // Two faults: a header is gone, and the user's own line points CUDA_HOME at nothing.
  const header = join(prefix, 'include/cuda_runtime.h');
  await rm(header);
  await outputOf(home.shell('echo "export CUDA_HOME=/opt/gone/cuda-11.2" >> ~/.bashrc'));
  await button(page, 'Check again').click();
  await expect(page.getByRole('listitem', { name: 'CUDA 13.0.2' })).toContainText('Needs repair');
  await inspect(wizard, 'home-broken');
  await button(page, 'Repair').click();
  await expect(page.locator('[data-finding]')).toHaveCount(2);
  await inspect(wizard, 'repair');

  // What is unticked stays out of the plan.
  const variableFix = page.locator('[data-finding=cuda-home-unset]').getByRole('checkbox');
  await variableFix.uncheck();
  await nextUntil(page, 'Review');
  await expect(page.getByRole('main').locator('ol > li')).toHaveCount(1);
  await button(page, 'Back').click();
  await variableFix.check();
  await nextUntil(page, 'Review');
  await button(page, 'Repair').click();
  expect(await expectResult(page)).not.toMatch(/^Failed$/m);
  await expect(page.locator('[data-check=compile]')).toContainText('Passed');
  await button(page, 'Finish').click();
  await expect(page.getByRole('listitem', { name: 'CUDA 13.0.2' })).toContainText('Healthy');
  expect(await outputOf(home.shell('echo "$CUDA_HOME"'))).toContain(prefix);

  await openPage(page, 'History');
  await settled(page);
  await inspect(wizard, 'history');
  await button(page, 'Undo').click();
  await expectScreen(page, 'Review the changes');
  await carryOut(page, 'Undo');
  await expect(page.getByRole('listitem', { name: 'CUDA 13.0.2' })).toContainText('Needs repair');
  expect(existsSync(header)).toBe(false);
  expect(await outputOf(home.shell('echo "$CUDA_HOME"'))).toContain('/opt/gone/cuda-11.2');
});

test('a failed check leads to a repair that finds damage which keeps the size', async () => {
  const home = await desk.home({ source: await ensureMirror('core') });
  await home.cli([
    'install',
    '--preset',
    'compiler',
    '--cudnn',
    'none',
    '--scope',
    'user',
    ...AGREE,
  ]);
  const ptxas = join(home.path, '.local/share/gpuwright/cuda-13.0/bin/ptxas');
  const sound = readFileSync(ptxas);
  await writeFile(ptxas, Buffer.from(sound).fill(0, 64, 1 << 20));
  const wizard = await desk.open(home);
  const { page } = wizard;

  await button(page, 'Verify').click();
  await expect(page.getByText('CUDA 13.0.2 does not work yet')).toBeVisible();
  await expect(page.locator('[data-check=compile]')).toBeInViewport({ ratio: 1 });
  await inspect(wizard, 'verify-failed');
  await button(page, 'Repair').click();
  await expect(page.locator('[data-finding=files-changed]')).toContainText('ptxas');
  await nextUntil(page, 'Review');
  await carryOut(page, 'Repair');
  expect(readFileSync(ptxas).equals(sound)).toBe(true);
});
