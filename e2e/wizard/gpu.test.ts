import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { test } from 'vitest';
import { projectHome } from '../project/support';
import { outputOf, type Home } from '../support/cli';
import { makeFakeDriver, makeFakeToolkit } from '../support/fake-gpu';
import { button, carryOut, enter, expect, expectScreen, nextUntil, openPage, settled } from './app';
import { useDesk } from './desk';
import { inspect, keep } from './inspect';

const desk = useDesk();

const CPU_ONLY_TORCH = `from types import SimpleNamespace
__version__ = "2.5.1+cpu"
version = SimpleNamespace(cuda=None)
`;

/** Stand-ins for a GPU, its driver and a toolkit that someone else installed. */
async function homeWithGpu() {
  const home = await desk.home();
  const [driver, prefix] = [join(home.scratch, 'driver'), join(home.path, 'cuda-12.4')];
  await Promise.all([makeFakeDriver(driver), makeFakeToolkit(prefix)]);
  // nvidia-smi, behind whatever lines a test writes to `quirk`.
  const [front, quirk] = [join(home.scratch, 'front'), join(home.scratch, 'quirk')];
  await mkdir(front);
  const script = `#!/bin/sh\nsmi='${driver}/nvidia-smi'\n[ -f '${quirk}' ] && . '${quirk}'\nexec "$smi" "$@"\n`;
  await writeFile(join(front, 'nvidia-smi'), script, { mode: 0o755 });
  Object.assign(home.env, {
    PATH: `${prefix}/bin:${front}:${home.env.PATH}`,
    LD_LIBRARY_PATH: `${prefix}/lib64:${driver}`,
    CUDA_HOME: prefix,
  });
  return { home, prefix, quirk };
}

async function addCpuOnlyTorch(home: Home, venv: string) {
  const askPackages = ['-c', 'import site; print(site.getsitepackages()[0])'];
  const packages = await outputOf(home.run([join(venv, 'bin/python'), ...askPackages]));
  await mkdir(join(packages, 'torch'));
  await writeFile(join(packages, 'torch/__init__.py'), CPU_ONLY_TORCH);
}

/** At a person's pace: the page is drawn again between the press and the release. */
async function clickSlowly(target: Locator) {
  const page = target.page();
  await target.hover();
  await page.mouse.down();
  await settled(page);
  await page.mouse.up();
}

test('a machine with a GPU: its checks, a broken driver, and its system pages', async () => {
  const { home } = await homeWithGpu();
  const wizard = await desk.open(home);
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
  await button(page, 'Verify again').click();
  await expect(page.getByText('CUDA 12.4.1 does not work yet')).toBeVisible();
  await expect(check('device-query')).toContainText('Failed');
  await inspect(wizard, 'verify-broken');
  await breakWith('');

  for (const [name, words] of [
    ['Driver', '580.65.06'],
    ['Docker', 'Docker'],
    ['Performance settings', 'Persistence'],
  ] as const) {
    await openPage(page, name);
    await expect(page.getByRole('main').locator('.card').first()).toContainText(words);
    await inspect(wizard, name.toLowerCase().replace(' ', '-'));
  }
});

test('the monitor shows no old figure, and recovers by itself', async () => {
  const { home, quirk } = await homeWithGpu();
  const wizard = await desk.open(home);
  const { app, page } = wizard;
  const main = page.getByRole('main');
  const temperature = page.getByRole('figure').filter({ hasText: 'Temperature' });

  await openPage(page, 'GPU monitor');
  await expect(page.getByRole('figure')).toHaveCount(4);
  await expect(page.locator('polyline').first()).toHaveAttribute('points', / \S+ /);
  await expect(temperature).toContainText('54 °C');
  await inspect(wizard, 'monitor');

  await writeFile(quirk, `"$smi" "$@" | sed 's|, 54,|, [N/A],|'; exit`);
  await expect(temperature).toContainText('Not reported');
  await expect(main).toContainText('37%');

  await writeFile(quirk, 'echo "Unable to determine the device handle"; exit 15');
  await expect(main).toContainText('Unable to determine the device handle');
  await expect(main).not.toContainText('37%');
  await keep(wizard, 'monitor-lost');
  await rm(quirk);
  await expect(temperature).toContainText('54 °C');
  await expect(main).not.toContainText('Unable to determine');

  await app.evaluate(({ app }) => {
    process.kill(app.getAppMetrics().find(({ name }) => name === 'GPUwright engine')!.pid);
  });
  await writeFile(quirk, `"$smi" "$@" | sed 's|, 54,|, 61,|'; exit`);
  await expect(temperature).toContainText('61 °C');
});

