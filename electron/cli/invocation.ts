import { Failure, usageFailure } from '../../shared/failure';
import { cliMessages as messages } from '../../shared/messages/cli';
import type { Intent } from '../../shared/model/intent';
import type { Outcome, Plan } from '../../shared/model/plan';
import type { Snapshot } from '../../shared/model/snapshot';
import { listOf, type Text } from '../../shared/text';
import { obstacleOf, planChange, previewPlan, runPlan, type Recovery } from '../engine';
import { askYesOrNo, hasTerminal } from './ask';
import type { CarriedOut, Invocation } from './command';
import { offeringOtherHost, type HostWatch } from './other-host';
import { RefusedPlan, type Output } from './output';
import { reviewLines } from './plan-output';
import { ProgressDisplay } from './progress';

export interface CommonOptions {
  yes?: boolean;
  acceptLicense?: boolean;
  dryRun?: boolean;
}

/** Runs a plan with progress on standard error. Ctrl+C rolls it back; a second one ends us at once. */
async function runWithProgress(
  plan: Plan,
  output: Output,
  seen?: Snapshot,
  hosts?: HostWatch,
): Promise<Outcome> {
  const display = new ProgressDisplay(output);
  const cancellation = new AbortController();
  const cancel = (): void => {
    display.report({ kind: 'log', message: messages.cancelling() });
    cancellation.abort();
  };
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    const { signal } = cancellation;
    return await runPlan(plan, {
      report: hosts?.during(display.report) ?? display.report,
      signal,
      seen,
      hasTerminal: hasTerminal(),
    });
  } finally {
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
    display.stop();
  }
}

export function createInvocation(
  output: Output,
  options: CommonOptions,
  command: string[],
): Invocation {
  const isDryRun = options.dryRun ?? false;

  async function confirm(question: Text): Promise<boolean> {
    if (options.yes) return true;
    if (!hasTerminal()) throw usageFailure('consent-needed', messages.needsYes({ question }));
    return askYesOrNo(question, output);
  }

  /** True where the user was asked: that question covers the go-ahead too. */
  async function acceptLicences(licences: NonNullable<Plan['licences']>): Promise<boolean> {
    if (licences.length === 0) return false;
    const addresses = [...new Set(licences.map(({ url }) => url))].join(' ');
    output.note(messages.licences({ names: listOf(licences.map(({ name }) => name)), addresses }));
    if (options.acceptLicense) return false;
    if (hasTerminal() && (await askYesOrNo(messages.acceptQuestion(), output))) return true;
    throw new Failure('license-needed', messages.needsLicence(), !hasTerminal());
  }

  const recovery: Recovery = {
    wantsItFinished: async (title) =>
      !options.yes && askYesOrNo(messages.finishQuestion({ title }), output),
    onRollBack: (title) => output.note(messages.rollingBackFirst({ title })),
    run: (plan) => runWithProgress(plan, output),
  };

  async function attempt(intent: Intent, hosts: HostWatch): Promise<CarriedOut> {
    const canConsent = options.yes === true || hasTerminal();
    const { seen, hasRecovered, ...review } = await planChange(intent, {
      isOnlyShown: isDryRun,
      recovery: canConsent ? recovery : undefined,
    });
    const { plan } = review;
    const obstacle = obstacleOf(plan);
    if (!isDryRun && !obstacle) await hosts.beforeConsent(plan);
    const isShownAsResult = isDryRun && !obstacle;
    if (!isShownAsResult) output.noteLines(reviewLines(plan, output.say));
    if (obstacle) throw new RefusedPlan(obstacle, plan);
    if (isDryRun) return { ...review, outcome: await previewPlan(plan) };
    const hasAgreed = await acceptLicences(review.licencesToAccept);
    if (review.needsConsent && !hasAgreed && !(await confirm(messages.goAhead()))) {
      throw new Failure('declined', messages.declined());
    }
    const outcome = await runWithProgress(plan, output, seen, hosts);
    return { ...review, outcome: { ...outcome, changed: outcome.changed || hasRecovered } };
  }

  const carryOut = (intent: Intent): Promise<CarriedOut> =>
    offeringOtherHost(intent, { ...options, output }, attempt);
  const { language, isJson, say, result, note } = output;
  const given = { language, isJson, isDryRun, command };
  return {
    ...given,
    say,
    result,
    note,
    confirm,
    acceptLicences: async (licences) => {
      await acceptLicences(licences);
    },
    carryOut,
  };
}
