import { defineMessages } from '../text';

/** What mends an error of one add-on. */
export const addOnFixes = defineMessages({
  flashAttn: {
    en: 'Install flash-attn compiled for the installed {torch}, its CUDA and this GPU: build it without isolation or pip’s cache, with a toolkit of the same CUDA. Most programs also run without it, with attn_implementation="sdpa" or "eager", and on a card before RTX 30, such as a V100 or T4, they must.',
    zh: '安装针对当前 {torch}、其 CUDA 版本和这块 GPU 编译的 flash-attn：用相同 CUDA 版本的工具包构建，并关闭构建隔离和 pip 缓存。多数程序设置 attn_implementation="sdpa" 或 "eager" 后也可以不用它；V100、T4 等 RTX 30 之前的 GPU 则只能这样做。',
  },
  flashAttnOnWindows: {
    en: 'flash-attn has no official wheels for Windows. Compile it against the installed {torch}, or take a wheel whose name has exactly your PyTorch, CUDA and Python. Most programs also run once it is uninstalled, with attn_implementation="sdpa".',
    zh: 'flash-attn 没有官方的 Windows wheel。请针对已安装的 {torch} 编译它，或选用文件名与你的 PyTorch、CUDA 和 Python 完全对应的 wheel。多数程序卸载它并设置 attn_implementation="sdpa" 后也能运行。',
  },
  flashAttnOldGpu: {
    en: 'No build of flash-attn 2 runs on a GPU before RTX 30. Uninstall it, and give the program attn_implementation="sdpa" or its own switch for that.',
    zh: 'flash-attn 2 无法在 RTX 30 之前的 GPU 上运行。请卸载它，并为程序设置 attn_implementation="sdpa" 或相应的开关。',
  },
  xformers: {
    en: 'Install the xformers release that is built for your {torch}, from the same CUDA index as PyTorch. Or uninstall xformers: most programs then use PyTorch’s own attention.',
    zh: '从与 PyTorch 相同的 CUDA 软件源安装针对当前 {torch} 构建的 xformers。也可以卸载 xformers：多数程序会改用 PyTorch 自带的注意力实现。',
  },
  xformersLacksGpu: {
    en: 'This xformers has no kernel for your GPU. PyTorch is not at fault.',
    zh: '当前 xformers 没有适用于这块 GPU 的核函数，问题不在 PyTorch。',
  },
  xformersOff: {
    en: 'Uninstall xformers or turn it off ("--disable-xformers" in ComfyUI), so that PyTorch’s own attention is used. If the program needs it, upgrade it from PyTorch’s index for CUDA 12.8 or later.',
    zh: '卸载或关闭 xformers（ComfyUI 中用“--disable-xformers”），改用 PyTorch 自带的注意力实现。如果程序必须用它，请从 PyTorch 的 CUDA 12.8 或更高版本的软件源升级。',
  },
  sage: {
    en: 'Compile SageAttention 2 from its repository against the installed {torch} and for this GPU; PyPI has only 1.0.6. Or turn it off in the program.',
    zh: '从代码仓库针对已安装的 {torch} 和这块 GPU 编译 SageAttention 2（PyPI 上只有 1.0.6）。也可以在程序中关闭它。',
  },
  sageOnWindows: {
    en: 'With the Python that runs the program, install triton-windows, and the SageAttention 2.2 wheel for your {torch} and its CUDA from github.com/woct0rdho/SageAttention; PyPI has only 1.0.6. Or turn it off in the program.',
    zh: '用运行该程序的 Python 安装 triton-windows，并从 github.com/woct0rdho/SageAttention 安装与当前 {torch} 及其 CUDA 对应的 SageAttention 2.2 wheel（PyPI 上只有 1.0.6）。也可以在程序中关闭它。',
  },
  tritonOnLinux: {
    en: 'Install the Triton release that your PyTorch pins, in place of any other. An RTX 50 card needs Triton 3.3, and so PyTorch 2.7, or later.',
    zh: '改为安装当前 PyTorch 所指定的 Triton 版本。RTX 50 系列需要 Triton 3.3（即 PyTorch 2.7）或更高版本。',
  },
  tritonOnWindows: {
    en: 'Install the Triton that fits your PyTorch, with the Python that runs the program (python_embeded in a portable ComfyUI). On Windows, uninstall "triton" and install "triton-windows": 3.2 for PyTorch 2.6, 3.3 for 2.7, and so on. On Linux, take the release that PyTorch pins.',
    zh: '用运行该程序的 Python（便携版 ComfyUI 中是 python_embeded）安装与 PyTorch 匹配的 Triton。在 Windows 上请卸载“triton”并安装“triton-windows”：PyTorch 2.6 对应 3.2，2.7 对应 3.3，依此类推。在 Linux 上请使用 PyTorch 指定的版本。',
  },
  tritonHelper: {
    en: 'Triton could not compile its small helper module. The compiler’s own message, above this line, says why; most often Python’s headers are missing.',
    zh: 'Triton 未能编译它的辅助模块。这一行上方的编译器输出会说明原因，最常见的是缺少 Python 头文件。',
  },
  tritonHelperFix: {
    en: 'Install gcc and the development package of Python {python}. If the compiler cannot find -lcuda or cuda.h instead, install a CUDA Toolkit (a "devel" image in a container) and name its lib64/stubs in LIBRARY_PATH.',
    zh: '安装 gcc 和 Python {python} 的开发包。如果编译器提示找不到 -lcuda 或 cuda.h，请安装 CUDA 工具包（容器中使用“devel”镜像），并把它的 lib64/stubs 加入 LIBRARY_PATH。',
  },
  bitsandbytes: {
    en: 'Upgrade bitsandbytes, or install it, in the program’s environment: only a current release has a library for each CUDA and for Windows. Remove bitsandbytes-windows, and unset BNB_CUDA_VERSION. PyTorch must be a CUDA build that sees the GPU.',
    zh: '在程序所在的环境中升级或安装 bitsandbytes：只有较新的版本才带有适用于各个 CUDA 和 Windows 的库。请卸载 bitsandbytes-windows，并取消 BNB_CUDA_VERSION。PyTorch 必须是能找到 GPU 的 CUDA 版本。',
  },
  deepSpeedOps: {
    en: 'DeepSpeed tried to compile an optional operator whose library this system lacks. libaio and cuFile exist only on Linux.',
    zh: 'DeepSpeed 试图编译一个可选算子，但本系统缺少它依赖的库。libaio 和 cuFile 只有 Linux 才有。',
  },
  deepSpeedNoOps: {
    en: 'With a CUDA build of PyTorch installed first, install DeepSpeed without compiling its operators in advance. On Windows, its ready-built wheel or WSL 2 is the easier way.',
    zh: '先装好 CUDA 版 PyTorch，再安装 DeepSpeed，并关闭算子预编译。在 Windows 上，使用其预编译 wheel 或 WSL 2 更省事。',
  },
  vllm: {
    en: 'Reinstall vLLM together with the PyTorch that it pins, in a build for this GPU and driver (CUDA 12.8 or later for RTX 50), and run it from outside its source folder. It runs only on Linux: on Windows, use WSL 2.',
    zh: '连同其指定版本的 PyTorch 一起重装 vLLM，选用适合这块 GPU 和驱动的构建（RTX 50 系列需要 CUDA 12.8 或更高），并在其源码文件夹之外运行。它只支持 Linux，在 Windows 上请使用 WSL 2。',
  },
  vllmCuda12: {
    en: 'This vLLM is its CUDA 13 build, as PyPI’s is from 0.20 on, beside a CUDA 12 PyTorch or driver. Take a CUDA 12 build: a release before 0.20, or the cu129 wheel from wheels.vllm.ai. Or move to driver 580 and PyTorch’s cu130 build.',
    zh: '当前 vLLM 是 CUDA 13 版本（PyPI 上从 0.20 起都是），而 PyTorch 或驱动是 CUDA 12 的。请改用 CUDA 12 版本：0.20 之前的发行版，或 wheels.vllm.ai 上的 cu129 wheel。也可以升级到 580 驱动和 PyTorch 的 cu130 版本。',
  },
  vllmOnWindows: {
    en: 'vLLM has no build for Windows itself. Install and run it in WSL 2 or Docker.',
    zh: 'vLLM 没有原生 Windows 版本，请在 WSL 2 或 Docker 中安装和运行。',
  },
  llamaCppPython: {
    en: 'Compile llama-cpp-python again with CMAKE_ARGS="-DGGML_CUDA=on" and no cache, with a C++ compiler and a toolkit that the driver runs. Or take its ready-built wheel for your CUDA from abetlen.github.io/llama-cpp-python/whl. If the build fails, paste the output of "pip install -v".',
    zh: '用 C++ 编译器和驱动所支持的工具包，设置 CMAKE_ARGS="-DGGML_CUDA=on" 并关闭缓存，重新编译 llama-cpp-python。也可以从 abetlen.github.io/llama-cpp-python/whl 获取对应 CUDA 版本的预编译 wheel。如果构建失败，请粘贴“pip install -v”的输出。',
  },
  llamaCpp: {
    en: 'Build llama.cpp again with CUDA and for this very GPU, with a toolkit no newer than the driver runs. Or update the driver and take a current CUDA release of it.',
    zh: '用不高于驱动所支持版本的工具包，启用 CUDA 并针对这块 GPU 重新构建 llama.cpp。也可以更新驱动并使用它最新的 CUDA 发行版。',
  },
  ollamaNoGpu: {
    en: 'If nvidia-smi shows the GPU, reload the nvidia_uvm module and restart Ollama; on Windows, restart the computer. Start a container with "--gpus all". Otherwise install a current driver.',
    zh: '如果 nvidia-smi 能看到 GPU，请重新加载 nvidia_uvm 模块并重启 Ollama；在 Windows 上请重启电脑。启动容器时请加上“--gpus all”。否则请安装最新的驱动。',
  },
  ollamaUpdate: {
    en: 'Ollama brings its own CUDA libraries: install its current release again, and update the driver. If it still fails, paste its server log.',
    zh: 'Ollama 自带 CUDA 库：请重新安装它的最新版本，并更新驱动。如果仍然失败，请粘贴它的服务端日志。',
  },
  whisperCublas: {
    en: 'CTranslate2, which faster-whisper runs on, needs the cuBLAS of CUDA {cuda}, whatever CUDA you or PyTorch have. Install that beside the rest, and have its folder on the library path before the program starts.',
    zh: 'faster-whisper 所用的 CTranslate2 需要 CUDA {cuda} 的 cuBLAS，与你或 PyTorch 所用的 CUDA 版本无关。请再安装一份，并在程序启动前把其文件夹加入库搜索路径。',
  },
  whisperCudnn8: {
    en: 'CTranslate2 up to 4.4 needs cuDNN 8, while current PyTorch brings cuDNN 9. Upgrade CTranslate2, or add cuDNN 8 if the project pins it.',
    zh: 'CTranslate2 4.4 及更早版本需要 cuDNN 8，而新版 PyTorch 自带的是 cuDNN 9。请升级 CTranslate2；如果项目固定了它的版本，则请添加 cuDNN 8。',
  },
  whisperCpuOnly: {
    en: 'Only CTranslate2’s wheels for x86-64 Linux and Windows have CUDA. Elsewhere, build it with "-DWITH_CUDA=ON", or pass device="cpu".',
    zh: '只有 x86-64 Linux 和 Windows 的 CTranslate2 wheel 支持 CUDA。其他平台请用“-DWITH_CUDA=ON”自行编译，或传入 device="cpu"。',
  },
  whisperComputeType: {
    en: 'Pass compute_type="auto" or "float32": this device cannot run the type that was asked for. On an RTX 50 card, int8 needs CTranslate2 4.7 or later. With an RTX card, this means that the model ran on the CPU: pass device="cuda", with CUDA 12’s cuBLAS and cuDNN 9 on the library path and a CUDA build of PyTorch.',
    zh: '请传入 compute_type="auto" 或 "float32"：当前设备不支持所要求的类型。在 RTX 50 系列上，int8 需要 CTranslate2 4.7 或更高版本。如果用的是 RTX 系列，这说明模型跑在了 CPU 上：请传入 device="cuda"，把 CUDA 12 的 cuBLAS 和 cuDNN 9 加入库搜索路径，并使用 CUDA 版的 PyTorch。',
  },
  tritonOldGpu: {
    en: 'Triton cannot compile this for your GPU. Turn off torch.compile, and use weights that are not FP8.',
    zh: 'Triton 无法为这块 GPU 编译这段代码。请关闭 torch.compile，并使用非 FP8 的权重。',
  },
  tritonCache: {
    en: 'Delete the .triton\\cache folder in your user folder, and torchinductor’s in %TEMP%: they were compiled for another Python or CUDA. Then install the triton-windows that fits your PyTorch.',
    zh: '删除主文件夹下的 .triton\\cache 以及 %TEMP% 中 torchinductor 的缓存文件夹：它们是为其他 Python 或 CUDA 编译的。然后安装与 PyTorch 匹配的 triton-windows。',
  },
  vllmHalf: {
    en: 'This GPU has no bfloat16. Start vLLM with "--dtype half".',
    zh: '这块 GPU 不支持 bfloat16。请在启动 vLLM 时加上“--dtype half”。',
  },
  numba: {
    en: 'Upgrade Numba and install "{requirement}", which brings its own NVVM and other compiler libraries.',
    zh: '升级 Numba 并安装“{requirement}”，它自带 NVVM 等编译器库。',
  },
  tensorRt: {
    en: 'TensorRT does not come with the CUDA Toolkit. Install "{requirement}" in the program’s environment. Programs other than its own Python module also need its tensorrt_libs folder on the library path.',
    zh: 'CUDA Toolkit 中不包含 TensorRT。请在程序所在的环境中安装“{requirement}”。除它自己的 Python 模块外，其他程序还需要把 tensorrt_libs 文件夹加入库搜索路径。',
  },
  tensorRtEngine: {
    en: 'An engine file fits only the TensorRT release and the GPU that built it. Delete it and build it again here, with a TensorRT that supports this GPU (10.8 or later for RTX 50).',
    zh: '引擎文件只适用于构建它的 TensorRT 版本和 GPU。请删除它，再用支持这块 GPU 的 TensorRT（RTX 50 系列需要 10.8 或更高）在本机重新构建。',
  },
  mallocAsync: {
    en: 'The GPU lacks a feature that the program asked for. Most often that is cudaMallocAsync, which some older and virtual GPUs do not have.',
    zh: 'GPU 不支持程序所用的某项功能，最常见的是 cudaMallocAsync，部分较旧的 GPU 和虚拟 GPU 没有它。',
  },
  mallocAsyncOff: {
    en: 'Start ComfyUI with "--disable-cuda-malloc". For another PyTorch program, unset PYTORCH_CUDA_ALLOC_CONF.',
    zh: '启动 ComfyUI 时加上“--disable-cuda-malloc”。其他 PyTorch 程序请取消 PYTORCH_CUDA_ALLOC_CONF。',
  },
});
