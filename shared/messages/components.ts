import { defineMessages } from '../text';

export const componentPurposes = defineMessages({
  cuda_cudart: {
    en: 'The runtime library and headers that every CUDA program uses.',
    zh: '所有 CUDA 程序都要用到的运行时库和头文件。',
  },
  cuda_nvrtc: {
    en: 'Compiles kernels while a program runs; cuDNN and CuPy use it.',
    zh: '在程序运行时编译核函数；cuDNN 和 CuPy 会用到。',
  },
  libnvjitlink: {
    en: 'Links GPU code while a program runs; cuSPARSE and cuSOLVER use it.',
    zh: '在程序运行时链接 GPU 代码；cuSPARSE 和 cuSOLVER 会用到。',
  },
  libnvfatbin: {
    en: 'Packs GPU code for several architectures while a program runs.',
    zh: '在程序运行时打包多种架构的 GPU 代码。',
  },
  cuda_opencl: {
    en: 'The loader and headers for OpenCL programs.',
    zh: 'OpenCL 程序所需的加载器和头文件。',
  },
  cuda_nvcc: { en: 'The CUDA compiler, nvcc.', zh: 'CUDA 编译器 nvcc。' },
  cuda_crt: { en: 'Headers that nvcc needs.', zh: 'nvcc 必需的头文件。' },
  libnvvm: {
    en: 'The back end of nvcc, and libdevice, which TensorFlow, JAX and Numba load.',
    zh: 'nvcc 的后端，以及 TensorFlow、JAX 和 Numba 要加载的 libdevice。',
  },
  cuda_cccl: {
    en: 'Thrust, CUB and libcu++, the C++ libraries for GPU code.',
    zh: '用于 GPU 代码的 C++ 库：Thrust、CUB 和 libcu++。',
  },
  cccl: {
    en: 'Thrust, CUB and libcu++, the C++ libraries for GPU code.',
    zh: '用于 GPU 代码的 C++ 库：Thrust、CUB 和 libcu++。',
  },
  libnvptxcompiler: { en: 'Compiles PTX from inside a program.', zh: '在程序内部编译 PTX。' },
  cuda_culibos: {
    en: 'Needed to link the maths libraries statically.',
    zh: '静态链接数学库时需要。',
  },
  cuda_profiler_api: {
    en: 'The header that starts and stops profiling; many projects include it.',
    zh: '用于开始和停止性能分析的头文件，很多项目会引用。',
  },
  cuda_nvtx: {
    en: 'Marks ranges of your code for the profilers.',
    zh: '在代码中做标记，供性能分析工具显示。',
  },
  cuda_nvml_dev: {
    en: 'Headers for reading a GPU’s load, memory and temperature.',
    zh: '用于读取 GPU 负载、显存和温度的头文件。',
  },
  cuda_cupti: {
    en: 'The tracing library behind the profilers of PyTorch and TensorFlow.',
    zh: 'PyTorch 和 TensorFlow 性能分析工具依赖的跟踪库。',
  },
  cuda_cuobjdump: { en: 'Shows the GPU code inside a program.', zh: '查看程序中包含的 GPU 代码。' },
  cuda_nvdisasm: { en: 'Disassembles GPU code.', zh: '反汇编 GPU 代码。' },
  cuda_cuxxfilt: {
    en: 'Turns mangled kernel names back into C++.',
    zh: '把修饰后的核函数名还原为 C++ 名称。',
  },
  cuda_nvprune: {
    en: 'Strips unneeded architectures from a library.',
    zh: '从库中去除不需要的架构。',
  },
  cuda_sanitizer_api: {
    en: 'compute-sanitizer, which finds memory errors and races in kernels.',
    zh: 'compute-sanitizer，用于查找核函数中的内存错误和数据竞争。',
  },
  cuda_memcheck: {
    en: 'cuda-memcheck, the memory checker of CUDA 11.',
    zh: 'CUDA 11 的内存检查工具 cuda-memcheck。',
  },
  cuda_demo_suite: {
    en: 'NVIDIA’s deviceQuery, bandwidthTest and other demos.',
    zh: 'NVIDIA 的 deviceQuery、bandwidthTest 等演示程序。',
  },
  cuda_gdb: { en: 'The debugger for GPU code.', zh: 'GPU 代码调试器。' },
  cuda_ctadvisor: { en: 'Shows where compile time goes.', zh: '分析编译时间花在了哪里。' },
  cuda_tileiras: { en: 'The assembler for CUDA Tile programs.', zh: 'CUDA Tile 程序的汇编器。' },
  cuda_sandbox_dev: {
    en: 'Headers for container and sandbox tools.',
    zh: '供容器和沙箱工具使用的头文件。',
  },
  libcublas: {
    en: 'Matrix multiplication and other linear algebra; cuDNN needs it.',
    zh: '矩阵乘法等线性代数运算；cuDNN 依赖它。',
  },
  libcufft: { en: 'Fast Fourier transforms.', zh: '快速傅里叶变换。' },
  libcurand: { en: 'Random numbers.', zh: '随机数生成。' },
  libcusparse: {
    en: 'Sparse matrices; PyTorch extensions include its header.',
    zh: '稀疏矩阵运算；PyTorch 扩展会引用它的头文件。',
  },
  libcusolver: { en: 'Matrix factorisations and linear solvers.', zh: '矩阵分解和线性方程求解。' },
  libnpp: {
    en: 'Image and signal processing; OpenCV and FFmpeg use it.',
    zh: '图像和信号处理；OpenCV 和 FFmpeg 会用到。',
  },
  libnvjpeg: { en: 'Decodes and encodes JPEG on the GPU.', zh: '在 GPU 上编解码 JPEG。' },
  libcufile: {
    en: 'GPUDirect Storage, for servers that read disks straight into the GPU.',
    zh: 'GPUDirect Storage，供服务器把磁盘数据直接读入 GPU。',
  },
  libcuobjclient: {
    en: 'GPUDirect access to object storage.',
    zh: '通过 GPUDirect 访问对象存储。',
  },
  nsight_compute: {
    en: 'Nsight Compute, which profiles one kernel in detail.',
    zh: 'Nsight Compute，深入分析单个核函数的性能。',
  },
  nsight_systems: {
    en: 'Nsight Systems, which shows a whole program on a timeline.',
    zh: 'Nsight Systems，在时间线上展示整个程序的运行情况。',
  },
  nsight_nvtx: {
    en: 'The older NVTX library that some Windows builds ask for.',
    zh: '部分 Windows 项目构建时需要的旧版 NVTX 库。',
  },
  cuda_nvprof: {
    en: 'nvprof, the older command-line profiler.',
    zh: '旧版命令行性能分析工具 nvprof。',
  },
  cuda_nvvp: {
    en: 'Visual Profiler, the older graphical profiler.',
    zh: '旧版图形性能分析工具 Visual Profiler。',
  },
  cuda_nsight: { en: 'Nsight plug-ins for Eclipse.', zh: 'Eclipse 的 Nsight 插件。' },
  visual_studio_integration: {
    en: 'Lets Visual Studio and CMake’s Visual Studio generator build .cu files.',
    zh: '让 Visual Studio 和 CMake 的 Visual Studio 生成器能编译 .cu 文件。',
  },
  nsight_vse: {
    en: 'The installer of the GPU debugger for Visual Studio.',
    zh: 'Visual Studio GPU 调试器的安装程序。',
  },
  cuda_documentation: {
    en: 'The licence texts and links to the manuals.',
    zh: '许可协议文本和手册链接。',
  },
  libnvvm_samples: { en: 'Examples for compiler writers.', zh: '面向编译器开发者的示例。' },
});

export const componentRisks = defineMessages({
  nsight_vse: {
    en: 'It is only unpacked. Its installer can hang with recent Visual Studio versions.',
    zh: '只会解压，不会运行。它的安装程序在较新的 Visual Studio 上可能卡死。',
  },
  cuda_nvprof: {
    en: 'It cannot profile GPUs of compute capability 8.0 and later.',
    zh: '无法分析计算能力 8.0 及以上的 GPU。',
  },
  cuda_nvvp: {
    en: 'It needs Java 8, and cannot profile GPUs of compute capability 8.0 and later.',
    zh: '需要 Java 8，且无法分析计算能力 8.0 及以上的 GPU。',
  },
  cuda_opencl: {
    en: 'Its loader can hide the system’s own OpenCL loader.',
    zh: '它的加载器可能会遮蔽系统自带的 OpenCL 加载器。',
  },
});
