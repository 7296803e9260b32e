import { Failure, usageFailure } from '../../shared/failure';
import { planMessages } from '../../shared/messages/plan';
import type { Check } from '../../shared/model/check';
import type { Outcome, Plan } from '../../shared/model/plan';
import type { Snapshot } from '../../shared/model/snapshot';
import { findingsAfter, withWayRound } from '../../shared/plan/aftermath';
import { judgeRepair, withoutFutileRepairs } from '../../shared/plan/second-look';
import { sentences } from '../../shared/text';
import { applyPlan, type ApplyOptions } from '../apply/apply-plan';
import { authorize } from '../apply/authorize';
import { os } from '../os';
import { keepLog } from '../store/log';
import { logging, logPlan } from '../store/log/run';
import { forgetOwnEntries, forgetRetractedVariables } from '../probe/inherited';
import { takeSnapshot } from '../probe/snapshot';
import { proveSetup } from '../verify/frameworks/prove-setup';
import { verifyToolkit } from '../verify/verify';
import { runDoctor } from './doctor';
import { adviserOf } from './failed-checks';
import { keepingOutcome } from './keep-outcome';
import { isForThisMachine } from './plan';
import { log } from '../common/log';

export interface RunOptions extends ApplyOptions {
  /** What a plan made just now saw. It still holds where that plan changes nothing. */
  seen?: Snapshot;
}

/** Why a plan cannot run, if it cannot. */
export function obstacleOf({ findings }: Plan): Failure | null {
  const error = findings.find((finding) => finding.severity === 'error');
  return error
    ? new Failure(error.id, sentences(error.message, ...(error.fix ? [error.fix] : [])))
    : null;
}

export function requireThisMachine(intent: Plan['intent']): void {
  if (intent.kind !== 'install' || isForThisMachine(intent)) return;
  const message = planMessages.otherPlatform({ platform: intent.platform ?? '' });
  throw usageFailure('other-platform', message);
}

async function checksOf(
  { toolkit, python, environment, findings }: Plan,
  setting: Pick<RunOptions, 'report' | 'signal'> & { snapshot: Snapshot },
): Promise<Check[]> {
  const isOnPath = environment?.some(
    ({ variable, isSelected }) => isSelected && variable.toUpperCase() === 'PATH',
  );
  // Where the plan has already warned that another will win, that is no failure of this one.
  const isOutranked = findings.some(({ id }) => id === 'system-path-wins');
  // A set-up leaves the default alone.
  const expectActive = python ? null : (isOnPath ?? false) && !isOutranked;
  const advise = adviserOf(setting.snapshot, setting.signal);
  return [
    ...(toolkit
      ? await verifyToolkit({ ...setting, prefix: toolkit.prefix, expectActive, advise })
      : []),
    ...(python ? await proveSetup(python, setting) : []),
  ];
}

async function applyAndVerify(plan: Plan, options: RunOptions): Promise<Outcome> {
  const { signal } = options;
  const report = logging(options.report);
  logPlan(plan);
  requireThisMachine(plan.intent);
  const obstacle = obstacleOf(plan);
  if (obstacle) throw obstacle;
  const changed = plan.steps.length > 0;
  if (changed) {
    await forgetOwnEntries();
    keepLog();
    if (os.isAdministrator()) await authorize(plan.steps);
    await applyPlan(plan, { ...options, report }).catch((error: unknown) => {
      throw error instanceof Failure ? withWayRound(error, plan.intent) : error;
    });
    log('The changes are made');
  }
  forgetRetractedVariables(plan.steps);
  if (!plan.toolkit && !plan.python) return { changed, findings: findingsAfter(plan), checks: [] };

  report({ kind: 'checking' });
  const snapshot = (changed ? undefined : options.seen) ?? (await takeSnapshot());
  const checks = await checksOf(plan, { snapshot, report, signal }).catch((error: unknown) => {
    // Cancelling now only stops the checks: the change has been made.
    if (signal.aborted) return [];
    throw error;
  });
  return { changed, findings: findingsAfter(plan), checks };
}

async function runAndJudge(plan: Plan, options: RunOptions): Promise<Outcome> {
  const outcome = await applyAndVerify(plan, options);
  const { intent } = plan;
  if (intent.kind !== 'repair') return outcome;
  // The proof of a repair is a second look.
  const findings = withoutFutileRepairs(
    plan,
    intent,
    (await runDoctor({ deep: intent.deep })).findings,
  );
  return { ...outcome, findings, repair: judgeRepair(plan, intent.skip, findings) };
}

/** Applies a plan that the user has agreed to, then verifies the toolkit that results. */
export function runPlan(plan: Plan, options: RunOptions): Promise<Outcome> {
  return keepingOutcome(options, (watched) => runAndJudge(plan, watched));
}

/** The outcome of a plan that is only shown. A repair's plan omits what it would mend, so doctor says. */
export async function previewPlan(plan: Plan): Promise<Outcome> {
  const { intent } = plan;
  const { findings } = intent.kind === 'repair' ? await runDoctor({ deep: intent.deep }) : plan;
  return { changed: false, findings, checks: [] };
}
