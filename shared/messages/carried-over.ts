import { defineMessages } from '../text';

/** Choices that were made for one version, in an install of another. */
export const carriedOverMessages = defineMessages({
  componentsLeftOut: {
    en: 'You chose {names}, which this source does not have for CUDA {cuda}. The install goes ahead without {count:it|them}.',
    zh: '你之前选择了 {names}，但这个下载源的 CUDA {cuda} 中没有，因此不会安装。',
  },
  cudnnReplaced: {
    en: 'You chose cuDNN {wanted}, which does not fit this set-up of CUDA {cuda}. cuDNN {cudnn} takes its place.',
    zh: '你之前选择的 cuDNN {wanted} 与现在的 CUDA {cuda} 方案不匹配，已改用 cuDNN {cudnn}。',
  },
  folderMisnamed: {
    en: 'CUDA {cuda} goes into the folder that you chose, {prefix}, whose name says another version.',
    zh: 'CUDA {cuda} 将安装到你选择的文件夹 {prefix}，但它的名称写的是另一个版本。',
  },
});
