import type { AddOnError, Advice, Scene } from '../../explain/cause';
import { amid, re, unless } from '../../explain/pattern';
import { IS_FATAL, notLoaded } from '../../explain/phrases';
import { exposeFolders, offer, pip, wheelMajor } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change } from '../../model/remedy';
import { defineMessages, sentences } from '../../text';

const words = defineMessages({
  jetson: {
    en: 'On a Jetson, TensorRT comes from JetPack and not from pip: "sudo apt install nvidia-jetpack", then use the system’s Python, or an environment made from it with --system-site-packages. A container needs "--runtime nvidia", and JetPack 6 may lack nvidia-l4t-dla-compiler.',
    zh: 'Jetson 上的 TensorRT 来自 JetPack 而不是 pip：请运行“sudo apt install nvidia-jetpack”，然后使用系统 Python，或由它加上 --system-site-packages 创建的环境。容器需要“--runtime nvidia”；JetPack 6 可能还缺少 nvidia-l4t-dla-compiler。',
  },
  archive: {
    en: 'With NVIDIA’s archive of that release, put its lib and bin folders on LD_LIBRARY_PATH or Path instead; releases before 8, and before 10 on Windows, come only that way.',
    zh: '如果用的是该版本的 NVIDIA 压缩包，请改为把其 lib 和 bin 文件夹加入 LD_LIBRARY_PATH 或 Path；8 之前的版本（Windows 上为 10 之前）只能这样安装。',
  },
  start: {
    en: 'TensorRT cannot start CUDA. Most often it is built for a newer CUDA than the driver runs: pip’s plain "tensorrt" is for CUDA 13. Remove it and take the build of your driver’s and PyTorch’s CUDA, or update the driver. "nvidia-smi" must list the GPU there; a container needs "--gpus all".',
    zh: 'TensorRT 无法初始化 CUDA。最常见的原因是它所用的 CUDA 比驱动支持的更新：pip 上不带后缀的“tensorrt”是 CUDA 13 版本。请卸载它，改为安装与驱动和 PyTorch 的 CUDA 一致的版本，或更新驱动。“nvidia-smi”必须能列出 GPU；容器需要“--gpus all”。',
  },
  unread: {
    en: 'The engine did not load. Check its path and the free GPU memory, and load its plug-ins first (init_libnvinfer_plugins). An Ultralytics engine starts with metadata that only Ultralytics reads.',
    zh: '引擎没有加载成功。请检查其路径和可用显存，并先加载所需插件（init_libnvinfer_plugins）。Ultralytics 导出的引擎开头带有只有它自己能读取的元数据。',
  },
  kernel: {
    en: 'Beside PyTorch, import pycuda.autoprimaryctx in place of pycuda.autoinit, push the context in each thread, and check the buffers’ sizes. If it fails while building, use a TensorRT that supports the GPU, with the CUDA and cuDNN that it was built for (CUDA 10.2 needs its cuBLAS patches), or leave cuBLASLt out with "--tacticSources=-CUBLAS_LT". Then build the engine again here.',
    zh: '与 PyTorch 同用时，请导入 pycuda.autoprimaryctx 而不是 pycuda.autoinit，在每个线程中 push 上下文，并检查缓冲区大小。如果在构建时失败，请使用支持该 GPU 的 TensorRT，以及与之配套的 CUDA 和 cuDNN（CUDA 10.2 需要安装 cuBLAS 补丁），或用“--tacticSources=-CUBLAS_LT”排除 cuBLASLt。然后在本机重新构建引擎。',
  },
  source: {
    en: 'The source is for another TensorRT major. Take the project’s branch for yours, or install the TensorRT that it names and point the build at that one alone. Plug-ins for 8 and later need noexcept on their methods; the UFF and Caffe parsers end with 8.6.',
    zh: '这份源码是为另一个主版本的 TensorRT 写的。请改用项目中对应你的版本的分支，或安装项目指定的 TensorRT，并让构建只使用它。8 及以上版本的插件方法需要加 noexcept；UFF 和 Caffe 解析器只提供到 8.6。',
  },
});

