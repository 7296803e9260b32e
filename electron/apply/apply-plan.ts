import { Failure } from '../../shared/failure';
import { applyMessages } from '../../shared/messages/apply';
import type { Plan } from '../../shared/model/plan';
import type { Report } from '../../shared/model/progress';
import { toFailure } from '../common/failures';
import type { PauseSwitch } from '../download/downloads';
import { os } from '../os';
import type { Launcher } from '../os/os';
import { askingUser } from '../os/asking-user';
import { downloadsFor } from './plan-downloads';
import { ElevatedScopeRun } from './elevated/client';
import { ownLauncher } from './elevated/launcher';
import { isCommitted } from '../../shared/model/history';
import { countChanges, isLatestRun, nextRunId, readRunStates } from '../store/runs';
import { LocalScopeRun, type RunContext, type ScopeRun } from './scope-run';

export interface ApplyOptions {
  report: Report;
  signal: AbortSignal;
  pause?: PauseSwitch | undefined;
  /** Whether a password can be asked for on the terminal. */
  hasTerminal: boolean;
  launcher?: Launcher | undefined;
  /** Is given the run's id, once the history has the run. */
  onBegin?: (run: string) => void;
}

async function openSystemRun(context: RunContext, options: ApplyOptions): Promise<ScopeRun> {
  if (os.isAdministrator()) return new LocalScopeRun('system', context);
  const launcher = options.launcher ?? ownLauncher();
  context.report({ kind: 'elevation', isWaiting: true });
  try {
    return new ElevatedScopeRun(await os.elevation.start(launcher, options), context);
  } finally {
    context.report({ kind: 'elevation', isWaiting: false });
  }
}

async function rollBack(halves: ScopeRun[], cause: Failure, report: Report): Promise<Failure> {
  report({ kind: 'log', message: applyMessages.rollingBack() });
  let result = cause;
  for (const half of halves.toReversed()) {
    await half.rollBack().catch((error: unknown) => {
      const { code, text: reason } = toFailure(error);
      if (code === cause.code && code === 'elevated-process-ended') return;
      const message = applyMessages.rollbackFailed({ cause: cause.text, reason });
      result = new Failure('rollback-failed', message);
    });
  }
  return result;
}

/** Runs a plan's steps, all or none. The system half runs first, and its commit decides for both. */
export async function applyPlan(plan: Plan, options: ApplyOptions): Promise<void> {
  const { report, signal, pause, hasTerminal } = options;
  // Only a window can pause.
  const isWatched = hasTerminal || pause !== undefined;
  // Nothing is fetched or written before the prompt is answered and the locks are held.
  const feed = downloadsFor(plan, { report, signal, pause, isWatched });
  const context = { feed, report, signal };
  const hasSystemSteps = plan.steps.some((step) => step.scope === 'system');
  const system = hasSystemSteps ? await openSystemRun(context, options) : null;
  const user = new LocalScopeRun('user', context, system instanceof ElevatedScopeRun);
  const halves = system ? [system, user] : [user];
  const run = await nextRunId(hasSystemSteps ? 'system' : 'user');
  const request = { run, startedAt: new Date().toISOString(), user: askingUser(), plan };
  try {
    signal.throwIfAborted();
    for (const half of halves) await half.begin(request);
    options.onBegin?.(run);
    // Only now, under the locks, is it sure that no other run has taken the number or come between.
    const isOvertaken = plan.basedOn !== undefined && plan.basedOn !== (await countChanges());
    if (isOvertaken || !(await isLatestRun(run))) {
      throw new Failure('plan-stale', applyMessages.stalePlan());
    }
    await feed.start();
    for (const half of halves) await half.runSteps();
    await system?.commit().catch(async (error: unknown) => {
      const states = await readRunStates(os.folders().stores.system);
      if (!isCommitted(states.get(request.run))) throw error;
    });
  } catch (error) {
    // Closed first: it frees the disk's writers, and fails any read that a step still waits for.
    await feed.close();
    const failure = await rollBack(halves, toFailure(error), report);
    await Promise.all(halves.map((half) => half.close()));
    throw failure;
  }
  try {
    await user.commit();
  } finally {
    await feed.close();
    await Promise.all(halves.map((half) => half.close()));
  }
}
