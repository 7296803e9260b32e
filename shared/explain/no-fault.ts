import { fixMessages } from '../messages/explain-fixes';
import { symptomFixes } from '../messages/explain-symptoms';
import type { Text } from '../text';
import type { Cause } from './cause';
import { outOfMemory } from './causes/out-of-memory';
import { releaseClash } from './causes/release-clash';
import { amid, re } from './pattern';

const OWN_FIXES: [wording: RegExp, fix: () => Text][] = [
  [/device ordinal|device_count/, symptomFixes.wrongOrdinal],
  [/not implemented for/, symptomFixes.halfOnCpu],
  [/out of resource: shared|too much shared/, symptomFixes.smallerBlocks],
  [/illegal|invalid argument|misaligned/, symptomFixes.kernelFaultFix],
  [/collective operation timeout/, symptomFixes.stalledRanks],
  [/start of device string/, symptomFixes.deviceName],
  [/cudnn algorithm/, () => outOfMemory.fix],
  [/unexpected keyword/, () => releaseClash.fix],
  [
    /initialization error|in forked/,
    () => ({
      en: 'A forked process cannot use CUDA once its parent has. Keep the dataset’s tensors on the CPU, set num_workers=0, or start the workers with the "spawn" method.',
      zh: '父进程用过 CUDA 之后，fork 出的子进程就无法再使用 CUDA。请把数据集的张量留在 CPU 上，或设置 num_workers=0，或改用“spawn”方式启动子进程。',
    }),
  ],
  [
    /quantized::/,
    () => ({
      en: 'PyTorch’s own quantized operators run on the CPU only. Keep this model and its inputs on the CPU, or use the unquantized model on the GPU.',
      zh: 'PyTorch 自带的量化算子只能在 CPU 上运行。请把该模型及其输入留在 CPU 上，或在 GPU 上改用未量化的模型。',
    }),
  ],
];

