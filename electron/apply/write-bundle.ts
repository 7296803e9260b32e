import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { Failure } from '../../shared/failure';
import { toJsonFile } from '../../shared/teams/parse';
import { bundleMessages as messages } from '../../shared/messages/bundle';
import type { Archive } from '../../shared/model/archive';
import { BUNDLE_FILE } from '../../shared/model/bundle';
import type { Report } from '../../shared/model/progress';
import { FeedReader } from '../archive/feed-reader';
import type { ArchiveFeed } from '../common/archive-feed';
import { startDownloads } from '../download/downloads';
import { os } from '../os';
import type { BundlePlan } from '../../shared/teams/plan-bundle';
import { replaceFile } from '../os/durable-file';

/** More would only make a USB stick seek; the downloads run ahead into the cache regardless. */
const COPIES_AT_ONCE = 3;

interface Run {
  report: Report;
  signal: AbortSignal;
}

const putFile: typeof replaceFile = async (file, ...rest) => {
  await mkdir(dirname(file), { recursive: true });
  return replaceFile(file, ...rest);
};

/** Two runs that plan and write at once would each drop what the other added. */
export async function asOnlyBundler<T>(work: () => Promise<T>): Promise<T> {
  const folder = join(os.folders().cache, 'bundle');
  await mkdir(folder, { recursive: true });
  const release = await os.tryLock(folder);
  if (!release) throw new Failure('busy', messages.busy());
  return work().finally(release);
}

export function changesBundle(plan: BundlePlan): boolean {
  const { archives, commandLine, documents, before, after } = plan;
  const writes = archives.length + commandLine.files.length + documents.length;
  return writes > 0 || toJsonFile(before) !== toJsonFile(after);
}

/**
 * Claims the new paths, then writes archives, the command line, manifests and at last the set-up.
 * Stopped at any point, the bundle still holds what it held, and the next run goes on from there.
 */
export async function writeBundle(plan: BundlePlan, run: Run): Promise<void> {
  const { folder, before, after } = plan;
  await putFile(join(folder, BUNDLE_FILE), toJsonFile({ ...before, files: after.files }));
  await copyArchives(plan, run);
  for (const { path, content } of plan.commandLine.files) {
    const { buffer, byteOffset, length } = content;
    await putFile(join(folder, path), Buffer.from(buffer, byteOffset, length));
  }
  for (const { path, text } of plan.documents) await putFile(join(folder, path), text);
  await putFile(join(folder, BUNDLE_FILE), toJsonFile(after));
}

async function copyArchives({ folder, source, archives }: BundlePlan, run: Run): Promise<void> {
  const failing = new AbortController();
  const signal = AbortSignal.any([run.signal, failing.signal]);
  const { report } = run;
  const { cache } = os.folders();
  const orders = [{ source, archives: archives.map(({ archive }) => archive) }];
  const feed = startDownloads({ orders, cache, report, signal });
  // Each copy ends by itself after the first failure, so that none leaves its draft behind.
  const limit = pLimit(COPIES_AT_ONCE);
  await Promise.all(
    archives.map(({ archive, path }) =>
      limit(copy, archive, join(folder, path), feed, { report, signal }).catch((error: unknown) =>
        failing.abort(error),
      ),
    ),
  );
  await feed.close();
  signal.throwIfAborted();
}

async function copy(archive: Archive, file: string, feed: ArchiveFeed, run: Run): Promise<void> {
  const { component, size, sha256 } = archive;
  async function* reported(reader: FeedReader): AsyncGenerator<Buffer> {
    for await (const chunk of reader.chunks()) {
      yield chunk;
      run.report({ kind: 'unpack', component, size, bytes: Math.min(reader.offset, size - 1) });
    }
  }
  for (;;) {
    run.signal.throwIfAborted();
    const reader = new FeedReader(archive, feed, run.signal);
    if (await putFile(file, reported(reader), { isGood: () => reader.isAuthentic() })) break;
    await feed.reject(sha256);
  }
  await feed.confirm(sha256);
  run.report({ kind: 'unpack', component, size, bytes: size });
}
