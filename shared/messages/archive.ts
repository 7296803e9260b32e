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
  notXz: { en: 'it is not in the xz format', zh: '不是 xz 格式' },
  corruptData: { en: 'its compressed data is corrupt', zh: '压缩数据有误' },
  encrypted: { en: '"{entry}" needs a password', zh: '“{entry}”需要密码' },
  misplaced: {
    en: '"{entry}" is not where its directory says',
    zh: '“{entry}”的位置与文件列表不符',
  },
  noMemory: {
    en: 'There is not enough free memory to unpack. Close other programs and try again.',
    zh: '可用内存不足，无法解压。请关闭其他程序后重试。',
  },
});
