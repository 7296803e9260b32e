import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { unpackArchive, type Unpacking } from '../../electron/archive/unpack';
import type { ArchiveFeed } from '../../electron/common/archive-feed';
import { CHUNK_BYTES } from '../../electron/common/file-chunks';
import { startDownloads, type DownloadOptions } from '../../electron/download/downloads';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import { serveFolder, type FileServer, type ServerOptions } from './file-server';

/** The product's tries, without its waits. */
export const impatient = { tries: 8, firstDelayMs: 1, silenceMs: 30_000 };

/** A folder that lasts for the running test. */
export function testFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gpuwright-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that lasts for the running test. */
export async function testServer(dir: string, options?: ServerOptions): Promise<FileServer> {
  const server = await serveFolder(dir, options);
  onTestFinished(() => server.close());
  return server;
}

/** Gives the running test these proxy variables and no others. */
export function useProxyVariables(variables: Record<string, string>): void {
  for (const name of Object.keys(process.env).filter((each) => /_proxy$/i.test(each))) {
    vi.stubEnv(name, undefined);
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** As in a lane, each chunk is overwritten by the next. */
function withOneBuffer(feed: ArchiveFeed): ArchiveFeed {
  const shared = Buffer.alloc(CHUNK_BYTES);
  return {
    ...feed,
    read: async (sha256, offset) =>
      shared.subarray(0, (await feed.read(sha256, offset)).copy(shared.fill(0))),
  };
}

/** Downloads and unpacks one archive as an install does, in this process. */
export async function fetchAndUnpack(
  archive: Archive,
  options: { source: string } & Partial<DownloadOptions & Unpacking>,
): Promise<PlacedFile[]> {
  const folder = testFolder();
  const common = { report: () => undefined, signal: new AbortController().signal, ...options };
  const feed = startDownloads({
    orders: [{ source: options.source, archives: [archive] }],
    cache: folder,
    patience: impatient,
    ...common,
  });
  try {
    const into = join(folder, 'unpacked');
    const place = (entry: string): string => entry;
    return await unpackArchive({
      archive,
      feed: withOneBuffer(feed),
      into,
      place,
      hasUnixFiles: true,
      ...common,
    });
  } finally {
    await feed.close();
  }
}
