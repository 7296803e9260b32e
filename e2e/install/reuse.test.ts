// What lies on the machine is not fetched again, and what has changed there is never passed on.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Receipt } from '../../shared/model/receipt';
import { fingerprint } from '../support/cli';
import { serveFolder } from '../support/file-server';
import { AGREE, tinyHome } from './support';
import { tinyRoot } from './system-support';

const HEADER = 'include/cuda_runtime.h';
const UNCHANGED = 'include/cub/cub.cuh';
const cuda_cccl = { [UNCHANGED]: 'like no other file' };
const ALL = ['cuda_cccl', 'cuda_cudart', 'cuda_nvcc'];

/** `fetched` names the components whose archives were asked for since it was last called. */
async function serve(source: string) {
  const server = await serveFolder(source);
  onTestFinished(() => server.close());
  const fetched = () => {
    const paths = server.requests.splice(0).map(({ path }) => path);
    const archives = paths.filter((path) => path.endsWith('.tar.xz'));
    return [...new Set(archives.map((path) => path.split('/')[2]))].sort();
  };
  return { url: server.url, fetched };
}

/** Only the hash can tell. */
function spoil(file: string) {
  fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size, '#'));
}

/** Its 12.4.1 has the cuda_cccl of 12.4.0, and every command starts with an empty cache. */
async function machine(extraFiles = {}) {
  const home = await tinyHome({
    cuda: ['12.4.0', '12.4.1'],
    extraFiles: { cuda_cccl, ...extraFiles },
  });
  const manifest = (label: string) => join(home.source, `cuda/redist/redistrib_${label}.json`);
  const read = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));
  const patch = { ...read(manifest('12.4.1')), cuda_cccl: read(manifest('12.4.0')).cuda_cccl };
  fs.writeFileSync(manifest('12.4.1'), JSON.stringify(patch));
  const { url, fetched } = await serve(home.source);
  home.env.GPUWRIGHT_SOURCE = url;
  async function change(...words: string[]) {
    fs.rmSync(join(home.path, '.cache/gpuwright/archives'), { recursive: true, force: true });
    const { changed, error } = await home.json([...words, ...AGREE]);
    expect({ words, changed, error }).toEqual({ words, changed: true, error: undefined });
    return fetched();
  }
  const installing = (prefix: string, cuda = '12.4.1') =>
    `install --scope user --cudnn none --cuda ${cuda} --prefix`.split(' ').concat(prefix);
  const receipts = join(home.path, '.local/state/gpuwright/receipts');
  const receiptFile = (prefix: string) =>
    fs
      .readdirSync(receipts)
      .map((name) => join(receipts, name))
      .find((file) => read(file).prefix === prefix) ?? '';
  return {
    ...home,
    first: join(home.path, 'first'),
    second: join(home.path, 'second'),
    change,
    installing,
    receiptFile,
    receipt: (prefix: string): Receipt => read(receiptFile(prefix)),
    put: (prefix: string, cuda?: string, ...more: string[]) =>
      change(...installing(prefix, cuda), ...more),
  };
}

const filesIn = (prefix: string) => fingerprint(prefix, { except: ['.gpuwright'] });

test('a second prefix, and undoing its uninstall, copy the first', async () => {
  const { first, second, ...home } = await machine();
  const review = async () => (await home.cli([...home.installing(second), '--dry-run'])).stdout;
  expect(await review()).toMatch(/3 archives, [1-9].* to fetch/);
  expect(await home.put(first)).toEqual(ALL);
  const fresh = await filesIn(first);
  fs.chmodSync(join(first, HEADER), 0o400);

  await home.cli(['cache', 'clear']);
  expect(await review()).toContain('3 archives, 0 B to fetch');
  expect((await home.json([...home.installing(second), '--dry-run'])).downloads).toHaveLength(3);
  expect(await home.put(second)).toEqual([]);
  expect(await filesIn(second)).toEqual(fresh);
  expect(fs.statSync(join(second, HEADER)).nlink).toBe(1);
  const recorded = (prefix: string) =>
    home.receipt(prefix).components.map((one) => ({ ...one, installedAt: 0 }));
  expect(recorded(second)).toEqual(recorded(first));

  await home.change('uninstall', second);
  expect(await home.change('undo')).toEqual([]);
  expect(await filesIn(second)).toEqual(fresh);
});

test('a changed or missing file costs its own archive, and no other', async () => {
  const { first, second, ...home } = await machine();
  await home.put(first);
  const fresh = await filesIn(first);
  spoil(join(first, HEADER));
  fs.rmSync(join(first, UNCHANGED));
  expect(await home.put(second)).toEqual(['cuda_cccl', 'cuda_cudart']);
  expect(await filesIn(second)).toEqual(fresh);
});

