import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { distFolder } from '../../scripts/paths';
import { AGREE, jsonOf, tinyHome } from '../install/support';
import { ensureElectron } from '../support/electron';

const INSTALL = ['install', '--cuda', '12.4', '--scope', 'user', ...AGREE, '--json'];
const SLOWER = 'Trying a slower liblzma';

/** Installs with a copy of the build, and gives the log. */
async function logOfInstall(runtime: string, without?: string) {
  const home = await tinyHome();
  const dist = join(home.scratch, 'dist');
  cpSync(distFolder, dist, { recursive: true });
  if (without) rmSync(join(dist, without));
  const env = { ELECTRON_RUN_AS_NODE: '1' };
  const { checks } = await jsonOf(home.run([runtime, join(dist, 'cli.cjs'), ...INSTALL], { env }));
  expect(checks[0]).toMatchObject({ id: 'nvcc', status: 'pass' });
  const logs = join(home.path, '.local/state/gpuwright/logs');
  return readFileSync(join(logs, readdirSync(logs)[0]!), 'utf8');
}

test('our liblzma loads in Node and in Electron', async () => {
  for (const runtime of [process.execPath, await ensureElectron()]) {
    expect(await logOfInstall(runtime)).not.toContain(SLOWER);
  }
});

test('where that does not load, the system’s serves', async () => {
  expect(await logOfInstall(process.execPath, 'vendor/liblzma-linux_x64.node')).toContain(SLOWER);
});
