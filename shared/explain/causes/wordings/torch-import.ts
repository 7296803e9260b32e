import { program } from '../../../model/remedy';
import { defineMessages, type Text } from '../../../text';
import type { Advice, Scene, Sign, Wording } from '../../cause';
import { rebuildExtension } from '../../extensions';
import { amid, re } from '../../pattern';
import { CUDA_LIBRARY } from '../../phrases';
import { offer, replaceTorch } from '../../remedies';

const messages = defineMessages({
  ownDll: {
    en: 'Install the latest Visual C++ Redistributable (x64), and import torch before PyQt, Paddle or other packages that bring DLLs of their own. If it stays, PyTorch’s files are damaged or of mixed releases: uninstall it with both pip and conda, delete site-packages\\torch, and install it again in a 64-bit Python, with no other CUDA or cuDNN on Path. Avoid 2.4.0, whose fbgemm.dll lacks a library; for error 1114 try 2.8, and for 182 conda’s intel-openmp. A bundled program needs its newest release, unpacked afresh.',
    zh: '请安装最新的 Visual C++ 运行库（x64），并在 PyQt、Paddle 等自带 DLL 的软件包之前导入 torch。如果仍然报错，说明 PyTorch 的文件已损坏或混有不同版本：请用 pip 和 conda 都卸载一遍，删除 site-packages\\torch，再在 64 位 Python 中重装，并确保 Path 中没有其他 CUDA 或 cuDNN。请避开 2.4.0（它的 fbgemm.dll 缺少依赖库）；错误 1114 可改用 2.8，错误 182 可安装 conda 的 intel-openmp。整合包请下载最新版本并重新解压。',
  },
  hiddenOrBroken: {
    en: 'Python found an incomplete PyTorch. Start it from a folder that holds no "torch" folder or torch.py, such as PyTorch’s source, and restart a notebook. Otherwise uninstall torch, delete what is left of site-packages/torch, and install it again with the Python that runs the program.',
    zh: 'Python 找到的 PyTorch 不完整。请换到不含“torch”文件夹或 torch.py 的位置（不要在 PyTorch 源码文件夹中）启动，并重启 Notebook。否则请卸载 torch，删除残留的 site-packages/torch，再用运行程序的那个 Python 重装。',
  },
  splitLibrary: {
    en: 'Only PyTorch 1.8 to 1.13 for CUDA 11 has this file, so a compiled add-on (mmcv, PyTorch3D, torch-scatter, torchaudio) was made for one of those. Uninstall the add-on that the traceback names last, and install its wheel for exactly your PyTorch and CUDA, or compile it with "--no-build-isolation --no-cache-dir". Or install the CUDA build of the PyTorch that it was made for.',
    zh: '只有 CUDA 11 版的 PyTorch 1.8 至 1.13 才有这个文件，说明某个编译型扩展（mmcv、PyTorch3D、torch-scatter、torchaudio）是针对这些版本构建的。请卸载调用栈中最后出现的扩展，改为安装与你的 PyTorch 和 CUDA 完全对应的 wheel，或加上“--no-build-isolation --no-cache-dir”重新编译。也可以改为安装它所针对的 CUDA 版 PyTorch。',
  },
  executableStack: {
    en: 'glibc 2.41 and later refuse this older library. Upgrade its package, or run "patchelf --clear-execstack" on the file that the error names. The variable below works round it.',
    zh: 'glibc 2.41 及更高版本拒绝加载这个较旧的库。请升级它所属的软件包，或对报错中的文件运行“patchelf --clear-execstack”。设置下面的变量可以暂时绕过。',
  },
  noMapping: {
    en: 'The library could not be mapped into memory. Raise the limit on memory ("ulimit -v", the job’s or the container’s), and keep the environment and TMPDIR off disks mounted "noexec". Otherwise reinstall its package.',
    zh: '无法把该库映射到内存。请调高内存上限（“ulimit -v”，或作业、容器的限制），并且不要把环境和 TMPDIR 放在以“noexec”挂载的磁盘上。否则请重装它所属的软件包。',
  },
  sameAbi: {
    en: 'Link the same PyTorch whose headers you compile with, and use its C++ ABI: set -D_GLIBCXX_USE_CXX11_ABI to what torch.compiled_with_cxx11_abi() shows, or take the cxx11-abi libtorch. In CMake, link TORCH_LIBRARIES and add TORCH_CXX_FLAGS. Then build afresh.',
    zh: '链接的 PyTorch 必须与编译所用的头文件来自同一份，且 C++ ABI 一致：请按 torch.compiled_with_cxx11_abi() 的结果设置 -D_GLIBCXX_USE_CXX11_ABI，或改用 cxx11-abi 版的 libtorch。在 CMake 中请链接 TORCH_LIBRARIES 并加入 TORCH_CXX_FLAGS，然后重新完整构建。',
  },
});

