import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { errorNumber } from '../phrases';

export const ptxToolchainTooNew: Cause = {
  id: 'ptx-toolchain-too-new',
  title: { en: 'The driver cannot compile this program’s PTX', zh: '驱动无法编译此程序的 PTX' },
  meaning: {
    en: 'The program carries PTX code from a newer CUDA Toolkit than the driver understands, and no ready code for this GPU.',
    zh: '程序中的 PTX 代码来自比驱动更新的 CUDA 工具包，驱动无法识别，而程序又没有针对这块 GPU 的现成代码。',
  },
  fix: {
    en: 'Update the driver, or rebuild for this very GPU: "nvcc -arch=native", or "-DCMAKE_CUDA_ARCHITECTURES=native".',
    zh: '更新驱动，或针对这块 GPU 重新编译：“nvcc -arch=native”或“-DCMAKE_CUDA_ARCHITECTURES=native”。',
    remedies: [change({ kind: 'driver' })],
  },
  avoid: {
    en: 'An even newer toolkit makes it worse.',
    zh: '换用更新的工具包只会让问题更严重。',
  },
  proofs: [
    [
      re`ptx was compiled with an unsupported tool|unsupported ptx version
        |unsupported \.version.{0,8}current version|${errorNumber('222')}`,
      'cudaErrorUnsupportedPtxVersion',
      'PTX was compiled with an unsupported tool',
      'Unsupported .version 8.5; current version is 8.2',
      'CUDA error 222',
    ],
  ],
  hints: [
    [
      re`ptx jit compilation failed|cuda_error_invalid_ptx
        |driver's cuda version is.{0,16}older than the ptx|ptx.{0,24}(不受?支持的工具链|newer than)`,
      'a PTX JIT compilation failed',
      'CUDA_ERROR_INVALID_PTX',
      'PTX ISA 8.5 is newer than this JIT accepts',
      "the driver's CUDA version is 12.2, older than the ptxas one",
    ],
  ],
  leadsTo: ['no-kernel-image', 'driver-too-old'],
  machine: { topic: 'driver', findings: ['driver-too-old'] },
};
