import { program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { exposeFolders, offer, pip } from '../../remedies';
import type { Program } from '../program';
import { ifItsOwn, UNBUILT, UNFIT } from './wordings';

const messages = defineMessages({
  build: {
    en: 'Remove every part of Transformer Engine, and build its PyTorch part against the installed PyTorch, without isolation. It needs Linux, CUDA_HOME naming a toolkit of PyTorch’s CUDA (12.1 or later), and the headers of cuDNN 9 and NCCL, which the lines below take from PyTorch’s packages. Set MAX_JOBS=1 if memory is short. If the program only imports it in passing, uninstalling is enough. NVIDIA’s PyTorch container has it ready, as long as its PyTorch is not replaced.',
    zh: '卸载 Transformer Engine 的所有组件，再关闭构建隔离，针对已安装的 PyTorch 构建它的 PyTorch 部分。它需要 Linux、指向与 PyTorch 的 CUDA 版本相同（12.1 或更高）的工具包的 CUDA_HOME，以及 cuDNN 9 和 NCCL 的头文件；下面的命令会使用 PyTorch 依赖包中的头文件。内存不足时请设置 MAX_JOBS=1。如果程序只是顺带导入它，卸载即可。NVIDIA 的 PyTorch 容器已预装它，但不要替换其中的 PyTorch。',
  },
  attention: {
    en: 'Install a flash-attn within the range that this Transformer Engine names, and put PyTorch’s cuDNN 9 first on the library path. Or let it choose another backend: NVTE_FUSED_ATTN=0 avoids cuDNN, and NVTE_FLASH_ATTN=0 avoids flash-attn ("--attention-backend auto" in Megatron). NVTE_DEBUG=1 with NVTE_DEBUG_LEVEL=2 shows why each was refused.',
    zh: '请安装在当前 Transformer Engine 所支持范围内的 flash-attn，并把 PyTorch 自带的 cuDNN 9 放在库搜索路径最前面。也可以让它改用其他后端：NVTE_FUSED_ATTN=0 不使用 cuDNN，NVTE_FLASH_ATTN=0 不使用 flash-attn（Megatron 中用“--attention-backend auto”）。设置 NVTE_DEBUG=1 和 NVTE_DEBUG_LEVEL=2 可以看到各后端被排除的原因。',
  },
  libraries: {
    en: 'Transformer Engine looks for NVRTC and cuDNN in a toolkit, and not among PyTorch’s packages. Set CUDA_HOME to a whole CUDA Toolkit (in conda, to $CONDA_PREFIX), and CUDNN_PATH to the nvidia/cudnn folder in site-packages.',
    zh: 'Transformer Engine 会到工具包中查找 NVRTC 和 cuDNN，而不是到 PyTorch 的依赖包中查找。请把 CUDA_HOME 设为完整的 CUDA 工具包（conda 中设为 $CONDA_PREFIX），并把 CUDNN_PATH 设为 site-packages 中的 nvidia/cudnn 文件夹。',
  },
  fp8: {
    en: 'FP8 needs an RTX 40, L40, H100 or newer GPU, and CUDA 12.1. On another, turn FP8 off and use bf16.',
    zh: 'FP8 需要 RTX 40、L40、H100 或更新的 GPU，以及 CUDA 12.1。其他 GPU 请关闭 FP8，改用 bf16。',
  },
});

const PARTS = ['torch', 'cu12', 'cu13'].map((part) => `transformer-engine-${part}`);

function build(scene: Scene): Advice {
  if (scene.system === 'windows') return offer(messages.build());
  const asked = `$(${scene.interpreter} -c 'import sysconfig; print(sysconfig.get_path("purelib"))')`;
  return offer(
    messages.build(),
    pip(scene, `uninstall -y transformer-engine ${PARTS.join(' ')}`),
    program(`export CUDNN_PATH="${scene.packagesFolder ?? asked}/nvidia/cudnn"`),
    program('export CPATH="$CUDNN_PATH/include:$CUDNN_PATH/../nccl/include${CPATH:+:$CPATH}"'),
    exposeFolders(scene, 'nvidia/cudnn/lib'),
    pip(scene, 'install --no-build-isolation --no-cache-dir', 'transformer-engine[pytorch]'),
  );
}

export const transformerEngine: Program = {
  id: 'transformer-engine',
  packages: [...PARTS, 'transformer-engine-extensions'],
  errors: [
    {
      cause: 'package-missing',
      mends: [
        ...UNFIT,
        ...UNBUILT,
        'headers-missing',
        'cudnn-library-missing',
        'gpu-package-failed',
      ],
      hints: [
        [
          re`could not find (libtransformer_engine|shared object file for transformer engine)
          |transformer engine package version mismatch|error: no module named transformer_engine_(torch|extensions)
          |module transformer_engine has no attribute pytorch`,
          'AssertionError: could not find libtransformer_engine',
          "error: module 'transformer_engine' has no attribute 'pytorch'",
          'TransformerEngine package version mismatch',
          "ModuleNotFoundError: No module named 'transformer_engine_torch'",
        ],
      ],
      advise: ifItsOwn(build),
    },
    {
      cause: 'gpu-lacks-feature',
      resemblances: [
        [
          re`no dot product attention (backend|support)|flashattention m(ax|in)imum version
          |no (valid )?execution plans${amid('fused_attn')}`,
          'ValueError: no dot product attention backend fits',
          'AssertionError: FlashAttention maximum version is 2.5',
          'fused_attn.cu: error: no execution plans',
        ],
      ],
      advise: (scene) => offer(messages.attention(), exposeFolders(scene, 'nvidia/cudnn/lib')),
    },
    {
      cause: 'cuda-library-missing',
      signs: [
        [
          re`ldconfig -p \| grep lib(nvrtc|curand|cudnn).{0,8}returned non-zero`,
          "error: 'ldconfig -p | grep libnvrtc' returned non-zero",
        ],
      ],
      advise: (scene) =>
        offer(
          messages.libraries(),
          exposeFolders(scene, 'nvidia/cudnn/lib', 'nvidia/cuda_nvrtc/lib'),
        ),
    },
    {
      cause: 'gpu-lacks-feature',
      hints: [
        [
          re`required for fp8 execution`,
          'AssertionError: a newer GPU is required for FP8 execution',
        ],
      ],
      advise: () => offer(messages.fp8()),
    },
  ],
};
