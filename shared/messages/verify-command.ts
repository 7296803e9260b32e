import { defineMessages } from '../text';

export const verifyCommandMessages = defineMessages({
  summary: {
    en: 'Prove that CUDA works: compiler, GPU, bandwidth, a kernel, cuDNN and frameworks',
    zh: '验证 CUDA 是否可用：编译器、GPU、带宽、核函数、cuDNN 和深度学习框架',
  },
  prefixOption: {
    en: "the toolkit's folder (default: the one that a new terminal uses)",
    zh: 'CUDA 工具包所在的文件夹（默认为新终端使用的那一个）',
  },
  forOption: {
    en: 'also check this framework: pytorch, tensorflow, jax, onnxruntime, cupy, paddle or mxnet (repeatable)',
    zh: '同时检查该框架：pytorch、tensorflow、jax、onnxruntime、cupy、paddle 或 mxnet（可重复）',
  },
  frameworksOption: {
    en: 'also check every framework in the Python environment',
    zh: '同时检查 Python 环境中的所有框架',
  },
  pythonOption: {
    en: 'check the frameworks of this interpreter, environment folder or conda environment',
    zh: '检查该解释器、环境文件夹或 conda 环境中的框架',
  },
  timeoutOption: {
    en: 'how long the GPU may stay silent before that counts as a hang (default: 90)',
    zh: 'GPU 无响应多久即视为卡死（默认 90 秒）',
  },
  badNumber: {
    en: '{option} takes a number from {min} to {max}, not "{typed}".',
    zh: '{option} 需要 {min} 到 {max} 之间的数，而不是“{typed}”。',
  },
  badWholeNumber: {
    en: '{option} takes a whole number from {min} to {max}, not "{typed}".',
    zh: '{option} 需要 {min} 到 {max} 之间的整数，而不是“{typed}”。',
  },
  pass: { en: 'PASS', zh: '通过' },
  fail: { en: 'FAIL', zh: '失败' },
  skipped: { en: 'SKIP', zh: '跳过' },
  line: { en: '{status}  {title}: {message}', zh: '{status}  {title}：{message}' },
  warning: { en: 'Note: {warning}', zh: '注意：{warning}' },
  machineVersions: {
    en: 'This machine: driver {driver} (up to CUDA {driverCuda}) | toolkit {toolkit} | cuDNN {cudnn}',
    zh: '本机：驱动 {driver}（最高支持 CUDA {driverCuda}）| 工具包 {toolkit} | cuDNN {cudnn}',
  },
  frameworkVersions: {
    en: 'Built for:    CUDA {frameworkCuda} | cuDNN {frameworkCudnn} | in {python}',
    zh: '框架：CUDA {frameworkCuda} | cuDNN {frameworkCudnn} | 位于 {python}',
  },
  toMend: { en: 'To mend it, run:', zh: '可运行以下命令修复：' },
  tally: {
    en: '{pass} passed, {fail} failed, {skipped} skipped.',
    zh: '{pass} 项通过，{fail} 项失败，{skipped} 项跳过。',
  },
  frameworksHint: {
    en: 'To check PyTorch, TensorFlow and other frameworks too, add --frameworks.',
    zh: '若要同时检查 PyTorch、TensorFlow 等框架，请加上 --frameworks。',
  },
});
