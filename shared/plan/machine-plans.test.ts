import { describe, expect, test } from 'vitest';
import type { InstallIntent, Tweak } from '../model/intent';
import { aptAddressSchema, aptPackageSchema } from '../model/machine-steps';
import type { Toolkit } from '../model/snapshot';
import { parsePackageIndex } from '../catalog/apt-index';
import { withNvidiaRuntime } from '../parse/docker-config';
import { hostCompilerSteps } from './install/host-compiler';
import { planAptInstall } from './install/apt';
import { dockerPlan, matchingImages, type DockerFacts } from './docker';
import { tunePlan } from './tune';
import { snapshotWith, type MachineSketch } from './test-machines';
import { answer, factsWith } from './test-facts';

const gcc = (version: string, isDefault: boolean) =>
  ({ kind: 'gcc', version, path: `/usr/bin/g++-${version}`, isDefault }) as const;
const toolkit = (version: string, origin: Toolkit['origin']): Toolkit => {
  const prefix = `/usr/local/cuda-${version}`;
  return { prefix, version, origin, scope: 'system', cudnn: null, isActive: true, receipt: null };
};

// prettier-ignore
test.each([
  ['a fresh desktop', '24.04', [], '12.8', ['g++'], null],
  ['a fresh desktop whose default is too new', '24.04', [], '12.3', ['g++-12'], '/usr/bin/g++-12'],
  ['a default that is too new', '24.04', [gcc('13', true)], '11.8', ['g++-11'], '/usr/bin/g++-11'],
  ['the advised one for 11.5', '22.04', [], '11.5', ['g++-10'], '/usr/bin/g++-10'],
  ['an accepted default', '24.04', [gcc('13', true)], '12.4', [], null],
  ['an accepted one beside it', '24.04', [gcc('13', true), gcc('11', false)], '12.3', [], '/usr/bin/g++-11'],
  ['an unknown distribution', '18.04', [], '12.4', [], null],
])('the host compiler for %s', (_name, ubuntu, compilers, cuda, packages, hostCompiler) => {
  const toolkit = { prefix: '/usr/local/cuda', cuda };
  expect(hostCompilerSteps(snapshotWith({ ubuntu }, { compilers }), toolkit, 'system')).toMatchObject({
    steps: packages.length > 0 ? [{ kind: 'apt-install', scope: 'system', packages }] : [],
    hostCompiler,
  });
});

describe('the apt route', () => {
  const index = parsePackageIndex(
    [
      'cuda-toolkit-12-6 12.6.0-1',
      'cuda-toolkit-12-6 12.6.3-1',
      'cuda-toolkit-12-6-config-common 12.6.77-1',
      'cuda-toolkit-13-0 13.0.2-1',
      'libcudnn9-cuda-12 9.5.1.17-1',
      'libcudnn9-dev-cuda-12 9.5.1.17-1',
      'libcudnn9-cuda-13 9.12.0.46-1',
      'libcudnn9-dev-cuda-13 9.12.0.46-1',
      'libcudnn9-headers-cuda-13 9.12.0.46-1',
    ]
      .map((row) => row.replace(/(.*) /, 'Package: $1\r\nVersion: '))
      .join('\r\n\r\n'),
  );
  const repository = { name: 'ubuntu2404', address: 'http://x', configuredIn: '/list', key: null };
  const plan = (
    intent: Partial<InstallIntent>,
    machine: MachineSketch = {},
    toolkits: Toolkit[] = [],
  ) => {
    const snapshot = snapshotWith(machine, { compilers: [gcc('13', true)], toolkits });
    return planAptInstall(
      { kind: 'install', ...intent },
      snapshot,
      factsWith({}, { aptIndex: answer(index), aptRepository: answer(repository) }),
    );
  };

  test('takes the newest that the machine runs, with every part of its cuDNN', async () => {
    expect((await plan({})).steps[0]).toMatchObject({
      packages: [
        'cuda-toolkit-13-0',
        ...['', '-dev', '-headers'].map((part) => `libcudnn9${part}-cuda-13=9.12.0.46-1`),
      ],
    });
    expect((await plan({}, { gpus: ['6.1'] })).toolkit).toMatchObject({
      cuda: '12.6.3',
      cudnn: '9.5.1',
    });
  });

  test('says when apt brings a later patch', async () => {
    expect((await plan({ cuda: '12.6.0' })).findings[0]?.message.en).toContain('12.6.3');
  });

  test('does not let apt overwrite another toolkit', async () => {
    const { findings } = await plan({ cuda: '13' }, {}, [toolkit('13.0', 'gpuwright')]);
    expect(findings[0]).toMatchObject({ id: 'apt-package-conflict', severity: 'error' });
  });

  test('names the cuDNN releases that there are for this CUDA', async () => {
    await expect(plan({ cuda: '12.6', cudnn: '9.12' })).rejects.toThrow(/It has: 9\.5\.1\./);
  });

  test('refuses a cuDNN file', async () => {
    await expect(plan({ cudnn: 'cudnn.tar.xz' })).rejects.toMatchObject({
      code: 'not-with-apt',
      text: { remedies: expect.arrayContaining([{ kind: 'option', flag: '--cudnn FILE' }]) },
    });
  });

  test('steps can name neither other packages nor more than an address', () => {
    const packages = ['cuda', 'cuda-drivers', 'g++-', 'g++\n', './g++', '-o', 'libcudnn8'];
    expect(packages.filter((name) => aptPackageSchema.safeParse(name).success)).toEqual([]);
    const addresses = ['http://a b', 'http://a\n', '[trusted=yes]', 'http://u:p@a', 'ssh://a'];
    expect(addresses.filter((text) => aptAddressSchema.safeParse(text).success)).toEqual([]);
  });
});

