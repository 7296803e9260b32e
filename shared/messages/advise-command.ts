import { defineMessages } from '../text';

export const adviseCommandMessages = defineMessages({
  summary: {
    en: 'Recommend CUDA and cuDNN for what you want to run; needs no network',
    zh: '根据你要运行的内容推荐 CUDA 和 cuDNN 版本；无需联网',
  },
  goal: {
    en: 'what to run: {names}, or cuda to compile CUDA C++; repeatable',
    zh: '要运行的内容：{names}，或用 cuda 表示编译 CUDA C++。可重复指定',
  },
  project: {
    en: 'read what to run from this folder’s dependency files; changes nothing',
    zh: '从该文件夹的依赖文件中读取要运行的内容；不做任何更改',
  },
  alsoInstall: { en: '{title} also takes: {packages}', zh: '{title} 还需要安装：{packages}' },
  cuda: { en: 'judge this CUDA release', zh: '评估指定的 CUDA 版本' },
  cudnn: {
    en: 'judge this cuDNN release; auto chooses one, none leaves it out',
    zh: '评估指定的 cuDNN 版本；auto 表示自动选择，none 表示不需要',
  },
  cc: {
    en: 'another machine’s compute capability, such as 8.6; repeatable',
    zh: '另一台电脑的计算能力，例如 8.6。可重复指定',
  },
  driver: {
    en: 'another machine’s driver, such as 550.54',
    zh: '另一台电脑的驱动版本，例如 550.54',
  },
  platform: { en: 'another machine’s platform', zh: '另一台电脑的平台' },
  gcc: { en: 'another machine’s gcc, such as 13', zh: '另一台电脑的 gcc 版本，例如 13' },
  msvc: {
    en: 'another machine’s MSVC toolset, such as 14.44',
    zh: '另一台电脑的 MSVC 工具集版本，例如 14.44',
  },
  glibc: { en: 'another machine’s glibc, such as 2.39', zh: '另一台电脑的 glibc 版本，例如 2.39' },
  badValue: {
    en: '“{typed}” is not a value for --{option}. Write it like {example}.',
    zh: '“{typed}”不是 --{option} 的有效值。请写成 {example} 这样的形式。',
  },
  unusedCompiler: {
    en: 'nvcc does not use that compiler on {platform}, so --{option} is left out; --platform chooses the other system.',
    zh: '在 {platform} 上 nvcc 不使用该编译器，因此忽略了 --{option}；可用 --platform 选择另一个系统。',
  },
  noSuchRelease: {
    en: 'There is no {release}. The nearest releases are {nearest}.',
    zh: '不存在 {release}。最接近的版本是 {nearest}。',
  },
  unknownPatch: {
    en: '{release} may not exist: in our tables of {date}, the last release of that line is {last}.',
    zh: '{release} 可能并不存在：在我们的兼容性表（{date}）中，该系列的最后一个版本是 {last}。',
  },
  pair: { en: 'CUDA {cuda} with cuDNN {cudnn}', zh: 'CUDA {cuda} 搭配 cuDNN {cudnn}' },
  recommended: { en: 'Recommended: {pair}', zh: '推荐：{pair}' },
  cannotWork: {
    en: 'This cannot work on the machine as it is.',
    zh: '按这台电脑的现状，无法满足这个要求。',
  },
  smallestChange: { en: 'The smallest change: {remedy}', zh: '最小的改动：{remedy}' },
  closest: { en: 'The closest: {pair}', zh: '最接近的组合：{pair}' },
  noToolkit: {
    en: 'There is no toolkit to install.',
    zh: '无需安装工具包。',
  },
  alreadyInstalled: {
    en: 'You may not need another toolkit: CUDA {cuda} in {prefix} serves too. For advice that builds on it, add --cuda {cuda}.',
    zh: '你也可以不再安装工具包：{prefix} 中的 CUDA {cuda} 同样适用。如需基于它的建议，请加上 --cuda {cuda}。',
  },
  toInstall: { en: 'To install it:', zh: '安装方法：' },
});
