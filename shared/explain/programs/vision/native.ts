import { sentences, type Text } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import { isAboutTorch, NOT_BUILT } from './compiled';

function colmapWithCuda(): Advice {
  return offer({
    en: 'Use a CUDA build of COLMAP: the "cuda" ZIP on Windows, the colmap/colmap image with "--gpus all", or pycolmap-cuda12 for Python. Those of apt and Homebrew have none. Or build its latest release in a fresh folder, outside conda, with -DCUDA_ENABLED=ON and your GPU’s number in -DCMAKE_CUDA_ARCHITECTURES (such as 86), nvcc on PATH and a GCC that it accepts (10 for Ubuntu 22.04’s own toolkit). Sparse reconstruction also runs without a GPU or display: pass "--SiftExtraction.use_gpu 0" and "--SiftMatching.use_gpu 0" (FeatureExtraction and FeatureMatching from 3.13), or the calling script’s no-GPU option.',
    zh: '请使用 CUDA 版的 COLMAP：Windows 上是带“cuda”的 ZIP，也可以用 colmap/colmap 镜像并加上“--gpus all”，Python 则用 pycolmap-cuda12。apt 和 Homebrew 的版本不含 CUDA。或者退出 conda，在全新的文件夹中构建最新版：加上 -DCUDA_ENABLED=ON，在 -DCMAKE_CUDA_ARCHITECTURES 中填写 GPU 的编号（如 86），确保 nvcc 在 PATH 中并使用它接受的 GCC（Ubuntu 22.04 自带的工具包用 10）。稀疏重建没有 GPU 或显示器也能运行：传入“--SiftExtraction.use_gpu 0”和“--SiftMatching.use_gpu 0”（3.13 起为 FeatureExtraction 和 FeatureMatching），或使用调用脚本中不用 GPU 的选项。',
  });
}

function darknetBuild(): Advice {
  return offer({
    en: 'In the Makefile, set GPU=1, NVCC to the full path of the toolkit’s nvcc, and ARCH to your GPU alone (for RTX 30, "-gencode arch=compute_86,code=sm_86"), with a toolkit that knows it. Then "make clean" and "make". With CMake, point CUDACXX at that nvcc and use a fresh build folder. The original darknet does not build with cuDNN 8 or later: set CUDNN=0, or use the maintained hank-ai/darknet.',
    zh: '在 Makefile 中设置 GPU=1，把 NVCC 设为工具包中 nvcc 的完整路径，ARCH 只保留你的 GPU（RTX 30 为“-gencode arch=compute_86,code=sm_86”），工具包也必须支持它。然后运行“make clean”和“make”。使用 CMake 时，请把 CUDACXX 指向该 nvcc，并使用全新的构建文件夹。原版 darknet 无法用 cuDNN 8 及以上构建：请设置 CUDNN=0，或改用仍在维护的 hank-ai/darknet。',
  });
}

function opencvWithCuda(scene: Scene): Advice | undefined {
  if (isAboutTorch(scene)) return undefined;
  if (/cudacodec|nvcuvid|disabled for current build/.test(scene.near))
    return offer(sentences(opencvBuild, opencvCodec));
  return offer(opencvBuild);
}

const opencvCodec: Text = {
  en: 'cudacodec also needs the headers and libraries of NVIDIA’s Video Codec SDK copied into the toolkit, and -DWITH_NVCUVID=ON -DWITH_NVCUVENC=ON; a container needs "video" in NVIDIA_DRIVER_CAPABILITIES. To go without it, pass -DBUILD_opencv_cudacodec=OFF.',
  zh: 'cudacodec 还需要把 NVIDIA Video Codec SDK 的头文件和库复制到工具包中，并加上 -DWITH_NVCUVID=ON -DWITH_NVCUVENC=ON；容器的 NVIDIA_DRIVER_CAPABILITIES 中要有“video”。不需要它时请加上 -DBUILD_opencv_cudacodec=OFF。',
};

