import { program } from '../../../model/remedy';
import { defineMessages, sentences } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  turbomind: {
    en: 'TurboMind comes only with LMDeploy’s ready-built wheel: install that, and run it from outside the source folder. On Windows it also needs a CUDA 12 toolkit, with CUDA_PATH naming it. RTX 50 needs a current wheel for CUDA 12.8, from its GitHub releases. "--backend pytorch" runs without TurboMind.',
    zh: 'TurboMind 只包含在 LMDeploy 的预编译 wheel 中：请安装该 wheel，并在源码文件夹之外运行。Windows 上还需要 CUDA 12 工具包，并让 CUDA_PATH 指向它。RTX 50 需要其 GitHub 发布页上适用于 CUDA 12.8 的最新 wheel。加上“--backend pytorch”可不使用 TurboMind。',
  },
  lmdeployMemory: {
    en: 'LMDeploy gives most free memory to its KV cache. Start it with "--cache-max-entry-count 0.2" and a shorter "--session-len". Otherwise take a 4-bit model, or more GPUs with "--tp".',
    zh: 'LMDeploy 会把大部分空闲显存分给 KV 缓存。启动时请加上“--cache-max-entry-count 0.2”并减小“--session-len”。否则请改用 4 位模型，或用“--tp”使用多块 GPU。',
  },
  ktransformers: {
    en: 'Compile KTransformers against the installed CUDA PyTorch, in its source folder with all submodules. It needs g++ 11 or later, CMake 3.25 or later, ninja, and CUDA_HOME naming a toolkit of PyTorch’s CUDA; with USE_NUMA, also libnuma-dev. In conda, install conda-forge’s libstdcxx-ng. The first error of the build says what is missing. On Windows, use WSL 2.',
    zh: '请在 KTransformers 的源码文件夹中拉取全部子模块，针对已安装的 CUDA 版 PyTorch 重新编译。它需要 g++ 11 及以上、CMake 3.25 及以上和 ninja，且 CUDA_HOME 须指向与 PyTorch 的 CUDA 一致的工具包；启用 USE_NUMA 时还需要 libnuma-dev。使用 conda 时请安装 conda-forge 的 libstdcxx-ng。缺少什么可看构建日志中的第一个错误。Windows 上请使用 WSL 2。',
  },
  slot: {
    en: 'Xinference gives each GPU to one language model. Stop the model that holds it, or name the GPU with "--gpu-idx" to share it. If none is running, restart Xinference, and see that its PyTorch finds the GPU.',
    zh: 'Xinference 默认一块 GPU 只分配给一个语言模型。请停止占用它的模型，或用“--gpu-idx”指定 GPU 以便共用。如果没有模型在运行，请重启 Xinference，并确认其 PyTorch 能找到 GPU。',
  },
  turbomindGpu: {
    en: 'TurboMind needs a V100, an RTX 20 or later, and a whole GPU (not a vGPU); on Windows, only one. On an older GPU, use llama.cpp.',
    zh: 'TurboMind 需要 V100、RTX 20 或更新的完整 GPU（不能是 vGPU）；Windows 上只能使用一块。更旧的 GPU 请用 llama.cpp。',
  },
});

function reinstallLmdeploy(scene: Scene): Advice {
  const flags = 'install --upgrade --force-reinstall --only-binary lmdeploy lmdeploy';
  // On Windows, pip would put PyPI's CPU build in the place of a CUDA PyTorch.
  return offer(
    sentences(words.turbomind(), words.turbomindGpu()),
    pip(scene, scene.system === 'windows' ? `${flags} --no-deps` : flags),
  );
}

export const lmdeploy: Program = {
  id: 'lmdeploy',
  packages: ['turbomind'],
  mark: /turbomind|\[tm\]\[/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: ['extension-mismatch', 'no-kernel-image', 'build-failed'],
      signs: [
        [
          re`(no module named|load failed while importing) _turbomind`,
          "Error: no module named '_turbomind'",
        ],
      ],
      hints: [
        [
          re`turbomind engine is not installed correctly`,
          'warning: the TurboMind engine is not installed correctly',
        ],
      ],
      advise: reinstallLmdeploy,
    },
    {
      cause: 'out-of-memory',
      mends: ['out-of-memory'],
      advise: () => offer(words.lmdeployMemory()),
    },
  ],
};

function rebuildKtransformers(scene: Scene): Advice {
  return offer(
    words.ktransformers(),
    program('git submodule update --init --recursive'),
    pip(scene, 'install --upgrade cmake ninja packaging cpufeature wheel'),
    program('KTRANSFORMERS_FORCE_BUILD=TRUE bash install.sh'),
  );
}

export const ktransformers: Program = {
  id: 'ktransformers',
  packages: ['kt-kernel'],
  mark: /ktransformersops|cpuinfer_ext/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: ['extension-mismatch', 'compile-failed'],
      signs: [
        [
          re`no module named (ktransformersops|cpuinfer_ext|vllmmarlin|kt_kernel_ext)`,
          "Error: no module named 'cpuinfer_ext'",
        ],
      ],
      advise: rebuildKtransformers,
    },
    {
      cause: 'build-failed',
      mends: ['build-failed'],
      resemblances: [
        [
          re`(failed building wheel for|failed to build) ktransformers|calledprocesserror command cmake${amid('ktransformers')}`,
          'error: failed to build ktransformers',
          'CalledProcessError: Command cmake ktransformers_ext',
        ],
      ],
      advise: rebuildKtransformers,
    },
  ],
};

export const xinference: Program = {
  id: 'xinference',
  packages: [],
  errors: [
    {
      cause: 'out-of-memory',
      hints: [
        [
          re`no available slot found for the model|gpu index \d+ has been occupied`,
          'Error: no available slot found for the model',
          'Error: GPU index 0 has been occupied',
        ],
      ],
      advise: () => offer(words.slot()),
    },
  ],
};

/** Its server's log often names only its source files. */
const OLLAMA_LOG = /source=(?:gpu|sched|routes|runner|ggml|cuda_common)\.go/;

export function isOllama({ text }: Scene): boolean {
  return text.includes('ollama') || OLLAMA_LOG.test(text);
}

/** The mark alone: its errors are with its goal. */
export const ollamaLog: Program = { id: 'ollama', packages: [], mark: OLLAMA_LOG };
