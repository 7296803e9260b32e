import { change, option } from '../model/remedy';
import { defineMessages } from '../text';

export const windowsSetupMessages = defineMessages({
  system: { en: 'system', zh: '系统' },
  user: { en: 'user', zh: '用户' },
  purposeCudaPath: {
    en: 'Tells CMake, PyTorch and CuPy which toolkit to use',
    zh: '告诉 CMake、PyTorch 和 CuPy 使用哪个工具包',
  },
  purposeVersioned: {
    en: 'Lets Visual Studio projects find this version',
    zh: '让 Visual Studio 项目找到这个版本',
  },
  purposeBin: { en: 'nvcc and the DLLs that programs load', zh: 'nvcc 以及程序要加载的 DLL' },
  purposeDlls: { en: 'The CUDA DLLs, from 13.0 on', zh: 'CUDA 13.0 起的 DLL 所在位置' },
  purposeCupti: { en: 'CUPTI, which profilers load', zh: '性能分析工具要加载的 CUPTI' },
  purposeProgram: { en: 'Starts {name} from a terminal', zh: '以便在终端中启动 {name}' },
  purposeLegacy: {
    en: 'Optional: some older projects read it',
    zh: '可选：部分旧项目会读取此变量',
  },
  purposeScripts: {
    en: 'Scripts for cmd and PowerShell that select this version in one console',
    zh: '供 cmd 和 PowerShell 使用的脚本，只在当前窗口中切换到这个版本',
  },
  setVariable: {
    en: 'Set the {scope} variable {name} to {value}',
    zh: '将{scope}变量 {name} 设为 {value}',
  },
  addToPath: { en: 'Put {folder} on the {scope} Path', zh: '将 {folder} 加入{scope} Path' },
  writeScript: { en: 'Write {path}', zh: '写入 {path}' },
  addPrompt: { en: 'Add “{name}” to the Start menu', zh: '在“开始”菜单中添加“{name}”' },
  integrate: {
    en: 'Add the CUDA {cuda} build customizations to {name}',
    zh: '为 {name} 添加 CUDA {cuda} 生成自定义项',
  },
  openNewTerminal: {
    en: 'Open a new terminal, and restart your editor: open programs keep their old environment.',
    zh: '请打开新终端并重启编辑器：已打开的程序仍在使用旧的环境变量。',
  },
  usePrompt: {
    en: 'To compile, open “{name}” from the Start menu, which sets up the cl.exe that nvcc needs. Then run: nvcc hello.cu',
    zh: '要编译程序，请从“开始”菜单打开“{name}”（它会准备好 nvcc 所需的 cl.exe），然后运行：nvcc hello.cu',
  },
  promptNeedsCompiler: {
    en: '“{name}” in the Start menu selects this version. To compile there, install Visual Studio Build Tools with “Desktop development with C++” and a toolset that CUDA {cuda} accepts. GPUwright can then repair that prompt.',
    zh: '“开始”菜单中的“{name}”可切换到这个版本。若要在其中编译，请安装 Visual Studio 生成工具（勾选“使用 C++ 的桌面开发”及 CUDA {cuda} 支持的工具集）。之后可由 GPUwright 修复这个命令提示符。',
    remedies: [change({ kind: 'repair' })],
  },
  systemEntryWins: {
    en: 'Windows searches the system Path before yours, so the CUDA files in {folders} will be found before this toolkit’s.',
    zh: 'Windows 会先搜索系统 Path，再搜索用户 Path，因此 {folders} 中的 CUDA 文件会先于本工具包被找到。',
  },
  systemEntryWinsFix: {
    en: 'Choose “all users”, or work in “{name}” from the Start menu.',
    zh: '请改为“所有用户”，或使用“开始”菜单中的“{name}”。',
    remedies: [option('--scope system')],
  },
  variableWins: {
    en: 'The {scope} variable {name} is {value}, and programs will follow it rather than this toolkit.',
    zh: '{scope}变量 {name} 的值是 {value}，程序会按它查找，而不会使用本工具包。',
  },
  variableWinsFix: {
    en: 'GPUwright can repair that afterwards, or you can delete it under “Edit environment variables”.',
    zh: '完成后可由 GPUwright 修复，你也可以在“编辑环境变量”中删除它。',
    remedies: [change({ kind: 'repair' })],
  },
  longPath: {
    en: 'Path is {length} characters long, and cmd cannot expand more than 8,191.',
    zh: 'Path 长达 {length} 个字符，而 cmd 最多只能展开 8191 个。',
  },
  longPathFix: {
    en: 'Remove the entries that you no longer need under “Edit environment variables”.',
    zh: '请在“编辑环境变量”中删除不再需要的条目。',
  },
  integrationOff: {
    en: '{name} does not get the CUDA {cuda} integration: {reason}',
    zh: '不会为 {name} 集成 CUDA {cuda}：{reason}',
  },
  noWorkload: {
    en: 'it has no C++ compiler. Add “Desktop development with C++” in the Visual Studio Installer.',
    zh: '它没有 C++ 编译器。请在 Visual Studio Installer 中添加“使用 C++ 的桌面开发”。',
  },
  noToolset: {
    en: 'this CUDA does not support that Visual Studio’s MSVC {toolsets}. Add a toolset that it accepts under “Individual components” in the Visual Studio Installer, or choose another CUDA.',
    zh: '所选 CUDA 不支持该 Visual Studio 的 MSVC {toolsets}。请在 Visual Studio Installer 的“单个组件”中添加受支持的工具集，或选择其他 CUDA 版本。',
  },
  tooOld: {
    en: 'it is older than Visual Studio 2017.',
    zh: '它的版本早于 Visual Studio 2017。',
  },
  needsAdministrator: {
    en: 'its folder can be changed only by an administrator. Install for all users, or give CMake -T cuda=<the toolkit’s folder>.',
    zh: '只有管理员才能修改它的文件夹。请为所有用户安装，或向 CMake 传入 -T cuda=<工具包文件夹>。',
  },
  otherToolset: {
    en: 'CUDA {cuda} does not accept the default toolset of {name}. Set “MSVC Toolset Version” to {toolset} in CUDA projects (CMake: -T version={toolset}).',
    zh: 'CUDA {cuda} 不支持 {name} 的默认工具集。请在 CUDA 项目中将“MSVC 工具集版本”设为 {toolset}（CMake：-T version={toolset}）。',
  },
  unknownInstance: {
    en: 'There is no Visual Studio at {path}. Check this machine again, and choose one that is listed.',
    zh: '{path} 处没有 Visual Studio。请重新检查本机，并从列出的实例中选择。',
  },
  zlibNeeded: {
    en: 'cuDNN {cudnn} needs a 64-bit zlibwapi.dll, which neither Windows nor NVIDIA’s archive has. Without it the first convolution ends the program.',
    zh: 'cuDNN {cudnn} 需要 64 位的 zlibwapi.dll，而 Windows 和 NVIDIA 的压缩包中都没有这个文件。缺少它时，程序会在第一次卷积时退出。',
  },
  zlibFix: {
    en: 'Use cuDNN 8.9.7, or copy a 64-bit zlibwapi.dll that you trust, such as the one in PyTorch’s torch\\lib, into the toolkit’s bin. Take none from a DLL download site.',
    zh: '请改用 cuDNN 8.9.7，或将可信的 64 位 zlibwapi.dll（例如 PyTorch 的 torch\\lib 中的那个）复制到工具包的 bin 文件夹。不要从 DLL 下载网站获取。',
    remedies: [change({ kind: 'cudnn', cudnn: '8.9.7' })],
  },
  prefixNotLocal: {
    en: '{prefix} is not a folder on a drive of this computer. Choose one such as D:\\CUDA\\v12.3.',
    zh: '{prefix} 不是本机磁盘上的文件夹。请选择类似 D:\\CUDA\\v12.3 的位置。',
  },
  prefixCharacter: {
    en: '{prefix} holds “{character}”, which Path or cmd would misread. Choose a folder without it.',
    zh: '{prefix} 中含有“{character}”，Path 或 cmd 会把它当作特殊语法。请选择不含该字符的文件夹。',
  },
  prefixName: {
    en: 'Windows does not allow a folder named “{name}”. Choose another name.',
    zh: 'Windows 不允许将文件夹命名为“{name}”。请换一个名称。',
  },
  prefixNotAscii: {
    en: '{prefix} holds characters other than English letters and digits. Frameworks will run, but NVIDIA’s compilers fail in such a folder.',
    zh: '{prefix} 中含有中文等非 ASCII 字符。深度学习框架可以运行，但 NVIDIA 的编译器在这样的文件夹中会出错。',
  },
  prefixLong: {
    en: '{prefix} is so long that some headers will pass 260 characters, which cl.exe cannot open.',
    zh: '{prefix} 太长，部分头文件的路径会超过 260 个字符，cl.exe 将无法打开。',
  },
  prefixFix: {
    en: 'To compile, choose a folder such as C:\\CUDA\\v12.3.',
    zh: '若要编译程序，请选择类似 C:\\CUDA\\v12.3 的文件夹。',
  },
  tempNotAscii: {
    en: 'Your temporary folder, {temp}, holds a space or other characters on which NVIDIA’s compilers fail.',
    zh: '临时文件夹 {temp} 中含有中文、空格等字符，会导致 NVIDIA 的编译器出错。',
  },
  tempFix: {
    en: 'Compile in the Start menu’s CUDA prompt, which uses another, or set TEMP and TMP to a folder such as C:\\Temp.',
    zh: '请在“开始”菜单的 CUDA 命令提示符中编译（它会改用其他临时文件夹），或将 TEMP 和 TMP 设为 C:\\Temp 之类的文件夹。',
  },
});
