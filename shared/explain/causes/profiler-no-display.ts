import type { Cause } from '../cause';
import { amid, re } from '../pattern';

export const profilerNoDisplay: Cause = {
  id: 'profiler-no-display',
  title: { en: 'The profiler’s window has no display', zh: '性能分析工具的窗口没有可用的图形界面' },
  meaning: {
    en: 'Nsight’s window cannot open, most often because this is an SSH session or a container with no DISPLAY.',
    zh: 'Nsight 的窗口无法打开，最常见的原因是当前处于 SSH 会话或容器中，没有 DISPLAY。',
  },
  fix: {
    en: 'Record a report with "ncu" or "nsys" here and open it on a desktop, or connect with "ssh -X". On a desktop, install the library that Qt asks for, usually libxcb-cursor0.',
    zh: '先在这里用“ncu”或“nsys”生成报告，再到有桌面的电脑上打开，或用“ssh -X”连接。如果本机有桌面，请安装 Qt 所需的库，通常是 libxcb-cursor0。',
  },
  signs: [
    [
      re`(could not connect to display|cannot connect to x server|cannot open display
        |display (variable )?is not set|qt platform plugin xcb
        |x11 fail)${amid(re`ncu-ui|nsys-ui|nsight|nvvp`)}`,
      'nsys-ui: cannot open display',
    ],
  ],
};
