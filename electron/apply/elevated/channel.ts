import type { Duplex } from 'node:stream';
import * as z from 'zod';
import { Failure, failureDataSchema } from '../../../shared/failure';
import { applyMessages } from '../../../shared/messages/apply';
import { toFailure } from '../../common/failures';
import { noteSpent } from '../../common/spent-buffers';

const LENGTHS_BYTES = 8;
const MAX_FRAME_BYTES = 32 * 1024 * 1024;

const envelopeSchema = z.union([
  z.object({ call: z.string(), id: z.number().optional(), argument: z.unknown().optional() }),
  z.object({ reply: z.number(), failure: failureDataSchema.optional() }),
]);
type Envelope = z.infer<typeof envelopeSchema>;

/** A method checks its own argument, and may answer with bytes. */
export type Method = (argument: unknown) => Promise<Buffer | undefined> | Promise<void>;

/** Calls in both directions over one pipe. A frame is two lengths, JSON, and raw bytes. */
export class Channel {
  /** Settles when the other side has gone, or has sent something that is not a frame. */
  readonly closed: Promise<void>;
  private readonly waiting = new Map<number, (result: Buffer | Failure) => void>();
  private nextId = 0;
  private isOpen = true;

  constructor(
    private readonly pipe: Duplex,
    private readonly methods: Map<string, Method>,
  ) {
    pipe.on('error', () => undefined);
    this.closed = this.receive()
      .catch(() => undefined)
      .then(() => {
        this.isOpen = false;
        for (const settle of this.waiting.values()) settle(pipeClosed());
      });
  }

  async call(method: string, argument?: unknown): Promise<Buffer> {
    if (!this.isOpen) throw pipeClosed();
    const id = this.nextId++;
    const result = await new Promise<Buffer | Failure>((settle) => {
      this.waiting.set(id, settle);
      this.send({ call: method, id, argument });
    });
    this.waiting.delete(id);
    if (result instanceof Failure) throw result;
    return result;
  }

  notify(method: string, argument?: unknown): void {
    this.send({ call: method, argument });
  }

  private send(envelope: Envelope, bytes: Buffer = Buffer.alloc(0)): void {
    if (!this.pipe.writable) return;
    const json = Buffer.from(JSON.stringify(envelope));
    const lengths = Buffer.alloc(LENGTHS_BYTES);
    lengths.writeUInt32LE(json.length, 0);
    lengths.writeUInt32LE(bytes.length, 4);
    this.pipe.write(Buffer.concat([lengths, json]));
    if (bytes.length > 0) this.pipe.write(bytes);
    noteSpent(bytes);
  }

  private async receive(): Promise<void> {
    let part = Buffer.alloc(LENGTHS_BYTES);
    let filled = 0;
    let jsonBytes: number | null = null;
    for await (const chunk of this.pipe as AsyncIterable<Buffer>) {
      noteSpent(chunk);
      for (let offset = 0; offset < chunk.length;) {
        const copied = chunk.copy(part, filled, offset);
        offset += copied;
        filled += copied;
        if (filled < part.length) break;
        filled = 0;
        if (jsonBytes === null) {
          jsonBytes = part.readUInt32LE(0);
          const size = jsonBytes + part.readUInt32LE(4);
          if (size > MAX_FRAME_BYTES) return;
          part = Buffer.allocUnsafe(size);
        } else {
          const envelope = envelopeSchema.parse(JSON.parse(part.toString('utf8', 0, jsonBytes)));
          void this.dispatch(envelope, part.subarray(jsonBytes));
          jsonBytes = null;
          part = Buffer.alloc(LENGTHS_BYTES);
        }
      }
    }
  }

  private async dispatch(envelope: Envelope, bytes: Buffer): Promise<void> {
    if ('reply' in envelope) {
      this.waiting.get(envelope.reply)?.(envelope.failure ? Failure.from(envelope.failure) : bytes);
      return;
    }
    const { call, id, argument } = envelope;
    try {
      const method = this.methods.get(call);
      if (!method) throw refusedPlan();
      const answer = await method(argument);
      if (id !== undefined) this.send({ reply: id }, answer ?? undefined);
    } catch (error) {
      const failure = error instanceof z.ZodError ? refusedPlan() : toFailure(error);
      if (id !== undefined) this.send({ reply: id, failure: failure.toData() });
    }
  }
}

export function refusedPlan(): Failure {
  return new Failure('plan-refused', applyMessages.refusedPlan());
}

function pipeClosed(): Failure {
  return new Failure('elevated-process-ended', applyMessages.pipeClosed());
}