function withTorch(words: Text, scene: Scene): Advice {
  return offer(words, ...(replaceTorch(scene)?.fix?.remedies ?? []));
}

const OWN = re`error loading.{0,240}torch\\+lib\\+`;
/** The file's name decides the cause, and PyTorch brings all of them itself. */
const OWN_DLLS: [cause: string, sign: Sign][] = [
  ['cudnn-library-missing', [re`${OWN}cudnn`, 'Error loading "D:\\torch\\lib\\cudnn64_9.dll"']],
  ['cuda-library-missing', [re`${OWN}${CUDA_LIBRARY}`, 'Error loading torch\\lib\\cufft64_11.dll']],
  [
    'runtime-missing',
    [re`(${OWN}\w{1,40}|loading fbgemm)\.dll`, 'Error loading "D:\\torch\\lib\\uv.dll"'],
  ],
];
const INCOMPLETE = re`no module named torch\.(_c|version)['"]|libtorch_global_deps\.so cannot open`;

export const torchImportWordings: Wording[] = [
  ...OWN_DLLS.map(([cause, sign]): Wording => ({
    cause,
    leads: [sign],
    advise(scene) {
      const runtime = program('winget install Microsoft.VCRedist.2015+.x64');
      return offer(messages.ownDll(), runtime, ...(replaceTorch(scene)?.fix?.remedies ?? []));
    },
  })),
  {
    cause: 'extension-mismatch',
    leads: [
      [INCOMPLETE, "No module named 'torch._C'", 'libtorch_global_deps.so: cannot open shared'],
    ],
    advise: (scene) => withTorch(messages.hiddenOrBroken(), scene),
  },
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`failed to load pytorch c extensions|module torch has no attribute (cuda|version|__version__|tensor|nn)['"]`,
        'Failed to load PyTorch C extensions',
        "error: module 'torch' has no attribute 'nn'",
      ],
    ],
    advise: (scene) => withTorch(messages.hiddenOrBroken(), scene),
  },
  {
    cause: 'extension-mismatch',
    leads: [[re`libtorch_cuda_(cu|cpp)\.so cannot open`, 'libtorch_cuda_cpp.so: cannot open it']],
    advise: (scene) => rebuildExtension(scene) ?? offer(messages.splitLibrary()),
  },
  {
    cause: 'gpu-package-failed',
    leads: [[re`cannot enable executable stack`, 'a.so: cannot enable executable stack']],
    advise: () =>
      offer(messages.executableStack(), program('export GLIBC_TUNABLES=glibc.rtld.execstack=2')),
  },
  {
    cause: 'gpu-package-failed',
    leads: [[re`failed to map segment from shared`, 'a.so: failed to map segment from shared']],
    advise: () => offer(messages.noMapping()),
  },
  {
    cause: 'compile-failed',
    leads: [
      [
        re`undefined reference to (c10|at|torch)::|undefined reference to.{0,160}(__cxx11|std::string)${amid('libtorch')}`,
        "undefined reference to `c10::fail(int)'",
        "libtorch app: undefined reference to `read(std::string)'",
      ],
    ],
    advise: () => offer(messages.sameAbi()),
  },
];
