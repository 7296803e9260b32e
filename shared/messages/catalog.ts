import { option } from '../model/remedy';
import { defineMessages } from '../text';

export const catalogMessages = defineMessages({
  webPage: {
    en: '{address} gave a web page in place of a manifest. If this network has a login page, sign in with a browser and try again; otherwise check the source.',
    zh: '{address} 返回的是网页，而不是清单文件。如果当前网络需要登录认证，请先在浏览器中登录再重试；否则请检查下载源。',
  },
  badManifest: {
    en: '{address} is not a valid manifest ({detail}). Check the source, or choose another.',
    zh: '{address} 不是有效的清单文件（{detail}）。请检查下载源，或换一个。',
    remedies: [option('--source')],
  },
  notJson: { en: 'not a JSON object', zh: '不是 JSON 对象' },
  newComponent: {
    en: 'A part of the toolkit that is newer than this GPUwright.',
    zh: '工具包新增的组件，当前版本的 GPUwright 还没有它的说明。',
  },
  notAVersion: {
    en: '"{typed}" is not a {product} version. Write it like {example}.',
    zh: '“{typed}”不是 {product} 的版本号。请写成 {example} 这样的形式。',
  },
  unknownVersion: {
    en: 'The source has no {product} {version}. The nearest that it has: {nearest}.',
    zh: '下载源中没有 {product} {version}。最接近的版本有：{nearest}。',
  },
  olderThanArchives: {
    en: 'NVIDIA publishes archives from CUDA 11.4 on; for an older release, download its installer and let GPUwright run that.',
    zh: 'NVIDIA 从 CUDA 11.4 起才提供压缩包；更早的版本请下载官方安装程序，再交给 GPUwright 运行。',
    remedies: [option('--installer')],
  },
  emptySource: {
    en: 'No {product} release was found at {source}. A source stands for NVIDIA’s "compute" folder, with cuda/redist and cudnn/redist below it. Try NVIDIA’s own host, its China host, or an offline bundle.',
    zh: '在 {source} 没有找到任何 {product} 版本。下载源对应 NVIDIA 的“compute”文件夹，其下应有 cuda/redist 和 cudnn/redist。可以改用 NVIDIA 国际站、中国站或离线包。',
    remedies: [option('--source nvidia'), option('--source nvidia-cn')],
  },
  notForPlatform: {
    en: 'CUDA {version} at this source has no compiler for {platform}. Choose another version or source.',
    zh: '该下载源中的 CUDA {version} 没有适用于 {platform} 的编译器。请换一个版本或下载源。',
  },
  cudnnNotForCuda: {
    en: 'cuDNN {cudnn} has no build for CUDA {major} on {platform} at this source. Choose another cuDNN version, or let GPUwright choose one that fits.',
    zh: '该下载源中的 cuDNN {cudnn} 没有适用于 {platform} 上 CUDA {major} 的版本。请换一个 cuDNN 版本，或由 GPUwright 自动选择。',
  },
  unknownComponent: {
    en: 'CUDA {version} at this source has no component "{name}" that GPUwright installs. It has: {available}.',
    zh: '该下载源的 CUDA {version} 中没有 GPUwright 可安装的组件“{name}”。可选组件有：{available}。',
  },
});
