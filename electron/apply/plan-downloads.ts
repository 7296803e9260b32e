import type { Plan } from '../../shared/model/plan';
import {
  startDownloads,
  type DownloadOptions,
  type Downloads,
  type Order,
} from '../download/downloads';
import { os } from '../os';

/** Fetches nothing before `start`, and an undo's spare archives only when one is read. */
export function downloadsFor(
  { steps }: Plan,
  options: Pick<DownloadOptions, 'report' | 'signal' | 'pause' | 'isWatched'>,
): Downloads & { start(): void } {
  const needed = steps.flatMap((step) =>
    'archives' in step
      ? [{ source: ('source' in step && step.source) || '', archives: step.archives ?? [] }]
      : [],
  );
  const spares = steps.flatMap((step) => (step.kind === 'revert' ? (step.spares ?? []) : []));
  const started = new Map<Order | undefined, Downloads>();
  function holderOf(sha256?: string): Downloads {
    const spare = spares.find(({ archives }) => archives.some((one) => one.sha256 === sha256));
    const orders = spare ? [spare] : needed;
    const { cache } = os.folders();
    const held = started.get(spare) ?? startDownloads({ ...options, orders, cache });
    started.set(spare, held);
    return held;
  }
  return {
    start: () => void holderOf(),
    read: (sha256, offset, into) => holderOf(sha256).read(sha256, offset, into),
    confirm: (sha256) => holderOf(sha256).confirm(sha256),
    reject: (sha256) => holderOf(sha256).reject(sha256),
    async close() {
      await Promise.all([...started.values()].map((downloads) => downloads.close()));
    },
  };
}
