import { change, program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Sign, Wording } from '../../cause';
import { GPU_PROGRAM } from '../../gpu-packages';
import { amid, re } from '../../pattern';
import { IS_MISSING } from '../../phrases';
import { offer, pip } from '../../remedies';

const messages = defineMessages({
  wholeSource: {
    en: 'The source is incomplete: a ZIP download lacks git’s submodules, and PyPI’s source package may lack whole folders. Take a ready-built wheel for exactly your PyTorch, CUDA and Python from the project’s releases. Or clone its repository with "--recursive" and build there, as below. GLM and Eigen also come as libglm-dev and libeigen3-dev.',
    zh: '源码不完整：下载的 ZIP 不含 git 子模块，PyPI 的源码包也可能缺少整个文件夹。请从项目的发布页获取与你的 PyTorch、CUDA 和 Python 完全对应的 wheel；或用“--recursive”克隆仓库，再按下面的命令在其中构建。GLM 和 Eigen 也可通过 libglm-dev 和 libeigen3-dev 安装。',
  },
  newerCmake: {
    en: 'This CMake is too old for the project or its CUDA. Install a newer one, see that "cmake --version" shows it and "nvcc -V" a toolkit of 11 or later, and configure in a fresh build folder.',
    zh: '当前 CMake 对该项目或其 CUDA 来说太旧。请安装较新的版本，确认“cmake --version”显示的是它、“nvcc -V”显示 11 或更高的版本，再在新的构建文件夹中配置。',
  },
  olderCmake: {
    en: 'CMake 4 refuses projects that declare an old version. Set the environment variable CMAKE_POLICY_VERSION_MINIMUM=3.5, or install CMake 3 and build with "--no-build-isolation".',
    zh: 'CMake 4 不再接受声明了旧版本的项目。请设置环境变量 CMAKE_POLICY_VERSION_MINIMUM=3.5，或安装 CMake 3 并加上“--no-build-isolation”构建。',
  },
  nameArchitecture: {
    en: 'The build does not know which GPU to compile for. Give it the compute capability that the line below shows: for 8.6, "-DCMAKE_CUDA_ARCHITECTURES=86", TORCH_CUDA_ARCH_LIST=8.6 or TCNN_CUDA_ARCHITECTURES=86. nvcc must be on PATH and new enough for that GPU. Then use a fresh build folder. To have it detected, PyTorch must be a CUDA build that sees the GPU.',
    zh: '构建过程不知道要为哪种 GPU 编译。请把下面命令显示的计算能力告诉它：例如 8.6 对应“-DCMAKE_CUDA_ARCHITECTURES=86”、TORCH_CUDA_ARCH_LIST=8.6 或 TCNN_CUDA_ARCHITECTURES=86。nvcc 必须在 PATH 中且支持该 GPU。然后使用新的构建文件夹。若要自动检测，PyTorch 必须是能看到 GPU 的 CUDA 版本。',
  },
  torchForCmake: {
    en: 'Tell the build where PyTorch is: give CMake "-DCMAKE_PREFIX_PATH=" with the folder that the line below shows, or that of an unpacked CUDA libtorch. With pip, install PyTorch first and add "--no-build-isolation".',
    zh: '请告诉构建过程 PyTorch 的位置：给 CMake 传入“-DCMAKE_PREFIX_PATH=”，值为下面命令显示的文件夹，或解压后的 CUDA 版 libtorch 文件夹。使用 pip 时，请先安装 PyTorch 并加上“--no-build-isolation”。',
  },
  tensorRtSdk: {
    en: 'The build needs TensorRT’s headers and libraries, which neither the CUDA Toolkit nor pip’s wheel has. Install libnvinfer-dev and libnvonnxparsers-dev from NVIDIA’s repository, or unpack TensorRT’s archive for your CUDA. Give the build that folder (TensorRT_ROOT, TENSORRT_DIR or --trt_root, or its include and lib in CMakeLists.txt). Or build in NVIDIA’s TensorRT container.',
    zh: '构建需要 TensorRT 的头文件和库，而 CUDA 工具包和 pip 的 wheel 都不包含它们。请从 NVIDIA 软件源安装 libnvinfer-dev 和 libnvonnxparsers-dev，或解压与你的 CUDA 对应的 TensorRT 压缩包，并把该文件夹告诉构建过程（TensorRT_ROOT、TENSORRT_DIR 或 --trt_root，或在 CMakeLists.txt 中写入其 include 和 lib）。也可以在 NVIDIA 的 TensorRT 容器中构建。',
  },
  cudaSamples: {
    en: 'This header belongs to NVIDIA’s samples, which left the toolkit in CUDA 11.6. Clone github.com/NVIDIA/cuda-samples, and add its "Common" folder to the include path.',
    zh: '这个头文件属于 NVIDIA 的示例代码，从 CUDA 11.6 起不再随工具包提供。请克隆 github.com/NVIDIA/cuda-samples，并把其中的“Common”文件夹加入头文件搜索路径。',
  },
  thrustIncludes: {
    en: 'Newer Thrust no longer includes its other headers by the way. Update the project, or in the file that the error names, include the header of the missing name: <thrust/execution_policy.h> for device, and <thrust/sort.h>, <thrust/unique.h>, <thrust/remove.h> or <thrust/host_vector.h>. Or build with CUDA 11 and a PyTorch for it.',
    zh: '较新的 Thrust 不再间接包含其他头文件。请更新项目，或在报错所指的文件中包含缺失名称对应的头文件：device 对应 <thrust/execution_policy.h>，其他如 <thrust/sort.h>、<thrust/unique.h>、<thrust/remove.h>、<thrust/host_vector.h>。也可以改用 CUDA 11 及对应的 PyTorch 构建。',
  },
  failedJit: {
    en: 'The extension is compiled on first use, and that build failed or was cut short. Delete the torch_extensions cache (in ~/.cache, or %LOCALAPPDATA% on Windows). Install ninja and a toolkit of PyTorch’s CUDA, name it in CUDA_HOME, and use a C++ compiler that it accepts; on Windows, start from the x64 Native Tools prompt. Run again in one process: its first error tells what is still amiss.',
    zh: '该扩展在首次使用时编译，而那次编译失败或被中断了。请删除 torch_extensions 缓存（位于 ~/.cache，Windows 上位于 %LOCALAPPDATA%），安装 ninja 和与 PyTorch 的 CUDA 相同的工具包，用 CUDA_HOME 指向它，并使用它接受的 C++ 编译器；Windows 上请从 x64 Native Tools 命令提示符启动。然后以单进程重新运行，第一条错误会说明还缺什么。',
  },
  systemLinker: {
    en: 'The compiler or linker belongs to another C library than the files that it links; most often it is conda’s. Build afresh with the system’s own: leave the conda environment, or set the variables below and move its compiler_compat/ld aside. Or install conda-forge’s current gxx_linux-64 and sysroot_linux-64.',
    zh: '编译器或链接器与所链接的文件使用的不是同一个 C 库，多半是用了 conda 的。请改用系统自带的工具重新完整构建：退出 conda 环境，或设置下面的变量并移走其中的 compiler_compat/ld。也可以安装 conda-forge 最新的 gxx_linux-64 和 sysroot_linux-64。',
  },
  hostCompiler: {
    en: 'nvcc cannot run its C++ compiler. Install g++ of the same version as gcc, one that this CUDA accepts, and correct or remove any "-ccbin", CC or CUDAHOSTCXX that names another. On Windows, build from the x64 Native Tools prompt.',
    zh: 'nvcc 无法运行它所用的 C++ 编译器。请安装与 gcc 版本相同且该 CUDA 接受的 g++，并更正或删除指向其他编译器的“-ccbin”、CC 或 CUDAHOSTCXX。Windows 上请在 x64 Native Tools 命令提示符中构建。',
  },
  beforeCuda13: {
    en: 'CUDA 13 removed or changed this interface. Take the project’s newest source, or build with CUDA 12.8, installed beside yours, and a PyTorch for CUDA 12.',
    zh: 'CUDA 13 移除或更改了这个接口。请改用项目的最新源码，或另外安装 CUDA 12.8，并配合 CUDA 12 版的 PyTorch 构建。',
  },
  distributionNvcc: {
    en: 'The build used the distribution’s /usr/bin/nvcc, which is often too old for PyTorch and for the system’s GCC. Install the toolkit of PyTorch’s CUDA, put its bin folder first on PATH and name it in CUDA_HOME, and build afresh with a GCC that it accepts. If that fails too, paste the first error.',
    zh: '构建使用了发行版自带的 /usr/bin/nvcc，它对 PyTorch 和系统的 GCC 来说往往太旧。请安装与 PyTorch 的 CUDA 相同的工具包，把它的 bin 文件夹放在 PATH 最前面并用 CUDA_HOME 指向它，再用它接受的 GCC 重新完整构建。如果仍然失败，请粘贴第一条错误。',
  },
  libpython: {
    en: 'The package wants Python’s shared library. In conda, put the environment’s lib folder on the library path, as below. Otherwise install the system’s libpython of that version. The Python that runs must be of that version too.',
    zh: '该软件包需要 Python 的共享库。在 conda 中请按下面的命令把环境的 lib 文件夹加入库搜索路径；其他情况请安装系统中对应版本的 libpython。运行所用的 Python 也必须是这个版本。',
  },
  systemPackage: {
    en: 'Install the system package that has this file, and try again. For Debian and Ubuntu, and most container images:',
    zh: '请安装包含该文件的系统软件包后重试。Debian、Ubuntu 及多数容器镜像可使用：',
  },
  nvccTest: {
    en: 'CMake could not build its test program with nvcc. Give it nvcc’s full path, such as /usr/local/cuda/bin/nvcc and not an old /usr/bin/nvcc, in CUDACXX or CMAKE_CUDA_COMPILER; install a toolkit if there is none. On Linux, name a g++ that this CUDA accepts in CMAKE_CUDA_HOST_COMPILER. On Windows, use the x64 Native Tools prompt of a Visual Studio that it accepts, never MinGW, with "-G Ninja" or CUDA’s Visual Studio integration installed. Update CMake (3.23.0 fails here), set CMAKE_CUDA_ARCHITECTURES to your GPU’s, and delete the build folder.',
    zh: 'CMake 无法用 nvcc 构建测试程序。请在 CUDACXX 或 CMAKE_CUDA_COMPILER 中给出 nvcc 的完整路径（如 /usr/local/cuda/bin/nvcc，不要用旧的 /usr/bin/nvcc）；没有工具包时请先安装。Linux 上请用 CMAKE_CUDA_HOST_COMPILER 指定该 CUDA 接受的 g++。Windows 上请使用它所接受的 Visual Studio 的 x64 Native Tools 命令提示符（不能用 MinGW），并加上“-G Ninja”或安装 CUDA 的 Visual Studio 集成。请更新 CMake（3.23.0 在此处有缺陷），把 CMAKE_CUDA_ARCHITECTURES 设为你 GPU 的架构，并删除构建文件夹。',
  },
  nvtx: {
    en: 'This PyTorch’s CMake files want the old NVTX library, which newer toolkits lack. Take a current PyTorch or libtorch. Or add NVTX from CUDA 11.8’s installer (on Windows, "Nsight NVTX", named in NVTOOLSEXT_PATH), or build with that toolkit, in a fresh build folder.',
    zh: '这个 PyTorch 的 CMake 文件需要旧的 NVTX 库，而较新的工具包已不再提供。请改用最新的 PyTorch 或 libtorch；或从 CUDA 11.8 安装程序中补装 NVTX（Windows 上是“Nsight NVTX”，并用 NVTOOLSEXT_PATH 指向它），或直接用该工具包在新的构建文件夹中构建。',
  },
  hostFlag: {
    en: 'nvcc was given an option of the C++ compiler. Pass it as "-Xcompiler" followed by the option, or in CMake limit it to $<COMPILE_LANGUAGE:CXX>. If it is one of nvcc’s own, the toolkit in use is too old: see "nvcc -V", and put a newer one first on PATH. Then build afresh.',
    zh: 'nvcc 收到了 C++ 编译器的选项。请在该选项前加上“-Xcompiler”，或在 CMake 中用 $<COMPILE_LANGUAGE:CXX> 加以限定。如果它是 nvcc 自己的选项，说明当前工具包太旧：请查看“nvcc -V”，并把较新的版本放在 PATH 最前面。然后重新完整构建。',
  },
});

