import { expect, test } from 'vitest';
import { advise } from '../../advisor/advise';
import { machineOf } from '../../compat';
import type { Counsel } from '../../model/choices';
import type { SetupIntent } from '../../model/intent';
import type { Receipt } from '../../model/receipt';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { adviceOn } from '../../project/test-project';
import { partsOf } from '../../python/packages';
import { answer, cudaManifest, factsWith } from '../test-facts';
import { snapshotWith } from '../test-machines';
import { planSetup } from '.';
import type { Resolve, SetupFacts } from './facts';

const LIBRARIES = ['libcublas', 'libcusparse', 'libcusolver', 'libcurand', 'libcufft'];
const FILES = cudaManifest('12.4.1', ['cuda_nvcc', 'cuda_cudart', ...LIBRARIES]);
const EXTENSION = { goals: ['pytorch@2.5', 'flash-attn'] };
const compilers = [
  { kind: 'gcc', version: '12.2.0', path: '/usr/bin/g++', isDefault: true },
] as const;

const pythonOf = (version: string, has = { pip: true, venv: true, headers: true }) => {
  return {
    path: `/usr/bin/python${version}`,
    version,
    prefix: '/usr',
    origin: 'path' as const,
    frameworks: [],
    has,
  };
};
const toolkitOf = (version: string): Toolkit => {
  return {
    prefix: `/opt/cuda-${version}`,
    version,
    origin: 'other',
    scope: 'system',
    cudnn: null,
    isActive: false,
    receipt: null,
  };
};

/** An index that has whatever is asked for, and these beside it. */
const resolverWith =
  (...more: string[]): Resolve =>
  async ({ wanted }) =>
    [...new Set([...wanted.map(({ text }) => partsOf(text).name), ...more])].map((name) => {
      return { name, version: name.startsWith('torch') ? '2.5.1+cu124' : '1', address: null };
    });

function plan(
  intent: Omit<SetupIntent, 'kind'>,
  changes: Partial<SetupFacts> = {},
  machine: Partial<Snapshot> = {},
) {
  const snapshot = snapshotWith(
    { gpus: ['8.9'], driver: '580.65.06' },
    { compilers: [...compilers], ...machine },
  );
  const facts: SetupFacts = {
    ...factsWith(FILES, {
      pythonEnvironment: answer(null),
      hasCompiler: answer(true),
      isWritable: answer(true),
    }),
    advise: async ({ asksSource, ...question }) => {
      const releases = asksSource ? { cuda: ['12.4.1'], cudnn: [] } : undefined;
      return { advice: advise({ ...question, releases, machine: machineOf(snapshot) }) } as Counsel;
    },
    pythonAt: answer(pythonOf('3.11.2')),
    basePythons: answer([pythonOf('3.11.2')]),
    activeEnvironment: answer(null),
    packagesIn: answer({ installed: [], torchCuda: null }),
    installer: answer({ tool: 'pip' }),
    addressOf: (folder) => `file://${folder}`,
    buildHost: () => ({ cores: 16, freeMemoryBytes: 30e9 }),
    withResolver: (_home, _folder, work) => work(resolverWith('nvidia-cusparse-cu12')),
    ...changes,
  };
  return planSetup({ kind: 'setup', folder: '/home/me/p', ...intent }, snapshot, facts);
}

const componentsOf = ({ downloads = [] }: Awaited<ReturnType<typeof plan>>) =>
  downloads.map(({ component }) => component).sort();

test('the framework goes in before what compiles, which gets this GPU and the jobs that fit', async () => {
  const planned = await plan(EXTENSION);
  const steps = planned.steps.filter((step) => step.kind === 'install-packages');
  expect(steps[0]!.wanted).toContainEqual({ text: 'torch==2.5.1+cu124' });
  expect(steps.at(-1)).toMatchObject({
    wanted: [{ text: 'flash-attn' }],
    build: {
      isIsolated: false,
      constraints: expect.arrayContaining(['torch==2.5.1+cu124']),
      variables: { TORCH_CUDA_ARCH_LIST: '8.9', MAX_JOBS: '3' },
    },
  });
  expect(componentsOf(planned)).toEqual(['cuda_cudart', 'cuda_nvcc']);
  expect(
    planned.steps.filter(
      (step) =>
        step.scope === 'system' || ('claim' in step && step.claim?.startsWith('environment')),
    ),
  ).toEqual([]);
});

