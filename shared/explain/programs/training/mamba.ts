import { defineMessages, sentences, type Text } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip, setVariable } from '../../remedies';
import type { Program } from '../program';
import { ifItsOwn, UNBUILT, UNFIT } from './wordings';

const messages = defineMessages({
  build: {
    en: 'Compile causal-conv1d and mamba-ssm from source against the installed CUDA build of PyTorch, as below; "nvcc -V" must show PyTorch’s CUDA, 11.6 or later. Without the FORCE_BUILD variables, pip fetches a wheel that may not fit. Or take both wheels from their GitHub releases, for exactly your PyTorch, CUDA, Python and cxx11abi (TRUE from PyTorch 2.7 on). If the project pins releases or brings its own copies, build those the same way. They support only Linux: on Windows, use WSL 2.',
    zh: '按下面的命令，针对已安装的 CUDA 版 PyTorch 从源码编译 causal-conv1d 和 mamba-ssm；“nvcc -V”显示的版本必须与 PyTorch 的 CUDA 相同，且不低于 11.6。不设置 FORCE_BUILD 变量时，pip 会下载可能不匹配的 wheel。也可以从它们的 GitHub Releases 下载与你的 PyTorch、CUDA、Python 和 cxx11abi（PyTorch 2.7 起为 TRUE）完全对应的两个 wheel。如果项目固定了版本或自带源码，请用同样的方法编译那一份。它们只支持 Linux，在 Windows 上请使用 WSL 2。',
  },
  forGpu: {
    en: 'Each setup.py has its own list of GPUs. RTX 50 needs current sources with CUDA 12.8 or later. For GTX 10 or another GPU that is left out, add its "-gencode" line (arch=compute_60,code=sm_60 for GTX 10) to both setup.py files, and build from those folders.',
    zh: '两个 setup.py 各自写定了支持的 GPU。RTX 50 系列需要最新源码和 CUDA 12.8 或更高版本。对于 GTX 10 系列等未列出的 GPU，请在两个 setup.py 中加入对应的“-gencode”（GTX 10 为 arch=compute_60,code=sm_60），再从这两个文件夹编译。',
  },
  pair: {
    en: 'mamba-ssm and causal-conv1d must be of the same time. Code made for mamba-ssm 1.1, such as Vim, needs causal-conv1d 1.1.1, and 1.0 needs 1.0.0.',
    zh: 'mamba-ssm 和 causal-conv1d 必须是同期的版本。基于 mamba-ssm 1.1 的代码（如 Vim）需要 causal-conv1d 1.1.1，基于 1.0 的需要 1.0.0。',
  },
  bundled: {
    en: 'If the project has a mamba folder of its own, install that in place of PyPI’s mamba-ssm. With mamba-ssm 2, upgrade both packages instead.',
    zh: '如果项目自带 mamba 文件夹，请安装它来替换 PyPI 上的 mamba-ssm。如果用的是 mamba-ssm 2，则请同时升级这两个软件包。',
  },
  ownScan: {
    en: 'This selective_scan comes with the project, and mamba-ssm does not supply it. In its folder (kernels/selective_scan in VMamba), compile it without build isolation, with a toolkit of PyTorch’s CUDA and GCC 9 or later. MODES in its setup.py must list the module that is missing ("core", "oflex"). On Windows, use WSL 2.',
    zh: '这个 selective_scan 是项目自带的，mamba-ssm 并不提供。请在它的文件夹（VMamba 中是 kernels/selective_scan）里关闭构建隔离进行编译，使用与 PyTorch 的 CUDA 版本相同的工具包和 GCC 9 或更高版本。其 setup.py 的 MODES 必须包含缺少的模块（“core”“oflex”）。在 Windows 上请使用 WSL 2。',
  },
  strides: {
    en: 'Choose sizes for which d_model * expand / headdim is a multiple of 8, such as d_model=256, expand=2 and headdim=64. Or pass use_mem_eff_path=False and uninstall causal-conv1d.',
    zh: '请让 d_model * expand / headdim 为 8 的倍数，例如 d_model=256、expand=2、headdim=64。也可以传入 use_mem_eff_path=False 并卸载 causal-conv1d。',
  },
  renamed: {
    en: 'mamba-ssm 2 renamed ops.triton.layernorm to layer_norm, and code for the other name may hide the failed import. Change the import, or install the release that the project names (1.2.0.post1 for the old name), with Triton.',
    zh: 'mamba-ssm 2 把 ops.triton.layernorm 改名为 layer_norm，而按另一个名字编写的代码可能会掩盖导入失败。请修改导入语句，或安装项目指定的版本（旧名字对应 1.2.0.post1），并装好 Triton。',
  },
  generation: {
    en: 'This mamba-ssm imports names that newer transformers has removed. Upgrade mamba-ssm, or keep it and install an older transformers, as below.',
    zh: '当前的 mamba-ssm 导入了新版 transformers 已移除的名称。请升级 mamba-ssm，或保留它并按下面的命令安装旧版 transformers。',
  },
  onCpu: {
    en: 'Mamba’s kernels run only on a GPU. Move the model and its inputs to "cuda" before the first call; a YOLO model makes one on the CPU as it is built, to measure its strides.',
    zh: 'Mamba 的核函数只能在 GPU 上运行。请在首次调用前把模型和输入都移到“cuda”；YOLO 模型在构建时会先在 CPU 上跑一次来计算步长，这一步也要改。',
  },
});

