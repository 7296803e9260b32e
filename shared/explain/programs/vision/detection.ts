import { program } from '../../../model/remedy';
import { isAtLeast } from '../../../version';
import type { Advice, Scene } from '../../cause';
import { quoteFor } from '../../python-in-text';
import { amid, re } from '../../pattern';
import { IS_FATAL } from '../../phrases';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import {
  compileIt,
  forThisGpu,
  isAboutTorch,
  mendedByCompiling,
  NOT_BUILT,
  NOT_LOADED,
  type Recipe,
} from './compiled';

/** Modules, calls and line numbers that only the 1.x generation has. */
const MMCV_ONE =
  /mmcv[_-]full|mmcv.(?:runner|parallel)|name .\w+. from .mmcv(?:\.utils)?'|mm(?:det|det3d|seg|pose)[\\/.]core\b|train_(?:detector|segmentor)|ext_loader\.py", line 1[0-2],|python3\.6/;

/** Releases 1.x with operators have another name, and MMDetection 3 refuses 2.2. */
function mmcvWanted({ line, text }: Scene): string {
  const [, from, major, to] =
    /install mmcv(>=(\d)[\w.]{0,11}\d)(?:, ?(<=?[\d.]{1,12}\d))?/.exec(line) ?? [];
  if (from)
    return major === '1' ? `mmcv-full${from},${to ?? '<2'}` : `mmcv${from},${to ?? '<2.2.0'}`;
  return MMCV_ONE.test(text) ? 'mmcv-full<2' : 'mmcv>=2.0.0,<2.2.0';
}

function hasNoMmcvWheel({ python = '3.8', torch = '2.1', capability = '8.6' }: Scene): boolean {
  return isAtLeast(python, '3.12') || isAtLeast(torch, '2.2') || isAtLeast(capability, '10.0');
}

const mmcv = (source: string): Recipe => ({
  name: 'mmcv',
  source,
  rivals: ['mmcv-full', 'mmcv-lite'],
  variables: { FORCE_CUDA: '1', MMCV_WITH_OPS: '1' },
  note: {
    en: 'The MMCV releases that most projects accept have no wheel for so new a Python, PyTorch or GPU. Before RTX 50, the easy way is an environment with Python 3.10, PyTorch 2.1 and "mim install mmcv==2.1.0". Code for 1.x (mmdet 2, mmcv.runner) needs "mmcv-full<2" instead.',
    zh: '多数项目所接受的 MMCV 版本，没有适用于这么新的 Python、PyTorch 或 GPU 的 wheel。RTX 50 之前的 GPU，最省事的办法是新建 Python 3.10 加 PyTorch 2.1 的环境，再运行“mim install mmcv==2.1.0”。为 1.x 编写的代码（mmdet 2、mmcv.runner）则需要“mmcv-full<2”。',
  },
});

function installMmcv(scene: Scene): Advice | undefined {
  if (isAboutTorch(scene)) return undefined;
  if (hasNoMmcvWheel(scene)) return compileIt(mmcv(mmcvWanted(scene)), scene, forThisGpu());
  const wanted = quoteFor(scene.system, mmcvWanted(scene));
  return offer(
    {
      en: 'Uninstall every MMCV, and let mim pick the wheel for your PyTorch and its CUDA. Code for 1.x (mmdet 2, mmcv.runner) needs "mmcv-full<2" in the last line, and code for 2.x "mmcv<2.2". Wheels exist only for older PyTorch, which must be a CUDA build: 2.1 with Python 3.10 suits mmcv 2.1, and 1.13 suits mmcv-full. If a .tar.gz is fetched, take such a PyTorch, or compile with "--no-build-isolation", setuptools below 80, FORCE_CUDA=1, your GPU in TORCH_CUDA_ARCH_LIST, a C++ compiler and a toolkit of PyTorch’s CUDA. An old mmdet with its own operators must be rebuilt too, and RTX 50 always needs compiling, with PyTorch for CUDA 12.8.',
      zh: '卸载所有 MMCV，再让 mim 选择与你的 PyTorch 及其 CUDA 对应的 wheel。为 1.x 编写的代码（mmdet 2、mmcv.runner）在最后一行要用“mmcv-full<2”，为 2.x 编写的要用“mmcv<2.2”。只有较旧的 PyTorch 才有 wheel，且必须是 CUDA 版：mmcv 2.1 适合搭配 PyTorch 2.1 和 Python 3.10，mmcv-full 适合搭配 1.13。如果下载的是 .tar.gz，请改用上述 PyTorch，或自行编译：加上“--no-build-isolation”和 FORCE_CUDA=1，使用低于 80 的 setuptools，在 TORCH_CUDA_ARCH_LIST 中填写你的 GPU，并准备好 C++ 编译器和与 PyTorch 的 CUDA 相同的工具包。自带算子的旧版 mmdet 也需要重新构建；RTX 50 则必须搭配 CUDA 12.8 版的 PyTorch 自行编译。',
    },
    pip(scene, 'uninstall -y mmcv mmcv-full mmcv-lite'),
    pip(scene, 'install openmim'),
    program(`${scene.interpreter} -m mim install ${wanted}`),
  );
}

