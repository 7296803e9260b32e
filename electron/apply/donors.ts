import type { Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { filterAsync, flatMapAsync } from '../../shared/lists';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import type { Scope } from '../../shared/model/basics';
import type { InstalledComponent, Receipt } from '../../shared/model/receipt';
import type { Step } from '../../shared/model/steps';
import { isWhole, partsAt, unpacksAlike } from '../../shared/plan/reuse';
import { os } from '../os';
import { isAdministrators, isRoot } from '../os/root-trust';
import { readReceipt, readReceipts } from '../store/receipts';
import { backupsOf } from './backups';
import { REPLACED } from './paths';

/** A toolkit of ours or one run's backups, with what our records say lies there. */
interface Donor {
  folder: string;
  components: InstalledComponent[];
}

async function donorsOf(receipt: Receipt, store: string): Promise<Donor[]> {
  const backups = (await backupsOf(receipt, store)).map(({ run, before, after }) => ({
    folder: join(receipt.prefix, REPLACED, run),
    // Of a component that stayed, a run backs up only what was damaged.
    components: before.components.filter(
      (one) => !after.components.some(({ archive }) => unpacksAlike(archive, one.archive)),
    ),
  }));
  return [{ folder: receipt.prefix, components: receipt.components }, ...backups];
}

/** Where files that we once unpacked may still lie. Only the hash of a copy proves that they do. */
export class Donors {
  private readonly places = new Map<string, string[]>();
  private readonly isRootsFolder = new Map<string, Promise<boolean>>();

  private constructor(
    private readonly donors: Donor[],
    private readonly isForRoot: boolean,
  ) {
    for (const { folder, components } of donors) {
      for (const file of components.flatMap(({ files }) => files)) {
        if ('link' in file) continue;
        const known = this.places.get(file.sha256) ?? [];
        this.places.set(file.sha256, [...known, join(folder, file.path)]);
      }
    }
  }

  /** Those that a step of this scope may draw on. What cannot be read is simply no donor. */
  static async of(scope: Scope): Promise<Donors> {
    const isForRoot = os.hasUnixFiles && (scope === 'system' || isRoot());
    const { user, system } = os.folders().stores;
    const stores = await filterAsync(
      scope === 'system' ? [system] : [user, system],
      async (store) => !isForRoot || isAdministrators(join(store, 'receipts')),
    );
    const donors = await flatMapAsync(stores, async (store) => {
      const { receipts } = await readReceipts(store).catch(() => ({ receipts: [] }));
      return flatMapAsync(receipts, (receipt) => donorsOf(receipt, store).catch(() => []));
    });
    return new Donors(donors, isForRoot);
  }

  /** The files that look like this one. */
  async *placesOf(file: Extract<PlacedFile, { sha256: string }>): AsyncGenerator<string> {
    for (const place of this.places.get(file.sha256) ?? []) {
      const stats = await lstat(place).catch(() => null);
      if (!stats?.isFile() || stats.size !== file.size) continue;
      if (!this.isForRoot || (await this.isRootsAlone(place, stats))) yield place;
    }
  }

  /**
   * All that unpacking the archive would give, if all of it seems to be here. The list of the toolkit
   * that it is for does not count: an archive is placed there again because something is wrong.
   */
  async filesOf(archive: Archive, prefix?: string): Promise<PlacedFile[] | null> {
    const known = this.donors
      .filter(({ folder }) => folder !== prefix)
      .flatMap(({ components }) => components)
      .find((one) => isWhole(one) && unpacksAlike(one.archive, archive));
    return known && (await this.seemToHave(known.files)) ? known.files : null;
  }

  async seemToHave(files: PlacedFile[], damaged = new Set<string>()): Promise<boolean> {
    const seemsHere = async (file: PlacedFile): Promise<boolean> => {
      if ('link' in file) return true;
      for await (const place of this.placesOf(file)) if (!damaged.has(place)) return true;
      return false;
    };
    return (await Promise.all(files.map(seemsHere))).every(Boolean);
  }

  private async isRootsAlone(place: string, { uid, mode }: Stats): Promise<boolean> {
    const folder = dirname(place);
    const verdict = this.isRootsFolder.get(folder) ?? isAdministrators(folder);
    this.isRootsFolder.set(folder, verdict);
    return uid === 0 && (mode & 0o022) === 0 && verdict;
  }
}

/** Those of a step's archives that it can do without, going by the files' sizes. */
export async function reusableArchives(step: Step): Promise<Archive[]> {
  if (step.kind !== 'place-archives' && step.kind !== 'revert') return [];
  const { scope, archives = [] } = step;
  if (archives.length === 0) return [];
  const donors = await Donors.of(scope);
  if (step.kind === 'revert' || !step.onlyPaths) {
    const prefix = 'prefix' in step ? step.prefix : undefined;
    return filterAsync(archives, async (one) => (await donors.filesOf(one, prefix)) !== null);
  }
  const { prefix, onlyPaths } = step;
  const receipt = await readReceipt(os.folders().stores[scope], prefix).catch(() => null);
  const parts = receipt ? partsAt(receipt, new Set(onlyPaths)) : [];
  const damaged = new Set(onlyPaths.map((path) => join(prefix, path)));
  return filterAsync(archives, async ({ sha256 }) => {
    const part = parts.find(({ component }) => component.archive.sha256 === sha256);
    return part !== undefined && donors.seemToHave(part.wanted, damaged);
  });
}
