import { change, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const preflightMessages = defineMessages({
  gpuTitle: { en: 'GPU', zh: 'GPU' },
  driverTitle: { en: 'Driver', zh: '驱动' },
  systemTitle: { en: 'System', zh: '系统' },
  diskTitle: { en: 'Disk space', zh: '磁盘空间' },
  compilerTitle: { en: 'C++ compiler', zh: 'C++ 编译器' },
  toolkitsTitle: { en: 'CUDA already here', zh: '已有的 CUDA' },

  none: { en: 'None found', zh: '未找到' },
  unknown: { en: 'Could not be checked', zh: '无法检查' },
  checkAgain: {
    en: 'Check again. You can also go on without it.',
    zh: '请重新检查，也可以跳过此项继续。',
  },

  capability: { en: 'compute capability {capability}', zh: '计算能力 {capability}' },
  gpuRuns: { en: 'It works with CUDA {first} to {last}.', zh: '可使用 CUDA {first} 至 {last}。' },
  gpuRunsFrom: {
    en: 'It works with CUDA {first} and later.',
    zh: '可使用 CUDA {first} 及更新的版本。',
  },
  gpuUnknown: {
    en: 'Which CUDA versions fit this model will be known once its driver runs.',
    zh: '驱动正常运行后，才能确定这款 GPU 适用的 CUDA 版本。',
  },
  gpuTooOld: {
    en: 'It is too old for every CUDA version that GPUwright installs.',
    zh: '型号太旧，GPUwright 能安装的 CUDA 版本都不支持它。',
  },
  noGpu: { en: 'No NVIDIA GPU', zh: '没有 NVIDIA GPU' },
  noGpuMeans: {
    en: 'CUDA programs can be compiled on this machine, but not run.',
    zh: '这台电脑可以编译 CUDA 程序，但不能运行。',
  },
  noGpuAction: {
    en: 'Go on for a compile-only install, or run your code on a free GPU at https://colab.research.google.com.',
    zh: '可以继续安装，仅用于编译；也可以在 https://colab.research.google.com 使用免费的 GPU 运行代码。',
  },

  driverVersion: { en: 'Version {version}', zh: '版本 {version}' },
  driverRuns: {
    en: 'It runs CUDA up to {cuda} in full. That is its ceiling, not something installed.',
    zh: '完整支持 CUDA {cuda} 及更早的版本。这是驱动的上限，并不表示已安装该版本。',
  },
  driverAlsoRuns: {
    en: 'Up to {cuda} runs too, when compiled for this GPU.',
    zh: '针对本机 GPU 编译时，最高还可运行 CUDA {cuda}。',
  },
  driverAncient: {
    en: 'It is too old for every CUDA version that GPUwright installs.',
    zh: '驱动太旧，无法运行 GPUwright 可安装的任何 CUDA 版本。',
  },
  driverNeedless: {
    en: 'Without an NVIDIA GPU, no driver is needed.',
    zh: '没有 NVIDIA GPU，因此不需要驱动。',
  },
  driverAbsent: { en: 'Not installed', zh: '未安装' },
  driverNotLoaded: { en: 'Installed, but not running', zh: '已安装，但没有运行' },
  driverMismatch: { en: 'Updated, and waiting for a restart', zh: '已更新，等待重启' },
  driverNoDevices: { en: 'Running, but it finds no GPU', zh: '正在运行，但找不到 GPU' },
  driverBlocked: { en: 'The system blocks access to the GPU', zh: '系统阻止了对 GPU 的访问' },
  driverDownMeans: {
    en: 'CUDA can be installed now, but nothing runs on the GPU until the driver works.',
    zh: '现在可以安装 CUDA，但驱动正常之前，任何程序都无法使用 GPU。',
  },
  installDriver: {
    en: 'Install the current driver.',
    zh: '请安装最新的驱动。',
    remedies: [change({ kind: 'driver' })],
  },
  installDriverInWsl: {
    en: 'Install or update the NVIDIA driver on Windows, then shut WSL down. Never install a Linux driver in WSL.',
    zh: '请在 Windows 中安装或更新 NVIDIA 驱动，然后关闭 WSL。切勿在 WSL 中安装 Linux 驱动。',
    remedies: [program('wsl.exe --shutdown')],
  },
  restartThenDoctor: {
    en: 'Restart the computer. If that does not help, a check-up can look for the cause.',
    zh: '请重启电脑。如果仍未解决，可以通过诊断查找原因。',
    remedies: [look('checkup')],
  },

  supported: { en: 'This system is supported.', zh: '支持此系统。' },
  wsl: {
    en: 'Under WSL the GPU driver comes from Windows; only the toolkit is installed here.',
    zh: '在 WSL 中，NVIDIA 驱动由 Windows 提供，这里只安装工具包。',
  },
  build: { en: '{name} (build {build})', zh: '{name}（内部版本 {build}）' },
  oldWindows: {
    en: 'GPUwright is made for Windows 11. It should work here too, but new CUDA releases may not.',
    zh: 'GPUwright 面向 Windows 11。在此系统上应该也能使用，但较新的 CUDA 版本不一定支持。',
  },
  otherLinux: {
    en: 'GPUwright is made for Ubuntu. The toolkit installs here too; for a driver or compiler you may need this system’s own packages.',
    zh: 'GPUwright 面向 Ubuntu。工具包在此系统上同样可以安装，但驱动和编译器可能需要用本系统的软件包安装。',
  },

  free: { en: '{size} free for {folder}', zh: '{folder} 可用 {size}' },
  enoughSpace: { en: 'That is enough for a full install.', zh: '足够完整安装。' },
  littleSpace: {
    en: 'For a full install with its downloads, {size} is advised.',
    zh: '完整安装连同下载的文件，建议预留 {size}。',
  },
  littleSpaceAction: {
    en: 'Free some space, or choose fewer components or a folder on another disk. The exact need is checked before anything changes.',
    zh: '请腾出空间，或少选一些组件，或改用其他磁盘上的文件夹。开始安装前会核对实际所需的空间。',
  },

  compilerFits: {
    en: 'nvcc can use it with CUDA {first} to {last}.',
    zh: '可与 CUDA {first} 至 {last} 的 nvcc 配合使用。',
  },
  compilerFitsNone: {
    en: 'No CUDA version that we know accepts it.',
    zh: '已知的 CUDA 版本都不支持它。',
  },
  noCompilerMeans: {
    en: 'nvcc needs one to compile. Running a framework such as PyTorch does not.',
    zh: 'nvcc 编译程序时需要它；只运行 PyTorch 等框架则不需要。',
  },
  getGcc: {
    en: 'GPUwright offers to install a g++ that fits the CUDA you choose.',
    zh: '安装过程中可以一并安装与所选 CUDA 匹配的 g++。',
  },
  getGccByHand: {
    en: 'Install g++ with this system’s package manager.',
    zh: '请用本系统的包管理器安装 g++。',
  },
  visualStudio: { en: '{name}: {detail}', zh: '{name}：{detail}' },
  noWorkload: { en: 'no C++ workload', zh: '未安装 C++ 工作负载' },
  noSdk: {
    en: 'The compiler is there, but not the Windows SDK that it needs.',
    zh: '已有编译器，但缺少它所需的 Windows SDK。',
  },
  getSdk: {
    en: 'In the Visual Studio Installer, choose Modify and add the Windows 11 SDK.',
    zh: '请在 Visual Studio Installer 中点击“修改”，添加 Windows 11 SDK。',
  },
  getMsvc: {
    en: 'Install Visual Studio or its Build Tools with the workload "Desktop development with C++".',
    zh: '请安装 Visual Studio 或其生成工具，并勾选“使用 C++ 的桌面开发”工作负载。',
  },

  toolkit: { en: '{versions} in {prefix} ({origin})', zh: '{versions}，位于 {prefix}（{origin}）' },
  noToolkit: { en: 'No toolkit is installed yet.', zh: '还没有安装过工具包。' },
  sideBySide: {
    en: 'Versions live side by side: nothing here is removed, and you can switch at any time.',
    zh: '多个版本可以并存：已有的不会被删除，随时可以切换。',
  },
});

export const originMessages = defineMessages({
  gpuwright: { en: 'GPUwright', zh: 'GPUwright' },
  'nvidia-installer': { en: 'NVIDIA’s installer', zh: 'NVIDIA 安装程序' },
  apt: { en: 'apt', zh: 'apt' },
  runfile: { en: 'NVIDIA’s runfile', zh: 'NVIDIA .run 安装程序' },
  conda: { en: 'conda', zh: 'conda' },
  pip: { en: 'pip', zh: 'pip' },
  other: { en: 'installed by other means', zh: '以其他方式安装' },
});
