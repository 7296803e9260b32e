import type { Archive } from '../../shared/model/archive';
import type { Check } from '../../shared/model/check';
import type { Plan } from '../../shared/model/plan';
import type { Progress } from '../../shared/model/progress';
import type { Text } from '../../shared/text';

/** Rates are averaged over this long, so that the figures do not jump about. */
const RATE_WINDOW_MS = 6000;
const SHORTEST_RATE_WINDOW_MS = 900;
const MAX_LOG_LINES = 1000;

export interface Transfer {
  archive: Archive;
  /** Null until the first report, which counts what the cache held and so says nothing of speed. */
  downloaded: number | null;
  unpacked: number;
  /** Why it waits for the link, while it does. */
  stall: Text | null;
}

interface Totals {
  at: number;
  fetched: number;
  unpacked: number;
}

export interface RunProgress {
  transfers: Transfer[];
  step: { index: number; count: number; summary: Text } | null;
  /** When that step began, by the clock of `recent`. */
  stepStartedAt: number;
  isAwaitingApproval: boolean;
  log: Text[];
  /** The lines of the log that the result shows too. */
  notices: Text[];
  /** The log's last line in this step, such as why a download is being tried again. */
  note: Text | null;
  isChecking: boolean;
  checks: Check[];
  /** Oldest first. */
  recent: Totals[];
}

/** The archives that a plan really fetches and unpacks: not those installed already. */
export function archivesOf(plan: Plan): Archive[] {
  return plan.steps.flatMap((step) => (step.kind === 'place-archives' ? step.archives : []));
}

export function sum<Item>(items: Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function startProgress(archives: Archive[]): RunProgress {
  const transfers = archives
    .toSorted((left, right) => right.size - left.size)
    .map((archive) => ({ archive, downloaded: null, unpacked: 0, stall: null }));
  return {
    transfers,
    step: null,
    stepStartedAt: 0,
    isAwaitingApproval: false,
    log: [],
    notices: [],
    note: null,
    isChecking: false,
    checks: [],
    recent: [],
  };
}

/** The progress after a batch of reports that came at `now`, in milliseconds. */
export function advance(before: RunProgress, reports: Progress[], now: number): RunProgress {
  const after = { ...before, transfers: before.transfers.map((transfer) => ({ ...transfer })) };
  let fetched = before.recent.at(-1)?.fetched ?? 0;
  for (const report of reports) {
    if (report.kind === 'elevation') after.isAwaitingApproval = report.isWaiting;
    else if (report.kind === 'checking') after.isChecking = true;
    else if (report.kind === 'check') after.checks = [...after.checks, report.check];
    else if (report.kind === 'log') {
      after.note = report.message;
      if (report.isNotice) after.notices = [...after.notices, report.message];
      after.log = [...after.log, report.message];
    } else if (report.kind === 'step') {
      after.step = report;
      after.stepStartedAt = now;
      after.note = null;
      after.log = [...after.log, report.summary];
    } else {
      const transfer = after.transfers.find((it) => it.archive.component === report.component);
      if (!transfer) continue;
      if (report.kind === 'unpack') transfer.unpacked = report.bytes;
      else if (report.kind === 'stalled') transfer.stall = report.reason;
      else {
        fetched += Math.max(0, report.bytes - (transfer.downloaded ?? report.bytes));
        transfer.downloaded = report.bytes;
        transfer.stall = null;
      }
    }
  }
  const totals = { at: now, fetched, unpacked: sum(after.transfers, (it) => it.unpacked) };
  after.recent = [...before.recent.filter(({ at }) => now - at <= RATE_WINDOW_MS), totals];
  after.log = after.log.slice(-MAX_LOG_LINES);
  return after;
}

/** Downloading and unpacking go on side by side, and each is half of an archive's work. */
export function fractionOf(transfers: Transfer[]): number {
  const done = sum(transfers, ({ downloaded, unpacked }) => Math.max(downloaded ?? 0, unpacked));
  const work = 2 * sum(transfers, ({ archive }) => archive.size);
  return work === 0 ? 0 : (done + sum(transfers, ({ unpacked }) => unpacked)) / work;
}

/** How far a run is, from 0 to 1. */
export function fractionOfRun({ transfers, step, checks }: RunProgress, plan: Plan): number {
  const ofSteps = checks.length > 0 ? 1 : step ? step.index / step.count : 0;
  if (transfers.length === 0) return ofSteps;
  // A toolkit's archives are nearly all of an install, but packages can take longer than they do.
  const hasPackages = plan.steps.some(({ kind }) => kind === 'install-packages');
  const share = hasPackages ? 0.3 : 0.95;
  return share * fractionOf(transfers) + (1 - share) * ofSteps;
}

/** How long the current step has run, as `3:07`. A compiler can be silent for minutes. */
export function timeInStep({ stepStartedAt, recent }: RunProgress): string {
  const seconds = Math.floor(((recent.at(-1)?.at ?? stepStartedAt) - stepStartedAt) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Why nothing arrives. One archive that waits while others flow is no outage. */
export function outageOf({ transfers, recent }: RunProgress): Text | null {
  const isFlowing = recent[0]?.fetched !== recent.at(-1)?.fetched;
  return isFlowing ? null : (transfers.find(({ stall }) => stall)?.stall ?? null);
}

export interface Pace {
  size: number;
  downloaded: number;
  /** Null where nothing is left to download, or it is too early to say. */
  bytesPerSecond: number | null;
  secondsLeft: number | null;
}

export function paceOf({ transfers, recent }: RunProgress): Pace {
  const size = sum(transfers, ({ archive }) => archive.size);
  const downloaded = sum(transfers, (it) => Math.max(it.downloaded ?? 0, it.unpacked));
  const [first, last] = [recent[0], recent.at(-1)];
  if (!first || !last || last.at - first.at < SHORTEST_RATE_WINDOW_MS) {
    return { size, downloaded, bytesPerSecond: null, secondsLeft: null };
  }
  const rate = (of: 'fetched' | 'unpacked'): number =>
    ((last[of] - first[of]) * 1000) / (last.at - first.at);
  const isDownloading = downloaded < size;
  // A zip is unpacked only once it is whole, so until then the pace of unpacking says nothing.
  const isUnpacking =
    !isDownloading || (last.unpacked > 0 && transfers.every((it) => it.archive.format !== 'zip'));
  const seconds = Math.max(
    isDownloading ? (size - downloaded) / rate('fetched') : 0,
    isUnpacking ? (size - last.unpacked) / rate('unpacked') : 0,
  );
  return {
    size,
    downloaded,
    bytesPerSecond: isDownloading ? rate('fetched') : null,
    secondsLeft: Number.isFinite(seconds) && seconds > 0 ? seconds : null,
  };
}
