import { change, program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { exposeFolders, offer, pip } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  reinstall: {
    en: 'Install SGLang afresh, best in a new environment, with exactly the PyTorch, kernel package and FlashInfer that it pins, and change none of them afterwards. In a source checkout, run "pip install -e python" again. The kernels need libnuma (apt: libnuma1), an RTX 30 or A100 or later, and the same CUDA major as PyTorch: docs.sglang.ai names the wheels for the other major. The lmsysorg/sglang image has it all.',
    zh: '请重新安装 SGLang（最好用新环境），PyTorch、核函数软件包和 FlashInfer 都用它指定的版本，之后不要再改动。使用源码时，请重新运行“pip install -e python”。核函数需要 libnuma（apt：libnuma1）、RTX 30 或 A100 及更新的 GPU，且 CUDA 主版本须与 PyTorch 一致；另一主版本的 wheel 见 docs.sglang.ai。lmsysorg/sglang 镜像已包含全部依赖。',
  },
  library: {
    en: 'SGLang’s kernels were built for CUDA {cuda} and do not find its libraries. Install them in this environment and put them on the library path. If PyTorch is for another CUDA major, take the kernel wheel of that major from docs.sglang.ai instead.',
    zh: 'SGLang 的核函数是为 CUDA {cuda} 构建的，但找不到对应的库。请在当前环境中安装这些库并加入库搜索路径。如果 PyTorch 属于另一个 CUDA 主版本，请改从 docs.sglang.ai 获取该主版本的 wheel。',
  },
  numa: {
    en: 'SGLang’s kernels need the system’s libnuma. Install it ("numactl-libs" with dnf).',
    zh: 'SGLang 的核函数需要系统的 libnuma，请安装它（dnf 中为“numactl-libs”）。',
  },
  wheel: {
    en: 'SGLang’s kernels have wheels only for Linux with a recent glibc (Ubuntu 22.04 or later). Use Python 3.12 and a current pip there, with PyPI itself and no mirror, and install the current release. On Windows or an older Linux, use WSL 2 or the lmsysorg/sglang image.',
    zh: 'SGLang 的核函数只提供适用于较新 glibc 的 Linux wheel（Ubuntu 22.04 及以上）。请使用 Python 3.12 和最新的 pip，直接从 PyPI（不用镜像）安装最新版本。在 Windows 或较旧的 Linux 上，请使用 WSL 2 或 lmsysorg/sglang 镜像。',
  },
  start: {
    en: 'Start SGLang with "--mem-fraction-static 0.7" and "--cuda-graph-max-bs 16", without torch.compile; if it stays, with "--disable-cuda-graph". It compiles kernels as it starts, so CUDA_HOME must name a toolkit of PyTorch’s CUDA; "--attention-backend triton --sampling-backend pytorch" avoids FlashInfer’s. Then update SGLang.',
    zh: '启动 SGLang 时加上“--mem-fraction-static 0.7”和“--cuda-graph-max-bs 16”，并关闭 torch.compile；仍失败则加“--disable-cuda-graph”。它在启动时会编译核函数，因此 CUDA_HOME 须指向与 PyTorch 的 CUDA 一致的工具包；“--attention-backend triton --sampling-backend pytorch”可绕开 FlashInfer。然后再更新 SGLang。',
  },
  deepGemm: {
    en: 'DeepGEMM compiles its kernels as it runs: install a toolkit of PyTorch’s CUDA, and name it in CUDA_HOME.',
    zh: 'DeepGEMM 在运行时编译核函数：请安装与 PyTorch 的 CUDA 一致的工具包，并让 CUDA_HOME 指向它。',
  },
  oldGpu: {
    en: 'SGLang’s ready-built kernels are for RTX 30, A100 and later; RTX 50 and GB10 need its current release with CUDA 12.8 or 13. On a T4 or RTX 20, try "--attention-backend triton --sampling-backend pytorch --dtype float16", or use vLLM. On older GPUs, use llama.cpp.',
    zh: 'SGLang 的预编译核函数面向 RTX 30、A100 及更新的 GPU；RTX 50 和 GB10 需要基于 CUDA 12.8 或 13 的最新版本。T4 或 RTX 20 可尝试“--attention-backend triton --sampling-backend pytorch --dtype float16”，或改用 vLLM。更旧的 GPU 请用 llama.cpp。',
  },
});

