import { change, program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer } from '../../remedies';
import type { Program } from '../program';

function fitOpenMm({ driverCuda }: Scene): Advice {
  return offer(
    {
      en: 'Install a current OpenMM from conda-forge, with cuda-version no higher than the CUDA that "nvidia-smi" shows (change the number below; cudatoolkit for 11), or update the driver. It needs no nvcc or C++ compiler. Keep other CUDA folders off the library path, run where a GPU is visible, and check with "python -m openmm.testInstallation". If CUDA is still not listed, unset OPENMM_PLUGIN_DIR and read openmm.Platform.getPluginLoadFailures(). The OpenCL platform works meanwhile.',
      zh: '从 conda-forge 安装最新的 OpenMM，且 cuda-version 不高于“nvidia-smi”显示的 CUDA 版本（请修改下面的数字；CUDA 11 用 cudatoolkit），或更新驱动。它不需要 nvcc 和 C++ 编译器。不要让其他 CUDA 文件夹出现在库搜索路径中，在能看到 GPU 的电脑上运行，并用“python -m openmm.testInstallation”检查。如果仍未列出 CUDA，请取消 OPENMM_PLUGIN_DIR 并查看 openmm.Platform.getPluginLoadFailures()。在此之前可先用 OpenCL 平台。',
    },
    program(`conda install -c conda-forge openmm cuda-version=${driverCuda ?? '12.0'}`),
  );
}

export const openMm: Program = {
  id: 'openmm',
  packages: ['simtk'],
  mark: /openmm|registered platform called|cuda platform error|error loading cuda module/,
  errors: [
    {
      cause: 'add-on-mismatch',
      mends: [
        'cpu-only-build',
        'ptx-toolchain-too-new',
        'no-kernel-image',
        'nvcc-unsupported-arch',
        'nvcc-not-on-path',
        'cuda-library-missing',
      ],
      hints: [
        [
          re`error loading cuda module: cuda_error_(file_not_found|invalid_ptx)`,
          'Error loading CUDA module: CUDA_ERROR_FILE_NOT_FOUND',
        ],
      ],
      advise: fitOpenMm,
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`error launching cuda compiler|error compiling program${amid(re`openmm|platform error`)}`,
          'Error launching CUDA compiler: 256',
          'CUDA platform error: Error compiling program',
        ],
      ],
      advise: fitOpenMm,
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`particle coordinate is nan|error (invoking kernel|(downloading|deleting) array \w{1,30}|synchronizing on event for ccma):.{0,40}\(700\)
            |minimization failed after \d+ attempts`,
          'OpenMM error: Particle coordinate is NaN',
          'Error invoking kernel: CUDA error (700)',
          'ValueError: Minimization failed after 100 attempts',
        ],
      ],
      advise: ({ line }) =>
        offer(
          /minimization/.test(line)
            ? {
                en: 'AlphaFold’s relaxation cannot use the GPU. Relax on the CPU (--enable_gpu_relax=false, or --use_gpu_relax=false outside Docker), or skip it with --models_to_relax=none. To keep the GPU, install OpenMM for a CUDA that the driver runs, on a GPU that is not in exclusive mode.',
                zh: 'AlphaFold 的结构松弛无法使用 GPU。请改用 CPU（--enable_gpu_relax=false，Docker 之外为 --use_gpu_relax=false），或用 --models_to_relax=none 跳过。若要继续使用 GPU，请安装驱动能运行的 CUDA 所对应的 OpenMM，且 GPU 不能处于独占模式。',
              }
            : {
                en: 'The simulation has most likely blown up. Minimise first, look for overlapping atoms and a wrong box, and use a shorter time step and mixed precision. If it runs on the CPU platform, update OpenMM and the driver, and try another GPU.',
                zh: '多半是模拟发散了。请先做能量最小化，检查原子是否重叠、盒子是否正确，并使用更短的步长和混合精度。如果在 CPU 平台上正常，请更新 OpenMM 和驱动，并换一块 GPU 试试。',
              },
        ),
    },
  ],
};

export const gromacs: Program = {
  id: 'gromacs',
  packages: [],
  mark: /gromacs|\bgmx(?:_mpi)? mdrun/,
  errors: [
    {
      cause: 'cpu-only-build',
      mends: ['cpu-only-build', 'no-kernel-image', 'nvcc-unsupported-arch'],
      hints: [
        [
          re`gromacs (binary )?(was|has been) (built|compiled) without gpu
            |cannot run short-ranged nonbonded interactions on a gpu because (there is none|no gpu is) detected`,
          'GROMACS was built without GPU support',
          'Cannot run short-ranged nonbonded interactions on a GPU because no GPU is detected',
        ],
      ],
      advise: () =>
        offer(
          {
            en: '"gmx --version" must say "GPU support: CUDA", and "nvidia-smi" must list the GPU there, with at least that CUDA. Otherwise build a current GROMACS in an empty folder, with a toolkit that knows the GPU and that the driver runs, and source its GMXRC. With conda, ask for "gromacs=*=nompi_cuda*".',
            zh: '“gmx --version”须显示“GPU support: CUDA”，且“nvidia-smi”能在该电脑上列出 GPU，CUDA 版本不低于前者。否则请用支持该 GPU 且驱动能运行的工具包，在空文件夹中编译最新的 GROMACS，并 source 它的 GMXRC。使用 conda 时请指定“gromacs=*=nompi_cuda*”。',
          },
          change({ kind: 'install' }),
          program('cmake .. -DGMX_GPU=CUDA -DGMX_BUILD_OWN_FFTW=ON'),
        ),
    },
  ],
};
