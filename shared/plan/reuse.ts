import { isSamePlacement } from '../catalog/static-libraries';
import type { Archive, PlacedFile } from '../model/archive';
import { LAYOUT, type InstalledComponent, type Receipt } from '../model/receipt';

/** Whether two archives give the same files at the same paths: all that unpacking goes by. */
export function unpacksAlike(left: Archive, right: Archive): boolean {
  return (
    isSamePlacement(left, right) &&
    left.component === right.component &&
    left.version === right.version &&
    'file' in left.location === 'file' in right.location
  );
}

/** Whether its files are just what unpacking its archive would give today. */
export function isWhole({ wholeInLayout }: InstalledComponent): boolean {
  return wholeInLayout === LAYOUT;
}

/** Some files of an installed component. */
export interface Part {
  component: InstalledComponent;
  wanted: PlacedFile[];
}

export function partsAt({ components }: Receipt, paths: ReadonlySet<string>): Part[] {
  return components.flatMap((component) => {
    const wanted = component.files.filter(({ path }) => paths.has(path));
    return wanted.length > 0 ? [{ component, wanted }] : [];
  });
}

/**
 * What must be unpacked to get a part; undefined for everything. An archive may hold a file as a
 * link to another with the same bytes, which only a whole list is sure to name.
 */
export function pathsToUnpack({ component, wanted }: Part): string[] | undefined {
  if (!isWhole(component) || wanted.some((file) => 'link' in file)) return undefined;
  const hashes = new Set(wanted.flatMap((file) => ('sha256' in file ? file.sha256 : [])));
  return component.files.flatMap((file) =>
    'sha256' in file && hashes.has(file.sha256) ? file.path : [],
  );
}
