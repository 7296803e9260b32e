import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re, unless } from '../pattern';
import { errorNumber } from '../phrases';

export const launchTimeout: Cause = {
  id: 'launch-timeout',
  title: {
    en: 'The display watchdog stopped a long kernel',
    zh: '显示看门狗终止了耗时过长的核函数',
  },
  meaning: {
    en: 'A GPU that also drives a screen is reset when one piece of work holds it too long: about two seconds on Windows.',
    zh: '同时负责显示的 GPU 如果被单个任务占用太久（Windows 上约两秒），就会被系统重置。',
  },
  fix: {
    en: 'Split the work into shorter kernels or smaller batches, or use a GPU with no screen. On Windows, GPUwright can raise TdrDelay moderately, and can be undone.',
    zh: '把任务拆成更短的核函数、减小批大小，或改用不接显示器的 GPU。在 Windows 上，GPUwright 可以适度调高 TdrDelay，且可以撤销。',
    remedies: [change({ kind: 'tune', tweaks: ['tdr-delay'] })],
  },
  avoid: {
    en: 'Do not set TdrLevel to 0: a kernel that hangs would then freeze the whole desktop.',
    zh: '不要把 TdrLevel 设为 0：那样一旦核函数卡死，整个桌面都会冻结。',
  },
  proofs: [
    [
      re`launch timed out|(cuda error|cuda_error_) launch timeout|启动超时.{0,4}终止`,
      'cudaErrorLaunchTimeout',
      'launch timed out',
      '启动超时并被终止',
    ],
  ],
  signs: [
    [
      re`${errorNumber('702')}|(nvlddmkm|display driver|显示器驱动程序).{0,12}(stopped responding|停止响应)
        |video_tdr_failure|tdr (has been detected|timeout|reset|occurred)`,
      'nvlddmkm stopped responding',
      'cuCtxSynchronize returned 702',
      'VIDEO_TDR_FAILURE',
      'Warning: a TDR has been detected',
    ],
  ],
  hints: [
    [
      re`(kernel|cuda|gpu).{0,40}(timed out|terminated|exceed|killed by|hit).{0,40}(watchdog
        |\btdr)${unless(re`nccl|collective|process ?group`)}|(cuda|gpu) kernel.{0,12}too long`,
      'the GPU job exceeded the watchdog limit',
      'the CUDA kernel ran too long',
    ],
  ],
  machine: { topic: 'gpu' },
};
