import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { isTorchExtension, rebuildExtension } from '../extensions';
import { amid, near, re, unless } from '../pattern';
import { errorNumber, FEATURE, UNSUPPORTED } from '../phrases';
import { replaceFramework, replaceTorch } from '../remedies';

export const noKernelImage: Cause = {
  id: 'no-kernel-image',
  title: { en: 'The program has no code for this GPU', zh: '程序不包含适用于这块 GPU 的代码' },
  meaning: {
    en: 'The program or framework was built for other GPU generations than yours. Either the GPU is newer than the build, as with RTX 50 cards, or so old that the build has dropped it.',
    zh: '程序或框架是为其他代的 GPU 构建的。要么 GPU 比该版本更新（如 RTX 50 系列），要么 GPU 太旧，已不再被支持。',
  },
  fix: {
    en: 'Install a build that covers your GPU: the newest for a new card (CUDA 12.8 or later for RTX 50), with a current driver, or an earlier one for an old card; where none covers it, use the CPU or another GPU. For a Python program that means its framework. If you compile it, name your GPU’s compute capability in "-arch", CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST, and build afresh. If the framework alone runs on the GPU, the fault lies in a compiled add-on: build that again on this computer.',
    zh: '安装支持这块 GPU 的版本：新 GPU 用最新版本（RTX 50 需要 CUDA 12.8 或更高）并更新驱动，旧 GPU 则用较早的版本；如果没有支持它的版本，只能改用 CPU 或其他 GPU。对 Python 程序来说，要换的是它的框架。如果是自己编译，请在“-arch”、CMAKE_CUDA_ARCHITECTURES 或 TORCH_CUDA_ARCH_LIST 中写入 GPU 的计算能力，并重新完整构建。如果框架本身能在 GPU 上运行，问题就出在某个编译型扩展：请在本机重新构建它。',
    remedies: [look('checkup')],
  },
  avoid: {
    en: 'Reinstalling the CUDA Toolkit does not change a framework’s packages, which bring their own CUDA.',
    zh: '重装 CUDA 工具包不会改变框架的软件包，它们自带 CUDA。',
  },
  signs: [
    [
      re`no kernel image|no binary for gpu|没有可[用供].{0,16}内核[映镜]像|${errorNumber('209')}
        |_status_arch_mismatch|(error|failed):? named symbol not found|no device code compatible`,
      'no kernel image is available',
      'CUDA_ERROR_NO_BINARY_FOR_GPU',
      '_status_arch_mismatch',
      'CUDA error: named symbol not found',
      'no device code compatible',
      '没有可用的内核映像',
      'cuModuleLoad() 209',
    ],
    [
      re`(sm_|capability) [\d.a-z_]{2,8} is not (compatible with|supported by) .{0,24}(torch
        |this build|installation)|no longer supports this gpu
        |m(in|ax)imum cuda capability supported|want to use the nvidia.{0,60}gpu with pytorch
        |target sm.{0,8}is not supported by this tensorrt`,
      'capability sm_120 is not compatible with this PyTorch',
      'no longer supports this GPU',
      'Minimum cuda capability supported is 7.5',
      'If you want to use the NVIDIA RTX 5080 GPU with PyTorch, read on',
      'Target SM 120 is not supported by this TensorRT',
    ],
    [
      re`(not|n't) (compiled|built) (for|to work with) (your|this|the current|the selected) (gpu
        |device)|mismatched gpu architecture|unsupported gpu architecture${amid('paddle')}
        |gpu architecture in your current machine
        |does not include (kernels|support for the cuda arch)|expected is_sm.{0,40}to be true
        |is for sm.{0,16}but was built for sm`,
      'this library was not built for your GPU',
      'mismatched GPU architecture',
      'GPU architecture in your current machine',
      'Expected is_sm80 || is_sm90 to be true, but got false',
      'paddle: Unsupported GPU architecture',
      'this build does not include kernels for it',
      'the kernel is for sm80-sm100, but was built for sm37',
    ],
  ],
  hints: [
    [re`invalid (device symbol|texture reference)`, 'CUDA error: invalid device symbol'],
    [
      re`invalid device function|kernel binaries compatible with compute
        |minimum required cuda capability|\b(gpu|device|card) is too old
        |capability.{0,16}too (old|new)
        |only supports? (ampere|turing|volta|hopper|ada).{0,16}or newer|unsupported sm\b
        |generated on an incompatible device|(显卡|gpu).{0,8}(算力|架构|计算能力).{0,8}(不支持|[过太]低|不兼容|不匹配)
        |newer architecture is required|kernel requires.{0,12}capability
        |does not have (cuda )?compute capability|likely mismatch of architecture
        |binary kernel for this graphics card
        |compiled (for|with).{0,30}(does not|doesn't) (support|include).{0,24}(your|this
        |current) gpu`,
      'CUDA error: invalid device function',
      'kernel binaries compatible with compute',
      'minimum required CUDA capability',
      'this kernel only supports Hopper GPUs or newer',
      'generated on an incompatible device',
      'newer architecture is required',
      'likely mismatch of architecture',
      'binary kernel for this graphics card',
      'this GPU is too old',
      'capability (6, 1) is too old',
      'Unsupported SM: 0x601',
      '显卡算力过低',
      'the kernel requires compute capability 8.0',
      'the device does not have compute capability 7.0',
      'compiled for sm_50 and does not support your GPU',
    ],
  ],
  resemblances: [
    [
      re`failed to set (the )?max(imum)? (dynamic )?shared memory`,
      'RuntimeError: failed to set maximum shared memory',
    ],
    [
      re`${near(re`compute capabilit|\bsm_\d{2,3}|(rtx|gtx?|tesla|quadro) [a-z]?\d`, UNSUPPORTED)}${unless(FEATURE)}`,
      'Tesla K80 is unsupported here',
    ],
  ],
  machine: { topic: 'gpu', findings: ['gpu-too-new', 'gpu-too-old', 'gpu-not-native'] },
  advise(scene) {
    // PyTorch's own warning comes first, whichever package then runs into it.
    if (/pytorch/.test(scene.line)) return replaceTorch(scene);
    if (isTorchExtension(scene)) return rebuildExtension(scene);
    if (/invalid device function/.test(scene.line) && /torch|runtimeerror/.test(scene.near))
      return replaceFramework(scene) ?? { fix: symptomFixes.extensionLacksCode() };
    const words = /torch|runtimeerror: cuda error/.test(scene.near) && replaceTorch(scene)?.fix;
    return (
      replaceFramework(scene) ??
      (words ? { fix: symptomFixes.orItsExtension({ words }) } : undefined)
    );
  },
};
