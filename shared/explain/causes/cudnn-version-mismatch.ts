import { fixMessages } from '../../messages/explain-fixes';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { compile, re } from '../pattern';
import { DIFFERS, OR_NEWER, TOO_OLD } from '../phrases';
import { clearLibraryPath, offer, replaceFramework, unmix } from '../remedies';

const FAILED = re`cudnn_status_(execution_fail|not_initialized|sublibrary_loading)
  |failed to get convolution algorithm|dnn library (initialization failed|is not found)
  |could not create cudnn handle|unable to find an engine`;

export const cudnnVersionMismatch: Cause = {
  id: 'cudnn-version-mismatch',
  title: { en: 'The wrong cuDNN release was loaded', zh: '加载了错误版本的 cuDNN' },
  meaning: {
    en: 'The program found a cuDNN, but not the release that it was built for. Usually another copy comes earlier on the search path.',
    zh: '程序找到了 cuDNN，但不是它构建时所用的版本。通常是搜索路径中有另一份排在了前面。',
  },
  fix: {
    en: 'A check-up shows which copy is in use. If the framework brings its own cuDNN, take the other copy’s folder off LD_LIBRARY_PATH or Path. Otherwise install the version that the message names, or a later one of the same major version.',
    zh: '可以通过诊断查看哪一份排在最前。如果框架自带 cuDNN，请把另一份所在的文件夹从 LD_LIBRARY_PATH 或 Path 中去掉；否则请安装报错中提到的版本，或同一主版本下更新的版本。',
    remedies: [look('checkup')],
  },
  avoid: {
    en: 'Do not rename or link one version’s files to another’s names.',
    zh: '不要把一个版本的文件改名或链接成另一个版本。',
  },
  proofs: [
    [
      re`cudnn (lib(rary)? )?(version )?(mismatch|incompatib)
        |loaded runtime cudnn library.{0,40}but source|cudnn status (sublibrary )?version mismatch`,
      'cuDNN version incompatibility detected',
      'Loaded runtime CuDNN library 8.1 but source has 8.6',
      'CUDNN_STATUS_VERSION_MISMATCH',
    ],
  ],
  signs: [
    [
      re`((compiled|built|linked) (with|against)|found|loaded) cudnn.{0,40}\bbut
        |cudnn.{0,40}(compiled|built) against.{0,20}but
        |(outdated|incompatible|mismatched|unsupported|wrong) (version of )?cudnn
        |cudnn 的?版本(不(匹配|兼容|一致)|[过太][低旧])|mixed dnn version|cudnn that is installed must be`,
      'found cuDNN 8.1 but the program wants 8.6',
      '当前 cuDNN 版本过低',
      'cuDNN: mixed dnn version',
      'cudnn that is installed must be',
      'cuDNN: compiled against 9.8 but got 9.1',
      'unsupported cuDNN',
    ],
  ],
  hints: [
    [
      re`cudnn.{0,40}is older than|check failed: cudnn.{0,24}version
        |(requires?|needs|需要) cudnn.{0,16}${OR_NEWER}
        |cudnn.{0,40}version.{0,60}(${DIFFERS}|not compatible|${TOO_OLD}|more recent|\d is needed)
        |these bindings are for cudnn
        |cudnn.{0,30}(expected|require[sd]).{0,30}but (got|found|have)`,
      'the cuDNN header version 8 differs from the library',
      'this model needs cuDNN 9.3 or later',
      'these bindings are for cudnn',
      "this cuDNN is older than the build's",
      'Check failed: cudnnGetVersion()',
      'cuDNN 9 expected but got 8',
    ],
    [
      re`cudnn(_convolution_|get|set|rnn|convolution|find)\w{0,48} (undeclared|was not declared
        |is undefined)|too (few|many) arguments to function.{0,20}cudnn
        |incompatible with parameter of type cudnn`,
      'error: too few arguments to function cudnnSetConvolution2dDescriptor',
      "error: 'cudnnSetRNNDescriptor' was not declared",
      'incompatible with parameter of type cudnn',
    ],
  ],
  resemblances: [
    [
      FAILED,
      'DNN library initialization failed',
      'error: could not create cuDNN handle',
      'FIND was unable to find an engine',
      'cuDNN error: CUDNN_STATUS_NOT_INITIALIZED',
      'failed to get convolution algorithm',
    ],
  ],
  leadsTo: ['cudnn-library-missing', 'no-device'],
  machine: { topic: 'toolkit', findings: ['cudnn-wrong-cuda', 'mixed-libraries'] },
  advise(scene) {
    if (compile(FAILED).test(scene.line))
      return {
        meaning: fixMessages.cudnnFailed(),
        ...offer(
          fixMessages.cudnnFailedFix(),
          clearLibraryPath(scene),
          ...(replaceFramework(scene)?.fix?.remedies ?? []),
        ),
      };
    if (scene.package === 'torch') return offer(fixMessages.ownCudnn(), clearLibraryPath(scene));
    return ['jax', 'tensorflow'].includes(scene.package ?? '') ? unmix(scene) : undefined;
  },
};
