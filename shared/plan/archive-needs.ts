import { flatMapAsync } from '../lists';
import type { Archive } from '../model/archive';
import type { Step } from '../model/steps';
import type { Facts } from './facts';

export interface ArchiveNeed {
  archive: Archive;
  /** What must still come from the source: less than its size where some is on this machine. */
  missingBytes: number;
}

export function archivesOf(step: Step): Archive[] {
  return 'archives' in step ? (step.archives ?? []) : [];
}

/** What an undo must unpack again, since its run kept no backups. */
export function neededSpares(step: Step): { source: string; archives: Archive[] }[] {
  return (step.kind === 'revert' && step.needsSpares && step.spares) || [];
}

export function archivesTakenBy(step: Step): Archive[] {
  return [...archivesOf(step), ...neededSpares(step).flatMap(({ archives }) => archives)];
}

/** The one rule for what is fetched. `step` is the one that takes the archives, if any does. */
export async function needsOf(
  archives: Archive[],
  step: Step | undefined,
  facts: Facts,
): Promise<ArchiveNeed[]> {
  const reusable = step ? await facts.reusableArchives(step) : [];
  return Promise.all(
    archives.map(async (archive) => {
      const isHere = 'file' in archive.location || reusable.includes(archive);
      const missingBytes = isHere ? 0 : archive.size - (await facts.cachedBytes(archive));
      return { archive, missingBytes };
    }),
  );
}

/** The archives that steps unpack or run, and how much of each is not on this machine yet. */
export function archiveNeeds(steps: Step[], facts: Facts): Promise<ArchiveNeed[]> {
  return flatMapAsync(steps, (step) => needsOf(archivesTakenBy(step), step, facts));
}

export function totalMissing(needs: ArchiveNeed[]): number {
  return needs.reduce((sum, { missingBytes }) => sum + missingBytes, 0);
}
