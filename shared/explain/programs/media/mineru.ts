import { change } from '../../../model/remedy';
import { amid, re } from '../../pattern';
import { IS_FATAL } from '../../phrases';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';

export const minerU: Program = {
  id: 'mineru',
  packages: ['magic-pdf'],
  errors: [
    {
      cause: 'package-missing',
      hints: [
        [
          re`(no module named|please install) (vllm|lmdeploy)(?![\w.])${IS_FATAL}${amid('mineru|(vllm|lmdeploy) (async )?engine backend')}`,
          "MinerU error: no module named 'vllm'",
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'MinerU’s fast VLM backends need an engine: vLLM on Linux, and LMDeploy on Windows, with a CUDA build of PyTorch and the CUDA 12 Toolkit. "-b pipeline" needs neither.',
            zh: 'MinerU 的 VLM 加速后端需要推理引擎：Linux 上用 vLLM；Windows 上用 LMDeploy，并需要 CUDA 版的 PyTorch 和 CUDA 12 工具包。使用“-b pipeline”则两者都不需要。',
          },
          pip(
            scene,
            'install --upgrade',
            `mineru[core,${scene.system === 'windows' || scene.line.includes('lmdeploy') ? 'lmdeploy' : 'vllm'}]`,
          ),
        ),
    },
    {
      cause: 'cuda-home-unset',
      hints: [[re`can not find \$env:cuda_path`, 'AssertionError: can not find $env:CUDA_PATH']],
      advise: () =>
        offer(
          {
            en: 'On Windows, LMDeploy takes its CUDA libraries from the toolkit that CUDA_PATH names. Install CUDA 12.8 and open a new terminal. MinerU runs without it with "-b pipeline".',
            zh: '在 Windows 上，LMDeploy 从 CUDA_PATH 指向的工具包中加载 CUDA 库。请安装 CUDA 12.8 并打开新终端。MinerU 使用“-b pipeline”时不需要它。',
          },
          change({ kind: 'install', cuda: '12.8' }),
        ),
    },
  ],
};
