import { change, program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { exposeFolders, offer, pip, setVariable } from '../../remedies';
import type { Program } from '../program';
import { currentBuild, NOT_BUILT, ownFault } from './advice';

/** Each old release wants one exact CUDA, which the missing file's name gives away. */
const OLD_BUILDS: [file: RegExp, releases: string, cuda: string, cudnn: string][] = [
  [/cudnn(?:64_|\.so\.)6\b/, '1.3–1.4', '8.0', '6'],
  [/64_80\b|\.so\.8\.0/, '1.0–1.4', '8.0', '6'],
  [/64_90\b|\.so\.9\.0/, '1.5–1.12', '9.0', '7'],
  [/64_100\b|\.so\.10\.0/, '1.13–2.0', '10.0', '7.6'],
  [/64_101\b|\.so\.10\.1|cublas(?:64_|\.so\.)10\b/, '2.1–2.3', '10.1', '7.6'],
  [/cusolver(?:64_|\.so\.)10\b/, '2.4', '11.0', '8.0'],
];

function laterLibraries(scene: Scene): Advice | undefined {
  const isCuda11 = scene.cuda === '11' || scene.cudnn === '8' || scene.system === 'windows';
  if (isCuda11)
    return offer(
      {
        en: 'TensorFlow 2.5 to 2.14 needs CUDA 11 (11.2 to 11.8) together with cuDNN 8; CUDA 12 and cuDNN 9 do not serve. Install both, put their folders on Path or LD_LIBRARY_PATH, and open a new terminal. In conda, "conda install -c conda-forge cudatoolkit=11.2 cudnn=8.1" does it up to 2.11. Windows has GPU support only up to 2.10. On Linux and WSL 2, a current "tensorflow[and-cuda]" brings its own. Without an NVIDIA GPU, ignore this.',
        zh: 'TensorFlow 2.5 至 2.14 同时需要 CUDA 11（11.2 至 11.8）和 cuDNN 8，CUDA 12 和 cuDNN 9 不能代替。请安装两者，把所在文件夹加入 Path 或 LD_LIBRARY_PATH，再打开新终端。2.11 及以前的版本也可用“conda install -c conda-forge cudatoolkit=11.2 cudnn=8.1”。Windows 上只有 2.10 及以前支持 GPU。Linux 和 WSL 2 上，最新的“tensorflow[and-cuda]”自带这些库。没有 NVIDIA GPU 时可忽略此消息。',
      },
      ...(scene.cudnn ? [] : [change({ kind: 'install', cuda: '11' })]),
      change({ kind: 'cudnn', cudnn: '8' }),
    );
  if (!/dlopen some gpu/.test(scene.line)) return undefined;
  const parts = 'cudnn cublas cuda_runtime cufft cusolver cusparse nvjitlink'.split(' ');
  return offer(
    {
      en: 'Install or upgrade "tensorflow[and-cuda]". Some releases, such as 2.16, do not find the libraries that come with it: put their folders on the library path as below. TF_CPP_MAX_VLOG_LEVEL=3 names the missing file. To keep 2.5 to 2.14, install CUDA 11.8 and cuDNN 8.',
      zh: '安装或升级“tensorflow[and-cuda]”。有些版本（如 2.16）找不到随它安装的库：请按下面的方法把这些文件夹加入库搜索路径。设置 TF_CPP_MAX_VLOG_LEVEL=3 可看到缺少的文件。若要保留 2.5 至 2.14，请安装 CUDA 11.8 和 cuDNN 8。',
    },
    ...currentBuild(scene),
    exposeFolders(scene, ...parts.map((part) => `nvidia/${part}/lib`)),
  );
}

function growMemory(scene: Scene): Advice {
  return offer(
    {
      en: 'Close other programs and notebooks on the GPU, use a smaller batch, and stop TensorFlow from reserving all its memory, as below. If it stays, install the CUDA and cuDNN that tensorflow.org/install/source lists for this release, and update the driver. RTX 30 needs TensorFlow 2.4 or later (nvidia-tensorflow for 1.15).',
      zh: '关闭其他占用 GPU 的程序和 Notebook，减小批大小，并按下面的方法禁止 TensorFlow 预占全部显存。如果仍然报错，请安装 tensorflow.org/install/source 为该版本列出的 CUDA 和 cuDNN，并更新驱动。RTX 30 需要 TensorFlow 2.4 及以上（1.15 请用 nvidia-tensorflow）。',
    },
    setVariable(scene, 'TF_FORCE_GPU_ALLOW_GROWTH', 'true'),
  );
}

function tooNewGpu(scene: Scene): Advice {
  return offer(
    {
      en: 'This TensorFlow has no ready code for the GPU. If it only starts slowly, enlarge the driver’s cache as below and wait once. If it fails on an RTX 50, use "tf-nightly[and-cuda]" in a fresh environment on Linux or WSL 2, NVIDIA’s container nvcr.io/nvidia/tensorflow:25.02-tf2-py3, or a build from source with CUDA 12.8. On an earlier GPU, upgrade "tensorflow[and-cuda]" and the driver.',
      zh: '这个 TensorFlow 没有为该 GPU 预编译的代码。如果只是启动慢，请按下面的方法增大驱动的缓存，等待一次即可。如果在 RTX 50 上报错，请在 Linux 或 WSL 2 的全新环境中使用“tf-nightly[and-cuda]”，或使用 NVIDIA 的容器 nvcr.io/nvidia/tensorflow:25.02-tf2-py3，或用 CUDA 12.8 从源码编译。更早的 GPU 请升级“tensorflow[and-cuda]”和驱动。',
    },
    setVariable(scene, 'CUDA_CACHE_MAXSIZE', '4294967296'),
  );
}

function oldLibraries(scene: Scene): Advice | undefined {
  const [, releases, cuda, cudnn] = OLD_BUILDS.find(([file]) => file.test(scene.line)) ?? [];
  if (!releases) return laterLibraries(scene);
  return offer(
    {
      en: `This is TensorFlow ${releases}, which needs exactly CUDA ${cuda} and cuDNN ${cudnn}. Install them, most easily into its conda environment, with their folder on Path or LD_LIBRARY_PATH. RTX 30 and later need a newer TensorFlow: "tensorflow[and-cuda]" on Linux brings its own CUDA. Without an NVIDIA GPU, use the CPU build and ignore this.`,
      zh: `这是 TensorFlow ${releases}，只能使用 CUDA ${cuda} 和 cuDNN ${cudnn}。请安装它们（装进它的 conda 环境最省事），并把所在文件夹加入 Path 或 LD_LIBRARY_PATH。RTX 30 及更新的 GPU 需要更新的 TensorFlow：Linux 上的“tensorflow[and-cuda]”自带 CUDA。没有 NVIDIA GPU 时请用 CPU 版本，并忽略此消息。`,
    },
    program(
      `conda install -c conda-forge${cuda === '8.0' ? ' -c free' : ''} cudatoolkit=${cuda} cudnn=${cudnn}`,
    ),
  );
}

function willNotLoad(scene: Scene): Advice {
  const runtime =
    scene.system === 'linux' ? [] : [program('winget install Microsoft.VCRedist.2015+.x64')];
  return offer(
    {
      en: 'Leave TensorFlow’s source folder if you are in it. On Windows install the Visual C++ Redistributable (x64), and use a 64-bit Python; the CPU must have AVX. An old tensorflow-gpu also needs an NVIDIA GPU and its exact CUDA and cuDNN on Path or LD_LIBRARY_PATH: 8.0 and 5.1 up to 1.2, 8.0 and 6 up to 1.4, 9.0 and 7 up to 1.12, 10.0 and 7.6 up to 2.0, 10.1 and 7.6 up to 2.3, then 11.2 and 8.1. Otherwise reinstall it in a fresh environment.',
      zh: '如果当前位于 TensorFlow 的源码文件夹，请先离开。Windows 上请安装 Visual C++ 运行库（x64）并使用 64 位 Python；CPU 须支持 AVX。旧版 tensorflow-gpu 还需要 NVIDIA GPU，并把对应的 CUDA 和 cuDNN 加入 Path 或 LD_LIBRARY_PATH：1.2 及以前为 8.0 和 5.1，至 1.4 为 8.0 和 6，至 1.12 为 9.0 和 7，至 2.0 为 10.0 和 7.6，至 2.3 为 10.1 和 7.6，之后为 11.2 和 8.1。否则请在全新的环境中重装。',
    },
    ...runtime,
  );
}

export const tensorFlow: Program = {
  id: 'tensorflow',
  packages: ['keras', 'tf-keras'],
  errors: [
    {
      cause: 'cuda-library-missing',
      mends: ['cuda-library-missing', 'cudnn-library-missing'],
      advise: oldLibraries,
    },
    {
      cause: 'no-kernel-image',
      mends: ['cpu-only-build', 'no-kernel-image'],
      hints: [
        [
          re`culaunchkernel\(function, gridx.{0,200}cuda_error_invalid_handle`,
          'cuLaunchKernel(function, gridX) failed with CUDA_ERROR_INVALID_HANDLE',
        ],
      ],
      advise: (scene) =>
        /kernel binaries|culaunchkernel/.test(scene.line) ? tooNewGpu(scene) : undefined,
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`(physical|visible|virtual) devices cannot be modified after|memory growth cannot differ between`,
          'RuntimeError: Visible devices cannot be modified after the GPU starts',
          'ValueError: Memory growth cannot differ between GPU devices',
        ],
      ],
      advise: () =>
        ownFault({
          en: 'Call set_memory_growth and set_visible_devices right after importing TensorFlow, for every GPU alike, before any tensor or model is made. In a notebook, restart the kernel first.',
          zh: '请在导入 TensorFlow 之后、创建任何张量或模型之前，对所有 GPU 统一调用 set_memory_growth 和 set_visible_devices。在 Notebook 中请先重启内核。',
        }),
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`registered to support op ncclallreduce`,
          'error: none registered to support Op NcclAllReduce',
        ],
      ],
      advise: () =>
        ownFault({
          en: 'TensorFlow has no NCCL on Windows. Use tf.distribute.MirroredStrategy(cross_device_ops=tf.distribute.HierarchicalCopyAllReduce()), or one GPU.',
          zh: 'Windows 上的 TensorFlow 没有 NCCL。请使用 tf.distribute.MirroredStrategy(cross_device_ops=tf.distribute.HierarchicalCopyAllReduce())，或只用一块 GPU。',
        }),
    },
    {
      cause: 'runtime-missing',
      hints: [
        [
          re`failed to load the native tensorflow runtime|no module named _?pywrap_tensorflow|dll load failed${amid('pywrap_tensorflow')}`,
          'Failed to load the native TensorFlow runtime',
          "No module named '_pywrap_tensorflow_internal'",
          'import pywrap_tensorflow\nDLL load failed',
        ],
      ],
      advise: (scene) => (/glibc|cxxabi/.test(scene.line) ? undefined : willNotLoad(scene)),
    },
    {
      cause: 'no-matching-wheel',
      mends: NOT_BUILT,
      resemblances: [
        [
          re`(downloads that satisfy the requirement|no distributions at all found for) tensorflow`,
          'No distributions at all found for tensorflow-gpu',
        ],
      ],
      advise: (scene) =>
        /bazel|\.(?:cc|cu|h)\b/.test(scene.near)
          ? undefined
          : offer(
              {
                en: 'Upgrade pip, and use a 64-bit Python that the release has wheels for: 3.7 for TensorFlow 1.15, 3.8 for 2.2 to 2.4, 3.10 for 2.8 to 2.15, 3.12 for later ones. Or drop the pin. The name tensorflow-gpu is retired: install "tensorflow[and-cuda]" on Linux and WSL 2, or "tensorflow<2.11" on Windows. NVIDIA’s nvidia-tensorflow needs Linux, Python 3.8 and the index https://pypi.nvidia.com.',
                zh: '升级 pip，并使用该版本提供 wheel 的 64 位 Python：TensorFlow 1.15 用 3.7，2.2 至 2.4 用 3.8，2.8 至 2.15 用 3.10，更新的版本用 3.12；或去掉固定的版本号。tensorflow-gpu 这个包名已停用：Linux 和 WSL 2 上请装“tensorflow[and-cuda]”，Windows 上请装“tensorflow<2.11”。NVIDIA 的 nvidia-tensorflow 需要 Linux、Python 3.8 和软件源 https://pypi.nvidia.com。',
              },
              pip(scene, 'install --upgrade pip'),
              ...currentBuild(scene),
            ),
    },
    {
      cause: 'release-clash',
      mends: ['release-clash'],
      hints: [
        [
          re`module tensorflow has no attribute (session|placeholder|contrib|configproto|gpuoptions|get_default_graph|variable_scope|set_random_seed|gfile|app|logging)\b
            |no module named tensorflow\.contrib|version of keras is keras 3`,
          "module 'tensorflow' has no attribute 'ConfigProto'",
          "No module named 'tensorflow.contrib'",
          'error: your version of Keras is Keras 3',
        ],
      ],
      advise: (scene) =>
        /keras/.test(scene.line)
          ? offer(
              {
                en: 'TensorFlow 2.16 moved to Keras 3. For older code install tf-keras in TensorFlow’s own release and switch to it as below, or stay with TensorFlow and Keras 2.15. The two must always be of matching releases.',
                zh: 'TensorFlow 从 2.16 起改用 Keras 3。旧代码请安装与 TensorFlow 同版本的 tf-keras 并按下面的方法切换，或继续使用 TensorFlow 和 Keras 2.15。两者的版本必须配套。',
              },
              pip(scene, 'install tf-keras'),
              setVariable(scene, 'TF_USE_LEGACY_KERAS', '1'),
            )
          : offer({
              en: 'Install the TensorFlow release that the project names, alone in a fresh environment. Code for TensorFlow 1 often runs after "import tensorflow.compat.v1 as tf" and "tf.disable_v2_behavior()"; tf.contrib needs 1.15 and Python 3.7. If even basic names are missing, uninstall every tensorflow package and install one.',
              zh: '在全新的环境中只安装项目指定的 TensorFlow 版本。TensorFlow 1 的代码通常改用“import tensorflow.compat.v1 as tf”并调用“tf.disable_v2_behavior()”即可运行；tf.contrib 需要 1.15 和 Python 3.7。如果连基本的名称都缺失，请卸载所有 tensorflow 软件包后只装一个。',
            }),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed'],
      resemblances: [
        [
          re`internalerror.{0,30}(failed to create session|blas \w{1,8} launch failed|cudnn launch failure)|no algorithm worked
            |fail to find the dnn implementation|failed to call (then|do)rnn|check failed.{0,30}getconvolvealgorithms`,
          'InternalError: Failed to create session',
          'NotFoundError: No algorithm worked',
          'UnknownError: Fail to find the dnn implementation',
          'InternalError: Failed to call ThenRnnForward',
          'Check failed: stream->GetConvolveAlgorithms()',
        ],
      ],
      advise: (scene) =>
        /blas|solver|session|algorithm|dnn|rnn/.test(scene.line) ? growMemory(scene) : undefined,
    },
    {
      cause: 'cpu-only-build',
      resemblances: [
        [
          re`assigned to /device:gpu:\d but available devices are(?!.{0,600}device:gpu)|no opkernel was registered to support op cudnn
            |only supports? (the )?nhwc.{0,30}cpu`,
          'error: explicitly assigned to /device:GPU:0 but available devices are CPU:0',
          "error: No OpKernel was registered to support Op 'CudnnRNN'",
          'error: this op only supports NHWC on the CPU',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'TensorFlow sees no GPU. "nvidia-smi" must list one, and CUDA_VISIBLE_DEVICES must not hide it. Install "tensorflow[and-cuda]" on Linux or WSL 2; on Windows, 2.10 with CUDA 11.2 and cuDNN 8.1; for TensorFlow 1, tensorflow-gpu alone, with its own CUDA. To run on the CPU, set allow_soft_placement=True and use plain LSTM layers and channels_last.',
            zh: 'TensorFlow 没有发现 GPU。“nvidia-smi”须能列出 GPU，且 CUDA_VISIBLE_DEVICES 没有屏蔽它。Linux 或 WSL 2 上请安装“tensorflow[and-cuda]”；Windows 上请用 2.10 搭配 CUDA 11.2 和 cuDNN 8.1；TensorFlow 1 请只装 tensorflow-gpu 及其对应的 CUDA。若要用 CPU 运行，请设置 allow_soft_placement=True 并使用普通的 LSTM 层和 channels_last。',
          },
          ...currentBuild(scene),
        ),
    },
    {
      cause: 'extension-mismatch',
      signs: [
        [
          re`undefined symbol: _z\w{0,8}10tensorflow`,
          'my_op.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev',
        ],
      ],
      advise: () => ({
        meaning: {
          en: 'A compiled operator was built for another TensorFlow, or with other flags.',
          zh: '某个编译好的算子是为另一个版本的 TensorFlow 构建的，或使用了不同的编译选项。',
        },
        fix: {
          en: 'Delete the .so and build it again with the flags from tf.sysconfig.get_compile_flags() and get_link_flags(), placed after the sources: they give the right _GLIBCXX_USE_CXX11_ABI and -ltensorflow_framework. For a package such as tensorflow-text or tensorflow-addons, install the release made for your TensorFlow.',
          zh: '删除该 .so，并用 tf.sysconfig.get_compile_flags() 和 get_link_flags() 给出的选项（放在源文件之后）重新编译：其中含有正确的 _GLIBCXX_USE_CXX11_ABI 和 -ltensorflow_framework。如果是 tensorflow-text、tensorflow-addons 之类的软件包，请安装与 TensorFlow 对应的版本。',
        },
      }),
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`jit compilation failed${amid(re`tensorflow|\[op:|\[\[\{\{node`)}|you are using ptxas \d|ptxas returned an error during`,
          'UnknownError: JIT compilation failed. [Op:Pow]',
          'warning: you are using ptxas 10.1',
          'ptxas returned an error during compilation',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'XLA needs ptxas and libdevice from a toolkit that knows this GPU. Install one with nvcc (in conda, cuda-nvcc), of the framework’s CUDA major and no newer than the driver. Put its bin folder first on the path, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice. In a container, rebuild the image on such a CUDA instead (AlphaFold: ARG CUDA in its Dockerfile).',
            zh: 'XLA 需要支持这块 GPU 的工具包中的 ptxas 和 libdevice。请安装带 nvcc 的工具包（conda 中为 cuda-nvcc），其主版本须与框架一致，且不高于驱动支持的版本。把它的 bin 文件夹放在路径最前面，并把 XLA_FLAGS=--xla_gpu_cuda_data_dir= 设为 nvvm/libdevice 所在的文件夹。在容器中则应基于这样的 CUDA 重新构建镜像（AlphaFold 请修改 Dockerfile 中的 ARG CUDA）。',
          },
          change({ kind: 'install' }),
          ...(scene.system === 'windows'
            ? []
            : [setVariable(scene, 'XLA_FLAGS', '--xla_gpu_cuda_data_dir=/usr/local/cuda')]),
        ),
    },
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`@local_config_cuda|cuda configuration error|crosstool_wrapper_driver_is_not_gcc failed`,
          "ERROR: no such package '@local_config_cuda'",
          'Cuda Configuration Error: no library',
          'error: crosstool_wrapper_driver_is_not_gcc failed',
        ],
      ],
      advise: () =>
        offer({
          en: 'Take the ready-built wheel if you can. Otherwise build a release branch with exactly its tested Bazel (bazelisk picks it), compiler, CUDA and cuDNN: see tensorflow.org/install/source. Run "bazel clean --expunge" and ./configure again with the real CUDA and cuDNN folders, then build with --config=cuda --verbose_failures.',
          zh: '尽量使用预编译的 wheel。否则请检出发布分支，并严格使用它测试过的 Bazel（bazelisk 会自动选择）、编译器、CUDA 和 cuDNN，见 tensorflow.org/install/source。运行“bazel clean --expunge”，用真实的 CUDA 和 cuDNN 文件夹重新执行 ./configure，再加上 --config=cuda --verbose_failures 构建。',
        }),
    },
  ],
};
