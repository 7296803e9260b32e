import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { GPU_PACKAGE } from '../gpu-packages';
import { amid, re } from '../pattern';
import { offer, pip, replaceFramework, replaceTorch } from '../remedies';

const PACKAGE = re`torch|jax|cupy|onnxruntime|paddle|tensorflow|tensorrt|xformers|triton|sageattention|nvidia|${GPU_PACKAGE}`;

export const noMatchingWheel: Cause = {
  id: 'no-matching-wheel',
  title: {
    en: 'No build of the package fits this Python',
    zh: '没有适用于当前 Python 的软件包版本',
  },
  meaning: {
    en: 'The index has no wheel of that release for this Python and system. The Python is too new or too old, the release is retired, or a CUDA build such as "+cu121" was sought on PyPI, which has none.',
    zh: '软件源中没有该版本适用于当前 Python 和系统的 wheel。可能是 Python 过新或过旧、该版本已下架，或者在 PyPI 上查找“+cu121”这类 CUDA 版本（PyPI 上没有）。',
  },
  fix: {
    en: 'Use a 64-bit Python that the release supports, and the package’s own index; or drop the pinned version.',
    zh: '使用该版本支持的 64 位 Python 和该软件包自己的软件源，或去掉固定的版本号。',
    remedies: [look('advice')],
  },
  hints: [
    [
      re`(satisfies the requirement|no matching distribution found for) (torch|jax|cupy|onnxruntime|ort-nightly
        |paddle|tensorflow|xformers|nvidia-|mxnet|tensorrt|${GPU_PACKAGE})
        |${PACKAGE}\S{0,120}\.whl is not a supported wheel
        |(dependency is incompatible with the current platform|no wheels with a matching|wheel for the current platform
        |suitable distribution for|unable to find installation candidates)${amid(PACKAGE)}`,
      'torch==2.4.0 has no wheels with a matching Python ABI',
      'No matching distribution found for torch==2.1.0+cu121',
      'torch-2.5.1-cp310-win_amd64.whl is not a supported wheel',
    ],
  ],
  signs: [
    [
      re`nothing provides __(glibc|cuda)\b`,
      'error: nothing provides __glibc >=2.28, needed by cuda-nvcc',
    ],
  ],
  machine: { topic: 'gpu', findings: ['python-unsupported'] },
  advise(scene) {
    if (/provides __/.test(scene.line)) return offer(symptomFixes.condaSeesSystem());
    if (/not a supported wheel|dependency is incompatible/.test(scene.line))
      return offer(pythonFixes.wheelForOtherPython(), program(`${scene.interpreter} -VV`));
    const [, requirement, tag] =
      /\b(torch\w{0,8}==[\d.]{1,12}\+(cu\d{2,3}))/.exec(scene.line) ?? [];
    if (requirement && tag)
      return offer(
        pythonFixes.ownIndex({ requirement }),
        pip(
          scene,
          'install',
          requirement,
          '--extra-index-url',
          `https://download.pytorch.org/whl/${tag}`,
        ),
      );
    const current = /(?:requirement|for) torch/.test(scene.line)
      ? replaceTorch(scene)
      : replaceFramework(scene);
    return offer(symptomFixes.noWheelFor(), ...(current?.fix?.remedies ?? []));
  },
};
