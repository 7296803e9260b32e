import { command, option } from '../model/remedy';
import { defineMessages } from '../text';

export const starterMessages = defineMessages({
  summary: {
    en: 'Make a first CUDA project, set to this toolkit and this GPU',
    zh: '创建第一个 CUDA 项目，并按本机的 CUDA 版本和 GPU 配置好',
  },
  folderArgument: {
    en: 'where to make it; no file there is overwritten',
    zh: '项目所在的文件夹；不会覆盖其中的任何文件',
  },
  ideOption: {
    en: 'write only the files for these (default: all that this system has)',
    zh: '只生成这些工具的文件（默认生成本系统适用的全部）',
  },
  noFolder: {
    en: 'Choose a folder for the project.',
    zh: '请选择项目文件夹。',
    remedies: [command('new', 'my-project')],
  },
  needsWindows: {
    en: 'A Visual Studio project can be made only on Windows. Here, choose CMake or VS Code.',
    zh: 'Visual Studio 项目只能在 Windows 上创建。请改选 CMake 或 VS Code。',
    remedies: [option('--ide cmake'), option('--ide vscode')],
  },
  filesExist: {
    en: '{folder} already holds {files}. Nothing was written; choose another folder.',
    zh: '{folder} 中已有 {files}。没有写入任何文件，请换一个文件夹。',
  },
  notAFolder: {
    en: 'A file is in the way of {path}. Nothing was written; choose another folder.',
    zh: '已有同名文件，无法创建 {path}。没有写入任何文件，请换一个文件夹。',
  },
  created: {
    en: 'Made a project in {folder}, for CUDA {cuda} and compute capability {architectures}:',
    zh: '已在 {folder} 创建项目，适用于 CUDA {cuda}、计算能力 {architectures}：',
  },
  portable: {
    en: 'This machine has no GPU that CUDA {cuda} compiles for, so the project is built for compute capability 7.5 and newer. Run its programs on a machine with such a GPU.',
    zh: '本机没有 CUDA {cuda} 支持的 GPU，因此项目按计算能力 7.5 及以上编译。请在装有这类 GPU 的电脑上运行。',
  },
  notAscii: {
    en: "NVIDIA's compilers fail on Windows in a folder whose path has Chinese or other non-ASCII characters. Move the project to one such as D:\\cuda.",
    zh: '在 Windows 上，路径含有中文等非 ASCII 字符时 NVIDIA 的编译器会出错。请把项目移到 D:\\cuda 这样的文件夹。',
  },
  howToVscode: {
    en: 'VS Code: open the folder and press Ctrl+Shift+B to build and run hello.',
    zh: 'VS Code：打开该文件夹，按 Ctrl+Shift+B 即可编译并运行 hello。',
  },
  howToVisualStudio: {
    en: 'Visual Studio: open cuda_starter.sln and press Ctrl+F5.',
    zh: 'Visual Studio：打开 cuda_starter.sln，按 Ctrl+F5 运行。',
  },
});
