import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { rebuildLine, torchNamed } from '../../explain/extensions';
import { amid, re } from '../../explain/pattern';
import { IS_FATAL } from '../../explain/phrases';
import { ifItsOwn } from '../../explain/programs/training/wordings';
import { offer, pip, setUp, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { defineMessages, sentences } from '../../text';

const messages = defineMessages({
  wheel: {
    en: 'To skip the build, take the wheel for your PyTorch, CUDA, Python and cxx11abi (TRUE from PyTorch 2.7 on) from github.com/Dao-AILab/flash-attention/releases. Recent wheels need glibc 2.32; 2.7.4.post1 does not. A build needs ninja, packaging, psutil and wheel, and MAX_JOBS=4 or less.',
    zh: '如果不想编译，可从 github.com/Dao-AILab/flash-attention/releases 下载与你的 PyTorch、CUDA、Python 和 cxx11abi（PyTorch 2.7 起为 TRUE）对应的 wheel。较新的 wheel 需要 glibc 2.32，2.7.4.post1 则不需要。编译时需要 ninja、packaging、psutil 和 wheel，并把 MAX_JOBS 设为 4 或更小。',
  },
  newGpu: {
    en: 'On an RTX 50 card the message means that flash-attn, or the copy inside xformers, is too old: install flash-attn 2.8 or later for CUDA 12.8, and upgrade or uninstall xformers.',
    zh: '如果是 RTX 50 系列，这条报错说明 flash-attn（或 xformers 内置的那一份）太旧：请安装对应 CUDA 12.8 的 flash-attn 2.8 或更高版本，并升级或卸载 xformers。',
  },
  first: {
    en: 'This code is written for flash-attn 1. Install 1.0.9, or move the code to version 2, where "unpadded" in the functions’ names became "varlen".',
    zh: '这段代码是为 flash-attn 1 编写的。请安装 1.0.9，或把代码迁移到第 2 版：函数名中的“unpadded”已改为“varlen”。',
  },
  release: {
    en: 'Install a flash-attn release that the program accepts, as below, or uninstall it and use attn_implementation="sdpa". If xformers makes the demand, upgrading xformers mends it too.',
    zh: '请按下面的命令安装程序所接受的 flash-attn 版本，或卸载它并使用 attn_implementation="sdpa"。如果是 xformers 提出的要求，升级 xformers 也可以解决。',
  },
  part: {
    en: 'This part is not in the flash-attn package. Compile it from its folder in the repository, as below, with a toolkit of PyTorch’s CUDA, or turn off the option that uses it. The "hopper" folder is FlashAttention 3, for H100 and H800.',
    zh: 'flash-attn 软件包不包含这个组件。请用与 PyTorch 的 CUDA 版本相同的工具包，按下面的命令从代码仓库的对应文件夹编译，或关闭用到它的选项。“hopper”文件夹是 FlashAttention 3，适用于 H100 和 H800。',
  },
  newerTorch: {
    en: 'flash-attn 2.8 uses a function that came with PyTorch 2.6. Go back to 2.7.4.post1, or upgrade PyTorch and then install flash-attn again.',
    zh: 'flash-attn 2.8 用到了 PyTorch 2.6 才有的函数。请退回到 2.7.4.post1，或升级 PyTorch 后重新安装 flash-attn。',
  },
  crossDevice: {
    en: 'The wheel was fetched, but could not be moved into pip’s cache on another disk. Install without the cache.',
    zh: 'wheel 已下载，但无法移动到位于另一块磁盘的 pip 缓存中。请在安装时关闭缓存。',
  },
  inputs: {
    en: 'Flash attention takes only float16 or bfloat16 tensors on the GPU, and only some models and shapes. Load the model with torch_dtype=torch.bfloat16 and move it to the GPU, or pass attn_implementation="sdpa" or "eager".',
    zh: 'flash attention 只接受 GPU 上的 float16 或 bfloat16 张量，且只支持部分模型和形状。请用 torch_dtype=torch.bfloat16 加载模型并把它移到 GPU，或传入 attn_implementation="sdpa" 或 "eager"。',
  },
  arguments: {
    en: 'The program and this flash-attn are of different ages. Upgrade flash-attn. If it is current already, update the program, or go back to the release that it names: unpad_input and the inner functions changed after 2.6.3. Or uninstall it, and use attn_implementation="sdpa".',
    zh: '程序与当前 flash-attn 的版本新旧不一。请升级 flash-attn。如果已是最新版，请更新程序，或退回到程序指定的版本：unpad_input 和内部函数在 2.6.3 之后有变化。也可以卸载它，改用 attn_implementation="sdpa"。',
  },
});

function rebuild(scene: Scene): Advice {
  const isWindows = scene.system === 'windows';
  const words = isWindows ? addOnFixes.flashAttnOnWindows : addOnFixes.flashAttn;
  return offer(
    sentences(words({ torch: torchNamed(scene) }), ...(isWindows ? [] : [messages.wheel()])),
    ...setUp(
      scene,
      ['pytorch', 'flash-attn'],
      pip(scene, 'install ninja packaging psutil wheel'),
      setVariable(scene, 'FLASH_ATTENTION_FORCE_BUILD', 'TRUE'),
      rebuildLine(scene),
    ),
  );
}

export const flashAttnErrors: AddOnError[] = [
  {
    cause: 'extension-mismatch',
    mends: [
      'extension-mismatch',
      'cuda-library-missing',
      'runtime-missing',
      'build-failed',
      'compile-failed',
      'no-matching-wheel',
      'package-missing',
      'gpu-package-failed',
    ],
    signs: [
      [
        re`dll load failed while importing flash_attn|no module named flash_attn_2_cuda
        |flash attention 2 installation seems to be broken`,
        'DLL load failed while importing flash_attn_2_cuda',
        'no module named flash_attn_2_cuda',
        'flash attention 2 installation seems to be broken',
      ],
    ],
    advise: ifItsOwn(rebuild),
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`no module named flash_attn['"]${IS_FATAL}|flash_attn seems to be not installed
        |not found in your environment: flash_attn|assert flash_attn_2_available\b
        |assertionerror: flash attention (2 )?is not (available|installed)|name _flash_supports_window_size is not defined`,
        "ModuleNotFoundError: No module named 'flash_attn'",
        'flash_attn seems to be not installed',
        'not found in your environment: flash_attn',
        'AssertionError: Flash Attention is not installed',
        "NameError: name '_flash_supports_window_size' is not defined",
        'assert FLASH_ATTN_2_AVAILABLE\nAssertionError',
      ],
    ],
    advise: rebuild,
  },
  {
    cause: 'no-kernel-image',
    mends: ['no-kernel-image'],
    signs: [
      [
        re`flash attention (2 )?only supports? (ampere|turing)`,
        'FlashAttention only supports Ampere GPUs or newer',
      ],
    ],
    advise: (scene) =>
      /only support/.test(scene.line) || Number(scene.capability) < 8
        ? offer(
            sentences(addOnFixes.flashAttnOldGpu(), messages.newGpu()),
            pip(scene, 'uninstall -y flash-attn'),
          )
        : rebuild(scene),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`cannot import name flash_attn_\w+|no module named flash_attn\.flash_attention
        |requires flash-attention version`,
        "ImportError: cannot import name 'flash_attn_unpadded_func'",
        "No module named 'flash_attn.flash_attention'",
        'ImportError: requires Flash-Attention version >=2.7.1,<=2.8.0',
      ],
    ],
    advise(scene) {
      const isFirst = /unpadded|named .flash_attn\.flash_attention/.test(scene.line);
      const range = />=[\d.]{1,8}\d,<=[\d.]{1,8}\d/.exec(scene.line)?.[0] ?? '>=2.7';
      return offer(
        isFirst ? messages.first() : messages.release(),
        pip(scene, 'install --no-build-isolation', `flash-attn${isFirst ? '==1.0.9' : range}`),
      );
    },
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`error: no module named (dropout_layer_norm|rotary_emb|fused_dense_lib|xentropy_cuda_lib|flash_attn_(interface|3))['"]${IS_FATAL}`,
        "ModuleNotFoundError: No module named 'dropout_layer_norm'",
      ],
    ],
    advise(scene) {
      const folder = /layer_norm|rotary|fused_dense_lib|xentropy/.exec(scene.line)?.[0];
      // Later releases have dropped some of these folders.
      const part = folder ? `@v2.7.4#subdirectory=csrc/${folder}` : '#subdirectory=hopper';
      const source = `git+https://github.com/Dao-AILab/flash-attention${part}`;
      return offer(messages.part(), pip(scene, 'install --no-build-isolation', source));
    },
  },
  {
    cause: 'build-failed',
    hints: [
      [
        re`invalid cross-device link${amid('flash.attn')}`,
        'error: Invalid cross-device link: flash_attn.whl',
      ],
    ],
    advise: (scene) =>
      offer(
        messages.crossDevice(),
        pip(scene, 'install --no-build-isolation --no-cache-dir flash-attn'),
      ),
  },
  {
    cause: 'gpu-lacks-feature',
    resemblances: [
      [
        re`flashattention (forward |backward )?only supports? (fp16|head dim)|does not support flash attention 2
        |cu_seqlens_[qk] must|could not run flash_attn::`,
        'RuntimeError: FlashAttention only supports fp16',
        'ValueError: this model does not support Flash Attention 2',
        'error: cu_seqlens_k must be int32',
        "error: could not run 'flash_attn::forward' on the CPU",
      ],
    ],
    advise: () => offer(messages.inputs()),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`typeerror: \w{0,4}flash_attn_\w{1,30}\(\) (got|missing|takes)|values to unpack${amid('unpad_input|_flash_attn_(varlen_)?forward')}
        |need flash_attn package version|module torch\.library has no attribute wrap_triton`,
        'TypeError: flash_attn_func() got a strange argument',
        'a = unpad_input(b)\nValueError: too many values to unpack',
        'ImportError: you need flash_attn package version 2.1',
        "AttributeError: module 'torch.library' has no attribute 'wrap_triton'",
      ],
    ],
    advise(scene) {
      const needsTorch = /wrap_triton/.test(scene.line);
      const older = /too many values/.test(scene.line) ? '==2.6.3' : '';
      const release = needsTorch ? '==2.7.4.post1' : older;
      return offer(
        needsTorch ? messages.newerTorch() : messages.arguments(),
        pip(scene, 'install --upgrade --no-build-isolation --no-deps', `flash-attn${release}`),
      );
    },
  },
];