function swapBuild(scene: Scene): Advice {
  return offer(
    words.start(),
    pip(scene, 'uninstall -y tensorrt tensorrt-cu13 tensorrt-cu13-libs tensorrt-cu13-bindings'),
    pip(scene, 'install --force-reinstall tensorrt-cu12'),
    change({ kind: 'driver' }),
  );
}

function install(scene: Scene): Advice {
  if (/jetson|jetpack|tegra\b|nvdla/.test(scene.text)) return offer(words.jetson());
  const major = /(?:\.so\.|_)(\d\d?)\b/.exec(scene.library ?? '')?.[1];
  // Before release 10 there was one package, for CUDA 12.
  const name = Number(major) < 10 ? 'tensorrt' : `tensorrt-cu${Math.max(12, wheelMajor(scene))}`;
  const requirement = major ? `${name}==${major}.*` : name;
  const path = major ? [exposeFolders(scene, 'tensorrt_libs')] : [];
  const fix = sentences(addOnFixes.tensorRt({ requirement }), words.archive(), words.jetson());
  if (Number(major) < (scene.system === 'windows' ? 10 : 8)) return offer(words.archive());
  // pip calls a half-installed TensorRT satisfied, and its cache keeps the empty wheel.
  const command = /tensorrt_(?:bindings|libs)/.test(scene.line)
    ? 'install --force-reinstall --no-cache-dir'
    : 'install';
  return offer(fix, pip(scene, command, requirement), ...path);
}

function installWheel(scene: Scene): Advice | undefined {
  if (/tensorrt.llm|cmake|\.(?:cpp|cu|h)\b/.test(scene.near)) return undefined;
  const name = `tensorrt-cu${Math.max(12, wheelMajor(scene))}`;
  return offer(
    {
      en: 'Upgrade pip and install a current TensorRT with NVIDIA’s index, which holds the real wheels. Releases before 10 have none there for Windows or for Python 3.12: take the wheel in NVIDIA’s zip, with its lib folder on Path. On a Jetson, use JetPack’s python3-libnvinfer, in an environment made with --system-site-packages.',
      zh: '升级 pip，并加上 NVIDIA 的软件源安装最新的 TensorRT，真正的 wheel 在那里。10 之前的版本在该源中没有 Windows 和 Python 3.12 的 wheel：请使用 NVIDIA 压缩包中的 wheel，并把其 lib 文件夹加入 Path。Jetson 上请使用 JetPack 的 python3-libnvinfer，并用 --system-site-packages 创建环境。',
    },
    pip(scene, 'install --upgrade pip wheel'),
    pip(scene, 'install --no-cache-dir --extra-index-url https://pypi.nvidia.com', name),
  );
}

