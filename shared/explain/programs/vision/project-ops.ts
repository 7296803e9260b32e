import type { AddOnError, Sign } from '../../cause';
import { re, type Pattern } from '../../pattern';
import { offer } from '../../remedies';
import type { Program } from '../program';
import { compileIt, forThisGpu, mendedByCompiling, type Recipe } from './compiled';

const checkout = (name: string): Recipe => ({
  name,
  source: '--editable=.',
  variables: { FORCE_CUDA: '1' },
  note: {
    en: 'These operators are compiled from the project’s own source, and no other copy of the package will do. In the folder with its setup.py, delete the old .so or .pyd files, and run the lines below. If setup.py lists -gencode targets, add your GPU’s. MMDetection3D’s BEVFusion has a setup.py of its own: run "python projects/BEVFusion/setup.py develop".',
    zh: '这些算子由项目自己的源码编译而成，不能用别处的同名软件包代替。请在其 setup.py 所在的文件夹中删除旧的 .so 或 .pyd 文件，再运行下面的命令。如果 setup.py 列出了 -gencode 目标，请加上你的 GPU。MMDetection3D 的 BEVFusion 另有自己的 setup.py：请运行“python projects/BEVFusion/setup.py develop”。',
  },
});

const subfolder = (name: string): Recipe => ({
  name,
  source: '.',
  variables: { FORCE_CUDA: '1' },
  note: {
    en: 'This extension comes with the project, not from PyPI: run the lines below in the subfolder that holds its own setup.py, often beside a make.sh (models/ops, pixel_decoder/ops, ops_dcnv3, libs/pointops, raymarching). With PyTorch 2.6 or later, first change .type() to .scalar_type() in its AT_DISPATCH lines; from 2.1, change any -std=c++14 to -std=c++17.',
    zh: '这个扩展随项目提供，不来自 PyPI：请在存放它自己的 setup.py 的子文件夹中运行下面的命令，该文件夹里往往还有 make.sh（如 models/ops、pixel_decoder/ops、ops_dcnv3、libs/pointops、raymarching）。PyTorch 2.6 及以上需先把 AT_DISPATCH 各行的 .type() 改为 .scalar_type()；2.1 起还要把 -std=c++14 改为 -std=c++17。',
  },
});

/** A checkout is no installed package, so only the path or the name just before the error shows it. */
function inCheckout(name: string, folder: Pattern, path: string): Program {
  const recipe = checkout(name);
  const after = (error: Pattern, sample: string): Sign[] => [
    [re`${error}(?<=${folder}((?!packages[\\/])[^]){0,320})`, `${path}\n${sample}`],
  ];
  const errors: AddOnError[] = [
    {
      cause: 'extension-mismatch',
      signs: after(
        re`undefined symbol: _z|libtorch_cuda_(cu|cpp)\.so|cannot import name \w{1,40}_(cuda|ext|layer)'`,
        "ImportError: cannot import name 'pool_cuda'",
      ),
      hints: [
        [
          re`cannot import name \w{1,40}_(cuda|ext|layer) from (partially initialized module )?${folder}`,
          `ImportError: cannot import name 'pool_cuda' from '${name}.ops.pool'`,
        ],
      ],
      advise: (scene) => compileIt(recipe, scene),
    },
    {
      cause: 'no-kernel-image',
      signs: after(
        re`no kernel image is|invalid device function|__global__ function call is not configured`,
        'CUDA error: invalid device function',
      ),
      advise: (scene) => compileIt(recipe, scene, forThisGpu()),
    },
  ];
  return { id: name, packages: [], errors };
}

function inSubfolder(id: string, mark: RegExp, ...more: AddOnError[]): Program {
  return { id, packages: [], mark, errors: [...mendedByCompiling(subfolder(id)), ...more] };
}

const DEFORMABLE = 'multiscaledeformableattention';

export const projectOps: Program[] = [
  inCheckout('pcdet', re`pcdet[\\/.]ops`, 'File "pcdet/ops/pool.py"'),
  inCheckout('mmdet3d', re`(mmdet3d|bevfusion)[\\/.]ops`, 'File "mmdet3d/ops/pool.py"'),
  inSubfolder(
    DEFORMABLE,
    /multiscaledeformableattention(?!\w)(?!.{0,40}regist)/,
    {
      cause: 'extension-mismatch',
      hints: [
        [
          re`please compile multiscaledeformableattention|has no attribute ms_deform_attn_forward`,
          'Error: please compile MultiScaleDeformableAttention first',
          "AttributeError: module has no attribute 'ms_deform_attn_forward'",
        ],
      ],
      advise: (scene) => compileIt(subfolder(DEFORMABLE), scene),
    },
    {
      cause: 'no-kernel-image',
      signs: [
        [
          re`error in ms_deformable_\w{6}_cuda: (no kernel image|invalid device function)`,
          'error in ms_deformable_col2im_cuda: invalid device function',
        ],
      ],
      advise: (scene) =>
        compileIt(subfolder(DEFORMABLE), scene, forThisGpu(), {
          en: 'Where this operator comes from GroundingDINO or MMCV, rebuild that package the same way instead.',
          zh: '如果这个算子来自 GroundingDINO 或 MMCV，请改为用同样的方法重新构建那个软件包。',
        }),
    },
  ),
  inSubfolder('pointops', /\bpointops/),
  inSubfolder('dcnv3', /\bdcnv3\b/),
  inSubfolder('raymarching', /\b_(?:raymarching|grid_?encoder|sh_?encoder|freqencoder)/),
  {
    id: 'stylegan',
    packages: [],
    errors: [
      {
        cause: 'build-failed',
        resemblances: [
          [
            re`(bias_act|upfirdn2d|filtered_lrelu)_plugin.{0,8}failed|(no module named|building extension) (bias_act|upfirdn2d|filtered_lrelu)_plugin`,
            'PyTorch plugin "upfirdn2d_plugin"... Failed!',
            "ModuleNotFoundError: No module named 'bias_act_plugin'",
          ],
        ],
        advise: () =>
          offer({
            en: 'StyleGAN compiles these plugins as it starts. It needs ninja ("pip install ninja"), a full toolkit of PyTorch’s CUDA in CUDA_HOME and on PATH, and a C++ compiler that this CUDA accepts; on Windows, start it from the x64 Native Tools prompt. Then delete the torch_extensions cache. If the plugin builds and is not found, edit torch_utils/custom_ops.py to keep what cpp_extension.load returns as the module, in place of importlib.import_module.',
            zh: 'StyleGAN 会在启动时编译这些插件。这需要 ninja（“pip install ninja”）、与 PyTorch 的 CUDA 相同且已设入 CUDA_HOME 和 PATH 的完整工具包，以及该 CUDA 接受的 C++ 编译器；Windows 上请从 x64 Native Tools 命令提示符启动。然后删除 torch_extensions 缓存。如果插件编译成功却找不到，请修改 torch_utils/custom_ops.py，直接把 cpp_extension.load 的返回值当作模块，不再调用 importlib.import_module。',
          }),
      },
    ],
  },
];
