import type { ReactNode } from 'react';
import { projectWizardMessages as messages } from '../../shared/messages/wizard-project';
import type { SetupChoices } from '../../shared/model/choices';
import type { SetupIntent } from '../../shared/model/intent';
import type { Text } from '../../shared/text';
import { call } from '../bridge';
import { useMachine } from '../stores/machine';
import { rememberTyped, usePreferences, useSay } from '../stores/preferences';
import type { Option } from './Choice';
import { Disclosure } from './Disclosure';
import { Field, Select } from './Field';

export type Indexes = Pick<SetupIntent, 'packageIndex' | 'frameworkIndex'>;

const INDEXES = [
  {
    key: 'packageIndex',
    label: messages.packageIndex(),
    usual: messages.usualPackageIndex(),
    address: messages.packageAddress(),
    hint: undefined,
  },
  {
    key: 'frameworkIndex',
    label: messages.frameworkIndex(),
    usual: messages.usualFrameworkIndex(),
    address: messages.frameworkAddress(),
    hint: messages.frameworkAddressHint(),
  },
] as const;

const OWNERS: Record<string, Text> = {
  tuna: messages.tuna(),
  aliyun: messages.aliyun(),
  ustc: messages.ustc(),
  nju: messages.nju(),
  sjtu: messages.sjtu(),
};

function nameOfMirror(name: string): Text {
  return messages.mirror({ owner: OWNERS[name] ?? name });
}

/** Those that stand in place of the usual ones, each once. */
export function namesOfIndexes(indexes: Indexes, { mirrors }: SetupChoices): Text[] {
  const names = INDEXES.flatMap(({ key }) => {
    const index = indexes[key];
    if (!index) return [];
    return mirrors[key].includes(index) ? nameOfMirror(index) : messages.typedIndex();
  });
  return [...new Map(names.map((name) => [name.en, name])).values()];
}

interface Props {
  indexes: Indexes;
  onChange: (change: Indexes) => void;
}

/** Where Python's packages come from: the usual indexes, a mainland mirror, or any address. */
export function IndexPicker({ indexes, onChange }: Props): ReactNode {
  const say = useSay();
  const mirrors = useMachine(({ checkup }) => checkup?.choices.setup.mirrors);
  const earlier = usePreferences(({ preferences }) => preferences.typed);
  if (!mirrors) return null;
  const typedFor = (key: keyof Indexes): string => {
    const index = indexes[key] ?? '';
    return mirrors[key].includes(index) ? '' : index;
  };
  const ownOptions = (key: keyof Indexes): Option<string>[] => {
    const value = typedFor(key) || earlier?.[key];
    return value && !mirrors[key].includes(value) ? [{ value, label: messages.typedIndex() }] : [];
  };

  function choose(key: keyof Indexes, index: string): void {
    if (typedFor(key)) rememberTyped(key, typedFor(key));
    onChange({ [key]: index || undefined });
  }

  async function take(key: keyof Indexes, typed: string): Promise<void> {
    // A field that was left empty says nothing about the mirror that is chosen above it.
    if (typed === typedFor(key)) return;
    const index = typed ? await call('source:judge', { kind: key, typed }) : undefined;
    onChange({ [key]: index });
    rememberTyped(key, index);
  }

  return (
    <div className="stack tight">
      <div className="columns wide">
        {INDEXES.map(({ key, label, usual }) => (
          <Select
            key={key}
            label={label}
            options={[
              { value: '', label: usual },
              ...mirrors[key].map((value) => ({ value, label: nameOfMirror(value) })),
              ...ownOptions(key),
            ]}
            value={indexes[key] ?? ''}
            onChange={(index) => choose(key, index)}
          />
        ))}
      </div>
      <p className="muted small">{say(messages.thirdParties())}</p>
      <Disclosure
        label={messages.typeAddresses()}
        isOpen={INDEXES.some(({ key }) => typedFor(key))}
      >
        <div className="columns wide">
          {INDEXES.map(({ key, address, hint }) => (
            <Field
              key={key}
              label={address}
              hint={hint}
              value={typedFor(key)}
              onCommit={(typed) => take(key, typed)}
            />
          ))}
        </div>
      </Disclosure>
    </div>
  );
}
