import { requireVersion } from '../../catalog/versions';
import type { Machine } from '../../compat';
import type { CudaRelease } from '../../model/catalog';
import type { Finding } from '../../model/finding';
import type { InstallIntent } from '../../model/intent';
import { noCudnnAtSource, type CudnnChoice } from '../cudnn';
import type { Destination } from './destination';
import { carriedCudnn } from './carried-over';
import { matchesVersion, parseTypedVersion } from '../../version';
import { loadCudaRelease, type Source } from '../../catalog/source';
import { firstWithBuild, isNamed, isNone, namedCudnn, type CudnnTarget } from '../choose-cudnn';
import { earlierInstall, findDestination } from './find-destination';
import type { Facts } from '../facts';
import type { Snapshot } from '../../model/snapshot';
import { machineFor } from './finish';
import { counsel } from '../../advisor/counsel';
import { archiveStock } from '../../catalog/stock';

interface Wish {
  intent: InstallIntent;
  machine: Machine;
  goals: string[];
}

async function chooseCuda({ intent, machine, goals }: Wish, source: Source): Promise<string> {
  const named = carriedCudnn(intent) ? null : parseTypedVersion(intent.cudnn ?? '');
  const cudnn = isNone(intent.cudnn) ? 'none' : (named ?? undefined);
  const request = { machine, goals, cudnn, isInstalling: true };
  return (await counsel(request, archiveStock(source, machine.platform))).cuda;
}

/** With none named: one that fits, unless one is installed or only the compiler was asked for. */
async function chooseCudnn(
  { intent, machine, goals }: Wish,
  target: CudnnTarget,
  { installed }: Destination,
  facts: Facts,
): Promise<{ cudnn: CudnnChoice | null; findings: Finding[] }> {
  const carried = carriedCudnn(intent);
  if (isNamed(intent.cudnn) && !carried) {
    return {
      cudnn: isNone(intent.cudnn) ? null : await namedCudnn(intent.cudnn, target, facts),
      findings: [],
    };
  }
  const isMinimal = intent.preset === 'compiler' || (!intent.preset && intent.components);
  const hasOne = installed?.receipt?.archives.some(({ component }) => component === 'cudnn');
  const isAuto = Boolean(intent.cudnn);
  const isAskedFor = isAuto || goals.length > 0;
  if (!isAskedFor && (isMinimal || hasOne)) return { cudnn: null, findings: [] };
  const { source, platform, cuda } = target;
  const { cudnnChoices, needsToolkit } = await counsel(
    { machine, goals, cuda },
    archiveStock(source, platform),
  );
  // Wheels bring their own, so replacing the toolkit's could only break what uses that.
  if (hasOne && !isAuto && !needsToolkit) return { cudnn: null, findings: [] };
  const preferred = cudnnChoices.filter((one) => carried && matchesVersion(one, carried));
  const cudnn = await firstWithBuild([...preferred, ...cudnnChoices], target);
  return { cudnn, findings: cudnn ? [] : [noCudnnAtSource(target.cuda)] };
}

export interface ArchiveVersions {
  source: Source;
  release: CudaRelease;
  destination: Destination;
  /** Null keeps the cuDNN that is installed, if any. */
  cudnn: CudnnChoice | null;
  findings: Finding[];
}

/** Which CUDA and cuDNN an install from archives takes, from where, and to where. */
export async function chooseVersions(
  intent: InstallIntent,
  snapshot: Snapshot,
  facts: Facts,
): Promise<ArchiveVersions> {
  const isHere = snapshot.platform === facts.platform;
  const machine = machineFor(snapshot, facts);
  const wish = { intent, machine, goals: intent.goals ?? [] };
  const named = intent.cuda === undefined ? null : requireVersion('cuda', intent.cuda);
  const earlier = isHere ? await earlierInstall(intent, snapshot, named, facts) : undefined;
  const source = facts.source(intent.source, earlier?.receipt?.source);
  const version = named ?? earlier?.version ?? (await chooseCuda(wish, source));
  const release = await loadCudaRelease(source, version, snapshot.platform);
  const cuda = release.version;
  const destination = await findDestination(intent, snapshot, cuda, facts);
  const target = { source, cuda, platform: snapshot.platform };
  return { source, release, destination, ...(await chooseCudnn(wish, target, destination, facts)) };
}
