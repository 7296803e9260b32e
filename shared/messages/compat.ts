import { change, option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const compatMessages = defineMessages({
  unnamedGpu: { en: 'this GPU', zh: 'GPU' },
  gpu: {
    en: '{name} ({architecture}, compute capability {capability})',
    zh: '{name}（{architecture} 架构，计算能力 {capability}）',
  },
  noGpu: {
    en: 'No NVIDIA GPU was found. You can still compile CUDA programs here, but not run them.',
    zh: '没有找到 NVIDIA GPU。这台电脑仍然可以编译 CUDA 程序，只是不能运行。',
  },
  driverInWindows: {
    en: 'If this computer has one, install its driver in Windows, never in WSL, and use WSL 2.',
    zh: '如果这台电脑有 NVIDIA GPU，请在 Windows 中（而不是 WSL 中）安装驱动，并使用 WSL 2。',
  },
  compileOnly: {
    en: 'For a compile-only set-up, install just the compiler.',
    zh: '如果只需要编译，安装编译器就够了。',
    remedies: [change({ kind: 'install', preset: 'compiler' })],
  },
  tryColab: {
    en: 'To run programs on a free GPU, try Google Colab: https://colab.research.google.com',
    zh: '想运行程序，可以使用云端 GPU，例如 Google Colab（中国大陆无法直接访问，可改用国内云平台）：https://colab.research.google.com',
  },
  gpuTooOld: {
    en: 'CUDA {cuda} no longer supports {gpu}, whatever CUDA version nvidia-smi shows.',
    zh: 'CUDA {cuda} 已不再支持 {gpu}，这与 nvidia-smi 显示的 CUDA 版本无关。',
  },
  gpuTooNew: {
    en: 'CUDA {cuda} is older than {gpu} and has no code for it.',
    zh: 'CUDA {cuda} 比 {gpu}发布得早，还不支持它。',
  },
  gpuNotNative: {
    en: 'CUDA {cuda} cannot compile for {gpu} by name. Code for an earlier GPU of its family runs on it.',
    zh: 'CUDA {cuda} 无法专门为 {gpu}编译，但为同系列较早 GPU 编译的代码可以在它上面运行。',
  },
  gpuBeyondHelp: {
    en: 'No CUDA that GPUwright installs runs on this GPU. Google Colab offers a free one: https://colab.research.google.com',
    zh: 'GPUwright 能安装的 CUDA 版本都不支持这块 GPU。可以使用 Google Colab 的免费 GPU：https://colab.research.google.com',
  },
  useCudaOrLater: { en: 'Use CUDA {cuda} or later.', zh: '请使用 CUDA {cuda} 或更高版本。' },
  useCudaOrEarlier: { en: 'Use CUDA {cuda} or earlier.', zh: '请使用 CUDA {cuda} 或更低版本。' },
  noDriver: {
    en: 'No NVIDIA driver is installed, so nothing can run on the GPU yet.',
    zh: '尚未安装 NVIDIA 驱动，暂时无法在 GPU 上运行程序。',
  },
  installDriver: {
    en: 'Install driver {driver} or later.',
    zh: '请安装 {driver} 或更高版本的驱动。',
    remedies: [change({ kind: 'driver' })],
  },
  updateDriver: {
    en: 'Update the driver to {driver} or later.',
    zh: '请将驱动更新到 {driver} 或更高版本。',
    remedies: [change({ kind: 'driver' })],
  },
  updateWindowsDriver: {
    en: 'Install driver {driver} or later in Windows, never inside WSL.',
    zh: '请在 Windows 中安装 {driver} 或更高版本的驱动，不要装在 WSL 里。',
  },
  driverPredatesGpu: {
    en: 'Driver {driver} is older than {gpu} and cannot drive it: that takes driver {first} or later.',
    zh: '驱动 {driver} 比 {gpu}发布得早，还不支持它；需要 {first} 或更高版本的驱动。',
  },
  openPackage: {
    en: 'It must be a package whose name ends in -open: the other kind cannot drive this GPU.',
    zh: '必须选择名称以 -open 结尾的驱动包，其他驱动包不支持这块 GPU。',
  },
  driverDroppedGpu: {
    en: 'Driver {driver} is too new: it no longer supports {gpu}.',
    zh: '驱动 {driver} 过新，已不再支持 {gpu}。',
  },
  goBack: {
    en: 'Go back to the {branch} series, the last for this GPU, and restart. GPUwright never downgrades a driver; on Ubuntu, apt does.',
    zh: '请换回 {branch} 系列驱动（支持这块 GPU 的最后一个系列）并重启。GPUwright 不会降级驱动；在 Ubuntu 上可用 apt 完成。',
    remedies: [program('sudo apt install nvidia-driver-{branch}')],
  },
  goBackInWindows: {
    en: 'In Windows, go back to the {branch} series, the last for this GPU, and restart. Choose your GPU at https://www.nvidia.com/drivers to get it.',
    zh: '请在 Windows 中换回 {branch} 系列驱动（支持这块 GPU 的最后一个系列）并重启。在 https://www.nvidia.com/drivers 选择你的 GPU 即可下载。',
  },
  driverTooOld: {
    en: 'CUDA {cuda} needs driver {floor} or later, and the driver is {driver}.',
    zh: 'CUDA {cuda} 需要 {floor} 或更高版本的驱动，而当前驱动是 {driver}。',
  },
  driverRunsCuda: {
    en: 'With the driver as it is, use CUDA {cuda}.',
    zh: '如果不更新驱动，请使用 CUDA {cuda}。',
  },
  driverPartial: {
    en: 'Driver {driver} runs CUDA {cuda} programs that are compiled for this GPU, but not their PTX, which needs driver {full}.',
    zh: '驱动 {driver} 可以运行专为这块 GPU 编译的 CUDA {cuda} 程序，但不能运行其中的 PTX（需要驱动 {full}）。',
  },
  compileNatively: {
    en: 'Compile for the real GPU, with "-arch={target}".',
    zh: '请用“-arch={target}”针对实际的 GPU 编译。',
  },
  noCompiler: {
    en: 'No C++ compiler was found. nvcc needs one to build programs; running a framework does not.',
    zh: '没有找到 C++ 编译器。nvcc 编译程序时需要它，只运行框架则不需要。',
  },
  compilerRefused: {
    en: 'CUDA {cuda} does not compile with {compiler}: it takes {min} to {max}. Running a framework is not affected.',
    zh: 'CUDA {cuda} 无法配合 {compiler} 编译，它支持的范围是 {min} 至 {max}。只运行框架不受影响。',
  },
  compilerShaky: {
    en: 'CUDA {cuda} admits {compiler}, but fails on some of its standard headers.',
    zh: 'CUDA {cuda} 允许使用 {compiler}，但遇到它的某些标准库头文件时会编译失败。',
  },
  compilerSelected: {
    en: 'CUDA {cuda} does not accept the default {usual}, so {compiler} is the one to use, for CUDA only.',
    zh: 'CUDA {cuda} 不支持默认的 {usual}，因此仅对 CUDA 改用 {compiler}。',
  },
  installGcc: {
    en: 'Install g++ {major} and select it ("-ccbin g++-{major}") for CUDA only; leave the default gcc as it is.',
    zh: '请安装 g++ {major}，并仅对 CUDA 选用它（“-ccbin g++-{major}”）；不要更改系统默认的 gcc。',
    remedies: [program('sudo apt install g++-{major}')],
  },
  installVisualStudio: {
    en: 'Install Visual Studio 2022 or 2026, or its Build Tools, with the “Desktop development with C++” workload.',
    zh: '请安装 Visual Studio 2022 或 2026（或其生成工具），并勾选“使用 C++ 的桌面开发”工作负载。',
  },
  installToolset: {
    en: 'In the Visual Studio Installer, add “Desktop development with C++” and, under Individual components, the MSVC v{toolset} x64/x86 build tools.',
    zh: '请在 Visual Studio Installer 中添加“使用 C++ 的桌面开发”，并在“单个组件”中勾选 MSVC v{toolset} x64/x86 生成工具。',
  },
  installWithToolset: {
    en: 'Install Visual Studio or its Build Tools, with the “Desktop development with C++” workload and, under Individual components, the MSVC v{toolset} x64/x86 build tools.',
    zh: '请安装 Visual Studio（或其生成工具），勾选“使用 C++ 的桌面开发”工作负载，并在“单个组件”中勾选 MSVC v{toolset} x64/x86 生成工具。',
  },
  cudaAccepts: {
    en: 'Or use CUDA {cuda}, which accepts {compiler}.',
    zh: '也可以改用支持 {compiler} 的 CUDA {cuda}。',
  },
  glibcTooNew: {
    en: 'The headers of CUDA {cuda} clash with glibc {glibc}, so nvcc fails whatever the gcc. Programs that are already built still run.',
    zh: 'CUDA {cuda} 的头文件与 glibc {glibc} 冲突，无论用哪个 gcc，nvcc 都会编译失败。已编译好的程序仍可运行。',
  },
  glibcFix: {
    en: 'To compile, use CUDA {cuda} or later, or build in a container of an older Ubuntu.',
    zh: '如需编译，请使用 CUDA {cuda} 或更高版本，或在较旧的 Ubuntu 容器中构建。',
  },
  buildInContainer: {
    en: 'To compile, build in a container of an older Ubuntu.',
    zh: '如需编译，请在较旧的 Ubuntu 容器中构建。',
  },
  cudnnWrongCuda: {
    en: 'cuDNN {cudnn} has no build for CUDA {major}.',
    zh: 'cuDNN {cudnn} 没有适用于 CUDA {major} 的版本。',
  },
  cudnnLacksGpu: {
    en: 'cuDNN {cudnn} does not support {gpu}.',
    zh: 'cuDNN {cudnn} 不支持 {gpu}。',
  },
  cudnnWantsDriver: {
    en: 'NVIDIA asks for driver {driver} for cuDNN {cudnn} on CUDA 13. It often works on an older one.',
    zh: 'NVIDIA 标明 CUDA 13 上的 cuDNN {cudnn} 需要驱动 {driver}，不过较旧的驱动通常也能用。',
  },
  useCudnn: { en: 'Use cuDNN {cudnn}.', zh: '请使用 cuDNN {cudnn}。' },
  leaveCudnnOut: {
    en: 'No cuDNN that we know fits here; leave it out.',
    zh: '已知的 cuDNN 版本都不适用；可以跳过它。',
    remedies: [option('--cudnn none')],
  },
  newerThanTables: {
    en: '{release} is newer than our tables of {date}, so it is judged like the newest release in them. Its release notes have the last word.',
    zh: '{release} 尚未收入兼容性表（{date}），因此按表中最新的版本来判断。请以它的发行说明为准。',
  },
  tablesOld: {
    en: 'Our tables of {date} are over six months old, so newer GPUs, drivers, compilers and releases of CUDA, cuDNN and the frameworks may be missing from them.',
    zh: '兼容性表（{date}）已超过六个月未更新，可能没有收入较新的 GPU、驱动、编译器，以及 CUDA、cuDNN 和各框架的新版本。',
  },
  getNewer: { en: 'Get a newer GPUwright.', zh: '请获取新版 GPUwright。' },
  olderThanTables: {
    en: 'CUDA {cuda} is older than our tables, so it was not checked against the driver or compiler, and only roughly against the GPU.',
    zh: 'CUDA {cuda} 早于我们的兼容性表，因此没有检查它与驱动和编译器是否匹配，对 GPU 也只做了粗略检查。',
  },
});
