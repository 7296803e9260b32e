import { loadCudaRelease, releasesFor, type Source } from '../../shared/catalog/source';
import { Failure } from '../../shared/failure';
import type { Archive } from '../../shared/model/archive';
import type { Intent } from '../../shared/model/intent';
import type { HostComparison, HostSpeed } from '../../shared/model/other-host';
import type { Plan } from '../../shared/model/plan';
import {
  compareHosts,
  isSlow,
  isWorthMeasuring,
  loadOf,
  onlySourceOf,
  otherHostFor,
} from '../../shared/plan/other-host';
import { fetchText, listFolder } from '../download/documents';
import { measureSpeed } from '../download/measure';
import type { Patience } from '../download/network-fault';
import { addressOf } from '../download/source';
import { os } from '../os';
import { archivesOfPlan } from './archive-needs';
import { openSource } from './source';

const ONE_TRY: Patience = { tries: 1, firstDelayMs: 0, silenceMs: 5000 };
const MANIFESTS_WITHIN_MS = 10_000;

/** Measured with `sample`; without one, it is a host that has failed. */
async function speedOf(source: string, sample: Archive | undefined): Promise<HostSpeed> {
  const { host } = new URL(addressOf(source, ''));
  return { source, host, bytesPerSecond: sample ? await measureSpeed(source, sample) : null };
}

/** The largest archive of a host's newest release. Undefined where it does not say. */
async function sampleAt(id: string): Promise<Archive | undefined> {
  const signal = AbortSignal.timeout(MANIFESTS_WITHIN_MS);
  const source: Source = {
    ...openSource(id),
    read: (path) => fetchText(id, path, signal, ONE_TRY),
    list: (folder) => listFolder(id, folder, signal, ONE_TRY),
  };
  try {
    const [newest] = (await releasesFor(source, os.id, ({ cuda }) => cuda[0] ?? '')).cuda;
    if (newest === undefined) return undefined;
    const { components } = await loadCudaRelease(source, newest, os.id);
    return components.map(({ archive }) => archive).sort((a, b) => b.size - a.size)[0];
  } catch (error) {
    if (error instanceof Failure || signal.aborted) return undefined;
    throw error;
  }
}

/**
 * Measures a plan's host, and the other one only if that is slow or `isDown`.
 * Null where the other was not contacted.
 */
export async function compareHostsFor(plan: Plan, isDown = false): Promise<HostComparison | null> {
  const source = onlySourceOf(plan);
  const other = source && otherHostFor(plan.intent, source, process.env.GPUWRIGHT_SOURCE);
  if (!source || !other) return null;
  const load = loadOf(await archivesOfPlan(plan));
  if (!load || !(isDown || isWorthMeasuring(load))) return null;
  const current = await speedOf(source, isDown ? undefined : load.sample);
  if (!isSlow(current, load.bytes)) return null;
  return compareHosts(current, await speedOf(other, load.sample), load.bytes);
}

/** The same where `source` has failed before there was a plan. */
export async function compareHostsWithout(
  source: string,
  intent: Intent,
): Promise<HostComparison | null> {
  const other = otherHostFor(intent, source, process.env.GPUWRIGHT_SOURCE);
  if (!other) return null;
  const sample = await sampleAt(other);
  return compareHosts(await speedOf(source, undefined), await speedOf(other, sample));
}
