import { change, program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  compiles: {
    en: 'FlashInfer compiles its kernels on first use. It needs ninja, g++ and a whole toolkit of PyTorch’s CUDA (12.8 at least, 12.9 for RTX 50), with CUDA_HOME naming that one folder and its nvcc first on PATH. Then delete its cache; set MAX_JOBS=2 if memory is short. Or install the ready-built flashinfer-jit-cache of the same release from flashinfer.ai/whl. To do without it: VLLM_USE_FLASHINFER_SAMPLER=0 and the TRITON_ATTN backend in vLLM, "--attention-backend triton --sampling-backend pytorch" in SGLang.',
    zh: 'FlashInfer 在首次使用时编译核函数，需要 ninja、g++ 以及与 PyTorch 的 CUDA 一致的完整工具包（至少 12.8，RTX 50 需要 12.9）；CUDA_HOME 应只指向该文件夹，其 nvcc 应排在 PATH 最前。然后删除它的缓存；内存不足时设置 MAX_JOBS=2。也可以从 flashinfer.ai/whl 安装同版本的预编译 flashinfer-jit-cache。若不使用它：vLLM 设置 VLLM_USE_FLASHINFER_SAMPLER=0 并选用 TRITON_ATTN 后端，SGLang 加上“--attention-backend triton --sampling-backend pytorch”。',
  },
  architecture: {
    en: 'On an RTX 20 or later, FlashInfer has misread the GPU. RTX 50 needs a toolkit and a PyTorch of CUDA 12.9 or later, with CUDA_HOME naming that toolkit. Set TORCH_CUDA_ARCH_LIST and FLASHINFER_CUDA_ARCH_LIST to your GPU’s compute capability alone, such as 8.9. An older GPU cannot run it: choose another attention backend, and set VLLM_USE_FLASHINFER_SAMPLER=0 in vLLM.',
    zh: '如果是 RTX 20 或更新的 GPU，说明 FlashInfer 识别有误。RTX 50 需要 CUDA 12.9 或更高版本的工具包和 PyTorch，并让 CUDA_HOME 指向该工具包。请把 TORCH_CUDA_ARCH_LIST 和 FLASHINFER_CUDA_ARCH_LIST 只设为你的 GPU 的计算能力，例如 8.9。更旧的 GPU 无法运行它：请改用其他注意力后端，并在 vLLM 中设置 VLLM_USE_FLASHINFER_SAMPLER=0。',
  },
  optional: {
    en: 'The program goes on without FlashInfer. Change nothing; if it does fail, paste its last lines too.',
    zh: '程序会在没有 FlashInfer 的情况下继续运行，无需改动。如果确实失败，请同时粘贴最后几行日志。',
  },
  reinstall: {
    en: 'The package is "flashinfer-python", on PyPI itself, for Linux and Python 3.10 or later. Remove its old wheels and cache, which fit one PyTorch each, and install the release that your vLLM or SGLang pins, or else the current one.',
    zh: '这个包名为“flashinfer-python”，直接从 PyPI 安装，需要 Linux 和 Python 3.10 或更高版本。请删除只适配某一个 PyTorch 的旧 wheel 和缓存，再安装 vLLM 或 SGLang 指定的版本；没有指定则装最新版。',
  },
});

const clearCache = program('rm -rf ~/.cache/flashinfer');

function equip(scene: Scene): Advice {
  const toolkit = change({ kind: 'install', ...(scene.torchCuda && { cuda: scene.torchCuda }) });
  return offer(words.compiles(), toolkit, pip(scene, 'install ninja'), clearCache);
}

function reinstall(scene: Scene): Advice {
  return offer(
    words.reinstall(),
    pip(scene, 'uninstall -y flashinfer flashinfer-python flashinfer-cubin flashinfer-jit-cache'),
    clearCache,
    pip(scene, 'install --index-url https://pypi.org/simple flashinfer-python'),
  );
}

export const flashInfer: Program = {
  id: 'flashinfer-python',
  packages: ['flashinfer'],
  errors: [
    {
      cause: 'gpu-lacks-feature',
      mends: ['no-kernel-image'],
      signs: [
        [
          re`flashinfer requires (gpus with )?sm75|no supported cuda architectures found for major`,
          'Error: FlashInfer requires sm75 at least',
          'Error: no supported CUDA architectures found for major version 12',
        ],
      ],
      advise: () => offer(words.architecture()),
    },
    {
      cause: 'build-failed',
      mends: [
        'build-failed',
        'compile-failed',
        'cuda-home-unset',
        'nvcc-not-on-path',
        'headers-missing',
        'nvcc-unsupported-arch',
      ],
      resemblances: [
        [
          re`(ninja build failed|ninja.{0,200}returned non-zero)${amid('flashinfer')}`,
          'in flashinfer.jit\nRuntimeError: Ninja build failed',
        ],
      ],
      advise: (scene) => (/building wheel/.test(scene.near) ? reinstall(scene) : equip(scene)),
    },
    {
      cause: 'extension-mismatch',
      mends: ['extension-mismatch', 'no-matching-wheel', 'package-missing', 'release-clash'],
      advise(scene) {
        if (/not found, use triton/.test(scene.line))
          return { fix: words.optional(), isHarmless: true };
        return /ninja/.test(scene.line) ? undefined : reinstall(scene);
      },
    },
  ],
};