test('a list that lost a shared path, or is of an older release, stands for no archive', async () => {
  const extraFiles = {
    cuda_cudart: { 'include/shared.h': 'of the runtime' },
    libcurand: { 'include/shared.h': 'of cuRAND' },
  };
  const { first, second, ...home } = await machine(extraFiles);
  const shared = (prefix: string) => fs.readFileSync(join(prefix, 'include/shared.h'), 'utf8');
  await home.put(first, '12.4.1', '--preset', 'everything');
  expect(shared(first)).toBe('of cuRAND');
  const receipt = home.receipt(first);
  for (const one of receipt.components) {
    if (one.archive.component === 'cuda_nvcc') delete one.wholeInLayout;
  }
  fs.writeFileSync(home.receiptFile(first), JSON.stringify(receipt));
  expect(await home.put(second, '12.4.1', '--preset', 'compiler')).toEqual([
    'cuda_cudart',
    'cuda_nvcc',
  ]);
  expect(shared(second)).toBe('of the runtime');
});

test('a patch release leaves what is the same, and the way back is in the backups', async () => {
  const { first, ...home } = await machine();
  await home.put(first, '12.4.0');
  const [older, { ino }] = [await filesIn(first), fs.statSync(join(first, UNCHANGED))];
  expect(await home.put(first, '12.4.1')).toEqual(['cuda_cudart', 'cuda_nvcc']);
  expect(await home.put(first, '12.4.0')).toEqual([]);
  expect(await filesIn(first)).toEqual(older);
  expect(fs.statSync(join(first, UNCHANGED)).ino).toBe(ino);
});

test('a patch release mends a component that stays, and undo brings the edit back', async () => {
  const { first, ...home } = await machine();
  await home.put(first, '12.4.0');
  const sound = (await filesIn(first))[UNCHANGED];
  spoil(join(first, UNCHANGED));
  const edited = await filesIn(first);
  expect(await home.put(first, '12.4.1')).toEqual(ALL);
  expect((await filesIn(first))[UNCHANGED]).toBe(sound);
  expect(await home.change('undo')).toEqual([]);
  expect(await filesIn(first)).toEqual(edited);
});

test('an undo whose backups have gone takes the files from another toolkit', async () => {
  const { first, second, ...home } = await machine();
  await home.put(second, '12.4.0');
  await home.put(first, '12.4.0');
  await home.put(first, '12.4.1');
  fs.rmSync(join(first, '.gpuwright'), { recursive: true });
  expect(await home.change('undo')).toEqual([]);
  expect(await filesIn(first)).toEqual(await filesIn(second));
});

test('a repair takes a file from another toolkit, or else from its archive', async () => {
  const twin = 'include/twin.h';
  const hardLink = `cuda_cudart-linux-x86_64-12.4.1-archive/${HEADER}`;
  const { first, second, ...home } = await machine({ cuda_cudart: { [twin]: { hardLink } } });
  await home.put(first);
  await home.put(second);
  const fresh = await filesIn(first);
  for (const path of [HEADER, 'lib64/libcudart.so']) fs.rmSync(join(second, path));
  expect(await home.change('repair')).toEqual([]);
  expect(await filesIn(second)).toEqual(fresh);

  // The archive holds the twin as a hard link to a file that is not to be mended at first.
  for (const prefix of [first, second]) {
    fs.rmSync(join(prefix, twin));
    spoil(join(prefix, HEADER));
  }
  expect(await home.change('repair', '--skip', 'files-changed')).toEqual(['cuda_cudart']);
  expect(await home.change('repair', '--deep')).toEqual([]);
  expect([await filesIn(first), await filesIn(second)]).toEqual([fresh, fresh]);
});

test('root draws only on what is root’s alone, and a user on either', async () => {
  const root = await tinyRoot({ extraFiles: { cuda_cccl } });
  const { url, fetched } = await serve(join(root.scratch, 'source'));
  async function put(scope: string, prefix: string) {
    const words = `install --cuda 12.4 --cudnn none --scope ${scope} --prefix ${prefix}`;
    await root.cli(['cache', 'clear']);
    const { changed } = await root.json([...words.split(' '), '--source', url, ...AGREE]);
    expect(changed).toBe(true);
    return fetched();
  }
  expect(await put('user', '~/first')).toEqual(ALL);
  expect(await put('system', '/opt/cuda-a')).toEqual(ALL);
  await root.sh(`chmod o+w /opt/cuda-a/${dirname(UNCHANGED)}; rm -r /home/*/first`);
  expect(await put('user', '~/second')).toEqual([]);
  expect(await put('system', '/opt/cuda-b')).toEqual(['cuda_cccl']);
});
