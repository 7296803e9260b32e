import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { outputOf } from '../support/cli';
import { makeFakeDriver, makeFakeToolkit } from '../support/fake-gpu';
import { button, enter, expect, openPage, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

const CPU_ONLY_TORCH = `from types import SimpleNamespace
__version__ = "2.5.1+cpu"
version = SimpleNamespace(cuda=None)
`;

/** Stand-ins for a GPU, its driver and a toolkit that someone else installed. */
async function openWithGpu() {
  const home = await desk.home();
  const [driver, prefix] = [join(home.scratch, 'driver'), join(home.path, 'cuda-12.4')];
  await Promise.all([makeFakeDriver(driver), makeFakeToolkit(prefix)]);
  const env = {
    PATH: `${prefix}/bin:${driver}:${home.env.PATH}`,
    LD_LIBRARY_PATH: `${prefix}/lib64:${driver}`,
    CUDA_HOME: prefix,
  };
  return { home, prefix, wizard: await desk.open(home, { env }) };
}

test('a machine with a GPU: its checks, a broken driver, and the way on to a first program', async () => {
  const { home, prefix, wizard } = await openWithGpu();
  const { page } = wizard;
  const check = (id: string) => page.locator(`[data-check=${id}]`);
  const breakWith = (lines: string) => writeFile(join(home.path, '.bashrc'), lines);

  await button(page, 'Verify').click();
  await expect(page.getByText('CUDA 12.4.1 works on your GPU')).toBeVisible();
  await expect(check('device-query')).toContainText('8.6');
  await expect(check('bandwidth')).toContainText(
    /Computer to GPU12.0 GB\/s.*Within the GPU320.0 GB\/s/,
  );
  await inspect(wizard, 'verify-gpu');

  await breakWith('export FAKE_FAULT=cuInit:crash\n');
  await button(page, 'Check again').click();
  await expect(page.getByText('CUDA 12.4.1 does not work yet')).toBeVisible();
  await expect(check('device-query')).toContainText('Failed');
  await inspect(wizard, 'verify-broken');
  await breakWith('');

  await openPage(page, 'GPU monitor');
  await expect(page.getByRole('figure')).toHaveCount(4);
  await expect(page.locator('polyline').first()).toHaveAttribute('points', / /);
  await inspect(wizard, 'monitor');

  const venv = join(home.path, 'venv');
  await outputOf(home.run(['python3', '-m', 'venv', '--without-pip', venv]));
  const askPackages = ['-c', 'import site; print(site.getsitepackages()[0])'];
  const packages = await outputOf(home.run([join(venv, 'bin/python'), ...askPackages]));
  await mkdir(join(packages, 'torch'));
  await writeFile(join(packages, 'torch/__init__.py'), CPU_ONLY_TORCH);
  await openPage(page, 'Test my Python');
  await settled(page);
  await page.getByText('Another environment').click();
  await enter(page, 'Its folder', venv);
  await button(page, 'Run the checks').click();
  await expect(check('pytorch')).toContainText(/Failed.*pip install/);
  await expect(check('pytorch').getByRole('row', { name: /^CUDA/ })).toHaveText('CUDA13.012.4.1–');
  await inspect(wizard, 'frameworks');

  await openPage(page, 'Starter project');
  await enter(page, 'Project folder', '~/第一个 project');
  await inspect(wizard, 'starter');
  await button(page, 'Create project').click();
  await expect(page.getByText('Your project is ready')).toBeVisible();
  expect(await readFile(join(home.path, '第一个 project/CMakeLists.txt'), 'utf8')).toContain(
    prefix,
  );
  await inspect(wizard, 'starter-done');

  for (const [name, words] of [
    ['Driver', '580.65.06'],
    ['Docker', 'Docker'],
    ['Tune', 'Persistence'],
  ] as const) {
    await openPage(page, name);
    await expect(page.getByRole('main').locator('.card').first()).toContainText(words);
    await inspect(wizard, name.toLowerCase());
  }
});
