import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { IS_MISSING } from '../../phrases';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import {
  compileIt,
  isAboutTorch,
  mendedByCompiling,
  NOT_BUILT,
  NOT_LOADED,
  type Recipe,
} from './compiled';

function spconvWheel(scene: Scene): Advice | undefined {
  if (isAboutTorch(scene)) return undefined;
  const present = scene.text.match(/\b(?:spconv|cumm)-cu\d{3}\b/g) ?? [];
  const isEleven = (scene.torchCuda ?? scene.cuda ?? '').startsWith('11');
  return offer(
    {
      en: 'Uninstall every spconv and cumm that "pip list" shows: the plain ones are CPU-only, and all share one folder. Then install the one spconv-cuXXX nearest to PyTorch’s CUDA (cu113, cu118, cu121, cu124, or cu126 for anything later), which brings its own cumm. Releases before 2.3.7 need NumPy 1. Code for spconv 1 must import spconv.pytorch and use PointToVoxel for VoxelGenerator, or have 1.2.1 rebuilt with PyTorch’s CUDA for this GPU. On a Jetson, build both from source with CUMM_CUDA_ARCH_LIST set.',
      zh: '卸载“pip list”中所有的 spconv 和 cumm：不带后缀的只支持 CPU，而且它们共用一个文件夹。然后只安装与 PyTorch 的 CUDA 最接近的那个 spconv-cuXXX（cu113、cu118、cu121、cu124，更新的都用 cu126），它会带上配套的 cumm。2.3.7 之前的版本需要 NumPy 1。为 spconv 1 编写的代码要改为导入 spconv.pytorch 并用 PointToVoxel 代替 VoxelGenerator，或用 PyTorch 的 CUDA 针对这块 GPU 重新构建 1.2.1。Jetson 上请设置 CUMM_CUDA_ARCH_LIST，从源码构建这两个软件包。',
    },
    pip(scene, 'uninstall -y spconv cumm', ...[...new Set(present)].slice(0, 6)),
    pip(scene, 'install --upgrade', isEleven ? 'spconv-cu118' : 'spconv-cu126'),
  );
}

const minkowski: Recipe = {
  name: 'MinkowskiEngine',
  source: 'git+https://github.com/NVIDIA/MinkowskiEngine',
  variables: { MAX_JOBS: '2' },
  note: {
    en: 'MinkowskiEngine needs Linux and OpenBLAS (libopenblas-dev, or conda’s openblas-devel), and builds unchanged only with CUDA 11 and Python 3.11 or older. For CUDA 12, add the Thrust headers that the errors call for (execution_policy.h, unique.h, remove.h, sort.h, reduce.h), or use a patched fork. Its options go to "python setup.py install --blas=openblas --force_cuda" in a clone.',
    zh: 'MinkowskiEngine 需要 Linux 和 OpenBLAS（libopenblas-dev 或 conda 的 openblas-devel），且只有在 CUDA 11 和 Python 3.11 及以下才能直接构建。CUDA 12 需要按报错补上 Thrust 头文件（execution_policy.h、unique.h、remove.h、sort.h、reduce.h），或改用已修补的分支。如需指定选项，请在克隆的文件夹中运行“python setup.py install --blas=openblas --force_cuda”。',
  },
};

const pointnet: Recipe = {
  name: 'pointnet2_ops',
  source: '.',
  note: {
    en: 'These operators are not on PyPI: run the lines below in the project’s folder that holds their setup.py (such as pointnet2_ops_lib, from erikwijmans/Pointnet2_PyTorch). If that file fixes TORCH_CUDA_ARCH_LIST, change the list to your GPU’s compute capability: CUDA 12 rejects its 3.7.',
    zh: '这些算子不在 PyPI 上：请在项目中存放其 setup.py 的文件夹（如 erikwijmans/Pointnet2_PyTorch 的 pointnet2_ops_lib）里运行下面的命令。如果该文件写死了 TORCH_CUDA_ARCH_LIST，请改成你的 GPU 的计算能力：CUDA 12 不接受其中的 3.7。',
  },
};

