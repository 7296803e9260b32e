import type { Text } from '../text';
import type { Intent } from './intent';

export interface HistoryEntry {
  run: string;
  /** ISO 8601. */
  startedAt: string;
  kind: Intent['kind'];
  /** What it changed, which may be less than what was asked for. */
  title: Text;
  steps: Text[];
  /** What did not go as planned. */
  notes: Text[];
  /** A step or a check failed, or a repair left a fault. */
  hasProblems: boolean;
  status: 'done' | 'undone' | 'skipped' | 'rolled-back' | 'interrupted';
  /** True on the one entry that `undo` would take back. */
  isNextToUndo: boolean;
  /** Whether skipping its undo would lead to an earlier change. */
  isSkippable: boolean;
}

/**
 * A run's state is part of its journal's name, so one rename commits it. `committed` and `aborted`
 * runs have been decided, and only their scratch folders are left to remove.
 */
export const runStates = ['open', 'committed', 'done', 'aborted', 'rolled-back', 'undone'] as const;
export type RunState = (typeof runStates)[number];

export function isUnfinished(state: RunState | undefined): boolean {
  return state === 'open' || state === 'committed' || state === 'aborted';
}

export function isCommitted(state: RunState | undefined): boolean {
  return state === 'committed' || state === 'done';
}
