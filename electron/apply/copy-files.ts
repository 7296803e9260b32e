import { chmod, constants, copyFile, mkdir, open, rm, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { bytesOf } from '../../shared/archive-files';
import { filterAsync } from '../../shared/lists';
import type { Archive, PlacedFile } from '../../shared/model/archive';
import type { StepContext } from '../os/handlers';
import type { Donors } from './donors';
import { isAsPlaced } from './placed-files';

/** One of Node's four file threads stays free for the downloads. */
const inTurn = pLimit(3);
const REPORT_EVERY_MS = 100;

export interface Copying extends Pick<StepContext, 'report' | 'signal'> {
  /** The archive that the files once came out of, in whose name progress is reported. */
  archive: Archive;
  donors: Donors;
  into: string;
}

/** A copy brings its donor's mode and time. */
async function finishCopy(path: string, isExecutable: boolean): Promise<void> {
  await chmod(path, isExecutable ? 0o755 : 0o644);
  const handle = await open(path, 'r+');
  try {
    await handle.utimes(new Date(), new Date());
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function stageCopy(file: PlacedFile, { donors, into }: Copying): Promise<boolean> {
  const to = join(into, file.path);
  await mkdir(dirname(to), { recursive: true });
  if ('link' in file) return symlink(file.link, to).then(() => true);
  for await (const place of donors.placesOf(file)) {
    // Never a hard link: an edit of one toolkit must not change another.
    await copyFile(place, to, constants.COPYFILE_FICLONE).catch(() => undefined);
    // The copy is hashed, and not the donor's file, which may change at any moment.
    if (await isAsPlaced(to, file)) return finishCopy(to, file.executable).then(() => true);
    await rm(to, { force: true });
  }
  return false;
}

/** Copies files from the donors, verified and synced. Returns those that none of them has. */
export async function copyFiles(files: PlacedFile[], copying: Copying): Promise<PlacedFile[]> {
  const { archive, report, signal } = copying;
  const { component, size } = archive;
  const total = Math.max(bytesOf(files), 1);
  let copied = 0;
  const timer = setInterval(() => {
    const bytes = Math.floor((copied / total) * (size - 1));
    report({ kind: 'unpack', component, bytes, size });
  }, REPORT_EVERY_MS);
  const isLacking = (file: PlacedFile): Promise<boolean> =>
    inTurn(async () => {
      // Whatever stands in the way of a copy, such as a full disk, is for unpacking to name.
      if (signal.aborted || !(await stageCopy(file, copying).catch(() => false))) return true;
      copied += bytesOf([file]);
      return false;
    });
  // Links come last, so that nothing is written through one.
  const lacking = [
    ...(await filterAsync(files, async (file) => 'size' in file && isLacking(file))),
    ...(await filterAsync(files, async (file) => 'link' in file && isLacking(file))),
  ];
  clearInterval(timer);
  signal.throwIfAborted();
  if (lacking.length === 0) {
    report({ kind: 'download', component, bytes: size, size });
    report({ kind: 'unpack', component, bytes: size, size });
  }
  return lacking;
}
