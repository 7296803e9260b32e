import type { Plan } from '../../shared/model/plan';
import type { Step } from '../../shared/model/steps';
import { archivesOf } from '../../shared/plan/archive-needs';
import {
  startDownloads,
  type DownloadOptions,
  type Downloads,
  type Order,
} from '../download/downloads';
import { os } from '../os';
import { reusableArchives } from './donors';

/** What a step needs at once, and what only if a file turns out to have changed or gone. */
async function ordersOf(step: Step): Promise<{ needed: Order; spares: Order[] }> {
  const source = ('source' in step && step.source) || '';
  const reusable = await reusableArchives(step);
  const kept = step.kind === 'place-archives' ? (step.kept ?? []) : [];
  return {
    needed: { source, archives: archivesOf(step).filter((one) => !reusable.includes(one)) },
    spares: [
      ...[...reusable, ...kept].map((archive) => ({ source, archives: [archive] })),
      ...(step.kind === 'revert' ? (step.spares ?? []) : []),
    ],
  };
}

/** Fetches nothing before `start`, and a spare archive only when it is read. */
export function downloadsFor(
  { steps }: Plan,
  options: Pick<DownloadOptions, 'report' | 'signal' | 'pause' | 'isWatched'>,
): Downloads & { start(): Promise<void> } {
  let needed: Order[] = [];
  let spares: Order[] = [];
  const started = new Map<Order | undefined, Downloads>();
  function holderOf(sha256?: string): Downloads {
    const holds = ({ archives }: Order): boolean => archives.some((one) => one.sha256 === sha256);
    const spare = needed.some(holds) ? undefined : spares.find(holds);
    const orders = spare ? [spare] : needed;
    const { cache } = os.folders();
    const inUse = [...needed, ...(spare ? spares : [])].flatMap(({ archives }) => archives);
    const held = started.get(spare) ?? startDownloads({ ...options, orders, inUse, cache });
    started.set(spare, held);
    return held;
  }
  return {
    async start() {
      const orders = await Promise.all(steps.map(ordersOf));
      needed = orders.map((one) => one.needed);
      spares = orders.flatMap((one) => one.spares);
      holderOf();
    },
    read: (sha256, offset, into) => holderOf(sha256).read(sha256, offset, into),
    confirm: (sha256) => holderOf(sha256).confirm(sha256),
    reject: (sha256) => holderOf(sha256).reject(sha256),
    async close() {
      await Promise.all([...started.values()].map((downloads) => downloads.close()));
    },
  };
}
