import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { historyMessages } from '../../../shared/messages/history';
import { undoMessages } from '../../../shared/messages/undo';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { runMessages } from '../../../shared/messages/wizard-run';
import type { HistoryEntry } from '../../../shared/model/history';
import type { Text } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Disclosure } from '../../components/Disclosure';
import { Bullets } from '../../components/Facts';
import { Notice } from '../../components/Notice';
import { Screen } from '../../components/Screen';
import { Badge, Busy, type Tone } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { startFlow } from '../../stores/flow';
import { useLanguage, useSay } from '../../stores/preferences';
import { Interrupted, interruptedRun } from './Offers';

const STATUSES: Record<HistoryEntry['status'], { tone: Tone; text: Text }> = {
  done: { tone: 'good', text: messages.statusDone() },
  undone: { tone: 'neutral', text: messages.statusUndone() },
  skipped: { tone: 'neutral', text: undoMessages.statusSkipped() },
  'rolled-back': { tone: 'neutral', text: messages.statusRolledBack() },
  interrupted: { tone: 'warning', text: messages.statusInterrupted() },
};

const WITH_PROBLEMS = { tone: 'warning', text: historyMessages.statusProblems() } as const;

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const say = useSay();
  const time = new Date(entry.startedAt).toLocaleString(useLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const { status, hasProblems, notes } = entry;
  const isOnlyPlanned = status === 'rolled-back' || status === 'interrupted';
  return (
    <li className="row">
      <div className="stack snug grow">
        <div className="cluster">
          <h2>{say(entry.title)}</h2>
          <Badge {...(status === 'done' && hasProblems ? WITH_PROBLEMS : STATUSES[status])} />
        </div>
        <time className="muted small" dateTime={entry.startedAt}>
          {time}
        </time>
        {notes.length > 0 && <Bullets items={notes} />}
        <Disclosure label={isOnlyPlanned ? historyMessages.planned() : runMessages.changes()}>
          <Bullets items={entry.steps} />
        </Disclosure>
      </div>
      {entry.isNextToUndo && (
        <div className="cluster">
          {entry.isSkippable && (
            <Button look="quiet" onClick={() => startFlow({ kind: 'undo', skip: true })}>
              {say(undoMessages.skip())}
            </Button>
          )}
          <Button icon={Undo2} onClick={() => startFlow({ kind: 'undo' })}>
            {say(runMessages.doUndo())}
          </Button>
        </div>
      )}
    </li>
  );
}

export function History(): ReactNode {
  const {
    value: entries,
    failure,
    isLoading,
    retry,
  } = useAnswer('history:read', null, { isLive: true });
  const interrupted = interruptedRun(entries);
  return (
    <Screen title={messages.history()} lead={messages.historyLead()}>
      {isLoading && <Busy text={appMessages.looking()} />}
      <Trouble failure={failure} retry={retry} />
      {interrupted && <Interrupted run={interrupted} />}
      {entries?.length === 0 && <Notice tone="info" text={messages.noHistory()} />}
      {entries && entries.length > 0 && (
        <ol className="card rows">
          {entries.map((entry) => (
            <Entry key={entry.run} entry={entry} />
          ))}
        </ol>
      )}
    </Screen>
  );
}
