import { cpus } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Home } from '../../e2e/support/cli';
import type { ServerOptions } from '../../e2e/support/file-server';
import { formatBytes } from '../../shared/bytes';
import { ensureMirror } from '../setup/mirror';
import {
  EVERYTHING,
  FAST_LINK,
  install,
  LINK,
  measure,
  memoryRow,
  quantile,
  ratioRow,
  seconds,
  withSource,
  type Row,
} from './measure';
import {
  byHandSeconds,
  currentXz,
  decodingCpuSeconds,
  twoLanesSeconds,
  wireSeconds,
  type Download,
} from './rivals';
import { usualLevelSource, zipSource } from './sources';

const ROUNDS = 3;
const isXeon = cpus()[0]?.model.includes('Xeon');
const OURS = '`gpuwright install`';
const OUR_CPU = 'its CPU time';
const BY_HAND = 'by hand';
const XZ_CPU = "the CPU time of the system's `xz -dc`";

interface Race<Rival extends string> {
  title: string;
  source: string;
  link: ServerOptions;
  words?: string[];
  rivals: Record<Rival, (home: Home, downloads: Download[], url: string) => Promise<number>>;
  /** Compares the medians. */
  judge: (median: (name: Rival | typeof OURS | typeof OUR_CPU) => number) => Row[];
}

/** Ours and its rivals take turns, each round as a new user with an empty cache. */
async function race<Rival extends string>(plan: Race<Rival>): Promise<Row[]> {
  const { title, source, link, words = EVERYTHING, rivals, judge } = plan;
  const times = new Map<string, number[]>();
  const note = (name: string, time: number): unknown =>
    times.set(name, [...(times.get(name) ?? []), time]);
  let peakBytes = 0;
  let downloads: Download[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await withSource(source, link, async (home, url) => {
      const ours = await measure(home, words);
      ({ downloads } = JSON.parse(ours.output) as { downloads: Download[] });
      peakBytes = Math.max(peakBytes, ours.peakBytes);
      note(OURS, ours.seconds);
      note(OUR_CPU, ours.cpuSeconds);
      for (const name of Object.keys(rivals) as Rival[]) {
        await execa('sync');
        note(name, await rivals[name](home, downloads, url));
      }
    });
  }
  const at = (name: string, fraction: number): number => quantile(times.get(name) ?? [], fraction);
  const size = formatBytes(downloads.reduce((sum, each) => sum + each.size, 0));
  const rows: Row[] = [
    { what: 'archives', measured: `${downloads.length}, of ${size}` },
    ...[...times.keys()].map((name) => ({
      what: name,
      measured: `${seconds(at(name, 0.5))} (${at(name, 0).toFixed(1)} to ${at(name, 1).toFixed(1)})`,
    })),
    ...judge((name) => at(name, 0.5)),
    memoryRow('the largest process of any round', { peakBytes }),
  ];
  return rows.map((row) => ({ ...row, what: `${title}: ${row.what}` }));
}

function decodingIn(source: string): Race<string>['rivals'][string] {
  return (home, downloads, url) =>
    decodingCpuSeconds(
      home,
      downloads.map((each) => join(source, each.url.slice(url.length))),
    );
}

export async function measureFastLink(): Promise<Row[]> {
  const source = await ensureMirror('full');
  return race({
    title: '100 MB/s',
    source,
    link: FAST_LINK,
    rivals: { [BY_HAND]: byHandSeconds, [XZ_CPU]: decodingIn(source) },
    judge: (median) => [
      ratioRow('faster than by hand', median(BY_HAND) / median(OURS), 'at least', 2.2),
      ratioRow('CPU time against `xz -dc`', median(OUR_CPU) / median(XZ_CPU), 'at most', 1.1),
    ],
  });
}

export async function measureSlowLink(): Promise<Row[]> {
  return race({
    title: '25 MB/s',
    source: await ensureMirror('full'),
    link: LINK,
    rivals: { 'the wire': wireSeconds },
    judge: (median) => [
      ratioRow(
        'against the wire',
        median(OURS) / median('the wire'),
        'at most',
        isXeon ? 1.3 : 1.1,
      ),
    ],
  });
}

export async function measureFolder(): Promise<Row[]> {
  const [source, xz] = [await ensureMirror('full'), await currentXz()];
  const lanes = 'two lanes of xz 5.8, tar and sync';
  return race({
    title: 'A folder',
    source,
    link: {},
    words: [...EVERYTHING, '--source', source],
    rivals: { [lanes]: (home, downloads) => twoLanesSeconds(home, downloads, xz) },
    judge: (median) => [
      ratioRow('against the two lanes', median(OURS) / median(lanes), 'at most', 1.3),
    ],
  });
}

export async function measureZip(): Promise<Row[]> {
  return race({
    title: 'Zips at 100 MB/s',
    source: await zipSource(),
    link: FAST_LINK,
    rivals: { [BY_HAND]: byHandSeconds },
    judge: (median) => [
      ratioRow('faster than by hand', median(BY_HAND) / median(OURS), 'at least', 1.6),
    ],
  });
}

export async function measureUsualLevel(): Promise<Row[]> {
  const source = await usualLevelSource();
  return race({
    title: 'xz -6 at 100 MB/s',
    source,
    link: FAST_LINK,
    words: install('--preset', 'everything', '--cudnn', 'none'),
    rivals: { [BY_HAND]: byHandSeconds, [XZ_CPU]: decodingIn(source) },
    judge: (median) => [
      { what: 'faster than by hand', measured: `${(median(BY_HAND) / median(OURS)).toFixed(2)}×` },
    ],
  });
}
