import { join } from 'node:path';
import { applyMessages } from '../../shared/messages/apply';
import type { Receipt } from '../../shared/model/receipt';
import { exists } from '../common/files';
import type { Move, StepContext } from '../os/handlers';
import { filesOf } from '../store/receipts';
import { untouchedAmong } from './placed-files';
import { foldersOnlyOf } from './undo/moves';

export interface Discards {
  /** The paths that need no backup: they are deleted, or stay as the user's own. */
  settled: Set<string>;
  moves: Move[];
}

/**
 * Of the files that a step replaces or removes, those that undo can unpack again go to `trash`. A
 * user's own archive may be gone by then, so its files keep their backups.
 */
export async function discardsOf(
  paths: string[],
  { previous, receipt, trash }: { previous: Receipt; receipt: Receipt; trash: string },
  { transaction, report }: StepContext,
): Promise<Discards> {
  const { prefix } = previous;
  const components = previous.components.filter(({ archive }) => 'path' in archive.location);
  const [ours, renewable] = [filesOf(previous), filesOf({ ...previous, components })];
  const kept = filesOf(receipt);
  const files = paths.flatMap((path) => ours.get(path)?.file ?? []);
  const untouched = new Set(await untouchedAmong(prefix, files));
  const deleted = [...untouched].filter((path) => renewable.has(path));
  const settled = new Set(deleted);
  const gone = paths.filter((path) => !kept.has(path));
  for (const path of gone.filter((one) => !untouched.has(one))) {
    if (!(await exists(join(prefix, path)))) continue;
    settled.add(path);
    const message = applyMessages.keptEdit({ path: join(prefix, path) });
    report({ kind: 'log', message, isNotice: true });
  }
  const places = gone.map((path) => join(prefix, path));
  await transaction.removeWhenEmpty(foldersOnlyOf(places, receipt));
  const moves = deleted.map((path, at): Move => [join(prefix, path), join(trash, String(at))]);
  return { settled, moves };
}
