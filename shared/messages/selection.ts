import { change, command, option } from '../model/remedy';
import { defineMessages } from '../text';

export const selectionMessages = defineMessages({
  exec: { en: 'Run one command with a toolkit', zh: '使用指定的工具包运行一条命令' },
  env: {
    en: 'Print what selects a toolkit in this terminal, or in a service or job',
    zh: '输出在当前终端、服务或作业中选用某个工具包所需的设置',
  },
  versionArgument: {
    en: 'a version or a folder (default: the nearest .cuda-version, else the default toolkit)',
    zh: '版本号或文件夹（默认：最近的 .cuda-version，其次是默认工具包）',
  },
  shell: { en: 'the shell or file to write for', zh: '为哪种 shell 或文件生成' },
  off: { en: 'leave this terminal’s choice again', zh: '取消为当前终端选定的版本' },
  here: {
    en: 'write .cuda-version in this folder, for exec and env',
    zh: '在当前文件夹写入 .cuda-version，供 exec 和 env 使用',
  },
  python: {
    en: 'use it whenever this venv or conda environment is active; the version "none" ends that',
    zh: '在该 venv 或 conda 环境激活期间使用它；版本填 none 则解除绑定',
  },
  noDefault: { en: 'leave the default version as it is', zh: '不改变默认版本' },
  hostCompiler: { en: 'the C++ compiler that nvcc is to use', zh: '指定 nvcc 使用的 C++ 编译器' },

  needsCommand: {
    en: 'Put the command after "--".',
    zh: '请把要运行的命令写在“--”之后。',
    remedies: [command('exec', 'VERSION', '--', 'nvcc', '--version')],
  },
  notFound: {
    en: 'There is no program "{program}". Check its name, or give its path.',
    zh: '找不到程序“{program}”。请检查名称，或给出它的路径。',
  },
  notRunnable: { en: '"{program}" cannot be run ({code}).', zh: '无法运行“{program}”（{code}）。' },
  nonsense: {
    en: '{file} should hold one CUDA version, such as 12.4, but holds "{text}". Correct it, or write it anew.',
    zh: '{file} 中应当只有一个 CUDA 版本号（例如 12.4），实际内容却是“{text}”。请修改或重新生成。',
    remedies: [command('use', 'VERSION', '--here')],
  },
  askedBy: { en: '{file} asks for CUDA {cuda}.', zh: '{file} 要求使用 CUDA {cuda}。' },
  noTerminal: {
    en: 'No terminal program could be started. Open one yourself: GPUwright’s command line can start a shell with this toolkit.',
    zh: '无法启动终端程序。请自行打开终端，再用 GPUwright 命令行启动一个使用该工具包的 shell。',
    remedies: [command('exec', '{prefix}', '--', 'bash')],
  },

  titlePin: { en: 'Use CUDA {cuda} in {folder}', zh: '在 {folder} 中使用 CUDA {cuda}' },
  writePin: { en: 'Write {version} into {path}.', zh: '把 {version} 写入 {path}。' },
  pinTooLong: {
    en: '{path} is too long to be a version file. Move it away first.',
    zh: '{path} 过大，不像是版本文件。请先把它移走。',
  },
  pinNext: {
    en: 'In this folder and below it, exec and env now take that version.',
    zh: '在该文件夹及其子文件夹中，exec 和 env 将使用这个版本。',
    remedies: [command('exec', '--', 'nvcc', '--version')],
  },
  titleBind: { en: 'Use CUDA {cuda} in {environment}', zh: '在 {environment} 中使用 CUDA {cuda}' },
  titleUnbind: { en: 'Unbind {environment}', zh: '解除 {environment} 的绑定' },
  writeBinding: { en: 'Write {path}.', zh: '写入 {path}。' },
  hookScript: {
    en: 'Add marked lines to {path}, which run those scripts.',
    zh: '在 {path} 中加入带标记的几行，用来运行这些脚本。',
  },
  unbind: {
    en: 'Stop selecting {prefix} when {environment} is activated.',
    zh: '激活 {environment} 时不再选用 {prefix}。',
  },
  bindNext: {
    en: 'Activate the environment again to get it. Deactivating gives back what was there.',
    zh: '重新激活该环境即可生效；退出环境时会恢复原来的设置。',
  },
  notAnEnvironment: {
    en: '"{typed}" is no venv or conda environment. Give its folder, its python, or its name in conda.',
    zh: '“{typed}”不是 venv 或 conda 环境。请填写它的文件夹、其中的 python，或它在 conda 中的名称。',
  },
  unknownScripts: {
    en: '{environment} has no activation script that GPUwright knows how to extend. Select the version for the terminal instead.',
    zh: '{environment} 中没有 GPUwright 能够扩展的激活脚本。请改为给终端选择版本。',
    remedies: [command('env', '{cuda}')],
  },
  besideNext: {
    en: 'The default version is unchanged. You can switch to CUDA {cuda} at any time, or use it for a single command from GPUwright’s command line.',
    zh: '默认版本保持不变。你随时可以切换到 CUDA {cuda}，也可以通过 GPUwright 命令行只在某条命令中使用它。',
    remedies: [
      command('exec', '{cuda}', '--', 'nvcc', '--version'),
      change({ kind: 'use', toolkit: '{cuda}' }),
    ],
  },

  unpackCompiler: {
    en: 'Download the system’s own g++ {major} with apt (about 40 MB), and unpack it into {folder}, for this CUDA only.',
    zh: '用 apt 下载系统自带的 g++ {major}（约 40 MB），解压到 {folder}，仅供这个 CUDA 使用。',
  },
  ownCompilerFailed: {
    en: 'g++ {major} could not be set up: {output}\nName a g++ that this CUDA accepts, or ask an administrator for the package g++-{major}.',
    zh: '未能准备好 g++ {major}：{output}\n请指定一个该 CUDA 支持的 g++，或请管理员安装 g++-{major} 软件包。',
    remedies: [option('--host-compiler')],
  },
  orNameCompiler: {
    en: 'With no administrator, name a g++ of your own, such as conda’s.',
    zh: '没有管理员权限时，可以指定你自己的 g++，例如 conda 提供的。',
    remedies: [option('--host-compiler')],
  },
  notACompiler: {
    en: '"{typed}" is no {kind} that can be run. Give the compiler’s own path.',
    zh: '“{typed}”不是可以运行的 {kind}。请给出编译器本身的路径。',
  },
  compilerRefused: {
    en: 'CUDA {cuda} does not accept {path}, which is {compiler}. Name another compiler.',
    zh: 'CUDA {cuda} 不支持 {path}（{compiler}）。请指定其他编译器。',
  },
  compilerHasSpace: {
    en: 'nvcc cannot be given a compiler whose path has a space in it, as {path} has. Name a link to it in another folder.',
    zh: '无法为 nvcc 指定路径中含有空格的编译器（{path}）。请在其他文件夹中为它建一个链接，再指定该链接。',
  },
});
