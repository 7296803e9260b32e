import type { ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import { appMessages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { ComponentChoices } from '../../../shared/model/choices';
import type { InstallIntent, Preset } from '../../../shared/model/intent';
import { call, useAnswer } from '../../bridge';
import { Choices, Tick } from '../../components/Choice';
import { Field } from '../../components/Field';
import { Notice } from '../../components/Notice';
import { amendIntent } from '../../stores/flow';
import { downloadTotal, Obstacles, usePlan, scopeOf, type Draft } from '../change/draft';
import { StepScreen } from '../change/StepScreen';
import { ComponentTree, sizeOf, tickedIn } from './ComponentTree';
import { VisualStudios } from './VisualStudios';

const PRESETS = [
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

/** The cuDNN screen starts on Skip after "Compiler only", and on Download after leaving that. */
function cudnnFor(preset: Preset, before: InstallIntent): string | undefined {
  if (preset === 'compiler') return 'none';
  return before.preset === 'compiler' && before.cudnn === 'none' ? undefined : before.cudnn;
}

function Presets(props: {
  intent: InstallIntent;
  release: ComponentChoices | undefined;
}): ReactNode {
  const { intent, release } = props;
  return (
    <div className="stack tight">
      <Choices
        legend={goalMessages.stepComponents()}
        options={PRESETS.map((preset) => ({
          ...preset,
          aside: release && (
            <span className="muted small figure">
              {sizeOf(tickedIn(release, { preset: preset.value }))}
            </span>
          ),
        }))}
        value={intent.components ? undefined : (intent.preset ?? 'recommended')}
        onChange={(preset) =>
          amendIntent({
            preset,
            components: undefined,
            environmentItems: undefined,
            cudnn: cudnnFor(preset, intent),
          })
        }
      />
      {release && <ComponentTree release={release} intent={intent} />}
    </div>
  );
}

function Place(props: {
  intent: InstallIntent;
  draft: Draft;
  cuda: string | undefined;
}): ReactNode {
  const { intent, draft, cuda } = props;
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
          amendIntent({
            scope: chosen,
            prefix: undefined,
            moveLeftovers: undefined,
            environmentItems: undefined,
          })
        }
      />
      <Field
        label={appMessages.folder()}
        hint={free === undefined ? undefined : messages.freeSpace({ size: formatBytes(free) })}
        value={intent.prefix ?? plan?.toolkit?.prefix ?? ''}
        browseFor="folder"
        fromBrowsed={(picked) => (cuda ? call('install:prefix', { picked, cuda }) : picked)}
        onCommit={(prefix) =>
          amendIntent({
            prefix: prefix || undefined,
            moveLeftovers: undefined,
            environmentItems: undefined,
          })
        }
      />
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
      isLoading={draft.isLoading}
      isBlocked={draft.isBlocked}
      total={downloadTotal(draft)}
    >
      {intent.method === 'apt' ? (
        <>
          <Notice tone="info" text={messages.aptDecides()} />
          <Obstacles draft={draft} />
        </>
      ) : (
        <>
          <Presets intent={intent} release={release.value} />
          <Place intent={intent} draft={draft} cuda={cuda} />
        </>
      )}
      {cuda && extras?.compilerOffer && intent.hostCompiler === undefined && (
        <Tick
          isCard
          label={messages.installCompiler()}
          hint={COMPILER_HINTS[extras.compilerOffer]({ cuda })}
          isOn={intent.installCompiler ?? installsCompiler}
          onChange={(installCompiler) =>
            amendIntent({ installCompiler, environmentItems: undefined })
          }
        />
      )}
      {extras?.compilerOffer && (
        <Field
          label={messages.ownCompiler()}
          value={intent.hostCompiler ?? ''}
          browseFor="file"
          onCommit={(typed) =>
            amendIntent({ hostCompiler: typed || undefined, environmentItems: undefined })
          }
        />
      )}
      {instances.length > 0 && (
        <VisualStudios instances={instances} chosen={intent.visualStudios} />
      )}
    </StepScreen>
  );
}
