import { defineMessages } from '../../../text';
import type { Advice, Advise, Scene } from '../../cause';
import { re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import { unlessInWebUi } from './web-uis';

const words = defineMessages({
  gptq: {
    en: 'AutoGPTQ is no longer developed, and its last wheel (0.7.1) fits only PyTorch 2.2 with CUDA 12.1 and Python up to 3.11. Transformers now uses GPTQModel: install that, after a CUDA PyTorch. If the program imports auto_gptq itself, use those versions, or compile it with a CUDA PyTorch and a toolkit of the same CUDA: "pip install --no-build-isolation ." in a clone of AutoGPTQ/AutoGPTQ.',
    zh: 'AutoGPTQ 已停止开发，最后一个 wheel（0.7.1）只适配 PyTorch 2.2、CUDA 12.1 和不高于 3.11 的 Python。Transformers 现已改用 GPTQModel：请先装好 CUDA 版 PyTorch，再安装它。如果程序直接导入 auto_gptq，请使用上述版本，或用 CUDA 版 PyTorch 和相同 CUDA 的工具包自行编译：在 AutoGPTQ/AutoGPTQ 的克隆中运行“pip install --no-build-isolation .”。',
  },
  offloaded: {
    en: 'The ExLlama kernels need the whole model on the GPU. Load it with device_map="cuda" and a CUDA PyTorch, or take a smaller model. To keep a part on the CPU, set use_exllama=False (formerly disable_exllama=True) in its quantization_config.',
    zh: 'ExLlama 核函数要求整个模型都在 GPU 上。请使用 CUDA 版 PyTorch 并以 device_map="cuda" 加载，或换用更小的模型。若要把一部分留在 CPU 上，请在 quantization_config 中设置 use_exllama=False（旧版为 disable_exllama=True）。',
  },
  awq: {
    en: 'Install a CUDA PyTorch first, and then "autoawq" (not "awq") without build isolation. It is no longer developed, and was last tested with PyTorch 2.6 and Transformers 4.51.3. Newer Transformers and vLLM load AWQ models without it, the former through gptqmodel.',
    zh: '请先安装 CUDA 版 PyTorch，再关闭构建隔离安装“autoawq”（不是“awq”）。它已停止开发，最后测试过的版本是 PyTorch 2.6 和 Transformers 4.51.3。较新的 Transformers（通过 gptqmodel）和 vLLM 不需要它也能加载 AWQ 模型。',
  },
  awqKernels: {
    en: 'Each autoawq-kernels wheel fits one PyTorch and CUDA (0.0.9: PyTorch 2.5.1, CUDA 12). Compile the kernels against your CUDA PyTorch, with a toolkit of the same CUDA; they need an RTX 20 or later. Or uninstall them: AutoAWQ 0.2.7 and later then use Triton. In MIT’s llm-awq, build "awq/kernels" instead.',
    zh: '每个 autoawq-kernels wheel 只适配一种 PyTorch 和 CUDA（0.0.9 对应 PyTorch 2.5.1、CUDA 12）。请用相同 CUDA 的工具包，针对你的 CUDA 版 PyTorch 编译这些核函数；它们需要 RTX 20 或更新的 GPU。也可以将其卸载，AutoAWQ 0.2.7 及以上会改用 Triton。如果用的是 MIT 的 llm-awq，请改为构建“awq/kernels”。',
  },
  exllama: {
    en: 'Uninstall {name}, and install its current wheel from github.com/turboderp-org/{name}/releases whose name has exactly your CUDA, PyTorch and Python; PyTorch must be a CUDA build. PyPI’s package compiles on first use, which needs a C++ compiler and a toolkit of PyTorch’s CUDA: after a failed or stuck build, delete the torch_extensions cache. On GPUs before RTX 20, use a GGUF model with llama.cpp.',
    zh: '请卸载 {name}，再从 github.com/turboderp-org/{name}/releases 安装文件名与你的 CUDA、PyTorch 和 Python 完全一致的最新 wheel；PyTorch 必须是 CUDA 版本。PyPI 上的软件包会在首次使用时编译，需要 C++ 编译器和与 PyTorch 的 CUDA 一致的工具包；编译失败或卡住后，请删除 torch_extensions 缓存。RTX 20 之前的 GPU 请用 llama.cpp 运行 GGUF 模型。',
  },
  quantCuda: {
    en: 'GPTQ-for-LLaMa’s kernel is not compiled for this PyTorch. In its "cuda" branch, run "python setup_cuda.py install" with a CUDA PyTorch, a toolkit of the same CUDA and a C++ compiler. It is no longer developed: GPTQModel and ExLlamaV2 load the same models.',
    zh: 'GPTQ-for-LLaMa 的核函数没有针对当前 PyTorch 编译。请准备好 CUDA 版 PyTorch、相同 CUDA 的工具包和 C++ 编译器，在其“cuda”分支中运行“python setup_cuda.py install”。它已停止开发，GPTQModel 和 ExLlamaV2 可以加载同样的模型。',
  },
});

const UNFIT = ['extension-mismatch', 'cuda-library-missing', 'no-kernel-image', 'compile-failed'];
const ABSENT = ['package-missing', 'no-matching-wheel', 'build-failed', 'release-clash'];
const NOT_LOADED = re`no module named|load failed while importing|nameerror name`;

const replaceGptq: Advise = unlessInWebUi((scene) =>
  offer(words.gptq(), pip(scene, 'install --upgrade --no-build-isolation gptqmodel optimum')),
);

export const autoGptq: Program = {
  id: 'auto-gptq',
  packages: ['autogptq'],
  mark: /auto[_-]?gptq|\bexllama(?:v2)?_kernels/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: [...UNFIT, ...ABSENT, 'build-isolation', 'gpu-package-failed'],
      signs: [
        [
          re`${NOT_LOADED} (autogptq_cuda|exllama(v2)?_kernels)`,
          "NameError: name 'autogptq_cuda_64' is not defined",
        ],
      ],
      hints: [[re`\bcuda extension not installed`, 'warning: CUDA extension not installed']],
      advise: replaceGptq,
    },
    {
      cause: 'extension-mismatch',
      proofs: [[re`${NOT_LOADED} quant_cuda\b`, "NameError: name 'quant_cuda' is not defined"]],
      advise: unlessInWebUi(() => offer(words.quantCuda())),
    },
    {
      cause: 'build-isolation',
      proofs: [
        [
          re`building cuda extension requires pytorch.{0,24}being installed`,
          'Building cuda extension requires PyTorch being installed',
        ],
      ],
      advise: replaceGptq,
    },
    {
      cause: 'out-of-memory',
      hints: [[re`found modules on cpu/disk`, 'ValueError: found modules on cpu/disk']],
      advise: () => offer(words.offloaded()),
    },
    {
      cause: 'cpu-only-build',
      // Its setup.py splits torch.version.cuda, which a CPU build leaves empty.
      signs: [
        [
          re`default_cuda_version\)[^]{0,240}nonetype object has no attribute split`,
          "f(default_cuda_version)\nAttributeError: 'NoneType' object has no attribute 'split'",
        ],
      ],
      advise: () => offer(words.gptq()),
    },
  ],
};

