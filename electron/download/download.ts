import { EventEmitter, once } from 'node:events';
import { dirname } from 'node:path';
import { Failure } from '../../shared/failure';
import { downloadMessages as messages } from '../../shared/messages/download';
import type { Archive } from '../../shared/model/archive';
import type { Report } from '../../shared/model/progress';
import { sentences } from '../../shared/text';
import { toFailure } from '../common/failures';
import type { Supply } from '../common/archive-feed';
import { noteSpent } from '../common/spent-buffers';
import { CacheEntry, TAIL_BYTES } from './cache-entry';
import { NetworkFault, unreachable, type Patience } from './network-fault';
import type { PauseSwitch } from './pause-switch';
import { getRange } from './range-request';
import { addressOf, urlOf } from './source';
import { gapsBetween, totalLength, type Span } from './spans';

/** How often an archive is downloaded from its first byte before its hash is believed wrong. */
const MOST_FRESH_DOWNLOADS = 3;
const REPORT_EVERY_MS = 100;
/** A shorter break is not worth a word. */
const STALLED_AFTER_MS = 3000;

export interface DownloadContext {
  source: string;
  cache: string;
  patience: Patience;
  pause: PauseSwitch;
  report: Report;
  signal: AbortSignal;
  /** The sources that have answered in this run. Only these are waited for. */
  reached: Set<string>;
  /** This download can use another connection. */
  onWantsConnection(): void;
  /** The server said that it gets too many requests. */
  onThrottled(): void;
}

/** One archive on its way into the cache. Connections fill its gaps while a reader follows them. */
export class Download implements Supply {
  private readonly entry: CacheEntry;
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly claims = new Map<{ span: Span }, Promise<void>>();
  private state: 'idle' | 'active' | 'resting' = 'idle';
  private failure: Failure | undefined;
  /** Only a server that has just honoured Range is asked for several ranges at once. */
  private takesSeveral = false;
  private failedTries = 0;
  /** Spent on tries and rests since the last new byte. A pause or a closed lid adds little. */
  private stalledMs = 0;
  private freshDownloads = 0;
  private restTimer: NodeJS.Timeout | undefined;
  private reportedAt = 0;
  private isStarted = false;

  constructor(
    private readonly archive: Archive,
    private readonly path: string,
    private readonly context: DownloadContext,
  ) {
    this.entry = new CacheEntry(context.cache, archive);
  }

  async load(): Promise<void> {
    await this.entry.load().catch((error: unknown) => this.fail(this.cacheFailure(error)));
    this.begin();
  }

  /** The bytes that have not arrived, and that no connection is fetching. */
  get unclaimedBytes(): number {
    return this.failure ? 0 : totalLength(this.gaps());
  }

  get isUnderWay(): boolean {
    return this.isStarted && !this.failure && this.entry.heldBytes < this.archive.size;
  }

  get wantsConnection(): boolean {
    const hasRoom = this.takesSeveral || this.claims.size === 0;
    return this.state === 'active' && hasRoom && this.unclaimedBytes > 0;
  }

  /** Fetches up to `length` bytes of the next gap. Never rejects: the reader gets any failure. */
  fetchNext(length: number): Promise<void> {
    const [start, end] = this.nextGap();
    const claim = { span: [start, Math.min(end, start + length)] as Span };
    const before = { held: this.entry.heldBytes, tries: this.failedTries, at: performance.now() };
    const transfer = this.transfer(claim)
      .catch((error: unknown) => this.restOrThrow(error, before))
      .catch((error: unknown) => this.fail(toFailure(error)))
      .finally(() => this.claims.delete(claim));
    this.claims.set(claim, transfer);
    this.isStarted = true;
    return transfer;
  }

  async read(offset: number, into?: Buffer): Promise<Buffer> {
    const { signal } = this.context;
    while (!this.failure && offset < this.archive.size && this.entry.availableAt(offset) === 0) {
      await once(this.events, 'change', { signal });
    }
    if (this.failure) throw this.failure;
    if (offset >= this.archive.size) return Buffer.alloc(0);
    return this.inCache(this.entry.read(offset, into));
  }

  async confirm(): Promise<void> {
    await this.settle();
    await this.inCache(this.entry.keep());
  }

  async reject(): Promise<void> {
    await this.settle();
    await this.inCache(this.entry.discard());
    if (this.freshDownloads >= MOST_FRESH_DOWNLOADS) {
      const url = urlOf(this.context.source, this.path);
      const failure = new Failure('checksum-mismatch', messages.wrongBytes({ url }));
      this.fail(failure);
      throw failure;
    }
    this.context.report({ kind: 'log', message: messages.fetchingAnew(this.archive) });
    this.begin();
    this.context.onWantsConnection();
  }

  async close(): Promise<void> {
    await this.settle();
    await this.entry.close();
  }

