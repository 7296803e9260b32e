import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { offer } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change, program } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';

const words = defineMessages({
  crash: {
    en: 'Most often the model does not fit: close other GPU programs, lower num_ctx or num_gpu, or take a smaller model, and set OLLAMA_FLASH_ATTENTION=0 for the server. A new model needs a new Ollama.',
    zh: '最常见的原因是模型放不下：请关闭其他 GPU 程序，调低 num_ctx 或 num_gpu，或换用更小的模型，并为服务端设置 OLLAMA_FLASH_ATTENTION=0。新模型需要新版 Ollama。',
  },
  builds: {
    en: 'For GTX 10, V100 and older GPUs, use a driver from 570 to 580 and set OLLAMA_LLM_LIBRARY=cuda_v12 for the server; GPUs before compute capability 5.0 are not supported. A Jetson needs the JetPack build, which the official install script adds (in Docker, set JETSON_JETPACK=5 or 6).',
    zh: 'GTX 10、V100 及更旧的 GPU 请使用 570 至 580 的驱动，并为服务端设置 OLLAMA_LLM_LIBRARY=cuda_v12；计算能力低于 5.0 的 GPU 不受支持。Jetson 需要 JetPack 版本，官方安装脚本会自动安装（Docker 中请设置 JETSON_JETPACK=5 或 6）。',
  },
  libraries: {
    en: 'Also unset CUDA_VISIBLE_DEVICES and OLLAMA_LLM_LIBRARY for the server, and install Ollama again with its official installer: the program alone, without its lib/ollama folder, has no CUDA. On Arch and NixOS, the package is ollama-cuda.',
    zh: '另外，请为服务端取消 CUDA_VISIBLE_DEVICES 和 OLLAMA_LLM_LIBRARY，并用官方安装程序重装 Ollama：只有可执行文件而没有 lib/ollama 文件夹时无法使用 CUDA。Arch 和 NixOS 上应安装 ollama-cuda。',
  },
  onCpu: {
    en: 'Ollama runs on the CPU what does not fit in the GPU’s memory. Take a smaller model or quantisation, and lower num_ctx and OLLAMA_NUM_PARALLEL. If a small model runs there too, restart Ollama, and update it and the driver.',
    zh: '显存放不下的部分，Ollama 会交给 CPU 运行。请换用更小的模型或量化版本，并调低 num_ctx 和 OLLAMA_NUM_PARALLEL。如果小模型也在 CPU 上运行，请重启 Ollama，并更新它和驱动。',
  },
  avx: {
    en: 'This Ollama uses a GPU only beside a CPU with AVX. Update Ollama; in a virtual machine, set the CPU type to "host".',
    zh: '此版本的 Ollama 只有在 CPU 支持 AVX 时才会使用 GPU。请更新 Ollama；在虚拟机中，请把 CPU 类型设为“host”。',
  },
  restore: {
    en: 'Unless the GPU’s memory is merely full, Ollama does not load its CUDA backend. Remove its old lib/ollama folder, and start it with no other CUDA or ggml libraries on the path.',
    zh: '如果不是显存已满，就说明 Ollama 没有加载 CUDA 后端。请删除旧的 lib/ollama 文件夹，并确保启动时路径中没有其他 CUDA 或 ggml 库。',
  },
  lost: {
    en: 'Ollama has lost the GPU. Restart its container, and keep that from recurring with "exec-opts": ["native.cgroupdriver=cgroupfs"] in /etc/docker/daemon.json. Outside Docker, after a suspend or a driver update, reload the nvidia_uvm module or restart the computer.',
    zh: 'Ollama 与 GPU 失去了连接。请重启其容器，并在 /etc/docker/daemon.json 中加入 "exec-opts": ["native.cgroupdriver=cgroupfs"] 以免再次发生。不用 Docker 时，在休眠或更新驱动之后，请重新加载 nvidia_uvm 模块或重启电脑。',
  },
});

