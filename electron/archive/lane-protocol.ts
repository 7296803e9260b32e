import type { FailureData } from '../../shared/failure';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import type { PlatformId } from '../../shared/model/basics';
import type { Progress } from '../../shared/model/progress';

/** One archive to unpack, as data that can cross to a thread. */
export interface LaneOrder {
  archive: Archive;
  into: string;
  /** Entries whose path starts with this are left out. */
  reserved: string;
  /** Only these are written, by their paths in the toolkit. */
  onlyPaths?: string[] | undefined;
}

export interface LaneHost {
  id: PlatformId;
  hasUnixFiles: boolean;
}

export interface LaneStart {
  /** Both threads see them. One is filled while the lane works on the other. */
  slots: [SharedArrayBuffer, SharedArrayBuffer];
  /** It lowers its own priority, which nothing but root could raise again. */
  givesWay: boolean;
}

export type ToLane =
  | { kind: 'order'; order: LaneOrder; host: LaneHost }
  /** To a request. A read's bytes are in the slot that it named. */
  | { kind: 'answer'; length: number }
  | { kind: 'stop' };

/** A lane has one of these under way at a time. */
export type FeedRequest =
  { kind: 'read'; offset: number; slot: 0 | 1 } | { kind: 'confirm' | 'reject' };

export type FromLane =
  | FeedRequest
  | { kind: 'progress'; progress: Progress }
  | { kind: 'log'; entries: string }
  | { kind: 'done'; files: PlacedFile[] }
  | { kind: 'failed'; failure: FailureData };
