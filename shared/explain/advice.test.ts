import { expect, test } from 'vitest';
import { sayInTerminal } from '../terminal-text';
import { explain } from './explain';

const VENV = '/home/ada/app/.venv';
const SITE = `${VENV}/lib/python3.12/site-packages`;
const PORTABLE = String.raw`D:\Comfy UI\python_embeded`;

const raisedIn = (file: string, error: string) =>
  `Traceback (most recent call last):\n  File "run.py", line 1, in <module>\n  File "${file}", line 9, in load\n    go()\n${error}`;

const setUp = (goals: string) => `gpuwright setup --for ${goals} --python ${VENV}`;

test.each([
  [
    'extension-mismatch',
    `ImportError: ${SITE}/flash_attn_2_cuda.cpython-312-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2Ev`,
    ['flash-attn', setUp('pytorch,flash-attn')],
  ],
  [
    'extension-mismatch',
    `ImportError: ${SITE}/selective_scan_cuda.so: undefined symbol: _ZN2at4_ops3fooEv`,
    [`${VENV}/bin/python -m pip install --no-build-isolation --no-cache-dir`, ':all: mamba-ssm'],
  ],
  [
    'extension-mismatch',
    raisedIn(
      `${PORTABLE}\\Lib\\site-packages\\flash_attn\\api.py`,
      'ImportError: DLL load failed while importing flash_attn_2_cuda: The specified procedure could not be found.',
    ),
    [`"${PORTABLE}\\python.exe" -m pip install`, 'exactly your PyTorch'],
  ],
  [
    'extension-mismatch',
    raisedIn(`${SITE}/torch/library.py`, 'RuntimeError: operator torchvision::nms does not exist'),
    ['torchvision', setUp('pytorch')],
  ],
  [
    'add-on-mismatch',
    `Could not find the bitsandbytes CUDA binary at ${SITE}/bitsandbytes/libbitsandbytes_cuda128.so\nThe installed version was compiled without GPU support`,
    ['Upgrade bitsandbytes', setUp('pytorch,bitsandbytes')],
  ],
  [
    'no-kernel-image',
    raisedIn(
      `${SITE}/xformers/ops/fmha/flash.py`,
      'RuntimeError: CUDA error: no kernel image is available for execution on the device',
    ),
    ['turn it off', 'pip uninstall -y xformers'],
  ],
  [
    'cuda-library-missing',
    raisedIn(
      `${SITE}/vllm/platforms/cuda.py`,
      'ImportError: libcudart.so.13: cannot open shared object file',
    ),
    ['CUDA 12 build', setUp('pytorch,vllm')],
  ],
  [
    'build-isolation',
    "Collecting flash-attn\n  Getting requirements to build wheel ... error\n  ModuleNotFoundError: No module named 'torch'",
    ['pip install --no-build-isolation flash-attn'],
  ],
  [
    'build-isolation',
    "Processing ./submodules/simple-knn\n  Getting requirements to build wheel ... error\n  ModuleNotFoundError: No module named 'torch'",
    ['pip install --no-build-isolation ./submodules/simple-knn'],
  ],
  [
    'python-headers-missing',
    `main.c:5:10: fatal error: Python.h: No such file or directory\n${raisedIn(`${SITE}/triton/runtime/build.py`, 'CalledProcessError')}`,
    ['sudo apt install python3.12-dev'],
  ],
  [
    'build-out-of-memory',
    "nvcc error   : 'cicc' died due to signal 9 (Kill signal)\nRuntimeError: Error compiling objects for extension",
    ['MAX_JOBS=1'],
  ],
  [
    'nvcc-unsupported-arch',
    'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)',
    ['a new toolkit does not replace it', 'gpuwright setup --for pytorch'],
  ],
  [
    'cpu-only-build',
    'RuntimeError: Not compiled with GPU support (at /tmp/a/pytorch3d/csrc/a.h:1)',
    ['uninstall -y pytorch3d', 'FORCE_CUDA=1'],
  ],
  ['cpu-only-build', 'JetPack 6\nTorch not compiled with CUDA enabled', ['nvidia-jetpack']],
  [
    'release-clash',
    "ImportError: cannot import name 'cached_download' from 'huggingface_hub'",
    ['pip install "huggingface_hub<0.26"'],
  ],
  ['externally-managed', 'error: externally-managed-environment', ['python3 -m venv .venv']],
  [
    'cuda-library-missing',
    raisedIn(`${SITE}/app/trt.py`, 'OSError: libnvinfer.so.10: cannot open shared object file'),
    ["pip install 'tensorrt-cu12==10.*'", `${SITE}/tensorrt_libs`],
  ],
  [
    'cuda-library-missing',
    raisedIn(
      `${SITE}/torch/__init__.py`,
      'ImportError: libnccl.so.2: cannot open shared object file',
    ),
    ['--no-deps nvidia-nccl-cu12'],
  ],
  [
    'headers-missing',
    'a.cc:2: fatal error: nccl.h: No such file or directory',
    ['apt install libnccl2 libnccl-dev'],
  ],
  ['link-library-missing', '/usr/bin/ld: cannot find -lcurand', ['export LIBRARY_PATH=', '/lib64']],
  [
    'link-library-missing',
    '/opt/conda/envs/a/compiler_compat/ld: cannot find -lcurand',
    ['export LIBRARY_PATH="$CONDA_PREFIX/lib:'],
  ],
  [
    'link-library-missing',
    "ld: libggml.so: undefined reference to `cudaFree@libcudart.so.12'",
    ['export LD_LIBRARY_PATH='],
  ],
  [
    'mixed-libraries',
    `${raisedIn(`${SITE}/jax_plugins/xla_cuda12/__init__.py`, 'RuntimeError: Unable to load cuSPARSE. Is it installed?')}\nA CUDA-enabled jaxlib is not installed. Falling back to cpu.`,
    ['unset LD_LIBRARY_PATH'],
  ],
  ['stubs-on-path', 'CUDA error: CUDA driver is a stub library', ['grep -v /stubs']],
  [
    'toolkit-framework-mismatch',
    'The detected CUDA version (11.5) mismatches the version that was used to compile\nPyTorch (12.4).',
    ['gpuwright install --cuda 12.4'],
  ],
  [
    'headers-missing',
    'a.cu:1: fatal error: cublas_v2.h: No such file or directory',
    ['gpuwright install --components libcublas'],
  ],
  [
    'headers-missing',
    'a.cu:1: fatal error: cudnn.h: No such file or directory',
    ['gpuwright cudnn'],
  ],
  [
    'link-library-missing',
    'Target "app" links to:\n\n    CUDA::cublas\n\n  but the target was not found.',
    ['gpuwright install --components libcublas'],
  ],
  [
    'cudnn-library-missing',
    raisedIn(
      `${SITE}/faster_whisper/transcribe.py`,
      'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}',
    ),
    [`export LD_LIBRARY_PATH="${SITE}/nvidia/cudnn/lib:`],
  ],
  ['cudnn-library-missing', 'libcudnn.so.8: cannot open shared object file', ['gpuwright cudnn 8']],
  [
    'driver-too-old',
    `${'cudaMalloc ok\n'.repeat(301)}cudaMalloc failed with error 35`,
    ['gpuwright driver'],
  ],
  ['cpu-only-build', '2.6.0+cpu False', ['gpuwright setup --for pytorch']],
  ['no-device', 'cuInit failed with error 999', ['sudo modprobe nvidia_uvm']],
  [
    'no-kernel-image',
    `${PORTABLE}\\Lib\\site-packages\\torch\\cuda\\__init__.py:2: GTX 1080 with CUDA capability sm_61 is not compatible with the current PyTorch`,
    ['--index-url https://download.pytorch.org/whl/cu126'],
  ],
  [
    'gcc-too-new',
    'unsupported GNU version! gcc versions later than 12 are not supported',
    ['apt install g++-12'],
  ],
  [
    'nvcc-unsupported-arch',
    "nvcc fatal : Unsupported gpu architecture 'compute_120'",
    ['gpuwright install --cuda 12.8'],
  ],
])('%s gets advice with its own values (%#)', (id, text, parts) => {
  const [cause] = explain(text).causes;
  expect(cause?.id).toBe(id);
  const advice = sayInTerminal(cause!.fix, 'en');
  for (const part of parts) expect(advice).toContain(part);
  expect(advice).not.toMatch(/…|\b(?:VERSION|FILE)\b/);
});

