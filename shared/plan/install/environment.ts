import type { Advice } from '../../advisor/advise';
import { usageFailure } from '../../failure';
import { planMessages as messages } from '../../messages/plan';
import { selectedAfter } from '../../model/environment-edits';
import type { InstallIntent } from '../../model/intent';
import type { EnvironmentItem } from '../../model/plan';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { systems } from '../../os';
import type { Activation } from '../../os/os';
import { listOf } from '../../text';

interface Wish {
  intent: InstallIntent;
  snapshot: Snapshot;
  advice: Advice;
  /** The toolkit of ours that is added to. */
  installed?: Toolkit | null | undefined;
  /** Whether that is the default one already. */
  isDefault: boolean;
}

/** What was chosen before, with the defaults that could not be chosen then or are needed now. */
function extendedItems(
  { intent, snapshot, advice, isDefault }: Wish,
  activation: Activation,
  { environment: { items }, archives }: NonNullable<Toolkit['receipt']>,
): string[] | null {
  if (items === null) return null;
  // One that came with no environment has had the usual one since `use`.
  if (items.length === 0) return isDefault ? null : items;
  const offeredFor = (components: string[] | null): EnvironmentItem[] =>
    systems[snapshot.platform].environmentItems({
      ...activation,
      toolkit: { ...activation.toolkit, components },
    });
  const declined = offeredFor(archives.map(({ component }) => component));
  const needsLibraries = Boolean(intent.goals?.length) && advice.needsToolkit;
  const added = offeredFor(activation.toolkit.components).filter(
    (item) =>
      item.isSelected &&
      (!declined.some(({ id }) => id === item.id) || (needsLibraries && isLibraryPath(item))),
  );
  return [...new Set([...items, ...added.map(({ id }) => id)])];
}

function isLibraryPath({ variable }: EnvironmentItem): boolean {
  return variable === 'LD_LIBRARY_PATH';
}

function unedited(wish: Wish, activation: Activation): string[] | null {
  const { intent, snapshot, advice, installed } = wish;
  const offered = systems[snapshot.platform].environmentItems(activation);
  const defaults = offered.filter((item) => item.isSelected);
  const chosen = intent.environmentItems;
  if (chosen === undefined) {
    const receipt = installed?.receipt;
    if (receipt) return extendedItems(wish, activation, receipt);
    // The library path would hide the libraries that a framework's wheels bring.
    const harmless = defaults.filter((item) => !isLibraryPath(item));
    const isWheelsOnly = !advice.needsToolkit && harmless.length < defaults.length;
    return isWheelsOnly ? harmless.map((item) => item.id) : null;
  }
  const id = chosen.find((one) => !offered.some((item) => item.id === one));
  if (id !== undefined) {
    const available = listOf(offered.map((item) => item.id));
    throw usageFailure(
      'unknown-environment-item',
      messages.unknownEnvironmentItem({ id, available }),
    );
  }
  return chosen.join() === defaults.map((item) => item.id).join() ? null : chosen;
}

/** The ids of the settings to make; null for the defaults. */
export function chooseEnvironmentItems(wish: Wish, activation: Activation): string[] | null {
  const items = unedited(wish, activation);
  const edits = wish.intent.environmentEdits;
  if (!edits) return items;
  const usual = { ...activation, choice: { ...activation.choice, items } };
  return selectedAfter(systems[wish.snapshot.platform].environmentItems(usual), edits);
}
