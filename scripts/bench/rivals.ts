// The other ways to get a set of archives onto the disk, or just across the wire.
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Home } from '../../e2e/support/cli';
import { cached } from '../setup/cache';
import { micromamba } from '../setup/conda';
import { measure } from './measure';

export interface Download {
  url: string;
  size: number;
}

const curl = (url: string, file: string): string[] => ['curl', '-fsS', '--output', file, url];

export async function wireSeconds(home: Home, downloads: Download[]): Promise<number> {
  let total = 0;
  for (const { url } of downloads) total += (await measure(home, curl(url, '/dev/null'))).seconds;
  return total;
}

/** curl, sha256sum and tar or unzip, for one archive after another. */
export async function byHandSeconds(home: Home, downloads: Download[]): Promise<number> {
  const file = join(home.scratch, 'archive');
  const folder = join(home.scratch, 'by-hand');
  await mkdir(folder);
  let total = 0;
  for (const { url } of downloads) {
    const unpack = url.endsWith('.zip')
      ? ['unzip', '-qo', file, '-d', folder]
      : ['tar', '-xf', file, '-C', folder, '--strip-components=1'];
    for (const words of [curl(url, file), ['sha256sum', file], unpack]) {
      total += (await measure(home, words)).seconds;
    }
  }
  await rm(folder, { recursive: true });
  return total;
}

/** The CPU time that the system's xz takes to decode these files and write nothing. */
export async function decodingCpuSeconds(home: Home, files: string[]): Promise<number> {
  return (await measure(home, ['sh', '-c', 'xz -dc "$@" >/dev/null', 'sh', ...files])).cpuSeconds;
}

export async function currentXz(): Promise<string> {
  const folder = await cached('xz-5.8', async (draft) => {
    await micromamba(['create', '--quiet', '--yes', '--prefix', join(draft, 'env'), 'xz=5.8']);
  });
  return join(folder, 'env/bin/xz');
}

/** Two of tar and xz at a time, the largest archive first, and then sync. */
export async function twoLanesSeconds(
  home: Home,
  downloads: Download[],
  xz: string,
): Promise<number> {
  const files = downloads.toSorted((left, right) => right.size - left.size).map(({ url }) => url);
  const script = 'printf "%s\\0" "$@" | xargs -0 -P2 -n1 tar -I "$0" -xf && sync';
  return (await measure(home, ['sh', '-c', script, xz, ...files])).seconds;
}
