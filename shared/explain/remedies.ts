import { frameworks, wheelTag } from '../compat/tables/frameworks';
import { pythonRows } from '../compat/tables/python';
import { advisorMessages } from '../messages/advisor';
import { fixMessages } from '../messages/explain-fixes';
import { pythonFixes as messages } from '../messages/explain-python';
import { symptomFixes } from '../messages/explain-symptoms';
import { change, look, program, type Remedy } from '../model/remedy';
import { puttingFirstLine, settingLine } from '../selection/typed-lines';
import { sentences, type Text } from '../text';
import { compareVersions, isAtLeast, majorOf } from '../version';
import type { Advice, Scene } from './cause';
import { quoteFor } from './python-in-text';

/** Advice in these words, with these remedies. */
export function offer(words: Text, ...remedies: Remedy[]): Advice {
  return { fix: remedies.length > 0 ? { ...words, remedies } : words };
}

/** A line for the pip of the Python that failed. `words` are ours, and `values` get quoted. */
export function pip(scene: Scene, words: string, ...values: string[]): Remedy {
  const quoted = values.map((value) => quoteFor(scene.system, value));
  return program([scene.interpreter, '-m pip', words, ...quoted].join(' '));
}

export function setVariable({ system }: Scene, name: string, value: string): Remedy {
  return program(settingLine(system === 'windows' ? 'cmd' : 'sh', name, value));
}

/** Puts folders among the environment's packages first on the loader's path, in this terminal. */
export function exposeFolders(scene: Scene, ...folders: string[]): Remedy {
  const { system, packagesFolder, interpreter } = scene;
  if (system === 'windows') {
    const root = packagesFolder ?? '%VIRTUAL_ENV%\\Lib\\site-packages';
    const paths = folders.map(
      (folder) => `${root}\\${folder.replace(/\/lib$/, '/bin').replaceAll('/', '\\')}`,
    );
    return program(puttingFirstLine('cmd', 'PATH', paths));
  }
  const asked = `$(${interpreter} -c 'import sysconfig; print(sysconfig.get_path("purelib"))')`;
  const paths = folders.map((folder) => `${packagesFolder ?? asked}/${folder}`);
  return program(
    `export LD_LIBRARY_PATH="${paths.join(':')}\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`,
  );
}

/** Our own set-up for these goals, or the lines that do as much for a Python that it does not change. */
export function setUp(scene: Scene, goals: string[], ...byHand: Remedy[]): Remedy[] {
  if (scene.isForeignPython) return byHand;
  const python = scene.environment;
  return [change({ kind: 'setup', goals, ...(python && { python }) })];
}

/** The CUDA major that NVIDIA's wheels should have here. */
export function wheelMajor({ cuda, torchCuda, driverCuda }: Scene): number {
  return majorOf(cuda ?? torchCuda ?? driverCuda ?? '12');
}

/** The CUDA line of the newest PyTorch that runs on the GPU, the driver and the Python, as far as the text names them. */
export function torchCudaFor({ capability, driverCuda, python }: Scene): string | undefined {
  // The first release that has no wheels for this Python any more.
  const tooNew = pythonRows.pytorch.find(
    (row) => python && !isAtLeast(python, row.python.min),
  )?.from;
  const gpu = capability ?? (driverCuda || tooNew ? '8.6' : '12.0');
  const builds = frameworks.find(({ id }) => id === 'pytorch')?.builds ?? [];
  return builds
    .filter(
      ({ isProvisional, cuda }) => !isProvisional && majorOf(cuda) <= majorOf(driverCuda ?? cuda),
    )
    .filter(({ from }) => !tooNew || !isAtLeast(from, tooNew))
    .filter(({ capabilities = [] }) =>
      capabilities.some((built) => majorOf(built) === majorOf(gpu) && isAtLeast(gpu, built)),
    )
    .toSorted((a, b) => compareVersions(b.to ?? '0', a.to ?? '0'))[0]?.cuda;
}