test.each([
  'libnvinfer.so.10: cannot open shared object',
  'libnccl.so.2 => not found',
  'nccl.h: No such file',
])('no toolkit is offered for %j', (text) => {
  expect(explain(text).causes[0]?.fix.remedies?.map(({ kind }) => kind)).not.toContain('change');
});

test('a table from nvidia-smi is read as a driver that works', () => {
  const { verdict, causes } = explain(
    '+------+\n| NVIDIA-SMI 550.54.14     Driver Version: 550.54.14     CUDA Version: 12.4   |\n| 30%   41C    P8   9W / 170W |',
  );
  expect([verdict, causes[0]?.message.en]).toEqual([
    'no-setup-fault',
    expect.stringContaining('up to 12.4'),
  ]);
});

test.each([
  'Checking that the CUDA driver is not too old... OK',
  'The NVIDIA driver is not too old',
  "ModuleNotFoundError: No module named 'yaml'",
  "ImportError: cannot import name 'a' from 'b'",
  '     11     raise OSError("CUDA_HOME is not set")\n---> 12 import models',
  raisedIn(`${SITE}/transformers/utils.py`, 'TypeError: bad argument'),
])('%j is blamed on nobody, and the report is offered', (text) => {
  const { verdict, summary } = explain(text);
  expect([verdict, sayInTerminal(summary, 'en')]).toEqual([
    'unknown',
    expect.stringContaining('gpuwright report'),
  ]);
});

