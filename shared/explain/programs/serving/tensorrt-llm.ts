import { program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  install: {
    en: 'Install TensorRT-LLM from NVIDIA’s index in a fresh Linux environment with Python 3.12 (3.10 for releases before 0.16) and OpenMPI, and keep the PyTorch and TensorRT that it brings. If another program calls it, take the release that this names. It needs the toolkit of its CUDA major, 13 for current releases. Start Python outside its source folder. Surest is the nvcr.io/nvidia/tensorrt-llm/release container; on Windows, use that or WSL 2.',
    zh: '请在全新的 Linux 环境中，用 Python 3.12（0.16 之前的版本用 3.10）并装好 OpenMPI，从 NVIDIA 的软件源安装 TensorRT-LLM，并保留它自带的 PyTorch 和 TensorRT。如果由其他程序调用，请安装该程序指定的版本。它需要同一 CUDA 主版本的工具包，最新版为 13。请在其源码文件夹之外启动 Python。最稳妥的是 nvcr.io/nvidia/tensorrt-llm/release 容器；Windows 上请用该容器或 WSL 2。',
  },
  libPython: {
    en: 'TensorRT-LLM loads Python’s shared library. Put the folder that holds it on the library path; for the system’s Python, install its libpython package.',
    zh: 'TensorRT-LLM 需要加载 Python 的共享库。请把该库所在的文件夹加入库搜索路径；如果用的是系统 Python，请安装对应的 libpython 软件包。',
  },
  source: {
    en: 'Build TensorRT-LLM in its own container ("make -C docker release_build"), after "git submodule update --init --recursive" and "git lfs pull". Outside it, run scripts/build_wheel.py with "--trt_root" naming a whole TensorRT, with headers, of the release that it pins. The ready-built wheel needs none of this.',
    zh: '请先运行“git submodule update --init --recursive”和“git lfs pull”，再在 TensorRT-LLM 自己的容器中构建（“make -C docker release_build”）。在容器外构建时，运行 scripts/build_wheel.py，并用“--trt_root”指向其指定版本、带头文件的完整 TensorRT。使用预编译 wheel 则无需这些步骤。',
  },
  architecture: {
    en: 'This TensorRT-LLM has no such kernel for the GPU. On a T4, V100 or RTX 20, build the engine in float16 with "--context_fmha disable", in a release before 0.14; older GPUs need llama.cpp. FP8 needs RTX 40 or later, and RTX 50 a current release. Build each engine on the GPU that runs it.',
    zh: '当前 TensorRT-LLM 没有适用于这块 GPU 的该核函数。T4、V100 或 RTX 20 请用 0.14 之前的版本，以 float16 并加上“--context_fmha disable”构建引擎；更旧的 GPU 请用 llama.cpp。FP8 需要 RTX 40 或更新的 GPU，RTX 50 需要最新版本。引擎应在运行它的 GPU 上构建。',
  },
  torchTensorRt: {
    en: 'Each Torch-TensorRT fits one PyTorch release, of the same number, and one TensorRT. Install it with the PyTorch that it asks for, and start Python outside its source folder. On a Jetson, use NVIDIA’s PyTorch container for your JetPack.',
    zh: '每个 Torch-TensorRT 只适配同版本号的 PyTorch 和一个特定的 TensorRT。请连同它要求的 PyTorch 一起安装，并在其源码文件夹之外启动 Python。Jetson 上请使用与 JetPack 对应的 NVIDIA PyTorch 容器。',
  },
});

function install(scene: Scene): Advice {
  if (/libpython/.test(scene.line)) {
    const asked = `$(${scene.interpreter} -c 'import sys; print(sys.base_prefix)')`;
    return offer(
      words.libPython(),
      program(`export LD_LIBRARY_PATH="${asked}/lib\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`),
    );
  }
  if (scene.system === 'windows') return offer(words.install(), program('wsl --install'));
  return offer(
    words.install(),
    program('sudo apt-get install -y libopenmpi-dev'),
    pip(scene, 'install --upgrade --extra-index-url https://pypi.nvidia.com tensorrt_llm'),
  );
}

const ITS_NAME = re`tensorrt llm`;

export const tensorRtLlm: Program = {
  id: 'tensorrt-llm',
  packages: [],
  mark: /tensorrt[_-]?llm|\[trt-llm\]/,
  errors: [
    {
      cause: 'package-missing',
      mends: ['package-missing', 'extension-mismatch', 'no-matching-wheel', 'cuda-library-missing'],
      hints: [
        [
          re`no module named tensorrt_llm(['"]|\.bindings)|bindings module does not exist`,
          "No module named 'tensorrt_llm.bindings'",
          'error: the bindings module does not exist',
        ],
        [re`trtllm-(build|serve) (command )?not found`, 'sh: trtllm-serve: not found'],
      ],
      advise: (scene) => (/ninja/.test(scene.line) ? undefined : install(scene)),
    },
    {
      cause: 'runtime-missing',
      hints: [
        [
          re`(lib(mpi|python3)[\w.]{1,16} cannot open|cannot load mpi library)${amid(ITS_NAME)}`,
          'import tensorrt_llm\nImportError: libmpi.so.40: cannot open it',
        ],
      ],
      advise: install,
    },
    {
      cause: 'no-matching-wheel',
      hints: [
        [
          re`runtimeerror bad params${amid(ITS_NAME)}`,
          'tensorrt-llm/setup.py: RuntimeError: Bad params',
        ],
      ],
      advise: install,
    },
    {
      cause: 'gpu-lacks-feature',
      mends: ['no-kernel-image'],
      signs: [
        [
          re`(assertion failed|error) (unsupported arch|fmha kernels are not found|.{0,60}unsupported.{0,30}pre sm 80)${amid(ITS_NAME)}`,
          '[TensorRT-LLM] Assertion failed: Unsupported Arch',
        ],
      ],
      advise: () => offer(words.architecture()),
    },
    {
      cause: 'build-failed',
      mends: ['build-failed', 'compile-failed'],
      advise: (scene) =>
        /cmake|build_wheel\.py|\.(?:cu|cpp)\b/.test(scene.near)
          ? offer(words.source())
          : install(scene),
    },
    {
      cause: 'gpu-package-failed',
      mends: ['gpu-package-failed', 'release-clash'],
      advise: (scene) =>
        /import|load|symbol|module/.test(scene.line) ? install(scene) : undefined,
    },
  ],
};

export const torchTensorRt: Program = {
  id: 'torch-tensorrt',
  packages: [],
  mark: /torch[_-]tensorrt|torchtrt/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: ['extension-mismatch', 'package-missing', 'gpu-package-failed', 'no-matching-wheel'],
      advise: (scene) =>
        offer(
          words.torchTensorRt(),
          pip(
            scene,
            'install --upgrade --extra-index-url https://pypi.nvidia.com torch torchvision torch-tensorrt',
          ),
        ),
    },
  ],
};
