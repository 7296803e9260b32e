import { program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip, replaceTorch, torchIndex } from '../../remedies';
import type { Program } from '../program';

/** Their Windows packages bring Python 3.9 in "runtime", and code that current PyTorch breaks. */
function mendPackage(scene: Scene): Advice | undefined {
  if (!/[\\/]runtime[\\/]+lib[\\/]+site-packages/.test(scene.text)) return undefined;
  return offer(
    {
      en: 'This package brings its own PyTorch. Update the driver; for an RTX 50 card, download the program’s package for that series ("nvidia50"), or run these in its folder and start it from the same terminal. The variable lets it load its older model files, so use only models that you trust. GTX 10 and older cards need cu118 in place of cu128.',
      zh: '这个整合包自带 PyTorch。请更新驱动；RTX 50 系列请下载该程序的 50 系专用整合包（“nvidia50”），或在其文件夹中运行下面的命令，再从同一终端启动。该变量用于加载旧格式的模型文件，因此请只使用可信的模型。GTX 10 及更早的 GPU 请把 cu128 换成 cu118。',
    },
    program(
      `runtime\\python.exe -m pip install torch==2.7.1+cu128 torchvision==0.22.1+cu128 torchaudio==2.7.1+cu128 --index-url ${torchIndex('12.8')}`,
    ),
    program('set "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1"'),
  );
}

/** RVC, and GPT-SoVITS, which grew from it. */
const rvc: Program = {
  id: 'rvc',
  packages: [],
  errors: [
    {
      cause: 'cpu-only-build',
      hints: [
        [
          re`no supported nvidia gpu found|no compatible gpu available to support|没有能用的显卡|没有发现支持的n卡
            |only gpu training is allowed|cpu training is not allowed`,
          'INFO: no supported NVIDIA GPU found',
          'No compatible GPU available to support this',
          '这里没有能用的显卡',
          '没有发现支持的N卡',
          'AssertionError: only GPU training is allowed',
          'AssertionError: CPU training is not allowed',
        ],
      ],
      advise: (scene) => mendPackage(scene) ?? replaceTorch(scene),
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`exit code 3221225620${amid('sovits|rvc')}`,
          'GPT-SoVITS torch error: a process ended with exit code 3221225620',
        ],
      ],
      advise: (scene) => mendPackage(scene) ?? replaceTorch(scene),
    },
    {
      cause: 'build-failed',
      resemblances: [
        [re`(failed building wheel for|failed to build) fairseq\b`, 'Failed to build fairseq'],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'fairseq needs Python 3.10 or earlier, pip before 24.1, and a C++ compiler (on Windows, Visual Studio’s Build Tools, from an administrator’s terminal).',
            zh: 'fairseq 需要 Python 3.10 或更早版本、低于 24.1 的 pip，以及 C++ 编译器（Windows 上需安装 Visual Studio 生成工具，并使用管理员终端）。',
          },
          pip(scene, 'install', 'pip<24.1'),
          pip(scene, 'install fairseq'),
        ),
    },
  ],
};

/** Speech programs pin old releases of PyTorch, and meet this in their first spectrogram. */
const spectrograms: Program = {
  id: 'torch',
  packages: [],
  errors: [
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [re`cufft error: cufft_internal_error`, 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'The cuFFT of CUDA 11.7 and earlier fails on RTX 40 and later cards. Install a PyTorch built for CUDA 11.8 or later (2.0.1 and up have one; RTX 50 needs 12.8); a newer toolkit alone changes nothing. If yours is that new, free the GPU’s memory and take other CUDA folders off the library path.',
            zh: 'CUDA 11.7 及更早版本的 cuFFT 在 RTX 40 及更新的 GPU 上会出错。请安装为 CUDA 11.8 或更高版本构建的 PyTorch（2.0.1 起都有；RTX 50 需要 12.8），只升级工具包没有用。如果已经够新，请释放显存，并从库搜索路径中去掉其他 CUDA 文件夹。',
          },
          ...(replaceTorch(scene)?.fix?.remedies ?? []),
        ),
    },
    { cause: 'no-kernel-image', mends: ['no-kernel-image', 'cpu-only-build'], advise: mendPackage },
  ],
};

