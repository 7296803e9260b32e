import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** Enough for a whole toolkit on a local disk. A slow network folder is not waited for. */
const PATIENCE_MS = 1500;

async function bytesIn(folder: string): Promise<number> {
  const entries = await readdir(folder, { withFileTypes: true });
  const sizes = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return bytesIn(path);
    return entry.isFile() ? (await lstat(path)).size : 0;
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

/** Links are not followed. Null where it cannot be read, or not quickly. */
export function folderSize(folder: string): Promise<number | null> {
  const late = setTimeout(PATIENCE_MS, null, { ref: false });
  return Promise.race([bytesIn(folder).catch(() => null), late]);
}
