// Texts that name the part at fault, and leave out why it failed.
import { defineMessages } from '../../../text';
import type { Wording } from '../../cause';
import { GPU_PACKAGE } from '../../gpu-packages';
import { re } from '../../pattern';
import { CANNOT } from '../../phrases';
import { offer, pip } from '../../remedies';
import { change } from '../../../model/remedy';

const messages = defineMessages({
  ownLibrary: {
    en: 'The package lacks its compiled library: its build failed, or PyPI’s package of that name is another. Uninstall it, and install the one that the project names, from its makers’ repository or wheels, with a toolkit of PyTorch’s CUDA and "--no-build-isolation".',
    zh: '该软件包缺少编译好的库：要么编译失败了，要么 PyPI 上的同名软件包是另一个项目。请卸载它，再从作者的仓库或 wheel 安装项目指定的那一个；编译时需要与 PyTorch 的 CUDA 相同的工具包，并加上“--no-build-isolation”。',
  },
  buildOption: {
    en: 'This build has no GPU code. Uninstall it, so that it is not loaded again. Then install its makers’ CUDA build, or compile it afresh with {option} and nvcc on PATH.',
    zh: '这个版本不含 GPU 代码。请先卸载它，以免再次被加载；然后安装其作者提供的 CUDA 版本，或在 nvcc 位于 PATH 的前提下加上 {option} 重新编译。',
  },
  newerBinding: {
    en: 'The monitoring library asks for a function that this driver lacks. Update the driver, or keep it and install an older nvidia-ml-py, as below.',
    zh: '监控库调用了当前驱动中没有的函数。请更新驱动，或保留驱动并按下面的命令安装旧版 nvidia-ml-py。',
  },
});

const BUILD_OPTION = /-d\w{0,40}(?:cuda|gpu)\w{0,20}(?:=(?:on|1))?/;

export const halfToldWordings: Wording[] = [
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`(?<=file .{0,400}\n)(from|import) (${GPU_PACKAGE}|xformers|sageattention|triton|cupy|torch(text|audio|vision))\b.{0,200}\s*$`,
        'File "model.py", line 5\nfrom flash_attn import missing_part',
      ],
    ],
    advise: () => undefined,
  },
  {
    cause: 'nvcc-not-on-path',
    leads: [
      [
        re`\[ nvcc (-v|--version)[^]{0,300}subprocess\.py.{0,24}in (__init__|_execute_child)`,
        'error in run(["nvcc", "-V"])\nFile "subprocess.py", line 9, in __init__',
      ],
    ],
    advise: () => undefined,
  },
  {
    cause: 'extension-mismatch',
    leads: [
      [
        re`${CANNOT} find \S{0,200}packages[\\/]\w{0,30}(torch|cuda)\w{0,20}(?<![\\/]torch)[\\/]\S{0,80}\.(so|pyd)\b`,
        'error: cannot find /env/site-packages/lietorch/lib/ops.so',
      ],
    ],
    advise: () => offer(messages.ownLibrary()),
  },
  {
    cause: 'cpu-only-build',
    signs: [
      [
        re`(please (re)?(compile|build).{0,30} with|not (compiled|built).{0,30}) ${BUILD_OPTION.source}`,
        'Please rebuild with -DUSE_GPU=ON',
      ],
    ],
    advise: ({ line }) =>
      offer(messages.buildOption({ option: BUILD_OPTION.exec(line)?.[0].toUpperCase() ?? '' })),
  },
  {
    cause: 'driver-too-old',
    leads: [
      [
        re`nvmlerror function not found|_nvmlgetfunctionpointer|undefined symbol: nvml`,
        'pynvml.NVMLError_FunctionNotFound',
        'error in _nvmlGetFunctionPointer',
        'undefined symbol: nvmlDeviceGetName_v2',
      ],
    ],
    advise: (scene) =>
      offer(
        messages.newerBinding(),
        change({ kind: 'driver' }),
        pip(scene, 'install', 'nvidia-ml-py==11.450.51'),
      ),
  },
];
