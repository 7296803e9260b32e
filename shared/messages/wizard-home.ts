import { defineMessages } from '../text';

/** Home, and the pages that mend a machine. */
export const homeMessages = defineMessages({
  title: { en: 'CUDA on this computer', zh: '这台电脑上的 CUDA' },
  lookingTitle: { en: 'Looking at this computer', zh: '正在检查这台电脑' },
  looking: {
    en: 'This takes a moment, and changes nothing.',
    zh: '只需片刻，不会做任何更改。',
  },
  emptyTitle: { en: 'CUDA is not installed yet', zh: '尚未安装 CUDA' },
  empty: {
    en: 'GPUwright picks the versions that fit, installs them and proves that they work. You see every change before it is made.',
    zh: 'GPUwright 会选好版本、完成安装并验证。每项更改都会先请你确认。',
  },
  setUp: { en: 'Set up', zh: '开始安装' },
  failedLastTitle: { en: 'CUDA {cuda} failed its last test', zh: 'CUDA {cuda} 未通过上一次验证' },
  failedLast: {
    en: 'Its files and the environment show no cause. The test says what failed, and what to do.',
    zh: '文件和环境变量中没有发现原因。验证结果会说明哪一项失败，以及如何处理。',
  },
  verifyAgain: { en: 'Verify again', zh: '重新验证' },
  healthyTitle: { en: 'No problems found', zh: '未发现问题' },
  healthy: {
    en: 'The files and the environment are in order. For a real test, press Verify below.',
    zh: '文件和环境变量均正常。如需实际测试，请点击下方的“验证”。',
  },
  needsNoToolkit: {
    en: 'Your framework brings its own CUDA, so there is nothing more to install.',
    zh: '你的框架自带 CUDA，无需再安装其他内容。',
  },
  testPython: { en: 'Test it', zh: '测试一下' },
  warningsTitle: { en: 'Nothing is broken, but take a look', zh: '没有故障，但有情况需要留意' },
  repair: { en: 'Repair', zh: '修复' },
  alsoFound: { en: 'Also found', zh: '其他发现' },
  runningAsAdministrator: {
    en: 'This account always has administrator rights, so changes for all users are made without a prompt.',
    zh: '当前账户始终拥有管理员权限，因此为所有用户所做的更改不会再弹出授权提示。',
  },

  noGpuTitle: { en: 'No NVIDIA GPU here, and that is all right', zh: '没有 NVIDIA GPU 也没关系' },
  noGpu: {
    en: 'You can still build CUDA programs for another computer. To run them, Google Colab lends a GPU in your browser.',
    zh: '你仍然可以为其他电脑编译 CUDA 程序。想运行程序，可以使用云端 GPU，例如国内云平台或 Google Colab（中国大陆无法直接访问）。',
  },
  compileOnly: { en: 'Install the compiler only', zh: '仅安装编译器' },
  openColab: { en: 'Open Colab', zh: '打开 Colab' },

  keptTitle: { en: 'You have not finished setting up', zh: '安装还没有完成' },
  kept: { en: 'Your choices are saved: {choices}.', zh: '已保存你的选择：{choices}。' },
  keptUsual: { en: 'You can go on from where you stopped.', zh: '可以从上次停下的地方继续。' },
  keptVersion: { en: '{title} {version}', zh: '{title} {version}' },
  keptFolder: { en: 'the folder {folder}', zh: '文件夹 {folder}' },
  continueKept: { en: 'Continue', zh: '继续' },
  discardKept: { en: 'Discard my choices', zh: '放弃这些选择' },

  cache: { en: 'Saved downloads', zh: '下载缓存' },
  cacheHolds: {
    en: '{size} is kept, to spare a repair or a reinstall the download. Nothing that is installed needs it.',
    zh: '已保留 {size}，修复或重装时可免去再次下载。清空不会影响已安装的内容。',
  },
  clearCache: { en: 'Delete the downloads', zh: '清空缓存' },
  cacheCleared: {
    en: 'Deleted. That freed {size}.',
    zh: '缓存已清空，释放了 {size}。',
  },

  interruptedTitle: { en: 'The last change was interrupted', zh: '上一次更改被中断了' },
  interrupted: {
    en: '“{title}” did not reach its end. Finish it, or put things back as they were.',
    zh: '“{title}”没有执行完。你可以继续完成，也可以回滚到更改之前。',
  },
  finishIt: { en: 'Finish it', zh: '继续完成' },
  rollBack: { en: 'Roll back', zh: '回滚' },
  bundleTitle: { en: 'An offline bundle is here', zh: '发现离线包' },
  bundle: {
    en: '{contents} ({size}) can be installed from {folder}, with no network.',
    zh: '可以从 {folder} 安装 {contents}（{size}），无需联网。',
  },
  installBundle: { en: 'Install from the bundle', zh: '从离线包安装' },

  toolkits: { en: 'Toolkits', zh: '工具包' },
  noToolkit: {
    en: 'None is installed. You need one only to compile CUDA code.',
    zh: '尚未安装。编译 CUDA 代码时才需要。',
  },
  active: { en: 'In use', zh: '使用中' },
  sound: { en: 'Healthy', zh: '正常' },
  doubtful: { en: 'Worth a look', zh: '需留意' },
  broken: { en: 'Needs repair', zh: '需修复' },
  noCudnn: { en: 'no cuDNN', zh: '无 cuDNN' },
  installedBy: { en: 'installed by {tool}', zh: '由 {tool} 安装' },
  addCudnn: { en: 'Add cuDNN', zh: '添加 cuDNN' },
  changeCudnn: { en: 'Change cuDNN', zh: '更换 cuDNN' },
  removeCudnn: { en: 'Remove cuDNN', zh: '移除 cuDNN' },
  switchTo: { en: 'Switch to this', zh: '切换到此版本' },
  openTerminal: { en: 'Open a terminal with this version', zh: '用此版本打开终端' },
  addVersion: { en: 'Add a version', zh: '安装其他版本' },
  addVersionHint: { en: 'Versions live side by side', zh: '多个版本可以共存' },
  explainHint: { en: 'Paste it, and get the cause', zh: '粘贴报错，找出原因' },
  repairHint: { en: 'Find and mend faults', zh: '查找并修复故障' },

  stepRepair: { en: 'Choose fixes', zh: '选择修复项' },
  repairTitle: { en: 'Choose what to repair', zh: '选择要修复的问题' },
  repairLead: {
    en: 'Untick anything that you would rather leave as it is. A repair can be undone.',
    zh: '不想改动的项目可以取消勾选。修复之后也可以撤销。',
  },
  byHand: { en: 'For you to do', zh: '需要你手动处理' },
  nothingToRepair: {
    en: 'GPUwright found nothing that it can repair.',
    zh: '没有发现 GPUwright 可以修复的问题。',
  },
  deep: { en: 'Check the contents of every file', zh: '逐个校验文件内容' },
  deepHint: {
    en: 'Slower, and finds damage that leaves a file’s size unchanged.',
    zh: '速度较慢，但能发现文件大小未变的损坏。',
  },
  readingFiles: {
    en: 'Checking every file. This can take a minute…',
    zh: '正在逐个校验文件，可能需要一分钟…',
  },
  commentOut: {
    en: 'Switch off my own shell lines or Path entries where they get in the way',
    zh: '允许停用我自己添加的、造成冲突的 shell 配置行或 Path 条目',
  },
  commentOutHint: {
    en: 'The greyed-out fixes need this. Lines are only commented out, and you can undo that.',
    zh: '呈灰色的修复项需要这项许可。配置行只会被注释掉，撤销即可全部恢复。',
  },

  explain: { en: 'Explain an error', zh: '解释报错' },
  explainLead: {
    en: 'Paste an error, or drop a log file here. It is read on this computer and sent nowhere.',
    zh: '粘贴报错内容，或把日志文件拖到这里。内容只在本机分析，不会上传。',
  },
  errorText: { en: 'Error text', zh: '报错内容' },
  errorExample: {
    en: 'For example: libcudnn.so.8: cannot open shared object file',
    zh: '例如：libcudnn.so.8: cannot open shared object file',
  },
  openLog: { en: 'Open a log file…', zh: '打开日志文件…' },
  doExplain: { en: 'Explain', zh: '解释' },
  explaining: {
    en: 'Reading it, and looking at this computer…',
    zh: '正在分析报错并检查这台电脑…',
  },
  pasteTooLong: {
    en: 'That is too much to paste. Save it as a file, and open that instead.',
    zh: '内容太长，无法粘贴。请先保存为文件，再打开该文件。',
  },
  atLine: { en: 'Line {line}: {text}', zh: '第 {line} 行：{text}' },
  onThisComputer: { en: 'On this computer', zh: '这台电脑的情况' },
  avoid: { en: 'What not to do', zh: '不要这样做' },
  otherCauses: { en: 'Other possible causes ({count})', zh: '其他可能的原因（{count}）' },

  winners: { en: 'Versions in use', zh: '当前生效的版本' },
  winnersLead: {
    en: 'A computer can hold several copies of CUDA. Here is which one your programs get in a new terminal.',
    zh: '一台电脑上可能有多份 CUDA。这里列出在新终端中运行程序时，实际用到的是哪一份。',
  },
  hidden: { en: 'Not used: another comes first', zh: '未使用：另一份排在前面' },
  forItsEnvironment: { en: 'Only in its Python environment', zh: '仅供所在的 Python 环境使用' },
  notSearched: { en: 'Not used', zh: '未使用' },
  nvcc: { en: 'The compiler (nvcc)', zh: '编译器（nvcc）' },
  nvccIs: { en: 'It turns CUDA code into programs.', zh: '用于把 CUDA 代码编译成程序。' },
  cudart: { en: 'The CUDA runtime (cudart)', zh: 'CUDA 运行时（cudart）' },
  cudartIs: {
    en: 'Programs load it to run on the GPU. Each takes the major version that it was built for.',
    zh: '程序在 GPU 上运行时需要加载它，并各自使用编译时对应的主版本。',
  },
  cudnn: { en: 'cuDNN', zh: 'cuDNN' },
  cudnnIs: {
    en: 'Some deep learning frameworks load it. PyTorch brings its own.',
    zh: '部分深度学习框架需要加载它；PyTorch 已自带。',
  },
  byProgram: {
    en: 'What CMake, Python and services each get',
    zh: 'CMake、Python 和后台服务各自用到的版本',
  },
  via: { en: 'found through {variable}', zh: '通过 {variable} 找到' },
  viaSystem: { en: 'in a folder that the system searches', zh: '位于系统搜索的文件夹中' },
  ofWheel: { en: 'part of a Python package', zh: '属于某个 Python 软件包' },
  ofConda: { en: 'part of a conda environment', zh: '属于某个 conda 环境' },
  unknownVersion: { en: 'Version unknown', zh: '版本未知' },
  noCopies: { en: 'Not installed.', zh: '未安装。' },

  history: { en: 'History', zh: '历史记录' },
  historyLead: {
    en: 'Every change that GPUwright has made, newest first. You can undo them one at a time.',
    zh: 'GPUwright 做过的每一项更改，最新的在最前。可以从最新的一项开始逐项撤销。',
  },
  noHistory: { en: 'GPUwright has changed nothing yet.', zh: 'GPUwright 还没有做过任何更改。' },
  statusDone: { en: 'Done', zh: '已完成' },
  statusUndone: { en: 'Undone', zh: '已撤销' },
  statusRolledBack: { en: 'Rolled back', zh: '已回滚' },
  statusInterrupted: { en: 'Interrupted', zh: '已中断' },

  report: { en: 'Ask for help', zh: '寻求帮助' },
  reportLead: {
    en: 'One page to paste into a forum when you ask for help. Your user name, computer name and GPU ids are removed.',
    zh: '求助时，可以把这份诊断报告直接贴到论坛。其中已去除用户名、电脑名称和 GPU 标识。',
  },
});
