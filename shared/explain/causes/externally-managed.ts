import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';

export const externallyManaged: Cause = {
  id: 'externally-managed',
  title: {
    en: 'pip may not change the system’s Python',
    zh: 'pip 不能改动系统自带的 Python',
  },
  meaning: {
    en: 'This Python belongs to the operating system, which keeps pip from installing into it.',
    zh: '这个 Python 属于操作系统，系统禁止 pip 向其中安装软件包。',
  },
  fix: {
    en: 'Make a virtual environment (it needs the python3-venv package), activate it, and run the same pip command there.',
    zh: '创建并激活 Python 环境（需要 python3-venv 软件包），然后在其中运行同一条 pip 命令。',
    remedies: [program('python3 -m venv .venv && . .venv/bin/activate')],
  },
  avoid: {
    en: 'Do not pass "--break-system-packages" or use sudo: that can break the system’s own tools.',
    zh: '不要使用“--break-system-packages”或 sudo：那可能损坏系统自带的工具。',
  },
  proofs: [
    [
      re`externally-managed-environment|environment is externally managed`,
      'error: externally-managed-environment',
      'environment is externally managed',
    ],
  ],
};
