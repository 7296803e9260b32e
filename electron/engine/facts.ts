import { createReadStream, existsSync } from 'node:fs';
import { constants, opendir, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { flatMapAsync } from '../../shared/lists';
import type { Facts } from '../../shared/plan/facts';
import { reusableArchives } from '../apply/donors';
import { savedTextOf } from '../common/decode';
import { exists, namesIn, nearestExisting, sha256OfFile, unlessMissing } from '../common/files';
import { canonicalPath, resolveTypedPath } from '../common/typed-path';
import { cachedBytes } from '../download/downloads';
import { os } from '../os';
import { isPresent } from '../os/look';
import { selector } from '../os/this-selector';
import { freeSpace } from '../probe/disk';
import { namedCompiler, namedPythonEnvironment } from '../probe/named';
import { nvccIn } from '../probe/toolkit-files';
import { probeToolkits } from '../probe/toolkits';
import { readLock } from '../store/lock-file';
import { readReceipt } from '../store/receipts';
import { loadPackageIndex, loadRepository } from './apt-source';
import { records } from './history';
import { openSource } from './source';

const SAMPLE_SIZE = 500;

/** This machine's answers to the planners' questions. Only reads. */
export const facts: Facts = {
  ...records,
  platform: os.id,
  source: openSource,
  aptIndex: ({ id }, name) => loadPackageIndex(id, name),
  aptRepository: ({ id }, name) => loadRepository(id, name),
  pathOf: resolveTypedPath,
  realPath: canonicalPath,
  exists,
  async allExist(paths) {
    // A promise for each of thousands of files is slow. Only `exists` sees a dangling link.
    const unseen = paths.filter((path) => !existsSync(path));
    return (await Promise.all(unseen.map(exists))).every(Boolean);
  },
  isFolder: async (path) => (await stat(path).catch(() => null))?.isDirectory() ?? false,
  namesIn,
  async sampleFileNames(folder) {
    const names: string[] = [];
    for await (const entry of await opendir(folder, { recursive: true })) {
      if (!entry.isDirectory() && names.push(entry.name) >= SAMPLE_SIZE) break;
    }
    return names;
  },
  textOf: savedTextOf,
  sizeOf: async (file) => (await unlessMissing(stat(file)))?.size ?? null,
  sha256Of: sha256OfFile,
  startsWith: async (file, magic) =>
    (await stat(file)).isFile() &&
    (await text(createReadStream(file, { end: magic.length - 1 }))) === magic,
  async isWritable(folder, scope) {
    if (scope === 'user') return isPresent(await nearestExisting(folder), constants.W_OK);
    return os.elevation.allowsPrefix(folder);
  },
  freeSpace,
  cacheFolder: () => os.folders().cache,
  cachedBytes: (archive) => cachedBytes(os.folders().cache, archive),
  reusableArchives,
  receipt: (scope, prefix) => readReceipt(os.folders().stores[scope], prefix),
  toolkitsAt: (prefix) => probeToolkits({ CUDA_HOME: prefix }, []),
  hasCompiler: async (prefix) => (await nvccIn(prefix)) !== null,
  librariesIn: (prefix) => flatMapAsync(os.toolchain.toolkitLibraryFolders(prefix), namesIn),
  compilerAt: namedCompiler,
  pythonEnvironment: namedPythonEnvironment,
  selection: ({ prefix, version, receipt }, environment) => {
    const compiler = receipt?.environment.hostCompiler ?? null;
    return selector.select({ prefix, version, compiler }, environment, null);
  },
  cudnnFile: async (file) => (await import('../archive/cudnn-file')).inspectCudnnFile(file),
  lock: readLock,
};
