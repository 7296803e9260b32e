import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change } from '../../model/remedy';
import { majorOf } from '../../version';
import type { Advice, Cause, Scene } from '../cause';
import { addSeparateLibrary } from '../components';
import { isTorchExtension, rebuildExtension } from '../extensions';
import { amid, near, re, unless } from '../pattern';
import { ABSENT, CANNOT, CUDA_LIBRARY, CUDA_LIBRARY_NAME, notLoaded } from '../phrases';
import { offer, replaceFramework, replaceTorch } from '../remedies';

/** bitsandbytes complains of each place that it tries, and often finds the file in the next. */
const IS_MISSED = unless(re`in any environmental path|successfully (opened|loaded)`);

function installItsCuda(scene: Scene): Advice | undefined {
  // Only this library is named for one minor release.
  const [, major, minor] = /builtins(?:64_|\.so\.)(1\d)\.?(\d)/.exec(scene.line) ?? [];
  const cuda = major ? `${major}.${minor}` : scene.cuda;
  if (!cuda) return undefined;
  if (majorOf(cuda) < 11) return offer(fixMessages.retiredCuda({ cuda }));
  const words = fixMessages.installBeside({ cuda });
  const mayBeTorch = !scene.package && /(?:import|os)error/.test(scene.line);
  return offer(
    mayBeTorch ? symptomFixes.orTorchWheels({ words }) : words,
    change({ kind: 'install', cuda }),
  );
}

function supply(scene: Scene): Advice | undefined {
  const separate = addSeparateLibrary(scene, scene.library ?? '');
  if (separate) return separate;
  if (isTorchExtension(scene)) return rebuildExtension(scene);
  if (scene.package === 'torch' && (scene.packagesFolder ?? /system path/.test(scene.line)))
    return replaceTorch(scene);
  // An older framework's wheel brings no CUDA, and its project seldom runs on a newer one.
  const isOld = majorOf(scene.cuda ?? '12') < 12;
  return (isOld ? undefined : replaceFramework(scene)) ?? installItsCuda(scene);
}

export const cudaLibraryMissing: Cause = {
  id: 'cuda-library-missing',
  title: { en: 'A CUDA library is missing', zh: '缺少 CUDA 库' },
  meaning: {
    en: 'The program cannot find a CUDA library such as cudart or cuBLAS. The number in the file’s name is the version that it was built for, and no other major version will do.',
    zh: '程序找不到 cudart、cuBLAS 之类的 CUDA 库。文件名中的数字是它构建时所用的版本，其他主版本不能代替。',
  },
  fix: {
    en: 'Install that CUDA major version beside the one that you have and open a new terminal, or get a build of the program for the CUDA that is installed. If the name has no version, take the CUDA that the program was built for. If the file is on disk, put its folder (the toolkit’s lib64 or bin, or one under site-packages/nvidia) on LD_LIBRARY_PATH or Path.',
    zh: '在现有版本之外再安装该 CUDA 主版本并打开新终端，或改用与已装 CUDA 匹配的程序版本。如果文件名中没有版本号，请安装程序构建时所用的 CUDA。如果文件已在磁盘上，请把它所在的文件夹（工具包的 lib64 或 bin，或 site-packages/nvidia 下的文件夹）加入 LD_LIBRARY_PATH 或 Path。',
    remedies: [change({ kind: 'install' })],
  },
  avoid: {
    en: 'Do not rename or link another version’s file, fetch it from a DLL site, or copy it into System32.',
    zh: '不要把其他版本的文件改名或做链接，不要从 DLL 下载站获取，也不要复制到 System32。',
  },
  signs: [
    [
      re`${notLoaded(re`${CUDA_LIBRARY}|(nccl|cutensor|nvshmem_host)\.so(\.\d+)?`)}${IS_MISSED}`,
      'libcurand.so.10: cannot open shared object file',
      'Error loading "D:\\app\\lib\\cusparse64_12.dll"',
    ],
    [
      re`(dynamically load|dynamiclibnotfounderror|failure finding|dllnotfoundexception
        |unable to load dll).{0,30}${CUDA_LIBRARY_NAME}
        |finding ${CUDA_LIBRARY_NAME}[^]{0,120}(can't locate lib|error: failed to open)
        |cudageterrorstring symbol not found`,
      'DllNotFoundException: cublas',
      'cudageterrorstring symbol not found',
      "Finding cublas\nERROR: can't locate lib",
    ],
  ],
  hints: [
    [re`only has.{0,40}xla_gpu`, "this machine only has: ['/cpu:0', '/xla_gpu:0']"],
    [
      re`cuda backend failed to initialize: unable to load|requires that this dll be installed
        |\bno (lib)?${CUDA_LIBRARY} found|(jcu|jnicu|cuda).{0,80}can't find dependent libraries
        |satisfy dependency lib${CUDA_LIBRARY}`,
      'no libcudart.so.12 found',
      'CUDA backend failed to initialize: unable to load',
      'requires that this DLL be installed',
      "JCuda: Can't find dependent libraries",
      'could not satisfy dependency libcudart.so.12',
    ],
    [
      re`error 126.{0,200}onnxruntime_providers_cuda
        |onnxruntime_providers_cuda.{0,100}(which is missing|could not be found)
        |cuda wasn'?t able to be loaded|failed to create cudaexecutionprovider
        |executionprovider_cuda.{0,60}failed to load|cannot dlopen some gpu libraries`,
      'Failed to create CUDAExecutionProvider',
      "CUDA wasn't able to be loaded",
      'cannot dlopen some GPU libraries',
      'error 126 on onnxruntime_providers_cuda.dll',
      'onnxruntime_providers_cuda.dll needs a file which is missing',
      'AppendExecutionProvider_CUDA: Failed to load it',
    ],
    [
      re`${CANNOT} (load|find) (the )?(cublas|cusparse(?!lt)|cusolver|cufft|cuda runtime)
        |(cublas|cusparse|cusolver|cufft|cupti|cuda runtime) library (was |is )?not found
        |library ${CUDA_LIBRARY_NAME} found: no|nvrtc: error: failed to (load|open)
        |initialize nvidia rtc|not found in any environmental path
        |no j\w*${CUDA_LIBRARY_NAME}.{0,24}in java\.library`,
      'could not find the cuFFT library',
      'Library cudart found: YES\nLibrary cufft found: NO',
      'nvrtc: error: failed to load builtins',
      'initialize NVIDIA rtc',
      'not found in any environmental path',
      'cuPTI library was not found',
      'no jnicudart in java.library.path',
    ],
    [
      re`dll load failed${amid(re`cupy|pycuda`)}
        |module could not be found.{0,200}(torch_cuda|c10_cuda|caffe2_nvrtc|ggml-cuda)`,
      'import pycuda.driver\nImportError: DLL load failed',
      'The module could not be found: c10_cuda.dll',
    ],
  ],
  resemblances: [
    [
      re`${near(re`${CUDA_LIBRARY_NAME}(?![a-z]|\w*\.h)`, ABSENT)}${unless(re`cudart_stub|_status_|algo|ignore above|device`)}`,
      'the cuRAND plug-in is absent',
    ],
  ],
  leadsTo: ['no-device', 'cpu-only-build'],
  machine: {
    topic: 'toolkit',
    findings: ['no-toolkit', 'toolkit-gone', 'files-missing'],
  },
  advise: (scene) => ({
    ...supply(scene),
    note: scene.cuda ? explainMessages.needsCuda({ major: scene.cuda }) : undefined,
  }),
};
