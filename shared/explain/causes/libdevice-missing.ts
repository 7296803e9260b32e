import { fixMessages } from '../../messages/explain-fixes';
import { change, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { CANNOT_FIND, IS_MISSING } from '../phrases';
import { offer } from '../remedies';

export const libdeviceMissing: Cause = {
  id: 'libdevice-missing',
  title: { en: 'libdevice cannot be found', zh: '找不到 libdevice' },
  meaning: {
    en: 'A compiler that runs inside the program (XLA, Numba or the like) cannot find nvvm/libdevice, which comes with nvcc.',
    zh: '程序内部的即时编译器（如 XLA、Numba）找不到 nvvm/libdevice，该文件随 nvcc 一起提供。',
  },
  fix: {
    en: 'Install a toolkit with nvcc and tell the program its folder: "XLA_FLAGS=--xla_gpu_cuda_data_dir=<folder>" for TensorFlow and JAX, CUDA_HOME for Numba. Unset a variable that names a toolkit that is gone, such as NUMBAPRO_NVVM.',
    zh: '安装包含 nvcc 的工具包，并把它的文件夹告诉程序：TensorFlow 和 JAX 用“XLA_FLAGS=--xla_gpu_cuda_data_dir=<文件夹>”，Numba 用 CUDA_HOME。如果有变量指向已删除的工具包（例如 NUMBAPRO_NVVM），请取消它。',
    remedies: [change({ kind: 'install' })],
  },
  avoid: {
    en: 'Adding its folder to LD_LIBRARY_PATH or ldconfig does nothing: it is not a shared library.',
    zh: '把它的文件夹加入 LD_LIBRARY_PATH 或 ldconfig 没有用：它不是共享库。',
  },
  signs: [
    [
      re`(libdevice|libnvvm|nvvm\.dll).{0,40}?(${IS_MISSING}|could not open input|absent
        |not specified)|(${CANNOT_FIND}|failure finding).{0,30}(libdevice|nvvm)
        |library nvvm not found|\bno libdevice|cicc: (command )?not found`,
      'libdevice not found at ./libdevice.10.bc',
      'could not find libdevice.10.bc',
      'library nvvm not found',
      'no libdevice file',
      'sh: cicc: not found',
    ],
  ],
  leadsTo: ['cuda-home-unset', 'nvcc-not-on-path'],
  machine: {
    topic: 'toolkit',
    findings: ['no-toolkit', 'toolkit-gone', 'files-missing', 'cuda-home-unset'],
  },
  advise(scene) {
    if (!/xla|tensorflow|jax/.test(scene.near)) return undefined;
    const toolkit =
      scene.system === 'windows'
        ? 'set "XLA_FLAGS=--xla_gpu_cuda_data_dir=\'%CUDA_PATH%\'"'
        : 'export XLA_FLAGS="--xla_gpu_cuda_data_dir=${CUDA_HOME:-/usr/local/cuda}"';
    return offer(fixMessages.xlaFolder(), program(toolkit), change({ kind: 'install' }));
  },
};
