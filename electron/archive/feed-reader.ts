import { createHash, type Hash } from 'node:crypto';
import type { Archive } from '../../shared/model/archive';
import type { ArchiveFeed } from '../common/archive-feed';

/** Bytes that were used before their turn, and that must come again unchanged. */
interface Peek {
  start: number;
  end: number;
  seen: string;
  again: Hash;
}

/**
 * One reading of an archive from its first byte, hashed on the way. The bytes that it gives last
 * until the next ones are asked for.
 */
export class FeedReader {
  private readonly hash = createHash('sha256');
  private readonly peeks: Peek[] = [];
  private pending: Promise<Buffer> | undefined;
  /** Hashed, and not yet given. */
  private held: Buffer = Buffer.alloc(0);
  private hashedBytes = 0;
  private generation = 0;
  readonly size: number;

  constructor(
    private readonly archive: Archive,
    private readonly feed: ArchiveFeed,
    private readonly signal: AbortSignal,
  ) {
    this.size = archive.size;
  }

  get offset(): number {
    return this.hashedBytes - this.held.length;
  }

  /** Some bytes from anywhere, before the first `span`. `isAuthentic` answers for them too. */
  async peek(start: number, length: number): Promise<Buffer> {
    const bytes = (await this.read(start)).subarray(0, length);
    const seen = createHash('sha256').update(bytes).digest('hex');
    this.peeks.push({ start, end: start + bytes.length, seen, again: createHash('sha256') });
    return bytes;
  }

  /** The bytes from here on. */
  chunks(): AsyncGenerator<Buffer> {
    return this.span(this.offset, Infinity);
  }

  /** Never goes back. A later call takes over from this one. */
  async *span(start: number, length: number): AsyncGenerator<Buffer> {
    const generation = ++this.generation;
    const isCurrent = (): boolean => generation === this.generation;
    while (this.offset < start + length && isCurrent()) {
      if (this.held.length === 0) {
        if (this.hashedBytes > this.size) return;
        const chunk = await (this.pending ??= this.read(this.hashedBytes));
        if (chunk.length === 0 || !isCurrent()) return;
        this.take(chunk);
      }
      const isEarly = this.offset < start;
      const piece = this.held.subarray(0, (isEarly ? start : start + length) - this.offset);
      this.held = this.held.subarray(piece.length);
      if (!isEarly) yield piece;
    }
  }

  /** Reads what a decoder left, and says whether all that was given is the archive's. */
  async isAuthentic(): Promise<boolean> {
    const rest = this.chunks();
    while (!(await rest.next()).done);
    return (
      this.hashedBytes === this.size &&
      this.hash.digest('hex') === this.archive.sha256 &&
      this.peeks.every(({ seen, again }) => again.digest('hex') === seen)
    );
  }

  private take(chunk: Buffer): void {
    const at = this.hashedBytes;
    this.hash.update(chunk);
    for (const { start, end, again } of this.peeks) {
      if (end > at) again.update(chunk.subarray(Math.max(0, start - at), end - at));
    }
    this.pending = undefined;
    this.held = chunk;
    this.hashedBytes += chunk.length;
  }

  /** A feed may wait for long, and knows nothing of this reader's signal. */
  private read(offset: number): Promise<Buffer> {
    const { archive, feed, signal } = this;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', abort);
      feed
        .read(archive.sha256, offset)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort));
    });
  }
}
