import { sentences } from '../../../text';
import type { Advice } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip, replaceTorch } from '../../remedies';
import type { Program } from '../program';

const CLIP = 'https://github.com/openai/CLIP/archive/d50d76daa670286dd6cacf3bcd80b5e4823fc8e1.zip';

function useItsPython(): Advice {
  return offer({
    en: 'The web UI pins a PyTorch that has no wheel for a new Python. Install 64-bit Python 3.10, name it in webui-user.bat (PYTHON) or webui-user.sh (python_cmd), delete the venv folder, and start again. If it is 3.10 already, the download failed: free some disk space, run "pip cache purge", and check the connection or proxy to download.pytorch.org.',
    zh: 'WebUI 固定使用的 PyTorch 没有适用于新版 Python 的 wheel。请安装 64 位的 Python 3.10，在 webui-user.bat（PYTHON）或 webui-user.sh（python_cmd）中指定它，删除 venv 文件夹后重新启动。如果已经是 3.10，则是下载失败：请腾出磁盘空间，运行“pip cache purge”，并检查到 download.pytorch.org 的网络或代理。',
  });
}

/** AUTOMATIC1111's, and Forge, which has its launcher. */
const webUi: Program = {
  id: 'stable-diffusion-webui',
  packages: [],
  errors: [
    {
      cause: 'no-matching-wheel',
      hints: [
        [
          re`(satisfies the requirement|distribution found for) torch${amid(re`couldn't install torch|launch_utils|installing torch and torchvision`)}`,
          "No matching distribution found for torch==2.1.2\nCouldn't install torch",
        ],
      ],
      advise: useItsPython,
    },
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`couldn't install torch|program is tested with 3\.10`,
          "RuntimeError: Couldn't install torch",
          'error: the program is tested with 3.10.6',
        ],
      ],
      advise: useItsPython,
    },
    {
      cause: 'build-failed',
      resemblances: [[re`couldn't install (open_)?clip`, "RuntimeError: Couldn't install clip"]],
      advise: (scene) =>
        offer(
          {
            en: 'CLIP’s build needs pkg_resources, which new setuptools lacks. Run these with the web UI’s own Python (3.10, in its venv folder), and start it again. GitHub must be within reach.',
            zh: 'CLIP 的构建需要 pkg_resources，而新版 setuptools 已不再提供。请用 WebUI 自己的 Python（3.10，位于其 venv 文件夹）运行下面的命令，然后重新启动。网络需能访问 GitHub。',
          },
          pip(scene, 'install', 'setuptools<70', 'wheel'),
          pip(scene, 'install --no-build-isolation', CLIP),
        ),
    },
    {
      cause: 'cpu-only-build',
      hints: [
        [
          re`device does not support the current version of torch`,
          'RuntimeError: this device does not support the current version of Torch',
        ],
      ],
      advise: replaceTorch,
    },
    {
      cause: 'gpu-lacks-feature',
      hints: [[re`tensor with (all )?nans was produced`, 'error: a tensor with NaNs was produced']],
      advise: () =>
        offer({
          en: 'Half precision overflowed. Add "--no-half-vae" to COMMANDLINE_ARGS. If the message names Unet, turn on “Upcast cross attention layer to float32”, or add "--no-half", as GTX 16 cards often need. If only one model or LoRA does it, download that again.',
          zh: '半精度计算溢出了。请在 COMMANDLINE_ARGS 中加上“--no-half-vae”。如果报错提到 Unet，请开启“Upcast cross attention layer to float32”，或加上“--no-half”（GTX 16 系列常需如此）。如果只有某个模型或 LoRA 出错，请重新下载它。',
        }),
    },
    {
      cause: 'release-clash',
      resemblances: [
        [
          re`is tested to work with (torch|xformers) \d`,
          'Warning: it is tested to work with torch 2.1.2',
        ],
      ],
      advise: () =>
        offer({
          en: 'Add "--reinstall-torch" to COMMANDLINE_ARGS, with "--reinstall-xformers" if you use xformers. Start the web UI once, and take them out again.',
          zh: '请在 COMMANDLINE_ARGS 中加上“--reinstall-torch”，如果使用 xformers 再加上“--reinstall-xformers”。启动一次 WebUI 后再把它们去掉。',
        }),
    },
  ],
};

const kohya: Program = {
  id: 'kohya-ss',
  packages: [],
  errors: [
    {
      cause: 'cpu-only-build',
      resemblances: [
        [
          re`accelerator device: cpu|torch reports (cuda|gpu) not available`,
          'accelerator device: cpu',
          'Torch reports GPU not available',
        ],
      ],
      advise(scene) {
        const { fix } = replaceTorch(scene) ?? {};
        const configure = {
          en: 'Then run "accelerate config" there: answer no to training on the CPU only, and "all" for the GPUs.',
          zh: '然后在该环境中运行“accelerate config”：“是否只用 CPU 训练”选否，GPU 填“all”。',
        };
        return fix && { fix: sentences(fix, configure) };
      },
    },
  ],
};

export const webUis: Program[] = [webUi, kohya];
