import { flatMapAsync } from '../lists';
import { planMessages } from '../messages/plan';
import { scopeSchema, type Scope } from '../model/basics';
import { isCommitted, isUnfinished, type HistoryEntry, type RunState } from '../model/history';
import type { Text } from '../text';
import type { Plan } from '../model/plan';
import type { RunOutcome } from '../model/run-outcome';
import type { Step } from '../model/steps';
import { accountOf } from './run-notes';
import { runTitles } from './run-title';

interface RunHeader {
  startedAt: string;
  user?: string | undefined;
  plan: Plan;
  inverses: (Step | null)[];
}

/** What each scope's store holds of its runs. */
export interface Records {
  /** The name of the user who asks. */
  user(): string;
  runStates(scope: Scope): Promise<Map<string, RunState>>;
  runHeader(scope: Scope, run: string): Promise<RunHeader | null>;
  /** Whether another process holds the store's lock. */
  isBusy(scope: Scope): Promise<boolean>;
}

/** A run, with the state of its half in each scope that it touched. */
export interface RecordedRun {
  run: string;
  states: Partial<Record<Scope, RunState>>;
}

/** Newest first. */
export async function readRuns(records: Records): Promise<RecordedRun[]> {
  const runs = new Map<string, RecordedRun>();
  for (const scope of scopeSchema.options) {
    for (const [run, state] of await records.runStates(scope)) {
      runs.set(run, { run, states: { ...runs.get(run)?.states, [scope]: state } });
    }
  }
  return [...runs.values()].sort((left, right) => (left.run < right.run ? 1 : -1));
}

export function scopesOf({ states }: RecordedRun, test: (state?: RunState) => boolean): Scope[] {
  return scopeSchema.options.filter((scope) => test(states[scope]));
}

/** The user's copy where there is one: the system's has lost a source's password. */
export function headerOf(
  records: Records,
  { run, states }: RecordedRun,
): Promise<RunHeader | null> {
  return records.runHeader(states.user ? 'user' : 'system', run);
}

/** Of the runs whose records can be read. */
async function titlesOf(records: Records, runs: RecordedRun[]): Promise<Map<string, Text>> {
  const past = await flatMapAsync(runs.toReversed(), async (recorded) => {
    const header = await headerOf(records, recorded).catch(() => null);
    const tookEffect = wasCommitted(recorded) || Object.values(recorded.states).includes('undone');
    return header ? [{ run: recorded.run, plan: header.plan, tookEffect }] : [];
  });
  return runTitles(past);
}

export async function titleOf(records: Records, { run }: RecordedRun): Promise<Text> {
  return (await titlesOf(records, await readRuns(records))).get(run) ?? planMessages.unknownRun();
}

export function wasCommitted({ states }: RecordedRun): boolean {
  return isCommitted(states.system ?? states.user);
}

/** The unfinished runs whose process has gone. */
export async function interruptedRuns(
  records: Records,
  runs?: RecordedRun[],
): Promise<RecordedRun[]> {
  const interrupted: RecordedRun[] = [];
  for (const recorded of runs ?? (await readRuns(records))) {
    const scopes = scopesOf(recorded, isUnfinished);
    const busy = await Promise.all(scopes.map((scope) => records.isBusy(scope)));
    if (scopes.length > 0 && !busy.includes(true)) interrupted.push(recorded);
  }
  return interrupted;
}

/**
 * The plan of the user's last run, where that was to finish an interrupted one and was rolled back.
 * It cleared the interrupted run away as it began, and what that was for is still to be done.
 */
export async function failedFinish(records: Records): Promise<Plan | null> {
  const [last] = await readRuns(records);
  if (!last || Object.values(last.states).some((state) => state !== 'rolled-back')) return null;
  const header = await headerOf(records, last).catch(() => null);
  const isOwn = last.states.user !== undefined || header?.user === records.user();
  return isOwn && header?.plan.steps.some(({ kind }) => kind === 'recover') ? header.plan : null;
}

