import { defineMessages } from '../text';

export const startMessages = defineMessages({
  couldNotStart: { en: 'GPUwright could not start.', zh: 'GPUwright 无法启动。' },
  nativeBlocked: {
    en: 'Its native module in {folder} is missing or was blocked. Look in your virus scanner’s quarantine, and in Windows Security under Smart App Control, which blocks unsigned files. Then install GPUwright again.',
    zh: '{folder} 中的原生模块缺失或被拦截。请查看杀毒软件的隔离区，以及“Windows 安全中心”中的“智能应用控制”（它会拦截未签名的文件），然后重新安装 GPUwright。',
  },
  wizardFailed: {
    en: 'The wizard ended with an error; the lines above say why. The commands in gpuwright --help work without it.',
    zh: '向导因出错而退出，原因见上方输出。不打开向导也可以使用 gpuwright --help 中列出的命令。',
  },
  elevatedSilent: {
    en: 'The administrator’s process did not answer within {minutes} {minutes:minute|minutes}, and nothing was changed. Security software may be holding it: allow GPUwright there and try again.',
    zh: '管理员进程在 {minutes} 分钟内没有响应，未做任何更改。可能是安全软件拦住了它：请允许 GPUwright 运行后重试。',
  },
});
