import { change, command, look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const environmentMessages = defineMessages({
  noToolkit: {
    en: 'No CUDA Toolkit was found, so there is no nvcc.',
    zh: '没有找到 CUDA 工具包，因此也没有 nvcc。',
  },
  noToolkitFix: {
    en: 'To compile CUDA code, install a toolkit. PyTorch and JAX wheels bring their own libraries and need none.',
    zh: '如需编译 CUDA 代码，请安装工具包。PyTorch 和 JAX 的 wheel 自带所需的库，不需要工具包。',
    remedies: [change({ kind: 'install' })],
  },
  notOnPath: {
    en: 'CUDA {cuda} is in {prefix}, but a new terminal does not find its nvcc.',
    zh: 'CUDA {cuda} 位于 {prefix}，但新打开的终端找不到它的 nvcc。',
  },
  putFirst: { en: 'Put CUDA {cuda} first on PATH.', zh: '把 CUDA {cuda} 放到 PATH 的最前面。' },
  hidden: {
    en: 'A new terminal runs {other} (CUDA {otherCuda}), which hides the nvcc of CUDA {cuda} in {prefix}.',
    zh: '新打开的终端会运行 {other}（CUDA {otherCuda}），它遮蔽了 {prefix} 中 CUDA {cuda} 的 nvcc。',
  },
  orUseOther: {
    en: 'If you want the other one, switch to it.',
    zh: '如果想用另一个版本，可以切换过去。',
    remedies: [command('use', '{toolkit}')],
  },
  linked: {
    en: '{path} is a link to nvcc. Started through it, nvcc cannot find its headers or its own programs.',
    zh: '{path} 是指向 nvcc 的链接。通过链接启动时，nvcc 找不到自己的头文件和配套程序。',
  },

  unset: {
    en: 'A new terminal lacks {names}, where builds such as PyTorch extensions look for the toolkit.',
    zh: '新终端中没有设置 {names}，而 PyTorch 扩展等构建过程要据此查找工具包。',
  },
  isList: {
    en: '{name} is written as a list, like PATH. It must hold one folder.',
    zh: '{name} 被写成了像 PATH 那样的列表，但它只能包含一个文件夹。',
  },
  isStale: {
    en: '{name} names {value}, which does not exist.',
    zh: '{name} 指向的 {value} 不存在。',
  },
  hasStrays: {
    en: '{name} is {value}: a stray space, quote or Windows line ending has become part of it.',
    zh: '{name} 的值是 {value}：其中混入了多余的空格、引号或 Windows 换行符。',
  },
  isNoToolkit: {
    en: '{name} names {value}, which is not the top folder of a toolkit.',
    zh: '{name} 指向的 {value} 不是工具包的顶层文件夹。',
  },
  disagrees: {
    en: '{name} names {value}, but the toolkit in use is CUDA {cuda} in {prefix}. Builds will mix the two.',
    zh: '{name} 指向 {value}，但正在使用的是 {prefix} 中的 CUDA {cuda}，构建时两者会被混用。',
  },
  setTo: { en: 'Set {name} to {prefix}.', zh: '把 {name} 设为 {prefix}。' },
  removeVariable: {
    en: 'Remove the setting of {name}, then open a new terminal.',
    zh: '删除对 {name} 的设置，然后打开新终端。',
  },
  staleClaim: {
    en: 'The environment still names {prefix}, a toolkit that has been removed.',
    zh: '环境变量仍指向 {prefix}，但该工具包已被删除。',
  },
  staleClaimFix: {
    en: 'Take back the settings that GPUwright made for it.',
    zh: '撤销 GPUwright 为它所做的设置。',
  },

  hidesAll: {
    en: 'CUDA_VISIBLE_DEVICES is "{value}", which hides every GPU from CUDA programs.',
    zh: 'CUDA_VISIBLE_DEVICES 的值是“{value}”，CUDA 程序因此看不到任何 GPU。',
  },
  hidesSome: {
    en: 'CUDA_VISIBLE_DEVICES is "{value}", so programs see {visible} of {total} GPUs. It chooses GPUs; it does not limit memory.',
    zh: 'CUDA_VISIBLE_DEVICES 的值是“{value}”，程序只能看到 {total} 块 GPU 中的 {visible} 块。它用于选择 GPU，并不能限制显存。',
  },

  deadEntry: {
    en: '{variable} holds {folder}, which does not exist.',
    zh: '{variable} 中的 {folder} 不存在。',
  },
  entryHasStrays: {
    en: '{variable} holds {folder}: a stray space, quote or Windows line ending has become part of it.',
    zh: '{variable} 中有一项是 {folder}：其中混入了多余的空格、引号或 Windows 换行符。',
  },
  doubledEntry: {
    en: '{folder} is added to {variable} more than once.',
    zh: '{folder} 被多次加入 {variable}。',
  },
  doubledFix: {
    en: 'It does no harm. To tidy up, keep one of the lines.',
    zh: '这不会造成问题。如想整理，保留其中一行即可。',
  },
  keepOnce: { en: 'Keep it once, at the front.', zh: '只保留一项，并放在最前面。' },
  uselessEntry: {
    en: '{variable} holds {folder}, which has nothing that is looked for there.',
    zh: '{variable} 中的 {folder} 是多余的，里面没有用得到的文件。',
  },
  dropEntry: { en: 'Take {folder} off {variable}.', zh: '从 {variable} 中去掉 {folder}。' },
  stubs: {
    en: '{folder} is searched when programs run. Its libraries are empty stubs, meant for linking only, and CUDA fails with error 34 when one is loaded.',
    zh: '程序运行时会搜索 {folder}。其中的库只是供链接用的桩库（stub），一旦被加载，CUDA 就会报 34 号错误。',
  },
  stubsBelong: {
    en: 'For linking, it belongs on LIBRARY_PATH.',
    zh: '如果链接时需要它，应放在 LIBRARY_PATH 中。',
  },
  stubsConfigured: {
    en: 'Remove the line that names it under /etc/ld.so.conf.d, then refresh the loader’s cache.',
    zh: '请删除 /etc/ld.so.conf.d 下含有该文件夹的那一行，然后刷新动态链接器的缓存。',
    remedies: [program('sudo ldconfig')],
  },
  compat: {
    en: '{path} is a forward-compatibility driver library. A GeForce card refuses it, with error 804.',
    zh: '{path} 是前向兼容驱动库，GeForce 系列不支持它，会报 804 号错误。',
  },
  compatFix: {
    en: 'Update the driver if the toolkit needs a newer one.',
    zh: '如果当前驱动对工具包来说太旧，请更新驱动。',
  },

  notSearched: {
    en: 'Programs will not find {name}: {path} is in no folder that the system searches.',
    zh: '程序找不到 {name}：{path} 不在系统会搜索的任何文件夹中。',
  },
  searchFirst: {
    en: 'Put the libraries of CUDA {cuda} first on the search path.',
    zh: '把 CUDA {cuda} 的库放到搜索路径的最前面。',
  },
  libraryHidden: {
    en: 'Programs load {other} (version {otherVersion}), which hides {path} (version {version}).',
    zh: '程序会加载 {other}（版本 {otherVersion}），它遮蔽了 {path}（版本 {version}）。',
  },
  condaWins: {
    en: 'Programs of the conda environment load its own {other} (version {otherVersion}), not the toolkit’s version {version}.',
    zh: 'conda 环境中的程序会加载它自带的 {other}（版本 {otherVersion}），而不是工具包中的 {version} 版。',
  },
  condaWinsFix: {
    en: 'That is right if its framework was installed with conda. Otherwise remove conda’s package of it.',
    zh: '如果框架是用 conda 安装的，这属于正常情况；否则请用 conda 删除相应的软件包。',
  },
  cacheStale: {
    en: '{path} is in a configured library folder, but the loader’s cache does not list it yet.',
    zh: '{path} 位于已配置的库文件夹中，但动态链接器的缓存里还没有它。',
  },
  cacheStaleFix: {
    en: 'Refresh the loader’s cache.',
    zh: '请刷新动态链接器的缓存。',
    remedies: [program('sudo ldconfig')],
  },
  linkDangles: {
    en: '/usr/local/cuda leads to {target}, which does not exist. CMake and many builds look there first.',
    zh: '/usr/local/cuda 指向的 {target} 不存在，而 CMake 和许多构建脚本会首先查找这里。',
  },
  pointLink: { en: 'Point /usr/local/cuda at {prefix}.', zh: '让 /usr/local/cuda 指向 {prefix}。' },
  removeLink: {
    en: 'Remove the link.',
    zh: '请删除这个链接。',
    remedies: [program('sudo rm /usr/local/cuda')],
  },

  compilerNotSelected: {
    en: 'CUDA {cuda} refuses {used}. {compiler} is installed and would do, but nvcc is not told to use it.',
    zh: 'CUDA {cuda} 不支持 {used}。已安装的 {compiler} 可用，只是 nvcc 还没有选用它。',
  },
  compilerGone: {
    en: '{path} is selected as the host compiler for CUDA, but it is not there, so builds fail.',
    zh: 'CUDA 的主机编译器被指定为 {path}，但该文件不存在，编译会因此失败。',
  },
  unselectCompiler: {
    en: 'Stop selecting it. A compiler that is installed is used instead.',
    zh: '取消这项指定，改用已安装的编译器。',
  },
  selectCompiler: {
    en: 'Select {compiler} for CUDA alone. The system’s default stays as it is.',
    zh: '仅为 CUDA 选用 {compiler}，系统默认的编译器保持不变。',
  },
  commentOut: {
    en: 'Comment out line {line} of {file}: {text}',
    zh: '注释掉 {file} 的第 {line} 行：{text}',
  },
  inThisTerminal: {
    en: 'A terminal that is already open needs the line below.',
    zh: '已经打开的终端需要运行下面这行命令。',
    remedies: [program('{line}')],
  },
  setElsewhere: {
    en: 'No start-up file that we read sets it. If a new terminal has it too, look in the scripts that they load, and in your environment’s activation scripts.',
    zh: '我们读取的启动文件中都没有这项设置。如果新终端中仍然存在，请检查这些文件加载的脚本，以及所用环境的激活脚本。',
  },
  variableGone: {
    en: '{name} names {value}, which is not there. Builds that read it fail.',
    zh: '{name} 指向的 {value} 不存在，读取它的构建会失败。',
  },
  syntaxError: {
    en: '{file} has a syntax error at line {line}. A new terminal stops reading there, before GPUwright’s settings.',
    zh: '{file} 第 {line} 行有语法错误。新终端读到这里就会停止，读不到 GPUwright 的设置。',
  },
  syntaxErrorFix: {
    en: 'Correct line {line} of {file}, or close what it opens. Then open a new terminal.',
    zh: '请改正 {file} 的第 {line} 行，或补全从该行开始的语句，然后打开新终端。',
  },
  leavesEarly: {
    en: 'A new terminal leaves {file} at line {line}, before GPUwright’s settings.',
    zh: '新终端执行到 {file} 第 {line} 行就提前结束了，读不到 GPUwright 的设置。',
  },
  leavesEarlyFix: {
    en: 'Move line {line} of {file} below GPUwright’s block, or remove it. Then open a new terminal.',
    zh: '请把 {file} 的第 {line} 行移到 GPUwright 的设置块之后，或将其删除，然后打开新终端。',
  },
  startupWaits: {
    en: 'A new terminal waits, loops or ends at line {line} of {file}.',
    zh: '新终端在 {file} 第 {line} 行长时间等待、陷入循环或直接退出。',
  },
  startupWaitsFix: {
    en: 'Correct line {line} of {file}, or remove it. Then open a new terminal.',
    zh: '请改正或删除 {file} 的第 {line} 行，然后打开新终端。',
  },
  startupUnknown: {
    en: 'A new terminal is very slow to start, or never does. We could not tell which line is the cause.',
    zh: '新终端启动极慢，或根本无法启动。我们未能确定是哪一行造成的。',
  },
  startupUnknownFix: {
    en: 'Look in {file}, and in the files that it loads, for a line that waits, loops or exits. You can also ask for help with a report.',
    zh: '请在 {file} 及其加载的文件中查找会等待、循环或退出的语句，也可以附上诊断报告求助。',
    remedies: [look('report')],
  },
  otherShell: {
    en: 'Your shell is {shell}, and it does not find the nvcc of CUDA {cuda}. GPUwright sets up only bash, zsh and fish.',
    zh: '你使用的 shell 是 {shell}，它找不到 CUDA {cuda} 的 nvcc。GPUwright 只会配置 bash、zsh 和 fish。',
  },
  otherShellFix: {
    en: 'Add the settings to {file}, then log in again. After a switch of versions, they need changing by hand.',
    zh: '请把这些设置加入 {file}，然后重新登录。以后切换版本时需要手动修改它们。',
  },
  otherShellByHand: {
    en: 'In its start-up file, put {prefix}/bin first on PATH and set CUDA_HOME to {prefix}. Then open a new terminal.',
    zh: '请在它的启动文件中把 {prefix}/bin 放到 PATH 的最前面，并把 CUDA_HOME 设为 {prefix}，然后打开新终端。',
  },
});
