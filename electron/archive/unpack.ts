import { setMaxListeners } from 'node:events';
import { rm } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import type { Report } from '../../shared/model/progress';
import type { ArchiveFeed } from '../common/archive-feed';
import { ArchiveFault } from './archive-fault';
import { extract } from './extract';
import { FeedReader } from './feed-reader';
import { innerPath } from './layout';
import { Allowance } from './limits';
import { tarContents } from './tar-contents';
import { makeFolder } from './tree';
import { zipContents } from './zip-contents';

const REPORT_EVERY_MS = 100;

export interface Unpacking {
  archive: Archive;
  feed: ArchiveFeed;
  /** A folder for this archive alone. It is made here, and removed again on failure. */
  into: string;
  /** Where an entry goes, by its path without the top folder; null leaves it out. */
  place: (entry: string) => string | null;
  hasUnixFiles: boolean;
  report: Report;
  signal: AbortSignal;
}

/** Unpacks an archive as its bytes arrive. It returns only files that are verified and synced. */
export async function unpackArchive(unpacking: Unpacking): Promise<PlacedFile[]> {
  const { archive, feed, into, report, signal } = unpacking;
  const { component, size, sha256, location } = archive;
  setMaxListeners(0, signal);
  try {
    for (;;) {
      const reader = new FeedReader(archive, feed, signal);
      const result = await unpackOnce(reader, unpacking).catch((error: unknown) => {
        if (error instanceof ArchiveFault) return error;
        throw error;
      });
      // Only the hash tells a bad archive from a good one whose bytes came wrong.
      if (await reader.isAuthentic()) {
        await feed.confirm(sha256);
        if (result instanceof ArchiveFault) {
          throw result.toFailure(
            'file' in location ? location.file : posix.basename(location.path),
          );
        }
        report({ kind: 'unpack', component, bytes: size, size });
        return result;
      }
      await rm(into, { recursive: true, force: true });
      await feed.reject(sha256);
    }
  } catch (error) {
    await rm(into, { recursive: true, force: true }).catch(() => undefined);
    // A failed write to an open file does not say where it was.
    if (error instanceof Error && 'syscall' in error && !('path' in error)) {
      Object.assign(error, { path: into });
    }
    throw error;
  }
}

async function unpackOnce(reader: FeedReader, unpacking: Unpacking): Promise<PlacedFile[]> {
  const { archive, into, place, hasUnixFiles, report, signal } = unpacking;
  const { component, size, format } = archive;
  const allowance = new Allowance(size);
  const contents =
    format === 'zip'
      ? zipContents(reader, allowance)
      : tarContents(reader.chunks(), format, allowance);
  await makeFolder(into);
  const timer = setInterval(() => {
    report({ kind: 'unpack', component, bytes: Math.min(reader.offset, size - 1), size });
  }, REPORT_EVERY_MS);
  try {
    return await extract(contents, {
      into,
      strip: (path) => innerPath(archive, path),
      place,
      hasUnixFiles,
      mayHaveLostLinks: 'file' in archive.location,
      allowance,
      signal,
    });
  } finally {
    clearInterval(timer);
  }
}