const opencvBuild: Text = {
  en: 'OpenCV from pip or apt has no CUDA: uninstall every opencv-python package, which would hide your own build. Build the latest OpenCV with opencv_contrib of the same release, in a fresh folder: -DWITH_CUDA=ON -DWITH_CUDNN=ON -DOPENCV_DNN_CUDA=ON, OPENCV_EXTRA_MODULES_PATH at contrib’s "modules", and your GPU’s compute capability in CUDA_ARCH_BIN. Use a compiler that your CUDA accepts. CUDA 12.4 and cuDNN 9 need OpenCV 4.10 or later, and CUDA 13 needs 4.13. CMake’s summary must say YES for CUDA and cuDNN.',
  zh: 'pip 或 apt 安装的 OpenCV 不含 CUDA：请卸载所有 opencv-python 软件包，否则它们会遮蔽你自己构建的版本。在全新的文件夹中构建最新的 OpenCV 和同版本的 opencv_contrib：加上 -DWITH_CUDA=ON -DWITH_CUDNN=ON -DOPENCV_DNN_CUDA=ON，把 OPENCV_EXTRA_MODULES_PATH 指向 contrib 的“modules”，并在 CUDA_ARCH_BIN 中填写 GPU 的计算能力。编译器必须是你的 CUDA 接受的版本。CUDA 12.4 和 cuDNN 9 需要 OpenCV 4.10 及以上，CUDA 13 需要 4.13。CMake 的摘要中 CUDA 和 cuDNN 都必须显示 YES。',
};

function dlibWithCuda(scene: Scene): Advice {
  return offer(
    {
      en: 'dlib uses CUDA only if its build finds CMake, nvcc, a C++ compiler that this CUDA accepts, and cuDNN with its headers (copy it into the toolkit, or name it in CMAKE_PREFIX_PATH). Install those, build the latest dlib again, and look for "Enabling CUDA support" in the output. On Windows, cuDNN’s DLLs must be in the toolkit’s bin folder. Only the CNN models use the GPU.',
      zh: '只有构建时找到 CMake、nvcc、该 CUDA 接受的 C++ 编译器以及带头文件的 cuDNN（复制到工具包中，或用 CMAKE_PREFIX_PATH 指明），dlib 才会使用 CUDA。装好这些后重新构建最新的 dlib，并确认输出中有“Enabling CUDA support”。Windows 上 cuDNN 的 DLL 必须放在工具包的 bin 文件夹中。只有 CNN 模型才会用到 GPU。',
    },
    pip(scene, 'install -v --upgrade --force-reinstall --no-cache-dir --no-binary dlib dlib'),
  );
}

