import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { replaceFramework } from '../remedies';

export const packagesMixed: Cause = {
  id: 'packages-mixed',
  title: {
    en: 'Two packages overwrite each other',
    zh: '两个软件包相互覆盖',
  },
  meaning: {
    en: 'Several builds of one library, such as its CPU and its GPU package, are installed into the same folder.',
    zh: '同一个库的多个构建（例如 CPU 版和 GPU 版）被装进了同一个文件夹。',
  },
  fix: {
    en: 'Uninstall all of them, then install the GPU build alone.',
    zh: '把它们全部卸载，再只安装 GPU 版本。',
    remedies: [look('checkup')],
  },
  signs: [
    [
      re`multiple cupy packages are installed
        |module (cupy|onnxruntime) has no attribute (cuda|ndarray|inferencesession|sessionoptions
        |get_available_providers|__version__)`,
      "module 'onnxruntime' has no attribute 'InferenceSession'",
      'multiple cupy packages are installed',
    ],
  ],
  leadsTo: ['cpu-only-build', 'cuda-library-missing'],
  machine: { topic: 'gpu' },
  advise: replaceFramework,
};
