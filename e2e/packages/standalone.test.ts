import { chmod, mkdir, readdir, readFile, readlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { makeInstallScript, makeStandalone } from '../../scripts/package/standalone';
import { fingerprint, makeHome, outputOf, type Home } from '../support/cli';
import { serveFolder, type FileServer, type ServerOptions } from '../support/file-server';
import { ensureMirror } from '../support/mirror';
import { makePrivateRoot } from '../support/private-root';
import { compilerOnly, expectWorkingInstall } from './install';

const serving: ServerOptions = {};
let home: Home;
let server: FileServer;
let archive: string;
let script: string;

beforeAll(async () => {
  home = await makeHome({ name: '张三’s home', source: await ensureMirror('core') });
  await chmod(dirname(home.scratch), 0o755);
  const made = await makeStandalone(join(home.scratch, 'release'), { level: 1 });
  archive = made.archive;
  server = await serveFolder(dirname(archive), serving);
  script = await makeInstallScript(made, { address: server.url });
});

afterAll(() => Promise.all([server.close(), home.remove()]));

it('refuses a Node that needs a library of its own', async () => {
  const shared = join(home.scratch, 'node');
  const program = await readFile(process.execPath);
  program.write('"node_shared_libuv": true ', program.indexOf('"node_shared_libuv": false'));
  await writeFile(shared, program);
  for (const node of [shared, '/bin/sh']) {
    await expect(makeStandalone(home.scratch, { node })).rejects.toThrow('no self-contained');
  }
});

it('installs by its script, which leaves a working command when it fails or runs again', async () => {
  const text = await readFile(script, 'utf8');
  const piped = (input = text, env = {}) => home.run(['sh'], { input, env });
  const local = join(home.path, '.local');
  const command = join(local, 'bin/gpuwright');

  for (const cut of [text.length / 2, text.lastIndexOf('"$@"')]) await piped(text.slice(0, cut));
  expect(await fingerprint(home.path)).toEqual({});

  expect(await outputOf(piped())).toContain(`export PATH="${local}/bin:$PATH"`);
  expect(await outputOf(home.run([command, '--version']))).toBe(version);
  const installed = await fingerprint(local);

  serving.fault = () => ({ corruptAt: 1000 });
  expect(await piped(text, { LANG: 'zh_CN.UTF-8' })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('SHA-256 不符'),
  });
  serving.fault = undefined;
  expect(await home.run(['sh', script, `${server.url}/missing`])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Give a mirror or a folder'),
  });
  expect(await fingerprint(local)).toEqual(installed);

  const first = await readlink(command);
  const withoutCurl = join(home.scratch, 'without curl');
  await mkdir(withoutCurl);
  await outputOf(home.run(['sh', '-c', 'ln -s /usr/bin/* . && rm curl'], { cwd: withoutCurl }));
  await outputOf(piped(text, { PATH: withoutCurl }));
  expect(server.requests.at(-1)?.headers['user-agent']).toMatch(/^Wget/);
  await outputOf(home.run(['sh', script, archive]));
  const kept = await readdir(join(local, 'lib/gpuwright'));
  expect(kept).toHaveLength(2);
  expect(kept).not.toContain(basename(dirname(first)));

  const alone = await home.run([command], { env: { DISPLAY: ':0' } });
  expect(alone.stderr).toContain('command line only');
  expect(alone.stdout).toContain('install');
});

it('installs CUDA from a stick with no Node, no xz and no network, and a program compiles', async () => {
  const root = await makePrivateRoot();
  onTestFinished(() => root.remove());
  const run = (script: string, ...args: string[]) =>
    root.run(['bash', '-ec', script, 'bash', ...args]);
  await root.sh(
    'rm -rf /usr/bin/{node,nodejs,xz,unxz,xzcat} /usr/local/bin/node /opt/under-test/dist',
  );
  await root.sh('umount /opt/under-test/node');
  expect((await run('command -v node xz')).stdout).toBe('');

  // The self-contained command line makes the bundle. The stick is as FAT is: no modes, and noexec.
  await outputOf(run('sh "$1" "$2"', script, dirname(archive)));
  const making = ['bundle', 'made', '--source', await ensureMirror('core'), ...compilerOnly];
  await outputOf(root.run([`${root.home}/.local/bin/gpuwright`, ...making]));
  const stick = '/opt/U盘 stick';
  await root.sh(
    `mkdir "$1"; mount -t tmpfs -o noexec,mode=755 tmpfs "$1"; cp -R --no-preserve=mode "$2"/made/. "$1"
     mount -o remount,ro "$1"; rm -r "$2"/made "$2"/.local`,
    stick,
    root.home,
  );

  const offline = (...words: string[]) =>
    root.run(
      [
        ...['unshare', '--net', 'setpriv', `--reuid=${root.user}`, `--regid=${root.user}`],
        ...['--init-groups', 'env', `HOME=${root.home}`, ...words],
      ],
      {
        root: true,
        cwd: root.home,
        env: { GPUWRIGHT_SOURCE: undefined, TMPDIR: '/run/lock', NODE_OPTIONS: '--no-such-flag' },
      },
    );
  const carried = ['sh', `${stick}/gpuwright.sh`];
  const agreed = ['--yes', '--accept-license', '--json'];
  await expectWorkingInstall(offline(...carried, 'install', ...agreed));
  expect(await root.sh('stat -c %U /usr/local/cuda-12.4/bin/nvcc; ls /run/lock')).toBe('root');
  const compile = 'echo "__global__ void k() {} int main() {}" >a.cu && nvcc a.cu && ./a.out';
  await outputOf(root.shell(compile, { login: true }));

  // Under sudo it still acts for the user who called it.
  const again = await outputOf(offline('sudo', ...carried, 'install', ...agreed));
  expect(JSON.parse(again)).toMatchObject({ changed: false });
  expect(await root.sh('find /root -name "gpuwright*"; find "$1" ! -user tester', root.home)).toBe(
    '',
  );

  await outputOf(offline(...carried, '--keep'));
  await root.sh('umount "$1"', stick);
  const inside = `module() { echo loaded; }; export -f module
    NODE_OPTIONS=--no-such-flag .local/bin/gpuwright exec -- bash -c 'module; env | grep NODE_OPT; exit 7'`;
  expect(await run(inside)).toMatchObject({
    exitCode: 7,
    stdout: 'loaded\nNODE_OPTIONS=--no-such-flag',
  });
});
