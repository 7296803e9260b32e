import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Text } from '../../shared/text';
import { useSay } from '../stores/preferences';
import { Button } from './Button';

interface Props {
  title: Text;
  text: Text;
  /** The safe answer. It has the focus, and Escape gives it too. */
  stay: Text;
  leave: Text;
  onStay: () => void;
  onLeave: () => void;
}

export function Question({ title, text, stay, leave, onStay, onLeave }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const safeAnswer = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    safeAnswer.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      // `close` alone comes late, and could dismiss the next question.
      onCancel={onStay}
      onClose={onStay}
    >
      <div className="stack">
        <div className="stack tight">
          <h2 id={`${id}-title`}>{say(title)}</h2>
          <p id={`${id}-text`}>{say(text)}</p>
        </div>
        <div className="cluster">
          <Button onClick={onLeave}>{say(leave)}</Button>
          <Button ref={safeAnswer} look="primary" onClick={() => dialog.current?.close()}>
            {say(stay)}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
