import { glibcFloors } from '../../compat/tables/cuda';
import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { change, look } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { offer } from '../remedies';

const MATHS = re`(rsqrt|sinpi|cospi)f?`;

export const glibcTooNew: Cause = {
  id: 'glibc-too-new',
  title: {
    en: 'The system’s C library is too new for this CUDA',
    zh: '系统的 C 库对当前 CUDA 来说过新',
  },
  meaning: {
    en: 'A newer glibc declares maths functions that this CUDA’s headers declare differently, so nvcc fails on every file. Programs that are already built still run.',
    zh: '较新的 glibc 声明了一些数学函数，与当前 CUDA 头文件中的声明不一致，因此 nvcc 编译任何文件都会失败。已编译好的程序仍可运行。',
  },
  fix: {
    en: 'Install a newer CUDA Toolkit, one that fits this system. If the GPU or the project needs this one, build in a container of an older Ubuntu.',
    zh: '安装适合本系统的较新 CUDA 工具包。如果 GPU 或项目只能用当前版本，请在较旧的 Ubuntu 容器中构建。',
    remedies: [look('advice', '--for', 'cuda')],
  },
  avoid: {
    en: 'Another gcc changes nothing, since all of them read the same headers. Never downgrade glibc: the whole system runs on it.',
    zh: '换用其他版本的 gcc 没有用，它们读取的是同一套头文件。切勿降级 glibc，整个系统都依赖它。',
  },
  proofs: [
    [
      re`exception specification is incompatible with that of previous function ${MATHS}`,
      'exception specification is incompatible with that of previous function "sinpif"',
    ],
  ],
  signs: [
    [
      re`mathcalls\.h \d+ error exception specification
        |${MATHS}.{0,30}has a different exception specifier
        |(nvcc|cuda).{0,24}incompatible with glibc`,
      'cospi(double) has a different exception specifier',
      '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"',
      'nvcc 13.0 is incompatible with glibc 2.42',
    ],
  ],
  leadsTo: ['gcc-too-new', 'nvcc-not-on-path', 'nvcc-unsupported-arch'],
  machine: { topic: 'compiler' },
  advise({ line }) {
    const floor = glibcFloors.findLast(({ functions }) =>
      functions.some((name) => line.includes(name)),
    );
    if (!floor) return undefined;
    const { glibc, cuda } = floor;
    return {
      note: explainMessages.glibcClash({ glibc, cuda }),
      ...offer(fixMessages.newerToolkit({ cuda }), change({ kind: 'install', cuda })),
    };
  },
};
