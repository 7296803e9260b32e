import { historyMessages as messages } from '../messages/history';
import type { HistoryEntry } from '../model/history';
import type { RunOutcome } from '../model/run-outcome';
import type { Step } from '../model/steps';
import { listOf, type Text } from '../text';

/** A program's output is for the log, and a remedy of that day may no longer fit. */
function firstLine({ en, zh }: Text): Text {
  return { en: en.replace(/\n.*/s, ''), zh: zh.replace(/\n.*/s, '') };
}

/** A run's steps less those that failed, and all that its title and status do not say. */
export function accountOf(
  planned: Step[],
  status: HistoryEntry['status'],
  outcome: RunOutcome | null,
): Pick<HistoryEntry, 'steps' | 'notes' | 'hasProblems'> {
  const { failure, failedSteps = [], failedChecks = [], notMended = [] } = outcome ?? {};
  const steps = planned.filter((_, at) => !failedSteps.some(({ index }) => index === at));
  const problems = [
    ...failedSteps.map(({ index, reason }) =>
      messages.stepFailed({ step: planned[index]?.summary ?? '', reason }),
    ),
    ...(failedChecks.length > 0
      ? [messages.checksFailed({ count: failedChecks.length, names: listOf(failedChecks) })]
      : []),
    ...notMended.map((message) => messages.notMended({ message })),
  ];
  const isTakenBack = status === 'undone' || status === 'rolled-back';
  const remains = status === 'undone' ? messages.notTakenBack : messages.mayRemain;
  const notes = [
    ...(failure ? [messages.stopped({ reason: failure })] : []),
    ...problems,
    // A later run may have moved the file that one names.
    ...(outcome?.notices ?? []).map((notice) => messages.atTheTime({ notice })),
    ...steps
      .filter(({ irreversible }) => isTakenBack && irreversible)
      .map(({ summary }) => remains({ step: summary })),
  ];
  return {
    steps: steps.map(({ summary }) => summary),
    notes: notes.map(firstLine),
    hasProblems: problems.length > 0,
  };
}