export function torchIndex(cuda: string): string {
  return `https://download.pytorch.org/whl/${wheelTag(cuda)}`;
}

export function reinstallTorch(scene: Scene, cuda: string): Remedy {
  const words = 'install --force-reinstall torch torchvision torchaudio --index-url';
  return pip(scene, words, torchIndex(cuda));
}

/** Replaces PyTorch with a CUDA build that fits. */
export function replaceTorch(scene: Scene): Advice | undefined {
  if (/jetson|jetpack|\btegra\b|\bl4t\b/.test(scene.text)) return offer(messages.torchForJetson());
  const cuda = torchCudaFor(scene);
  if (!cuda) return undefined;
  const values = { cuda, tag: wheelTag(cuda) };
  const words = scene.capability
    ? messages.torchForGpu({ ...values, capability: scene.capability })
    : messages.torchForCuda(values);
  return offer(words, ...setUp(scene, ['pytorch'], reinstallTorch(scene, cuda)));
}

/** Replaces the framework at fault, other than PyTorch, with its GPU build. */
export function replaceFramework(scene: Scene): Advice | undefined {
  const major = Math.max(12, majorOf(scene.driverCuda ?? '12'));
  const builds: Record<string, [goal: string, requirement: string, remove?: string]> = {
    jax: ['jax', `jax[cuda${major}]`],
    tensorflow: ['tensorflow', 'tensorflow[and-cuda]'],
    cupy: ['cupy', `cupy-cuda${major}x[ctk]`, 'cupy cupy-cuda11x cupy-cuda12x cupy-cuda13x'],
    'onnxruntime-gpu': [
      'onnxruntime',
      'onnxruntime-gpu[cuda,cudnn]',
      'onnxruntime onnxruntime-gpu',
    ],
    'paddlepaddle-gpu': ['paddle', 'paddlepaddle-gpu', 'paddlepaddle paddlepaddle-gpu'],
  };
  const [, build] = Object.entries(builds).find(([name]) => name === scene.package) ?? [];
  if (build?.[0] === 'jax' && scene.system === 'windows')
    return offer(
      sentences(advisorMessages.notOnWindows({ label: 'JAX' }), advisorMessages.useWsl()),
    );
  if (!build || (build[0] === 'tensorflow' && scene.system === 'windows')) return undefined;
  const [goal, requirement, remove] = build;
  const paddleIndex = frameworks.find(({ id }) => id === 'paddle')?.builds.at(-1)?.indexUrl ?? '';
  const index = goal === 'paddle' ? ['--extra-index-url', paddleIndex] : [];
  const install = pip(scene, 'install --upgrade', requirement, ...index);
  const words = remove
    ? messages.swapFramework({ requirement, remove: remove.replaceAll(' ', ', ') })
    : messages.installFramework({ requirement });
  const byHand = remove ? [pip(scene, `uninstall -y ${remove}`), install] : [install];
  return offer(
    goal === 'onnxruntime'
      ? symptomFixes.orToolkitForOrt({ words: messages.andPreload({ words }) })
      : words,
    ...setUp(scene, [goal], ...byHand),
  );
}

export function clearLibraryPath({ system }: Scene): Remedy {
  return system === 'windows' ? look('checkup') : program('unset LD_LIBRARY_PATH');
}

/** For a framework that met another release's libraries. */
export function unmix(scene: Scene): Advice {
  const framework = scene.package === 'torch' ? replaceTorch(scene) : replaceFramework(scene);
  return offer(fixMessages.unmix(), clearLibraryPath(scene), ...(framework?.fix?.remedies ?? []));
}

/** PowerShell takes cmd's `set` without a word, and sets no variable of the environment. */
export function namingItsShell(fix: Text): Text {
  const isForCmd = fix.remedies?.some(
    (remedy) => remedy.kind === 'program' && /^(?:set )?"/.test(remedy.line),
  );
  return isForCmd ? sentences(fix, fixMessages.inCommandPrompt()) : fix;
}
