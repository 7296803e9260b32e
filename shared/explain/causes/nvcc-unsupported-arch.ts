import { linesForGpu } from '../../compat/lookup';
import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { change } from '../../model/remedy';
import { isAtLeast } from '../../version';
import type { Cause } from '../cause';
import { amid, re } from '../pattern';
import { offer } from '../remedies';

/** The first line that knows every GPU from GTX 900 to RTX 50. */
const USUAL_CUDA = '12.8';

export const nvccUnsupportedArch: Cause = {
  id: 'nvcc-unsupported-arch',
  title: { en: 'nvcc does not know this GPU architecture', zh: 'nvcc 不支持该 GPU 架构' },
  meaning: {
    en: 'The build asks for a GPU architecture that this CUDA Toolkit cannot compile for.',
    zh: '构建过程指定的 GPU 架构是当前 CUDA 工具包无法编译的。',
  },
  fix: {
    en: 'If the architecture is newer than the toolkit, install a newer toolkit and put it before any /usr/bin/nvcc on PATH; "native" needs CUDA 11.6, or your GPU’s number in its place, as in sm_86. If it is an old one, take it out of the build’s list (-gencode, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST), or keep an older toolkit alongside.',
    zh: '如果该架构比工具包新，请安装更新的工具包，并让它在 PATH 中排在 /usr/bin/nvcc 之前；“native”需要 CUDA 11.6，否则请改写为 GPU 的具体架构，如 sm_86。如果是旧架构，请把它从构建列表（-gencode、CMAKE_CUDA_ARCHITECTURES 或 TORCH_CUDA_ARCH_LIST）中去掉，或另外安装一个较旧的工具包。',
  },
  avoid: {
    en: 'Do not go by the “CUDA Version” in nvidia-smi. That is the driver’s limit; "nvcc -V" shows the compiler in use.',
    zh: '不要以 nvidia-smi 显示的“CUDA Version”为准，那只是驱动的上限；“nvcc -V”显示的才是正在使用的编译器。',
  },
  proofs: [
    [
      re`(?<!runtimeerror: )unsupported gpu architecture(?!${amid('paddle')})
        |value (sm_|compute_|native|all)[\w-]{0,8} is not defined for option|不支持的 gpu (架构|体系结构)`,
      "Unsupported gpu architecture 'compute_89'",
      "Value 'sm_30' is not defined for option 'gpu-architecture'",
      '不支持的 gpu 架构',
    ],
  ],
  signs: [
    [
      re`invalid value for --gpu-architecture
        |(unknown|unsupported|invalid) (cuda (gpu )?arch(?!itecture: sm[67]\d\b)
        |(gpu |target )?arch(itecture)? (sm|compute)_)
        |(cuda|nvcc|ptxas).{0,40}((does not|doesn't|too old to) support
        |cannot target).{0,16}(compute[ _]cap|compute_\d|architecture|sm_|cc \d)
        |specified by \.target is higher|unsupported \.target|do not all work with this compiler
        |nvvmsupporterror.{0,40}compute cap`,
      'Unknown CUDA arch (12.0) or GPU not supported',
      'invalid value for --GPU-architecture',
      'nvcc cannot target compute_120',
      'do not all work with this compiler',
      'ptxas: SM version specified by .target is higher',
      "Unsupported .target 'sm_120'",
      'NvvmSupportError: compute capability 3.0',
    ],
    [
      re`(compute capability|architecture|\bsm) [\d.a-z]{2,5} (requires|needs) cuda
        |cuda.{0,20}is required for (compute capability|sm_)|requires \.target sm
        |is not a recognized processor for this target|ptxas (is )?too old
        |arch=(compute|sm)\w* is an unsupported
        |(nvcc|nvrtc|ptxas).{0,24}(unknown|unsupported|invalid).{0,12}(arch|gpu.code|gpu-name)
        |gpu arch sm_\d+ is supported by cuda versions`,
      'SM 12.0 requires CUDA 12.8',
      'CUDA 12.8 or higher is required for compute capability 12.0',
      'is not a recognized processor for this target',
      'nvcc-unsupported-arch',
      "Feature '.bf16' requires .target sm_80",
      'ptxas is too old',
      'arch=compute_90a is an unsupported option',
      'GPU arch sm_35 is supported by CUDA versions up to 11',
    ],
  ],
  leadsTo: ['no-kernel-image', 'nvcc-not-on-path'],
  machine: {
    topic: 'toolkit',
    findings: ['gpu-too-new', 'gpu-too-old', 'gpu-not-native', 'nvcc-hidden'],
  },
  advise(scene) {
    const { capability } = scene;
    if (!capability) return undefined;
    if (/requires .target/.test(scene.line))
      return offer(fixMessages.featureNeedsGpu({ capability }));
    const architecture = `sm_${capability.replace('.', '')}`;
    const lines = linesForGpu(capability);
    if (!isAtLeast(capability, '7.5')) {
      const cuda = lines.at(-1);
      const older =
        cuda &&
        offer(fixMessages.dropTarget({ architecture, cuda }), change({ kind: 'install', cuda }));
      return { note: explainMessages.oldArchitecture({ architecture }), ...older };
    }
    // An extension is compiled with its PyTorch's CUDA.
    const [first = ''] = lines;
    const cuda = [scene.torchCuda, USUAL_CUDA, first].find((line) => line && lines.includes(line));
    const newer =
      cuda &&
      offer(fixMessages.toolkitForTarget({ cuda, first }), change({ kind: 'install', cuda }));
    return { note: explainMessages.newArchitecture({ architecture }), ...newer };
  },
};
