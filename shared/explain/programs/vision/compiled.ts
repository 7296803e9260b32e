import { defineMessages, sentences, type Text } from '../../../text';
import type { AddOnError, Advice, Advise, Scene } from '../../cause';
import { offer, pip, setVariable } from '../../remedies';

const messages = defineMessages({
  compile: {
    en: 'Compile {name} for the installed PyTorch, where the GPU is visible. That needs a CUDA build of PyTorch, a toolkit of the same CUDA in CUDA_HOME and on PATH ("nvcc -V"), and a C++ compiler that it accepts: GCC 11 for CUDA 11.8; on Windows, the x64 Native Tools prompt of Visual Studio 2022, or of 2019 before CUDA 12.4, after "set DISTUTILS_USE_SDK=1". With a source folder, delete its "build" first, and afterwards start Python from outside it.',
    zh: '在能看到 GPU 的环境里，针对已安装的 PyTorch 编译 {name}。这需要 CUDA 版的 PyTorch、CUDA 版本相同且已设入 CUDA_HOME 和 PATH 的工具包（用“nvcc -V”确认），以及它接受的 C++ 编译器：CUDA 11.8 用 GCC 11；Windows 上用 Visual Studio 2022 的 x64 Native Tools 命令提示符，CUDA 12.4 之前则用 2019，并先运行“set DISTUTILS_USE_SDK=1”。如果从源码文件夹构建，请先删除其中的“build”，装好后在该文件夹之外启动 Python。',
  },
  forThisGpu: {
    en: 'Name this GPU’s compute capability in TORCH_CUDA_ARCH_LIST. If PyTorch alone fails on the GPU too, replace it first: RTX 30 needs a build for CUDA 11.1 or later, and RTX 50 one for 12.8.',
    zh: '请在 TORCH_CUDA_ARCH_LIST 中填写这块 GPU 的计算能力。如果 PyTorch 本身在这块 GPU 上也会报错，请先更换它：RTX 30 需要 CUDA 11.1 及以上的版本，RTX 50 需要 12.8。',
  },
  smallMacro: {
    en: 'First mend PyTorch’s header, where Windows’ "small" macro replaces a parameter: add #undef small after the includes of torch/include/c10/cuda/CUDACachingAllocator.h, or install PyTorch 2.8.',
    zh: 'Windows 的“small”宏替换了 PyTorch 头文件里的一个参数名，请先解决这一点：在 torch/include/c10/cuda/CUDACachingAllocator.h 的各行 include 之后加上 #undef small，或改为安装 PyTorch 2.8。',
  },
  firstError: {
    en: 'If the build is killed, set MAX_JOBS=2. If it fails again, paste its first error.',
    zh: '如果构建进程被终止，请设置 MAX_JOBS=2。如果再次失败，请粘贴第一条错误。',
  },
});

export const { forThisGpu } = messages;

/** A PyTorch extension that its users compile themselves. */
export interface Recipe {
  name: string;
  /** What pip builds: a repository, or a folder of the project. */
  source: string;
  /** Other packages that share its folder. */
  rivals?: string[];
  variables?: Record<string, string>;
  /** What is peculiar to it. */
  note: Text;
}

/** Such a line is PyTorch's own complaint, whichever package called it. */
export function isAboutTorch({ line, text }: Scene): boolean {
  if (/no module named .torch'/.test(line)) return !/pip|setup\.py|build/.test(text);
  return /torch not compiled|\+cpu|is_available|deserialize|pytorch install|torchvision|torchaudio|packages[\\/]+torch[\\/]+lib/.test(
    line,
  );
}

export function compileIt(recipe: Recipe, scene: Scene, ...more: Text[]): Advice {
  const { name, source, rivals = [], variables, note } = recipe;
  const first = /bool char\b/.test(scene.near) ? sentences(messages.smallMacro(), note) : note;
  const sdk: Record<string, string> = scene.system === 'windows' ? { DISTUTILS_USE_SDK: '1' } : {};
  return offer(
    sentences(first, messages.compile({ name }), ...more),
    pip(scene, 'uninstall -y', name, ...rivals),
    // Old setup scripts need pkg_resources and "develop", which later setuptools lack.
    pip(scene, 'install ninja wheel', 'setuptools<80'),
    ...Object.entries({ ...variables, ...sdk }).map(([key, value]) =>
      setVariable(scene, key, value),
    ),
    pip(scene, 'install --no-build-isolation --no-cache-dir', source),
  );
}

export const NOT_LOADED = [
  'cpu-only-build',
  'extension-mismatch',
  'package-missing',
  'no-matching-wheel',
  'build-isolation',
];
export const NOT_BUILT = ['build-failed', 'compile-failed'];

/** The advice for every general cause that a fresh build mends. */
export function mendedByCompiling(recipe: Recipe): AddOnError[] {
  const advise =
    (...more: Text[]): Advise =>
    (scene) =>
      isAboutTorch(scene) || /ninja is req|ninja.{0,20}not found/.test(scene.line)
        ? undefined
        : compileIt(recipe, scene, ...more);
  return [
    { cause: 'extension-mismatch', mends: NOT_LOADED, advise: advise() },
    { cause: 'no-kernel-image', mends: ['no-kernel-image'], advise: advise(messages.forThisGpu()) },
    { cause: 'build-failed', mends: NOT_BUILT, advise: advise(messages.firstError()) },
    {
      // pip's own build environment holds another PyTorch, which no toolkit setting mends.
      cause: 'build-isolation',
      mends: ['cuda-home-unset', 'toolkit-framework-mismatch'],
      advise: (scene) => (/pip-build-env/.test(scene.text) ? advise()(scene) : undefined),
    },
    {
      cause: 'cuda-library-missing',
      mends: ['cuda-library-missing', 'runtime-missing'],
      advise: (scene) => (/cudart|dll load/.test(scene.line) ? advise()(scene) : undefined),
    },
  ];
}
