import { useEffect, type ReactNode } from 'react';
import type { RequestOf } from '../../../shared/ipc';
import { appMessages } from '../../../shared/messages/wizard-app';
import { projectWizardMessages } from '../../../shared/messages/wizard-project';
import { goalMessages as messages } from '../../../shared/messages/wizard-goal';
import type { Counsel, MachineChoices } from '../../../shared/model/choices';
import type { InstallIntent, SetupIntent } from '../../../shared/model/intent';
import { useAnswer } from '../../bridge';
import { hasError } from '../../components/Findings';
import { Screen } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { cancelFlow, redirectFlow, useFlow, type SetupStart } from '../../stores/flow';
import { lookAtMachine, useMachine } from '../../stores/machine';
import { usePlan } from '../change/draft';
import { BackButton, StepScreen, type Instead } from '../change/StepScreen';
import { GoalList } from './GoalList';
import { hasPackages, isOnlyAdvice, setUpInstead, startOf, type GoalIntent } from './goals';
import { Readiness } from './Readiness';
import { SetupGoal } from './SetupGoal';
import { StartCards } from './StartCards';
import { ToolkitGoal } from './ToolkitGoal';

const FINISH = { label: appMessages.finish(), act: cancelFlow };

function askAboutToolkit(intent: InstallIntent): RequestOf<'advice:get'> | undefined {
  const { goals = [], cuda, source, method, installer } = intent;
  return installer === undefined ? { goals, cuda, source, method } : undefined;
}

function askAboutSetup(
  { goals = [], cuda, folder }: SetupIntent,
  start: SetupStart | undefined,
): RequestOf<'advice:setup'> | undefined {
  if (start === 'project') return folder ? { goals, cuda, project: folder } : undefined;
  return goals.length > 0 ? { goals, cuda } : undefined;
}

/** What is better done than going on to the next step. */
function insteadOf(
  intent: GoalIntent,
  { advice }: Counsel,
  { setup }: MachineChoices,
): Instead | undefined {
  if (intent.kind === 'setup') return isOnlyAdvice(advice) ? FINISH : undefined;
  if (advice.needsToolkit || intent.cuda !== undefined || hasError(advice.findings)) {
    return undefined;
  }
  const offer = { label: projectWizardMessages.setItUp(), act: () => setUpInstead(intent, setup) };
  return { ...(hasPackages(advice) ? offer : FINISH), anyway: messages.installAnyway() };
}

/** One screen for both kinds of flow, so that the focus stays on a card that changes the kind. */
function Goal({ intent, choices }: { intent: GoalIntent; choices: MachineChoices }): ReactNode {
  const start = useFlow(({ flow }) => flow?.start);
  const install = intent.kind === 'install' ? intent : undefined;
  const setup = intent.kind === 'setup' ? intent : undefined;
  // A set-up that Home or a remedy began has no card yet.
  useEffect(() => {
    if (!setup || start) return;
    const card = startOf(setup, choices.setup);
    const folder = setup.folder ?? (card === 'project' ? undefined : choices.setup.folder);
    redirectFlow({ ...setup, folder }, card);
  }, [setup, start, choices]);

  const forToolkit = useAnswer('advice:get', install && askAboutToolkit(install));
  const forSetup = useAnswer('advice:setup', setup && askAboutSetup(setup, start));
  const draft = usePlan(install?.installer ? { ...install, cudnn: 'none' } : undefined);
  const counsel = install ? forToolkit : forSetup;
  const advice = counsel.value?.advice;
  const isUnfit = !advice || (hasError(advice.findings) && !intent.force);
  const instead = counsel.value && insteadOf(intent, counsel.value, choices);

  return (
    <StepScreen
      title={messages.goalTitle()}
      lead={setup ? projectWizardMessages.lead() : messages.goalLead()}
      isLoading={counsel.isLoading || draft.isLoading}
      isBlocked={install?.installer === undefined ? isUnfit : !draft.value}
      instead={instead}
      caution={setup && !instead ? projectWizardMessages.runsCode() : undefined}
    >
      <Readiness
        cuda={advice?.needsToolkit ? advice.cuda : intent.cuda}
        objections={advice?.findings ?? []}
      />
      <div className="stack tight">
        <StartCards intent={intent} start={start} choices={choices.setup} />
        <GoalList intent={intent} choices={choices} />
      </div>
      {install && (
        <ToolkitGoal intent={install} choices={choices} counsel={counsel} draft={draft} />
      )}
      {setup && start && (
        <SetupGoal intent={setup} start={start} choices={choices} counsel={counsel} />
      )}
    </StepScreen>
  );
}

export function GoalStep({ intent }: { intent: GoalIntent }): ReactNode {
  const { checkup, failure } = useMachine();
  if (checkup) return <Goal intent={intent} choices={checkup.choices} />;
  return (
    <Screen title={messages.goalTitle()} back={<BackButton />}>
      {!failure && <Busy text={appMessages.looking()} />}
      <Trouble failure={failure} retry={() => void lookAtMachine()} />
    </Screen>
  );
}
