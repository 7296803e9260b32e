import { change, option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const installerMessages = defineMessages({
  title: {
    en: 'Install CUDA {cuda} with NVIDIA’s installer',
    zh: '使用 NVIDIA 安装程序安装 CUDA {cuda}',
  },
  run: {
    en: 'Run {file} silently, installing {packages} into {prefix}',
    zh: '静默运行 {file}，将 {packages} 安装到 {prefix}',
  },
  wholeToolkit: { en: 'the toolkit', zh: '工具包' },
  running: {
    en: 'NVIDIA’s installer is running. It shows no progress, can take 20 minutes, and is not stopped halfway.',
    zh: 'NVIDIA 安装程序正在运行。它不显示进度，可能需要 20 分钟，且不会被中途终止。',
  },
  cannotUndoExe: {
    en: 'What NVIDIA’s installer does cannot be undone by GPUwright; its parts are removed under Settings, Apps. cuDNN and our environment changes can be undone.',
    zh: 'NVIDIA 安装程序所做的更改无法由 GPUwright 撤销，需在“设置 → 应用”中卸载。cuDNN 和我们对环境变量的更改可以撤销。',
  },
  cannotUndoRunfile: {
    en: 'What NVIDIA’s installer does cannot be undone by GPUwright; {prefix}/bin/cuda-uninstaller removes it. cuDNN and our environment changes can be undone.',
    zh: 'NVIDIA 安装程序所做的更改无法由 GPUwright 撤销，可用 {prefix}/bin/cuda-uninstaller 卸载。cuDNN 和我们对环境变量的更改可以撤销。',
  },
  driverKept: {
    en: 'Your display driver, {installed}, stays: the installer’s is no newer.',
    zh: '将保留现有 NVIDIA 驱动 {installed}：安装程序附带的驱动不比它新。',
  },
  driverInstalled: {
    en: 'The installer’s display driver will be installed. The screen may flicker, and Windows may ask for a restart.',
    zh: '将安装附带的 NVIDIA 驱动。屏幕可能会闪烁，Windows 也可能要求重启。',
  },
  driverNotFromRunfile: {
    en: 'The .run file’s driver is left out: it collides with Ubuntu’s packages and breaks at a kernel update. For a newer one, use Ubuntu’s packages.',
    zh: '不会安装 .run 文件附带的驱动：它会与 Ubuntu 的软件包冲突，且内核更新后会失效。如需更新驱动，请使用 Ubuntu 的软件包。',
    remedies: [change({ kind: 'driver' })],
  },
  notInstaller: {
    en: '{file} is not NVIDIA’s CUDA installer for this system, which is a {extension} file. If it was cut short or is a web page, download it again.',
    zh: '{file} 不是适用于本系统的 NVIDIA CUDA 安装程序（应为 {extension} 文件）。如果它下载不完整或其实是网页，请重新下载。',
  },
  otherProduct: {
    en: '{file} installs cuDNN or a driver, not the CUDA Toolkit. Choose the file whose name begins with “cuda_”.',
    zh: '{file} 是 cuDNN 或驱动的安装程序，而不是 CUDA 工具包的。请选择名称以“cuda_”开头的文件。',
  },
  unknownVersion: {
    en: 'The name of {file} does not tell which CUDA it installs. Restore its original file name, or say which version it is.',
    zh: '无法从 {file} 的名称判断它安装的是哪个 CUDA。请恢复原文件名，或指明版本。',
    remedies: [option('--cuda')],
  },
  otherVersion: {
    en: '{file} installs CUDA {found}, not {wanted}. Choose that version, or another file.',
    zh: '{file} 安装的是 CUDA {found}，而不是 {wanted}。请改选该版本，或选择其他文件。',
    remedies: [option('--cuda')],
  },
  tooOld: {
    en: 'The installer of CUDA {cuda} takes other options than those from {oldest} on. Run it yourself, and GPUwright can then repair the environment.',
    zh: 'CUDA {cuda} 安装程序的选项与 {oldest} 及以后的版本不同。请自行运行它，之后可由 GPUwright 修复环境变量。',
    remedies: [change({ kind: 'repair' })],
  },
  fixedPlace: {
    en: 'NVIDIA’s .exe installs silently only for all users, into {prefix}. Keep the default users and folder, or let GPUwright install CUDA by itself.',
    zh: 'NVIDIA 的 .exe 静默安装时只能为所有用户安装到 {prefix}。请保留默认的安装范围和文件夹，或改由 GPUwright 自行安装 CUDA。',
    remedies: [option('--scope'), option('--prefix')],
  },
  wholeOnly: {
    en: 'NVIDIA’s .run file installs the whole toolkit: the choice of components has no effect.',
    zh: 'NVIDIA 的 .run 文件会安装整个工具包，组件选择不起作用。',
  },
  unknownComponent: {
    en: 'The installer of CUDA {cuda} has no “{name}”. It has: {known}.',
    zh: 'CUDA {cuda} 的安装程序中没有“{name}”。可选的有：{known}。',
  },
  oursAlready: {
    en: 'GPUwright installed CUDA in {prefix}, and NVIDIA’s installer would write over it. Uninstall it first.',
    zh: 'GPUwright 已在 {prefix} 安装了 CUDA，NVIDIA 安装程序会将其覆盖。请先卸载它。',
    remedies: [change({ kind: 'uninstall', toolkit: '{cuda}' })],
  },
  ownCudnnNeeded: {
    en: 'The source is out of reach or has no cuDNN for CUDA {cuda}. Download one from NVIDIA’s cuDNN archive, then add it.',
    zh: '下载源无法访问，或没有适用于 CUDA {cuda} 的 cuDNN。请从 NVIDIA 的 cuDNN 归档页下载，然后添加它。',
    remedies: [change({ kind: 'cudnn', cudnn: '' })],
  },
  restart: {
    en: 'NVIDIA’s installer has finished, and wants Windows to be restarted.',
    zh: 'NVIDIA 安装程序已完成，并要求重启 Windows。',
  },
  failed: {
    en: 'NVIDIA’s installer failed (exit code {code}). {cause} What it had installed by then stays. GPUwright can install CUDA 11.4 and later without that installer.',
    zh: 'NVIDIA 安装程序失败（退出码 {code}）。{cause}它此前已安装的内容会保留。即使不用该安装程序，GPUwright 也可自行安装 CUDA 11.4 及更高版本。',
  },
  logSays: { en: '\nIts log says: {line}', zh: '\n日志内容：{line}' },
  causeSpace: {
    en: 'It ran out of disk space: free about six times the size of its file.',
    zh: '磁盘空间不足：请腾出约为安装文件六倍大小的空间。',
  },
  causeDamaged: {
    en: 'Its file is damaged: download it again.',
    zh: '安装文件已损坏：请重新下载。',
  },
  causeRestart: {
    en: 'Windows is waiting for a restart: restart, then try again.',
    zh: 'Windows 有待完成的重启：请重启后重试。',
  },
  causeBusy: {
    en: 'Another installation, perhaps Windows Update, was running or awaits a restart: let it finish, restart, then try again.',
    zh: '有其他安装任务（可能是 Windows 更新）正在进行或等待重启：请等它完成并重启后重试。',
  },
  causeVisualStudio: {
    en: 'Its Nsight or Visual Studio part failed: close Visual Studio and try again without that component.',
    zh: 'Nsight 或 Visual Studio 组件安装失败：请关闭 Visual Studio，去掉该组件后重试。',
  },
  causeDriver: {
    en: 'Its display driver failed: install the current driver for your card first, then try again.',
    zh: '附带的 NVIDIA 驱动安装失败：请先单独安装最新驱动，然后重试。',
    remedies: [change({ kind: 'driver' })],
  },
  causeNetwork: {
    en: 'It could not download its parts: check the connection, or use NVIDIA’s local installer.',
    zh: '它无法下载所需组件：请检查网络，或改用 NVIDIA 的本地（local）安装程序。',
  },
  causeLibxml: {
    en: 'It needs {name}, which this system lacks. Install it and try again. Ubuntu 25.10 and later no longer have that library, so there install without NVIDIA’s installer.',
    zh: '它需要 {name}，但本系统没有这个库。请安装后重试。Ubuntu 25.10 及更高版本已不再提供该库，请改由 GPUwright 自行安装。',
    remedies: [program('sudo apt install libxml2')],
  },
  causeLibrary: {
    en: 'It needs {name}, which this system lacks. Install the package that has it, or install without NVIDIA’s installer.',
    zh: '它需要 {name}，但本系统没有这个库。请安装提供该库的软件包，或改由 GPUwright 自行安装。',
  },
  causePermission: {
    en: 'It may not write to its folder: choose one of your own, or install for all users.',
    zh: '它无权写入目标文件夹：请选择自己的文件夹，或为所有用户安装。',
  },
  causeUnknownPackage: {
    en: 'It does not know one of the components: check the version, or try with the compiler only.',
    zh: '它无法识别某个组件：请核对版本，或尝试只安装编译器。',
    remedies: [option('--preset compiler')],
  },
  causeNothing: {
    en: 'It left no {nvcc}: check that the file is the installer of this version.',
    zh: '它没有生成 {nvcc}：请确认该文件是此版本的安装程序。',
  },
  causeUnknown: {
    en: 'It gave no reason that we know: restart, then try again with the compiler only.',
    zh: '原因不明：请重启后尝试只安装编译器。',
    remedies: [option('--preset compiler')],
  },
});
