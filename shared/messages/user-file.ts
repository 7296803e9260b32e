import { defineMessages } from '../text';

export const userFileMessages = defineMessages({
  noSuchFile: {
    en: 'There is no file {file}. Check its name and folder.',
    zh: '找不到文件 {file}。请检查文件名和所在文件夹。',
  },
  isFolder: {
    en: '{file} is a folder. Choose the file inside it.',
    zh: '{file} 是一个文件夹。请选择其中的文件。',
  },
});
