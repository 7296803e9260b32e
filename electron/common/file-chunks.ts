import { writeSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';

export const CHUNK_BYTES = 1 << 20;

/** One chunk of a feed, of at most `available` bytes. */
export async function readChunk(
  file: FileHandle,
  offset: number,
  available: number,
  into: Buffer = Buffer.allocUnsafe(Math.max(0, Math.min(available, CHUNK_BYTES))),
): Promise<Buffer> {
  const length = Math.max(0, Math.min(available, into.length));
  const { bytesRead } = await file.read(into, 0, length, offset);
  return into.subarray(0, bytesRead);
}

/**
 * Synchronous, because a chunk only goes to the page cache: handing it to a thread costs more than
 * the write. A nearly full disk takes a part, and reports its error on the next write.
 */
export function writeFully(fd: number, bytes: Buffer, offset: number): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSync(fd, bytes, done, bytes.length - done, offset + done);
  }
}
