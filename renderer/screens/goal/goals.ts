import type { Advice } from '../../../shared/advisor/advise';
import type { SetupChoices } from '../../../shared/model/choices';
import type { InstallIntent, SetupIntent } from '../../../shared/model/intent';
import { amendIntent, redirectFlow, type SetupStart } from '../../stores/flow';
import { changeVersions } from '../setup/change-versions';

/** The two kinds of flow that pass through Goal. */
export type GoalIntent = InstallIntent | SetupIntent;

/** `pytorch@2.1` and `pytorch`, as a map from the framework to its version or ''. */
export function readGoals(intent: GoalIntent): Map<string, string> {
  return new Map(
    intent.goals?.map((goal) => goal.split('@')).map(([id = '', version = '']) => [id, version]),
  );
}

/** A null version takes the goal away. */
export function setGoals(intent: GoalIntent, changes: Record<string, string | null>): void {
  const versions = readGoals(intent);
  for (const [id, version] of Object.entries(changes)) {
    if (version === null) versions.delete(id);
    else versions.set(id, version);
  }
  const goals = [...versions].map((goal) => goal.filter(Boolean).join('@'));
  if (intent.kind === 'install') changeVersions(intent, { goals });
  else amendIntent<'setup'>({ goals, force: undefined });
}

/** Whether some goal is one that a set-up installs. */
export function hasPackages({ frameworks, addOns }: Advice): boolean {
  return frameworks.length > 0 || addOns.some(({ onlyAdvice }) => !onlyAdvice);
}

/** Whether every goal is left to the user, so that a set-up would have nothing to do. */
export function isOnlyAdvice(advice: Advice): boolean {
  return !hasPackages(advice) && !advice.project && !advice.needsToolkit;
}

/** The card for a set-up that came with its goals, from the full list or from a remedy. */
export function startOf(intent: GoalIntent, { llms }: SetupChoices): SetupStart {
  const goals = readGoals(intent);
  if (goals.size === 0) return 'project';
  return llms.some((id) => goals.has(id)) ? 'llm' : 'models';
}

/** Turns the install under way into a set-up of the goals that are ticked. */
export function setUpInstead(intent: InstallIntent, choices: SetupChoices): void {
  const { goals, cuda, source, scope } = intent;
  const { folder } = choices;
  redirectFlow({ kind: 'setup', folder, goals, cuda, source, scope }, startOf(intent, choices));
}
