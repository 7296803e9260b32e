import type { Source } from '../catalog/source';
import type { Facts } from './facts';
import { chooseSource } from './source';

const entry = (name: string, version: string): object => ({
  relative_path: `${name}/${name}-${version}.tar.xz`,
  sha256: `${name}${version}`
    .split('')
    .reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 1e15, 0)
    .toString(16)
    .padStart(64, '0'),
  size: 1e9,
});

/** For tests: a CUDA release's manifest, with the same archives for both platforms. */
export function cudaManifest(
  version: string,
  names = ['cuda_nvcc', 'cuda_cudart', 'cuda_nvrtc', 'libcublas'],
): Record<string, string> {
  const parts = names.map((name) => [
    name,
    { version, 'linux-x86_64': entry(name, version), 'windows-x86_64': entry(name, version) },
  ]);
  return { [`cuda/redist/redistrib_${version}.json`]: JSON.stringify(Object.fromEntries(parts)) };
}

export function cudnnManifest(version: string, cudaMajor: number): Record<string, string> {
  const cudnn = { version, 'linux-x86_64': { [`cuda${cudaMajor}`]: entry('cudnn', version) } };
  return { [`cudnn/redist/redistrib_${version}.json`]: JSON.stringify({ cudnn }) };
}

export function sourceWith(files: Record<string, string>, id = 'nvidia'): Source {
  const paths = Object.keys(files);
  return {
    ...{ id, shown: id, isFolder: id.startsWith('/') },
    urlOf: (path) => `${id}/${path}`,
    read: (path) => Promise.resolve(files[path] ?? null),
    list: (folder) =>
      Promise.resolve(
        paths
          .filter((path) => path.startsWith(`${folder}/`))
          .map((path) => path.slice(folder.length + 1)),
      ),
    bundle: () => Promise.resolve(null),
  };
}

export const answer =
  <T>(value: T): (() => Promise<T>) =>
  () =>
    Promise.resolve(value);
const unexpected = (): Promise<never> =>
  Promise.reject(new Error('The test gives no answer to this'));

/** For tests: Linux with an empty, roomy disk, where every source holds `files`. */
export function factsWith(files: Record<string, string> = {}, changes: Partial<Facts> = {}): Facts {
  return {
    platform: 'linux-x86_64',
    source: (typed, recorded) => sourceWith(files, chooseSource({ typed, recorded })),
    pathOf: (typed) => typed,
    realPath: (path) => Promise.resolve(path),
    isWritable: (folder, scope) =>
      Promise.resolve(folder.startsWith('/home/') === (scope === 'user')),
    freeSpace: answer({ volume: '/', freeBytes: 1e12 }),
    cacheFolder: () => '/cache',
    cachedBytes: answer(0),
    reusableArchives: answer([]),
    ...{
      exists: answer(false),
      allExist: answer(true),
      isFolder: answer(false),
      hasCompiler: answer(false),
    },
    ...{
      namesIn: answer([]),
      sampleFileNames: answer([]),
      toolkitsAt: answer([]),
      librariesIn: answer([]),
    },
    ...{
      textOf: answer(null),
      sizeOf: answer(null),
      receipt: answer(null),
      runHeader: answer(null),
    },
    ...{ user: () => 'me', runStates: answer(new Map()), isBusy: answer(false) },
    ...{
      aptIndex: unexpected,
      aptRepository: unexpected,
      sha256Of: unexpected,
      startsWith: unexpected,
      compilerAt: unexpected,
      pythonEnvironment: unexpected,
      selection: unexpected,
      cudnnFile: unexpected,
      lock: unexpected,
    },
    ...changes,
  };
}
