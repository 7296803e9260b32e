import { availableParallelism } from 'node:os';
import type { Archive } from '../../shared/model/archive';
import type { ArchiveFeed } from '../common/archive-feed';
import type { FeedRequest } from './lane-protocol';
import { Turns } from './turns';

/**
 * A lane works only while it has a chunk. One archive decodes on one core, so the one with the most
 * bytes left gets its chunks first, and is not left to run alone at the end.
 */
const cores = new Turns(availableParallelism());

/** Answers one lane's requests for one archive, and reads a chunk ahead. */
export class LaneFeed {
  private next: { offset: number; chunk: Promise<Buffer> } | undefined;
  private sequentialOffset = 0;
  private turn: Promise<() => void> | undefined;
  private isClosed = false;

  constructor(
    private readonly archive: Archive,
    private readonly feed: ArchiveFeed,
  ) {}

  /** Waits until there is something to read. */
  async ready(): Promise<void> {
    await this.readAhead(0);
  }

  async answer(request: FeedRequest): Promise<Buffer> {
    this.leaveCore();
    const { sha256, size } = this.archive;
    if (request.kind !== 'read') {
      this.next = undefined;
      await this.feed[request.kind](sha256);
      return Buffer.alloc(0);
    }
    const { offset } = request;
    const chunk = await (this.next?.offset === offset
      ? this.next.chunk
      : this.feed.read(sha256, offset));
    if (chunk.length === 0 || this.isClosed) return chunk;
    const isSequential = offset === this.sequentialOffset;
    this.sequentialOffset = offset + chunk.length;
    if (isSequential) void this.readAhead(this.sequentialOffset);
    await (this.turn = cores.take(size - offset));
    return chunk;
  }

  close(): void {
    this.isClosed = true;
    this.leaveCore();
  }

  private leaveCore(): void {
    void this.turn?.then((end) => end());
    this.turn = undefined;
  }

  private readAhead(offset: number): Promise<Buffer> {
    const chunk = this.feed.read(this.archive.sha256, offset);
    // The request for this chunk gets the error.
    chunk.catch(() => undefined);
    this.next = { offset, chunk };
    return chunk;
  }
}
