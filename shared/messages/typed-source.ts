import { defineMessages } from '../text';

export const typedSourceMessages = defineMessages({
  neither: {
    en: '“{typed}” is neither a folder on this computer nor an address that starts with https:// or http://.',
    zh: '“{typed}”既不是本机上的文件夹，也不是以 https:// 或 http:// 开头的网址。',
  },
  stillInUse: {
    en: 'Until you give one, the source is still {source}.',
    zh: '填写之前，下载源仍是 {source}。',
  },
});
