import { Fragment, type ReactNode } from 'react';
import { isAllowedLink } from '../../shared/links';
import type { Remedy } from '../../shared/model/remedy';
import type { Text } from '../../shared/text';
import { tell } from '../bridge';
import { useSay } from '../stores/preferences';
import { Remedies } from './Remedies';

/** Opens in the user's browser. An address that is not on the allow-list stays plain text. */
export function Link({ url, children }: { url: string; children: ReactNode }): ReactNode {
  if (!isAllowedLink(url)) return children;
  return (
    <a
      className="link"
      href={url}
      onClick={(event) => {
        event.preventDefault();
        tell('link:open', url);
      }}
    >
      {children}
    </a>
  );
}

/** Less the punctuation of the sentence around it. */
const ADDRESS = /(https:\/\/[\w./?=&#%~+-]*[\w/])/;

function withLinks(line: string): ReactNode {
  return line.split(ADDRESS).map((part, index) => (
    <Link key={index} url={part}>
      {part}
    </Link>
  ));
}

interface Props {
  text: Text;
  isMuted?: boolean;
  /** In place of the text's own. */
  remedies?: Remedy[] | undefined;
}

/** A message from the engine, word for word, with its addresses as links and its remedies below. */
export function Prose({ text, isMuted, remedies = text.remedies ?? [] }: Props): ReactNode {
  const say = useSay();
  const [first = '', ...rest] = say(text).split('\n');
  // A further line that is the same in both languages is quoted from a program.
  const isQuoted = (line: string): boolean => text.en.includes(line) && text.zh.includes(line);
  const words = (
    <p className={isMuted ? 'lines muted' : 'lines'}>
      {withLinks(first)}
      {rest.map((line, index) => (
        <Fragment key={index}>
          {'\n'}
          {isQuoted(line) ? <code className="small">{line}</code> : withLinks(line)}
        </Fragment>
      ))}
    </p>
  );
  if (remedies.length === 0) return words;
  return (
    <div className="stack tight">
      {words}
      <Remedies remedies={remedies} />
    </div>
  );
}
