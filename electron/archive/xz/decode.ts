import { setImmediate as breathe } from 'node:timers/promises';
import { formatBytes } from '../../../shared/bytes';
import { Failure } from '../../../shared/failure';
import { archiveMessages as messages } from '../../../shared/messages/archive';
import { log } from '../../common/log';
import { ArchiveFault } from '../archive-fault';
import { archiveLimits } from '../limits';
import { carriedLibrary, loadNative } from './native';
import { openPortable } from './portable';
import { LZMA, type OpenXz } from './stream';

/** Stays in the processor's cache until it is hashed and written. A multiple of tar's block. */
const OUTPUT_BYTES = 1 << 18;

/**
 * An older Linux gets its own liblzma, since WebAssembly reserves more addresses than a login node's
 * `ulimit -v` allows. By absolute path, as this also runs as root.
 */
const LIBRARIES = [
  carriedLibrary,
  () => '/lib/x86_64-linux-gnu/liblzma.so.5',
  () => '/lib64/liblzma.so.5',
];

let fastest: Promise<OpenXz> | undefined;

async function loadFastest(): Promise<OpenXz> {
  for (const library of LIBRARIES) {
    try {
      return await loadNative(library());
    } catch (error) {
      log(`Trying a slower liblzma: ${String(error)}`);
    }
  }
  return openPortable;
}

const openFastest: OpenXz = async (memoryLimit) => (await (fastest ??= loadFastest()))(memoryLimit);

/** Every piece but the last is full, and each is overwritten by the next. */
export async function* decodeXz(
  packed: AsyncIterable<Buffer>,
  open: OpenXz = openFastest,
): AsyncGenerator<Buffer> {
  const stream = await open(archiveLimits.decoderMemoryBytes);
  const output = Buffer.allocUnsafe(OUTPUT_BYTES);
  let filled = 0;

  async function* decode(input: Buffer, action: number): AsyncGenerator<Buffer> {
    for (let done = 0; done < input.length || action === LZMA.finish;) {
      const { status, read, written } = stream.code(
        input.subarray(done),
        output.subarray(filled),
        action,
      );
      done += read;
      filled += written;
      if (status === LZMA.streamEnd) return;
      if (status !== LZMA.ok) throw faultOf(status);
      if (filled < output.length) continue;
      yield output;
      filled = 0;
      // One chunk can hold gigabytes, and a cancellation must get through.
      await breathe();
    }
  }

  try {
    for await (const chunk of packed) yield* decode(chunk, LZMA.run);
    yield* decode(Buffer.alloc(0), LZMA.finish);
    if (filled > 0) yield output.subarray(0, filled);
  } finally {
    stream.end();
  }
}

function faultOf(status: number): Error {
  switch (status) {
    case LZMA.memoryError:
      return new Failure('xz-killed', messages.noMemory());
    case LZMA.memoryLimit: {
      const limit = formatBytes(archiveLimits.decoderMemoryBytes);
      return ArchiveFault.refused(messages.tooMuchMemory({ limit }));
    }
    case LZMA.bufferError:
      return ArchiveFault.damaged(messages.endsEarly());
    case LZMA.formatError:
    case LZMA.optionsError:
      return ArchiveFault.damaged(messages.notXz());
    default:
      return ArchiveFault.damaged(messages.corruptData());
  }
}
