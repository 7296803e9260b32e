import { fixMessages } from '../../messages/explain-fixes';
import { change, look } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { UNSUPPORTED } from '../phrases';
import { offer } from '../remedies';

export const msvcUnsupported: Cause = {
  id: 'msvc-unsupported',
  title: {
    en: 'This CUDA and this Visual Studio do not fit',
    zh: 'CUDA 与 Visual Studio 版本不匹配',
  },
  meaning: {
    en: 'nvcc and Microsoft’s C++ compiler each check the other’s version, and one has refused. An update of Visual Studio is the usual trigger.',
    zh: 'nvcc 和微软的 C++ 编译器会互相检查版本，其中一方拒绝了对方。通常是 Visual Studio 更新所致。',
  },
  fix: {
    en: 'Install a newer CUDA Toolkit, or add an older MSVC toolset in the Visual Studio Installer and select it ("vcvarsall.bat x64 -vcvars_ver=14.39", for example). GPUwright can name a pair that fits.',
    zh: '安装更新的 CUDA 工具包，或在 Visual Studio Installer 中添加较旧的 MSVC 工具集并选用它（例如“vcvarsall.bat x64 -vcvars_ver=14.39”）。GPUwright 可以给出相互匹配的版本。',
    remedies: [look('advice')],
  },
  avoid: {
    en: 'Do not pass "-allow-unsupported-compiler" or edit host_config.h: the real incompatibilities remain.',
    zh: '不要使用“-allow-unsupported-compiler”，也不要修改 host_config.h：真正的不兼容仍然存在。',
  },
  proofs: [
    [
      re`unsupported microsoft visual studio version|unexpected compiler version, expected cuda
        |nvcc.{0,40}(cannot find a supported|unsupported).{0,16}(cl version|microsoft visual
        |host compiler version)|不支持的 microsoft visual studio`,
      'unsupported Microsoft Visual Studio version',
      'STL1002: Unexpected compiler version, expected CUDA 12.4',
      '不支持的 microsoft visual studio',
      'nvcc fatal: unsupported cl version',
    ],
  ],
  signs: [
    [
      re`host_config\.h.{0,30}c1189|stl1002|no supported version of visual studio
        |(msvc|visual studio) .{0,24}(${UNSUPPORTED}|too new).{0,12}(cuda|nvcc)
        |cuda.{0,16}${UNSUPPORTED} (with )?(msvc|visual studio)`,
      'Visual Studio 2026 is not supported by CUDA 12.4',
      'STL1002: Unexpected compiler version, expected CUDA 12.4',
      'no supported version of visual studio',
      'host_config.h(153): error C1189',
      'CUDA 11.8 is incompatible with MSVC 14.40',
    ],
  ],
  hints: [
    [
      re`cudafe\+\+ died with status.{0,24}access_violation|host compiler targets unsupported os
        |msvc.{0,20}include[\\/][\w.]+\(\d+\): error :
        |nvcc\.exe[^]{0,12}is not able to compile a simple`,
      "nvcc error: 'cudafe++' died with status 0xC0000005 (ACCESS_VIOLATION)",
      'host compiler targets unsupported os',
      'MSVC\\14.50.1\\include\\vector(70): error : expected a type',
      'nvcc.exe is not able to compile a simple program',
    ],
  ],
  leadsTo: ['nvcc-not-on-path', 'vs-integration-missing', 'cl-missing'],
  machine: { topic: 'compiler' },
  advise({ line }) {
    const cuda = /expected cuda (1\d\.\d)/.exec(line)?.[1];
    return cuda
      ? offer(fixMessages.newerToolkit({ cuda }), change({ kind: 'install', cuda }))
      : undefined;
  },
};
