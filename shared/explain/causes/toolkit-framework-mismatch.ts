import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change, look } from '../../model/remedy';
import { isAtLeast } from '../../version';
import type { Cause } from '../cause';
import { compile, re, unless } from '../pattern';
import { DIFFERS } from '../phrases';
import { offer } from '../remedies';

/** DeepSpeed words a difference that it accepts like one that it refuses. */
const IS_REFUSED = unless(re`but since|minor version|driver|cudnn`);

const UNKNOWN_TO_NVCC = re`value c\+\+(17|20) is not defined for option|nvcc fatal\W{1,6}unknown option (generate-dep|threads|compress|t\b)
  |identifier (__nv_(bfloat|fp8)|__h[a-z]{3,8}2?\b|__dp4a|__[a-z_]{0,16}sync|cu(da|blas|sparse)(?=[a-z]{4}|_(error|status)_)|cudagraph|cublas_compute|cuda_r_)\w{0,30} is undefined
  |no instance of overloaded function atomicadd`;

export const toolkitFrameworkMismatch: Cause = {
  id: 'toolkit-framework-mismatch',
  title: {
    en: 'nvcc and the framework use different CUDA versions',
    zh: 'nvcc 与框架的 CUDA 版本不一致',
  },
  meaning: {
    en: 'An extension must be compiled with the CUDA version that the framework was built with, and the build found another.',
    zh: '编译扩展时必须使用与框架构建时相同的 CUDA 版本，而这次找到的是另一个版本。',
  },
  fix: {
    en: 'Install the framework’s CUDA version ("torch.version.cuda") beside the present one and switch to it. Or install a build of the framework that matches your nvcc.',
    zh: '另外安装框架所用的 CUDA 版本（可用“torch.version.cuda”查看），再切换过去。或者安装与当前 nvcc 匹配的框架版本。',
    remedies: [change({ kind: 'setup', goals: ['pytorch', 'torch-extension'] })],
  },
  avoid: {
    en: 'Do not comment out the version check: the extension may build and then compute wrongly.',
    zh: '不要注释掉版本检查：扩展也许能编译通过，但可能算出错误的结果。',
  },
  proofs: [
    [
      re`(detected cuda version.{0,12}mismatches
        |does not match the version (that )?((py)?torch was compiled|used to compile pytorch)
        |cudamismatchexception)${unless('but since')}`,
      'The detected CUDA version (11.5) mismatches the version that was used to compile PyTorch (12.4).',
    ],
  ],
  signs: [
    [
      re`(nvcc|cuda|toolkit) (version|版本|\d).{0,40}${DIFFERS}.{0,50}(torch|paddle)${IS_REFUSED}
        |torch.{0,40}cuda.{0,30}${DIFFERS}.{0,30}(nvcc|toolkit|system)${IS_REFUSED}
        |cuda 版本.{0,30}pytorch.{0,24}${DIFFERS}|torch binaries were compiled with cuda
        |(findcuda says|found two conflicting) cuda|compiled with different cuda (major )?versions
        |(installed|system|detected) cuda.{0,24}${DIFFERS}.{0,40}(torch|paddle)${IS_REFUSED}`,
      'nvcc version 11.2 does not match that of torch',
      'torch binaries were compiled with CUDA',
      'detected CUDA version (12.6) mismatches the version used for PyTorch (11.8)',
      "torch's CUDA differs from the system's",
      'CUDA 版本 11 和 PyTorch 所用的不一致',
      'Found two conflicting CUDA installs',
      'both were compiled with different CUDA versions',
    ],
  ],
  hints: [
    [
      re`nvcc.{0,24}but.{0,8}torch.{0,24}(built|compiled)
        |torch.{0,24}(built|compiled).{0,24}but.{0,24}nvcc
        |(pytorch requires|only supported on) cuda [\d.]+ (or|and) above`,
      'torch was built with 12.1 but nvcc reports 11.8',
      'nvcc is 11.8, but torch was built for 12.4',
      'PyTorch requires CUDA 12.0 or above',
    ],
  ],
  resemblances: [
    [
      UNKNOWN_TO_NVCC,
      "nvcc fatal : Value 'c++17' is not defined for option 'std'",
      "nvcc fatal : Unknown option '--threads'",
      'error: identifier "__hfma2" is undefined',
      'error: no instance of overloaded function "atomicAdd"',
    ],
  ],
  machine: { topic: 'toolkit', findings: ['nvcc-hidden', 'cuda-home-mismatch'] },
  advise({ line, cuda, torchCuda = cuda }) {
    if (compile(UNKNOWN_TO_NVCC).test(line))
      return {
        meaning: symptomFixes.toolkitTooOld(),
        ...offer(symptomFixes.newerToolkitOrTarget(), look('toolkits')),
      };
    if (!torchCuda) return undefined;
    const wanted = cuda && !isAtLeast(torchCuda, cuda) ? cuda : torchCuda;
    return {
      note: explainMessages.frameworkCuda({ cuda: torchCuda }),
      ...offer(
        fixMessages.matchToolkit({ cuda: wanted }),
        change({ kind: 'install', cuda: wanted }),
      ),
    };
  },
};
