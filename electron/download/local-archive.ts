import { open, type FileHandle } from 'node:fs/promises';
import { Failure } from '../../shared/failure';
import { downloadMessages as messages } from '../../shared/messages/download';
import type { Archive } from '../../shared/model/archive';
import { unlessMissing } from '../common/files';
import type { Supply } from '../common/archive-feed';
import { readChunk } from '../common/file-chunks';

/** An archive of a folder source, or the user's own, read where it lies. */
export class LocalArchive implements Supply {
  private handle: Promise<FileHandle> | undefined;

  constructor(
    private readonly archive: Archive,
    private readonly file: string,
  ) {}

  async read(offset: number, into?: Buffer): Promise<Buffer> {
    const file = await (this.handle ??= this.open());
    return readChunk(file, offset, this.archive.size - offset, into);
  }

  confirm(): Promise<void> {
    return this.close();
  }

  reject(): Promise<void> {
    return Promise.reject(this.mismatch());
  }

  async close(): Promise<void> {
    const { handle } = this;
    this.handle = undefined;
    await (await handle?.catch(() => undefined))?.close();
  }

  private async open(): Promise<FileHandle> {
    const { archive, file } = this;
    const handle = await ('file' in archive.location ? open(file) : unlessMissing(open(file)));
    if (!handle) {
      const text = messages.archiveMissing({ title: archive.title, url: file });
      throw new Failure('archive-missing', text);
    }
    if ((await handle.stat()).size === archive.size) return handle;
    await handle.close();
    throw this.mismatch();
  }

  private mismatch(): Failure {
    const message = 'file' in this.archive.location ? messages.changedFile : messages.wrongFile;
    return new Failure('checksum-mismatch', message({ file: this.file }));
  }
}
