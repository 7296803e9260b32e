import type { ReactNode } from 'react';
import { componentName } from '../../../shared/component-name';
import { partMessages as messages } from '../../../shared/messages/parts';
import type { IntentOf } from '../../../shared/model/intent';
import { Tick } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { amendIntent } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { useSay } from '../../stores/preferences';
import '../../styles/customise.css';

/** On an uninstall's Review: the components that can go while the toolkit stays. */
export function SomeComponents({ intent }: { intent: IntentOf<'uninstall'> }): ReactNode {
  const say = useSay();
  const takes = useMachine(({ checkup }) => checkup?.choices.removable[intent.toolkit]) ?? {};
  const ticked = [intent.only ?? []].flat();
  if (Object.keys(takes).length === 0) return null;

  function toggle(name: string, isOn: boolean): void {
    const only = isOn
      ? [...new Set([...ticked, ...(takes[name] ?? [])])]
      : ticked.filter((other) => !takes[other]?.includes(name));
    amendIntent<'uninstall'>({ only: only.length > 0 ? only : undefined });
  }

  return (
    <Disclosure label={messages.onlySome()} isOpen={ticked.length > 0}>
      <div className="card stack tight">
        <p className="muted small">{say(messages.onlySomeHint())}</p>
        <div className="some-components">
          {Object.keys(takes).map((name) => (
            <Tick
              key={name}
              label={componentName(name)}
              isOn={ticked.includes(name)}
              onChange={(isOn) => toggle(name, isOn)}
            />
          ))}
        </div>
      </div>
    </Disclosure>
  );
}
