import { cliMessages as messages } from '../../shared/messages/cli';
import { doctorMessages } from '../../shared/messages/doctor';
import type { Intent } from '../../shared/model/intent';
import type { Outcome, Plan } from '../../shared/model/plan';
import { hasFailed, verdictOf } from '../../shared/model/verdict';
import { checkLines } from './check-lines';
import { exitCodes, type Invocation } from './command';
import { paint } from './paint';
import { planJson, reviewLines } from './plan-output';

export function outcomeLines(
  plan: Plan,
  outcome: Outcome,
  { say, isDryRun }: Invocation,
): string[] {
  if (isDryRun) {
    return [
      ...reviewLines(plan, say),
      ...(plan.steps.length > 0 ? [] : [say(messages.nothingToDo())]),
    ];
  }
  const isLeft =
    outcome.repair &&
    outcome.findings.some(({ id, severity }) => severity !== 'info' && id !== 'no-gpu');
  const idle = isLeft ? doctorMessages.beyondRepair() : messages.nothingToDo();
  const verdict = outcome.changed ? messages.done({ title: plan.title }) : idle;
  const ending =
    verdictOf(outcome.checks) === 'failed'
      ? paint('error', say(messages.checksFailed()))
      : paint(isLeft ? 'warning' : 'good', say(verdict));
  const closing = [
    ...(plan.toolkit ? [messages.installedAt(plan.toolkit)] : []),
    ...(outcome.changed || !plan.toolkit || plan.python ? (plan.nextSteps ?? []) : []),
  ];
  return [...checkLines(outcome.checks, say), ending, ...closing.map(say)];
}

/** The whole of a command that only carries out an intent. Returns the exit code. */
export async function runIntent(invocation: Invocation, intent: Intent): Promise<number> {
  const { plan, outcome } = await invocation.carryOut(intent);
  invocation.result(planJson(plan, outcome), () => outcomeLines(plan, outcome, invocation));
  return hasFailed(outcome) ? exitCodes.failed : exitCodes.done;
}
