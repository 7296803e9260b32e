import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { clearLibraryPath, offer, pip, setVariable } from '../../remedies';
import type { Program } from '../program';
import { currentBuild } from './advice';

function ownLibraries(scene: Scene): Advice | undefined {
  if (scene.system === 'windows') return undefined;
  return offer(
    {
      en: 'Give JAX one matching set: install or upgrade "jax[cuda12]", which brings jaxlib, the plug-in, CUDA, cuDNN and ptxas, and run it with no other CUDA on LD_LIBRARY_PATH. To keep an old jaxlib, install the cuDNN in its tag (nvidia-cudnn-cu12 8.9 for cudnn89); PyTorch in the same environment may have replaced it. The driver must be 525 or later. If memory is short, stop JAX from reserving it. For AlphaFold in Docker, update its checkout and rebuild the image, on CUDA 11.1 or later for RTX 30 and 11.8 for RTX 40.',
      zh: '让 JAX 使用一整套配套的组件：安装或升级“jax[cuda12]”（它自带 jaxlib、插件、CUDA、cuDNN 和 ptxas），运行时不要让 LD_LIBRARY_PATH 中有别的 CUDA。若要保留旧版 jaxlib，请安装其版本标签中的 cuDNN（cudnn89 对应 nvidia-cudnn-cu12 8.9）；同一环境中的 PyTorch 可能替换了它。驱动须为 525 及以上。显存紧张时，请禁止 JAX 预占显存。在 Docker 中运行 AlphaFold 时，请更新其代码并重新构建镜像：RTX 30 需要 CUDA 11.1 及以上，RTX 40 需要 11.8。',
    },
    ...currentBuild(scene),
    clearLibraryPath(scene),
    setVariable(scene, 'XLA_PYTHON_CLIENT_PREALLOCATE', 'false'),
  );
}

function ofItsTime(scene: Scene): Advice {
  const removed = /removed in jax v?(0\.\d{1,2}\.\d{1,2})/.exec(scene.line)?.[1];
  // These two names stop most older AlphaFold and ColabFold set-ups.
  const known = /linear_util|keyarray/.test(scene.line) ? '0.4.24' : undefined;
  const before = removed ?? known;
  const requirement = `jax[${known ? 'cuda12_pip' : 'cuda12'}]<${before}`;
  const links = known
    ? ['-f', 'https://storage.googleapis.com/jax-releases/jax_cuda_releases.html']
    : [];
  return offer(
    {
      en: 'JAX and the code that calls it are of different ages. Update the program with its dm-haiku, flax, chex or optax (for ColabFold, run its updater or open the current notebook, in a fresh runtime). Or go back to the JAX that the project pins, with jaxlib and any jax-cuda plug-in at that same release.',
      zh: 'JAX 与调用它的代码新旧不一。请更新程序及其使用的 dm-haiku、flax、chex 或 optax（ColabFold 请运行它的更新脚本或在全新的运行时中打开最新的 Notebook）；或者退回项目指定的 JAX 版本，并让 jaxlib 和 jax-cuda 插件保持同一版本。',
    },
    ...(before ? [pip(scene, 'install', requirement, ...links)] : []),
  );
}

