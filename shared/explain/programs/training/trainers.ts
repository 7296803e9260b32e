import { defineMessages, sentences, type Text } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { re } from '../../pattern';
import { IS_NO_COMMAND } from '../../phrases';
import { offer, pip, replaceTorch } from '../../remedies';
import type { Program } from '../program';
import { NOTHING_FAILS } from './wordings';

const messages = defineMessages({
  seesNoGpu: {
    en: 'PyTorch sees no GPU. Check that "nvidia-smi" lists one (a container needs "--gpus all", a notebook a GPU runtime), and that CUDA_VISIBLE_DEVICES or the program’s GPU number names one that exists, counting from 0. Then PyTorch is most likely its CPU build.',
    zh: 'PyTorch 找不到 GPU。请确认“nvidia-smi”能列出 GPU（容器需要“--gpus all”，云端 Notebook 需要 GPU 运行时），且 CUDA_VISIBLE_DEVICES 或程序中的 GPU 编号（从 0 开始）确实存在。如果都没问题，多半是装了 CPU 版的 PyTorch。',
  },
  noBfloat: {
    en: 'On a GPU before RTX 30, such as a T4 or V100, set bf16 and tf32 to false and fp16 to true; with no GPU, turn all three off. On a newer GPU the reason is another:',
    zh: '在 RTX 30 之前的 GPU（如 T4、V100）上，请把 bf16 和 tf32 设为 false，把 fp16 设为 true；没有 GPU 时请全部关闭。如果 GPU 较新，则另有原因：',
  },
  unsloth: {
    en: 'Upgrade unsloth and unsloth_zoo together, and let them choose transformers, trl and peft; they need a recent PyTorch (2.6 or later), with its xformers. Delete the unsloth_compiled_cache folder, restart Python, and import unsloth before the others. If pip replaces PyTorch with its CPU build, as on Windows, install the CUDA build again.',
    zh: '请同时升级 unsloth 和 unsloth_zoo，并由它们决定 transformers、trl 和 peft 的版本；它们需要较新的 PyTorch（2.6 或更高）及配套的 xformers。删除 unsloth_compiled_cache 文件夹，重启 Python，并最先导入 unsloth。如果 pip 把 PyTorch 换成了 CPU 版（Windows 上常见），请重新安装 CUDA 版。',
  },
  range: {
    en: 'Install the package within the range that the message names, with the requirement in quotes. If you need the release that you have, update the program instead; in LLaMA-Factory, DISABLE_VERSION_CHECK=1 skips the check.',
    zh: '请按报错给出的版本范围安装该软件包，并给版本要求加上引号。如果必须使用当前版本，请改为更新程序；在 LLaMA-Factory 中可设置 DISABLE_VERSION_CHECK=1 跳过检查。',
  },
  megatron: {
    en: 'The megatron-core package is only a part of Megatron-LM. Clone github.com/NVIDIA/Megatron-LM at the branch that the trainer names, and put that folder in PYTHONPATH; ms-swift takes it from MEGATRON_LM_PATH.',
    zh: 'megatron-core 软件包只是 Megatron-LM 的一部分。请克隆 github.com/NVIDIA/Megatron-LM 并切换到训练程序指定的分支，再把该文件夹加入 PYTHONPATH；ms-swift 通过 MEGATRON_LM_PATH 查找它。',
  },
  noCommand: {
    en: 'Activate the environment that holds the trainer, and start it from that terminal. If the command is still missing, install the trainer there: "pip install -e ." in LLaMA-Factory’s folder. torchrun must be that environment’s too, not one in ~/.local/bin.',
    zh: '请激活装有该训练程序的环境，并从这个终端启动。如果仍然找不到命令，请在该环境中安装：在 LLaMA-Factory 的文件夹里运行“pip install -e .”。torchrun 也必须来自该环境，而不是 ~/.local/bin 中的那个。',
  },
  tooFewGpus: {
    en: 'Set trainer.n_gpus_per_node and trainer.nnodes to the GPUs that you have, and keep the rollout’s tensor_model_parallel_size within that. If Ray counts too few, run "ray stop", check CUDA_VISIBLE_DEVICES and "nvidia-smi" (a container needs "--gpus all"), and start Ray again on every node, with "--num-gpus".',
    zh: '请按实际的 GPU 数量设置 trainer.n_gpus_per_node 和 trainer.nnodes，rollout 的 tensor_model_parallel_size 也不能超过它。如果 Ray 识别到的数量偏少，请运行“ray stop”，检查 CUDA_VISIBLE_DEVICES 和“nvidia-smi”（容器需要“--gpus all”），再在每个节点上加“--num-gpus”重新启动 Ray。',
  },
  oneGpu: {
    en: 'Training on several GPUs hardly works on Windows itself, which has no NCCL. Show the trainer one GPU with CUDA_VISIBLE_DEVICES=0 and start it without torchrun or DeepSpeed (in kohya_ss, turn off "Multi GPU"), or train in WSL 2. "unsupported gloo device" is a fault of PyTorch 2.8: 2.7.1 runs.',
    zh: 'Windows 本身没有 NCCL，很难进行多卡训练。请设置 CUDA_VISIBLE_DEVICES=0 只用一块 GPU，并且不要通过 torchrun 或 DeepSpeed 启动（kohya_ss 中请关闭“Multi GPU”），或改在 WSL 2 中训练。“unsupported gloo device”是 PyTorch 2.8 的缺陷，2.7.1 可以运行。',
  },
  busError: {
    en: 'A worker ran out of shared memory. Start the container with "--ipc=host" or "--shm-size=16g", or set NCCL_SHM_DISABLE=1 and use fewer data-loader workers.',
    zh: '某个工作进程的共享内存不足。请在启动容器时加上“--ipc=host”或“--shm-size=16g”，或设置 NCCL_SHM_DISABLE=1 并减少数据加载进程。',
  },
  accelerate: {
    en: 'This transformers and this accelerate do not fit. Upgrade both, within the ranges that the trainer names.',
    zh: '当前的 transformers 与 accelerate 不匹配。请在训练程序指定的版本范围内同时升级两者。',
  },
});

