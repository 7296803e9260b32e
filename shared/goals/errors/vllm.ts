import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { offer, pip, setUp, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change, program } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';

const words = defineMessages({
  wheel: {
    en: 'pip compiles vLLM only where no wheel fits. Use a fresh environment with Python 3.12 on Linux with glibc 2.31 or later (on Windows, WSL 2), a current pip and the current release, or the vllm/vllm-openai image. In a checkout, "VLLM_USE_PRECOMPILED=1 pip install -e ." compiles nothing. A full build needs g++ 11 or later, CUDA_HOME naming a toolkit of PyTorch’s CUDA, access to GitHub, and MAX_JOBS=4 to spare memory.',
    zh: '只有在没有合适的 wheel 时，pip 才会编译 vLLM。请在 glibc 2.31 及以上的 Linux（Windows 上用 WSL 2）中新建 Python 3.12 环境，用最新的 pip 安装最新版本，或使用 vllm/vllm-openai 镜像。在源码文件夹中，“VLLM_USE_PRECOMPILED=1 pip install -e .”无需编译。完整构建需要 g++ 11 及以上、指向与 PyTorch 的 CUDA 一致的工具包的 CUDA_HOME、能访问 GitHub，并设置 MAX_JOBS=4 以节省内存。',
  },
  oldGpu: {
    en: 'A V100 needs vLLM 0.9 or earlier, with "--dtype half". GTX 10 and older GPUs are not supported: use llama.cpp or Ollama.',
    zh: 'V100 需要 vLLM 0.9 或更早的版本，并加上“--dtype half”。GTX 10 及更旧的 GPU 不受支持，请改用 llama.cpp 或 Ollama。',
  },
  feature: {
    en: 'Before RTX 30, start vLLM with "--dtype half" and the TRITON_ATTN attention backend (in 0.10 and earlier, VLLM_USE_V1=0 and VLLM_ATTENTION_BACKEND=XFORMERS), and take unquantised or GPTQ weights in place of FP8, FP4 or Marlin. On a newer GPU, update vLLM.',
    zh: 'RTX 30 之前的 GPU，启动 vLLM 时请加上“--dtype half”并选用 TRITON_ATTN 注意力后端（0.10 及更早版本设置 VLLM_USE_V1=0 和 VLLM_ATTENTION_BACKEND=XFORMERS），并用未量化或 GPTQ 权重代替 FP8、FP4 或 Marlin。较新的 GPU 请更新 vLLM。',
  },
  driver: {
    en: 'vLLM’s kernels were built with a newer CUDA than the driver runs. Update the driver. On a data-centre GPU, NVIDIA’s cuda-compat package first on LD_LIBRARY_PATH does too. Otherwise take an earlier vLLM, or build it with a toolkit of the driver’s CUDA.',
    zh: 'vLLM 的核函数是用比驱动所支持版本更新的 CUDA 构建的，请更新驱动。数据中心 GPU 也可以把 NVIDIA 的 cuda-compat 软件包放在 LD_LIBRARY_PATH 最前。否则请改用较早的 vLLM，或用与驱动的 CUDA 一致的工具包自行构建。',
  },
  device: {
    en: 'vLLM finds no GPU through NVML. "nvidia-smi" must work where it runs: start a container with "--gpus all", give a Ray worker or a pod a GPU, or repair the driver. If it does work, replace pynvml with nvidia-ml-py, and reinstall vLLM with its CUDA PyTorch. Without an NVIDIA GPU, you need vLLM’s build for your hardware.',
    zh: 'vLLM 通过 NVML 找不到 GPU。在它运行的地方，“nvidia-smi”必须可用：启动容器时加上“--gpus all”，给 Ray worker 或 Pod 分配 GPU，或修复驱动。如果该命令正常，请用 nvidia-ml-py 替换 pynvml，并连同 CUDA 版 PyTorch 重装 vLLM。没有 NVIDIA GPU 时，需要使用对应硬件的 vLLM 构建。',
  },
  engine: {
    en: 'The reason is the first error further up, in the engine’s own lines. Most often memory is short: close other GPU programs, and try "--max-model-len 4096 --gpu-memory-utilization 0.8 --enforce-eager". In a container add "--ipc=host"; with several GPUs try NCCL_P2P_DISABLE=1. Kernels compile at start-up, which needs gcc, Python’s headers and a toolkit. Then update vLLM and the driver.',
    zh: '真正的原因是上方引擎日志中的第一个错误。最常见的是显存不足：请关闭其他 GPU 程序，并尝试“--max-model-len 4096 --gpu-memory-utilization 0.8 --enforce-eager”。容器中请加上“--ipc=host”；多卡时可尝试 NCCL_P2P_DISABLE=1。启动时会编译核函数，需要 gcc、Python 头文件和工具包。然后再更新 vLLM 和驱动。',
  },
  allReduce: {
    en: 'Start the server with "--disable-custom-all-reduce", and without expandable_segments in PYTORCH_CUDA_ALLOC_CONF. If it then hangs, set NCCL_P2P_DISABLE=1.',
    zh: '启动服务时请加上“--disable-custom-all-reduce”，并去掉 PYTORCH_CUDA_ALLOC_CONF 中的 expandable_segments。如果随后卡住，请设置 NCCL_P2P_DISABLE=1。',
  },
  shadowed: {
    en: 'A folder or file named vllm hides the installed package. Rename it or start Python elsewhere, and see that vLLM is installed for this Python.',
    zh: '名为 vllm 的文件夹或文件遮蔽了已安装的软件包。请将其改名或换个文件夹启动 Python，并确认当前 Python 已安装 vLLM。',
  },
  releases: {
    en: 'If another program calls vLLM, install the vLLM release that it names. Otherwise upgrade vLLM and let it choose PyTorch and Transformers: a new model needs a new vLLM, and an old vLLM the Transformers of its time (before 4.54 for vLLM 0.9).',
    zh: '如果是其他程序调用 vLLM，请安装该程序指定的 vLLM 版本。否则请升级 vLLM，并由它决定 PyTorch 和 Transformers 的版本：新模型需要新版 vLLM，旧版 vLLM 则需要同时期的 Transformers（vLLM 0.9 需低于 4.54）。',
  },
  spawn: {
    en: 'Have vLLM spawn its workers, and create it under "if __name__ == \'__main__\':", before anything else uses CUDA.',
    zh: "请让 vLLM 以 spawn 方式启动工作进程，并在“if __name__ == '__main__':”之下、其他代码使用 CUDA 之前创建它。",
  },
  compat: {
    en: 'In a container, the image’s cuda-compat libraries hide the host’s newer driver: start it with "-e LD_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu:/usr/lib64:/usr/local/nvidia/lib64:/usr/local/cuda/lib64", or take a current image. Otherwise restart the computer, so that the updated driver loads.',
    zh: '在容器中，镜像自带的 cuda-compat 库会遮蔽宿主机上更新的驱动：启动时请加上“-e LD_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu:/usr/lib64:/usr/local/nvidia/lib64:/usr/local/cuda/lib64”，或改用最新的镜像。否则请重启电脑，以加载更新后的驱动。',
  },
  pinned: {
    en: 'vLLM turns pinned memory off in WSL, and this feature needs it. Set VLLM_WSL2_ENABLE_PIN_MEMORY=1. Or set VLLM_USE_V2_MODEL_RUNNER=0 and leave out "--cpu-offload-gb".',
    zh: 'vLLM 在 WSL 中会关闭锁页内存，而此功能需要它。请设置 VLLM_WSL2_ENABLE_PIN_MEMORY=1；或者设置 VLLM_USE_V2_MODEL_RUNNER=0，并去掉“--cpu-offload-gb”。',
  },
});

