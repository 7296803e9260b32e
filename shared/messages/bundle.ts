import { command, option } from '../model/remedy';
import { defineMessages } from '../text';

export const bundleMessages = defineMessages({
  summary: {
    en: 'Download a set-up into a folder that installs with no network',
    zh: '把安装所需的文件下载到文件夹中，以便离线安装',
  },
  folderArgument: { en: 'the folder to make or add to', zh: '要创建或追加内容的文件夹' },
  lockOption: { en: 'bundle what this lock file names', zh: '按此锁定文件打包' },
  review: {
    en: 'CUDA {cuda}, cuDNN {cudnn}, for {platform}: {count} {count:archive|archives}, {size}, into {folder}.',
    zh: 'CUDA {cuda}，cuDNN {cudnn}，适用于 {platform}：共 {count} 个压缩包，{size}，保存到 {folder}。',
  },
  noCudnn: { en: 'none', zh: '无' },
  copied: { en: 'Saved {component} ({size}).', zh: '已保存 {component}（{size}）。' },
  done: {
    en: 'The bundle is ready. It is for your own machines: NVIDIA’s licences do not let you publish it. On each machine, run in its folder:',
    zh: '离线包已就绪。它仅供你自己的电脑使用：NVIDIA 的许可协议不允许公开分发。在每台电脑上进入它的文件夹，运行：',
  },
  unchanged: { en: 'The bundle holds all of this already.', zh: '离线包中已经包含这些内容。' },
  interrupted: {
    en: 'Stopped. Run the same command again to go on from here.',
    zh: '已停止。再次运行同一条命令即可从这里继续。',
  },
  notAFolder: {
    en: '{folder} is a file. Name a folder for the bundle.',
    zh: '{folder} 是一个文件。请为离线包指定一个文件夹。',
  },
  strangersFile: {
    en: '{file} is in the way, and GPUwright did not put it there. Nothing was changed. Move it, or choose another folder.',
    zh: '{file} 已存在，且不是 GPUwright 放入的。未做任何更改。请把它移走，或换一个文件夹。',
  },
  makeRoom: {
    en: 'Free some space, or bundle fewer components.',
    zh: '请腾出空间，或减少打包的组件。',
  },
  busy: {
    en: 'Another bundle is being made. Wait until it is done.',
    zh: '正在制作另一个离线包。请等它完成。',
  },
  note: {
    en: 'This folder is an offline bundle of NVIDIA’s CUDA Toolkit and cuDNN, made with GPUwright.',
    zh: '这个文件夹是用 GPUwright 制作的 NVIDIA CUDA Toolkit 和 cuDNN 离线包。',
  },
  noteLinux: {
    en: 'On Linux it needs nothing else. In a terminal in this folder, the first line installs CUDA, and the second keeps the command line on the machine:',
    zh: '在 Linux 上无需其他软件。在此文件夹中打开终端，第一行安装 CUDA，第二行把命令行保留在电脑上：',
  },
  noteWindows: {
    en: 'On Windows it needs nothing else. In a terminal in this folder, run:',
    zh: '在 Windows 上无需其他软件。在此文件夹中打开终端，运行：',
  },
  noteInstalled: {
    en: 'With a GPUwright of your own, put it beside this folder and open the wizard, or run in this folder:',
    zh: '如果你已有 GPUwright，可以把它放在此文件夹旁边并打开向导，或在此文件夹中运行：',
  },
  noteLicence: {
    en: 'It is for your own machines only. The archives are NVIDIA’s, and its licences do not let you publish or pass on the bundle. Each archive holds its licence as LICENSE; where the source offered a copy, it also lies beside the archives as LICENSE.txt.',
    zh: '它仅供你自己的电脑使用。这些压缩包属于 NVIDIA，其许可协议不允许公开发布或转交此离线包。每个压缩包内的 LICENSE 即其许可协议；如果下载源提供了副本，压缩包旁还会有一份 LICENSE.txt。',
  },
  nodeOption: {
    en: 'a release archive of GPUwright or Node.js, for the command line that the bundle carries',
    zh: 'GPUwright 或 Node.js 的发行压缩包，供离线包自带的命令行使用',
  },
  badNode: {
    en: '{file} is missing, is damaged, or holds no self-contained Node.js 20 or later for {platform}. Choose that platform’s .tar.gz or .zip of GPUwright or of Node.js.',
    zh: '{file} 不存在、已损坏，或其中没有适用于 {platform}、可独立运行的 Node.js 20 或更高版本。请选择该平台的 GPUwright 或 Node.js 压缩包（.tar.gz 或 .zip）。',
  },
  noCommandLine: {
    en: 'The bundle carries no command line for {platform}, since this computer has no self-contained Node.js for it, so those machines need a GPUwright of their own. To add one, put {archive} into the bundle’s folder and bundle again, or choose Node.js’s own archive for that platform.',
    zh: '这台电脑上没有适用于 {platform}、可独立运行的 Node.js，因此离线包不带该平台的命令行，那些电脑需要自行安装 GPUwright。如需带上，请把 {archive} 放入离线包的文件夹后重新打包，或选用 Node.js 官方的该平台压缩包。',
    remedies: [option('--node FILE')],
  },
  ownCudnnOnServer: {
    en: 'This bundle’s cuDNN is someone’s own archive, which installs only from a folder. Save {file} and choose it as your cuDNN, or leave cuDNN out.',
    zh: '此离线包中的 cuDNN 是用户自备的压缩包，只能从文件夹安装。请先保存 {file} 并选用该文件，或跳过 cuDNN。',
    remedies: [option('--cudnn FILE'), option('--cudnn none')],
  },
  nothingForPlatform: {
    en: 'The bundle at {source} holds no complete set-up for {platform}. On a machine with a network, add one with GPUwright’s command line.',
    zh: '{source} 中的离线包没有适用于 {platform} 的完整内容。请在联网的电脑上用 GPUwright 命令行添加。',
    remedies: [command('bundle', 'DIR', '--platform', '{platform}')],
  },
});
