import { change } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Wording } from '../../cause';
import { buildLine } from '../../extensions';
import { GPU_PACKAGE, GPU_PROGRAM } from '../../gpu-packages';
import { amid, re } from '../../pattern';
import { offer, pip, replaceTorch } from '../../remedies';

const messages = defineMessages({
  conflict: {
    en: 'These releases cannot be installed together: each compiled GPU package pins one PyTorch. In a fresh environment with the Python that the project names, install only the package that pins it, and let it choose PyTorch; or drop your pins on torch, torchvision, torchaudio and xformers, and take them in one command from one CUDA index. With uv and several indexes, add "--index-strategy unsafe-best-match".',
    zh: '这些版本无法同时安装：每个编译型 GPU 软件包都固定了一个 PyTorch 版本。请用项目指定的 Python 新建环境，只安装固定版本的那个软件包，由它选择 PyTorch；或者去掉对 torch、torchvision、torchaudio 和 xformers 的版本限制，用一条命令从同一个 CUDA 软件源安装。uv 使用多个软件源时，请加上“--index-strategy unsafe-best-match”。',
  },
  conda: {
    en: 'conda’s channels have no such set for this Python and system; "__cuda" in its list is seldom the reason. Make a fresh environment with the Python that the project names (an older one for an old release), with "-c pytorch -c nvidia -c conda-forge" and without exact build pins. Or install those packages there with pip: PyTorch after 2.5 is not on its conda channel. macOS has no CUDA packages.',
    zh: 'conda 的频道中没有适用于当前 Python 和系统的这组软件包；列表中的“__cuda”通常不是原因。请用项目指定的 Python（旧版本需用较旧的 Python）新建环境，加上“-c pytorch -c nvidia -c conda-forge”，并去掉精确的构建号限制。也可以在该环境中改用 pip 安装：2.5 之后的 PyTorch 不再发布到其 conda 频道。macOS 没有 CUDA 软件包。',
  },
  placeholder: {
    en: 'pip took PyPI’s placeholder, because the real wheel is on NVIDIA’s index or none fits. Upgrade pip and add "--extra-index-url https://pypi.nvidia.com". Use a Python that the release has wheels for (3.10 or 3.12), on Linux or WSL 2 with a recent glibc; or use the makers’ container.',
    zh: 'pip 取到的是 PyPI 上的占位包，因为真正的 wheel 在 NVIDIA 的软件源中，或者没有合适的 wheel。请升级 pip 并加上“--extra-index-url https://pypi.nvidia.com”，在 glibc 较新的 Linux 或 WSL 2 上使用该版本提供 wheel 的 Python（3.10 或 3.12）；也可以使用官方容器。',
  },
  otherPython: {
    en: 'Make a new environment with a Python in the range that the message names, and install there. Or take a release of the package that supports your Python.',
    zh: '请用报错所要求范围内的 Python 新建环境并在其中安装，或改用支持当前 Python 的软件包版本。',
  },
  olderSetuptools: {
    en: 'This package needs parts that newer setuptools has removed. Install the older one below, then install or run again; a build needs "--no-build-isolation" to use it.',
    zh: '该软件包需要新版 setuptools 已移除的部分。请安装下面的旧版本后重新安装或运行；构建时需加上“--no-build-isolation”才会使用它。',
  },
  pythonTooNew: {
    en: 'This release predates Python 3.12, which removed distutils and imp. Make the environment with Python 3.10 or 3.11. Or upgrade pip and setuptools, and drop the pin on the old package.',
    zh: '该版本早于 Python 3.12，而 3.12 移除了 distutils 和 imp。请改用 Python 3.10 或 3.11 创建环境；或升级 pip 和 setuptools，并去掉对旧软件包的版本限制。',
  },
  buildTools: {
    en: 'The environment lacks the build’s tools. Install them, and build again.',
    zh: '环境中缺少构建工具。请安装后重新构建。',
  },
  installStopped: {
    en: 'pip could not fetch or store a package.',
    zh: 'pip 未能下载或保存某个软件包。',
  },
  noRoom: {
    en: 'GPU wheels unpack to many gigabytes in the temporary folder. Free some space, or point TMPDIR (TEMP on Windows) at a roomy folder on the same disk as pip’s cache, and install again with "--no-cache-dir".',
    zh: 'GPU 的 wheel 会在临时文件夹中解压出数 GB 的文件。请释放空间，或把 TMPDIR（Windows 上是 TEMP）指向与 pip 缓存同一磁盘上空间充足的文件夹，再加上“--no-cache-dir”重新安装。',
  },
  slowDownload: {
    en: 'The download broke off. Upgrade pip, which then resumes downloads, and try again with "--timeout 600", through a nearer mirror or a working proxy. Or fetch the wheel in a browser and give pip the file.',
    zh: '下载中断了。请升级 pip（新版支持断点续传），加上“--timeout 600”，并通过更近的镜像或可用的代理重试。也可以用浏览器下载 wheel 后交给 pip 安装。',
  },
  sourceFolder: {
    en: 'Python imports the package from a source folder, whose compiled part is not built and which hides any installed copy. Start Python from another folder, with that one off PYTHONPATH, and install the package’s wheel for your CUDA. To use the source itself, build it there as below, with a toolkit and a compiler that it supports.',
    zh: 'Python 是从源码文件夹导入该软件包的：其中的编译部分尚未构建，而且它遮蔽了已安装的版本。请换一个文件夹启动 Python（并把源码文件夹从 PYTHONPATH 中去掉），安装与你的 CUDA 对应的 wheel。如果要使用源码，请用它支持的工具包和编译器，按下面的命令在该文件夹中构建。',
  },
  longPaths: {
    en: 'Turn on Windows’ long paths (LongPathsEnabled = 1 under HKLM\\SYSTEM\\CurrentControlSet\\Control\\FileSystem) and restart, or make the environment in a short folder such as C:\\env. Then install again.',
    zh: '请启用 Windows 长路径（把 HKLM\\SYSTEM\\CurrentControlSet\\Control\\FileSystem 下的 LongPathsEnabled 设为 1）并重启，或把环境建在 C:\\env 之类的短路径下，然后重新安装。',
  },
  pipKilled: {
    en: 'Memory ran out over a large wheel. Install again with "--no-cache-dir", or add memory or swap.',
    zh: '处理大型 wheel 时内存耗尽。请加上“--no-cache-dir”重新安装，或增加内存或交换空间。',
  },
  notInApt: { en: 'apt’s sources lack this package.', zh: 'apt 的软件源中没有这个软件包。' },
  cudaRepository: {
    en: 'This package is in NVIDIA’s repository. Install the cuda-keyring for exactly your distribution and release, run "sudo apt update", and take a version that "apt-cache search" lists: each release has only the CUDA versions of its time. Or install CUDA without apt, as below.',
    zh: '该软件包位于 NVIDIA 的软件源中。请安装与你的发行版及版本完全对应的 cuda-keyring，运行“sudo apt update”，再选择“apt-cache search”列出的版本：每个发行版只提供同期的 CUDA。也可以按下面的命令，不通过 apt 安装 CUDA。',
  },
});

