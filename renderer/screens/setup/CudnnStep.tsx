import { useState, type ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { IntentOf } from '../../../shared/model/intent';
import type { Plan } from '../../../shared/model/plan';
import { matchesVersion } from '../../../shared/version';
import { useAnswer } from '../../bridge';
import { Choices } from '../../components/Choice';
import { Select } from '../../components/Field';
import { FilePicker } from '../../components/FilePicker';
import { DropTarget } from '../../components/DropTarget';
import { Notice } from '../../components/Notice';
import { Badge } from '../../components/Status';
import { amendIntent } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { useSay } from '../../stores/preferences';
import { downloadTotal, Obstacles, usePlan } from '../change/draft';
import { StepScreen } from '../change/StepScreen';
import { EarlierChoices } from './EarlierChoices';
import { broughtByCudnn, contentsFor, diskSizeOf, isCudnn, sizesOf } from './sizes';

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

/** With nothing said, the planner decides: a bare compiler comes without cuDNN. */
export function wayOf(cudnn: string | undefined, plan?: Plan): Way {
  if (cudnn === undefined) {
    const isUnavailable = plan?.findings.some(({ id }) => id === 'cudnn-unavailable');
    return plan?.toolkit?.cudnn === null && !isUnavailable ? 'skip' : 'download';
  }
  if (cudnn === 'none') return 'skip';
  return /^(auto|[\d.]+)$/.test(cudnn) ? 'download' : 'file';
}

/** Adding cuDNN cannot skip it, and apt takes no file. */
function wayLeftOut(intent: IntentOf<'install' | 'cudnn'>): Way | undefined {
  if (intent.kind === 'cudnn') return 'skip';
  return intent.method === 'apt' ? 'file' : undefined;
}

/** The releases at the source that fit the toolkit. Nothing is asked until its version is known. */
function Versions(props: {
  intent: IntentOf<'install' | 'cudnn'>;
  plan: Plan | undefined;
}): ReactNode {
  const { intent, plan } = props;
  const isInstall = intent.kind === 'install';
  const prefix = plan?.toolkit?.prefix ?? intent.prefix;
  const installed = useMachine(({ checkup }) =>
    checkup?.snapshot.toolkits.find((one) =>
      prefix ? one.prefix === prefix : !isInstall && !intent.cuda && one.isActive,
    ),
  );
  const cuda = plan?.toolkit?.cuda ?? intent.cuda ?? installed?.version;
  const wish = isInstall ? { goals: intent.goals ?? [], method: intent.method } : { goals: [] };
  const from = { source: intent.source, prefix: installed?.prefix };
  const counsel = useAnswer(
    'advice:get',
    cuda || isInstall
      ? { ...wish, ...from, cuda, isInstalling: true, listsCudnns: true }
      : undefined,
  );
  const fitting = counsel.value?.advice.cudnnChoices ?? [];
  const value = intent.cudnn ?? 'auto';
  const isUnfit =
    counsel.value && value !== 'auto' && !fitting.some((one) => matchesVersion(one, value));
  return (
    <div className="columns narrow">
      <Select
        label={messages.cudnnVersion()}
        value={value}
        onChange={(cudnn) => amendIntent({ cudnn })}
        options={[
          { value: 'auto', label: goalMessages.bestFit() },
          ...fitting.map((one) => ({ value: one, label: one })),
          ...(isUnfit ? [{ value, label: messages.cudnnUnfit({ cudnn: value }) }] : []),
        ]}
      />
    </div>
  );
}

function Verdict({ plan, way }: { plan: Plan; way: Way }): ReactNode {
  const say = useSay();
  if (!plan.toolkit?.cudnn) return <Notice tone="warning" text={messages.cudnnNoneFits()} />;
  const { cuda, cudnn } = plan.toolkit;
  const coming = contentsFor(plan, 'chosen').filter(isCudnn);
  const brought = broughtByCudnn(plan);
  return (
    <Notice tone="good" text={messages.cudnnFits({ cuda, cudnn })}>
      {coming.length > 0 && (
        <p className="small">{say(way === 'file' ? diskSizeOf(coming) : sizesOf(coming))}</p>
      )}
      {brought && <p className="small">{say(brought)}</p>}
    </Notice>
  );
}

export function CudnnStep({ intent }: { intent: IntentOf<'install' | 'cudnn'> }): ReactNode {
  const draft = usePlan(intent.cudnn === '' ? undefined : intent);
  const plan = draft.value?.plan;
  const isInstall = intent.kind === 'install';
  const way = wayOf(intent.cudnn, isInstall ? plan : undefined);
  // A look at another way costs neither the file nor the version.
  const [values, setValues] = useState(FIRST_VALUES);

  function choose(cudnn: string): void {
    setValues({ ...values, [way]: intent.cudnn ?? values[way] });
    amendIntent({ cudnn });
  }

  return (
    <StepScreen
      title={messages.cudnnTitle()}
      lead={messages.cudnnLead()}
      isLoading={draft.isLoading}
      // In an install, any other fault is mended elsewhere, so it must not hold the user here.
      isBlocked={isInstall ? way === 'file' && !plan : draft.isBlocked}
      total={downloadTotal(draft)}
    >
      <DropTarget onFile={choose}>
        <Choices
          legend={goalMessages.stepCudnn()}
          isLegendHidden
          isList
          options={WAYS.filter(({ value }) => value !== wayLeftOut(intent))}
          value={way}
          onChange={(chosen) => choose(values[chosen])}
        />
      </DropTarget>
      {way === 'file' && (
        <FilePicker
          label={messages.cudnnArchive()}
          invitation={messages.dropCudnn()}
          path={intent.cudnn ?? ''}
          onChange={choose}
        />
      )}
      {way === 'download' && <Versions intent={intent} plan={plan} />}
      <EarlierChoices draft={draft} />
      {way !== 'skip' && plan && !draft.isBlocked && !draft.isLoading && (
        <Verdict plan={plan} way={way} />
      )}
      <Obstacles draft={draft} />
    </StepScreen>
  );
}
