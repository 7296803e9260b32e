import { join, dirname } from 'node:path';
import { Failure } from '../../../shared/failure';
import { applyMessages } from '../../../shared/messages/apply';
import { planMessages } from '../../../shared/messages/plan';
import { reuseMessages } from '../../../shared/messages/reuse';
import { undoMessages } from '../../../shared/messages/undo';
import {
  RECEIPT_FORMAT,
  type InstalledComponent,
  type Receipt,
} from '../../../shared/model/receipt';
import { textFile } from '../../../shared/model/settings';
import type { StepOf } from '../../../shared/model/steps';
import { partsAt } from '../../../shared/plan/reuse';
import { exists, lstatOrNull, namesIn } from '../../common/files';
import { filterAsync } from '../../../shared/lists';
import { os } from '../../os';
import { nvccIn } from '../../probe/toolkit-files';
import type { Move, StepContext, StepHandler } from '../../os/handlers';
import { discardsOf } from '../discards';
import { DISPLACED, PRIVATE_FOLDER, REPLACED } from '../paths';
import { isAsPlaced, untouchedAmong } from '../placed-files';
import { filesOf, readReceipt, receiptFile } from '../../store/receipts';
import {
  assembleTree,
  stageArchives,
  stageGenerated,
  stageParts,
  type StagedFile,
} from '../staging';
import { moveAcrossVolumes } from '../volumes';
import { canBeRenamed } from '../whole-folder';

type PlaceStep = StepOf<'place-archives'>;

async function isVacant(prefix: string): Promise<boolean> {
  return (await namesIn(prefix)).length === 0;
}

/**
 * Where the user has made a part of the layout in a way of their own, it stays theirs: the path may
 * well lead to the toolkit's real headers.
 */
function withoutTakenLinks(
  generated: StagedFile[],
  prefix: string,
  previous: Receipt | null,
): Promise<StagedFile[]> {
  return filterAsync(generated, async ({ file }) => {
    if (!('link' in file) || previous?.generated.some(({ path }) => path === file.path))
      return true;
    const path = join(prefix, file.path);
    return !(await exists(path)) || isAsPlaced(path, file);
  });
}

/** The installed files to be had again: a repair's, and those of a kept component that have changed. */
async function pathsToMend(
  { prefix, onlyPaths, kept = [] }: PlaceStep,
  { components }: Receipt,
  { report, signal }: StepContext,
): Promise<Set<string>> {
  if (onlyPaths || kept.length === 0) return new Set(onlyPaths);
  report({ kind: 'log', message: reuseMessages.checkingKept({ count: kept.length }) });
  const files = components
    .filter(({ archive }) => kept.some(({ sha256 }) => sha256 === archive.sha256))
    .flatMap((component) => component.files);
  const untouched = new Set(await untouchedAmong(prefix, files, signal));
  return new Set(files.map(({ path }) => path).filter((path) => !untouched.has(path)));
}

/** Unpacks, and works out the receipt that results. Where two archives share a path, the later wins. */
async function stage(
  step: PlaceStep,
  previous: Receipt | null,
  scratch: string,
  context: StepContext,
): Promise<{ receipt: Receipt; files: StagedFile[] }> {
  const parts = previous ? partsAt(previous, await pathsToMend(step, previous, context)) : [];
  const mended = await stageParts(
    parts,
    [...step.archives, ...(step.kept ?? [])],
    scratch,
    context,
  );
  const whole = previous && step.onlyPaths ? [] : step.archives;
  const staged = await stageArchives(whole, step.prefix, scratch, context);
  const leaving = new Set([...step.drop, ...whole.map((archive) => archive.component)]);
  const components = [
    ...(previous?.components ?? []).filter(({ archive }) => !leaving.has(archive.component)),
    ...staged.map(({ component }) => component),
  ];
  const archives = components.map(({ archive }) => archive);
  const made = step.ownsToolkit ? await stageGenerated(step.cuda, archives, scratch) : [];
  const generated = await withoutTakenLinks(made, step.prefix, previous);
  const everything = [...staged.flatMap(({ files }) => files), ...generated];
  const byPath = new Map(everything.map((entry) => [entry.file.path, entry]));
  const isFinal = (file: StagedFile['file']): boolean =>
    (byPath.get(file.path)?.file ?? file) === file;
  const withFinalFiles = (entry: InstalledComponent): InstalledComponent =>
    entry.files.every(isFinal)
      ? entry
      : { ...entry, files: entry.files.filter(isFinal), wholeInLayout: undefined };
  const receipt: Receipt = {
    format: RECEIPT_FORMAT,
    platform: os.id,
    prefix: step.prefix,
    cuda: step.cuda,
    ownsToolkit: step.ownsToolkit,
    source: step.source,
    environment: step.environment,
    licences: [...new Set([...(previous?.licences ?? []), ...step.licences])],
    components: components.map(withFinalFiles),
    generated: generated.map(({ file }) => file),
    displaced: previous?.displaced ?? [],
    compiler: previous?.compiler,
    keepsFolder: previous?.keepsFolder,
  };
  const files = [...mended.filter(({ file }) => !byPath.has(file.path)), ...byPath.values()];
  return { receipt, files };
}

/** A new toolkit appears under its name in one rename. */
async function placeWhole(step: PlaceStep, context: StepContext): Promise<Receipt> {
  const { transaction } = context;
  const { prefix } = step;
  const scratch = await transaction.scratchFolder(dirname(prefix));
  const { receipt, files } = await stage(step, null, scratch, context);
  const tree = join(scratch, 'tree');
  await assembleTree(files, tree);
  const published = { prefix, files: files.map(({ file }) => file), at: Date.now() };
  await transaction.move([[tree, prefix]], { published });
  return receipt;
}

