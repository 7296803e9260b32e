import { change, command } from '../model/remedy';
import { defineMessages } from '../text';

export const loadingMessages = defineMessages({
  lost: {
    en: 'After this, programs that load {names} will no longer start.',
    zh: '此后，需要加载 {names} 的程序将无法启动。',
  },
  lostToServices: {
    en: 'After this, services and scheduled jobs that load {names} will no longer start. A terminal still finds them.',
    zh: '此后，需要加载 {names} 的服务和定时任务将无法启动；终端中仍能找到这些库。',
  },
  replaced: {
    en: 'After this, programs get {names} from {folder}, not from {before}. The copies that they will get are older, or built for another CUDA.',
    zh: '此后，程序将从 {folder} 而不是 {before} 加载 {names}。改用的库版本较旧，或是为其他 CUDA 版本构建的。',
  },
  runWithExec: {
    en: 'A program that needs the libraries of CUDA {cuda} can be started with them, from GPUwright’s command line.',
    zh: '如果某个程序需要 CUDA {cuda} 的库，可以用 GPUwright 命令行启动它，只为它提供这些库。',
    remedies: [command('exec', '{cuda}', '--', 'PROGRAM')],
  },
  willHide: {
    en: 'After this, {folder} on LD_LIBRARY_PATH hides {names} of the Python environment {environment}. Its frameworks may stop importing.',
    zh: '此后，LD_LIBRARY_PATH 中的 {folder} 会遮蔽 Python 环境 {environment} 自带的 {names}，其中的框架可能无法导入。',
  },
  leftOut: {
    en: '{folder} stays off LD_LIBRARY_PATH, where it would hide the libraries that {environments} brought along. nvcc is not affected.',
    zh: '{folder} 不会加入 LD_LIBRARY_PATH，否则会遮蔽 {environments} 自带的库。nvcc 不受影响。',
  },
  hiding: {
    en: 'LD_LIBRARY_PATH leads to {folder}, which hides {names} of the Python environment {environment}. Its frameworks can fail with a version or symbol error.',
    zh: 'LD_LIBRARY_PATH 指向的 {folder} 遮蔽了 Python 环境 {environment} 自带的 {names}，其中的框架可能报版本或符号错误。',
  },
  notLoadable: {
    en: 'CUDA {cuda} is installed, but programs that load its {names} do not start.',
    zh: 'CUDA {cuda} 已安装，但需要加载其 {names} 的程序无法启动。',
  },
  notLoadableFix: {
    en: 'Keep its libraries in reach, behind those of the default version.',
    zh: '让系统仍能找到它的库，顺序排在默认版本之后。',
  },
  keepInReach: {
    en: 'Keep {folder} in reach of programs, behind the default version.',
    zh: '让程序仍能找到 {folder}，顺序排在默认版本之后。',
  },
  outdated: {
    en: 'GPUwright’s start-up settings for {scope} are out of date: a command sent over ssh may not find nvcc, or a version chosen for one terminal may not hold.',
    zh: 'GPUwright 为{scope}写入的启动设置已过时：通过 ssh 发送的命令可能找不到 nvcc，或为某个终端选择的版本可能失效。',
  },
  outdatedFix: { en: 'Write them anew.', zh: '重新写入这些设置。' },
  cmakeDiffers: {
    en: 'A terminal runs the nvcc of CUDA {cuda}, but CMake takes that of {other}: it looks at CUDACXX and beside the C++ compiler first.',
    zh: '终端运行的是 CUDA {cuda} 的 nvcc，但 CMake 会选用 {other} 的：它会先查看 CUDACXX 和 C++ 编译器所在的文件夹。',
  },
  cmakeDiffersFix: {
    en: 'Set CUDACXX to {path}. A project that is configured already needs its build folder deleted.',
    zh: '把 CUDACXX 设为 {path}。已经配置过的项目需要删除其构建文件夹。',
  },
  environmentOutranked: {
    en: 'The active environment {environment} has an nvcc of its own, but PyTorch builds extensions with that of {other}, which CUDA_HOME or CUDA_PATH names.',
    zh: '当前激活的环境 {environment} 自带 nvcc，但 PyTorch 构建扩展时会使用 CUDA_HOME 或 CUDA_PATH 所指的 {other}。',
  },
  environmentOutrankedFix: {
    en: 'Have the environment use its own nvcc whenever it is active.',
    zh: '让该环境在激活期间始终使用自带的 nvcc。',
    remedies: [change({ kind: 'use', toolkit: '{prefix}', python: '{environment}' })],
  },

  whoGets: { en: 'Who gets what', zh: '各类程序用到的版本' },
  terminal: { en: 'A new terminal', zh: '新终端' },
  service: { en: 'A service or scheduled job', zh: '服务或定时任务' },
  cmake: { en: 'CMake', zh: 'CMake' },
  'torch-extension': { en: 'PyTorch’s extension builder', zh: 'PyTorch 的扩展构建' },
  python: { en: 'Python in {prefix}', zh: '{prefix} 中的 Python' },
  nvccOf: { en: 'nvcc of {prefix}', zh: '{prefix} 的 nvcc' },
  noNvcc: { en: 'no nvcc', zh: '没有 nvcc' },
  librariesFrom: { en: '{names} from {folder}', zh: '来自 {folder} 的 {names}' },
  ownLibraries: { en: 'its own {names}', zh: '自带的 {names}' },
  forItsEnvironment: { en: 'for its environment', zh: '供所在环境使用' },
});
