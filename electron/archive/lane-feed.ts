import { availableParallelism } from 'node:os';
import type { Archive } from '../../shared/model/archive';
import type { ArchiveFeed } from '../common/archive-feed';
import { CHUNK_BYTES } from '../common/file-chunks';
import type { FeedRequest } from './lane-protocol';
import { Turns } from './turns';

/**
 * A lane works only while it has a chunk. One archive decodes on one core, so the one with the most
 * bytes left gets its chunks first, and is not left to run alone at the end.
 */
const cores = new Turns(availableParallelism());

/** Answers one lane's requests for one archive, and reads a chunk ahead. */
export class LaneFeed {
  /** The chunk after the last, on its way `into` a buffer that serves again and again. */
  private next: { offset: number; into: Buffer; chunk: Promise<Buffer> } | undefined;
  private sequentialOffset = 0;
  private turn: Promise<() => void> | undefined;
  private isClosed = false;

  constructor(
    private readonly archive: Archive,
    private readonly feed: ArchiveFeed,
  ) {}

  /** Waits until there is something to read. */
  async ready(): Promise<void> {
    await this.feed.read(this.archive.sha256, 0, Buffer.alloc(1));
  }

  /** Gives the number of bytes that it has put into `shared`. */
  async answer(request: FeedRequest, shared: Buffer): Promise<number> {
    this.leaveCore();
    const { sha256, size } = this.archive;
    if (request.kind !== 'read') {
      await this.feed[request.kind](sha256);
      return 0;
    }
    const { offset } = request;
    const ahead = this.next?.offset === offset ? this.next : undefined;
    this.next = undefined;
    const length = (await (ahead?.chunk ?? this.feed.read(sha256, offset))).copy(shared);
    if (length === 0 || this.isClosed) return 0;
    // A zip's directory is read by leaps.
    const isSequential = offset === this.sequentialOffset;
    this.sequentialOffset = offset + length;
    if (isSequential) this.readAhead(offset + length, ahead?.into);
    await (this.turn = cores.take(size - offset));
    return length;
  }

  close(): void {
    this.isClosed = true;
    this.leaveCore();
  }

  private leaveCore(): void {
    void this.turn?.then((end) => end());
    this.turn = undefined;
  }

  private readAhead(offset: number, into: Buffer = Buffer.allocUnsafe(CHUNK_BYTES)): void {
    const chunk = this.feed.read(this.archive.sha256, offset, into);
    // The request for this chunk gets the error.
    chunk.catch(() => undefined);
    this.next = { offset, into, chunk };
  }
}
