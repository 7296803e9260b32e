import type { Download } from './download';

const MOST_CONNECTIONS = 8;
const FEWEST_CONNECTIONS = 2;
/** Each archive under way keeps a decoder alive. */
const MOST_ARCHIVES_UNDER_WAY = 4;
const SHORTEST_RANGE = 1 << 20;
const LONGEST_RANGE = 8 << 20;

/**
 * Shares the link out. One archive decodes on one core, so the one with the most bytes left gets
 * most connections; one connection works up from the smallest, to keep a second core busy.
 */
export class Connections {
  private limit = MOST_CONNECTIONS;
  private busy = 0;
  private isSmallestServed = false;

  constructor(
    private readonly downloads: readonly Download[],
    private readonly signal: AbortSignal,
  ) {}

  dispatch(): void {
    while (this.busy < this.limit && !this.signal.aborted) {
      const candidates = this.candidates();
      const servesSmallest = this.busy > 0 && !this.isSmallestServed;
      const download = candidates.at(servesSmallest ? -1 : 0);
      if (!download) return;
      this.busy++;
      if (servesSmallest) this.isSmallestServed = true;
      void download.fetchNext(this.rangeLength()).then(() => {
        this.busy--;
        if (servesSmallest) this.isSmallestServed = false;
        this.dispatch();
      });
    }
  }

  useFewer(): void {
    this.limit = Math.max(FEWEST_CONNECTIONS, this.limit - 1);
  }

  /** The downloads that can take a connection, the most urgent first. */
  private candidates(): Download[] {
    const underWay = this.downloads.filter((each) => each.isUnderWay).length;
    return this.downloads
      .filter(
        (each) => each.wantsConnection && (each.isUnderWay || underWay < MOST_ARCHIVES_UNDER_WAY),
      )
      .sort((left, right) => right.unclaimedBytes - left.unclaimedBytes);
  }

  /** Ranges shrink towards the end, so that the connections finish together. */
  private rangeLength(): number {
    const left = this.downloads.reduce((sum, each) => sum + each.unclaimedBytes, 0);
    return Math.min(LONGEST_RANGE, Math.max(SHORTEST_RANGE, Math.ceil(left / this.limit / 4)));
  }
}
