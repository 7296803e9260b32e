import { useRef, useState, type ReactNode } from 'react';
import { typedSourceMessages } from '../../shared/messages/typed-source';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import type { Text } from '../../shared/text';
import { call } from '../bridge';
import { rememberTyped, usePreferences } from '../stores/preferences';
import { Choices } from './Choice';
import { Field } from './Field';
import { Notice } from './Notice';

const NAMED_SOURCES = [
  { value: 'nvidia', label: messages.sourceNvidia(), hint: messages.sourceNvidiaHint() },
  { value: 'nvidia-cn', label: messages.sourceChina(), hint: messages.sourceChinaHint() },
];
const OTHER = { value: 'other', label: messages.sourceOther(), hint: messages.sourceOtherHint() };

/** The source, where it is an address or a folder. */
function ownOf(source: string | null | undefined): string | undefined {
  return source && NAMED_SOURCES.every(({ value }) => value !== source) ? source : undefined;
}

export function nameOfSource(source = 'nvidia'): Text {
  return NAMED_SOURCES.find(({ value }) => value === source)?.label ?? OTHER.label;
}

interface Props {
  /** Null selects none. */
  source: string | null | undefined;
  legend?: Text;
  isLegendHidden?: boolean;
  onChange: (source: string) => void;
}

export function SourcePicker(props: Props): ReactNode {
  const { source = 'nvidia', legend = messages.source(), isLegendHidden, onChange } = props;
  const { preferences, environmentSource } = usePreferences();
  const [wantsOther, setWantsOther] = useState(false);
  const own = ownOf(source);
  const isOther = wantsOther || own !== undefined;
  // Arrow keys choose each card that they pass, which is no wish for that source.
  const beforeArrows = useRef<string | null>(null);
  const forgetArrows = (): void => void (beforeArrows.current = null);

  function choose(card: string): void {
    const earlier = preferences.typed?.source ?? ownOf(environmentSource);
    const next = card === OTHER.value ? (earlier ?? beforeArrows.current) : card;
    setWantsOther(card === OTHER.value);
    if (own && own !== environmentSource) rememberTyped('source', own);
    if (next) onChange(next);
  }

  async function take(typed: string): Promise<void> {
    if (!typed) return;
    const judged = await call('source:judge', { kind: 'source', typed });
    setWantsOther(false);
    onChange(judged);
    if (ownOf(judged)) rememberTyped('source', judged);
  }

  const stillInUse = typedSourceMessages.stillInUse({ source: nameOfSource(source ?? undefined) });
  return (
    <div className="stack tight">
      <div
        onKeyDown={({ key }) => {
          if (key.startsWith('Arrow')) beforeArrows.current ??= source;
          else forgetArrows();
        }}
        onPointerDown={forgetArrows}
      >
        <Choices
          legend={legend}
          isLegendHidden={isLegendHidden}
          options={[...NAMED_SOURCES, OTHER]}
          value={isOther ? OTHER.value : (source ?? undefined)}
          onChange={choose}
        />
      </div>
      {isOther && (
        <Field
          label={messages.sourceAddress()}
          hint={messages.sourceAddressHint()}
          value={own ?? ''}
          browseFor="folder"
          onCommit={take}
        />
      )}
      {isOther && source !== null && !own && <Notice tone="info" text={stillInUse} />}
    </div>
  );
}
