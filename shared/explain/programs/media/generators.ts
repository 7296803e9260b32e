import { sentences } from '../../../text';
import { amid, re } from '../../pattern';
import { offer, pip, replaceTorch } from '../../remedies';
import type { Program } from '../program';

const diffusers: Program = {
  id: 'diffusers',
  packages: [],
  errors: [
    {
      cause: 'release-clash',
      hints: [
        [
          re`(module torch(\.\w{1,20})? has no attribute|infer_schema.{0,60}unsupported type|keyword argument enable_gqa)${amid('diffusers')}`,
          "diffusers error: module 'torch.library' has no attribute 'custom_op'",
        ],
      ],
      advise(scene) {
        const words = {
          en: 'This diffusers is too new for the installed PyTorch. Install the diffusers, transformers and accelerate that the project pins (diffusers 0.30 suits PyTorch 2.0 to 2.3), or upgrade PyTorch.',
          zh: '当前的 diffusers 对已安装的 PyTorch 来说太新了。请安装项目指定版本的 diffusers、transformers 和 accelerate（PyTorch 2.0 至 2.3 可用 diffusers 0.30），或者升级 PyTorch。',
        };
        const { fix } = replaceTorch(scene) ?? {};
        return { fix: fix ? sentences(words, fix) : words };
      },
    },
  ],
};

const wan: Program = {
  id: 'wan',
  packages: [],
  errors: [
    {
      cause: 'package-missing',
      hints: [[re`assert flash_attn_2_available`, 'assert FLASH_ATTN_2_AVAILABLE\nAssertionError']],
      advise: (scene) =>
        offer(
          {
            en: 'Wan needs flash-attn. Install its wheel for your PyTorch, CUDA and Python, or compile it after PyTorch is in place, with a toolkit of the same CUDA. On a GPU before RTX 30, or to do without, change the flash_attention calls in wan/modules/model.py to attention, from the same module, which falls back on PyTorch.',
            zh: 'Wan 需要 flash-attn。请安装与你的 PyTorch、CUDA 和 Python 对应的 wheel，或在装好 PyTorch 后用相同 CUDA 的工具包编译。RTX 30 之前的 GPU 或不想安装时，请把 wan/modules/model.py 中的 flash_attention 调用改为同一模块中的 attention，它会退回使用 PyTorch 的实现。',
          },
          pip(scene, 'install --no-build-isolation flash-attn'),
        ),
    },
  ],
};

const hunyuanVideo: Program = {
  id: 'hunyuanvideo',
  packages: [],
  errors: [
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`floating point exception${amid(re`\bh20\b|hunyuan|hyvideo|sample_video|\?it/s`)}`,
          'H20 GPU: Floating point exception',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'On an H20 this is a bug in the cuBLAS that older PyTorch brings. Install a later one, and take other CUDA folders off LD_LIBRARY_PATH. A PyTorch for CUDA 12.4 or later, or for 11.8, mends it too.',
            zh: '在 H20 上，这是旧版 PyTorch 自带的 cuBLAS 的缺陷。请安装更新的 cuBLAS，并从 LD_LIBRARY_PATH 中去掉其他 CUDA 文件夹。改用 CUDA 12.4 及以上或 11.8 的 PyTorch 也能解决。',
          },
          pip(scene, 'install', 'nvidia-cublas-cu12>=12.4.5.8'),
        ),
    },
  ],
};

export const generators: Program[] = [diffusers, wan, hunyuanVideo];
