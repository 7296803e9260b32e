import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';

export const openKernelModuleRequired: Cause = {
  id: 'open-kernel-module-required',
  title: { en: 'This GPU needs the open kernel module', zh: '这块 GPU 需要开源内核模块' },
  meaning: {
    en: 'RTX 50 and other Blackwell GPUs work only with NVIDIA’s open kernel module, and the proprietary one is installed.',
    zh: 'RTX 50 等 Blackwell 架构的 GPU 只能使用 NVIDIA 的开源内核模块，而当前安装的是闭源模块。',
  },
  fix: {
    en: 'Install the driver package whose name ends in -open (GPUwright picks it), then restart the computer.',
    zh: '安装名称以 -open 结尾的驱动包（GPUwright 会自动选择），然后重启电脑。',
    remedies: [change({ kind: 'driver' })],
  },
  avoid: {
    en: 'Do not go by the “recommended” mark alone: it has pointed to the wrong package for these cards.',
    zh: '不要只看“recommended”标记：对这些 GPU，它曾指向错误的软件包。',
  },
  proofs: [
    [
      re`(requires?|needs?|must use|only works with
        |only supported by) (the )?(use of )?(the )?(nvidia )?open (source )?(gpu )?(kernel (module
        |driver)|driver)|rminitadapter failed 0x22:0x56|(需要|必须).{0,8}开源.{0,4}内核模块`,
      'this card needs the open kernel module',
      'rminitadapter failed 0x22:0x56',
      '必须使用开源内核模块',
    ],
  ],
  leadsTo: ['no-device', 'driver-not-loaded'],
  machine: { topic: 'driver', findings: ['no-device'] },
};
