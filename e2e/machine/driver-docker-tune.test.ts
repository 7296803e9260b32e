import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KEYRING, serveRepositories, type Repositories } from './repository';
import { refusePersistence, UBUNTU_DRIVERS_CRASH } from './system-tools';
import { makeUbuntu } from './ubuntu';

let repositories: Repositories;

beforeAll(async () => {
  const files = { '/usr/bin/nvidia-container-runtime': '#!/bin/sh\n' };
  repositories = await serveRepositories({
    nvidia: [{ name: 'nvidia-container-toolkit', version: '1.18.2-1', files }],
    system: [{ name: 'nvidia-driver-580-open', version: '580.95.05-0ubuntu1' }],
  });
});

afterAll(() => repositories.close());

describe('driver', () => {
  const env = { DISPLAY: ':99', XDG_CONFIG_HOME: '/home/tester/it\'s 100% "我的" $HOME' };
  const entry = `${env.XDG_CONFIG_HOME}/autostart/gpuwright-resume.desktop`;

  async function withUbuntuDrivers(install: string) {
    const ubuntu = await makeUbuntu(repositories);
    await ubuntu.addGpu('8.6', '550.54.15');
    // With a display the prompt would be polkit's, which does not run in there.
    await ubuntu.sh('rm -f /usr/bin/pkexec');
    await ubuntu.standIn('mokutil', 'echo SecureBoot enabled');
    await ubuntu.standIn(
      'ubuntu-drivers',
      `[ "$1" != list ] || exit 0
      [ "$1" = devices ] || { ${install}; exit; }
      for name in '550 - distro non-free recommended' '580 - distro non-free' '580-open - distro non-free'; do
        echo "driver   : nvidia-driver-$name"
      done`,
    );
    return ubuntu;
  }

  test('installs through ubuntu-drivers, and arranges to carry on after the restart', async () => {
    const ubuntu = await withUbuntuDrivers('apt-get install --yes "nvidia-driver-${2#nvidia:}"');
    expect(await ubuntu.json(['driver', '--cuda', '12.4'])).toMatchObject({ changed: false });

    const result = await ubuntu.json(['driver', '--cuda', '13.0'], { env });
    expect(result, result.stderr).toMatchObject({ exitCode: 0, changed: true });
    expect(result.findings).toMatchObject([{ id: 'secure-boot-on' }]);
    expect(await ubuntu.calls()).toEqual(['ubuntu-drivers install nvidia:580-open']);
    expect(await ubuntu.read(entry)).toContain('GPUWRIGHT_RESUME=driver');

    const again = await ubuntu.json(['driver', '--cuda', '13.0']);
    expect(again).toMatchObject({ changed: false, findings: [{ id: 'driver-not-loaded' }, {}] });

    expect(await ubuntu.json(['undo'])).toMatchObject({ exitCode: 0 });
    expect(await ubuntu.read(entry)).toBeNull();
    expect(await ubuntu.installed()).toEqual(['nvidia-driver-580-open=580.95.05-0ubuntu1']);
  });

  test.each([
    ['wants to be told', 'install --include-dkms nvidia:580-open', true],
    ['does not know the option', 'install nvidia:580-open', false],
  ])(
    'has the modules built for a kernel with none, where ubuntu-drivers %s',
    async (_, call, isNew) => {
      const ubuntu = await withUbuntuDrivers('');
      await ubuntu.standIn('mokutil', 'echo SecureBoot disabled');
      // As the real one: only list and install take the option, and without it they say so and exit 0.
      await ubuntu.standIn(
        'ubuntu-drivers',
        `if [ "$2" = --include-dkms ]; then
        ${isNew} && [ "$1" != devices ] || { echo 'Error: No such option' >&2; exit 2; }
      elif ${isNew} && [ "$1" != devices ]; then echo 'This kernel requires DKMS modules'; exit; fi
      case $1 in
        devices) echo 'driver   : nvidia-driver-580-open - distro non-free' ;;
        list) echo 'nvidia-driver-580-open, (kernel modules provided by nvidia-dkms-580-open)' ;;
        install) apt-get install --yes nvidia-driver-580-open ;;
      esac`,
      );
      const result = await ubuntu.json(['driver', '--cuda', '13.0']);
      expect(result, result.stderr).toMatchObject({
        exitCode: 0,
        findings: [{ id: 'driver-built-here' }],
      });
      expect(await ubuntu.calls()).toEqual([`ubuntu-drivers ${call}`]);
    },
  );

  test.each([
    ['echo "E: held broken packages"; exit 100', 'held broken packages'],
    ['echo "All the available drivers are already installed."', 'without installing'],
  ])('fails when ubuntu-drivers does: %s', async (script, message) => {
    const ubuntu = await withUbuntuDrivers(script);
    const { exitCode, error } = await ubuntu.json(['driver'], { env });
    expect([exitCode, error.message]).toEqual([1, expect.stringContaining(message)]);
    expect(await ubuntu.read(entry)).toBeNull();
  });

  test('an ubuntu-drivers that breaks down is not taken to offer nothing', async () => {
    const ubuntu = await withUbuntuDrivers('');
    for (const [script, reason] of [
      [UBUNTU_DRIVERS_CRASH, 'apt_pkg'],
      ['echo "E:Malformed entry 1 in list file /etc/apt/sources.list (Suite)"', 'Malformed entry'],
    ] as const) {
      await ubuntu.standIn('ubuntu-drivers', script);
      const { error, stderr } = await ubuntu.json(['driver', '--cuda', '13.0']);
      expect(error).toMatchObject({
        code: 'ubuntu-drivers-failed',
        message: expect.stringContaining(reason),
      });
      expect(stderr).toContain('Driver 550.54.15 is too old');
    }
  });
});