const COMPILED = re`cupy|torch|torchvision|xformers|sam2|tensorflow|paddle|${GPU_PACKAGE}`;

/** None of these is a fault in CUDA's set-up, so most are leads. */
export const installWordings: Wording[] = [
  {
    cause: 'release-clash',
    leads: [
      [
        re`(resolutionimpossible|have conflicting dependencies|requirements are unsatisfiable|version solving failed)${amid(re`${GPU_PROGRAM}|xformers`)}`,
        'torch and xformers have conflicting dependencies',
      ],
    ],
    advise: () => offer(messages.conflict()),
  },
  {
    cause: 'no-matching-wheel',
    leads: [
      [
        re`(packagesnotfounderror|resolvepackagenotfound|unsatisfiableerror|could not solve for environment|nothing provides)${amid(GPU_PROGRAM)}`,
        'PackagesNotFoundError:\n - cudatoolkit=9.9',
      ],
    ],
    advise: () => offer(messages.conda()),
  },
  {
    cause: 'no-matching-wheel',
    leads: [
      [
        re`only a placeholder project|(wheel_stub|nvidia_stub)\.error|didn't find wheel for|runtimeerror: bad params${amid(re`setup\.py`)}`,
        'error: this is only a placeholder project',
        'wheel_stub.error.InstallFailedError',
        "error: Didn't find wheel for it",
        'in setup.py\nRuntimeError: Bad params',
      ],
    ],
    advise: () => offer(messages.placeholder()),
  },
  {
    cause: 'release-clash',
    leads: [
      [
        re`requires a different python: \d`,
        "ERROR: Package 'a' requires a different Python: 3.8.1",
      ],
    ],
    advise: () => offer(messages.otherPython()),
  },
  {
    cause: 'release-clash',
    leads: [
      [
        re`no module named pkg_resources|cannot import name packaging from pkg_resources|distutils(\.\w{1,16})? has no attribute (_msvccompiler|version)`,
        "error: No module named 'pkg_resources'",
        "cannot import name 'packaging' from 'pkg_resources'",
        "error: module 'distutils' has no attribute '_msvccompiler'",
      ],
    ],
    advise: (scene) =>
      offer(
        messages.olderSetuptools(),
        pip(
          scene,
          'install wheel',
          /attribute .version/.test(scene.line) ? 'setuptools==59.5.0' : 'setuptools==69.5.1',
        ),
      ),
  },
  {
    cause: 'release-clash',
    leads: [
      [
        re`has no attribute impimporter|no module named (distutils|imp)['"]`,
        "error: pkgutil has no attribute 'ImpImporter'",
        "error: No module named 'distutils'",
      ],
    ],
    advise: (scene) =>
      offer(messages.pythonTooNew(), pip(scene, 'install --upgrade pip setuptools')),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`invalid command bdist_wheel|cannot import (setuptools\.build_meta|scikit_build_core|mesonpy)|no module named (wheel|setuptools(_scm)?|cython|pybind11|skbuild)['"]`,
        "error: invalid command 'bdist_wheel'",
        "Cannot import 'setuptools.build_meta'",
        "error: No module named 'Cython'",
      ],
    ],
    advise(scene) {
      const named =
        /setuptools_scm|cython|pybind11|scikit_build_core|skbuild|mesonpy/.exec(scene.line) ?? [];
      const more = named.map((name) =>
        name.replace('skbuild', 'scikit-build').replace('mesonpy', 'meson-python'),
      );
      return offer(
        messages.buildTools(),
        pip(scene, 'install wheel setuptools ninja packaging', ...more),
        buildLine(scene),
      );
    },
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`(install packages.{0,40}no space left|invalid cross-device link)${amid(GPU_PROGRAM)}`,
        'torch: could not install packages: No space left on device',
      ],
    ],
    advise: () => ({ meaning: messages.installStopped(), fix: messages.noRoom() }),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`host=.(download\.pytorch\.org|files\.pythonhosted\.org|pypi\.nvidia\.com).{0,40}(timed out|max retries)`,
        "error (host='download.pytorch.org'): Read timed out",
      ],
    ],
    advise: () => ({ meaning: messages.installStopped(), fix: messages.slowDownload() }),
  },
  {
    cause: 'package-missing',
    leads: [
      [re`package named for pytorch is torch`, 'error: the package named for PyTorch is "torch"'],
    ],
    advise: replaceTorch,
  },
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`file "(?!.{0,260}-packages)[^"\n]{0,200}[\\/]${COMPILED}[\\/](\w{1,20}[\\/])?__init__\.py"(?![^]{0,300}-packages)[^]{0,300}?
          (cannot import name (core|_\w{1,20})['"]|no module named \w{1,30}\.(_|version))`,
        'File "/src/cupy/cupy/__init__.py", line 2\nImportError: cannot import name \'_core\'',
      ],
    ],
    advise: (scene) =>
      offer(messages.sourceFolder(), pip(scene, 'install --no-build-isolation -e .')),
  },
  {
    cause: 'build-failed',
    leads: [[re`not have windows long path`, 'error: it does not have Windows Long Path support']],
    advise: () => ({ meaning: messages.installStopped(), fix: messages.longPaths() }),
  },
  {
    cause: 'build-failed',
    leads: [
      [
        re`downloading (torch|nvidia|tensorflow)\S{1,120}\.whl.{0,40}(\n.{0,160})?\skilled`,
        'Downloading torch-2.5.0.whl (900 MB)\nKilled',
      ],
    ],
    advise: () => ({ meaning: messages.installStopped(), fix: messages.pipKilled() }),
  },
  {
    cause: 'apt-package-conflict',
    leads: [
      [
        re`unable to locate package (cuda|(lib)?cudnn|libnccl|libnvinfer|tensorrt)`,
        'E: Unable to locate package cuda-12-1',
      ],
    ],
    advise: () => ({
      meaning: messages.notInApt(),
      ...offer(messages.cudaRepository(), change({ kind: 'install' })),
    }),
  },
];
