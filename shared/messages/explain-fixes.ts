import { look } from '../model/remedy';
import { defineMessages } from '../text';

/** What mends an error of the toolkit or the driver, with the values that its text names. */
export const fixMessages = defineMessages({
  onlyLead: {
    en: 'This text does not show whether the set-up is at fault. Below is what most often mends a failure of its kind. If that does not, ask for help with a report.',
    zh: '仅凭这段文字无法判断是不是安装配置的问题。下面是这类故障最常见的解决办法；如果无效，请附上诊断报告求助。',
    remedies: [look('report')],
  },
  inCommandPrompt: {
    en: 'The lines are for a Command Prompt (cmd), not for PowerShell.',
    zh: '这些命令请在命令提示符（cmd）中运行，不要用 PowerShell。',
  },
  unknown: {
    en: 'We do not know this error, and cannot tell from it whether the set-up is at fault. Paste the whole output, from its first error on, or run a check-up of this machine. If that finds nothing, make a report to send to the program’s makers or to us.',
    zh: 'GPUwright 无法识别这个错误，也无法据此判断是不是安装配置的问题。请从第一条错误起粘贴完整的输出，或诊断一下这台电脑。如果仍无发现，可生成诊断报告，发给该程序的开发者或我们。',
    remedies: [look('checkup'), look('report')],
  },
  changeNothing: {
    en: 'Change nothing.',
    zh: '无需任何改动。',
  },
  smiTable: {
    en: 'This is nvidia-smi’s table: the driver is running, and runs programs built for CUDA up to {cuda}. That number is the driver’s limit, and does not say which toolkit is installed.',
    zh: '这是 nvidia-smi 的输出：驱动运行正常，最高可运行针对 CUDA {cuda} 构建的程序。这个数字只是驱动的上限，并不代表安装了哪个工具包。',
  },
  installBeside: {
    en: 'Install CUDA {cuda} beside any other, and open a new terminal. If it is installed already, make it the one in use, with its lib64 on LD_LIBRARY_PATH, or its bin on Path. Or get a build of the program for the CUDA that you have.',
    zh: '在现有版本之外再安装 CUDA {cuda}，然后打开新终端。如果已经装有该版本，请切换到它，并把它的 lib64 加入 LD_LIBRARY_PATH（或把 bin 加入 Path）。也可以改用与现有 CUDA 匹配的程序版本。',
  },
  retiredCuda: {
    en: 'CUDA {cuda} is too old for current GPUs and systems. Move to a newer release of the program, or give its conda environment "cudatoolkit={cuda}".',
    zh: 'CUDA {cuda} 对现在的 GPU 和系统来说太旧了。请改用该程序的较新版本，或在它的 conda 环境中安装“cudatoolkit={cuda}”。',
  },
  retiredCudnn: {
    en: 'Move to a newer release of the program, or give its conda environment "cudnn=7".',
    zh: '请改用该程序的较新版本，或在它的 conda 环境中安装“cudnn=7”。',
  },
  installCudnn: {
    en: 'Add cuDNN {cudnn} to the toolkit in use, and open a new terminal. If it is installed already, put the folder that holds its files on Path or LD_LIBRARY_PATH.',
    zh: '为正在使用的工具包添加 cuDNN {cudnn}，然后打开新终端。如果已经安装，请把存放其文件的文件夹加入 Path 或 LD_LIBRARY_PATH。',
  },
  cudnnWheel: {
    en: 'Install {wheel} in the program’s environment, unless it is there already. The program does not look in its folder, nvidia/cudnn, so put that on the library path before Python starts.',
    zh: '在程序所在的环境中安装 {wheel}（如已安装则跳过）。程序不会去它的 nvidia/cudnn 文件夹中查找，因此请在启动 Python 之前把该文件夹加入库搜索路径。',
  },
  ownCudnn: {
    en: 'PyTorch brings its own cuDNN. Take the other copy’s folder off LD_LIBRARY_PATH or Path in the terminal that runs it.',
    zh: 'PyTorch 自带 cuDNN。请在运行它的终端中，把另一份 cuDNN 所在的文件夹从 LD_LIBRARY_PATH 或 Path 中去掉。',
  },
  cudnnFailed: {
    en: 'cuDNN could not start or run. The text does not say why: the GPU’s memory may be full, or this cuDNN may not fit the framework or the GPU.',
    zh: 'cuDNN 未能启动或运行。这段文字没有说明原因：可能是显存已满，也可能是这个 cuDNN 与框架或 GPU 不匹配。',
  },
  cudnnFailedFix: {
    en: 'Free the GPU’s memory and try a smaller batch; for TensorFlow set TF_FORCE_GPU_ALLOW_GROWTH=true, and for JAX XLA_PYTHON_CLIENT_PREALLOCATE=false. If memory is not short, the cuDNN is wrong: take other copies off LD_LIBRARY_PATH or Path, and reinstall the framework with its own cuDNN, in a build for this GPU and driver. GTX 10 and older GPUs need a cuDNN before 9.11. Update an old driver too.',
    zh: '释放显存并减小批大小；TensorFlow 请设置 TF_FORCE_GPU_ALLOW_GROWTH=true，JAX 请设置 XLA_PYTHON_CLIENT_PREALLOCATE=false。如果显存并不紧张，就是 cuDNN 不对：请把其他副本从 LD_LIBRARY_PATH 或 Path 中去掉，并重装适合这块 GPU 和驱动的框架及其自带的 cuDNN。GTX 10 及更早的 GPU 需要 9.11 之前的 cuDNN。驱动较旧时也请更新。',
  },
  unmix: {
    en: 'Run the program without the system’s CUDA and cuDNN folders on LD_LIBRARY_PATH or Path, so that it takes its own libraries. If the error stays, its nvidia-* packages do not match: reinstall the framework together with them.',
    zh: '运行程序时，不要让系统的 CUDA 和 cuDNN 文件夹出现在 LD_LIBRARY_PATH 或 Path 中，让它使用自带的库。如果仍然报错，说明它的 nvidia-* 软件包不配套，请连同它们一起重装框架。',
  },
  addCudnn: {
    en: '{file} is part of cuDNN, which the toolkit lacks. Add cuDNN, then build again.',
    zh: '{file} 属于 cuDNN，而当前工具包中没有。请添加 cuDNN 后重新构建。',
  },
  addComponent: {
    en: '{file} is part of the toolkit’s {component} component, which a compiler-only toolkit lacks. Add it (in conda, the cuda-libraries-dev package), then build again in a fresh build folder. If it is there already, point CUDA_HOME at that toolkit.',
    zh: '{file} 属于工具包的 {component} 组件，只装了编译器的工具包中没有它。请添加该组件（conda 中是 cuda-libraries-dev 软件包），再在新的构建文件夹中重新构建。如果已经装有，请让 CUDA_HOME 指向该工具包。',
  },
  includePath: {
    en: 'Put the toolkit’s include folder, which holds {header}, on the compiler’s path. With no toolkit, install one; a container needs a "devel" image.',
    zh: '把工具包的 include 文件夹（其中有 {header}）加入编译器的搜索路径。如果没有工具包，请先安装；容器需使用“devel”镜像。',
  },
  ncclPackages: {
    en: '{file} is part of NCCL, which does not come with the CUDA Toolkit. Install libnccl2 and libnccl-dev from NVIDIA’s apt repository. Without root, install the {wheel} wheel and give the build its nvidia/nccl folder.',
    zh: '{file} 属于 NCCL，CUDA Toolkit 中不包含它。请从 NVIDIA 的 apt 软件源安装 libnccl2 和 libnccl-dev。没有 root 权限时，可安装 {wheel}，并把它的 nvidia/nccl 文件夹提供给构建过程。',
  },
  separateWheel: {
    en: '{file} does not come with the CUDA Toolkit. Install the {wheel} wheel in the program’s environment.',
    zh: 'CUDA Toolkit 中不包含 {file}。请在程序所在的环境中安装 {wheel}。',
  },
  libraryPath: {
    en: 'Name the toolkit’s library folder in LIBRARY_PATH, where the linker looks for {library}, and build again. It is lib64, and lib in conda. If the library is not there, add its component.',
    zh: '把工具包的库文件夹加入 LIBRARY_PATH（链接器在那里查找 {library}），然后重新构建。该文件夹是 lib64，conda 中则是 lib。如果其中没有这个库，请添加相应组件。',
  },
  linkStubs: {
    en: 'The linker wants libcuda.so, without a version. Name the toolkit’s stubs folder in LIBRARY_PATH, never in LD_LIBRARY_PATH, and run again.',
    zh: '链接器需要不带版本号的 libcuda.so。请把工具包的 stubs 文件夹加入 LIBRARY_PATH（切勿加入 LD_LIBRARY_PATH），然后重试。',
  },
  linkerNeedsLoaderPath: {
    en: 'Another library needs {library}, and the linker seeks such indirect libraries on LD_LIBRARY_PATH. Put that CUDA’s library folder first on it, and build again.',
    zh: '另一个库依赖 {library}，而链接器是通过 LD_LIBRARY_PATH 查找这类间接依赖的。请把该 CUDA 的库文件夹放在其最前面，然后重新构建。',
  },
  wslFolder: {
    en: 'Put /usr/lib/wsl/lib on the library path, and keep the Windows driver up to date.',
    zh: '把 /usr/lib/wsl/lib 加入库搜索路径，并保持 Windows 驱动为最新。',
  },
  xlaFolder: {
    en: 'Tell XLA the folder of a toolkit that has nvcc, and so nvvm/libdevice. With no such toolkit, install one first.',
    zh: '把带有 nvcc（因而有 nvvm/libdevice）的工具包文件夹告诉 XLA。如果没有这样的工具包，请先安装。',
  },
  toolkitForBuild: {
    en: 'This build needs nvcc of CUDA {cuda}, as PyTorch has, and PyTorch’s packages bring none. Install that toolkit, or make it the one in use, so that CUDA_HOME names it. Then build again in a new terminal, with pip’s "--no-build-isolation". A container needs a "devel" image.',
    zh: '这次构建需要与 PyTorch 相同的 CUDA {cuda} 的 nvcc，而 PyTorch 的软件包不含 nvcc。请安装或切换到该工具包，使 CUDA_HOME 指向它，再在新终端中加上 pip 的“--no-build-isolation”重新构建。容器需使用“devel”镜像。',
  },
  matchToolkit: {
    en: 'Install CUDA {cuda} beside the present toolkit and make it the one in use, so that CUDA_HOME and nvcc are its own. Then build again in a new terminal, with pip’s "--no-build-isolation", so that the build uses your PyTorch.',
    zh: '在现有版本之外再安装 CUDA {cuda} 并切换到它，使 CUDA_HOME 和 nvcc 都指向该版本，然后在新终端中重新构建；pip 需加上“--no-build-isolation”，让构建使用你的 PyTorch。',
  },
  newerToolkit: {
    en: 'Install CUDA {cuda} or later and make it the one in use. Then build again in a new terminal and a fresh build folder. For a PyTorch extension, PyTorch must be of the same CUDA major.',
    zh: '安装 CUDA {cuda} 或更高版本并切换到它，然后在新终端和新的构建文件夹中重新构建。如果是 PyTorch 扩展，PyTorch 的 CUDA 主版本也必须相同。',
  },
  toolkitForTarget: {
    en: 'nvcc knows it from CUDA {first} on. Install CUDA {cuda}, or for a PyTorch extension the CUDA of a PyTorch that is new enough, and make it the one in use. Then build again in a new terminal and a fresh build folder. To keep an older toolkit, name the newest architecture that it knows, with "+PTX", in TORCH_CUDA_ARCH_LIST.',
    zh: 'nvcc 从 CUDA {first} 起支持该架构。请安装 CUDA {cuda}（如果是 PyTorch 扩展，则安装与足够新的 PyTorch 相同的 CUDA）并切换到它，然后在新终端和新的构建文件夹中重新构建。如果要保留旧的工具包，可在 TORCH_CUDA_ARCH_LIST 中写入它支持的最新架构并加上“+PTX”。',
  },
  dropTarget: {
    en: 'Take {architecture} and any older ones out of the build’s list (-gencode, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST), and name your own GPU there. If your GPU is of that architecture, build with CUDA {cuda}, the last that knows it. If "nvcc -V" shows a toolkit from before that architecture, it is too old instead: install a newer one and put it first on PATH.',
    zh: '把 {architecture} 及更旧的架构从构建列表（-gencode、CMAKE_CUDA_ARCHITECTURES 或 TORCH_CUDA_ARCH_LIST）中去掉，改为你自己 GPU 的架构。如果你的 GPU 正是这种架构，请用最后一个支持它的 CUDA {cuda} 构建。如果“nvcc -V”显示的工具包比该架构还早，则是工具包太旧：请安装较新的版本并把它放在 PATH 最前面。',
  },
  olderGcc: {
    en: 'Install g++ {newest} beside the default one, select it in this terminal, and build again in a fresh build folder. Or install a newer CUDA Toolkit.',
    zh: '在默认编译器之外另装 g++ {newest}，在当前终端中选用它，再在新的构建文件夹中重新构建。也可以安装更新的 CUDA 工具包。',
  },
  fewerJobs: {
    en: 'Build again with one job at a time, or with one for every 9 GB of free memory; for make or CMake, pass "-j1". In WSL or Docker, also raise the memory limit. A ready-built wheel avoids the build.',
    zh: '改为一次只运行一个编译任务（或每 9 GB 空闲内存一个任务）后重新构建；make 或 CMake 请使用“-j1”。在 WSL 或 Docker 中还应调高内存上限。使用预编译的 wheel 则无需编译。',
  },
  driverFor: {
    en: 'Update the driver to one for CUDA {cuda} and restart, or use a build or a container image made for an older CUDA.',
    zh: '把驱动更新到支持 CUDA {cuda} 的版本并重启，或改用针对较旧 CUDA 的程序版本或容器镜像。',
  },
  olderBuildOrDriver: {
    en: 'The driver runs CUDA up to {driverCuda}. Update it and restart, or keep it and change PyTorch. {build}',
    zh: '当前驱动最高支持 CUDA {driverCuda}。可以更新驱动并重启，也可以保留驱动而更换 PyTorch。{build}',
  },
  compatLibrary: {
    en: 'Restart the computer: the driver’s library is newer than its running kernel module. If the error stays, take CUDA’s "compat" folder off the library path (in a container, remove the cuda-compat package), or update the host’s driver.',
    zh: '请重启电脑：驱动的库比正在运行的内核模块新。如果仍然报错，请把 CUDA 的“compat”文件夹从库搜索路径中去掉（容器中则卸载 cuda-compat 软件包），或更新宿主机的驱动。',
  },
  driverDidNotStart: {
    en: 'CUDA could not start the driver, even where nvidia-smi works. That often follows a suspend or a driver update.',
    zh: 'CUDA 无法启动驱动，即使 nvidia-smi 正常也可能如此。这常见于休眠唤醒或驱动更新之后。',
  },
  reloadUvm: {
    en: 'Close the programs that use the GPU and reload the nvidia_uvm module, or restart the computer. A container also needs /dev/nvidia-uvm. If it stays, update or reinstall the driver. A program that forks must not touch CUDA before it does. In WSL, update the Windows driver and run "wsl --shutdown". If it strikes in mid-run, use a smaller batch, and check heat, power and any overclock.',
    zh: '关闭正在使用 GPU 的程序并重新加载 nvidia_uvm 模块，或重启电脑。容器还需要能访问 /dev/nvidia-uvm。如果仍然报错，请更新或重装驱动。会 fork 子进程的程序不能在 fork 之前使用 CUDA。在 WSL 中，请更新 Windows 驱动并运行“wsl --shutdown”。如果是运行中途出现，请减小批大小，并检查散热、供电和超频。',
  },
  fabricManager: {
    en: 'These GPUs are joined by NVSwitch. Install nvidia-fabricmanager of exactly the driver’s version, and start it.',
    zh: '这些 GPU 通过 NVSwitch 互连。请安装与驱动版本完全相同的 nvidia-fabricmanager 并启动它。',
  },
  containerLostGpu: {
    en: 'A container loses its GPUs when systemd reloads. Restart the container. To keep them, give Docker "native.cgroupdriver=cgroupfs" or pass the /dev/nvidia* devices, and set "no-cgroups = false" for the Container Toolkit. Outside a container, restart the computer.',
    zh: 'systemd 重新加载时，容器会失去 GPU。请重启容器。要避免再次发生，可为 Docker 设置“native.cgroupdriver=cgroupfs”或显式传入 /dev/nvidia* 设备，并在 Container Toolkit 中设置“no-cgroups = false”。如果不在容器中，请重启电脑。',
  },
  passGpus: {
    en: 'Start the container with "--gpus all", before the image’s name. If Docker refuses that, set up the NVIDIA Container Toolkit.',
    zh: '启动容器时在镜像名之前加上“--gpus all”。如果 Docker 不接受该选项，请配置 NVIDIA Container Toolkit。',
  },
  useSdk: {
    en: 'In Visual Studio’s prompt, set DISTUTILS_USE_SDK=1 and build again.',
    zh: '在 Visual Studio 的命令提示符中设置 DISTUTILS_USE_SDK=1 后重新构建。',
  },
  featureNeedsGpu: {
    en: 'This code needs compute capability {capability} or later. If your GPU has it, take older targets out of the build’s list. If not, turn that feature off, for example by using float16 in place of bfloat16 or FP8.',
    zh: '这段代码需要 {capability} 或更高的计算能力。如果你的 GPU 满足要求，请把更旧的目标从构建列表中去掉；否则请关闭该功能，例如用 float16 代替 bfloat16 或 FP8。',
  },
  pagingFile: {
    en: 'Here it is Windows’ virtual memory that ran out, while it loaded CUDA’s large libraries.',
    zh: '这里耗尽的是 Windows 的虚拟内存，发生在加载 CUDA 的大型库时。',
  },
  enlargePagingFile: {
    en: 'Use fewer data-loader workers, or enlarge the paging file in Windows’ advanced system settings.',
    zh: '减少数据加载进程（workers）的数量，或在 Windows 的高级系统设置中增大页面文件。',
  },
  buildWithoutGpu: {
    en: 'The build saw no GPU to compile for, as in "docker build". Name the targets in TORCH_CUDA_ARCH_LIST, your GPU’s compute capability among them.',
    zh: '构建时没有检测到 GPU（例如在“docker build”中），因此不知道编译目标。请在 TORCH_CUDA_ARCH_LIST 中指定目标，并包含你 GPU 的计算能力。',
  },
  noNccl: {
    en: 'This PyTorch has no NCCL. Its builds for Windows never do.',
    zh: '当前 PyTorch 不含 NCCL，Windows 版本都是如此。',
  },
  addCccl: {
    en: '{header} is part of CCCL, which comes with a whole toolkit from CUDA 11 on. Name such a toolkit in CUDA_HOME, or in conda install cuda-cccl of your nvcc’s version. With CUDA 13, add its include/cccl to the include path; with CUDA 10, fetch CUB and name it in CUB_HOME.',
    zh: '{header} 属于 CCCL，从 CUDA 11 起随完整的工具包提供。请用 CUDA_HOME 指向这样的工具包，或在 conda 中安装与 nvcc 同版本的 cuda-cccl。CUDA 13 需把它的 include/cccl 加入头文件搜索路径；CUDA 10 需另行下载 CUB 并用 CUB_HOME 指向它。',
  },
  useGloo: {
    en: 'Pass backend="gloo" to init_process_group, or run the program in WSL 2. With one GPU, set CUDA_VISIBLE_DEVICES=0 and start it without torchrun or DeepSpeed.',
    zh: '给 init_process_group 传入 backend="gloo"，或在 WSL 2 中运行该程序。只用一块 GPU 时，可设置 CUDA_VISIBLE_DEVICES=0，并且不通过 torchrun 或 DeepSpeed 启动。',
  },
});
