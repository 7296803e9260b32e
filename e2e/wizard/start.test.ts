import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { makeAppFolder } from '../../scripts/package/app-folder';
import { distFolder, projectRoot } from '../../scripts/paths';
import { ensureElectronFolder } from '../../scripts/setup/electron';
import { outputOf, type Home } from '../support/cli';
import { ensureElectron } from '../support/electron';
import { ensureMirror } from '../support/mirror';
import { useDesk } from './desk';

const desk = useDesk();

async function firstRun(home: Home, command: string[]) {
  const pictures = join(home.scratch, 'pictures');
  const driver = [process.execPath, '--import', 'tsx', 'e2e/wizard/first-run.ts', pictures];
  const env = {
    DISPLAY: desk.display().name,
    ELECTRON_OVERRIDE_DIST_PATH: await ensureElectronFolder(),
  };
  const switches = ['--no-sandbox', '--disable-gpu', '--scope=user'];
  await outputOf(home.run([...driver, ...command, ...switches], { cwd: projectRoot, env }));
  expect(await readdir(pictures)).toHaveLength(8);
  expect(await outputOf(home.shell('nvcc --version'))).toContain('release 13.0');
}

test('the workflow’s driver installs through the start script', async () => {
  const home = await desk.home({ source: await ensureMirror('core') });
  await firstRun(home, [process.execPath, '--import', 'tsx', 'scripts/start.ts']);
});

test('the workflow’s driver installs through the package, whose fuses allow no inspector', async () => {
  const home = await desk.home({ source: await ensureMirror('core') });
  const electronDist = await ensureElectronFolder();
  const app = await makeAppFolder('linux', join(home.scratch, 'release'), { electronDist });
  await firstRun(home, [join(app, 'gpuwright')]);
});

/** With nobody to press OK, it notes the box's words, and leaves all else to the real Electron. */
const NOTING_BOX = `
  import { writeFileSync } from 'node:fs';
  import { dialog } from 'electron';
  dialog.showErrorBox = (title, words) => writeFileSync('box', words);
  await import('./dist/main.mjs');`;

test.each(['preload.cjs', 'renderer/index.html'])(
  'without its %s it says so in both languages, names its log, and ends',
  async (file) => {
    const home = await desk.home();
    await cp(distFolder, join(home.scratch, 'dist'), { recursive: true });
    await rm(join(home.scratch, 'dist', file));
    await writeFile(join(home.scratch, 'app.mjs'), NOTING_BOX);
    const words = [
      'timeout',
      '60',
      await ensureElectron(),
      '--no-sandbox',
      '--disable-gpu',
      'app.mjs',
    ];
    const { exitCode } = await home.run(words, { env: { DISPLAY: desk.display().name } });
    expect(exitCode).toBe(1);
    const box = await readFile(join(home.scratch, 'box'), 'utf8');
    expect(box).toMatch(/could not start.*无法启动/s);
    expect(await readFile(/\/\S+\.log/.exec(box)![0], 'utf8')).toContain('could not start');
  },
);

test('the elevated role ends before Chromium has made a profile or a process', async () => {
  const home = await desk.home();
  const role = home.run([await ensureElectron(), '--no-sandbox', projectRoot, '--elevated'], {
    env: { DISPLAY: desk.display().name },
  });
  expect(await role).toMatchObject({ exitCode: 1, stdout: '\0gpuwright' });
  expect((await execa('find', [home.path, '-type', 'f'])).stdout).toBe('');
});
