import { wheelTag } from '../../../compat/tables/frameworks';
import { program, type Remedy } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip, torchIndex } from '../../remedies';
import type { Program } from '../program';
import { ifItsOwn, NOTHING_FAILS, UNBUILT, UNFIT } from './wordings';

const messages = defineMessages({
  geometric: {
    en: 'Remove PyTorch Geometric’s compiled packages, and install the ready-built ones for exactly your PyTorch and its CUDA: add "-f" and their page, such as https://data.pyg.org/whl/torch-2.8.0+cu128.html ("+cpu" for a CPU build). If there is no page for your PyTorch or Python, take an earlier one, or compile with "--no-build-isolation", FORCE_CUDA=1 and a toolkit of the same CUDA. From 2.3 on, torch_geometric mostly runs without them.',
    zh: '卸载 PyTorch Geometric 的各个编译包，改为安装与你的 PyTorch 及其 CUDA 完全对应的预编译版本：加上“-f”和对应页面，例如 https://data.pyg.org/whl/torch-2.8.0+cu128.html（CPU 版用“+cpu”）。如果没有对应你的 PyTorch 或 Python 的页面，请改用较早的版本，或设置 FORCE_CUDA=1 并加上“--no-build-isolation”，用相同 CUDA 版本的工具包编译。torch_geometric 从 2.3 起大多不再依赖它们。',
  },
  dgl: {
    en: 'Each DGL build fits one PyTorch and one CUDA, and PyPI’s has no GPU code. Remove every DGL, and install a matching pair from data.dgl.ai, as below, with Python 3.12 or earlier: DGL’s releases end at PyTorch 2.4, and at 2.3 on Windows and macOS. To keep an older PyTorch, take the DGL for its CUDA from dgl.ai/pages/start.html.',
    zh: '每个 DGL 构建只对应一个 PyTorch 和一个 CUDA 版本，而 PyPI 上的版本不含 GPU 代码。请卸载所有 DGL，在 Python 3.12 或更早版本中按下面的命令从 data.dgl.ai 安装配套的版本：DGL 最高支持 PyTorch 2.4，在 Windows 和 macOS 上最高支持 2.3。如果要保留较旧的 PyTorch，请到 dgl.ai/pages/start.html 选择对应其 CUDA 的 DGL。',
  },
  oldData: {
    en: 'The data set was saved by another release of PyTorch Geometric. Delete its "processed" folder, so that it is made again, or convert each object with Data.from_dict(data.__dict__). Files that came with an old project need torch-geometric 1.7.2.',
    zh: '这份数据集是由另一个版本的 PyTorch Geometric 保存的。请删除它的“processed”文件夹以重新生成，或用 Data.from_dict(data.__dict__) 逐个转换。老项目自带的文件需要 torch-geometric 1.7.2。',
  },
});

const COMPILED = 'torch-scatter torch-sparse torch-cluster torch-spline-conv pyg-lib'.split(' ');

function installWheels(scene: Scene): Remedy {
  const { torch, torchCuda, interpreter, system, line } = scene;
  const names = COMPILED.filter(
    (name, index) => index < 3 || line.replaceAll('_', '-').includes(name),
  );
  const words = `install --no-cache-dir --only-binary :all: ${names.join(' ')} -f`;
  const page = 'https://data.pyg.org/whl/torch-';
  if (torch && torchCuda) return pip(scene, words, `${page}${torch}+${wheelTag(torchCuda)}.html`);
  const ask = `${interpreter} -c "import torch; print(torch.__version__)"`;
  if (system !== 'windows') return pip(scene, `${words} "${page}$(${ask}).html"`);
  return program(`for /f %v in ('call ${ask}') do ${interpreter} -m pip ${words} ${page}%v.html`);
}

function matchWheels(scene: Scene): Advice {
  const remove = pip(scene, `uninstall -y ${COMPILED.join(' ')}`);
  return offer(messages.geometric(), remove, installWheels(scene));
}

