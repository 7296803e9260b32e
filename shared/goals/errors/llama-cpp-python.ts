import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { unlessInWebUi } from '../../explain/programs/serving/web-uis';
import { offer, pip, setUp, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change, program } from '../../model/remedy';
import { defineMessages, remediesOf, sentences, type Text } from '../../text';

const words = defineMessages({
  tools: {
    en: 'The compiler is Visual Studio’s "Desktop development with C++" on Windows, installed before the toolkit, and build-essential (g++ 11 or later) on Linux, where CUDACXX should name the toolkit’s nvcc.',
    zh: '编译器方面，Windows 需要 Visual Studio 的“使用 C++ 的桌面开发”，且应先于工具包安装；Linux 需要 build-essential（g++ 11 及以上），并让 CUDACXX 指向工具包的 nvcc。',
  },
  layers: {
    en: 'Then load the model with n_gpu_layers=-1.',
    zh: '然后在加载模型时设置 n_gpu_layers=-1。',
  },
  dependencies: {
    en: 'Its CUDA wheel needs the toolkit of the CUDA major that it was built for: on Windows with CUDA_PATH naming it and its "bin" folder on Path, and the latest Visual C++ Redistributable. Start Python outside its source folder. A CPU without AVX2 needs a build of its own.',
    zh: '它的 CUDA wheel 需要与构建时主版本相同的工具包：Windows 上须让 CUDA_PATH 指向该工具包，把其“bin”文件夹加入 Path，并安装最新的 Visual C++ 运行库。请在其源码文件夹之外启动 Python。不支持 AVX2 的 CPU 需要自行构建。',
  },
  condaLinker: {
    en: 'Conda’s linker does not see the system’s libraries. Name the system’s compilers and library folders, and install again.',
    zh: 'Conda 的链接器找不到系统库。请指定系统的编译器和库文件夹，然后重新安装。',
  },
  crash: {
    en: 'Most often another package has loaded an older msvcp140.dll. Import llama_cpp before pandas, PyQt and the like, install the latest Visual C++ Redistributable (x64), and in conda update vs2015_runtime. If it stays, update the driver and compile llama-cpp-python again.',
    zh: '最常见的原因是其他软件包先加载了旧版 msvcp140.dll。请在 pandas、PyQt 等包之前导入 llama_cpp，安装最新的 Visual C++ 运行库（x64）；使用 conda 时请更新 vs2015_runtime。如果问题依旧，请更新驱动并重新编译 llama-cpp-python。',
  },
});

function rebuild(scene: Scene, fix: Text): Advice {
  const byHand = [
    setVariable(scene, 'CMAKE_ARGS', '-DGGML_CUDA=on'),
    pip(
      scene,
      'install --no-cache-dir --force-reinstall --no-deps --no-binary llama-cpp-python llama-cpp-python',
    ),
  ];
  return offer(fix, ...setUp(scene, ['llama-cpp-python'], ...byHand));
}

export function rebuildBinding(scene: Scene): Advice {
  return rebuild(scene, sentences(addOnFixes.llamaCppPython(), words.tools(), words.layers()));
}

export function supplyBinding(scene: Scene): Advice | undefined {
  if (scene.library && scene.cuda) return undefined;
  if (/access violation/.test(scene.line)) return rebuild(scene, words.crash());
  return rebuild(scene, sentences(words.dependencies(), addOnFixes.llamaCppPython()));
}

function relink(scene: Scene): Advice {
  return offer(
    words.condaLinker(),
    program('export CC=/usr/bin/gcc CXX=/usr/bin/g++ CMAKE_ARGS=-DGGML_CUDA=on'),
    program(
      'export LD_LIBRARY_PATH="/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:${CUDA_HOME:-/usr/local/cuda}/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"',
    ),
    pip(scene, 'install --no-cache-dir llama-cpp-python'),
  );
}

export const llamaCppPythonErrors: AddOnError[] = [
  {
    cause: 'cuda-library-missing',
    hints: [
      [
        re`failed to load shared library.{0,240}llama\.(dll|so)`,
        "Failed to load shared library 'D:\\env\\llama_cpp\\lib\\llama.dll'",
      ],
      [
        re`could not find module.{0,240}llama_cpp.{0,24}\.dll|shared library with base name llama not found`,
        "Could not find module 'D:\\env\\llama_cpp\\lib\\ggml.dll'",
        "Error: shared library with base name 'llama' not found",
      ],
    ],
    advise: unlessInWebUi(supplyBinding),
  },
  {
    cause: 'build-failed',
    mends: [
      'cpu-only-build',
      'no-kernel-image',
      'ptx-toolchain-too-new',
      'build-failed',
      'compile-failed',
      'package-missing',
      'no-matching-wheel',
      'extension-mismatch',
    ],
    advise: unlessInWebUi(rebuildBinding),
  },
  {
    cause: 'runtime-missing',
    mends: ['runtime-missing', 'gpu-package-failed'],
    advise: unlessInWebUi((scene) =>
      /glibc|cxxabi|gomp/.test(scene.line) ? undefined : supplyBinding(scene),
    ),
  },
  {
    cause: 'link-library-missing',
    signs: [
      [
        re`compiler_compat/ld.{0,160}(libgomp\.so\.1, needed|undefined reference to gomp_)${amid('ggml|llama')}`,
        'compiler_compat/ld: libggml.so: undefined reference to GOMP_barrier',
      ],
    ],
    advise: relink,
  },
  {
    cause: 'nvcc-not-on-path',
    mends: ['nvcc-not-on-path', 'cuda-home-unset'],
    advise: (scene) =>
      offer(
        sentences(words.tools(), addOnFixes.llamaCppPython()),
        change({ kind: 'install' }),
        ...(scene.system === 'windows'
          ? []
          : [setVariable(scene, 'CUDACXX', '/usr/local/cuda/bin/nvcc')]),
        ...remediesOf(rebuildBinding(scene).fix),
      ),
  },
];
