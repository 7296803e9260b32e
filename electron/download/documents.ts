import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatBytes } from '../../shared/bytes';
import { Failure } from '../../shared/failure';
import { downloadMessages as messages } from '../../shared/messages/download';
import { unlessMissing } from '../common/files';
import { get } from './http';
import { loginPageFault, NetworkFault, unreachable, type Patience } from './network-fault';
import { addressOf, isFolderSource, urlOf } from './source';

export const DOCUMENT_LIMIT_BYTES = 8_000_000;
const PATIENCE: Patience = { tries: 5, firstDelayMs: 200, silenceMs: 8000 };

/** A small file of the source; null when it has no such file. */
export async function fetchBytes(
  source: string,
  path: string,
  signal?: AbortSignal,
  patience = PATIENCE,
): Promise<Buffer | null> {
  if (!isFolderSource(source)) return download(source, path, [404, 410], patience, signal);
  await requireFolder(source);
  const file = join(source, path);
  return unlessMissing(readAll(createReadStream(file), file));
}

/** A manifest or licence of the source; null when it has no such file. */
export async function fetchText(...request: Parameters<typeof fetchBytes>): Promise<string | null> {
  const [source, path] = request;
  const bytes = await fetchBytes(...request);
  const text = bytes && new TextDecoder().decode(bytes);
  if (path.endsWith('.json') && text?.trimStart().startsWith('<')) {
    throw await unreachable(source, path, loginPageFault());
  }
  return text;
}

/** The names in a folder of the source; null where it gives no listing. */
export async function listFolder(
  source: string,
  path: string,
  signal?: AbortSignal,
  patience = PATIENCE,
): Promise<string[] | null> {
  if (isFolderSource(source)) {
    await requireFolder(source);
    return unlessMissing(readdir(join(source, path)));
  }
  const page = await download(
    source,
    path.replace(/\/?$/, '/'),
    [400, 403, 404, 405, 410],
    patience,
    signal,
  );
  const names = namesInListing(page?.toString() ?? '');
  return names.length > 0 ? names : null;
}

/** The last part of each link in a server's index page. NVIDIA's puts them in single quotes. */
export function namesInListing(html: string): string[] {
  const links = html.matchAll(
    /<a\s[^<>]{0,200}?\bhref\s{0,9}=\s{0,9}(?:"([^"<]*)"|'([^'<]*)'|([^\s"'<>]+))/gi,
  );
  const names = [...links].map((link) => {
    const [path = ''] = (link[1] ?? link[2] ?? link[3] ?? '').split(/[?#]/);
    return unescape(path.split('/').findLast(Boolean) ?? '');
  });
  return [...new Set(names)].filter((name) => !['', '.', '..'].includes(name));
}

async function requireFolder(source: string): Promise<void> {
  if ((await unlessMissing(stat(source)))?.isDirectory()) return;
  throw await unreachable(source, '', new NetworkFault(messages.noSuchFolder()));
}

async function download(
  source: string,
  path: string,
  absentStatuses: number[],
  patience: Patience,
  signal?: AbortSignal,
): Promise<Buffer | null> {
  for (let tries = 1; ; tries++) {
    try {
      const { body } = await get(addressOf(source, path), { ...patience, signal });
      return await readAll(body, urlOf(source, path));
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof NetworkFault)) throw error;
      if (absentStatuses.includes(error.details.status ?? 0)) return null;
      if (error.details.isFinal || tries === patience.tries) {
        throw await unreachable(source, path, error);
      }
      await sleep(error.delayAfter(tries, patience), undefined, { signal });
    }
  }
}

async function readAll(body: AsyncIterable<Buffer>, url: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > DOCUMENT_LIMIT_BYTES) {
      const limit = formatBytes(DOCUMENT_LIMIT_BYTES);
      throw new Failure('document-too-large', messages.documentTooLarge({ url, limit }));
    }
  }
  return Buffer.concat(chunks);
}
