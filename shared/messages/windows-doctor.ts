import { change, look } from '../model/remedy';
import { defineMessages } from '../text';

export const windowsDoctorMessages = defineMessages({
  removeEntry: { en: 'Take {folder} off the {scope} Path', zh: '从{scope} Path 中移除 {folder}' },
  keepFirst: {
    en: 'Keep only the first {folder} on the {scope} Path',
    zh: '{scope} Path 中的 {folder} 只保留第一条',
  },
  deleteVariable: { en: 'Delete the {scope} variable {name}', zh: '删除{scope}变量 {name}' },
  moveAside: { en: 'Rename {path}, keeping it as a backup', zh: '重命名 {path}，留作备份' },
  entryDead: {
    en: 'Path names {folder}, which is not there.',
    zh: 'Path 中的 {folder} 已不存在。',
  },
  entryUseless: {
    en: 'Path names {folder}, which holds no program or DLL. Compilers do not search Path for headers or libraries.',
    zh: 'Path 中的 {folder} 不含任何程序或 DLL。编译器不会在 Path 中查找头文件或库文件。',
  },
  entryDoubled: {
    en: 'Path names {folder} {count} {count:time|times}.',
    zh: '{folder} 在 Path 中出现了 {count} 次。',
  },
  entrySpaced: {
    en: 'Path names {folder} with a space before it, so Windows does not find that folder.',
    zh: 'Path 中的 {folder} 前面多了空格，Windows 因此找不到该文件夹。',
  },
  trimEntry: {
    en: 'Remove the space before {folder} on the {scope} Path',
    zh: '去掉{scope} Path 中 {folder} 前面的空格',
  },
  removeForAll: {
    en: 'Take {folder} off the system Path, which affects every user. Or leave it, and work in “{name}” from the Start menu.',
    zh: '从系统 Path 中移除 {folder}，这会影响所有用户。也可以保留它，改用“开始”菜单中的“{name}”。',
  },
  othersEntry: {
    en: 'Other programs may need {folder}, so it stays. Work in “{name}” from the Start menu, or move that entry to the end of your own Path.',
    zh: '其他程序可能需要 {folder}，因此不会改动它。请使用“开始”菜单中的“{name}”，或把这一项移到用户 Path 的末尾。',
  },
  variableFollows: {
    en: '{name} is written as {value}, so after a switch it will name another version.',
    zh: '{name} 被写成了 {value}，切换版本后它就会指向别的版本。',
  },
  variableDead: {
    en: '{name} names {value}, which is not there. CUDA’s samples no longer come with the toolkit.',
    zh: '{name} 指向的 {value} 不存在。CUDA 示例已不再随工具包提供。',
  },
  variableStale: {
    en: '{name} is {value}, which is not the toolkit that it stands for. Builds that read it fail.',
    zh: '{name} 的值是 {value}，并非它应指向的工具包，读取它的构建会失败。',
  },
  versionedUnset: {
    en: '{name} is not set, so Visual Studio projects cannot find CUDA {cuda}.',
    zh: '未设置 {name}，Visual Studio 项目因此找不到 CUDA {cuda}。',
  },
  strayHides: {
    en: 'Copies of {names} lie in Windows’ own folder. Windows loads them before any on Path, so they hide those of CUDA {cuda}.',
    zh: 'Windows 系统文件夹中有 {names} 的副本。它们会先于 Path 中的文件被加载，从而遮蔽 CUDA {cuda} 自带的版本。',
  },
  strayHidesFix: {
    en: 'Rename those copies, which can be undone.',
    zh: '重命名这些副本（可以撤销）。',
  },
  strayAlone: {
    en: 'Copies of {names} lie in Windows’ own folder. They will hide any version that you install later.',
    zh: 'Windows 系统文件夹中有 {names} 的副本，它们会遮蔽你以后安装的任何版本。',
  },
  strayAloneFix: {
    en: 'Some program may depend on them, so they stay. Once that CUDA or cuDNN version is installed, GPUwright can move them aside.',
    zh: '可能有程序依赖它们，因此暂不移动。装好对应版本的 CUDA 或 cuDNN 后，GPUwright 就可以把它们移开。',
    remedies: [change({ kind: 'repair' })],
  },
  zlib32Bit: { en: '{path} is a 32-bit file.', zh: '{path} 是 32 位文件。' },
  cudnnOffPath: {
    en: 'cuDNN’s installer put its DLLs for CUDA {major} in {folder}, and that folder is not on Path.',
    zh: 'cuDNN 安装程序把适用于 CUDA {major} 的 DLL 放在了 {folder}，但该文件夹不在 Path 中。',
  },
  misplaced: {
    en: 'CUDA {cuda} in {prefix} has its DLLs and import libraries directly in lib, where neither programs nor nvcc look.',
    zh: '{prefix} 中 CUDA {cuda} 的 DLL 和导入库直接放在 lib 下，程序和 nvcc 都不会到那里查找。',
  },
  misplacedFix: {
    en: 'Unpack {archives} again, into bin and lib\\x64.',
    zh: '将 {archives} 重新解压到 bin 和 lib\\x64。',
  },
  integrationMissing: {
    en: '{name} lacks the build customizations of CUDA {cuda}, so CMake says “No CUDA toolset found” and CUDA projects do not load.',
    zh: '{name} 缺少 CUDA {cuda} 的生成自定义项，CMake 会提示“No CUDA toolset found”，CUDA 项目也无法加载。',
  },
  integrationFix: {
    en: 'Copy them there. Afterwards delete your project’s CMake cache.',
    zh: '将它们复制过去。之后请删除项目的 CMake 缓存。',
  },
  integrationInstall: {
    en: 'If you build with Visual Studio, add the integration of CUDA {cuda}.',
    zh: '如果使用 Visual Studio 构建，请添加 CUDA {cuda} 的 Visual Studio 集成。',
    remedies: [
      change({
        kind: 'install',
        cuda: '{cuda}',
        components: ['visual_studio_integration'],
        isAddition: true,
      }),
    ],
  },
  integrationRerun: {
    en: 'If you build with Visual Studio, run NVIDIA’s installer again with “Visual Studio Integration” ticked.',
    zh: '如果使用 Visual Studio 构建，请重新运行 NVIDIA 安装程序并勾选“Visual Studio Integration”。',
  },
  integrationPerUser: {
    en: 'This toolkit is yours alone: give CMake -T cuda="{prefix}", or install it for all users.',
    zh: '此工具包仅为当前用户安装：请向 CMake 传入 -T cuda="{prefix}"，或者重新为所有用户安装。',
  },
  sdkMissing: {
    en: 'Visual Studio has its compiler but no Windows SDK, so nvcc stops at corecrt.h.',
    zh: 'Visual Studio 有编译器，但没有 Windows SDK，nvcc 会因找不到 corecrt.h 而失败。',
  },
  sdkFix: {
    en: 'In the Visual Studio Installer, choose Modify, then Individual components, and tick a Windows 11 SDK.',
    zh: '请在 Visual Studio Installer 中选择“修改 → 单个组件”，勾选一个 Windows 11 SDK。',
  },
  promptOutdated: {
    en: '“{name}” in the Start menu no longer fits the Visual Studio on this machine.',
    zh: '“开始”菜单中的“{name}”与本机现有的 Visual Studio 已不匹配。',
  },
  promptFix: { en: 'Make it again.', zh: '重新生成它。' },
  driverDown: {
    en: 'NVIDIA’s driver is installed but does not answer.',
    zh: 'NVIDIA 驱动已安装，但没有响应。',
  },
  driverMixed: {
    en: 'The running driver and its libraries are of different versions.',
    zh: '正在运行的驱动与其库文件版本不一致。',
  },
  driverBlind: {
    en: 'NVIDIA’s driver runs but cannot reach a GPU.',
    zh: 'NVIDIA 驱动正在运行，但无法访问 GPU。',
  },
  driverFix: {
    en: 'Restart Windows. Then see in Device Manager, under Display adapters, that the card is enabled and has no warning sign; on a laptop, switch out of Eco or iGPU-only mode. If it persists, install the driver again.',
    zh: '请重启 Windows，然后在“设备管理器 → 显示适配器”中确认 GPU 已启用且没有警告标志；笔记本请退出节能（Eco）或仅核显模式。若问题依旧，请重新安装驱动。',
    remedies: [change({ kind: 'driver' })],
  },
  watchdogOff: {
    en: 'Windows’ GPU watchdog is switched off, so a hung kernel freezes the desktop.',
    zh: 'Windows 的 GPU 看门狗已被关闭，核函数一旦卡死，整个桌面都会失去响应。',
  },
  watchdogFix: {
    en: 'Delete that value in regedit and restart. For long kernels, raise the delay instead.',
    zh: '请在注册表编辑器中删除该值并重启。如需运行耗时较长的核函数，可改为延长超时时间。',
    remedies: [look('tune')],
  },
});
