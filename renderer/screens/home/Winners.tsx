import type { ReactNode } from 'react';
import type { Copy, Sought } from '../../../shared/doctor/inspection';
import type { Standing } from '../../../shared/loading/describe';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import type { Text } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Disclosure } from '../../components/Disclosure';
import { Screen, Section } from '../../components/Screen';
import { Badge, Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { useSay } from '../../stores/preferences';

const SECTIONS: Sought[] = ['nvcc', 'cudart', 'cudnn'];

function factsOf({ via, owner }: Copy): Text[] {
  const facts: Text[] = [];
  if (via) facts.push(via === 'system' ? messages.viaSystem() : messages.via({ variable: via }));
  if (owner === 'wheel') facts.push(messages.ofWheel());
  if (owner === 'conda') facts.push(messages.ofConda());
  return facts;
}

function standingOf({ via, owner }: Copy): Text {
  if (owner === 'conda' || owner === 'wheel') return messages.forItsEnvironment();
  return via ? messages.hidden() : messages.notSearched();
}

function Views({ views }: { views: Standing[] }): ReactNode {
  const say = useSay();
  return (
    <Disclosure label={messages.byProgram()}>
      <ul className="card rows dense">
        {views.map(({ viewer, prefix, title, lines }) => (
          <li key={`${viewer} ${prefix ?? ''}`} data-viewer={viewer}>
            <strong>{say(title)}</strong>
            {lines.map((line) => (
              <p key={line.en} className="muted small">
                {say(line)}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

function CopyRow({ copy }: { copy: Copy }): ReactNode {
  const say = useSay();
  return (
    <li className="row">
      <div className="grow">
        <p>
          <strong>{say(copy.version ?? messages.unknownVersion())}</strong>{' '}
          <span className="muted small">{factsOf(copy).map(say).join(' · ')}</span>
        </p>
        <code className="muted">{copy.path}</code>
      </div>
      {copy.wins ? (
        <Badge tone="good" text={messages.active()} />
      ) : (
        <Badge tone="neutral" text={standingOf(copy)} />
      )}
    </li>
  );
}

export function Winners(): ReactNode {
  const say = useSay();
  const { value, failure, isLoading, retry } = useAnswer(
    'machine:look',
    { deep: false },
    { isLive: true },
  );
  return (
    <Screen title={messages.winners()} lead={messages.winnersLead()}>
      {isLoading && <Busy text={appMessages.looking()} />}
      <Trouble failure={failure} retry={retry} />
      {value &&
        SECTIONS.map((thing) => (
          <Section key={thing} title={messages[thing]()}>
            <p className="muted">{say(messages[`${thing}Is`]())}</p>
            <ol className="card rows" data-sought={thing}>
              {value.copies[thing].map((copy, index) => (
                <CopyRow key={index} copy={copy} />
              ))}
              {value.copies[thing].length === 0 && (
                <li className="muted">{say(messages.noCopies())}</li>
              )}
            </ol>
          </Section>
        ))}
      {value && <Views views={value.views} />}
    </Screen>
  );
}
