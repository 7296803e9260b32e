import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const COLLECT_EVERY_BYTES = 2 << 20;
/** A full collection costs compiled code too. */
const MINORS_FOR_A_MAJOR = 128;

let collect: ((options?: { type: 'minor' }) => void) | undefined;
let spentBytes = 0;
let collections = 0;

/**
 * Sockets and zlib make a new buffer for each chunk, and V8 lets 32 MB or more of them pile up in
 * every thread. Collecting the young ones is quick, and few live to be old.
 */
export function noteSpent({ length }: Buffer): void {
  spentBytes += length;
  if (spentBytes < COLLECT_EVERY_BYTES) return;
  spentBytes = 0;
  if (!collect) setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as typeof collect;
  if (++collections % MINORS_FOR_A_MAJOR === 0) collect?.();
  else collect?.({ type: 'minor' });
}
