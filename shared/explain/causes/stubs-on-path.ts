import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { errorNumber } from '../phrases';

export const stubsOnPath: Cause = {
  id: 'stubs-on-path',
  title: {
    en: 'A stub was loaded in place of the driver',
    zh: '加载的是桩库而不是驱动',
  },
  meaning: {
    en: 'The toolkit’s stubs folder holds an empty libcuda for linking, and the program loaded that. The driver itself may well be running.',
    zh: '工具包的 stubs 文件夹中有一个仅供链接用的空 libcuda，程序加载的正是它。驱动本身很可能运行正常。',
  },
  fix: {
    en: 'Take every folder that ends in "stubs" off LD_LIBRARY_PATH and out of /etc/ld.so.conf.d, and remove any libcuda.so.1 that links there. Start a container with "--gpus all".',
    zh: '把所有以“stubs”结尾的文件夹从 LD_LIBRARY_PATH 和 /etc/ld.so.conf.d 中去掉，并删除指向那里的 libcuda.so.1 链接。启动容器时请加上“--gpus all”。',
    remedies: [
      program(
        String.raw`export LD_LIBRARY_PATH="$(echo "$LD_LIBRARY_PATH" | tr : '\n' | grep -v /stubs | paste -sd: -)"`,
      ),
    ],
  },
  avoid: {
    en: 'Do not reinstall the driver.',
    zh: '不要重装驱动。',
  },
  proofs: [
    [
      re`driver is a stub library|error stub library|stub version of nvml|${errorNumber('34')}`,
      'the CUDA driver is a stub library',
      'error stub library',
      'stub version of NVML',
      'cuInit returned 34',
    ],
  ],
  leadsTo: ['driver-not-loaded', 'driver-too-old', 'no-device', 'cpu-only-build'],
  machine: { topic: 'driver' },
};
