import { on, once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure } from '../../shared/failure';
import type { PlacedFile } from '../../shared/model/archive';
import { CHUNK_BYTES } from '../common/file-chunks';
import { log } from '../common/log';
import { os } from '../os';
import { LaneFeed } from './lane-feed';
import type { FromLane, LaneOrder, ToLane } from './lane-protocol';
import { Turns } from './turns';
import type { Unpacking } from './unpack';

export { assertMergeable } from './entry-paths';

/** As many as the downloader has archives under way. Each costs a decoder's memory. */
const MOST_LANES = 4;

/** V8 would give each lane 48 MB for young objects, and 128 MB of addresses under `ulimit -v`. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3, codeRangeSizeMb: 16 };

export type LaneWork = LaneOrder & Pick<Unpacking, 'feed' | 'report' | 'signal'>;

interface Lane {
  thread: Worker;
  shared: Buffer;
}

const lanes = new Turns(MOST_LANES);
const idle: Lane[] = [];
let unfinished = 0;

/** `unpackArchive` in a thread of its own. The largest archives go first. */
export async function unpackInLane(work: LaneWork): Promise<PlacedFile[]> {
  const { archive, signal } = work;
  const feed = new LaneFeed(archive, work.feed);
  unfinished++;
  try {
    signal.throwIfAborted();
    await Promise.race([feed.ready(), once(signal, 'abort')]);
    const leave = await lanes.take(archive.size);
    return await unpackIn(work, feed).finally(leave);
  } finally {
    feed.close();
    if (--unfinished === 0) for (const { thread } of idle.splice(0)) void thread.terminate();
  }
}

function startLane(): Lane {
  const workerData = new SharedArrayBuffer(CHUNK_BYTES);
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
  return { thread, shared: Buffer.from(workerData) };
}

async function unpackIn(work: LaneWork, feed: LaneFeed): Promise<PlacedFile[]> {
  const { feed: _, report, signal: cancelled, ...order } = work;
  cancelled.throwIfAborted();
  const lane = idle.pop() ?? startLane();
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
        feed.answer(message, lane.shared).then(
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
