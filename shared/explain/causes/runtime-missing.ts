import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { rebuildLine } from '../extensions';
import { GPU_PROGRAM } from '../gpu-packages';
import { amid, compile, re, unless } from '../pattern';
import { CANNOT, IS_MISSING } from '../phrases';
import { offer } from '../remedies';

const WILL_NOT_LOAD = re`dll load failed|dllnotfoundexception|unsatisfiedlinkerror|winerror (12[67]|193|1114)
  |loadlibrary\w? failed|${CANNOT} (load|find) (the )?(native|shared|dynamic|dll)\b|could not find module.{0,200}\.(dll|pyd)
  |specified module could not be found|找不到指定的模块|(error|code):? 12[67]\b.{0,120}\.dll`;

export const runtimeMissing: Cause = {
  id: 'runtime-missing',
  title: {
    en: 'A system library that the package needs is missing or too old',
    zh: '软件包所需的系统库缺失或过旧',
  },
  meaning: {
    en: 'The package’s compiled code needs a C or C++ run-time library that this system lacks.',
    zh: '该软件包的编译代码需要某个 C/C++ 运行库，而本系统没有。',
  },
  fix: {
    en: 'Install the latest Microsoft Visual C++ Redistributable (x64) and restart the terminal. A CUDA build also needs the NVIDIA driver: without an NVIDIA GPU, install the CPU build. If it stays, reinstall the package in a fresh environment; ONNX Runtime and TensorFlow also need the CUDA and cuDNN that they were built for on Path.',
    zh: '安装最新的 Microsoft Visual C++ 运行库（x64）并重启终端。CUDA 版本还需要 NVIDIA 驱动；没有 NVIDIA GPU 时请改为安装 CPU 版本。如果仍然报错，请在全新的环境中重装该软件包；ONNX Runtime 和 TensorFlow 还需要把构建时所用的 CUDA 和 cuDNN 加入 Path。',
    remedies: [program('winget install Microsoft.VCRedist.2015+.x64')],
  },
  avoid: {
    en: 'Do not fetch single DLLs from download sites, and never replace the system’s glibc.',
    zh: '不要从下载站获取单个 DLL，也切勿替换系统的 glibc。',
  },
  signs: [
    [
      re`version (glibc(xx)?|cxxabi)_[\d.]+ not found${amid(re`packages|cuda|llama|torch`)}`,
      "version `GLIBCXX_3.4.32' not found (required by libllama.so)",
    ],
  ],
  hints: [
    [
      re`(winerror (126|1114)
        |dll load failed)${amid(re`torch\\+(lib|__init__)|torch\._c|onnxruntime_pybind|pywrap_tensorflow|libtriton`)}
        |error loading.{0,200}(fbgemm|shm|c10|torch_python)\.dll|(msvcp140|vcruntime140|libomp140)\S{0,16}\.dll ${IS_MISSING}`,
      'OSError: [WinError 126] Error loading "D:\\env\\Lib\\site-packages\\torch\\lib\\fbgemm.dll"',
      'MSVCP140.dll was not found',
      'Error loading shm.dll',
    ],
  ],
  resemblances: [
    [
      re`${WILL_NOT_LOAD}(?=${amid(GPU_PROGRAM)})${unless(re`nvinfer|dlerror|libgl|ffmpeg`)}`,
      "DllNotFoundException: cannot start 'onnxruntime'",
    ],
  ],
  isVague: true,
  advise(scene) {
    const isCore = /torch|fbgemm|onnxruntime_pybind|pywrap_tensorflow|libtriton/.test(scene.near);
    if (!isCore && compile(WILL_NOT_LOAD).test(scene.line))
      return {
        meaning: symptomFixes.libraryWillNotLoad(),
        ...offer(symptomFixes.supplyLibraries(), look('checkup')),
      };
    if (/glibcxx|cxxabi/.test(scene.line))
      return offer(
        pythonFixes.newerLibstdcxx(),
        program('conda install -c conda-forge libstdcxx-ng'),
      );
    return /glibc_/.test(scene.line)
      ? offer(pythonFixes.olderGlibc(), rebuildLine(scene))
      : undefined;
  },
};
