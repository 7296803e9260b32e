import { option } from '../model/remedy';
import { defineMessages } from '../text';

export const linuxSetupMessages = defineMessages({
  unusableCharacter: {
    en: 'The folder {prefix} cannot be used: nvcc and the search paths read the character {character} as syntax.',
    zh: '无法使用文件夹 {prefix}：nvcc 和搜索路径会把字符 {character} 当作特殊语法。',
  },
  profilersAndSpaces: {
    en: 'Nsight and compute-sanitizer cannot attach to a program from {prefix}, because of the space in it. Compiling and running are not affected.',
    zh: '{prefix} 中含有空格，Nsight 和 compute-sanitizer 将无法分析程序。编译和运行不受影响。',
  },
  profilerAndLetters: {
    en: 'Nsight Compute cannot attach to a program from {prefix}, because of a non-ASCII character in it. Compiling and running are not affected.',
    zh: '{prefix} 中含有中文等非 ASCII 字符，Nsight Compute 将无法分析程序。编译和运行不受影响。',
  },
  readOnlyFiles: {
    en: 'These start-up files cannot be written, so a shell that reads only them will not find CUDA: {files}.',
    zh: '以下启动文件无法写入，只读取它们的 shell 将找不到 CUDA：{files}。',
  },
  addLineYourself: {
    en: 'Add this line wherever you manage them: {line}',
    zh: '请在你管理这些文件的地方加上这一行：{line}',
  },
  chooseFolder: {
    en: 'Choose a folder without it.',
    zh: '请换一个不含该字符的文件夹。',
    remedies: [option('--prefix')],
  },
  purposeBin: {
    en: 'Lets a terminal find nvcc and the other tools.',
    zh: '让终端能找到 nvcc 等工具。',
  },
  purposeNcu: {
    en: 'Lets a terminal find Nsight Compute (ncu).',
    zh: '让终端能找到 Nsight Compute（ncu）。',
  },
  purposeNsys: {
    en: 'Lets a terminal find Nsight Systems (nsys).',
    zh: '让终端能找到 Nsight Systems（nsys）。',
  },
  purposeHome: {
    en: 'Where PyTorch extensions and most build scripts look for CUDA.',
    zh: 'PyTorch 扩展和大多数构建脚本通过它查找 CUDA。',
  },
  purposePath: {
    en: 'Where CMake and CuPy look for CUDA.',
    zh: 'CMake 和 CuPy 通过它查找 CUDA。',
  },
  purposeCmakeNvcc: {
    en: 'Makes CMake take this nvcc, and not one that lies beside the C++ compiler.',
    zh: '让 CMake 使用这个 nvcc，而不是 C++ 编译器旁边的那个。',
  },
  purposeLibraries: {
    en: "Lets programs load CUDA and cuDNN. It can hide the libraries that a framework's wheels bring.",
    zh: '让程序能加载 CUDA 和 cuDNN。它可能会遮蔽框架软件包自带的库。',
  },
  purposeCupti: {
    en: "Lets frameworks' profilers load CUPTI.",
    zh: '让框架的性能分析工具能加载 CUPTI。',
  },
  purposeLoaderCache: {
    en: 'Lets every program load CUDA and cuDNN, also one that is not started from a terminal.',
    zh: '让所有程序都能加载 CUDA 和 cuDNN，包括不是从终端启动的程序。',
  },
  purposeCompiler: {
    en: 'Gives nvcc a g++ that it accepts. The default compiler stays as it is.',
    zh: '为 nvcc 指定它支持的 g++，系统默认编译器保持不变。',
  },
  purposeCmakeCompiler: {
    en: 'Gives CMake the same g++ for CUDA code.',
    zh: '让 CMake 编译 CUDA 代码时使用同一个 g++。',
  },
  writeScript: {
    en: 'Set {variables} in {path}.',
    zh: '在 {path} 中设置 {variables}。',
  },
  addBlock: {
    en: 'Add one marked block to {path}, which loads the CUDA settings.',
    zh: '在 {path} 中加入一段带标记的配置，用来加载 CUDA 的环境变量。',
  },
  writeLoaderConfig: {
    en: 'List {folder} in {path}, and run ldconfig.',
    zh: '把 {folder} 写入 {path}，并运行 ldconfig。',
  },
  pointLink: { en: 'Point {link} at {prefix}.', zh: '让 {link} 指向 {prefix}。' },
  writePkgConfig: {
    en: 'Write pkg-config files, such as cudart-{line}.pc, in {folder}.',
    zh: '在 {folder} 中写入 cudart-{line}.pc 等 pkg-config 文件。',
  },
  addAlternative: {
    en: 'Register {prefix} with update-alternatives.',
    zh: '在 update-alternatives 中登记 {prefix}。',
  },
  linkIsFolder: {
    en: '{link} is a real folder, so it stays as it is. Build scripts that name it will not use this toolkit.',
    zh: '{link} 是文件夹而不是链接，因此保持不变。写死该路径的构建脚本不会使用这个工具包。',
  },
  openNewTerminal: {
    en: 'Open a new terminal, and restart your editor: those that are open keep their old environment.',
    zh: '请打开一个新终端并重启编辑器：已经打开的窗口仍在使用旧的环境变量。',
  },
});
