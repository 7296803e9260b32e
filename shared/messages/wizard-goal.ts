import { defineMessages } from '../text';

/** Goal, and the steps' names. */
export const goalMessages = defineMessages({
  stepGoal: { en: 'Goal', zh: '用途' },
  stepComponents: { en: 'Components', zh: '组件' },
  stepCudnn: { en: 'cuDNN', zh: 'cuDNN' },
  stepEnvironment: { en: 'Environment', zh: '环境变量' },

  customise: { en: 'Customise', zh: '自定义' },
  backToReview: { en: 'Back to Review', zh: '返回确认页' },
  justForMe: { en: 'Install just for me', zh: '仅为当前用户安装' },
  forAllUsers: { en: 'Install for all users', zh: '为所有用户安装' },
  onlyCompiler: { en: 'Take only the compiler', zh: '只安装编译器' },
  withoutCudnn: { en: 'Go on without cuDNN', zh: '不安装 cuDNN' },
  chooseFolder: { en: 'Choose the folder…', zh: '选择文件夹…' },
  chooseCompiler: { en: 'Choose the compiler…', zh: '选择编译器…' },
  changeGoal: { en: 'Change my choices…', zh: '修改我的选择…' },
  carryOn: { en: 'Continue setting up', zh: '继续安装' },

  ready: { en: 'This computer is ready: {found}', zh: '这台电脑已就绪：{found}' },
  readyToCompile: {
    en: 'This computer is ready for compiling only',
    zh: '这台电脑仅可用于编译',
  },
  otherChecks: { en: 'What was found on this computer', zh: '这台电脑的检查结果' },
  seeDriver: { en: 'Get the driver…', zh: '获取驱动…' },

  goalTitle: { en: 'What do you want to run?', zh: '你想运行什么？' },
  goalLead: {
    en: 'Not sure? Choose none, and get the newest CUDA that fits.',
    zh: '不确定的话可以不选，将安装适合这台电脑的最新 CUDA。',
  },
  cudaCpp: { en: 'My CUDA C++', zh: 'CUDA C++ 编程' },
  retired: { en: 'Retired', zh: '已停更' },
  askingSource: { en: 'Asking the source what it has…', zh: '正在查询下载源提供的版本…' },
  pair: { en: 'CUDA {cuda} with cuDNN {cudnn}', zh: 'CUDA {cuda} + cuDNN {cudnn}' },
  yourChoice: { en: 'Your choice', zh: '你的选择' },
  noToolkitTitle: { en: 'You need no CUDA toolkit for this', zh: '无需安装 CUDA 工具包' },
  installAnyway: { en: 'Install a toolkit anyway', zh: '仍要安装工具包' },
  force: { en: 'Install CUDA {cuda} anyway', zh: '仍要安装 CUDA {cuda}' },
  forceHint: {
    en: 'To build for another computer, or before updating the driver.',
    zh: '适用于为其他电脑编译，或打算稍后再更新驱动的情况。',
  },
  exactVersions: { en: 'Choose exact versions', zh: '指定具体版本' },
  cudaVersion: { en: 'CUDA version', zh: 'CUDA 版本' },
  frameworkVersion: { en: '{framework} version', zh: '{framework} 版本' },
  bestFit: { en: 'The best fit', zh: '自动选择最合适的' },
  otherWays: { en: 'Other ways to install', zh: '其他安装方式' },
  viaArchives: { en: 'Let GPUwright install it', zh: '由 GPUwright 安装' },
  viaArchivesHint: {
    en: 'From NVIDIA’s archives. Only the parts that you choose, and all of it can be undone.',
    zh: '使用 NVIDIA 官方压缩包，只安装你选择的组件，并且可以完全撤销。',
  },
  viaApt: { en: 'With apt', zh: '通过 apt 安装' },
  viaAptHint: {
    en: 'Adds NVIDIA’s repository, so that the system owns and updates the packages.',
    zh: '添加 NVIDIA 软件源，由系统负责管理和更新软件包。',
  },
  viaInstaller: { en: 'I already have NVIDIA’s installer', zh: '我已经下载了 NVIDIA 安装程序' },
  viaInstallerHint: {
    en: 'Runs your .exe or .run file, then does the rest. Also the way to CUDA older than 11.4.',
    zh: '运行你的 .exe 或 .run 文件，再完成其余配置。11.4 之前的 CUDA 也用这种方式安装。',
  },
  ownChoices: {
    en: 'This way has its own folder, components and cuDNN. What you chose for another comes back if you return to it.',
    zh: '这种方式有自己的文件夹、组件和 cuDNN 选项。切换回原来的方式时，之前的选择会恢复。',
  },
  installerFile: { en: 'NVIDIA’s installer', zh: 'NVIDIA 安装程序' },
  dropInstaller: { en: 'Drop the installer here', zh: '把安装程序拖到这里' },
  installerTaken: {
    en: 'Taken as CUDA {cuda}, as you typed.',
    zh: '将按你填写的 CUDA {cuda} 处理。',
  },
  installerHolds: { en: 'This installer holds CUDA {cuda}.', zh: '这是 CUDA {cuda} 的安装程序。' },
});
