import { change, option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const pythonSetupMessages = defineMessages({
  command: {
    en: 'Make a project, a framework or an add-on run on this GPU',
    zh: '让项目、框架或扩展在本机 GPU 上运行起来',
  },
  folderArgument: {
    en: 'the project’s folder; the current one by default',
    zh: '项目所在的文件夹，默认为当前文件夹',
  },
  goalsOption: {
    en: 'what to run, such as pytorch, flash-attn or vllm; may be repeated',
    zh: '要运行的软件，如 pytorch、flash-attn 或 vllm；可重复指定',
  },
  scopeOption: {
    en: 'for whom a toolkit is installed, where one is needed; just you by default',
    zh: '需要工具包时为谁安装，默认仅为当前用户',
  },
  pythonOption: {
    en: 'the environment to use, or the Python to make one from',
    zh: '要使用的环境，或用来新建环境的 Python',
  },
  packageIndexOption: {
    en: 'in place of PyPI: an address, or a mainland mirror ({names})',
    zh: '代替 PyPI：一个地址，或国内镜像（{names}）',
  },
  frameworkIndexOption: {
    en: 'in place of PyTorch’s index: an address, or a mainland mirror ({names})',
    zh: '代替 PyTorch 的软件源：一个地址，或国内镜像（{names}）',
  },
  lookingUp: {
    en: 'Working out the packages. Looking some of them up, like installing them, runs their code.',
    zh: '正在确定要安装的软件包。查询部分软件包时会运行它们的代码，安装时也一样。',
  },

  title: { en: 'Set up {what}', zh: '配置 {what}' },
  makeEnvironment: {
    en: 'Make the environment {environment} with Python {version}',
    zh: '用 Python {version} 新建环境 {environment}',
  },
  installFramework: { en: 'Install {packages} with {tool}', zh: '用 {tool} 安装 {packages}' },
  remove: { en: 'Remove {names}', zh: '移除 {names}' },
  removeAndInstall: {
    en: 'Remove {names}, and install {packages} with {tool}',
    zh: '移除 {names}，并用 {tool} 安装 {packages}',
  },
  installRest: {
    en: 'Install {count} more {count:package|packages} with {tool}: {packages}',
    zh: '用 {tool} 再安装 {count} 个软件包：{packages}',
  },
  replacing: {
    en: '{name} {version} (in place of {replaces})',
    zh: '{name} {version}（替换 {replaces}）',
  },
  installFromSource: {
    en: 'Install {packages} from source, and add what that needs',
    zh: '从源码安装 {packages}，并补齐所需的依赖',
  },
  compile: {
    en: 'Compile {packages} with CUDA {cuda} for compute capability {targets}, in {jobs} {jobs:job|jobs}, and add what that needs',
    zh: '用 CUDA {cuda} 为计算能力 {targets} 编译 {packages}（{jobs} 个并行任务），并补齐所需的依赖',
  },
  bind: {
    en: 'Have {environment} select CUDA {cuda} whenever it is activated',
    zh: '让 {environment} 在每次激活时选用 CUDA {cuda}',
  },
  restore: { en: 'Restore the environment {environment}', zh: '还原环境 {environment}' },

  runsCode: {
    en: 'Installing packages runs their code, with your rights. Go on only if you trust the project and these indexes.',
    zh: '安装软件包会以你的权限运行其中的代码。请确认该项目和这些软件源可信，再继续。',
  },
  indexes: { en: 'Packages come from: {indexes}.', zh: '软件包来自：{indexes}。' },
  configuredIndex: {
    en: 'the index that {tool} is set to use (PyPI, unless you have changed that)',
    zh: '{tool} 当前配置的软件源（未更改时为 PyPI）',
  },
  thirdParty: { en: '{address} (a third party’s mirror)', zh: '{address}（第三方镜像）' },
  namedByProject: { en: '{address} (named in {origin})', zh: '{address}（由 {origin} 指定）' },
  mirrorsOffer: {
    en: 'In mainland China, the universities’ mirrors of PyPI and of PyTorch’s wheels are usually faster. Third parties run them.',
    zh: '在中国大陆，高校提供的 PyPI 和 PyTorch 镜像通常更快。这些镜像由第三方运营。',
  },
  badIndex: {
    en: '“{typed}” is neither an address, a folder nor a mirror that we know. Give an http, https or file address, or one of: {names}.',
    zh: '“{typed}”既不是地址或文件夹，也不是已知的镜像。请提供 http、https 或 file 地址，或以下名称之一：{names}。',
  },

  noPython: {
    en: 'This needs Python {wanted}. The Pythons found here: {found}.',
    zh: '需要 Python {wanted}。本机找到的 Python：{found}。',
  },
  none: { en: 'none', zh: '无' },
  getPythonWithUv: {
    en: 'Install Python {version} with uv, then try again.',
    zh: '请用 uv 安装 Python {version}，然后重试。',
    remedies: [program('uv python install {version}')],
  },
  getPythonOnWindows: {
    en: 'Install Python {version}, then try again.',
    zh: '请安装 Python {version}，然后重试。',
    remedies: [program('winget install Python.Python.{version}')],
  },
  getPythonOnLinux: {
    en: 'Install Python {version}, then try again. Where your system has no such package, conda has: conda create -n py{version} python={version}',
    zh: '请安装 Python {version}，然后重试。如果系统没有这个软件包，可以用 conda：conda create -n py{version} python={version}',
    remedies: [program('sudo apt install python{version}-venv python{version}-dev')],
  },
  wrongPython: {
    en: '{environment} has Python {version}, and this needs Python {wanted}. Choose another environment, or rename that folder so that a new one can be made.',
    zh: '{environment} 的 Python 版本是 {version}，而这里需要 Python {wanted}。请选择其他环境，或将该文件夹改名以便新建环境。',
    remedies: [option('--python')],
  },
  notAnEnvironment: {
    en: '{environment} is there already, and is no working Python environment. Rename it, or choose another environment.',
    zh: '{environment} 已存在，但不是可用的 Python 环境。请将其改名，或选择其他环境。',
    remedies: [option('--python')],
  },
  noVenvModule: {
    en: 'Python {version} cannot make environments until its venv package is installed.',
    zh: '需要先安装 venv 软件包，Python {version} 才能新建环境。',
    remedies: [program('sudo apt install python{version}-venv')],
  },
  noPip: {
    en: '{environment} has no pip, and uv is not installed. Add pip to it, then try again.',
    zh: '{environment} 中没有 pip，本机也没有安装 uv。请先为它装上 pip，然后重试。',
    remedies: [program('{python} -m ensurepip')],
  },
  noHeaders: {
    en: 'Compiling for Python {version} needs its headers (Python.h), which are not installed.',
    zh: '为 Python {version} 编译需要它的头文件（Python.h），但尚未安装。',
    remedies: [program('sudo apt install python{version}-dev')],
  },
  notWritable: {
    en: 'You cannot write to {environment}, and we never change a Python environment as administrator. Choose one of your own.',
    zh: '你没有 {environment} 的写入权限，而我们不会以管理员身份更改 Python 环境。请选择你自己的环境。',
    remedies: [option('--python')],
  },
  othersPackage: {
    en: '{name} {version} in {environment} would have to be replaced, but pip did not install it, so we leave it. Remove it with the tool that did (for conda: conda remove), or set up a new environment.',
    zh: '需要替换 {environment} 中的 {name} {version}，但它不是由 pip 安装的，我们不会改动。请用安装它的工具将其移除（conda 可用 conda remove），或改用新环境。',
  },
  noOtherBuild: {
    en: '{name} {version} does not fit this environment, and the index has no other build of it for this PyTorch. Most programs run without it, so remove it, or else choose another PyTorch.',
    zh: '{name} {version} 不适合这个环境，而软件源中也没有适用于当前 PyTorch 的其他版本。多数程序没有它也能运行，可以将其卸载；否则请改用其他版本的 PyTorch。',
  },
  leftBehind: {
    en: '{name} {version} stays in the environment and asks for {requirement}, but {other} will be {otherVersion}. It may stop working.',
    zh: '环境中的 {name} {version} 要求 {requirement}，但 {other} 将变为 {otherVersion}，它可能无法继续使用。',
  },
  builtForAnother: {
    en: '{name} {version} stays in the environment, and was built for the PyTorch that is replaced. It may stop working until it is installed again.',
    zh: '环境中的 {name} {version} 是为即将被替换的 PyTorch 构建的，重新安装之前可能无法使用。',
  },
  managed: {
    en: '{tool} manages this project’s packages, so we leave them and its lock file to {tool}.',
    zh: '此项目的软件包由 {tool} 管理，我们不会改动这些软件包和锁定文件。',
  },
  runManager: {
    en: 'In {folder}, have {tool} install the packages. Then activate its environment and set the project up once more, to prove that they run on the GPU.',
    zh: '请在 {folder} 中让 {tool} 安装软件包，然后激活该环境并再配置一次，以验证它们能在 GPU 上运行。',
    remedies: [program('{line}')],
  },
  buildWithCmake: {
    en: 'In {folder}, build the project with this toolkit.',
    zh: '请在 {folder} 中用此工具包构建项目。',
    remedies: [program('{configure}'), program('{build}')],
  },
  activate: {
    en: 'To use the environment, activate it:',
    zh: '使用前请先激活环境：',
    remedies: [program('{line}')],
  },

  indexDown: {
    en: 'A package index cannot be reached, so nothing was changed. Check the connection or the address, or choose a mirror. {tool} said:\n{said}',
    zh: '无法连接软件源，因此未做任何更改。请检查网络或地址，或改用镜像。{tool} 的输出：\n{said}',
    remedies: [option('--package-index')],
  },
  missingPackage: {
    en: 'The indexes have no such package for this Python and system, so nothing was changed. Check the index’s address and the package’s name and version, or use another Python. {tool} said:\n{said}',
    zh: '软件源中找不到所需的软件包，或没有适用于当前 Python 和系统的版本，因此未做任何更改。请检查软件源地址、软件包名称和版本，或换用其他 Python。{tool} 的输出：\n{said}',
  },
  missingBuild: {
    en: '{address} has no build of {requirement} for Python {python}, or cannot be reached, so nothing was changed. Use another Python or another index.',
    zh: '{address} 上没有适用于 Python {python} 的 {requirement}，或无法连接，因此未做任何更改。请换用其他 Python 或其他软件源。',
    remedies: [option('--framework-index')],
  },
  conflict: {
    en: 'These packages cannot be installed together, so nothing was changed. Loosen one of the versions that are named, or use a new environment. {tool} said:\n{said}',
    zh: '这些软件包无法同时安装，因此未做任何更改。请放宽其中某个版本要求，或改用新环境。{tool} 的输出：\n{said}',
  },
  toolFailed: {
    en: '{tool} failed, and the environment stays as it was. The log has all that it wrote. It ended with: {said}',
    zh: '{tool} 运行失败，环境保持原样。完整输出见日志，结尾如下：{said}',
  },

  changedSince: {
    en: '{name} in {environment} has been changed since, so its earlier files cannot go back. Uninstall {name} there and undo again, or skip this change.',
    zh: '{environment} 中的 {name} 此后又被更改过，无法放回原来的文件。请先在该环境中卸载 {name} 再撤销，或跳过这项更改。',
    remedies: [change({ kind: 'undo', skip: true })],
  },
  backupGone: {
    en: 'The backup {backup} is gone, so {environment} cannot be restored. You can skip this change.',
    zh: '备份 {backup} 已丢失，无法还原 {environment}。你可以跳过这项更改。',
    remedies: [change({ kind: 'undo', skip: true })],
  },
  kept: {
    en: '{count} {count:file or folder|files or folders} that you added or changed in {environment} {count:is|are} kept in {folder}.',
    zh: '你在 {environment} 中添加或修改过的 {count} 项内容已保存到 {folder}。',
  },

  computes: { en: 'It computed the right result on the GPU.', zh: '已在 GPU 上算出正确的结果。' },
  smokeFailed: {
    en: 'It does not run on the GPU: “{complaint}”',
    zh: '无法在 GPU 上运行：“{complaint}”',
  },
  notInstalledYet: {
    en: 'Not checked: the project’s environment has yet to be made.',
    zh: '未检查：项目的环境尚未创建。',
  },
  undoOffer: {
    en: 'The change stays in place. You can undo it.',
    zh: '更改已保留，你也可以撤销。',
    remedies: [change({ kind: 'undo' })],
  },
});