export const geometric: Program = {
  id: 'torch-geometric',
  packages: COMPILED,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: [
        'extension-mismatch',
        'cuda-library-missing',
        'package-missing',
        'cl-missing',
        ...UNBUILT,
      ],
      hints: [
        [
          re`issue occurred while importing (torch (scatter|sparse|cluster|spline)|pyg lib)
          |module torch_geometric has no attribute typing|no such operator torch_(scatter|sparse|cluster)
          |error: .{0,60}requires (either )? (pyg lib|torch spline conv)
          |nonetype object has no attribute origin${amid('torch_(scatter|sparse|cluster|spline)')}`,
          "An issue occurred while importing 'pyg-lib'",
          "module 'torch_geometric' has no attribute 'typing'",
          'RuntimeError: No such operator torch_sparse::ptr2ind',
          "ImportError: this sampler requires 'pyg-lib'",
          "import torch_sparse\nerror: 'NoneType' object has no attribute 'origin'",
        ],
      ],
      advise: ifItsOwn(matchWheels),
    },
    {
      cause: 'extension-mismatch',
      mends: ['no-kernel-image', 'runtime-missing', 'gpu-package-failed'],
      // torch_geometric itself has no kernels, and the same wheel would want the same glibc.
      advise: (scene) =>
        /glibc/.test(scene.line) ||
        (scene.package === 'torch-geometric' && !/load|dll|\.so\b/.test(scene.line))
          ? undefined
          : matchWheels(scene),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`created by an older version of pyg`,
          'RuntimeError: created by an older version of PyG',
        ],
      ],
      advise: () => offer(messages.oldData()),
    },
    {
      cause: 'cpu-only-build',
      mends: ['cpu-only-build'],
      // PyTorch's own complaint passes through these packages too.
      advise: (scene) => (/\btorch not compiled/.test(scene.line) ? undefined : matchWheels(scene)),
    },
  ],
};

function matchDgl(scene: Scene): Advice | undefined {
  // No ready-built DGL helps with an old C library or a Blackwell GPU.
  if (/glibc/.test(scene.line) || Number(scene.capability) >= 10) return undefined;
  const [torch, release, folder] =
    scene.system === 'windows'
      ? ['2.3.0', '2.2.1', 'cu121']
      : ['2.4.0', '2.4.0', 'torch-2.4/cu121'];
  const page = `https://data.dgl.ai/wheels/${folder}/repo.html`;
  const old = /dgl[_-]cu\d{2,3}\b/.exec(scene.text)?.[0] ?? '';
  return offer(
    messages.dgl(),
    pip(scene, `uninstall -y dgl ${old}`.trim()),
    pip(scene, `install torch==${torch} --index-url`, torchIndex('12.1')),
    pip(scene, `install dgl==${release} torchdata==0.8.0 pyyaml pydantic -f`, page),
  );
}

export const dgl: Program = {
  id: 'dgl',
  packages: ['dgl-cu101', 'dgl-cu102', 'dgl-cu110', 'dgl-cu111', 'dgl-cu113'],
  mark: /\b(?:lib)?dgl(?:error)?\b/,
  errors: [
    {
      cause: 'cpu-only-build',
      signs: [
        [
          re`device api (gpu|cuda) is not enabled|operator \w{1,30} does not support cuda device`,
          'DGLError: Device API cuda is not enabled',
          'DGLError: Operator Range does not support cuda device',
        ],
      ],
      advise: matchDgl,
    },
    {
      cause: 'extension-mismatch',
      mends: [...UNFIT, 'no-matching-wheel', 'release-clash'],
      signs: [
        [
          re`cannot (find|load) (dgl )?(c\+\+ )?(graphbolt|sparse) (c\+\+ )?library|dgl\.dll.{0,4}or one of its dep
          |no module named torchdata\.(datapipes|dataloader2)${amid('dgl')}`,
          'FileNotFoundError: Cannot find DGL C++ sparse library',
          "Could not find module 'dgl.dll' (or one of its dependencies)",
          "import dgl\nNo module named 'torchdata.datapipes'",
        ],
      ],
      advise: ifItsOwn(matchDgl),
    },
    {
      cause: 'none',
      hints: [
        [
          re`dgl backend not selected or invalid${NOTHING_FAILS}|tensordispatcher: dlopen failed${NOTHING_FAILS}`,
          'DGL backend not selected or invalid',
          'TensorDispatcher: dlopen failed',
        ],
      ],
      advise: () => ({}),
    },
  ],
};
