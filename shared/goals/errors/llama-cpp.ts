import type { AddOnError, Advice, Advise, Scene } from '../../explain/cause';
import { amid, re, unless } from '../../explain/pattern';
import { isOllama } from '../../explain/programs/serving/other-servers';
import { mendKobold } from '../../explain/programs/serving/web-uis';
import { offer } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { program, type Remedy } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';
import { rebuildBinding, supplyBinding } from './llama-cpp-python';
import { refitOllama, restoreOllama, steadyOllama } from './ollama';

const words = defineMessages({
  variants: {
    en: 'The same goes for whisper.cpp and other ggml programs. RTX 50 needs CUDA 12.8 or later; GTX 10 and V100 need CUDA 12, not 13 (in Ollama, update it and set OLLAMA_LLM_LIBRARY=cuda_v12; in LM Studio, choose another CUDA runtime). A ready-built Windows release also needs the DLLs of its "cudart" archive beside it.',
    zh: 'whisper.cpp 等其他 ggml 程序同理。RTX 50 需要 CUDA 12.8 或更高版本；GTX 10 和 V100 需要 CUDA 12，不能用 13（Ollama 请更新并设置 OLLAMA_LLM_LIBRARY=cuda_v12；LM Studio 请换一个 CUDA 运行时）。Windows 预编译版还需要把“cudart”压缩包中的 DLL 放在程序旁边。',
  },
  crash: {
    en: 'First offload fewer layers and shorten the context, with flash attention off and on one GPU. If it stays, update the program.',
    zh: '先减少放到 GPU 上的层数并缩短上下文，关闭 flash attention，只用一块 GPU。如果问题依旧，请更新程序。',
  },
  compile: {
    en: 'Update the source, and configure afresh with a CUDA 12.4 or later nvcc (not an old /usr/bin/nvcc) and a C++ compiler that it accepts. Where no GPU is visible, as in a Docker build, write your GPU’s architecture, such as 86, in place of "native".',
    zh: '请更新源码，使用 CUDA 12.4 或更高版本的 nvcc（不要用旧的 /usr/bin/nvcc）和它支持的 C++ 编译器重新配置。看不到 GPU 时（例如 Docker 构建），请把“native”换成你的 GPU 架构，例如 86。',
  },
  noGpu: {
    en: 'If "nvidia-smi" lists the GPU, this whisper.cpp was built without CUDA: build it as below, or take its "cublas" release. If not, install the driver, or start the container with "--gpus all".',
    zh: '如果“nvidia-smi”能列出 GPU，说明这个 whisper.cpp 构建时未启用 CUDA：请按下面的命令构建，或使用它的“cublas”发行版。否则请安装驱动，或在启动容器时加上“--gpus all”。',
  },
  openMp: {
    en: 'Install the system’s OpenMP library, in the image if this is a container ("libgomp" with dnf).',
    zh: '请安装系统的 OpenMP 库（dnf 中为“libgomp”）；如果是容器，请装在镜像里。',
  },
  processor: {
    en: 'This build uses instructions that the CPU lacks, such as AVX2. Compile it on this computer, or with "-DGGML_NATIVE=OFF -DGGML_AVX2=OFF -DGGML_FMA=OFF". In a virtual machine, set the CPU type to "host".',
    zh: '这个构建使用了当前 CPU 不支持的指令（如 AVX2）。请在本机编译，或加上“-DGGML_NATIVE=OFF -DGGML_AVX2=OFF -DGGML_FMA=OFF”。在虚拟机中，请把 CPU 类型设为“host”。',
  },
  noDriver: {
    en: 'The linker wants the driver’s libcuda.so.1, which a Docker build or a computer without a GPU lacks. Add "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined" to CMake’s options, or to CMAKE_ARGS for pip: the driver supplies the library when the program runs. Or build without the calls that need it.',
    zh: '链接器需要驱动的 libcuda.so.1，而 Docker 构建环境或没有 GPU 的电脑上没有它。请给 CMake 加上“-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined”（用 pip 时加到 CMAKE_ARGS）：程序运行时会由驱动提供该库。也可以在构建时去掉依赖它的调用。',
  },
  onCpu: {
    en: 'No layer runs on the GPU. Ask for it with "-ngl 99" (n_gpu_layers=-1 in Python), and free its memory. If the log lists no CUDA device, this is a CPU build: take the CUDA release or build it as below. In Python, reinstall llama-cpp-python with CMAKE_ARGS="-DGGML_CUDA=on" and "--force-reinstall --no-cache-dir". Install Ollama again with its official installer; llamafile needs a toolkit’s nvcc on PATH.',
    zh: '没有任何层在 GPU 上运行。请加上“-ngl 99”（Python 中为 n_gpu_layers=-1），并释放显存。如果日志中没有列出 CUDA 设备，说明这是 CPU 版本：请改用 CUDA 发行版，或按下面的命令构建。Python 中请设置 CMAKE_ARGS="-DGGML_CUDA=on"，并加上“--force-reinstall --no-cache-dir”重装 llama-cpp-python。Ollama 请用官方安装程序重装；llamafile 需要 PATH 中有工具包的 nvcc。',
  },
  backend: {
    en: 'The CUDA backend lacks a library. On Windows, unpack the "cudart" archive of the same release beside the program, or install the toolkit of its CUDA major, and the latest Visual C++ Redistributable. On Linux, put the program’s own folder (build/bin) and that toolkit’s lib64 on LD_LIBRARY_PATH, or run "sudo ldconfig" after installing it. Keep the files of one release together, and update the driver.',
    zh: 'CUDA 后端缺少依赖库。Windows 上请把同一版本的“cudart”压缩包解压到程序旁边，或安装对应主版本的工具包，并安装最新的 Visual C++ 运行库。Linux 上请把程序自己的文件夹（build/bin）和该工具包的 lib64 加入 LD_LIBRARY_PATH，或在安装后运行“sudo ldconfig”。不要混用不同版本的文件，并更新驱动。',
  },
});

