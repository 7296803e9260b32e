import { availableParallelism } from 'node:os';
import type { Archive } from '../../shared/model/archive';
import type { ArchiveFeed } from '../common/archive-feed';
import type { FeedRequest, LaneStart } from './lane-protocol';
import { Turns } from './turns';

/**
 * A lane works only while it is given chunks. One archive decodes on one core, so the one with the
 * most bytes left gets its chunks first, and is not left to run alone at the end.
 */
const cores = new Turns(availableParallelism());
const AT_HAND_MS = 30;

/** Answers one lane's requests for one archive. */
export class LaneFeed {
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

  /** Gives the number of bytes that it has put into a slot. */
  async answer(request: FeedRequest, slots: LaneStart['slots']): Promise<number> {
    const { sha256, size } = this.archive;
    if (request.kind !== 'read') {
      this.leaveCore();
      await this.feed[request.kind](sha256);
      return 0;
    }
    const slot = Buffer.from(slots[request.slot]);
    // A chunk that is at hand keeps the turn for the ranking; one that the link owes does not.
    const waiting = setTimeout(() => this.leaveCore(), AT_HAND_MS);
    const chunk = await this.feed
      .read(sha256, request.offset, slot)
      .finally(() => clearTimeout(waiting));
    if (chunk.buffer !== slot.buffer) chunk.copy(slot);
    this.leaveCore();
    if (chunk.length > 0 && !this.isClosed) await (this.turn = cores.take(size - request.offset));
    return chunk.length;
  }

  close(): void {
    this.isClosed = true;
    this.leaveCore();
  }

  private leaveCore(): void {
    void this.turn?.then((end) => end());
    this.turn = undefined;
  }
}
