import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PresentValue, VariableDiff } from '../../../shared/environment-diff';
import { runMessages } from '../../../shared/messages/wizard-run';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import {
  NO_EDITS,
  selectedAfter,
  type EnvironmentEdits,
} from '../../../shared/model/environment-edits';
import type { InstallIntent } from '../../../shared/model/intent';
import { Button } from '../../components/Button';
import { Choices, Tick } from '../../components/Choice';
import { Disclosure } from '../../components/Disclosure';
import { Badge, Busy } from '../../components/Status';
import { amendIntent } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import { Obstacles, usePlan } from '../change/draft';
import { StepScreen } from '../change/StepScreen';

const FLAGS = {
  stale: { tone: 'warning', text: messages.stale() },
  duplicate: { tone: 'warning', text: messages.duplicate() },
  'other-cuda': { tone: 'neutral', text: messages.otherCuda() },
} as const;

const MOVES = [
  { by: -1, icon: ArrowUp, label: messages.moveUp },
  { by: 1, icon: ArrowDown, label: messages.moveDown },
];

/** The ids of the ticked items in search order, and the edits that made them so. */
interface Selection {
  selected: string[];
  edits: EnvironmentEdits;
}

function toggle({ edits }: Selection, id: string, isOn: boolean): void {
  amendIntent({ environmentEdits: { ...edits, ticks: { ...edits.ticks, [id]: isOn } } });
}

function swap({ selected, edits }: Selection, one: string, other: string): void {
  const order = selected.map((id) => (id === one ? other : id === other ? one : id));
  amendIntent({ environmentEdits: { ...edits, order } });
}

function Present({ value: { text, isRemoved, flag } }: { value: PresentValue }): ReactNode {
  return (
    <li data-tone={isRemoved ? 'error' : undefined}>
      <span className="diff-sign" aria-hidden>
        {isRemoved && '−'}
      </span>
      <code className="grow diff-present">{text}</code>
      {isRemoved ? (
        <Badge tone="error" text={messages.removed()} />
      ) : (
        flag && <Badge {...FLAGS[flag]} />
      )}
    </li>
  );
}

function Variable({ diff, selection }: { diff: VariableDiff; selection: Selection }): ReactNode {
  const say = useSay();
  const ticked = diff.items.filter(({ id }) => selection.selected.includes(id));
  const others = diff.present.filter(({ flag, isRemoved }) => !flag && !isRemoved);
  const notable = diff.present.filter((value) => !others.includes(value));
  return (
    <section data-variable={diff.variable}>
      <h2>
        <code>{diff.variable}</code>
      </h2>
      <ul className="diff">
        {diff.items.map((item) => {
          const place = ticked.indexOf(item);
          const isAdded = place !== -1 && !item.isThere;
          return (
            <li key={item.id} data-tone={isAdded ? 'good' : undefined}>
              <span className="diff-sign" aria-hidden>
                {isAdded && '+'}
              </span>
              <Tick
                label={item.value}
                hint={item.purpose}
                isOn={place !== -1}
                onChange={(isOn) => toggle(selection, item.id, isOn)}
              />
              {item.isThere && <Badge tone="neutral" text={messages.alreadyThere()} />}
              {place !== -1 &&
                ticked.length > 1 &&
                MOVES.map(({ by, icon, label }) => {
                  const neighbour = ticked[place + by];
                  return (
                    <Button
                      key={by}
                      look="quiet"
                      icon={icon}
                      aria-label={say(label({ entry: item.value }))}
                      aria-disabled={!neighbour}
                      onClick={() => neighbour && swap(selection, item.id, neighbour.id)}
                    />
                  );
                })}
            </li>
          );
        })}
        {notable.map((value, index) => (
          <Present key={index} value={value} />
        ))}
      </ul>
      {others.length > 0 && (
        <Disclosure label={messages.otherEntries({ count: others.length })}>
          <ul className="diff">
            {others.map((value, index) => (
              <Present key={index} value={value} />
            ))}
          </ul>
        </Disclosure>
      )}
    </section>
  );
}

function WhichDefault(props: { cuda: string; other: string; isKept: boolean }): ReactNode {
  const { cuda, other, isKept } = props;
  return (
    <Choices
      legend={messages.whichDefault()}
      options={[
        {
          value: 'new',
          label: messages.makeDefault({ cuda }),
          hint: messages.makeDefaultHint({ other }),
        },
        { value: 'kept', label: messages.keepDefault({ other }), hint: messages.keepDefaultHint() },
      ]}
      value={isKept ? 'kept' : 'new'}
      onChange={(chosen) => amendIntent({ noDefault: chosen === 'kept' || undefined })}
    />
  );
}

export function EnvironmentStep({ intent }: { intent: InstallIntent }): ReactNode {
  const say = useSay();
  const draft = usePlan(intent);
  const plan = draft.value?.plan;
  const { environmentEdits: edits = NO_EDITS } = intent;
  const selection = { edits, selected: selectedAfter(plan?.environment ?? [], edits) };
  const { noDefault = false } = intent;
  const other = draft.value?.otherDefault;
  // Beside the default, no variable changes.
  const { scripts, variables: diffs = [] } = (noDefault ? undefined : draft.value) ?? {};
  const hasClutter = diffs.some(({ present }) =>
    present.some(({ flag }) => flag === 'stale' || flag === 'duplicate'),
  );

  return (
    <StepScreen
      title={messages.environmentTitle()}
      lead={messages.environmentLead()}
      isLoading={draft.isLoading}
      // What blocks a plan is mended on the other screens, which open from Review.
      isBlocked={false}
    >
      {draft.isLoading && !plan && <Busy text={runMessages.planning()} />}
      <Obstacles draft={draft} />
      {other && plan?.toolkit && (
        <WhichDefault cuda={plan.toolkit.cuda} other={other} isKept={noDefault} />
      )}
      {diffs.length > 0 && (
        <div className="card rows variables">
          {diffs.map((diff) => (
            <Variable key={diff.variable} diff={diff} selection={selection} />
          ))}
        </div>
      )}
      {scripts && (
        <Tick
          isCard
          label={messages.scripts()}
          hint={scripts.purpose}
          isOn={selection.selected.includes(scripts.id)}
          onChange={(isOn) => toggle(selection, scripts.id, isOn)}
        />
      )}
      {hasClutter && <p className="muted">{say(messages.flaggedEntries())}</p>}
      {diffs.length > 0 && (
        <div className="cluster">
          <Button
            disabled={!intent.environmentEdits}
            onClick={() => amendIntent({ environmentEdits: undefined })}
          >
            {say(messages.restoreDefaults())}
          </Button>
        </div>
      )}
    </StepScreen>
  );
}
