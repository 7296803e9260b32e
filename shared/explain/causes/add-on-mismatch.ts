import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { offer, pip, replaceFramework } from '../remedies';

export const addOnMismatch: Cause = {
  id: 'add-on-mismatch',
  title: {
    en: 'A package does not fit the others',
    zh: '某个软件包与其他软件包不配套',
  },
  meaning: {
    en: 'This release of the package does not work with the framework, the CUDA or the GPU beside it.',
    zh: '该软件包的这个版本与当前的框架、CUDA 或 GPU 不配套。',
  },
  fix: {
    en: 'Install the release of the package that the message asks for, in the same environment.',
    zh: '在同一个环境中安装报错所要求的软件包版本。',
    remedies: [look('checkup')],
  },
  avoid: {
    en: 'Reinstalling the CUDA Toolkit or the driver does not change a Python package.',
    zh: '重装 CUDA 工具包或驱动不会改变 Python 软件包。',
  },
  signs: [
    [
      re`jaxlib (is )?version.{0,40}(requires|incompatible)|jax_cuda\d+_plugin.{0,60}not compatible
        |pjrt.{0,40}version.{0,40}(mismatch|older than)`,
      'jaxlib is version 0.4.1, but jax requires 0.4.30',
      'jax_cuda12_plugin 0.4 is not compatible',
      'PJRT API version 0.4 is older than expected',
    ],
    [
      re`compiled using numpy 1\.x cannot be run|_array_api not found|numpy\.dtype size changed
        |runtimeerror: numpy is not available`,
      'AttributeError: _ARRAY_API not found',
      'runtimeerror: numpy is not available',
      'a module compiled using NumPy 1.x cannot be run here',
      'numpy.dtype size changed',
    ],
    [
      re`mmcv==[\d.]+\w* is used but incompatible|flashinfer[\w-]* version.{0,40}does not match
        |no module named torchvision\.transforms\.functional_tensor`,
      'MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0, <2.2.0.',
      'flashinfer-cubin version 0.5 does not match',
      "No module named 'torchvision.transforms.functional_tensor'",
    ],
  ],
  hints: [
    [
      re`undefined symbol: ijit_notifyevent|libiomp5\w{0,2}\.\w{2,5} already initialized`,
      'libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent',
      'OMP: Error: libiomp5md.dll already initialized',
    ],
  ],
  machine: { topic: 'gpu', findings: ['extension-mismatch', 'add-on-unfit'] },
  advise(scene) {
    if (/ijit|libiomp/.test(scene.line)) return offer(symptomFixes.intelRuntime());
    const { line } = scene;
    if (/numpy|_array_api/.test(line))
      return offer(pythonFixes.olderNumpy(), pip(scene, 'install', 'numpy<2'));
    if (/functional_tensor/.test(line)) return offer(pythonFixes.movedModule());
    const [, from, to] = /install mmcv(>=[\w.]{1,12}), ?(<=?[\d.]{1,12}\d)/.exec(line) ?? [];
    if (from)
      return offer(
        pythonFixes.installRelease({ requirement: `mmcv${from},${to}` }),
        pip(scene, 'install --no-build-isolation', `mmcv${from},${to}`),
      );
    if (/flashinfer/.test(line))
      return offer(
        pythonFixes.flashInferParts(),
        pip(scene, 'uninstall -y flashinfer-cubin flashinfer-jit-cache'),
      );
    return replaceFramework({ ...scene, package: 'jax' });
  },
};
