import { describe, expect, test } from 'vitest';
import { commandLineParts } from '../../../electron/engine/bundle/parts';
import type { Step } from '../../model/steps';
import { archivesOf } from '../archive-needs';
import { parsePackageIndex } from '../../catalog/apt-index';
import { listVersions } from '../../catalog/source';
import type { InstallIntent } from '../../model/intent';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { planBundle } from '../../teams/plan-bundle';
import { planCudnn } from '../add-cudnn';
import type { Facts } from '../facts';
import { chooseSource } from '../source';
import { answer, cudaManifest, cudnnManifest, factsWith, sourceWith } from '../test-facts';
import { snapshotWith } from '../test-machines';
import { planInstall } from '.';

const files = {
  ...cudaManifest('11.2.2', ['fabricmanager']),
  ...cudaManifest('12.3.2'),
  ...cudaManifest('12.4.1'),
  ...cudaManifest('13.0.2'),
  ...cudnnManifest('8.9.7', 12),
  ...cudnnManifest('9.12.0', 13),
};
const repository = { name: 'ubuntu2404', address: 'http://x', configuredIn: '/list', key: null };
const index = parsePackageIndex('Package: cuda-toolkit-12-3\nVersion: 12.3.2-1\n');
const factsFor = (changes: Partial<Facts> = {}) =>
  factsWith(files, {
    aptIndex: answer(index),
    aptRepository: answer(repository),
    startsWith: answer(true),
    sizeOf: answer(4e9),
    sha256Of: answer('a'.repeat(64)),
    ...changes,
  });
const machine = (driver = '550.54.14', changes: Partial<Snapshot> = {}) =>
  snapshotWith(
    { gpus: ['8.6'], driver },
    {
      compilers: [{ kind: 'gcc', version: '13.2.0', path: '/usr/bin/g++', isDefault: true }],
      ...changes,
    },
  );
const install = (intent: Partial<InstallIntent>, snapshot = machine(), changes = {}) =>
  planInstall({ kind: 'install', ...intent }, snapshot, factsFor(changes));
const selected = ({ environment }) =>
  environment.filter((one) => one.isSelected).map((one) => one.variable);
const errors = ({ findings }) =>
  findings.filter((one) => one.severity === 'error').map((one) => one.id);
const free = (freeBytes: number) => ({ freeSpace: answer({ volume: '/', freeBytes }) });

describe.each<[string, Partial<InstallIntent>]>([
  ['archives', {}],
  ['apt', { method: 'apt' }],
  ['the installer', { installer: '/cuda_12.3.2_545.23.08_linux.run' }],
])('an install through %s', (_, route) => {
  const plan = (intent: Partial<InstallIntent>, snapshot = machine()) =>
    install({ cuda: '12.3', cudnn: 'none', ...route, ...intent }, snapshot);

  test('leaves the library path alone for wheels that bring their own CUDA', async () => {
    const forWheels = await plan({ goals: ['pytorch'] });
    expect(selected(forWheels)).toContain('PATH');
    expect(JSON.stringify(forWheels.steps)).not.toContain('export LD_LIBRARY_PATH');
    expect(forWheels.findings.map(({ id }) => id)).toContain('toolkit-not-needed');
  });

  test('for all users, has the loader’s cache and no library path', async () => {
    expect(selected(await plan({}))).toContain('ld.so.conf.d');
    expect(selected(await plan({}))).not.toContain('LD_LIBRARY_PATH');
  });

  test('beside the default, sets no variable and is last in the loader’s cache', async () => {
    const beside = await plan({ noDefault: true });
    expect(selected(beside)).toEqual([]);
    expect(JSON.stringify(beside.steps)).toContain('/etc/ld.so.conf.d/zz-gpuwright-usr-local-cuda');
    expect(JSON.stringify(beside.steps)).not.toContain('profile.d');
  });

  test('refuses an environment item that does not exist', async () => {
    await expect(plan({ environmentItems: ['pth'] })).rejects.toMatchObject({
      code: 'unknown-environment-item',
    });
  });

  test('brings an accepted g++, and can go on without it', async () => {
    const brought = await plan({});
    expect(brought.steps).toContainEqual(
      expect.objectContaining({ packages: ['g++-12'], isOptional: true }),
    );
    expect(selected(brought)).toContain('CUDAHOSTCXX');
    expect(JSON.stringify((await plan({ installCompiler: false })).steps)).not.toContain('g++-12');
  });

  test('stops at a driver that is too old, unless forced', async () => {
    expect(errors(await plan({}, machine('470.57.02')))).toEqual(['driver-too-old']);
    expect(errors(await plan({ force: true }, machine('470.57.02')))).toEqual([]);
  });
});

