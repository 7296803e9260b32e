import type { Cause } from '../cause';
import { amid, near, re, unless } from '../pattern';
import { DIFFERS, errorNumber, IS_MISSING } from '../phrases';

export const driverLibraryMismatch: Cause = {
  id: 'driver-library-mismatch',
  title: { en: 'The driver’s parts differ in version', zh: '驱动的各部分版本不一致' },
  meaning: {
    en: 'The kernel module that is running and the driver’s libraries on disk are of different versions. Most often the driver was updated and the computer has not been restarted since.',
    zh: '正在运行的内核模块与磁盘上的驱动库版本不同。最常见的原因是驱动更新后还没有重启。',
  },
  fix: {
    en: 'Restart the computer. If the error stays, two drivers are installed: remove the extra one, run "sudo update-initramfs -u", and restart again. If only a container fails, create it anew, and take its own driver libraries out of use: remove cuda-compat, or its "compat" folder from LD_LIBRARY_PATH and ld.so.conf.d.',
    zh: '重启电脑。如果错误仍在，说明装了两份驱动：卸载多余的一份，运行“sudo update-initramfs -u”，再重启一次。如果只有容器报错，请重新创建容器，并停用其中自带的驱动库：卸载 cuda-compat，或把它的“compat”文件夹从 LD_LIBRARY_PATH 和 ld.so.conf.d 中去掉。',
  },
  avoid: {
    en: 'Do not purge all NVIDIA packages. A restart is usually enough, and a purge can leave you with no display.',
    zh: '不要清除所有 NVIDIA 软件包。通常重启即可，而全部清除可能导致没有图形界面。',
  },
  proofs: [
    [
      re`driver/library version mismatch|(lib rm|nvml/rm) version mismatch|nvrm: api mismatch
        |api mismatch: the (client|nvidia)|does not match dso version
        |this kernel module has the version|驱动(程序)?[与和]? 库版本不(匹配|一致)`,
      'NVML: Driver/library version mismatch',
      'NVRM: api mismatch',
      'does not match dso version',
      'this kernel module has the version',
      'NVMLError_LibRmVersionMismatch',
      'API mismatch: the client is newer',
      '驱动与库版本不匹配',
    ],
  ],
  signs: [
    [
      re`unsupported display driver cuda driver combination|system driver mismatch
        |${errorNumber('803')}|nvml[a-z_2]{0,16} (err|error|failure|failed|returned) 18(?!\d)`,
      'cudaErrorSystemDriverMismatch',
      'unsupported display driver CUDA driver combination',
      'CUDA error: 803',
      'nvmlInit returned 18',
    ],
  ],
  hints: [
    [
      re`${near(re`kernel (module|driver)`, DIFFERS, 60)}${amid(re`nvidia|nvml`)}${unless(re`gcc|compiler`)}
        |initialize nvml: function not found`,
      'the NVIDIA kernel module version differs from its libraries',
      'initialize NVML: function not found',
    ],
    [
      re`(mount|stat).{0,100}(_nvidia|libnvidia-[\w-]+|libcuda)\.so\.\d{3}\.[\d.]+ ${IS_MISSING}
        |libcuda reported version is: (?<own>\d+\.\d+)\.[^]{0,200}kernel reported version is: (?!\k<own>)\d`,
      'stat libcuda.so.550.54: no such file',
      'libcuda reported version is: 550.9.0\nkernel reported version is: 550.54.0',
    ],
  ],
  leadsTo: ['driver-too-old', 'no-device', 'driver-not-loaded', 'docker-gpu-runtime-missing'],
  machine: { topic: 'driver', findings: ['reboot-pending'] },
};
