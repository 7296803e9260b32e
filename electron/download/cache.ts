import { basename, join } from 'node:path';
import type { Archive } from '../../shared/model/archive';
import { lstatOrNull, namesIn, sha256OfFile, unlessMissing } from '../common/files';
import { archivesFolder, CacheEntry, removeEntry } from './cache-entry';

export const CACHE_LIMIT_BYTES = 10_000_000_000;

export interface CachedArchive {
  path: string;
  bytes: number;
  isWhole: boolean;
  usedAt: number;
}

/** How much of an archive need not be downloaded again. */
export async function cachedBytes(cache: string, archive: Archive): Promise<number> {
  const entry = new CacheEntry(cache, archive);
  await entry.load();
  return entry.heldBytes;
}

/** The archives in the cache, the most recently used first. Other files there are not ours. */
export async function listCache(cache: string): Promise<CachedArchive[]> {
  const folder = archivesFolder(cache);
  const archives = new Map<string, CachedArchive>();
  for (const name of await namesIn(folder)) {
    const sha256 = /^([0-9a-f]{64})(\.part|\.json)?$/.exec(name)?.[1];
    const file = await lstatOrNull(join(folder, name));
    if (!sha256 || !file?.isFile()) continue;
    const known = archives.get(sha256);
    archives.set(sha256, {
      path: join(folder, sha256),
      bytes: (known?.bytes ?? 0) + file.size,
      isWhole: name === sha256 || known?.isWhole === true,
      usedAt: Math.max(known?.usedAt ?? 0, file.mtimeMs),
    });
  }
  return [...archives.values()].sort((left, right) => right.usedAt - left.usedAt);
}

/** Evicts the least recently used archives until those `needed` fit within the limit too. */
export async function trimCache(
  cache: string,
  needed: readonly Pick<Archive, 'sha256' | 'size'>[],
  limit = CACHE_LIMIT_BYTES,
): Promise<void> {
  const sizes = new Map(needed.map(({ sha256, size }) => [sha256, size]));
  let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  for (const { path, bytes } of await listCache(cache)) {
    if (sizes.has(basename(path))) continue;
    total += bytes;
    if (total > limit) await removeEntry(path);
  }
}

/** Returns what was removed. */
export async function clearCache(cache: string): Promise<CachedArchive[]> {
  const archives = await listCache(cache);
  for (const { path } of archives) await removeEntry(path);
  return archives;
}

/**
 * The paths of the damaged archives in the cache. The quick check compares the sizes of `archives`;
 * the deep one hashes everything.
 */
export async function checkCache(
  cache: string,
  { deep, archives = [] }: { deep: boolean; archives?: readonly Archive[] },
): Promise<string[]> {
  const damaged: string[] = [];
  for (const { path } of (await listCache(cache)).filter(({ isWhole }) => isWhole)) {
    const sha256 = basename(path);
    const size = archives.find((archive) => archive.sha256 === sha256)?.size;
    const isSound = deep
      ? (await unlessMissing(sha256OfFile(path))) === sha256
      : size === undefined || size === (await lstatOrNull(path))?.size;
    if (!isSound) damaged.push(path);
  }
  return damaged;
}
