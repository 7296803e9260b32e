import { fixMessages } from '../../messages/explain-fixes';
import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re, unless } from '../pattern';
import { IS_MISSING, notLoaded } from '../phrases';
import { offer } from '../remedies';

export const wslLibcuda: Cause = {
  id: 'wsl-libcuda',
  title: { en: 'libcuda.so is not on the search path', zh: '搜索路径中没有 libcuda.so' },
  meaning: {
    en: 'The program asks for libcuda.so, a part of the driver. In WSL it lies in /usr/lib/wsl/lib, where some programs do not look.',
    zh: '程序需要 libcuda.so，它是驱动的一部分。在 WSL 中它位于 /usr/lib/wsl/lib，而有些程序不会去那里查找。',
  },
  fix: {
    en: 'In WSL, run "export LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH" and keep the Windows driver up to date. A container needs "--gpus all", or the GPU reserved in its compose file. Elsewhere, check that the NVIDIA driver is fully installed.',
    zh: '在 WSL 中，运行“export LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH”，并保持 Windows 驱动为最新。容器需加上“--gpus all”，或在 compose 文件中预留 GPU。在其他系统上，请检查 NVIDIA 驱动是否安装完整。',
  },
  avoid: {
    en: 'Never install a Linux driver inside WSL, and do not put the toolkit’s stubs folder on LD_LIBRARY_PATH.',
    zh: '切勿在 WSL 内安装 Linux 驱动，也不要把工具包的 stubs 文件夹加入 LD_LIBRARY_PATH。',
  },
  signs: [
    [
      re`${notLoaded(re`libcuda\.so(?![.\d]*\d)`)}${unless(re`libcuda\.so\.1|dso loaded|on this system`)}
        |libcuda\.so cannot found
        |(libcuda\.so\.1 ${IS_MISSING}|cannot find (-lcuda\b|the cuda library))${amid(re`\bwsl`)}
        |names cuda\W{1,6}nvcuda${unless(re`\.dll`)}|libcuda is absent`,
      'libcuda.so was not found',
      'under WSL the tool cannot find the CUDA library',
      'Unable to find cuda lib under the names ["cuda", "nvcuda"]',
      'libcuda is absent from the search path',
      'libcuda.so cannot found!',
    ],
  ],
  leadsTo: [
    'link-library-missing',
    'cudnn-library-missing',
    'cuda-library-missing',
    'driver-not-loaded',
    'no-device',
  ],
  machine: { topic: 'driver', findings: ['driver-missing'] },
  advise: ({ near: around }) =>
    /wsl/.test(around)
      ? offer(
          fixMessages.wslFolder(),
          program(
            'export LD_LIBRARY_PATH="/usr/lib/wsl/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" LIBRARY_PATH=/usr/lib/wsl/lib',
          ),
        )
      : undefined,
};
