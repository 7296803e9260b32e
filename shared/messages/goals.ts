import { command, program } from '../model/remedy';
import { defineMessages } from '../text';

export const goalMessages = defineMessages({
  extension: { en: 'PyTorch extension', zh: 'PyTorch 扩展' },
  withPackages: { en: '{title} ({names})', zh: '{title}（{names}）' },
  needsCapability: {
    en: '{title} needs compute capability {least} or later, and so does not run on {gpu}.',
    zh: '{title} 要求计算能力不低于 {least}，因此无法在 {gpu}上运行。',
  },
  leaveOut: {
    en: 'Leave {title} out, or use a newer GPU.',
    zh: '请去掉 {title}，或换用较新的 GPU。',
  },
  needsDriver: {
    en: '{title} needs driver {floor} or later, and the driver is {driver}.',
    zh: '{title} 需要 {floor} 或更高版本的驱动，而当前驱动是 {driver}。',
  },
  wantsNewer: {
    en: 'The current release of {title} needs {product} {floor} or later, and this is {product} {chosen}.',
    zh: '{title} 的当前版本需要 {product} {floor} 或更高版本，而这里是 {product} {chosen}。',
  },
  barelyOnWindows: {
    en: '{title} is little tested on Windows, and its build may fail. WSL 2 is the safer way.',
    zh: '{title} 在 Windows 上缺少测试，编译可能失败。使用 WSL 2 更稳妥。',
  },
  tritonOnOldGpu: {
    en: 'Triton supports compute capability 8.0 and later. On an older GPU its kernels may not compile.',
    zh: 'Triton 支持 8.0 及以上的计算能力。在更旧的 GPU 上，它的核函数可能无法编译。',
  },
  tritonNeedsGcc: {
    en: 'Triton needs gcc or clang, and Python’s headers, when it runs. No gcc was found; on Ubuntu, install build-essential and python3-dev.',
    zh: 'Triton 运行时需要 gcc 或 clang，以及 Python 的头文件。没有找到 gcc；在 Ubuntu 上请安装 build-essential 和 python3-dev。',
  },
  noLibraryForCuda: {
    en: "bitsandbytes {version} has no library for PyTorch's CUDA {cuda} (libbitsandbytes_cuda{tag}).",
    zh: 'bitsandbytes {version} 不含与 PyTorch 的 CUDA {cuda} 对应的库（libbitsandbytes_cuda{tag}）。',
  },
  noCodeForGpu: {
    en: '{label} has no code for {gpu}; it was built for {built}.',
    zh: '{label} 不包含适用于 {gpu} 的代码，它只为 {built} 编译。',
  },
  vllmDriver: {
    en: 'vLLM {version} is built for CUDA {major} (libcudart.so.{major}), which driver {driver} cannot run.',
    zh: 'vLLM {version} 是为 CUDA {major} 构建的（libcudart.so.{major}），而 {driver} 版驱动无法运行它。',
  },
  llamaOnCpu: {
    en: 'llama-cpp-python {version} was built without CUDA, so its models run on the CPU alone.',
    zh: 'llama-cpp-python {version} 构建时没有启用 CUDA，模型只能在 CPU 上运行。',
  },
  vllmCuda: {
    en: 'The wheel of vLLM for PyTorch {torch} is built for CUDA {major}, and needs a PyTorch that is too.',
    zh: '对应 PyTorch {torch} 的 vLLM wheel 基于 CUDA {major} 构建，PyTorch 也必须使用相同的 CUDA。',
  },
  vllmTorch: {
    en: 'Each vLLM fits one PyTorch, and our tables have none for PyTorch {torch}.',
    zh: '每个 vLLM 版本只适配一个 PyTorch 版本，而我们的表中没有适配 PyTorch {torch} 的版本。',
  },
  wantsCublas12: {
    en: 'faster-whisper needs the cuBLAS of CUDA 12, so nvidia-cublas-cu12 is added. Its library folder must be on the search path when Python starts.',
    zh: 'faster-whisper 需要 CUDA 12 的 cuBLAS，因此会加装 nvidia-cublas-cu12。启动 Python 前，需要把它的库文件夹加入搜索路径。',
  },
  cublasOnPath: {
    en: 'faster-whisper does not look for NVIDIA’s wheels. Before Python starts, put the library folders of nvidia/cublas and nvidia/cudnn on LD_LIBRARY_PATH, or on PATH in Windows.',
    zh: 'faster-whisper 不会自动查找 NVIDIA 的 wheel。启动 Python 前，请把 nvidia/cublas 和 nvidia/cudnn 的库文件夹加入 LD_LIBRARY_PATH（Windows 上是 PATH）。',
  },
  buildLlamaCpp: {
    en: 'We install the toolkit for llama.cpp, and you build it. In a clone of github.com/ggml-org/llama.cpp, run:',
    zh: '我们只为 llama.cpp 安装工具包，编译需要你自己进行。请克隆 github.com/ggml-org/llama.cpp，并在其中运行：',
    remedies: [
      program('cmake -B build {options}'),
      program('cmake --build build --config Release'),
    ],
  },
  cloneComfyUi: {
    en: 'We do not download ComfyUI. It needs only the driver: clone github.com/Comfy-Org/ComfyUI, then set that folder up as a project.',
    zh: '我们不会下载 ComfyUI。它只需要驱动：请先克隆 github.com/Comfy-Org/ComfyUI，再把该文件夹作为项目来配置。',
    remedies: [command('setup', 'ComfyUI')],
  },
  getOllama: {
    en: 'Get Ollama from ollama.com. It brings its own CUDA and needs only the NVIDIA driver. While a model runs, this should show GPU:',
    zh: '请从 ollama.com 下载并安装 Ollama。它自带 CUDA，只需要 NVIDIA 驱动。模型运行期间，下面的命令应显示 GPU：',
    remedies: [program('ollama ps')],
  },
  badVersion: {
    en: 'The version in “{goal}” cannot be read. Write it as pip does, as in "flash-attn==2.8.3".',
    zh: '无法识别“{goal}”中的版本。请按 pip 的写法指定，例如 "flash-attn==2.8.3"。',
  },
  compilesAtInstall: {
    en: '{title} is compiled with nvcc, so it needs a toolkit.',
    zh: '{title} 要用 nvcc 编译，因此需要工具包。',
  },
  compilesAtFirstUse: {
    en: '{title} compiles its kernels when they are first used, so it needs a toolkit to run.',
    zh: '{title} 会在首次使用时编译核函数，因此运行时需要工具包。',
  },
  needsNoToolkit: { en: '{title} needs no toolkit.', zh: '{title} 不需要工具包。' },
});
