import { existsSync } from 'node:fs';
import { appendFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { outputOf } from '../support/cli';
import {
  acceptAndInstall,
  button,
  carryOut,
  dropFile,
  expect,
  expectResult,
  expectScreen,
  nextUntil,
  openPage,
  settled,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

async function homeWith(...versions: string[]) {
  const home = await desk.home();
  const source = join(home.scratch, 'mirror');
  makeTinySource(source, { cuda: versions });
  home.env.GPUWRIGHT_SOURCE = source;
  for (const version of versions) {
    const options = ['--cudnn', 'none', '--scope', 'user', '--yes', '--accept-license'];
    // The stand-in nvcc compiles nothing, so the verification that follows the install fails.
    await home.cli(['install', '--cuda', version, ...options]);
  }
  const prefixOf = (line: string) => join(home.path, `.local/share/gpuwright/cuda-${line}`);
  return { home, prefixOf };
}

test('versions side by side: add cuDNN, switch, see which is in use, uninstall', async () => {
  const { home, prefixOf } = await homeWith('12.1.1', '12.4.1');
  const wizard = await desk.open(home);
  const { app, page } = wizard;
  const toolkit = (version: string) => page.getByRole('listitem', { name: `CUDA ${version}` });
  const press = (version: string, name: string) =>
    toolkit(version).getByRole('button', { name }).click();
  const activeNvcc = () => outputOf(home.shell('command -v nvcc'));
  await expect(toolkit('12.4.1')).toContainText('In use');
  await inspect(wizard, 'home-two-versions');

  await press('12.1.1', 'Add cuDNN');
  await expect(page.getByText('cuDNN 8.9.7 fits CUDA 12.1.1.')).toBeVisible();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  await expectResult(page);
  await button(page, 'Finish').click();
  await expect(toolkit('12.1.1')).toContainText('cuDNN 8.9.7');

  await press('12.1.1', 'Switch to this');
  await carryOut(page, 'Switch');
  await expect(toolkit('12.1.1')).toContainText('In use');
  expect(await activeNvcc()).toContain(prefixOf('12.1'));

  await openPage(page, 'Versions in use');
  const copies = page.locator('[data-sought=nvcc] > li');
  await expect(copies).toHaveText([/cuda-12\.1.*In use$/, /cuda-12\.4.*Not used$/]);
  await inspect(wizard, 'winners');

  await openPage(page, 'Ask for help');
  await button(page, 'Copy').click();
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('12.4.1');
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).not.toContain(home.path);
  await inspect(wizard, 'report');

  await openPage(page, 'Home');
  await press('12.1.1', 'Uninstall');
  await settled(page);
  await inspect(wizard, 'review-uninstall');
  await carryOut(page, 'Uninstall');
  await expect(toolkit('12.1.1')).toHaveCount(0);
  expect(existsSync(prefixOf('12.1'))).toBe(false);
  expect(await activeNvcc()).toContain(prefixOf('12.4'));
});

test('Explain reads a pasted error and a dropped log, and its button mends the fault', async () => {
  const { home, prefixOf } = await homeWith('12.4.1');
  await rm(join(prefixOf('12.4'), 'include/cuda_runtime.h'));
  const wizard = await desk.open(home);
  const { page } = wizard;
  const box = page.getByLabel('Error text');
  await openPage(page, 'Explain an error');
  await inspect(wizard, 'explain-empty');

  await box.fill('<img src=x onerror=alert(1)> torch.OutOfMemoryError: CUDA out of memory.');
  await button(page, 'Explain').click();
  await expect(page.locator('[data-cause=out-of-memory]')).toContainText('<img src=x');
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);

  const log = join(home.scratch, '构建.log');
  await writeFile(log, '\uFEFF[1/2] Building\r\n', 'utf16le');
  await appendFile(
    log,
    'a.cu:1:10: fatal error: cuda_runtime.h: No such file or directory\r\n',
    'utf16le',
  );
  await dropFile(page, box, log);
  const cause = page.locator('[data-cause=headers-missing]');
  await expect(cause).toContainText('Line 2');
  await inspect(wizard, 'explain');

  expect((await cause.innerText()).match(/1 file is missing/g)).toHaveLength(1);

  const typed = 'b.cu:1:10: fatal error: cuda_runtime.h: No such file or directory';
  await box.fill(typed);
  await button(page, 'Explain').click();
  await expect(cause).toContainText('b.cu');
  await cause.locator('.primary').click();
  await button(page, 'Cancel').click();
  await expect(box).toHaveValue(typed);
  await cause.locator('.primary').click();
  await expectScreen(page, 'Choose what to repair');
  await nextUntil(page, 'Review');
  await carryOut(page, 'Repair');
  await expectScreen(page, 'Explain an error');
  await expect(page.getByRole('main')).toContainText('what had caused this error is mended');
  await inspect(wizard, 'explain-mended');
  expect(await readFile(join(prefixOf('12.4'), 'include/cuda_runtime.h'), 'utf8')).toContain(
    '12.4.1',
  );
});
