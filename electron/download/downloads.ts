import { setMaxListeners } from 'node:events';
import type { Archive } from '../../shared/model/archive';
import type { Report } from '../../shared/model/progress';
import type { ArchiveFeed, Supply } from '../common/archive-feed';
import { trimCache } from './cache';
import { Connections } from './connections';
import { Download, type DownloadContext } from './download';
import { LocalArchive } from './local-archive';
import type { Patience } from './network-fault';
import { PauseSwitch } from './pause-switch';
import { isFolderSource, urlOf } from './source';

export { cachedBytes } from './cache';
export { PauseSwitch };

const PATIENCE: Patience = {
  tries: 8,
  firstDelayMs: 100,
  silenceMs: 15_000,
  offlineDelayMs: 10_000,
  outageMs: 3 * 60_000,
};
const WATCHED_PATIENCE: Patience = { ...PATIENCE, outageMs: 60 * 60_000 };

export interface Order {
  source: string;
  archives: readonly Archive[];
}

export interface DownloadOptions {
  /** A repair of two toolkits draws on the source of each. */
  orders: readonly Order[];
  /** All that the run may read, of which none may leave the cache to make room. */
  inUse?: readonly Archive[];
  /** The user's cache folder. */
  cache: string;
  report: Report;
  signal: AbortSignal;
  pause?: PauseSwitch | undefined;
  /** Someone is there to cancel, so a link that has dropped is waited for much longer. */
  isWatched?: boolean;
  patience?: Patience;
}

export type Downloads = ArchiveFeed & { close(): Promise<void> };

/** Starts fetching every archive at once, whether or not anyone reads yet. */
export function startDownloads(options: DownloadOptions): Downloads {
  const { orders, cache, report, pause = new PauseSwitch() } = options;
  const patience = options.patience ?? (options.isWatched ? WATCHED_PATIENCE : PATIENCE);
  const closing = new AbortController();
  const signal = AbortSignal.any([options.signal, closing.signal]);
  setMaxListeners(0, signal);

  const downloads: Download[] = [];
  const connections = new Connections(downloads, signal);
  const context: Omit<DownloadContext, 'source'> = {
    cache,
    patience,
    pause,
    report,
    signal,
    reached: new Set(),
    onWantsConnection: () => connections.dispatch(),
    onThrottled: () => connections.useFewer(),
  };

  function supplyOf(archive: Archive, source: string): Supply {
    const { location, component, size } = archive;
    if ('path' in location && !isFolderSource(source)) {
      const download = new Download(archive, location.path, { ...context, source });
      downloads.push(download);
      return download;
    }
    report({ kind: 'download', component, bytes: size, size });
    return new LocalArchive(
      archive,
      'file' in location ? location.file : urlOf(source, location.path),
    );
  }

  const archives: Archive[] = [];
  const supplies = new Map<string, Supply>();
  for (const order of orders) {
    for (const archive of order.archives) {
      if (supplies.has(archive.sha256)) continue;
      archives.push(archive);
      supplies.set(archive.sha256, supplyOf(archive, order.source));
    }
  }

  async function start(): Promise<void> {
    // A cache that cannot be trimmed may still serve; one that cannot be written says so later.
    if (downloads.length > 0)
      await trimCache(cache, options.inUse ?? archives).catch(() => undefined);
    await Promise.all(downloads.map((download) => download.load()));
    connections.dispatch();
  }
  const started = start();

  async function supply(sha256: string): Promise<Supply> {
    await started;
    await pause.whenRunning(signal);
    signal.throwIfAborted();
    const found = supplies.get(sha256);
    if (!found) throw new Error(`The plan has no archive ${sha256}`);
    return found;
  }

  return {
    read: async (sha256, offset, into) => (await supply(sha256)).read(offset, into),
    confirm: async (sha256) => (await supply(sha256)).confirm(),
    reject: async (sha256) => (await supply(sha256)).reject(),
    async close() {
      closing.abort();
      await started;
      await Promise.all([...supplies.values()].map((each) => each.close()));
    },
  };
}
