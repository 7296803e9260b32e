import { change } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Advise } from '../../cause';
import { re } from '../../pattern';
import { offer } from '../../remedies';
import type { Program } from '../program';

const words = defineMessages({
  webUi: {
    en: 'text-generation-webui pins a PyTorch and the loaders that were built for it. Update it and the driver, delete its "installer_files" folder, run the start script again and choose NVIDIA; install no other PyTorch there. On Windows, add the latest Visual C++ Redistributable (x64). Current releases have no AutoGPTQ or AWQ loader: take a GGUF model, as on any GPU before RTX 20.',
    zh: 'text-generation-webui 固定了 PyTorch 及与之配套的加载器。请更新它和驱动，删除“installer_files”文件夹，重新运行启动脚本并选择 NVIDIA，不要在其中另装 PyTorch。Windows 上还需安装最新的 Visual C++ 运行库（x64）。新版已不含 AutoGPTQ 和 AWQ 加载器，请改用 GGUF 模型；RTX 20 之前的 GPU 也应如此。',
  },
  serverDied: {
    en: 'Lower gpu-layers and ctx-size first: most often the model does not fit. Then update the web UI, whose llama.cpp may not know this model, and the driver. The lines above this one give the reason.',
    zh: '先调低 gpu-layers 和 ctx-size：最常见的原因是模型放不下。然后更新 Web UI（其 llama.cpp 可能还不支持该模型）和驱动。具体原因见这一行之前的日志。',
  },
  kobold: {
    en: 'Update the driver and take the current KoboldCpp release: the ordinary file, or the "oldpc" one for an old GPU or a CPU without AVX2. Lower the GPU layers and the context size; Vulkan works without CUDA. From source, run "make clean" and "make LLAMA_CUBLAS=1" with the toolkit’s nvcc on PATH.',
    zh: '请更新驱动并使用最新的 KoboldCpp：一般选普通版，旧 GPU 或不支持 AVX2 的 CPU 选“oldpc”版。调低 GPU 层数和上下文长度；Vulkan 后端不依赖 CUDA。从源码构建时，把工具包的 nvcc 加入 PATH，再运行“make clean”和“make LLAMA_CUBLAS=1”。',
  },
});

/** The web UI's installer owns its environment, so a loader there is not mended by itself. */
export function unlessInWebUi(advise: Advise): Advise {
  return (scene) =>
    /installer_files|llama_cpp_binaries|ui_model_menu\.py/.test(scene.near)
      ? offer(words.webUi())
      : advise(scene);
}

export function mendKobold(): Advice {
  return offer(words.kobold(), change({ kind: 'driver' }));
}

export const webUi: Program = {
  id: 'text-generation-webui',
  packages: [],
  errors: [
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`llama\.cpp server process terminated unexpectedly`,
          'Error with llama.cpp: Server process terminated unexpectedly',
        ],
      ],
      advise: () => offer(words.serverDied()),
    },
  ],
};

export const koboldCpp: Program = {
  id: 'koboldcpp',
  packages: [],
  mark: /koboldcpp/,
  errors: [
    {
      cause: 'gpu-package-failed',
      mends: [
        'gpu-package-failed',
        'gpu-call-failed',
        'no-kernel-image',
        'runtime-missing',
        'cuda-library-missing',
      ],
      advise: mendKobold,
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [re`koboldcpp\w{0,12}\.so undefined symbol`, 'OSError: koboldcpp.so: undefined symbol: f'],
      ],
      advise: mendKobold,
    },
  ],
};
