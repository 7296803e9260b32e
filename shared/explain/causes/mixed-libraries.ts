import type { Cause } from '../cause';
import { re } from '../pattern';
import { CUDA_LIBRARY, CUDA_LIBRARY_NAME, CUDNN_LIBRARY } from '../phrases';
import { unmix } from '../remedies';

const LIBRARY = re`${CUDA_LIBRARY}|${CUDNN_LIBRARY}`;

export const mixedLibraries: Cause = {
  id: 'mixed-libraries',
  title: { en: 'Libraries of different releases were mixed', zh: '混用了不同版本的库' },
  meaning: {
    en: 'One NVIDIA library was loaded from the program’s own packages and another from the system, and they do not belong together.',
    zh: '一个 NVIDIA 库来自程序自带的软件包，另一个来自系统，两者版本不配套。',
  },
  fix: {
    en: 'In this environment, take the system’s CUDA and cuDNN folders off LD_LIBRARY_PATH (try "unset LD_LIBRARY_PATH"), or off Path on Windows. If the error stays, reinstall the framework so that its nvidia-* packages match.',
    zh: '在当前环境中，把系统的 CUDA 和 cuDNN 文件夹从 LD_LIBRARY_PATH（可先试“unset LD_LIBRARY_PATH”）或 Windows 的 Path 中去掉。如果仍然报错，请重装框架，使其 nvidia-* 软件包版本一致。',
  },
  avoid: {
    en: 'Do not delete or relink library files one by one, and do not reinstall the CUDA Toolkit.',
    zh: '不要逐个删除或重新链接库文件，也不要重装 CUDA 工具包。',
  },
  proofs: [
    [re`symbol.{0,200}version lib${LIBRARY}`, 'undefined symbol: foo, version libcublasLt.so.12'],
  ],
  signs: [
    [
      re`lib${LIBRARY} (undefined (symbol|reference)|no version information)
        |version lib${LIBRARY} not found
        |(undefined symbol|symbol not found) (in|from) lib${LIBRARY}
        |may conflict with lib${LIBRARY}|symbol cu\w+ not found in.{0,120}${LIBRARY}`,
      'libcusolver.so.11: undefined symbol: foo',
      'start-up stopped on an undefined symbol in libcublas.so.12',
      'libcudart.so.11.0 may conflict with libcudart.so.12',
      'Symbol cudaMallocAsync not found in cudart64_80.dll',
      "version `libcudart.so.12' not found",
    ],
    [
      re`(?<!ld: error: )undefined symbol: _*(nvjitlink|cublas|cusparse|cusolver|cupti|cudnn|nvrtc
        |nccl|cuda(graph|getdriverentry|launchkernelex|(malloc|free)async|mempool|library
        |streamgetcapture|getdeviceproperties_v))
        |could not load symbol (cublas|cudnn).{0,40}error code`,
      'libtorch_cuda.so: undefined symbol: ncclCommRegister',
      'Could not load symbol cublasGetSmCount. Error code 127',
    ],
    [
      re`(procedure entry point|procedure could not be found|entry point not found|winerror 127|输入点
        |找不到指定的程序|找不到入口).{0,240}(${LIBRARY}|(torch|c10)_cuda\w*\.dll)`,
      '[WinError 127] in cudnn_cnn64_9.dll',
    ],
    [
      re`unable to load (cusparse|cusolver|cublas|cufft|cupti)\b.{0,4}is it installed
        |found (cublas|cusolver|cusparse|cufft|cupti|cuda) version.{0,12}but.{0,24}built against
        |outdated cu(?!dnn)\w+ installation|need newer version of nvjitlink
        |(cublas(lt)?|cusparse|nvjitlink|nccl) (library )?version mismatch
        |multiple (lib)?${CUDA_LIBRARY_NAME} (libraries|versions)
        |compiler and cuda toolkit headers are incompatible|nvlink.{0,200}newer than toolkit`,
      'Unable to load cuSOLVER. Is it installed?',
      'need newer version of nvjitlink',
      'compiler and CUDA toolkit headers are incompatible',
      'Found cuBLAS version 120103, but JAX was built against 120304',
      'Outdated cuSPARSE installation found',
      'NCCL version mismatch',
      'Multiple libcudart libraries found',
      'nvlink: input is newer than toolkit',
    ],
  ],
  hints: [
    [
      re`(symbol lookup|relocation) error.{0,160}lib(cu|nv)
        |cuda runtime library.{0,40}loaded from a system path`,
      'app: relocation error in libnvjpeg.so',
      'the CUDA runtime library was loaded from a system path',
    ],
  ],
  leadsTo: [
    'cpu-only-build',
    'no-device',
    'runtime-missing',
    'cudnn-library-missing',
    'cuda-library-missing',
    'link-library-missing',
  ],
  machine: { topic: 'toolkit', findings: ['cudnn-version-mismatch', 'cuda-home-mismatch'] },
  advise: unmix,
};
