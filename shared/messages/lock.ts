import { change, command, option } from '../model/remedy';
import { defineMessages } from '../text';

export const lockMessages = defineMessages({
  summary: {
    en: 'Write the exact versions, components and hashes of a set-up to a lock file',
    zh: '把安装的确切版本、组件和哈希值写入锁定文件',
  },
  fileArgument: {
    en: 'where to write it; standard output without one',
    zh: '写入的文件；省略时输出到标准输出',
  },
  prefixOption: {
    en: 'the installed toolkit to lock (default: the one in use); the other options lock a planned set-up',
    zh: '要锁定的已安装工具包（默认：正在使用的那个）；使用其他选项则锁定一套计划中的安装',
  },
  installedOrPlanned: {
    en: '--prefix locks what is installed, and the other options a planned set-up. Give one or the other.',
    zh: '--prefix 用于锁定已安装的内容，其他选项用于锁定计划中的安装。请只选其一。',
  },
  nothingInstalled: {
    en: 'GPUwright has installed no toolkit here. To lock a planned set-up, name it: "gpuwright lock --cuda 12.4".',
    zh: 'GPUwright 还没有在本机安装任何工具包。如需锁定计划中的安装，请指明版本：“gpuwright lock --cuda 12.4”。',
  },
  notOurs: {
    en: 'GPUwright did not install {prefix}, so its archives are unknown. "gpuwright lock --cuda {cuda}" locks the same release.',
    zh: '{prefix} 不是由 GPUwright 安装的，无法得知它的压缩包。“gpuwright lock --cuda {cuda}”可以锁定同一版本。',
  },
  wouldOverwrite: {
    en: '{file} is there already and is not a lock file that can be read. Choose another name, or remove it first.',
    zh: '{file} 已存在，且不是可读取的锁定文件。请换一个文件名，或先删除它。',
  },
  written: {
    en: 'Locked CUDA {cuda} for {platform}, {count} {count:archive|archives}, in {file}. Reproduce it with "gpuwright install --lock".',
    zh: '已把适用于 {platform} 的 CUDA {cuda}（共 {count} 个压缩包）锁定到 {file}。可用“gpuwright install --lock”复现。',
  },

  badSyntax: {
    en: '{file} cannot be read: line {line} is not valid JSON.',
    zh: '无法读取 {file}：第 {line} 行不是有效的 JSON。',
  },
  badField: {
    en: 'In {file}, “{field}” is missing or not valid.',
    zh: '{file} 中的“{field}”缺失或无效。',
  },
  damaged: { en: '{file} is damaged.', zh: '{file} 已损坏。' },
  mendLock: {
    en: 'Correct it, or write the file again.',
    zh: '请改正它，或重新生成该文件。',
    remedies: [command('lock')],
  },
  mendBundle: {
    en: 'Copy the bundle again, or make it anew in an empty folder.',
    zh: '请重新复制离线包，或在空文件夹中重新制作。',
    remedies: [command('bundle', 'DIR')],
  },
  newerFormat: {
    en: '{file} has format {format}, which a newer GPUwright wrote. Update GPUwright to use it.',
    zh: '{file} 的格式版本是 {format}，由更新的 GPUwright 生成。请先更新 GPUwright。',
  },
  listedTwice: {
    en: '{file} lists {component} twice. Remove one of the two.',
    zh: '{file} 中 {component} 出现了两次。请删除其中一个。',
  },
  halfOfCudnn: {
    en: 'In {file}, “cudnn” and the cudnn entry of “archives” go together. Give both, or set “cudnn” to null and remove the entry.',
    zh: '{file} 中的“cudnn”必须与“archives”里的 cudnn 条目同时存在。请两者都写上，或把“cudnn”设为 null 并删除该条目。',
  },
  tooLarge: {
    en: '{file} is larger than {limit}, so it is not a lock file. Name the file that GPUwright wrote.',
    zh: '{file} 超过了 {limit}，不可能是锁定文件。请指定 GPUwright 生成的锁定文件。',
    remedies: [command('lock')],
  },

  otherPlatform: {
    en: 'The lock file is for {locked}, not {platform}. Make one for this platform.',
    zh: '锁定文件适用于 {locked}，而不是 {platform}。请为该平台另外生成一份。',
    remedies: [command('lock', '--platform', '{platform}')],
  },
  conflict: {
    en: 'The lock file decides the versions and components. Leave out {options}, or --lock.',
    zh: '版本和组件由锁定文件决定。请去掉 {options}，或者不使用 --lock。',
  },
  notOffered: {
    en: 'The lock file names {component}, which this source does not have. Nothing was changed. Choose another source.',
    zh: '锁定文件中有 {component}，但此下载源没有它。未做任何更改。请选择其他下载源。',
    remedies: [option('--source')],
  },
  otherBytes: {
    en: '{component} is not the archive that was locked. Locked: {locked}. Offered: {found}. Nothing was changed. Use the source that the lock file was made from, or write a new lock file if you want the change.',
    zh: '{component} 与锁定的压缩包不一致。锁定的是：{locked}。现在得到的是：{found}。未做任何更改。请使用生成锁定文件时的下载源；如果确实想要新的内容，请重新生成锁定文件。',
  },

  matches: {
    en: 'The installed CUDA {cuda} has the components that the lock file names.',
    zh: '已安装的 CUDA {cuda} 的组件与锁定文件一致。',
  },
  toolkitMissing: {
    en: 'The lock file names CUDA {cuda}, which GPUwright has not installed here.',
    zh: '锁定文件要求 CUDA {cuda}，但 GPUwright 没有在本机安装它。',
  },
  otherVersion: {
    en: '{prefix} holds CUDA {found}; the lock file names {locked}.',
    zh: '{prefix} 中是 CUDA {found}，而锁定文件要求 {locked}。',
  },
  missing: {
    en: 'The lock file names {component}, which {prefix} lacks.',
    zh: '锁定文件中有 {component}，但 {prefix} 中没有。',
  },
  differs: {
    en: 'The installed {component} {found} is not the archive that the lock file names ({locked}).',
    zh: '已安装的 {component} {found} 与锁定文件中的压缩包（{locked}）不一致。',
  },
  extra: {
    en: '{prefix} has components that the lock file does not name: {components}.',
    zh: '{prefix} 中有锁定文件之外的组件：{components}。',
  },
  notActive: {
    en: 'CUDA {cuda} is installed, but a new terminal does not use it.',
    zh: 'CUDA {cuda} 已安装，但新终端使用的不是它。',
  },
  installLock: {
    en: 'Install from this lock file.',
    zh: '请按此锁定文件安装。',
    remedies: [command('install', '--lock', 'FILE')],
  },
  removeExtra: {
    en: 'Write the lock file again, or remove those components.',
    zh: '请重新生成锁定文件，或移除这些组件。',
  },
  activate: {
    en: 'Switch to CUDA {cuda}.',
    zh: '请切换到 CUDA {cuda}。',
    remedies: [change({ kind: 'use', toolkit: '{cuda}' })],
  },
});
