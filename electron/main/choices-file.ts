import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod';
import { keptChoicesSchema, type KeptChoices } from '../../shared/model/kept-choices';
import { replaceFile } from '../engine/window-host';

const FORMAT = 1;
const storedSchema = keptChoicesSchema.extend({ format: z.literal(FORMAT) });

/** Keeps unfinished choices over a crash or a restart. What cannot be read is as good as none. */
export class ChoicesFile {
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(private readonly path: string) {}

  async read(): Promise<KeptChoices | null> {
    await this.lastWrite;
    try {
      const { format: _format, ...kept } = storedSchema.parse(
        JSON.parse(await readFile(this.path, 'utf8')),
      );
      return kept;
    } catch {
      return null;
    }
  }

  write(kept: KeptChoices | null): Promise<void> {
    const written = this.lastWrite.then(() => this.replace(kept));
    this.lastWrite = written.catch(() => undefined);
    return written;
  }

  private async replace(kept: KeptChoices | null): Promise<void> {
    if (!kept) return rm(this.path, { force: true });
    await mkdir(dirname(this.path), { recursive: true });
    await replaceFile(this.path, `${JSON.stringify({ format: FORMAT, ...kept }, null, 2)}\n`);
  }
}