/** A change that is in effect. Its header is null where it cannot be read. */
export interface StandingRun extends RecordedRun {
  header: RunHeader | null;
  /** Who made it, where that is known to be another user. */
  otherUser: string | undefined;
  isSkipped: boolean;
}

/** Newest first. An undo is not itself undone, so that the next goes further back. */
export async function* standingRuns(
  records: Records,
  runs: RecordedRun[],
): AsyncGenerator<StandingRun> {
  const skipped = new Set<string>();
  for (const recorded of runs) {
    if (!Object.values(recorded.states).includes('done')) continue;
    const header = await headerOf(records, recorded).catch(() => undefined);
    if (header === null) continue;
    const isOwn = recorded.states.user !== undefined || header?.user === records.user();
    if (header?.plan.intent.kind !== 'undo') {
      const otherUser = isOwn ? undefined : header?.user;
      yield {
        ...recorded,
        header: header ?? null,
        otherUser,
        isSkipped: skipped.has(recorded.run),
      };
      continue;
    }
    for (const step of header.plan.steps) {
      if (step.kind === 'revert' && step.isSkipped) skipped.add(step.run);
    }
  }
}

export interface NextToUndo {
  next: StandingRun;
  /** Another user's later change for all users, which rests on this one. */
  overtakenBy: StandingRun | undefined;
}

/** Each user undoes their own changes, newest first. Root answers for all that serve all users. */
export async function nextToUndo(
  records: Records,
  runs: RecordedRun[],
): Promise<NextToUndo | null> {
  let others: StandingRun | undefined;
  for await (const run of standingRuns(records, runs)) {
    if (run.isSkipped) continue;
    if (run.otherUser === undefined || records.user() === 'root') {
      return { next: run, overtakenBy: run.states.system === 'done' ? others : undefined };
    }
    others ??= run;
  }
  return null;
}

/** Whether only other users have changed the set-up for all users. */
export async function isRunByOthers(records: Records): Promise<boolean> {
  const runs = (await readRuns(records)).filter(({ states }) => states.system === 'done');
  let isByOthers = false;
  for await (const { otherUser } of standingRuns(records, runs)) {
    if (otherUser === undefined) return false;
    isByOthers = true;
  }
  return isByOthers;
}

/** Newest first. A run that another process is busy with is not listed yet. */
export async function readHistory(
  records: Records,
  outcomeOf: (run: string) => Promise<RunOutcome | null>,
): Promise<HistoryEntry[]> {
  const runs = await readRuns(records);
  const titles = await titlesOf(records, runs);
  const interrupted = await interruptedRuns(records, runs);
  const next = interrupted.length > 0 ? null : (await nextToUndo(records, runs))?.next;
  const withoutNext = runs.filter(({ run }) => run !== next?.run);
  const hasEarlier = (await nextToUndo(records, withoutNext)) !== null;
  const skipped = new Set<string>();
  for await (const { run, isSkipped } of standingRuns(records, runs)) {
    if (isSkipped) skipped.add(run);
  }
  const entries: HistoryEntry[] = [];
  for (const recorded of runs) {
    const { run } = recorded;
    const states = Object.values(recorded.states);
    const isInterrupted = interrupted.includes(recorded);
    if (!isInterrupted && states.some(isUnfinished)) continue;
    const header = await headerOf(records, recorded).catch(() => null);
    const settled = skipped.has(run)
      ? 'skipped'
      : (['done', 'undone'] as const).find((state) => states.includes(state));
    const status = isInterrupted ? 'interrupted' : (settled ?? 'rolled-back');
    entries.push({
      run,
      startedAt: header?.startedAt ?? '',
      kind: header?.plan.intent.kind ?? 'recover',
      title: titles.get(run) ?? planMessages.unknownRun(),
      ...accountOf(header?.plan.steps ?? [], status, await outcomeOf(run).catch(() => null)),
      status,
      isNextToUndo: run === next?.run,
      isSkippable: run === next?.run && hasEarlier,
    });
  }
  return entries;
}
