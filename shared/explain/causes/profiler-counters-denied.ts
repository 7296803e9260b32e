import { profilerMessages } from '../../messages/profilers';
import { defineMessages } from '../../text';
import type { Cause } from '../cause';
import { re } from '../pattern';

const { bySystem } = defineMessages({
  bySystem: { en: 'Linux: {linux} Windows: {windows}', zh: 'Linux：{linux}Windows：{windows}' },
});

export const profilerCountersDenied: Cause = {
  id: 'profiler-counters-denied',
  title: {
    en: 'The profiler may not read the GPU’s counters',
    zh: '性能分析工具无权读取 GPU 性能计数器',
  },
  meaning: {
    en: 'CUDA and the profiler are installed correctly. The driver keeps the performance counters from ordinary users.',
    zh: 'CUDA 和性能分析工具都已正确安装，只是驱动不允许普通用户读取性能计数器。',
  },
  fix: bySystem({
    linux: profilerMessages.countersLinux(),
    windows: profilerMessages.countersWindows(),
  }),
  proofs: [
    [
      re`err_nvgpuctrperm|cupti_error_insufficient_privileges
        |permission to (access nvidia gpu performance|profile on the target)`,
      'CUPTI_ERROR_INSUFFICIENT_PRIVILEGES',
      '==ERROR== ERR_NVGPUCTRPERM',
      'no permission to profile on the target',
    ],
  ],
  hints: [
    [
      re`(nvml|nvidia|cupti|nvprof|nsys|gpu).{0,60}(counter|profiling
        |metrics).{0,40}(insufficient (permission|privilege)|permission denied)`,
      'nsys: GPU metrics: insufficient privilege',
    ],
  ],
};
