import { change, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const fileMessages = defineMessages({
  gone: {
    en: 'The folder of CUDA {cuda}, {prefix}, is gone.',
    zh: 'CUDA {cuda} 的文件夹 {prefix} 不见了。',
  },
  goneFix: {
    en: 'Install it again as it was. If you removed it on purpose, uninstall it instead.',
    zh: '按原样重新安装。如果是你有意删除的，卸载即可清除它的记录。',
    remedies: [change({ kind: 'uninstall', toolkit: '{cuda}' })],
  },
  forget: {
    en: 'Uninstall it to clear its record.',
    zh: '卸载它即可清除记录。',
    remedies: [change({ kind: 'uninstall', toolkit: '{prefix}' })],
  },
  missing: {
    en: '{count} {count:file is|files are} missing from {prefix}.',
    zh: '{prefix} 中缺少 {count} 个文件。',
  },
  changed: {
    en: '{count} {count:file|files} in {prefix} {count:differs|differ} from what was installed.',
    zh: '{prefix} 中有 {count} 个文件与安装时不一致。',
  },
  restore: {
    en: 'Restore what is missing or damaged ({archives}). Anything replaced is backed up.',
    zh: '恢复缺失或损坏的文件（{archives}），被替换的内容会先备份。',
  },
  receipt: { en: 'the receipt', zh: '安装记录' },
  restoreStep: {
    en: 'Restore {count} {count:file|files} in {prefix} from {archives}',
    zh: '从 {archives} 恢复 {prefix} 中的 {count} 个文件',
  },
  reinstallStep: {
    en: 'Install CUDA {cuda} into {prefix} again',
    zh: '把 CUDA {cuda} 重新安装到 {prefix}',
  },
  archiveLost: {
    en: 'They came from {file}, which is no longer there. Put it back, or download cuDNN {version}.',
    zh: '这些文件来自 {file}，但它已不存在。请把它放回原处，或重新下载 cuDNN {version}。',
    remedies: [change({ kind: 'cudnn', cudnn: '{version}', prefix: '{prefix}' })],
  },
  badModes: {
    en: '{count} {count:file|files} in {prefix} {count:has|have} lost the permission to be run or read.',
    zh: '{prefix} 中有 {count} 个文件失去了执行或读取权限。',
  },
  badModesFix: { en: 'Give them their permissions back.', zh: '恢复它们的权限。' },
  modeStep: { en: 'Set the permissions of {path} to {mode}', zh: '把 {path} 的权限设为 {mode}' },
  linksAreFiles: {
    en: '{count} {count:link|links} in {prefix} {count:was copied as a file|were copied as files}. ldconfig complains of that, and a later update leaves the copies behind.',
    zh: '{prefix} 中有 {count} 个链接被复制成了普通文件。ldconfig 会因此发出警告，日后更新时这些副本也不会随之更新。',
  },
  linksAreFilesFix: {
    en: 'Move the copies aside and make the links again.',
    zh: '把这些副本移到一旁，重新创建链接。',
  },
  layoutIncomplete: {
    en: "{prefix} lacks parts of NVIDIA's layout. Only build scripts that name them are affected.",
    zh: '{prefix} 缺少 NVIDIA 标准布局中的部分内容，只有用到这些内容的构建脚本会受影响。',
  },
  layoutIncompleteFix: {
    en: 'Add them. Nothing is downloaded.',
    zh: '补上这些内容，无需下载。',
  },
  addLayoutLinks: {
    en: 'Add targets/x86_64-linux to {prefix}.',
    zh: '在 {prefix} 中添加 targets/x86_64-linux。',
  },
  linksBroken: {
    en: '{count} {count:link|links} in {prefix} {count:is missing or leads|are missing or lead} to the wrong file.',
    zh: '{prefix} 中有 {count} 个链接缺失或指向了错误的文件。',
  },
  linksBrokenFix: { en: 'Make the links again.', zh: '重新创建这些链接。' },
  moveStep: { en: 'Move {path} aside', zh: '把 {path} 移到一旁' },
  linkStep: { en: 'Link {path} to {target}', zh: '创建链接 {path}，指向 {target}' },

  nvcc: { en: 'CUDA {cuda} in {prefix} has no nvcc.', zh: '{prefix} 中的 CUDA {cuda} 缺少 nvcc。' },
  headers: {
    en: 'CUDA {cuda} in {prefix} lacks its headers, so nothing compiles.',
    zh: '{prefix} 中的 CUDA {cuda} 缺少头文件，无法编译任何程序。',
  },
  libdevice: {
    en: 'CUDA {cuda} in {prefix} lacks libdevice, which nvcc, JAX and TensorFlow compile with.',
    zh: '{prefix} 中的 CUDA {cuda} 缺少 libdevice，而 nvcc、JAX 和 TensorFlow 编译时都需要它。',
  },
  'link-library': {
    en: 'CUDA {cuda} in {prefix} lacks the runtime library that programs are linked with.',
    zh: '{prefix} 中的 CUDA {cuda} 缺少链接程序所需的运行时库。',
  },
  runtime: {
    en: 'CUDA {cuda} in {prefix} lacks the runtime library that programs load.',
    zh: '{prefix} 中的 CUDA {cuda} 缺少程序运行时要加载的运行时库。',
  },
  reinstallWith: {
    en: 'Install it again:',
    zh: '请重新安装：',
    remedies: [program('{command}')],
  },
  rerunInstaller: {
    en: 'Run the installer that put it there again.',
    zh: '请重新运行当初的安装程序。',
  },
  orInstallBeside: {
    en: 'Or install a whole one beside it.',
    zh: '也可以另装一份完整的。',
  },

  noCudnn: {
    en: 'CUDA {cuda} has no cuDNN. ONNX Runtime, CTranslate2 and your own cuDNN code need one; PyTorch brings its own.',
    zh: 'CUDA {cuda} 没有配套的 cuDNN。ONNX Runtime、CTranslate2 以及自己编写的 cuDNN 代码需要它；PyTorch 则自带。',
  },
  addCudnn: {
    en: 'Add cuDNN {version} to this toolkit.',
    zh: '请为这个工具包添加 cuDNN {version}。',
    remedies: [change({ kind: 'cudnn', cudnn: '{version}', prefix: '{prefix}' })],
  },
  addOwnCudnn: {
    en: 'Download a cuDNN archive that fits from NVIDIA, and add it to this toolkit.',
    zh: '请从 NVIDIA 下载合适的 cuDNN 压缩包，再添加到这个工具包。',
    remedies: [change({ kind: 'cudnn', cudnn: '', prefix: '{prefix}' })],
  },
  addAnyCudnn: {
    en: 'Add a matching cuDNN to this toolkit.',
    zh: '请为这个工具包添加合适的 cuDNN。',
    remedies: [change({ kind: 'cudnn', prefix: '{prefix}' })],
  },
  cudnnLacksLibraries: {
    en: 'cuDNN in {prefix} is incomplete: it lacks {names}.',
    zh: '{prefix} 中的 cuDNN 不完整，缺少 {names}。',
  },
  cudnnLacksHeaders: {
    en: 'cuDNN in {prefix} lacks headers, so code that uses it does not compile: {names}.',
    zh: '{prefix} 中的 cuDNN 缺少头文件，使用它的代码无法编译：{names}。',
  },
  noCublas: {
    en: 'cuDNN loads cuBLAS for some of its operations, and {prefix} has none.',
    zh: 'cuDNN 的部分运算需要加载 cuBLAS，但 {prefix} 中没有它。',
  },
  packagedForOther: {
    en: 'The package {name} is a cuDNN for CUDA {built}, but the toolkit is CUDA {cuda}.',
    zh: '软件包 {name} 是为 CUDA {built} 构建的 cuDNN，但工具包是 CUDA {cuda}。',
  },
  cudnnMixed: {
    en: 'In {prefix}, cuDNN’s headers are version {headers} and its library is {library}.',
    zh: '{prefix} 中 cuDNN 的头文件是 {headers} 版，而库是 {library} 版。',
  },
  cudnnWrongCuda: {
    en: 'cuDNN in {prefix} was built for CUDA {built}, but the toolkit is CUDA {cuda}.',
    zh: '{prefix} 中的 cuDNN 是为 CUDA {built} 构建的，但工具包是 CUDA {cuda}。',
  },
  renamed: {
    en: '{path} is really {real} under another name. The two are not interchangeable: it may load, and then fail.',
    zh: '{path} 其实是改了名的 {real}。两者不能互相替代：也许能加载，但随后会出错。',
  },
  renamedFix: {
    en: 'Remove it, and install the version that the program asks for beside this one.',
    zh: '请删除它，并另外安装程序所要求的版本。',
  },

  cacheDamaged: {
    en: '{count} {count:download|downloads} in the cache {count:is|are} damaged.',
    zh: '缓存中有 {count} 个下载的文件已损坏。',
  },
  cacheDamagedFix: {
    en: 'Discard them; they are fetched again when needed.',
    zh: '丢弃它们，需要时再重新下载。',
  },
  discardStep: { en: 'Discard the damaged download {path}', zh: '丢弃已损坏的下载文件 {path}' },
  interrupted: {
    en: 'An earlier change was interrupted.',
    zh: '上一次更改被中断了。',
  },
  interruptedFix: {
    en: 'Finish it or roll it back.',
    zh: '你可以继续完成，也可以回滚到更改之前。',
    remedies: [
      change({ kind: 'recover', action: 'finish' }),
      change({ kind: 'recover', action: 'roll-back' }),
    ],
  },
  unanswered: {
    en: 'One check ({probe}) could not be made: {reason}',
    zh: '有一项检查（{probe}）未能完成：{reason}',
  },
  frameworkMismatch: {
    en: '{framework} was built with CUDA {built}, but nvcc is {cuda}. It runs, but its extensions will not build.',
    zh: '{framework} 是用 CUDA {built} 构建的，而 nvcc 是 {cuda} 版。它可以运行，但无法构建扩展。',
  },
  runThese: { en: 'Run {count:this command|these commands}:', zh: '请运行以下命令：' },
  frameworkMismatchFix: {
    en: 'To build extensions, install CUDA {built}.',
    zh: '如需构建扩展，请安装 CUDA {built}。',
    remedies: [change({ kind: 'install', cuda: '{built}' })],
  },
  addComponent: {
    en: 'Add {component} to this toolkit.',
    zh: '请为这个工具包添加 {component}。',
  },
  wholeBeside: {
    en: 'GPUwright can add only cuDNN to a toolkit that it did not install. Install a whole one beside it, or run this one’s installer again.',
    zh: '这个工具包不是 GPUwright 安装的，因此只能为它添加 cuDNN。请另装一份完整的工具包，或重新运行该工具包的安装程序。',
  },
  noexec: {
    en: 'The volume {mount} is mounted with noexec, so no program or library in {folder} can run, whatever its permissions.',
    zh: '卷 {mount} 以 noexec 方式挂载，因此无论权限如何，{folder} 中的程序和库都无法运行。',
  },
  noexecFix: {
    en: 'Mount it again without that, and take noexec off its line in /etc/fstab. If you may not, keep CUDA and your Python environments on another volume.',
    zh: '请去掉该选项重新挂载，并从 /etc/fstab 的对应行中删除 noexec。如果没有权限，请把 CUDA 和 Python 环境放到其他卷上。',
    remedies: [program('sudo mount -o remount,exec {quoted}')],
  },
  unansweredFix: {
    en: 'Check again. If it stays so, ask for help with a report.',
    zh: '请重新检查。若依旧如此，请附上诊断报告求助。',
    remedies: [look('report')],
  },
  installFitting: {
    en: 'GPUwright can choose one that fits, and install it beside this one.',
    zh: 'GPUwright 可以另装一个合适的版本，现有版本保持不变。',
    remedies: [change({ kind: 'install' })],
  },
  flattened: {
    en: 'cuDNN in {prefix} came from an archive whose links had become small files, so it does not load.',
    zh: '{prefix} 中的 cuDNN 无法加载：它的压缩包里，链接变成了普通的小文件。',
  },
  unpackCudnn: {
    en: 'Unpack cuDNN into {prefix} again',
    zh: '把 cuDNN 重新解压到 {prefix}',
  },
});
