import { defineMessages } from '../../../text';
import type { Sign, Wording } from '../../cause';
import { re } from '../../pattern';
import { offer, pip, replaceTorch } from '../../remedies';

const messages = defineMessages({
  goBack: {
    en: 'A newer release removed what this code uses. Install "{requirement}" in the environment that failed, or upgrade the package or program that asks for it.',
    zh: '较新的版本移除了这段代码用到的功能。请在出错的环境中安装“{requirement}”，或升级用到它的软件包或程序。',
  },
  newerTorch: {
    en: 'A package here needs a newer PyTorch. Upgrade torch, torchvision and torchaudio together, from one CUDA index. To keep this PyTorch, go back to a release of its time of the package that the traceback names last, such as transformers, diffusers, torchao or xformers.',
    zh: '环境中某个软件包需要更新的 PyTorch。请从同一个 CUDA 软件源一起升级 torch、torchvision 和 torchaudio。如果要保留当前的 PyTorch，请把调用栈中最后出现的软件包（如 transformers、diffusers、torchao 或 xformers）退回到同时期的版本。',
  },
});

/** What popular libraries removed, and the releases that still have it. */
const REMOVED: [requirement: string, sign: Sign][] = [
  [
    'numpy<1.24',
    [
      re`module numpy has no attribute (float|int|bool|object|complex)['"]`,
      "error: module 'numpy' has no attribute 'int'",
    ],
  ],
  [
    'numpy<2',
    [
      re`was removed in the numpy 2|numpy\.core\.multiarray failed to import`,
      'np.Inf was removed in the NumPy 2.0 release',
      'numpy.core.multiarray failed to import',
    ],
  ],
  [
    'huggingface_hub<0.26',
    [re`cannot import name cached_download`, "cannot import name 'cached_download'"],
  ],
  ['huggingface_hub<1', [re`cannot import name hffolder`, "cannot import name 'HfFolder'"]],
  [
    'protobuf<3.21',
    [
      re`descriptors cannot (not )?be created directly`,
      'TypeError: Descriptors cannot be created directly',
    ],
  ],
  [
    'pillow<10',
    [
      re`pil\.image has no attribute (antialias|linear)`,
      "error: 'PIL.Image' has no attribute 'LINEAR'",
    ],
  ],
  [
    'pytorch-lightning<1.8',
    [
      re`no module named pytorch_lightning\.utilities\.distributed`,
      "No module named 'pytorch_lightning.utilities.distributed'",
    ],
  ],
];

export const releaseWordings: Wording[] = [
  ...REMOVED.map(([requirement, sign]): Wording => ({
    cause: 'release-clash',
    leads: [sign],
    advise: (scene) => offer(messages.goBack({ requirement }), pip(scene, 'install', requirement)),
  })),
  {
    cause: 'release-clash',
    leads: [
      [
        re`module torch(\.[\w.]{1,30})? has no attribute (register_fake|custom_op|xpu|compiler?|is_compiling|float8\w{0,10}|uint(16|32|64)
          |rmsnorm|scaled_dot_product_attention|register_pytree_node|get_default_device|accelerator|gradscaler|custom_fwd|add_safe_globals
          |set_stance|u?int[1-7]|_inductor|_dynamo|config)['"]
          |upgrade torch to at least v?2`,
        "AttributeError: module 'torch.library' has no attribute 'custom_op'",
        'ValueError: upgrade torch to at least v2.6',
      ],
    ],
    advise: (scene) => offer(messages.newerTorch(), ...(replaceTorch(scene)?.fix?.remedies ?? [])),
  },
];
