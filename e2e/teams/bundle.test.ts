import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBundleBeside } from '../../electron/engine/bundle/find';
import { cudnnFiles, pack } from '../support/archives';
import { fingerprint, outputOf } from '../support/cli';
import { serveFolder, type ServerOptions } from '../support/file-server';
import { componentsOf, homeWithSource, install, resultOf } from './support';

const withCommandLine = ['bundle', 'U盘 stick', '--accept-license'];
const bundle = [...withCommandLine, '--node', 'none'];
const fromBundle = ['--source', 'U盘 stick'];
const compiler = ['cuda_cccl', 'cuda_cudart', 'cuda_nvcc'];
const curand = 'cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-12.4.1-archive.tar.xz';

async function serve(folder: string, options: ServerOptions) {
  const server = await serveFolder(folder, options);
  onTestFinished(() => server.close());
  return server;
}

test('a bundle installs what was bundled, from a folder or a server, with its source gone', async () => {
  const { home, source } = await homeWithSource({ cuda: ['12.4.1', '12.6.0'] });
  const folder = join(home.scratch, 'U盘 stick');
  await writeFile(join(source, 'cuda/redist/cuda_nvcc/LICENSE.txt'), 'Terms\n');
  const options = ['--cuda', '12.4', '--cudnn', '8.9.7', '--components', 'cuda_documentation'];
  expect((await resultOf(home, ['bundle', folder, ...options])).error?.code).toBe('license-needed');
  expect(await resultOf(home, [...withCommandLine, ...options])).toMatchObject({ changed: true });
  expect(await resultOf(home, [...withCommandLine, ...options])).toMatchObject({ changed: false });
  await rm(source, { recursive: true });

  const files = await fingerprint(folder);
  expect(files).toHaveProperty(['cuda/redist/cuda_nvcc/LICENSE.txt']);
  // What FAT cannot hold: links, and these characters in a name.
  expect(
    Object.entries(files).filter(
      ([name, kind]) => /[<>:"\\|?*]/.test(name) || kind.startsWith('link'),
    ),
  ).toEqual([]);
  const manifest = await readFile(join(folder, 'cuda/redist/redistrib_12.4.1.json'), 'utf8');
  expect(manifest).not.toMatch(/windows|libcurand/);
  expect(await findBundleBeside([home.path, home.scratch])).toMatchObject({
    folder,
    cuda: '12.4.1',
  });

  const server = await serve(folder, { hidesListings: true });
  const served = await resultOf(home, ['install', '--dry-run', '--source', server.url]);
  const installed = await resultOf(home, [...install, ...fromBundle]);
  expect(installed).toMatchObject({ changed: true, cuda: '12.4.1', cudnn: '8.9.7' });
  expect(componentsOf(installed)).toEqual([...compiler, 'cuda_documentation', 'cudnn'].sort());
  expect(componentsOf(served)).toEqual(componentsOf(installed));
});

test('later runs add components and another platform', async () => {
  const { home } = await homeWithSource();
  const plan = (...more: string[]) =>
    resultOf(home, ['install', '--dry-run', ...fromBundle, ...more]);
  await outputOf(home.cli([...bundle, '--platform', 'windows-x86_64']));
  expect((await plan()).error?.code).toBe('bundle-platform');
  await outputOf(home.cli([...bundle, '--components', 'curand']));
  await outputOf(home.cli([...bundle, '--preset', 'compiler', '--cudnn', '8']));
  expect(componentsOf(await plan())).toEqual([...compiler, 'cudnn', 'libcurand']);
  expect(await plan('--platform', 'windows-x86_64')).toMatchObject({ cudnn: '8.9.7' });
});

test('a killed run is resumed, and a damaged archive is replaced', async () => {
  const { home, source } = await homeWithSource();
  const options: ServerOptions = {};
  const server = await serve(source, options);
  const args = [...bundle, '--source', server.url];
  options.fault = ({ path }) => (path === curand ? { stallAfter: 300_000 } : undefined);
  const running = home.cli(args);
  const folder = join(home.scratch, 'U盘 stick');
  const copied = () =>
    readFile(join(folder, `${curand}.gpuwright-draft`)).then(
      ({ length }) => length,
      () => 0,
    );
  await expect.poll(copied, { timeout: 60_000 }).toBeGreaterThan(250_000);
  running.kill('SIGKILL');
  await running;
  expect(await findBundleBeside([folder])).toBeNull();

  options.fault = undefined;
  await outputOf(home.cli(args));
  const whole = await fingerprint(folder);
  expect(Object.keys(whole).filter((name) => name.endsWith('draft'))).toEqual([]);
  expect(await readFile(join(folder, curand))).toEqual(await readFile(join(source, curand)));

  await writeFile(join(folder, curand), (await readFile(join(folder, curand))).reverse());
  await outputOf(home.cli(args));
  expect(await fingerprint(folder)).toEqual(whole);
});

test('someone else’s file is never replaced, and wrong bytes never enter', async () => {
  const { home, source } = await homeWithSource();
  const folder = join(home.scratch, 'U盘 stick');
  await mkdir(dirname(join(folder, curand)), { recursive: true });
  await writeFile(join(folder, curand), 'Mine');
  const before = await fingerprint(folder);
  expect((await resultOf(home, bundle)).error?.code).toBe('not-ours');
  expect(await fingerprint(folder)).toEqual(before);

  await rm(join(folder, curand));
  await writeFile(join(source, curand), (await readFile(join(source, curand))).reverse());
  expect((await resultOf(home, bundle)).error?.code).toBe('checksum-mismatch');
  expect(Object.keys(await fingerprint(folder)).filter((name) => name.startsWith(curand))).toEqual(
    [],
  );
});

test('the user’s own cuDNN archive travels in the bundle', async () => {
  const { home } = await homeWithSource({ cudnn: [] });
  const own = join(home.scratch, 'cudnn (1).zip');
  await writeFile(own, pack(cudnnFiles('8.9.5', 'windows-x86_64'), 'zip'));
  const windows = ['--platform', 'windows-x86_64'];
  await outputOf(home.cli([...bundle, '--cudnn', own, ...windows]));
  await rm(own);
  const plan = await resultOf(home, ['install', '--dry-run', ...fromBundle, ...windows]);
  expect(plan.cudnn).toBe('8.9.5');
});
