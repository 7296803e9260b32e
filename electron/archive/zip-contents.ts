import { open, type FileHandle } from 'node:fs/promises';
import { crc32, createInflateRaw } from 'node:zlib';
import { archiveMessages as messages } from '../../shared/messages/archive';
import { readChunk } from '../common/file-chunks';
import { ArchiveFault, shown } from './archive-fault';
import type { Contents, Entry } from './entry';
import { archiveLimits, type Allowance } from './limits';
import { readZipDirectory, type ZipBytes, type ZipRecord } from './zip-directory';
import { decodeZlib } from './zlib';

const LOCAL_HEADER = { bytes: 30, signature: 'PK\x03\x04', nameLengthAt: 26, extraLengthAt: 28 };
const STORED = 0;
const DEFLATED = 8;
const UNIX_KINDS: Record<number, Entry['kind']> = { 0: 'file', 4: 'folder', 8: 'file', 10: 'link' };

/** `isWanted` says whether more bytes of the present file are needed. */
export async function* zipContents(
  zip: ZipBytes,
  allowance: Allowance,
  isWanted = (): boolean => true,
): Contents {
  const records = await readZipDirectory(zip, allowance);
  for (const [index, record] of records.entries()) {
    const entry = toEntry(record);
    const bytes = bytesOf(zip, record, records[index + 1]?.offset ?? zip.size);
    if (entry.kind === 'link' && entry.size <= archiveLimits.pathLength) {
      yield { ...entry, target: (await joined(bytes)).toString() };
      continue;
    }
    yield entry.kind === 'link' ? { ...entry, kind: 'special' } : entry;
    if (entry.kind !== 'file' || !isWanted()) continue;
    for await (const chunk of bytes) {
      yield chunk;
      if (!isWanted()) break;
    }
  }
}

/** For a look into a file, which passes over what is not wanted without reading it. */
export async function* zipFileContents(
  path: string,
  allowance: Allowance,
  isWanted: () => boolean,
): Contents {
  const file = await open(path);
  try {
    const zip: ZipBytes = {
      size: (await file.stat()).size,
      peek: (start, length) => readChunk(file, start, length),
      span: (start, length) => readSpan(file, start, length),
    };
    yield* zipContents(zip, allowance, isWanted);
  } finally {
    await file.close();
  }
}

function toEntry({ name, attr, size, isDirectory }: ZipRecord): Entry {
  const mode = attr >>> 16;
  const kind = isDirectory ? 'folder' : (UNIX_KINDS[mode >>> 12] ?? 'special');
  return { name, kind, size, isExecutable: (mode & 0o111) !== 0, target: '' };
}

/**
 * The library finds an entry's bytes and zlib decodes them: the library's own streams check the CRC
 * in JavaScript, which is slow, and not at all in a zip that was written as a stream.
 */
async function* bytesOf(zip: ZipBytes, record: ZipRecord, next: number): AsyncGenerator<Buffer> {
  const { name, size, crc, method, compressedSize } = record;
  const entry = shown(name);
  if (record.encrypted) throw ArchiveFault.damaged(messages.encrypted({ entry }));
  const stored = zip.span(await startOf(zip, record, next), compressedSize);
  if (method !== STORED && method !== DEFLATED) {
    throw ArchiveFault.damaged(messages.zipMethod({ entry }));
  }
  const chunkSize = Math.min(Math.max(size, 1024), 1 << 18);
  let actualSize = 0;
  let actualCrc = 0;
  const isPlain = method === STORED || compressedSize === 0;
  for await (const chunk of isPlain
    ? stored
    : decodeZlib(stored, createInflateRaw({ chunkSize }))) {
    actualSize += chunk.length;
    if (actualSize > size) break;
    actualCrc = crc32(chunk, actualCrc);
    yield chunk;
  }
  if (actualSize !== size || actualCrc !== crc) {
    throw ArchiveFault.damaged(messages.badChecksum({ entry }));
  }
}

/** Where an entry's bytes start. They must end before the `next` entry: none is read twice. */
async function startOf(zip: ZipBytes, record: ZipRecord, next: number): Promise<number> {
  const { bytes, signature, nameLengthAt, extraLengthAt } = LOCAL_HEADER;
  const header = await joined(zip.span(record.offset, bytes));
  if (header.length === bytes && header.toString('latin1').startsWith(signature)) {
    const start =
      record.offset +
      bytes +
      header.readUInt16LE(nameLengthAt) +
      header.readUInt16LE(extraLengthAt);
    if (start + record.compressedSize <= next) return start;
  }
  throw ArchiveFault.damaged(messages.misplaced({ entry: shown(record.name) }));
}

async function joined(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunks) bytes = Buffer.concat([bytes, chunk]);
  return bytes;
}

async function* readSpan(file: FileHandle, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length;) {
    const chunk = await readChunk(file, start + done, length - done);
    if (chunk.length === 0) throw ArchiveFault.damaged(messages.endsEarly());
    done += chunk.length;
    yield chunk;
  }
}
