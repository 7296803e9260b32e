import { constants } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { bytesOf } from '../../shared/archive-files';
import type { Environment, Scope } from '../../shared/model/basics';
import type { Receipt } from '../../shared/model/receipt';
import type { Toolkit } from '../../shared/model/snapshot';
import { compareVersions, majorOf, unquote } from '../../shared/version';
import { os } from '../os';
import { flatMapAsync, uniqueBy } from '../../shared/lists';
import { foldersOf, isPresent, programsOnPath, realPathOf } from '../os/look';
import type { ToolkitCandidate } from '../os/probes';
import { changeablePart, isRoot } from '../os/root-trust';
import { cudnnVersionIn, nvccIn, toolkitOfNvcc, versionOfToolkit } from './toolkit-files';

export interface ScopedReceipt {
  scope: Scope;
  receipt: Receipt;
}

/** Ours, from their receipts whatever has become of their folders, then everyone else's. */
export async function probeToolkits(
  environment: Environment,
  receipts: ScopedReceipt[],
): Promise<Toolkit[]> {
  const [nvccs, usual] = await Promise.all([
    // In WSL, Windows' own nvcc.exe is on PATH too.
    programsOnPath([os.toolchain.programName('nvcc')], environment),
    os.probes.toolkitCandidates(environment),
  ]);
  const onPath = await Promise.all(nvccs.map(toolkitOfNvcc));
  // A value with stray quotes or a CR does not work, but still shows which toolkit was meant.
  const spoilt = foldersOf(environment.PATH).filter((folder) => folder !== unquote(folder));
  const named = [
    ...[environment.CUDA_HOME, environment.CUDA_PATH].flatMap((value = '') =>
      foldersOf(unquote(value)),
    ),
    ...spoilt.map((folder) => dirname(folder)),
  ];
  const others = [...onPath, ...named].map((prefix) => ({ prefix, origin: 'other' as const }));
  const candidates = await flatMapAsync([...usual, ...others], async ({ prefix, origin }) => {
    const real = await realPathOf(prefix);
    return real === null ? [] : [{ prefix: real, origin }];
  });
  const isSame = (left: string, right?: string): boolean =>
    right !== undefined && os.isSamePath(left, right);

  const received = await Promise.all(
    receipts.map(async (scoped) => {
      const real = (await realPathOf(scoped.receipt.prefix)) ?? scoped.receipt.prefix;
      const origin = candidates.find(({ prefix }) => isSame(prefix, real))?.origin ?? 'other';
      return { real, toolkit: await fromReceipt(scoped, origin) };
    }),
  );
  const foreign = await flatMapAsync(
    uniqueBy(candidates, ({ prefix }) => prefix).filter(
      ({ prefix }) => !received.some(({ real }) => isSame(real, prefix)),
    ),
    async (candidate) => {
      const toolkit = await fromFolder(candidate);
      return toolkit ? [{ real: candidate.prefix, toolkit }] : [];
    },
  );
  const isOurs = (toolkit: Toolkit): number => Number(toolkit.origin === 'gpuwright');
  const toolkits = await Promise.all(
    [...received, ...foreign].map(({ real, toolkit }) =>
      withTrust({ ...toolkit, isActive: isSame(real, onPath[0]) }),
    ),
  );
  return toolkits.sort((a, b) => isOurs(b) - isOurs(a) || compareVersions(b.version, a.version));
}

/** A user's own toolkit is theirs to change, unless it lies where all look, or root is asking. */
async function withTrust(toolkit: Toolkit): Promise<Toolkit> {
  const { prefix, scope, receipt } = toolkit;
  const isShared = scope === 'system' || (!receipt && /^\/(opt|usr)\//.test(prefix));
  const part = isShared || isRoot() ? await changeablePart(prefix) : undefined;
  return part === undefined ? toolkit : { ...toolkit, changeablePart: part };
}

async function fromReceipt(
  { scope, receipt }: ScopedReceipt,
  origin: Toolkit['origin'],
): Promise<Toolkit> {
  const { prefix, cuda, ownsToolkit, source, environment } = receipt;
  const archives = receipt.components.map(({ archive }) => archive);
  const placedCudnn = archives.find(({ component }) => component === 'cudnn')?.version;
  const parts = [...receipt.components, { files: receipt.generated }, receipt.compiler];
  const bytes = bytesOf(parts.flatMap((part) => part?.files ?? []));
  return {
    prefix,
    version: cuda,
    origin: ownsToolkit ? 'gpuwright' : origin,
    scope,
    cudnn: placedCudnn?.split('.').slice(0, 3).join('.') ?? (await cudnnFor(prefix, cuda)),
    isActive: false,
    receipt: { ownsToolkit, source, environment, archives, bytes },
  };
}

async function fromFolder(candidate: ToolkitCandidate): Promise<Toolkit | null> {
  const { prefix } = candidate;
  const nvcc = await nvccIn(prefix);
  // Without nvcc it is a damaged toolkit only if it says so: a wheel's libraries are not one.
  const isToolkit = nvcc
    ? (await toolkitOfNvcc(nvcc)) === prefix
    : (await isPresent(join(prefix, 'bin', 'nvcc.profile'))) ||
      ((await isPresent(join(prefix, 'version.json'))) &&
        (await isPresent(join(prefix, 'include', 'cuda_runtime.h'))));
  const version = isToolkit ? await versionOfToolkit(prefix) : null;
  if (version === null) return null;
  return {
    prefix,
    version,
    origin: await originOf(candidate),
    scope: await scopeOf(prefix),
    cudnn: await cudnnFor(prefix, version),
    isActive: false,
    receipt: null,
  };
}

async function originOf({ prefix, origin }: ToolkitCandidate): Promise<Toolkit['origin']> {
  if (origin !== 'other') return origin;
  if (/[\\/](site|dist)-packages[\\/]/.test(prefix)) return 'pip';
  return (await isPresent(join(prefix, 'conda-meta'))) ? 'conda' : 'other';
}

async function scopeOf(prefix: string): Promise<Scope> {
  const { home } = os.folders();
  if (prefix.startsWith(((await realPathOf(home)) ?? home) + sep)) return 'user';
  // Only with Unix files does access() know the folder's permissions.
  if (!os.hasUnixFiles || (await stat(prefix)).uid === 0) return 'system';
  return (await isPresent(prefix, constants.W_OK)) ? 'user' : 'system';
}

async function cudnnFor(prefix: string, cuda: string): Promise<string | null> {
  return (
    (await cudnnVersionIn([join(prefix, 'include')])) ??
    cudnnVersionIn(await os.probes.systemCudnnIncludes(majorOf(cuda)))
  );
}
