import { defineMessages } from '../text';

export const pythonDoctorMessages = defineMessages({
  inEnvironment: {
    en: 'In {environment}: {fault}',
    zh: '环境 {environment}：{fault}',
  },
  otherVendor: {
    en: '{label} is built for {vendor}, and cannot use an NVIDIA GPU.',
    zh: '{label} 是为 {vendor} 构建的，无法使用 NVIDIA GPU。',
  },
  noPlugin: {
    en: '{label} has no CUDA plug-in, so it runs on the CPU alone.',
    zh: '{label} 没有安装 CUDA 插件，只能在 CPU 上运行。',
  },
  noCodeForGpu: {
    en: '{label}, built for CUDA {cuda}, has no code for {gpu}.',
    zh: '为 CUDA {cuda} 构建的 {label} 不包含适用于 {gpu} 的代码。',
  },
  needsDriver: {
    en: '{label} is built for CUDA {cuda}, which needs driver {floor} or later; this one is {driver}.',
    zh: '{label} 是为 CUDA {cuda} 构建的，需要 {floor} 或更高版本的驱动，而当前驱动是 {driver}。',
  },
  mixedBuilds: {
    en: 'Several builds of {title} are installed together, and get in each other’s way: {names}.',
    zh: '同时安装了 {title} 的多个构建版本，它们会互相干扰：{names}。',
  },
  companionWithoutCuda: {
    en: '{label} has no CUDA code, although PyTorch {torch} beside it is for CUDA {cuda}.',
    zh: '{label} 不含 CUDA 代码，而同一环境中的 PyTorch {torch} 是 CUDA {cuda} 版本。',
  },
  companionForCuda: {
    en: '{label} is built for CUDA {built}, and PyTorch {torch} for CUDA {cuda}.',
    zh: '{label} 是为 CUDA {built} 构建的，而 PyTorch {torch} 对应 CUDA {cuda}。',
  },
  companionForTorch: {
    en: '{label} belongs to another release of PyTorch than {torch}.',
    zh: '{label} 与已安装的 PyTorch {torch} 不配套。',
  },
  pluginForAnother: {
    en: '{label} does not belong to jaxlib {jaxlib}, so JAX cannot use the GPU.',
    zh: '{label} 与 jaxlib {jaxlib} 不配套，JAX 因此无法使用 GPU。',
  },
  librariesMissing: {
    en: '{label} needs {names}, which neither its NVIDIA wheels nor the system provide.',
    zh: '{label} 需要 {names}，但它的 NVIDIA wheel 和系统中都没有。',
  },
  wheelsTooOld: {
    en: 'The NVIDIA wheels are of mixed releases. Too old for {label}: {names}.',
    zh: 'NVIDIA 的 wheel 混用了不同的版本。对 {label} 来说过旧的有：{names}。',
  },
  forAnotherTorch: {
    en: '{label} was built for another PyTorch than the installed {torch}, so its compiled code cannot be loaded.',
    zh: '{label} 不是为已安装的 PyTorch {torch} 构建的，其中已编译的代码无法加载。',
  },
  forAnotherCuda: {
    en: '{label} was built for CUDA {built} and needs {library}, but PyTorch {torch} brings CUDA {cuda}.',
    zh: '{label} 是为 CUDA {built} 构建的，需要 {library}，而 PyTorch {torch} 自带的是 CUDA {cuda}。',
  },
  notTorchsFault: { en: 'PyTorch itself is not at fault.', zh: 'PyTorch 本身没有问题。' },
  noHeaders: {
    en: 'Triton compiles a small module before its first kernel, and the headers of Python {python} (Python.h) are not installed.',
    zh: 'Triton 在运行第一个核函数之前要先编译一个小模块，但 Python {python} 的头文件（Python.h）尚未安装。',
  },

  replace: {
    en: 'Install the build of {title} that fits this GPU and driver, with the packages that go with it.',
    zh: '请安装适合这块 GPU 和当前驱动的 {title}，同时更新与它配套的软件包。',
  },
  reinstall: {
    en: 'Install the build of {names} that goes with {title}.',
    zh: '请重新安装与 {title} 配套的 {names}。',
  },
  complete: {
    en: 'Install the NVIDIA wheels that {title} asks for.',
    zh: '请安装 {title} 所要求的 NVIDIA wheel。',
  },
  upgrade: {
    en: 'Install a build of {name} that fits this environment.',
    zh: '请安装适合这个环境的 {name} 版本。',
  },
  rebuild: {
    en: 'Build {name} again from its source, for this environment and this GPU.',
    zh: '请针对这个环境和这块 GPU，从源码重新编译 {name}。',
  },
  byHand: {
    en: '{name} came from {address}, which holds no source to build. Get its build for PyTorch {torch} and CUDA {cuda} from its makers, or install it again from its source without build isolation.',
    zh: '{name} 来自 {address}，那里没有可供编译的源码。请向其发布者获取适用于 PyTorch {torch} 和 CUDA {cuda} 的版本，或关闭构建隔离后从源码重新安装。',
  },
  withConda: {
    en: 'It is conda’s package, so conda must replace it.',
    zh: '它是由 conda 安装的，需要用 conda 来替换。',
  },
  withOwnPip: {
    en: 'We do not change this Python’s packages, so use its own pip.',
    zh: '我们不会改动这个 Python 的软件包，请使用它自己的 pip。',
  },
  inNewEnvironment: {
    en: 'This Python’s packages cannot be changed. Make an environment of your own in the project’s folder, and run your program in that.',
    zh: '这个 Python 的软件包无法改动。请在项目文件夹中新建一个自己的环境，并在其中运行程序。',
  },
  installHeaders: { en: 'Install them.', zh: '请安装这些头文件。' },
  getHeaders: {
    en: 'Install the development package of Python {python}. For an embedded Python, copy the folders include and libs from a full Python {python} into {base}.',
    zh: '请安装 Python {python} 的开发包。如果是嵌入式 Python，请把完整版 Python {python} 的 include 和 libs 文件夹复制到 {base}。',
  },
});
