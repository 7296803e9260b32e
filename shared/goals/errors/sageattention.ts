import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { torchNamed } from '../../explain/extensions';
import { amid, re, unless } from '../../explain/pattern';
import { IS_FATAL } from '../../explain/phrases';
import { offer, pip, setUp, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import type { Remedy } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';
import { installTriton } from './triton';

const messages = defineMessages({
  needs: {
    en: 'The build needs "--no-build-isolation", a toolkit of PyTorch’s CUDA (12.4 or later for RTX 40, 12.8 for RTX 50), and TORCH_CUDA_ARCH_LIST where no GPU is visible.',
    zh: '编译时需要“--no-build-isolation”和与 PyTorch 的 CUDA 版本相同的工具包（RTX 40 系列需要 12.4 或更高，RTX 50 系列需要 12.8）；看不到 GPU 时还需设置 TORCH_CUDA_ARCH_LIST。',
  },
  onWindows: {
    en: 'For Windows: {words}',
    zh: 'Windows 上的做法：{words}',
  },
});

function compile(scene: Scene): Remedy {
  return pip(
    scene,
    'install --no-build-isolation --force-reinstall --no-deps git+https://github.com/thu-ml/SageAttention',
  );
}

function install(scene: Scene): Advice {
  const torch = torchNamed(scene);
  if (scene.system === 'windows')
    return offer(addOnFixes.sageOnWindows({ torch }), installTriton(scene));
  const onWindows = scene.system
    ? []
    : [messages.onWindows({ words: addOnFixes.sageOnWindows({ torch }) })];
  const words = sentences(addOnFixes.sage({ torch }), messages.needs(), ...onWindows);
  return offer(words, ...setUp(scene, ['pytorch', 'sageattention'], compile(scene)));
}

export const sageAttentionErrors: AddOnError[] = [
  {
    cause: 'add-on-mismatch',
    mends: [
      'extension-mismatch',
      'no-kernel-image',
      'cuda-library-missing',
      'build-failed',
      'build-isolation',
      'compile-failed',
      'runtime-missing',
      'release-clash',
      'cl-missing',
      'no-matching-wheel',
    ],
    signs: [
      [
        re`sageattention is not new enough|cannot import name sageattn\w+
        |sm\d+ kernel is not available|_cuda\(at::tensor.{0,200}failed to dispatch data type
        |(satisfies the requirement|distribution found for) sageattention
        |dll load failed while importing _(fused|qattn\w{0,8})\b|cannot import name _(fused|qattn\w{0,8}) from.{0,40}sageatt`,
        'DLL load failed while importing _qattn_sm89',
        "cannot import name '_fused' from 'sageattention'",
        "cannot import name 'sageattn_qk_int8' from 'sageattention'",
        'sageattention is not new enough',
        'SM89 kernel is not available',
        'pad_cuda(at::Tensor) failed to dispatch data type Half',
        'No matching distribution found for sageattention==2.2.0',
      ],
    ],
    advise: install,
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`no module named sageattention${IS_FATAL}
        |sageattention.{0,20}(package must be|is not) installed
        |name sageattn\w{0,40} is not defined|error: can't import sageattention`,
        "NameError: name 'sageattn' is not defined",
        "ValueError: can't import SageAttention",
        "No module named 'sageattention'",
        'sageattention is not installed',
      ],
    ],
    advise: install,
  },
  {
    cause: 'package-missing',
    hints: [[re`no module named sageattn3${IS_FATAL}`, "Error: no module named 'sageattn3'"]],
    advise: (scene) =>
      offer(
        {
          en: 'SageAttention 3 is a package of its own, for RTX 50 and other Blackwell GPUs only. On others, choose "sageattn" or "sdpa" in the program. Compile it with PyTorch 2.8 or later and a toolkit of its CUDA.',
          zh: 'SageAttention 3 是单独的软件包，仅支持 RTX 50 等 Blackwell GPU。其他 GPU 请在程序中选择“sageattn”或“sdpa”。编译它需要 PyTorch 2.8 或更高版本，以及相同 CUDA 的工具包。',
        },
        pip(
          scene,
          'install --no-build-isolation',
          'git+https://github.com/thu-ml/SageAttention#subdirectory=sageattention3_blackwell',
        ),
      ),
  },
  {
    cause: 'no-device',
    hints: [
      [
        re`specify the target gpu architectures or build on`,
        'No GPUs found: specify the target GPU architectures or build on a machine with one',
      ],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'The build sees no GPU, as in any Docker build. Take the current source, and name your GPU in TORCH_CUDA_ARCH_LIST: 8.6 for RTX 30, 8.9 for RTX 40, 9.0 for H100, 12.0 for RTX 50. PyTorch must be a CUDA build.',
          zh: '构建时看不到 GPU（Docker 构建都是如此）。请使用最新源码，并在 TORCH_CUDA_ARCH_LIST 中指定你的 GPU：RTX 30 为 8.6，RTX 40 为 8.9，H100 为 9.0，RTX 50 为 12.0。PyTorch 必须是 CUDA 版。',
        },
        setVariable(scene, 'TORCH_CUDA_ARCH_LIST', scene.capability ?? '8.0;8.6;8.9'),
        compile(scene),
      ),
  },
  {
    cause: 'gpu-lacks-feature',
    mends: ['gpu-lacks-feature'],
    hints: [
      [
        re`valueerror: unsupported cuda architecture: sm\d|assertionerror: headdim should be in`,
        'ValueError: Unsupported CUDA architecture: sm70',
        'AssertionError: headdim should be in another list, for this GPU kernel',
      ],
    ],
    advise: () =>
      offer({
        en: 'Turn SageAttention off: drop "--use-sage-attention", choose "sdpa" in the node, or uninstall it. It needs RTX 30 or later, and does not take every model’s attention heads. On RTX 20, only the current wheels from github.com/woct0rdho/SageAttention work, with Triton 3.2 and float16. On a newer GPU, update it to 2.2.',
        zh: '请关闭 SageAttention：去掉“--use-sage-attention”，在节点中选择“sdpa”，或直接卸载。它需要 RTX 30 及以上的 GPU，且并非支持所有模型的注意力头。RTX 20 只能使用 github.com/woct0rdho/SageAttention 的最新 wheel，并搭配 Triton 3.2 和 float16。更新的 GPU 请把它升级到 2.2。',
      }),
  },
  {
    cause: 'none',
    // FramePack lists the three at every start. One sign each, since a sign excuses one line.
    hints: ['Xformers', 'Flash Attn', 'Sage Attn'].map((name) => [
      re`${name.toLowerCase()} is not installed!${unless('error')}${amid('sage attn is')}`,
      `${name} is not installed!\nSage Attn is installed!`,
    ]),
    advise: (scene) => ({
      fix: sentences(
        {
          en: 'These only add speed, and the program runs without them: if it fails, paste its last lines. To add one to FramePack’s Windows package, run its environment.bat first.',
          zh: '这些只用于加速，没有它们程序也能运行；如果程序出错，请粘贴最后几行。如果要给 FramePack 的 Windows 整合包安装，请先运行其中的 environment.bat。',
        },
        messages.onWindows({ words: addOnFixes.sageOnWindows({ torch: torchNamed(scene) }) }),
      ),
    }),
  },
];
