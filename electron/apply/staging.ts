import { createHash } from 'node:crypto';
import { chmod, mkdir, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { versionJson } from '../../shared/catalog/version-json';
import { Failure } from '../../shared/failure';
import { applyMessages } from '../../shared/messages/apply';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import type { InstalledComponent } from '../../shared/model/receipt';
import { os } from '../os';
import { writeDurably } from '../os/durable-file';
import type { StepContext } from '../os/handlers';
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
  const { location } = archive;
  const name = 'file' in location ? location.file : location.path;
  throw new Failure('not-cudnn', applyMessages.notCudnn({ archive: name }));
}

/** Unpacks all archives side by side. After a failure it waits for the others to stop writing. */
export async function stageArchives(
  archives: Archive[],
  scratch: string,
  { feed, report, signal }: StepContext,
): Promise<StagedArchive[]> {
  const { assertMergeable, unpackInLane } = await import('../archive/lanes');
  const failure = new AbortController();
  const stage = async (archive: Archive, index: number): Promise<StagedArchive> => {
    // Short names, because Windows programs stumble over long paths.
    const into = join(scratch, String(index));
    const files = await unpackInLane({
      archive,
      feed,
      into,
      reserved: PRIVATE_FOLDER,
      report,
      signal: AbortSignal.any([signal, failure.signal]),
    });
    if (archive.component === 'cudnn') requireCudnn(archive, files);
    return {
      component: { archive, installedAt: Date.now(), files },
      files: files.map((file) => ({ file, from: join(into, file.path) })),
    };
  };
  const staged = await Promise.all(
    archives.map((archive, index) =>
      stage(archive, index).catch((error: unknown) => {
        failure.abort(error);
        return [];
      }),
    ),
  );
  failure.signal.throwIfAborted();
  const files = staged.flat().flatMap(({ component }) => component.files);
  assertMergeable([...files, ...os.layoutLinks]);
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
  return files.map((file) => ({ file, from: join(folder, file.path) }));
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
