import type { AddOnError } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { offer, pip, reinstallTorch, replaceFramework, replaceTorch } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change, program } from '../../model/remedy';
import { sentences } from '../../text';

export const comfyUiErrors: AddOnError[] = [
  {
    cause: 'add-on-mismatch',
    hints: [
      [
        re`cuda error: operation not supported|does not support cuda-malloc`,
        'RuntimeError: CUDA error: operation not supported',
        'warning: the card does not support cuda-malloc',
      ],
    ],
    advise: (scene) => ({
      meaning: addOnFixes.mallocAsync(),
      ...offer(
        sentences(addOnFixes.mallocAsyncOff(), {
          en: 'In Forge, drop "--cuda-malloc"; in Fooocus, update it and drop "--async-cuda-allocation". If it stays, update the driver.',
          zh: 'Forge 请去掉“--cuda-malloc”，Fooocus 请更新并去掉“--async-cuda-allocation”。如果仍然报错，请更新驱动。',
        }),
        program(`${scene.interpreter} main.py --disable-cuda-malloc`),
      ),
    }),
  },
  {
    cause: 'gpu-call-failed',
    hints: [
      [
        re`cuda error: invalid argument${amid(re`comfy|exception during processing`)}|(hostbuf\w{0,20}|hostbuffer\.\w{1,20}|vram allocation) failed`,
        'ComfyUI: CUDA error: invalid argument',
        'RuntimeError: HostBuffer.read failed',
      ],
    ],
    advise: (scene) => ({
      isHarmless: true,
      ...offer(
        {
          en: 'This mostly comes from the way ComfyUI moves models. Update it and its custom nodes, GGUF above all, and start it with "--disable-pinned-memory". If it stays, add "--disable-dynamic-vram", keep to one GPU with "--cuda-device 0", and turn SageAttention and xformers off.',
          zh: '这多半与 ComfyUI 搬运模型的方式有关。请更新 ComfyUI 及其自定义节点（尤其是 GGUF），并在启动时加上“--disable-pinned-memory”。如果仍然报错，再加上“--disable-dynamic-vram”，用“--cuda-device 0”限定单卡，并关闭 SageAttention 和 xformers。',
        },
        program(`${scene.interpreter} main.py --disable-pinned-memory`),
      ),
    }),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`access violation[^]{0,400}?torch\\+cuda\\+__init__`,
        'Windows fatal exception: access violation in torch\\cuda\\__init__.py',
      ],
    ],
    advise: () =>
      offer(
        {
          en: 'PyTorch crashed as it started CUDA. Its cu130 build needs driver 580 or later: update the driver and restart. For GTX 10 and older cards, or to keep the driver, install the cu126 build. Without an NVIDIA GPU, use the program’s build for your GPU, or its CPU mode.',
          zh: 'PyTorch 在初始化 CUDA 时崩溃了。其 cu130 版本需要 580 或更高的驱动：请更新驱动并重启。GTX 10 及更早的 GPU，或不想更新驱动时，请安装 cu126 版本。没有 NVIDIA GPU 时，请使用程序针对你的 GPU 的版本，或使用 CPU 模式。',
        },
        change({ kind: 'driver' }),
      ),
  },
  {
    cause: 'add-on-mismatch',
    // Working set-ups print it at every start, so any error comes first.
    resemblances: [
      [
        re`need pytorch with cu130 or higher`,
        'Warning: fast kernels need PyTorch with cu130 or higher',
      ],
    ],
    advise: (scene) => ({
      isHarmless: true,
      ...offer(
        {
          en: 'ComfyUI works without these kernels. For their speed on RTX 20 or later, update the driver to 580 or later and install PyTorch’s cu130 build; compiled add-ons must then be reinstalled.',
          zh: '没有这些核函数 ComfyUI 也能运行。RTX 20 及更新的 GPU 如需加速，请把驱动更新到 580 或更高，并安装 cu130 版的 PyTorch；之后需重装各个编译型扩展。',
        },
        reinstallTorch(scene, '13.0'),
      ),
    }),
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`modulenotfounderror: no module named comfy_(aimdo|kitchen)
        |error: (modelmmap object|module comfy_(aimdo|kitchen)[\w.]{0,40}) has no attribute
        |cannot import name \w{1,60} from comfy_(aimdo|kitchen)`,
        "AttributeError: module 'comfy_aimdo.control' has no attribute 'start'",
        "ImportError: cannot import name 'Layout' from 'comfy_kitchen.tensor'",
        "ModuleNotFoundError: No module named 'comfy_aimdo'",
      ],
    ],
    resemblances: [
      [re`failed to import comfy_kitchen`, 'Failed to import comfy_kitchen, so fp8 is off'],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'ComfyUI was updated without its requirements. Install the requirements.txt in its folder, with the Python that runs it.',
          zh: 'ComfyUI 更新了，但依赖没有随之更新。请用运行它的 Python 安装其文件夹中的 requirements.txt。',
        },
        pip(
          scene,
          'install -r',
          scene.interpreter.includes('python_embeded')
            ? 'ComfyUI\\requirements.txt'
            : 'requirements.txt',
        ),
      ),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`allow_fp16_accumulation is not available`,
        'ValueError: allow_fp16_accumulation is not available',
      ],
    ],
    advise: (scene) =>
      offer(
        {
          en: 'Set the model loader’s precision to fp16 or bf16 in place of fp16_fast, or upgrade PyTorch to 2.7 or later.',
          zh: '请把模型加载节点的精度从 fp16_fast 改为 fp16 或 bf16，或把 PyTorch 升级到 2.7 或更高。',
        },
        ...(replaceTorch(scene)?.fix?.remedies ?? []),
      ),
  },
  {
    cause: 'cpu-only-build',
    resemblances: [
      [
        re`onnxruntime not found or doesn't come with acceleration`,
        "Warning: onnxruntime not found or doesn't come with acceleration",
      ],
    ],
    advise: (scene) => replaceFramework({ ...scene, package: 'onnxruntime-gpu' }),
  },
  {
    cause: 'cpu-only-build',
    hints: [
      [
        re`comfy_kitchen backend cuda.{0,100}cuda not available on`,
        'comfy_kitchen backend cuda: CUDA not available on this computer',
      ],
    ],
    advise: replaceTorch,
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`invalid value encountered in cast${amid(re`astype\(np\.uint8|face_helper|comfy`)}`,
        'ComfyUI warning: invalid value encountered in cast',
      ],
    ],
    advise: () =>
      offer({
        en: 'If the picture is black, the model overflowed. Turn off SageAttention (Wan and Qwen-Image often need that) and "--fast", and decode in full precision: "--fp32-vae" in ComfyUI, "--no-half-vae" in a web UI. On GTX 16 and older cards, use float32 or a model that is not fp16. If the picture is fine, change nothing.',
        zh: '如果生成的是黑图，说明模型计算溢出了。请关闭 SageAttention（Wan 和 Qwen-Image 常需如此）和“--fast”，并用全精度解码：ComfyUI 用“--fp32-vae”，WebUI 用“--no-half-vae”。GTX 16 及更早的 GPU 请使用 float32 或非 fp16 的模型。如果图片正常，则无需处理。',
      }),
  },
];