test('where no wheel has the headers, the toolkit’s libraries come too', async () => {
  const planned = await plan(EXTENSION, {
    withResolver: (_home, _folder, work) => work(resolverWith()),
  });
  expect(componentsOf(planned)).toContain('libcusparse');
});

test('static libraries are left out of a new toolkit, unless the project links them', async () => {
  const withResolver: SetupFacts['withResolver'] = (_home, _folder, work) => work(resolverWith());
  const isLean = ({ downloads = [] }: Awaited<ReturnType<typeof plan>>) =>
    downloads.find(({ component }) => component === 'libcublas')!.withoutStaticLibraries === true;
  const first = await plan(EXTENSION, { withResolver });
  expect(isLean(first)).toBe(true);

  const ours = (withoutStaticLibraries?: true): Partial<Snapshot> => {
    const archives = first.downloads!.map((one) => ({ ...one, withoutStaticLibraries }));
    const environment = { items: [], hostCompiler: null };
    const receipt = { ownsToolkit: true, source: 'nvidia', environment, archives };
    return { toolkits: [{ ...toolkitOf('12.4.1'), origin: 'gpuwright', scope: 'user', receipt }] };
  };
  const there = {
    ...{ withResolver, exists: answer(true), isFolder: answer(true), namesIn: answer(['bin']) },
    receipt: answer({ ownsToolkit: true, components: [] } as unknown as Receipt),
    pythonEnvironment: answer({ prefix: '/home/me/p/.venv', kind: 'venv' as const }),
  };
  expect(isLean(await plan(EXTENSION, there, ours()))).toBe(false);
  expect(isLean(await plan(EXTENSION, there, ours(true)))).toBe(true);

  const cmake = 'project(a CUDA)\ntarget_link_libraries(a CUDA::cublas_static)';
  const advice = await adviceOn({ 'CMakeLists.txt': cmake }, { driver: '550.54.14' });
  const linking = { advise: answer({ advice: { ...advice, cuda: '12.4' } } as Counsel) };
  expect(isLean(await plan({}, linking))).toBe(false);
  const whole = { ...there, ...linking, librariesIn: answer(LIBRARIES) };
  expect(isLean(await plan({}, whole, ours(true)))).toBe(false);
});

test('a source with only some of the libraries gives what it has', async () => {
  const { source } = factsWith(cudaManifest('12.4.1', ['cuda_nvcc', 'cuda_cudart', 'libcublas']));
  const withResolver: SetupFacts['withResolver'] = (_home, _folder, work) => work(resolverWith());
  for (const goals of [EXTENSION.goals, ['cuda']]) {
    expect(componentsOf(await plan({ goals, cuda: '12.4' }, { source, withResolver }))).toContain(
      'libcublas',
    );
  }
});

test('a toolkit of PyTorch’s line is reused before a newer one, and another major never', async () => {
  const withToolkits = (...versions: string[]) =>
    plan(EXTENSION, {}, { toolkits: versions.map(toolkitOf) });
  expect((await withToolkits('13.0', '12.6', '12.4')).toolkit?.prefix).toBe('/opt/cuda-12.4');
  expect((await withToolkits('13.0', '12.6')).toolkit?.prefix).toBe('/opt/cuda-12.6');
  expect(componentsOf(await withToolkits('13.0'))).toContain('cuda_nvcc');
});

test('an environment is made from a Python that fits, and what is lacking is named', async () => {
  const among = (...pythons: ReturnType<typeof pythonOf>[]) =>
    plan(EXTENSION, { basePythons: answer(pythons) });
  expect((await among(pythonOf('3.14.0'), pythonOf('3.12.3'))).python?.version).toBe('3.12.3');
  await expect(among(pythonOf('3.14.0'))).rejects.toMatchObject({
    text: { remedies: [{ line: 'sudo apt install python3.12-venv python3.12-dev' }] },
  });
  await expect(
    among(pythonOf('3.10.6', { pip: true, venv: false, headers: true })),
  ).rejects.toThrow('venv package');
  const { findings } = await among(pythonOf('3.10.6', { pip: true, venv: true, headers: false }));
  expect(findings).toContainEqual(
    expect.objectContaining({ id: 'python-headers-missing', severity: 'error' }),
  );
});