const OWN_SCAN =
  /(?<!did you mean: ')selective_scan_cuda_(?:core|oflex)|(?:for|build) selective.scan\b/;

function build(scene: Scene, ...first: Text[]): Advice {
  if (OWN_SCAN.test(scene.near))
    return offer(messages.ownScan(), pip(scene, 'install --no-build-isolation .'));
  const words = 'install --no-build-isolation --no-cache-dir';
  // Some source packages on PyPI lack the kernels, so a failed build starts again from the repositories.
  const installs = /undefined symbol|cannot open shared/.test(scene.line)
    ? [pip(scene, `${words} --no-deps --no-binary :all: mamba-ssm causal-conv1d`)]
    : ['Dao-AILab/causal-conv1d', 'state-spaces/mamba'].map((name) =>
        pip(scene, words, `git+https://github.com/${name}`),
      );
  return offer(
    sentences(...first, messages.build()),
    pip(scene, 'uninstall -y mamba-ssm causal-conv1d'),
    pip(scene, 'install setuptools wheel ninja packaging'),
    setVariable(scene, 'CAUSAL_CONV1D_FORCE_BUILD', 'TRUE'),
    setVariable(scene, 'MAMBA_FORCE_BUILD', 'TRUE'),
    ...installs,
  );
}

export const mamba: Program = {
  id: 'mamba-ssm',
  packages: ['causal-conv1d'],
  errors: [
    {
      cause: 'no-kernel-image',
      mends: ['no-kernel-image'],
      advise: (scene) => build(scene, messages.forGpu()),
    },
    {
      cause: 'package-missing',
      mends: [...UNFIT, ...UNBUILT],
      hints: [
        [
          re`nonetype object has no attribute causal_conv1d|causal_conv1d_cuda is not available
          |causal_conv1d_(fwd_function|fn)\(.{0,300}\n(.{0,200}\n){0,2}typeerror: nonetype object is not callable`,
          "AttributeError: 'NoneType' object has no attribute 'causal_conv1d_update'",
          'AssertionError: causal_conv1d_cuda is not available',
          "y = causal_conv1d_fn(x)\nTypeError: 'NoneType' object is not callable",
        ],
      ],
      advise: ifItsOwn(build),
    },
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`(selective_scan|causal_conv1d)\.cpp.{0,400}no known rule|(wheels? for|failed to build) selective scan
          |http error 404${amid('mamba.ssm|causal.conv1d')}`,
          "ninja: error: 'csrc/selective_scan.cpp' is missing and no known rule makes it",
          'Failed to build selective_scan',
          'building mamba_ssm\nHTTP Error 404',
        ],
      ],
      advise: build,
    },
    {
      cause: 'release-clash',
      mends: ['release-clash'],
      hints: [
        [
          re`argument (bimamba_type|if_devide_out)|mamba __init__ got an unexpected`,
          "TypeError: unknown argument 'bimamba_type'",
          'TypeError: Mamba.__init__() got an unexpected keyword argument',
        ],
      ],
      advise: (scene) =>
        /incompatible function|bimamba|devide|unexpected keyword/.test(scene.line)
          ? offer(
              sentences(messages.pair(), messages.bundled()),
              pip(scene, 'install --no-build-isolation --no-deps causal-conv1d==1.1.1'),
            )
          : undefined,
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`causal_conv1d (with channel last layout requires|only supports channel dim)`,
          'RuntimeError: causal_conv1d with channel last layout requires other strides',
        ],
      ],
      advise: () => offer(messages.strides()),
    },
    {
      cause: 'release-clash',
      signs: [
        [
          re`no module named mamba_ssm\.ops\.triton\.layer_?norm|cannot import name (greedysearch|sample)decoderonlyoutput${amid('mamba_ssm')}`,
          "error: No module named 'mamba_ssm.ops.triton.layernorm'",
          "in mamba_ssm\nImportError: cannot import name 'SampleDecoderOnlyOutput'",
        ],
      ],
      advise: (scene) =>
        /decoderonly/.test(scene.line)
          ? offer(messages.generation(), pip(scene, 'install transformers==4.44.2'))
          : offer(messages.renamed()),
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`expected [ux]\.is_cuda\(\) to be true`,
          'RuntimeError: expected u.is_cuda() to be true',
        ],
      ],
      advise: () => offer(messages.onCpu()),
    },
  ],
};
