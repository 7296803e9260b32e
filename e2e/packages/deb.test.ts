import { createInterface } from 'node:readline';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { makeDeb } from '../../scripts/package/deb';
import { makeHome, outputOf, type Home } from '../support/cli';
import { startDisplay } from '../support/electron';
import { serveFolder } from '../support/file-server';
import { ensureMirror } from '../support/mirror';
import { makePrivateRoot, type PrivateRoot } from '../support/private-root';
import type { Running } from '../support/run';
import { behindTls } from '../support/tunnels';
import { installThroughWizard } from '../wizard/app';
import { compilerOnly, expectWorkingInstall } from './install';
import { startPolkit } from './polkit';

const app = '/opt/gpuwright/gpuwright';
let home: Home;
let root: PrivateRoot;
let deb: string;

beforeAll(async () => {
  home = await makeHome();
  deb = await makeDeb(home.scratch, 'none');
  root = await makePrivateRoot({ source: await ensureMirror('core') });
  await root.sh('dpkg --install "$1"; rm -f /usr/bin/node /usr/bin/nodejs', deb);
});

afterAll(() => Promise.all([root.remove(), home.remove()]));

function debuggerAddress(window: Running) {
  return new Promise<string>((resolve, reject) => {
    createInterface(window.stderr).on('line', (line) => {
      if (line.startsWith('DevTools listening on ')) resolve(line.split(' ').at(-1)!);
    });
    void window.then(({ all }) => reject(new Error(`The app ended: ${all}`)));
  });
}

it('passes lintian with no error that is ours', async () => {
  const { stdout, exitCode } = await home.run(['lintian', '--fail-on', 'none', deb]);
  expect(exitCode).toBe(0);
  const errors = stdout.split('\n').filter((line) => line.startsWith('E: '));
  const notOurs = [
    // Debian keeps /opt for packages that are not its own, as ours is.
    /dir-or-file-in-opt/,
    // How the makers of Electron and koffi build their binaries.
    /(embedded-library|unstripped-binary-or-object)/,
    // This test's copy alone, to save minutes.
    /uses-no-compression/,
  ];
  expect(errors.filter((line) => !notOurs.some((tag) => tag.test(line)))).toEqual([]);
});

it('has a valid menu entry, and its fuses set', async () => {
  expect(await root.sh('desktop-file-validate /usr/share/applications/gpuwright.desktop')).toBe('');
  const [on, off] = ['1'.charCodeAt(0), '0'.charCodeAt(0)];
  await root.sh('cp "$1" "$2"', app, home.scratch);
  expect(await getCurrentFuseWire(`${home.scratch}/gpuwright`)).toMatchObject({
    [FuseV1Options.RunAsNode]: on,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
  });
});

it('installs and uninstalls from the command line, through sudo, with no Node', async () => {
  expect(await outputOf(root.run(['gpuwright', '--version']))).toBe(version);
  await expectWorkingInstall(root.run(['gpuwright', 'install', ...compilerOnly, '--json']));
  expect(await root.sh('stat -c %U /usr/local/cuda-12.4/bin/nvcc')).toBe('root');
  await outputOf(root.run(['gpuwright', 'uninstall', '12.4', '--yes']));
  expect(await root.sh('find /usr/local -name "cuda*"')).toBe('');
});

it('makes a bundle that carries a command line, on the Node that it brought', async () => {
  await outputOf(root.run(['gpuwright', 'bundle', 'stick', ...compilerOnly]));
  expect(await outputOf(root.run(['sh', 'stick/gpuwright.sh', '--version']))).toBe(version);
});

it('trusts a certificate that the system trusts, and opens no window under sudo', async () => {
  const server = await serveFolder(await ensureMirror('core'));
  onTestFinished(() => server.close());
  const { url, certificate } = await behindTls(server.url, home.scratch);
  const plan = () =>
    root.run(['gpuwright', 'install', ...compilerOnly, '--dry-run', '--source', url]);
  expect((await plan()).stderr).toContain('not trusted');
  await root.sh('cat "$1" >> /etc/ssl/certs/ca-certificates.crt', certificate);
  await outputOf(plan());

  const elevated = await root.run(['sudo', 'DISPLAY=:0', 'gpuwright']);
  expect(elevated.stderr).toContain('without sudo');
});

it('installs from the wizard, through our polkit action, and CUDA outlives the app', async () => {
  const [display, polkit] = await Promise.all([
    startDisplay(),
    startPolkit(root, 'app.gpuwright.apply'),
  ]);
  // Playwright's own way to start Electron needs --inspect, which a fuse turns off.
  const window = root.run([app, '--remote-debugging-port=0'], { env: { DISPLAY: display.name } });
  onTestFinished(async () => {
    window.kill();
    await Promise.all([display.stop(), polkit.stop()]);
  });
  const browser = await chromium.connectOverCDP(await debuggerAddress(window));
  const context = browser.contexts()[0]!;
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await installThroughWizard(page);
  await page.close();
  await window;

  await root.sh('dpkg --purge gpuwright; test ! -e /opt/gpuwright');
  const compile = 'echo "__global__ void k() {} int main() {}" >a.cu && nvcc a.cu && ./a.out';
  await outputOf(root.shell(compile, { login: true }));
  expect(await root.sh('stat -c %U /usr/local/cuda/bin/nvcc')).toBe('root');
});
