import { change, program } from '../../../model/remedy';
import { sentences, type Text } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import { currentBuild, NOT_BUILT } from './advice';

const OWN_BUILD: Text = {
  en: 'Uninstall paddlepaddle and paddlepaddle-gpu, then install paddlepaddle-gpu 3 alone from Paddle’s own index (https://www.paddlepaddle.org.cn/packages/stable/cu126/; cu118 for GTX 10 or an old driver, cu129 for RTX 50). It brings its own CUDA and cuDNN. Check with paddle.utils.run_check().',
  zh: '卸载 paddlepaddle 和 paddlepaddle-gpu，再从飞桨自己的软件源只安装 paddlepaddle-gpu 3（https://www.paddlepaddle.org.cn/packages/stable/cu126/；GTX 10 或旧驱动用 cu118，RTX 50 用 cu129）。它自带 CUDA 和 cuDNN。装好后用 paddle.utils.run_check() 检查。',
};

function reinstall(scene: Scene, more: Text): Advice {
  return offer(sentences(OWN_BUILD, more), ...currentBuild(scene));
}

function supplyLibraries(scene: Scene): Advice {
  const words = sentences(OWN_BUILD, {
    en: 'To keep Paddle 2, install the CUDA in its ".post" tag and cuDNN 8 (7.6 for CUDA 10), and put their folders on Path or LD_LIBRARY_PATH; in conda, that is the environment’s lib. On Linux it opens the plain names libcudnn.so and libcublas.so: link them if only numbered files exist. On Windows, cuDNN 8 also needs zlibwapi.dll.',
    zh: '若要保留 Paddle 2，请安装其“.post”标签对应的 CUDA 和 cuDNN 8（CUDA 10 用 7.6），并把它们的文件夹加入 Path 或 LD_LIBRARY_PATH；conda 中即该环境的 lib 文件夹。Linux 上它加载的是不带版本号的 libcudnn.so 和 libcublas.so：只有带版本号的文件时请建立链接。Windows 上 cuDNN 8 还需要 zlibwapi.dll。',
  });
  const cudnn = /cudnn/.test(scene.line) && scene.cudnn !== '7' ? (scene.cudnn ?? '8') : undefined;
  return offer(words, ...currentBuild(scene), ...(cudnn ? [change({ kind: 'cudnn', cudnn })] : []));
}

