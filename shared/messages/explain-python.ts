import { defineMessages } from '../text';

/** What mends an error in a Python environment. */
export const pythonFixes = defineMessages({
  torchForCuda: {
    en: 'In the environment that failed, install PyTorch’s build for CUDA {cuda} ({tag}), with the torchvision and torchaudio that go with it, in place of any other. "nvidia-smi" must list the GPU and at least that CUDA: if not, update the driver, or start a container with "--gpus all". GTX 10 and older cards need the cu126 build. Cards before GTX 900 need a far older PyTorch, or the CPU.',
    zh: '在出错的环境中改为安装 PyTorch 的 CUDA {cuda} 版本（{tag}）及配套的 torchvision 和 torchaudio。“nvidia-smi”必须能列出 GPU，且显示的 CUDA 不低于该版本，否则请更新驱动，容器则需加上“--gpus all”启动。GTX 10 及更早的 GPU 需使用 cu126 版本。GTX 900 之前的 GPU 只能使用旧得多的 PyTorch，或改用 CPU。',
  },
  torchForGpu: {
    en: 'In the environment that failed, install PyTorch’s build for CUDA {cuda} ({tag}), which has code for compute capability {capability}, with the torchvision and torchaudio that go with it. Packages that were compiled for the old one must be reinstalled too.',
    zh: '在出错的环境中改为安装 PyTorch 的 CUDA {cuda} 版本（{tag}，包含计算能力 {capability} 的代码）及配套的 torchvision 和 torchaudio。针对旧版本编译的软件包也需要重装。',
  },
  torchForJetson: {
    en: 'A Jetson needs NVIDIA’s PyTorch for exactly its JetPack: the usual wheels do not use its GPU. Uninstall torch and torchvision, run "sudo apt install nvidia-jetpack", and install both from NVIDIA’s Jetson downloads or use its container for that JetPack.',
    zh: 'Jetson 需要 NVIDIA 为其 JetPack 版本专门构建的 PyTorch，普通的 wheel 无法使用它的 GPU。请卸载 torch 和 torchvision，运行“sudo apt install nvidia-jetpack”，再从 NVIDIA 的 Jetson 下载页安装这两个软件包，或使用对应 JetPack 的官方容器。',
  },
  torchItself: {
    en: 'PyTorch’s own files come from different builds. Take any other libtorch off the library path, and reinstall PyTorch. If you built it from source, clean the build and repeat it. If "import torch" alone works, a compiled add-on was made for another PyTorch: install or build that again for yours.',
    zh: 'PyTorch 自身的文件来自不同的构建。请把其他 libtorch 从库搜索路径中去掉，并重装 PyTorch。如果是从源码构建的，请清理后重新构建。如果单独“import torch”没有问题，则是某个编译型扩展针对的是另一个 PyTorch：请为当前的 PyTorch 重新安装或构建它。',
  },
  companions: {
    en: 'Reinstall torch, torchvision and torchaudio together, from one CUDA index, so that they are of one release and one build.',
    zh: '从同一个 CUDA 软件源一起重装 torch、torchvision 和 torchaudio，使它们的版本和构建相互匹配。',
  },
  installFramework: {
    en: 'In the environment that failed, install or upgrade "{requirement}", which brings matching CUDA libraries of its own.',
    zh: '在出错的环境中安装或升级“{requirement}”，它自带配套的 CUDA 库。',
  },
  swapFramework: {
    en: 'In the environment that failed, uninstall all of {remove}, which share one folder. Then install "{requirement}" alone.',
    zh: '在出错的环境中卸载 {remove}（它们共用同一个文件夹），然后只安装“{requirement}”。',
  },
  andPreload: {
    en: '{words} Call onnxruntime.preload_dlls() before making a session, so that it finds the CUDA and cuDNN that come with it.',
    zh: '{words}创建会话之前请调用 onnxruntime.preload_dlls()，让它找到随附的 CUDA 和 cuDNN。',
  },
  rebuild: {
    en: 'Compile {name} again against the installed {torch}, with a toolkit of the same CUDA in CUDA_HOME, your GPU’s compute capability in TORCH_CUDA_ARCH_LIST, and without pip’s cache. Or install its wheel for exactly this PyTorch and CUDA.',
    zh: '用相同 CUDA 版本的工具包，针对已安装的 {torch} 重新编译 {name}：用 CUDA_HOME 指向该工具包，在 TORCH_CUDA_ARCH_LIST 中写入 GPU 的计算能力，且不要使用 pip 缓存。或者安装与当前 PyTorch 和 CUDA 完全对应的 wheel。',
  },
  rebuildInSource: {
    en: 'In the source folder of {name}, delete "build" and compile it again against the installed {torch}, with a toolkit of the same CUDA in CUDA_HOME and your GPU’s compute capability in TORCH_CUDA_ARCH_LIST. Or install its wheel for exactly this PyTorch and CUDA. Then start Python from outside that folder.',
    zh: '在 {name} 的源码文件夹中删除“build”，再用相同 CUDA 版本的工具包针对已安装的 {torch} 重新编译（用 CUDA_HOME 指向该工具包，在 TORCH_CUDA_ARCH_LIST 中写入 GPU 的计算能力）。或者安装与当前 PyTorch 和 CUDA 完全对应的 wheel。之后请在该文件夹之外启动 Python。',
  },
  rebuildWithCuda: {
    en: '{name} was compiled where it found no CUDA. With a CUDA PyTorch and a toolkit of the same CUDA in CUDA_HOME, compile it again; if it came from a source folder, delete "build" and do so there. In "docker build", also set TORCH_CUDA_ARCH_LIST. Or install its CUDA wheel for exactly this PyTorch.',
    zh: '{name} 编译时没有找到 CUDA。请在装好 CUDA 版 PyTorch 和相同版本的工具包后重新编译；CUDA_HOME 需指向该工具包。如果它来自源码文件夹，请删除其中的“build”后在该文件夹中操作；在“docker build”中还需设置 TORCH_CUDA_ARCH_LIST。也可以安装与当前 PyTorch 完全对应的 CUDA 版 wheel。',
  },
  matchingWheel: {
    en: 'Each release of {name} fits one PyTorch. Install the one that its makers list for your {torch} and its CUDA, or the PyTorch that this one names.',
    zh: '{name} 的每个版本只适用于一个 PyTorch 版本。请安装其开发者为你的 {torch} 及其 CUDA 指定的版本，或安装当前版本所要求的 PyTorch。',
  },
  sglang: {
    en: 'Reinstall SGLang with the PyTorch and the sgl-kernel that it pins, and do not change PyTorch afterwards.',
    zh: '重装 SGLang 及其指定版本的 PyTorch 和 sgl-kernel，之后不要再更换 PyTorch。',
  },
  notBuilt: {
    en: 'The package’s compiled part is absent. It was installed without it, or Python imports its unbuilt source from the current folder.',
    zh: '该软件包缺少编译部分。可能是安装时没有编译，也可能是 Python 从当前文件夹导入了未经构建的源码。',
  },
  withoutIsolation: {
    en: 'With PyTorch installed first, install {name} with "--no-build-isolation", so that its build uses that PyTorch. Compiling needs a toolkit of PyTorch’s CUDA. A target of "." means its source folder.',
    zh: '先装好 PyTorch，再加上“--no-build-isolation”安装 {name}，让构建过程使用该 PyTorch。编译需要与 PyTorch 的 CUDA 版本相同的工具包。安装目标为“.”时，请在其源码文件夹中运行。',
  },
  anExtension: { en: 'A compiled extension', zh: '某个编译型扩展' },
  thePackage: {
    en: 'the package',
    zh: '该软件包',
  },
  killedWhileFetching: {
    en: 'pip was killed while it fetched a second PyTorch for the build. Let the build use the installed one, with "--no-build-isolation", or add memory.',
    zh: 'pip 在为构建下载另一份 PyTorch 时被系统终止。请用“--no-build-isolation”让构建使用已安装的 PyTorch，或增加内存。',
  },
  pythonHeaders: {
    en: 'Install the development package of Python {python} (python{python}-devel on Fedora and Red Hat), and run the program again.',
    zh: '安装 Python {python} 的开发包（Fedora 和 Red Hat 上是 python{python}-devel），然后重新运行程序。',
  },
  embeddedHeaders: {
    en: 'An embedded Python lacks the "include" and "libs" folders. Copy both from a full install of Python {python} into the folder that holds its python.exe.',
    zh: '嵌入式 Python 没有“include”和“libs”文件夹。请从完整安装的 Python {python} 中把这两个文件夹复制到它的 python.exe 所在的文件夹。',
  },
  olderNumpy: {
    en: 'A compiled package here predates NumPy 2. Install NumPy 1, or upgrade that package.',
    zh: '环境中某个编译型软件包早于 NumPy 2。请安装 NumPy 1，或升级该软件包。',
  },
  movedModule: {
    en: 'torchvision 0.17 removed this module. In the file that imports it, change "functional_tensor" to "functional", or use torchvision 0.16 with PyTorch 2.1.',
    zh: 'torchvision 0.17 移除了这个模块。请在导入它的文件中把“functional_tensor”改为“functional”，或使用 torchvision 0.16 和 PyTorch 2.1。',
  },
  installRelease: {
    en: 'Install "{requirement}" in the environment that failed.',
    zh: '在出错的环境中安装“{requirement}”。',
  },
  flashInferParts: {
    en: 'flashinfer-python, flashinfer-cubin and flashinfer-jit-cache must be of one release. Remove the last two, or install them at the release of the first.',
    zh: 'flashinfer-python、flashinfer-cubin 和 flashinfer-jit-cache 的版本必须相同。请卸载后两个，或安装与第一个相同的版本。',
  },
  ownIndex: {
    en: '{requirement} is only on PyTorch’s own index: name that index. If it is still not found, this Python is newer than that release supports.',
    zh: '{requirement} 只在 PyTorch 自己的软件源中提供，请指定该软件源。如果仍然找不到，说明当前 Python 比该版本所支持的更新。',
  },
  wheelForOtherPython: {
    en: 'Take the wheel whose name has your Python and system: cp312 is Python 3.12, and win_amd64 or linux_x86_64 the system. Or make the environment anew with the wheel’s Python. Do not rename the file. This shows which you have.',
    zh: '请选用文件名与你的 Python 和系统相符的 wheel：cp312 表示 Python 3.12，win_amd64 或 linux_x86_64 表示系统。也可以用该 wheel 对应的 Python 重建环境。不要给文件改名。下面的命令可查看当前版本。',
  },
  newerLibstdcxx: {
    en: 'The libstdc++ that was loaded is older than the package needs. In conda, update it as below. Elsewhere, compile the package on this system.',
    zh: '加载到的 libstdc++ 比软件包所需的旧。在 conda 中请按下面的命令更新；其他情况下请在本系统上编译该软件包。',
  },
  olderGlibc: {
    en: 'This build was made on a newer Linux. Compile the package on this system, or take an earlier release of it.',
    zh: '这个版本是在较新的 Linux 上构建的。请在本系统上编译该软件包，或改用它较早的版本。',
  },
  windowsLimits: {
    en: 'Windows refused the build a long path or a symbolic link.',
    zh: 'Windows 不允许构建过程使用过长的路径或符号链接。',
  },
  liftWindowsLimits: {
    en: 'Take a ready-built wheel for your PyTorch. To build it yourself, turn on long paths and Developer Mode in Windows’ settings, and long paths in git.',
    zh: '改用与你的 PyTorch 对应的预编译 wheel。如需自行编译，请在 Windows 设置中开启长路径和开发者模式，并在 git 中开启长路径。',
  },
  mmcv: {
    en: 'Uninstall mmcv, mmcv-full and mmcv-lite, then install the one build for your {torch} and its CUDA; OpenMMLab’s mim picks it. Add the version that your project asks for: releases 1.x are called mmcv-full.',
    zh: '卸载 mmcv、mmcv-full 和 mmcv-lite，再安装与当前 {torch} 及其 CUDA 对应的版本（OpenMMLab 的 mim 会自动选择）。请加上项目要求的版本号；1.x 版本的包名是 mmcv-full。',
  },
  faiss: {
    en: 'Uninstall faiss-cpu, and install the GPU build of Faiss.',
    zh: '卸载 faiss-cpu，再安装 Faiss 的 GPU 版本。',
  },
  opencv: {
    en: 'PyPI’s OpenCV has no CUDA. Uninstall it, and build OpenCV with opencv_contrib and "-DWITH_CUDA=ON".',
    zh: 'PyPI 上的 OpenCV 不含 CUDA。请卸载它，再连同 opencv_contrib 一起用“-DWITH_CUDA=ON”编译 OpenCV。',
  },
});
