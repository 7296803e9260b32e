import { withTablesAge } from '../../shared/compat/tables-age';
import type { PlanReview } from '../../shared/model/choices';
import type { Intent } from '../../shared/model/intent';
import type { Plan } from '../../shared/model/plan';
import type { Snapshot } from '../../shared/model/snapshot';
import { totalMissing } from '../../shared/plan/archive-needs';
import { reviewOf } from '../../shared/plan/choices';
import type { Text } from '../../shared/text';
import { toFailure } from '../common/failures';
import { takeSnapshot } from '../probe/snapshot';
import { archivesOfPlan } from './archive-needs';
import { interruptedRuns, titleOf, wasCommitted } from './history';
import type { Look } from './machine';
import { catchUpWithHome } from './moved-home';
import { makePlan } from './plan';
import { underPolicy } from './policy';
import { requireThisMachine } from './run';

/** How a face takes part in settling an interrupted run. */
export interface Recovery {
  wantsItFinished: (title: Text) => Promise<boolean>;
  onRollBack: (title: Text) => void;
  run: (plan: Plan) => Promise<unknown>;
}

export interface ChangeOptions {
  look?: Look;
  /** A plan that will only be shown may be for another machine, and settles nothing. */
  isOnlyShown?: boolean;
  /** Absent: an interrupted run is a failure, which says how to settle it. */
  recovery?: Recovery | undefined;
}

export interface PlannedChange extends PlanReview {
  /** The look that the plan rests on, where it took one. */
  seen: Snapshot | undefined;
  hasRecovered: boolean;
}

/** Unasked, an interrupted run is rolled back: the request at hand says what is wanted now. */
async function recoverFirst(recovery: Recovery): Promise<'roll-back' | 'finish' | null> {
  const [interrupted] = await interruptedRuns();
  if (!interrupted) return null;
  const title = await titleOf(interrupted);
  const finishes = wasCommitted(interrupted) || (await recovery.wantsItFinished(title));
  if (!finishes) recovery.onRollBack(title);
  const action = finishes ? 'finish' : 'roll-back';
  await recovery.run(await makePlan({ kind: 'recover', action }));
  return action;
}

/** The rollback may have been all that was wanted: an undo means that run, and not the one before too. */
async function planAfterRollback(intent: Intent, look: Look): Promise<Plan> {
  const nothingMore = (): Promise<Plan> => makePlan({ kind: 'recover', action: 'roll-back' }, look);
  if (intent.kind === 'undo') return nothingMore();
  return makePlan(intent, look).catch((error: unknown) => {
    const isGone = ['no-toolkit', 'no-such-toolkit'].includes(toFailure(error).code);
    if (intent.kind === 'uninstall' && isGone) return nothingMore();
    throw error;
  });
}

/** The plan for any change to the machine, with all that the user is to see before agreeing. */
export async function planChange(
  intent: Intent,
  { look = takeSnapshot, isOnlyShown = false, recovery }: ChangeOptions = {},
): Promise<PlannedChange> {
  if (!isOnlyShown) requireThisMachine(intent);
  const followed = await catchUpWithHome(isOnlyShown);
  const hasMoved = followed.length > 0;
  const mayRecover = recovery && !isOnlyShown && intent.kind !== 'recover';
  const recovered = mayRecover ? await recoverFirst(recovery) : null;
  let seen: Snapshot | undefined;
  const remember: Look = async () => (seen = await (hasMoved ? takeSnapshot : look)());
  const plan = await (recovered === 'roll-back' ? planAfterRollback : makePlan)(intent, remember);
  const findings = [...followed, ...plan.findings];
  const choosesVersions = ['install', 'setup', 'cudnn'].includes(intent.kind);
  const told = {
    ...plan,
    bytesToFetch: totalMissing(await archivesOfPlan(plan)),
    findings: choosesVersions ? withTablesAge(findings, Date.now()) : findings,
  };
  const hasRecovered = recovered !== null || hasMoved;
  return { ...reviewOf(await underPolicy(told), seen), seen, hasRecovered };
}
