import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { toolkitForBuild } from '../../explain/extensions';
import { ifItsOwn, NOTHING_FAILS } from '../../explain/programs/training/wordings';
import { offer, pip, setVariable } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { program } from '../../model/remedy';
import { defineMessages } from '../../text';

const messages = defineMessages({
  operators: {
    en: 'DeepSpeed compiles its operators when they are first used. That needs CUDA_HOME naming a whole toolkit of PyTorch’s CUDA that knows your GPU, ninja, and a g++ from 9 up that this CUDA accepts; with conda’s toolkit, put its lib folder in LIBRARY_PATH. Install it without prebuilt operators, delete ~/.cache/torch_extensions, and run again; DS_BUILD_CPU_ADAM=1 or DS_BUILD_FUSED_ADAM=1 builds that one as it installs. To do without its Adam, set "torch_adam": true in the optimizer’s params, and turn off optimizer offload.',
    zh: 'DeepSpeed 会在首次使用时编译算子。这需要：CUDA_HOME 指向与 PyTorch 的 CUDA 版本相同且支持你的 GPU 的完整工具包，ninja，以及该 CUDA 接受的 g++（9 或更高）；使用 conda 的工具包时，请把它的 lib 文件夹加入 LIBRARY_PATH。请安装不带预编译算子的 DeepSpeed，删除 ~/.cache/torch_extensions 后重新运行；设置 DS_BUILD_CPU_ADAM=1 或 DS_BUILD_FUSED_ADAM=1 可在安装时就编译对应的算子。如果不想用它的 Adam，可在优化器的 params 中设置 "torch_adam": true，并关闭优化器 offload。',
  },
  onWindows: {
    en: 'On Windows, use WSL 2, or a ready-built wheel ("pip install --only-binary deepspeed deepspeed", with Python 3.11 and CUDA 12). Otherwise install a CUDA build of PyTorch and the toolkit of its CUDA, and install DeepSpeed without operators from an administrator’s x64 Native Tools prompt. Where it only speeds a program up, take it out of the requirements.',
    zh: '在 Windows 上请使用 WSL 2，或安装预编译 wheel（在 Python 3.11 和 CUDA 12 下运行“pip install --only-binary deepspeed deepspeed”）。否则请先装好 CUDA 版 PyTorch 和相同版本的工具包，再以管理员身份在 x64 Native Tools 命令提示符中安装不带算子的 DeepSpeed。如果它只是用来加速，也可以把它从依赖清单中去掉。',
  },
  upgrade: {
    en: 'Upgrade DeepSpeed: older releases do not import beside a current PyTorch, pydantic 2, NumPy 2 or Triton. If the project pins it, go back to those packages’ releases of its time, such as "pydantic<2". Run from outside its source folder, and uninstall it if you do not use it.',
    zh: '请升级 DeepSpeed：旧版本无法与新版 PyTorch、pydantic 2、NumPy 2 或 Triton 一起导入。如果项目固定了它的版本，请把这些软件包退回到同期的版本，例如“pydantic<2”。请在其源码文件夹之外运行；如果用不到它，直接卸载即可。',
  },
  probe: {
    en: 'DeepSpeed tests at start-up whether it could link its optional GPUDirect Storage operator, and conda’s linker fails that test. Training does not need it.',
    zh: 'DeepSpeed 启动时会试着链接可选的 GPUDirect Storage 算子，而 conda 的链接器通不过这项测试。训练并不需要它。',
  },
  ignoreProbe: {
    en: 'Change nothing. To silence it, move compiler_compat/ld in the conda environment aside, so that the system’s linker is used.',
    zh: '无需任何改动。如果不想看到它，可把 conda 环境中的 compiler_compat/ld 移走，改用系统的链接器。',
  },
  launcher: {
    en: 'DeepSpeed looks for MPI when no launcher started it. Start the script with "deepspeed" or "torchrun", or install mpi4py and an MPI library.',
    zh: '没有通过启动器运行时，DeepSpeed 会去找 MPI。请用“deepspeed”或“torchrun”启动脚本，或安装 mpi4py 和 MPI 库。',
  },
  toolkit: {
    en: 'DeepSpeed needs an nvcc of the CUDA that torch.version.cuda names; PyTorch does not bring one. Install that toolkit (in conda, cuda-toolkit; in a container, a "devel" image), and set CUDA_HOME to its folder and put its bin first on PATH. Or install the PyTorch for the toolkit that you have. Then delete ~/.cache/torch_extensions. Where only the minor version differs, DS_SKIP_CUDA_CHECK=1 will do. If you do not use DeepSpeed, uninstall it: transformers imports it whenever it is there.',
    zh: 'DeepSpeed 需要与 torch.version.cuda 版本相同的 nvcc，而 PyTorch 不自带 nvcc。请安装该版本的工具包（conda 中是 cuda-toolkit，容器请用“devel”镜像），把 CUDA_HOME 设为它的文件夹，并把其 bin 放在 PATH 最前面；也可以改为安装与现有工具包对应的 PyTorch。然后删除 ~/.cache/torch_extensions。如果只是次版本号不同，设置 DS_SKIP_CUDA_CHECK=1 即可。用不到 DeepSpeed 时请卸载它：只要装了，transformers 就会导入它。',
  },
  aio: {
    en: 'Offloading to NVMe needs libaio’s headers: install libaio-dev (libaio-devel on Red Hat, libaio in conda, with CFLAGS and LDFLAGS naming its folders). Or offload to "cpu".',
    zh: 'offload 到 NVMe 需要 libaio 的头文件：请安装 libaio-dev（Red Hat 上是 libaio-devel；conda 中是 libaio，并用 CFLAGS 和 LDFLAGS 指定其文件夹）。也可以改为 offload 到“cpu”。',
  },
  onCpu: {
    en: 'DeepSpeed found no GPU, and took the CPU. Run it where "nvidia-smi" lists one (a GPU node; a container with "--gpus all"), with a CUDA build of PyTorch. To install it on a machine without one, set DS_ACCELERATOR=cuda and DS_BUILD_OPS=0. A GPU before RTX 20 may need fp16 turned off.',
    zh: 'DeepSpeed 没有找到 GPU，改用了 CPU。请在“nvidia-smi”能列出 GPU 的地方（GPU 节点，或带“--gpus all”的容器）用 CUDA 版 PyTorch 运行。在没有 GPU 的电脑上安装时，请设置 DS_ACCELERATOR=cuda 和 DS_BUILD_OPS=0。RTX 20 之前的 GPU 可能需要关闭 fp16。',
  },
  overflow: {
    en: 'The gradients overflow float16. From RTX 30 and A100 on, train in bf16; on an older GPU, lower the learning rate or train in float32.',
    zh: '梯度超出了 float16 的范围。RTX 30、A100 及更新的 GPU 请改用 bf16 训练；较旧的 GPU 请降低学习率或改用 float32。',
  },
  noSync: {
    en: 'DeepSpeed 0.16 refuses what older trainers do here. Upgrade transformers and accelerate, or install deepspeed==0.15.4.',
    zh: 'DeepSpeed 0.16 不再允许旧版训练程序的这种用法。请升级 transformers 和 accelerate，或安装 deepspeed==0.15.4。',
  },
  shadowed: {
    en: 'A file or folder of yours named deepspeed hides the package. Rename it.',
    zh: '你自己的某个名为 deepspeed 的文件或文件夹遮蔽了这个软件包，请给它改名。',
  },
});

