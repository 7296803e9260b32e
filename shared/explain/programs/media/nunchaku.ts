import { program } from '../../../model/remedy';
import { sentences, type Text } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip, setVariable } from '../../remedies';
import type { Program } from '../program';

const RELEASES = 'https://github.com/nunchux-ai/nunchaku/releases';

const WHEEL: Text = {
  en: `PyPI’s "nunchaku" is an unrelated package. With the Python that runs the program, uninstall it, and install a wheel from ${RELEASES}: the release that ComfyUI-nunchaku or the program asks for (update both if unsure), whose file name has your PyTorch, CUDA and Python, as in torch2.8 and cp312. The first line below shows yours. If no wheel has them, change to a stable PyTorch that one names, built for CUDA 12.8 or later. Repeat this whenever PyTorch changes.`,
  zh: `PyPI 上的“nunchaku”是另一个无关的软件包。请用运行该程序的 Python 卸载它，再从 ${RELEASES} 安装 wheel：版本要符合 ComfyUI-nunchaku 或程序的要求（不确定就把两者都更新），文件名要与你的 PyTorch、CUDA 和 Python 对应，例如 torch2.8 和 cp312。下面第一条命令可显示这些版本。如果没有对应的 wheel，请改用某个 wheel 所对应的 PyTorch 正式版（CUDA 12.8 或更高）。每次更换 PyTorch 后都要重装。`,
};

const MODELS: Text = {
  en: 'Load the model that fits the GPU: FP4 on RTX 50, and INT4 on RTX 20, 30 and 40. On RTX 20, also choose float16 and the "nunchaku-fp16" attention, with a current nunchaku. It has no code for GTX 10, V100 or H100.',
  zh: '请加载与 GPU 对应的模型：RTX 50 用 FP4，RTX 20、30、40 用 INT4。RTX 20 还需使用新版 nunchaku，并选择 float16 和“nunchaku-fp16”注意力。它不支持 GTX 10、V100 和 H100。',
};

function installWheel(scene: Scene, words: Text = WHEEL): Advice {
  const versions = 'import sys, torch; print(torch.__version__, sys.version)';
  const show = program(`${scene.interpreter} -c "${versions}"`);
  return offer(words, show, pip(scene, 'uninstall -y nunchaku'));
}

export const nunchaku: Program = {
  id: 'nunchaku',
  packages: [],
  errors: [
    {
      cause: 'add-on-mismatch',
      mends: [
        'extension-mismatch',
        'package-missing',
        'no-matching-wheel',
        'release-clash',
        'runtime-missing',
        'cuda-library-missing',
        'gpu-package-failed',
      ],
      hints: [
        [
          re`(not compatible with|but found) nunchaku v?\d|package nunchaku not found`,
          'The nodes are not compatible with nunchaku 0.2.0',
          "error: package 'nunchaku' not found",
        ],
      ],
      advise: (scene) => installWheel(scene),
    },
    {
      cause: 'build-failed',
      mends: ['build-failed', 'compile-failed', 'build-isolation'],
      advise: (scene) =>
        installWheel(
          scene,
          sentences(WHEEL, {
            en: 'To compile it instead, clone it with its submodules, have a toolkit of PyTorch’s CUDA (12.8 or later for RTX 50) with GCC 11 or Visual Studio 2022, and give pip "--no-build-isolation". Where no GPU is visible, set NUNCHAKU_INSTALL_MODE=ALL.',
            zh: '如果要自行编译，请连同子模块一起克隆，准备与 PyTorch 的 CUDA 相同的工具包（RTX 50 需 12.8 或更高）以及 GCC 11 或 Visual Studio 2022，并给 pip 加上“--no-build-isolation”。构建环境看不到 GPU 时，请设置 NUNCHAKU_INSTALL_MODE=ALL。',
          }),
        ),
    },
    {
      cause: 'gpu-lacks-feature',
      mends: ['gpu-lacks-feature'],
      hints: [
        [
          re`use (fp4|int4) quantization for|assertion.{0,40}(istypematch<half_t>|shape\.dataextent)`,
          'ValueError: use "int4" quantization for this GPU',
          'Assertion failed: isTypeMatch<half_t>(input), in a kernel',
        ],
      ],
      advise: () => offer(MODELS),
    },
    {
      cause: 'no-kernel-image',
      mends: ['no-kernel-image'],
      advise: (scene) => installWheel(scene, sentences(MODELS, WHEEL)),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed'],
      resemblances: [
        [re`unable to pin memory${amid('nunchaku|svdq')}`, 'nunchaku error: unable to pin memory'],
      ],
      advise: (scene) =>
        offer(
          sentences(MODELS, {
            en: 'If it fails while it loads the model, have it read the file without pinning memory, as below. Otherwise update nunchaku and its nodes together, and try one image at a time.',
            zh: '如果是在加载模型时出错，请按下面的方法让它读取文件时不锁定内存。否则请同时更新 nunchaku 及其节点，并尝试每次只生成一张图。',
          }),
          setVariable(scene, 'NUNCHAKU_LOAD_METHOD', 'READNOPIN'),
        ),
    },
  ],
};
