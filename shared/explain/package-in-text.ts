import { GPU_PACKAGE } from './gpu-packages';
import { compile, re } from './pattern';
import { programs } from './programs';

/** How packages show in paths, symbols and messages, where the name alone would not find them. */
const MARKS: [name: string, mark: RegExp][] = [
  ['vllm', /vllm/],
  ['xformers', /xformers/],
  ['flash-attn', /flash[_ -]?att(?:n|ention)/],
  ['sageattention', /sage[_ ]?att|_qattn/],
  ['bitsandbytes', /bitsandbytes|cuda.setup:|any environmental path/],
  ['deepspeed', /deepspeed/],
  ['flashinfer-python', /flashinfer/],
  ['sgl-kernel', /sgl[_-]kernel/],
  ['llama-cpp-python', /llama[_-]cpp/],
  ['ollama', /ollama|llama runner/],
  ['llama.cpp', /llama\.cpp|ggml/],
  ['faster-whisper', /faster[_-]whisper|ctranslate2|whisperx/],
  ['onnxruntime-gpu', /onnxruntime|execution.?provider/],
  ['tensorrt', /tensorrt|nvinfer|\[trt\]/],
  ['mamba-ssm', /mamba[_-]ssm|selective_scan/],
  ['causal-conv1d', /causal[_-]conv1d/],
  ['diff-gaussian-rasterization', /diff[_-]gaussian/],
  ['simple-knn', /simple[_-]knn/],
  ['apex', /\bapex\b|amp_c\b|fused_layer_norm_cuda/],
  ['tinycudann', /tiny.?cuda.?nn|\btcnn/],
  ['mmcv', /mmcv/],
  ['pytorch3d', /pytorch3d/],
  ['torchvision', /torchvision/],
  ['torchaudio', /torchaudio/],
  ['triton', /triton/],
  ['cupy', /cupy/],
  ['numba', /numba/],
  ['jax', /\bjax|gpu\/tpu|org_tensorflow|external\/xla\//],
  ['paddlepaddle-gpu', /paddle|enablegpu|cudaplace/],
  ['tensorflow', /tensorflow|device mapping:|dlopen some gpu/],
  ['opencv-python', /opencv|cv2/],
  ['faiss', /faiss/],
  ['torch', /fbgemm\.dll|not found in the system path|torch(?![_-](?!c\b|cuda|use))/],
];

/** These only carry another package's error. */
const CARRIERS =
  /^(?:pip|setuptools|_?distutils\w*|pkg_resources|wheel|nvidia|pyproject_hooks|importlib\w*|ninja|cmake|cffi|mesonpy|scikit_build_core)$/;
const TORCH_LOADER =
  /^torch[\\/]+(?:_ops|_classes|library|_library|utils[\\/]+cpp_extension|include)/;
const FRAME = /(?:site|dist)-packages[\\/]+(([a-z_]\w{0,60})[\w\\/]{0,60})/g;
const NAME = String.raw`([a-z][\w.-]{0,60}\w)`;
const COLLECTING = new RegExp(`collecting (?!git\\+|https?:)${NAME}`, 'g');
const FAILED_BUILD = new RegExp(
  String.raw`(?:failed building (?:wheel|editable) for|building wheel for(?=.{0,120}(?:error|did not run))|failed to build(?! installable)|pip-install-\w{1,20}[\\/]) ?['"\x60]?${NAME}`,
);

/** TensorFlow names itself only below the loader's error. */
const FAILED_AFTERWARDS = /failed to load the native (tensorflow)/;

function marked(passage: string): string | undefined {
  const known =
    programs.find(({ mark }) => mark?.test(passage))?.id ??
    MARKS.find(([, mark]) => mark.test(passage))?.[0];
  if (known && known !== 'torch') return known;
  return (
    compile(re`\b${GPU_PACKAGE}\b(?<!(nvidia|cuda)\.\w+)`)
      .exec(passage)?.[0]
      .replace(/[\W_]+/g, '-') ?? known
  );
}

function packageOfModule(module: string): string {
  const known = marked(module);
  if (known && known !== 'torch') return known;
  return module
    .replace(/_[\da-f]{32}$/, '')
    .replace(/^_+/, '')
    .replace(/[_.]+/g, '-');
}

function innermost(passage: string): string | undefined {
  const frame = [...passage.matchAll(FRAME)].findLast(
    ([, path = '', module = '']) => !CARRIERS.test(module) && !TORCH_LOADER.test(path),
  );
  return frame?.[2] && packageOfModule(frame[2]);
}

function withoutFolders(line: string): string {
  return line.replace(/(?<![^\s'"(])(?:[a-z]:)?[\\/][^\s'"]{0,300}[\\/]/g, '');
}

function beingBuilt(before: string, text: string): string | undefined {
  const isPreparing =
    /(?:getting requirements to build|preparing metadata).{0,80}(?:error|did not run)/.test(before);
  const collected = [...before.matchAll(COLLECTING)].at(-1)?.[1];
  return FAILED_BUILD.exec(text)?.[1] ?? (isPreparing ? collected : undefined);
}

/** A start-up banner lists packages that have nothing to do with the error. */
function mentioned(before: string): string | undefined {
  const lines = before
    .split('\n')
    .slice(-6)
    .filter((line) => !/version|using|available/.test(line));
  return marked(withoutFolders(lines.join('\n')));
}

/** A checkout holds its package in a folder of the same name. */
function checkedOut(before: string): string | undefined {
  const frame = before.split('\n').findLast((line) => line.includes('file "')) ?? '';
  return marked(/[\\/](\w{2,40})[\\/](?:python[\\/])?\1[\\/]/.exec(frame)?.[1] ?? '');
}

/** The package at fault: the one that the error names, that pip was building, or that raised it. */
export function packageIn(line: string, before: string, text: string): string | undefined {
  const absent = /no module named ['"](\w{1,60})/.exec(line)?.[1];
  const built = beingBuilt(before, text);
  if (absent && !built && absent !== 'torch') return packageOfModule(absent);
  const said = marked(withoutFolders(line));
  const raised = innermost(before);
  // A kernel's error names its source file, and is often raised later, in another package.
  const compiled = /\.(?:cu|cuh|h|cpp)\b/.test(line) ? marked(line) : undefined;
  const named = [innermost(line), said, compiled].find((name) => name && name !== 'torch');
  return (
    named ??
    (built && packageOfModule(built)) ??
    raised ??
    said ??
    mentioned(before) ??
    checkedOut(before) ??
    FAILED_AFTERWARDS.exec(text)?.[1]
  );
}

/** What pip or uv was told to install, where that is a public repository or a plain folder. */
export function buildTargetIn(plain: string): string | undefined {
  const repository =
    /git\+https:\/\/(?:github|gitlab)\.com\/[\w.-]{1,60}\/[\w.-]{1,80}(?:@[\w.-]{1,60})?/;
  const folder = /(?:Processing|Obtaining) (?:file:\/\/)?((?:\.|[a-z]:)?[\\/][\w./\\-]{1,200})$/im;
  return repository.exec(plain)?.[0] ?? folder.exec(plain)?.[1];
}
