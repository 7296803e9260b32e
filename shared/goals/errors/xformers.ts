import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { torchNamed } from '../../explain/extensions';
import { amid, re } from '../../explain/pattern';
import { NOTHING_FAILS } from '../../explain/programs/training/wordings';
import { offer, pip, setUp, torchCudaFor, torchIndex } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { defineMessages, sentences } from '../../text';

const messages = defineMessages({
  cpuTorch: {
    en: 'PyTorch is its CPU build here: replace it with a CUDA build first.',
    zh: '当前 PyTorch 是 CPU 版：请先换成 CUDA 版。',
  },
  wheels: {
    en: 'If pip finds no wheel or starts to compile, drop the pinned xformers release, or use a 64-bit Python from 3.10 to 3.12. There is none for macOS.',
    zh: '如果 pip 找不到 wheel 或开始编译，请去掉对 xformers 版本的限定，或改用 64 位的 Python 3.10 至 3.12。macOS 没有对应的 wheel。',
  },
  noOperator: {
    en: 'No kernel of this xformers takes these inputs. Have the model on the GPU, in float16: bfloat16 needs RTX 30 or later. If it stays, install the xformers built for your PyTorch and CUDA, or uninstall it or turn it off, so that PyTorch’s own attention is used.',
    zh: '当前 xformers 没有能处理这些输入的核函数。请把模型放到 GPU 上并使用 float16：bfloat16 需要 RTX 30 及以上。如果仍然报错，请安装针对你的 PyTorch 和 CUDA 构建的 xformers，或卸载、关闭它，改用 PyTorch 自带的注意力实现。',
  },
});

function matchTorch(scene: Scene): Advice {
  const index = torchIndex(scene.torchCuda ?? torchCudaFor(scene) ?? '12.6');
  // Naming the PyTorch that is there keeps pip from replacing it. If it may, its companions must follow.
  const torch = scene.torch ? [`torch==${scene.torch}`] : ['torch', 'torchvision', 'torchaudio'];
  return offer(
    sentences(
      ...(/you have [\d.]+\+cpu/.test(scene.text) ? [messages.cpuTorch()] : []),
      addOnFixes.xformers({ torch: torchNamed(scene) }),
      messages.wheels(),
    ),
    ...setUp(
      scene,
      ['pytorch', 'xformers'],
      pip(scene, 'uninstall -y xformers'),
      pip(scene, 'install --upgrade xformers', ...torch, '--index-url', index),
    ),
  );
}

export const xformersErrors: AddOnError[] = [
  {
    cause: 'extension-mismatch',
    mends: [
      'extension-mismatch',
      'cuda-library-missing',
      'build-failed',
      'compile-failed',
      'build-isolation',
      'no-matching-wheel',
      'runtime-missing',
      'cl-missing',
      'cuda-home-unset',
      'toolkit-framework-mismatch',
    ],
    hints: [
      [
        re`(entry point|输入点)[^]{0,400}?xformers\\+[\w\\]{0,30}\.pyd`,
        'Error: an entry point is not in xformers\\_C.pyd',
      ],
    ],
    proofs: [
      [
        re`xformers (can't load c\+\+/cuda ext|wasn't buil[dt] with cuda|was built for)
        |need to compile c\+\+ extensions to.{0,40}xformers`,
        'xFormers was built for another PyTorch',
        'Need to compile C++ extensions to use xformers',
      ],
    ],
    advise: matchTorch,
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`(modulenotfounderror|importerror): no module named xformers['"]
        |importerror: no xformers|error: xformers is not (available|installed)|name xformers is not defined
        |error: refer to.{0,80}how to install xformers|could not run xformers::|no such operator xformers::`,
        'ImportError: No xformers here',
        'ValueError: xformers is not available',
        "NameError: name 'xformers' is not defined",
        'ModuleNotFoundError: refer to its page on how to install xformers',
        "Could not run 'xformers::attention' on CUDA",
        'No such operator xformers::attention',
        "ModuleNotFoundError: No module named 'xformers'",
      ],
    ],
    advise: matchTorch,
  },
  {
    cause: 'no-kernel-image',
    mends: ['no-kernel-image'],
    signs: [
      [
        re`requires device with capability.{0,40}but your gpu has
        |cuda error.{0,160}(xformers|flash-attention/hopper).{0,100}(no kernel image
        |invalid argument)`,
        'CUDA error (xformers/third_party/launch.h:9): no kernel image is available',
        'requires device with capability < (9, 0) but your GPU has (12, 0)',
      ],
    ],
    advise: (scene) => ({
      meaning: addOnFixes.xformersLacksGpu(),
      ...offer(addOnFixes.xformersOff(), pip(scene, 'uninstall -y xformers')),
    }),
  },
  {
    cause: 'gpu-lacks-feature',
    resemblances: [
      [
        re`no operator found for memory_efficient|cutlassf: no kernel found`,
        'No operator found for memory_efficient_attention_backward',
        'cutlassF: no kernel found to launch',
      ],
    ],
    advise: () => offer(messages.noOperator()),
  },
  {
    cause: 'none',
    hints: [
      [
        re`(xformers (is )?not available|no module xformers\. processing without)${NOTHING_FAILS}`,
        'UserWarning: xFormers is not available',
      ],
    ],
    advise: () => ({}),
  },
  {
    cause: 'build-failed',
    resemblances: [[re`couldn't install xformers`, "RuntimeError: Couldn't install xformers"]],
    advise: matchTorch,
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`(cannot set attribute src directly|jitcallable\._set_src\(\) takes)${amid('xformers')}
        |no module named xformers\.(ops|factory|components|triton)|module xformers(\.\w{1,12}){0,2} has no attribute`,
        'xformers error: cannot set attribute src directly',
        "ModuleNotFoundError: No module named 'xformers.ops'",
        "AttributeError: module 'xformers' has no attribute 'ops'",
      ],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'This xformers does not fit the Triton, PyTorch or program beside it. Reinstall it as below, from outside any folder named xformers, or uninstall it: most programs run without. Code that imports its factory, components or triton modules needs an old release, such as 0.0.22 with PyTorch 2.0.1.',
          zh: '当前的 xformers 与 Triton、PyTorch 或程序不匹配。请在没有 xformers 子文件夹的位置按下面的方法重装，或直接卸载：多数程序没有它也能运行。导入其 factory、components 或 triton 模块的代码需要旧版本，例如 0.0.22 搭配 PyTorch 2.0.1。',
        },
        ...(matchTorch(scene).fix?.remedies ?? []),
      ),
  },
  {
    cause: 'none',
    // It also lists the kernels for other GPUs that declined, which reads like a fault.
    signs: [
      [
        re`no operator found for memory_efficient((?!with cuda support|too new)[^]){0,1500}?attn_bias\.stride\(-2\)`,
        'No operator found for memory_efficient_attention, as attn_bias.stride(-2) is odd',
      ],
    ],
    advise: () =>
      offer({
        en: 'The attn_bias is not aligned. Make it with a last size that is a multiple of 8, and slice it to the length that you need.',
        zh: 'attn_bias 没有对齐。请按最后一维为 8 的倍数来创建它，再切片到所需的长度。',
      }),
  },
];
