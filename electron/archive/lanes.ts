import { on, once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure } from '../../shared/failure';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import { CHUNK_BYTES } from '../common/file-chunks';
import { log } from '../common/log';
import { os } from '../os';
import { LaneFeed } from './lane-feed';
import type { FromLane, LaneOrder, LaneStart, ToLane } from './lane-protocol';
import { Turns } from './turns';
import type { Unpacking } from './unpack';

export { assertMergeable } from './entry-paths';

/** As many as the downloader has archives under way. Each costs a decoder's memory. */
const MOST_LANES = 4;

/** Or a small archive that is whole would wait behind each larger one that has only begun. */
const RANK_PER_MS_WAITED = 100_000;

/** V8 would give each lane 48 MB for young objects, and 128 MB of addresses under `ulimit -v`. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3, codeRangeSizeMb: 16 };

export type LaneWork = LaneOrder & Pick<Unpacking, 'feed' | 'report' | 'signal'>;

interface Lane {
  thread: Worker;
  slots: LaneStart['slots'];
}

const lanes = new Turns(MOST_LANES);
const idle: Lane[] = [];
let unfinished = 0;
let largest = 0;

/** `unpackArchive` in a thread of its own. The largest archives go first. */
export async function unpackInLane(work: LaneWork): Promise<PlacedFile[]> {
  const { archive, signal } = work;
  const feed = new LaneFeed(archive, work.feed);
  largest = Math.max(unfinished++ > 0 ? largest : 0, archive.size);
  try {
    signal.throwIfAborted();
    await Promise.race([feed.ready(), once(signal, 'abort')]);
    const leave = await lanes.take(archive.size - performance.now() * RANK_PER_MS_WAITED);
    return await unpackIn(work, feed).finally(leave);
  } finally {
    feed.close();
    if (--unfinished === 0) for (const { thread } of idle.splice(0)) void thread.terminate();
  }
}

/**
 * The install lasts as long as its largest archive, so the link and the disk should take their share
 * of the processor from the others. Only Linux gives a thread a priority of its own this way.
 */
function laneFor({ size }: Archive): Lane {
  const lane = idle.pop();
  if (size < largest) return lane ?? startLane(os.id === 'linux-x86_64');
  void lane?.thread.terminate();
  return startLane(false);
}

function startLane(givesWay: boolean): Lane {
  const slot = (): SharedArrayBuffer => new SharedArrayBuffer(CHUNK_BYTES);
  const workerData: LaneStart = { slots: [slot(), slot()], givesWay };
  const thread = new Worker(join(__dirname, 'lane.cjs'), {
    workerData,
    resourceLimits: SMALL_HEAP,
    // What NODE_OPTIONS preloads would load again in each lane.
    env: {},
    execArgv: [],
    // It prints nothing, and our own streams may not exist: an elevated process has no console.
    stdout: true,
    stderr: true,
  });
  return { thread, slots: workerData.slots };
}

async function unpackIn(work: LaneWork, feed: LaneFeed): Promise<PlacedFile[]> {
  const { feed: _, report, signal: cancelled, ...order } = work;
  cancelled.throwIfAborted();
  const lane = laneFor(order.archive);
  const send = (message: ToLane): void => lane.thread.postMessage(message);
  const feedFailure = new AbortController();
  const signal = AbortSignal.any([cancelled, feedFailure.signal]);
  // A stopped lane still answers, once it has let go of its files.
  signal.onabort = () => send({ kind: 'stop' });
  let isSound = false;
  try {
    send({ kind: 'order', order, host: { id: os.id, hasUnixFiles: os.hasUnixFiles } });
    for await (const [message] of on(lane.thread, 'message') as AsyncIterable<[FromLane]>) {
      if (message.kind === 'progress') report(message.progress);
      else if (message.kind === 'log') log(message.entries.trim());
      else if (message.kind === 'done' || message.kind === 'failed') {
        signal.throwIfAborted();
        if (message.kind === 'failed') throw Failure.from(message.failure);
        isSound = true;
        return message.files;
      } else {
        feed.answer(message, lane.slots).then(
          (length) => send({ kind: 'answer', length }),
          (error: unknown) => feedFailure.abort(error),
        );
      }
    }
    throw new Error('A lane ended');
  } finally {
    signal.onabort = null;
    if (isSound) idle.push(lane);
    else await lane.thread.terminate();
  }
}
