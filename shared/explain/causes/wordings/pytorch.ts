import { change, program } from '../../../model/remedy';
import { defineMessages, sentences } from '../../../text';
import type { Wording } from '../../cause';
import { re } from '../../pattern';
import { offer, replaceTorch, setVariable } from '../../remedies';

const messages = defineMessages({
  toolkitNvrtc: {
    en: 'The NVRTC that the program loads is older than the GPU: RTX 40 needs CUDA 11.8, and RTX 50 needs 12.8. If the program takes it from the toolkit, install a newer one, or use a newer image. If it brings its own, as PyTorch does, take its build for a newer CUDA.',
    zh: '程序加载的 NVRTC 比 GPU 旧：RTX 40 需要 CUDA 11.8，RTX 50 需要 12.8。如果它用的是工具包中的 NVRTC，请安装更新的工具包或换用更新的镜像；如果像 PyTorch 那样自带，请改用其针对更新 CUDA 的版本。',
  },
  ownNvrtc: {
    en: 'This compiler is the NVRTC that comes with the framework, and it is older than the GPU: a new toolkit does not replace it. Take a build for a newer CUDA (11.8 for RTX 40, 12.8 for RTX 50); for a bundled program, its package for your GPU. The same goes for CuPy or another framework. PYTORCH_JIT=0 may work round it.',
    zh: '这里的编译器是框架自带的 NVRTC，它比 GPU 旧，安装新的工具包并不能替换它。请改用针对更新 CUDA 的版本（RTX 40 需 11.8，RTX 50 需 12.8）；整合包请换用适合你 GPU 的版本。CuPy 等其他框架同理。设置 PYTORCH_JIT=0 或许可以暂时绕过。',
  },
  unknownArch: {
    en: 'The installed PyTorch does not know this architecture. Upgrade it, and build with a toolkit of its CUDA. To keep it, set TORCH_CUDA_ARCH_LIST to the newest that it knows, as in "8.6+PTX" ("7.5+PTX" with CUDA 10), and build again.',
    zh: '已安装的 PyTorch 不支持这种架构。请升级它，并用与其 CUDA 相同的工具包构建。如果要保留它，请把 TORCH_CUDA_ARCH_LIST 设为它支持的最新架构，例如“8.6+PTX”（CUDA 10 用“7.5+PTX”），再重新构建。',
  },
  weightsOnly: {
    en: 'From 2.6 on, PyTorch loads only plain weights by default. Update the program. For a file that you trust, pass weights_only=False to torch.load, or set the variable below; or use PyTorch 2.5. If the file is damaged, fetch it again.',
    zh: '从 2.6 起，PyTorch 默认只加载纯权重。请更新程序。对于可信的文件，可给 torch.load 传入 weights_only=False 或设置下面的变量；也可以改用 PyTorch 2.5。如果文件已损坏，请重新下载。',
  },
  noLibuv: {
    en: 'PyTorch for Windows lacks libuv. Set the variable below, or pass init_method="env://?use_libuv=False". With one GPU, start the script without torchrun. PyTorch 2.3 does not ask for it.',
    zh: 'Windows 版 PyTorch 不含 libuv。请设置下面的变量，或传入 init_method="env://?use_libuv=False"。只有一块 GPU 时，可不用 torchrun 直接运行脚本。PyTorch 2.3 不需要它。',
  },
  visibleDevices: {
    en: 'CUDA_VISIBLE_DEVICES changed after PyTorch had counted the GPUs, or names one that is not there. Set it in the terminal, before Python starts, to numbers that "nvidia-smi" lists, and take it out of the script. With MIG, name one instance, and upgrade PyTorch.',
    zh: 'CUDA_VISIBLE_DEVICES 在 PyTorch 统计 GPU 之后被修改了，或指定了不存在的 GPU。请在启动 Python 之前于终端中把它设为“nvidia-smi”列出的编号，并从脚本中删去相应设置。使用 MIG 时请只指定一个实例，并升级 PyTorch。',
  },
  portTaken: {
    en: 'Another run holds the port. End it, or choose another with "--master_port 29501" or MASTER_PORT.',
    zh: '端口被另一个任务占用。请结束它，或用“--master_port 29501”或 MASTER_PORT 指定其他端口。',
  },
  killedWorker: {
    en: 'The system killed a worker, most often because main memory ran out. Use fewer processes and data-loader workers, offload less to the CPU, or add memory or swap; raise the limit of a container or WSL.',
    zh: '某个工作进程被系统终止，多半是因为内存耗尽。请减少进程数和数据加载进程数，少向 CPU 卸载，或增加内存或交换空间；容器或 WSL 请调高内存上限。',
  },
  cudnnAttention: {
    en: 'cuDNN’s attention has no plan for this input. Upgrade PyTorch (2.5.0 chose it by default), with no other cuDNN on the library path, or call torch.backends.cuda.enable_cudnn_sdp(False).',
    zh: 'cuDNN 的注意力实现不支持这种输入。请升级 PyTorch（2.5.0 默认使用它）并确保库搜索路径中没有其他 cuDNN，或调用 torch.backends.cuda.enable_cudnn_sdp(False)。',
  },
  oneGpuEach: {
    en: 'Two processes took the same GPU. Start no more than there are visible GPUs ("--nproc_per_node"), call torch.cuda.set_device(local_rank) in each before any other CUDA call, and do not narrow CUDA_VISIBLE_DEVICES to one GPU.',
    zh: '两个进程使用了同一块 GPU。进程数（“--nproc_per_node”）不要超过可见的 GPU 数；每个进程应在其他 CUDA 调用之前执行 torch.cuda.set_device(local_rank)；也不要把 CUDA_VISIBLE_DEVICES 限制为一块 GPU。',
  },
  buildSeesNoGpu: {
    en: 'PyTorch sees no GPU here. Start a container with "--gpus all". In "docker build" or on a login node there is none: set FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST, and build again. Otherwise:',
    zh: 'PyTorch 在这里看不到 GPU。容器请加上“--gpus all”启动。“docker build”过程中或登录节点上本来就没有 GPU：请设置 FORCE_CUDA=1 和 TORCH_CUDA_ARCH_LIST 后重新构建。其他情况：',
  },
  staticTls: {
    en: 'That library must be loaded earlier. Name its full path in LD_PRELOAD before Python starts, or import its package before all others.',
    zh: '该库需要更早加载。请在启动 Python 之前把它的完整路径写入 LD_PRELOAD，或最先导入它所属的软件包。',
  },
  olderCpu: {
    en: 'The build most likely uses instructions, such as AVX2 or AVX-512, that this processor or virtual machine lacks. Take a build without them or an earlier release, or compile it on this computer. In a virtual machine, choose the "host" CPU type.',
    zh: '该版本很可能使用了当前处理器或虚拟机不支持的指令（如 AVX2 或 AVX-512）。请改用不含这些指令的版本或较早的版本，或在本机编译。虚拟机请把 CPU 类型设为“host”。',
  },
});

