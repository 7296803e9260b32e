import type { ReactNode } from 'react';
import type { Remedy } from '../../shared/model/remedy';
import type { Text } from '../../shared/text';
import { useSay } from '../stores/preferences';
import { Prose } from './Prose';
import { Status, type Tone } from './Status';

interface Props {
  tone: Tone;
  title?: Text;
  text: Text;
  /** In place of the text's own. */
  remedies?: Remedy[] | undefined;
  children?: ReactNode;
}

export function Notice({ tone, title, text, remedies, children }: Props): ReactNode {
  const say = useSay();
  return (
    <div className="notice row" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Status tone={tone} />
      <div className="stack tight grow">
        <div>
          {title && <h2>{say(title)}</h2>}
          <Prose text={text} remedies={remedies} />
        </div>
        {children}
      </div>
    </div>
  );
}
