import { defineMessages } from '../text';

/** The five links on Home. */
export const chainMessages = defineMessages({
  title: { en: 'From the GPU to Python', zh: '从 GPU 到 Python' },
  gpu: { en: 'GPU', zh: 'GPU' },
  driver: { en: 'Driver', zh: '驱动' },
  toolkit: { en: 'Toolkit', zh: '工具包' },
  cudnn: { en: 'cuDNN', zh: 'cuDNN' },
  python: { en: 'Python', zh: 'Python 环境' },

  noGpu: { en: 'No NVIDIA GPU', zh: '无 NVIDIA GPU' },
  notInstalled: { en: 'Not installed', zh: '未安装' },
  notNeeded: { en: 'Not needed', zh: '无需安装' },
  notRunning: { en: 'Not running', zh: '未运行' },
  noFramework: { en: 'No framework', zh: '未发现框架' },
  madeFor: { en: 'Up to CUDA {cuda}', zh: '最高 CUDA {cuda}' },
  broughtBy: { en: '{framework} brings its own', zh: '{framework} 已自带' },
  forDeepLearning: { en: 'For deep learning', zh: '用于深度学习' },
  andMore: { en: '{first} and {count} more', zh: '{first} 及另外 {count} 个' },
  forFrameworks: { en: 'Such as PyTorch', zh: '例如 PyTorch' },
  folderGone: { en: 'Its folder is gone', zh: '文件夹已不存在' },
});

/** The heading for a fault, by its link. */
export const brokenLinkMessages = defineMessages({
  gpu: { en: 'Programs cannot use the GPU', zh: '程序无法使用 GPU' },
  driver: { en: 'The driver needs attention', zh: '驱动需要处理' },
  toolkit: { en: 'The toolkit needs attention', zh: '工具包需要处理' },
  cudnn: { en: 'cuDNN needs attention', zh: 'cuDNN 需要处理' },
  python: { en: 'A Python environment needs attention', zh: 'Python 环境需要处理' },
  other: { en: 'Something needs attention', zh: '有问题需要处理' },
});
