import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { AGREE } from '../install/support';
import { write } from '../select/support';
import { makeTinySource } from '../support/archives';
import { outputOf } from '../support/cli';
import { acceptAndInstall, button, carryOut, expect, expectScreen, nextUntil } from './app';
import { openPage, radio, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

test('a second version can leave the default alone, and a terminal opens with it', async () => {
  const home = await desk.home();
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE, { cuda: ['12.4.1', '13.0.2'], cudnn: ['9.12.0'] });
  await home.cli(['install', '--cuda', '12.4', '--scope', 'user', ...AGREE]);
  const [older, newer] = ['12.4', '13.0'].map(
    (line) => `${home.path}/.local/share/gpuwright/cuda-${line}`,
  );
  const seen = join(home.scratch, 'seen');
  const terminal = `#!/bin/sh\nbash -ic 'command -v nvcc' >'${seen}.part'; mv '${seen}.part' '${seen}'\n`;
  write(join(home.scratch, 'bin/x-terminal-emulator'), terminal, 0o755);

  const wizard = await desk.open(home, { env: { PATH: `${home.scratch}/bin:${home.env.PATH}` } });
  const { page } = wizard;
  await button(page, /Add a version/).click();
  await nextUntil(page, 'Environment');
  await expect(radio(page, 'The new one, CUDA 13.0.2')).toBeChecked();
  await settled(page);
  await expect(page.locator('[data-variable=PATH] [data-tone=error]').first()).toContainText(
    older!,
  );
  await expect(page.locator('[data-variable=LD_LIBRARY_PATH] [data-tone=error]')).toHaveCount(0);
  await inspect(wizard, 'which-default');
  await radio(page, 'CUDA 12.4.1, as now').check();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  await expectScreen(page, 'Does it work?');
  await button(page, 'Finish').click();
  expect(await outputOf(home.shell('command -v nvcc'))).toBe(`${older}/bin/nvcc`);

  const row = page.getByRole('listitem', { name: 'CUDA 13.0.2' });
  await row.getByRole('button', { name: 'Open a terminal with this version' }).click();
  await expect.poll(() => existsSync(seen)).toBe(true);
  expect(readFileSync(seen, 'utf8')).toBe(`${newer}/bin/nvcc\n`);
  await inspect(wizard, 'home-two-versions');

  await openPage(page, 'Versions in use');
  await page.getByText(/^What CMake/).click();
  await expect(page.locator('[data-viewer=cmake]')).toContainText(`nvcc of ${older}`);
  await expect(page.locator('[data-viewer=terminal]')).toContainText(
    `libcudart.so.13 from ${newer}`,
  );
  await inspect(wizard, 'who-gets-what');
});

test('"Remove cuDNN" leaves our settings for someone else’s toolkit', async () => {
  const home = await desk.home();
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE);
  const theirs = join(home.path, 'cuda-12.4');
  write(join(theirs, 'bin/nvcc'), '#!/bin/sh\necho release 12.4, V12.4.131\n', 0o755);
  await home.cli(['use', '12.4', '--yes']);
  await home.cli(['cudnn', '8.9.7', ...AGREE]);
  const { page } = await desk.open(home);
  await button(page, 'Remove cuDNN').click();
  await carryOut(page, 'Uninstall');
  expect(existsSync(join(theirs, 'include'))).toBe(false);
  expect(await outputOf(home.shell('command -v nvcc'))).toBe(`${theirs}/bin/nvcc`);
});
