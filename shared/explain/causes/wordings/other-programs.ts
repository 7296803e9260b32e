import { change } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Wording } from '../../cause';
import { amid, re } from '../../pattern';
import { offer } from '../../remedies';

const messages = defineMessages({
  openCl: {
    en: 'NVIDIA’s OpenCL comes with the driver: install a whole, current one and restart. On Linux, also install ocl-icd-libopencl1 and see that /etc/OpenCL/vendors/nvidia.icd holds the line "libnvidia-opencl.so.1"; a container needs that file and "--gpus all". WSL has no NVIDIA OpenCL: use the program’s CUDA build, or run it in Windows or native Linux.',
    zh: 'NVIDIA 的 OpenCL 随驱动提供：请安装完整的最新驱动并重启。Linux 上还需安装 ocl-icd-libopencl1，并确认 /etc/OpenCL/vendors/nvidia.icd 的内容是“libnvidia-opencl.so.1”；容器同样需要该文件，并加上“--gpus all”。WSL 不支持 NVIDIA 的 OpenCL：请改用程序的 CUDA 版本，或在 Windows 或原生 Linux 中运行。',
  },
  cargo: {
    en: 'The crate compiles with your toolkit. Put its nvcc on PATH, name its folder in CUDA_ROOT and CUDA_PATH, and set CUDA_COMPUTE_CAP to your GPU’s (86 for 8.6); on Windows, build from the x64 Native Tools prompt. If the toolkit is newer than the crate knows, run "cargo update" or use CUDA 12.8. Leave out the flash-attn feature before RTX 30, and cuda with no NVIDIA GPU.',
    zh: '该 crate 要用你的工具包编译。请把 nvcc 加入 PATH，用 CUDA_ROOT 和 CUDA_PATH 指向工具包文件夹，并把 CUDA_COMPUTE_CAP 设为 GPU 的计算能力（8.6 写作 86）；Windows 上请在 x64 Native Tools 命令提示符中构建。如果工具包比该 crate 支持的更新，请运行“cargo update”或改用 CUDA 12.8。RTX 30 之前的 GPU 请去掉 flash-attn 特性，没有 NVIDIA GPU 时请去掉 cuda 特性。',
  },
  julia: {
    en: 'See that "nvidia-smi" works, take any toolkit off LD_LIBRARY_PATH, and update CUDA.jl. If it was precompiled without a GPU (a login node, an image), call CUDA.set_runtime_version! with a CUDA that the driver runs, and restart Julia.',
    zh: '请确认“nvidia-smi”能正常运行，把工具包从 LD_LIBRARY_PATH 中去掉，并更新 CUDA.jl。如果它是在没有 GPU 的环境（登录节点、镜像）中预编译的，请调用 CUDA.set_runtime_version! 指定驱动支持的 CUDA 版本，然后重启 Julia。',
  },
  binding: {
    en: 'This binding brings its own libtorch, built for certain CUDA releases only. Install one that its documentation names, with cuDNN, and take any other libtorch or CUDA off the library path. Then fetch its GPU part again: install_torch(reinstall = TRUE) in R, TorchSharp-cuda-windows or -linux in place of the CPU package in .NET, or the native package for that CUDA in Java. Windows also needs the Visual C++ Redistributable.',
    zh: '该绑定自带 libtorch，只支持特定的 CUDA 版本。请安装其文档指定的 CUDA 及 cuDNN，并把其他 libtorch 或 CUDA 从库搜索路径中去掉。然后重新获取它的 GPU 部分：R 中运行 install_torch(reinstall = TRUE)；.NET 中用 TorchSharp-cuda-windows 或 -linux 替换 CPU 软件包；Java 中使用对应 CUDA 的 native 软件包。Windows 还需要 Visual C++ 运行库。',
  },
  driverOnly: {
    en: 'The program cannot use the GPU through the driver. See that "nvidia-smi" lists it; a container needs "--gpus all -e NVIDIA_DRIVER_CAPABILITIES=all", a notebook a GPU runtime, and WSL /usr/lib/wsl/lib on LD_LIBRARY_PATH. Update the driver and the program. Its CUDA plug-in, if it has one, must lie beside it and be built for a CUDA that the driver runs and that knows this GPU. If a new driver broke it, go back one. With no NVIDIA GPU, choose its CPU backend.',
    zh: '程序无法通过驱动使用 GPU。请确认“nvidia-smi”能列出 GPU；容器需加上“--gpus all -e NVIDIA_DRIVER_CAPABILITIES=all”，云端 Notebook 需选择 GPU 运行时，WSL 需把 /usr/lib/wsl/lib 加入 LD_LIBRARY_PATH。请更新驱动和程序。如果程序有 CUDA 插件，需把它放在程序旁边，且其 CUDA 版本要同时受驱动和这块 GPU 支持。如果是更新驱动后才出错，请退回上一版驱动。没有 NVIDIA GPU 时请改用 CPU 后端。',
  },
});

const LEAD = 'gpu-package-failed';

/** Programs outside Python's GPU stack, too small for a file of their own. */
export const otherProgramWordings: Wording[] = [
  {
    cause: 'no-device',
    leads: [
      [
        re`platform_not_found_khr|clgetplatformids.{0,24}-1001`,
        'error: CL_PLATFORM_NOT_FOUND_KHR',
        'clGetPlatformIDs returned -1001',
      ],
    ],
    advise: () => offer(messages.openCl(), change({ kind: 'driver' })),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`custom build command for (cudarc|cust|candle-|[\w-]{0,24}cuda)|unsupported cuda toolkit version: .\d`,
        'failed to run custom build command for `candle-kernels`',
        'Unsupported cuda toolkit version: `14.0`',
      ],
    ],
    advise: () => offer(messages.cargo()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`cuda\.jl (could not find|did not successfully|was precompiled without)`,
        'CUDA.jl could not find a runtime',
      ],
    ],
    advise: () => offer(messages.julia()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`lantern is not loaded|torch failed to start, restart|no matching cuda flavor`,
        'Error: Lantern is not loaded',
        'torch failed to start, restart R',
        'No matching cuda flavor for linux',
      ],
    ],
    advise: () => offer(messages.binding()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`cuda disabled? \((no dev|failed)|cuda backend hasn't been init|found no cycles device|jit_optix_\w{1,24}\(\)${amid('fail')}`,
        'CUDA disabled (no device)',
        "error: the CUDA backend hasn't been initialized",
        'error: found no Cycles device',
        'compiler failure in jit_optix_check()',
      ],
    ],
    advise: () => offer(messages.driverOnly(), change({ kind: 'driver' })),
  },
];
