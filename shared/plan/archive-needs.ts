import type { Archive } from '../model/archive';
import type { Plan } from '../model/plan';
import type { Facts } from './facts';

export interface ArchiveNeed {
  archive: Archive;
  /** What is still to be downloaded: less than its size where the cache holds a part. */
  missingBytes: number;
}

/** The archives that a plan unpacks or runs, and how much of each is not on this machine yet. */
export function archiveNeeds(
  { steps }: Plan,
  facts: Pick<Facts, 'cachedBytes'>,
): Promise<ArchiveNeed[]> {
  const archives = steps.flatMap((step) => ('archives' in step ? (step.archives ?? []) : []));
  return Promise.all(
    archives.map(async (archive) => ({
      archive,
      missingBytes:
        'file' in archive.location ? 0 : archive.size - (await facts.cachedBytes(archive)),
    })),
  );
}
