import type { componentPurposes } from './messages/components';
import { toText, type Text } from './text';

/** A product's name is the same in both languages. */
const NAMES: Record<keyof typeof componentPurposes | 'cudnn', Text | string> = {
  cuda_cudart: { en: 'CUDA Runtime', zh: 'CUDA 运行时' },
  cuda_nvrtc: 'NVRTC',
  libnvjitlink: 'nvJitLink',
  libnvfatbin: 'nvFatbin',
  cuda_opencl: 'OpenCL',
  cuda_nvcc: { en: 'Compiler', zh: '编译器' },
  cuda_crt: { en: 'Compiler headers', zh: '编译器头文件' },
  libnvvm: { en: 'Compiler back end', zh: '编译器后端' },
  cuda_cccl: { en: 'C++ core libraries', zh: 'C++ 核心库' },
  cccl: { en: 'C++ core libraries', zh: 'C++ 核心库' },
  libnvptxcompiler: { en: 'PTX compiler library', zh: 'PTX 编译库' },
  cuda_culibos: { en: 'Static linking support', zh: '静态链接支持库' },
  cuda_profiler_api: { en: 'Profiler API', zh: '性能分析 API' },
  cuda_nvtx: 'NVTX',
  cuda_nvml_dev: { en: 'NVML headers', zh: 'NVML 头文件' },
  cuda_cupti: 'CUPTI',
  cuda_cuobjdump: { en: 'Binary inspector', zh: '二进制查看器' },
  cuda_nvdisasm: { en: 'Disassembler', zh: '反汇编器' },
  cuda_cuxxfilt: { en: 'Name demangler', zh: '符号名还原工具' },
  cuda_nvprune: { en: 'Library pruner', zh: '库精简工具' },
  cuda_sanitizer_api: 'Compute Sanitizer',
  cuda_memcheck: { en: 'Memory checker', zh: '内存检查工具' },
  cuda_demo_suite: { en: 'Demos', zh: '演示程序' },
  cuda_gdb: { en: 'Debugger', zh: '调试器' },
  cuda_ctadvisor: { en: 'Compile time advisor', zh: '编译耗时顾问' },
  cuda_tileiras: { en: 'Tile assembler', zh: 'Tile 汇编器' },
  cuda_sandbox_dev: { en: 'Sandbox headers', zh: '沙箱头文件' },
  libcublas: 'cuBLAS',
  libcufft: 'cuFFT',
  libcurand: 'cuRAND',
  libcusparse: 'cuSPARSE',
  libcusolver: 'cuSOLVER',
  libnpp: 'NPP',
  libnvjpeg: 'nvJPEG',
  libcufile: 'cuFile',
  libcuobjclient: { en: 'cuObject client', zh: 'cuObject 客户端' },
  nsight_compute: 'Nsight Compute',
  nsight_systems: 'Nsight Systems',
  nsight_nvtx: { en: 'Older NVTX', zh: '旧版 NVTX' },
  cuda_nvprof: 'nvprof',
  cuda_nvvp: 'Visual Profiler',
  cuda_nsight: { en: 'Nsight for Eclipse', zh: 'Nsight Eclipse 插件' },
  visual_studio_integration: { en: 'Visual Studio integration', zh: 'Visual Studio 集成' },
  nsight_vse: { en: 'Nsight for Visual Studio', zh: 'Nsight Visual Studio 版' },
  cuda_documentation: { en: 'Documentation', zh: '文档' },
  libnvvm_samples: { en: 'NVVM samples', zh: 'NVVM 示例' },
  cudnn: 'cuDNN',
};

/** `cuBLAS` for `libcublas`. One that is newer than this list goes by NVIDIA's id. */
export function componentName(id: string): Text {
  return toText(Object.hasOwn(NAMES, id) ? NAMES[id as keyof typeof NAMES] : id);
}
