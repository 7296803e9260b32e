import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { serveFolder } from '../../e2e/support/file-server';
import { makePrivateRoot } from '../../e2e/support/private-root';
import { ensureMirror } from '../setup/mirror';
import { EVERYTHING, FAST_LINK, measure, memoryRow, seconds, type Row } from './measure';

/** The default scope, in which every byte crosses the pipe to the elevated process. */
export async function measureAllUsers(): Promise<Row[]> {
  const server = await serveFolder(await ensureMirror('full'), FAST_LINK);
  const root = await makePrivateRoot({ source: server.url });
  const scratch = await mkdtemp(join(tmpdir(), 'gpuwright-bench-'));
  try {
    await chmod(scratch, 0o777);
    await execa('sync');
    const words = [...root.cliWords, ...EVERYTHING.slice(2), '--scope', 'system'];
    const run = await measure({ ...root, scratch }, words);
    const title = 'For all users at 100 MB/s';
    return [
      { what: title, measured: `${seconds(run.seconds)} (${seconds(run.cpuSeconds)} of CPU)` },
      memoryRow(`${title}: the largest process`, run),
    ];
  } finally {
    await Promise.all([server.close(), root.remove(), rm(scratch, { recursive: true })]);
  }
}