describe('docker', () => {
  const DAEMON_JSON = '/etc/docker/daemon.json';
  const own = '{\n\t"registry-mirrors": ["https://mirror.example"],\n\t"data-root": "/数据"}';

  async function withDocker(systemctl: string) {
    const ubuntu = await makeUbuntu(repositories);
    await ubuntu.sh('install -m 644 "$1" "$2"', repositories.keyFile, KEYRING);
    await ubuntu.addGpu('8.6', '550.54.15');
    await ubuntu.standIn('dockerd');
    await ubuntu.standIn('docker', 'echo "$*"; [ ! -e /run/refuses ]');
    await ubuntu.standIn('systemctl', systemctl);
    await ubuntu.write(DAEMON_JSON, own);
    return ubuntu;
  }

  test('installs the Container Toolkit, keeps daemon.json, tests, and undoes', async () => {
    const ubuntu = await withDocker('');
    const result = await ubuntu.json(['docker', '--test']);
    expect(result, result.stderr).toMatchObject({
      exitCode: 0,
      changed: true,
      findings: expect.not.arrayContaining([expect.objectContaining({ id: 'docker-restart' })]),
      image: 'nvidia/cuda:12.4.1-devel-ubuntu22.04',
      checks: [
        {
          status: 'pass',
          output: 'run --rm --gpus all nvidia/cuda:12.4.1-base-ubuntu22.04 nvidia-smi',
        },
      ],
    });
    expect(await ubuntu.installed()).toEqual(['nvidia-container-toolkit=1.18.2-1']);
    expect(await ubuntu.calls()).toEqual(['systemctl restart docker']);
    expect(JSON.parse((await ubuntu.read(DAEMON_JSON))!)).toEqual({
      ...JSON.parse(own),
      runtimes: { nvidia: { path: 'nvidia-container-runtime', args: [] } },
    });

    await ubuntu.write('/run/refuses', '');
    const again = await ubuntu.json(['docker', '--test']);
    expect(again).toMatchObject({ exitCode: 1, changed: false, checks: [{ status: 'fail' }] });

    const undone = await ubuntu.cli(['undo', '--yes']);
    expect(undone).toMatchObject({ exitCode: 0 });
    expect(undone.stdout).toContain('sudo systemctl restart docker');
    expect(await ubuntu.read(DAEMON_JSON)).toBe(own);
  });

  test('with no GPU, Docker is left alone', async () => {
    const ubuntu = await withDocker('');
    await ubuntu.sh('rm /usr/bin/nvidia-smi');
    const result = await ubuntu.json(['docker']);
    expect(result).toMatchObject({ changed: false, findings: [{ id: 'no-gpu' }] });
    expect([await ubuntu.installed(), await ubuntu.read(DAEMON_JSON)]).toEqual([[], own]);
  });

  test('a Docker that will not restart gets its file back, and is started again', async () => {
    const ubuntu = await withDocker(`! grep -q nvidia ${DAEMON_JSON}`);
    await ubuntu.standIn('nvidia-container-runtime');
    expect((await ubuntu.json(['docker'])).error.code).toBe('docker-restart-failed');
    expect(await ubuntu.read(DAEMON_JSON)).toBe(own);
    expect(await ubuntu.calls()).toEqual(
      ['restart', 'reset-failed', 'restart'].map((verb) => `systemctl ${verb} docker`),
    );

    await ubuntu.write(DAEMON_JSON, '{"debug": true,}');
    expect((await ubuntu.json(['docker'])).error.code).toBe('docker-config-invalid');
    await ubuntu.write(DAEMON_JSON, '{}', '600');
    expect((await ubuntu.json(['docker'])).error.code).toBe('docker-config-private');
    expect(await ubuntu.calls()).toEqual([]);
  });
});

