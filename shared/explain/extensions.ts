import { fixMessages } from '../messages/explain-fixes';
import { pythonFixes as messages } from '../messages/explain-python';
import { change, program, type Remedy } from '../model/remedy';
import { sentences, toText, type Text } from '../text';
import type { Advice, Scene } from './cause';
import { offer, pip, reinstallTorch, setUp, setVariable, torchCudaFor } from './remedies';

/** PyPI has their sources under these names. Any other name there may be a stranger's. */
const ON_PYPI =
  `flash-attn mmcv mmcv-full mamba-ssm causal-conv1d torch-scatter torch-sparse torch-cluster
  torch-spline-conv deepspeed natten gsplat auto-gptq gptqmodel exllamav2 transformer-engine-torch`.split(
    /\s+/,
  );
const FROM_SOURCE =
  `diff-gaussian-rasterization simple-knn apex pytorch3d detectron2 tinycudann nvdiffrast
  groundingdino sageattention`.split(/\s+/);
const COMPANIONS = ['torchvision', 'torchaudio'];
/** Released only as wheels, each for one PyTorch. */
const WHEELS_ONLY = [
  'sgl-kernel',
  'torchao',
  'torchcodec',
  'torchtext',
  'nunchaku',
  'flashinfer-python',
];

/** Unless this is set, their builds fetch a ready-built wheel again. */
const FORCE_BUILD = new Map([
  ['flash-attn', 'FLASH_ATTENTION_FORCE_BUILD'],
  ['mamba-ssm', 'MAMBA_FORCE_BUILD'],
  ['causal-conv1d', 'CAUSAL_CONV1D_FORCE_BUILD'],
]);

export function isTorchExtension({ package: name = '' }: Scene): boolean {
  return [ON_PYPI, FROM_SOURCE, COMPANIONS, WHEELS_ONLY].some((names) => names.includes(name));
}

export function isWheelOnly({ package: name = '' }: Scene): boolean {
  return WHEELS_ONLY.includes(name);
}

export function torchNamed({ torch }: Scene): Text {
  return toText(torch ? `PyTorch ${torch}` : 'PyTorch');
}

/** Compiles the package at fault against the PyTorch that is installed. */
export function buildLine(scene: Scene, flags = ''): Remedy {
  const { package: name = '', buildTarget } = scene;
  const target = [...ON_PYPI, 'xformers'].includes(name) ? name : (buildTarget ?? '.');
  return pip(scene, `install --no-build-isolation${flags}`, target);
}

export function rebuildLine(scene: Scene): Remedy {
  return buildLine(scene, ' --no-cache-dir --force-reinstall --no-deps --no-binary :all:');
}

/** Inside Visual Studio's prompt, PyTorch refuses to build unless setuptools is told to use it. */
function compiling(scene: Scene, words: Text, ...lines: Remedy[]): Advice {
  if (scene.system !== 'windows') return offer(words, ...lines);
  const prompt = {
    en: 'Run these lines in Visual Studio’s x64 Native Tools prompt.',
    zh: '请在 Visual Studio 的 x64 Native Tools 命令提示符中运行这些命令。',
  };
  return offer(sentences(words, prompt), setVariable(scene, 'DISTUTILS_USE_SDK', '1'), ...lines);
}

export function matchCompanions(scene: Scene): Advice {
  const cuda = scene.torchCuda ?? torchCudaFor(scene) ?? '12.6';
  return offer(messages.companions(), ...setUp(scene, ['pytorch'], reinstallTorch(scene, cuda)));
}

/** For an extension that was built for another PyTorch, another CUDA or another GPU. */
export function rebuildExtension(scene: Scene): Advice | undefined {
  const { package: name, capability } = scene;
  if (!name || name === 'torch') return undefined;
  if (COMPANIONS.includes(name)) return matchCompanions(scene);
  const values = { name, torch: torchNamed(scene) };
  if (name === 'sgl-kernel') {
    return offer(messages.sglang(), pip(scene, 'install --upgrade --force-reinstall sglang'));
  }
  if (name === 'mmcv') {
    const install = program(`${scene.interpreter} -m mim install mmcv`);
    return offer(
      messages.mmcv(values),
      pip(scene, 'uninstall -y mmcv mmcv-full mmcv-lite'),
      pip(scene, 'install openmim'),
      install,
    );
  }
  if (WHEELS_ONLY.includes(name)) return offer(messages.matchingWheel(values));
  const words = ON_PYPI.includes(name)
    ? messages.rebuild(values)
    : messages.rebuildInSource(values);
  const target = capability ? [setVariable(scene, 'TORCH_CUDA_ARCH_LIST', capability)] : [];
  const force = FORCE_BUILD.get(name);
  const forced = force ? [setVariable(scene, force, 'TRUE')] : [];
  return compiling(scene, words, ...target, ...forced, rebuildLine(scene));
}

export function withoutIsolation(scene: Scene): Advice {
  const name = scene.package === 'torch' ? undefined : scene.package;
  const tools = pip(scene, 'install setuptools wheel ninja packaging psutil');
  return compiling(
    scene,
    messages.withoutIsolation({ name: name ?? messages.thePackage() }),
    tools,
    buildLine(scene),
  );
}

/** For a build that finds no nvcc, where the text names the CUDA of its PyTorch. */
export function toolkitForBuild({ torchCuda: cuda }: Scene): Advice | undefined {
  return cuda
    ? offer(fixMessages.toolkitForBuild({ cuda }), change({ kind: 'install', cuda }))
    : undefined;
}
