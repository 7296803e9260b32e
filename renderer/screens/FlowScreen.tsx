import type { ReactNode } from 'react';
import { homeMessages } from '../../shared/messages/wizard-home';
import { runMessages } from '../../shared/messages/wizard-run';
import { goalMessages } from '../../shared/messages/wizard-goal';
import type { Text } from '../../shared/text';
import { screenOf, type Flow, type StepName } from '../stores/flow';
import { useRun } from '../stores/run';
import { RepairStep } from './change/RepairStep';
import { ResultStep } from './change/ResultStep';
import { ReviewStep } from './change/ReviewStep';
import { RunStep } from './change/RunStep';
import { SetupResult } from './change/SetupResult';
import { GoalStep } from './goal/GoalStep';
import { ComponentsStep } from './setup/ComponentsStep';
import { CudnnStep } from './setup/CudnnStep';
import { EnvironmentStep } from './setup/EnvironmentStep';

export const stepTitles: Record<StepName, Text> = {
  goal: goalMessages.stepGoal(),
  components: goalMessages.stepComponents(),
  cudnn: goalMessages.stepCudnn(),
  environment: goalMessages.stepEnvironment(),
  repair: homeMessages.stepRepair(),
  review: runMessages.stepReview(),
  install: runMessages.stepInstall(),
  apply: runMessages.stepApply(),
  verify: runMessages.stepVerify(),
  done: runMessages.stepDone(),
};

function Running(): ReactNode {
  const run = useRun((state) => state.run);
  if (!run) return null;
  if (!run.outcome) return <RunStep run={run} />;
  const Result = run.plan.intent.kind === 'setup' ? SetupResult : ResultStep;
  return <Result run={run} outcome={run.outcome} />;
}

export function FlowScreen({ flow }: { flow: Flow }): ReactNode {
  const { intent } = flow;
  switch (screenOf(flow)) {
    case 'goal':
      return (intent.kind === 'install' || intent.kind === 'setup') && <GoalStep intent={intent} />;
    case 'components':
      return intent.kind === 'install' && <ComponentsStep intent={intent} />;
    case 'cudnn':
      return (
        (intent.kind === 'install' || intent.kind === 'cudnn') && <CudnnStep intent={intent} />
      );
    case 'environment':
      return intent.kind === 'install' && <EnvironmentStep intent={intent} />;
    case 'repair':
      return intent.kind === 'repair' && <RepairStep intent={intent} />;
    case 'review':
      return <ReviewStep intent={intent} />;
    default:
      return <Running />;
  }
}
