// Commands from a tutorial for another system, or for another release.
import { defineMessages } from '../../../text';
import type { Wording } from '../../cause';
import { re } from '../../pattern';
import { IS_NO_COMMAND } from '../../phrases';
import { offer, pip } from '../../remedies';

const messages = defineMessages({
  unixSetting: {
    en: 'NAME=value before a command works only on Linux. On Windows, set each variable on a line of its own, and then run the rest of the command: set "{name}=value" in a Command Prompt, or $env:{name} = "value" in PowerShell.',
    zh: '在命令前写“变量=值”只适用于 Linux。在 Windows 上请先单独一行设置每个变量，再运行命令的其余部分：命令提示符中用 set "{name}=值"，PowerShell 中用 $env:{name} = "值"。',
  },
  jaxExtra: {
    en: 'This JAX has no extra of that name, so only its CPU part was installed. With a current Python, install "jax[cuda12]", which needs driver 525 or later.',
    zh: '这个版本的 JAX 没有该名称的附加组件，因此只装上了 CPU 部分。请在较新的 Python 中安装“jax[cuda12]”，它需要 525 或更高版本的驱动。',
  },
  oldCompilerMeaning: {
    en: 'The only C++ compiler that the build found is older than this CUDA accepts.',
    zh: '构建时找到的 C++ 编译器比该 CUDA 要求的最低版本还旧。',
  },
  oldCompiler: {
    en: 'Install a g++ in the range that the message gives, beside the system’s (apt’s g++-N, devtoolset, a module, or conda’s gxx_linux-64), set CC and CXX to its gcc and g++, and build again.',
    zh: '请在系统自带的之外另装一个符合提示范围的 g++（apt 的 g++-N、devtoolset、module 或 conda 的 gxx_linux-64），把 CC 和 CXX 设为它的 gcc 和 g++，再重新构建。',
  },
});

const BUILD_VARIABLE =
  /cmake_args|force_cmake|(?:torch_)?cuda_[a-z_]{4,20}|max_jobs|force_cuda|ds_build_\w{1,20}/;

export const typedCommandWordings: Wording[] = [
  {
    cause: 'build-failed',
    leads: [
      [
        re`\b${BUILD_VARIABLE.source}(=\S{0,80})? ${IS_NO_COMMAND}(?<=recognized|命令|识别为)`,
        "error: 'CMAKE_ARGS' is not recognized as a command",
      ],
    ],
    advise: ({ line }) =>
      offer(messages.unixSetting({ name: BUILD_VARIABLE.exec(line)?.[0].toUpperCase() ?? 'NAME' })),
  },
  {
    cause: 'cpu-only-build',
    hints: [
      [
        re`jax [\d.]{1,12} does not provide the extra (cuda|gpu)`,
        "WARNING: jax 0.4.1 does not provide the extra 'cuda12'",
      ],
    ],
    advise: (scene) => offer(messages.jaxExtra(), pip(scene, 'install --upgrade', 'jax[cuda12]')),
  },
  {
    cause: 'gcc-missing',
    signs: [
      [
        re`less than the minimum required version by cuda`,
        'error: g++ is less than the minimum required version by CUDA 12.1',
      ],
    ],
    advise: () => ({ meaning: messages.oldCompilerMeaning(), fix: messages.oldCompiler() }),
  },
];
