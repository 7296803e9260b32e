import { commandMessages as messages } from '../../../shared/messages/cli';
import { historyMessages } from '../../../shared/messages/history';
import { undoMessages } from '../../../shared/messages/undo';
import type { HistoryEntry } from '../../../shared/model/history';
import type { Text } from '../../../shared/text';
import { readHistory } from '../../engine';
import { exitCodes, type CommandDefinition, type Invocation } from '../command';
import { paint, type Tone } from '../paint';

function stateOf({ status, hasProblems }: HistoryEntry): [Tone, Text] {
  if (status === 'skipped') return ['faint', undoMessages.skipped()];
  if (status === 'done') {
    return hasProblems
      ? ['warning', historyMessages.doneWithProblems()]
      : ['good', messages.done()];
  }
  return [status === 'interrupted' ? 'warning' : 'faint', messages[status]()];
}

function historyLines(runs: HistoryEntry[], { say }: Invocation): string[] {
  if (runs.length === 0) return [say(messages.noHistory())];
  const rows = runs.flatMap((run) => {
    const { isNextToUndo, startedAt, title, notes } = run;
    // Swedish writes local time as 2026-01-31 13:05:09.
    const when = startedAt && new Date(startedAt).toLocaleString('sv');
    const [tone, state] = stateOf(run);
    return [
      `${isNextToUndo ? '*' : ' '} ${when}  ${say(title)}  ${paint(tone, `[${say(state)}]`)}`,
      ...notes.map((note) => `      ${say(note)}`),
    ];
  });
  const hasNext = runs.some((run) => run.isNextToUndo);
  return hasNext ? [...rows, paint('faint', say(messages.undoMark()))] : rows;
}

export const historyCommand: CommandDefinition = {
  name: 'history',
  summary: messages.history(),
  async run(invocation) {
    const runs = await readHistory();
    invocation.result({ runs }, () => historyLines(runs, invocation));
    return exitCodes.done;
  },
};