export const pointClouds: Program[] = [
  {
    id: 'spconv',
    packages: ['cumm'],
    // TRELLIS names its sparse back end in a banner.
    mark: /(?<!backend: )spconv(?! algo)|\bcumm\b|tensorview/,
    errors: [
      {
        cause: 'packages-mixed',
        mends: [
          ...NOT_LOADED,
          ...NOT_BUILT,
          'no-kernel-image',
          'cuda-library-missing',
          'release-clash',
          'nvcc-unsupported-arch',
        ],
        hints: [
          [
            re`could not convert default argument \w{1,30}: tv::|cannot initialize type (gemm|conv)algodesp
            |no module named (spconv|cumm)\.core_cc|cannot import name \w{1,40} from cumm`,
            "ImportError: could not convert default argument 'x: tv::Tensor'",
            'ImportError: cannot initialize type "GemmAlgoDesp"',
            "No module named 'spconv.core_cc'",
            "ImportError: cannot import name 'A' from 'cumm.gemm'",
          ],
        ],
        advise: spconvWheel,
      },
      {
        cause: 'cpu-only-build',
        signs: [
          [
            re`(n't compiled with cuda|not implemented for cpu only build)${amid(re`spconv|tensorview`)}`,
            'spconv error: not implemented for CPU ONLY build',
          ],
        ],
        advise: spconvWheel,
      },
      {
        cause: 'no-kernel-image',
        hints: [
          [
            re`cuda execution failed with error (48|98|209)\b${amid('spconv')}`,
            'spconv: cuda execution failed with error 209',
          ],
        ],
        advise: spconvWheel,
      },
      {
        cause: 'gpu-package-failed',
        resemblances: [
          [
            re`floating point exception${amid(re`spconv|submconv`)}|must be overrided in python|tensorview/cuda/nvrtc\.h`,
            'spconv error: tensorview/cuda/nvrtc.h(9)',
            'spconv error: Floating point exception',
            'spconv error: this must be overrided in python',
          ],
        ],
        advise: spconvWheel,
      },
      {
        cause: 'gpu-call-failed',
        resemblances: [
          [
            re`can't find suitable algorithm for|launch blocks must be positive|cuda execution failed with error (2|700)\b`,
            "error: can't find suitable algorithm for 0",
            'error: launch blocks must be positive',
            'cuda execution failed with error 700',
          ],
        ],
        advise: () =>
          offer({
            en: 'Check spconv’s input: it must not be empty, its indices must be int32 with the batch first and lie within spatial_shape, and data and layers must be on one GPU. Run the sparse layers in float32, outside autocast, with a smaller batch. Then try the newest spconv-cuXXX. Error 2 means a full GPU, or a copy inside the project (mmdet3d/ops/spconv) that must be rebuilt with this GPU in its setup.py.',
            zh: '检查 spconv 的输入：不能为空；索引必须是 int32、批次号在第一列且不超出 spatial_shape；数据和各层必须在同一块 GPU 上。让稀疏层在 autocast 之外以 float32 运行，并减小批大小。然后再试试最新的 spconv-cuXXX。错误 2 表示显存已满，或者项目自带的那一份（mmdet3d/ops/spconv）需要在 setup.py 中加上这块 GPU 后重新构建。',
          }),
      },
    ],
  },
  {
    id: 'minkowskiengine',
    packages: [],
    mark: /minkowski_?engine/,
    errors: [
      ...mendedByCompiling(minkowski),
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`(cblas\.h ${IS_MISSING}|blas not found|no such option: --install-option|no module named numpy\.distutils|namespace thrust has no member|cannot find -lopenblas)${amid(re`minkowski|coordinate_map|concurrent_unordered_map|spmm\.cu`)}`,
            'MinkowskiEngine: fatal error: cblas.h: No such file or directory',
          ],
        ],
        advise: (scene) => compileIt(minkowski, scene),
      },
      {
        cause: 'cpu-only-build',
        hints: [
          [
            re`minkowskiengine was compiled with cpu_only|\(!is_cuda\) failed`,
            'MinkowskiEngine was compiled with CPU_ONLY',
            'assertion (!is_cuda) failed',
          ],
        ],
        advise: (scene) => compileIt(minkowski, scene),
      },
    ],
  },
  {
    id: 'pointnet2-ops',
    packages: [],
    mark: /pointnet2/,
    errors: [
      ...mendedByCompiling(pointnet),
      {
        cause: 'no-kernel-image',
        mends: ['nvcc-unsupported-arch'],
        hints: [
          [
            re`cuda kernel failed : (no kernel image|invalid device function)`,
            'CUDA kernel failed : invalid device function',
          ],
        ],
        advise: (scene) => compileIt(pointnet, scene),
      },
    ],
  },
];
