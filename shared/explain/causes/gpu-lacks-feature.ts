import type { Cause } from '../cause';
import { amid, near, re, unless } from '../pattern';
import { OR_NEWER, UNSUPPORTED } from '../phrases';

const FEATURE = re`bf16|bfloat16|fp8|float8|fp4|fp16|float16|half precision|tf32|marlin|flash att(n|ention)|\bfa[23]\b|tensor cores?`;
const GENERATION = re`ampere|hopper|\bada\b|turing|volta|\bsm \d{2,3}|(compute )?capability (of |at least )?\d`;

export const gpuLacksFeature: Cause = {
  id: 'gpu-lacks-feature',
  isSetupFault: false,
  title: { en: 'The GPU lacks a feature that was asked for', zh: 'GPU 不支持所要求的功能' },
  meaning: {
    en: 'The program chose a data type or a kernel that only other GPU generations have. No driver or toolkit adds it.',
    zh: '程序选用了只有其他代 GPU 才有的数据类型或核函数，任何驱动或工具包都无法补上。',
  },
  fix: {
    en: 'Turn that feature off in the program: float16 or float32 in place of bfloat16, weights that are not FP8 or FP4 (or another quantisation), "sdpa" attention in place of flash or sage, and no compilation or Triton kernels (JAX programs offer "xla"). Bfloat16 and flash attention need RTX 30 or later, and FP8 RTX 40. If your GPU is that new, update the package, and see that PyTorch is a CUDA build that finds the GPU.',
    zh: '请在程序中关闭该功能：用 float16 或 float32 代替 bfloat16，改用非 FP8、FP4 的权重（或其他量化方式），用“sdpa”注意力代替 flash 或 sage，并关闭编译和 Triton 核函数（JAX 程序可选“xla”）。bfloat16 和 flash attention 需要 RTX 30 及以上，FP8 需要 RTX 40 及以上。如果你的 GPU 已经满足要求，请更新该软件包，并确认 PyTorch 是能找到 GPU 的 CUDA 版本。',
  },
  signs: [
    [
      re`unsupported cuda architecture: sm(6\d|7\d)\b|quantization.{0,40}not supported for the current gpu`,
      'ValueError: Unsupported CUDA architecture: sm70',
      'this quantization is not supported for the current GPU',
    ],
  ],
  hints: [
    [
      re`${near(FEATURE, re`(requires?|needs?|only (\w+ ){1,3}).{0,40}${GENERATION}`, 60)}${unless(re`\.target|fall(ing)? back`)}
        |${near(FEATURE, UNSUPPORTED)}${amid(re`error|exception`)}(?=${amid(re`gpu|device|setup|hardware|architecture`)})${unless(re`warn|fall(ing)? back|\bmps\b|compute type`)}`,
      'FP8 needs a GPU of compute capability 8.9',
      'RuntimeError: this device does not support bfloat16',
    ],
  ],
  resemblances: [
    [
      re`no kernel found to launch|no operator found for memory_efficient`,
      'cutlassF: no kernel found to launch',
      'No operator found for memory_efficient_attention',
    ],
    [
      re`(not supported|unsupported|not available) (on|for|by) (this|your|the current) gpu (generation|architecture)
        |triton\.compiler\.errors\.compilationerror|(map::at|passmanager::run failed)${amid('triton|make_llir')}`,
      'this mode is unsupported on this GPU generation',
      'triton.compiler.errors.CompilationError: at 1:2',
      'in make_llir\nIndexError: map::at',
    ],
    [
      re`(requires?|needs?|only (supported|available|works) (on|for)).{0,30}${GENERATION}.{0,24}(${OR_NEWER}|gpu|\+)
        |no available kernel\. abort`,
      'this kernel needs Ampere or newer',
      'RuntimeError: No available kernel. Aborting.',
    ],
  ],
  machine: { topic: 'gpu' },
};
