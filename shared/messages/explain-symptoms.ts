import { defineMessages } from '../text';

/** For symptoms with several causes: the mends in order, the likeliest first. */
export const symptomFixes = defineMessages({
  torchSeesNoGpu: {
    en: 'Run "nvidia-smi". If it lists no GPU, install the driver and restart; start a container with "--gpus all", and give a cloud notebook a GPU. If it lists the GPU, PyTorch may be its CPU-only build, or one for a newer CUDA than the driver runs: replace it in the program’s own environment with a CUDA build that fits, or update the driver. Also unset CUDA_VISIBLE_DEVICES.',
    zh: '运行“nvidia-smi”。如果列不出 GPU，请安装驱动并重启；容器需加上“--gpus all”启动，云端 Notebook 需选用 GPU。如果能列出，那么 PyTorch 可能是仅支持 CPU 的版本，或其 CUDA 版本高于驱动所支持的：请在程序自己的环境中换成合适的 CUDA 版本，或更新驱动。另外请取消 CUDA_VISIBLE_DEVICES。',
  },
  driverAndContainer: {
    en: 'In a container, update Docker Desktop or the NVIDIA Container Toolkit, which must know the driver’s release. Otherwise update the driver, and take a build of the program for this GPU.',
    zh: '如果是在容器中，请更新 Docker Desktop 或 NVIDIA Container Toolkit，它们必须支持当前的驱动版本。否则请更新驱动，并改用支持这块 GPU 的程序版本。',
  },
  wheelOutOfReach: {
    en: 'The build tried to fetch a ready-built wheel from GitHub, and could not reach it. Fetch that file another way and give it to pip, or compile from source with the package’s FORCE_BUILD variable set to TRUE, as in FLASH_ATTENTION_FORCE_BUILD, MAMBA_FORCE_BUILD or CAUSAL_CONV1D_FORCE_BUILD. These packages publish no wheels for Windows: use WSL 2 there.',
    zh: '构建过程尝试从 GitHub 下载预编译的 wheel，但未能连接。请用其他方式下载该文件再交给 pip 安装，或把该软件包的 FORCE_BUILD 变量设为 TRUE 以从源码编译，例如 FLASH_ATTENTION_FORCE_BUILD、MAMBA_FORCE_BUILD 或 CAUSAL_CONV1D_FORCE_BUILD。这些软件包没有发布 Windows 版 wheel，在 Windows 上请使用 WSL 2。',
  },
  nativeCrash: {
    en: 'Native code ended the program. Run it from a terminal, which shows the message that an editor hides. In a GPU program that is most often a cuDNN or cuBLAS library, or zlibwapi.dll, that is missing from Path or of another version; otherwise a full GPU or an old driver.',
    zh: '程序被底层代码终止了。请在终端里运行，那里会显示被编辑器隐藏的报错。对 GPU 程序而言，最常见的原因是 Path 中缺少 cuDNN、cuBLAS 或 zlibwapi.dll，或它们的版本不对；其次是显存已满或驱动过旧。',
  },
  itsGpuPart: { en: 'the program’s GPU part', zh: '程序的 GPU 部分' },
  refitPackage: {
    en: 'Install the current release of {name}, in the build for your GPU, CUDA and PyTorch. If it was compiled, compile it again on this computer, in a fresh build folder. If it is optional, turn it off. Where the message names a release, take that one.',
    zh: '请安装 {name} 的最新版本，并选择与你的 GPU、CUDA 和 PyTorch 对应的构建。如果是自行编译的，请在本机用全新的构建文件夹重新编译。如果它是可选功能，也可以关闭。如果报错指定了版本，请以它为准。',
  },
  otherwise: { en: 'If it stays: {words}', zh: '如果仍然报错：{words}' },
  thenDriver: {
    en: 'Free the GPU’s memory, restart the computer, see that "nvidia-smi" lists the GPU under the number that the program asks for, and update the driver and the program. A container needs "--gpus all" ("--nv" in Apptainer). A GPU that is too old for the program needs an earlier release, or the CPU.',
    zh: '释放显存，重启电脑，确认“nvidia-smi”能列出 GPU 且编号与程序指定的一致，并更新驱动和程序。容器需加上“--gpus all”（Apptainer 用“--nv”）。GPU 对该程序来说太旧时，请改用较早的版本或 CPU。',
  },
  orTorchWheels: {
    en: '{words} If "import torch" raises this, its own nvidia-* packages are missing instead: reinstall torch, torchvision and torchaudio with pip’s "--force-reinstall", from PyTorch’s index for that CUDA.',
    zh: '{words}如果是“import torch”时报的错，则是它自带的 nvidia-* 软件包缺失：请用 pip 的“--force-reinstall”，从 PyTorch 对应 CUDA 的软件源重装 torch、torchvision 和 torchaudio。',
  },
  unknownProgram: {
    en: 'See that "nvidia-smi" lists the GPU, under the number that the program asks for and with memory free; a container needs "--gpus all" ("--nv" in Apptainer). Update the driver and restart. Then take the program’s current GPU build, for a CUDA that the driver runs and that knows this GPU, and install the CUDA and cuDNN that it names. If you compile it, do so afresh for your GPU’s architecture. An old GPU may need an earlier release, or the CPU.',
    zh: '请确认“nvidia-smi”能列出 GPU，编号与程序指定的一致，且有空闲显存；容器需加上“--gpus all”（Apptainer 用“--nv”）。更新驱动并重启。然后改用程序最新的 GPU 版本（其 CUDA 要同时受驱动和这块 GPU 支持），并安装它要求的 CUDA 和 cuDNN。自行编译时，请针对 GPU 的架构重新完整构建。旧 GPU 可能只能使用较早的版本或 CPU。',
  },
  fellBack: {
    en: 'The program could not use the GPU. Most often its framework is a CPU-only build; otherwise the driver or a CUDA library is out of its reach.',
    zh: '程序无法使用 GPU。最常见的原因是框架为仅支持 CPU 的版本；否则就是它找不到驱动或某个 CUDA 库。',
  },
  orItsExtension: {
    en: '{words} If PyTorch alone runs on the GPU, a compiled add-on lacks the code instead: upgrade it, or build it again with a toolkit of PyTorch’s CUDA and your GPU’s compute capability in TORCH_CUDA_ARCH_LIST.',
    zh: '{words}如果 PyTorch 本身能在 GPU 上运行，那么缺少代码的是某个编译型扩展：请升级它，或使用与 PyTorch 的 CUDA 相同的工具包，在 TORCH_CUDA_ARCH_LIST 中写入 GPU 的计算能力后重新编译。',
  },
  orToolkitForOrt: {
    en: '{words} To keep an older ONNX Runtime, or outside Python, put the CUDA and cuDNN that it was built for on the library path: 12 and 9 from release 1.19, and 11.8 and 8 before.',
    zh: '{words}如果要保留较旧的 ONNX Runtime，或不是在 Python 中使用，请把它构建时所用的 CUDA 和 cuDNN 加入库搜索路径：1.19 起为 12 和 9，更早为 11.8 和 8。',
  },
  mathLibraryFailed: {
    en: 'First free the GPU’s memory and try a smaller batch. Next, run without the system’s CUDA folders on LD_LIBRARY_PATH or Path, and reinstall the framework with its own nvidia-* libraries, in a build whose CUDA knows this GPU (11.8 for RTX 40, 12.8 for RTX 50) and that the driver runs. If it stays, run once on the CPU: a wrong shape, index or label shows there as a clear error. On an old GPU, use float32.',
    zh: '先释放显存并减小批大小。其次，运行时不要让系统的 CUDA 文件夹出现在 LD_LIBRARY_PATH 或 Path 中，并连同自带的 nvidia-* 库一起重装框架，选用支持这块 GPU（RTX 40 需 CUDA 11.8，RTX 50 需 12.8）且驱动能运行的版本。如果仍然报错，请在 CPU 上运行一次：形状、索引或标签有误时会得到明确的报错。旧 GPU 请使用 float32。',
  },
  runtimeCompilerFailed: {
    en: 'The program compiles GPU code as it runs, and its compiler may not fit the GPU or the driver. Upgrade the program or its framework to a build for this GPU, update the driver, and delete the program’s kernel cache. Where it uses the system’s toolkit, that must be complete, the only one on the library path, and no newer than the driver runs. On Windows, nvcc also needs cl.exe on Path.',
    zh: '程序在运行时编译 GPU 代码，而所用的编译器可能与 GPU 或驱动不匹配。请把程序或其框架升级到支持这块 GPU 的版本，更新驱动，并删除程序的核函数缓存。如果它使用系统的工具包，该工具包必须完整，且不高于驱动所支持的版本。库搜索路径上只应保留这一份工具包。在 Windows 上，nvcc 还需要 Path 中有 cl.exe。',
  },
  kernelFault: {
    en: 'A kernel failed, or was given a value that it refuses. CUDA had started, so the set-up is seldom the reason.',
    zh: '某个核函数执行失败，或收到了不接受的参数。此时 CUDA 已正常启动，因此很少是安装配置的问题。',
  },
  kernelFaultFix: {
    en: 'Try a smaller batch or input, since a nearly full GPU fails this way too, and one GPU alone. Then update the program and its compiled add-ons, and run with CUDA_LAUNCH_BLOCKING=1 to find the place. If it strikes at random, undo any overclock, check heat and power, and update the driver. If you compiled it, build it for this GPU.',
    zh: '先减小批大小或输入（显存将满时也会这样报错），并只用一块 GPU 试试。然后更新程序及其编译型扩展，并设置 CUDA_LAUNCH_BLOCKING=1 运行来定位。如果是随机出现，请取消超频，检查散热和供电，并更新驱动。如果是自己编译的，请针对这块 GPU 重新构建。',
  },
  extensionLacksCode: {
    en: 'The kernel is most likely a compiled add-on’s. Delete its "build" folder and compile it again on this computer, with a toolkit of exactly PyTorch’s CUDA in CUDA_HOME and your GPU’s compute capability in TORCH_CUDA_ARCH_LIST. If PyTorch alone fails on the GPU too, first install its build for this GPU.',
    zh: '这个核函数很可能属于某个编译型扩展。请删除它的“build”文件夹后在本机重新编译：用 CUDA_HOME 指向与 PyTorch 的 CUDA 完全相同的工具包，并在 TORCH_CUDA_ARCH_LIST 中写入 GPU 的计算能力。如果 PyTorch 本身也无法在 GPU 上运行，请先安装支持这块 GPU 的版本。',
  },
  stalledRanks: {
    en: 'One process waited too long for the others. If it hangs at the start, set NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1, and between machines NCCL_SOCKET_IFNAME. If later, look for an earlier error in another rank, give every rank the same number of steps, and raise the timeout of init_process_group (ddp_timeout) to cover slow loading or saving.',
    zh: '某个进程等待其他进程超时。如果一开始就卡住，请设置 NCCL_P2P_DISABLE=1 和 NCCL_IB_DISABLE=1，多机时还需设置 NCCL_SOCKET_IFNAME。如果是中途出现，请查找其他 rank 更早的报错，确保各 rank 的步数相同，并调大 init_process_group 的 timeout（ddp_timeout），以容纳较慢的加载或保存。',
  },
  deviceName: {
    en: 'Name the device "cuda" or "cuda:0", or "cpu": PyTorch knows no "gpu".',
    zh: '设备名应写作“cuda”“cuda:0”或“cpu”，PyTorch 不接受“gpu”。',
  },
  wrongOrdinal: {
    en: 'The program asks for a GPU number that does not exist. Count from 0 among those in CUDA_VISIBLE_DEVICES, start no more processes than there are GPUs, and load checkpoints with map_location="cuda:0".',
    zh: '程序指定了不存在的 GPU 编号。编号应在 CUDA_VISIBLE_DEVICES 所列的 GPU 中从 0 数起；进程数不要超过 GPU 数；加载检查点时请使用 map_location="cuda:0"。',
  },
  halfOnCpu: {
    en: 'This operation lacks that data type on its device. Convert to float32, or upgrade PyTorch. For half precision it often means that the model ran on the CPU: if torch.cuda.is_available() is False, install PyTorch’s CUDA build.',
    zh: '该运算在所用设备上不支持这种数据类型。请转换为 float32，或升级 PyTorch。如果是半精度，往往说明模型跑在了 CPU 上：若 torch.cuda.is_available() 为 False，请安装 PyTorch 的 CUDA 版本。',
  },
  smallerBlocks: {
    en: 'The kernel wants more shared memory than this GPU has. Lower its block size or num_stages, update the package that holds it, or choose another attention backend and turn compilation off.',
    zh: '核函数所需的共享内存超过了这块 GPU 的容量。请减小块大小或 num_stages，更新它所属的软件包，或改用其他注意力后端并关闭编译。',
  },
  gpuBusy: {
    en: 'End the other programs on the GPU ("nvidia-smi" lists them): it may be full, or in exclusive mode, which "nvidia-smi -c 0" ends. Otherwise restart the computer. A virtual GPU also needs its licence.',
    zh: '请结束其他占用 GPU 的程序（“nvidia-smi”会列出它们）：显存可能已满，或 GPU 处于独占模式（可用“nvidia-smi -c 0”解除）。否则请重启电脑。虚拟 GPU 还需要有效的许可证。',
  },
  serverMemory: {
    en: 'Close other programs on the GPU and lower the context length (max_model_len, max_num_seqs). Raise gpu_memory_utilization or mem_fraction_static if the KV cache is too small, and lower it if memory runs out. Otherwise take a quantised or smaller model, or more GPUs.',
    zh: '关闭其他占用 GPU 的程序，并减小上下文长度（max_model_len、max_num_seqs）。KV 缓存不够时调高 gpu_memory_utilization 或 mem_fraction_static，显存耗尽时则调低。否则请改用量化或更小的模型，或增加 GPU。',
  },
  libraryWillNotLoad: {
    en: 'A library of this GPU program would not load. The text does not name the file that it lacks: that may be CUDA, cuDNN or the C++ run-time.',
    zh: '这个 GPU 程序的某个库无法加载。报错没有指出缺少哪个文件：可能是 CUDA、cuDNN 或 C++ 运行库。',
  },
  supplyLibraries: {
    en: 'Install the CUDA and cuDNN major versions that this build was made for, with their library folders on Path or LD_LIBRARY_PATH; or reinstall it in a build for your CUDA, Python and PyTorch. On Windows, also install the latest Visual C++ Redistributable (x64). "ldd" on the library, or the Dependencies tool on Windows, names the missing file.',
    zh: '安装该版本构建时所用的 CUDA 和 cuDNN 主版本，并把它们的库文件夹加入 Path 或 LD_LIBRARY_PATH；或者重装与你的 CUDA、Python 和 PyTorch 匹配的版本。Windows 上还需安装最新的 Visual C++ 运行库（x64）。对该库运行“ldd”（Windows 上用 Dependencies 工具）可查出缺少的文件。',
  },
  buildItsPart: {
    en: 'Install the wheel of {name} that is made for exactly your PyTorch, CUDA and Python. Or compile it: with a CUDA PyTorch and a toolkit of the same CUDA, run the line below in the folder that holds its setup.py, often a subfolder of the project. Then start Python from outside that folder.',
    zh: '安装与你的 PyTorch、CUDA 和 Python 完全对应的 {name} wheel。也可以自行编译：装好 CUDA 版 PyTorch 和相同版本的工具包，在它的 setup.py 所在文件夹（通常是项目的子文件夹）中运行下面的命令，之后在该文件夹之外启动 Python。',
  },
  installItsBuild: {
    en: 'With the Python that runs the program, install {name} in the release that the program asks for and the build for your CUDA and PyTorch, as its makers describe. If it is there already, it is too old or will not load: import it alone to see why, and reinstall it. One that compiles needs "--no-build-isolation" and a toolkit of PyTorch’s CUDA; a project’s own operators are built from the subfolder that holds their setup.py. If only a name in it is missing, upgrade it to its newest release.',
    zh: '用运行该程序的 Python，按其开发者的说明安装 {name}：版本应符合程序的要求，并与你的 CUDA 和 PyTorch 匹配。如果已经安装，说明它太旧或无法加载：单独导入它查看原因，然后重装。需要编译的软件包要加上“--no-build-isolation”，并使用与 PyTorch 的 CUDA 相同的工具包；项目自带的算子需在其 setup.py 所在的子文件夹中构建。如果只是缺少其中的某个名称，请把它升级到最新版本。',
  },
  condaSeesSystem: {
    en: 'conda takes __glibc from the system and __cuda from the driver. For __glibc, use a container or a newer system, or older releases of the packages. For __cuda, update the driver, or set CONDA_OVERRIDE_CUDA to the version that it asks for on a machine with no GPU.',
    zh: 'conda 的 __glibc 取自系统，__cuda 取自驱动。缺少 __glibc 时，请改用容器或较新的系统，或安装这些软件包的旧版本。缺少 __cuda 时，请更新驱动；在没有 GPU 的电脑上，可把 CONDA_OVERRIDE_CUDA 设为所要求的版本。',
  },
  noWheelFor: {
    en: 'Make an environment with a 64-bit Python that the package has wheels for: 3.12 for a current release, 3.10 or earlier for an old one. Upgrade pip there. If only older releases are listed and "ldd --version" is below 2.28, as on CentOS 7, the system is too old for the newer wheels: use a container or a newer system, or the newest release listed. A pinned CUDA build needs its makers’ own index; otherwise drop the pin and take the current GPU build. There is none for macOS. Server packages such as vLLM and SGLang have wheels only for Linux: use WSL 2 or Docker. Also check any index that you gave pip, and try PyPI itself.',
    zh: '新建一个环境，使用该软件包提供 wheel 的 64 位 Python：当前版本用 3.12，旧版本用 3.10 或更早，并升级其中的 pip。如果只列出了旧版本，且“ldd --version”低于 2.28（如 CentOS 7），说明系统太旧，装不了新的 wheel：请改用容器或较新的系统，或安装所列的最新版本。固定了版本的 CUDA 构建需要指定其开发者自己的软件源；否则请去掉版本限制，改为安装当前的 GPU 版本。macOS 没有 GPU 版本。vLLM、SGLang 等服务端软件包只有 Linux 的 wheel，请使用 WSL 2 或 Docker。另外请检查给 pip 指定的软件源，并试试 PyPI 本身。',
  },
  toolkitTooOld: {
    en: 'The code uses something that this nvcc does not know. The toolkit in use may be too old, or the build targets too old a GPU.',
    zh: '代码用到了当前 nvcc 不支持的功能。可能是正在使用的工具包太旧，或编译目标的 GPU 架构太旧。',
  },
  newerToolkitOrTarget: {
    en: 'Build with a newer toolkit (for an extension, that of PyTorch’s CUDA), and see that "nvcc -V" shows it and not an old /usr/bin/nvcc. Name only your own GPU in TORCH_CUDA_ARCH_LIST or CMAKE_CUDA_ARCHITECTURES, and use a fresh build folder. If the GPU itself lacks the feature, build without it.',
    zh: '改用较新的工具包构建（扩展需与 PyTorch 的 CUDA 版本相同），并确认“nvcc -V”显示的是它，而不是旧的 /usr/bin/nvcc。在 TORCH_CUDA_ARCH_LIST 或 CMAKE_CUDA_ARCHITECTURES 中只写自己的 GPU，并使用新的构建文件夹。如果 GPU 本身不支持该功能，请在构建时关闭它。',
  },
  newerStandard: {
    en: 'In setup.py or CMakeLists.txt, change "c++11" or "c++14" to "c++17", and build again with GCC 9 or later and a toolkit of PyTorch’s CUDA. Or use the older PyTorch that the project names.',
    zh: '把 setup.py 或 CMakeLists.txt 中的“c++11”或“c++14”改为“c++17”，再用 GCC 9 或更高版本以及与 PyTorch 的 CUDA 相同的工具包重新构建。也可以改用项目指定的旧版 PyTorch。',
  },
  olderToolkit: {
    en: 'Take a newer release of the project. Or build it with the CUDA that it names, installed beside yours: CUDA 12 removed texture references, and CUDA 13 several device properties.',
    zh: '改用该项目的较新版本。或者再安装项目指定的 CUDA 并用它构建：CUDA 12 移除了纹理引用，CUDA 13 移除了若干设备属性。',
  },
  mmcvOne: {
    en: 'The project and MMCV are of different generations. Code for 1.x needs mmcv-full below 2 with the mmdet or mmseg that it names; code for 2.x needs mmcv 2 and mmengine. Uninstall the one that you have, and install the other with OpenMMLab’s mim.',
    zh: '项目与 MMCV 不属于同一代。1.x 的代码需要低于 2 的 mmcv-full 及项目指定的 mmdet 或 mmseg；2.x 的代码需要 mmcv 2 和 mmengine。请卸载现有版本，再用 OpenMMLab 的 mim 安装另一代。',
  },
  noMemoryPools: {
    en: 'Older and virtual GPUs may lack CUDA’s memory pools (cudaMallocAsync) or virtual memory calls. Turn those off in the program or choose another of its backends, and unset PYTORCH_CUDA_ALLOC_CONF. Otherwise update the driver, or use a whole GPU; a vGPU needs unified memory turned on.',
    zh: '较旧的 GPU 和虚拟 GPU 可能不支持 CUDA 内存池（cudaMallocAsync）或虚拟内存接口。请在程序中关闭它们或改用其他后端，并取消 PYTORCH_CUDA_ALLOC_CONF。否则请更新驱动，或使用完整的 GPU；vGPU 需要开启统一内存。',
  },
  containerSteps: {
    en: 'See that "nvidia-smi" works on the host; if not, install or update the driver and restart. Update the NVIDIA Container Toolkit and Docker or Podman (4.1 or later), restart it, and create the container anew with its GPUs. On Windows, update Docker Desktop and run "wsl --update". For Kubernetes, make "nvidia" the node’s default runtime. On Linux use Docker Engine, not the snap or Docker Desktop. With CDI, make the spec again after each driver change, as below.',
    zh: '请确认宿主机上“nvidia-smi”能正常运行，否则请安装或更新驱动并重启。更新 NVIDIA Container Toolkit 以及 Docker 或 Podman（4.1 或更高）并重启它，再带上 GPU 重新创建容器。Windows 上请更新 Docker Desktop 并运行“wsl --update”。Kubernetes 请把“nvidia”设为节点的默认运行时。Linux 上请使用 Docker Engine，不要用 snap 版或 Docker Desktop。使用 CDI 时，每次更换驱动后都要按下面的命令重新生成配置。',
  },
  optix: {
    en: 'OptiX is part of the driver. Install a complete, current driver, or another branch if the program refuses this one. A container needs NVIDIA_DRIVER_CAPABILITIES=all. Or choose the program’s CUDA backend.',
    zh: 'OptiX 是驱动的一部分。请安装完整的最新驱动；如果程序拒绝当前分支，请换一个分支。容器需设置 NVIDIA_DRIVER_CAPABILITIES=all。也可以改用程序的 CUDA 后端。',
  },
  nvmlPackages: {
    en: 'Several packages provide the pynvml module. Uninstall pynvml and nvidia-ml-py3, then reinstall nvidia-ml-py.',
    zh: '有多个软件包都提供 pynvml 模块。请卸载 pynvml 和 nvidia-ml-py3，再重装 nvidia-ml-py。',
  },
  englishCompiler: {
    en: 'Python could not read the compiler’s message, which is not in English. Set VSLANG=1033 (with Visual Studio’s English language pack), build again, and paste the error that then shows.',
    zh: '编译器的输出不是英文，Python 无法解码。请设置 VSLANG=1033（需安装 Visual Studio 的英语语言包）后重新构建，再粘贴随后显示的错误。',
  },
  sourceForTorch: {
    en: 'This source is for another PyTorch than the one installed, which lacks that header. Check out the project’s release for your PyTorch, or install the PyTorch that it names, in a CUDA build.',
    zh: '这份源码对应的不是当前安装的 PyTorch，后者没有这个头文件。请检出与你的 PyTorch 对应的项目版本，或安装项目指定的 PyTorch（CUDA 版本）。',
  },
  addInclude: {
    en: 'Newer compilers no longer include this by the way. Add "#include <cstdint>" (for FLT_MAX, "#include <cfloat>") at the top of the file that the error names, or update the project.',
    zh: '较新的编译器不再间接包含这个头文件。请在报错所指文件的开头加上“#include <cstdint>”（FLT_MAX 则加“#include <cfloat>”），或更新该项目。',
  },
  intelRuntime: {
    en: 'Intel’s MKL or OpenMP library here does not fit PyTorch, or is there twice. In conda, install "mkl=2024.0"; or make a fresh environment with PyTorch and NumPy both from pip. For OMP error 15, move aside the copy of libiomp5md.dll that is not in torch\\lib; KMP_DUPLICATE_LIB_OK=TRUE works round it.',
    zh: '环境中 Intel 的 MKL 或 OpenMP 库与 PyTorch 不配套，或者有两份。在 conda 中请安装“mkl=2024.0”；或者新建环境，PyTorch 和 NumPy 都用 pip 安装。遇到 OMP 错误 15 时，请移走不在 torch\\lib 中的那份 libiomp5md.dll；设置 KMP_DUPLICATE_LIB_OK=TRUE 可以暂时绕过。',
  },
  devicePermissions: {
    en: 'Let your user open /dev/nvidia*: join the group that owns them (often "video"), and log in again. Under SELinux, start a container with "--security-opt label=disable".',
    zh: '请让当前用户有权打开 /dev/nvidia*：加入其所属的用户组（通常是“video”）后重新登录。启用了 SELinux 时，启动容器需加上“--security-opt label=disable”。',
  },
});
