import type { ReactNode } from 'react';
import { projectWizardMessages as messages } from '../../../shared/messages/wizard-project';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import type { GoalChoice, MachineChoices } from '../../../shared/model/choices';
import type { Text } from '../../../shared/text';
import { Tick, type Option } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Select } from '../../components/Field';
import { Badge } from '../../components/Status';
import { useSay } from '../../stores/preferences';
import { readGoals, setGoals, type GoalIntent } from './goals';

interface Props {
  intent: GoalIntent;
  choices: MachineChoices;
}

function Group(props: { legend: Text; intent: GoalIntent; goals: GoalChoice[] }): ReactNode {
  const { legend, intent, goals } = props;
  const say = useSay();
  const ticked = readGoals(intent);
  return (
    <fieldset>
      <legend>{say(legend)}</legend>
      <div className="columns ticks">
        {goals.map(({ id, title, isRetired, isOnlyAdvice }) => (
          <Tick
            key={id}
            label={title}
            isOn={ticked.has(id)}
            onChange={(isOn) => setGoals(intent, { [id]: isOn ? '' : null })}
          >
            {isRetired && <Badge tone="neutral" text={goalMessages.retired()} />}
            {isOnlyAdvice && <Badge tone="neutral" text={messages.onlyAdvice()} />}
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}

/** Every goal that there is, behind the four cards. */
export function GoalList({ intent, choices }: Props): ReactNode {
  const count = readGoals(intent).size;
  return (
    <Disclosure label={count > 0 ? messages.fullListTicked({ count }) : messages.fullList()}>
      <div className="card stack">
        <Group legend={messages.frameworks()} intent={intent} goals={choices.goals} />
        <Group legend={messages.addOns()} intent={intent} goals={choices.addOns} />
      </div>
    </Disclosure>
  );
}

export function versionOptions(versions: string[]): Option<string>[] {
  return [
    { value: '', label: goalMessages.bestFit() },
    ...versions.map((value) => ({ value, label: value })),
  ];
}

/** The frameworks whose version can be chosen: those that are ticked, and those that are implied. */
export function versionedGoals(
  { intent, choices }: Props,
  implied: { id: string }[] = [],
): GoalChoice[] {
  const ids = [...readGoals(intent).keys(), ...implied.map(({ id }) => id)];
  return choices.goals.filter(({ id, versions }) => ids.includes(id) && versions.length > 0);
}

export function GoalVersions(props: { intent: GoalIntent; frameworks: GoalChoice[] }): ReactNode {
  const { intent, frameworks } = props;
  const goals = readGoals(intent);
  return frameworks.map(({ id, title, versions }) => (
    <Select
      key={id}
      label={goalMessages.frameworkVersion({ framework: title })}
      options={versionOptions(versions)}
      value={goals.get(id) ?? ''}
      onChange={(version) => setGoals(intent, { [id]: version })}
    />
  ));
}
