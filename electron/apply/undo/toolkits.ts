import { isSamePlacement } from '../../../shared/catalog/static-libraries';
import { Failure } from '../../../shared/failure';
import { undoMessages } from '../../../shared/messages/undo';
import type { InstalledComponent, Receipt } from '../../../shared/model/receipt';
import { exists } from '../../common/files';
import type { Journal } from '../../store/journal';
import { readReceipt } from '../../store/receipts';
import { receiptsAround } from '../backups';

/**
 * What undoing a run means for a toolkit that it changed in place: the receipt to go back to,
 * `remove` where all that is ours there came with it, or `leave` where a later run that was skipped
 * has replaced its work.
 */
export type WayBack = Receipt | 'remove' | 'leave';

export async function wayBack(journal: Journal, prefix: string): Promise<WayBack> {
  const now = await readReceipt(journal.store, prefix);
  if (!now) return 'leave';
  const { before, after } = receiptsAround(journal, prefix) ?? { before: now, after: now };
  if (!before || !after) return 'remove';
  const has = ({ components }: Receipt, { archive }: InstalledComponent): boolean =>
    components.some((other) => isSamePlacement(other.archive, archive));
  if (now.components.some((component) => !has(after, component))) return 'leave';
  if (!(await exists(prefix))) {
    throw new Failure('backup-gone', undoMessages.cannotRestore({ path: prefix }));
  }
  const displacedSince = now.displaced.filter(
    ({ backup }) => !after.displaced.some((known) => known.backup === backup),
  );
  return {
    ...before,
    // Undoing an uninstall leaves out an archive that is gone.
    components: before.components.filter((one) => has(now, one) || !has(after, one)),
    displaced: [...before.displaced, ...displacedSince],
    keepsFolder: now.keepsFolder,
  };
}