export const jax: Program = {
  id: 'jax',
  packages: ['haiku', 'flax', 'chex', 'optax', 'colabfold', 'alphafold', 'alphafold3'],
  mark: /xlaruntimeerror/,
  errors: [
    {
      cause: 'add-on-mismatch',
      mends: [
        'cudnn-version-mismatch',
        'cudnn-library-missing',
        'mixed-libraries',
        'nvcc-unsupported-arch',
      ],
      hints: [
        [
          re`dnn != nullptr|jax plugin configuration error(?![^]{0,3000}(no.device|cuinit))|(no|couldn't find a suitable) ptxas${amid('jax')}
            |internal: could not find the corresponding function|failed to get ptx kernel.{0,100}not found`,
          'RET_CHECK failure: dnn != nullptr',
          'Jax plugin configuration error in xla_cuda12',
          "jax: couldn't find a suitable ptxas",
          'error: INTERNAL: Could not find the corresponding function',
          'failed to get PTX kernel add: not found',
        ],
      ],
      advise: (scene) => ownLibraries({ ...scene, package: 'jax' }),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed', 'ptx-toolchain-too-new'],
      advise: (scene) =>
        /blas|solver|sparse|fft|ptxas|nvlink/.test(scene.line) ? ownLibraries(scene) : undefined,
    },
    {
      cause: 'release-clash',
      mends: ['release-clash'],
      hints: [
        [
          re`was removed in jax v?\d|object has no attribute (jax_\w{1,40}|define_bool_state)
            |module (jax|jaxlib|ml_dtypes)(\.[\w.]{1,60})? has no attribute|cannot import name \w{1,40} from jax(lib)?\b`,
          'error: jax.core.Thing was removed in JAX v0.6.0',
          "AttributeError: 'Config' object has no attribute 'jax_old_flag'",
          "AttributeError: module 'jax' has no attribute 'linear_util'",
          "cannot import name 'thing' from 'jax.core'",
        ],
      ],
      advise: ofItsTime,
    },
    {
      cause: 'gpu-lacks-feature',
      signs: [
        [
          re`implementation triton is unsupported on this gpu|xla_flags must include|flash_attention_implementation must be set`,
          "error: implementation='triton' is unsupported on this GPU",
          'error: on this GPU, XLA_FLAGS must include more',
          'error: on this GPU, --flash_attention_implementation must be set',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'On a V100, T4 or RTX 20, pass --flash_attention_implementation=xla to run_alphafold.py itself, and set XLA_FLAGS as below, inside the container if there is one. Or use an A100, RTX 30 or later.',
            zh: '在 V100、T4 或 RTX 20 上，请把 --flash_attention_implementation=xla 直接传给 run_alphafold.py，并按下面的方法设置 XLA_FLAGS（使用容器时须在容器内设置）。或改用 A100、RTX 30 及更新的 GPU。',
          },
          setVariable(scene, 'XLA_FLAGS', '--xla_disable_hlo_passes=custom-kernel-fusion-rewriter'),
        ),
    },
    {
      cause: 'no-matching-wheel',
      mends: ['no-matching-wheel'],
      advise: (scene) =>
        offer(
          {
            en: 'JAX’s CUDA wheels are for Linux and WSL 2 only. Best drop the pin and install "jax[cuda12]" with Python 3.11 or later. An old "+cuda" jaxlib is not on PyPI: add "-f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html" (on a line of its own in a requirements file), and use a Python that this page lists for it. Old CPU builds are on jax_releases.html beside it.',
            zh: 'JAX 的 CUDA wheel 只支持 Linux 和 WSL 2。最好去掉固定的版本号，用 Python 3.11 及以上安装“jax[cuda12]”。带“+cuda”的旧版 jaxlib 不在 PyPI 上：请加上“-f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html”（在依赖文件中须单独一行），并使用该页面列出的 Python 版本。旧的 CPU 版本在同一位置的 jax_releases.html 中。',
          },
          ...currentBuild(scene),
        ),
    },
    {
      cause: 'out-of-memory',
      mends: ['out-of-memory'],
      advise: (scene) =>
        offer(
          {
            en: 'JAX reserves 75% of the GPU at start: turn that off as below when the GPU is shared, and close other programs on it. Otherwise use a smaller batch or input. For long AlphaFold or ColabFold sequences, use a shallower MSA, or spill into system memory with TF_FORCE_UNIFIED_MEMORY=1 and XLA_PYTHON_CLIENT_MEM_FRACTION=4.0.',
            zh: 'JAX 启动时会预占 75% 的显存：与其他程序共用 GPU 时请按下面的方法关闭，并关掉其他占用 GPU 的程序。否则请减小批大小或输入。AlphaFold 或 ColabFold 处理长序列时，可减小 MSA 深度，或设置 TF_FORCE_UNIFIED_MEMORY=1 和 XLA_PYTHON_CLIENT_MEM_FRACTION=4.0 以借用系统内存。',
          },
          setVariable(scene, 'XLA_PYTHON_CLIENT_PREALLOCATE', 'false'),
        ),
    },
    {
      cause: 'cpu-only-build',
      hints: [
        [
          re`no gpu detected, will be using cpu|unknown backend:? (gpu|cuda)${amid('jax')}
            |backend (gpu|cuda) failed to initialize.{0,20}could not find registered platform`,
          'WARNING: no GPU detected, will be using CPU',
          "jax error: Unknown backend: 'gpu'",
          "Backend 'gpu' failed to initialize: could not find registered platform",
        ],
      ],
      advise: (scene) => ownLibraries({ ...scene, package: 'jax' }),
    },
    {
      cause: 'cudnn-version-mismatch',
      hints: [
        [
          re`dnn library initialization failed`,
          'FAILED_PRECONDITION: DNN library initialization failed',
        ],
      ],
      advise: (scene) =>
        /tensorflow[\\/.]+python/.test(scene.text)
          ? undefined
          : ownLibraries({ ...scene, package: 'jax' }),
    },
  ],
};