function build(options = ''): Remedy {
  return program(
    `cmake --fresh -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=native${options} && cmake --build build --config Release`,
  );
}

/** Many programs carry ggml, and their users do not build it themselves. */
function byCarrier(ollama: Advise, own: Advise, binding: Advise = rebuildBinding): Advise {
  return (scene) => {
    if (isOllama(scene)) return ollama(scene);
    if (/koboldcpp/.test(scene.text)) return mendKobold();
    return /llama.cpp.python|packages.llama_cpp|vendor.llama\.cpp/.test(scene.text)
      ? binding(scene)
      : own(scene);
  };
}

function rebuild(): Advice {
  return offer(sentences(addOnFixes.llamaCpp(), words.variants()), build());
}

const refit: Advise = byCarrier(refitOllama, rebuild);

function compile({ system }: Scene): Advice {
  const nvcc = system === 'windows' ? '' : ' -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc';
  return offer(words.compile(), build(nvcc));
}

const supply: Advise = byCarrier(restoreOllama, () => offer(words.backend()), supplyBinding);

export const llamaCppErrors: AddOnError[] = [
  {
    cause: 'cpu-only-build',
    mends: ['cpu-only-build', 'no-kernel-image', 'ptx-toolchain-too-new'],
    signs: [
      [
        re`not compiled with gpu offload|(llama|whisper)_cublas is deprecated`,
        'warning: not compiled with GPU offload support',
        'llama_cublas is deprecated',
      ],
    ],
    advise: refit,
  },
  {
    cause: 'no-kernel-image',
    signs: [
      [
        re`has no device code compatible with cuda arch|ggml was not compiled with any cuda arch|ggml-cuda was compiled without support`,
        'kernel f has no device code compatible with CUDA arch 610',
        'ggml was not compiled with any CUDA arch <= 610',
        'ggml-cuda was compiled without support for this GPU',
      ],
    ],
    advise: refit,
  },
  {
    cause: 'gpu-call-failed',
    mends: ['gpu-call-failed'],
    resemblances: [
      [
        re`ggml-cuda.{0,80}\.cuh?:\d+ (fatal error(?!:)|cuda error|ggml_assert)`,
        'ggml-cuda/mmq.cuh:12: fatal error',
      ],
    ],
    advise: (scene) =>
      isOllama(scene)
        ? steadyOllama(scene)
        : { fix: sentences(words.crash(), refit(scene)?.fix ?? '') },
  },
  {
    cause: 'build-failed',
    mends: ['compile-failed', 'build-failed'],
    resemblances: [
      [
        re`makefile build is deprecated|build system changed.{0,8}the makefile`,
        'error: the Makefile build is deprecated',
        'error: build system changed: the Makefile is gone',
      ],
    ],
    advise: byCarrier(compile, compile),
  },
  {
    cause: 'link-library-missing',
    signs: [
      [
        re`libcuda\.so\.1, needed by.{0,80}ggml|ggml.{0,40}undefined reference to cu(mem|device|geterror)`,
        'ld: libcuda.so.1, needed by libggml-cuda.so, not found',
        'libggml-cuda.so: undefined reference to cuMemMap',
      ],
    ],
    advise: () =>
      offer(words.noDriver(), program('cmake -B build -DGGML_CUDA=ON -DGGML_CUDA_NO_VMM=ON')),
  },
  {
    cause: 'no-device',
    hints: [[re`whisper_backend_init_gpu no gpu found`, 'whisper_backend_init_gpu: no GPU found']],
    advise: () => offer(words.noGpu(), build()),
  },
  {
    cause: 'nvcc-unsupported-arch',
    signs: [
      [
        re`explicitly provided via environment variable cuda_docker_arch`,
        'error: it must be explicitly provided via environment variable CUDA_DOCKER_ARCH',
      ],
    ],
    advise: compile,
  },
  {
    cause: 'runtime-missing',
    hints: [
      [
        re`libgomp\.so\.1 cannot open${amid('llama|whisper-|ggml')}`,
        'llama-cli: libgomp.so.1: cannot open it',
      ],
    ],
    advise: () => offer(words.openMp(), program('sudo apt-get install -y libgomp1')),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`(0xc000001d|illegal instruction \(core dumped)${amid(re`llama.cpp|llama_backend|ggml|whisper\.cpp`)}`,
        'llama_backend_init: Windows Error 0xc000001d',
      ],
    ],
    advise: () => offer(words.processor()),
  },
  {
    cause: 'runtime-missing',
    mends: ['runtime-missing'],
    hints: [
      [
        re`(load_backend|load_best) failed to load.{0,200}ggml-cuda|loading shared libraries lib(llama|ggml|whisper|mtmd)[\w.-]{0,24} cannot open`,
        'load_backend: failed to load ggml-cuda.dll',
        'error while loading shared libraries: libggml.so: cannot open it',
      ],
    ],
    advise: (scene) => (/glibc|cxxabi|gomp/.test(scene.line) ? undefined : supply(scene)),
  },
  {
    cause: 'cpu-only-build',
    resemblances: [
      [
        re`\| blas = 0 \|${unless('cuda = 1|metal = 1')}|--gpu nvidia was explicitly requested`,
        'llama: AVX = 1 | BLAS = 0 | SSE3 = 1',
        'error: --gpu nvidia was explicitly requested',
      ],
    ],
    advise: () => offer(words.onCpu(), build()),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`offloaded 0/\d+ layers to gpu|invalid device: cuda\d`,
        'offloaded 0/29 layers to GPU',
        'error: invalid device: CUDA1',
      ],
    ],
    advise: byCarrier(restoreOllama, () => offer(words.onCpu(), build())),
  },
];
