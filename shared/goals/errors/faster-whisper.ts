import type { AddOnError } from '../../explain/cause';
import { cudnnWheel } from '../../explain/components';
import { re } from '../../explain/pattern';
import { exposeFolders, offer, pip, replaceTorch } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change } from '../../model/remedy';
import type { Text } from '../../text';

const NO_INT8: Text = {
  en: 'Pass compute_type="float16" ("--compute_type float16" on a command line), or upgrade CTranslate2: on an RTX 50 card, int8 needs 4.7 or later. On a GTX 10 or older card, use "float32".',
  zh: '请传入 compute_type="float16"（命令行为“--compute_type float16”），或升级 CTranslate2：在 RTX 50 系列上，int8 需要 4.7 或更高版本。GTX 10 及更早的 GPU 请使用 "float32"。',
};

export const fasterWhisperErrors: AddOnError[] = [
  {
    cause: 'cuda-library-missing',
    mends: ['cuda-library-missing'],
    signs: [
      [
        re`library (lib)?cublas\S{0,12} is not found or cannot be loaded`,
        'Library libcublas.so.12 is not found or cannot be loaded',
      ],
    ],
    advise(scene) {
      const cuda = scene.cuda ?? '12';
      const wheels = [
        `nvidia-cublas-cu${cuda}`,
        cuda === '11' ? 'nvidia-cudnn-cu11==8.*' : 'nvidia-cudnn-cu12==9.*',
      ];
      // With no traceback it may be a packaged program, which has no pip.
      const remedies = scene.packagesFolder
        ? [
            pip(scene, 'install', ...wheels),
            exposeFolders(scene, 'nvidia/cublas/lib', 'nvidia/cudnn/lib'),
          ]
        : [change({ kind: 'install', cuda })];
      return offer(addOnFixes.whisperCublas({ cuda }), ...remedies);
    },
  },
  {
    cause: 'cudnn-library-missing',
    mends: ['cudnn-library-missing'],
    signs: [
      [
        re`unable to load any of \{libcudnn`,
        'Unable to load any of {libcudnn_graph.so.9, libcudnn_graph.so}',
      ],
    ],
    advise: (scene) =>
      scene.cudnn === '8'
        ? offer(addOnFixes.whisperCudnn8(), pip(scene, 'install --upgrade', 'ctranslate2>=4.6.3'))
        : cudnnWheel(scene, '9'),
  },
  {
    cause: 'cpu-only-build',
    mends: ['cpu-only-build'],
    // WhisperX runs on PyTorch too.
    advise: (scene) =>
      /torch/.test(scene.line) ? replaceTorch(scene) : offer(addOnFixes.whisperCpuOnly()),
  },
  {
    cause: 'no-kernel-image',
    hints: [
      [
        re`requested \w*(float16|int8)\w* compute type, but
        |not support efficient float16
        |cublas failed with status cublas_status_not_supported`,
        'Requested float16 compute type, but the device does not support it',
        'the backend does not support efficient float16',
        'cublas failed with status cublas_status_not_supported',
      ],
    ],
    advise: (scene) =>
      offer(
        /cublas/.test(scene.line) ? NO_INT8 : addOnFixes.whisperComputeType(),
        pip(scene, 'install --upgrade ctranslate2'),
      ),
  },
  {
    cause: 'no-kernel-image',
    mends: ['no-kernel-image'],
    // "CUDA error" is PyTorch's wording.
    advise: (scene) =>
      /cuda error|torch/.test(scene.line)
        ? replaceTorch(scene)
        : offer(
            {
              en: 'CTranslate2 has its own kernels, apart from PyTorch’s. For a new GPU, upgrade it. For a GPU before GTX 10, try ctranslate2 3.24.0 with CUDA 11 and cuDNN 8, build it with your GPU in CUDA_ARCH_LIST, or pass device="cpu".',
              zh: 'CTranslate2 有自己的核函数，与 PyTorch 无关。新 GPU 请升级它。GTX 10 之前的 GPU 可尝试 ctranslate2 3.24.0 搭配 CUDA 11 和 cuDNN 8，或在 CUDA_ARCH_LIST 中指定你的 GPU 后自行编译，或传入 device="cpu"。',
            },
            pip(scene, 'install --upgrade ctranslate2'),
          ),
  },
  {
    cause: 'add-on-mismatch',
    hints: [
      [
        re`libctranslate2\S{0,40} cannot enable executable stack`,
        'ImportError: libctranslate2.so.4: cannot enable executable stack',
      ],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'glibc 2.41 refuses this older CTranslate2. Upgrade it, with the faster-whisper or WhisperX that pins it. To keep it, run "patchelf --clear-execstack" on that library, in the ctranslate2.libs folder.',
          zh: 'glibc 2.41 会拒绝加载这个旧版 CTranslate2。请升级它，以及固定其版本的 faster-whisper 或 WhisperX。如需保留旧版，请对 ctranslate2.libs 文件夹中的该库运行“patchelf --clear-execstack”。',
        },
        pip(scene, 'install --upgrade', 'ctranslate2>=4.6.3'),
      ),
  },
  {
    cause: 'gpu-call-failed',
    hints: [[re`valueerror: unsupported device cuda:\d`, 'ValueError: unsupported device cuda:1']],
    advise: () => ({
      isHarmless: true,
      fix: {
        en: 'Pass device="cuda", and the GPU’s number as device_index. If the code is not yours, update the program or choose "auto".',
        zh: '请传入 device="cuda"，并用 device_index 指定 GPU 编号。如果代码不是你写的，请更新程序或选择“auto”。',
      },
    }),
  },
  {
    cause: 'cudnn-version-mismatch',
    // "failed with status" is CTranslate2's wording.
    hints: [
      [
        re`cudnn failed with status cudnn_status_(execution_failed|\w{0,12}version_mismatch)`,
        'cuDNN failed with status CUDNN_STATUS_EXECUTION_FAILED',
      ],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'Upgrade CTranslate2: from 4.6.3 on it can do without cuDNN. To keep an older one, have just one cuDNN 9 on the library path; for GTX 10 and other cards before Turing it must be 9.10 or earlier ("nvidia-cudnn-cu12<9.11"). See that the GPU’s memory is not full, too.',
          zh: '请升级 CTranslate2：从 4.6.3 起它可以不依赖 cuDNN。如需保留旧版，库搜索路径中只能有一份 cuDNN 9；GTX 10 等 Turing 之前的 GPU 必须使用 9.10 或更早版本（“nvidia-cudnn-cu12<9.11”）。同时请确认显存没有占满。',
        },
        pip(scene, 'install --upgrade', 'ctranslate2>=4.6.3'),
      ),
  },
];