  private begin(): void {
    if (this.entry.heldBytes === 0) this.freshDownloads++;
    this.state = 'active';
    this.announce(true);
  }

  private async settle(): Promise<void> {
    this.state = 'idle';
    clearTimeout(this.restTimer);
    await Promise.all(this.claims.values());
  }

  /** A zip's directory is at its end, and with that at hand the rest unpacks as it arrives. */
  private nextGap(): Span {
    const { format, size } = this.archive;
    const gaps = this.gaps();
    const tail = format === 'zip' && size > 2 * TAIL_BYTES ? size - TAIL_BYTES : size;
    const late = gaps.find(([, end]) => end > tail);
    return late ? [Math.max(late[0], tail), late[1]] : (gaps[0] ?? [0, 0]);
  }

  private gaps(): Span[] {
    const claimed = [...this.claims.keys()].map(({ span }) => span);
    return gapsBetween([...this.entry.held, ...claimed], this.archive.size);
  }

  private async transfer(claim: { span: Span }): Promise<void> {
    const { source, patience, pause, signal } = this.context;
    await pause.whenRunning(signal);
    const address = addressOf(source, this.path);
    const response = await getRange(address, claim.span, this.archive.size, {
      ...patience,
      signal,
    });
    this.context.reached.add(source);
    claim.span = response.span;
    this.takesSeveral = response.honoursRange;
    this.context.onWantsConnection();

    const [start, end] = response.span;
    let position = start;
    for await (const chunk of response.body) {
      if (position === end) break;
      const bytes = chunk.subarray(0, end - position);
      if (this.entry.availableAt(position) < bytes.length) {
        await this.inCache(this.entry.write(bytes, position));
        this.failedTries = this.stalledMs = 0;
        this.announce(this.entry.heldBytes === this.archive.size);
      }
      position += bytes.length;
      noteSpent(chunk);
      if (this.failure) return;
      await pause.whenRunning(signal);
    }
    if (position < end) throw new NetworkFault(messages.cut());
  }

  /** After a failed try: waits for the next, or throws where there is none. */
  private async restOrThrow(
    error: unknown,
    before: { held: number; tries: number; at: number },
  ): Promise<void> {
    const { source, patience, report, signal, reached } = this.context;
    if (signal.aborted || this.state === 'idle') return;
    if (!(error instanceof NetworkFault)) throw error;
    const { status, isFinal } = error.details;
    if (status !== undefined) reached.add(source);
    if (status === 429) this.context.onThrottled();
    // A cut after progress goes on at once, and connections that fail together count as one try.
    const hasProgressed = status === undefined && this.entry.heldBytes > before.held;
    if (hasProgressed || this.state === 'resting' || this.failedTries > before.tries) return;

    this.takesSeveral = false;
    this.state = 'resting';
    if (status === 404 || status === 410) {
      const text = messages.archiveMissing({ ...this.archive, url: urlOf(source, this.path) });
      throw new Failure('archive-missing', text);
    }
    const delayMs = error.delayAfter(++this.failedTries, patience);
    const outageMs = error.mayPass && reached.has(source) ? (patience.outageMs ?? 0) : 0;
    this.stalledMs += Math.min(performance.now() - before.at, patience.silenceMs) + delayMs;
    const isWaitedOut = this.stalledMs < outageMs;
    if (isFinal || (this.failedTries >= patience.tries && !isWaitedOut)) {
      const notes = this.entry.heldBytes > 0 ? [messages.resumes()] : [];
      throw await unreachable(source, this.path, error, ...notes);
    }
    const { reason } = error;
    if (!isWaitedOut) {
      const counts = { attempt: this.failedTries + 1, tries: patience.tries };
      report({ kind: 'log', message: messages.retrying({ ...this.archive, reason, ...counts }) });
    } else if (this.stalledMs >= STALLED_AFTER_MS || this.failedTries >= patience.tries) {
      report({ kind: 'stalled', component: this.archive.component, reason });
    }
    this.restTimer = setTimeout(() => {
      this.state = 'active';
      this.context.onWantsConnection();
    }, delayMs);
  }

  private announce(isMilestone: boolean): void {
    this.events.emit('change');
    if (!isMilestone && performance.now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = performance.now();
    const { component, size } = this.archive;
    this.context.report({ kind: 'download', component, bytes: this.entry.heldBytes, size });
  }

  private fail(failure: Failure): void {
    this.failure ??= failure;
    this.events.emit('change');
  }

  private async inCache<T>(operation: Promise<T>): Promise<T> {
    try {
      return await operation;
    } catch (error) {
      throw this.cacheFailure(error);
    }
  }

  private cacheFailure(error: unknown): Failure {
    const { code, text } = toFailure(
      Object.assign(error as Error, { path: dirname(this.entry.path) }),
    );
    return new Failure(code, sentences(text, messages.cacheUnusable()));
  }
}
