import { change, option } from '../model/remedy';
import { defineMessages } from '../text';

export const homeMessages = defineMessages({
  addYourself: {
    en: '{path} cannot be written, so it was left out. Add this line to it yourself: {line}',
    zh: '{path} 无法写入，已跳过。请自行在其中加上这一行：{line}',
  },
  leftAsItIs: {
    en: '{path} cannot be written, so it stays as it is. Any lines of GPUwright in it are now out of date: remove them yourself.',
    zh: '{path} 无法写入，因此保持原样。其中若有 GPUwright 写入的内容，现已过时，请自行删除。',
  },
  scratchStays: {
    en: '{reason} The temporary folder {path} stays; you can delete it.',
    zh: '{reason}临时文件夹 {path} 未能清除，你可以自行删除。',
  },
  underAFile: {
    en: '{prefix} cannot be made, because {path} is not a folder: it is a file, or a link that leads nowhere.',
    zh: '无法创建 {prefix}，因为 {path} 不是文件夹，而是一个文件或已失效的链接。',
  },
  chooseAnother: {
    en: 'Choose another folder.',
    zh: '请另选一个文件夹。',
    remedies: [option('--prefix')],
  },
  nothingRemoved: {
    en: 'There is nothing at {prefix}, so no file of the toolkit is removed. If it was moved, or its drive is not connected, its files are still there.',
    zh: '{prefix} 中没有任何内容，因此不会删除该工具包的文件。如果它已被移走，或所在的磁盘未连接，这些文件仍然存在。',
  },
  titleForget: {
    en: 'Forget CUDA {cuda}, whose folder is not there',
    zh: '清除 CUDA {cuda} 的记录（其文件夹已不存在）',
  },
  outOfReach: {
    en: 'CUDA {cuda} is not at {prefix}. Its drive may not be connected, or a folder above it has been moved.',
    zh: '在 {prefix} 找不到 CUDA {cuda}。可能是所在的磁盘未连接，或上级文件夹已被移走。',
  },
  outOfReachFix: {
    en: 'Connect the drive or move the folder back, then try again. If it is gone for good, uninstall it, which clears only its settings and its record.',
    zh: '请连接磁盘或把文件夹移回原处，然后重试。如果它确实已不存在，请卸载它，这只会清除它的设置和记录。',
    remedies: [change({ kind: 'uninstall', toolkit: '{prefix}' })],
  },
  noRecord: {
    en: 'GPUwright has no record of the files in {prefix}, so it cannot tell them from yours and removes none. If its records were deleted, delete that folder yourself; GPUwright can then clear the settings that name it.',
    zh: 'GPUwright 没有 {prefix} 中文件的记录，无法把它们与你的文件区分开，因此不会删除任何文件。如果记录已被删除，请自行删除该文件夹，之后 GPUwright 可以清除指向它的设置。',
    remedies: [change({ kind: 'repair' })],
  },
  leftSettings: {
    en: 'These files hold settings of GPUwright that are in none of its records and lead to no toolkit: {files}.',
    zh: '以下文件中有 GPUwright 留下的设置，它们不在记录中，也不指向任何工具包：{files}。',
  },
  leftSettingsFix: {
    en: 'Take them out. Your own lines stay.',
    zh: '清除这些设置，你自己写的内容会保留。',
  },
  clearFile: {
    en: 'Take the settings of GPUwright out of {path}.',
    zh: '从 {path} 中清除 GPUwright 的设置。',
  },
  homeMoved: {
    en: 'Your home folder has moved from {from} to {to}, and the records and settings of GPUwright still name the old place.',
    zh: '你的主文件夹已从 {from} 移到 {to}，而 GPUwright 的记录和设置仍指向原来的位置。',
  },
  homeMovedFix: {
    en: 'GPUwright can bring them up to date now, and otherwise does so before its next change.',
    zh: 'GPUwright 现在就可以更新它们；否则会在下一次更改之前更新。',
    remedies: [change({ kind: 'repair' })],
  },
  homeFollowed: {
    en: 'Your home folder has moved from {from} to {to}. The records and settings of GPUwright now name the new place; open a new terminal.',
    zh: '你的主文件夹已从 {from} 移到 {to}。GPUwright 的记录和设置已改为指向新位置，请打开一个新终端。',
  },
});
