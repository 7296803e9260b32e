import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, near, re } from '../pattern';
import { ABSENT, CANNOT_FIND, IS_MISSING } from '../phrases';

export const vsIntegrationMissing: Cause = {
  id: 'vs-integration-missing',
  title: { en: 'Visual Studio lacks the CUDA integration', zh: 'Visual Studio 缺少 CUDA 集成' },
  meaning: {
    en: 'MSBuild cannot find the CUDA .props and .targets files. CUDA was installed before Visual Studio, only Build Tools are present, or the project names another CUDA version.',
    zh: 'MSBuild 找不到 CUDA 的 .props 和 .targets 文件。可能是先装了 CUDA 后装 Visual Studio、只装了生成工具，或者项目指定的是另一个 CUDA 版本。',
  },
  fix: {
    en: 'GPUwright can put the files into the Visual Studio in use. Then delete CMake’s build folder and configure again. If the project names a CUDA version that you lack, install it or change the project’s Build Customizations.',
    zh: 'GPUwright 可以把这些文件放入正在使用的 Visual Studio。然后删除 CMake 的构建文件夹并重新配置。如果项目指定的 CUDA 版本没有安装，请安装它，或修改项目的“生成自定义项”。',
    remedies: [change({ kind: 'repair' })],
  },
  avoid: {
    en: 'Do not rename another version’s .props file to the name that is asked for.',
    zh: '不要把其他版本的 .props 文件改名充数。',
  },
  proofs: [
    [
      re`no cuda toolset found|(找不到|未找到) cuda 工具集`,
      'CMake Error: No CUDA toolset found.',
      '未找到 CUDA 工具集',
    ],
  ],
  signs: [
    [
      re`(msb4019|imported project|导入的项目|${CANNOT_FIND}).{0,240}cuda [\d.]*\.(props
        |targets)(?!\(\d)|cuda [\d.]*\.(props|targets|xml) ${IS_MISSING}
        |loaded from the assembly.{0,200}nvda\.build|nvda\.build\.cudatasks.{0,40}${IS_MISSING}
        |(cudacompile|cudabuildcore).{0,40}(does not exist|was not found|is not defined)`,
      'CUDA 12.1.props was not found',
      'MSB4019: 找不到导入的项目“D:\\VS\\CUDA 12.3.props”',
      'the task could not be loaded from the assembly Nvda.Build.CudaTasks',
      'Nvda.Build.CudaTasks.dll does not exist',
      'target "CudaBuildCore" does not exist',
    ],
  ],
  hints: [
    [
      re`${near(re`visual studio integration|msbuild extensions`, ABSENT)}${amid('cuda')}`,
      'the CUDA Visual Studio integration is not installed',
    ],
  ],
  resemblances: [
    [
      re`cmakedeterminecompilerid\.cmake:\d+ \(cmake_determine_compiler_id_build\)${amid(re`[a-z]:/.{0,120}cmakedeterminecudacompiler`)}`,
      'C:/cmake/CMakeDetermineCompilerId.cmake:8 (CMAKE_DETERMINE_COMPILER_ID_BUILD)\nC:/cmake/CMakeDetermineCUDACompiler.cmake:9',
    ],
  ],
  leadsTo: ['nvcc-not-on-path'],
  machine: { topic: 'toolkit', findings: ['no-toolkit'] },
};
