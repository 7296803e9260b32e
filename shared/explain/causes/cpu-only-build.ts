import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look, program } from '../../model/remedy';
import type { Advice, Cause, Scene } from '../cause';
import { isTorchExtension, rebuildLine } from '../extensions';
import { amid, re, unless } from '../pattern';
import { CANNOT, IS_MISSING, OTHER_VENDOR } from '../phrases';
import { offer, replaceFramework, replaceTorch, setVariable } from '../remedies';

/** An extension's own guard. PyTorch words its own otherwise. */
const EXTENSION_GUARD =
  /(?<!torch )not compiled with (?:gpu|cuda) support|implementation for device cuda/;

function isAboutTorch({ package: name, line }: Scene): boolean {
  if (EXTENSION_GUARD.test(line)) return false;
  return (
    name === 'torch' ||
    /torch|\+cpu|no cuda runtime|(?<!\w\.)cuda is not available|invalid cuda|fp16 is not|deserialize|invalid device|a cuda device/.test(
      line,
    )
  );
}

function rebuildForGpu(scene: Scene): Advice | undefined {
  const { package: name = 'torch', line } = scene;
  const isUnnamed = name === 'torch' && EXTENSION_GUARD.test(line);
  if (isUnnamed || isTorchExtension(scene))
    return offer(
      pythonFixes.rebuildWithCuda({ name: isUnnamed ? pythonFixes.anExtension() : name }),
      setVariable(scene, 'FORCE_CUDA', '1'),
      rebuildLine(scene),
    );
  if (name === 'faiss')
    return offer(pythonFixes.faiss(), program('conda install -c conda-forge faiss-gpu'));
  return name === 'opencv-python' ? offer(pythonFixes.opencv()) : undefined;
}

