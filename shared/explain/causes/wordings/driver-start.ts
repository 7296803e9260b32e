import { change, program } from '../../../model/remedy';
import { symptomFixes } from '../../../messages/explain-symptoms';
import { defineMessages } from '../../../text';
import type { Wording } from '../../cause';
import { amid, re } from '../../pattern';
import { errorNumber } from '../../phrases';
import { offer } from '../../remedies';

const messages = defineMessages({
  unknownDevice: {
    en: 'The container asks for a GPU that the host does not list. In "--gpus", device_ids or NVIDIA_VISIBLE_DEVICES, give "all" or a number that "nvidia-smi -L" shows, counting from 0.',
    zh: '容器请求的 GPU 在宿主机上不存在。请在“--gpus”、device_ids 或 NVIDIA_VISIBLE_DEVICES 中填写“all”，或“nvidia-smi -L”列出的编号（从 0 开始）。',
  },
  hookCannotStart: {
    en: 'See that "nvidia-smi" works on the host; if not, install or update the driver and restart. Then update the NVIDIA Container Toolkit or Docker Desktop. In WSL, update the Windows driver and run "wsl --update" and "wsl --shutdown".',
    zh: '请确认宿主机上“nvidia-smi”能正常运行；否则请安装或更新驱动并重启。然后更新 NVIDIA Container Toolkit 或 Docker Desktop。在 WSL 中，请更新 Windows 驱动，并运行“wsl --update”和“wsl --shutdown”。',
  },
  droppedOut: {
    en: 'The GPU has dropped off the bus. Switch the computer off and on again. If it returns, check the card’s power cables, slot and cooling, undo any overclock or lower its power limit, and update the driver. The line below shows the kernel’s Xid code. In WSL, no GPU may be in TCC mode.',
    zh: 'GPU 已从总线上掉线。请关机后再开机。如果再次出现，请检查 GPU 的供电线、插槽和散热，取消超频或调低功率上限，并更新驱动。下面的命令可显示内核记录的 Xid 代码。在 WSL 中，任何 GPU 都不能处于 TCC 模式。',
  },
  plainTemp: {
    en: 'NVIDIA’s compilers cannot open a path with letters outside ASCII, as in a Chinese user name. Make a folder such as C:\\Temp, and set TEMP, TMP and the program’s cache (CUPY_CACHE_DIR, TRITON_CACHE_DIR, TORCH_EXTENSIONS_DIR) to it. Keep the project in such a folder too.',
    zh: 'NVIDIA 的编译器打不开含有非 ASCII 字符的路径，例如中文用户名。请新建 C:\\Temp 之类的文件夹，把 TEMP、TMP 以及程序的缓存文件夹（CUPY_CACHE_DIR、TRITON_CACHE_DIR、TORCH_EXTENSIONS_DIR）都指向它。项目本身也请放在这样的路径下。',
  },
  moduleBuild: {
    en: 'The driver’s module did not compile for this kernel, most often because the kernel is newer than the driver. Install the newest driver that supports your GPU, with the running kernel’s headers and the GCC that built it (see /proc/version), then restart. Or boot the previous kernel. The make.log under /var/lib/dkms has the first error.',
    zh: '驱动模块未能针对当前内核编译，多半是因为内核比驱动新。请安装支持你 GPU 的最新驱动、当前内核的头文件以及构建该内核所用的 GCC（见 /proc/version），然后重启；也可以改用上一个内核启动。第一条错误在 /var/lib/dkms 下的 make.log 中。',
  },
  moduleInUse: {
    en: 'A driver is in use. If you need only CUDA, install the toolkit without the driver. To replace the driver, remove any packaged one, end the desktop ("sudo systemctl isolate multi-user.target"), nvidia-persistenced and all GPU programs, run "sudo modprobe -r nvidia_drm nvidia_modeset nvidia_uvm nvidia", and start the installer again.',
    zh: '已有驱动正在使用。如果只需要 CUDA，请只安装工具包，不装驱动。若要更换驱动，请先卸载通过软件包安装的驱动，退出桌面（“sudo systemctl isolate multi-user.target”），停止 nvidia-persistenced 和所有 GPU 程序，运行“sudo modprobe -r nvidia_drm nvidia_modeset nvidia_uvm nvidia”，再重新运行安装程序。',
  },
});

export const driverStartWordings: Wording[] = [
  {
    cause: 'no-device',
    signs: [
      [
        re`device error.{0,60}unknown device`,
        'nvidia-container-cli: device error: 2: unknown device',
      ],
    ],
    advise: () => offer(messages.unknownDevice()),
  },
  {
    cause: 'driver-not-loaded',
    signs: [
      [
        re`initialization error: driver (rpc )?error`,
        'nvidia-container-cli: initialization error: driver rpc error',
      ],
    ],
    advise: () => offer(messages.hookCannotStart(), change({ kind: 'driver' })),
  },
  {
    cause: 'docker-gpu-runtime-missing',
    signs: [[errorNumber('500'), 'cuInit failed with 500']],
    advise: () => offer(symptomFixes.driverAndContainer()),
  },
  {
    cause: 'no-device',
    signs: [
      [
        re`fallen off the bus|device handle for gpu.{0,24}(unknown error|is lost)`,
        'GPU has fallen off the bus',
        'cannot determine the device handle for GPU 0: unknown error',
      ],
    ],
    advise: () => offer(messages.droppedOut(), program('sudo dmesg | grep -i xid')),
  },
  {
    cause: 'compile-failed',
    hints: [
      [
        re`ninja: error: [a-z]:[ -~]{0,120}[\u0100-\uffff]`,
        "ninja: error: 'D:/新建/cuda/a.cpp' is missing",
      ],
    ],
    leads: [
      [
        re`(cannot|could not) open (source|input|output) file.{0,4}[a-z]:\\[ -~]{0,120}[\u0100-\uffff]`,
        'error: cannot open source file "C:\\Users\\张\\a.cu"',
      ],
    ],
    advise: () => offer(messages.plainTemp()),
  },
  {
    cause: 'driver-not-loaded',
    leads: [
      [
        re`(bad return status for module build|dkms.{0,60}failed)${amid('nvidia')}`,
        'nvidia: Bad return status for module build',
      ],
    ],
    advise: () =>
      offer(
        messages.moduleBuild(),
        program('sudo apt install linux-headers-$(uname -r)'),
        change({ kind: 'driver' }),
      ),
  },
  {
    cause: 'installer-failed',
    leads: [
      [
        re`appears to (already be|be already) loaded${amid('nvidia')}`,
        "error: 'nvidia' appears to already be loaded",
      ],
    ],
    advise: () => offer(messages.moduleInUse(), change({ kind: 'install' })),
  },
];
