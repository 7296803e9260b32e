import { Fragment, type ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { projectWizardMessages } from '../../../shared/messages/wizard-project';
import { goalMessages as messages } from '../../../shared/messages/wizard-goal';
import type { Counsel, MachineChoices } from '../../../shared/model/choices';
import type { InstallIntent } from '../../../shared/model/intent';
import { useAnswer, type Answer } from '../../bridge';
import { Button } from '../../components/Button';
import { Disclosure } from '../../components/Disclosure';
import { Bullets } from '../../components/Facts';
import { Select } from '../../components/Field';
import { hasError } from '../../components/Findings';
import { Command } from '../../components/Output';
import { nameOfSource } from '../../components/SourcePicker';
import { Badge, Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { useSay } from '../../stores/preferences';
import { FlowSourcePicker, isSourceFailure, type Draft } from '../change/draft';
import { OtherHostAfter } from '../change/OtherHost';
import { InstallMethod } from './InstallMethod';
import { GoalVersions, versionedGoals, versionOptions } from './GoalList';
import { changeVersions } from '../setup/change-versions';
import { hasPackages, setUpInstead } from './goals';
import { Objections } from './Objections';

interface Props {
  intent: InstallIntent;
  choices: MachineChoices;
  counsel: Answer<Counsel>;
  /** The plan for NVIDIA's installer, where one has been named. */
  draft: Draft;
}

function Recommendation(props: Omit<Props, 'counsel'> & { counsel: Counsel }): ReactNode {
  const { intent, choices, counsel } = props;
  const { advice, commands } = counsel;
  const say = useSay();
  const { cuda, cudnn } = advice;
  const pair = cudnn ? messages.pair({ cuda, cudnn }) : appMessages.cuda({ version: cuda });
  const isExact = intent.cuda !== undefined;
  const wantsToolkit = advice.needsToolkit || isExact;
  return (
    <section className="card stack tight" aria-live="polite">
      <div className="cluster">
        <h2 className="headline">{say(wantsToolkit ? pair : messages.noToolkitTitle())}</h2>
        <Badge tone="info" text={isExact ? messages.yourChoice() : appMessages.recommended()} />
      </div>
      <Bullets items={advice.reasons} />
      {hasPackages(advice) && (
        <div className="line">
          <p className="grow">{say(projectWizardMessages.setUpOffer())}</p>
          {/* With no toolkit to install, the offer is the screen's primary action. */}
          {wantsToolkit && (
            <Button onClick={() => setUpInstead(intent, choices.setup)}>
              {say(projectWizardMessages.setItUp())}
            </Button>
          )}
        </div>
      )}
      {commands.map(({ id, lead, pip }) => (
        <Fragment key={id}>
          <p className="muted">{say(lead)}</p>
          <Command text={pip} />
        </Fragment>
      ))}
    </section>
  );
}

function ExactVersions({ intent, choices, counsel }: Props): ReactNode {
  const { goals = [], source, method } = intent;
  // Advice that needed no source waits for none. The versions to pick from follow, if it answers.
  const listing = useAnswer(
    'advice:get',
    counsel.value?.releases === null ? { goals, source, method, isInstalling: true } : undefined,
  );
  const cudas = (counsel.value?.releases ?? listing.value?.releases)?.cuda ?? [];
  return (
    <Disclosure label={messages.exactVersions()} isOpen={intent.cuda !== undefined}>
      <div className="columns narrow">
        <Select
          label={messages.cudaVersion()}
          options={versionOptions(cudas)}
          value={intent.cuda ?? ''}
          onChange={(cuda) => changeVersions(intent, { cuda: cuda || undefined })}
        />
        <GoalVersions intent={intent} frameworks={versionedGoals({ intent, choices })} />
      </div>
    </Disclosure>
  );
}

/** Goal's lower half where a toolkit is to be installed. */
export function ToolkitGoal(props: Props): ReactNode {
  const { intent, counsel, draft } = props;
  const advice = counsel.value?.advice;
  return (
    <>
      {counsel.isLoading && !advice && <Busy text={messages.askingSource()} />}
      <Trouble failure={counsel.failure} retry={counsel.retry} />
      <OtherHostAfter failure={counsel.failure} />
      {counsel.value && !hasError(counsel.value.advice.findings) && (
        <Recommendation {...props} counsel={counsel.value} />
      )}
      {advice && <Objections intent={intent} advice={advice} />}
      <div className="stack tight">
        {counsel.value && <ExactVersions {...props} />}
        <Disclosure
          label={appMessages.sourceIs({ source: nameOfSource(intent.source) })}
          isOpen={isSourceFailure(counsel.failure)}
        >
          <FlowSourcePicker isLegendHidden />
        </Disclosure>
        <InstallMethod intent={intent} draft={draft} />
      </div>
    </>
  );
}
