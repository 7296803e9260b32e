import { defineMessages } from '../text';

export const cudnnFileMessages = defineMessages({
  whatToGet: {
    en: 'Choose the .tar.xz (Linux) or .zip (Windows) as NVIDIA publishes it, or name a cuDNN version to have it downloaded.',
    zh: '请选择 NVIDIA 发布的原始 .tar.xz（Linux）或 .zip（Windows）文件，或直接指定 cuDNN 版本，由 GPUwright 下载。',
  },
  folder: { en: '{file} is a folder, not an archive.', zh: '{file} 是文件夹，不是压缩包。' },
  empty: {
    en: '{file} is empty; its download did not finish.',
    zh: '{file} 是空文件，下载没有完成。',
  },
  systemPackage: {
    en: '{file} is a .deb or .rpm package, not an archive.',
    zh: '{file} 是 .deb 或 .rpm 软件包，不是压缩包。',
  },
  installer: {
    en: '{file} is a program or an installer, not an archive.',
    zh: '{file} 是程序或安装程序，不是压缩包。',
  },
  webPage: {
    en: "{file} is a web page, not an archive: NVIDIA's sign-in page was probably saved in its place.",
    zh: '{file} 是网页，不是压缩包：保存下来的很可能是 NVIDIA 的登录页。',
  },
  otherFormat: {
    en: '{file} is not a .tar.xz, .tar.gz or .zip archive.',
    zh: '{file} 不是 .tar.xz、.tar.gz 或 .zip 压缩包。',
  },
  notCudnn: {
    en: '{file} is not cuDNN: it has no libcudnn in lib, and no cudnn64 DLL in bin.',
    zh: '{file} 不是 cuDNN：lib 中没有 libcudnn，bin 中也没有 cudnn64 的 DLL。',
  },
  noVersion: {
    en: '{file} does not say which cuDNN it is: include/cudnn_version.h is missing.',
    zh: '无法确定 {file} 的 cuDNN 版本：其中缺少 include/cudnn_version.h。',
  },
  several: {
    en: '{file} holds more than one cuDNN.',
    zh: '{file} 中包含不止一个 cuDNN。',
  },
});
