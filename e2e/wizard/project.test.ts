// The real app and real pip, against a local index of stand-in packages.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test, vi } from 'vitest';
import { jsonOf } from '../install/support';
import { makeIndex } from '../project/index';
import { projectHome } from '../project/support';
import { fingerprint, outputOf } from '../support/cli';
import { ensureMirror } from '../support/mirror';
import {
  acceptAndInstall,
  button,
  carryOut,
  enter,
  expect,
  expectResult,
  expectScreen,
  nextUntil,
  radio,
  settled,
} from './app';
import { useDesk } from './desk';
import { inspect, keep } from './inspect';

const desk = useDesk();

const TORCH = 'torch==2.5.1+cu124\n';

const KERNEL = '__global__ void twice(float* x) { x[threadIdx.x] *= 2; }\n';
const EXTENSION = `from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="twice",
    version="1.0",
    ext_modules=[CUDAExtension("twice_cuda", ["twice.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
`;

type ProjectHome = Awaited<ReturnType<typeof projectHome>>;

/** Ends on Goal, with the project read and both indexes named. */
async function openProject(home: ProjectHome, packageIndex = home.index.packageIndex) {
  const wizard = await desk.open(home);
  const { page } = wizard;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Goal');
  await radio(page, 'A project folder').check();
  await enter(page, 'Project folder', home.project);
  await page.getByText(/^Download from/).click();
  await page.getByText('Type the indexes’ addresses').click();
  await enter(page, 'In place of PyPI', packageIndex);
  await enter(page, 'In place of PyTorch’s index', home.index.frameworkIndex);
  return { wizard, page, main: page.getByRole('main') };
}

test('a fresh clone gets a new environment, whose activation line works', async () => {
  const home = await projectHome('pip', { 'requirements.txt': `${TORCH}torchvision\nhelper<2\n` });
  const before = await fingerprint(home.project);
  const { wizard, page, main } = await openProject(home, pathToFileURL(home.scratch).href);
  await enter(page, 'In place of PyPI', 'tunna');
  await expect(page.getByRole('alert')).toContainText('tunna');
  await enter(page, 'In place of PyPI', pathToFileURL(home.scratch).href);

  // A wrong index can be put right on Review.
  await nextUntil(page, 'Review');
  await expect(page.getByRole('alert')).toContainText('no such package');
  await expect(button(page, 'Install')).toBeDisabled();
  await inspect(wizard, 'setup-bad-index');
  await enter(page, 'In place of PyPI', home.index.packageIndex);
  await expect(page.getByRole('status')).toContainText('Looking up the packages');
  await settled(page);

  await expect(main).toContainText(`New environment${home.venv}`);
  const added = page.getByRole('list', { name: /^Packages added/ });
  await expect(added).toContainText('torch 2.5.1+cu124');
  await expect(added).toContainText('helper 1.0');
  await expect(page.getByText(/runs their code/)).toBeVisible();
  await expect(page.getByText(/^Packages come from/)).toContainText(home.index.frameworkIndex);
  await inspect(wizard, 'setup-review');
  expect(await fingerprint(home.project)).toEqual(before);

  await button(page, 'Install').click();
  expect(await expectResult(page)).toContain('It runs on your GPU');
  await expect(page.locator('[data-check=pytorch]')).toContainText('Passed');
  await inspect(wizard, 'setup-verify');
  await button(page, 'Copy').click();
  const activation = await wizard.app.evaluate(({ clipboard }) => clipboard.readText());
  const script = `${activation}; python -c 'import sys, torch; print(sys.prefix, torch.__version__)'`;
  expect(await outputOf(home.shell(script))).toBe(`${home.venv} 2.5.1+cu124`);
});

test('Review names what is replaced, and a failed check offers Undo', async () => {
  const home = await projectHome('pip', { 'requirements.txt': TORCH });
  await home.withCpuTorch();
  home.env.TORCH = 'wrong';
  const before = await fingerprint(home.project);
  const { wizard, page } = await openProject(home);
  await nextUntil(page, 'Review');
  await expect(page.getByRole('list', { name: /^Packages replaced/ })).toContainText(
    'torch 2.5.1+cpu → 2.5.1+cu124',
  );
  await inspect(wizard, 'setup-review-replaced');
  await button(page, 'Install').click();
  expect(await expectResult(page)).toContain('It does not work yet');
  await expect(page.locator('[data-check=pytorch]')).toContainText('Failed');
  await inspect(wizard, 'setup-failed');
  expect(await fingerprint(home.project)).not.toEqual(before);

  await button(page, 'Undo').click();
  await carryOut(page, 'Undo');
  expect(await fingerprint(home.project)).toEqual(before);
});

