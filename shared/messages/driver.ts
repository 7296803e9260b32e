import { change, command, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const driverMessages = defineMessages({
  title: { en: 'Install NVIDIA’s driver', zh: '安装 NVIDIA 驱动' },
  noGpuTitle: {
    en: 'No NVIDIA GPU was found',
    zh: '未发现 NVIDIA GPU',
  },
  noGpu: {
    en: 'Without an NVIDIA GPU, this computer needs no driver.',
    zh: '这台电脑没有 NVIDIA GPU，因此不需要驱动。',
  },
  absentTitle: {
    en: 'No NVIDIA driver is installed',
    zh: '尚未安装 NVIDIA 驱动',
  },
  absent: {
    en: 'Nothing can run on the GPU until there is one.',
    zh: '安装驱动之前，任何程序都无法使用 GPU。',
  },
  downTitle: {
    en: 'The driver is not working',
    zh: '驱动未正常工作',
  },
  restartTitle: {
    en: 'Restart to start the driver',
    zh: '请重启电脑以启用驱动',
  },
  isNotLoaded: {
    en: 'It is installed, but not running.',
    zh: '驱动已安装，但没有运行。',
  },
  isMismatched: {
    en: 'It has been updated, and is waiting for a restart.',
    zh: '驱动已更新，需要重启电脑才能生效。',
  },
  findsNoGpu: {
    en: 'It is running, but finds no GPU.',
    zh: '驱动正在运行，但找不到 GPU。',
  },
  isBlocked: {
    en: 'The system blocks its access to the GPU.',
    zh: '系统阻止了驱动访问 GPU。',
  },
  isSilent: {
    en: 'It did not answer when asked about the GPU.',
    zh: '查询 GPU 时，驱动没有响应。',
  },
  unfitTitle: {
    en: 'Driver {driver} does not suit this GPU',
    zh: '驱动 {driver} 不适用于这块 GPU',
  },
  tooOldTitle: {
    en: 'Driver {driver} is too old',
    zh: '驱动 {driver} 版本过旧',
  },
  workingTitle: {
    en: 'The driver is working',
    zh: '驱动工作正常',
  },
  enoughForTitle: {
    en: 'The driver is new enough for CUDA {cuda}',
    zh: '驱动满足 CUDA {cuda} 的要求',
  },
  toolkitNeeds: {
    en: 'The CUDA {cuda} toolkit on this computer needs driver {driver} or later.',
    zh: '这台电脑上已安装的 CUDA {cuda} 工具包需要 {driver} 或更高版本的驱动。',
  },
  fromNvidia: {
    en: 'Driver {driver} or later has to come from NVIDIA’s own site.',
    zh: '{driver} 或更高版本的驱动需要从 NVIDIA 官网下载。',
  },
  forNewest: {
    en: 'CUDA {cuda}, the newest for this GPU, would need driver {driver} or later.',
    zh: '如果要使用这块 GPU 支持的最新版本 CUDA {cuda}，则需要 {driver} 或更高版本的驱动。',
  },
  listFailed: {
    en: 'Ubuntu’s driver tool, ubuntu-drivers, broke down, so GPUwright cannot tell which drivers are available. It said: “{reason}”',
    zh: 'Ubuntu 的驱动工具 ubuntu-drivers 运行出错，因此无法得知有哪些驱动可用。它的报错是：“{reason}”',
  },
  listFailedFix: {
    en: 'Refresh the package lists and update that tool, then check again:',
    zh: '请刷新软件源并更新该工具，然后重新检查：',
    remedies: [program('sudo apt update && sudo apt install ubuntu-drivers-common')],
  },
  enough: {
    en: 'Driver {driver} runs CUDA up to {cuda} in full on this computer.',
    zh: '在这台电脑上，驱动 {driver} 最高可完整支持 CUDA {cuda}。',
  },
  needed: {
    en: 'CUDA {cuda} needs driver {driver} or later on this computer.',
    zh: '在这台电脑上，CUDA {cuda} 需要 {driver} 或更高版本的驱动。',
  },
  download: {
    en: 'Get driver {driver} or later for your GPU from {page}, install it in Windows, and restart.',
    zh: '请从 {page} 下载适用于你的 GPU 的 {driver} 或更高版本驱动，在 Windows 中安装后重启。',
  },
  downloadIfWanted: {
    en: 'Update only if you need that CUDA: get the driver from {page}, install it in Windows, and restart.',
    zh: '用不到该版本就不必更新。如需更新，请从 {page} 下载驱动，在 Windows 中安装后重启。',
  },
  neverInWsl: {
    en: 'WSL uses Windows’ driver. A Linux driver would hide it, so none is ever installed here.',
    zh: 'WSL 使用的是 Windows 的驱动。Linux 驱动会把它遮蔽，所以这里绝不会安装驱动。',
  },
  noUbuntuDrivers: {
    en: 'GPUwright installs drivers through ubuntu-drivers, which this system does not have.',
    zh: 'GPUwright 通过 ubuntu-drivers 安装驱动，但这个系统上没有该工具。',
  },
  noUbuntuDriversFix: {
    en: 'Install your system’s own package of driver {driver} or later. On Ubuntu, add the tool and check again:',
    zh: '请安装系统自带的 {driver} 或更高版本的驱动软件包。如果是 Ubuntu，可以先安装该工具，再重新检查：',
    remedies: [program('sudo apt install ubuntu-drivers-common')],
  },
  install: {
    en: 'Install Ubuntu’s {name}, in place of any other NVIDIA driver',
    zh: '安装 Ubuntu 提供的 {name}，取代现有的其他 NVIDIA 驱动',
  },
  resume: {
    en: 'Open GPUwright once after the restart, so that you can carry on ({path})',
    zh: '重启后自动打开一次 GPUwright，方便你继续（{path}）',
  },
  restart: {
    en: 'Restart the computer to load the driver, then install CUDA, or verify the one that you have.',
    zh: '请重启电脑以加载驱动，然后安装 CUDA，或验证已有的安装。',
    remedies: [change({ kind: 'install' }), command('verify')],
  },
  restartAndResume: {
    en: 'Restart the computer to load the driver. GPUwright opens again when you log in.',
    zh: '请重启电脑以加载驱动。登录后 GPUwright 会自动打开。',
  },
  openModules: {
    en: 'This GPU works only with the open kernel modules, the “-open” packages, whatever Ubuntu marks as recommended.',
    zh: '无论 Ubuntu 推荐哪个驱动，这块 GPU 都只能使用开源内核模块，即带“-open”的软件包。',
  },
  secureBoot: {
    en: 'Secure Boot is on, and can stay on: Ubuntu’s modules are signed. If a blue “MOK management” screen appears at the restart, choose “Enroll MOK”. Only if the driver still does not load, run this and restart again:',
    zh: '安全启动已开启，无需关闭：Ubuntu 提供的内核模块带有签名。如果重启时出现蓝色的“MOK management”界面，请选择“Enroll MOK”。只有在驱动仍未加载时，才需要运行以下命令并再次重启：',
    remedies: [program('sudo update-secureboot-policy --enroll-key')],
  },
  builtHere: {
    en: 'Ubuntu has no prebuilt modules for this kernel, so DKMS builds them here. That takes a few minutes, and needs the kernel’s headers.',
    zh: 'Ubuntu 没有为当前内核提供预编译模块，将由 DKMS 在本机编译。这需要几分钟，并且要用到内核头文件。',
  },
  needsOwnKey: {
    en: 'Ubuntu has no signed modules for this kernel, and Secure Boot loads those built here only after you enrol a key.',
    zh: 'Ubuntu 没有为当前内核提供已签名的模块，而安全启动只有在你注册密钥之后才会加载本机编译的模块。',
  },
  needsOwnKeyFix: {
    en: 'Start Ubuntu’s own kernel and try again. Or run this in a terminal, choose a password when asked, and pick “Enroll MOK” at the restart.',
    zh: '请改用 Ubuntu 自带的内核启动后重试。也可以在终端运行以下命令，按提示设置密码，并在重启时选择“Enroll MOK”。',
    remedies: [program('{command}')],
  },
  nouveau: {
    en: 'nouveau, the community’s driver, holds the GPU now and cannot run CUDA. NVIDIA’s package switches it off from the next start; there is nothing to edit by hand.',
    zh: 'GPU 目前由社区驱动 nouveau 占用，它不能运行 CUDA。NVIDIA 的软件包会在下次启动时停用它，无需手动修改任何文件。',
  },
  runfile: {
    en: 'The present driver came from NVIDIA’s .run file, and a packaged one would clash with it.',
    zh: '当前驱动是用 NVIDIA 的 .run 文件安装的，再安装软件包形式的驱动会与它冲突。',
  },
  runfileFix: {
    en: 'Remove it in a terminal, then check again:',
    zh: '请先在终端中卸载它，然后重新检查：',
    remedies: [program('sudo nvidia-uninstall')],
  },
  mixedGpus: {
    en: 'One GPU here needs the open kernel modules and another the proprietary ones; only one kind can be loaded.',
    zh: '这台电脑上有的 GPU 需要开源内核模块，有的需要闭源模块，而两者只能加载一种。',
  },
  mixedGpusFix: {
    en: 'Take the older GPU out, or choose a driver yourself from this list:',
    zh: '请拆下较旧的 GPU，或从以下命令列出的驱动中自行选择：',
    remedies: [program('ubuntu-drivers list')],
  },
  notRunning: {
    en: '{name} is installed and suits the GPU, but is not running yet.',
    zh: '{name} 已安装且适用于这块 GPU，但尚未运行。',
  },
  notRunningFix: {
    en: 'Restart the computer. If that does not help, a check-up says what blocks it.',
    zh: '请重启电脑。如果仍不行，诊断会指出原因。',
    remedies: [look('checkup')],
  },
  noDowngrade: {
    en: 'Driver {present} is installed, and the newest that Ubuntu offers for this GPU is {offered}. GPUwright never downgrades a driver.',
    zh: '已安装驱动 {present}，而 Ubuntu 为这块 GPU 提供的最新版本是 {offered}。GPUwright 绝不会降级驱动。',
  },
  noDowngradeFix: {
    en: 'A check-up can tell why the installed one does not work.',
    zh: '诊断可以查出现有驱动为何不能工作。',
    remedies: [look('checkup')],
  },
  notOffered: {
    en: 'Ubuntu offers no driver from {branch} on that suits this GPU. It has only: {offered}.',
    zh: 'Ubuntu 没有提供适合这块 GPU 的 {branch} 或更高版本的驱动，目前只有：{offered}。',
  },
  noneOffered: {
    en: 'Ubuntu offers no driver that suits this GPU.',
    zh: 'Ubuntu 没有提供适合这块 GPU 的驱动。',
  },
  notOfferedFix: {
    en: 'Choose an older CUDA. Or turn on Ubuntu’s “restricted” packages, which also refreshes its lists, and check again:',
    zh: '可以改用较旧的 CUDA；也可以启用 Ubuntu 的“restricted”软件源（同时会刷新列表），然后重新检查：',
    remedies: [program('sudo add-apt-repository restricted')],
  },
  notInstalled: {
    en: 'ubuntu-drivers ended without installing {name}. Update the system, restart, and try again. It said:\n{output}',
    zh: 'ubuntu-drivers 已结束，但没有安装 {name}。请更新系统，重启后重试。它的输出是：\n{output}',
    remedies: [program('sudo apt update && sudo apt upgrade')],
  },
  command: {
    en: 'Install or update NVIDIA’s driver; on Windows, name the version and open its page',
    zh: '安装或更新 NVIDIA 驱动；在 Windows 上则给出所需版本并打开下载页面',
  },
  cudaOption: {
    en: 'change the driver only if this CUDA release needs it',
    zh: '仅在该 CUDA 版本需要时才更换驱动',
  },
  openPage: { en: 'Open {page} now?', zh: '现在打开 {page} 吗？' },
});
