import { createReadStream } from 'node:fs';
import { basename, resolve } from 'node:path';
import { cudnnFileMessages as messages } from '../../shared/messages/cudnn-file';
import type { Archive } from '../../shared/model/archive';
import type { PlatformId } from '../../shared/model/basics';
import { parseCudnnHeader } from '../../shared/parse/headers';
import { matchesVersion } from '../../shared/version';
import { sha256OfFile } from '../common/files';
import { ArchiveFault } from './archive-fault';
import {
  cluesInLibraryPath,
  cluesInName,
  cudaMajorInBinary,
  isVersionHeader,
  platformOfBinary,
  type Clues,
} from './cudnn-clues';
import type { Contents } from './entry';
import { safePath } from './entry-paths';
import { formatOf, notCudnn } from './file-format';
import { innerCudnnPath } from './layout';
import { Allowance } from './limits';
import { resolveLink } from './links';
import { tarContents } from './tar-contents';
import { zipFileContents } from './zip-contents';

/** A smaller tar is read to its end; a larger one only until it has told enough. */
const QUICK_ABOVE_BYTES = 16_000_000;
/** Enough for a header's version and a library's processor. */
const HEAD_BYTES = 16_384;
/** Enough for a library's name that lies across two chunks. */
const OVERLAP_BYTES = 32;

export interface CudnnFile {
  archive: Archive;
  platform: PlatformId | 'other';
  /** Null where neither the contents nor the name tell. */
  cudaMajor: number | null;
}

/** Says which cuDNN a user's file is. Its contents outrank its name. */
export async function inspectCudnnFile(path: string): Promise<CudnnFile> {
  const file = resolve(path);
  const { format, size } = await formatOf(file);
  const survey = new Survey(file);
  const allowance = new Allowance(size);
  const contents =
    format === 'zip'
      ? zipFileContents(file, allowance, () => survey.wantsBytes)
      : tarContents(createReadStream(file, { highWaterMark: 1 << 20 }), format, allowance);
  await survey
    .read(contents, format !== 'zip' && size > QUICK_ABOVE_BYTES)
    .catch((error: unknown) => {
      throw error instanceof ArchiveFault ? error.toFailure(file) : error;
    });

  const { found, folder, library } = survey;
  if (!library?.platform) throw notCudnn(messages.notCudnn({ file }));
  const named = cluesInName(basename(file));
  const stated = found.version ?? library.version;
  // Only names have the build number.
  const version =
    [folder.version, named.version].find(
      (each) => each && (!stated || matchesVersion(each, stated)),
    ) ?? stated;
  if (!version) throw notCudnn(messages.noVersion({ file }));

  const sha256 = await sha256OfFile(file);
  return {
    archive: {
      component: 'cudnn',
      title: 'cuDNN',
      version,
      sha256,
      size,
      format,
      location: { file },
    },
    platform:
      found.platform ??
      ((folder.platform ?? named.platform) === 'other' ? 'other' : library.platform),
    cudaMajor: folder.cudaMajor ?? found.cudaMajor ?? named.cudaMajor ?? null,
  };
}

/** Gathers the clues in an archive's entries. */
class Survey {
  /** From the bytes of its files, from its top folder's name, and from its libraries' names. */
  readonly found: Clues = {};
  folder: Clues = {};
  library: Clues | undefined;
  private readonly entryByLibrary = new Map<string, string>();
  private reading: 'header' | 'library' | undefined;
  private head: Buffer = Buffer.alloc(0);
  private overlap: Buffer = Buffer.alloc(0);

  constructor(private readonly file: string) {}

  get wantsBytes(): boolean {
    if (this.reading === 'header') return !this.found.version;
    const isFirst = !this.found.platform && this.head.length < HEAD_BYTES;
    return this.reading === 'library' && (isFirst || !this.knowsCuda);
  }

  private get knowsCuda(): boolean {
    return (this.folder.cudaMajor ?? this.found.cudaMajor) !== undefined;
  }

  async read(contents: Contents, mayStopEarly: boolean): Promise<void> {
    for await (const piece of contents) {
      if (!Buffer.isBuffer(piece)) {
        const entry = safePath(piece.name);
        if (piece.kind === 'link') resolveLink(entry, piece.target, new Map());
        this.noteEntry(entry);
      } else if (this.wantsBytes) {
        this.noteBytes(piece);
      }
      const version = this.folder.version ?? this.found.version ?? this.library?.version;
      if (
        mayStopEarly &&
        version &&
        this.knowsCuda &&
        this.head.length > 0 &&
        this.reading === 'library'
      )
        return;
    }
  }

  private noteEntry(entry: string): void {
    const inner = innerCudnnPath(entry) ?? '';
    const library = cluesInLibraryPath(inner);
    this.reading = library ? 'library' : isVersionHeader(inner) ? 'header' : undefined;
    this.head = this.overlap = Buffer.alloc(0);
    if (!library) return;
    const isAnother =
      (this.entryByLibrary.get(inner) ?? entry) !== entry ||
      (this.library ?? library).platform !== library.platform;
    if (isAnother) throw notCudnn(messages.several({ file: this.file }));
    this.entryByLibrary.set(inner, entry);
    this.library = { ...library, version: this.library?.version ?? library.version };
    // The innermost folder is NVIDIA's own; one around it was named by whoever packed it again.
    this.folder =
      entry
        .split('/')
        .map(cluesInName)
        .findLast(({ version }) => version) ?? {};
  }

  private noteBytes(bytes: Buffer): void {
    if (this.head.length < HEAD_BYTES) {
      this.head = Buffer.concat([this.head, bytes.subarray(0, HEAD_BYTES)]);
      if (this.reading === 'header')
        this.found.version = parseCudnnHeader(this.head.toString()) ?? undefined;
      else this.found.platform ??= platformOfBinary(this.head);
    }
    if (this.reading === 'header') return;
    const seam = Buffer.concat([this.overlap, bytes.subarray(0, OVERLAP_BYTES)]);
    this.found.cudaMajor ??= cudaMajorInBinary(seam) ?? cudaMajorInBinary(bytes);
    this.overlap = Buffer.from(bytes.subarray(-OVERLAP_BYTES));
  }
}