test('a warning about an optional module is no fault, and hides none', () => {
  const warning =
    "WARNING: flash-attention not found, consider it for better performance: No module named 'flash_attn'";
  expect(explain(warning).verdict).toBe('no-setup-fault');
  expect(explain(`${warning}\ncuInit: unknown error`).causes[0]?.id).toBe('no-device');
});

test('the particulars come from the whole text', () => {
  const text = `torch 2.7.0+cu128\n${raisedIn(`${SITE}/vllm/a.py`, 'ImportError: libcudart.so.13: cannot open shared object file')}`;
  expect(explain(text).causes[0]?.particulars).toEqual({
    environment: VENV,
    package: 'vllm',
    library: 'libcudart.so.13',
    cuda: '13',
    python: '3.12',
    system: 'linux',
  });
});

test.each([
  ['/home/张 三/env/lib/python3.11/site-packages', '/home/张 三/env'],
  [String.raw`C:\\Users\\a\\venv\\Lib\\site-packages`, String.raw`C:\Users\a\venv`],
  ['/tmp/pip-build-env-x1/overlay/lib/python3.11/site-packages', undefined],
  ['/usr/local/lib/python3.10/dist-packages', undefined],
  ['/home/a/$(reboot)/lib/python3.11/site-packages', undefined],
  ['/home/a/x;y`z`/lib/python3.11/site-packages', undefined],
  [String.raw`C:\a&b%PATH%\Lib\site-packages`, undefined],
  [String.raw`\\server\share\Lib\site-packages`, undefined],
  [`/${'a'.repeat(300)}/lib/python3.11/site-packages`, undefined],
])('the environment of %s', (folder, environment) => {
  const [cause] = explain(
    raisedIn(`${folder}/torch/a.py`, 'Torch not compiled with CUDA enabled'),
  ).causes;
  expect(cause?.particulars?.environment).toBe(environment);
  expect(JSON.stringify(cause?.fix)).not.toMatch(/reboot|`|%PATH%|server/);
});

test.each([
  'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED',
  'ops.cu(7): error: no operator matches these operands',
  'Failed building wheel for mamba-ssm',
])('a failure that does not say whose fault it is blames nobody, and has a lead: %s', (text) => {
  const { verdict, causes, lead, summary } = explain(text);
  expect([verdict, causes]).toEqual(['unknown', []]);
  expect(lead?.fix.en).toBeTruthy();
  expect(summary.remedies).toEqual([{ kind: 'look', place: 'report', words: [] }]);
});

test.each([
  'UserWarning: FP16 is not supported on CPU\nTraceback (most recent call last):\naudio.Error: bad file',
  'mel.cu(3): error: identifier "cuda_ctx" is undefined',
  "test.c\nLINK : fatal error LNK1181: cannot open input file 'aio.lib'\nLNK1181: cannot open input file 'cufile.lib'",
])('the set-up is not blamed for %s', (text) => {
  expect(explain(text).verdict).not.toBe('setup-fault');
});

test.each([
  ['3.8', 'cu118'],
  ['3.9', 'cu126'],
  ['3.12', 'cu130'],
])('the PyTorch that is advised for Python %s has wheels for it', (python, tag) => {
  const text = `File "/usr/lib/python${python}/site-packages/torch/cuda/__init__.py"\nAssertionError: Torch not compiled with CUDA enabled`;
  expect(explain(text).causes[0]?.fix.en).toContain(`(${tag}`);
});

test('UTF-16 that was pasted with spaces reads like the text itself', () => {
  const text = 'onnxruntime: LoadLibrary failed with error 126 on onnxruntime_providers_cuda.dll';
  expect(explain([...text].join(' ')).causes[0]?.id).toBe('cuda-library-missing');
});

test('the traceback of xformers’ probe for Triton is no fault of the set-up', () => {
  const text = `A matching Triton is not available, some optimizations will not be enabled
  File "xformers/__init__.py", line 9, in _is_triton_available
    import triton
ModuleNotFoundError: No module named 'triton'`;
  expect(explain(text).verdict).not.toBe('setup-fault');
});

test.each([
  ['nvrtc: error: failed to open nvrtc-builtins64_111.dll', { cuda: '11.1' }],
  [
    'ImportError: libcublas.so.10: cannot open shared object file\nFailed to load the native TensorFlow runtime',
    { package: 'tensorflow' },
  ],
])('%s names %o', (text, particulars) => {
  expect(explain(text).causes[0]?.particulars).toMatchObject(particulars);
});

test('a program’s bundled Python is changed with its own pip, and not by a set-up', () => {
  const text = raisedIn(
    String.raw`D:\app\py310\lib\site-packages\torch\cuda\__init__.py`,
    'AssertionError: Torch not compiled with CUDA enabled',
  );
  const fix = sayInTerminal(explain(text).causes[0].fix, 'en');
  expect(fix).toContain(String.raw`D:\app\py310\python.exe -m pip install`);
});
