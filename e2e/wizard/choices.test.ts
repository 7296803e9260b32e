import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { test } from 'vitest';
import { cudnnFiles, inFolder, makeTinySource, pack } from '../support/archives';
import { outputOf } from '../support/cli';
import { serveFolder } from '../support/file-server';
import {
  acceptAndInstall,
  button,
  dropFile,
  enter,
  expect,
  expectResult,
  openPage,
  nextUntil,
  radio,
  settled,
  showAllGoals,
  tick,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

async function put(path: string, content: string | Buffer) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

test('each wrong turn has a way out, and each choice reaches the machine', async () => {
  const home = await desk.home();
  const mirror = join(home.scratch, '镜像');
  makeTinySource(mirror, {
    cuda: ['12.1.1', '12.4.1'],
    extraFiles: {
      libcusparse: { 'include/cusparse.h': '' },
      libnvjitlink: { 'include/nvJitLink.h': '' },
      libcurand: { 'include/curand.h': '' },
      cuda_cupti: { 'lib/libcupti.so': '' },
      nsight_compute: { 'nsight-compute/2024.1/ncu': '' },
    },
  });
  const portal = await serveFolder(mirror, { fault: () => ({ respond: { status: 404 } }) });
  desk.afterwards(() => portal.close());
  await put(join(home.path, '.bashrc'), 'export PATH=/opt/gone/cuda-10.2/bin:$PATH\n');
  const wizard = await desk.open(home, { env: { GPUWRIGHT_SOURCE: portal.url } });
  const { page } = wizard;
  const alert = page.getByRole('alert');

  // A source with nothing on it offers the others, and a folder.
  await button(page, 'Set up').click();
  await nextUntil(page, 'Goal');
  await expect(alert).toContainText(portal.url);
  await expect(button(page, 'Next')).toBeDisabled();
  await expect(radio(page, 'NVIDIA China')).toBeVisible();
  await inspect(wizard, 'goal-no-source');
  await enter(page, 'Address or folder', ` "${mirror}" `);
  await expect(page.getByRole('heading', { name: 'CUDA 12.4.1 with cuDNN 8.9.7' })).toBeVisible();

  // A framework's wheels need no toolkit; building for it needs the one that it was built with.
  await showAllGoals(page);
  await tick(page, /^PyTorch$/).check();
  await expect(page.getByText('You need no CUDA toolkit for this')).toBeVisible();
  await expect(page.getByText(/pip install .*torch/)).toBeVisible();
  await expect(page.getByText(/^In an environment with Python 3\.\d+ to/)).toBeVisible();
  await inspect(wizard, 'goal-wheels');
  await tick(page, 'My CUDA C++').check();
  await page.getByText('Choose exact versions').click();
  await page.getByLabel('PyTorch version').selectOption('2.1');
  await expect(page.getByRole('heading', { name: 'CUDA 12.1.1 with cuDNN 8.9.7' })).toBeVisible();

  // Dependencies tick themselves.
  await nextUntil(page, 'Components');
  await radio(page, 'Compiler only').check();
  await page.getByText(/^Pick components/).click();
  await expect(tick(page, /^Compiler$/)).toBeDisabled();
  await tick(page, 'cuSPARSE').check();
  await tick(page, 'CUPTI').check();
  await expect(tick(page, 'nvJitLink')).toBeChecked();
  await expect(tick(page, 'nvJitLink')).toBeDisabled();
  await settled(page);
  await inspect(wizard, 'components-custom');

  // Someone's files are refused; a removed toolkit's leftovers can be moved aside.
  const thesis = await put(join(home.path, 'Documents/thesis.tex'), 'mine');
  await enter(page, 'Folder', dirname(thesis));
  await expect(alert).toContainText(dirname(thesis));
  await expect(tick(page, 'Move the leftovers aside')).toHaveCount(0);
  const prefix = join(home.path, 'tools/cuda-12.1');
  await put(join(prefix, 'include/cudnn.h'), 'left behind');
  await enter(page, 'Folder', '~/tools/cuda-12.1');
  await expect(alert).toContainText(prefix);
  await expect(button(page, 'Back to Review')).toBeDisabled();
  await inspect(wizard, 'components-leftovers');
  await tick(page, 'Move the leftovers aside').check();

  // cuDNN for another CUDA is refused, and the right one is known under any name.
  await nextUntil(page, 'cuDNN');
  const archive = (name: string, cudaMajor: number) =>
    put(
      join(home.scratch, name),
      pack(inFolder('cudnn', cudnnFiles('8.9.2', 'linux-x86_64', cudaMajor)), 'tar.xz'),
    );
  await radio(page, /^Use an archive/).check();
  await dropFile(page, page.getByText('Drop the archive here'), await archive('old.tar.xz', 11));
  await expect(alert).toContainText('CUDA 11');
  await expect(button(page, 'Back to Review')).toBeDisabled();
  await inspect(wizard, 'cudnn-wrong');
  await dropFile(
    page,
    page.getByText('Drop the archive here'),
    await archive('下载 (1).tar.xz', 12),
  );
  await expect(page.getByText('cuDNN 8.9.2 fits CUDA 12.1.1.')).toBeVisible();

  // Entries are unticked and reordered, and a dead one is flagged.
  await nextUntil(page, 'Environment');
  await expect(page.locator('[data-variable=PATH]')).toContainText(/cuda-10.2\/binFolder is gone/);
  await page.locator('[data-variable=CUDA_PATH]').getByRole('checkbox').uncheck();
  await button(page, /CUPTI.* earlier$/).click();
  await settled(page);
  await inspect(wizard, 'environment-edited');

  await nextUntil(page, 'Review');
  await expect(page.getByRole('main')).toContainText(/Your own file\/.*下载 \(1\)\.tar\.xz/);
  await acceptAndInstall(page);
  await expectResult(page);
  expect(await outputOf(home.shell('echo "[$CUDA_HOME|$CUDA_PATH|$LD_LIBRARY_PATH]"'))).toContain(
    `[${prefix}||${prefix}/extras/CUPTI/lib64:${prefix}/lib64]`,
  );
  const headers = await readdir(join(prefix, 'include'));
  expect(headers).toEqual(expect.arrayContaining(['cusparse.h', 'nvJitLink.h', 'cudnn_version.h']));
  expect(headers).not.toContain('curand.h');
  expect(await readdir(dirname(prefix))).toEqual([
    'cuda-12.1',
    expect.stringMatching(/^cuda-12\.1\.gpuwright-/),
  ]);
  expect(existsSync(thesis)).toBe(true);
});

/** Takes something out of a manifest, as when NVIDIA did not build it for that release. */
function withdraw(manifest: string, edit: (content) => void) {
  const content: unknown = JSON.parse(readFileSync(manifest, 'utf8'));
  edit(content);
  writeFileSync(manifest, JSON.stringify(content));
}

test('no choice is lost or overridden unseen, and what is installed is marked', async () => {
  const home = await desk.home();
  const mirror = join(home.scratch, 'mirror');
  makeTinySource(mirror, {
    cuda: ['12.4.1', '13.0.2'],
    cudnn: ['8.9.7', '9.12.0', '9.13.0'],
    extraFiles: {
      libcublas: { 'include/cublas.h': '' },
      cuda_nvrtc: { 'include/nvrtc.h': '' },
      libcurand: { 'include/curand.h': '' },
      cuda_nvprof: { 'bin/nvprof': '' },
    },
  });
  withdraw(join(mirror, 'cuda/redist/redistrib_13.0.2.json'), (all) => delete all.cuda_nvprof);
  withdraw(
    join(mirror, 'cudnn/redist/redistrib_9.12.0.json'),
    (all) => delete all.cudnn['linux-x86_64'].cuda12,
  );
  const wizard = await desk.open(home, { env: { GPUWRIGHT_SOURCE: mirror } });
  const { page, app } = wizard;
  const main = page.getByRole('main');
  const row = (name: string) => page.locator(`[data-customise=${name}]`);
  const folder = page.getByRole('textbox', { name: 'Folder', exact: true });
  const cudaPath = page.locator('[data-variable=CUDA_PATH]').getByRole('checkbox');
  const cudnns = page.getByLabel('cuDNN version');
  async function changeCuda(cuda: string) {
    await nextUntil(page, 'Review');
    await button(page, 'Back').click();
    await page.getByLabel('CUDA version').selectOption(cuda);
    await nextUntil(page, 'Review');
  }

  await button(page, 'Set up').click();
  await page.getByText('Choose exact versions').click();
  await page.getByLabel('CUDA version').selectOption('12.4.1');
  await nextUntil(page, 'Review');
  await expect(row('Components')).toContainText(/Recommended · Just me · about .+B on disk/);
  await inspect(wizard, 'customise');

  // Only builds for this CUDA are listed, and a look at another way keeps the version.
  await nextUntil(page, 'cuDNN');
  await expect(cudnns.getByRole('option')).toHaveText(['The best fit', '9.13.0', '8.9.7']);
  await cudnns.selectOption('8.9.7');
  await radio(page, 'Skip cuDNN').check();
  await radio(page, /^Download/).check();
  await expect(cudnns).toHaveValue('8.9.7');

  await nextUntil(page, 'Environment');
  await cudaPath.uncheck();
  await button(page, 'Restore the defaults').press('Enter');
  await expect(cudaPath).toBeChecked();
  await expect(button(page, 'Restore the defaults')).toBeFocused();
  await cudaPath.uncheck();

  // What cuDNN forces is said, with its size, and goes when cuDNN does.
  const brought = /cuDNN adds .* \(NVRTC, cuBLAS\): .+B to download, about .+B on disk/;
  await nextUntil(page, 'Components');
  await radio(page, 'Compiler only').check();
  await page.getByText(/^Pick components/).click();
  await tick(page, 'nvprof').check();
  await expect(main).toContainText(brought);
  await expect(tick(page, 'cuBLAS')).toBeChecked();
  await expect(tick(page, 'cuBLAS')).toHaveAccessibleDescription(/Needed by cuDNN/);
  await settled(page);
  await page.getByRole('heading', { level: 1 }).click();
  await inspect(wizard, 'components-forced');
  await button(page, 'Skip cuDNN').click();
  await expect(tick(page, 'cuBLAS')).not.toBeChecked();
  await nextUntil(page, 'cuDNN');
  await radio(page, /^Download/).check();
  await cudnns.selectOption('8.9.7');
  await expect(main).toContainText(brought);
  await settled(page);
  await inspect(wizard, 'cudnn-forces');

  // A typed folder outlasts a change of scope; a browsed one is named for the version.
  await nextUntil(page, 'Components');
  const typed = join(home.path, 'cuda-12.4');
  await enter(page, 'Folder', typed);
  await radio(page, 'All users').check();
  await settled(page);
  await expect(folder).toHaveValue(typed);
  await radio(page, 'Just me').check();
  await expect(folder).toHaveValue(typed);
  await changeCuda('13.0.2');
  await expect(main).toContainText(`${typed}, whose name says another version`);
  await changeCuda('12.4.1');
  await expect(row('cuDNN')).toContainText('8.9.7');
  await expect(row('cuDNN')).toContainText(brought);
  await nextUntil(page, 'Components');
  const disk = join(home.path, 'disk');
  await mkdir(disk);
  await app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [path] });
  }, disk);
  await button(page, /^Browse/)
    .first()
    .click();
  await expect(folder).toHaveValue(join(disk, 'cuda-12.4'));

  await changeCuda('13.0.2');
  await expect(main).toContainText(join(disk, 'cuda-13.0'));
  await expect(main).toContainText('You chose nvprof, which this source does not have');
  await expect(main).toContainText(/You chose cuDNN 8\.9\.7.* cuDNN 9\.13\.0 takes its place/);
  await expect(row('Environment')).toContainText('CUDA_HOME');
  await expect(row('Environment')).not.toContainText('CUDA_PATH');
  await inspect(wizard, 'customise-carried-over');

  await changeCuda('12.4.1');
  await acceptAndInstall(page);
  await expectResult(page);
  const prefix = join(disk, 'cuda-12.4');
  expect(await outputOf(home.shell('echo "[$CUDA_HOME|$CUDA_PATH]"'))).toContain(`[${prefix}|]`);
  expect(existsSync(join(prefix, 'bin/nvprof'))).toBe(true);
  expect(existsSync(join(prefix, 'include/curand.h'))).toBe(false);

  await button(page, 'Finish').click();
  await button(page, /^Add.*version/).click();
  await page.getByText('Choose exact versions').click();
  await page.getByLabel('CUDA version').selectOption('12.4.1');
  await nextUntil(page, 'Components');
  await page.getByText(/^Pick components/).click();
  await expect(page.locator('.component', { hasText: 'cuda_nvprof' })).toContainText('Installed');
  await expect(tick(page, 'nvprof')).toBeChecked();
  await expect(page.locator('.component', { hasText: 'libcurand' })).toContainText('to download');
  await inspect(wizard, 'components-installed');

  // A remedy's list is for the toolkit that it mends, though the source has a newer CUDA.
  await nextUntil(page, 'Review');
  await button(page, 'Back').click();
  await button(page, 'Cancel').click();
  await openPage(page, 'Explain an error');
  await page
    .getByRole('textbox')
    .fill('libcudnn.so.9: cannot open shared object file: No such file or directory');
  await button(page, /^Explain/).click();
  await page.locator('.remedies').getByRole('button', { name: /cuDNN/ }).first().click();
  await button(page, 'Back').click();
  await expect(cudnns.getByRole('option', { name: '9.13.0', exact: true })).toHaveCount(1);
  await expect(cudnns.getByRole('option', { name: '9.12.0', exact: true })).toHaveCount(0);
  await expect(main).toContainText(brought);
  await settled(page);
  await inspect(wizard, 'cudnn-from-remedy');
});

