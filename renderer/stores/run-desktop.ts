// What a run shows outside the window, for someone who has turned to other work.
import { runMessages as messages } from '../../shared/messages/wizard-run';
import type { Outcome, Plan } from '../../shared/model/plan';
import { hasFailed } from '../../shared/model/verdict';
import { say, type Text } from '../../shared/text';
import { tell } from '../bridge';
import { usePreferences } from './preferences';
import { fractionOfRun, outageOf, type RunProgress } from './run-progress';

interface RunState {
  plan: Plan;
  progress: RunProgress;
  isPaused: boolean;
  outcome?: unknown;
  failure?: unknown;
}

let shown = 'null';

export function showOnTaskBar(run: RunState | null): void {
  const bar =
    !run || run.outcome || run.failure
      ? null
      : {
          fraction: Math.floor(fractionOfRun(run.progress, run.plan) * 100) / 100,
          isHeld: run.isPaused || outageOf(run.progress) !== null,
        };
  if (JSON.stringify(bar) === shown) return;
  shown = JSON.stringify(bar);
  tell('window:progress', bar);
}

function endingOf(outcome: Outcome | null): Text {
  if (!outcome) return messages.failedTitle();
  return hasFailed(outcome) ? messages.endedUnwell() : messages.doneTitle();
}

/** A run that failed has no outcome. */
export function announceEnd(plan: Plan, outcome: Outcome | null): void {
  const { preferences, systemLanguage } = usePreferences.getState();
  const language = preferences.language === 'system' ? systemLanguage : preferences.language;
  tell('window:notify', {
    title: say(endingOf(outcome), language),
    body: say(plan.title, language),
  });
}
