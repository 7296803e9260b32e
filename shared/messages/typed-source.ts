import { defineMessages } from '../text';

export const typedSourceMessages = defineMessages({
  neither: {
    en: '“{typed}” is neither a folder on this computer nor an address that starts with https:// or http://.',
    zh: '“{typed}”既不是本机上的文件夹，也不是以 https:// 或 http:// 开头的网址。',
  },
  stillInUse: {
    en: 'Until you give an address or a folder, downloads still come from {source}.',
    zh: '填好网址或文件夹之前，仍使用原来的下载源：{source}。',
  },
});
