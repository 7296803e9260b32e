import type { Cause } from '../cause';
import { re } from '../pattern';

export const gpuHardwareFault: Cause = {
  id: 'gpu-hardware-fault',
  title: { en: 'The GPU stopped working', zh: 'GPU 停止了工作' },
  meaning: {
    en: 'The GPU reported an error in its memory, its links or its firmware.',
    zh: 'GPU 报告了显存、互连或固件方面的错误。',
  },
  fix: {
    en: 'Turn the computer off and on. If it returns, undo any overclock, check power, cooling and the card’s seating, and try another driver release. A GPU that still reports it needs replacing; in a cloud, take another machine.',
    zh: '关机后重新开机。如果再次出现，请取消超频，检查供电、散热和 GPU 是否插牢，并换一个驱动版本。若仍然报错，则需更换这块 GPU；云主机请换一个实例。',
  },
  hints: [
    [
      re`uncorrectable (ecc|nvlink) error|(ecc|nvlink) uncorrectable|nvrm: xid.{0,30}\): (48|62|7[49]|9[45]|119|120)\b
        |gpu (is lost|requires reset)`,
      'CUDA error: uncorrectable ECC error',
      'CUDA_ERROR_NVLINK_UNCORRECTABLE',
      'NVRM: Xid (PCI:0000:01:00): 119, timeout',
      'this GPU requires reset',
    ],
  ],
  resemblances: [[re`nvrm: xid \(`, 'NVRM: Xid (PCI:0000:01:00): 32']],
  machine: { topic: 'driver' },
};
