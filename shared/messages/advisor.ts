import { change, option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const advisorMessages = defineMessages({
  unknownGoal: {
    en: '“{goal}” is not a goal that we know. Choose from {names}; add a version as in pytorch@2.5.',
    zh: '无法识别目标“{goal}”。可选的有 {names}；指定版本的写法如 pytorch@2.5。',
  },
  unknownGoalVersion: {
    en: 'We have no facts on “{goal}”. The releases of {title} in our tables are {versions}.',
    zh: '没有“{goal}”的资料。已收录的 {title} 版本有 {versions}。',
  },
  goalTwice: {
    en: '{title} was named with two versions: {versions}. Ask for one at a time.',
    zh: '为 {title} 指定了两个版本：{versions}。请一次只指定一个。',
  },
  badGoalVersion: {
    en: 'The version in “{goal}” cannot be read. Name one release, as in {example}, or a range as pip does, as in "torch>=2.1,<2.4".',
    zh: '无法识别“{goal}”中的版本。请指定一个版本（如 {example}），或按 pip 的写法指定范围（如 "torch>=2.1,<2.4"）。',
  },
  emptyRange: {
    en: 'No release meets all of “{goal}”. Loosen one of its bounds.',
    zh: '没有哪个版本能同时满足“{goal}”的全部条件。请放宽其中一个。',
  },
  unknownGoalBuild: {
    en: 'We know no such build as “{goal}”. Those in our tables are for CUDA {cudas}.',
    zh: '没有“{goal}”这个构建的资料。已收录的构建分别基于 CUDA {cudas}。',
  },
  builtFor: { en: '{label} is built for {release}.', zh: '{label} 基于 {release} 构建。' },
  testedWith: {
    en: '{label} is tested with CUDA {cuda} and cuDNN {cudnn}.',
    zh: '{label} 经过测试的组合是 CUDA {cuda} 和 cuDNN {cudnn}。',
  },
  bringsCuda: {
    en: 'Its wheels bring their own CUDA, so it needs only the driver; a toolkit is for building extensions.',
    zh: '它的 wheel 自带 CUDA，有驱动即可运行；只有编译扩展时才需要工具包。',
  },
  usesToolkit: {
    en: '{title} loads CUDA from the installed toolkit.',
    zh: '{title} 会从已安装的工具包中加载 CUDA。',
  },
  pythonSpan: { en: 'Python {min} to {max}', zh: 'Python {min} 至 {max}' },
  pythonFrom: { en: 'Python {min} or later', zh: 'Python {min} 或更高版本' },
  runPip: {
    en: 'In an environment with {pythons}, run:',
    zh: '请在 {pythons} 的环境中运行：',
  },
  commandsFor: { en: 'The build below is for {pythons}.', zh: '下面的版本适用于 {pythons}。' },
  ampersandInPowerShell: {
    en: 'In PowerShell, put & and a space before each command.',
    zh: '在 PowerShell 中，请在每条命令前加上 & 和一个空格。',
  },
  otherPython: {
    en: '{label}, in the build for this machine, needs {pythons}, and this is Python {python}.',
    zh: '适合这台电脑的 {label} 构建需要 {pythons}，而当前是 Python {python}。',
  },
  makeEnvironment: {
    en: 'Make a new environment with {pythons}.',
    zh: '请新建一个 {pythons} 的环境。',
  },
  missesCusolver: {
    en: 'The wheel of {label} does not find the cuSOLVER that pip installs with it, and then sees no GPU.',
    zh: '{label} 的 wheel 找不到 pip 随它安装的 cuSOLVER，因而检测不到 GPU。',
  },
  missesCusolverFix: {
    en: 'Use TensorFlow 2.20, or start your program like this:',
    zh: '请改用 TensorFlow 2.20，或这样启动你的程序：',
    remedies: [program('{command}')],
  },
  gpuFrom: {
    en: 'CUDA {first} and later compile for {gpu}.',
    zh: 'CUDA {first} 及更高版本可以为 {gpu}编译。',
  },
  gpuUpTo: {
    en: 'CUDA {last} is the last for {gpu}, whatever nvidia-smi shows.',
    zh: '无论 nvidia-smi 显示什么，支持 {gpu}的最后一个版本都是 CUDA {last}。',
  },
  driverRuns: {
    en: 'Driver {driver} runs CUDA up to {cuda} in full.',
    zh: '驱动 {driver} 完整支持的最高版本是 CUDA {cuda}。',
  },
  compilerFits: {
    en: '{compiler} works with CUDA {first} to {last}.',
    zh: '{compiler} 可配合 CUDA {first} 至 {last} 使用。',
  },
  glibcNeeds: {
    en: 'Compiling against glibc {glibc} takes CUDA {cuda} or later.',
    zh: '在 glibc {glibc} 上编译需要 CUDA {cuda} 或更高版本。',
  },
  bestFit: {
    en: 'CUDA {cuda} is the newest of the releases that fit this machine best.',
    zh: '适合这台电脑的版本中，CUDA {cuda} 最新。',
  },
  newestCudnn: {
    en: 'cuDNN {cudnn} is the newest that suits this CUDA and this computer.',
    zh: 'cuDNN {cudnn} 是与该 CUDA 和这台电脑兼容的最新版本。',
  },
  noCodeForGpu: {
    en: '{label}, built for CUDA {cuda}, has no code for {gpu}.',
    zh: '基于 CUDA {cuda} 构建的 {label} 不包含适用于 {gpu}的代码。',
  },
  needsDriver: {
    en: '{label}, built for CUDA {cuda}, needs driver {floor} or later, and the driver is {driver}.',
    zh: '基于 CUDA {cuda} 构建的 {label} 需要 {floor} 或更高版本的驱动，而当前驱动是 {driver}。',
  },
  notOnWindows: {
    en: '{label} has no GPU support on native Windows.',
    zh: '{label} 在原生 Windows 上不支持 GPU。',
  },
  lastOnWindows: {
    en: 'TensorFlow 2.10 is the last release with GPU support on native Windows; later ones need Linux.',
    zh: 'TensorFlow 2.10 是最后一个在原生 Windows 上支持 GPU 的版本，更新的版本需要 Linux。',
  },
  useWsl: {
    en: 'Install WSL 2, then use GPUwright inside its Ubuntu.',
    zh: '请先安装 WSL 2，再在其中的 Ubuntu 里使用 GPUwright。',
    remedies: [program('wsl --install')],
  },
  youChose: { en: 'You chose {release}.', zh: '而你选择的是 {release}。' },
  nearestToBeHad: {
    en: 'The nearest that this machine can get from the source is {release}.',
    zh: '而这台电脑能从下载源获得的最接近的版本是 {release}。',
  },
  needsCudnn: {
    en: '{label} needs cuDNN {major}, and this set-up has none that fits.',
    zh: '{label} 需要 cuDNN {major}，而这套配置中没有合适的 cuDNN。',
  },
  changeTo: { en: 'Use {release} instead.', zh: '请改用 {release}。' },
  changeToOrLater: { en: 'Use {release} or later instead.', zh: '请改用 {release} 或更高版本。' },
  changeBuild: {
    en: 'Use {label}, built for CUDA {cuda}, instead.',
    zh: '请改用基于 CUDA {cuda} 构建的 {label}。',
  },
  changeSource: {
    en: 'Use a source that has more releases, such as NVIDIA’s own.',
    zh: '请换一个版本更全的下载源，例如 NVIDIA 国际站。',
    remedies: [option('--source nvidia')],
  },
  keepApart: {
    en: 'Give {title} a Python environment of its own, and set it up separately.',
    zh: '请为 {title} 单独建一个 Python 环境，另行配置。',
  },
  otherwise: { en: 'Or:', zh: '或者：' },
  noReleaseHelps: {
    en: 'No other release in our tables helps. Try the framework’s nightly build or NVIDIA’s container for it, or another GPU, such as a free one on Google Colab.',
    zh: '已收录的其他版本也都不行。可以试试该框架的每日构建版或 NVIDIA 提供的容器，或者换一块 GPU，例如 Google Colab 的免费 GPU。',
  },
  retired: {
    en: '{title} is retired: its last release is from 2022, and it has no build for CUDA 12 or later.',
    zh: '{title} 已停止维护：最后一个版本发布于 2022 年，没有适用于 CUDA 12 及更高版本的构建。',
  },
  retiredFix: {
    en: 'For new work, choose PyTorch or JAX.',
    zh: '新项目建议使用 PyTorch 或 JAX。',
  },
  unconfirmedBuilds: {
    en: 'Our tables of {date} have no confirmed list of builds for {label}. Check the command against its install page.',
    zh: '我们的兼容性表（{date}）中没有 {label} 已确认的构建列表。请对照它的安装页面核对这条命令。',
  },
  oldBuild: {
    en: '{label} is older than the releases that we have checked. It needs a Python of its time, and its wheels may be gone.',
    zh: '{label} 早于我们核对过的版本。它需要同一时期的 Python，其 wheel 也可能已经下架。',
  },
  overrideFiles: {
    en: 'Change the project’s files, or choose that release yourself to override them.',
    zh: '可以修改项目文件，也可以自行选定该版本，不按文件中的要求安装。',
    remedies: [option('--for {goal}')],
  },
  untested: {
    en: '{label} is built for CUDA {built}, not {cuda}. Releases of one major normally work together.',
    zh: '{label} 基于 CUDA {built} 而不是 {cuda} 构建。同一主版本下的各版本通常可以混用。',
  },
  installerOnly: {
    en: 'CUDA {cuda} comes only as NVIDIA’s own installer.',
    zh: 'CUDA {cuda} 只以 NVIDIA 官方安装程序的形式提供。',
  },
  installerOnlyFix: {
    en: 'Download it from https://developer.nvidia.com/cuda-toolkit-archive and let GPUwright run it.',
    zh: '请从 https://developer.nvidia.com/cuda-toolkit-archive 下载，然后交给 GPUwright 运行。',
    remedies: [change({ kind: 'install', installer: '' })],
  },
  laterCudaOtherwise: {
    en: 'Otherwise a later CUDA 11 is installed.',
    zh: '否则将安装较新的 CUDA 11。',
  },
});
