import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { GPU_PACKAGE, GPU_PROGRAM } from '../gpu-packages';
import { amid, re } from '../pattern';
import { offer, replaceFramework } from '../remedies';

export const buildFailed: Cause = {
  id: 'build-failed',
  title: {
    en: 'A build failed, and this text does not say why',
    zh: '构建失败，但这段文字没有说明原因',
  },
  meaning: {
    en: 'These are the last lines of a failed build. The reason is in the first line with "error" above them.',
    zh: '这些只是构建失败后的最后几行，真正的原因在它们上方第一条含“error”的行中。',
  },
  fix: {
    en: 'Take a ready-built wheel or release for your PyTorch and CUDA, if there is one. Otherwise mend the usual reasons: a CUDA build of PyTorch must be installed first, in a Python that the project supports; "nvcc -V" must show PyTorch’s CUDA and know your GPU; the C++ compiler must be one that this CUDA accepts (GCC 11 for CUDA 11.8, Visual Studio 2022 on Windows); and pip needs "--no-build-isolation". An old project may need the PyTorch of its time, or a fork that was ported. Build afresh with MAX_JOBS=2 and "-v", and if it fails, paste the first error.',
    zh: '如果有与你的 PyTorch 和 CUDA 对应的预编译 wheel 或发行版，请直接使用。否则请排除常见原因：必须先在项目支持的 Python 中装好 CUDA 版 PyTorch；“nvcc -V”显示的版本必须与 PyTorch 的 CUDA 相同并支持你的 GPU；C++ 编译器必须是该 CUDA 接受的版本（CUDA 11.8 用 GCC 11，Windows 上用 Visual Studio 2022）；pip 需加上“--no-build-isolation”。旧项目可能需要它那个时期的 PyTorch，或已移植的分支。然后设置 MAX_JOBS=2 并加上“-v”重新完整构建，如果仍然失败，请粘贴第一条错误。',
    remedies: [look('checkup')],
  },
  hints: [
    [
      re`(filename too long|winerror 206|winerror 1314)${amid(re`xformers|flash.att|cutlass`)}`,
      'cutlass/docs/a.html: Filename too long',
    ],
  ],
  resemblances: [
    [
      re`guessing wheel url[^]{0,400}?error.{0,80}(closed conn|timed out|urlopen|reset by|ssl|refused|unreachable)`,
      'Guessing wheel URL: a.whl\nerror: the connection timed out',
    ],
    [
      re`(gbk|cp9\d\d|oem|utf-8|cp1) codec can't decode${amid(re`cpp_extension|ninja|nvcc`)}`,
      "cpp_extension.py\nUnicodeDecodeError: 'gbk' codec can't decode it",
    ],
    [
      re`nvcc compilation of.{0,200}failed|(install|building wheel) for ${GPU_PACKAGE}.{0,24}error|setting up pytorch plugin.{0,60}failed
        |compiling the cuda compiler identification.{0,60}failed|\*\*\* cuda.{0,40}stop\.
        |(torch|c10|aten|pybind11)[\\/][\w\\/.]{1,80}\.h\(\d+\): error|cmake build failed${amid(GPU_PROGRAM)}`,
      'nvcc compilation of a.cu failed',
      'Running setup.py install for apex: error',
      'Setting up PyTorch plugin "a" failed',
      'Compiling the CUDA compiler identification source failed',
      'Makefile:3: *** CUDA check went wrong. Stop.',
      'include/c10/util/a.h(12): error C2059',
      'CMake build failed for the CUDA backend',
    ],
    [
      re`command.{0,160}nvcc(\.exe)?['"] failed with exit(?<!no such file[^]{0,600})|errors? detected in the compilation of(?<!\.cu\(\d+\): error[^]{0,600})
        |(failed building (wheel|editable) for|failed to build|could not build wheels for) ${GPU_PACKAGE}
        |(failed:|\*\*\* \[).{0,200}\.cu\.o(bj)?\b(?!${amid(re`\.h(pp)?: no such file`)})|msb3721.{0,200}nvcc|ninja: build stopped${amid(re`cuda|nvcc|torch`)}`,
      "error: command '/opt/cuda/bin/nvcc' failed with exit code 2",
      '3 errors detected in the compilation of "a.cu"',
      'Failed to build tinycudann',
      'FAILED: src/a.cu.o',
      'error MSB3721: the command nvcc.exe exited with code 2',
      'building for torch\nninja: build stopped: subcommand failed',
    ],
    [
      re`(failed building (wheel|editable) for|failed to build|could not build wheels for|metadata-generation-failed
        |(egg_info|build wheel|pyproject\.toml|setup\.py \w{1,12}) did not run successfully|ninja: error
        |command.{0,160}(cl\.exe|gcc|g\+\+|link\.exe)['"] failed with exit)${amid(re`${GPU_PROGRAM}|groundingdino|sam.?2|nvcc|_ext\b|_ops\b`)}`,
      'Collecting gsplat\nerror: metadata-generation-failed',
    ],
    [
      re`error compiling objects for extension|error building extension|ninja', '-v'.{0,40}non-zero
        |(failed building wheel for|failed to build|installing) (cupy|pycuda|mmcv|mamba|causal
        |diff.gaussian|simple.knn|pytorch3d|flash.attn|xformers|deepspeed|sageattention|vllm
        |llama.cpp)(?<!installing \w+(?!.{0,40}failed))`,
      'RuntimeError: Error compiling objects for extension',
      'error building extension',
      "Command ['ninja', '-v'] gave a non-zero status",
      'Failed building wheel for mamba-ssm',
    ],
  ],
  isVague: true,
  isLead: true,
  machine: {
    topic: 'compiler',
    findings: [
      'no-toolkit',
      'toolkit-framework-mismatch',
      'gcc-too-new',
      'gcc-missing',
      'cl-missing',
      'msvc-unsupported',
    ],
  },
  advise(scene) {
    if (/wheel url/.test(scene.line)) return offer(symptomFixes.wheelOutOfReach());
    if (/codec/.test(scene.line)) return offer(symptomFixes.englishCompiler());
    if (/too long|winerror/.test(scene.line))
      return {
        meaning: pythonFixes.windowsLimits(),
        ...offer(
          pythonFixes.liftWindowsLimits(),
          program('git config --global core.longpaths true'),
        ),
      };
    return scene.package === 'cupy' ? replaceFramework(scene) : undefined;
  },
};
