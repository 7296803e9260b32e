import type { ReactNode } from 'react';
import type { Link } from '../../../shared/doctor/chain';
import { chainMessages as messages } from '../../../shared/messages/wizard-chain';
import { Status, type Tone } from '../../components/Status';
import { useSay } from '../../stores/preferences';

const TONES: Record<Link['state'], Tone> = {
  sound: 'good',
  attention: 'warning',
  broken: 'error',
  absent: 'neutral',
};

export function Chain({ links }: { links: Link[] }): ReactNode {
  const say = useSay();
  return (
    <ol className="card chain" aria-label={say(messages.title())}>
      {links.map(({ id, state, value, note }) => (
        <li
          key={id}
          className="stack snug"
          data-link={id}
          data-state={state}
          data-tone={TONES[state]}
        >
          <span className="line muted">
            <Status tone={TONES[state]} />
            {say(messages[id]())}
          </span>
          <strong>{say(value)}</strong>
          {note && <span className="muted small">{say(note)}</span>}
        </li>
      ))}
    </ol>
  );
}
