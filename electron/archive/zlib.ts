import type { Transform } from 'node:stream';
import { errorCode } from '../common/files';
import { noteSpent } from '../common/spent-buffers';
import { ArchiveFault } from './archive-fault';

/** Decodes with one of zlib's streams. */
export async function* decodeZlib(
  packed: AsyncIterable<Buffer>,
  decoder: Transform,
): AsyncGenerator<Buffer> {
  // No pipe, which reads ahead: a chunk is overwritten by the next.
  async function feed(): Promise<void> {
    for await (const chunk of packed) {
      await new Promise((taken) => decoder.write(chunk, taken));
      if (decoder.destroyed) return;
    }
    decoder.end();
  }
  feed().catch((error: unknown) => decoder.destroy(error as Error));
  try {
    for await (const chunk of decoder as AsyncIterable<Buffer>) {
      noteSpent(chunk);
      yield chunk;
    }
  } catch (error) {
    throw String(errorCode(error)).startsWith('Z_')
      ? ArchiveFault.damaged((error as Error).message)
      : error;
  }
}
