import type { ReactNode } from 'react';
import { goalMessages as messages } from '../../../shared/messages/wizard-goal';
import type { InstallIntent } from '../../../shared/model/intent';
import { Choices } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Field } from '../../components/Field';
import { FilePicker } from '../../components/FilePicker';
import { Notice } from '../../components/Notice';
import { Trouble } from '../../components/Trouble';
import { amendIntent, switchMethod } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { usePreferences, useSay } from '../../stores/preferences';
import type { Draft } from '../change/draft';

const METHODS = [
  { value: 'archives', label: messages.viaArchives(), hint: messages.viaArchivesHint() },
  { value: 'apt', label: messages.viaApt(), hint: messages.viaAptHint() },
  { value: 'installer', label: messages.viaInstaller(), hint: messages.viaInstallerHint() },
] as const;

type Method = (typeof METHODS)[number]['value'];

function methodOf({ installer, method }: InstallIntent): Method {
  return installer === undefined ? (method ?? 'archives') : 'installer';
}

function choose(method: Method, before: InstallIntent): void {
  const keepsVersion = method !== 'installer' && before.installer === undefined;
  switchMethod(methodOf(before), method, {
    method: method === 'apt' ? method : undefined,
    installer: method === 'installer' ? '' : undefined,
    cuda: keepsVersion ? before.cuda : undefined,
    cudnn: undefined,
    preset: undefined,
    scope: method === 'archives' ? usePreferences.getState().scope : undefined,
    prefix: undefined,
    parentFolder: undefined,
    components: undefined,
    staticLibraries: undefined,
  });
}

interface Props {
  intent: InstallIntent;
  /** The plan for the installer that has been named. */
  draft: Draft;
}

export function InstallMethod({ intent, draft }: Props): ReactNode {
  const { installer, cuda: typed } = intent;
  const say = useSay();
  const offered = useMachine(({ checkup }) => checkup?.choices.methods);
  const chosen = methodOf(intent);
  const cuda = draft.value?.plan.toolkit?.cuda;
  return (
    <Disclosure label={messages.otherWays()} isOpen={chosen !== 'archives'}>
      <div className="stack tight">
        <Choices
          legend={messages.otherWays()}
          isLegendHidden
          isList
          options={METHODS.filter(({ value }) => offered?.includes(value))}
          value={chosen}
          onChange={(value) => choose(value, intent)}
        />
        {chosen !== 'archives' && <p className="muted small">{say(messages.ownChoices())}</p>}
        {installer !== undefined && (
          <FilePicker
            label={messages.installerFile()}
            invitation={messages.dropInstaller()}
            path={installer}
            onChange={(path) => amendIntent({ installer: path })}
          />
        )}
        <Trouble failure={draft.failure} />
        {installer && (typed !== undefined || draft.failure?.code === 'installer-version') && (
          <Field
            label={messages.cudaVersion()}
            value={typed ?? ''}
            placeholder="12.3.2"
            onCommit={(version) => amendIntent({ cuda: version || undefined })}
          />
        )}
        {cuda && typed !== undefined && (
          <Notice tone="info" text={messages.installerTaken({ cuda })} />
        )}
        {cuda && typed === undefined && (
          <Notice tone="good" text={messages.installerHolds({ cuda })} />
        )}
      </div>
    </Disclosure>
  );
}