const detectron: Recipe = {
  name: 'detectron2',
  source: 'git+https://github.com/facebookresearch/detectron2.git',
  variables: { FORCE_CUDA: '1' },
  note: {
    en: 'detectron2 is not on PyPI, and its wheels end at PyTorch 1.10. Without a GPU, leave out FORCE_CUDA. If nms_rotated_cuda.cu fails on Windows, add #define WITH_CUDA at its top.',
    zh: 'detectron2 不在 PyPI 上，官方 wheel 只到 PyTorch 1.10。没有 GPU 时请去掉 FORCE_CUDA。如果 Windows 上 nms_rotated_cuda.cu 编译失败，请在文件开头加上 #define WITH_CUDA。',
  },
};

const groundingDino: Recipe = {
  name: 'groundingdino',
  source: '--editable=.',
  note: {
    en: 'GroundingDINO leaves out its operators (_C) unless CUDA_HOME is set while it is installed. Run the lines below in its folder. With PyTorch 2.6 or later, first change value.type() to value.scalar_type() in the AT_DISPATCH lines of ms_deform_attn_cuda.cu.',
    zh: '安装时如果没有设置 CUDA_HOME，GroundingDINO 就不会构建它的算子（_C）。请在它的文件夹中运行下面的命令。PyTorch 2.6 及以上需先把 ms_deform_attn_cuda.cu 中 AT_DISPATCH 各行的 value.type() 改为 value.scalar_type()。',
  },
};

const sam: Recipe = {
  name: 'SAM-2',
  source: '--editable=.',
  note: {
    en: 'SAM 2’s CUDA extension is optional: pull the latest code, delete sam2/*.so, and run the lines below in its folder with SAM2_BUILD_CUDA=0 to go without it. The rest is for keeping it.',
    zh: 'SAM 2 的 CUDA 扩展是可选的：拉取最新代码，删除 sam2/*.so，设置 SAM2_BUILD_CUDA=0 后在它的文件夹中运行下面的命令即可不用它。如果想保留它，请继续往下看。',
  },
};

