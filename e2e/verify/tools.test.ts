import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ALL_PASS, makeGpuMachine, put, type GpuMachine } from './machine';

let machine: GpuMachine;
beforeAll(async () => {
  machine = await makeGpuMachine();
});
afterAll(() => machine.home.remove());

describe('profilers', () => {
  const script = (version, body) =>
    `#!/bin/sh\nmkdir -p "$HOME/Documents"\n[ "$1" = --version ] && echo '${version}' && exit\n${body}\n`;

  test('each starts and examines the kernel, or says why not', async () => {
    const prefix = await machine.copyOfToolkit('profilers');
    const tools = {
      'nsight-systems/bin/nsys': script(
        'NVIDIA Nsight Systems version 2023.4.4.54-234433681190v0',
        'echo "Generated: $PWD/report.nsys-rep"',
      ),
      'nsight-compute/ncu': script(
        'Version 2024.1.1.0 (build 33998838) (public-release)',
        'echo "==ERROR== ERR_NVGPUCTRPERM - The user does not have permission"; exit 1',
      ),
      'bin/compute-sanitizer': script('Version 2024.1.1.0', '"$1" && echo ERROR SUMMARY: 0 errors'),
      'bin/cuda-memcheck': '#!/bin/sh\necho "error while loading shared libraries"; exit 127\n',
    };
    for (const [path, content] of Object.entries(tools))
      await put(join(prefix, path), content, 0o755);

    const { statuses, check } = await machine.verify({
      NO_TOOLKIT: '1',
      PATH: `${prefix}/bin:${machine.env.PATH}`,
    });
    expect(statuses).toEqual({
      ...ALL_PASS,
      'nsight-systems': 'pass',
      'nsight-compute': 'skipped',
      'compute-sanitizer': 'pass',
      'cuda-memcheck': 'fail',
    });
    expect(check['nsight-systems'].warning).toMatch(/does not find nsys.*DISPLAY is not set/);
    expect(check['nsight-compute'].message).toContain('NVreg_RestrictProfilingToAdminUsers=0');
    expect(check['compute-sanitizer'].warning).toBeUndefined();
    expect(await readdir(machine.home.path)).not.toContain('Documents');
  });

  test.each([
    ['with space', '==ERROR== The installation directory must not contain whitespace characters'],
    ['中文', '==ERROR== Failed to initialize the profiler: LibraryNotLoaded.'],
  ])('one that cannot work from the folder "%s" is no failure', async (name, refusal) => {
    const prefix = await machine.copyOfToolkit(name);
    await put(
      join(prefix, 'bin/ncu'),
      script('Version 2025.3.1.0', `echo ${refusal}; exit 1`),
      0o755,
    );
    const { exitCode, check } = await machine.verify({}, ['--prefix', prefix]);
    expect(check['nsight-compute'].message).toContain('that path has a space');
    expect(exitCode).toBe(0);
  });
});

describe('monitor', () => {
  const monitor = (args, more = {}) =>
    machine.home.cli(['monitor', ...args], { env: { ...machine.env, ...more } });

  test('gives a count of samples as JSON, with null for what a GPU does not report', async () => {
    const { stdout } = await monitor(['--json', '--count', '2', '--interval', '0.1'], {
      FAKE_GPUS: '8.6,7.5',
    });
    const { samples } = JSON.parse(stdout);
    expect(samples).toHaveLength(2);
    expect(samples[1].gpus[1]).toEqual({
      index: 1,
      name: 'Fake GPU 1',
      utilisationPercent: 37,
      memoryUsedBytes: 2 ** 30,
      memoryTotalBytes: 12 * 2 ** 30,
      temperatureCelsius: 54,
      powerWatts: 81.25,
      powerLimitWatts: null,
    });
  });

  test('into a pipe it gives one reading and ends', async () => {
    const { stdout } = await monitor([]);
    expect(stdout).toMatch(/^[\d:]{8} {2}GPU 0 {2}Fake GPU 0 {2}load {2}37% .* 54 °C +81 W \/ -$/);
  });

  test('goes on after a reading that fails, and says why it failed', async () => {
    const front = join(machine.home.scratch, 'flaky');
    const script = `#!/bin/sh
echo >> '${front}/calls'
[ $(wc -l < '${front}/calls') = 2 ] && echo 'GPU is lost' && exit 15
PATH='${machine.env.PATH}' exec nvidia-smi "$@"
`;
    await put(join(front, 'nvidia-smi'), script, 0o755);
    const { exitCode, stdout } = await monitor(['--json', '--count', '3', '--interval', '0.1'], {
      PATH: `${front}:${machine.env.PATH}`,
    });
    expect(JSON.parse(stdout)).toMatchObject({
      samples: [{ gpus: [{ index: 0 }] }, { gpus: [{ index: 0 }] }],
      missed: [{ reason: expect.stringContaining('GPU is lost') }],
    });
    expect(exitCode).toBe(1);
  });

  test('with no GPU it says why', async () => {
    const { exitCode, stderr } = await monitor([], { FAKE_GPUS: '' });
    expect(stderr).toContain('No devices were found');
    expect(exitCode).toBe(1);
  });
});
