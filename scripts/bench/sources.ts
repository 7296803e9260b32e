import { appendFile, mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { noise, tarOf, xzOf } from '../../e2e/support/archives';
import { sha256OfFile } from '../../electron/common/files';
import { cached } from '../setup/cache';
import { ensureMirror } from '../setup/mirror';

const CUDA_MANIFEST = 'cuda/redist/redistrib_12.4.1.json';
const CUDNN_MANIFEST = 'cudnn/redist/redistrib_8.9.7.json';
const BLOCK_BYTES = 512 * 56_000;

interface FileEntry {
  relative_path: string;
  sha256: string;
  size: string;
}

async function entryFor(redist: string, path: string): Promise<FileEntry> {
  const file = join(redist, path);
  const { size } = await stat(file);
  return { relative_path: path, sha256: await sha256OfFile(file), size: String(size) };
}

type Packer = (archive: string, into: string) => Promise<void>;

/** A copy of the benchmarked release, whose archives are packed anew under this extension. */
async function repacked(
  source: string,
  extension: string,
  pack: Packer,
  isWanted: (path: string) => boolean = () => true,
): Promise<void> {
  const mirror = await ensureMirror('full');
  const onACore = pLimit(availableParallelism());

  async function repack(manifestPath: string): Promise<void> {
    const redist = join(source, dirname(manifestPath));
    const entries: FileEntry[] = [];
    const manifest: unknown = JSON.parse(
      await readFile(join(mirror, manifestPath), 'utf8'),
      (_, value: Partial<FileEntry>) => {
        const path = value.relative_path ?? '';
        if (!path.endsWith('.tar.xz')) return value;
        if (!isWanted(path)) return undefined;
        entries.push(value as FileEntry);
        return value;
      },
    );
    await mkdir(redist, { recursive: true });
    const packOne = async (entry: FileEntry): Promise<void> => {
      const path = entry.relative_path.replace(/tar\.xz$/, extension);
      await mkdir(dirname(join(redist, path)), { recursive: true });
      await pack(join(mirror, dirname(manifestPath), entry.relative_path), join(redist, path));
      Object.assign(entry, await entryFor(redist, path));
    };
    await Promise.all(entries.map((entry) => onACore(packOne, entry)));
    await writeFile(join(source, manifestPath), JSON.stringify(manifest));
  }

  await Promise.all([CUDA_MANIFEST, CUDNN_MANIFEST].map(repack));
}

/** The same Linux files packed as Windows' are, since the mirror's own zips hold only stand-ins. */
export function zipSource(): Promise<string> {
  return cached('mirror-zip', (source) =>
    repacked(source, 'zip', async (archive, into) => {
      const cwd = await mkdtemp(join(source, 'tree-'));
      await execa('tar', ['-xf', archive], { cwd });
      await execa('zip', ['-1qry', into, basename(into, '.zip')], { cwd });
      await rm(cwd, { recursive: true });
    }),
  );
}

/** The mirror is packed at xz's level 0. This is at its usual 6, less the two that take longest. */
export function usualLevelSource(): Promise<string> {
  return cached('mirror-xz-6', (source) =>
    repacked(
      source,
      'tar.xz',
      async (archive, into) => {
        await execa('xz', ['-dc', archive], { buffer: false }).pipe('xz', ['-6', '-T1'], {
          stdout: { file: into },
          buffer: false,
        });
      },
      (path) => !/^(cudnn|libcublas)\//.test(path),
    ),
  );
}

/**
 * Makes `source` the core mirror plus a `libcurand` of about `bytes`. That is one file of noise,
 * joined from copies of one xz stream, because compressing gigabytes would take an hour.
 */
export async function makeLargeSource(source: string, bytes: number): Promise<void> {
  await execa('cp', ['-a', `${await ensureMirror('core')}/.`, source]);
  const redist = join(source, dirname(CUDA_MANIFEST));
  const path = 'libcurand-linux-x86_64-1.0-archive.tar.xz';
  const blocks = Math.round(bytes / BLOCK_BYTES);
  const tar = tarOf({ 'top/lib/noise': { size: blocks * BLOCK_BYTES } });
  const block = xzOf(noise(BLOCK_BYTES));
  await writeFile(join(redist, path), xzOf(tar.subarray(0, -1024)));
  for (let count = 0; count < blocks; count++) await appendFile(join(redist, path), block);
  await appendFile(join(redist, path), xzOf(tar.subarray(-1024)));

  const manifest = JSON.parse(await readFile(join(source, CUDA_MANIFEST), 'utf8')) as object;
  const libcurand = {
    name: 'Noise',
    license: 'CUDA Toolkit',
    version: '1.0',
    'linux-x86_64': await entryFor(redist, path),
  };
  await writeFile(join(source, CUDA_MANIFEST), JSON.stringify({ ...manifest, libcurand }));
}