export const native: Program[] = [
  {
    id: 'colmap',
    packages: [],
    mark: /colmap/,
    errors: [
      {
        cause: 'cpu-only-build',
        mends: [...NOT_BUILT, 'no-kernel-image', 'ptx-toolchain-too-new'],
        hints: [
          [
            re`dense stereo reconstruction requires cuda|\(commit \w{1,40} on [\w-]{1,12} without cuda
            |cannot use sift gpu without cuda|pycolmap has no attribute patch_match_stereo`,
            "AttributeError: module 'pycolmap' has no attribute 'patch_match_stereo'",
            'ERROR: Dense stereo reconstruction requires CUDA',
            'COLMAP (Commit 1a2b on 2024-02-02 without CUDA)',
            'Cannot use Sift GPU without CUDA',
          ],
        ],
        advise: colmapWithCuda,
      },
      {
        cause: 'gpu-call-failed',
        resemblances: [
          [
            re`siftgpu not fully supported|check failed: context_\.create\(\)
            |(could not connect to display|qopenglcontext::create)${amid(re`colmap|feature_extract`)}`,
            'ERROR: SiftGPU not fully supported',
            'Check failed: context_.create()',
            'colmap error: could not connect to display',
          ],
        ],
        advise: colmapWithCuda,
      },
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`you must set cmake_cuda_architectures to`,
            'error: you must set CMAKE_CUDA_ARCHITECTURES to a GPU',
          ],
        ],
        advise: colmapWithCuda,
      },
      {
        cause: 'none',
        hints: [
          [
            re`ceres was compiled without (cuda|cudss) support`,
            'Ceres was compiled without cuDSS support',
          ],
        ],
        advise: () =>
          offer({
            en: 'Bundle adjustment runs on the CPU instead, and the result is as good. For the GPU, install cuDSS, build Ceres from its main branch (2.2 lacks cuDSS) with -DUSE_CUDA=ON and -Dcudss_DIR, and then rebuild COLMAP or GLOMAP against it in a fresh folder.',
            zh: '光束法平差会改在 CPU 上运行，结果不受影响。如果想用 GPU，请安装 cuDSS，加上 -DUSE_CUDA=ON 和 -Dcudss_DIR 从主分支构建 Ceres（2.2 不支持 cuDSS），再在全新的文件夹中基于它重新构建 COLMAP 或 GLOMAP。',
          }),
      },
      {
        cause: 'out-of-memory',
        signs: [
          [re`not enough gpu memory to match`, 'ERROR: Not enough GPU memory to match 9 features'],
        ],
        advise: () =>
          offer({
            en: 'Lower "--SiftMatching.max_num_matches" (FeatureMatching from 3.13), to 10000 for a start, or match on the CPU. If the GPU is nearly empty, use the latest COLMAP, built for this GPU.',
            zh: '调低“--SiftMatching.max_num_matches”（3.13 起为 FeatureMatching），可先试 10000，或改用 CPU 匹配。如果显存其实很空，请改用针对这块 GPU 构建的最新 COLMAP。',
          }),
      },
    ],
  },
  {
    id: 'darknet',
    packages: [],
    mark: /darknet|dark_cuda|convolutional_kernels/,
    errors: [
      {
        cause: 'source-too-old',
        mends: [...NOT_BUILT, 'no-kernel-image'],
        hints: [
          [
            re`cudnn_convolution_(fwd|bwd)_\w{1,40} undeclared${amid(re`convolutional_layer|darknet`)}`,
            "convolutional_layer.c: error: 'CUDNN_CONVOLUTION_FWD_PREFER_FASTEST' undeclared",
          ],
        ],
        advise: darknetBuild,
      },
      {
        cause: 'cpu-only-build',
        hints: [[re`\bgpu isn't used`, "GPU isn't used"]],
        advise: darknetBuild,
      },
      {
        cause: 'nvcc-not-on-path',
        signs: [
          [
            re`cuda not found, please build explicitly with`,
            'CUDA not found, please build explicitly with it off',
          ],
        ],
        advise: darknetBuild,
      },
      {
        cause: 'gpu-call-failed',
        resemblances: [
          [
            re`check_error.{0,24}assertion .0. failed|cuda status error: file`,
            "check_error: Assertion `0' failed",
            'CUDA status Error: file: a.c',
          ],
        ],
        advise: () =>
          offer({
            en: 'Set subdivisions=64 and a smaller width and height in the .cfg file. See that "nvidia-smi" lists the GPU under the number given to "-i", and update the driver and restart. Then rebuild darknet from clean, with ARCH set to this GPU and a CUDA that the driver runs.',
            zh: '在 .cfg 文件中设置 subdivisions=64，并调小 width 和 height。确认“nvidia-smi”能列出 GPU 且编号与“-i”一致，并更新驱动、重启电脑。然后把 ARCH 设为这块 GPU，用驱动支持的 CUDA 完整重新构建 darknet。',
          }),
      },
      {
        cause: 'out-of-memory',
        hints: [
          [
            re`out of memory${amid(re`darknet|dark_cuda|src/cuda\.c\b`)}`,
            'darknet: CUDA Error: out of memory',
          ],
        ],
        advise: () =>
          offer({
            en: 'In the .cfg file, raise subdivisions (to 32 or 64), lower width and height, and set random=0; for detection, set batch=1 and subdivisions=1. Close other programs on the GPU.',
            zh: '在 .cfg 文件中调大 subdivisions（32 或 64），调小 width 和 height，并设置 random=0；只做检测时请设置 batch=1 和 subdivisions=1。同时关闭其他占用 GPU 的程序。',
          }),
      },
    ],
  },
  {
    id: 'opencv-python',
    packages: [],
    errors: [
      {
        cause: 'cpu-only-build',
        mends: ['cpu-only-build', 'no-kernel-image', ...NOT_BUILT],
        signs: [
          [
            re`dnn module was not built with cuda|preferablebackend != dnn_backend_cuda
            |preferablebackend != dnn_backend_opencv.{0,20}preferabletarget`,
            'DNN module was not built with CUDA backend',
            'Assertion failed: preferableBackend != DNN_BACKEND_CUDA',
            'Assertion failed: preferableBackend != DNN_BACKEND_OPENCV || preferableTarget',
          ],
        ],
        advise: opencvWithCuda,
      },
      {
        cause: 'cpu-only-build',
        hints: [
          [
            re`cv2(\.cv2|\.cuda)? has no attribute (cudacodec|cuda)\b|cv2\.cuda has no attribute|getcudaenableddevicecount\(\)\)?\s?[=:]{0,2}\s?0(?![\d.:])
            |disabled for current build or platform in function throw_no_cuda`,
            "AttributeError: module 'cv2' has no attribute 'cudacodec'",
            "AttributeError: module 'cv2.cuda' has no attribute 'resize'",
            'cv2.cuda.getCudaEnabledDeviceCount() = 0',
            "error: disabled for current build or platform in function 'throw_no_cuda'",
          ],
        ],
        advise: opencvWithCuda,
      },
      {
        cause: 'runtime-missing',
        resemblances: [
          [
            re`dll load failed while importing cv2`,
            'ImportError: DLL load failed while importing cv2',
          ],
        ],
        advise: () =>
          offer({
            en: 'For a CUDA build of OpenCV, call os.add_dll_directory before "import cv2" for OpenCV’s, the toolkit’s (bin\\x64 in CUDA 13) and cuDNN’s bin folders: Python ignores Path for this. For pip’s OpenCV, keep one opencv-python package and reinstall it, with the Visual C++ Redistributable; Windows N and Server also need the Media Feature Pack.',
            zh: '如果是 CUDA 版的 OpenCV，请在“import cv2”之前对 OpenCV、工具包（CUDA 13 为 bin\\x64）和 cuDNN 的 bin 文件夹调用 os.add_dll_directory：Python 此时不会查找 Path。如果是 pip 安装的 OpenCV，请只保留一个 opencv-python 软件包并重装，同时安装 Visual C++ 运行库；Windows N 版和 Server 版还需要媒体功能包。',
          }),
      },
      {
        // CUDA 9 split this library, and CUDA 11 dropped the second.
        cause: 'link-library-missing',
        hints: [
          [
            re`cuda_nppi(com)?_library \(advanced\)`,
            'set to NOTFOUND: CUDA_nppi_LIBRARY (ADVANCED)',
          ],
        ],
        advise: opencvWithCuda,
      },
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`opencv requires enabled cudev|dnn: cuda backend requires|cuda_compile\w{0,4}_generated_gpu_mat\.cu.{0,40}(error|fail|message)`,
            "CUDA: OpenCV requires enabled 'cudev' module",
            'DNN: CUDA backend requires cuDNN',
            'CMake Error at cuda_compile_1_generated_gpu_mat.cu.o.cmake:9 (message)',
          ],
        ],
        advise: opencvWithCuda,
      },
    ],
  },
  {
    id: 'dlib',
    packages: [],
    mark: /\b_?dlib(?![a-z])/,
    errors: [
      {
        cause: 'cpu-only-build',
        mends: ['cpu-only-build', 'no-kernel-image', 'runtime-missing', ...NOT_BUILT],
        hints: [
          [
            re`dlib will not use cuda|dlib_use_cuda\)?\s?[=:]{0,2}\s?false`,
            'DLIB WILL NOT USE CUDA',
            '>>> dlib.DLIB_USE_CUDA\nFalse',
          ],
        ],
        advise: dlibWithCuda,
      },
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`failed building wheel for dlib|dlib_generated_\w{1,30}\.cu\.o.{0,40}(error|failed)`,
            'Failed building wheel for dlib',
            'dlib_generated_cuda_dlib.cu.o: Error 1',
          ],
        ],
        advise: dlibWithCuda,
      },
    ],
  },
];
