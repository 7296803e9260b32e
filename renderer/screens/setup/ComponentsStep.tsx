import { useRef, type ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import { partMessages } from '../../../shared/messages/parts';
import { appMessages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { ComponentChoices } from '../../../shared/model/choices';
import type { InstallIntent, Preset } from '../../../shared/model/intent';
import type { Plan } from '../../../shared/model/plan';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Choices, Tick } from '../../components/Choice';
import { Field } from '../../components/Field';
import { Notice } from '../../components/Notice';
import { amendIntent } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import { downloadTotal, Obstacles, usePlan, scopeOf, type Draft } from '../change/draft';
import { StepScreen } from '../change/StepScreen';
import { ComponentTree, reasonFor, tickedIn, type Selection } from './ComponentTree';
import { EarlierChoices } from './EarlierChoices';
import {
  broughtByCudnn,
  contentsFor,
  diskSizeOf,
  downloadSizeOf,
  isCudnn,
  isWithoutStatic,
} from './sizes';
import { VisualStudios } from './VisualStudios';

export const PRESETS = [
  { value: 'compiler', label: messages.presetCompiler(), hint: messages.presetCompilerHint() },
  {
    value: 'recommended',
    label: appMessages.recommended(),
    hint: messages.presetRecommendedHint(),
  },
  {
    value: 'everything',
    label: messages.presetEverything(),
    hint: messages.presetEverythingHint(),
  },
] as const;

const SCOPES = [
  { value: 'system', label: messages.scopeSystem(), hint: messages.scopeSystemHint() },
  { value: 'user', label: messages.scopeUser(), hint: messages.scopeUserHint() },
] as const;

const COMPILER_HINTS = { system: messages.installCompilerHint, user: messages.unpackCompilerHint };

function Presets(props: {
  intent: InstallIntent;
  release: ComponentChoices | undefined;
  plan: Plan | undefined;
}): ReactNode {
  const { intent, release, plan } = props;
  const say = useSay();
  const brought = broughtByCudnn(plan);

  function choose(selection: Selection): void {
    // Left unsaid, cuDNN would come and go with the selection.
    const isCudnnComing = contentsFor(plan, 'chosen').some(isCudnn);
    amendIntent({ ...selection, cudnn: intent.cudnn ?? (isCudnnComing ? 'auto' : undefined) });
  }

  function sizeOfPreset(preset: Preset, within: ComponentChoices): ReactNode {
    const parts = tickedIn(within, { preset }).filter(
      (one) => reasonFor(one, plan) !== 'installed',
    );
    const lines =
      parts.length > 0 ? [downloadSizeOf(parts), diskSizeOf(parts)] : [messages.installed()];
    return <span className="small preset-size">{lines.map(say).join('\n')}</span>;
  }

  return (
    <div className="stack tight presets">
      <Choices
        legend={goalMessages.stepComponents()}
        options={PRESETS.map((preset) => ({
          ...preset,
          aside: release && sizeOfPreset(preset.value, release),
        }))}
        value={intent.components ? undefined : (intent.preset ?? 'recommended')}
        onChange={(preset) => choose({ preset, components: undefined })}
      />
      {brought && (
        <Notice tone="info" text={brought}>
          <div className="cluster">
            <Button onClick={() => amendIntent({ cudnn: 'none' })}>
              {say(messages.cudnnSkip())}
            </Button>
          </div>
        </Notice>
      )}
      {release && (
        <ComponentTree release={release} selection={intent} plan={plan} onChange={choose} />
      )}
      {intent.lock === undefined && (
        <Tick
          isCard
          label={partMessages.leaveOutStatic()}
          hint={partMessages.leaveOutStaticHint()}
          isOn={!(intent.staticLibraries ?? !isWithoutStatic(plan))}
          onChange={(isOn) => amendIntent({ staticLibraries: !isOn })}
        />
      )}
    </div>
  );
}

/** Consent to move leftovers aside is for one folder. */
function moveTo(place: Pick<InstallIntent, 'prefix' | 'parentFolder'>): void {
  amendIntent({ prefix: undefined, parentFolder: undefined, moveLeftovers: undefined, ...place });
}

function Place({ intent, draft }: { intent: InstallIntent; draft: Draft }): ReactNode {
  const say = useSay();
  // A typed folder is meant as it stands; a browsed one is where the toolkit's own goes.
  const browsed = useRef<string>(undefined);
  const isOwnFolder = (intent.prefix ?? intent.parentFolder) !== undefined;
  const plan = draft.value?.plan;
  const free = useAnswer('disk:free', plan?.toolkit?.prefix).value;
  const scope = scopeOf(intent, draft);
  const hasLeftovers = plan?.findings.some(({ id }) => id === 'leftovers');
  return (
    <>
      <Choices
        legend={messages.scope()}
        options={SCOPES}
        value={scope}
        onChange={(chosen) =>
          amendIntent({ scope: chosen, ...(!isOwnFolder && { moveLeftovers: undefined }) })
        }
      />
      <Field
        label={appMessages.folder()}
        hint={free === undefined ? undefined : messages.freeSpace({ size: formatBytes(free) })}
        value={intent.prefix ?? plan?.toolkit?.prefix ?? intent.parentFolder ?? ''}
        browseFor="folder"
        fromBrowsed={(path) => (browsed.current = path)}
        onCommit={(path) => {
          moveTo(path === browsed.current ? { parentFolder: path } : { prefix: path || undefined });
          browsed.current = undefined;
        }}
      />
      {isOwnFolder && (
        <div className="cluster">
          <Button onClick={() => moveTo({})}>{say(messages.standardFolder())}</Button>
        </div>
      )}
      <Obstacles draft={draft} />
      {(hasLeftovers || intent.moveLeftovers !== undefined) && (
        <Tick
          isCard
          label={messages.moveLeftovers()}
          hint={messages.moveLeftoversHint()}
          isOn={intent.moveLeftovers === true}
          onChange={(moveLeftovers) => amendIntent({ moveLeftovers })}
        />
      )}
    </>
  );
}

export function ComponentsStep({ intent }: { intent: InstallIntent }): ReactNode {
  const { goals = [], source } = intent;
  // cuDNN has its own screen, and its faults belong there.
  const draft = usePlan({ ...intent, cudnn: 'none' });
  const whole = usePlan(intent);
  const shown = whole.value ? whole : draft;
  // Any other fault is mended elsewhere, so it must not hold the user here.
  const isFolderAtFault = !!draft.value?.plan.findings.some(
    ({ id, severity }) => severity === 'error' && /^(prefix-|leftovers)/.test(id),
  );
  const scope = scopeOf(intent, draft);
  const isFromArchives = intent.installer === undefined && intent.method !== 'apt';
  const counsel = useAnswer(
    'advice:get',
    isFromArchives ? { goals, cuda: intent.cuda, source, isInstalling: true } : undefined,
  );
  const cuda = draft.value?.plan.toolkit?.cuda ?? counsel.value?.advice.cuda;
  const release = useAnswer(
    'catalog:cuda',
    isFromArchives && cuda ? { source, version: cuda } : undefined,
  );
  const installsCompiler = !!draft.value?.plan.steps.some(({ kind }) =>
    ['apt-install', 'unpack-compiler'].includes(kind),
  );
  const extras = useAnswer('install:extras', cuda ? { cuda, scope } : undefined).value;
  const instances = extras?.visualStudios ?? [];

  return (
    <StepScreen
      title={messages.componentsTitle()}
      lead={messages.componentsLead()}
      isLoading={draft.isLoading || whole.isLoading}
      isBlocked={isFolderAtFault}
      total={downloadTotal(shown)}
    >
      <EarlierChoices draft={shown} />
      {intent.method === 'apt' ? (
        <>
          <Notice tone="info" text={messages.aptDecides()} />
          <Obstacles draft={draft} />
        </>
      ) : (
        <>
          <Presets intent={intent} release={release.value} plan={shown.value?.plan} />
          <Place intent={intent} draft={draft} />
        </>
      )}
      {cuda && extras?.compilerOffer && intent.hostCompiler === undefined && (
        <Tick
          isCard
          label={messages.installCompiler()}
          hint={COMPILER_HINTS[extras.compilerOffer]({ cuda })}
          isOn={intent.installCompiler ?? installsCompiler}
          onChange={(installCompiler) => amendIntent({ installCompiler })}
        />
      )}
      {extras?.compilerOffer && (
        <Field
          label={messages.ownCompiler()}
          value={intent.hostCompiler ?? ''}
          browseFor="file"
          onCommit={(typed) => amendIntent({ hostCompiler: typed || undefined })}
        />
      )}
      {instances.length > 0 && (
        <VisualStudios instances={instances} chosen={intent.visualStudios} />
      )}
    </StepScreen>
  );
}