export const tensorRtErrors: AddOnError[] = [
  {
    cause: 'cuda-library-missing',
    signs: [
      [
        re`${notLoaded(re`nv(infer|onnxparser)\w{0,16}\.(so(\.\d+)?|dll)`)}${unless(re`dlerror|could not load dynamic`)}`,
        'libnvinfer.so.10: cannot open shared object file',
      ],
      [
        re`unable to load library (lib)?nvinfer_builder|libnvdla_\w{1,12}\.so cannot open`,
        'Unable to load library: libnvinfer_builder_resource.so',
        'error: libnvdla_compiler.so: cannot open it',
      ],
    ],
    advise: install,
  },
  {
    cause: 'package-missing',
    hints: [
      [re`no module named tensorrt\w*(?![\w.])${IS_FATAL}`, "No module named 'tensorrt_bindings'"],
    ],
    advise: install,
  },
  {
    cause: 'add-on-mismatch',
    mends: ['no-kernel-image'],
    signs: [
      [
        re`engine plan file is (not compatible|generated on an incompatible)
        |size of serialized engine|serialization assertion.{0,120}failed|version tag does not match`,
        'The engine plan file is not compatible with this TensorRT',
        'version tag does not match',
        'Serialization assertion tag == 1 failed',
        'error: wrong size of serialized engine',
      ],
    ],
    hints: [
      [
        re`target gpu sm \d+ is not supported|engine plan file across different models`,
        'Target GPU SM 61 is not supported',
        'warning: an engine plan file across different models of devices',
      ],
    ],
    advise: ({ line }) =>
      /sm (?:[56]\d|70) is/.test(line)
        ? offer({
            en: 'This TensorRT has dropped your GPU. Use 8.6 for GTX 10 cards, or 10.4 for a V100, and build the engine again.',
            zh: '这个版本的 TensorRT 已不再支持你的 GPU。GTX 10 系列请用 8.6，V100 请用 10.4，并重新构建引擎。',
          })
        : { fix: addOnFixes.tensorRtEngine(), isHarmless: /not recommended/.test(line) },
  },
  {
    cause: 'no-matching-wheel',
    mends: ['no-matching-wheel', 'build-failed'],
    resemblances: [
      [
        re`tensorrt (currently only builds wheels|does not currently build wheels)|suitable distribution for.{0,24}tensorrt`,
        'RuntimeError: TensorRT currently only builds wheels for x86_64',
        'error: no suitable distribution for tensorrt',
      ],
    ],
    advise: installWheel,
  },
  {
    cause: 'headers-missing',
    signs: [
      [
        re`nv(infer\w{0,16}|onnxparser)\.h.{0,4}(no such file|file not found|cannot be)|(cannot find -l|cannot open include file: )nv(infer|onnxparser)
        |could not find tensorrt \(missing`,
        'fatal error: NvInfer.h: No such file or directory',
        'ld: cannot find -lnvinfer',
        'Could NOT find TensorRT (missing: TensorRT_LIBRARY)',
      ],
    ],
    advise: () =>
      offer({
        en: 'Neither the CUDA Toolkit nor pip’s tensorrt has TensorRT’s headers. Install tensorrt-dev from NVIDIA’s repository, or unpack its archive and give the build its include and lib folders: include_directories and link_directories in CMakeLists.txt, or the project’s setting, such as TensorRT_ROOT or --trt_root. NVIDIA’s TensorRT container has it all.',
        zh: 'CUDA 工具包和 pip 的 tensorrt 都不含 TensorRT 的头文件。请从 NVIDIA 软件源安装 tensorrt-dev，或解压其压缩包，并把 include 和 lib 文件夹告诉构建系统：CMakeLists.txt 中的 include_directories 和 link_directories，或项目的设置项（如 TensorRT_ROOT、--trt_root）。NVIDIA 的 TensorRT 容器已包含全部文件。',
      }),
  },
  {
    cause: 'release-clash',
    hints: [
      [
        re`tensorrt\.\w{1,30} object has no attribute (build_(cuda_)?engine|max_(workspace|batch)_size|num_bindings|\w{0,8}binding\w{0,10}|execute_async(_v2)?|fp16_mode)
        |nvinfer1::\w{1,30}.{0,4}has no member named`,
        "AttributeError: 'tensorrt.Builder' object has no attribute 'build_engine'",
        "error: 'class nvinfer1::IBuilder' has no member named 'destroy'",
      ],
    ],
    advise: () =>
      offer({
        en: 'The code is for another TensorRT major. Install the one that the project names (8.6 for most older code, 7 for build_cuda_engine), or update the project. From 10 on, use build_serialized_network, config.set_memory_pool_limit, num_io_tensors, get_tensor_shape and execute_async_v3 (enqueueV3, and delete in place of destroy, in C++).',
        zh: '这段代码是为另一个主版本的 TensorRT 写的。请安装项目指定的版本（多数旧代码用 8.6，build_cuda_engine 需要 7），或更新项目。从 10 起请改用 build_serialized_network、config.set_memory_pool_limit、num_io_tensors、get_tensor_shape 和 execute_async_v3（C++ 中用 enqueueV3，并用 delete 代替 destroy）。',
      }),
  },
  {
    cause: 'gpu-package-failed',
    resemblances: [
      [
        re`(could not find any implementation for node|could not find plugin|no importer registered for op|no optimization profile has been defined
        |network must have at least one output|failed to (build|create) (the )?(tensorrt )?engine|building (tensorrt )?engine failed)${amid(re`tensorrt|\btrt\b|ibuilder`)}`,
        '[TRT] error: could not find any implementation for node conv1',
      ],
    ],
    advise: () =>
      offer({
        en: 'Go by TensorRT’s first error. With no implementation for a node, free the GPU and raise the workspace limit. With an unknown operator or plug-in, upgrade TensorRT, or load the plug-in’s library and call init_libnvinfer_plugins first. Dynamic inputs need an optimisation profile (minShapes, optShapes and maxShapes). No output means that the ONNX file did not parse: export it again and simplify it.',
        zh: '请以 TensorRT 的第一条错误为准。节点没有可用的实现时，请释放显存并调高工作空间上限。算子或插件未知时，请升级 TensorRT，或先加载插件库并调用 init_libnvinfer_plugins。动态输入需要优化配置（minShapes、optShapes 和 maxShapes）。没有输出说明 ONNX 文件解析失败：请重新导出并简化模型。',
      }),
  },
  {
    cause: 'cudnn-version-mismatch',
    mends: ['cudnn-version-mismatch', 'mixed-libraries'],
    advise: ({ line, text }) =>
      /linked against \D{1,24}(\d+)\..{0,24}loaded \D{1,24}\1\./.test(line) &&
      !/error|\[e\]|fail/.test(text)
        ? {
            isHarmless: true,
            fix: {
              en: 'Within one major version this is only a warning. To silence it, put the release that it names first on the library path; PyTorch loads its own copy.',
              zh: '主版本相同时这只是警告。要消除它，请把消息中提到的版本放在库搜索路径最前面；PyTorch 会加载自带的那一份。',
            },
          }
        : undefined,
  },
  {
    cause: 'package-missing',
    hints: [
      [
        re`trtexec: (command )?not found|trtexec is not recognized`,
        'sh: trtexec: command not found',
        "error: 'trtexec' is not recognized",
      ],
    ],
    advise: () =>
      offer({
        en: 'pip’s tensorrt has no trtexec. Add /usr/src/tensorrt/bin (from apt or JetPack), or the bin folder of NVIDIA’s archive, to the path.',
        zh: 'pip 的 tensorrt 不含 trtexec。请把 /usr/src/tensorrt/bin（apt 或 JetPack 安装）或 NVIDIA 压缩包中的 bin 文件夹加入路径。',
      }),
  },
  {
    cause: 'none',
    resemblances: [
      [
        re`generated with int64 weights|tactics do not have sufficient workspace`,
        'the model was generated with INT64 weights',
        'some tactics do not have sufficient workspace',
      ],
    ],
    advise: () => undefined,
  },
  {
    cause: 'driver-too-old',
    mends: ['driver-too-old'],
    signs: [
      [
        re`cuda initialization failure with error 35\b`,
        'CUDA initialization failure with error 35',
      ],
    ],
    advise: swapBuild,
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`cuda initialization failure with error|init\(\) factory function returned nullptr`,
        'CUDA initialization failure with error 1',
        'TypeError: init(): factory function returned nullptr',
      ],
    ],
    advise: swapBuild,
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`nonetype object has no attribute (create_execution_context|num_bindings|num_io_tensors)|deserialize (the )?cuda engine (failed|\d{1,4} error code)
        |failed to deserialize (the )?(cuda )?engine|engine deserialization failed`,
        "AttributeError: 'NoneType' object has no attribute 'num_io_tensors'",
        'error: deserializeCudaEngine failed',
        'error: failed to deserialize the engine',
        'error: engine deserialization failed',
      ],
    ],
    advise: () => offer(sentences(addOnFixes.tensorRtEngine(), words.unread())),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`error code 1 (cask|cudnn|cutensor|myelin)|assertion cublasstatus == cublas_status_success`,
        'Error Code 1: Cask',
        'Error: assertion cublasStatus == CUBLAS_STATUS_SUCCESS',
      ],
    ],
    advise: () => offer(words.kernel()),
  },
  {
    cause: 'build-failed',
    mends: ['compile-failed'],
    resemblances: [
      [
        re`(error(?! code)|looser).{0,200}nvinfer1::|nv(uff|caffe)parser\.h.{0,4}no such|does not override a base class${amid('tensorrt|yololayer')}`,
        'error: f clashes with nvinfer1::IPluginV2',
        'error: NvCaffeParser.h: No such file',
        'tensorrt/a.h: error: f does not override a base class member',
      ],
    ],
    advise: () => offer(words.source()),
  },
];