const LEAD = 'gpu-package-failed';

export const pytorchWordings: Wording[] = [
  {
    cause: 'nvcc-unsupported-arch',
    signs: [
      [
        re`nvrtc: error: invalid value for --gpu-architecture`,
        'RuntimeError: nvrtc: error: invalid value for --gpu-architecture',
      ],
    ],
    advise(scene) {
      const isPython = /torch|runtimeerror|\.py\b/.test(scene.text);
      if (!isPython) return offer(messages.toolkitNvrtc(), change({ kind: 'install' }));
      if (![undefined, 'torch'].includes(scene.package) && /cupy|openmm|numba/.test(scene.near))
        return undefined;
      return { fix: sentences(messages.ownNvrtc(), replaceTorch(scene)?.fix ?? '') };
    },
  },
  {
    cause: 'nvcc-unsupported-arch',
    signs: [
      [
        re`unknown cuda arch [\d.]{3,4}(\+ptx)? or gpu`,
        'Unknown CUDA arch (8.9) or GPU not supported',
      ],
    ],
    advise: (scene) => offer(messages.unknownArch(), ...(replaceTorch(scene)?.fix?.remedies ?? [])),
  },
  {
    cause: 'multi-gpu-link',
    leads: [[re`duplicate gpu detected`, 'Duplicate GPU detected: ranks 0 and 1']],
    advise: () => ({ fix: messages.oneGpuEach(), isHarmless: true }),
  },
  {
    cause: 'cpu-only-build',
    hints: [[re`no cuda runtime is found, using`, 'No CUDA runtime is found, using CUDA_HOME']],
    advise: (scene) => ({
      fix: sentences(messages.buildSeesNoGpu(), replaceTorch(scene)?.fix ?? ''),
    }),
  },
  {
    cause: 'release-clash',
    leads: [[re`weights only load failed`, 'UnpicklingError: Weights only load failed']],
    advise: (scene) =>
      offer(messages.weightsOnly(), setVariable(scene, 'TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD', '1')),
  },
  {
    cause: LEAD,
    leads: [[re`use_libuv was requested`, 'RuntimeError: use_libuv was requested']],
    advise: () => offer(messages.noLibuv(), program('set "USE_LIBUV=0"')),
  },
  {
    cause: 'gpu-call-failed',
    leads: [[re`device num_gpus internal assert`, 'device < num_gpus INTERNAL ASSERT FAILED']],
    advise: () => offer(messages.visibleDevices()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`server socket has failed to (listen|bind).{0,200}in use`,
        'The server socket has failed to listen: address in use',
      ],
    ],
    advise: () => offer(messages.portTaken()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`exitcode[ :]{1,8}-9 pid|exits with return code[ =]{1,4}-9\b`,
        'failed (exitcode: -9) (pid: 7)',
        'exits with return code = -9',
      ],
    ],
    advise: () => offer(messages.killedWorker()),
  },
  {
    cause: 'gpu-call-failed',
    leads: [
      [
        re`cudnn frontend error.{0,60}no (valid )?execution plans`,
        'cuDNN Frontend error: No execution plans',
      ],
    ],
    advise: () => offer(messages.cudnnAttention()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`cannot allocate memory in static tls`,
        'libgomp.so.1: cannot allocate memory in static TLS block',
      ],
    ],
    advise: () => offer(messages.staticTls()),
  },
  {
    cause: LEAD,
    leads: [
      [
        re`illegal instruction core dumped|0xc000001d\b`,
        'Illegal instruction (core dumped)',
        'Windows Error 0xc000001d',
      ],
    ],
    advise: () => offer(messages.olderCpu()),
  },
];
