import { addOnOfPackage } from '../../goals';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import { sentences } from '../../text';
import type { Advice, Cause, Scene } from '../cause';
import { GPU_PROGRAM } from '../gpu-packages';
import { compile, near, re, unless } from '../pattern';
import { CANNOT, FEATURE, OTHER_VENDOR, UNSUPPORTED } from '../phrases';
import { offer, replaceFramework, replaceTorch, setUp } from '../remedies';
import { releaseClash } from './release-clash';

const LOADING = /load|import|dlopen|dll|symbol|\.so\b/;
const GPU_PART = re`\b(cuda|gpus?|nvidia|nvml|optix|graphics (driver|card))\b|显卡`;
const WENT_WRONG = re`\b(error|fatal|fail(s|ed|ure)?|invalid|illegal|problem|no supported|not (installed|working))\b|${CANNOT}
  |${UNSUPPORTED}|失败|错误|异常|无法`;

function refit(scene: Scene): Advice {
  const { package: name = 'torch' } = scene;
  const framework = name === 'torch' ? replaceTorch(scene) : replaceFramework(scene);
  if (framework && scene.package) return framework;
  const goal = addOnOfPackage(name)?.id;
  const named = scene.package ?? symptomFixes.itsGpuPart();
  return offer(symptomFixes.refitPackage({ name: named }), ...(goal ? setUp(scene, [goal]) : []));
}

/** The last resort: a GPU program stopped, in words that no other cause knows. */
export const gpuPackageFailed: Cause = {
  id: 'gpu-package-failed',
  isVague: true,
  isLead: true,
  needs: re`${GPU_PROGRAM}|xformers|sageatt|cupy|numba|nccl|nvml|\btrt\b|${GPU_PART}`,
  title: {
    en: 'A GPU program stopped, and this text does not say why',
    zh: 'GPU 程序中止了，但这段文字没有说明原因',
  },
  meaning: {
    en: 'Most often the installed build does not fit the GPU, the driver or the packages beside it. It may also be a bug in the program.',
    zh: '最常见的原因是所装的版本与 GPU、驱动或其他软件包不匹配，也可能是程序自身的问题。',
  },
  fix: symptomFixes.refitPackage({ name: symptomFixes.itsGpuPart() }),
  resemblances: [
    [
      re`(${CANNOT}|error) (load|import|initiali[sz])|not (available|compiled|built).{0,120}fall(ing|s)? back|-notfound\b|(load|import|init)\w{0,12} (failed|error)|undefined symbol
        |(runtime|os|environment|assertion|fatal|notimplemented) error|exception:|check failed|\[e:
        |error\].{0,60}(gpu|cuda)|segmentation fault|core dumped|terminate called
        |\b(import|attribute|modulenotfound)error`,
      'error: paddle cannot initialise its engine',
      'tensorflow: plug-in load failed',
      'error in torch: undefined symbol: helper',
      'OSError: torch gave up',
      'error: deepspeed op not compiled, falling back',
      'error: tensorrt_LIB-NOTFOUND',
      'Exception: the nvidia backend gave up',
      'error, check failed in tensorrt',
      'error [E:onnxruntime] no session',
      '[Error] no arena on gpu:0',
      'error: paddle hit a segmentation fault',
      'error: torch aborted (core dumped)',
      'error: terminate called in darknet',
      "AttributeError: 'CudaGraph' object has no attribute 'a'",
    ],
    [
      re`${near(GPU_PART, WENT_WRONG, 24)}${unless(re`${FEATURE}|${OTHER_VENDOR}|warn|\binfo\b|debug|test|--\\scould|traceback|device string|no error|errors?: 0`)}`,
      'FATAL: GPU 3 is invalid',
      '显卡启动失败',
    ],
  ],
  machine: { topic: 'gpu', findings: ['driver-too-old', 'mixed-libraries', 'extension-mismatch'] },
  advise(scene) {
    const isOwnProgram = !scene.package && !LOADING.test(scene.line);
    if (isOwnProgram && compile(GPU_PART).test(scene.line) && !/attribute/.test(scene.line))
      return offer(symptomFixes.unknownProgram(), look('checkup'));
    if (/has no attribute/.test(scene.line) && !/nonetype/.test(scene.line))
      return { meaning: releaseClash.meaning, fix: releaseClash.fix };
    const { fix = symptomFixes.supplyLibraries() } = refit(scene);
    const more = LOADING.test(scene.line)
      ? symptomFixes.supplyLibraries()
      : symptomFixes.thenDriver();
    return { fix: sentences(fix, symptomFixes.otherwise({ words: more })) };
  },
};
