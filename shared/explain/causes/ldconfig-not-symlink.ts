import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';

export const ldconfigNotSymlink: Cause = {
  id: 'ldconfig-not-symlink',
  title: { en: 'A library link was copied as a file', zh: '库的符号链接被复制成了普通文件' },
  meaning: {
    en: 'ldconfig found a file where it expects a symbolic link. Copying cuDNN with a plain "cp" does that. It is a warning, and programs usually still run.',
    zh: 'ldconfig 在本应是符号链接的位置发现了普通文件。用不带参数的“cp”复制 cuDNN 就会这样。这只是警告，程序通常仍能运行。',
  },
  fix: {
    en: 'GPUwright can restore the links in a toolkit. Under /usr/lib/wsl/lib, leave things as they are.',
    zh: 'GPUwright 可以恢复工具包中的链接。如果位于 /usr/lib/wsl/lib 之下，保持原样即可。',
    remedies: [change({ kind: 'repair' })],
  },
  avoid: {
    en: 'Do not delete or relink anything in /usr/lib/wsl/lib, which belongs to the Windows driver.',
    zh: '不要删除或重新链接 /usr/lib/wsl/lib 中的文件，该文件夹属于 Windows 驱动。',
  },
  hints: [
    [
      re`(cudnn|libcu|libnv|libnccl|libnpp)[\w.-]{0,60} ((is not|isn't) a (symbolic link|symlink)
        |不是(一个)?符号[链连]接)`,
      'libnvrtc.so.12 is not a symbolic link',
    ],
  ],
  machine: { topic: 'toolkit' },
  advise: ({ line }) =>
    line.includes('/wsl/lib')
      ? {
          note: explainMessages.harmlessInWsl(),
          fix: fixMessages.changeNothing(),
          isHarmless: true,
        }
      : undefined,
};
