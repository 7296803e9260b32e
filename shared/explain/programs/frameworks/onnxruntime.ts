import { change, program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { exposeFolders, offer, pip, replaceFramework } from '../../remedies';
import type { Program } from '../program';
import { currentBuild, ownFault } from './advice';

const NATIVE =
  /microsoft\.ml|ai\.onnxruntime|ort::exception|runtimes[\\/]+(?:win|linux)-x64|node_modules|your onnxruntime build|providers_shared\.\w+ with error(?![^]*packages)/;

/** pip mends nothing on a Jetson, or in a program that carries its own library. */
function outsidePip({ text }: Scene): Advice | undefined {
  if (/jetson|jetpack|\btegra\b/.test(text))
    return offer({
      en: 'On a Jetson, uninstall onnxruntime and onnxruntime-gpu, and install the wheel made for your JetPack and Python: from pypi.jetson-ai-lab.io for JetPack 6, or from the Jetson Zoo for earlier ones. It uses JetPack’s own CUDA, cuDNN and TensorRT ("sudo apt install nvidia-jetpack").',
      zh: '在 Jetson 上，请卸载 onnxruntime 和 onnxruntime-gpu，安装与 JetPack 和 Python 对应的 wheel：JetPack 6 见 pypi.jetson-ai-lab.io，更早的版本见 Jetson Zoo。它使用 JetPack 自带的 CUDA、cuDNN 和 TensorRT（“sudo apt install nvidia-jetpack”）。',
    });
  return NATIVE.test(text) ? nativeLibrary() : undefined;
}

function nativeLibrary(): Advice {
  return offer({
    en: 'Use one current GPU package of ONNX Runtime, with no CPU one beside it: Microsoft.ML.OnnxRuntime.Gpu for .NET (x64), onnxruntime_gpu for Java, the "cuda" feature of Rust’s ort, or the "gpu" archive of Microsoft’s releases. Copy all its libraries, providers_shared and providers_cuda too, next to the executable: Windows otherwise loads the old onnxruntime.dll in System32. Put its CUDA and cuDNN on Path or LD_LIBRARY_PATH: 12 and 9 from release 1.19, and 11.8 and 8 (with zlibwapi.dll) before. Windows also needs the latest Visual C++ Redistributable.',
    zh: '只使用一个最新的 ONNX Runtime GPU 软件包，不要同时保留 CPU 版：.NET（x64）用 Microsoft.ML.OnnxRuntime.Gpu，Java 用 onnxruntime_gpu，Rust 启用 ort 的“cuda”特性，或下载微软发布的“gpu”压缩包。把它的全部库文件（包括 providers_shared 和 providers_cuda）复制到可执行文件旁，否则 Windows 会加载 System32 中旧的 onnxruntime.dll。再把所需的 CUDA 和 cuDNN 加入 Path 或 LD_LIBRARY_PATH：1.19 起为 12 和 9，之前为 11.8 和 8（另需 zlibwapi.dll）。Windows 上还需要最新的 Visual C++ 运行库。',
  });
}

function builtForCuda11(scene: Scene): Advice | undefined {
  if (scene.cuda !== '11' && scene.cudnn !== '8') return undefined;
  return offer(
    {
      en: 'This onnxruntime-gpu is older than 1.19, and wants CUDA 11.8 and cuDNN 8. With CUDA 12, uninstall onnxruntime and onnxruntime-gpu, install a current "onnxruntime-gpu[cuda,cudnn]", and call onnxruntime.preload_dlls() before making a session. To keep it, install CUDA 11.8 and cuDNN 8, with their library folders on Path or LD_LIBRARY_PATH.',
      zh: '这个 onnxruntime-gpu 早于 1.19，需要 CUDA 11.8 和 cuDNN 8。使用 CUDA 12 时，请卸载 onnxruntime 和 onnxruntime-gpu，安装最新的“onnxruntime-gpu[cuda,cudnn]”，并在创建会话前调用 onnxruntime.preload_dlls()。若要保留现有版本，请安装 CUDA 11.8 和 cuDNN 8，并把它们的库文件夹加入 Path 或 LD_LIBRARY_PATH。',
    },
    ...currentBuild(scene),
    change(scene.cudnn ? { kind: 'cudnn', cudnn: '8' } : { kind: 'install', cuda: '11' }),
  );
}

export const onnxRuntime: Program = {
  id: 'onnxruntime-gpu',
  packages: [],
  errors: [
    {
      cause: 'add-on-mismatch',
      mends: [
        'cpu-only-build',
        'cuda-library-missing',
        'cudnn-library-missing',
        'no-kernel-image',
        'no-matching-wheel',
      ],
      hints: [
        [
          re`only api versions \[?1, \d+|given version \[\d+\] is not supported, only version 1 to
            |type initializer for microsoft\.ml\.onnxruntime\.nativemethods`,
          'ORT error: only API versions [1, 17] are supported',
          'ORT error: the given version [14] is not supported, only version 1 to 10',
          'error in the type initializer for Microsoft.ML.OnnxRuntime.NativeMethods',
        ],
      ],
      advise: (scene) =>
        /only (?:api )?version|initializer/.test(scene.line) ? nativeLibrary() : outsidePip(scene),
    },
    {
      cause: 'no-matching-wheel',
      mends: ['no-matching-wheel'],
      advise: (scene) =>
        /supported wheel/.test(scene.line)
          ? undefined
          : offer(
              {
                en: 'Drop the pin on onnxruntime-gpu, or use a 64-bit Python that it has wheels for: 3.10 up to 1.14, 3.11 up to 1.16, and 3.12 from 1.17. Upgrade pip too. There is no GPU wheel for macOS or Alpine: install plain onnxruntime there. A Jetson needs the wheel for its JetPack, from the Jetson Zoo.',
                zh: '去掉 onnxruntime-gpu 固定的版本号，或使用它提供 wheel 的 64 位 Python：1.14 及以前用 3.10，至 1.16 用 3.11，1.17 起用 3.12，并升级 pip。macOS 和 Alpine 没有 GPU 版 wheel，请安装普通的 onnxruntime。Jetson 需要 Jetson Zoo 中与 JetPack 对应的 wheel。',
              },
              ...currentBuild(scene),
            ),
    },
    {
      cause: 'gpu-call-failed',
      resemblances: [
        [
          re`tensorrt ep (could not|failed to) (build|create|deserialize)|has no shape specified please run shape`,
          'error: TensorRT EP could not build an engine',
          'TensorRT error: x has no shape specified. Please run shape inference',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'Leave TensorrtExecutionProvider out of the providers, and CUDA runs the model. To keep it, delete the engine cache, add shapes to the model as below, raise trt_max_workspace_size, and use the TensorRT that this ONNX Runtime was built for (10.8 or later for RTX 50).',
            zh: '从 providers 中去掉 TensorrtExecutionProvider，模型就会由 CUDA 运行。若要保留它，请删除引擎缓存，按下面的方法为模型补全形状，调大 trt_max_workspace_size，并使用该 ONNX Runtime 对应的 TensorRT（RTX 50 需要 10.8 及以上）。',
          },
          program(
            `${scene.interpreter} -m onnxruntime.tools.symbolic_shape_infer --input model.onnx --output shaped.onnx --auto_merge`,
          ),
        ),
    },
    {
      cause: 'gpu-call-failed',
      mends: ['gpu-call-failed', 'cudnn-version-mismatch'],
      resemblances: [
        [
          re`cudnn_fe failure \d|failed to initialize cudnn frontend|cudnn error executing cudnn`,
          'CUDNN_FE failure 8 in a Conv node',
          'Failed to initialize CUDNN Frontend',
          'CUDNN error executing cudnnAddTensor',
        ],
      ],
      advise: (scene) =>
        /cudnn/.test(scene.line)
          ? offer(
              {
                en: 'Free the GPU’s memory, and give the CUDA provider the option cudnn_conv_algo_search="DEFAULT". Then use a current ONNX Runtime with one cuDNN 9 for its CUDA, and no other copy on the library path; in Python, call onnxruntime.preload_dlls() first. GTX 10 and older need cuDNN 9.10 or earlier ("nvidia-cudnn-cu12<9.11"). For BAD_PARAM, check the input’s shape and turn graph optimisation off.',
                zh: '释放显存，并为 CUDA provider 设置选项 cudnn_conv_algo_search="DEFAULT"。然后使用最新的 ONNX Runtime，搭配一份与其 CUDA 对应的 cuDNN 9，库搜索路径中不要有其他副本；Python 中请先调用 onnxruntime.preload_dlls()。GTX 10 及更早的 GPU 需要 cuDNN 9.10 及以前的版本（“nvidia-cudnn-cu12<9.11”）。如果是 BAD_PARAM，请检查输入形状并关闭图优化。',
              },
              ...(outsidePip(scene) ? [] : currentBuild(scene)),
            )
          : outsidePip(scene),
    },
    {
      cause: 'corrupt-download',
      resemblances: [
        [re`invalid_protobuf${amid('onnx')}`, '[ONNXRuntimeError] INVALID_PROTOBUF in face.onnx'],
      ],
      advise: () =>
        ownFault({
          en: 'The model file is incomplete, or is no ONNX file. Delete it, download it again (with "git lfs pull" in a clone), and compare its size with the original’s.',
          zh: '模型文件不完整，或不是 ONNX 文件。请删除后重新下载（克隆的仓库请用“git lfs pull”），并与原文件核对大小。',
        }),
    },
    {
      cause: 'cuda-library-missing',
      mends: ['cuda-library-missing', 'cudnn-library-missing'],
      advise: builtForCuda11,
    },
    {
      cause: 'runtime-missing',
      hints: [
        [
          re`cannot import name (get_all_providers|runoptions)|cannot load onnxruntime\.capi|dll load failed while importing onnxruntime_pybind`,
          "cannot import name 'get_all_providers'",
          'Cannot load onnxruntime.capi',
          'DLL load failed while importing onnxruntime_pybind11_state',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'On Windows, install the latest Visual C++ Redistributable (x64), and import onnxruntime before PyQt. Then uninstall onnxruntime and onnxruntime-gpu, and install one current release. An old onnxruntime-gpu imports only with its exact CUDA and cuDNN on the library path: 10.0 up to 1.1, 10.1 up to 1.4 and 10.2 up to 1.6.',
            zh: 'Windows 上请安装最新的 Visual C++ 运行库（x64），并在 PyQt 之前导入 onnxruntime。然后卸载 onnxruntime 和 onnxruntime-gpu，只安装其中一个的最新版本。旧版 onnxruntime-gpu 必须能在库搜索路径中找到对应的 CUDA 和 cuDNN 才能导入：1.1 及以前为 10.0，至 1.4 为 10.1，至 1.6 为 10.2。',
          },
          ...(scene.system === 'linux'
            ? []
            : [program('winget install Microsoft.VCRedist.2015+.x64')]),
          ...currentBuild(scene),
        ),
    },
    {
      cause: 'cpu-only-build',
      hints: [
        [
          re`cuda execution provider is not enabled|entry ?point.{0,40}ortsessionoptionsappendexecutionprovider_cuda`,
          'CUDA execution provider is not enabled here',
          'no entry point OrtSessionOptionsAppendExecutionProvider_CUDA',
        ],
      ],
      advise: nativeLibrary,
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`required to explicitly set the providers`,
          'ValueError: you are required to explicitly set the providers',
        ],
      ],
      advise: () =>
        offer({
          en: 'Pass providers=["CUDAExecutionProvider", "CPUExecutionProvider"] to InferenceSession, or update the program that makes the session.',
          zh: '创建 InferenceSession 时传入 providers=["CUDAExecutionProvider", "CPUExecutionProvider"]，或更新创建会话的程序。',
        }),
    },
    {
      cause: 'release-clash',
      hints: [
        [
          re`unsupported model ir version|current official support for domain|could not find an implementation for.{0,80}node`,
          'Unsupported model IR version: 11',
          'error: current official support for domain ai.onnx ends at 19',
          'Could not find an implementation for Relu(14) node',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'Upgrade ONNX Runtime (which may take a newer Python), or export the model again with an older onnx package and opset. If one operator is missing, export it in float32, with int64 indices and uint8 quantisation.',
            zh: '升级 ONNX Runtime（可能需要更新的 Python），或用较旧的 onnx 软件包和 opset 重新导出模型。如果只是缺少某个算子，请用 float32、int64 索引和 uint8 量化导出。',
          },
          pip(scene, 'install --upgrade onnxruntime-gpu'),
        ),
    },
    {
      cause: 'gpu-package-failed',
      mends: ['gpu-package-failed'],
      advise: (scene) =>
        /broadcast|invalid (?:dimensions|rank|feed)|input data type|reshape|shape mismatch/.test(
          scene.line,
        )
          ? ownFault({
              en: 'Give the inputs the names, shapes and types that session.get_inputs() lists, or export the model again with dynamic axes. If they fit, turn graph optimisation off (ORT_DISABLE_ALL) and upgrade ONNX Runtime.',
              zh: '让输入的名称、形状和类型与 session.get_inputs() 一致，或用动态维度重新导出模型。如果已经一致，请关闭图优化（ORT_DISABLE_ALL）并升级 ONNX Runtime。',
            })
          : outsidePip(scene),
    },
    {
      cause: 'cuda-library-missing',
      hints: [
        [re`please install tensorrt libraries`, 'EP Error: please install TensorRT libraries'],
        [
          re`no data transfer registered for copying`,
          'onnxruntime error: no data transfer registered for copying tensors',
        ],
      ],
      // Where the CUDA provider fails too, TensorRT is the lesser problem.
      advise: (scene) =>
        /providers_cuda|create cudaexec|cuda_path is set|no data transfer/.test(scene.text)
          ? (outsidePip(scene) ?? builtForCuda11(scene) ?? replaceFramework(scene))
          : offer(
              {
                en: 'Leave TensorrtExecutionProvider out of the providers, and CUDA is used. To use it, install the TensorRT that this ONNX Runtime was built for (10 from release 1.18), with its libraries on the library path.',
                zh: '从 providers 中去掉 TensorrtExecutionProvider，就会使用 CUDA。若要使用它，请安装该 ONNX Runtime 对应的 TensorRT（1.18 起为 10），并把它的库文件夹加入库搜索路径。',
              },
              pip(scene, 'install', 'tensorrt-cu12==10.*'),
              exposeFolders(scene, 'tensorrt_libs'),
            ),
    },
    {
      cause: 'none',
      resemblances: [
        [
          re`gpu device discovery failed|serializing optimized model with|removing initializer.{0,120}not used by any node`,
          '[W:onnxruntime] GPU device discovery failed',
          'Serializing optimized model with a high level',
          'Removing initializer w1, which is not used by any node',
        ],
      ],
      advise: () => undefined,
    },
  ],
};
