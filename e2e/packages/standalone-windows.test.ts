import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { makeInstallScript, makeStandalone } from '../../scripts/package/standalone';
import { cudnnFiles, inFolder, zipOf } from '../support/archives';
import { ensureShellTools } from '../../scripts/setup/select-tools';
import { makeHome, outputOf, type Home } from '../support/cli';
import { serveFolder, type ServerOptions } from '../support/file-server';
import { ensureMirror } from '../support/mirror';
import { makeWine, type Wine } from '../support/wine';
import { compilerOnly } from './install';

let home: Home;
let wine: Wine;
let made: Awaited<ReturnType<typeof makeStandalone>>;

beforeAll(async () => {
  [home, wine] = await Promise.all([makeHome({ source: await ensureMirror('core') }), makeWine()]);
  const node = join(home.scratch, 'node.exe');
  await symlink(wine.nodeExe, node);
  await writeFile(join(home.scratch, 'LICENSE'), 'Node.js is licensed for use as follows:\n');
  made = await makeStandalone(join(home.scratch, 'release'), { node, level: 1 });
});

afterAll(() => Promise.all([home.remove(), wine.remove()]));

it('a bundle takes its Node from one zip and its cuDNN from another', async () => {
  const cudnn = join(home.scratch, 'cudnn.zip');
  await writeFile(cudnn, zipOf(inFolder('top', cudnnFiles('8.9.7', 'windows-x86_64'))));
  const from = ['--cuda', '12.4', '--preset', 'compiler', '--cudnn', cudnn, '--node', made.archive];
  const bundle = ['bundle', 'two zips', '--platform', 'windows-x86_64', ...from];
  const { stdout } = await home.cli([...bundle, '--accept-license', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ cudnn: '8.9.7', commandLine: ['windows-x86_64'] });
});

it('a bundle made on Linux installs CUDA under Wine with its own command line', async () => {
  const stick = join(wine.driveC, 'U盘 stick');
  const archive = join(stick, basename(made.archive));
  await mkdir(stick);
  await cp(made.archive, archive);
  const bundle = ['bundle', stick, '--platform', 'windows-x86_64', ...compilerOnly, '--json'];
  const bundled = async () => JSON.parse(await outputOf(home.cli(bundle)));
  expect(await bundled()).toMatchObject({ changed: true, commandLine: ['windows-x86_64'] });
  await rm(archive);
  expect(await bundled()).toMatchObject({ changed: false, commandLine: ['windows-x86_64'] });

  const env = { GPUWRIGHT_SOURCE: undefined, NODE_OPTIONS: '--no-such-flag' };
  const carried = (...words: string[]) =>
    wine.run(['cmd', '/c', String.raw`C:\U盘 stick\gpuwright.cmd`, ...words], { env });
  expect((await carried('no-such-command')).exitCode).toBe(2);
  const installed = await outputOf(carried('install', '--yes', '--accept-license', '--json'));
  expect(JSON.parse(installed)).toMatchObject({ changed: true, cuda: '12.4.1' });
  expect(await outputOf(wine.run(['cmd', '/c', 'nvcc', '--version']))).toContain('V12.4.131');
  expect(await outputOf(carried('exec', '--', 'cmd', '/c', 'set', 'NODE_OPTIONS'))).toContain(
    'NODE_OPTIONS=--no-such-flag',
  );
});

// Wine has no PowerShell, so Linux's runs the script on Wine's drive.
it('the install script gives cmd a command, and a bad download changes nothing', async () => {
  const serving: ServerOptions = {};
  const server = await serveFolder(dirname(made.archive), serving);
  onTestFinished(() => server.close());
  const script = await makeInstallScript(made, { address: server.url });
  const tools = await ensureShellTools();
  const local = `users/${userInfo().username}/AppData/Local`;
  const LOCALAPPDATA = join(wine.driveC, local);
  const pwsh = (words: string[], LANG = 'C.UTF-8') =>
    home.run([`${tools}/bin/pwsh`, '-NoProfile', ...words], {
      env: {
        LOCALAPPDATA,
        LANG,
        DOTNET_ROOT: `${tools}/lib/dotnet`,
        POWERSHELL_TELEMETRY_OPTOUT: '1',
        POWERSHELL_UPDATECHECK: 'Off',
      },
    });
  const shim = () => readFile(join(LOCALAPPDATA, 'Microsoft/WindowsApps/gpuwright.cmd'), 'utf8');
  const versions = () => readdir(join(LOCALAPPDATA, 'Programs/gpuwright-cli'));

  await outputOf(pwsh(['-Command', `irm ${server.url}/install.ps1 | iex`]));
  const first = await shim();
  serving.fault = () => ({ corruptAt: 1000 });
  expect(await pwsh(['-File', script], 'zh_CN.UTF-8')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('已损坏'),
  });
  expect((await pwsh(['-File', script, home.path])).stderr).toContain('could not be fetched');
  expect([await shim(), (await versions()).length]).toEqual([first, 1]);

  await outputOf(pwsh(['-File', script, 'release']));
  await outputOf(pwsh(['-File', script, made.archive]));
  expect(await versions()).toHaveLength(2);
  const env = { WINEPATH: `C:/${local}/Microsoft/WindowsApps`.replaceAll('/', '\\') };
  const answer = await outputOf(wine.run(['cmd', '/c', 'gpuwright', '--version'], { env }));
  expect(answer.trim()).toBe(version);
});
