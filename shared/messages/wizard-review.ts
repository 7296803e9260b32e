import { defineMessages } from '../text';

export const reviewMessages = defineMessages({
  nothingToFetch: { en: 'Nothing', zh: '无需下载' },
  inAll: { en: '{size} to download in all', zh: '共需下载 {size}' },
  cached: { en: 'Already downloaded', zh: '已下载' },
  ownFile: { en: 'Your own file', zh: '你提供的文件' },
  files: { en: 'Files ({count})', zh: '文件（{count}）' },
  partlyCached: { en: '{left} left of {size}', zh: '共 {size}，还需 {left}' },
});