const indexTts: Program = {
  id: 'indextts',
  packages: [],
  errors: [
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`failed to load custom cuda kernel for bigvgan`,
          'It failed to load custom CUDA kernel for BigVGAN',
        ],
      ],
      advise: () =>
        offer({
          en: 'This kernel is optional: speech is still made on the GPU, a little slower. To have it, install ninja, a toolkit of PyTorch’s CUDA (with CUDA_HOME set) and a C++ compiler (on Windows, start from the “x64 Native Tools Command Prompt”), and delete the "build" folder beside BigVGAN’s cuda/load.py. With CUDA 13, also take compute_70 out of that file.',
          zh: '这个核函数是可选的：没有它仍会用 GPU 合成语音，只是稍慢。如需启用，请安装 ninja、与 PyTorch 的 CUDA 相同的工具包（并设置 CUDA_HOME）和 C++ 编译器（Windows 上从“x64 Native Tools Command Prompt”启动），再删除 BigVGAN 的 cuda/load.py 旁的“build”文件夹。使用 CUDA 13 时还需从该文件中去掉 compute_70。',
        }),
    },
    {
      cause: 'build-failed',
      hints: [
        [
          re`failed to build deepspeed${amid('index tts')}`,
          'Failed to build deepspeed, which indextts needs',
        ],
      ],
      advise: () =>
        offer(
          {
            en: 'IndexTTS runs without DeepSpeed, which seldom builds on Windows. Update the source, and install it without "--all-extras".',
            zh: 'IndexTTS 不需要 DeepSpeed 也能运行，而它在 Windows 上很难编译成功。请更新源码，安装时不要加“--all-extras”。',
          },
          program('uv sync --extra webui'),
        ),
    },
  ],
};

const cosyVoice: Program = {
  id: 'cosyvoice',
  packages: [],
  errors: [
    {
      cause: 'build-failed',
      resemblances: [
        [re`(failed building wheel for|failed to build) pynini`, 'Failed to build pynini'],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'pynini has wheels only for Linux. Take it from conda-forge, and install what needs it afterwards.',
            zh: 'pynini 只提供 Linux 的 wheel。请先从 conda-forge 安装它，再安装依赖它的软件包。',
          },
          program('conda install -c conda-forge pynini=2.1.6'),
          pip(scene, 'install --no-deps WeTextProcessing'),
        ),
    },
  ],
};

const whisper: Program = {
  id: 'openai-whisper',
  packages: [],
  errors: [
    {
      cause: 'nvcc-not-on-path',
      hints: [
        [
          re`failed to launch triton kernels`,
          'Failed to launch Triton kernels, as the CUDA toolkit is missing',
        ],
      ],
      advise: () =>
        offer({
          en: 'Transcription still works on the GPU; only word timestamps are slower. To mend it, upgrade openai-whisper, and install the Triton that fits PyTorch ("triton-windows" on Windows), a C compiler, Python’s headers and the CUDA Toolkit.',
          zh: '转写仍在 GPU 上进行，只是词级时间戳会慢一些。如需消除，请升级 openai-whisper，并安装与 PyTorch 配套的 Triton（Windows 上为“triton-windows”）、C 编译器、Python 头文件和 CUDA 工具包。',
        }),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`cannot set attribute src directly${amid('whisper')}`,
          'whisper error: cannot set attribute src directly',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'This Whisper predates your Triton. Upgrade it, or turn word timestamps off.',
            zh: '当前的 Whisper 不支持这么新的 Triton。请升级它，或关闭词级时间戳。',
          },
          pip(scene, 'install --upgrade openai-whisper'),
        ),
    },
  ],
};

export const speech: Program[] = [rvc, spectrograms, indexTts, cosyVoice, whisper];
