import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change } from '../../model/remedy';
import type { Advice, Cause, Scene } from '../cause';
import { cudnnWheel } from '../components';
import { near, re, unless } from '../pattern';
import { ABSENT, CANNOT, CUDNN_LIBRARY, FEATURE, notLoaded } from '../phrases';
import { offer, replaceTorch } from '../remedies';

function supply(scene: Scene, cudnn: string): Advice {
  if (cudnn === '7') return offer(fixMessages.retiredCudnn());
  if (scene.package === 'torch' && scene.packagesFolder) return replaceTorch(scene) ?? {};
  const isWheelBased = scene.package === 'onnxruntime-gpu' || scene.packagesFolder !== undefined;
  if (isWheelBased && cudnn === '9') return cudnnWheel(scene, cudnn);
  const words = fixMessages.installCudnn({ cudnn });
  const mayBeTorch = !scene.package && /(?:import|os)error/.test(scene.line);
  return offer(
    mayBeTorch ? symptomFixes.orTorchWheels({ words }) : words,
    change({ kind: 'cudnn', cudnn }),
  );
}

export const cudnnLibraryMissing: Cause = {
  id: 'cudnn-library-missing',
  title: { en: 'A cuDNN library is missing', zh: '缺少 cuDNN 库' },
  meaning: {
    en: 'The program cannot find the cuDNN library that it needs. cuDNN is not installed, is of another major version, or lies in a folder that is not searched.',
    zh: '程序找不到所需的 cuDNN 库。可能是没有安装 cuDNN、主版本不同，或者它所在的文件夹不在搜索路径中。',
  },
  fix: {
    en: 'Install the major version of cuDNN that is in the file’s name; with none there, 8 for a program built for CUDA 11 or before 2024, and 9 otherwise. Then open a new terminal. If it is installed already, put the folder that really holds the files on Path or LD_LIBRARY_PATH. pip’s cuDNN has no plain libcudnn.so: link that name to its libcudnn.so.8 or .9.',
    zh: '安装文件名中标明的 cuDNN 主版本；如果没有标明，针对 CUDA 11 或 2024 年之前构建的程序用 8，其他用 9。然后打开新终端。如果已经安装，请把真正存放这些文件的文件夹加入 Path 或 LD_LIBRARY_PATH。pip 安装的 cuDNN 没有不带版本号的 libcudnn.so，请创建一个指向其 libcudnn.so.8 或 .9 的链接。',
    remedies: [change({ kind: 'cudnn' })],
  },
  avoid: {
    en: 'Do not rename another version’s file, fetch it from a DLL site, or copy it into System32.',
    zh: '不要把其他版本的文件改名，不要从 DLL 下载站获取，也不要复制到 System32。',
  },
  signs: [
    [
      re`${notLoaded(CUDNN_LIBRARY)}${unless(re`successfully (opened|loaded)`)}
        |make sure ${CUDNN_LIBRARY} is in your|cannot load cudnn shared|sublibrary loading failed`,
      'libcudnn_cnn.so.9 => not found',
      'cannot load cudnn shared',
      'sublibrary loading failed',
      'make sure cudnn64_8.dll is in your path',
    ],
  ],
  hints: [
    [
      re`(${CANNOT} (find|locate|load|get)|找不到|未找到|缺少|无法加载|dllnotfoundexception|unable to load dll
        |dynamically load) (the |a |symbol )?(lib)?cudnn${unless(re`algorithm|engine`)}
        |cudnn_dso_handle|cudnn_library(_path)?-notfound|dnn library is not found
        |(library cudnn found:|-lcudnn\.\.\.) no|can not use cudnn on`,
      'Cannot load symbol cudnnCreate',
      'CUDNN_DSO_HANDLE',
      'dnn library is not found',
      'checking for cudnnCreate in -lcudnn... no',
      'can not use cudnn on',
      'CUDNN_LIBRARY-NOTFOUND',
    ],
  ],
  resemblances: [
    [
      re`${near(re`cudnn(?! (status|frontend|conv|batch|rnn|lstm|gru))`, ABSENT)}${unless(re`${FEATURE}|backends|argument|no module`)}`,
      'cuDNN seems to be unavailable',
    ],
  ],
  leadsTo: ['no-device', 'cpu-only-build'],
  machine: {
    topic: 'toolkit',
    findings: ['cudnn-not-installed', 'cudnn-wrong-cuda', 'files-missing', 'zlibwapi-missing'],
  },
  advise: (scene) =>
    scene.cudnn
      ? { ...supply(scene, scene.cudnn), note: explainMessages.needsCudnn({ major: scene.cudnn }) }
      : undefined,
};
