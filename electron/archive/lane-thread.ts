// The entry of dist/lane.cjs: a thread that decodes, hashes and writes one archive after another.
import { parentPort, workerData } from 'node:worker_threads';
import type { PlacedFile } from '../../shared/model/archive';
import * as linux from '../../shared/os/linux/layout';
import * as windows from '../../shared/os/windows/layout';
import { toFailure } from '../common/failures';
import { sendLogTo } from '../common/log';
import type { FeedRequest, FromLane, LaneHost, LaneOrder, ToLane } from './lane-protocol';
import { unpackArchive } from './unpack';

/** The whole of `systems` would cost each lane megabytes. */
const layouts = { 'linux-x86_64': linux, 'windows-x86_64': windows };

const shared = Buffer.from(workerData as SharedArrayBuffer);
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

async function tell(kind: 'confirm' | 'reject'): Promise<void> {
  await ask({ kind });
}

function unpack(order: LaneOrder, host: LaneHost): Promise<PlacedFile[]> {
  const { archive, into, reserved, onlyPaths } = order;
  const only = onlyPaths && new Set(onlyPaths);
  const { placeEntry } = layouts[host.id];
  return unpackArchive({
    archive,
    into,
    feed: {
      read: async (_, offset) => shared.subarray(0, await ask({ kind: 'read', offset })),
      confirm: () => tell('confirm'),
      reject: () => tell('reject'),
    },
    place(entry) {
      const path = entry.startsWith(reserved) ? null : placeEntry(archive, entry);
      return path !== null && only?.has(path) === false ? null : path;
    },
    hasUnixFiles: host.hasUnixFiles,
    report: (progress) => send({ kind: 'progress', progress }),
    signal: stopping.signal,
  });
}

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
