import { dirname, join, relative, sep } from 'node:path';
import { applyMessages } from '../../../shared/messages/apply';
import { undoMessages } from '../../../shared/messages/undo';
import type { Archive, PlacedFile } from '../../../shared/model/archive';
import type { Receipt } from '../../../shared/model/receipt';
import { partsAt } from '../../../shared/plan/reuse';
import type { Text } from '../../../shared/text';
import { exists } from '../../common/files';
import type { Move, StepContext } from '../../os/handlers';
import type { Change } from '../../store/journal';
import { filesOf } from '../../store/receipts';
import { isWithin, PRIVATE_FOLDER } from '../paths';
import { isAsPlaced } from '../placed-files';
import { stageGenerated, stageParts } from '../staging';
import { moveAcrossVolumes } from '../volumes';
import { canBeRenamed } from '../whole-folder';
import { mergeBack } from './merge';

/** The toolkit that a batch changed, as it is to be again. */
export interface Earlier {
  receipt: Receipt;
  /** The archives that the plan can supply. */
  spares: Archive[];
}

/** The files whose backups have gone. */
async function stageAgain(
  wanted: Set<PlacedFile>,
  { receipt, spares }: Earlier,
  context: StepContext,
): Promise<Move[]> {
  const { prefix, cuda, components } = receipt;
  const parts = partsAt(receipt, new Set([...wanted].map(({ path }) => path)));
  const scratch = await context.transaction.scratchFolder(join(prefix, PRIVATE_FOLDER));
  const all = components.map(({ archive }) => archive);
  const staged = [
    ...(await stageParts(parts, spares, scratch, context)),
    ...(receipt.ownsToolkit ? await stageGenerated(cuda, all, scratch) : []),
  ];
  const byPath = new Map(staged.map((entry) => [entry.file.path, entry]));
  return [...wanted].flatMap(({ path }): Move[] => {
    const entry = byPath.get(path);
    return entry ? [[entry.from, join(prefix, path), entry.file]] : [];
  });
}

/** The toolkit's folders that were there for these files alone. */
export function foldersOnlyOf(paths: string[], receipt: Receipt): string[] {
  const { prefix } = receipt;
  const above = (path: string): string[] =>
    isWithin(dirname(dirname(path)), prefix) ? [dirname(path), ...above(dirname(path))] : [];
  const needed = new Set([...filesOf(receipt).keys()].flatMap((path) => above(join(prefix, path))));
  return paths.flatMap(above).filter((folder) => !needed.has(folder));
}

/** Takes away what a batch placed, unless it was edited, and puts back what it moved aside. */
export async function reverseMoves(
  batch: Extract<Change, { kind: 'move' }>,
  scratchFolders: string[],
  earlier: Earlier | undefined,
  context: StepContext,
): Promise<void> {
  const { transaction, report } = context;
  const tell = (message: Text): void => {
    report({ kind: 'log', message, isNotice: true });
  };
  const earlierFiles = earlier && filesOf(earlier.receipt);
  const earlierAt = (place: string): PlacedFile | undefined =>
    earlierFiles?.get(relative(earlier?.receipt.prefix ?? '', place).replaceAll(sep, '/'))?.file;
  const leaving = new Set<string>();
  const edited = new Set<string>();
  const returning: Move[] = [];
  const wanted = new Set<PlacedFile>();
  let trashParent = '';
  for (const [from, to, file] of (batch.meant ?? batch.moves).toReversed()) {
    const scratch = scratchFolders.find((folder) => isWithin(from, folder));
    if (scratch !== undefined) {
      trashParent = dirname(scratch);
      if (file && (await isAsPlaced(to, file))) leaving.add(to);
      else if (await exists(to)) edited.add(to);
      continue;
    }
    const isFree = leaving.has(from) || !(await exists(from));
    const before = earlierAt(from);
    if (await exists(to)) {
      if (isFree) returning.push([to, from]);
      else if (before ? !(await isAsPlaced(to, before)) : !(await mergeBack(to, from, transaction)))
        tell(undoMessages.backupStays({ path: from, backup: to }));
    } else if (!before) {
      tell(undoMessages.backupLost({ path: from, backup: to }));
    } else if (await isAsPlaced(from, before)) {
      leaving.delete(from);
    } else if (isFree) {
      wanted.add(before);
    }
  }
  for (const path of edited) tell(applyMessages.keptEdit({ path }));
  if (earlier && wanted.size > 0) returning.push(...(await stageAgain(wanted, earlier, context)));
  const trash = leaving.size > 0 ? await transaction.scratchFolder(trashParent) : '';
  const removals = [...leaving].map((path, index): Move => [path, join(trash, String(index))]);
  const hiding = batch.hiding && (await canBeRenamed(batch.hiding)) ? batch.hiding : undefined;
  await moveAcrossVolumes(transaction, [...removals, ...returning], hiding);
  if (earlier?.receipt.ownsToolkit) {
    await transaction.removeWhenEmpty(foldersOnlyOf([...leaving], earlier.receipt));
  }
}
