import type { ReactNode } from 'react';
import { projectWizardMessages as messages } from '../../../shared/messages/wizard-project';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import type { Counsel, MachineChoices } from '../../../shared/model/choices';
import type { SetupIntent } from '../../../shared/model/intent';
import { listOf, type Text } from '../../../shared/text';
import type { Answer } from '../../bridge';
import { Choices } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Field } from '../../components/Field';
import { FilePicker } from '../../components/FilePicker';
import { hasError } from '../../components/Findings';
import { namesOfIndexes } from '../../components/IndexPicker';
import { Notice } from '../../components/Notice';
import { nameOfSource } from '../../components/SourcePicker';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { amendIntent, type SetupStart } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import { FlowIndexPicker, FlowSourcePicker } from '../change/draft';
import { GoalVersions, versionedGoals } from './GoalList';
import { isOnlyAdvice, readGoals, setGoals } from './goals';
import { Needs } from './Needs';
import { Objections } from './Objections';

const LLM_HINTS: Record<string, Text> = {
  ollama: messages.ollamaHint(),
  'llama-cpp-python': messages.llamaHint(),
  vllm: messages.vllmHint(),
};

interface Props {
  intent: SetupIntent;
  start: SetupStart;
  choices: MachineChoices;
  counsel: Answer<Counsel>;
}

function LlmChoice({ intent, choices }: Props): ReactNode {
  const { llms } = choices.setup;
  const goals = readGoals(intent);
  return (
    <Choices
      legend={messages.whichLlm()}
      options={llms.map((id) => ({
        value: id,
        label: choices.addOns.find((addOn) => addOn.id === id)?.title ?? id,
        hint: LLM_HINTS[id],
      }))}
      value={llms.find((id) => goals.has(id))}
      onChange={(chosen) =>
        setGoals(intent, Object.fromEntries(llms.map((id) => [id, id === chosen ? '' : null])))
      }
    />
  );
}

function ProjectFolder({ intent: { folder } }: Props): ReactNode {
  const say = useSay();
  return (
    <div className="stack tight">
      <FilePicker
        kind="folder"
        label={messages.projectFolder()}
        invitation={messages.dropProject()}
        path={folder ?? ''}
        onChange={(path) => amendIntent<'setup'>({ folder: path || undefined, force: undefined })}
      />
      {!folder && <p className="muted small">{say(messages.onlyReads())}</p>}
    </div>
  );
}

function Options({ intent, choices, counsel }: Props): ReactNode {
  const frameworks = versionedGoals({ intent, choices }, counsel.value?.advice.frameworks);
  const sources = listOf([nameOfSource(intent.source), ...namesOfIndexes(intent, choices.setup)]);
  return (
    <div className="stack tight">
      {frameworks.length > 0 && (
        <Disclosure
          label={goalMessages.exactVersions()}
          isOpen={hasError(counsel.value?.advice.findings ?? [])}
        >
          <div className="columns narrow">
            <GoalVersions intent={intent} frameworks={frameworks} />
          </div>
        </Disclosure>
      )}
      <Disclosure label={messages.choosePython()} isOpen={intent.python !== undefined}>
        <Field
          label={messages.pythonField()}
          hint={messages.pythonFieldHint()}
          value={intent.python ?? ''}
          browseFor="folder"
          onCommit={(python) => amendIntent<'setup'>({ python: python || undefined })}
        />
      </Disclosure>
      <Disclosure label={messages.sourcesAre({ sources })}>
        <div className="stack">
          <FlowSourcePicker legend={messages.toolkitSource()} />
          <FlowIndexPicker intent={intent} />
        </div>
      </Disclosure>
    </div>
  );
}

/** Goal's lower half where a project, or the goals, are to be made to run. */
export function SetupGoal(props: Props): ReactNode {
  const { intent, start, choices, counsel } = props;
  const { value } = counsel;
  const isProject = start === 'project';
  const isOursToDo = !value || !isOnlyAdvice(value.advice);
  return (
    <>
      {isProject && <ProjectFolder {...props} />}
      {start === 'llm' && <LlmChoice {...props} />}
      {!isProject && !intent.goals?.length && <Notice tone="info" text={messages.tickOne()} />}
      {counsel.isLoading && !value && <Busy text={messages.reading()} />}
      <Trouble failure={counsel.failure} retry={counsel.retry} />
      {value && isOursToDo && <Needs counsel={value} />}
      {value && <Objections intent={intent} advice={value.advice} />}
      {!isProject && isOursToDo && (
        <Field
          label={messages.environmentFolder()}
          hint={messages.environmentFolderHint()}
          value={intent.folder ?? ''}
          browseFor="folder"
          onCommit={(typed) => amendIntent<'setup'>({ folder: typed || choices.setup.folder })}
        />
      )}
      {isOursToDo && <Options {...props} />}
    </>
  );
}
