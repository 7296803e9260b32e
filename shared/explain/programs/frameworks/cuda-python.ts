import { change, program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import { currentBuild, NO_TOOLKIT, NOT_BUILT, ownFault } from './advice';

function oneWheel(scene: Scene): Advice {
  return offer(
    {
      en: 'Uninstall every CuPy package, and install only the ready-built one for your CUDA: "cupy-cuda12x[ctk]" or "cupy-cuda13x[ctk]", which bring the libraries and headers, or cupy-cuda11x with a CUDA 11 toolkit named in CUDA_PATH. Change it in the requirements too: plain "cupy" compiles from source, and names such as cupy-cuda102 are retired. Use a 64-bit Python on Linux or Windows, outside CuPy’s source folder.',
      zh: '卸载所有 CuPy 软件包，只安装与 CUDA 对应的预编译版本：自带库和头文件的“cupy-cuda12x[ctk]”或“cupy-cuda13x[ctk]”，或者 cupy-cuda11x（需用 CUDA_PATH 指向 CUDA 11 工具包）。依赖清单也要一并修改：单独的“cupy”会从源码编译，cupy-cuda102 之类的包名已停用。请在 Linux 或 Windows 上使用 64 位 Python，且不要在 CuPy 的源码文件夹中运行。',
    },
    ...currentBuild(scene),
  );
}

export const cupy: Program = {
  id: 'cupy',
  packages: [],
  errors: [
    {
      cause: 'add-on-mismatch',
      mends: [
        ...NOT_BUILT,
        ...NO_TOOLKIT,
        'nvcc-unsupported-arch',
        'cl-missing',
        'gcc-missing',
        'cuda-library-missing',
      ],
      hints: [
        [
          re`cupy is not correctly installed(?![^]{0,900}no module named)|your cuda environment is invalid|no module named cupy\.cuda\b(?!\.)`,
          'ImportError: CuPy is not correctly installed',
          'Exception: Your CUDA environment is invalid',
          "No module named 'cupy.cuda'",
        ],
      ],
      advise: (scene) => (scene.library && scene.cuda !== '11' ? undefined : oneWheel(scene)),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`no attribute compile_with_cache|module cupy has no attribute util\b`,
          "module 'cupy.cuda' has no attribute 'compile_with_cache'",
          "module 'cupy' has no attribute 'util'",
        ],
      ],
      advise: () =>
        offer({
          en: 'The code is for an older CuPy. Write cupy.RawModule(code=source).get_function(name) in place of compile_with_cache, or stay below CuPy 13; and cupy.memoize in place of cupy.util.memoize.',
          zh: '这段代码是为旧版 CuPy 写的。请把 compile_with_cache 改为 cupy.RawModule(code=source).get_function(name)，或使用低于 13 的 CuPy；并把 cupy.util.memoize 改为 cupy.memoize。',
        }),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed'],
      advise: (scene) =>
        /nvrtc|compil/.test(scene.line)
          ? offer(
              {
                en: 'Read the compiler’s message below this line. A missing header or an unknown architecture means that CuPy and CUDA do not fit: install one current CuPy with its own CUDA parts, point CUDA_PATH at no other release, and delete the .cupy/kernel_cache folder in your home. On Windows, keep non-English letters out of the Python and TEMP paths. An error in a kernel’s own line is the program’s.',
                zh: '请查看这一行下面的编译器消息。缺少头文件或架构未知，说明 CuPy 与 CUDA 不配套：请只安装一个自带 CUDA 组件的最新 CuPy，不要让 CUDA_PATH 指向其他版本，并删除主文件夹下的 .cupy/kernel_cache。Windows 上 Python 和 TEMP 的路径中不要有中文。如果错在核函数自己的代码行，则是程序的问题。',
              },
              ...currentBuild(scene),
            )
          : undefined,
    },
  ],
};

function buildPyCuda(scene: Scene): Advice {
  const paths =
    'export PATH=/usr/local/cuda/bin:$PATH CPATH=/usr/local/cuda/include LIBRARY_PATH=/usr/local/cuda/lib64:/usr/local/cuda/lib64/stubs';
  return offer(
    {
      en: 'PyCUDA is compiled on installing. It needs a CUDA Toolkit with nvcc on the path, a C++ compiler (Visual Studio’s C++ tools on Windows) and Python’s headers (python3-dev). On Windows, CUDA_PATH must name the toolkit that it was built with. Then install its newest release afresh, in a new terminal, without sudo and outside its source folder. Or take conda-forge’s ready-built pycuda.',
      zh: 'PyCUDA 在安装时编译，需要 CUDA 工具包（nvcc 须在路径中）、C++ 编译器（Windows 上为 Visual Studio 的 C++ 工具）和 Python 头文件（python3-dev）。Windows 上 CUDA_PATH 须指向编译它时所用的工具包。备齐后，请打开新终端，在其源码文件夹之外、不加 sudo 重新安装最新版本；或使用 conda-forge 预编译的 pycuda。',
    },
    change({ kind: 'install' }),
    ...(scene.system === 'windows' ? [] : [program(paths)]),
    pip(scene, 'install --force-reinstall --no-cache-dir pycuda'),
  );
}

export const pyCuda: Program = {
  id: 'pycuda',
  packages: [],
  errors: [
    {
      cause: 'package-missing',
      mends: [...NOT_BUILT, ...NO_TOOLKIT, 'package-missing', 'extension-mismatch'],
      hints: [
        [
          re`no module named (pycuda\.)?_driver${amid('pycuda')}|dll load failed while importing _driver\b|initialization of _driver raised`,
          "No module named 'pycuda._driver'",
          'DLL load failed while importing _driver',
          'SystemError: initialization of _driver raised an exception',
        ],
      ],
      advise: (scene) => (/kernel\.cu/.test(scene.near) ? undefined : buildPyCuda(scene)),
    },
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`nvcc (compilation|preprocessing) of.{0,200}failed`,
          'error: nvcc preprocessing of a.cu failed',
        ],
      ],
      advise: () =>
        offer({
          en: 'PyCUDA runs nvcc as the program runs, and the "stderr" below this line gives the reason. Usually nvcc lacks its C++ compiler (on Windows put the folder of cl.exe on Path; on Linux use a GCC that this CUDA accepts), or the toolkit does not know this GPU. An error in a line of kernel.cu is the program’s.',
          zh: 'PyCUDA 在运行时调用 nvcc，原因见这一行下面的“stderr”。通常是 nvcc 找不到 C++ 编译器（Windows 上请把 cl.exe 所在文件夹加入 Path，Linux 上请使用该 CUDA 支持的 GCC），或工具包不支持这块 GPU。如果错在 kernel.cu 的某一行，则是程序的问题。',
        }),
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`explicit_context_dependent failed|context stack was not empty|cu(funcsetblockshape|launchkernel) failed: invalid resource handle`,
          'error: explicit_context_dependent failed',
          'PyCUDA ERROR: the context stack was not empty',
          'error: cuFuncSetBlockShape failed: invalid resource handle',
        ],
      ],
      advise: () =>
        ownFault({
          en: 'Each thread needs the CUDA context: call push() on it before GPU work and pop() afterwards, in a finally block. Beside PyTorch or TensorRT, import pycuda.autoprimaryctx in place of pycuda.autoinit. If another error came first, mend that one.',
          zh: '每个线程都需要 CUDA 上下文：使用 GPU 前调用它的 push()，之后在 finally 中调用 pop()。与 PyTorch 或 TensorRT 同用时，请导入 pycuda.autoprimaryctx 而不是 pycuda.autoinit。如果前面还有别的错误，请先解决那个。',
        }),
    },
  ],
};