/** The program got as far as running: its signs outrank other causes' hints, but not their signs. */
export const programBug: Cause = {
  id: 'none',
  isSetupFault: false,
  title: { en: 'An error in the program itself', zh: '程序自身的错误' },
  meaning: {
    en: 'This comes from the program’s own code, data or packages, and not from the way CUDA is set up.',
    zh: '这个错误来自程序自身的代码、数据或依赖包，与 CUDA 的安装配置无关。',
  },
  fix: {
    en: 'Look at the code that the message names. For an error inside a kernel, run again with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find the place. If the code is not yours, update the program and its packages, and try a smaller input.',
    zh: '请检查报错指向的代码。如果错误发生在核函数中，可设置 CUDA_LAUNCH_BLOCKING=1 或用 compute-sanitizer 重新运行来定位。如果代码不是你写的，请更新程序及其依赖包，并试试更小的输入。',
  },
  avoid: {
    en: 'Reinstalling CUDA, cuDNN or the driver will not change it.',
    zh: '重装 CUDA、cuDNN 或驱动都不会有帮助。',
  },
  // Elsewhere these words show a fault of the set-up.
  proofs: [
    [
      re`cuda error: initialization error${amid(re`in dataloader worker|_utils.worker\.py`)}
        |could not run quantized::\w{1,40} with arguments from the cuda`,
      'Caught in DataLoader worker 0\nCUDA error: initialization error',
      "Could not run 'quantized::add' with arguments from the 'CUDA' backend",
    ],
  ],
  signs: [
    [
      re`device-side assert(?!ions)|cudaerrorassert|illegal memory access|error illegal address
        |misaligned address|invalid configuration argument|too many resources requested
        |uses too much shared data
        |assertion.{0,40}(n_classes|srcselectdimsize|index out of bounds)
        |thread: \[[\d,]{5,16}\] assertion|invalid __(global|shared)__ (read|write)|from a generator of type`,
      'thread: [1,0,0] Assertion failed',
      'Invalid __shared__ write of size 8',
      'cannot make a cpu tensor from a generator of type cuda',
      'CUDA error: device-side assert triggered',
      'cudaerrorassert',
      'CUDA error: an illegal memory access was encountered',
      'error illegal address',
      'misaligned address',
      'invalid configuration argument',
      'too many resources requested',
      'uses too much shared data',
      'Assertion `t < n_classes` failed',
    ],
    [
      re`shapes cannot be multiplied|must match the size of tensor
        |size mismatch for.{0,160}copying a param|expected scalar type
        |is invalid for input of size|does not require grad and does not have`,
      'shape [2, 3] is invalid for input of size 5',
      'shapes cannot be multiplied',
      'must match the size of tensor',
      'expected scalar type',
      'does not require grad and does not have',
      'size mismatch for fc.weight: copying a param',
    ],
    [
      re`all tensors to be on the same device|input type.{0,40}and weight type
        |can't convert cuda.{0,4}device type tensor|re-initialize cuda in forked
        |device type for generator|rnn backward can only be called|calling a __host__ function
        |when stream is capturing|indices should be either on cpu|parameters and buffers on device
        |only dense cpu tensors|cannot be accessed from triton`,
      'Expected all tensors to be on the same device',
      're-initialize CUDA in forked',
      'device type for generator',
      'rnn backward can only be called',
      'calling a __host__ function',
      'when stream is capturing',
      'indices should be either on CPU',
      'parameters and buffers on device',
      'only dense CPU tensors',
      'cannot be accessed from triton',
      'Input type (float) and weight type (half) differ',
      "can't convert cuda:0 device type tensor to numpy",
    ],
  ],
  hints: [
    [
      re`find a valid cudnn algorithm|at start of device string`,
      'Unable to find a valid cuDNN algorithm',
      'Expected cpu or cuda at start of device string: gpu',
    ],
    [
      re`invalid device ordinal|cudnn_status_bad_param|non-contiguous input
        |out of resource: shared memory|cuda error: invalid argument
        |illegal instruction was encountered
        |not implemented for (half|long|int|byte|bool|bfloat|float|double|char)
        |(missing|unexpected) key s in state_dict|collective operation timeout
        |but torch\.cuda\.device_count`,
      'CUDA error: invalid device ordinal',
      'CUDNN_STATUS_BAD_PARAM',
      'non-contiguous input',
      'out of resource: shared memory',
      'CUDA error: invalid argument',
      'illegal instruction was encountered',
      'collective operation timeout',
      '"addmm" not implemented for \'Half\'',
      'Missing key(s) in state_dict',
      'saved on device 1 but torch.cuda.device_count() is 1',
    ],
    [
      re`\bfile "(?!.{0,260}(-packages|setup\.py
        |<string>))[^"\n]{1,260}", line \d+.{0,80}\n((?!file ").{0,300}\n){0,3}(syntax|indentation
        |name|index|key|type|value|zerodivision)error`,
      'File "train.py", line 3, in main\n    rows[9]\nIndexError: list index out of range',
    ],
    [
      re`got an unexpected keyword argument`,
      "TypeError: load() got an unexpected keyword argument 'a'",
    ],
  ],
  advise({ line }) {
    const [, fix] = OWN_FIXES.find(([wording]) => wording.test(line)) ?? [];
    return fix && { fix: fix() };
  },
};

