import type { Outcome } from '../../shared/model/plan';
import type { RunOutcome } from '../../shared/model/run-outcome';
import type { ApplyOptions } from '../apply/apply-plan';
import { toFailure } from '../common/failures';
import { os } from '../os';
import { writeOutcome } from '../store/outcomes';

/** Watches a run, and keeps for the history whatever did not go as planned. */
export async function keepingOutcome<Options extends ApplyOptions>(
  options: Options,
  work: (options: Options) => Promise<Outcome>,
): Promise<Outcome> {
  const kept: RunOutcome = { failedSteps: [], failedChecks: [], notMended: [], notices: [] };
  let run: string | undefined;
  const watching: ApplyOptions = {
    ...options,
    onBegin: (id) => (run = id),
    report(progress) {
      if (progress.kind === 'log' && progress.failedStep)
        kept.failedSteps.push(progress.failedStep);
      else if (progress.kind === 'log' && progress.isNotice) kept.notices.push(progress.message);
      options.report(progress);
    },
  };
  try {
    const outcome = await work({ ...options, ...watching });
    const { checks, repair } = outcome;
    kept.failedChecks = checks.filter(({ status }) => status === 'fail').map(({ title }) => title);
    kept.notMended = repair?.left.map(({ message }) => message) ?? [];
    return outcome;
  } catch (error) {
    kept.failure = toFailure(error).text;
    throw error;
  } finally {
    if (run !== undefined && Object.values(kept).flat().length > 0) {
      // The run may have failed for a full disk, and that is the failure to show.
      await writeOutcome(os.folders().stores.user, run, kept).catch(() => undefined);
    }
  }
}
