import { constants } from 'node:fs';
import { mkdir, open, readFile, rm, utimes, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import type { Archive } from '../../shared/model/archive';
import { lstatOrNull, unlessMissing } from '../common/files';
import { readChunk, writeFully } from '../common/file-chunks';
import { os } from '../os';
import { mergeSpans, totalLength, type Span } from './spans';

const progressSchema = z.object({
  format: z.literal(1),
  held: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])),
});

/** The most that a kill may cost, for a large archive. */
const SAVE_EVERY_BYTES = 1 << 20;
/** The end of a zip, which is fetched first. It holds the directory of some 7,000 files. */
export const TAIL_BYTES = 1 << 20;
/** From here on, a tail that a kill may cost is 1% at most. */
const TAIL_WAITS_FROM_BYTES = 100 * TAIL_BYTES;
const READ_WRITE = constants.O_RDWR | constants.O_CREAT;

type Identity = Pick<Archive, 'sha256' | 'size'>;

export function archivesFolder(cache: string): string {
  return join(cache, 'archives');
}

/**
 * One archive in the cache. `<sha256>` has passed its hash; until then the bytes are in
 * `<sha256>.part`, and `<sha256>.json` says which of them have arrived.
 */
export class CacheEntry {
  readonly path: string;
  held: Span[] = [];
  private isWhole = false;
  private data: Promise<FileHandle> | undefined;
  private progress: Promise<FileHandle> | undefined;
  private unsavedBytes = 0;
  private savedLength = 0;
  /** NTFS and FAT fill a file with zeros up to a write, so an early tail waits here for the rest. */
  private tail: { start: number; bytes: Buffer } | undefined;

  constructor(
    cache: string,
    private readonly archive: Identity,
  ) {
    this.path = join(archivesFolder(cache), archive.sha256);
  }

  get heldBytes(): number {
    return totalLength(this.held);
  }

  /** Finds what earlier runs left. Changes nothing, and takes a damaged record for none. */
  async load(): Promise<void> {
    const whole = await lstatOrNull(this.path);
    this.isWhole = whole !== null && whole.isFile() && whole.size === this.archive.size;
    this.held = this.isWhole ? [[0, this.archive.size]] : await this.loadProgress();
  }

  private async loadProgress(): Promise<Span[]> {
    const part = await lstatOrNull(`${this.path}.part`);
    if (!part || part.size > this.archive.size) return [];
    try {
      const text = await readFile(`${this.path}.json`, 'utf8');
      const { held } = progressSchema.parse(JSON.parse(text));
      return mergeSpans(held.map(([start, end]) => [start, Math.min(end, part.size)]));
    } catch {
      return [];
    }
  }

  /** How many bytes in a row are here, from `offset` on. */
  availableAt(offset: number): number {
    const span = this.held.find(([start, end]) => start <= offset && offset < end);
    return span ? span[1] - offset : 0;
  }

  async read(offset: number, into?: Buffer): Promise<Buffer> {
    const file = await this.openData();
    const { tail } = this;
    const end = offset + this.availableAt(offset);
    if (tail && offset >= tail.start) {
      return tail.bytes.subarray(offset - tail.start, end - tail.start);
    }
    return readChunk(file, offset, Math.min(end, tail?.start ?? end) - offset, into);
  }

  async write(bytes: Buffer, offset: number): Promise<void> {
    const { fd } = await this.openData();
    const { size } = this.archive;
    const start = size - TAIL_BYTES;
    if (
      size >= TAIL_WAITS_FROM_BYTES &&
      offset === start &&
      this.held.every(([, to]) => to < start)
    ) {
      this.tail = { start, bytes: Buffer.alloc(TAIL_BYTES) };
    }
    // Once other bytes come near, there is no gap left to fill.
    if (this.tail && offset < start && offset + bytes.length >= start) {
      writeFully(fd, this.tail.bytes, start);
      this.tail = undefined;
    }
    if (this.tail && offset >= start) bytes.copy(this.tail.bytes, offset - start);
    else writeFully(fd, bytes, offset);
    this.held = mergeSpans([...this.held, [offset, offset + bytes.length]]);
    this.unsavedBytes += bytes.length;
    if (this.unsavedBytes >= Math.min(SAVE_EVERY_BYTES, this.archive.size / 100)) await this.save();
  }

  /** The hash matched. */
  async keep(): Promise<void> {
    await this.close();
    if (this.isWhole) {
      // Marks it as recently used; a cache that is read-only still serves.
      await utimes(this.path, new Date(), new Date()).catch(() => undefined);
      return;
    }
    // Another run that shares the cache may have been here first.
    await unlessMissing(os.rename(`${this.path}.part`, this.path));
    this.isWhole = true;
    // A virus scanner may hold the record, which is not read beside a whole archive.
    await rm(`${this.path}.json`, { force: true }).catch(() => undefined);
  }

  async discard(): Promise<void> {
    await this.close();
    this.held = [];
    this.tail = undefined;
    this.isWhole = false;
    await removeEntry(this.path);
  }

  async close(): Promise<void> {
    // A record that cannot be written only costs the next run some bytes.
    if (this.unsavedBytes > 0) await this.save().catch(() => undefined);
    const files = [this.data, this.progress];
    this.data = this.progress = undefined;
    await Promise.allSettled(files.map(async (file) => (await file)?.close()));
  }

  private openData(): Promise<FileHandle> {
    return (this.data ??= this.isWhole ? open(this.path) : this.openPart());
  }

  private async openPart(): Promise<FileHandle> {
    await mkdir(dirname(this.path), { recursive: true });
    const part = await open(`${this.path}.part`, READ_WRITE);
    if ((await part.stat()).size > this.archive.size) await part.truncate(this.archive.size);
    return part;
  }

  /** One write over the old record, so that a kill leaves either that or the new one. */
  private async save(): Promise<void> {
    this.unsavedBytes = 0;
    const { fd } = await (this.progress ??= open(`${this.path}.json`, 'w'));
    const held = this.held.filter(([start]) => start < (this.tail?.start ?? Infinity));
    const record = JSON.stringify({ format: 1, held }).padEnd(this.savedLength);
    this.savedLength = record.length;
    writeFully(fd, Buffer.from(record), 0);
  }
}

export async function removeEntry(path: string): Promise<void> {
  for (const suffix of ['.json', '.part', '']) await rm(path + suffix, { force: true });
}
