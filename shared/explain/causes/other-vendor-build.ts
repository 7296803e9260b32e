import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re } from '../pattern';
import { replaceTorch } from '../remedies';

export const otherVendorBuild: Cause = {
  id: 'other-vendor-build',
  title: {
    en: 'The framework is built for another maker’s GPUs',
    zh: '框架是为其他厂商的 GPU 构建的',
  },
  meaning: {
    en: 'This build is for AMD’s ROCm or Intel’s XPU, and cannot use an NVIDIA GPU.',
    zh: '这个版本面向 AMD 的 ROCm 或 Intel 的 XPU，无法使用 NVIDIA GPU。',
  },
  fix: {
    en: 'If the GPU is NVIDIA’s, install the CUDA build in its place.',
    zh: '如果 GPU 是 NVIDIA 的，请改为安装 CUDA 版本。',
    remedies: [look('checkup')],
  },
  signs: [
    [
      re`\d\+(rocm[\d.]*|xpu)['"]?,?\s(none\s)?false
        |no hip gpus are available${amid(re`nvidia|geforce|rtx`)}`,
      '2.5.1+rocm6.2 False',
      'RTX 4070: No HIP GPUs are available',
    ],
  ],
  leadsTo: ['cpu-only-build', 'no-device'],
  machine: { topic: 'gpu' },
  advise: replaceTorch,
};
