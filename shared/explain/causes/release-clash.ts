import { symptomFixes } from '../../messages/explain-symptoms';
import type { Cause } from '../cause';
import { GPU_PACKAGE } from '../gpu-packages';
import { amid, re } from '../pattern';
import { offer } from '../remedies';

const LIBRARY = re`torch(vision|audio|ao)?|transformers|diffusers|accelerate|peft|trl|huggingface_hub|jax(lib)?|flax
  |tensorflow|keras|numpy|paddle|tensorrt|xformers|mm(cv|det|seg|engine)|numba|cupy|deepspeed|tensorrt_llm|${GPU_PACKAGE}`;

export const releaseClash: Cause = {
  id: 'release-clash',
  isSetupFault: false,
  isVague: true,
  title: { en: 'Python packages of different ages', zh: 'Python 软件包的版本新旧不一' },
  meaning: {
    en: 'The program asks a package for something that the installed release lacks: it was added later, or has been removed.',
    zh: '程序用到了某个软件包的一项功能，而已安装的版本中没有：它要么是后来才加入的，要么已被移除。',
  },
  fix: {
    en: 'Install the releases that the project’s requirements name, best in a fresh environment. With no such list, update the program, or upgrade the package that the message names together with the one that calls it; for an old project, go back to that package’s release of the project’s time. Take PyTorch from its CUDA index, with the Triton and torchvision that go with it, and a compiled GPU package from its makers’ own wheels: PyPI’s package of that name may be another.',
    zh: '安装项目依赖清单中指定的版本，最好使用全新的环境。如果没有清单，请更新程序，或同时升级报错提到的软件包和调用它的软件包；如果是老项目，则把该软件包退回到与项目同时期的版本。PyTorch 请从它的 CUDA 软件源安装，并使用与之配套的 Triton 和 torchvision。需要编译的 GPU 软件包请使用其开发者提供的 wheel：PyPI 上的同名软件包可能并不是它。',
  },
  resemblances: [
    [
      re`\(\): incompatible function arguments|\._(ext|c)\.[\w.]{1,80} object has no attribute
        |cannot import name \w+${amid(re`cuda|cupy|torch|comfy|webui|from modules`)}`,
      'TypeError: fwd(): incompatible function arguments',
      "AttributeError: 'sim._ext.Spec' object has no attribute 'a'",
      "ComfyUI: cannot import name 'a' from 'b'",
    ],
    [
      re`cannot import name \w+ from ${LIBRARY}\b|module ${LIBRARY}(\.[\w.]{1,60})? has no attribute
        |no module named (?!torch\.(utils|nn|cuda)['"])${LIBRARY}\.\w
        |(requires|needs|please (install|upgrade)( to)?) ${LIBRARY} (version )?(to )?(at least )?v?\d`,
      "ImportError: cannot import name 'Cache' from 'transformers'",
      "AttributeError: module 'torch' has no attribute 'uint64'",
      "ModuleNotFoundError: No module named 'torch._six'",
      'this model requires torch>=2.4',
    ],
  ],
  advise({ line }) {
    if (/pynvml/.test(line)) return offer(symptomFixes.nvmlPackages());
    return /mmcv/.test(line) ? offer(symptomFixes.mmcvOne()) : undefined;
  },
};
