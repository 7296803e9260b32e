import { useState, type ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { IntentOf } from '../../../shared/model/intent';
import { useAnswer } from '../../bridge';
import { Choices } from '../../components/Choice';
import { Select } from '../../components/Field';
import { FilePicker } from '../../components/FilePicker';
import { DropTarget } from '../../components/DropTarget';
import { Notice } from '../../components/Notice';
import { Badge } from '../../components/Status';
import { amendIntent } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { downloadTotal, Obstacles, usePlan } from '../change/draft';
import { StepScreen } from '../change/StepScreen';

type Way = 'download' | 'file' | 'skip';

const WAYS = [
  {
    value: 'download',
    label: messages.cudnnDownload(),
    hint: messages.cudnnDownloadHint(),
    aside: <Badge tone="info" text={appMessages.recommended()} />,
  },
  { value: 'file', label: messages.cudnnFile(), hint: messages.cudnnFileHint() },
  { value: 'skip', label: messages.cudnnSkip(), hint: messages.cudnnSkipHint() },
] as const;

const FIRST_VALUES: Record<Way, string> = {
  download: 'auto',
  file: '',
  skip: 'none',
};

function wayOf(cudnn: string | undefined): Way {
  if (cudnn === 'none') return 'skip';
  return cudnn === undefined || /^(auto|[\d.]+)$/.test(cudnn) ? 'download' : 'file';
}

/** Adding cuDNN cannot skip it, and apt takes no file. */
function wayLeftOut(intent: IntentOf<'install' | 'cudnn'>): Way | undefined {
  if (intent.kind === 'cudnn') return 'skip';
  return intent.method === 'apt' ? 'file' : undefined;
}

export function CudnnStep({ intent }: { intent: IntentOf<'install' | 'cudnn'> }): ReactNode {
  const [way, setWay] = useState(wayOf(intent.cudnn));
  const draft = usePlan(intent.cudnn === '' ? undefined : intent);
  const toolkit = draft.value?.plan.toolkit;
  const installed = useMachine(({ checkup }) =>
    checkup?.snapshot.toolkits.find(({ prefix }) => prefix === intent.prefix),
  );
  const wish =
    intent.kind === 'install'
      ? {
          goals: intent.goals ?? [],
          method: intent.method,
          cuda: intent.installer ? toolkit?.cuda : intent.cuda,
        }
      : { goals: [], cuda: installed?.version ?? toolkit?.cuda };
  const from = { source: intent.source, prefix: installed?.prefix };
  const counsel = useAnswer(
    'advice:get',
    way === 'download' ? { ...wish, ...from, isInstalling: true } : undefined,
  );

  function takeFile(cudnn: string): void {
    setWay('file');
    amendIntent({ cudnn });
  }

  return (
    <StepScreen
      title={messages.cudnnTitle()}
      lead={messages.cudnnLead()}
      isLoading={draft.isLoading}
      isBlocked={draft.isBlocked}
      total={downloadTotal(draft)}
    >
      <DropTarget onFile={takeFile}>
        <Choices
          legend={goalMessages.stepCudnn()}
          isLegendHidden
          isList
          options={WAYS.filter(({ value }) => value !== wayLeftOut(intent))}
          value={way}
          onChange={(chosen) => {
            setWay(chosen);
            amendIntent({ cudnn: FIRST_VALUES[chosen] });
          }}
        />
      </DropTarget>
      {way === 'file' && (
        <FilePicker
          label={messages.cudnnArchive()}
          invitation={messages.dropCudnn()}
          path={intent.cudnn ?? ''}
          onChange={takeFile}
        />
      )}
      {counsel.value?.advice.cudnn && (
        <div className="columns narrow">
          <Select
            label={messages.cudnnVersion()}
            value={intent.cudnn ?? 'auto'}
            onChange={(cudnn) => amendIntent({ cudnn })}
            options={[
              { value: 'auto', label: goalMessages.bestFit() },
              ...counsel.value.advice.cudnnChoices.map((value) => ({ value, label: value })),
            ]}
          />
        </div>
      )}
      {way !== 'skip' && toolkit && !draft.isBlocked && !draft.isLoading && (
        <Notice
          tone={toolkit.cudnn ? 'good' : 'warning'}
          text={
            toolkit.cudnn
              ? messages.cudnnFits({ cuda: toolkit.cuda, cudnn: toolkit.cudnn })
              : messages.cudnnNoneFits()
          }
        />
      )}
      <Obstacles draft={draft} />
    </StepScreen>
  );
}
