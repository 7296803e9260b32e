import { program } from '../model/remedy';
import { defineMessages } from '../text';

export const starterBuildMessages = defineMessages({
  withCmake: {
    en: 'CMake: paste these lines into a terminal to build both programs and run hello.',
    zh: 'CMake：把下面几行粘贴到终端，即可编译两个程序并运行 hello。',
    remedies: [program('{lines}')],
  },
  inClion: { en: 'CLion: open the folder.', zh: 'CLion：直接打开该文件夹。' },
  inClionWithMsvc: {
    en: 'CLion: open the folder, and choose the Visual Studio toolchain.',
    zh: 'CLion：打开该文件夹，并选择 Visual Studio 工具链。',
  },
});