export const cpuOnlyBuild: Cause = {
  id: 'cpu-only-build',
  title: { en: 'The installed package is CPU-only', zh: '安装的是仅支持 CPU 的版本' },
  meaning: {
    en: 'This build of the framework has no CUDA support, so it cannot use a GPU however well CUDA is set up.',
    zh: '当前安装的框架版本不含 CUDA 支持，无论 CUDA 配置得多好都无法使用 GPU。',
  },
  fix: {
    en: 'Replace it with its CUDA build, in the environment that runs the program; for most Python programs that means PyTorch. If you compiled it, do so again with its CUDA option on and nvcc on PATH. If it is a CUDA build already, "nvidia-smi" must list the GPU (else install the driver), and the CUDA and cuDNN that it was built for must be on the library path; in WSL, so must /usr/lib/wsl/lib.',
    zh: '在运行程序的环境中把它换成 CUDA 版本；对多数 Python 程序来说，要换的是 PyTorch。如果是自己编译的，请开启 CUDA 选项并确保 nvcc 在 PATH 中，再重新编译。如果已经是 CUDA 版本，那么“nvidia-smi”必须能列出 GPU（否则请安装驱动），且它构建时所用的 CUDA 和 cuDNN 必须在库搜索路径中；在 WSL 中，/usr/lib/wsl/lib 也是如此。',
    remedies: [look('checkup')],
  },
  avoid: {
    en: 'Reinstalling the CUDA Toolkit or the driver does not help.',
    zh: '重装 CUDA 工具包或驱动都没有用。',
  },
  proofs: [
    [
      re`torch not compiled with cuda
        |(package|pytorch|paddle|tensorflow|xgboost|dlib|library|binary|wheel
        |version) .{0,12}not (compiled|built|linked) with .{0,12}(cuda|gpu)`,
      'this wheel was not built with CUDA',
      'torch not compiled with CUDA',
    ],
  ],
  signs: [
    [
      re`((not|n't) (compiled?|built?) with|(compiled|built) without|not linked with support for
        |please compile with) (cuda|gpu|cublas)${unless(re`possible reason|aware|\bmpi\b`)}
        |no (cuda|gpu) support.{0,40}(compiled|built|in function)${unless(re`not built to work`)}`,
      'dlib was compiled without CUDA',
      'No CUDA support in function init',
    ],
    [
      re`(cuda|gpu).{0,30}not (enabled|supported|included|available) in this (build|binary|wheel
        |package)|cuda support was not (compiled|enabled)|device api (cuda|gpu) is not enabled
        |cuda-enabled jaxlib is not installed|cudaexecutionprovider is not in available`,
      'CUDA is not enabled in this binary',
      'CUDA-enabled jaxlib is not installed',
      'cudaexecutionprovider is not in available',
      'CUDA support was not enabled',
      'Device API cuda is not enabled',
    ],
    [
      re`(installed|using|use gpu in|cudaplace in).{0,24}\bcpu(-only| only| version| build)
        |(torch|paddle|jaxlib|tensorflow).{0,24}(is|was) .{0,8}cpu-only|(安装|使用)的是? cpu 版
        |install.{0,16}(gpu version of paddle|paddlepaddle-gpu)|use_gpu.{0,60}cpu version
        |compile with.{0,24}(enable|use|with)_(gpu|cuda)\b`,
      'you have installed the CPU version',
      'this torch is CPU-only',
      '安装的是 CPU 版',
      'please install paddlepaddle-gpu',
      'use_gpu is set with the CPU version',
      'compile with USE_CUDA=1',
    ],
    [
      re`(libc10|libtorch)_cuda\.so ${IS_MISSING}|without aten_cuda
        |with arguments from (the )?cuda backend|implementation for device cuda.{0,4}not found
        |no attribute (standardgpuresources|_cuda_)|entry point named ortsessionoptionsappend`,
      'Could not run the operator with arguments from the CUDA backend',
      'libtorch_cuda.so: cannot open shared object file',
      'without aten_cuda',
      'Unable to find an entry point named OrtSessionOptionsAppendExecutionProvider_CUDA',
      'nms: implementation for device cuda:0 not found',
      "faiss has no attribute 'StandardGpuResources'",
    ],
    [
      re`\d\+cpu['"]?,?\s(none\s)?false
        |\d\+cpu\b${amid(re`(available|is_available\(\)\)?)\W{1,4}false`)}`,
      '2.5.1+cpu False',
      'torch 2.7.0+cpu\nCUDA available: False',
    ],
  ],
  hints: [
    [
      re`parse\(torch\.version\.cuda[^]{0,600}expected string or bytes
        |cannot (use|get) (cudaplace|gpu).{0,60}cpu (only|version)
        |(build|use|with|enable)_(cuda|gpu).{0,8}on to (compile|build|enable)
        |(check|make sure) that.{0,24}(compile[sd]|built) with (with_|use_)?(gpu|cuda)
        |gpu is not accessible|requires cuda, which is not available|device type cuda did not init
        |torch.{0,24}(未|没有).{0,8}cuda.{0,4}编译`,
      'set WITH_GPU=ON to compile this operator',
      'GPU is not accessible',
      'requires CUDA, which is not available',
      'device type CUDA did not init',
      'parse(torch.version.cuda)\nexpected string or bytes',
      'Cannot get GPU count in a CPU only build',
      'make sure that it was built with GPU',
      'torch 没有用 CUDA 编译',
    ],
    [
      re`(torch|you have).{0,24}\d\+cpu|cuda used to build pytorch: none
        |torch\.version\.cuda[\s:=)]{1,4}none|(built|compiled) with cuda\W{1,4}(false|no\b)
        |torch.{0,12}(cpu 版|不支持 cuda|未启用 cuda)|possible reason.{0,40}compiled without gpu`,
      'PyTorch version: 2.4.0+cpu',
      'CUDA used to build pytorch: none',
      'torch.version.cuda = None',
      'Built with CUDA: False',
      'torch 不支持 CUDA',
      'one possible reason: it was compiled without GPU',
    ],
    [
      re`torch\.cuda\.is_available(\(\)\)?)?(\s|:|#|[-=]>|is|returns|returned|返回|输出){0,4}false
        |torch is not able to use gpu|no cuda runtime is found|torch did not find cuda`,
      'torch.cuda.is_available() returns False',
      'torch is not able to use GPU',
      "No CUDA runtime is found, using CUDA_HOME='/opt/cuda'",
      'torch did not find CUDA',
    ],
    [
      re`unknown backend:? (gpu|cuda)|backend cuda is not in the list
        |no attribute gpuallocatorconfig${unless(re`rocm`)}
        |cudaexecutionprovider.{0,24}(not available|not found)|no registered platform called cuda
        |providers: \['cpuexecutionprovider'\]|no gpu/tpu found, falling|device mapping: no known devices
        |(unknown|unrecognized) hwaccel cuda`,
      'RuntimeError: Unknown backend cuda',
      'backend CUDA is not in the list',
      'no registered platform called CUDA',
      'no GPU/tpu found, falling',
      "session providers: ['CPUExecutionProvider']",
      'device mapping: no known devices',
      "xla has no attribute 'GpuAllocatorConfig'",
      'CUDAExecutionProvider is not available',
      'Unrecognized hwaccel: cuda',
    ],
    [
      re`\b(gpu|cuda) (support |package )?is not enabled
        |install the (cuda|gpu)(-enabled)? (version|build) of|failed to load custom c\+\+ ops
        |cv2\.cuda has no attribute
        |no attribute (get_cuda_device_count|cuda_gpumat|index_cpu_to_gpu|gpuindex)
        |not implemented for gpu|cupy is not installed|lacks cuda`,
      'GPU support is not enabled',
      "AttributeError: module 'cv2.cuda' has no attribute 'add'",
      'not implemented for GPU',
      'cupy is not installed',
      'This wheel lacks CUDA; install the GPU one',
      'install the GPU version of it',
      'Failed to load custom C++ ops',
      "no attribute 'cuda_GpuMat'",
    ],
  ],
  resemblances: [
    [
      re`(invalid|unknown|unsupported|unrecognized) (value|device|backend|choice|provider)( type)? (cuda|gpu)['"]`,
      "error: invalid choice: 'cuda'",
    ],
    [
      re`(cuda|gpu).{0,80}(fall(ing|s)? back (on)?to|switching to|defaulting to|reverting to) (the )?cpu${unless(re`operator|\bops?\b|memory|${OTHER_VENDOR}`)}
        |${CANNOT} (use|access|initiali[sz]e|enable) (the |any |your )?(cuda|gpu)\b(?! (graph|context|memory))${unless(OTHER_VENDOR)}
        |(cuda|gpu) (device |acceleration |support )?(is |are )?(not |un)(available|detected|found)${unless(OTHER_VENDOR)}
        |invalid cuda (--)?device|fp16 is not supported on cpu|(cuda|gpu) available: (false|no\b)|num gpus available: 0
        |deserialize object on a cuda device|expected a cuda device, but got: cpu|(cuda|gpu) is (required|needed)`,
      'GPU start failed, falling back to the CPU',
      'unable to use the GPU',
      'GPU acceleration is unavailable',
      "ValueError: Invalid CUDA 'device=0'",
      'FP16 is not supported on CPU',
      'GPU available: False',
      'Num GPUs Available: 0',
      'cannot deserialize object on a CUDA device',
      'Expected a cuda device, but got: cpu',
      'CUDA is required for this model',
    ],
    [
      re`\(commit \w{7,12} on [\d-]{10} without cuda`,
      '(Commit 1a2b3c4 on 2024-01-01 without CUDA)',
    ],
    [
      re`cuda (is |was )?(not |un)(available|enabled)|cuda 不可用|(无法|不能)(使用|调用) (cuda|gpu)`,
      'warning: CUDA is not available, using the CPU',
      'CUDA 不可用',
      '无法使用 GPU',
    ],
  ],
  leadsTo: ['cuda-home-unset', 'no-device'],
  machine: { topic: 'gpu' },
  advise(scene) {
    const advice = isAboutTorch(scene)
      ? replaceTorch(scene)
      : (replaceFramework(scene) ?? rebuildForGpu(scene));
    const isSaid = /compiled|built|build|\+cpu|cpu.(?:only|version|版)/.test(scene.near);
    return isSaid ? advice : { ...advice, meaning: symptomFixes.fellBack() };
  },
};
