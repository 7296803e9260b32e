import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Text, TextValue } from '../../shared/text';
import { useSay } from '../stores/preferences';
import { keepFocusIn } from './keep-focus';

interface Props {
  title: Text;
  lead?: TextValue | undefined;
  /** Beside the title. */
  corner?: ReactNode;
  /** At the start of the bottom bar: the way back. */
  back?: ReactNode;
  /** Between the two, where it is seen however long the screen is. */
  caution?: Text | undefined;
  /** At its end: the one primary action, and what goes with it. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Screen({
  title,
  lead,
  corner,
  back,
  caution,
  actions,
  children,
}: Props): ReactNode {
  const say = useSay();
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader announces the new screen, and Tab starts from its top.
  useEffect(() => heading.current?.focus(), []);
  const hadClick = useRef(false);
  // The second half of a double click that opened this screen was not meant for it.
  const dropStrayClick = (event: MouseEvent): void => {
    hadClick.current ||= event.detail < 2;
    if (hadClick.current) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <main className="screen" ref={keepFocusIn} onClickCapture={dropStrayClick}>
      <div className="screen-body" tabIndex={0}>
        <div className="stack">
          <header className="stack snug">
            <div className="line">
              <h1 className="grow" ref={heading} tabIndex={-1}>
                {say(title)}
              </h1>
              {corner}
            </div>
            {lead && <p className="muted">{say(lead)}</p>}
          </header>
          {children}
        </div>
      </div>
      {(back || actions) && (
        <div className="screen-actions">
          {back}
          {caution ? (
            <p className="grow small caution">{say(caution)}</p>
          ) : (
            <span className="grow" />
          )}
          {actions}
        </div>
      )}
    </main>
  );
}

export function Section({ title, children }: { title: Text; children: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <section className="stack tight">
      <h2>{say(title)}</h2>
      {children}
    </section>
  );
}