describe('an install for one user', () => {
  const plan = (intent: Partial<InstallIntent>, changes = {}) =>
    install({ cuda: '12.3', cudnn: 'none', scope: 'user', ...intent }, machine(), changes);
  const named = (version: string, path = '/home/user/bin/g++') => ({
    compilerAt: answer({ kind: 'gcc', version, path, isDefault: false }),
  });

  test('has a library path, unless it is for wheels alone', async () => {
    expect(selected(await plan({}))).toContain('LD_LIBRARY_PATH');
    expect(selected(await plan({ goals: ['pytorch'] }))).not.toContain('LD_LIBRARY_PATH');
  });

  test('brings a g++ of its own, and needs no administrator', async () => {
    const { steps, environment } = await plan({});
    expect(steps).toContainEqual(expect.objectContaining({ kind: 'unpack-compiler', major: 12 }));
    expect(steps.filter(({ scope }) => scope === 'system')).toEqual([]);
    expect(environment!.at(-1)!.value).toMatch(/cuda-12.3\/host-compiler\/usr\/bin\/g\+\+-12$/);
  });

  test('where nvcc could not be told of that, says how to name one', async () => {
    const { steps, findings } = await plan({ prefix: '/home/user/my cuda' });
    expect(steps.map(({ kind }) => kind)).not.toContain('unpack-compiler');
    expect(findings.find(({ id }) => id === 'gcc-too-new')!.fix!.remedies).toContainEqual({
      kind: 'option',
      flag: '--host-compiler',
    });
  });

  test('takes a named g++ that will do, and refuses any other', async () => {
    const intent = { hostCompiler: 'mine' };
    const { steps, environment } = await plan(intent, named('11.4.0'));
    expect(steps.map(({ kind }) => kind)).not.toContain('unpack-compiler');
    expect(environment!.at(-1)).toMatchObject({ value: '/home/user/bin/g++', isSelected: true });
    await expect(plan(intent, named('14.1.0'))).rejects.toThrow(/does not accept.*gcc 14/);
    await expect(plan(intent, named('11.4.0', '/a b/g++'))).rejects.toThrow(/space/);
    await expect(plan(intent, { compilerAt: answer(null) })).rejects.toThrow(/"mine" is no g\+\+/);
  });
});

test('two routes at once are refused', async () => {
  await expect(install({ method: 'apt', lock: 'x' })).rejects.toThrow(/--method apt.*--lock/);
});

test('the source is the typed one, the variable, the recorded one or NVIDIA, in that order', () => {
  expect(chooseSource({ typed: 'a', variable: 'b', recorded: 'c' })).toBe('a');
  expect(chooseSource({ typed: ' ', variable: '"b"', recorded: 'c' })).toBe('b');
  expect(chooseSource({ variable: '""', recorded: 'c' })).toBe('c');
  expect(chooseSource({})).toBe('nvidia');
});

test('a manifest with no compiler is no release, with or without a listing', async () => {
  const source = sourceWith(files);
  for (const one of [source, { ...source, list: answer(null) }]) {
    expect(await listVersions(one, 'cuda')).toEqual(['13.0.2', '12.4.1', '12.3.2']);
  }
});

test.each([
  ['550.54.14', {}, '12.4.1', '8.9.7'],
  ['580.95.05', {}, '13.0.2', '9.12.0'],
  ['580.95.05', { cuda: '12' }, '12.4.1', '8.9.7'],
  ['580.95.05', { preset: 'compiler' }, '13.0.2', null],
] as const)('driver %s with %j gets CUDA %s and cuDNN %s', async (driver, intent, cuda, cudnn) => {
  expect((await install(intent, machine(driver))).toolkit).toMatchObject({ cuda, cudnn });
});

