import type { Cause } from '../cause';
import { re } from '../pattern';
import { CUDA_LIBRARY, UNSUPPORTED } from '../phrases';

export const wrongPlatform: Cause = {
  id: 'wrong-platform',
  title: { en: 'The project is 32-bit', zh: '项目是 32 位的' },
  meaning: {
    en: 'The project or the compiler targets Win32 (x86), and CUDA has only 64-bit libraries.',
    zh: '项目或编译器的目标平台是 Win32（x86），而 CUDA 只提供 64 位的库。',
  },
  fix: {
    en: 'Switch the solution platform to x64, pass "-A x64" to CMake in a fresh build folder, or use the x64 developer prompt.',
    zh: '把解决方案平台切换为 x64，或在新的构建文件夹中给 CMake 传入“-A x64”，或使用 x64 开发者命令提示符。',
  },
  avoid: {
    en: 'Do not look for 32-bit CUDA libraries or add lib\\Win32 to the project: current releases have none.',
    zh: '不要去找 32 位的 CUDA 库，也不要把 lib\\Win32 加入项目：现在的版本已经没有它们了。',
  },
  proofs: [
    [
      re`(cu\w{2,12}\.lib|\.cu\.obj).{0,60}(machine type|计算机类型)
        |(32|64) bit compilation is (only|not|no longer) supported
        |nvcc.{0,24}(32 bit compilation|-m32 is not|unsupported machine)
        |cuda.{0,30}${UNSUPPORTED}.{0,8}(32-?bit(?! (int|float|ind))|win32)
        |lnk20(19|01)[^@\n]{0,40}_cu(da|blas|dnn|fft)\w+@\d`,
      'nvcc fatal: 32 bit compilation is not supported',
      "cudart.lib: LNK4272: library machine type 'x64' conflicts with 'x86'",
      'CUDA is unsupported in Win32 builds',
      'LNK2019: unresolved external symbol _cudaFree@4',
    ],
  ],
  signs: [
    [
      re`--machine 32.{0,300}(exited with code|已退出)|asm operand type size.{0,8}does not match
        |first parameter of allocation function must be
        |(cuda|nvcc).{0,60}(requires|only supports?|needs).{0,12}(64-bit|x64) (host|platform|build
        |compiler|target)|not a valid win32 application(?!.{0,200}torch\\+lib).{0,160}${CUDA_LIBRARY}`,
      'CUDA requires a 64-bit host',
      'error: first parameter of allocation function must be of type size_t',
      'nvcc --machine 32 a.cu exited with code 1',
      'asm operand type size(8) does not match',
      'not a valid Win32 application: cudart64_12.dll',
    ],
  ],
  hints: [
    [
      re`cuda.{0,40}only 64-bit platforms|module machine type.{0,80}\.cu\.obj
        |library machine type.{0,8}conflicts with target|库计算机类型.{0,8}与目标`,
      "library machine type 'x64' conflicts with target machine type 'x86'",
      'CUDA has only 64-bit platforms',
      'module machine type x64 in a.cu.obj',
      '库计算机类型“x64”与目标冲突',
    ],
  ],
  leadsTo: [
    'cuda-library-missing',
    'link-library-missing',
    'msvc-unsupported',
    'vs-integration-missing',
  ],
};
