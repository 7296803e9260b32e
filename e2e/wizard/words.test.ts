import { join } from 'node:path';
import { test } from 'vitest';
import { makeFakeDriver } from '../support/fake-gpu';
import { button, expect, openPage } from './app';
import { useDesk } from './desk';
import { inspect, switchLanguage } from './inspect';

const desk = useDesk();

test('Explain gives a GPU’s memory as it is sold, and speaks to someone at a window', async () => {
  const home = await desk.home();
  const driver = join(home.scratch, 'driver');
  await makeFakeDriver(driver);
  const env = { PATH: `${driver}:${home.env.PATH}`, FAKE_GPUS: '8.6' };
  const wizard = await desk.open(home, { env });
  const { page } = wizard;
  const main = page.getByRole('main');
  const explain = async (error: string, cause: string) => {
    await main.getByRole('textbox').fill(error);
    await button(page, 'Explain').click();
    await expect(page.locator(`[data-cause=${cause}]`)).toBeVisible();
  };
  await openPage(page, 'Explain an error');

  await explain('CUDA out of memory. Tried to allocate 2 GiB', 'out-of-memory');
  await expect(main).toContainText('compute capability 8.6, 12 GB)');
  await inspect(wizard, 'words-memory');

  await explain('bash: nvcc: command not found', 'nvcc-not-on-path');
  await expect(main.locator('.remedies').getByRole('button').first()).toBeVisible();
  await expect(main).not.toContainText(/gpuwright [a-z]|[Aa] repair/);
  await inspect(wizard, 'words-nvcc');
  await switchLanguage(page, 'zh-CN');
  await expect(main).toContainText('工具包');
  await expect(main).not.toContainText(/Toolkit|目录/);
});