export const paddle: Program = {
  id: 'paddlepaddle-gpu',
  packages: [],
  mark: /cannot load cudnn shared library/,
  errors: [
    {
      cause: 'multi-gpu-link',
      signs: [
        [
          re`dynamic library \(libnccl\.so\) that paddle|paddlepaddle meets some problem with \d+ gpus`,
          'error: the dynamic library (libnccl.so) that Paddle needs',
          'warning: PaddlePaddle meets some problem with 2 GPUs',
        ],
      ],
      advise: () =>
        offer(
          {
            en: 'Several GPUs need NCCL. Install the one for Paddle’s CUDA (libnccl2 and libnccl-dev from NVIDIA’s repository, or conda-forge’s nccl), with the folder of libnccl.so on LD_LIBRARY_PATH. Give a container --ipc=host. One GPU works without it, as below.',
            zh: '多卡需要 NCCL。请安装与飞桨的 CUDA 对应的版本（NVIDIA 软件源中的 libnccl2 和 libnccl-dev，或 conda-forge 的 nccl），并把 libnccl.so 所在文件夹加入 LD_LIBRARY_PATH。容器请加 --ipc=host。只用一块 GPU 则不需要它，方法如下。',
          },
          program('export CUDA_VISIBLE_DEVICES=0'),
        ),
    },
    {
      cause: 'mixed-libraries',
      mends: ['mixed-libraries'],
      advise: (scene) =>
        reinstall(scene, {
          en: 'Keep other CUDA and cuDNN folders off Path and LD_LIBRARY_PATH. PyTorch’s GPU build brings a cuDNN that clashes with it: give Paddle an environment of its own, or use the CPU build of one of the two.',
          zh: '不要让其他 CUDA 和 cuDNN 文件夹出现在 Path 和 LD_LIBRARY_PATH 中。GPU 版 PyTorch 自带的 cuDNN 会与它冲突：请为飞桨单独建一个环境，或把其中一个换成 CPU 版本。',
        }),
    },
    {
      cause: 'runtime-missing',
      signs: [
        [
          re`illegal instruction.{0,8}is detected by the operating|3221225501 while importing libpaddle`,
          'FatalError: Illegal instruction is detected by the operating system',
          'error 3221225501 while importing libpaddle',
        ],
      ],
      advise: () => ({
        meaning: {
          en: 'This Paddle build uses instructions that the CPU lacks.',
          zh: '这个飞桨版本使用了该 CPU 不支持的指令。',
        },
        fix: {
          en: 'Paddle 2.6 has this fault on CPUs without AVX-512: move to Paddle 3, or back to 2.5.2. A CPU without AVX needs the "noavx" wheel of 2.4; in a virtual machine, pass the host’s CPU type through.',
          zh: 'Paddle 2.6 在不支持 AVX-512 的 CPU 上有此问题：请升级到 Paddle 3，或退回 2.5.2。不支持 AVX 的 CPU 需要 2.4 的“noavx”版 wheel；虚拟机请直通宿主机的 CPU 类型。',
        },
      }),
    },
    {
      cause: 'gpu-package-failed',
      mends: ['cudnn-library-missing', 'cuda-library-missing', 'cudnn-version-mismatch'],
      resemblances: [
        [
          re`(segmentation fault|bus error|process abort signal).{0,8}is detected by the operating system`,
          'FatalError: Segmentation fault is detected by the operating system (paddle)',
        ],
      ],
      advise: (scene) =>
        /at::|magic.pdf|mineru/.test(scene.text)
          ? offer(
              {
                en: 'Paddle’s and PyTorch’s CUDA libraries clash in one environment. Upgrade to a current MinerU in a fresh environment: it needs no Paddle. Otherwise use the CPU paddlepaddle beside PyTorch, or give each its own environment.',
                zh: '同一环境中飞桨与 PyTorch 的 CUDA 库相互冲突。请在全新的环境中升级到最新的 MinerU，它不再需要飞桨。否则请让 PyTorch 搭配 CPU 版 paddlepaddle，或为两者各建一个环境。',
              },
              pip(scene, 'uninstall -y paddlepaddle-gpu'),
              pip(scene, 'install --force-reinstall paddlepaddle'),
            )
          : supplyLibraries(scene),
    },
    {
      cause: 'no-kernel-image',
      mends: ['no-kernel-image'],
      signs: [
        [
          re`(mismatched|unsupported) gpu architecture${amid('paddle')}|gpu architecture in your current machine is.{0,40}not compatible`,
          'paddle: Mismatched GPU Architecture',
          'the GPU architecture in your current machine is Pascal, which is not compatible',
        ],
      ],
      advise: (scene) => offer(OWN_BUILD, ...currentBuild(scene)),
    },
    {
      cause: 'no-matching-wheel',
      mends: NOT_BUILT,
      advise: (scene) =>
        /\.(?:cc|cu|h)\b|cmake/.test(scene.near)
          ? undefined
          : reinstall(scene, {
              en: 'It needs a 64-bit Python 3.9 to 3.13 on Linux or Windows. PyPI lacks release 3 and the ".post" builds, and its package "paddle" is something else.',
              zh: '它需要 Linux 或 Windows 上的 64 位 Python 3.9 至 3.13。PyPI 上没有 3.x 和“.post”版本，而且其中名为“paddle”的软件包与飞桨无关。',
            }),
    },
    {
      cause: 'runtime-missing',
      resemblances: [
        [
          re`can not import (paddle|avx|noavx) core|name (libpaddle|core_avx) is not defined`,
          'Error: Can not import paddle core',
          "NameError: name 'libpaddle' is not defined",
        ],
      ],
      advise: (scene) =>
        reinstall(scene, {
          en: 'The ImportError below this line names what is missing. Often it is libssl 1.1, libgomp or the Visual C++ Redistributable; a container needs "--gpus all".',
          zh: '这一行下面的 ImportError 会指出缺少什么。常见的是 libssl 1.1、libgomp 或 Visual C++ 运行库；容器需要“--gpus all”。',
        }),
    },
    {
      cause: 'release-clash',
      mends: ['release-clash'],
      hints: [
        [
          re`unknown argument: (use_gpu|show_log|gpu_mem)|no attribute set_optimization_level|no module named paddle\.fluid
            |convertpirattribute2runtimeattribute`,
          'ValueError: Unknown argument: use_gpu',
          "error: no attribute 'set_optimization_level'",
          "No module named 'paddle.fluid'",
          'error: ConvertPirAttribute2RuntimeAttribute',
        ],
      ],
      advise: ({ line }) =>
        offer(
          /convertpir/.test(line)
            ? {
                en: 'Pass enable_mkldnn=False, or go back to Paddle 3.2.2: the CPU path of 3.3 has this bug.',
                zh: '传入 enable_mkldnn=False，或退回 Paddle 3.2.2：这是 3.3 在 CPU 推理上的缺陷。',
              }
            : {
                en: 'Use releases of one generation. PaddleOCR 3 and PaddleX 3 need Paddle 3, and take device="gpu" in place of use_gpu, and no show_log. Older code needs "paddleocr<3" with Paddle 2.6, and paddle.fluid needs Paddle 2.4 or earlier.',
                zh: '请使用同一代的版本。PaddleOCR 3 和 PaddleX 3 需要 Paddle 3，用 device="gpu" 代替 use_gpu，且不再有 show_log。旧代码需要“paddleocr<3”和 Paddle 2.6，paddle.fluid 则需要 Paddle 2.4 及以前的版本。',
              },
        ),
    },
    {
      cause: 'packages-mixed',
      hints: [
        [
          re`type _(gpu|cuda)deviceproperties is already registered`,
          'ImportError: type "_gpuDeviceProperties" is already registered',
        ],
      ],
      advise: () =>
        offer({
          en: 'The GPU builds of Paddle and PyTorch clash in one process. Run them in separate processes and environments, or use the CPU build of one of them.',
          zh: '飞桨与 PyTorch 的 GPU 版本在同一进程中相互冲突。请把它们放到不同的进程和环境中，或把其中一个换成 CPU 版本。',
        }),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed'],
      resemblances: [
        [
          re`oserror external (cuda|cudnn|cublas|cusparse) error\(\d+\)`,
          'OSError: (External) CUDNN error(8)',
        ],
      ],
      advise: (scene) =>
        reinstall(scene, {
          en: 'If that check passes already, reinstall nothing: free the GPU, try a smaller batch, and see that every label is below num_classes.',
          zh: '如果该检查本来就能通过，则无需重装：请释放显存、减小批大小，并确认所有标签都小于 num_classes。',
        }),
    },
  ],
};
