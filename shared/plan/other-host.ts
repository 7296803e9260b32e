// When NVIDIA's other host is tried, and when it is offered.
import { formatBytes } from '../bytes';
import { otherHostMessages as messages } from '../messages/other-host';
import type { Archive } from '../model/archive';
import type { Intent } from '../model/intent';
import type { HostComparison, HostSpeed } from '../model/other-host';
import type { Plan } from '../model/plan';
import { sentences, type Text } from '../text';
import { neededSpares, type ArchiveNeed } from './archive-needs';
import { givenSource } from './source';

const OTHER_HOSTS = new Map([
  ['nvidia', 'nvidia-cn'],
  ['nvidia-cn', 'nvidia'],
]);
const TAKE_A_SOURCE: Intent['kind'][] = ['install', 'setup', 'cudnn', 'repair', 'undo', 'docker'];

const LEAST_BYTES_TO_MEASURE = 50_000_000;
const SLOW_BYTES_PER_SECOND = 5_000_000;
const SECONDS_WORTH_SAVING = 60;
/** A short measurement is rough, so a smaller lead may be chance. */
const CLEAR_LEAD = 2;
/** What times are given for where there is no plan yet. */
const USUAL_BYTES = 1_000_000_000;

/**
 * The host that may be tried beside `source`. A receipt does not say whether its source was named,
 * and a laptop travels, so one of NVIDIA's hosts that is only remembered counts as not named.
 */
export function otherHostFor(
  intent: Intent,
  source: string,
  variable: string | undefined,
): string | undefined {
  const typed = 'source' in intent ? intent.source : undefined;
  const isOpen = TAKE_A_SOURCE.includes(intent.kind) && !givenSource({ typed, variable });
  return isOpen ? OTHER_HOSTS.get(source) : undefined;
}

/** Where a plan's archives come from. Undefined for two sources too: one offer would move both. */
export function onlySourceOf({ steps }: Plan): string | undefined {
  const [source, ...more] = new Set([
    ...steps.flatMap((step) => ('archives' in step && 'source' in step && step.source) || []),
    ...steps.flatMap(neededSpares).map((spare) => spare.source),
  ]);
  return more.length === 0 ? source : undefined;
}

export interface Load {
  bytes: number;
  /** The archive to measure with. */
  sample: Archive;
}

/** What is yet to be downloaded. Null for nothing. */
export function loadOf(needs: ArchiveNeed[]): Load | null {
  const [sample] = needs
    .flatMap(({ archive }) => ('path' in archive.location ? archive : []))
    .sort((left, right) => right.size - left.size);
  const bytes = needs.reduce((sum, { missingBytes }) => sum + missingBytes, 0);
  return sample && bytes > 0 ? { bytes, sample } : null;
}

export function isWorthMeasuring({ bytes }: Load): boolean {
  return bytes >= LEAST_BYTES_TO_MEASURE;
}

function secondsFor(bytes: number, { bytesPerSecond }: HostSpeed): number {
  return bytesPerSecond ? bytes / bytesPerSecond : Infinity;
}

export function isSlow(speed: HostSpeed, bytes: number): boolean {
  const isLong = secondsFor(bytes, speed) > SECONDS_WORTH_SAVING;
  return isLong && (speed.bytesPerSecond ?? 0) < SLOW_BYTES_PER_SECOND;
}

function timeOf(seconds: number): Text {
  if (seconds < 60) return messages.underMinute();
  if (seconds < 7200) return messages.minutes({ count: Math.round(seconds / 60) });
  return messages.hours({ count: Math.round(seconds / 3600) });
}

function describe(speed: HostSpeed, bytes: number): Text {
  const { host, bytesPerSecond } = speed;
  if (!bytesPerSecond) return messages.silent({ host });
  const time = timeOf(secondsFor(bytes, speed));
  return messages.speed({
    host,
    speed: formatBytes(bytesPerSecond),
    time: messages.timeFor({ time, size: formatBytes(bytes) }),
  });
}

export function compareHosts(
  current: HostSpeed,
  other: HostSpeed,
  bytes = USUAL_BYTES,
): HostComparison {
  const [staying, moving] = [secondsFor(bytes, current), secondsFor(bytes, other)];
  const isBetter =
    moving < Infinity && staying >= moving * CLEAR_LEAD && staying - moving >= SECONDS_WORTH_SAVING;
  const verdict = isBetter ? messages.sameFiles() : messages.noGain();
  return {
    message: sentences(
      describe(current, bytes),
      describe(other, bytes),
      ...(other.bytesPerSecond ? [verdict] : []),
    ),
    better: isBetter ? other : null,
  };
}