/** Files go into a folder that stays, one by one; whatever they replace is backed up. */
async function placeInside(
  step: PlaceStep,
  previous: Receipt | null,
  context: StepContext,
): Promise<Receipt> {
  const { transaction, report } = context;
  const { prefix } = step;
  const scratch = await transaction.scratchFolder(join(prefix, PRIVATE_FOLDER));
  const { receipt, files } = await stage(step, previous, scratch, context);
  const ours = previous ? filesOf(previous) : new Map<string, never>();
  const kept = filesOf(receipt);
  const only = step.onlyPaths && new Set(step.onlyPaths);
  const arriving: StagedFile[] = [];
  for (const entry of files) {
    const { path } = entry.file;
    const isGenerated = receipt.generated.includes(entry.file);
    if (only && !only.has(path)) continue;
    if (isGenerated && (await isAsPlaced(join(prefix, path), entry.file))) continue;
    // What an uninstall left in our own toolkit is the user's edit, and stays when it is undone.
    const isEdit = step.amongOthers && step.ownsToolkit && (await exists(join(prefix, path)));
    if (isEdit)
      report({
        kind: 'log',
        message: applyMessages.keptEdit({ path: join(prefix, path) }),
        isNotice: true,
      });
    else arriving.push(entry);
  }
  // nvcc comes last and goes first, so that nothing finds a toolkit that is half there.
  const nvcc = `bin/${os.toolchain.programName('nvcc')}`;
  arriving.sort(
    (left, right) => Number(left.file.path === nvcc) - Number(right.file.path === nvcc),
  );
  const obsolete = only ? [] : [...ours.keys()].filter((path) => !kept.has(path));

  const leaving = [...arriving.map(({ file }) => file.path).reverse(), ...obsolete];
  const trash = join(scratch, 'trash');
  const discards =
    previous && step.keepsNoBackups
      ? await discardsOf(leaving, { previous, receipt, trash }, context)
      : undefined;
  const moves: Move[] = discards?.moves ?? [];
  const displaced = [...receipt.displaced];
  const others: string[] = [];
  for (const path of leaving.filter((one) => !discards?.settled.has(one))) {
    const stats = await lstatOrNull(join(prefix, path));
    if (!stats) continue;
    const own = stats.isDirectory() ? undefined : ours.get(path);
    const isUntouched = own && (await isAsPlaced(join(prefix, path), own.file));
    // Uninstall puts an edit back in its place, but not one that a repair took for damage.
    const goesBack = !isUntouched && !(own && only);
    const backup = [goesBack ? DISPLACED : REPLACED, transaction.run, path].join('/');
    if (goesBack) displaced.push({ path, backup });
    if (own && !isUntouched) {
      const describe = only ? undoMessages.differed : applyMessages.editBackedUp;
      const message = describe({ path, backup: join(prefix, backup) });
      report({ kind: 'log', message, isNotice: true });
    }
    if (!own) others.push(path);
    moves.push([join(prefix, path), join(prefix, backup)]);
  }
  if (others[0] !== undefined) {
    const folder = join(prefix, DISPLACED, transaction.run);
    const message = undoMessages.displaced({ count: others.length, example: others[0], folder });
    report({ kind: 'log', message, isNotice: true });
  }
  for (const { file, from } of arriving) moves.push([from, join(prefix, file.path), file]);
  const isNewRelease = previous?.ownsToolkit && previous.cuda !== step.cuda;
  const hiding = isNewRelease && (await canBeRenamed(prefix)) ? prefix : undefined;
  await moveAcrossVolumes(transaction, moves, hiding);
  if (!only || !previous) return { ...receipt, displaced };
  // A repair leaves the rest of each component as it was, and so the record of it too.
  const added = receipt.generated.filter(({ path }) => only.has(path) && !ours.has(path));
  return { ...previous, generated: [...previous.generated, ...added], displaced };
}

export const placeArchivesStep: StepHandler<PlaceStep> = {
  async isAllowed({ prefix, ownsToolkit, archives, amongOthers }) {
    if (amongOthers || !(await os.elevation.allowsPrefix(prefix))) return false;
    return ownsToolkit || archives.every((archive) => archive.component === 'cudnn');
  },

  foresee: async ({ prefix, cuda, archives: added, drop: removed }) => [
    { kind: 'components', prefix, cuda, added, removed },
  ],

  async inverse({ prefix, scope, ownsToolkit }, earlier) {
    const isCleared = earlier.some((step) => step.kind === 'move-aside' && step.path === prefix);
    if (!ownsToolkit || !(isCleared || (await isVacant(prefix)))) return null;
    return {
      kind: 'remove-toolkit',
      scope,
      prefix,
      summary: applyMessages.removeAgain({ prefix }),
    };
  },

  async run(step, context) {
    const { transaction } = context;
    const { prefix } = step;
    if (!step.ownsToolkit && (await nvccIn(prefix)) === null) {
      throw new Failure('no-such-toolkit', planMessages.notAToolkit({ typed: prefix }));
    }
    const isNew = await isVacant(prefix);
    const previous = isNew ? null : await readReceipt(transaction.store, prefix);
    if (!isNew && step.ownsToolkit && !previous?.ownsToolkit && !step.amongOthers) {
      throw new Failure('in-the-way', applyMessages.inTheWay({ path: prefix }));
    }
    // A folder that the user made has its mode, group and more, which one of ours would not.
    const wasThere = await exists(prefix);
    const receipt = wasThere
      ? await placeInside(step, previous, context)
      : await placeWhole(step, context);
    if (isNew && wasThere) receipt.keepsFolder = true;
    const file = receiptFile(transaction.store, prefix);
    await transaction.set(textFile(file, JSON.stringify(receipt)));
  },
};
