import { re } from '../../pattern';
import { IS_FATAL } from '../../phrases';
import { offer, pip } from '../../remedies';
import type { Advice, Scene } from '../../cause';
import type { Program } from '../program';

function install(scene: Scene): Advice {
  return offer(
    {
      en: 'Install insightface with the Python that runs the program. Release 0.7.3 compiles C++, and needs no CUDA Toolkit: first install Visual Studio’s Build Tools with “Desktop development with C++” on Windows, or build-essential and this Python’s -dev package on Linux. A portable Python has no headers: copy "include" and "libs" from a full Python of the same version, or take the ready wheel that the program’s README links. Python 3.10 to 3.12 is safest.',
      zh: '请用运行该程序的 Python 安装 insightface。0.7.3 版需要编译 C++，但不需要 CUDA 工具包：Windows 上先安装 Visual Studio 生成工具并勾选“使用 C++ 的桌面开发”，Linux 上先安装 build-essential 和该 Python 的 -dev 软件包。便携版 Python 没有头文件：请从同版本的完整 Python 中复制“include”和“libs”，或使用程序 README 中给出的预编译 wheel。Python 3.10 至 3.12 最稳妥。',
    },
    pip(scene, 'install --upgrade pip setuptools wheel cython'),
    pip(scene, 'install insightface'),
  );
}

export const insightFace: Program = {
  id: 'insightface',
  packages: [],
  errors: [
    {
      cause: 'build-failed',
      mends: [
        'build-failed',
        'compile-failed',
        'cl-missing',
        'gcc-missing',
        'python-headers-missing',
      ],
      resemblances: [
        [
          re`(failed building wheel for|failed to build|not build wheels for) insightface|wheel for insightface.{0,40}(error|did not run)`,
          'Failed to build insightface',
          'The wheel for insightface ended in an error',
        ],
      ],
      advise: install,
    },
    {
      cause: 'package-missing',
      resemblances: [
        [re`no module named insightface['"]${IS_FATAL}`, "Error: no module named 'insightface'"],
      ],
      advise: install,
    },
    {
      cause: 'no-matching-wheel',
      hints: [
        [
          re`insightface-\S{1,60} is not a supported wheel`,
          'ERROR: insightface-0.7.3-cp310-cp310-win_amd64.whl is not a supported wheel here',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'This wheel is for another Python. Ask the program’s own Python for its version, and install the wheel named for it (cp312 for 3.12) with that Python’s pip.',
            zh: '这个 wheel 是给其他版本的 Python 用的。请先查看程序自己的 Python 版本，再用该 Python 的 pip 安装对应的 wheel（3.12 对应 cp312）。',
          },
          pip(scene, '--version'),
        ),
    },
    {
      cause: 'runtime-missing',
      hints: [
        [
          re`dll load failed while importing onnx_cpp2py_export`,
          'DLL load failed while importing onnx_cpp2py_export',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'onnx 1.16.2 and 1.17 often fail to load on Windows. Install the latest Visual C++ Redistributable (x64) and onnx 1.16.1; on Python 3.13, the newest onnx.',
            zh: 'onnx 1.16.2 和 1.17 在 Windows 上经常无法加载。请安装最新的 Visual C++ 运行库（x64）和 onnx 1.16.1；Python 3.13 请安装最新版 onnx。',
          },
          pip(scene, 'install', scene.python === '3.13' ? 'onnx>=1.19' : 'onnx==1.16.1'),
        ),
    },
  ],
};
