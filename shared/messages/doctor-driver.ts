import { change, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const driverMessages = defineMessages({
  mismatch: {
    en: 'The driver that is running ({loaded}) differs from the one on disk ({installed}), as it does after an update.',
    zh: '正在运行的驱动（{loaded}）与磁盘上的驱动（{installed}）不一致，这通常发生在更新之后。',
  },
  mismatchFix: {
    en: 'Restart the computer; do not purge the driver. If it persists, two drivers are installed: remove one, then rebuild the initramfs.',
    zh: '请重启电脑，不要卸载驱动。如果重启后依旧如此，说明装了两份驱动：请删除其中一份，再重新生成 initramfs。',
    remedies: [program('sudo update-initramfs -u')],
  },
  nouveau: {
    en: 'The nouveau driver holds the GPU, so NVIDIA’s cannot load.',
    zh: 'nouveau 驱动占用了 GPU，NVIDIA 驱动因此无法加载。',
  },
  nouveauFix: {
    en: 'Install the packaged driver, which switches nouveau off. Then rebuild the initramfs and restart.',
    zh: '请安装发行版提供的驱动，它会停用 nouveau。然后重新生成 initramfs 并重启。',
    remedies: [change({ kind: 'driver' }), program('sudo update-initramfs -u')],
  },
  reboot: {
    en: 'A driver or kernel update is waiting for a restart.',
    zh: '驱动或内核已更新，正在等待重启。',
  },
  rebootFix: { en: 'Restart the computer.', zh: '请重启电脑。' },
  needsOpen: {
    en: 'This GPU works only with NVIDIA’s open kernel module, and the proprietary one is loaded.',
    zh: '这款 GPU 只能使用 NVIDIA 的开源内核模块，但当前加载的是闭源模块。',
  },
  needsOpenFix: {
    en: 'Install the driver package that ends in -open, and restart.',
    zh: '请安装名称以 -open 结尾的驱动包，然后重启。',
    remedies: [change({ kind: 'driver' })],
  },
  secureBoot: {
    en: 'The driver’s module is built but not loaded, and Secure Boot is on: the firmware does not trust its signature.',
    zh: '驱动模块已构建但没有加载，而安全启动（Secure Boot）处于开启状态：固件不信任该模块的签名。',
  },
  secureBootFix: {
    en: 'Install Ubuntu’s signed modules. Or enrol your own key, restart and choose "Enroll MOK". Leave Secure Boot on.',
    zh: '请安装 Ubuntu 已签名的模块；或登记你自己的密钥，重启后选择“Enroll MOK”。无需关闭安全启动。',
    remedies: [change({ kind: 'driver' }), program('sudo update-secureboot-policy --enroll-key')],
  },
  notLoaded: {
    en: 'The NVIDIA driver is installed, but not running.',
    zh: 'NVIDIA 驱动已安装，但没有运行。',
  },
  notBuilt: {
    en: 'It has no module for kernel {release}.',
    zh: '没有适用于内核 {release} 的模块。',
  },
  headersFix: {
    en: 'Install the kernel’s headers, which lets DKMS build it, and restart.',
    zh: '请安装内核头文件，让 DKMS 构建模块，然后重启。',
    remedies: [program('sudo apt install linux-headers-{release}')],
  },
  dkmsFix: {
    en: 'Let DKMS build it, and restart. If the build fails, read /var/lib/dkms/nvidia/{version}/build/make.log: a newer driver usually cures it.',
    zh: '请让 DKMS 构建模块并重启。如果构建失败，请查看 /var/lib/dkms/nvidia/{version}/build/make.log，换用更新的驱动通常可以解决。',
    remedies: [program('sudo dkms autoinstall')],
  },
  reinstallFix: {
    en: 'Install the driver for this kernel, and restart.',
    zh: '请为当前内核安装驱动，然后重启。',
    remedies: [change({ kind: 'driver' })],
  },
  blacklisted: {
    en: 'Its module is switched off in modprobe.d.',
    zh: '它的模块在 modprobe.d 中被禁用了。',
  },
  blacklistedFix: {
    en: 'On a laptop, switch the GPU back on with prime-select; otherwise remove that line. Then rebuild the initramfs and restart.',
    zh: '笔记本请用 prime-select 重新启用 GPU；其他情况请删除该行。然后重新生成 initramfs 并重启。',
    remedies: [program('sudo prime-select on-demand'), program('sudo update-initramfs -u')],
  },
  modprobeFix: {
    en: 'Load the module. If that fails, the kernel’s log says why.',
    zh: '请加载该模块。如果失败，内核日志会说明原因。',
    remedies: [program('sudo modprobe nvidia'), program('sudo dmesg | grep -i nvrm')],
  },
  ifRejected: {
    en: 'Should it say "Key was rejected", the cause is Secure Boot.',
    zh: '如果提示“Key was rejected”，则原因在于安全启动（Secure Boot）。',
  },
  smiSilent: {
    en: 'nvidia-smi did not answer in time, or not in a way that we know, so the driver was not checked.',
    zh: 'nvidia-smi 没有及时响应，或输出无法识别，因此未能检查驱动。',
  },
  smiSilentFix: {
    en: 'Try it in a terminal. If it works, check again; if it hangs or fails, restart the computer.',
    zh: '请在终端中运行下面的命令。如果正常，请重新检查；如果卡住或报错，请重启电脑。',
    remedies: [program('nvidia-smi'), look('checkup')],
  },
  noGpuOnBus: { en: 'No NVIDIA GPU is on the PCI bus.', zh: 'PCI 总线上没有 NVIDIA GPU。' },
  noGpuOnBusFix: {
    en: 'If there should be one, check its seating and power, the firmware’s graphics mode, or the virtual machine’s passthrough.',
    zh: '如果本应有 GPU，请检查它是否插好、供电是否正常、BIOS 中是否启用了它；虚拟机请检查直通设置。',
  },
  noDevices: {
    en: 'The driver runs, but finds no GPU that it can use.',
    zh: '驱动正在运行，但找不到可用的 GPU。',
  },
  noDevicesFix: {
    en: 'Switch the computer off and on. If it persists, the kernel’s log says why; check the card’s power cables too.',
    zh: '请关机后再开机。如果依旧如此，内核日志会说明原因；也请检查 GPU 的供电线。',
    remedies: [program('sudo dmesg | grep -i nvrm')],
  },
  vfio: {
    en: 'The GPU is set aside for a virtual machine (vfio-pci).',
    zh: 'GPU 已被保留给虚拟机使用（vfio-pci）。',
  },
  vfioFix: {
    en: 'Remove its id from the vfio-pci options in /etc/modprobe.d and on the kernel’s command line, and restart.',
    zh: '请从 /etc/modprobe.d 和内核命令行的 vfio-pci 选项中去掉它的 ID，然后重启。',
  },
  container: { en: 'This container has no access to a GPU.', zh: '此容器无法访问 GPU。' },
  containerFix: {
    en: 'Start it with "docker run --gpus all". The driver belongs on the host.',
    zh: '请用“docker run --gpus all”启动容器。驱动应安装在宿主机上。',
  },
  wslDown: {
    en: 'WSL cannot reach the GPU through Windows’ driver.',
    zh: 'WSL 无法通过 Windows 的驱动访问 GPU。',
  },
  wslDownFix: {
    en: 'On Windows, update the NVIDIA driver, then update WSL and shut it down. Use WSL 2 with its own kernel, and install no Linux driver.',
    zh: '请在 Windows 中更新 NVIDIA 驱动，然后更新并关闭 WSL。请使用 WSL 2 及其自带的内核，不要安装 Linux 驱动。',
    remedies: [program('wsl.exe --update'), program('wsl.exe --shutdown')],
  },
  wslHidden: {
    en: '{path}, from a Linux driver, hides the libcuda that WSL gets from Windows.',
    zh: '来自 Linux 驱动的 {path} 遮蔽了 WSL 从 Windows 获得的 libcuda。',
  },
  wslHiddenFix: {
    en: 'Remove the Linux driver’s packages. Leave /usr/lib/wsl/lib as it is.',
    zh: '请删除 Linux 驱动的软件包，不要改动 /usr/lib/wsl/lib。',
    remedies: [program("sudo apt remove 'nvidia-driver-*' 'libnvidia-compute-*'")],
  },
  wslUnlisted: {
    en: 'cuDNN 8 loads libcuda.so by that name, which WSL’s loader does not find by itself.',
    zh: 'cuDNN 8 会按 libcuda.so 这个名称加载驱动库，而 WSL 的动态链接器默认找不到它。',
  },
  wslUnlistedFix: {
    en: 'Put WSL’s folder on the library path, then open a new terminal.',
    zh: '请把 WSL 的库文件夹加入库搜索路径，然后打开新终端。',
    remedies: [
      program('echo \'export LD_LIBRARY_PATH="/usr/lib/wsl/lib:$LD_LIBRARY_PATH"\' >> {file}'),
    ],
  },
  devicesClosed: {
    en: 'You may not open the GPU’s device files, so CUDA finds no GPU.',
    zh: '当前用户无权打开 GPU 的设备文件，CUDA 因此找不到 GPU。',
  },
  devicesClosedFix: {
    en: 'Join the group that owns them, and log in again.',
    zh: '请加入这些文件所属的用户组，然后重新登录。',
    remedies: [program('sudo usermod -aG "$(stat -c %G {path})" "$USER"')],
  },

  sourceDoubled: {
    en: 'NVIDIA’s repository is listed with different keys, which stops every "apt update".',
    zh: 'NVIDIA 的软件源被重复列出且密钥不同，这会让“apt update”全部失败。',
  },
  sourceDoubledFix: {
    en: 'Keep the entry that the cuda-keyring package made, and remove the others.',
    zh: '请保留 cuda-keyring 软件包创建的那一条，删除其余条目。',
  },
  keyMissing: {
    en: 'apt has no current key for NVIDIA’s repository.',
    zh: 'apt 没有 NVIDIA 软件源当前使用的密钥。',
  },
  keyMissingFix: {
    en: 'Remove this entry, and install the repository’s keyring package.',
    zh: '请删除此条目，并安装该软件源的密钥环软件包。',
    remedies: [program('wget {address}'), program('sudo dpkg -i cuda-keyring_1.1-1_all.deb')],
  },
  packagesBroken: {
    en: 'apt left these packages half installed: {names}.',
    zh: 'apt 没能装完这些软件包：{names}。',
  },
  packagesBrokenFix: {
    en: 'Let apt mend its packages:',
    zh: '请让 apt 修复软件包：',
    remedies: [program('sudo apt --fix-broken install')],
  },
  twoSources: {
    en: 'Ubuntu’s nvidia-cuda-toolkit is installed beside NVIDIA’s packages. Its older nvcc and headers are found first.',
    zh: 'Ubuntu 的 nvidia-cuda-toolkit 与 NVIDIA 的软件包同时存在，它较旧的 nvcc 和头文件会被优先找到。',
  },
  twoSourcesFix: {
    en: 'Keep one source.',
    zh: '请只保留一个来源。',
    remedies: [program('sudo apt remove nvidia-cuda-toolkit nvidia-cuda-dev')],
  },
  docker: {
    en: 'Docker is installed without the NVIDIA Container Toolkit, so containers cannot use the GPU.',
    zh: '已安装 Docker，但没有安装 NVIDIA Container Toolkit，容器因此无法使用 GPU。',
  },
  dockerFix: {
    en: 'To use the GPU in containers, set Docker up for it.',
    zh: '如果要在容器中使用 GPU，请先配置 Docker。',
    remedies: [change({ kind: 'docker' })],
  },
  installerFailed: {
    en: 'NVIDIA’s runfile stopped with an error the last time it ran.',
    zh: 'NVIDIA 的 .run 安装程序上次运行时出错中止了。',
  },
  installerFailedFix: {
    en: 'GPUwright can explain {log}, or install CUDA itself, which needs no runfile.',
    zh: '可以让 GPUwright 分析 {log} 查找原因，或直接由它安装 CUDA，这样就不需要该安装程序。',
    remedies: [look('explain', '{log}'), change({ kind: 'install' })],
  },
  devicesRootsFix: {
    en: 'No group of users may open them. Remove NVreg_DeviceFileMode from the file under /etc/modprobe.d that sets it, and restart.',
    zh: '没有任何普通用户组可以打开它们。请在 /etc/modprobe.d 下找到设置 NVreg_DeviceFileMode 的文件，删除该设置后重启。',
    remedies: [program('grep -r NVreg_DeviceFile /etc/modprobe.d')],
  },
  startFailed: {
    en: 'nvidia-smi works, but CUDA does not start: cuInit gives error {code} ({detail}).',
    zh: 'nvidia-smi 正常，但 CUDA 无法启动：cuInit 返回错误 {code}（{detail}）。',
  },
  reloadUvm: {
    en: 'This often follows a suspend. End the programs that use the GPU and reload the nvidia_uvm module, or restart the computer.',
    zh: '这常见于系统挂起之后。请结束正在使用 GPU 的程序并重新加载 nvidia_uvm 模块，或重启电脑。',
    remedies: [program('sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm')],
  },
  reloadOnHost: {
    en: 'On the host, not in this container, reload the nvidia_uvm module or restart the computer. Then start the container again, with the GPU and /dev/nvidia-uvm.',
    zh: '请在宿主机上（而不是此容器中）重新加载 nvidia_uvm 模块或重启电脑，然后重新启动容器，并把 GPU 和 /dev/nvidia-uvm 提供给它。',
    remedies: [program('sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm')],
  },
  fabricFix: {
    en: 'GPUs that are joined by NVSwitch wait for NVIDIA’s Fabric Manager. Start it; if it is not there, install it in exactly the driver’s version, {version}.',
    zh: '通过 NVSwitch 互连的 GPU 需要 NVIDIA Fabric Manager。请启动它；如果尚未安装，请安装与驱动完全一致的 {version} 版。',
    remedies: [program('sudo systemctl enable --now nvidia-fabricmanager')],
  },
  otherLibrary: {
    en: 'Programs load {path} in place of the driver’s own library.',
    zh: '程序加载的是 {path}，而不是驱动自带的库。',
  },
  removeLibrary: {
    en: 'Remove that copy, or the package that brought it. Then refresh the loader’s cache.',
    zh: '请删除这份副本或提供它的软件包，然后刷新动态链接器的缓存。',
    remedies: [program('sudo ldconfig')],
  },
  restartAfterUpdate: {
    en: 'The driver’s parts are of different versions, as after an update. Restart the computer; do not purge the driver.',
    zh: '驱动各部分的版本不一致，通常是刚更新过。请重启电脑，不要卸载驱动。',
  },
  unseenFix: {
    en: 'If this is a cluster, ask for a GPU in your job. If the GPU is in MIG mode, it needs an instance. Otherwise restart the computer, and if it persists, ask for help with a report.',
    zh: '如果这是集群，请在作业中申请 GPU；如果 GPU 处于 MIG 模式，请先创建实例。否则请重启电脑；若依旧如此，请附上诊断报告求助。',
    remedies: [look('report')],
  },
  libraryUnloadable: {
    en: 'nvidia-smi works, but the driver’s CUDA library, {library}, does not load: {detail}.',
    zh: 'nvidia-smi 正常，但无法加载驱动的 CUDA 库 {library}：{detail}。',
  },
  reinstallLibrary: {
    en: 'Install the package of the driver’s libraries again. If the driver did not come from apt, run its installer again.',
    zh: '请重新安装驱动的库文件包。如果驱动不是用 apt 安装的，请重新运行它的安装程序。',
    remedies: [program('sudo apt install --reinstall {name}')],
  },
  reinstallDriver: {
    en: 'Install driver {version} or a later one again, the way that it was installed, and restart.',
    zh: '请按原来的方式重新安装 {version} 或更高版本的驱动，然后重启。',
  },
  computeInContainer: {
    en: 'Start this container with NVIDIA_DRIVER_CAPABILITIES=compute,utility, so that it is given that library.',
    zh: '请在启动此容器时设置 NVIDIA_DRIVER_CAPABILITIES=compute,utility，它才能获得这个库。',
  },
  startCrashed: {
    en: 'The driver crashed while CUDA was starting ({detail}).',
    zh: 'CUDA 启动时驱动崩溃（{detail}）。',
  },
  startHung: {
    en: 'CUDA did not start within {seconds} s. A server with many GPUs can take that long; elsewhere the driver is stuck.',
    zh: 'CUDA 未能在 {seconds} 秒内启动。装有多块 GPU 的服务器可能确实这么慢；其他情况下说明驱动已卡死。',
  },
  restartOrReport: {
    en: 'We cannot tell why. Restart the computer; if it persists, ask for help with a report.',
    zh: '目前无法确定原因。请重启电脑；若依旧如此，请附上诊断报告求助。',
    remedies: [look('report')],
  },
});
