import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { offer, pip, replaceTorch, setUp, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { pythonFixes } from '../../messages/explain-python';
import { program, type Remedy } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';
import { rowFor } from '../limits';
import { windowsBounds } from '../triton-releases';

const messages = defineMessages({
  assembler: {
    en: 'Triton uses a ptxas of its own, and the two must know this GPU and CUDA. Upgrade PyTorch together with its Triton (triton-windows on Windows): RTX 50 and CUDA 12.8 need Triton 3.3, and CUDA 13 needs 3.5. Or set TRITON_PTXAS_PATH to a fitting toolkit’s bin/ptxas; GB10 and Thor need that of CUDA 13.',
    zh: 'Triton 使用自带的 ptxas，两者都必须支持这块 GPU 和当前 CUDA。请连同 Triton（Windows 上是 triton-windows）一起升级 PyTorch：RTX 50 系列和 CUDA 12.8 需要 Triton 3.3，CUDA 13 需要 3.5。也可以把 TRITON_PTXAS_PATH 设为合适的工具包中的 bin/ptxas；GB10 和 Thor 需要 CUDA 13 的。',
  },
  noAssembler: {
    en: 'Triton lacks its own ptxas. Reinstall the Triton that your PyTorch pins (on Windows, a current triton-windows), or set TRITON_PTXAS_PATH to a toolkit’s bin/ptxas, as Jetson needs.',
    zh: 'Triton 缺少自带的 ptxas。请重新安装 PyTorch 指定的 Triton（Windows 上是新版 triton-windows），或把 TRITON_PTXAS_PATH 设为工具包中的 bin/ptxas；Jetson 上必须这样设置。',
  },
  oldDriver: {
    en: 'Triton’s own ptxas is newer than the driver. Update the driver, or set TRITON_PTXAS_PATH to the bin/ptxas of a toolkit that the driver runs, and delete ~/.triton/cache. With a CUDA 11 driver, Triton 2.1 or earlier may also do.',
    zh: 'Triton 自带的 ptxas 比驱动新。请更新驱动，或把 TRITON_PTXAS_PATH 设为驱动所支持的工具包中的 bin/ptxas，并删除 ~/.triton/cache。驱动只支持 CUDA 11 时，也可以试试 Triton 2.1 或更早版本。',
  },
  compiler: {
    en: 'Triton needs a C compiler as it runs. On Linux and in containers, install gcc ("apt install build-essential"). On Windows, upgrade triton-windows with the Python that runs the program: current releases bring a compiler and ptxas. An embedded Python also needs the include and libs folders of the same Python release.',
    zh: 'Triton 运行时需要 C 编译器。在 Linux 和容器中请安装 gcc（“apt install build-essential”）。在 Windows 上，请用运行该程序的 Python 升级 triton-windows：新版本自带编译器和 ptxas。嵌入式 Python 还需要同版本 Python 的 include 和 libs 文件夹。',
  },
  oldDot: {
    en: 'This kernel is written for a Triton from before 2.0. Change tl.dot(a, b, trans_b=True) to tl.dot(a, tl.trans(b)), and trans_a likewise. Or uninstall Triton, so that the model (DNABERT-2, MosaicBERT) uses PyTorch’s attention.',
    zh: '这个核函数是为 2.0 之前的 Triton 编写的。请把 tl.dot(a, b, trans_b=True) 改为 tl.dot(a, tl.trans(b))，trans_a 同理。也可以卸载 Triton，让模型（DNABERT-2、MosaicBERT）改用 PyTorch 的注意力实现。',
  },
  noBuild: {
    en: 'Triton rarely needs building: on Linux, PyTorch brings its release as a wheel, and on Windows, triton-windows is the one to install. To build it all the same, use Linux with GCC 11 or later and zlib1g-dev, let it download LLVM, and set MAX_JOBS=4 so that memory lasts.',
    zh: 'Triton 很少需要自行编译：在 Linux 上 PyTorch 会附带对应版本的 wheel，在 Windows 上应安装 triton-windows。如果确实要编译，请在 Linux 上使用 GCC 11 或更高版本并安装 zlib1g-dev，保证能下载 LLVM，并设置 MAX_JOBS=4 以免内存不足。',
  },
  runtime: {
    en: 'Install the latest Visual C++ Redistributable (x64). If msvcp140.dll, vcruntime140.dll or vcruntime140_1.dll lie beside python.exe, replace them with those from System32; in conda, update vc14_runtime. Then install the triton-windows that fits your PyTorch.',
    zh: '请安装最新的 Visual C++ 运行库（x64）。如果 python.exe 旁边有 msvcp140.dll、vcruntime140.dll 或 vcruntime140_1.dll，请用 System32 中的同名文件替换；conda 环境请更新 vc14_runtime。然后安装与 PyTorch 匹配的 triton-windows。',
  },
  libcuda: {
    en: 'Triton finds the driver’s library through ldconfig, so /sbin must be on PATH. Run ldconfig as root on the folder that holds libcuda.so.1 (/usr/lib64-nvidia on Colab, /usr/lib/wsl/lib in WSL), or name it in TRITON_LIBCUDA_PATH, and add a link libcuda.so there if it is missing. A container needs "--gpus all".',
    zh: 'Triton 通过 ldconfig 查找驱动库，因此 /sbin 必须在 PATH 中。请以 root 身份对 libcuda.so.1 所在的文件夹运行 ldconfig（Colab 上是 /usr/lib64-nvidia，WSL 中是 /usr/lib/wsl/lib），或把该文件夹写入 TRITON_LIBCUDA_PATH；如果其中没有 libcuda.so，请创建这个链接。容器需要“--gpus all”。',
  },
  kernel: {
    en: 'Triton could not compile this kernel for your GPU. Before RTX 30, use float16 in place of bfloat16; before RTX 40, use no fp8_e4m3fn weights (e5m2 works). Turing and Volta need a Triton from 2.3.1 to 3.2 (PyTorch 2.6), and GTX 10 is not supported. Or turn off torch.compile, SageAttention and other Triton kernels. On a newer GPU, install the Triton that your PyTorch pins (RTX 50 needs 3.3, with PyTorch 2.7), and update the program.',
    zh: 'Triton 无法为这块 GPU 编译该核函数。RTX 30 之前的 GPU 请用 float16 代替 bfloat16；RTX 40 之前的 GPU 不要使用 fp8_e4m3fn 权重（可用 e5m2）。Turing 和 Volta 需要 2.3.1 至 3.2 的 Triton（PyTorch 2.6），GTX 10 系列不受支持。也可以关闭 torch.compile、SageAttention 等 Triton 核函数。如果 GPU 较新，请安装 PyTorch 指定的 Triton（RTX 50 系列需要 3.3 和 PyTorch 2.7），并更新程序。',
  },
  caller: {
    en: 'The package that calls Triton is written for another release of it. Upgrade that package, the last one before triton in the traceback (unsloth, bitsandbytes, xformers, diffusers), or install the Triton that it names. If PyTorch is the caller:',
    zh: '调用 Triton 的软件包是针对另一个 Triton 版本编写的。请升级该软件包，即调用栈中位于 triton 之前的最后一个（如 unsloth、bitsandbytes、xformers、diffusers），或安装它指定的 Triton。如果调用方是 PyTorch：',
  },
  cache: {
    en: 'Triton could not use its cache. Delete .triton in your home folder and torchinductor’s in the temporary folder, and set TRITON_CACHE_DIR and TORCHINDUCTOR_CACHE_DIR to short, writable folders on a local disk, one for each process. On Windows, turn on long paths, and use PyTorch 2.7 or later.',
    zh: 'Triton 无法使用它的缓存。请删除主文件夹下的 .triton 和临时文件夹中 torchinductor 的文件夹，并把 TRITON_CACHE_DIR 和 TORCHINDUCTOR_CACHE_DIR 设为本地磁盘上路径较短且可写的文件夹，每个进程各用一个。在 Windows 上请启用长路径，并使用 PyTorch 2.7 或更高版本。',
  },
});

export function installTriton(scene: Scene): Remedy {
  return pip(
    scene,
    'install --upgrade',
    `triton-windows${rowFor(windowsBounds, scene.torch ?? '0') ?? ''}`,
  );
}

function matchTorch(scene: Scene): Advice {
  // Only Windows lacks a Triton from PyTorch, so a text that names no system is likely from there.
  if (scene.system === 'linux')
    return offer(
      addOnFixes.tritonOnLinux(),
      ...setUp(
        scene,
        ['pytorch', 'triton'],
        pip(scene, 'uninstall -y triton pytorch-triton triton-nightly'),
        pip(scene, 'install torch'),
      ),
    );
  return offer(
    addOnFixes.tritonOnWindows(),
    ...setUp(scene, ['pytorch', 'triton'], pip(scene, 'uninstall -y triton'), installTriton(scene)),
  );
}

function matchCaller(scene: Scene): Advice {
  const advice = matchTorch(scene);
  if (!advice.fix || /_inductor/.test(scene.near)) return advice;
  return offer(sentences(messages.caller(), advice.fix), ...(advice.fix.remedies ?? []));
}

function newerAssembler(scene: Scene): Advice {
  return offer(
    messages.assembler(),
    ...(replaceTorch(scene)?.fix?.remedies ?? []),
    ...(scene.system === 'windows' ? [installTriton(scene)] : []),
  );
}

export const tritonErrors: AddOnError[] = [
  {
    cause: 'package-missing',
    mends: ['no-matching-wheel'],
    hints: [
      [
        re`cannot find a working triton|(modulenotfounderror|importerror): no module named triton['"]
        |(satisfies the requirement|distribution found for) triton`,
        'Cannot find a working triton installation',
        "ImportError: No module named 'triton'",
        'No matching distribution found for triton',
      ],
    ],
    advise: matchTorch,
  },
  {
    cause: 'add-on-mismatch',
    mends: ['extension-mismatch'],
    signs: [
      [
        re`cannot import name \w+ from triton|no module named triton\.\w
        |module triton[\w.]* has no attribute|target must be of gputarget
        |triton only support cuda 10\.0 or higher|\b[2-9] (active drivers|compatible backends for target)`,
        'Triton only support CUDA 10.0 or higher',
        'RuntimeError: 2 active drivers',
        "cannot import name 'triton_key' from 'triton.compiler'",
        'target must be of gputarget',
        "No module named 'triton.ops'",
        "module 'triton.language' has no attribute 'dot'",
      ],
    ],
    advise: (scene) =>
      /triton\.ops/.test(scene.line)
        ? offer(addOnFixes.bitsandbytes(), pip(scene, 'install --upgrade bitsandbytes'))
        : /only support cuda/.test(scene.line)
          ? newerAssembler(scene)
          : matchCaller(scene),
  },
  {
    cause: 'add-on-mismatch',
    signs: [
      [
        re`dll load failed while importing (cuda_utils|__triton_launcher)`,
        'DLL load failed while importing cuda_utils',
      ],
    ],
    advise: (scene) => offer(addOnFixes.tritonCache(), installTriton(scene)),
  },
  {
    cause: 'no-kernel-image',
    signs: [
      [
        re`too old to be supported by the triton|triton only supports devices of
        |computecapability not supported|fp8e4nv.{0,24}not supported`,
        'this GPU is too old to be supported by the triton compiler',
        'triton only supports devices of',
        'computecapability not supported',
        'type fp8e4nv is not supported here',
      ],
    ],
    advise: (scene) =>
      /computecapability/.test(scene.line)
        ? matchTorch(scene)
        : offer(addOnFixes.tritonOldGpu(), setVariable(scene, 'TORCHDYNAMO_DISABLE', '1')),
  },
  {
    cause: 'python-headers-missing',
    hints: [[re`failed to find python libs`, 'UserWarning: Failed to find Python libs']],
    resemblances: [
      [
        re`command.{0,240}(gcc|cc|cl|tcc)(\.exe)?'[^]{0,200}(main|cuda_utils|launcher)\.c'`,
        "Command '['/usr/bin/gcc', '/tmp/a/main.c', '-lcuda']' returned non-zero exit status 1",
      ],
    ],
    advise({ system, line, python = '3' }) {
      const meaning = addOnFixes.tritonHelper();
      if (line.includes('gcc.exe'))
        return offer({
          en: 'Triton took MinGW’s gcc, which cannot build its helper. Install a current triton-windows, which brings a compiler, and remove the CC variable. Or use WSL 2.',
          zh: 'Triton 选用了 MinGW 的 gcc，而它无法编译 Triton 的辅助模块。请安装自带编译器的新版 triton-windows，并删除 CC 环境变量；也可以改用 WSL 2。',
        });
      if (system === 'windows' || line.includes('python libs'))
        return { meaning, fix: pythonFixes.embeddedHeaders({ python }) };
      return {
        meaning,
        ...offer(
          addOnFixes.tritonHelperFix({ python }),
          program(`sudo apt install build-essential python${python}-dev`),
        ),
      };
    },
  },
  {
    cause: 'nvcc-unsupported-arch',
    mends: ['nvcc-unsupported-arch', 'ptx-toolchain-too-new'],
    signs: [
      [
        re`is not defined for option gpu-name${amid('triton')}`,
        "Triton: ptxas fatal: Value 'sm_121a' is not defined for option 'gpu-name'",
      ],
    ],
    advise: (scene) =>
      /toolchain/.test(scene.line) ? offer(messages.oldDriver()) : newerAssembler(scene),
  },
  {
    cause: 'driver-too-old',
    mends: ['driver-too-old'],
    advise: ({ line }) => (/image is invalid/.test(line) ? offer(messages.oldDriver()) : undefined),
  },
  {
    cause: 'gcc-missing',
    signs: [[re`failed to find c compiler`, 'RuntimeError: Failed to find C compiler']],
    advise: (scene) =>
      offer(
        messages.compiler(),
        ...(scene.system === 'windows' ? [installTriton(scene)] : []),
        ...(scene.system === 'linux' ? [program('sudo apt install build-essential')] : []),
      ),
  },
  {
    cause: 'cl-missing',
    mends: ['nvcc-not-on-path'],
    hints: [
      [re`warning: failed to find (msvc|windows sdk)`, 'UserWarning: Failed to find Windows SDK'],
    ],
    advise: (scene) =>
      scene.system === 'linux' ? undefined : offer(messages.compiler(), installTriton(scene)),
  },
  {
    cause: 'build-failed',
    resemblances: [
      [
        re`(failed building (wheel|editable) for|failed to build) triton(?![\w-])`,
        'Failed to build triton',
      ],
    ],
    advise: () => offer(messages.noBuild()),
  },
  {
    cause: 'runtime-missing',
    signs: [
      [
        re`importerror: dll load failed while importing libtriton`,
        'ImportError: DLL load failed while importing libtriton',
      ],
    ],
    advise: (scene) => offer(messages.runtime(), installTriton(scene)),
  },
  {
    cause: 'wsl-libcuda',
    signs: [[re`libcuda\.so cannot found`, 'AssertionError: libcuda.so cannot found']],
    resemblances: [
      [
        re`no such file or directory: (/sbin/)?ldconfig`,
        "error: No such file or directory: 'ldconfig'",
      ],
    ],
    advise: () => offer(messages.libcuda()),
  },
  {
    cause: 'gpu-lacks-feature',
    resemblances: [
      [
        re`llvm error: (cannot select.{0,40}nvvm|unsupported (rounding|conversion)|failed to compute parent layout)|ptxas failed with error code
        |triton ptx codegen error|compilationerror: at \d{1,4}:\d|map::at${amid('triton|make_llir')}|passmanager::run failed
        |mlir::triton.{0,300}assertion|unexpected mma -> mma`,
        'LLVM ERROR: Cannot select: llvm.nvvm.shfl',
        'RuntimeError: ptxas failed with error code 1',
        'Triton PTX codegen error',
        'triton.compiler.errors.CompilationError: at 3:4',
        'in triton\nIndexError: map::at',
        'RuntimeError: PassManager::run failed',
        'mlir::triton::lower: assertion failed',
        'error: unexpected mma -> mma',
      ],
    ],
    advise: () => offer(messages.kernel()),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`(compiledkernel|jitfunction|kernelmetadata|cudadriver) (object )?has no attribute|autotuner\.__init__\(\) (takes|got|missing)
        |\bdot\(\) got an unexpected keyword argument trans_[ab]|must be called with a dataclass${amid('triton|inductor')}`,
        "AttributeError: 'CompiledKernel' has no attribute 'hook'",
        'TypeError: Autotuner.__init__() takes fewer arguments',
        "TypeError: dot() got an unexpected keyword argument 'trans_a'",
        'in triton\nTypeError: must be called with a dataclass',
      ],
    ],
    advise: (scene) =>
      /trans_[ab]/.test(scene.line) ? offer(messages.oldDot()) : matchCaller(scene),
  },
  {
    cause: 'gpu-package-failed',
    resemblances: [
      [
        re`(filenotfound|fileexists|permission|os)error.{0,200}(\.triton|torchinductor_)`,
        "PermissionError: denied: '/.triton'",
      ],
    ],
    advise: () => offer(messages.cache()),
  },
  {
    cause: 'nvcc-not-on-path',
    signs: [[re`runtimeerror: cannot find ptxas`, 'RuntimeError: cannot find ptxas']],
    advise: (scene) =>
      scene.system === 'windows'
        ? offer(messages.compiler(), installTriton(scene))
        : offer(messages.noAssembler()),
  },
];
