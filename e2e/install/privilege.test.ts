import { expect, test } from 'vitest';
import { testServer } from '../support/fetching';
import { outputOf } from '../support/run';
import { AGREE, jsonOf } from './support';
import { tinyRoot } from './system-support';

const INSTALL = ['install', '--cuda', '12.4', ...AGREE];
const ROOT = { root: true };
const idsOf = ({ findings }) => findings.map(({ id }) => id);
const nvccOf = ({ checks }) => checks.find(({ id }) => id === 'nvcc');

async function machine() {
  const root = await tinyRoot();
  const sudo = (flags: string[], args: string[], options = {}) =>
    jsonOf(root.run(['sudo', ...flags, ...root.cliWords, ...args, '--json'], options));
  return {
    ...root,
    sudo,
    source: ['--source', `${root.scratch}/source`],
    asUser: (script: string) => outputOf(root.run(['bash', '-ec', script])),
    rootsInHome: () => root.sh('find "$1" ! -user tester', root.home),
  };
}

test('a user’s folder is refused for all users in the same words, however root was reached', async () => {
  const root = await machine();
  const { prefix } = await root.json([...INSTALL, '--scope', 'user']);
  const before = await root.systemState();
  const inHome = [...INSTALL, '--prefix', `${root.home}/cuda`];
  for (const args of [
    [...inHome, '--scope', 'system'],
    ['use', prefix, '--scope', 'system', '--dry-run'],
  ]) {
    const { error } = await root.json(args);
    expect(error.code).toMatch(/^(prefix-unusable|plan-refused)$/);
    expect((await root.sudo([], args)).error).toEqual(error);
    expect((await root.json(args, ROOT)).error.code).toBe(error.code);
  }
  // Nor does it get onto root's own PATH.
  expect((await root.json(inHome, ROOT)).error.code).toBe('plan-refused');
  expect((await root.json(['use', prefix, '--scope', 'user', '--yes'], ROOT)).error.code).toBe(
    'plan-refused',
  );
  expect(await root.systemState()).toBe(before);
  expect(await root.rootsInHome()).toBe('');
});

test('root runs nothing of a user’s, and doctor names their toolkit', async () => {
  const root = await machine();
  await root.sh(`mkdir -p /opt/cuda-11.8/bin; cd /opt/cuda-11.8/bin; touch /run/lock/ran; chmod 666 /run/lock/ran
    printf '#!/bin/sh\\necho "$0 $(/usr/bin/id -u)" >> /run/lock/ran; echo release 11.8, V11.8.89\\n' | tee nvcc g++ g++-11 python3 zsh dircolors > /dev/null
    chmod +x *; chown -R tester: ..
    echo 'echo "bashrc $UID" >> /run/lock/ran' > ~tester/.bashrc; echo dircolors > /root/.bashrc`);
  expect((await root.json(['list'], ROOT)).toolkits).toMatchObject([{ prefix: '/opt/cuda-11.8' }]);
  await root.json(['repair', '--yes'], ROOT);
  expect(await root.sh('cat /root/.bashrc')).toBe('dircolors');

  // As after `su`: the user's home, and their toolkit first on PATH.
  const su = { ...ROOT, env: { HOME: root.home, PATH: '/opt/cuda-11.8/bin:/usr/bin:/bin' } };
  expect((await root.json(['doctor'], su)).findings).toContainEqual(
    expect.objectContaining({ id: 'toolkit-changeable', severity: 'error' }),
  );
  expect(nvccOf(await root.json(['verify'], su))).toMatchObject({
    status: 'fail',
    message: expect.stringContaining('Root does not run'),
  });
  const python = await root.json(['verify', '--python', '/opt/cuda-11.8/bin/python3'], su);
  expect(python.error.message).toContain('Root does not run');
  await root.sh('ln -sf ~tester/.bashrc /root/.bashrc');
  await root.json(['list'], ROOT);
  expect(await root.sh('cat /run/lock/ran')).toBe('');
  expect(await root.rootsInHome()).toBe('');

  expect(idsOf(await root.sudo([], ['doctor']))).toContain('toolkit-changeable');
  expect(await root.sh('cat /run/lock/ran')).toMatch(/^(\S+ [1-9]\d*\n?)+$/);
  // One file is enough.
  await root.sh('chown -R root: /opt/cuda-11.8');
  expect(idsOf(await root.json(['doctor']))).not.toContain('toolkit-changeable');
  await root.sh('chown tester /opt/cuda-11.8/bin/g++');
  expect(idsOf(await root.json(['doctor']))).toContain('toolkit-changeable');
});

