import type { Text } from '../text';
import type { Check } from './check';

export type Progress =
  /** The administrator prompt is showing, or has been answered. */
  | { kind: 'elevation'; isWaiting: boolean }
  | { kind: 'step'; index: number; count: number; summary: Text }
  /** Bytes of the archive that are on this machine, the cached ones included. */
  | { kind: 'download'; component: string; bytes: number; size: number }
  /** The archive waits for a link that has dropped, until its next `download`. */
  | { kind: 'stalled'; component: string; reason: Text }
  /** Bytes of the archive that have been unpacked. */
  | { kind: 'unpack'; component: string; bytes: number; size: number }
  /** A notice, such as where a user's file went, is still to be seen when the run has ended. */
  | { kind: 'log'; message: Text; isNotice?: boolean; failedStep?: { index: number; reason: Text } }
  /** The change is made, and cancelling now only stops the checks. */
  | { kind: 'checking' }
  | { kind: 'check'; check: Check };

export type Report = (progress: Progress) => void;
