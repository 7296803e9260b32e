import { fixMessages } from '../../messages/explain-fixes';
import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re } from '../pattern';
import { CANNOT, CANNOT_FIND, IS_MISSING, IS_NO_COMMAND } from '../phrases';
import { offer } from '../remedies';

export const clMissing: Cause = {
  id: 'cl-missing',
  title: { en: 'Microsoft’s C++ compiler is out of reach', zh: '找不到微软的 C++ 编译器' },
  meaning: {
    en: 'On Windows nvcc needs cl.exe. It is not installed, or this terminal was not set up to find it.',
    zh: '在 Windows 上 nvcc 需要 cl.exe。它没有安装，或者当前终端没有配置好，找不到它。',
  },
  fix: {
    en: 'Install “Desktop development with C++” in the Visual Studio Installer (the free Build Tools will do), and build from the “x64 Native Tools Command Prompt” or GPUwright’s CUDA prompt in the Start menu.',
    zh: '在 Visual Studio Installer 中安装“使用 C++ 的桌面开发”（免费的生成工具即可），然后在开始菜单的“x64 Native Tools Command Prompt”或 GPUwright 的 CUDA 命令提示符中编译。',
  },
  avoid: {
    en: 'Do not copy cl.exe elsewhere or put only its folder on Path: it also needs the INCLUDE and LIB that the prompt sets.',
    zh: '不要把 cl.exe 复制到别处，也不要只把它的文件夹加入 Path：它还需要命令提示符所设置的 INCLUDE 和 LIB。',
  },
  proofs: [[re`cannot find compiler cl( exe| in path)`, 'nvcc: cannot find compiler cl.exe']],
  signs: [
    [re`nmake -\?[^]{0,80}failed with`, "Running 'nmake' '-?' failed with: no such file"],
    [
      re`(['"]cl(\.exe)?['"]|\bcl\.exe|(?<![\w.])cl:|compiler: cl) (${IS_NO_COMMAND}|is not found
        |failed: (none|no such)|is not a full path)|checking compiler version for cl
        |where cl returned non`,
      'cl.exe: command not found',
      'checking compiler version for cl',
      'where cl returned non',
    ],
    [
      re`(${CANNOT_FIND}|${CANNOT} (run|execute)).{0,24}?(\bcl\.exe|['"]cl['"]|msvc\b|vcvars
        |(supported )?microsoft visual c)|could not set up the environment for microsoft visual
        |visual studio configuration file.{0,24}could not be`,
      'the build could not find vcvarsall.bat',
      'could not set up the environment for microsoft visual',
      'Visual Studio configuration file a.bat could not be found',
    ],
  ],
  hints: [
    [
      re`failed to preprocess host compiler properties${amid(re`cl\.exe`)}
        |createprocess.{0,24}cl /showincludes|distutils_use_sdk is not set`,
      'the VC environment is activated but DISTUTILS_USE_SDK is not set',
      'cl.exe: failed to preprocess host compiler properties',
      'CreateProcess failed: cl /showIncludes',
    ],
    [
      re`${CANNOT} (find|locate|detect) (an?y? |the )?(instance of |compatible |suitable 
        |valid )?visual (studio|c\+\+)(?! integration)
        |visual c\+\+ [\d.]* (or greater )?is required
        |(msvc|vcvars\w*\.bat|c\+\+ build tools)( are)? (${IS_MISSING}|absent|not installed)
        |(找不到|未找到) visual studio|running nmake.{0,12}failed|cl\.exe in path.{0,200}different`,
      'Microsoft Visual C++ 14.0 is required',
      'the C++ Build Tools are absent, so nvcc stops',
      'could not find any instance of Visual Studio',
      '未找到 Visual Studio',
      "Running 'nmake' '-?' failed",
      'cl.exe in PATH is different from -ccbin',
    ],
    [
      re`no cmake_c(xx)?_compiler could be found${amid(re`visual studio|nmake|vcxproj`)}`,
      'Generator: Visual Studio 17\nNo CMAKE_CXX_COMPILER could be found',
    ],
  ],
  leadsTo: ['nvcc-not-on-path'],
  machine: { topic: 'compiler' },
  advise: ({ line }) =>
    /distutils_use_sdk/.test(line)
      ? offer(fixMessages.useSdk(), program('set DISTUTILS_USE_SDK=1'))
      : undefined,
};
