import { change, look } from '../../model/remedy';
import type { Cause } from '../cause';
import { toolkitForBuild } from '../extensions';
import { near, re, unless } from '../pattern';
import { ABSENT, CANNOT, IS_MISSING, IS_NO_COMMAND } from '../phrases';

export const nvccNotOnPath: Cause = {
  id: 'nvcc-not-on-path',
  title: { en: 'nvcc cannot be found', zh: '找不到 nvcc' },
  meaning: {
    en: 'The shell or the build system cannot find the CUDA compiler. Often the toolkit is installed and only its bin folder is not on PATH.',
    zh: '终端或构建系统找不到 CUDA 编译器。很多时候工具包已经装好，只是它的 bin 文件夹不在 PATH 中。',
  },
  fix: {
    en: 'If a toolkit is on disk, GPUwright can put it on PATH; if not, install one. Then restart the terminal and the editor. Mind that sudo has a PATH of its own. A Makefile may need nvcc’s full path in NVCC, and CMake in CUDACXX; a container needs a "devel" image.',
    zh: '如果磁盘上已有工具包，GPUwright 可以把它加入 PATH；如果没有，请先安装。之后重启终端和编辑器。注意 sudo 使用的是另一套 PATH。Makefile 可能需要在 NVCC 中写明 nvcc 的完整路径，CMake 则用 CUDACXX；容器需使用“devel”镜像。',
    remedies: [look('toolkits'), change({ kind: 'repair' }), change({ kind: 'install' })],
  },
  avoid: {
    en: 'Do not run "apt install nvidia-cuda-toolkit" as Ubuntu suggests: it adds a second, usually older toolkit that can hide the right one.',
    zh: '不要照 Ubuntu 的提示运行“apt install nvidia-cuda-toolkit”：它会再装一份通常更旧的工具包，可能遮蔽正确的那份。',
  },
  signs: [
    [
      re`nvcc(\.exe)? (binary |executable |compiler )?(${IS_NO_COMMAND}|${IS_MISSING}
        |is (currently )?not (in|on|available|installed)|inaccessible)
        |(command not found|unknown command|找不到命令|未找到命令|找不到|未找到|无法找到
        |\bno (valid |working |usable )?|failed checking for|unknown compiler\(s\)) nvcc\b
        |nvcc\.\.\. no\b|program nvcc found: no`,
      'bash: nvcc: command not found',
      'zsh: command not found: nvcc',
      'checking for nvcc... no',
      'program nvcc found: no',
    ],
    [
      re`${CANNOT} (find|locate|execute|run|spawn) (the |a |program )?(nvcc|cuda compiler)
        |(no such file or directory|没有那个文件或目录|permission denied): b?['"][^'"\n]{0,100}nvcc
        |is nvcc installed|cuda compiler (was |is )?not found
        |nvcc.{0,30}(returned non-zero exit status (127|9009)|winerror 2\])
        |(which|where) nvcc returned non|bare_metal_version is not defined`,
      "FileNotFoundError: No such file or directory: 'nvcc'",
      'is nvcc installed',
      "Command 'nvcc -V' returned non-zero exit status 127",
      'bare_metal_version is not defined',
      'Could not find nvcc',
      'CUDA compiler not found',
      "'which nvcc' returned non-zero",
    ],
    [
      re`no cmake_cuda_compiler could
        |cmake_cuda_compiler(-notfound| not set|[^]{0,120}is not a full path)
        |missing:.{0,60}cuda_nvcc_executable|cuda_toolkit_root_dir not found
        |environment variable cudacxx|please set (the )?cudatoolkit_root`,
      'CMAKE_CUDA_COMPILER-NOTFOUND',
      'No CMAKE_CUDA_COMPILER could be found',
      'CUDA_TOOLKIT_ROOT_DIR not found',
      'environment variable cudacxx',
      '(missing: CUDA_NVCC_EXECUTABLE)',
      'please set CUDAToolkit_ROOT',
    ],
  ],
  hints: [
    [re`-gencode: (command )?not found`, 'sh: -gencode: command not found'],
    [
      re`cuda compiler (identification is unknown|- notfound)
        |cuda (toolkit|sdk|installation) (was )?not (found|detected)
        |${CANNOT} (find|locate) (a |the )?cuda( toolkit| sdk| missing)
        |specify cuda_toolkit_root_dir|detect a default cuda arch
        |cmake_cuda_architectures must be non-empty
        |(error|fatal).{0,24}(nvcc|cuda toolkit) is required|\bno cuda (compiler|toolchain|sdk)
        |(未检测到|没有找到|未找到|找不到|未安装) cuda (toolkit|工具包|编译器)`,
      'CUDA Toolkit not found',
      'specify CUDA_TOOLKIT_ROOT_DIR',
      'detect a default CUDA arch',
      'cmake_cuda_architectures must be non-empty',
      'The CUDA compiler identification is unknown',
      'Could NOT find CUDAToolkit',
      'error: nvcc is required',
      'no CUDA toolchain',
      '未安装 CUDA 工具包',
    ],
    [
      re`${CANNOT} (find|invoke) (a )?(suitable )?(version of )?(ptxas|nvlink)|ptxas not found
        |no ptx compilation provider|createprocess\(null.{0,100}nvcc
        |(ensure|make sure).{0,60}nvcc is (in|on) 
        |neither.{0,40}nor (a |the )?(cuda compiler|nvcc)
        |cmakecudacompilerid\.cu[^]{0,300}output was:\s{0,2}no such file`,
      'could not find a suitable ptxas',
      'ptxas not found',
      'no PTX compilation provider',
      'CreateProcess(NULL, nvcc a.cu) failed',
      'ensure that nvcc is on PATH',
      'neither clang nor nvcc works',
      'CMakeCUDACompilerId.cu failed.\nThe output was:\nNo such file',
    ],
  ],
  resemblances: [
    [re`relying on driver to perform ptx`, 'Relying on driver to perform ptx compilation'],
    [
      re`${near(re`nvcc|cuda (compiler|toolkit)`, ABSENT, 24)}${unless(re`nvcc (fatal|warning)|locate package|\.(h|hpp|cuh)\b`)}
        |(${CANNOT} (find|locate|detect) cuda
        |\bcuda (is |was )?not (found|installed|detected))(?![\w:-]
        |\s(ext|ker|op|dri|dev|mod|gra))`,
      'the CUDA toolkit appears to be absent',
      'CUDA is not installed',
    ],
  ],
  leadsTo: ['headers-missing', 'link-library-missing'],
  machine: {
    topic: 'toolkit',
    findings: [
      'no-toolkit',
      'toolkit-gone',
      'files-missing',
      'nvcc-hidden',
      'file-mode-wrong',
      'cuda-home-unset',
    ],
  },
  advise: toolkitForBuild,
};
