import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { buildLine, isTorchExtension, matchCompanions, rebuildExtension } from '../extensions';
import { COMPILED_MODULE, GPU_PROGRAM } from '../gpu-packages';
import { amid, re } from '../pattern';
import { CANNOT, IS_FATAL, IS_MISSING } from '../phrases';
import { offer, replaceTorch } from '../remedies';

export const extensionMismatch: Cause = {
  id: 'extension-mismatch',
  title: {
    en: 'A compiled package was built for another PyTorch',
    zh: '编译型扩展与当前 PyTorch 不匹配',
  },
  meaning: {
    en: 'A package with compiled code fits only the PyTorch and the CUDA that it was built for, and another PyTorch is installed now.',
    zh: '含编译代码的软件包只适用于构建它时所用的 PyTorch 和 CUDA，而现在安装的是另一个 PyTorch。',
  },
  fix: {
    en: 'Rebuild that package against the installed PyTorch, with pip’s "--no-build-isolation --no-cache-dir --force-reinstall --no-deps", or install its wheel for exactly this PyTorch and CUDA. For code that compiles as it runs, delete its cache (torch_extensions), and have ninja and one toolkit of PyTorch’s CUDA on PATH. Import torch before the extension. If the same error returns, build its newest release.',
    zh: '用 pip 的“--no-build-isolation --no-cache-dir --force-reinstall --no-deps”针对已安装的 PyTorch 重新编译该软件包，或安装与当前 PyTorch 和 CUDA 完全对应的 wheel。对于运行时才编译的代码，请删除其缓存（torch_extensions），并确保 ninja 和与 PyTorch 的 CUDA 相同的工具包在 PATH 中。请先导入 torch，再导入扩展。如果仍然报同样的错，请改为构建它的最新版本。',
    remedies: [look('checkup')],
  },
  avoid: {
    en: 'Reinstalling CUDA or the driver changes nothing, and a plain reinstall takes the same wheel from pip’s cache.',
    zh: '重装 CUDA 或驱动没有用；直接重装该软件包也只会从 pip 缓存中取到同一个 wheel。',
  },
  proofs: [
    [
      re`undefined symbol: (_z[a-z]{0,4}\d{1,2}(c10|at\d|torch|caffe2)|_z\w{0,80}(3c10|2at6tensor)
        |thp?[a-z]{0,12}_|(aoti_)?torch_)`,
      '/env/lib/python3.11/site-packages/mamba_ssm/scan.so: undefined symbol: _ZN3c104cuda3fooEv',
    ],
  ],
  signs: [
    [
      re`operator torchvision::\w+ does not exist|couldn't load custom c\+\+ ops
        |torchvision::\w+ with arguments from (the )?cuda
        |torch(vision|audio)? (and torch\w+ )?were compiled with different cuda
        |torch has cuda version.{0,12}(and|whereas) torch\w+ has
        |partially initialized module torchvision
        |(could not (find module|load this library)|winerror 127).{0,240}libtorchaudio
        |could not load libtorchcodec|could not load any common_ops`,
      'RuntimeError: operator torchvision::roi_align does not exist',
      'partially initialized module torchvision',
      'could not load libtorchcodec',
      'could not load any common_ops',
      "Couldn't load custom C++ ops",
      "Could not run 'torchvision::nms' with arguments from the 'CUDA' backend",
      'PyTorch and torchvision were compiled with different CUDA versions',
      'PyTorch has CUDA version 12.8 whereas TorchAudio has 12.6',
      'Could not load this library: libtorchaudio.so',
    ],
    [
      re`\?\w{1,80}@(\w{1,60}@){0,3}(c10|at|torch)@@${amid(re`entry point|输入点`)}
        |dll load failed while importing \w+: (the specified procedure|找不到指定的程序)
        |dll load failed while importing (_c|_ext|\w+_cuda|_fused
        |_qattn\w*)\b${amid(re`packages\\+(?!torch\\)|flash_attn|sageatt`)}(?!${amid(re`from torch\._c import|cupy|pycuda`)})`,
      'entry point ?get@Impl@c10@@QEAA is not found in _C.pyd',
      'ImportError: DLL load failed while importing _ext: The specified procedure could not be found.',
      'File "D:\\e\\Lib\\site-packages\\gsplat\\a.py"\nDLL load failed while importing _C',
    ],
  ],
  hints: [
    [
      re`no module named (\w+\._(c|ext)|\w+_cuda|amp_c)['"]${IS_FATAL}|name _c is not defined
        |cannot import name (_c|\w+_ops)['"]|_opnamespace _\w+ object has no attribute
        |lib(torch\w*|c10)\.so ${IS_MISSING}`,
      "ModuleNotFoundError: No module named 'mmcv._ext'",
      "NameError: name '_C' is not defined",
      "cannot import name '_C' from 'pytorch3d'",
      "'_OpNamespace' '_C' object has no attribute 'silu'",
      'libc10.so: cannot open shared object file',
    ],
  ],
  resemblances: [
    [
      re`dll load failed while importing (\w{0,8}_c\b|${COMPILED_MODULE}:)`,
      'ImportError: DLL load failed while importing _C: no such module',
    ],
    [
      re`no module named \w+\._(c|ext)\.\w|_opnamespace \w+ object has no attribute
        |module (\w{1,40}_(cuda|rasterizer|ext|kernels?)) has no attribute|\bkernels? could not be (loaded|imported)
        |undefined symbol: __fatbinwrap`,
      "No module named 'trainer._C.fused'",
      "error: '_OpNamespace' 'ours' object has no attribute 'scan'",
      "module 'render_cuda' has no attribute 'draw'",
      'error: the kernels could not be loaded',
      'a.so: undefined symbol: __fatbinwrap_4',
    ],
    [
      re`(no module named|cannot import name|${CANNOT} import|error: name) ${COMPILED_MODULE}['"]${IS_FATAL}(?=${amid(re`${GPU_PROGRAM}|kernel`)})
        |((cuda|c\+\+|custom) (extension|kernel|op)s?|_(kernels|cuda|ext)) (is |are |was |were )?not (installed|compiled|built|available|found)
        |${CANNOT} (import|load) (the )?(cuda|c\+\+|compiled) (extension|kernel|op)
        |\.so: undefined symbol(?=${amid(re`packages[\\/]|\.cpython`)})(?=${amid(GPU_PROGRAM)})`,
      "ModuleNotFoundError: No module named 'quant_kernels'",
      'CUDA extension not installed',
      'failed to load the CUDA kernels',
      'ImportError: render_cuda.cpython-310.so: undefined symbol: _Z3foo',
    ],
  ],
  leadsTo: ['cpu-only-build', 'toolkit-framework-mismatch', 'package-missing', 'runtime-missing'],
  machine: { topic: 'gpu', findings: ['add-on-mismatch', 'packages-mixed', 'cpu-only-build'] },
  advise(scene) {
    if (/torchvision|torchaudio|custom c\+\+ ops/.test(scene.line)) return matchCompanions(scene);
    const other = /pytorch and (torch_[a-z_]{1,20}) were/.exec(scene.line)?.[1];
    if (other) return rebuildExtension({ ...scene, package: other.replaceAll('_', '-') });
    const advice =
      scene.package === 'torch'
        ? offer(pythonFixes.torchItself(), ...(replaceTorch(scene)?.fix?.remedies ?? []))
        : rebuildExtension(scene);
    const isAbsent =
      /no module named|not defined|cannot import name|has no attribute|not (?:installed|compiled|built)/.test(
        scene.line,
      );
    if (!isAbsent) return advice;
    const build = offer(
      symptomFixes.buildItsPart({ name: pythonFixes.thePackage() }),
      buildLine(scene),
    );
    return { ...(isTorchExtension(scene) ? advice : build), meaning: pythonFixes.notBuilt() };
  },
};