export function refitOllama(): Advice {
  return offer(sentences(addOnFixes.ollamaUpdate(), words.builds()), change({ kind: 'driver' }));
}

export function restoreOllama(): Advice {
  return offer(sentences(words.restore(), words.libraries()));
}

export function steadyOllama({ near }: Scene): Advice {
  // The loader's exit codes for a library that is missing.
  if (/status (?:127|0xc0000135|0xc0000139)\b/.test(near)) return restoreOllama();
  const crash = sentences(words.crash(), addOnFixes.ollamaUpdate());
  return offer(
    /cuda|cublas/.test(near) ? sentences(crash, words.builds()) : crash,
    change({ kind: 'driver' }),
  );
}

export const ollamaErrors: AddOnError[] = [
  {
    cause: 'no-device',
    mends: ['no-device'],
    hints: [
      [re`gpu support may not (be )?enabled`, 'Warning: GPU support may not be enabled'],
      [
        re`no compatible gpus were discovered|inference compute id=cpu library=cpu|no nvidia/amd gpu detected`,
        'msg="no compatible GPUs were discovered"',
        'GPU list: msg="inference compute" id=cpu library=cpu',
        'warning: no NVIDIA/AMD GPU detected',
      ],
    ],
    advise: () =>
      offer(
        sentences(addOnFixes.ollamaNoGpu(), words.libraries()),
        program(
          'sudo systemctl stop ollama; sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm; sudo systemctl start ollama',
        ),
      ),
  },
  {
    cause: 'no-kernel-image',
    mends: ['no-kernel-image', 'cuda-library-missing', 'ptx-toolchain-too-new', 'driver-too-old'],
    advise: refitOllama,
  },
  {
    cause: 'gpu-call-failed',
    mends: ['gpu-call-failed', 'gpu-package-failed'],
    resemblances: [
      [
        re`llm response unexpected eof|model runner has unexpectedly stopped|timed out waiting for llama runner
          |error was encountered while running the model|failure during gpu discovery`,
        'error in the llm response: unexpected EOF',
        'Error: the model runner has unexpectedly stopped',
        'Error: timed out waiting for llama runner',
        'an error was encountered while running the model',
        'error: failure during GPU discovery',
      ],
    ],
    advise: steadyOllama,
  },
  {
    cause: 'out-of-memory',
    mends: ['out-of-memory'],
    resemblances: [
      [
        re`\d gb\s{1,12}(100% cpu|\d\d?%/\d\d?% cpu/gpu)${amid('processor')}|model requires more system memory`,
        'PROCESSOR\nbig 40 GB 60%/40% CPU/GPU',
        'Error: model requires more system memory',
      ],
    ],
    advise: () => offer(words.onCpu()),
  },
  {
    cause: 'cpu-only-build',
    signs: [
      [
        re`cpu does not have (minimum vector extensions|avx or avx2, disabling gpu)`,
        'warning: CPU does not have minimum vector extensions',
      ],
    ],
    advise: () => offer(words.avx()),
  },
  {
    cause: 'driver-too-old',
    proofs: [
      [re`symbol lookup for cuctxcreate_v3 failed`, 'symbol lookup for cuCtxCreate_v3 failed'],
    ],
    advise: refitOllama,
  },
  {
    cause: 'no-device',
    hints: [
      [
        re`driver library failed to get device context (800|801|999)`,
        'the CUDA driver library failed to get device context 800',
      ],
    ],
    advise: () => offer(words.lost()),
  },
  {
    cause: 'cpu-only-build',
    resemblances: [
      [
        re`dynamic llm libraries runners=(?!.{0,120}(cuda|rocm|metal))`,
        'ollama: "Dynamic LLM libraries" runners=[cpu]',
      ],
    ],
    advise: restoreOllama,
  },
  {
    cause: 'none',
    hints: [
      [re`vram usage didn't recover within`, "GPU VRAM usage didn't recover within the time"],
    ],
    advise: () => undefined,
  },
];