test('a Python environment is set up, looked at again, tested and remembered', async () => {
  const { home } = await homeWithGpu();
  const project = join(home.scratch, 'thesis');
  const venv = join(project, '.venv');
  await outputOf(home.run(['python3', '-m', 'venv', '--without-pip', venv]));
  const first = await desk.open(home);
  const { page } = first;
  const folder = page.getByRole('textbox', { name: 'Its folder' });

  await openPage(page, 'Test my Python');
  await settled(page);
  await page.getByText('Another environment').click();
  await enter(page, 'Its folder', join(project, 'nowhere'));
  await expect(page.getByRole('alert')).toContainText('nowhere');
  await enter(page, 'Its folder', project);
  await expect(page.getByLabel('Python environment')).toHaveValue(join(venv, 'bin/python'));
  await inspect(first, 'frameworks-empty');
  await button(page, 'Install a framework…').click();
  await expectScreen(page, 'What do you want to run?');
  await expect(page.locator(`input[value="${venv}/bin/python"]`)).toBeVisible();
  await button(page, 'Cancel').click();

  await expect(folder).toHaveValue(project);
  await settled(page);
  await addCpuOnlyTorch(home, venv);
  await button(page, 'Look again').click();
  await button(page, 'Run the test').press('Enter');
  const result = page.locator('[data-check=pytorch]');
  await expect(result).toContainText(/Failed.*pip install/);
  await expect(result.getByRole('row', { name: /^CUDA/ })).toHaveText('CUDA13.012.4.1–');
  await expect(button(page, 'Run the test')).toBeFocused();
  await inspect(first, 'frameworks');

  // The click that ends the typing is for the environment that was typed.
  await enter(page, 'Its folder', join(project, 'nowhere'));
  await expect(result).toBeHidden();
  await expect(page.getByRole('alert')).toBeVisible();
  await folder.fill(venv);
  await button(page, 'Run the test').click({ force: true });
  await expect(result).toContainText('Failed');
  await first.close();

  const second = await desk.open(home);
  await openPage(second.page, 'Test my Python');
  await expect(second.page.getByLabel('Python environment')).toHaveValue(join(venv, 'bin/python'));
});

test('a build for the CPU is replaced from its result, and the environment is then listed', async () => {
  const home = await projectHome('uv', {});
  home.env.GPUWRIGHT_FRAMEWORK_INDEX = home.index.frameworkIndex;
  await home.withCpuTorch();
  const { page } = await desk.open(home);

  await openPage(page, 'Test my Python');
  await settled(page);
  await page.getByText('Another environment').click();
  await enter(page, 'Its folder', home.venv);
  await button(page, 'Run the test').click();
  await button(page, 'Install a build that fits…').click();
  await nextUntil(page, 'Review');
  await carryOut(page, 'Install');

  await openPage(page, 'Test my Python');
  await enter(page, 'Its folder', '');
  await settled(page);
  await expect(page.getByLabel('Python environment')).toHaveValue(join(home.venv, 'bin/python'));
  await button(page, 'Run the test').click();
  await expect(page.locator('[data-check=pytorch]')).toContainText('Passed');
});

test('a starter project keeps to a folder of its own, and its commands can be copied', async () => {
  const { home, prefix } = await homeWithGpu();
  const taken = join(home.scratch, 'taken');
  await mkdir(taken);
  await writeFile(join(taken, 'hello.cu'), 'mine');
  const wizard = await desk.open(home);
  const { app, page } = wizard;
  const folder = page.getByRole('textbox', { name: 'Project folder' });

  await openPage(page, 'Starter project');
  await inspect(wizard, 'starter');
  await enter(page, 'Project folder', taken);
  await button(page, 'Create project').press('Enter');
  await expect(page.getByRole('alert')).toContainText('hello.cu');
  await expect(button(page, 'Create project')).toBeFocused();
  await inspect(wizard, 'starter-refused');

  await folder.fill('~');
  await clickSlowly(button(page, 'Create project'));
  await expect(page.getByText('Your project is ready')).toBeVisible();
  expect(await readdir(home.path)).not.toContain('hello.cu');
  expect(await readFile(join(home.path, 'hello-cuda/CMakeLists.txt'), 'utf8')).toContain(prefix);

  await button(page, 'Create another').click();
  await enter(page, 'Project folder', '~/第一个 project');
  await button(page, 'Create project').click();
  await expect(page.getByText('Your project is ready')).toBeVisible();
  await inspect(wizard, 'starter-done');
  await page.getByRole('button', { name: 'Copy' }).click();
  const copied = () => app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(copied).toContain('\ncmake -B build\ncmake --build build\n');
  const [goThere] = (await copied()).split('\n');
  expect(await outputOf(home.run(['sh', '-c', `${goThere} && ls`]))).toContain('CMakeLists.txt');
});