const SYSTEM_PACKAGES: [file: RegExp, packages: string][] = [
  [/libgl\.so|libglib|libgthread/, 'libgl1 libglib2.0-0'],
  [/libmpi|mpi\.h/, 'libopenmpi-dev openmpi-bin'],
  [/numa/, 'libnuma-dev'],
  [/libgomp/, 'libgomp1'],
  [/verbs/, 'libibverbs-dev'],
  [/blas/, 'libopenblas-dev'],
  [/egl/, 'libegl1-mesa-dev libgles2-mesa-dev'],
  [/sparsehash|dense_hash/, 'libsparsehash-dev'],
];

/** CMake's test of nvcc fails in many words, and for the same few reasons. */
const NVCC_TESTS: [cause: string, sign: Sign][] = [
  [
    'nvcc-not-on-path',
    [
      re`cuda compiler identification is unknown|detect a default cuda arch|cuda_architectures must be non-empty`,
      'The CUDA compiler identification is unknown',
      'Failed to detect a default CUDA architecture',
      'CMAKE_CUDA_ARCHITECTURES must be non-empty',
    ],
  ],
  ['nvcc-unsupported-arch', [re`do not all work with this`, 'do not all work with this compiler']],
  [
    'build-failed',
    [
      re`cmakecudacompilerid\.cu failed|working cuda compiler.{0,200}broken`,
      '"CMakeCUDACompilerId.cu" failed',
      'Check for working CUDA compiler: nvcc - broken',
    ],
  ],
];