test('a folder in the home means this user alone, and no g++ from apt', async () => {
  const { steps } = await install({ cuda: '12.3', prefix: '/home/a/cuda' });
  expect(new Set(steps.map(({ scope }) => scope))).toEqual(new Set(['user']));
});

test('for another platform, this machine’s disk is not judged', async () => {
  const changes = { ...free(0), isWritable: answer(false) };
  const plan = await install({ cuda: '12.4' }, snapshotWith({ isWindows: true }), changes);
  expect(errors(plan)).toEqual([]);
  expect(plan.toolkit?.prefix).toMatch(/^C:.*v12\.4$/);
});

describe('with a toolkit of ours', async () => {
  const prefix = '/home/a/cuda';
  const first = await install({ cuda: '12.4', prefix, source: '/mirror', cudnn: 'none' });
  const receipt = { ...first.steps[0], components: [] } as never;
  const toolkit: Toolkit = {
    prefix,
    version: '12.4.1',
    origin: 'gpuwright',
    scope: 'user',
    cudnn: null,
    isActive: true,
    receipt,
  };
  const snapshot = machine('580.95.05', { toolkits: [toolkit] });
  const there = {
    exists: answer(true),
    isFolder: answer(true),
    namesIn: answer(['bin']),
    receipt: answer(receipt),
    librariesIn: answer(['libcublas.so', 'libnvrtc.so']),
  };
  const addition = { prefix, scope: 'user', source: '/mirror', archives: [{ component: 'cudnn' }] };

  test.each([{ cuda: '12.4' }, { prefix }, { isAddition: true }])(
    '%j adds to it, from its source',
    async (intent) => {
      expect((await install(intent, snapshot, there)).steps[0]).toMatchObject(addition);
    },
  );

  test('cuDNN is the one for its CUDA', async () => {
    const plan = await planCudnn({ kind: 'cudnn' }, snapshot, factsFor(there));
    expect(plan).toMatchObject({ steps: [addition], toolkit: { cudnn: '8.9.7' } });
  });

  test('NVIDIA’s installer may not write into it', async () => {
    const intent = { installer: '/cuda_12.4.1_550.54.15_linux.run', prefix };
    await expect(install(intent, snapshot, there)).rejects.toMatchObject({
      code: 'prefix-occupied',
    });
  });
});

describe('room', () => {
  test('counts the cache only for what must be fetched', async () => {
    // Four archives of 1 GB, which unpack to 10.4.
    const intent = { cuda: '12.4', cudnn: 'none' };
    expect(errors(await install(intent, machine(), free(12e9)))).toEqual(['disk-full']);
    expect(errors(await install({ ...intent, source: '/usb' }, machine(), free(12e9)))).toEqual([]);
    expect(
      errors(await install(intent, machine(), { ...free(12e9), cachedBytes: answer(1e9) })),
    ).toEqual([]);
    const reusableArchives = (step: Step) => Promise.resolve(archivesOf(step));
    expect(errors(await install(intent, machine(), { ...free(12e9), reusableArchives }))).toEqual(
      [],
    );
  });

  test('adds up the installer and its cuDNN', async () => {
    const intent = { installer: '/cuda_12.3.2_545.23.08_linux.run' };
    expect(errors(await install({ ...intent, cudnn: 'none' }, machine(), free(26e9)))).toEqual([]);
    expect(errors(await install(intent, machine(), free(26e9)))).toEqual(['disk-full']);
  });

  test('is asked for a bundle too, which holds archives and manifests', async () => {
    const bundle = (changes = {}) =>
      planBundle(
        '/usb',
        { kind: 'install', cuda: '12.4', node: 'none' },
        machine(),
        factsFor(changes),
        commandLineParts,
      );
    await expect(bundle(free(9e9))).rejects.toMatchObject({ code: 'disk-full' });
    const { archives, after } = await bundle(free(11e9));
    expect(archives).toHaveLength(5);
    expect(after.files).toContain('cudnn/redist/redistrib_8.9.7.json');
  });
});
