import { defineMessages } from '../text';

export const helpMessages = defineMessages({
  setUp: { en: 'Set up:', zh: '安装配置：' },
  mend: { en: 'Check and repair:', zh: '检查与修复：' },
  versions: { en: 'Several versions:', zh: '管理多个版本：' },
  wayBack: { en: 'Remove and undo:', zh: '卸载与撤销：' },
  machine: { en: 'Driver, containers and GPU:', zh: '驱动、容器与 GPU：' },
  teams: { en: 'Many machines, or no network:', zh: '多台电脑或离线安装：' },
  itself: { en: 'GPUwright itself:', zh: 'GPUwright 自身：' },
  what: { en: 'What to install:', zh: '安装内容：' },
  from: { en: 'From where:', zh: '获取方式：' },
  where: { en: 'Where, and for whom:', zh: '安装位置与范围：' },
  surroundings: { en: 'Environment and compiler:', zh: '环境变量与编译器：' },
  consent: { en: 'Before anything changes:', zh: '更改前的确认：' },
  exampleSetup: { en: 'make PyTorch run on this GPU', zh: '让 PyTorch 在本机 GPU 上运行' },
  exampleInstall: { en: 'install CUDA 12.4 and its cuDNN', zh: '安装 CUDA 12.4 和匹配的 cuDNN' },
  exampleDoctor: { en: 'find out what is wrong', zh: '查找问题所在' },
  exampleHelp: { en: "see a command's options", zh: '查看某个命令的选项' },
  completions: {
    en: 'Print the script that lets Tab complete these commands',
    zh: '输出用 Tab 键补全这些命令的脚本',
  },
  shell: { en: 'the shell', zh: '所用的 shell' },
});
