import { change, command, look, option } from '../model/remedy';
import { defineMessages } from '../text';

export const planMessages = defineMessages({
  system: { en: 'all users', zh: '所有用户' },
  user: { en: 'this user', zh: '当前用户' },
  titleInstall: { en: 'Install CUDA {cuda}', zh: '安装 CUDA {cuda}' },
  titleInstallBoth: {
    en: 'Install CUDA {cuda} and cuDNN {cudnn}',
    zh: '安装 CUDA {cuda} 和 cuDNN {cudnn}',
  },
  titleCudnn: { en: 'Add cuDNN {cudnn} to CUDA {cuda}', zh: '为 CUDA {cuda} 添加 cuDNN {cudnn}' },
  titleUninstall: { en: 'Uninstall CUDA {cuda}', zh: '卸载 CUDA {cuda}' },
  titleRemoveAdditions: {
    en: 'Remove what GPUwright added to CUDA {cuda}',
    zh: '移除 GPUwright 为 CUDA {cuda} 添加的内容',
  },
  titleUse: { en: 'Switch to CUDA {cuda}', zh: '切换到 CUDA {cuda}' },
  titleUndo: { en: 'Undo: {title}', zh: '撤销：{title}' },
  titleRollBack: { en: 'Roll back: {title}', zh: '回滚：{title}' },
  titleRecover: { en: 'Recover from an interrupted run', zh: '从中断的操作中恢复' },
  unknownRun: { en: 'A change whose record cannot be read', zh: '一项无法读取记录的更改' },

  place: {
    en: 'Unpack {components} into {prefix}.',
    zh: '把 {components} 解压到 {prefix}。',
  },
  placeWithBackups: {
    en: 'Unpack {components} into {prefix}, backing up what they replace.',
    zh: '把 {components} 解压到 {prefix}，被替换的文件会先备份。',
  },
  componentCount: { en: '{count} {count:component|components}', zh: '{count} 个组件' },
  updateReceipt: {
    en: 'Update the record of {prefix}.',
    zh: '更新 {prefix} 的安装记录。',
  },
  moveLeftovers: {
    en: 'Move the leftovers in {prefix} to a folder beside it. Undoing this brings them back.',
    zh: '把 {prefix} 中的残留文件移到旁边的文件夹，撤销即可恢复。',
  },
  releaseOther: {
    en: 'Take {prefix} out of the environment for {scope}.',
    zh: '从{scope}的环境变量中移除 {prefix}。',
  },
  releaseUnticked: {
    en: 'Take back the settings for {prefix} that are no longer wanted.',
    zh: '移除 {prefix} 不再需要的设置。',
  },
  releaseIntegration: {
    en: 'Remove the variables, shortcuts and integration of {prefix}.',
    zh: '移除 {prefix} 的变量、快捷方式和集成文件。',
  },
  remove: {
    en: 'Remove the files that GPUwright put in {prefix}, and restore what they replaced. Your own files stay.',
    zh: '删除 GPUwright 放入 {prefix} 的文件，并恢复被它们替换的文件。你自己的文件会保留。',
  },
  revert: {
    en: 'Take back what "{title}" changed for {scope}. Your later edits stay.',
    zh: '撤销“{title}”对{scope}所做的更改。你之后的修改会保留。',
  },
  recover: {
    en: 'Clear up what the interrupted run left for {scope}.',
    zh: '清理中断的操作为{scope}留下的内容。',
  },

  otherToolkit: {
    en: '{prefix} holds a toolkit that GPUwright did not install, so it will not write over it.',
    zh: '{prefix} 中已有一个不是由 GPUwright 安装的工具包，因此不会覆盖它。',
  },
  otherToolkitFix: {
    en: 'Use that one, or install into another folder.',
    zh: '可以直接使用它，或安装到其他文件夹。',
    remedies: [look('toolkits'), command('use', 'VERSION'), command('cudnn'), option('--prefix')],
  },
  otherFiles: {
    en: '{prefix} already holds other files.',
    zh: '{prefix} 中已有其他文件。',
  },
  otherFilesFix: {
    en: 'Choose a new or empty folder, such as {suggestion}.',
    zh: '请选择一个新的或空的文件夹，例如 {suggestion}。',
  },
  leftovers: {
    en: '{prefix} holds the leftovers of a removed toolkit.',
    zh: '{prefix} 中有已卸载工具包的残留文件。',
  },
  unrecorded: {
    en: 'The record of what GPUwright installed in {prefix} is damaged, so the files there have to be installed anew.',
    zh: 'GPUwright 对 {prefix} 的安装记录已损坏，因此需要重新安装其中的文件。',
  },
  leftoversFix: {
    en: 'Let GPUwright move them aside, which can be undone, or choose another folder.',
    zh: '可以让 GPUwright 把它们移开（可撤销），或换一个文件夹。',
    remedies: [option('--move-leftovers')],
  },
  otherVersion: {
    en: '{prefix} holds CUDA {cuda}, which GPUwright installed.',
    zh: '{prefix} 中已有 GPUwright 安装的 CUDA {cuda}。',
  },
  otherVersionFix: {
    en: 'Give each version a folder of its own, or uninstall that one first.',
    zh: '请为每个版本使用单独的文件夹，或先卸载该版本。',
  },
  otherScope: {
    en: 'CUDA in {prefix} was installed for {scope}.',
    zh: '{prefix} 中的 CUDA 是为{scope}安装的。',
  },
  otherScopeFix: {
    en: 'To change it, install for {who} as before.',
    zh: '如需更改它，安装范围请仍选“{who}”。',
    remedies: [option('--scope {scope}')],
  },
  notWritable: {
    en: 'You cannot write to {prefix}.',
    zh: '你没有 {prefix} 的写入权限。',
  },
  notWritableFix: {
    en: 'Choose a folder of your own on a writable disk, or install for all users.',
    zh: '请选择可写磁盘上属于你自己的文件夹，或为所有用户安装。',
    remedies: [option('--scope system')],
  },
  notAdministrators: {
    en: 'An install for all users cannot go into {prefix}: the folder must be one for CUDA alone, in a place that only administrators can change.',
    zh: '为所有用户安装时不能使用 {prefix}：该文件夹必须专供 CUDA 使用，且所在位置只有管理员能修改。',
  },
  notAdministratorsFix: {
    en: 'Choose another folder, or install just for yourself.',
    zh: '请换一个文件夹，或仅为当前用户安装。',
    remedies: [option('--scope user')],
  },
  tooLittleSpace: {
    en: 'This needs about {needed} on {volume}, which has {free} free.',
    zh: '本次操作在 {volume} 上约需 {needed} 空间，但只剩 {free}。',
  },
  tooLittleSpaceFix: {
    en: 'Free some space, choose fewer components, or choose a folder on another disk.',
    zh: '请腾出空间、减少组件，或选择其他磁盘上的文件夹。',
  },
  littleSpace: {
    en: '{volume} has {free} free. That is enough, but 16 GB is advised: a framework takes several more.',
    zh: '{volume} 剩余 {free}。空间够用，但建议留有 16 GB：深度学习框架还会占用几 GB。',
  },
  forceFix: {
    en: 'It can be installed all the same.',
    zh: '如果确有需要，也可以照样安装。',
    remedies: [option('--force')],
  },
  noCudnnAtSource: {
    en: 'The source has no cuDNN that fits CUDA {cuda} and this machine.',
    zh: '下载源中没有适合 CUDA {cuda} 和本机的 cuDNN。',
  },
  noCudnnFix: {
    en: 'You can add it from another source, or from an archive that you have.',
    zh: '可以从其他下载源或已有的压缩包添加。',
    remedies: [change({ kind: 'cudnn' })],
  },
  cudnnForOtherSystem: {
    en: '{file} is cuDNN for another system ({found}), so nothing was changed. Download the one for {wanted}.',
    zh: '{file} 是其他系统（{found}）的 cuDNN，因此没有做任何更改。请下载适用于 {wanted} 的版本。',
  },
  otherProcessor: { en: 'another processor', zh: '其他处理器架构' },
  cudnnForOtherCuda: {
    en: '{file} is cuDNN for CUDA {found}, but the toolkit is CUDA {cuda}, so nothing was changed. Download the one whose name has "cuda{wanted}".',
    zh: '{file} 是适用于 CUDA {found} 的 cuDNN，而工具包是 CUDA {cuda}，因此没有做任何更改。请下载文件名中带有“cuda{wanted}”的版本。',
  },
  cudnnLacksLibraries: {
    en: 'cuDNN loads {components}, which this toolkit lacks and GPUwright could not get. Some of its operations will fail without them.',
    zh: 'cuDNN 需要加载 {components}，但该工具包中没有，GPUwright 也未能获取。缺少它们时部分运算会失败。',
  },
  cudnnLacksLibrariesFix: {
    en: 'Add them from a source that has them, or with NVIDIA’s own installer.',
    zh: '请从含有这些组件的下载源添加，或用 NVIDIA 官方安装程序补装。',
  },
  managedToolkit: {
    en: 'The toolkit at {prefix} belongs to a package manager, which also provides its cuDNN. Install cuDNN with that, or install a toolkit of its own.',
    zh: '{prefix} 中的工具包由包管理器管理，其 cuDNN 也应由它提供。请用该包管理器安装 cuDNN，或另装一个独立的工具包。',
    remedies: [change({ kind: 'install' })],
  },
  noToolkit: {
    en: 'No CUDA toolkit was found. Install one, or choose its folder.',
    zh: '没有找到 CUDA 工具包。请先安装，或指定它所在的文件夹。',
    remedies: [change({ kind: 'install' }), option('--prefix')],
  },
  noSuchToolkit: {
    en: 'No CUDA toolkit matches "{typed}". These are here: {toolkits}.',
    zh: '没有与“{typed}”匹配的 CUDA 工具包。本机现有：{toolkits}。',
  },
  noToolkitAtAll: { en: 'No CUDA toolkit was found.', zh: '没有找到 CUDA 工具包。' },
  installVersion: {
    en: 'Install CUDA {cuda} first.',
    zh: '请先安装 CUDA {cuda}。',
    remedies: [change({ kind: 'install', cuda: '{cuda}' })],
  },
  addVersion: {
    en: 'CUDA {cuda} can be installed beside them.',
    zh: '可以再安装 CUDA {cuda}，与它们共存。',
    remedies: [change({ kind: 'install', cuda: '{cuda}', noDefault: true })],
  },
  notAToolkit: {
    en: '{typed} is not a CUDA toolkit. Choose the folder that holds bin/nvcc, or one of this machine’s toolkits.',
    zh: '{typed} 不是 CUDA 工具包。请选择含有 bin/nvcc 的文件夹，或从本机已有的工具包中选择。',
    remedies: [look('toolkits')],
  },
  notAVersionOrFolder: {
    en: '"{typed}" is neither a version nor an existing folder. Choose one of this machine’s toolkits.',
    zh: '“{typed}”既不是版本号，也不是已存在的文件夹。请从本机的工具包中选择。',
    remedies: [look('toolkits')],
  },
  severalToolkits: {
    en: 'Several toolkits could be meant: {toolkits}. Name one by its folder.',
    zh: '有多个工具包符合条件：{toolkits}。请用文件夹路径指定其中一个。',
  },
  toolkitAt: { en: '{version} ({prefix})', zh: '{version}（{prefix}）' },
  notOurs: {
    en: 'GPUwright did not install CUDA {cuda} in {prefix}, so it will not remove it. Use the installer or package manager that it came from.',
    zh: '{prefix} 中的 CUDA {cuda} 不是由 GPUwright 安装的，因此不会删除它。请使用当初的安装程序或包管理器卸载。',
  },
  toolkitStays: {
    en: 'The toolkit itself stays, because GPUwright did not unpack it.',
    zh: '工具包本身不是由 GPUwright 解压安装的，因此会保留。',
  },
  fallsBack: { en: 'CUDA {cuda} becomes the active version.', zh: '将改用 CUDA {cuda}。' },
  noCompilerToUse: {
    en: 'The toolkit at {prefix} has no nvcc of its own for a terminal to use. Choose another.',
    zh: '{prefix} 中的工具包没有可供终端使用的独立 nvcc。请另选一个。',
    remedies: [look('toolkits')],
  },
  nothingToUndo: { en: 'There is nothing to undo.', zh: '没有可以撤销的操作。' },
  cannotTakeBack: {
    en: 'This part cannot be undone: {step}',
    zh: '这一部分无法撤销：{step}',
  },
  interrupted: {
    en: '"{title}" was interrupted. Roll it back, or finish it.',
    zh: '“{title}”上次被中断。你可以回滚，也可以继续完成。',
    remedies: [
      change({ kind: 'recover', action: 'roll-back' }),
      change({ kind: 'recover', action: 'finish' }),
    ],
  },
  otherPlatform: {
    en: 'A plan for {platform} can only be looked at here. GPUwright’s command line can preview it, or download it as a bundle for that machine.',
    zh: '在本机只能查看 {platform} 的安装方案。可以用 GPUwright 命令行预览，或为那台电脑制作离线包。',
    remedies: [option('--dry-run'), command('bundle', 'DIR', '--platform', '{platform}')],
  },
  notTogether: {
    en: '{first} and {second} cannot be used together. Leave one out.',
    zh: '{first} 和 {second} 不能同时使用，请去掉其中一个。',
  },
  ownArchiveGone: {
    en: 'Your archive {file} is gone, so cuDNN is left out. Add it afterwards.',
    zh: '你的压缩包 {file} 已不存在，因此不会恢复 cuDNN。之后可以再添加。',
    remedies: [change({ kind: 'cudnn' })],
  },
  toolkitNotNeeded: {
    en: 'To run what you chose, its pip command is enough: the wheels bring their own CUDA and cuDNN. This toolkit is for compiling extensions.',
    zh: '如果只是运行所选的框架，用 pip 安装它就够了：wheel 自带 CUDA 和 cuDNN。此工具包用于编译扩展。',
  },
  unknownEnvironmentItem: {
    en: '"{id}" is not an environment item of this set-up. It has: {available}.',
    zh: '“{id}”不是本次安装的环境项。可选项有：{available}。',
  },
});