function reinstall(scene: Scene): Advice {
  if (scene.system === 'windows')
    return offer(addOnFixes.vllmOnWindows(), program('wsl --install'));
  const wantsCuda13 = scene.cuda === '13' && scene.library !== undefined;
  // PyPI's wheel is for CUDA 13 from 0.20 on.
  const byHand = pip(
    scene,
    'install --upgrade --force-reinstall',
    wantsCuda13 ? 'vllm<0.20' : 'vllm',
  );
  return offer(
    wantsCuda13 ? addOnFixes.vllmCuda12() : addOnFixes.vllm(),
    ...setUp(scene, ['pytorch', 'vllm'], byHand),
  );
}

function takeWheel(scene: Scene): Advice {
  if (scene.system === 'windows') return reinstall(scene);
  return offer(
    words.wheel(),
    pip(scene, 'install --upgrade pip'),
    pip(scene, 'install --upgrade --only-binary vllm vllm'),
  );
}

export const vllmErrors: AddOnError[] = [
  {
    cause: 'extension-mismatch',
    mends: ['extension-mismatch', 'cuda-library-missing'],
    signs: [
      [
        re`no module named vllm\._\w*c\b|vllm only supports linux`,
        "No module named 'vllm._C'",
        'vllm only supports linux',
      ],
      [
        re`_opnamespace _(moe_)?c(_cache_ops)? object has no attribute|cannot import name (activation|attention|cache|layernorm)_ops`,
        "AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'",
        "ImportError: cannot import name 'cache_ops'",
      ],
      [
        re`no module named vllm\.vllm_flash_attn|requires the cuda flash attention extensions`,
        "Error: no module named 'vllm.vllm_flash_attn.layers'",
        'Error: vLLM requires the CUDA flash attention extensions',
      ],
    ],
    advise: reinstall,
  },
  {
    cause: 'no-kernel-image',
    signs: [
      [
        re`bfloat16 is only supported on gpus with compute`,
        'Bfloat16 is only supported on GPUs with compute capability 8.0',
      ],
    ],
    advise: () => offer(addOnFixes.vllmHalf()),
  },
  {
    cause: 'no-kernel-image',
    mends: ['no-kernel-image'],
    advise: (scene) => ({ fix: sentences(reinstall(scene).fix ?? '', words.oldGpu()) }),
  },
  {
    cause: 'gpu-lacks-feature',
    mends: ['gpu-lacks-feature'],
    hints: [
      [
        re`vllm_use_v1=1 is not supported with compute|assert is_fa_version_supported|cannot use fa version 2|gpus with compute capability (below|less than) 7\.0`,
        'error: VLLM_USE_V1=1 is not supported with compute capability 7.5',
        'ERROR assert is_fa_version_supported(2)',
        'ERROR Cannot use FA version 2 here',
        'error: no GPUs with compute capability below 7.0',
      ],
      [
        re`no valid attention backend found|layout conversion is only supported on ampere|quantization method \w+ is not supported for the current gpu`,
        'Error: no valid attention backend found',
        'error: this layout conversion is only supported on Ampere',
        'Error: quantization method fp8 is not supported for the current GPU',
      ],
    ],
    advise: () => offer(sentences(words.feature(), words.oldGpu())),
  },
  {
    cause: 'ptx-toolchain-too-new',
    mends: ['ptx-toolchain-too-new'],
    advise: () => offer(words.driver(), change({ kind: 'driver' })),
  },
  {
    cause: 'build-failed',
    mends: ['build-failed', 'compile-failed', 'no-matching-wheel'],
    resemblances: [
      [
        re`runtimeerror unknown runtime environment|calledprocesserror command cmake.{0,600}vllm`,
        'RuntimeError: Unknown runtime environment',
        'CalledProcessError: Command cmake -DVLLM_TARGET_DEVICE=cuda',
      ],
    ],
    advise: takeWheel,
  },
  {
    cause: 'no-device',
    hints: [
      [
        re`failed to infer device type|vllm is running on unspecifiedplatform`,
        'Error: failed to infer device type',
        'so vLLM is running on UnspecifiedPlatform',
      ],
    ],
    advise: (scene) =>
      scene.system === 'windows'
        ? reinstall(scene)
        : offer(
            words.device(),
            pip(scene, 'uninstall -y pynvml'),
            pip(scene, 'install --force-reinstall nvidia-ml-py'),
          ),
  },
  {
    cause: 'multi-gpu-link',
    hints: [
      [
        re`cuda error.{0,120}custom_all_reduce\.cuh:\d+ (invalid argument|peer access)`,
        "Cuda error custom_all_reduce.cuh:9 'invalid argument'",
      ],
    ],
    // The links may be sound: an allocator setting gives the same error.
    advise: () => ({ fix: words.allReduce(), isHarmless: true }),
  },
  {
    cause: 'gpu-package-failed',
    mends: ['gpu-package-failed'],
    advise: (scene) =>
      /import|symbol|\.so\b/.test(scene.line) ? reinstall(scene) : offer(words.engine()),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`engine (core initialization failed|process failed to start)`,
        'RuntimeError: the engine core initialization failed',
      ],
    ],
    advise: () => offer(words.engine()),
  },
  {
    cause: 'release-clash',
    mends: ['release-clash'],
    resemblances: [
      [
        re`aimv2 is already used by|model architectures .{1,80} are not supported for now`,
        "ValueError: 'aimv2' is already used by a config",
        "ValueError: Model architectures ['A'] are not supported for now",
      ],
    ],
    advise: (scene) =>
      /from .vllm. \(unknown location|name .llm. from/.test(scene.line)
        ? offer(words.shadowed())
        : offer(words.releases()),
  },
  {
    cause: 'none',
    mends: ['none'],
    advise: (scene) =>
      /forked subprocess/.test(scene.line)
        ? offer(words.spawn(), setVariable(scene, 'VLLM_WORKER_MULTIPROC_METHOD', 'spawn'))
        : undefined,
  },
  {
    cause: 'cuda-home-unset',
    mends: ['cuda-home-unset'],
    advise: (scene) =>
      /building wheel|to build wheel/.test(scene.text) ? takeWheel(scene) : undefined,
  },
  {
    cause: 'package-missing',
    mends: ['package-missing'],
    advise: (scene) => (/named .vllm['"]/.test(scene.line) ? reinstall(scene) : undefined),
  },
  {
    cause: 'driver-library-mismatch',
    signs: [
      [re`error 803${amid('vllm|enginecore|sglang')}`, 'vllm: cudaGetDeviceCount gave Error 803'],
    ],
    advise: () => offer(words.compat()),
  },
  {
    cause: 'gpu-lacks-feature',
    hints: [
      [
        re`\buva is not available|offloading requires uva`,
        'Error: UVA is not available',
        'Error: offloading requires UVA',
      ],
    ],
    advise: (scene) =>
      offer(words.pinned(), setVariable(scene, 'VLLM_WSL2_ENABLE_PIN_MEMORY', '1')),
  },
];