export const detection: Program[] = [
  {
    id: 'mmcv',
    packages: ['mmcv-full'],
    mark: /mmcv|mmdet[\\/]ops/,
    errors: [
      {
        cause: 'add-on-mismatch',
        mends: [
          ...NOT_LOADED,
          ...NOT_BUILT,
          'no-kernel-image',
          'cuda-library-missing',
          'release-clash',
        ],
        hints: [
          [
            re`mmcv==[\w.]{1,12} is used but incompatible|pkgutil has no attribute impimporter${amid(re`\bmim\b|mmcv`)}`,
            'MMCV==1.7.0 is used but incompatible',
            "mim: module 'pkgutil' has no attribute 'ImpImporter'",
          ],
        ],
        advise: installMmcv,
      },
      {
        cause: 'cpu-only-build',
        signs: [
          [
            re`_impl: implementation for device cuda|(nms|roi_?align|deform_?conv|sigmoidfocalloss) is not compiled with gpu`,
            'RuntimeError: nms_impl: implementation for device cuda:0 not found',
            'RuntimeError: nms is not compiled with GPU support',
          ],
        ],
        advise: installMmcv,
      },
      {
        cause: 'release-clash',
        hints: [
          [
            re`no module named mmcv\.(runner|parallel|fileio|engine)`,
            "No module named 'mmcv.runner'",
          ],
        ],
        advise: installMmcv,
      },
      {
        cause: 'extension-mismatch',
        resemblances: [
          [
            re`dll load failed while importing _ext:`,
            'ImportError: DLL load failed while importing _ext: not found',
          ],
        ],
        advise: installMmcv,
      },
      {
        cause: 'release-clash',
        signs: [
          [
            re`has no attribute _use_replicated_tensor_module|int object has no attribute type${amid(re`mmcv[\\/]parallel`)}`,
            "AttributeError: 'Model' object has no attribute '_use_replicated_tensor_module'",
            "mmcv/parallel/a.py\nAttributeError: 'int' object has no attribute 'type'",
          ],
        ],
        advise: () =>
          offer({
            en: 'This MMCV 1.x predates PyTorch 2. Use PyTorch 1.13 and its mmcv-full, or mmcv-full 1.7.2. Or edit mmcv/parallel: in distributed.py set module_to_run = self.module, and in _functions.py give _get_stream torch.device("cuda", device).',
            zh: '这个 MMCV 1.x 早于 PyTorch 2。请改用 PyTorch 1.13 及对应的 mmcv-full，或升级到 mmcv-full 1.7.2。也可以修改 mmcv/parallel：在 distributed.py 中令 module_to_run = self.module，在 _functions.py 中给 _get_stream 传入 torch.device("cuda", device)。',
          }),
      },
      {
        cause: 'release-clash',
        signs: [
          [
            re`formatcode\(\) got an unexpected keyword argument verify`,
            "TypeError: FormatCode() got an unexpected keyword argument 'verify'",
          ],
        ],
        advise: (scene) =>
          offer(
            {
              en: 'MMCV passes an option that yapf 0.40.2 dropped. Install the release before it.',
              zh: 'MMCV 传入的选项在 yapf 0.40.2 中已被移除，请安装它的前一个版本。',
            },
            pip(scene, 'install yapf==0.40.1'),
          ),
      },
      {
        cause: 'cuda-home-unset',
        signs: [[re`cuda is required to compile mmdet`, 'CUDA is required to compile MMDetection']],
        advise: () =>
          offer({
            en: 'Install a CUDA build of PyTorch that the driver runs, and set CUDA_HOME to a toolkit of the same CUDA. Where no GPU is visible, as in "docker build", also set FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST. Then build again.',
            zh: '安装驱动支持的 CUDA 版 PyTorch，并把 CUDA_HOME 指向 CUDA 版本相同的工具包。在看不到 GPU 的环境（如“docker build”）中，还要设置 FORCE_CUDA=1 和 TORCH_CUDA_ARCH_LIST。然后重新构建。',
          }),
      },
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`no module named pkg_resources${amid('mmcv')}`,
            "building mmcv\nModuleNotFoundError: No module named 'pkg_resources'",
          ],
        ],
        advise: installMmcv,
      },
    ],
  },
  {
    id: 'detectron2',
    packages: [],
    mark: /detectron2|roialign_(?:for|back)ward_cuda|nms_rotated_cuda\.cu/,
    errors: mendedByCompiling(detectron),
  },
  {
    id: 'groundingdino',
    packages: [],
    mark: /grounding_?dino/,
    errors: [
      ...mendedByCompiling(groundingDino),
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`(failed building (wheel|editable) for|failed to build) groundingdino`,
            'Failed building editable for groundingdino',
          ],
        ],
        advise: (scene) => compileIt(groundingDino, scene),
      },
      {
        cause: 'extension-mismatch',
        hints: [
          [
            re`name _c is not defined${amid(re`ms_deform|grounding|running on cpu mode`)}
            |no module named groundingdino${IS_FATAL}`,
            "_C.ms_deform_attn_forward(\nNameError: name '_C' is not defined",
            "No module named 'groundingdino'",
          ],
        ],
        advise: (scene) => compileIt(groundingDino, scene),
      },
      {
        cause: 'cpu-only-build',
        hints: [
          [
            re`custom c\+\+ ops\. running on cpu mode`,
            'Failed to load custom C++ ops. Running on CPU mode',
          ],
        ],
        advise: (scene) => compileIt(groundingDino, scene),
      },
    ],
  },
  {
    id: 'sam-2',
    packages: [],
    mark: /\bsam-?2\b(?![.-])/,
    errors: [
      // Nearly all of its kernels are PyTorch's own.
      ...mendedByCompiling(sam).filter(({ cause }) => cause !== 'no-kernel-image'),
      {
        cause: 'gpu-lacks-feature',
        mends: ['gpu-lacks-feature'],
        hints: [
          [
            re`no available kernel${amid(re`sam2[\\/]`)}`,
            'sam2/a.py\nRuntimeError: No available kernel',
          ],
        ],
        advise: () =>
          offer({
            en: 'Update SAM 2, which now falls back to other attention kernels. In an old copy, set OLD_GPU, USE_FLASH_ATTN, MATH_KERNEL_ON = True, False, True in sam2/modeling/sam/transformer.py. Before RTX 30, use float16 in place of bfloat16.',
            zh: '请更新 SAM 2，新版会自动改用其他注意力核函数。旧版可在 sam2/modeling/sam/transformer.py 中设置 OLD_GPU, USE_FLASH_ATTN, MATH_KERNEL_ON = True, False, True。RTX 30 之前的 GPU 请用 float16 代替 bfloat16。',
          }),
      },
      {
        cause: 'none',
        hints: [
          [
            re`(userwarning: cannot import name _c from sam2
            |(undefined symbol|cannot import name _c|dll load failed)[^]{0,500}?skipping the post-processing step.{0,300})(?![^]{0,2000}(traceback|\werror:))`,
            "UserWarning: cannot import name '_C' from 'sam2'",
            '_C.so: undefined symbol: _ZN3c103fooEv\nSkipping the post-processing step',
          ],
        ],
        advise: () =>
          offer({
            en: 'SAM 2 works without this extension, which only fills small holes in masks. To have it, set CUDA_HOME to a toolkit of PyTorch’s CUDA and run "python setup.py build_ext --inplace" in its folder.',
            zh: '没有这个扩展 SAM 2 也能工作，它只用来填补掩码中的小孔。如果需要它，请把 CUDA_HOME 指向与 PyTorch 的 CUDA 相同的工具包，并在 SAM 2 的文件夹中运行“python setup.py build_ext --inplace”。',
          }),
      },
    ],
  },
  {
    id: 'ultralytics',
    packages: [],
    errors: [
      {
        cause: 'no-device',
        signs: [
          [
            re`invalid cuda (--)?device[^]{0,300}?device_count\(\): [1-9]`,
            "ValueError: Invalid CUDA 'device=1'\ntorch.cuda.device_count(): 1",
          ],
        ],
        advise: () => ({
          isHarmless: true,
          meaning: {
            en: 'PyTorch sees a GPU, and the device that was asked for does not exist.',
            zh: 'PyTorch 能看到 GPU，只是指定的设备并不存在。',
          },
          fix: {
            en: 'Pass device=0: GPUs count from 0, among those in CUDA_VISIBLE_DEVICES. Restart Python first, since the wrong value stays in that variable.',
            zh: '请传入 device=0：GPU 在 CUDA_VISIBLE_DEVICES 所列的范围内从 0 开始编号。错误的值会留在该变量里，所以请先重启 Python。',
          },
        }),
      },
      {
        cause: 'gpu-lacks-feature',
        hints: [[re`\bamp: checks failed`, 'AMP: checks failed']],
        advise: () => ({
          isHarmless: true,
          fix: {
            en: 'Train with amp=False and half=False: GTX 16 and Quadro T cards give NaN in half precision. On other cards, update ultralytics and PyTorch.',
            zh: '训练时请设置 amp=False 和 half=False：GTX 16 和 Quadro T 系列在半精度下会得到 NaN。其他 GPU 请更新 ultralytics 和 PyTorch。',
          },
        }),
      },
    ],
  },
];
