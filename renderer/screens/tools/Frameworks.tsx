import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toolMessages as messages } from '../../../shared/messages/wizard-tools';
import type { PythonEnvironment } from '../../../shared/model/check';
import { listOf, type Text } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { CheckRows } from '../../components/Checks';
import { Disclosure } from '../../components/Disclosure';
import { Field, Select } from '../../components/Field';
import { Hero } from '../../components/Hero';
import { Screen } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { startFlow } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { changePreferences, rememberTyped, usePreferences, useSay } from '../../stores/preferences';

function Picker(props: {
  pythons: PythonEnvironment[];
  python: PythonEnvironment | undefined;
  onPick: (path: string) => void;
}): ReactNode {
  const { pythons, python, onPick } = props;
  const goals = useMachine(({ checkup }) => checkup?.choices.goals);
  const labelOf = ({ version, prefix, frameworks }: PythonEnvironment): Text => {
    const names = frameworks.map((id) => goals?.find((goal) => goal.id === id)?.title ?? id);
    const held = names.length > 0 ? listOf(names) : messages.noFrameworks();
    return messages.python({ version, prefix, frameworks: held });
  };
  return (
    <Select
      label={messages.pythonEnvironment()}
      value={python?.path ?? ''}
      onChange={onPick}
      options={pythons.map((one) => ({ value: one.path, label: labelOf(one) }))}
    />
  );
}

function NothingToCheck({ python }: { python: PythonEnvironment | undefined }): ReactNode {
  const say = useSay();
  const usual = useMachine(({ checkup }) => checkup?.choices.setup.usual.models);
  return (
    <Hero
      tone="info"
      title={python ? messages.nothingToCheckTitle() : messages.noPythonsTitle()}
      text={python ? messages.nothingToCheck() : messages.noPythons()}
    >
      {python && usual && (
        <Button
          look="primary"
          onClick={() => startFlow({ kind: 'setup', goals: [usual], python: python.path })}
        >
          {say(messages.installFramework())}
        </Button>
      )}
    </Hero>
  );
}

export function Frameworks(): ReactNode {
  const say = useSay();
  const typed = usePreferences(({ preferences }) => preferences.typed?.python);
  const picked = usePreferences(({ preferences }) => preferences.python);
  const found = useAnswer('python:find', { chosen: typed }, { isLive: true });
  // A typed one that is no Python must not hide the others, nor pass for one of them.
  const others = useAnswer('python:find', found.failure && {}, { isLive: true });
  const pythons = found.value ?? others.value ?? [];
  const python =
    found.value?.find(({ path }) => path === picked) ??
    found.value?.find(({ frameworks }) => typed !== undefined || frameworks.length > 0) ??
    found.value?.[0];
  const canCheck = !found.isLoading && python !== undefined && python.frameworks.length > 0;
  const isEmpty = !found.isLoading && !found.failure && !canCheck;

  // A press made while the environments are being found waits for them.
  const [isAsked, setAsked] = useState(false);
  if (isAsked && !found.isLoading && !canCheck) setAsked(false);
  const checks = useAnswer('python:check', isAsked && canCheck ? python.path : undefined);

  const results = checks.isLoading ? undefined : checks.value;
  // A check that ends in pip's commands is one that a set-up can mend.
  const unfit =
    python?.frameworks.filter((id) =>
      results?.some(
        (check) => check.id === id && check.status === 'fail' && check.commands?.length,
      ),
    ) ?? [];

  function choose(path: string | undefined): void {
    setAsked(false);
    changePreferences({ python: path });
  }

  return (
    <Screen
      title={messages.frameworks()}
      lead={messages.frameworksLead()}
      corner={
        <Button
          look="quiet"
          icon={RefreshCw}
          onClick={() => {
            setAsked(false);
            found.retry();
          }}
        >
          {say(messages.lookAgain())}
        </Button>
      }
      actions={
        <>
          <Button
            look={isEmpty || unfit.length > 0 ? undefined : 'primary'}
            disabled={(!found.isLoading && !canCheck) || checks.isLoading}
            onClick={() => {
              setAsked(true);
              checks.retry();
            }}
          >
            {say(messages.runChecks())}
          </Button>
          {unfit.length > 0 && (
            <Button
              look="primary"
              onClick={() => startFlow({ kind: 'setup', goals: unfit, python: python?.path })}
            >
              {say(messages.installFittingBuild())}
            </Button>
          )}
        </>
      }
    >
      <div className="stack tight">
        {pythons.length > 0 && (
          <Picker
            pythons={pythons}
            python={python}
            onPick={(path) => {
              if (found.failure) rememberTyped('python', undefined);
              choose(path);
            }}
          />
        )}
        <Disclosure
          label={messages.otherPython()}
          isOpen={typed !== undefined || (!found.isLoading && !python)}
        >
          <Field
            label={messages.pythonFolder()}
            hint={messages.otherPythonHint()}
            value={typed ?? ''}
            browseFor="folder"
            onCommit={(path) => {
              rememberTyped('python', path || undefined);
              choose(undefined);
            }}
          />
        </Disclosure>
      </div>
      {found.isLoading && <Busy text={messages.findingPythons()} />}
      {isEmpty && <NothingToCheck python={python} />}
      <Trouble failure={found.failure ?? checks.failure} />
      {checks.isLoading && <Busy text={messages.checkingFrameworks()} />}
      {results && <CheckRows checks={results} isLarge />}
    </Screen>
  );
}
