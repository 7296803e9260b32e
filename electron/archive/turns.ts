/** Lets so many work at once. Of those who wait, the one with the highest rank goes next. */
export class Turns {
  private readonly waiting = new Set<{ rank: number; start: () => void }>();

  constructor(private free: number) {}

  /** Gives the function that ends the turn. */
  take(rank: number): Promise<() => void> {
    return new Promise((resolve) => {
      this.waiting.add({ rank, start: () => resolve(() => this.dealSoon(1)) });
      this.dealSoon(0);
    });
  }

  /** Not at once: whoever asks in the same moment, for another turn too, must be ranked first. */
  private dealSoon(freed: number): void {
    this.free += freed;
    setImmediate(() => {
      const ranked = [...this.waiting].sort((left, right) => right.rank - left.rank);
      for (const next of ranked.slice(0, this.free)) {
        this.free--;
        this.waiting.delete(next);
        next.start();
      }
    });
  }
}
