import { change, command, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const driverMessages = defineMessages({
  title: { en: 'Install NVIDIA’s driver', zh: '安装 NVIDIA 驱动' },
  enough: {
    en: 'Driver {driver} is working, and runs CUDA up to {cuda} in full on this machine.',
    zh: '驱动 {driver} 工作正常，在这台机器上最高可完整支持 CUDA {cuda}。',
  },
  needed: {
    en: 'CUDA {cuda} takes a working driver {driver} or later on this machine.',
    zh: '在这台机器上，CUDA {cuda} 需要能正常工作的 {driver} 或更高版本的驱动。',
  },
  download: {
    en: 'Get driver {driver} or later for your GPU from {page}, install it in Windows, and restart.',
    zh: '请从 {page} 下载适用于你的 GPU 的 {driver} 或更高版本驱动，在 Windows 中安装后重启。',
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
    en: 'On Ubuntu, run "sudo apt install ubuntu-drivers-common" and try again. Elsewhere, install the distribution’s own package of driver {driver} or later.',
    zh: '在 Ubuntu 上，请运行“sudo apt install ubuntu-drivers-common”后重试。在其他系统上，请安装发行版自带的 {driver} 或更高版本的驱动软件包。',
  },
  install: {
    en: 'Install {name} through ubuntu-drivers, in place of any other NVIDIA driver',
    zh: '通过 ubuntu-drivers 安装 {name}，取代现有的其他 NVIDIA 驱动',
  },
  resume: {
    en: 'Open GPUwright once at your next log-in, through {path}, which then removes itself',
    zh: '通过 {path} 在下次登录时打开一次 GPUwright，之后该文件会自动删除',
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
    en: 'Secure Boot is on, and can stay on: Ubuntu’s modules are signed. If a blue “MOK management” screen appears at the restart, choose “Enroll MOK”. If the driver still does not load, run "sudo update-secureboot-policy --enroll-key" and restart again.',
    zh: '安全启动已开启，无需关闭：Ubuntu 提供的内核模块带有签名。如果重启时出现蓝色的“MOK management”界面，请选择“Enroll MOK”。如果驱动仍未加载，请运行“sudo update-secureboot-policy --enroll-key”并再次重启。',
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
    en: 'Remove it with "sudo nvidia-uninstall", then try again.',
    zh: '请先运行“sudo nvidia-uninstall”卸载它，然后重试。',
  },
  mixedGpus: {
    en: 'One GPU here needs the open kernel modules and another the proprietary ones; only one kind can be loaded.',
    zh: '这台机器上有的 GPU 需要开源内核模块，有的需要闭源模块，而两者只能加载一种。',
  },
  mixedGpusFix: {
    en: 'Take the older card out, or choose by hand with "sudo ubuntu-drivers install".',
    zh: '请拆下较旧的 GPU，或用“sudo ubuntu-drivers install”手动选择。',
  },
  notRunning: {
    en: '{name} is installed and suits the GPU, but is not the driver that is running.',
    zh: '{name} 已安装且适用于这块 GPU，但当前并未运行。',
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
    en: 'Run a check-up to see why the installed one does not work.',
    zh: '请运行诊断查看现有驱动为何不能工作。',
    remedies: [look('checkup')],
  },
  notOffered: {
    en: 'Ubuntu offers no driver that suits this GPU and CUDA release. It offers: {offered}.',
    zh: 'Ubuntu 没有提供适合这块 GPU 和该 CUDA 版本的驱动。现有的是：{offered}。',
  },
  nothing: { en: 'none', zh: '无' },
  notOfferedFix: {
    en: 'Run "sudo apt update", with the “restricted” component on, and try again; or choose an older CUDA.',
    zh: '请启用“restricted”软件源并运行“sudo apt update”后重试，或选择较旧的 CUDA。',
  },
  notInstalled: {
    en: 'ubuntu-drivers ended without installing {name}. Run "sudo apt update && sudo apt upgrade", restart, and try again. It said:\n{output}',
    zh: 'ubuntu-drivers 已结束，但没有安装 {name}。请运行“sudo apt update && sudo apt upgrade”，重启后重试。它的输出是：\n{output}',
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