/** For a trainer's own words for a PyTorch that sees no GPU. */
function giveGpu(scene: Scene, ...first: Text[]): Advice {
  const { fix } = replaceTorch(scene) ?? {};
  return { fix: sentences(...first, messages.seesNoGpu(), ...(fix ? [fix] : [])) };
}

export const transformers: Program = {
  id: 'transformers',
  packages: [],
  errors: [
    {
      cause: 'no-device',
      hints: [
        [
          re`fp16 mixed precision (training with.{0,160}only be used on|requires a gpu)|flash attention 2 is not available on cpu
          |is_available\(\) should be true but is false|a gpu is needed for quantization|gpu is required to (quantize|run)`,
          'ValueError: fp16 mixed precision requires a GPU',
          'ImportError: Flash Attention 2 is not available on CPU',
          'ValueError: torch.cuda.is_available() should be True but is False',
          'RuntimeError: a GPU is needed for quantization',
          'RuntimeError: GPU is required to run this model',
        ],
      ],
      advise: giveGpu,
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`required for a normal functioning of this module, but found`,
          'peft<=0.15 is required for a normal functioning of this module, but found peft==0.17',
        ],
      ],
      advise: () => offer(messages.range()),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`adamw object has no attribute train|(accelerator\.(__init__|unwrap_model))\(\) got an unexpected`,
          "AttributeError: 'AdamW' object has no attribute 'train'",
          'TypeError: Accelerator.__init__() got an unexpected argument',
        ],
      ],
      advise: (scene) =>
        offer(messages.accelerate(), pip(scene, 'install --upgrade transformers accelerate')),
    },
    {
      cause: 'gpu-lacks-feature',
      resemblances: [
        [
          re`unsupported gloo device|client socket has failed to connect.{0,80}error: 10049|llamafactory\\launcher\.py failed`,
          'RuntimeError: unsupported gloo device',
          'the client socket has failed to connect (error: 10049)',
          'error: llamafactory\\launcher.py FAILED',
        ],
      ],
      advise: () => offer(messages.oneGpu()),
    },
    {
      cause: 'shared-memory-too-small',
      resemblances: [
        [re`exits with return code = -7\b`, 'error: a worker exits with return code = -7'],
      ],
      advise: () => offer(messages.busError()),
    },
    {
      cause: 'gpu-lacks-feature',
      hints: [
        [
          re`setup doesn't support bf16|tf32 requires ampere|bf16 mixed precision requires pytorch`,
          "ValueError: this setup doesn't support bf16",
          'ValueError: tf32 requires Ampere',
          'ValueError: bf16 mixed precision requires PyTorch 1.10',
        ],
      ],
      advise: (scene) => giveGpu(scene, messages.noBfloat()),
    },
    {
      cause: 'none',
      hints: [
        [
          re`(the fast path is not available because|detected kernel version.{0,40}below the recommended
          |sliding window attention is enabled but not|with a model not initialized on gpu|pipelines sequentially on gpu)${NOTHING_FAILS}`,
          'The fast path is not available because a kernel is absent',
        ],
      ],
      advise: () => ({}),
    },
  ],
};