export const harmlessMessage: Cause = {
  id: 'none',
  isSetupFault: false,
  title: { en: 'A harmless message', zh: '无害的提示信息' },
  meaning: {
    en: 'This message looks alarming, but it also appears on set-ups that work.',
    zh: '这条信息看起来像是出错，但在工作正常的环境中也会出现。',
  },
  fix: {
    en: 'Change nothing. If the program does fail, paste its last lines too.',
    zh: '无需任何改动。如果程序确实失败了，请把它最后输出的几行也贴进来。',
  },
  // The GPU was found after all, or the program went on without an optional part.
  signs: [
    [
      re`created (tensorflow )?device /job:localhost.{0,40}gpu
        |physicaldevice name= physical_device:gpu|cuda setup: cuda runtime path found
        |\d\+cu\d+['"]?,?\s([\d.]+\s)?true`,
      '2.6.0+cu124 True',
      'physicaldevice name= physical_device:GPU',
      'libcudart.so not found in any environmental path\nCUDA SETUP: CUDA runtime path found',
      'Created device /job:localhost/device:GPU:0',
    ],
  ],
  hints: [
    [
      re`nvidia-smi [\d.]+ (driver|kmd) version`,
      '| NVIDIA-SMI 550.54   Driver Version: 550.54   CUDA Version: 12.4 |',
    ],
    [
      re`unable to register cu\w+ factory|computation placer already|numa node|tf-trt warning
        |dlopen some tensorrt|(dynamic library|dlerror) libnvinfer|tensorflow binary is optimized
        |onednn custom operations|before absl::initializelog|skipping the delay kernel
        |the caller indicates that this is not|initialize backend (tpu|rocm)`,
      'Unable to register cuFFT factory',
      'computation placer already',
      'numa node',
      'tf-trt warning',
      'dlopen some tensorrt',
      'tensorflow binary is optimized',
      'oneDNN custom operations are on',
      'before absl::initializelog',
      'skipping the delay kernel',
      'GPU_0 ran out of memory trying to allocate 1GiB. The caller indicates that this is not a failure',
      "Could not load dynamic library 'libnvinfer.so.7'",
      "Unable to initialize backend 'tpu'",
    ],
    [
      re`has a minor version mismatch|since the apis are compatible|torch_cuda_arch_list is not set
        |architectures.{0,60}(are deprecated|will be removed)
        |offline compilation for architectures prior|version bounds defined for cuda
        |cutlass repo directory|shorthash for libnvrtc|cannot find nvtx3
        |incompatible redefinition for option|not a recognized feature for this
        |find (cusparselt|cudss)|valid gpu for -arch=native|automatic gpu detection failed
        |async_io requires the dev libaio`,
      'TORCH_CUDA_ARCH_LIST is not set, all archs are included',
      'has a minor version mismatch',
      'CUDA version 12.4 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination',
      'offline compilation for architectures prior',
      'version bounds defined for CUDA',
      'cutlass repo directory',
      'shorthash for libnvrtc',
      'cannot find nvtx3',
      'incompatible redefinition for option',
      'not a recognized feature for this',
      'Cannot find cuSPARSELt library',
      'valid GPU for -arch=native',
      'automatic GPU detection failed',
      'async_io requires the dev libaio',
      'these architectures are deprecated',
    ],
    [
      re`taint(s|ing) kernel|legacy trusted\.gpg keyring|forward compatibility mode enabled
        |did not install the cuda driver|guess the x library path|install 32-bit compatibility
        |possible missing firmware`,
      'nvidia: loading out-of-tree module taints kernel',
      'forward compatibility mode enabled',
      'did not install the CUDA driver',
      'guess the x library path',
      'install 32-bit compatibility',
      'possible missing firmware',
      'Key is stored in legacy trusted.gpg keyring',
    ],
    [
      re`workaround for cudnn issue|plan failed with a cudnnexception|lazy loading is not enabled
        |sdpa backward got|not part of single contiguous
        |not compiled with (flash|memory efficient) attention
        |not assigned to the preferred execution|memcpy nodes are added|performancewarning
        |performance may be suboptimal|not enough sms|imbalance between your gpus
        |out of memory.{0,60}consider decreasing|not available for operator
        |unknown cuda device compute|no cuda backend present|torch\.cuda\.amp.{0,60}is deprecated`,
      'CUDA lazy loading is not enabled',
      'workaround for cudnn issue',
      'plan failed with a cudnnexception',
      'sdpa backward got',
      'not part of single contiguous',
      'not assigned to the preferred execution',
      'memcpy nodes are added',
      'performancewarning',
      'performance may be suboptimal',
      'not enough sms',
      'imbalance between your gpus',
      'Engine CUDNN is not available for operator Relu',
      'unknown CUDA device compute',
      'no CUDA backend present',
      'Torch was not compiled with flash attention',
      'If out of memory, consider decreasing the batch',
      'torch.cuda.amp.autocast is deprecated',
    ],
    [
      re`triton is not available, some|triton not found; flop
        |(flash.?attn|flash.?attention|sage.?attention|xformers|flashinfer
        |apex).{0,160}(falling back to|proceeding without|attention instead
        |to get higher efficiency|for better performance)`,
      'FlashInfer is not available. Falling back to PyTorch',
      'triton is not available, some',
      'triton not found; flop',
      "No module named 'xformers'. Proceeding without it.",
    ],
  ],
  advise: ({ line, driverCuda }) =>
    driverCuda && /nvidia-smi/.test(line)
      ? { meaning: fixMessages.smiTable({ cuda: driverCuda }) }
      : undefined,
};

/** Failures with many causes. Beside one of these, a harmless line does not clear the set-up. */
export const unclearFailure = re`_status_(not_initialized|internal_error|execution_failed)|gpu will not be used
  |skipping registering gpu|unspecified launch failure|segmentation fault|core dumped|fatal error|dll load failed
  |(runtime|os|import|modulenotfound|attribute)error`;
