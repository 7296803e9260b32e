import { option } from '../model/remedy';
import { defineMessages } from '../text';

export const probeMessages = defineMessages({
  unsupported: {
    en: 'GPUwright sets up Windows and Linux on x86-64, and this is {system} on {processor}. Here it can still explain an error, advise for a machine that you describe, and make a bundle for another platform.',
    zh: 'GPUwright 只能配置 x86-64 上的 Windows 和 Linux，而本机是 {processor} 上的 {system}。在本机上仍可解释报错、为你描述的其他电脑推荐版本，或为其他平台制作离线包。',
    remedies: [option('--platform')],
  },
  thirtyTwoBit: {
    en: 'This Node.js is a 32-bit one, and CUDA needs 64 bits. Install the x64 build of Node.js, then try again.',
    zh: '当前的 Node.js 是 32 位的，而 CUDA 需要 64 位。请安装 x64 版的 Node.js 后重试。',
  },
  timedOut: { en: 'It gave no answer within {seconds} s.', zh: '{seconds} 秒内没有响应。' },
  terminalSilent: {
    en: 'A new {shell} never reached its prompt. Look in its start-up files for a line that waits, exits or starts another program.',
    zh: '新启动的 {shell} 一直没有出现提示符。请检查它的启动文件中是否有等待输入、退出或启动其他程序的语句。',
  },
});
