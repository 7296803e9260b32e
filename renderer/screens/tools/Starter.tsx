import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RequestOf } from '../../../shared/ipc';
import { appMessages } from '../../../shared/messages/wizard-app';
import { runMessages } from '../../../shared/messages/wizard-run';
import { toolMessages as messages } from '../../../shared/messages/wizard-tools';
import { STARTER_FOLDER, type StarterKind, type StarterProject } from '../../../shared/model/check';
import type { MachineView } from '../../../shared/model/choices';
import { toText, type TextValue } from '../../../shared/text';
import { tell, useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Tick } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Bullets } from '../../components/Facts';
import { Field, Select } from '../../components/Field';
import { Hero } from '../../components/Hero';
import { Notice } from '../../components/Notice';
import { Output } from '../../components/Output';
import { Screen, Section } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { startFlow } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { usePage } from '../../stores/page';
import { useSay } from '../../stores/preferences';

const KIND_NAMES: Record<StarterKind, TextValue> = {
  cmake: messages.cmake(),
  vscode: 'VS Code',
  'visual-studio': 'Visual Studio',
};

/** Another folder mends these, so they call for no report. */
const FOLDER_REFUSALS = ['files-exist', 'not-a-folder'];

const HEADING = { title: messages.starter(), lead: messages.starterLead() };

function Created(props: { project: StarterProject; onAnother: () => void }): ReactNode {
  const { project, onAnother } = props;
  const say = useSay();
  return (
    <Screen
      {...HEADING}
      back={<Button onClick={onAnother}>{say(messages.createAnother())}</Button>}
    >
      <Hero tone="good" title={messages.projectCreated()} text={toText(project.folder)}>
        <Button look="primary" icon={FolderOpen} onClick={() => tell('path:show', project.folder)}>
          {say(messages.showFolder())}
        </Button>
      </Hero>
      <Section title={runMessages.whatNext()}>
        <Bullets items={project.nextSteps} />
      </Section>
      <Disclosure label={messages.projectFiles({ count: project.files.length })}>
        <Output text={project.files.join('\n')} />
      </Disclosure>
    </Screen>
  );
}

function Form({ machine }: { machine: MachineView }): ReactNode {
  const say = useSay();
  const { toolkits } = machine.snapshot;
  const { kinds: usable, folder: proposed } = machine.choices.starter;
  const wanted = usePage((state) => state.prefix);
  const [folder, setFolder] = useState(proposed);
  const [picked, setPicked] = useState(wanted);
  const { prefix = '' } =
    toolkits.find((one) => one.prefix === picked) ??
    toolkits.find(({ isActive }) => isActive) ??
    toolkits[0] ??
    {};
  const [kinds, setKinds] = useState(usable);
  const [request, setRequest] = useState<RequestOf<'starter:create'>>();
  const { value: project, failure, isLoading, retry } = useAnswer('starter:create', request);
  if (project && !isLoading)
    return <Created project={project} onAnother={() => setRequest(undefined)} />;

  return (
    <Screen
      {...HEADING}
      actions={
        <Button
          look="primary"
          disabled={isLoading || kinds.length === 0}
          onClick={() => {
            setRequest({ folder, prefix, kinds });
            retry();
          }}
        >
          {say(messages.createProject())}
        </Button>
      }
    >
      <Field
        label={messages.starterFolder()}
        hint={messages.starterFolderHint({ name: STARTER_FOLDER })}
        value={folder}
        browseFor="folder"
        onCommit={(typed) => {
          setFolder(typed || proposed);
          setRequest(undefined);
        }}
      />
      <Select
        label={messages.toolkit()}
        value={prefix}
        onChange={setPicked}
        options={toolkits.map((one) => ({
          value: one.prefix,
          label: `CUDA ${one.version} · ${one.prefix}`,
        }))}
      />
      <fieldset>
        <legend>{say(messages.editors())}</legend>
        <div className="columns">
          {usable.map((kind) => (
            <Tick
              key={kind}
              isCard
              label={KIND_NAMES[kind]}
              isOn={kinds.includes(kind)}
              onChange={(isOn) =>
                setKinds(isOn ? [...kinds, kind] : kinds.filter((one) => one !== kind))
              }
            />
          ))}
        </div>
      </fieldset>
      {failure && FOLDER_REFUSALS.includes(failure.code) ? (
        <Notice tone="error" text={failure.text} />
      ) : (
        <Trouble failure={failure} />
      )}
    </Screen>
  );
}

export function Starter(): ReactNode {
  const say = useSay();
  const { checkup, failure, isLooking } = useMachine();
  if (checkup?.snapshot.toolkits[0]) return <Form machine={checkup} />;
  return (
    <Screen {...HEADING}>
      <Trouble failure={failure} />
      {isLooking && !checkup && <Busy text={appMessages.looking()} />}
      {checkup && (
        <Hero
          tone="info"
          title={messages.starterNeedsToolkitTitle()}
          text={messages.starterNeedsToolkit()}
        >
          <Button
            look="primary"
            onClick={() =>
              startFlow({ kind: 'install', goals: [checkup.choices.setup.compileGoal] })
            }
          >
            {say(messages.installToolkit())}
          </Button>
        </Hero>
      )}
    </Screen>
  );
}