const UNSLOTH_FRAME = re`(packages[\\/]unsloth(_zoo)?|unsloth_compiled_cache)[\\/]`;

export const unsloth: Program = {
  id: 'unsloth',
  packages: ['unsloth-zoo'],
  errors: [
    {
      cause: 'release-clash',
      mends: ['release-clash', 'gpu-package-failed'],
      resemblances: [
        [
          re`cannot import name \w+ from unsloth|(no module named|distribution found for) unsloth|error: unsloth: (please (install|update)|.{0,120}bug report)
          |\b(name|syntax|index|key|attribute|unboundlocal)error: (?<=${UNSLOTH_FRAME}[^]{0,300})`,
          "ImportError: cannot import name 'patch' from 'unsloth_zoo.utils'",
          "ModuleNotFoundError: No module named 'unsloth_zoo'",
          'ImportError: Unsloth: please update unsloth_zoo',
          'in unsloth_compiled_cache/a.py\nSyntaxError: bad default',
        ],
      ],
      advise: (scene) =>
        /cuda error|out of memory/.test(scene.line)
          ? undefined
          : offer(messages.unsloth(), pip(scene, 'install --upgrade unsloth unsloth_zoo')),
    },
    {
      cause: 'none',
      hints: [
        [
          re`unsloth should be imported before${NOTHING_FAILS}`,
          'Unsloth should be imported before peft',
        ],
      ],
      advise: () => ({}),
    },
  ],
};

export const llamaFactory: Program = {
  id: 'llamafactory',
  packages: [],
  errors: [
    {
      cause: 'no-device',
      hints: [
        [
          re`未检测到 cuda 环境|cuda environment was not detected`,
          '未检测到 CUDA 环境',
          'CUDA environment was not detected',
        ],
      ],
      advise: giveGpu,
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`llamafactory-cli ${IS_NO_COMMAND}|no module named (llamafactory|llmtuner)`,
          'llamafactory-cli: command not found',
          "error: No module named 'llamafactory'",
        ],
      ],
      advise: () => offer(messages.noCommand()),
    },
  ],
};

export const swift: Program = {
  id: 'ms-swift',
  packages: [],
  errors: [
    {
      cause: 'package-missing',
      hints: [
        [
          re`error: no module named megatron\.(training|legacy)`,
          "ModuleNotFoundError: No module named 'megatron.legacy'",
        ],
      ],
      advise: () => offer(messages.megatron()),
    },
  ],
};

export const verl: Program = {
  id: 'verl',
  packages: [],
  errors: [
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`available gpus [\d.]{1,6} is less than|no available node types can fulfill.{0,80}gpu`,
          'ValueError: available GPUs 2 is less than the 4 wanted',
          'Error: no available node types can fulfill a request for 4 GPU',
        ],
      ],
      advise: () => offer(messages.tooFewGpus()),
    },
  ],
};
