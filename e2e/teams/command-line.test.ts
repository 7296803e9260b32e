import { existsSync } from 'node:fs';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { outputOf } from '../support/cli';
import { homeWithSource, resultOf } from './support';

const bundle = ['bundle', 'U盘 stick', '--preset', 'compiler', '--accept-license'];

test('the carried command line refuses to run damaged, and bundling again mends it', async () => {
  const { home } = await homeWithSource();
  const folder = join(home.scratch, 'U盘 stick');
  const carried = (LANG = 'C.UTF-8') =>
    home.run(['sh', 'U盘 stick/gpuwright.sh', '--version'], { env: { LANG } });
  expect(await outputOf(home.cli(bundle))).toContain('\n  sh gpuwright.sh install');
  expect(await readFile(join(folder, 'gpuwright-bundle.txt'), 'utf8')).toContain(
    '\n  sh gpuwright.sh install\n',
  );
  expect(existsSync(join(folder, 'command-line/dist/renderer'))).toBe(false);

  await appendFile(join(folder, 'command-line/linux-x86_64/node'), 'x');
  expect(await carried('zh_CN.UTF-8')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('已损坏'),
  });
  expect(await resultOf(home, bundle)).toMatchObject({
    changed: true,
    commandLine: ['linux-x86_64'],
  });
  expect(await outputOf(carried())).toBe(version);
});

test('with no Node for its platform, a bundle is made and says how to add one', async () => {
  const { home } = await homeWithSource();
  const forWindows = [...bundle, '--platform', 'windows-x86_64'];
  const { exitCode, stdout, stderr } = await home.cli(forWindows);
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/no command line.*gpuwright-\*-windows-x86_64\.zip.*--node FILE/s);
  expect(stdout).toContain('\n  gpuwright install --source .');
  expect(await resultOf(home, forWindows)).toMatchObject({ changed: false, commandLine: [] });

  for (const name of ['cut.zip', 'cut.tar.gz']) await writeFile(join(home.scratch, name), 'PK');
  for (const file of [process.execPath, 'cut.zip', 'cut.tar.gz', 'missing.zip', '.']) {
    expect((await resultOf(home, [...forWindows, '--node', file])).error?.code).toBe('bad-node');
  }
});
