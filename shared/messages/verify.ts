import { change, look, option } from '../model/remedy';
import { defineMessages } from '../text';

export const verifyMessages = defineMessages({
  nvccTitle: { en: 'Compiler version', zh: '编译器版本' },
  deviceQueryTitle: { en: 'Device query', zh: '设备查询' },
  bandwidthTitle: { en: 'Bandwidth', zh: '带宽测试' },
  compileTitle: { en: 'Compile', zh: '编译' },
  kernelTitle: { en: 'Kernel', zh: '运行核函数' },
  nvidiaQueryTitle: { en: "NVIDIA's deviceQuery", zh: 'NVIDIA 的 deviceQuery' },

  noToolkit: {
    en: 'No CUDA Toolkit was found. Install one, or choose its folder.',
    zh: '没有找到 CUDA 工具包。请先安装，或指定其所在的文件夹。',
    remedies: [change({ kind: 'install' }), option('--prefix')],
  },
  needsToolkit: { en: 'Needs a CUDA Toolkit.', zh: '需要先安装 CUDA 工具包。' },
  wheelsNeedNoToolkit: {
    en: "No CUDA Toolkit is installed. Most frameworks' packages bring their own CUDA and need none.",
    zh: '未安装 CUDA 工具包。多数框架的软件包自带 CUDA，无需另装。',
  },
  notAToolkit: {
    en: "{prefix} holds no CUDA Toolkit. Choose the folder that holds bin and include, or one of this machine's toolkits.",
    zh: '{prefix} 中没有 CUDA 工具包。请选择包含 bin 和 include 的文件夹，或从本机已有的版本中选择。',
    remedies: [look('toolkits')],
  },
  checkBroke: { en: 'The check could not finish: {reason}', zh: '检查未能完成：{reason}' },

  nvccPassed: {
    en: 'nvcc -V says CUDA {release} (V{build}).',
    zh: 'nvcc -V 显示 CUDA {release}（V{build}）。',
  },
  nvccBroken: {
    en: '{path} does not run ({detail}).',
    zh: '{path} 无法运行（{detail}）。',
  },
  nvccWrongVersion: {
    en: 'nvcc -V says CUDA {release}, but the toolkit in {prefix} is {version}.',
    zh: 'nvcc -V 显示 CUDA {release}，但 {prefix} 中的版本是 {version}。',
  },
  terminalUnknown: {
    en: 'Whether a new terminal finds it could not be checked.',
    zh: '但无法确认新终端能否找到它。',
  },
  nvccNotOnPath: {
    en: 'A new terminal finds no nvcc, since {folder} is not on PATH. Switching to CUDA {version} puts it there.',
    zh: '{folder} 不在 PATH 中，新终端找不到 nvcc。切换到 CUDA {version} 即可解决。',
    remedies: [change({ kind: 'use', toolkit: '{version}' })],
  },
  nvccHidden: {
    en: "A new terminal's nvcc is CUDA {other} in {prefix}, not this one. Switch to CUDA {version}.",
    zh: '新终端中的 nvcc 是 {prefix} 里的 CUDA {other}，而不是这一份。可以切换到 CUDA {version}。',
    remedies: [change({ kind: 'use', toolkit: '{version}' })],
  },

  noGpu: {
    en: 'No NVIDIA GPU was found, so this did not run.',
    zh: '未找到 NVIDIA GPU，因此没有运行。',
  },
  gpuHidden: {
    en: 'CUDA_VISIBLE_DEVICES="{value}" hides every GPU, so this did not run. Unset it, or set it to 0.',
    zh: 'CUDA_VISIBLE_DEVICES="{value}" 隐藏了所有 GPU，因此没有运行。请删除该变量，或将其设为 0。',
  },
  noDriver: {
    en: 'The {gpu} has no working NVIDIA driver, so this did not run. Install the driver first.',
    zh: '{gpu} 没有可用的 NVIDIA 驱动，因此没有运行。请先安装驱动。',
    remedies: [change({ kind: 'driver' })],
  },
  gpuUnseen: {
    en: 'The driver offers CUDA no GPU, although this machine has the {gpu}, so this did not run. A check-up looks for the cause.',
    zh: '本机装有 {gpu}，但 CUDA 无法通过驱动找到它，因此没有运行。可以通过诊断查找原因。',
    remedies: [look('checkup')],
  },
  gpuBusy: {
    en: 'The GPU is full or reserved by another program ({detail}), so this did not run. Try again when that program has ended.',
    zh: '显存已满或被其他程序独占（“{detail}”），因此没有运行。请等该程序结束后重试。',
  },
  afterFailedQuery: {
    en: 'Did not run, because the device query failed.',
    zh: '设备查询失败，因此没有运行。',
  },
  afterHang: {
    en: 'Did not run, because the GPU stopped answering.',
    zh: 'GPU 已停止响应，因此没有运行。',
  },

  driverLoadFailed: {
    en: "The driver's CUDA library, {library}, does not load: {detail}.",
    zh: '无法加载驱动的 CUDA 库 {library}：“{detail}”。',
  },
  loadFailed: {
    en: '{library} does not load: {detail}.',
    zh: '无法加载 {library}：“{detail}”。',
  },
  callFailed: {
    en: '{call} failed with error {code} ({detail}).',
    zh: '{call} 失败，错误码 {code}（“{detail}”）。',
  },
  crashed: {
    en: "NVIDIA's driver or library crashed ({detail}). Restart the computer.",
    zh: 'NVIDIA 驱动或库崩溃（{detail}）。请重启电脑。',
  },
  hung: {
    en: 'The GPU or its driver did not answer for {seconds} s. Restart the computer.',
    zh: 'GPU 或其驱动 {seconds} 秒没有响应。请重启电脑。',
  },
  adviceStub: {
    en: 'A stub library was loaded in place of the driver.',
    zh: '加载的是桩库（stub）而不是驱动。',
  },
  adviceOldDriver: {
    en: 'The driver is too old for this toolkit. Update it, or install an older CUDA.',
    zh: '驱动对这个版本的 CUDA 来说太旧。请更新驱动，或改为安装较旧的 CUDA。',
    remedies: [change({ kind: 'driver' })],
  },
  adviceReboot: {
    en: "The driver's parts are of different versions, as after an update. Restart the computer.",
    zh: '驱动各部分的版本不一致，通常是刚更新过。请重启电脑。',
  },

  noCudart: {
    en: "The toolkit's runtime library (cudart) is missing from {prefix}.",
    zh: '{prefix} 中缺少 CUDA 运行时库（cudart）。',
  },
  runtimeSeesOthers: {
    en: 'The driver sees {driver} {driver:GPU|GPUs}, but the CUDA runtime sees {runtime}.',
    zh: '驱动能看到 {driver} 块 GPU，CUDA 运行时却看到 {runtime} 块。',
  },
  device: {
    en: '{name}: compute capability {capability}, {cores}, {memory}.',
    zh: '{name}：计算能力 {capability}，{cores}，显存 {memory}。',
  },
  cores: { en: '{count} CUDA {count:core|cores}', zh: '{count} 个 CUDA 核心' },
  multiprocessors: {
    en: '{count} {count:multiprocessor|multiprocessors}',
    zh: '{count} 个多处理器',
  },
  versions: {
    en: 'Driver for CUDA {driver}, runtime {runtime}.',
    zh: '驱动支持 CUDA {driver}，运行时 {runtime}。',
  },
  driverBehind: {
    en: 'The driver is for CUDA {driver}, older than this toolkit ({runtime}). Programs run when compiled for this GPU (-arch=sm_{target}); PTX from this toolkit needs a newer driver.',
    zh: '驱动支持到 CUDA {driver}，低于当前的 {runtime}。针对本机 GPU 编译（-arch=sm_{target}）的程序可以运行；此版本生成的 PTX 则需要更新的驱动。',
  },

  onGpu: { en: 'GPU {index} ({name}):', zh: 'GPU {index}（{name}）：' },
  bandwidthPassed: {
    en: 'To the GPU {hostToDevice} GB/s, back {deviceToHost} GB/s, on the GPU {deviceToDevice} GB/s; the data came back unchanged.',
    zh: '主机到 GPU {hostToDevice} GB/s，GPU 到主机 {deviceToHost} GB/s，GPU 内部 {deviceToDevice} GB/s；数据比对一致。',
  },
  dataChanged: {
    en: 'The data came back from the GPU changed. Undo any overclocking, reseat the card and try again: this points to a hardware fault.',
    zh: '从 GPU 读回的数据与写入的不一致，可能是硬件故障。请取消超频、关机后把 GPU 重新插好再试。',
  },
  slowLink: {
    en: 'Copies to or from the GPU are under {floor} GB/s.',
    zh: '主机与 GPU 之间的传输低于 {floor} GB/s。',
  },
  link: {
    en: 'Its PCIe link is generation {generation} x{width}, of at most generation {maxGeneration} x{maxWidth}.',
    zh: '当前 PCIe 链路为第 {generation} 代 x{width}，最高可达第 {maxGeneration} 代 x{maxWidth}。',
  },
  linkUnknown: {
    en: 'The driver does not report its PCIe link.',
    zh: '驱动没有报告 PCIe 链路信息。',
  },
  slowLinkAdvice: {
    en: 'Look at the slot or riser, the power saving settings, and other programs on the GPU. On a laptop or an external GPU this can be normal.',
    zh: '请检查插槽或延长线、省电设置，以及是否有其他程序在使用 GPU。笔记本或外接 GPU 出现这种情况可能是正常的。',
  },

  compiled: {
    en: 'nvcc built a kernel for {targets} with {compiler}.',
    zh: 'nvcc 已用 {compiler} 为 {targets} 编译出核函数。',
  },
  compiledForDefault: {
    en: 'nvcc built a kernel for its default architecture with {compiler}.',
    zh: 'nvcc 已用 {compiler} 为默认架构编译出核函数。',
  },
  linkedCudnn: { en: 'A program linked against cuDNN.', zh: '程序也能链接 cuDNN。' },
  compileFailed: {
    en: 'nvcc could not build a small program: {detail}.',
    zh: 'nvcc 无法编译测试程序：“{detail}”。',
  },
  cudnnLinkFailed: {
    en: 'A kernel builds, but a program that uses cuDNN does not: {detail}.',
    zh: '核函数可以编译，但使用 cuDNN 的程序不行：“{detail}”。',
  },
  notCompiled: { en: 'Nothing was compiled.', zh: '没有进行编译。' },
  needsCcbin: {
    en: 'CUDA {cuda} does not accept the default compiler. Give your own builds -ccbin "{path}".',
    zh: 'CUDA {cuda} 不支持默认的编译器。自行编译时请加上 -ccbin "{path}"。',
  },
  afterNoBuild: {
    en: 'Did not run, because no kernel was built.',
    zh: '没有编译出核函数，因此没有运行。',
  },
  kernelPassed: {
    en: 'The kernel ran on the GPU, and its results are right.',
    zh: '核函数已在 GPU 上运行，结果正确。',
  },
  kernelWrong: {
    en: 'The kernel ran, but {wrong} of its results are wrong. Undo any overclocking and try again.',
    zh: '核函数已运行，但有 {wrong} 个结果错误。请取消超频后再试。',
  },
  kernelDidNotStart: {
    en: 'The compiled program did not run to its end ({detail}).',
    zh: '编译出的程序没能运行完（{detail}）。',
  },
  mayNotRun: {
    en: 'This system lets no program run from {folder}, so the kernel did not run. Set TMPDIR to another folder.',
    zh: '系统不允许运行 {folder} 中的程序，因此核函数没有运行。请把 TMPDIR 设为其他文件夹。',
  },
  gpuTooOld: {
    en: 'CUDA {cuda} cannot compile for the {name} (compute capability {capability}). Use a version that can.',
    zh: 'CUDA {cuda} 无法为 {name}（计算能力 {capability}）编译。请改用支持它的版本。',
    remedies: [look('advice')],
  },
  gpuTooNew: {
    en: 'The {name} (compute capability {capability}) is newer than CUDA {cuda}, so the driver must translate its code, and libraries may refuse it. Use a version that knows it.',
    zh: '{name}（计算能力 {capability}）比 CUDA {cuda} 更新，代码需由驱动转译，部分库可能无法使用。请改用支持它的版本。',
    remedies: [look('advice')],
  },

  noCudnn: {
    en: 'cuDNN is not installed for this toolkit.',
    zh: '这个工具包尚未安装 cuDNN。',
    remedies: [change({ kind: 'cudnn' })],
  },
  cudnnLibraryMissing: {
    en: 'cuDNN {version} is installed, but its library is missing.',
    zh: '已安装 cuDNN {version}，但缺少它的库文件。',
  },
  cudnnLoads: {
    en: 'cuDNN {version} loads, but its convolution needs a GPU.',
    zh: 'cuDNN {version} 可以加载，但卷积测试需要 GPU。',
  },
  cudnnOtherVersion: {
    en: "cuDNN's headers are {headers}, but the library {library} is {version}.",
    zh: 'cuDNN 头文件是 {headers}，库文件 {library} 却是 {version}。',
  },
  cudnnPassed: {
    en: "cuDNN {version} ran a convolution, and its {values} results equal the CPU's.",
    zh: 'cuDNN {version} 完成了一次卷积，{values} 个结果与 CPU 计算的一致。',
  },
  cudnnWrong: {
    en: "cuDNN {version} ran a convolution, but {wrong} of its {values} results {wrong:differs|differ} from the CPU's.",
    zh: 'cuDNN {version} 完成了一次卷积，但 {values} 个结果中有 {wrong} 个与 CPU 计算的不同。',
  },
  cudnnAborted: {
    en: 'cuDNN stopped the program: {detail}. A part of it, or a library that it needs (cuBLAS, NVRTC, zlib), is missing or hidden.',
    zh: 'cuDNN 中止了程序：“{detail}”。它的某个部分或所依赖的库（cuBLAS、NVRTC、zlib）缺失或被遮蔽。',
  },
  cudnnHidden: {
    en: 'Programs in a new terminal load {other} instead of this cuDNN. If that is another release, take its folder off the library path.',
    zh: '新终端中的程序会加载 {other}，而不是这份 cuDNN。如果两者版本不同，请把它所在的文件夹从库搜索路径中去掉。',
  },

  nvidiaQueryPassed: { en: 'It says Result = PASS.', zh: '输出 Result = PASS。' },
  nvidiaQueryFailed: { en: '{path} did not pass: {detail}.', zh: '{path} 未通过：{detail}。' },
});
