import type { ReactNode } from 'react';
import { componentName } from '../../../shared/component-name';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import {
  componentGroups,
  type Component,
  type ComponentGroup,
} from '../../../shared/model/catalog';
import type { ComponentChoices } from '../../../shared/model/choices';
import type { InstallIntent } from '../../../shared/model/intent';
import type { Content, Plan } from '../../../shared/model/plan';
import { listOf, sentences, type Text } from '../../../shared/text';
import { Tick } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Badge } from '../../components/Status';
import { useSay } from '../../stores/preferences';
import { sizesOf } from './sizes';
import '../../styles/customise.css';

const GROUP_TITLES: Record<ComponentGroup, Text> = {
  runtime: messages.groupRuntime(),
  tools: messages.groupTools(),
  libraries: messages.groupLibraries(),
  profilers: messages.groupProfilers(),
  'visual-studio': messages.groupVisualStudio(),
  documentation: messages.groupDocumentation(),
};

export type Selection = Pick<InstallIntent, 'preset' | 'components'>;

function idOf({ archive }: Component): string {
  return archive.component;
}

/** Looked up in the engine's answer, so that a tick shows at once. */
export function tickedIn(
  { components, presets, brings }: ComponentChoices,
  { preset, components: named }: Selection,
): Component[] {
  const ticked = [
    ...presets[preset ?? (named ? 'compiler' : 'recommended')],
    ...(named ?? []).flatMap((name) => brings[name] ?? []),
  ];
  return components.filter((one) => ticked.includes(idOf(one)));
}

export function reasonFor(one: Component, plan: Plan | undefined): Content['reason'] | undefined {
  return plan?.contents?.find(({ archive }) => archive.component === idOf(one))?.reason;
}

interface ItemProps {
  component: Component;
  /** The user's own ticks, with what they need. */
  ticked: Component[];
  reason: Content['reason'] | undefined;
  onChange: (isOn: boolean) => void;
}

function Item({ component, ticked, reason, onChange }: ItemProps): ReactNode {
  const say = useSay();
  const { purpose, preset, risk } = component;
  const id = idOf(component);
  const isRequired = preset === 'compiler';
  const isInstalled = reason === 'installed';
  const dependants = [
    ...ticked.filter(({ needs }) => needs.includes(id)).map(idOf),
    ...(reason === 'cudnn' ? ['cudnn'] : []),
  ];
  const isFixed = isRequired || isInstalled;
  const neededBy =
    !isFixed &&
    dependants.length > 0 &&
    messages.neededBy({ names: listOf(dependants.map(componentName)) });
  return (
    <li className="component">
      <Tick
        label={componentName(id)}
        hint={sentences(purpose, ...[risk, neededBy].filter((text) => !!text))}
        isOn={isFixed || dependants.length > 0 || ticked.includes(component)}
        isDisabled={isFixed || dependants.length > 0}
        onChange={onChange}
      >
        <code className="muted small">{id}</code>
        {risk && <Badge tone="warning" text={messages.risky()} />}
        {isRequired && !isInstalled && <Badge tone="info" text={messages.required()} />}
        <span className="muted small component-size">
          {isInstalled ? (
            <Badge tone="good" text={messages.installed()} />
          ) : (
            say(sizesOf([component]))
          )}
        </span>
      </Tick>
    </li>
  );
}

interface Props {
  release: ComponentChoices;
  selection: Selection;
  plan: Plan | undefined;
  onChange: (selection: Selection) => void;
}

export function ComponentTree({ release, selection, plan, onChange }: Props): ReactNode {
  const say = useSay();
  const ticked = tickedIn(release, selection);
  const coming = release.components.filter(
    (one) => ticked.includes(one) || (reasonFor(one, plan) ?? 'chosen') !== 'chosen',
  );

  function toggle(component: Component, isOn: boolean): void {
    const next = isOn ? [...ticked, component] : ticked.filter((one) => one !== component);
    // The required ones come unnamed, and another release has others.
    const components = next.filter(({ preset }) => preset !== 'compiler').map(idOf);
    onChange({ preset: undefined, components });
  }

  return (
    <Disclosure
      label={messages.pickComponents({ chosen: coming.length, count: release.components.length })}
      isOpen={selection.components !== undefined}
    >
      <div className="stack tight">
        {componentGroups.map((group) => {
          const members = release.components.filter((one) => one.group === group);
          if (members.length === 0) return null;
          return (
            <ul key={group} className="card rows dense" aria-label={say(GROUP_TITLES[group])}>
              <li>
                <h2>{say(GROUP_TITLES[group])}</h2>
              </li>
              {members.map((one) => (
                <Item
                  key={idOf(one)}
                  component={one}
                  ticked={ticked}
                  reason={reasonFor(one, plan)}
                  onChange={(isOn) => toggle(one, isOn)}
                />
              ))}
            </ul>
          );
        })}
      </div>
    </Disclosure>
  );
}