const OPERATOR = re`cpu_(adam|adagrad|lion)|fused_(adam|lamb|lion)|transformer_inference|inference_core_ops|async_io`;

function mendOperators(scene: Scene): Advice {
  const isWindows = scene.system === 'windows';
  return offer(
    isWindows ? messages.onWindows() : messages.operators(),
    setVariable(scene, 'DS_BUILD_OPS', '0'),
    pip(scene, 'install setuptools wheel ninja py-cpuinfo'),
    pip(scene, 'install --no-build-isolation --force-reinstall --no-deps --no-cache-dir deepspeed'),
  );
}

export const deepSpeedErrors: AddOnError[] = [
  {
    cause: 'add-on-mismatch',
    signs: [
      [
        re`lnk1181.{0,40}(aio|cufile)\.lib${amid(re`pre-compile|setup\.py|subprocess|building wheel`)}|unable to pre-compile (async_io|sparse_attn|gds|evoformer)`,
        'Unable to pre-compile async_io',
        'running setup.py\nLNK1181: cannot open aio.lib',
      ],
    ],
    advise: (scene) => ({
      meaning: addOnFixes.deepSpeedOps(),
      ...offer(
        addOnFixes.deepSpeedNoOps(),
        setVariable(scene, 'DS_BUILD_OPS', '0'),
        pip(scene, 'install --no-build-isolation deepspeed'),
      ),
    }),
  },
  {
    cause: 'build-isolation',
    signs: [
      [
        re`unable to pre-compile ops without torch`,
        'Unable to pre-compile ops without torch installed',
      ],
    ],
    advise: (scene) =>
      offer(
        addOnFixes.deepSpeedNoOps(),
        setVariable(scene, 'DS_BUILD_OPS', '0'),
        pip(scene, 'install --no-build-isolation deepspeed'),
      ),
  },
  {
    cause: 'build-failed',
    mends: ['build-failed', 'compile-failed', 'extension-mismatch'],
    resemblances: [
      [
        re`(error building extension|no module named) ${OPERATOR}|${OPERATOR}\.so: cannot open shared|has no attribute (ds_opt_adam|create_adam)
        |deepspeed(cpu|fused)adam (is )?not available|unable to jit load the ${OPERATOR}|bin.{1,2}deepspeed\.bat|error\b(?<=deepspeed_\w{32}.{1,2}setup\.py[^]{0,900})`,
        "RuntimeError: Error building extension 'cpu_adam'",
        'ImportError: fused_adam.so: cannot open shared object file',
        "AttributeError: the optimizer has no attribute 'ds_opt_adam'",
        'error: DeepSpeedCPUAdam is not available',
        'RuntimeError: unable to JIT load the fused_adam op',
        'error: no bin/deepspeed.bat',
        `in pip-install-ab/deepspeed_${'0'.repeat(32)}/setup.py\nPermissionError`,
      ],
    ],
    advise: mendOperators,
  },
  {
    cause: 'release-clash',
    mends: ['release-clash'],
    resemblances: [
      [
        re`(fieldinfo object has no attribute required|cannot import name \w+ from (torch\.distributed\.elastic|numpy))${amid('deepspeed')}`,
        "import deepspeed\nAttributeError: 'FieldInfo' object has no attribute 'required'",
      ],
    ],
    advise: (scene) =>
      /transformers\.deepspeed|from .transformers/.test(scene.line)
        ? undefined
        : offer(messages.upgrade(), pip(scene, 'install --upgrade deepspeed')),
  },
  {
    cause: 'gpu-package-failed',
    resemblances: [
      [
        re`no module named mpi4py${amid('deepspeed')}`,
        "in deepspeed\nerror: No module named 'mpi4py'",
      ],
    ],
    advise: () => offer(messages.launcher()),
  },
  {
    cause: 'mixed-libraries',
    signs: [
      [
        re`compiler_compat/ld.{0,160}libcufile\.so: undefined reference(?![^]{0,12000}traceback)`,
        'compiler_compat/ld: libcufile.so: undefined reference to dlopen',
      ],
    ],
    advise: () => ({ meaning: messages.probe(), fix: messages.ignoreProbe(), isHarmless: true }),
  },
  {
    cause: 'none',
    hints: [
      [
        re`(sparse_attn requires a torch version|using untested triton version|\.triton/autotune: no such file)${NOTHING_FAILS}`,
        '[WARNING] using untested triton version 3.1',
      ],
      // It tries to link these at each start, and goes on without them.
      [
        re`lnk1181.{0,40}(aio|cufile)\.lib([^]{0,200}cufile\.lib)?(?!${amid(re`pre-compile|setup\.py|subprocess|building wheel`)})`,
        'test.c: error LNK1181: cannot open cufile.lib',
      ],
    ],
    advise: () => ({}),
  },
  {
    cause: 'toolkit-framework-mismatch',
    mends: ['cuda-home-unset', 'nvcc-not-on-path'],
    hints: [
      [
        re`cuda is missing or is incompatible with installed torch`,
        'cpu_adam: cuda is missing or is incompatible with installed torch',
      ],
    ],
    advise: (scene) => offer(messages.toolkit(), ...(toolkitForBuild(scene)?.fix?.remedies ?? [])),
  },
  {
    cause: 'runtime-missing',
    signs: [
      [re`unable to jit load the async_io`, 'RuntimeError: unable to JIT load the async_io op'],
    ],
    advise: () => offer(messages.aio(), program('sudo apt install libaio-dev')),
  },
  {
    cause: 'gpu-lacks-feature',
    resemblances: [
      [
        re`type fp16 is not supported|oneapi/ccl\.hpp: no such|setting accelerator to cpu${NOTHING_FAILS}|loss scale already at minimum`,
        'ValueError: type fp16 is not supported here',
        'error: oneapi/ccl.hpp: no such file',
        'Warning: setting accelerator to CPU',
        'Exception: loss scale already at minimum, cannot go on',
      ],
    ],
    advise: ({ line }) => offer(/loss scale/.test(line) ? messages.overflow() : messages.onCpu()),
  },
  {
    cause: 'release-clash',
    signs: [
      [
        re`no_sync context manager is incompatible|deepspeed is not a package`,
        'AssertionError: the no_sync context manager is incompatible with stage 2',
        "error: 'deepspeed' is not a package",
      ],
    ],
    advise: ({ line }) => offer(/no_sync/.test(line) ? messages.noSync() : messages.shadowed()),
  },
  {
    cause: 'package-missing',
    mends: ['package-missing'],
    advise: ifItsOwn((scene) =>
      offer(
        scene.system === 'windows' ? messages.onWindows() : addOnFixes.deepSpeedNoOps(),
        setVariable(scene, 'DS_BUILD_OPS', '0'),
        pip(scene, 'install setuptools wheel ninja py-cpuinfo'),
        pip(scene, 'install --no-build-isolation deepspeed'),
      ),
    ),
  },
];
