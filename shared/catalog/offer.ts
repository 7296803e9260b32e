import { judgeSetup, machineOf } from '../compat';
import type { Snapshot } from '../model/snapshot';
import type { Text } from '../text';
import { matchesVersion } from '../version';
import { listReleases, type Source } from './source';
import { emptySource } from './versions';

export interface OfferedRelease {
  version: string;
  installed: boolean;
  /** Of a CUDA release: why it cannot run here, by our tables. */
  obstacle?: Text | null;
}

export interface Offer {
  source: string;
  cuda: OfferedRelease[];
  cudnn: OfferedRelease[];
}

/** A source's releases, newest first. It reads no more than the listings, where there are any. */
export async function offerOf(source: Source, snapshot: Snapshot): Promise<Offer> {
  const { cuda, cudnn } = await listReleases(source);
  if (cuda.length + cudnn.length === 0) throw emptySource('cuda', source.shown);
  const { toolkits } = snapshot;
  const machine = machineOf(snapshot);
  const obstacleTo = (version: string): Text | null => {
    const findings = judgeSetup(machine, { cuda: version, cudnn: null, isDecided: true });
    return findings.find(({ severity }) => severity === 'error')?.message ?? null;
  };
  return {
    source: source.shown,
    cuda: cuda.map((version) => ({
      version,
      installed: toolkits.some((toolkit) => toolkit.version === version),
      obstacle: obstacleTo(version),
    })),
    cudnn: cudnn.map((version) => ({
      version,
      // A release's label may have a build number, which a toolkit's headers lack.
      installed: toolkits.some((one) => one.cudnn !== null && matchesVersion(version, one.cudnn)),
    })),
  };
}
