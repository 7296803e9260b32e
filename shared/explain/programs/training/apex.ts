import { defineMessages } from '../../../text';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { IS_FATAL } from '../../phrases';
import { offer, pip, setVariable } from '../../remedies';
import type { Program } from '../program';
import { ifItsOwn, UNBUILT, UNFIT } from './wordings';

const messages = defineMessages({
  build: {
    en: 'PyPI’s "apex" is another project: remove it, and compile NVIDIA’s with its extensions and without build isolation. CUDA_HOME must name a toolkit of exactly PyTorch’s CUDA. With an older PyTorch or Python, take an apex tag of that time (22.04-dev for PyTorch 1.x, 23.05 for apex.amp) and run "python setup.py install --cpp_ext --cuda_ext". On Windows, or if the extensions fail, leave out the two variables: many programs need only the Python part, or no apex at all.',
    zh: 'PyPI 上的“apex”是另一个项目：请卸载它，关闭构建隔离，连同扩展一起编译 NVIDIA 的 apex。CUDA_HOME 必须指向与 PyTorch 的 CUDA 版本完全一致的工具包。PyTorch 或 Python 较旧时，请改用同期的 apex 版本（PyTorch 1.x 用 22.04-dev，需要 apex.amp 时用 23.05），并运行“python setup.py install --cpp_ext --cuda_ext”。在 Windows 上或扩展编译失败时，可以不设置这两个变量：许多程序只需要它的 Python 部分，甚至完全不需要 apex。',
  },
  amp: {
    en: 'Current apex has no amp, and PyPI’s "apex" is another project. Uninstall it: transformers and most trainers then use PyTorch’s own amp. If the code itself calls apex.amp, move it to torch.amp, or install the older tag 23.05 from github.com/NVIDIA/apex with "--no-build-isolation".',
    zh: '新版 apex 已移除 amp，而 PyPI 上的“apex”是另一个项目。卸载它之后，transformers 和多数训练程序会改用 PyTorch 自带的 amp。如果代码本身调用了 apex.amp，请改用 torch.amp，或加上“--no-build-isolation”安装 github.com/NVIDIA/apex 的旧版本 23.05。',
  },
});

function build(scene: Scene): Advice {
  return offer(
    messages.build(),
    pip(scene, 'uninstall -y apex'),
    setVariable(scene, 'APEX_CPP_EXT', '1'),
    setVariable(scene, 'APEX_CUDA_EXT', '1'),
    pip(scene, 'install --no-build-isolation --no-cache-dir git+https://github.com/NVIDIA/apex'),
  );
}

export const apex: Program = {
  id: 'apex',
  packages: ['amp-c', 'apex-c', 'fused-adam-cuda', 'fused-weight-gradient-mlp-cuda'],
  errors: [
    {
      cause: 'add-on-mismatch',
      hints: [
        [
          re`cannot import name amp from apex|no module named apex\.(amp|parallel)`,
          "ImportError: cannot import name 'amp' from 'apex'",
          "No module named 'apex.amp'",
        ],
      ],
      advise: (scene) => offer(messages.amp(), pip(scene, 'uninstall -y apex')),
    },
    {
      cause: 'package-missing',
      mends: [...UNFIT, ...UNBUILT, 'release-clash', 'source-too-old', 'gpu-package-failed'],
      hints: [
        [
          re`(unencryptedcookiesessionfactoryconfig|class advice impossible)${amid('apex')}
          |(fused_weight_gradient_mlp_cuda module is not found|apex\.optimizers\.\w{1,20} requires cuda ext)${IS_FATAL}
          |nameerror: name amp is not defined${amid(re`amp\.(initialize|scale_loss)`)}`,
          'apex/interfaces.py\nTypeError: class advice impossible',
          "amp.initialize(model)\nNameError: name 'amp' is not defined",
          'RuntimeError: apex.optimizers.FusedLAMB requires cuda extensions',
        ],
      ],
      advise: ifItsOwn(build),
    },
    {
      cause: 'none',
      hints: [
        [
          re`fused unscale kernel is unavailable.{0,240}(?![^]{0,3000}traceback)`,
          'Warning: the fused unscale kernel is unavailable',
        ],
      ],
      advise: () => ({}),
    },
  ],
};
