import { program } from '../model/remedy';
import { defineMessages } from '../text';

export const archiveMessages = defineMessages({
  refused: {
    en: '{archive} is refused as unsafe: {reason}. Get the archive from NVIDIA again.',
    zh: '{archive} 不安全，已拒绝使用：{reason}。请从 NVIDIA 重新获取该压缩包。',
  },
  damaged: {
    en: '{archive} is damaged or incomplete ({reason}). Download it again.',
    zh: '{archive} 已损坏或不完整（{reason}）。请重新下载。',
  },
  leadsOutside: {
    en: 'the entry "{entry}" leads outside its folder',
    zh: '条目“{entry}”指向了所在文件夹之外',
  },
  linkLeadsOutside: {
    en: 'the link "{entry}" leads outside its folder, to "{target}"',
    zh: '链接“{entry}”指向了所在文件夹之外的“{target}”',
  },
  absolute: { en: 'the entry "{entry}" is an absolute path', zh: '条目“{entry}”是绝对路径' },
  reservedName: {
    en: 'the entry "{entry}" names a Windows device or stream, or is not a legal file name',
    zh: '条目“{entry}”是 Windows 设备名或数据流，或不是合法的文件名',
  },
  special: {
    en: 'the entry "{entry}" is neither a file, a folder nor a link',
    zh: '条目“{entry}”既不是文件，也不是文件夹或链接',
  },
  below: {
    en: 'the entry "{entry}" lies below "{parent}", which is a link or a file',
    zh: '条目“{entry}”位于“{parent}”之下，而后者是链接或文件',
  },
  nameTooLong: {
    en: 'the name "{entry}" is past the limit of {length} characters or {depth} folders',
    zh: '名称“{entry}”超过了 {length} 个字符或 {depth} 层文件夹的上限',
  },
  tooMany: {
    en: 'it holds more than the limit of {limit} entries',
    zh: '条目数超过了 {limit} 个的上限',
  },
  tooLarge: {
    en: 'it unpacks to more than the limit of {limit}',
    zh: '解压后的大小超过了 {limit} 的上限',
  },
  tooMuchMemory: {
    en: 'decoding it needs more than the limit of {limit} of memory',
    zh: '解压所需内存超过了 {limit} 的上限',
  },
  endsEarly: { en: 'it ends too early', zh: '文件提前结束' },
  badChecksum: { en: '"{entry}" fails its CRC check', zh: '“{entry}”未通过 CRC 校验' },
  danglingHardLink: {
    en: '"{entry}" is a hard link to a file that it does not hold',
    zh: '“{entry}”是硬链接，但压缩包中没有它指向的文件',
  },
  zipMethod: {
    en: '"{entry}" is compressed in a way other than Deflate',
    zh: '“{entry}”使用了 Deflate 以外的压缩方式',
  },
  together: { en: 'This set of archives', zh: '这组压缩包' },
  noXz: {
    en: 'The xz program, which unpacks .tar.xz archives, is not installed. Windows needs the .zip archive. On Ubuntu, install it and try again.',
    zh: '未安装用于解压 .tar.xz 的 xz 程序。Windows 请改用 .zip 压缩包；Ubuntu 请先安装它再重试。',
    remedies: [program('sudo apt install xz-utils')],
  },
  xzKilled: {
    en: 'The xz program was ended by {signal}, perhaps for lack of memory. Close other programs and try again.',
    zh: 'xz 程序被 {signal} 终止，可能是内存不足。请关闭其他程序后重试。',
  },
});