test('a plan that fails can be customised, and no screen holds the user', async () => {
  const home = await desk.home();
  const mirror = join(home.scratch, 'mirror');
  makeTinySource(mirror);
  const wizard = await desk.open(home, { env: { GPUWRIGHT_SOURCE: mirror } });
  const { page } = wizard;
  const archive = await put(
    join(home.scratch, 'cudnn.tar.xz'),
    pack(inFolder('cudnn', cudnnFiles('8.9.2', 'linux-x86_64', 12)), 'tar.xz'),
  );
  await button(page, 'Set up').click();
  await nextUntil(page, 'cuDNN');
  await radio(page, /^Use an archive/).check();
  await dropFile(page, page.getByText('Drop the archive here'), archive);
  await nextUntil(page, 'Components');
  await radio(page, 'Compiler only').check();
  await settled(page);
  await rm(archive);
  await nextUntil(page, 'Review');
  await expect(page.getByRole('alert')).toContainText(archive);
  await expect(page.locator('[data-customise=cuDNN]')).toContainText('From your archive');
  await inspect(wizard, 'customise-failed');
  await nextUntil(page, 'Environment');
  await nextUntil(page, 'cuDNN');
  await radio(page, 'Skip cuDNN').check();
  await nextUntil(page, 'Review');
  await expect(page.locator('[data-customise=cuDNN]')).toContainText('Not included');
  await expect(tick(page, /accept/)).toBeVisible();
});
