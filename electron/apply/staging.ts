import { createHash } from 'node:crypto';
import { chmod, mkdir, rm, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileOf } from '../../shared/archive-files';
import { versionJson } from '../../shared/catalog/version-json';
import { Failure } from '../../shared/failure';
import { applyMessages } from '../../shared/messages/apply';
import { undoMessages } from '../../shared/messages/undo';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import { LAYOUT, type InstalledComponent } from '../../shared/model/receipt';
import { pathsToUnpack, type Part } from '../../shared/plan/reuse';
import { os } from '../os';
import { writeDurably } from '../os/durable-file';
import type { StepContext } from '../os/handlers';
import { copyFiles } from './copy-files';
import { Donors } from './donors';
import { PRIVATE_FOLDER } from './paths';

/** A file that waits in a scratch folder for its place in the toolkit. */
export interface StagedFile {
  file: PlacedFile;
  from: string;
}

export interface StagedArchive {
  component: InstalledComponent;
  files: StagedFile[];
}

/** The name of a user's file proves nothing; this is the last look before it is published. */
function requireCudnn(archive: Archive, files: PlacedFile[]): void {
  const library = os.toolchain.libraryPattern('cudnn');
  const names = files.map((file) => basename(file.path));
  if (names.includes('cudnn.h') && names.some((name) => library.test(name))) return;
  throw new Failure('not-cudnn', applyMessages.notCudnn({ archive: fileOf(archive) }));
}

function stagedIn(folder: string, files: PlacedFile[]): StagedFile[] {
  return files.map((file) => ({ file, from: join(folder, file.path) }));
}

/** After a failure it waits for the others to stop writing. */
async function sideBySide<Item, Result>(
  items: Item[],
  cancellation: AbortSignal,
  work: (item: Item, index: number, signal: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  const failure = new AbortController();
  const results = await Promise.all(
    items.map((item, index) =>
      work(item, index, AbortSignal.any([cancellation, failure.signal])).then(
        (result) => [result],
        (error: unknown) => {
          failure.abort(error);
          return [];
        },
      ),
    ),
  );
  failure.signal.throwIfAborted();
  return results.flat();
}

/** Stages whole archives: copied where all their files are on this machine, or else unpacked. */
export async function stageArchives(
  archives: Archive[],
  prefix: string,
  scratch: string,
  context: StepContext,
): Promise<StagedArchive[]> {
  const { feed, report, transaction } = context;
  const { assertMergeable, unpackInLane } = await import('../archive/lanes');
  const donors = await Donors.of(transaction.scope);
  const staged = await sideBySide(archives, context.signal, async (archive, index, signal) => {
    // Short names, because Windows programs stumble over long paths.
    const into = join(scratch, String(index));
    const work = { archive, into, report, signal };
    let files = await donors.filesOf(archive, prefix);
    if (!files || (await copyFiles(files, { ...work, donors })).length > 0) {
      if (files) await rm(into, { recursive: true, force: true });
      files = await unpackInLane({ ...work, feed, reserved: PRIVATE_FOLDER });
    }
    if (archive.component === 'cudnn') requireCudnn(archive, files);
    return {
      component: { archive, installedAt: Date.now(), files, wholeInLayout: LAYOUT },
      files: stagedIn(into, files),
    };
  });
  assertMergeable([...staged.flatMap(({ component }) => component.files), ...os.layoutLinks]);
  return staged;
}

/** Stages files that a receipt lists. Only those that lie nowhere else come from the archives. */
export async function stageParts(
  parts: Part[],
  supplied: Archive[],
  scratch: string,
  context: StepContext,
): Promise<StagedFile[]> {
  if (parts.length === 0) return [];
  const { feed, report, transaction } = context;
  const { unpackInLane } = await import('../archive/lanes');
  const donors = await Donors.of(transaction.scope);
  const staged = await sideBySide(parts, context.signal, async (part, index, signal) => {
    const { component, wanted } = part;
    const { archive } = component;
    const [copies, into] = [join(scratch, `c${index}`), join(scratch, `u${index}`)];
    const lacking = await copyFiles(wanted, { archive, donors, into: copies, report, signal });
    const paths = new Set(lacking.map(({ path }) => path));
    const copied = wanted.filter(({ path }) => !paths.has(path));
    if (lacking.length === 0) return stagedIn(copies, copied);
    if (!supplied.some(({ sha256 }) => sha256 === archive.sha256)) {
      throw new Failure('backup-gone', undoMessages.cannotRestore({ path: fileOf(archive) }));
    }
    const onlyPaths = pathsToUnpack({ component, wanted: lacking });
    const work = { archive, feed, into, onlyPaths, reserved: PRIVATE_FOLDER, report, signal };
    const unpacked = (await unpackInLane(work)).filter(({ path }) => paths.has(path));
    return [...stagedIn(copies, copied), ...stagedIn(into, unpacked)];
  });
  return staged.flat();
}

/** The parts of NVIDIA's layout that come in no archive. */
export async function stageGenerated(
  cuda: string,
  archives: Archive[],
  scratch: string,
): Promise<StagedFile[]> {
  const folder = join(scratch, 'generated');
  await mkdir(folder);
  const content = Buffer.from(versionJson(cuda, archives));
  await writeDurably(join(folder, 'version.json'), content);
  const sha256 = createHash('sha256').update(content).digest('hex');
  const files: PlacedFile[] = [
    { path: 'version.json', size: content.length, sha256, executable: false },
  ];
  for (const link of os.layoutLinks) {
    await mkdir(dirname(join(folder, link.path)), { recursive: true });
    await symlink(link.link, join(folder, link.path));
    files.push(link);
  }
  return stagedIn(folder, files);
}

/** Gathers staged files into one tree, ready to be renamed into place. */
export async function assembleTree(files: StagedFile[], tree: string): Promise<void> {
  const folders = new Set([tree]);
  for (const { file } of files) {
    let folder = dirname(join(tree, file.path));
    for (; !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  for (const folder of folders) await mkdir(folder, { recursive: true });
  await Promise.all([...folders].map((folder) => chmod(folder, 0o755)));
  await Promise.all(files.map(({ file, from }) => os.rename(from, join(tree, file.path))));
  for (const folder of folders) await os.syncFolder(folder);
}
