import { change } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  kernels: {
    en: 'ChatGLM’s quantised models need cpm_kernels on a GPU. Install it, and on Windows take entries that are files or do not exist out of Path, since it lists each one. On the CPU they compile a kernel instead: install gcc with OpenMP (TDM-GCC on Windows), and load the model with .float().',
    zh: 'ChatGLM 的量化模型在 GPU 上需要 cpm_kernels。请安装它；它会逐个遍历 Path，因此 Windows 上请删去其中指向文件或不存在的条目。在 CPU 上则需要现场编译核函数：请安装带 OpenMP 的 gcc（Windows 上用 TDM-GCC），并用 .float() 加载模型。',
  },
  runtime: {
    en: 'cpm_kernels does not find the CUDA runtime, and does not use PyTorch’s. Install a toolkit of PyTorch’s CUDA, with its lib64 on LD_LIBRARY_PATH or its bin on Path. Without an NVIDIA GPU, load the model with .float() and do not quantise it.',
    zh: 'cpm_kernels 找不到 CUDA 运行时库，也不会使用 PyTorch 自带的那份。请安装与 PyTorch 的 CUDA 一致的工具包，并把其 lib64 加入 LD_LIBRARY_PATH，或把 bin 加入 Path。没有 NVIDIA GPU 时，请用 .float() 加载模型，且不要量化。',
  },
});

export const chatGlm: Program = {
  id: 'cpm-kernels',
  packages: [],
  errors: [
    {
      cause: 'package-missing',
      hints: [
        [
          re`(failed to load|no module named) cpm_kernels|nonetype object has no attribute int[48]weight|name (cpukernel|round_up(?=${amid('quantization|glm')})) is not defined`,
          'Failed to load cpm_kernels',
          "Error: 'NoneType' object has no attribute 'int4WeightCompression'",
          "Error: name 'CPUKernel' is not defined",
        ],
      ],
      advise: (scene) => offer(words.kernels(), pip(scene, 'install cpm_kernels')),
    },
    {
      cause: 'cuda-library-missing',
      signs: [
        [
          re`library (cudart|cublaslt|nvrtc) is not initialized`,
          'Error: library nvrtc is not initialized',
        ],
      ],
      advise: ({ torchCuda: cuda = '12' }) =>
        offer(words.runtime(), change({ kind: 'install', cuda })),
    },
  ],
};
