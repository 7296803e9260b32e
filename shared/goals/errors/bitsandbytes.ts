import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { IS_MISSING } from '../../explain/phrases';
import { NOTHING_FAILS } from '../../explain/programs/training/wordings';
import { offer, pip, setUp } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { defineMessages, sentences } from '../../text';

const messages = defineMessages({
  restart: {
    en: 'Then restart Python or the notebook, which needs a GPU runtime. If it stays, or without an NVIDIA GPU, turn off 4-bit and 8-bit loading, and use AdamW in place of AdamW8bit. On Jetson, compile it with "cmake -DCOMPUTE_BACKEND=cuda".',
    zh: '然后重启 Python 或 Notebook（云端 Notebook 需要 GPU 运行时）。如果问题依旧或没有 NVIDIA GPU，请关闭 4 位和 8 位加载，并用 AdamW 代替 AdamW8bit。在 Jetson 上需要用“cmake -DCOMPUTE_BACKEND=cuda”自行编译。',
  },
  int8: {
    en: 'This GPU or this release cannot run the 8-bit multiplication. Upgrade bitsandbytes (H100 needs 0.45), or load the model in 4 bits or float16. Free some GPU memory too.',
    zh: '这块 GPU 或当前版本无法执行 8 位矩阵乘法。请升级 bitsandbytes（H100 需要 0.45），或改用 4 位或 float16 加载模型。同时请释放一些显存。',
  },
  paged: {
    en: 'The paged optimizers need unified memory, which Windows and WSL 2 support only in part, and a full GPU fails in the same place. Choose adamw_8bit or adamw_torch, use a smaller batch, and upgrade bitsandbytes.',
    zh: '分页优化器需要统一内存，而 Windows 和 WSL 2 对它的支持不完整；显存用尽时也会在同一处报错。请改用 adamw_8bit 或 adamw_torch，减小批大小，并升级 bitsandbytes。',
  },
  moving: {
    en: 'Older releases cannot move a quantised model. Upgrade these packages, or remove the .to(), .cuda() or .half() call and load with device_map="cuda". Code that pins an old transformers needs accelerate 0.26 or earlier.',
    zh: '旧版本无法移动已量化的模型。请升级下列软件包，或删除 .to()、.cuda()、.half() 调用，改为加载时传入 device_map="cuda"。固定使用旧版 transformers 的代码需要 accelerate 0.26 或更早版本。',
  },
});

function upgrade(scene: Scene): Advice {
  return offer(
    sentences(addOnFixes.bitsandbytes(), messages.restart()),
    ...setUp(scene, ['pytorch', 'bitsandbytes'], pip(scene, 'install --upgrade bitsandbytes')),
  );
}

export const bitsandbytesErrors: AddOnError[] = [
  {
    cause: 'add-on-mismatch',
    mends: [
      'cpu-only-build',
      'cuda-library-missing',
      'no-kernel-image',
      'extension-mismatch',
      'runtime-missing',
      'package-missing',
      'release-clash',
      'gpu-package-failed',
      'wsl-libcuda',
    ],
    proofs: [
      [
        re`libbitsandbytes_cuda\w+\.(so|dll).{0,4}${IS_MISSING}
        |(binary not found|could not find the bitsandbytes cuda binary
        |required library version not found)${amid('bitsandbytes')}`,
        'CUDA binary not found at bitsandbytes/libbitsandbytes_cuda130.so',
        'libbitsandbytes_cuda124.dll not found',
      ],
    ],
    signs: [
      [
        re`cuda setup failed despite gpu|cuda detection failed|cuda is not linked properly
        |requires the latest version of bitsandbytes|type windowspath is not iterable
        |inspect the output of the command${amid('bitsandbytes')}`,
        'CUDA Setup failed despite GPU being available',
        'CUDA detection failed',
        'CUDA is not linked properly',
        "TypeError: type 'WindowsPath' is not iterable",
        'bitsandbytes failed; inspect the output of the command',
        'requires the latest version of bitsandbytes',
      ],
    ],
    advise: upgrade,
  },
  {
    cause: 'cpu-only-build',
    signs: [
      [
        re`libbitsandbytes_cpu\.so: undefined symbol
        |(no attribute|function) c(adam(32|8)bit|(de)?quantize_blockwise|get_col_row|get_managed_ptr|igemmlt)`,
        "'NoneType' object has no attribute 'cquantize_blockwise_fp16'",
        'libbitsandbytes_cpu.so: undefined symbol: foo',
      ],
    ],
    advise: upgrade,
  },
  {
    cause: 'add-on-mismatch',
    hints: [
      [
        re`name str2optimizer\w{0,20} is not defined|windowspath is not iterable${amid('bitsandbytes|cuda setup')}`,
        "NameError: name 'str2optimizer32bit' is not defined",
        "CUDA SETUP: loading\nargument of type 'WindowsPath' is not iterable",
      ],
    ],
    advise: upgrade,
  },
  {
    cause: 'no-kernel-image',
    // Its kernels name only their source file.
    signs: [
      [
        re`error (named symbol not found|no kernel image.{0,50}) at line \d+ in file.{0,100}csrc.{1,2}ops\.cu`,
        'Error named symbol not found at line 9 in file csrc/ops.cu',
      ],
    ],
    advise: upgrade,
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`requires accelerate.{0,60}latest version of bitsandbytes`,
        'ImportError: this requires Accelerate and the latest version of bitsandbytes',
      ],
    ],
    advise(scene) {
      const { fix = messages.restart() } = upgrade(scene);
      return offer(fix, ...(fix.remedies ?? []), pip(scene, 'install --upgrade accelerate'));
    },
  },
  {
    cause: 'gpu-lacks-feature',
    hints: [[re`cublaslt ran into an error`, 'Exception: cublasLt ran into an error']],
    advise: (scene) => offer(messages.int8(), pip(scene, 'install --upgrade bitsandbytes')),
  },
  {
    cause: 'gpu-lacks-feature',
    hints: [
      [
        re`error (invalid (device ordinal|argument)|out of memory) at line \d+ in file.{0,100}pythoninterface\.c`,
        'Error invalid argument at line 9 in file csrc/pythonInterface.c',
      ],
    ],
    advise: (scene) => offer(messages.paged(), pip(scene, 'install --upgrade bitsandbytes')),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`(\.to|cuda\(\)) is not supported for (4-bit or 8-bit|[48]-bit)`,
        'ValueError: .to is not supported for 4-bit weights',
      ],
    ],
    advise: (scene) =>
      offer(
        messages.moving(),
        pip(scene, 'install --upgrade bitsandbytes transformers accelerate'),
      ),
  },
  {
    cause: 'none',
    hints: [
      [
        re`matmul8bitlt: inputs will be cast${NOTHING_FAILS}`,
        'MatMul8bitLt: inputs will be cast to float16',
      ],
    ],
    advise: () => ({}),
  },
];
