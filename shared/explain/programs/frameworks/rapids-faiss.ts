import { program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { IS_FATAL } from '../../phrases';
import { offer, pip, wheelMajor } from '../../remedies';
import type { Program } from '../program';
import { NOT_BUILT } from './advice';

const WILL_NOT_RUN = [
  ...NOT_BUILT,
  'package-missing',
  'release-clash',
  'extension-mismatch',
  'cuda-library-missing',
  'no-kernel-image',
];

function oneRelease(scene: Scene): Advice {
  const name = /\b(?:cuml|cugraph|cuvs)\b/.exec(scene.near)?.[0] ?? 'cudf';
  const requirement = `${name}-cu${Math.max(12, wheelMajor(scene))}`;
  return offer(
    {
      en: 'Install all RAPIDS packages in one go and at one release, in a fresh environment, and let them choose numba, pandas and pyarrow. Their pip names end in -cu12 or -cu13, to suit the driver. They need Linux or WSL 2, a recent Python such as 3.12, and an RTX 20, V100 or later GPU. In a notebook, select that environment and restart the kernel.',
      zh: '在全新的环境中一次装齐同一版本的所有 RAPIDS 软件包，并由它们决定 numba、pandas 和 pyarrow 的版本。它们的 pip 包名以 -cu12 或 -cu13 结尾，须与驱动匹配。需要 Linux 或 WSL 2、较新的 Python（如 3.12），以及 RTX 20、V100 或更新的 GPU。在 Notebook 中请选择该环境并重启内核。',
    },
    ...(scene.system === 'windows'
      ? []
      : [pip(scene, 'install --upgrade --extra-index-url https://pypi.nvidia.com', requirement)]),
  );
}

export const rapids: Program = {
  id: 'cudf',
  packages: [
    'cuml',
    'cugraph',
    'cuvs',
    'rmm',
    'cudf-cu11',
    'cudf-cu12',
    'cuml-cu11',
    'cuml-cu12',
    'dask-cudf',
    'dask-cuda',
    'pylibcudf',
    'pylibraft',
  ],
  errors: [
    {
      cause: 'package-missing',
      mends: WILL_NOT_RUN,
      resemblances: [
        [
          re`no module named (cugraph|cuvs|rmm|dask_cudf|pylibcudf|pylibraft)\b${IS_FATAL}`,
          "ModuleNotFoundError: No module named 'rmm'",
        ],
      ],
      advise: oneRelease,
    },
    {
      cause: 'gpu-package-failed',
      mends: ['gpu-package-failed'],
      advise: (scene) =>
        /import|load|symbol|placeholder|pip-install/.test(scene.near)
          ? oneRelease(scene)
          : undefined,
    },
  ],
};

function oneFaiss(scene: Scene): Advice {
  return offer(
    {
      en: 'Uninstall faiss, faiss-cpu and faiss-gpu, which overwrite each other, and install one current GPU build with conda. PyPI’s faiss-gpu 1.7.2 has no wheel after Python 3.10 and no code for recent GPUs; with pip on Linux, the community’s faiss-gpu-cu12 takes its place. On macOS, with pip on Windows, or with no need of a GPU, install faiss-cpu. Run Python outside Faiss’s source folder.',
      zh: '卸载会相互覆盖的 faiss、faiss-cpu 和 faiss-gpu，再用 conda 只安装一个最新的 GPU 版本。PyPI 上的 faiss-gpu 1.7.2 不支持 3.10 之后的 Python 和较新的 GPU；在 Linux 上用 pip 时可改为安装社区维护的 faiss-gpu-cu12。在 macOS 上、在 Windows 上用 pip，或不需要 GPU 时，请安装 faiss-cpu。不要在 Faiss 的源码文件夹中运行 Python。',
    },
    pip(scene, 'uninstall -y faiss faiss-cpu faiss-gpu'),
    program('conda install -c conda-forge faiss-gpu'),
  );
}

export const faiss: Program = {
  id: 'faiss',
  packages: ['swigfaiss', 'swigfaiss-gpu'],
  errors: [
    {
      cause: 'cpu-only-build',
      mends: [...WILL_NOT_RUN, 'cpu-only-build'],
      hints: [
        [
          re`faiss has no attribute (gpu\w{1,30}|index_cpu_to_gpu)|name gpuresourcesvector is not defined`,
          "module 'faiss' has no attribute 'GpuIndexFlatL2'",
          "name 'GpuResourcesVector' is not defined",
        ],
      ],
      advise: oneFaiss,
    },
    {
      cause: 'package-missing',
      resemblances: [
        [
          re`no module named (faiss\.)?_?swigfaiss(?!_avx)|could not import faiss`,
          "ImportError: No module named '_swigfaiss'",
          'ImportError: Could not import faiss',
        ],
      ],
      advise: oneFaiss,
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`cublas failed \(\d+\)${amid('faiss')}|faiss assertion err == cublas`,
          'Faiss error: cublas failed (13)',
          'Faiss assertion err == CUBLAS_STATUS_SUCCESS failed',
        ],
      ],
      advise: oneFaiss,
    },
    {
      cause: 'runtime-missing',
      hints: [
        [
          re`libmkl_\w{1,20}\.so[.\d]{0,3}: cannot open${amid('faiss')}`,
          'faiss: libmkl_rt.so.1: cannot open it',
        ],
      ],
      advise: oneFaiss,
    },
    {
      cause: 'none',
      hints: [
        [
          re`failed to load gpu faiss.{0,160}constructor refs|could not load library with avx\w{0,10} support[^]{0,90}swigfaiss_avx\w{0,10}
          |modulenotfounderror no module named faiss\.swigfaiss_avx\w{0,10}`,
          'Failed to load GPU Faiss, so no constructor refs',
          `ModuleNotFoundError("No module named 'faiss.swigfaiss_avx512'")`,
          "Could not load library with AVX2 support:\nno module 'faiss.swigfaiss_avx2'",
        ],
      ],
      advise: () =>
        offer({
          en: 'Faiss goes on with its plain CPU code. Change nothing, unless you want GPU indexes: then replace faiss-cpu with conda-forge’s faiss-gpu.',
          zh: 'Faiss 会继续使用普通的 CPU 代码。无需改动；若要使用 GPU 索引，请把 faiss-cpu 换成 conda-forge 的 faiss-gpu。',
        }),
    },
  ],
};
