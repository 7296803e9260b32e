import { defineMessages } from '../../../text';
import { amid, re } from '../../pattern';
import { offer, setVariable } from '../../remedies';
import type { Program } from '../program';
import { NOTHING_FAILS } from './wordings';

const messages = defineMessages({
  unsupported: {
    en: 'Turn torch.compile off, or use a PyTorch and a Python that it supports: Python 3.11 needs PyTorch 2.1, 3.12 needs 2.4, 3.13 needs 2.6, and 3.14 needs 2.10. On Windows it needs PyTorch 2.5 or later, with triton-windows. Where the call itself fails, remove it from the code.',
    zh: '请关闭 torch.compile，或改用它支持的 PyTorch 和 Python：Python 3.11 需要 PyTorch 2.1，3.12 需要 2.4，3.13 需要 2.6，3.14 需要 2.10。在 Windows 上需要 PyTorch 2.5 或更高版本以及 triton-windows。如果调用本身就报错，请从代码中删除它。',
  },
  failed: {
    en: 'The program runs without torch.compile, only more slowly: turn it off as below, or remove its node or option. To keep it, upgrade PyTorch with the Triton that it pins (triton-windows on Windows), have a C compiler and Python’s headers installed, and delete the caches: .triton in your home folder, and torchinductor’s in the temporary folder.',
    zh: '不用 torch.compile 程序也能运行，只是慢一些：请按下面的方法关闭它，或去掉对应的节点或选项。如果要保留，请升级 PyTorch 及其指定的 Triton（Windows 上是 triton-windows），装好 C 编译器和 Python 头文件，并删除缓存：主文件夹下的 .triton 和临时文件夹中 torchinductor 的文件夹。',
  },
  onWindows: {
    en: 'This is a fault of torch.compile on Windows. Upgrade PyTorch and triton-windows, or avoid it with the variables below. TORCHDYNAMO_DISABLE=1 turns compiling off altogether.',
    zh: '这是 torch.compile 在 Windows 上的缺陷。请升级 PyTorch 和 triton-windows，或用下面的变量绕开它。设置 TORCHDYNAMO_DISABLE=1 可完全关闭编译。',
  },
});

export const torchCompile: Program = {
  id: 'torch.compile',
  packages: [],
  errors: [
    {
      cause: 'add-on-mismatch',
      hints: [
        [
          re`(windows|python 3\.\d\d\+?) not yet supported for torch\.compile|(dynamo|torch\.compile) is not supported on python`,
          'RuntimeError: Windows not yet supported for torch.compile',
          'RuntimeError: Dynamo is not supported on Python 3.13',
        ],
      ],
      advise: (scene) =>
        offer(messages.unsupported(), setVariable(scene, 'TORCHDYNAMO_DISABLE', '1')),
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`backendcompilerfailed|backend=.inductor. raised|inductorerror|cppcompileerror|torch\._dynamo\.exc\.\w`,
          'torch error: BackendCompilerFailed',
          "torch error: backend='inductor' raised",
          'torch gave an InductorError',
          'torch gave a CppCompileError',
          'error in torch._dynamo.exc.Unsupported',
        ],
      ],
      advise: (scene) => offer(messages.failed(), setVariable(scene, 'TORCHDYNAMO_DISABLE', '1')),
    },
    {
      cause: 'none',
      hints: [
        [
          re`(tensorfloat32 tensor cores for float32|skipping cudagraphs due to|does not support bfloat16 compilation natively)${NOTHING_FAILS}`,
          'skipping cudagraphs due to a mutated input',
        ],
      ],
      advise: () => ({}),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`pass_fds not supported on windows${amid('inductor')}|too large to convert to c long${amid('inductor|static_cuda_launcher')}`,
          'InductorError: pass_fds not supported on Windows',
          'in torch/_inductor\nOverflowError: too large to convert to C long',
        ],
      ],
      advise: (scene) =>
        offer(
          messages.onWindows(),
          setVariable({ ...scene, system: 'windows' }, 'TORCHINDUCTOR_COMPILE_THREADS', '1'),
          setVariable(
            { ...scene, system: 'windows' },
            'TORCHINDUCTOR_USE_STATIC_CUDA_LAUNCHER',
            '0',
          ),
        ),
    },
  ],
};
