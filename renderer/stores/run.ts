import { create } from 'zustand';
import type { Failure } from '../../shared/failure';
import type { PlanTicket } from '../../shared/ipc';
import type { Outcome, Plan } from '../../shared/model/plan';
import type { Progress } from '../../shared/model/progress';
import { call, isChangingMachine, onEvent, tell } from '../bridge';
import { forgetChoices, nextStep, useFlow } from './flow';
import { lookAtMachine, noteChecks } from './machine';
import { announceEnd, showOnTaskBar } from './run-desktop';
import { advance, archivesOf, startProgress, type RunProgress } from './run-progress';

export interface Run {
  /** Its ticket's. */
  id: string;
  plan: Plan;
  progress: RunProgress;
  isPaused: boolean;
  isCancelling: boolean;
  outcome?: Outcome;
  failure?: Failure;
}

export const useRun = create<{ run: Run | null }>()(() => ({ run: null }));

function update(change: (run: Run) => Partial<Run>): void {
  useRun.setState(({ run }) => ({ run: run && { ...run, ...change(run) } }));
  showOnTaskBar(useRun.getState().run);
}

/** An interrupted install that has been finished leaves no choices to come back to. */
function forgetFinishedChoices({ intent }: Plan): void {
  const { flow, kept } = useFlow.getState();
  const isFinishing = flow?.intent.kind === 'recover' && !flow.isDetour;
  if (isFinishing && kept?.intent.kind === intent.kind) forgetChoices();
}

/** Goes from Review to the progress screen, and on to the result when the plan has run. */
export async function carryOut({ id, plan }: PlanTicket, acceptsLicences: boolean): Promise<void> {
  const progress = startProgress(archivesOf(plan));
  useRun.setState({ run: { id, plan, progress, isPaused: false, isCancelling: false } });
  nextStep();
  const take = (reports: Progress[]): void =>
    update((run) => ({ progress: advance(run.progress, reports, performance.now()) }));
  const stopListening = onEvent((event) => event.kind === 'progress' && take(event.reports));
  // A stalled link sends nothing, and its speed must still be seen to fall.
  const clock = setInterval(() => take([]), 1000);
  try {
    const outcome = await call('plan:run', { id, acceptsLicences });
    update(() => ({ outcome }));
    if (plan.toolkit && outcome.checks.length > 0) noteChecks(plan.toolkit.prefix, outcome.checks);
    forgetFinishedChoices(plan);
    announceEnd(plan, outcome);
    nextStep();
  } catch (failure) {
    update(() => ({ failure: failure as Failure }));
    if (!useRun.getState().run?.isCancelling) announceEnd(plan, null);
  } finally {
    stopListening();
    clearInterval(clock);
    void lookAtMachine();
  }
}

export function setPaused(isPaused: boolean): void {
  tell('run:pause', isPaused);
  update(() => ({ isPaused }));
}

export function cancelRun(channel: 'run:cancel' | 'window:cancel-and-close'): void {
  tell(channel, null);
  update(() => ({ isPaused: false, isCancelling: true }));
}

/** Cancels a run that is under way, and waits for its end. True if it finished all the same. */
export async function endRun(): Promise<boolean> {
  if (!isChangingMachine()) return false;
  cancelRun('run:cancel');
  return new Promise((resolve) => {
    const stop = useRun.subscribe(({ run }) => {
      if (!run?.outcome && !run?.failure) return;
      stop();
      resolve(run.outcome !== undefined);
    });
  });
}
