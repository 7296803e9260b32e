import { fixMessages } from '../../messages/explain-fixes';
import { program, type Remedy } from '../../model/remedy';
import type { Advice, Cause, Scene } from '../cause';
import { addComponent, addSeparateLibrary, addStaticLibraries } from '../components';
import { re } from '../pattern';
import { CUDA_LIBRARY, CUDA_LIBRARY_NAME } from '../phrases';
import { offer } from '../remedies';

const SYMBOL = re`cublas|cudnn|cufft|curand|cusparse|cusolver|nvrtc|nvml|nvjpeg|nvtx|nppi|nccl|fatbinwrap|cu(init|device|ctx|mem|module|launch|get|stream|tensormap|driver)
  |cuda(malloc|free|mem|get|set|device|launch|stream|event|(un)?register|push|pop|configure|host|peek|func|thread|graph|runtime|driver|create|bind|profiler|occupancy|pointer|ipc|destroy|array|texture|init)`;
const LIBRARY = re`${CUDA_LIBRARY_NAME}|cuda(devrt)?|cudnn|culibos|nvidia-ml|nccl`;

/** The folder of the toolkit's libraries, for a shell to expand. conda has no lib64. */
function libraryFolder({ text }: Scene): string {
  return /conda|miniforge|mamba\w*\/envs/.test(text)
    ? '$CONDA_PREFIX/lib:${CUDA_HOME:-/usr/local/cuda}/lib64'
    : '${CUDA_HOME:-/usr/local/cuda}/lib64';
}

function prepend(name: string, folders: string): Remedy {
  return program(`export ${name}="${folders}\${${name}:+:$${name}}"`);
}

function link(scene: Scene): Advice | undefined {
  const { library } = scene;
  if (!library) return undefined;
  if (/@+lib/.test(scene.line))
    return offer(
      fixMessages.linkerNeedsLoaderPath({ library }),
      prepend('LD_LIBRARY_PATH', libraryFolder(scene)),
    );
  const addStatic = addStaticLibraries(library);
  if (addStatic) return addStatic;
  if (!library.startsWith('-l'))
    return /^cuda::/i.test(library) ? addComponent(library) : undefined;
  if (library === '-lcuda')
    return offer(
      fixMessages.linkStubs(),
      prepend('LIBRARY_PATH', '${CUDA_HOME:-/usr/local/cuda}/lib64/stubs:/usr/lib/wsl/lib'),
    );
  const supply = addComponent(library)?.fix?.remedies ?? [];
  return (
    addSeparateLibrary(scene, library) ??
    offer(
      fixMessages.libraryPath({ library }),
      prepend('LIBRARY_PATH', libraryFolder(scene)),
      ...supply,
    )
  );
}

export const linkLibraryMissing: Cause = {
  id: 'link-library-missing',
  title: { en: 'The linker cannot find CUDA’s libraries', zh: '链接器找不到 CUDA 库' },
  meaning: {
    en: 'The code compiled, but the linker was not given the CUDA library that it calls, or the folder that holds it.',
    zh: '代码已编译通过，但链接器没有得到所调用的 CUDA 库，或不知道它所在的文件夹。',
  },
  fix: {
    en: 'Link the library and name its folder: "-L$CUDA_HOME/lib64 -lcudart" after your object files; in Visual Studio, cudart.lib and $(CUDA_PATH)\\lib\\x64; in CMake, CUDA::cudart. Likewise for cublas, cudnn and the rest.',
    zh: '链接该库并指明文件夹：在目标文件之后加上“-L$CUDA_HOME/lib64 -lcudart”；Visual Studio 中添加 cudart.lib 和 $(CUDA_PATH)\\lib\\x64；CMake 中链接 CUDA::cudart。cublas、cudnn 等同理。',
  },
  avoid: {
    en: 'Do not copy the libraries into /usr/lib or the project.',
    zh: '不要把库复制到 /usr/lib 或项目文件夹。',
  },
  proofs: [
    [
      re`undefined reference to.{0,80}@+lib${CUDA_LIBRARY}`,
      "undefined reference to `cudaFree@libcudart.so.12'",
    ],
  ],
  signs: [
    [
      re`(undefined reference to( symbol)?|unresolved external symbol
        |ld(\.lld)?: error: undefined symbol|无法解析的外部符号|indéfinie vers|verweis auf
        |ссылка на) _*(imp_)?${SYMBOL}|对 ${SYMBOL}.{0,40}未定义的引用
        |lnk20(19|01)[^.\n]{0,40}?\b_*${SYMBOL}`,
      'undefined reference to cublasSgemm',
      'LNK2019: 无法解析的外部符号 cudaFree',
      '对‘cudaFree’未定义的引用',
    ],
    [
      re`(cannot find|unable to find library|library not found for|找不到
        |\bld:[^-\n]{4,32}) -l${LIBRARY}
        |(cannot open (input )?file|无法打开(输入)?文件|lnk1104
        |lnk1181).{0,100}\b${LIBRARY}(_static)?\.lib
        |(no rule to make target.{0,100}|could not link against )lib${LIBRARY}
        |native static library ${LIBRARY}
        |${CUDA_LIBRARY}.{0,100}(dso missing|missing and no known rule)`,
      'ld: cannot find -lcusparse',
      'could not link against libcudart',
      "LNK1104: cannot open file 'cublas.lib'",
      'could not find native static library cudart',
      'libcudart.so.12: error adding symbols: DSO missing',
    ],
    [
      re`cuda::\w+[^]{0,40}but the target was not found|target cuda::\w+ not found
        |cuda_\w{3,16}_library(-notfound| \(advanced\))
        |could not find cuda(toolkit)? missing: cuda_cudart`,
      'Target "app" links to:\n  CUDA::cublas\nbut the target was not found.',
      'Target CUDA::nvToolsExt not found',
      'CUDA_cublas_LIBRARY-NOTFOUND',
      'Could NOT find CUDA (missing: CUDA_CUDART_LIBRARY)',
    ],
  ],
  hints: [
    [
      re`${SYMBOL}\w{0,30} referenced from|could not open input file.{0,100}libcudadevrt
        |skipping incompatible.{0,160}-l${LIBRARY}|${LIBRARY}_static\.a.{0,200}undefined reference`,
      'ld: skipping incompatible a.so when searching for -lcudart',
      '"_cudaFree", referenced from main',
      'nvlink: Could not open input file libcudadevrt.a',
      'libcufft_static.a(a.o): undefined reference to foo',
    ],
    [
      re`undefined symbol: _*(cuda(launch|malloc|get|register|pop|push|setup|configure)
        |cu(mem|init|ctx|module|device))`,
      'ext.so: undefined symbol: __cudaRegisterFatBinary',
    ],
  ],
  machine: {
    topic: 'toolkit',
    findings: ['no-toolkit', 'toolkit-gone', 'files-missing'],
  },
  advise: link,
};
