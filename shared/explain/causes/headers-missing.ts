import { fixMessages } from '../../messages/explain-fixes';
import { change, program } from '../../model/remedy';
import type { Advice, Cause, Scene } from '../cause';
import { addComponent, addSeparateLibrary } from '../components';
import { re } from '../pattern';
import { CANNOT_FIND, IS_MISSING } from '../phrases';
import { offer } from '../remedies';

/** Not a project's own header whose name ends like one of NVIDIA's. */
const HEADER = re`(?<![\w-]|(aten|c10|opencv2|torch)/[\w/]{0,40})(cuda(_(runtime|fp|bf|prof|gl|occ|pipe|awb)\w{0,16}|typedefs)?
  |cu(dnn|blas|sparse|solver|fft|rand|pti|file|complex)\w{0,16}|nccl|nv(rtc|ml|jpeg|toolsext|jitlink|vm|ptxcompiler)|npp\w?
  |(library|builtin|driver|vector)_types|math_constants|device_launch_parameters|host_(config|defines)|cooperative_groups)\.h\b`;

function supply(scene: Scene, header: string): Advice | undefined {
  if (/^cuda(?:_runtime(?:_api)?|_fp16)?\.h/.test(header) && scene.system !== 'windows') {
    return offer(
      fixMessages.includePath({ header }),
      program('export CPATH="${CUDA_HOME:-/usr/local/cuda}/include${CPATH:+:$CPATH}"'),
      change({ kind: 'install' }),
    );
  }
  if (/^(?:cub|thrust|nv|cuda\/std)\//.test(header)) return offer(fixMessages.addCccl({ header }));
  return addSeparateLibrary(scene, header) ?? addComponent(header);
}

export const headersMissing: Cause = {
  id: 'headers-missing',
  title: { en: 'CUDA or cuDNN headers are missing', zh: '缺少 CUDA 或 cuDNN 头文件' },
  meaning: {
    en: 'The compiler cannot find a CUDA or cuDNN header. Only the run-time libraries are installed, or the toolkit’s include folder is not on the include path.',
    zh: '编译器找不到 CUDA 或 cuDNN 的头文件。可能只安装了运行时库，或者工具包的 include 文件夹不在头文件搜索路径中。',
  },
  fix: {
    en: 'Install the whole toolkit, and cuDNN. If the header is on disk, add the toolkit’s include folder to the build: "-I$CUDA_HOME/include", or link CUDA::cudart in CMake.',
    zh: '安装完整的工具包和 cuDNN。如果头文件已在磁盘上，请把工具包的 include 文件夹加入构建：“-I$CUDA_HOME/include”，或在 CMake 中链接 CUDA::cudart。',
    remedies: [change({ kind: 'install' }), change({ kind: 'cudnn' })],
  },
  avoid: {
    en: 'Do not copy single headers into place: they include one another, and must match the libraries.',
    zh: '不要单独复制某个头文件：它们相互引用，而且必须与库的版本一致。',
  },
  signs: [
    [
      re`${HEADER} (${IS_MISSING}|unusable)|(${CANNOT_FIND}|c1083).{0,48}?${HEADER}`,
      'fatal error: curand_kernel.h: No such file or directory',
      'C1083: 无法打开包括文件: “cuda_runtime.h”',
    ],
    [
      re`(fatal error|include file|source file|包括文件|源文件) (thrust/|cub/|nv/target|cuda/std|crt/)
        |(cudnn|cuda) (header|include) (files? |directory )?(is |are |was |were )?(not found
        |missing)|failed to find cuda headers|could not find cud\w+ missing.{0,24}cud\w+_include`,
      'fatal error: thrust/complex.h: No such file',
      'failed to find CUDA headers',
      'Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS)',
      'cuDNN header files not found',
    ],
  ],
  machine: {
    topic: 'toolkit',
    findings: ['no-toolkit', 'toolkit-gone', 'files-missing', 'cuda-home-unset'],
  },
  advise: (scene) => (scene.header ? supply(scene, scene.header) : undefined),
};
