import { change, look } from '../model/remedy';
import { defineMessages } from '../text';

/** Remedies that come from what the machine shows about an error. */
export const machineMessages = defineMessages({
  unknownButFaulty: {
    en: 'We do not know this error, but a fault in the set-up may lie behind it.',
    zh: 'GPUwright 无法识别这个错误，但它可能是由本机的配置问题引起的。',
  },
  unknownAndSound: {
    en: 'We do not know this error, and found no error in this computer’s set-up. Paste the whole output, from its first error on, or ask for help with a report.',
    zh: 'GPUwright 无法识别这个错误，也没有在本机的配置中发现错误。请从第一条错误起粘贴完整的输出，或附上诊断报告求助。',
    remedies: [look('report')],
  },
  elseReport: {
    en: 'If the error stays after that, ask for help with a report.',
    zh: '如果处理后仍然报错，请附上诊断报告求助。',
    remedies: [look('report')],
  },
  nothingToChange: {
    en: 'We see nothing here that we could change for it. Try again in a new terminal; if the error stays, ask for help with a report.',
    zh: '没有在本机发现需要为此更改的地方。请在新终端里再试一次；如果仍然报错，请附上诊断报告求助。',
  },
  fromElsewhere: {
    en: 'The text comes from another operating system, so the advice rests on the text alone.',
    zh: '这段文本来自另一种操作系统，因此建议仅依据文本给出。',
  },
  environmentNotHere: {
    en: 'The Python environment that the text names is not on this computer.',
    zh: '文本中提到的 Python 环境不在本机上。',
  },
  inWheels: {
    en: '{name} is installed already, in {folder}, where this program does not look. Add that folder to the search path of the terminal from which you start it.',
    zh: '{name} 已经安装在 {folder}，只是这个程序不会去那里查找。请在启动程序的终端里，把该文件夹加入搜索路径。',
  },
  notSearched: {
    en: '{name} is installed, in {folder}, but that folder is not searched. Add it to the search path of the terminal that you work in.',
    zh: '{name} 已安装在 {folder}，但该文件夹不在搜索路径中。请在你使用的终端里把它加入搜索路径。',
  },
  newTerminalFinds: {
    en: 'A new terminal finds {name}, in {folder}. Open one, and restart your editor. If the error stays, the file may be damaged: have every file checked.',
    zh: '新打开的终端能在 {folder} 找到 {name}。请打开新终端，并重启编辑器。如果仍然报错，文件可能已损坏，请逐个校验文件。',
    remedies: [look('checkup', '--deep')],
  },
  inOtherToolkit: {
    en: '{name} is installed, but in CUDA {cuda}, which is not the one in use. Switch to that one, then open a new terminal.',
    zh: '{name} 已经安装，但属于当前没有使用的 CUDA {cuda}。请切换到该版本，然后打开新终端。',
    remedies: [change({ kind: 'use', toolkit: '{prefix}' })],
  },
  lacksCudnn: {
    en: '{name} is not installed. Add cuDNN {cudnn} to CUDA {cuda}, then open a new terminal.',
    zh: '尚未安装 {name}。请为 CUDA {cuda} 添加 cuDNN {cudnn}，然后打开新终端。',
    remedies: [change({ kind: 'cudnn', cudnn: '{cudnn}', prefix: '{prefix}' })],
  },
  otherCudnn: {
    en: 'CUDA {cuda} has cuDNN {present}, and this program asks for {name}. Replace it with cuDNN {cudnn}, unless other programs need the present one.',
    zh: 'CUDA {cuda} 中装的是 cuDNN {present}，而这个程序需要 {name}。如果没有其他程序依赖现有版本，请换成 cuDNN {cudnn}。',
    remedies: [change({ kind: 'cudnn', cudnn: '{cudnn}', prefix: '{prefix}' })],
  },
  lacksAnyCudnn: {
    en: '{name} comes with cuDNN, which CUDA {cuda} does not have yet. Add it.',
    zh: '{name} 属于 cuDNN，而 CUDA {cuda} 中还没有安装。请添加 cuDNN。',
    remedies: [change({ kind: 'cudnn', prefix: '{prefix}' })],
  },
  lacksComponent: {
    en: 'The CUDA {cuda} in {prefix} was installed without {name}.',
    zh: '{prefix} 中的 CUDA {cuda} 在安装时没有包含 {name}。',
  },
  buildMisses: {
    en: '{name} is there, in {folder}, but the build does not look in that folder. Name it in the terminal where you build, and build again.',
    zh: '{name} 就在 {folder} 中，只是构建时没有去那里查找。请在执行构建的终端里指明该文件夹，然后重新构建。',
  },
  addComponents: { en: 'Add {names}', zh: '添加 {names}' },
  ifItStays: { en: 'If the error stays', zh: '如果仍然报错' },
  mendedSince: {
    en: 'We looked again: what had caused this error is mended. Run your program again, from a new terminal.',
    zh: '已重新检查：导致这个错误的问题已经解决。请在新终端里再次运行你的程序。',
  },
});