describe('Docker', () => {
  const nvidia = { path: 'nvidia-container-runtime', args: [] };

  test('daemon.json keeps its settings, their order, its indent and its line ends', () => {
    const own = '\uFEFF{\r\n\t"z": 1,\r\n\t"runtimes": {"runsc": {"path": "/r"}}\r\n}';
    const expected = { z: 1, runtimes: { runsc: { path: '/r' }, nvidia } };
    expect(withNvidiaRuntime(own)).toBe(
      `${JSON.stringify(expected, null, '\t')}\n`.replaceAll('\n', '\r\n'),
    );
    expect(JSON.parse(withNvidiaRuntime(''))).toEqual({ runtimes: { nvidia } });
    const configured = '{"runtimes":{"nvidia":{"path":"/opt/mine"}}}';
    expect(withNvidiaRuntime(configured)).toBe(configured);
  });

  test.each(['[]', '{"runtimes": 1}', '{ // mine\n}'])('%s is left alone', (text) => {
    expect(() => withNvidiaRuntime(text)).toThrow(/left as it is/);
  });

  test.each<[MachineSketch, string | null, string]>([
    [{ gpus: ['8.6'], driver: '580.95.05' }, null, '13.0.2'],
    [{ gpus: ['8.6'], driver: '580.95.05' }, '12.3', '12.3.2'],
    [{ gpus: ['8.6'], driver: '535.183' }, '12.3', '12.2.2'],
    [{ gpus: ['5.2'], driver: '580.95.05' }, null, '12.9.1'],
  ])('the image for %j with toolkit %s is %s', (machine, active, cuda) => {
    const toolkits = active ? [toolkit(active, 'apt')] : [];
    expect(matchingImages(snapshotWith(machine, { toolkits })).cuda).toBe(cuda);
  });

  test.each<[MachineSketch, DockerFacts['docker'], string]>([
    [{}, 'absent', 'docker-missing'],
    [{}, 'snap', 'docker-snap'],
    [{ gpus: [] }, 'engine', 'no-gpu'],
    [{}, 'engine', 'docker-ready'],
    [{ isWsl: true }, 'client', 'docker-desktop'],
    [{ isWindows: true }, 'client', 'docker-desktop'],
  ])('%j with Docker %s: %s', (machine, docker, id) => {
    const facts = { docker, hasToolkit: true, hasRuntime: true };
    const { steps, findings } = dockerPlan(
      { kind: 'docker' },
      snapshotWith({ gpus: ['8.6'], ...machine }),
      facts,
      null,
    );
    expect([steps, findings[0]?.id]).toEqual([[], id]);
  });
});

describe('tuning', () => {
  const tune = (tweak: Tweak, machine: MachineSketch, tdrSeconds: number | null = null) =>
    tunePlan({ kind: 'tune', tweaks: [tweak] }, snapshotWith(machine), tdrSeconds);

  test('TdrDelay comes with Microsoft’s caution, and a longer one is kept', () => {
    const plan = tune('tdr-delay', { isWindows: true });
    expect(plan.findings[0]?.message.en).toContain('Microsoft');
    expect(plan.nextSteps?.at(-1)?.en).toContain('NVIDIA Control Panel');
    expect(tune('tdr-delay', { isWindows: true }, 60).steps).toEqual([]);
  });

  test.each<[Tweak, MachineSketch]>([
    ['power-plan', {}],
    ['persistence', { isWindows: true }],
    ['persistence', { gpus: ['8.6'], driver: '560.94', isWsl: true }],
    ['persistence', { gpus: ['8.6'] }],
  ])('%s is refused on %j', (tweak, machine) => {
    expect(tune(tweak, machine)).toMatchObject({ steps: [], findings: [{ severity: 'error' }] });
  });
});
