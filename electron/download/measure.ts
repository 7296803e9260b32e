import { setMaxListeners } from 'node:events';
import type { Archive } from '../../shared/model/archive';
import { NetworkFault } from './network-fault';
import { getRange } from './range-request';
import { addressOf } from './source';
import type { Span } from './spans';

/** As many as a download opens, since a far or throttled host is slow for each connection. */
const CONNECTIONS = 8;
const BYTES_EACH = 1 << 19;
const LONGEST_MS = 3000;

/** Bytes a second, from the start of an archive, which is not kept. Null where none came. */
export async function measureSpeed(
  source: string,
  { location, size }: Pick<Archive, 'location' | 'size'>,
  longestMs = LONGEST_MS,
): Promise<number | null> {
  if (!('path' in location)) return null;
  const address = addressOf(source, location.path);
  const signal = AbortSignal.timeout(longestMs);
  setMaxListeners(0, signal);
  let bytes = 0;
  // Handshakes are paid once, and would hide the speed of a short transfer.
  let answeredAt: number | undefined;

  async function sample(span: Span): Promise<void> {
    const { body } = await getRange(address, span, size, { silenceMs: longestMs, signal });
    answeredAt ??= performance.now();
    let received = 0;
    for await (const chunk of body) {
      bytes += chunk.length;
      received += chunk.length;
      // A server that ignores Range would send it all.
      if (received > BYTES_EACH) return;
    }
  }

  const starts = Array.from({ length: CONNECTIONS }, (_, index) => index * BYTES_EACH);
  await Promise.all(
    starts
      .filter((start) => start < size)
      .map((start) =>
        sample([start, Math.min(start + BYTES_EACH, size)]).catch((error: unknown) => {
          if (!(error instanceof NetworkFault)) throw error;
        }),
      ),
  );
  if (answeredAt === undefined || bytes === 0) return null;
  return Math.ceil((bytes * 1000) / (performance.now() - answeredAt));
}
