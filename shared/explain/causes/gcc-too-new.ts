import { cudaLineOf } from '../../compat/lookup';
import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re, unless } from '../pattern';
import { CANNOT, UNSUPPORTED } from '../phrases';
import { offer } from '../remedies';

const GCC = re`\bgcc|\bg\+\+`;

export const gccTooNew: Cause = {
  id: 'gcc-too-new',
  title: { en: 'GCC is too new for this CUDA', zh: 'GCC 版本对当前 CUDA 来说过新' },
  meaning: {
    en: 'nvcc hands part of its work to GCC, and each CUDA release accepts GCC only up to a certain version.',
    zh: 'nvcc 要调用 GCC 完成部分编译，而每个 CUDA 版本只支持到某个版本为止的 GCC。',
  },
  fix: {
    en: 'Install an accepted g++ beside the default one and select it for CUDA alone ("nvcc -ccbin", or CUDAHOSTCXX for CMake), or install a newer CUDA Toolkit. CUDA 11.8 takes GCC up to 11, 12.1 up to 12, 12.4 up to 13, and 12.8 up to 14. See with "nvcc -V" that an old /usr/bin/nvcc is not the one in use.',
    zh: '在默认编译器之外另装一个受支持的 g++，并只让 CUDA 使用它（“nvcc -ccbin”，CMake 则用 CUDAHOSTCXX）；或者安装更新的 CUDA 工具包。CUDA 11.8 最高支持 GCC 11，12.1 支持到 12，12.4 支持到 13，12.8 支持到 14。请用“nvcc -V”确认正在使用的不是旧的 /usr/bin/nvcc。',
  },
  avoid: {
    en: 'Do not change the system’s default gcc, which also builds the kernel’s modules. "-allow-unsupported-compiler" only hides the check.',
    zh: '不要更改系统默认的 gcc，内核模块也靠它编译。“-allow-unsupported-compiler”只是跳过检查，并不解决问题。',
  },
  proofs: [
    [
      re`unsupported gnu version
        |gcc (versions later than [\d.]+|[\d.]+ and up) (are )?not supported
        |greater than the maximum required version by cuda|不支持的 gnu 版本`,
      'gcc versions later than 11 are not supported',
      'unsupported GNU version!',
      'greater than the maximum required version by CUDA',
      '不支持的 gnu 版本',
    ],
  ],
  signs: [
    [
      re`unsupported clang version|failed to verify gcc version
        |unsupported compiler.{0,24}use --override
        |parameter packs not expanded${amid('std_function')}
        |identifier _float(32|64|128)x? is undefined|user-defined literal operator not found
        |attribute __malloc__ does not take`,
      'error: identifier "_Float128" is undefined',
      'unsupported clang version',
      'failed to verify gcc version',
      'user-defined literal operator not found',
      'attribute __malloc__ does not take',
      'unsupported compiler: 13.2. Use --override',
      'std_function.h:435: error: parameter packs not expanded',
    ],
  ],
  hints: [
    [
      re`(include/c\+\+|/bits)/[\w+./-]{1,60}\(\d+\): error:(?! exception spec)
        |\.h\(\d+\): error: identifier __builtin|no supported gcc/g\+\+ host
        |${CANNOT} find a gcc.{0,30}(cuda|nvcc)`,
      '/usr/include/c++/14/array(3): error: expected an identifier',
      'amx.h(42): error: identifier "__builtin_ia32" is undefined',
      'No supported gcc/g++ host compiler found',
      'could not find a GCC for nvcc',
    ],
    [
      re`(cuda|nvcc).{0,40}(${GCC}.{0,24}(${UNSUPPORTED}|too new|too recent|up to
        |or (older|lower|earlier))|${UNSUPPORTED} (with )?${GCC})
        |${GCC}.{0,24}too (new|recent).{0,60}(cuda|nvcc)`,
      'gcc 14 is too new for this CUDA',
      'CUDA 11.8 works with gcc up to 11, but gcc 13 was found',
    ],
  ],
  resemblances: [
    [
      re`include/c\+\+/[\w+./-]{1,60}:\d+:\d+: (error|note)${amid(re`nvcc.{0,8}failed`)}`,
      "/usr/include/c++/9/tuple:4:2: error: no match\nerror: command 'nvcc' failed",
    ],
    [
      re`(cuda|nvcc).{0,60}not able to compile a simple${unless(re`\.exe`)}`,
      'the CUDA compiler is not able to compile a simple program',
    ],
  ],
  leadsTo: ['build-failed', 'nvcc-not-on-path', 'installer-failed'],
  machine: { topic: 'compiler' },
  advise({ line, foundCuda, system }) {
    const newest =
      /later than (\d\d?)\b/.exec(line)?.[1] ??
      (foundCuda && cudaLineOf(foundCuda)?.gcc.advisedMax);
    if (!newest || system === 'windows') return undefined;
    // No supported Ubuntu has a package of these.
    if (Number(newest) < 7)
      return offer(symptomFixes.newerToolkitOrTarget(), change({ kind: 'install' }));
    const variables = `CC=gcc-${newest} CXX=g++-${newest} CUDAHOSTCXX=g++-${newest} NVCC_CCBIN=g++-${newest}`;
    return offer(
      fixMessages.olderGcc({ newest }),
      program(`sudo apt install g++-${newest} && export ${variables}`),
    );
  },
};
