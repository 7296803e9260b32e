import { formatBytes } from '../bytes';
import { planMessages as messages } from '../messages/plan';
import type { Archive } from '../model/archive';
import type { Finding } from '../model/finding';
import { needsOf, totalMissing } from './archive-needs';
import type { Facts } from './facts';
import { flatMapAsync } from '../lists';
import type { Step } from '../model/steps';
import { fetchedFrom } from './source';

export const ADVISED_FREE_BYTES = 16e9;
/** Manifests give no unpacked size. This is about what a toolkit takes, with a zip's staging copy. */
const UNPACKED_PER_PACKED = 2.6;

export interface SpaceNeed {
  volume: string;
  freeBytes: number;
  neededBytes: number;
}

export function totalSize(archives: Pick<Archive, 'size'>[]): number {
  return archives.reduce((sum, { size }) => sum + size, 0);
}

export function estimateUnpacked(archives: Pick<Archive, 'size'>[]): number {
  return Math.round(totalSize(archives) * UNPACKED_PER_PACKED);
}

/** Needs on one volume, such as the toolkit's and the cache's, add up. */
export function judgeSpace(needs: SpaceNeed[]): Finding[] {
  const byVolume = new Map<string, SpaceNeed>();
  for (const need of needs.filter(({ neededBytes }) => neededBytes > 0)) {
    const earlier = byVolume.get(need.volume)?.neededBytes ?? 0;
    byVolume.set(need.volume, { ...need, neededBytes: earlier + need.neededBytes });
  }
  return [...byVolume.values()].flatMap(({ volume, freeBytes, neededBytes }): Finding[] => {
    const values = { volume, free: formatBytes(freeBytes), needed: formatBytes(neededBytes) };
    if (freeBytes < neededBytes) {
      const [message, fix] = [messages.tooLittleSpace(values), messages.tooLittleSpaceFix()];
      return [{ id: 'disk-full', severity: 'error', message, fix }];
    }
    if (freeBytes >= ADVISED_FREE_BYTES) return [];
    return [{ id: 'disk-low', severity: 'warning', message: messages.littleSpace(values) }];
  });
}

/** What is to be written into a folder, and the archives at a source that it is made from. */
export interface Load {
  folder: string;
  bytes: number;
  from?: { source: string; archives: Archive[] };
  /** Where a step writes it, files that are on this machine may stand in for an archive. */
  step?: Step;
}

export function loadsOf(steps: Step[]): Load[] {
  return steps
    .filter((step) => step.kind === 'place-archives')
    .map((step) => ({
      folder: step.prefix,
      bytes: estimateUnpacked(step.archives),
      from: step,
      step,
    }));
}

/** Whether the folders' volumes have room for the loads, and the cache's for what it still lacks. */
export async function judgeRoom(loads: Load[], facts: Facts): Promise<Finding[]> {
  const needs = await flatMapAsync(loads, async ({ folder, bytes, from, step }) => {
    const fetched = from ? fetchedFrom(facts.source(from.source), from.archives) : [];
    const toFetch = totalMissing(await needsOf(fetched, step, facts));
    return [
      { ...(await facts.freeSpace(folder)), neededBytes: bytes },
      { ...(await facts.freeSpace(facts.cacheFolder())), neededBytes: toFetch },
    ];
  });
  return judgeSpace(needs);
}
