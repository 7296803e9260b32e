import type { HistoryEntry } from '../../shared/model/history';
import * as history from '../../shared/plan/history';
import type { Text } from '../../shared/text';
import { os } from '../os';
import { askingUser } from '../os/asking-user';
import { readOutcome } from '../store/outcomes';
import { readHeader, readRunStates } from '../store/runs';

export { wasCommitted, type RecordedRun } from '../../shared/plan/history';

export const records: history.Records = {
  user: askingUser,
  runStates: (scope) => readRunStates(os.folders().stores[scope]),
  runHeader: (scope, run) => readHeader(os.folders().stores[scope], run),
  async isBusy(scope) {
    const unlock = await os.tryLock(os.folders().stores[scope]);
    unlock?.();
    return unlock === null;
  },
};

export const readHistory = (): Promise<HistoryEntry[]> =>
  history.readHistory(records, (run) => readOutcome(os.folders().stores.user, run));
export const interruptedRuns = (): Promise<history.RecordedRun[]> =>
  history.interruptedRuns(records);
export const titleOf = (run: history.RecordedRun): Promise<Text> => history.titleOf(records, run);
