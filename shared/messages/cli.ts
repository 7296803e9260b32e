import { defineMessages } from '../text';

export const cliMessages = defineMessages({
  about: {
    en: "Installs, verifies and repairs NVIDIA's CUDA Toolkit and cuDNN. With no command it opens the wizard. Not affiliated with NVIDIA.",
    zh: '安装、验证和修复 NVIDIA 的 CUDA 工具包与 cuDNN。不带命令运行时会打开图形向导。本项目与 NVIDIA 无关联。',
  },
  exitCodes: {
    en: 'Exit codes: 0 done; 1 failed, or doctor found an error; 2 wrong usage; 3 verify could not run a GPU step.',
    zh: '退出码：0 完成；1 失败，或 doctor 发现错误；2 用法错误；3 verify 有 GPU 步骤未能运行。',
  },
  usageTitle: { en: 'Usage:', zh: '用法：' },
  argumentsTitle: { en: 'Arguments:', zh: '参数：' },
  optionsTitle: { en: 'Options:', zh: '选项：' },
  globalOptionsTitle: { en: 'Options of every command:', zh: '通用选项：' },
  examplesTitle: { en: 'Examples:', zh: '示例：' },
  withChoices: { en: '{description} ({choices})', zh: '{description}（{choices}）' },
  help: { en: 'show help', zh: '显示帮助' },
  version: { en: "show GPUwright's version", zh: '显示 GPUwright 的版本' },
  json: { en: 'print the result as JSON', zh: '以 JSON 输出结果' },
  lang: { en: 'the language of messages (en, zh-CN)', zh: '消息的语言（en、zh-CN）' },
  yes: { en: 'go ahead without asking', zh: '不再询问，直接执行' },
  dryRun: { en: 'show the plan and change nothing', zh: '只显示方案，不做任何更改' },
  acceptLicense: { en: "accept NVIDIA's licences", zh: '接受 NVIDIA 的许可协议' },

  unknownOption: { en: 'There is no option {name}.', zh: '没有 {name} 这个选项。' },
  unknownCommand: { en: 'There is no command "{name}".', zh: '没有“{name}”这个命令。' },
  missingValue: { en: '{name} needs a value.', zh: '{name} 需要一个值。' },
  missingArgument: { en: 'The argument <{name}> is missing.', zh: '缺少参数 <{name}>。' },
  excessArguments: {
    en: 'There are too many arguments. Put a path with spaces in quotes.',
    zh: '参数过多。含有空格的路径请加上引号。',
  },
  didYouMean: { en: 'Did you mean {suggestion}?', zh: '你是不是想输入 {suggestion}？' },
  seeOptions: { en: '{count:Option|Options}: {flags}', zh: '相关选项：{flags}' },
  seeHelp: { en: 'See "{command} --help".', zh: '请查看“{command} --help”。' },
  badChoice: {
    en: '{option} cannot be "{typed}". Choose from: {choices}.',
    zh: '{option} 不能是“{typed}”。可选值：{choices}。',
  },
  emptyValue: {
    en: '{option} was given an empty value. Fill it in, or leave the option out.',
    zh: '{option} 的值为空。请填写一个值，或去掉该选项。',
  },

  error: { en: 'Error: {message}', zh: '错误：{message}' },
  warning: { en: 'Warning: {message}', zh: '警告：{message}' },
  info: { en: 'Note: {message}', zh: '提示：{message}' },
  goAhead: { en: 'Go ahead?', zh: '是否继续？' },
  yesOrNo: { en: '[y/N]', zh: '[y/N]' },
  needsYes: {
    en: 'There is no terminal on which to ask "{question}" Add --yes to agree, or --dry-run to see the plan.',
    zh: '当前没有终端，无法询问“{question}”。同意请加上 --yes，只看方案请加上 --dry-run。',
  },
  declined: { en: 'Nothing was changed.', zh: '没有做任何更改。' },
  licences: {
    en: "NVIDIA's licences apply: {names}. Read them at {addresses}",
    zh: '需要遵守 NVIDIA 的许可协议：{names}。协议全文见 {addresses}',
  },
  acceptQuestion: { en: 'Accept these licences and go ahead?', zh: '是否接受这些许可协议并继续？' },
  needsLicence: {
    en: "NVIDIA's licences have not been accepted, so nothing was changed. Read them, then add --accept-license (and --yes, where no one can be asked).",
    zh: '尚未接受 NVIDIA 的许可协议，因此没有做任何更改。请阅读后加上 --accept-license（无法交互时还需要 --yes）。',
  },
  finishQuestion: {
    en: '"{title}" was interrupted. Finish it first? (No rolls it back.)',
    zh: '“{title}”上次被中断。是否先把它完成？（选择否则回滚。）',
  },
  rollingBackFirst: {
    en: '"{title}" was interrupted; clearing that up first.',
    zh: '“{title}”上次被中断，正在先行清理。',
  },
  asAdministrator: { en: '(administrator)', zh: '（需要管理员权限）' },
  irreversible: { en: '(cannot be undone)', zh: '（无法撤销）' },
  downloadSize: {
    en: '{count} {count:archive|archives}, {size} to fetch.',
    zh: '共 {count} 个压缩包，需获取 {size}。',
  },
  nothingToDo: { en: 'Nothing needs to change.', zh: '无需任何更改。' },
  done: { en: 'Done: {title}.', zh: '已完成：{title}。' },
  installedAt: { en: 'CUDA {cuda} is in {prefix}.', zh: 'CUDA {cuda} 位于 {prefix}。' },
  checksFailed: {
    en: 'The files are in place, but a check failed. It says what to do.',
    zh: '文件已就位，但有检查未通过，请按该项检查的提示处理。',
  },
  waitingForAdministrator: {
    en: 'Asking for administrator rights…',
    zh: '正在请求管理员权限…',
  },
  cancelling: { en: 'Cancelling…', zh: '正在取消…' },
  total: { en: 'total', zh: '总计' },
  rate: { en: '{speed}/s, {seconds} s left', zh: '{speed}/s，剩余 {seconds} 秒' },
  waiting: { en: 'waiting for data', zh: '正在等待数据' },
  unpacked: { en: 'Unpacked {component} ({size}).', zh: '已解压 {component}（{size}）。' },
  noWizard: {
    en: 'The wizard comes with the desktop packages of GPUwright. This install has the command line only: start with "gpuwright install".',
    zh: '图形向导包含在 GPUwright 的桌面安装包中。当前安装只有命令行，可以从“gpuwright install”开始。',
  },
  noDisplay: {
    en: 'There is no display to open the wizard on. Start with "gpuwright install".',
    zh: '没有可用的图形界面，无法打开向导。可以从“gpuwright install”开始。',
  },
});

