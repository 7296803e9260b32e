import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { makeHome, outputOf, type Home } from '../../e2e/support/cli';
import { serveFolder, type ServerOptions } from '../../e2e/support/file-server';
import { cliScript } from '../paths';

export const LINK: ServerOptions = { bytesPerSecond: 25_000_000 };
export const FAST_LINK: ServerOptions = { bytesPerSecond: 100_000_000 };
export const MEMORY_LIMIT_BYTES = 250_000_000;

/** One line of the table. A figure that has no target is only reported. */
export interface Row {
  what: string;
  measured: string;
  target?: string;
  isMet?: boolean;
}

export interface Measurement {
  seconds: number;
  cpuSeconds: number;
  /** The highest resident size that any one of its processes reached. */
  peakBytes: number;
  output: string;
}

export const seconds = (value: number): string => `${value.toFixed(value < 10 ? 2 : 1)} s`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

export function ratioRow(
  what: string,
  ratio: number,
  bound: 'at most' | 'at least',
  limit: number,
): Row {
  const isMet = bound === 'at most' ? ratio <= limit : ratio >= limit;
  return { what, measured: `${ratio.toFixed(2)}×`, target: `${bound} ${limit}×`, isMet };
}

export function memoryRow(what: string, { peakBytes }: Pick<Measurement, 'peakBytes'>): Row {
  const target = `at most ${megabytes(MEMORY_LIMIT_BYTES)}`;
  return { what, measured: megabytes(peakBytes), target, isMet: peakBytes <= MEMORY_LIMIT_BYTES };
}

/** Runs a program that must succeed, under GNU time. */
export async function measure(
  home: Pick<Home, 'run' | 'scratch'>,
  words: string[],
): Promise<Measurement> {
  const record = join(home.scratch, 'time.txt');
  const time = ['/usr/bin/time', '--output', record, '--format', '%e %U %S %M'];
  const output = await outputOf(home.run([...time, ...words]));
  const [wall = NaN, user = NaN, system = NaN, kibibytes = NaN] = (await readFile(record, 'utf8'))
    .split(' ')
    .map(Number);
  return { seconds: wall, cpuSeconds: user + system, peakBytes: kibibytes * 1024, output };
}

const SHORT_RUNS = 7;

/** The median of each short command. They take turns, so that a busy moment slows them alike. */
export async function medianSeconds(home: Home, commands: string[][]): Promise<number[]> {
  const timed = commands.map((words) => ({ words, runs: [] as number[] }));
  for (let round = 0; round < SHORT_RUNS; round++) {
    for (const { words, runs } of timed) runs.push((await measure(home, words)).seconds);
  }
  return timed.map(({ runs }) => quantile(runs, 0.5));
}

export function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.floor(fraction * (sorted.length - 1))] ?? NaN;
}

export function gpuwright(...args: string[]): string[] {
  return [process.execPath, cliScript, ...args];
}

export function install(...args: string[]): string[] {
  return gpuwright(
    'install',
    '--cuda',
    '12.4.1',
    '--scope',
    'user',
    '--yes',
    '--accept-license',
    '--json',
    ...args,
  );
}

export const EVERYTHING = install('--preset', 'everything', '--cudnn', '8.9.7');

/** A new user with an empty cache, whose source is this folder on loopback. */
export async function withSource<T>(
  folder: string,
  options: ServerOptions,
  work: (home: Home, url: string) => Promise<T>,
): Promise<T> {
  const server = await serveFolder(folder, options);
  const home = await makeHome({ source: server.url });
  try {
    // What an earlier part wrote must not be synced on this one's clock.
    await execa('sync');
    return await work(home, server.url);
  } finally {
    await server.close();
    await home.remove();
  }
}