export const buildWordings: Wording[] = [
  {
    cause: 'build-failed',
    leads: [
      [
        re`\.(cpp|cu)', needed by.{0,400}missing and no known rule|\b(cutlass|cute|glm|eigen|pybind11|third_party)/[\w/.]{1,60} ${IS_MISSING}
          |does not contain a cmakelists\.txt|git submodule update.{0,40}(first|\?)|(forg[eo]t to|please) run git submodule`,
        "ninja: error: 'csrc/a.cpp', needed by 'a.o', missing and no known rule",
        'fatal error: cutlass/array.h: No such file',
        'CMake Error: deps/fmt does not contain a CMakeLists.txt',
        'error: try git submodule update first',
        'error: please run git submodule init',
      ],
    ],
    advise: (scene) =>
      offer(
        messages.wholeSource(),
        program('git submodule update --init --recursive'),
        pip(scene, 'install --no-build-isolation .'),
      ),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`cmake [\d.]{3,8} or higher is required|requires the language dialect cuda\d|cuda_standard is set to invalid`,
        'error: CMake 3.26 or higher is required',
        'Target a requires the language dialect "CUDA17"',
        'CUDA_STANDARD is set to invalid value 20',
      ],
    ],
    advise: (scene) => offer(messages.newerCmake(), pip(scene, 'install --upgrade', 'cmake<4')),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`compatibility with cmake 3\.5 has been removed`,
        'Compatibility with CMake < 3.5 has been removed',
      ],
    ],
    advise: (scene) => offer(messages.olderCmake(), pip(scene, 'install', 'cmake<4')),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`cuda_architectures is (empty for target|set to native.{0,8}but no)|error.{0,4}unknown compute capability
          |in _get_cuda_arch_flags[^]{0,200}indexerror|list get given empty list${amid(re`cuda|gpu`)}`,
        'CUDA_ARCHITECTURES is empty for target "a"',
        'OSError: Unknown compute capability',
        'in _get_cuda_arch_flags\nIndexError: out of range',
        'CMake Error in cuda.cmake: list GET given empty list',
      ],
    ],
    advise: () =>
      offer(
        messages.nameArchitecture(),
        program('nvidia-smi --query-gpu=compute_cap --format=csv'),
      ),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`configuration file provided by torch\b`,
        'Could not find a configuration file provided by "Torch"',
      ],
    ],
    advise: ({ interpreter }) =>
      offer(
        messages.torchForCmake(),
        program(`${interpreter} -c "import torch; print(torch.utils.cmake_prefix_path)"`),
      ),
  },
  {
    cause: 'headers-missing',
    leads: [
      [
        re`nv(infer|onnxparser)\w{0,16}\.h (${IS_MISSING}|cannot be)|(cannot find|找不到) -lnv(infer|onnxparser)`,
        'fatal error: NvInfer.h: No such file',
        'ld: cannot find -lnvinfer',
      ],
    ],
    advise: () => offer(messages.tensorRtSdk()),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`helper_(cuda|math|functions|timer)\.h ${IS_MISSING}`,
        'fatal error: helper_math.h: No such file',
      ],
    ],
    advise: () => offer(messages.cudaSamples()),
  },
  {
    cause: 'compile-failed',
    leads: [
      [
        re`namespace thrust has no member (device|sort|unique|remove|reduce|host_vector)`,
        'error: namespace "thrust" has no member "sort"',
      ],
    ],
    advise: () => offer(messages.thrustIncludes()),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`torch_extensions/.{0,160}\.so cannot open shared
          |_import_module_from_library[^]{0,600}(no module named|dll load failed)`,
        'ImportError: /a/torch_extensions/b/b.so: cannot open shared object',
        "in _import_module_from_library\nImportError: No module named 'b'",
      ],
    ],
    advise: (scene) => offer(messages.failedJit(), pip(scene, 'install ninja')),
  },
  {
    cause: 'compile-failed',
    leads: [
      [re`undefined reference to \w{1,40}@+glibc`, "ld: undefined reference to `powf@GLIBC_2.27'"],
    ],
    advise: () =>
      offer(
        messages.systemLinker(),
        program('export CC=/usr/bin/gcc CXX=/usr/bin/g++ CUDAHOSTCXX=/usr/bin/g++'),
      ),
  },
  {
    cause: 'compile-failed',
    leads: [
      [re`failed to preprocess host compiler`, 'nvcc fatal: Failed to preprocess host compiler'],
    ],
    advise: () => offer(messages.hostCompiler()),
  },
  {
    cause: 'compile-failed',
    leads: [
      [
        re`cub has no member (sum|max|min|\w{1,16}inputiterator)\b|error.{0,80}(cudamemlocation|cuctxcreate_v4|cuctxcreateparams)`,
        'error: namespace "cub" has no member "Max"',
        'error: cannot convert int to cudaMemLocation',
      ],
    ],
    advise: () => offer(messages.beforeCuda13(), change({ kind: 'install', cuda: '12.8' })),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`command /usr/bin/nvcc failed with exit`,
        "error: command '/usr/bin/nvcc' failed with exit code 1",
      ],
    ],
    advise: () => offer(messages.distributionNvcc()),
  },
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`libpython3[.\dm]{2,5}so[.\d]{0,4} cannot open`,
        'libpython3.8.so.1.0: cannot open shared object',
      ],
    ],
    advise: () =>
      offer(
        messages.libpython(),
        program('export LD_LIBRARY_PATH="$CONDA_PREFIX/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"'),
      ),
  },
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`\b(lib(gl|glib-2\.0|gthread-2\.0|mpi(_cxx)?|numa|gomp|ibverbs|openblas)\.so[.\d]{0,6}
          |(mpi|numa|cblas|verbs|egl)\.h|dense_hash_map) ${IS_MISSING}${amid(re`${GPU_PROGRAM}|importerror|oserror`)}`,
        'ImportError: libnuma.so.1: cannot open shared object file',
      ],
    ],
    advise({ line }) {
      const [, packages = 'libgl1'] = SYSTEM_PACKAGES.find(([file]) => file.test(line)) ?? [];
      return offer(messages.systemPackage(), program(`sudo apt install ${packages}`));
    },
  },
  ...NVCC_TESTS.map(([cause, sign]): Wording => ({
    cause,
    leads: [sign],
    advise: () => offer(messages.nvccTest()),
  })),
  {
    cause: 'build-failed',
    leads: [[re`failed to find nvtoolsext`, 'CMake Error: failed to find nvToolsExt']],
    advise: () => offer(messages.nvtx()),
  },
  {
    cause: 'compile-failed',
    leads: [
      [
        re`nvcc fatal (unknown option (?! (generate-dep|threads|compress|t\b))|a single input file)`,
        "nvcc fatal: Unknown option '-Wall'",
      ],
    ],
    advise: () => offer(messages.hostFlag()),
  },
];