function installAwq(scene: Scene): Advice {
  if (!/kernels|_ext\b|inference_engine/.test(scene.line))
    return offer(
      words.awq(),
      pip(scene, 'install --no-build-isolation autoawq', 'transformers==4.51.3'),
    );
  const source = 'git+https://github.com/casper-hansen/AutoAWQ_kernels';
  return offer(
    words.awqKernels(),
    pip(scene, 'install --no-build-isolation --force-reinstall --no-deps', source),
  );
}

export const autoAwq: Program = {
  id: 'autoawq',
  packages: ['awq', 'autoawq-kernels'],
  mark: /auto-?awq|\bawq_(?:v2_)?ext|awq_inference_engine/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: [...UNFIT, ...ABSENT, 'build-isolation'],
      signs: [
        [
          re`${NOT_LOADED} awq_(ext|v2_ext|inference_engine)`,
          'DLL load failed while importing awq_ext',
        ],
      ],
      advise: unlessInWebUi(installAwq),
    },
    {
      cause: 'package-missing',
      hints: [[re`model requires auto-?awq`, 'ImportError: this model requires auto-awq']],
      advise: unlessInWebUi(installAwq),
    },
  ],
};

function takeExllamaWheel(scene: Scene): Advice {
  const name = /exllamav3/.test(scene.near) ? 'exllamav3' : 'exllamav2';
  return offer(words.exllama({ name }), pip(scene, 'uninstall -y', name));
}

export const exllama: Program = {
  id: 'exllamav2',
  packages: ['exllama', 'exllamav3', 'exllama-ext', 'exllamav2-ext', 'exllamav3-ext'],
  errors: [
    {
      cause: 'extension-mismatch',
      mends: [...UNFIT, ...ABSENT, 'cuda-home-unset', 'gpu-package-failed'],
      signs: [
        [
          re`(load failed while importing|nameerror name) exllama(v[23])?_ext`,
          'DLL load failed while importing exllamav3_ext',
        ],
      ],
      advise: unlessInWebUi(takeExllamaWheel),
    },
    {
      cause: 'build-failed',
      resemblances: [
        [re`error building extension exllama`, "Error building extension 'exllamav2_ext'"],
      ],
      advise: unlessInWebUi(takeExllamaWheel),
    },
  ],
};