test('a long build shows that it is alive, and Cancel ends it and leaves nothing', async () => {
  const home = await projectHome('pip', { 'requirements.txt': `${TORCH}lingers\n` });
  const mark = (home.env.LINGERS = join(home.scratch, 'pid'));
  const before = await fingerprint(home.project);
  const { wizard, page, main } = await openProject(home);
  await nextUntil(page, 'Review');
  await button(page, 'Install').click();
  const pid = await vi.waitUntil(() => existsSync(mark) && readFileSync(mark, 'utf8'), 180_000);
  await expect(page.locator('.last-line')).toContainText('lingers');
  await expect(main).toContainText(/Step \d of \d · (?!0:00)\d+:\d\d so far/);
  await inspect(wizard, 'setup-running');

  await button(page, 'Cancel').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop', exact: true }).click();
  await expectScreen(page, 'Stopped');
  await vi.waitUntil(() => !existsSync(`/proc/${pid}/cwd`), 20_000);
  expect(await fingerprint(home.project)).toEqual(before);
});

test('PyTorch takes four clicks from the first start, and then runs', async () => {
  const home = await projectHome('pip', {});
  const [best] = (await jsonOf(home.cli(['advise', '--for', 'pytorch', '--json']))).frameworks;
  const { packageIndex, frameworkIndex } = await makeIndex(
    join(home.scratch, 'today'),
    `${best.version}.0`,
    best.cuda,
  );
  Object.assign(home.env, {
    GPUWRIGHT_PACKAGE_INDEX: packageIndex,
    GPUWRIGHT_FRAMEWORK_INDEX: frameworkIndex,
  });
  const { page } = await desk.open(home);
  await button(page, 'Set up').click();
  await radio(page, 'Train or run models').click();
  await button(page, 'Next').click();
  await button(page, 'Install').click();
  expect(await expectResult(page)).toContain('It runs on your GPU');
});

test('with no GPU, PyTorch goes into a new folder and is not said to run', async () => {
  const home = await projectHome('pip', {});
  Object.assign(home.env, { PATH: '/usr/bin:/bin', LD_LIBRARY_PATH: '', TORCH: 'fails' });
  const { wizard, page } = await openProject(home);
  await radio(page, 'Train or run models').check();
  await page.getByText('Choose exact versions').click();
  await page.getByLabel('PyTorch version').selectOption('2.5');
  await nextUntil(page, 'Review');
  await button(page, 'Install').click();
  expect(await expectResult(page)).toContain('Not yet proven on a GPU');
  await expect(page.locator('[data-check=pytorch]')).toContainText('Not run');
  await inspect(wizard, 'setup-no-gpu');
  expect(existsSync(join(home.path, 'gpu-project/.venv/bin/python'))).toBe(true);
});

test('a project that compiles gets a toolkit, once NVIDIA’s licences are accepted', async () => {
  const files = { 'requirements.txt': TORCH, 'setup.py': EXTENSION, 'twice.cu': KERNEL };
  const home = await projectHome('pip', files, 'my project');
  home.env.GPUWRIGHT_SOURCE = await ensureMirror('core');
  const { wizard, page, main } = await openProject(home);
  await nextUntil(page, 'Review');
  await expect(main).toContainText(/CUDA toolkit.*cuda-12\.4Download for CUDA/);
  await expect(button(page, 'Install')).toBeDisabled();
  await inspect(wizard, 'setup-review-toolkit');
  await acceptAndInstall(page);
  await expectResult(page);
  for (const check of ['nvcc', 'compile', 'pytorch']) {
    await expect(page.locator(`[data-check=${check}]`)).toContainText('Passed');
  }
  expect(await home.python('-m', 'pip', 'list')).toMatch(/twice +1\.0/);
  // The real runtime cannot use the stand-in driver, and PyTorch's pass must not hide that.
  await expect(page.locator('[data-check=device-query]')).toContainText('Failed');
  await expect(main).toContainText('It does not work yet');
  await page.locator('[data-check=device-query]').scrollIntoViewIfNeeded();
  await keep(wizard, 'setup-verify-toolkit-en');
});

test('a project that uv manages gets uv’s own command, and nothing is installed', async () => {
  const home = await projectHome('pip', {
    'pyproject.toml': '[project]\nname = "p"\nversion = "1"\ndependencies = ["torch==2.4.1"]\n',
    'uv.lock': 'version = 1\n',
  });
  const { wizard, page, main } = await openProject(home);
  await expect(main).toContainText('Managed byuv');
  await nextUntil(page, 'Review');
  await expect(main.locator('.command')).toContainText('uv sync');
  await inspect(wizard, 'setup-managed');
  await button(page, 'Finish').click();
  expect(existsSync(home.venv)).toBe(false);
});
