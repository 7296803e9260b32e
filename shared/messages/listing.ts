import { defineMessages } from '../text';

export const listingMessages = defineMessages({
  availableOption: {
    en: 'also list the CUDA and cuDNN releases that the source offers',
    zh: '同时列出下载源提供的 CUDA 和 cuDNN 版本',
  },
  offered: { en: 'Releases at {source}:', zh: '{source} 提供的版本：' },
  installed: { en: 'installed', zh: '已安装' },
  cannotRun: { en: 'cannot run on this machine as it is', zh: '在本机当前状态下无法运行' },
  folderGone: { en: 'folder gone', zh: '文件夹已不存在' },
});