export const commandMessages = defineMessages({
  install: {
    en: 'Install CUDA and cuDNN, set the environment, and verify',
    zh: '安装 CUDA 和 cuDNN，设置环境变量并验证',
  },
  cuda: {
    en: 'such as 12.4 or 12.4.1 (default: the newest that fits this machine)',
    zh: '例如 12.4 或 12.4.1（默认：适合本机的最新版本）',
  },
  cudnnOption: {
    en: 'a version, an archive that you have, none, or auto (the default, except for a bare compiler)',
    zh: '版本号、已下载的压缩包、none 或 auto（默认自动选择；只装编译器时不安装）',
  },
  goals: {
    en: 'choose versions for a framework, such as pytorch or tensorflow@2.17; repeatable',
    zh: '为某个框架选择版本，例如 pytorch 或 tensorflow@2.17；可重复使用',
  },
  preset: { en: 'how much to install; recommended by default', zh: '安装范围，默认为 recommended' },
  components: {
    en: "components by NVIDIA's names, besides the compiler or the preset",
    zh: '在编译器或预设之外追加的组件，使用 NVIDIA 的组件名',
  },
  scope: {
    en: 'for all users (the default), or just you with no administrator',
    zh: '为所有用户安装（默认），或无需管理员权限、仅为当前用户安装',
  },
  prefix: { en: "the toolkit's own folder", zh: '工具包自己的文件夹' },
  source: {
    en: 'nvidia, nvidia-cn, an address or a folder (also GPUWRIGHT_SOURCE)',
    zh: 'nvidia、nvidia-cn、网址或文件夹（也可用 GPUWRIGHT_SOURCE 指定）',
  },
  platform: { en: 'plan for this platform', zh: '为指定平台制定方案' },
  environment: {
    en: 'the environment items to set, in search order, or none; --dry-run --json lists them',
    zh: '要设置的环境项（按搜索顺序）或 none；可用 --dry-run --json 查看全部',
  },
  visualStudio: {
    en: 'integrate with the Visual Studio in this folder only, or none; repeatable',
    zh: '只与该文件夹中的 Visual Studio 集成，或填 none；可重复使用',
  },
  installCompiler: {
    en: 'where CUDA accepts no g++ here, get one from apt; for just you, it is unpacked with no administrator',
    zh: '本机没有 CUDA 支持的 g++ 时，从 apt 获取一个；仅为当前用户安装时只解压，无需管理员权限',
  },
  noInstallCompiler: { en: 'never install a g++', zh: '不安装 g++' },
  moveLeftovers: {
    en: 'move the leftovers of a removed toolkit aside, undoably',
    zh: '移开已卸载工具包的残留文件（可撤销）',
  },
  force: {
    en: 'install even what this GPU or driver cannot run',
    zh: '即使本机的 GPU 或驱动无法运行也照样安装',
  },
  method: {
    en: "from NVIDIA's archives (the default), or as packages that apt owns",
    zh: '使用 NVIDIA 的压缩包（默认），或安装为由 apt 管理的软件包',
  },
  installer: {
    en: "run NVIDIA's own .exe or .run file in place of the archives",
    zh: '运行 NVIDIA 官方的 .exe 或 .run 安装程序，而不使用压缩包',
  },
  lock: {
    en: 'install exactly what a lock file names',
    zh: '严格按照锁定文件安装',
  },
  cudnn: {
    en: 'Add cuDNN to a toolkit, whoever installed that',
    zh: '为工具包添加 cuDNN，无论该工具包由谁安装',
  },
  cudnnArgument: {
    en: 'such as 8.9.7, or a .tar.xz or .zip that you have (default: one that fits)',
    zh: '例如 8.9.7，或已下载的 .tar.xz、.zip 文件（默认：自动选择合适的版本）',
  },
  cudnnCuda: { en: 'the toolkit, by its version', zh: '按版本指定工具包' },
  cudnnScope: { en: 'look only among the toolkits of this scope', zh: '只在该范围的工具包中查找' },
  cudnnPrefix: {
    en: "the toolkit's folder (default: the active toolkit)",
    zh: '工具包所在的文件夹（默认：当前使用的工具包）',
  },
  list: {
    en: 'List the toolkits on this machine, or what the source offers',
    zh: '列出本机上的工具包，或下载源提供的版本',
  },
  noToolkits: {
    en: 'No CUDA toolkit was found. "gpuwright install" installs one.',
    zh: '没有找到 CUDA 工具包。可运行“gpuwright install”安装。',
  },
  activeMark: { en: '* is what a new terminal uses.', zh: '* 表示新终端会使用的版本。' },
  withCudnn: { en: 'cuDNN {cudnn}', zh: 'cuDNN {cudnn}' },
  withoutCudnn: { en: 'no cuDNN', zh: '无 cuDNN' },
  use: {
    en: 'Choose the toolkit for new terminals, for a folder, or for a Python environment',
    zh: '为新终端、某个文件夹或某个 Python 环境选择工具包',
  },
  toolkitArgument: {
    en: "a version, or the toolkit's folder",
    zh: '版本号，或工具包所在的文件夹',
  },
  useScope: {
    en: 'switch for all users, or just you with no administrator',
    zh: '为所有用户切换，或无需管理员权限、仅为当前用户切换',
  },
  uninstall: {
    en: 'Remove a toolkit that GPUwright installed, or what it added to another',
    zh: '卸载由 GPUwright 安装的工具包，或移除它为其他工具包添加的内容',
  },
  uninstallScope: {
    en: 'which one, where a version is installed in both scopes',
    zh: '同一版本在两个范围都安装过时，指定卸载哪一个',
  },
  history: { en: 'List what GPUwright has changed', zh: '列出 GPUwright 做过的更改' },
  noHistory: { en: 'GPUwright has changed nothing yet.', zh: 'GPUwright 还没有做过任何更改。' },
  done: { en: 'done', zh: '已完成' },
  undone: { en: 'undone', zh: '已撤销' },
  'rolled-back': { en: 'rolled back', zh: '已回滚' },
  interrupted: { en: 'interrupted', zh: '已中断' },
  undoMark: {
    en: '* is what "gpuwright undo" takes back.',
    zh: '* 表示“gpuwright undo”将撤销的操作。',
  },
  undo: { en: 'Take back the last change', zh: '撤销最近一次更改' },
  recover: { en: 'Roll back or finish an interrupted run', zh: '回滚或继续完成被中断的操作' },
  finish: { en: 'finish the run rather than roll it back', zh: '继续完成该操作，而不是回滚' },
});
