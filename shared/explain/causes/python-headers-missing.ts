import { pythonFixes } from '../../messages/explain-python';
import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';
import { CANNOT_FIND, IS_MISSING } from '../phrases';
import { offer } from '../remedies';

export const pythonHeadersMissing: Cause = {
  id: 'python-headers-missing',
  title: {
    en: 'Python’s headers are missing',
    zh: '缺少 Python 头文件',
  },
  meaning: {
    en: 'Something compiles a small Python module, as Triton does on first use, and this Python was installed without its development files.',
    zh: '程序需要编译一个 Python 模块（Triton 首次运行时就会这样做），但当前 Python 没有安装开发文件。',
  },
  fix: {
    en: 'Install Python’s development package: python3-dev, or python3-devel on Fedora and Red Hat.',
    zh: '安装 Python 的开发包：python3-dev，Fedora 和 Red Hat 上是 python3-devel。',
  },
  avoid: {
    en: 'It has nothing to do with CUDA’s headers: do not reinstall the toolkit.',
    zh: '这与 CUDA 的头文件无关，不要重装工具包。',
  },
  signs: [
    [
      re`\b(python|pyconfig)\.h ${IS_MISSING}
        |(${CANNOT_FIND}|c1083).{0,40}\b(python\.h|python3\d+\.lib)|failed to find python libs`,
      'main.c:5: fatal error: Python.h: No such file or directory',
      'failed to find python libs',
      "LNK1104: cannot open file 'python312.lib'",
    ],
  ],
  machine: { topic: 'compiler' },
  advise({ python = '3', system, line }) {
    return system === 'windows' || /\d\.lib/.test(line)
      ? offer(pythonFixes.embeddedHeaders({ python }))
      : offer(
          pythonFixes.pythonHeaders({ python }),
          program(`sudo apt install python${python}-dev`),
        );
  },
};
