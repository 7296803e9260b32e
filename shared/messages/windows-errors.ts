import { defineMessages } from '../text';

export const windowsErrorMessages = defineMessages({
  callFailed: {
    en: 'Windows refused {call} on {subject}, with error {code}. “net helpmsg {code}” explains it.',
    zh: 'Windows 拒绝了对 {subject} 的 {call} 调用，错误码 {code}。运行“net helpmsg {code}”可查看含义。',
  },
  registryDenied: {
    en: 'Windows denied access to {subject}. Security software or a policy may be guarding it: allow GPUwright there, then try again.',
    zh: 'Windows 拒绝访问 {subject}。可能是安全软件或组策略在保护它：请允许 GPUwright 访问后重试。',
  },
  registryType: {
    en: '{subject} is stored as a kind of value that GPUwright does not edit (type {type}). Save it again as text under “Edit environment variables”, then try again.',
    zh: '{subject} 的值类型（{type}）不是 GPUwright 能编辑的类型。请在“编辑环境变量”中将它重新保存为文本后重试。',
  },
  pathFull: {
    en: 'Path would pass the {limit} characters that Windows allows. Remove entries that you no longer need, then try again.',
    zh: 'Path 将超过 Windows 允许的 {limit} 个字符。请删除不再需要的条目后重试。',
  },
  fileLocked: {
    en: '{path} is in use. Close the programs that use CUDA (Python, Jupyter, Visual Studio), or wait for the virus scanner, then try again.',
    zh: '{path} 正被占用。请关闭使用 CUDA 的程序（Python、Jupyter、Visual Studio 等），或等待杀毒软件扫描结束后重试。',
  },
  declined: {
    en: 'The administrator prompt was declined, and nothing was changed. Try again and choose Yes.',
    zh: '管理员授权被拒绝，未做任何更改。请重试并选择“是”。',
  },
  elevatedEnded: {
    en: 'The administrator’s process ended before it could start its work, and nothing was changed. If GPUwright is on a network drive, copy it to this computer; else try again from a terminal opened with “Run as administrator”.',
    zh: '管理员进程尚未开始工作就退出了，未做任何更改。如果 GPUwright 位于网络驱动器上，请先复制到本机；否则请在“以管理员身份运行”的终端中重试。',
  },
  wrongPeer: {
    en: 'Another program took the private connection to the administrator’s process, so nothing was changed. Try again.',
    zh: '有其他程序占用了与管理员进程之间的私有连接，因此未做任何更改。请重试。',
  },
  noCustomizations: {
    en: '{folder} holds no build customizations. Install the Visual Studio integration (visual_studio_integration), then try again.',
    zh: '{folder} 中没有生成自定义项文件。请先安装 Visual Studio 集成（visual_studio_integration），然后重试。',
  },
});
