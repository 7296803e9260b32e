import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { notLoaded } from '../phrases';

export const videoCodecUnavailable: Cause = {
  id: 'video-codec-unavailable',
  title: {
    en: 'The GPU’s video encoder or decoder is out of reach',
    zh: '无法使用 GPU 的视频编解码器',
  },
  meaning: {
    en: 'NVENC and NVDEC come with the driver, and need a GPU and a build of the program that have them.',
    zh: 'NVENC 和 NVDEC 随驱动提供，并且需要 GPU 和程序本身都支持。',
  },
  fix: {
    en: 'Install a complete, current driver (on Ubuntu, with its libnvidia-encode and libnvidia-decode), and give a container NVIDIA_DRIVER_CAPABILITIES=all. Use an FFmpeg that is built with NVENC, close other encoding sessions, and choose a codec that the GPU has: AV1 encoding needs RTX 40, and A100 and H100 have no encoder. H.264 takes only 8-bit video of up to 4096 pixels a side: add "-pix_fmt yuv420p", or use HEVC.',
    zh: '安装完整的最新驱动（Ubuntu 上需包含 libnvidia-encode 和 libnvidia-decode），容器需设置 NVIDIA_DRIVER_CAPABILITIES=all。使用带 NVENC 的 FFmpeg，关闭其他编码会话，并选择 GPU 支持的编码格式：AV1 编码需要 RTX 40，A100 和 H100 没有编码器。H.264 只接受边长不超过 4096 像素的 8 位视频：请加上“-pix_fmt yuv420p”，或改用 HEVC。',
    remedies: [change({ kind: 'driver' })],
  },
  resemblances: [
    [
      re`${notLoaded(re`(nvidia-encode|nvcuvid|nvencodeapi\d{0,2})\.(so(\.1)?|dll)`)}|openencodesessionex failed
        |nvenc.{0,60}no (nvenc )?capable devices|unknown (en|de)coder \w{1,8}_(nvenc|cuvid)`,
      'Cannot load libnvcuvid.so.1',
      'OpenEncodeSessionEx failed',
      'hevc_nvenc: no capable devices',
      "Unknown encoder 'av1_nvenc'",
    ],
  ],
  machine: { topic: 'driver' },
};