describe('tune', () => {
  const UNIT = '/etc/systemd/system/gpuwright-persistence.service';
  const WANTED = UNIT.replace('system/', 'system/multi-user.target.wants/');

  test('persistence mode is set now and at each start, and taken back', async () => {
    const ubuntu = await makeUbuntu(repositories);
    const uuid = await ubuntu.addGpu('8.6', '550.54.15');
    const changes = async () => (await ubuntu.calls()).filter((call) => !call.includes('query'));

    for (const [how, reason] of [
      ['denied', /Insufficient/],
      ['unsupported', /not supported/],
    ] as const) {
      const relent = await refusePersistence(ubuntu, how);
      expect((await ubuntu.json(['tune', '--persistence'])).error.message).toMatch(reason);
      expect(await ubuntu.read(UNIT)).toBeNull();
      await relent();
    }
    await ubuntu.calls();

    for (const wayBack of [['tune', '--off'], ['undo']]) {
      expect(await ubuntu.json(['tune', '--persistence'])).toMatchObject({ changed: true });
      expect(await changes()).toEqual([`nvidia-smi --id=${uuid} --persistence-mode=1`]);
      expect(await ubuntu.read(WANTED)).toContain(
        'ExecStart=/usr/bin/nvidia-smi --persistence-mode=1',
      );
      expect((await ubuntu.json(['tune'])).tweaks).toMatchObject([
        { id: 'persistence', isOn: true },
      ]);

      expect(await ubuntu.json(wayBack)).toMatchObject({ exitCode: 0, changed: true });
      expect(await changes()).toEqual([`nvidia-smi --id=${uuid} --persistence-mode=0`]);
      expect(await ubuntu.sh('find /etc/systemd -name "gpuwright*"')).toBe('');
    }
  });

  test('with no way to an administrator, it does not advise an install for one user', async () => {
    const ubuntu = await makeUbuntu(repositories);
    await ubuntu.addGpu('8.6', '550.54.15');
    await ubuntu.sh('rm -f /usr/bin/pkexec /usr/bin/sudo');
    const { error } = await ubuntu.json(['tune', '--persistence']);
    expect(error.code).toBe('elevation-failed');
    expect(JSON.stringify(error)).not.toMatch(/yourself|--scope/);
  });
});