function reinstall(scene: Scene): Advice {
  if (/libnuma/.test(scene.near))
    return offer(words.numa(), program('sudo apt-get install -y libnuma1'));
  return offer(words.reinstall(), pip(scene, 'install --upgrade --force-reinstall', 'sglang[all]'));
}

function supplyLibraries(scene: Scene): Advice | undefined {
  const { cuda, library = '' } = scene;
  if (!/nvrtc|cudart|cublas/.test(library)) return undefined;
  if (cuda !== '12' && cuda !== '13') return reinstall(scene);
  const parts = ['cuda_nvrtc', 'cuda_runtime', 'cublas'];
  // From CUDA 13 on, NVIDIA's wheels have no suffix and share one folder.
  const suffix = cuda === '12' ? '-cu12' : '==13.*';
  const folders = cuda === '12' ? parts : ['cu13'];
  return offer(
    words.library({ cuda }),
    pip(scene, 'install', ...parts.map((part) => `nvidia-${part.replace('_', '-')}${suffix}`)),
    exposeFolders(scene, ...folders.map((folder) => `nvidia/${folder}/lib`)),
  );
}

export const deepGemm: Program = {
  id: 'deep-gemm',
  packages: [],
  errors: [
    {
      cause: 'cuda-home-unset',
      hints: [
        [
          re`assert cuda_home is not none${amid('deep_gemm')}`,
          'error in deep_gemm: assert cuda_home is not None',
        ],
      ],
      advise: () => offer(words.deepGemm(), change({ kind: 'install' })),
    },
  ],
};

export const sglang: Program = {
  id: 'sglang',
  packages: ['sgl-kernel', 'sglang-kernel'],
  errors: [
    {
      cause: 'extension-mismatch',
      mends: ['extension-mismatch', 'release-clash'],
      hints: [
        [
          re`not load any common_ops|no module named (sgl_kernel|common_ops)['"]|libnuma\.so\.1 cannot open${amid('sgl')}`,
          'sgl_kernel could not load any common_ops',
          "No module named 'sgl_kernel'",
          'sglang: libnuma.so.1: cannot open it',
        ],
        [
          re`(sgl(ang)? kernel|flashinfer(_python)?) (with minimum required version|is installed with version)`,
          'error: sgl-kernel is installed with version 0.1, which is too low',
        ],
      ],
      advise: reinstall,
    },
    { cause: 'cuda-library-missing', mends: ['cuda-library-missing'], advise: supplyLibraries },
    {
      cause: 'no-matching-wheel',
      mends: ['no-matching-wheel', 'build-failed'],
      advise: (scene) =>
        offer(
          words.wheel(),
          pip(scene, 'install --upgrade pip'),
          pip(scene, 'install --upgrade --index-url https://pypi.org/simple', 'sglang[all]'),
        ),
    },
    {
      cause: 'no-kernel-image',
      mends: ['no-kernel-image'],
      signs: [
        [
          re`sglang only supports sm\d|rmsnorm failed with error code no kernel image`,
          'Error: SGLang only supports sm75 and later',
          'RMSNorm failed with error code no kernel image',
        ],
      ],
      advise: () => offer(words.oldGpu()),
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [[re`capture cuda graph failed`, 'Exception: capture CUDA graph failed']],
      advise: () => offer(words.start()),
    },
    {
      cause: 'gpu-package-failed',
      mends: ['gpu-package-failed'],
      advise: (scene) =>
        /import|load|symbol/.test(scene.line) ? reinstall(scene) : offer(words.start()),
    },
  ],
};
