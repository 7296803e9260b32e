import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { button, expect, expectScreen, openPage } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

test('a remedy is a button in the window, and a line to paste in a terminal', async () => {
  const home = await desk.home();
  const source = join(home.scratch, 'mirror');
  makeTinySource(source, { cuda: ['12.4.1'] });
  home.env.GPUWRIGHT_SOURCE = source;
  await home.cli([
    'install',
    '--cuda',
    '12.4',
    '--cudnn',
    'none',
    '--scope',
    'user',
    '--yes',
    '--accept-license',
  ]);
  const prefix = join(home.path, '.local/share/gpuwright/cuda-12.4');
  const { findings } = JSON.parse((await home.cli(['doctor', '--json'])).stdout);
  expect(findings.find(({ id }: { id: string }) => id === 'cudnn-not-installed').fix).toBe(
    `Add a matching cuDNN to this toolkit.\n  gpuwright cudnn --prefix ${prefix}`,
  );

  const wizard = await desk.open(home);
  const { page } = wizard;
  const main = page.getByRole('main');
  const remedy = (name: string) => page.locator('.remedies').getByRole('button', { name }).first();
  await page.getByText(/^Notes/).click();
  await remedy('Add cuDNN').scrollIntoViewIfNeeded();
  await inspect(wizard, 'remedies-home');

  await rm(join(prefix, 'lib64/libcudart.so.12.4.1'));
  await button(page, 'Verify').click();
  await remedy('Repair').scrollIntoViewIfNeeded();
  await expect(main).not.toContainText('gpuwright repair');
  await expect(page.locator('[data-check=device-query]')).toContainText(
    'GPUwright can do this for you.',
  );

  await openPage(page, 'Explain an error');
  await main
    .getByRole('textbox')
    .fill('Could not locate zlibwapi.dll. Please make sure it is in your library path!');
  await button(page, 'Explain').click();
  await expect(page.locator('[data-cause=zlibwapi-missing]')).toContainText('no longer needs it.');
  await inspect(wizard, 'remedies-explain');

  await openPage(page, 'Home');
  await page.getByText(/^Notes/).click();
  await remedy('Add cuDNN').click();
  await expectScreen(page, /cuDNN/);
});
