import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { acceptAndInstall, button, carryOut, expect, expectScreen, nextUntil } from './app';
import { settled, tick } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

test('an install can go without static libraries, and lose components later', async () => {
  const home = await desk.home();
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE, {
    extraFiles: {
      cuda_nvrtc: { 'lib/libnvrtc.so.12': '\n' },
      libcublas: { 'lib/libcublas.so.12': '\n', 'lib/libcublas_static.a': '\n' },
      libcurand: { 'lib/libcurand.so.10': '\n' },
    },
  });
  const has = (name: string) =>
    existsSync(join(home.path, '.local/share/gpuwright/cuda-12.4/lib64', name));
  const wizard = await desk.open(home);
  const { page } = wizard;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Components');
  await tick(page, /static libraries/).check();
  await settled(page);
  await inspect(wizard, 'components-without-static');
  await nextUntil(page, 'Review');
  await expect(page.locator('[data-customise=Components]')).toContainText('Without static');
  await acceptAndInstall(page);
  await expectScreen(page, 'Does it work?');
  await button(page, 'Finish').click();
  expect([has('libcublas.so.12'), has('libcublas_static.a')]).toEqual([true, false]);

  await button(page, 'Uninstall').click();
  await page.getByText('Remove only some components').click();
  await tick(page, 'NVRTC').check();
  await expect(tick(page, 'cuDNN')).toBeChecked();
  await tick(page, 'cuBLAS').uncheck();
  await expect(tick(page, 'NVRTC')).not.toBeChecked();
  await tick(page, 'cuRAND').check();
  await expect(page.getByText('Remove cuDNN, cuRAND from CUDA 12.4.1')).toBeVisible();
  await inspect(wizard, 'review-remove-components');
  await carryOut(page, 'Uninstall');
  expect(['libcublas.so.12', 'libcurand.so.10', 'libcudnn.so'].filter(has)).toEqual([
    'libcublas.so.12',
  ]);
});
