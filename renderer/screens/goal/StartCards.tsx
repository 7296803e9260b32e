import type { ReactNode } from 'react';
import { projectWizardMessages as messages } from '../../../shared/messages/wizard-project';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import type { SetupChoices } from '../../../shared/model/choices';
import { Choices } from '../../components/Choice';
import { redirectFlow, useFlow, type SetupStart } from '../../stores/flow';
import { readGoals, setGoals, type GoalIntent } from './goals';

const CARDS = [
  { value: 'project', label: messages.project(), hint: messages.projectHint() },
  { value: 'models', label: messages.models(), hint: messages.modelsHint() },
  { value: 'llm', label: messages.llm(), hint: messages.llmHint() },
  { value: 'cuda', label: messages.cuda(), hint: messages.cudaHint() },
] as const;

interface Props {
  intent: GoalIntent;
  /** Undefined while a toolkit is what will be installed. */
  start: SetupStart | undefined;
  choices: SetupChoices;
}

function choose(card: SetupStart | 'cuda', { intent, start, choices }: Props): void {
  const { source, scope } = intent;
  const earlier = useFlow.getState().flow?.left[card];
  if (
    earlier?.kind === 'setup' ||
    (earlier?.kind === 'install' && earlier.goals?.includes(choices.compileGoal))
  ) {
    redirectFlow({ ...earlier, source }, card === 'cuda' ? undefined : card);
    return;
  }
  if (card === 'cuda') {
    if (intent.kind === 'install') setGoals(intent, { [choices.compileGoal]: '' });
    else redirectFlow({ kind: 'install', goals: [choices.compileGoal], source, scope });
    return;
  }
  const before = intent.kind === 'setup' ? intent : undefined;
  const kept = { kind: 'setup', source, scope, python: before?.python } as const;
  if (card === 'project') {
    redirectFlow(kept, card);
    return;
  }
  // A project's folder is no place for an environment that has nothing to do with it.
  const folder = (start === 'project' ? undefined : before?.folder) ?? choices.folder;
  redirectFlow({ ...kept, folder, goals: [choices.usual[card]] }, card);
}

export function StartCards(props: Props): ReactNode {
  const { intent, start, choices } = props;
  const isCompiling = readGoals(intent).has(choices.compileGoal);
  return (
    <Choices
      legend={goalMessages.goalTitle()}
      isLegendHidden
      isWide
      options={CARDS}
      value={start ?? (isCompiling ? 'cuda' : undefined)}
      onChange={(card) => choose(card, props)}
    />
  );
}
