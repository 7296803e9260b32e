import { createGunzip } from 'node:zlib';
import type { ReadEntry } from 'tar';
import { archiveMessages as messages } from '../../shared/messages/archive';
import type { Archive } from '../../shared/model/archive';
import { ArchiveFault } from './archive-fault';
import type { Contents, Entry } from './entry';
import type { Allowance } from './limits';
import { decodeXz } from './xz/decode';
import { decodeZlib } from './zlib';

const KINDS: Partial<Record<ReadEntry['type'], Entry['kind']>> = {
  File: 'file',
  OldFile: 'file',
  ContiguousFile: 'file',
  Directory: 'folder',
  SymbolicLink: 'link',
  Link: 'hard-link',
};

export async function* tarContents(
  packed: AsyncIterable<Buffer>,
  format: Exclude<Archive['format'], 'zip'>,
  allowance: Allowance,
): Contents {
  const { Parser } = await import('tar');
  // The ratio keeps the parser from decoding a second layer of compression by itself.
  const parser = new Parser({ strict: true, zstd: false, maxDecompressionRatio: 0 });
  const parsed: (Entry | Buffer | ArchiveFault)[] = [];
  const state = { hasEnded: false, bytesOwed: 0 };
  parser.on('entry', (entry: ReadEntry) => {
    parsed.push(toEntry(entry));
    entry.on('data', (bytes) => parsed.push(bytes));
  });
  parser.on('ignoredEntry', (entry: ReadEntry) => parsed.push(toEntry(entry)));
  parser.on('error', (error: Error) => parsed.push(ArchiveFault.damaged(error.message)));
  parser.on('eof', () => (state.hasEnded = true));

  const tar =
    format === 'tar.xz'
      ? decodeXz(packed)
      : decodeZlib(packed, createGunzip({ chunkSize: 1 << 18 }));
  for await (const chunk of tar) {
    // The decoder checks its own sum only at its end, so it is drained past the end of the tar.
    if (!state.hasEnded) parser.write(chunk);
    for (const piece of parsed.splice(0)) {
      if (piece instanceof ArchiveFault) throw piece;
      if (!Buffer.isBuffer(piece)) {
        allowance.addEntry();
        allowance.addBytes(piece.size);
        state.bytesOwed += piece.size;
      }
      yield piece;
    }
    // Headers and padding count too: endless ones would belong to no entry.
    allowance.addBytes(Math.max(0, chunk.length - state.bytesOwed));
    state.bytesOwed = Math.max(0, state.bytesOwed - chunk.length);
  }
  if (!state.hasEnded) throw ArchiveFault.damaged(messages.endsEarly());
}

function toEntry({ path, type, size, mode = 0, linkpath = '' }: ReadEntry): Entry {
  const kind = KINDS[type] ?? 'special';
  return { name: path, kind, size, isExecutable: (mode & 0o111) !== 0, target: linkpath };
}
