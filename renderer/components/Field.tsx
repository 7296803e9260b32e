import { FolderOpen } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { Failure } from '../../shared/failure';
import type { PathKind } from '../../shared/ipc';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import type { Text, TextValue } from '../../shared/text';
import { call } from '../bridge';
import { useSay } from '../stores/preferences';
import { Button } from './Button';
import type { Option } from './Choice';
import { holdClick } from './held-click';
import '../styles/tools.css';

interface FieldProps {
  label: TextValue;
  hint?: Text;
  value: string;
  placeholder?: string | undefined;
  /** Adds a button that opens the system's file dialog. */
  browseFor?: PathKind;
  /**
   * Called on Enter and on leaving the field, so that half-typed text is never judged. Where it
   * rejects with a Failure, the text stays in the field, above the reason.
   */
  onCommit: (value: string) => unknown;
  /** Turns what the dialog gives into the value. */
  fromBrowsed?: (path: string) => string | Promise<string>;
}

export function Field(props: FieldProps): ReactNode {
  const { label, hint, value, placeholder, browseFor, onCommit, fromBrowsed } = props;
  const say = useSay();
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Text>();
  const box = useRef<HTMLDivElement>(null);
  const [valueSeen, setValueSeen] = useState(value);
  // A value that was chosen elsewhere takes the place of a refused one.
  if (value !== valueSeen) {
    setValueSeen(value);
    if (refusal) setDraft(null);
    setRefusal(undefined);
  }

  async function commit(text: string): Promise<boolean> {
    try {
      await onCommit(text.trim());
      setDraft((now) => (now === text ? null : now));
      setRefusal(undefined);
      return true;
    } catch (failure) {
      setRefusal((failure as Failure).text);
      return false;
    }
  }

  async function browse(kind: PathKind): Promise<void> {
    const path = await call('path:choose', { kind, title: say(label) });
    if (!path) return;
    const text = (await fromBrowsed?.(path)) ?? path;
    setDraft(text);
    await commit(text);
  }

  const note = refusal ?? hint;
  return (
    <div className="field" ref={box}>
      <label htmlFor={id}>{say(label)}</label>
      <div className="line">
        <input
          id={id}
          className="input"
          value={draft ?? value}
          placeholder={placeholder}
          maxLength={4096}
          aria-describedby={note && `${id}-note`}
          aria-invalid={refusal && true}
          onChange={(event) => {
            setDraft(event.target.value);
            setRefusal(undefined);
          }}
          onBlur={() => draft !== null && !refusal && holdClick(box.current, commit(draft))}
          onKeyDown={(event) => {
            // Enter also ends a word in a Chinese input method.
            const isEnter = event.key === 'Enter' && !event.nativeEvent.isComposing;
            if (isEnter && draft !== null) void commit(draft);
          }}
        />
        {browseFor && (
          <Button icon={FolderOpen} onClick={() => void browse(browseFor)}>
            {say(messages.browse())}
          </Button>
        )}
      </div>
      {note && (
        <p
          key={refusal ? 'refusal' : 'hint'}
          id={`${id}-note`}
          className={refusal ? 'refusal small' : 'muted small'}
          role={refusal && 'alert'}
        >
          {say(note)}
        </p>
      )}
    </div>
  );
}

interface SelectProps {
  label: TextValue;
  options: Option<string>[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps): ReactNode {
  const say = useSay();
  const id = useId();
  // An earlier choice that is no longer offered must show, or the first option would stand for it.
  const isOffered = options.some((option) => option.value === value);
  const shown = isOffered ? options : [...options, { value, label: value }];
  return (
    <div className="field">
      <label htmlFor={id}>{say(label)}</label>
      <select
        id={id}
        className="input"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {shown.map((option) => (
          <option key={option.value} value={option.value}>
            {say(option.label)}
          </option>
        ))}
      </select>
    </div>
  );
}
