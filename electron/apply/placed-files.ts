import { lstat, readdir, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { filterAsync } from '../../shared/lists';
import type { PlacedFile } from '../../shared/model/archive';
import { lstatOrNull, sha256OfFile } from '../common/files';
import { PRIVATE_FOLDER } from './paths';

const HASHES_AT_ONCE = 4;

export async function describePlaced(from: string, path: string): Promise<PlacedFile> {
  const stats = await lstat(from);
  if (stats.isSymbolicLink()) return { path, link: await readlink(from) };
  const executable = (stats.mode & 0o100) !== 0;
  return { path, size: stats.size, sha256: await sha256OfFile(from), executable };
}

/** Whether a file is still as we placed it. Only its bytes can tell: a copy brings its own time. */
export async function isAsPlaced(path: string, file: PlacedFile): Promise<boolean> {
  const stats = await lstatOrNull(path);
  if (!stats) return false;
  if ('link' in file) return stats.isSymbolicLink() && (await readlink(path)) === file.link;
  if (!stats.isFile() || stats.size !== file.size) return false;
  // What cannot be read is not known to be ours.
  return (await sha256OfFile(path).catch(() => null)) === file.sha256;
}

/** The paths of the files that lie in a folder as we placed them. */
export async function untouchedAmong(
  folder: string,
  files: PlacedFile[],
  signal?: AbortSignal,
): Promise<string[]> {
  const inTurn = pLimit(HASHES_AT_ONCE);
  const untouched = await filterAsync(files, (file) =>
    inTurn(() => {
      signal?.throwIfAborted();
      return isAsPlaced(join(folder, file.path), file);
    }),
  );
  return untouched.map(({ path }) => path);
}

/** What must stay. A folder with nothing of ours in it is named whole, so it keeps its mode. */
export async function listOthers(
  prefix: string,
  ours: Set<string>,
  folder = '',
): Promise<string[]> {
  const others: string[] = [];
  for (const entry of await readdir(join(prefix, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (ours.has(path)) continue;
    if (!entry.isDirectory()) {
      others.push(path);
      continue;
    }
    const inside = await listOthers(prefix, ours, `${path}/`);
    const isShared = (): boolean =>
      path.startsWith(PRIVATE_FOLDER) || [...ours].some((own) => own.startsWith(`${path}/`));
    others.push(...(inside.length === 0 || isShared() ? inside : [path]));
  }
  return others;
}
