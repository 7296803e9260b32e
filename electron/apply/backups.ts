import { join } from 'node:path';
import { undoMessages } from '../../shared/messages/undo';
import { receiptSchema, type Receipt } from '../../shared/model/receipt';
import type { Setting } from '../../shared/model/settings';
import { exists, namesIn } from '../common/files';
import type { Move, StepContext } from '../os/handlers';
import { Journal } from '../store/journal';
import { filesOf, receiptFile } from '../store/receipts';
import { readRunStates } from '../store/runs';
import { parseStored } from '../store/stored-json';
import { PRIVATE_FOLDER, REPLACED } from './paths';
import { listOthers, untouchedAmong } from './placed-files';
import { moveAcrossVolumes } from './volumes';
import { canBeRenamed } from './whole-folder';

export function receiptIn(setting: Setting): Receipt | null {
  if (setting.kind !== 'file' || setting.value === null) return null;
  const { content, encoding } = setting.value;
  return parseStored(setting.path, Buffer.from(content, encoding).toString(), receiptSchema);
}

/** A toolkit's receipt before and after a run; null where the run did not write it. */
export function receiptsAround(
  journal: Journal,
  prefix: string,
): { before: Receipt | null; after: Receipt | null } | null {
  const file = receiptFile(journal.store, prefix);
  const writes = journal.changes
    .filter((change) => change.kind === 'set')
    .filter(({ after }) => after.kind === 'file' && after.path === file);
  const [first, last] = [writes[0], writes.at(-1)];
  return first && last ? { before: receiptIn(first.before), after: receiptIn(last.after) } : null;
}

/** The runs that left backups in a toolkit, each with the receipt before it and after. */
export async function backupsOf(
  receipt: Receipt,
  store: string,
): Promise<{ run: string; before: Receipt; after: Receipt }[]> {
  const { prefix } = receipt;
  const states = await readRunStates(store);
  const backups = [];
  for (const run of await namesIn(join(prefix, REPLACED))) {
    const state = states.get(run);
    const journal = state && (await Journal.read(store, run, state).catch(() => null));
    const around = journal && receiptsAround(journal, prefix);
    backups.push({ run, before: around?.before ?? receipt, after: around?.after ?? receipt });
  }
  return backups;
}

/** The backups that are provably copies of what an archive holds. Only those may be deleted. */
export async function ownBackups(receipt: Receipt, store: string): Promise<string[]> {
  const { prefix } = receipt;
  const own: string[] = [];
  for (const { run, before } of await backupsOf(receipt, store)) {
    const files = [...filesOf(before).values()].map(({ file }) => file);
    const untouched = await untouchedAmong(join(prefix, REPLACED, run), files);
    own.push(...untouched.map((path) => `${REPLACED}/${run}/${path}`));
  }
  return own;
}

/** Takes all else out of our hidden folder, to one beside the toolkit where the user will see it. */
export async function keepOtherBackups(
  prefix: string,
  accountedFor: string[],
  { transaction, report }: StepContext,
): Promise<void> {
  if (!(await exists(join(prefix, PRIVATE_FOLDER)))) return;
  const others = await listOthers(prefix, new Set(accountedFor), `${PRIVATE_FOLDER}/`);
  const name = `gpuwright-${transaction.run}-kept`;
  const folder = (await canBeRenamed(prefix)) ? `${prefix}.${name}` : join(prefix, name);
  const moves = others
    // A name that is not UTF-8 cannot be spelled to move it, and stays.
    .filter((path) => !path.includes('\uFFFD'))
    .map((path): Move => [join(prefix, path), join(folder, path.slice(PRIVATE_FOLDER.length))]);
  const [first] = moves;
  if (!first) return;
  await moveAcrossVolumes(transaction, moves);
  const message = undoMessages.backupsKept({ count: moves.length, folder, example: first[1] });
  report({ kind: 'log', message, isNotice: true });
}