test('under sudo, the terminal and the files are those of the user who called it', async () => {
  const root = await machine();
  await root.asUser(`mkdir -p old/bin; printf '#!/bin/sh\\necho release 11.8, V11.8.89\\n' > old/bin/nvcc; chmod +x old/bin/nvcc
    printf '%s\\n' 'echo $UID >> ~/ran' 'export PATH=~/old/bin:$PATH' > .bashrc`);
  const before = await root.systemState();
  const rootsHome = await root.sh('find /root');
  for (const flags of [[], ['-E'], ['-i']]) {
    const result = await root.sudo(flags, [...INSTALL, ...root.source]);
    expect(result).toMatchObject({ changed: true, prefix: '/usr/local/cuda-12.4' });
    const found = await outputOf(root.shell('command -v nvcc'));
    expect(nvccOf(result).status).toBe(found.startsWith(result.prefix) ? 'pass' : 'fail');
    expect(await root.sh('stat -c %U /usr/local/cuda-12.4/bin/nvcc')).toBe('root');
    await root.sudo(flags, ['undo', '--yes']);
    expect(await root.systemState()).toBe(before);
  }
  expect(await root.asUser('sort -u ran')).toBe(await root.asUser('id -u'));
  expect(await root.rootsInHome()).toBe('');
  expect(await root.sh('find /root')).toBe(rootsHome);

  // sudo drops the variable, yet the records are the ones that the user has without it.
  const env = { XDG_STATE_HOME: `${root.home}/state` };
  await root.sudo([], [...INSTALL, '--prefix', `${root.home}/cuda`], { env });
  expect((await root.json(['uninstall', '12.4', '--yes'], { env })).changed).toBe(true);
});

test('what only root can reach still works under sudo, and says whose terminal was checked', async () => {
  const root = await machine();
  await root.sh('cp -r "$1" /root/source; chmod 700 /root', root.source[1]);
  const result = await root.sudo(['-E'], [...INSTALL, '--source', '/root/source']);
  expect(nvccOf(result)).toMatchObject({
    status: 'pass',
    warning: expect.stringContaining('root’s terminal'),
  });
  expect((await root.sudo([], ['lock', '/etc/lab.lock'])).exitCode).toBe(0);
  await root.sh('chmod 700 /opt/under-test/dist');
  expect((await root.sudo(['-E'], ['uninstall', '12.4', '--yes'])).changed).toBe(true);
  expect(await root.rootsInHome()).toBe('');
});

test('what was recorded as root, in its home or in the user’s, is still removed under sudo', async () => {
  const root = await machine();
  const own = [...INSTALL, '--scope', 'user'];
  const { prefix } = await root.json(own, ROOT);
  expect((await root.sudo([], ['list'])).toolkits).toMatchObject([{ prefix }]);
  expect((await root.sudo([], ['uninstall', '12.4', '--yes'])).changed).toBe(true);

  await root.json(own);
  await root.sh('cd ~tester; ln -s /etc .local/state/gpuwright/out; chown -R root: .local');
  expect((await root.sudo(['-E'], ['uninstall', '12.4', '--yes'])).changed).toBe(true);
  expect(await root.sh('find ~tester ! -user tester ! -type l; find /etc -user tester')).toBe('');

  await root.json([...INSTALL, '--prefix', '/opt/lab/cuda']);
  await root.sh('chown tester /opt/lab');
  expect((await root.json(['doctor'])).findings).toContainEqual(
    expect.objectContaining({ id: 'toolkit-changeable', severity: 'error' }),
  );
  expect((await root.sudo([], ['uninstall', '12.4', '--yes'])).changed).toBe(true);
  expect(await root.sh('find /opt -path "/opt/lab/*"')).toBe('');
});

test('root in a container installs for all users, in its home too', async () => {
  const root = await machine();
  await root.sh('rm -f /usr/bin/sudo /usr/bin/pkexec');
  for (const prefix of ['/root/cuda', '/opt/x']) {
    const result = await root.json([...INSTALL, '--prefix', prefix], ROOT);
    expect(nvccOf(result).status).toBe('pass');
    expect(await root.sh('readlink /usr/local/cuda')).toBe(prefix);
    expect((await root.json(['uninstall', '12.4', '--yes'], ROOT)).changed).toBe(true);
  }
});

test('under sudo a signal rolls back, and a killed run is settled with no further prompt', async () => {
  const root = await machine();
  const before = await root.systemState();
  const never = new Promise(() => undefined);
  const server = await testServer(`${root.scratch}/source`, {
    fault: ({ path }) => (path.endsWith('.xz') ? { waitFor: never } : undefined),
  });
  const install = (first: string, ...more: string[]) =>
    root.run([
      'sudo',
      'sh',
      '-c',
      `${first}; exec "$@"`,
      'sh',
      ...root.cliWords,
      ...INSTALL,
      ...more,
      '--json',
    ]);
  /** Sends the signal once the elevated process has its staging folder and waits for bytes. */
  async function interrupted(kill: string) {
    const running = install('echo $$ > /run/parent', '--source', server.url);
    await expect
      .poll(() => root.sh('ls -A /usr/local'), { timeout: 60_000 })
      .toMatch(/^\.gpuwright/m);
    await root.sh(`parent=$(cat /run/parent); ${kill}`);
    return running;
  }
  const cancelled = await jsonOf(interrupted('kill -TERM $parent'));
  expect(cancelled.error.code).toBe('cancelled');
  expect(await root.systemState()).toBe(before);

  await interrupted('kill -KILL $(cat /proc/$parent/task/$parent/children) $parent');
  expect((await root.json(['history'])).runs[0].status).toBe('interrupted');
  const again = await jsonOf(install('rm -f /usr/bin/sudo /usr/bin/pkexec'));
  expect(nvccOf(again).status).toBe('pass');
  expect(await root.rootsInHome()).toBe('');
});