test('an extension that was built for the replaced PyTorch is rebuilt, or else named', async () => {
  const installed = [
    ['torch', '2.4.1+cu121'],
    ['flash-attn', '2.6.3'],
  ].map(([name = '', version = '']) => {
    return { name, version, folder: '', isReplaceable: true, requires: [], address: null };
  });
  const changes = {
    pythonEnvironment: answer({ prefix: '/home/me/p/.venv', kind: 'venv' as const }),
    packagesIn: answer({ installed, torchCuda: '12.1' }),
  };
  const warningsOf = ({ findings }: Awaited<ReturnType<typeof plan>>) =>
    findings.filter(({ id }) => id === 'package-left-behind');
  expect(warningsOf(await plan({ goals: ['pytorch@2.5'] }, changes))).toMatchObject([
    { message: { en: expect.stringContaining('flash-attn') } },
  ]);
  const rebuilt = await plan(EXTENSION, changes);
  expect(warningsOf(rebuilt)).toEqual([]);
  expect(rebuilt.python?.packages).toContainEqual({
    name: 'flash-attn',
    version: null,
    replaces: '2.6.3',
  });
});

test('mirrors are offered beside the China source, and named as third parties', async () => {
  const goals = ['pytorch@2.5'];
  const { findings } = await plan({ goals, source: 'nvidia-cn' });
  expect(findings.find(({ id }) => id === 'mirrors-offered')?.message.remedies).toMatchObject([
    { intent: { goals, packageIndex: 'tuna', frameworkIndex: 'nju' } },
  ]);
  const mirrored = await plan({ goals, packageIndex: ' TUNA ', frameworkIndex: 'nju' });
  expect(mirrored.findings.find(({ id }) => id === 'package-indexes')?.message.en).toMatch(
    /tsinghua.*third party.*nju.*cu124.*third party/,
  );
});

test('a goal that we only advise on installs nothing, and takes nothing from the others', async () => {
  expect(await plan({ goals: ['ollama'] })).toMatchObject({
    steps: [],
    nextSteps: [{ en: expect.stringContaining('Ollama') }],
  });
  expect((await plan({ goals: ['ollama', 'pytorch@2.5'] })).python?.frameworks).toEqual([
    'pytorch',
  ]);
});

function holding(...packages: [string, string, object?][]) {
  const installed = packages.map(([name, version, more]) => {
    return { name, version, folder: '', isReplaceable: true, requires: [], address: null, ...more };
  });
  return {
    pythonEnvironment: answer({ prefix: '/home/me/p/.venv', kind: 'venv' as const }),
    packagesIn: answer({ installed, torchCuda: '12.4' }),
  };
}
const CUDA_TORCH: [string, string, object] = ['torch', '2.5.1+cu124', { build: { cuda: '12.4' } }];
const UNLINKED = {
  binaries: [{ name: '_C.so', needs: [], lacks: [], isTiedToTorch: true, unresolved: ['_ZN3c10'] }],
};

test('an extension from a repository is built again from the same revision', async () => {
  const source = 'git+https://example.com/ops.git@12ab#subdirectory=ops';
  const ops = { ...UNLINKED, address: 'https://example.com/ops.git', source };
  const goals = ['pytorch@2.5', 'torch-extension'];
  const { steps } = await plan({ goals }, holding(CUDA_TORCH, ['ops', '1', ops]));
  expect(steps.findLast(({ kind }) => kind === 'install-packages')).toMatchObject({
    wanted: [{ text: `ops @ ${source}` }],
    build: { isIsolated: false, variables: { FORCE_CUDA: '1' } },
  });
});

test('where the index has no other build, a goal fails and a bystander is named', async () => {
  const removal = (name: string) => ({
    remedies: [{ line: expect.stringContaining(`uninstall -y ${name}`) }],
  });
  const published = { ...UNLINKED, isPublishedWheel: true };
  const changes = holding(CUDA_TORCH, ['xformers', '1', published], ['ops', '1', published]);
  await expect(plan({ goals: ['pytorch@2.5', 'xformers'] }, changes)).rejects.toMatchObject({
    text: removal('xformers'),
  });
  const { findings } = await plan({ goals: ['pytorch@2.5'] }, changes);
  expect(findings.find(({ id }) => id === 'package-left-behind')?.message).toMatchObject(
    removal('ops'),
  );
});
