// The entry of dist/lane.cjs: a thread that decodes, hashes and writes one archive after another.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { PlacedFile } from '../../shared/model/archive';
import * as linux from '../../shared/os/linux/layout';
import * as windows from '../../shared/os/windows/layout';
import type { ArchiveFeed } from '../common/archive-feed';
import { toFailure } from '../common/failures';
import { sendLogTo } from '../common/log';
import type {
  FeedRequest,
  FromLane,
  LaneHost,
  LaneOrder,
  LaneStart,
  ToLane,
} from './lane-protocol';
import { unpackArchive } from './unpack';

/** The whole of `systems` would cost each lane megabytes. */
const layouts = { 'linux-x86_64': linux, 'windows-x86_64': windows };

const NICENESS = 10;

const { slots, givesWay } = workerData as LaneStart;
/** A lane that was stopped gets no further order. */
const stopping = new AbortController();
let onAnswer: (length: number) => void;

const send = (message: FromLane): void => parentPort?.postMessage(message);

function ask(request: FeedRequest): Promise<number> {
  return new Promise((resolve, reject) => {
    stopping.signal.throwIfAborted();
    stopping.signal.onabort = () => reject(stopping.signal.reason as Error);
    onAnswer = resolve;
    send(request);
  });
}

/** Asks for each chunk while it works on the one before, so that the lane never stands still. */
function readingAhead(): ArchiveFeed {
  let slot: 0 | 1 = 0;
  let sequentialOffset = 0;
  let ahead: Promise<Buffer> | undefined;

  async function fetch(offset: number): Promise<Buffer> {
    slot = slot === 0 ? 1 : 0;
    return Buffer.from(slots[slot], 0, await ask({ kind: 'read', offset, slot }));
  }
  async function tell(kind: 'confirm' | 'reject'): Promise<void> {
    await ahead;
    ahead = undefined;
    await ask({ kind });
  }
  return {
    async read(_, offset) {
      // A zip's directory is read by leaps.
      const isSequential = offset === sequentialOffset;
      const early = await ahead;
      const chunk = isSequential && early ? early : await fetch(offset);
      sequentialOffset = offset + chunk.length;
      ahead = isSequential && chunk.length > 0 ? fetch(sequentialOffset) : undefined;
      // The next read gets the error.
      ahead?.catch(() => undefined);
      return chunk;
    },
    confirm: () => tell('confirm'),
    reject: () => tell('reject'),
  };
}

function unpack(order: LaneOrder, host: LaneHost): Promise<PlacedFile[]> {
  const { archive, into, reserved, onlyPaths } = order;
  const only = onlyPaths && new Set(onlyPaths);
  const { placeEntry } = layouts[host.id];
  return unpackArchive({
    archive,
    into,
    feed: readingAhead(),
    place(entry) {
      const path = entry.startsWith(reserved) ? null : placeEntry(archive, entry);
      return path !== null && only?.has(path) === false ? null : path;
    },
    hasUnixFiles: host.hasUnixFiles,
    report: (progress) => send({ kind: 'progress', progress }),
    signal: stopping.signal,
  });
}

if (givesWay) setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
sendLogTo((entries) => send({ kind: 'log', entries }));
parentPort?.on('message', (message: ToLane) => {
  if (message.kind === 'answer') onAnswer(message.length);
  else if (message.kind === 'stop') stopping.abort();
  else {
    unpack(message.order, message.host).then(
      (files) => send({ kind: 'done', files }),
      (error: unknown) => send({ kind: 'failed', failure: toFailure(error).toData() }),
    );
  }
});
