import { look } from '../model/remedy';
import { defineMessages } from '../text';

export const explainMessages = defineMessages({
  glibcClash: {
    en: 'This clash began with glibc {glibc}, and CUDA {cuda} is the first release without it.',
    zh: '这一冲突始于 glibc {glibc}，从 CUDA {cuda} 起得到解决。',
  },
  setupFault: { en: 'This points to a fault in the set-up.', zh: '这说明安装配置有问题。' },
  perhapsSetupFault: {
    en: 'We do not know this exact wording. It may be the following fault in the set-up.',
    zh: '没有与这条报错完全一致的记录，但它可能是下面这个安装配置问题。',
  },
  noSetupFault: {
    en: 'This is no fault of the CUDA set-up. Nothing needs reinstalling.',
    zh: '这不是 CUDA 安装配置的问题，不需要重装任何东西。',
  },
  tooLarge: {
    en: 'This log is larger than {limit}. Save the part around the first error as a smaller file, and try that.',
    zh: '日志超过了 {limit}。请把第一条错误附近的内容另存为较小的文件后再试。',
  },
  nothingToExplain: {
    en: 'There is no text to explain. Paste the error or choose a log file. In a terminal, to pipe a program’s errors, add 2>&1 before the |.',
    zh: '没有可解释的内容。请粘贴错误信息或选择日志文件。在终端中如需通过管道传入程序的报错，请在 | 之前加上 2>&1。',
  },

  needsDriverFor: {
    en: 'Here, a driver for CUDA {cuda} is needed.',
    zh: '这里需要支持 CUDA {cuda} 的驱动。',
  },
  oldArchitecture: {
    en: '{architecture} is an old architecture, which newer toolkits have dropped.',
    zh: '{architecture} 是较旧的架构，新版工具包已不再支持。',
  },
  newArchitecture: {
    en: '{architecture} is most likely newer than this toolkit.',
    zh: '{architecture} 很可能比当前工具包更新。',
  },
  needsCudnn: { en: 'This program asks for cuDNN {major}.', zh: '这个程序需要 cuDNN {major}。' },
  needsCuda: { en: 'This program asks for CUDA {major}.', zh: '这个程序需要 CUDA {major}。' },
  frameworkCuda: {
    en: 'This framework was built with CUDA {cuda}.',
    zh: '这个框架是用 CUDA {cuda} 构建的。',
  },
  harmlessInWsl: {
    en: 'This file belongs to WSL, where the warning is normal and harmless.',
    zh: '这个文件属于 WSL，在那里出现该警告是正常的，没有危害。',
  },

  machineUnanswered: {
    en: 'This computer could not be checked in time. A check-up takes longer, and looks at everything.',
    zh: '未能及时检查完这台电脑。可以做一次完整的诊断，耗时稍长。',
    remedies: [look('checkup')],
  },
  machineAgrees: { en: 'These findings are related:', zh: '以下检查结果与此有关：' },
  machineShowsNothing: {
    en: 'Nothing else that is related was found.',
    zh: '检查没有发现其他与此有关的情况。',
  },
  driverIs: {
    en: 'The NVIDIA driver is {version}, which runs CUDA up to {cuda} in full.',
    zh: 'NVIDIA 驱动版本为 {version}，可完整支持到 CUDA {cuda}。',
  },
  noDriver: { en: 'No NVIDIA driver answers.', zh: '没有正常工作的 NVIDIA 驱动。' },
  gpusAre: { en: 'GPU: {gpus}.', zh: 'GPU：{gpus}。' },
  gpu: { en: '{name} ({facts})', zh: '{name}（{facts}）' },
  capability: { en: 'compute capability {capability}', zh: '计算能力 {capability}' },
  noGpu: { en: 'No NVIDIA GPU was found.', zh: '没有找到 NVIDIA GPU。' },
  toolkitsAre: { en: 'Installed: {toolkits}.', zh: '已安装：{toolkits}。' },
  toolkit: { en: 'CUDA {version} ({facts})', zh: 'CUDA {version}（{facts}）' },
  inUse: { en: 'in use', zh: '正在使用' },
  noToolkit: { en: 'No CUDA Toolkit was found.', zh: '没有找到 CUDA 工具包。' },
  compilersAre: { en: 'C++ compilers: {compilers}.', zh: 'C++ 编译器：{compilers}。' },
  noCompiler: { en: 'No C++ compiler was found.', zh: '没有找到 C++ 编译器。' },

  summary: { en: 'Explain an error or a log', zh: '解释一条错误信息或一份日志' },
  fileArgument: { en: 'the log; standard input without one', zh: '日志文件；省略时从标准输入读取' },
  noMachineOption: {
    en: 'do not look at this machine, as for a log from another',
    zh: '不检查本机，适用于来自其他电脑的日志',
  },
  pasteNow: {
    en: 'Paste the error, then press Ctrl+D on a new line (on Windows, Ctrl+Z and Enter).',
    zh: '请粘贴错误信息，然后在新的一行按 Ctrl+D（Windows 上按 Ctrl+Z 再回车）。',
  },
  evidenceLine: { en: 'Line {line}: {text}', zh: '第 {line} 行：{text}' },
  machineLine: { en: 'On this machine: {text}', zh: '本机情况：{text}' },
  fixLine: { en: 'Fix: {text}', zh: '解决办法：{text}' },
  avoidLine: { en: 'Beware: {text}', zh: '注意：{text}' },
  alsoSeen: { en: 'The text also shows:', zh: '文本中还出现了：' },
});
