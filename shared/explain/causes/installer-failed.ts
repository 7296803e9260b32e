import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re, unless } from '../pattern';

export const installerFailed: Cause = {
  id: 'installer-failed',
  title: { en: 'NVIDIA’s installer stopped', zh: 'NVIDIA 安装程序中途失败' },
  meaning: {
    en: 'NVIDIA’s own installer gave up. The usual reasons are its Nsight or Visual Studio part, its bundled driver, too little temporary space, or a pending restart.',
    zh: 'NVIDIA 自带的安装程序没能完成。常见原因有：Nsight 或 Visual Studio 组件、附带的驱动、临时空间不足，或有待完成的重启。',
  },
  fix: {
    en: 'Restart, free some space, and try a custom install without Nsight Visual Studio Edition and the driver. On Linux, explain /var/log/cuda-installer.log and /var/log/nvidia-installer.log too. GPUwright’s own install does without this installer.',
    zh: '重启并腾出空间，再用自定义安装，去掉 Nsight Visual Studio Edition 和驱动。在 Linux 上，也可以让 GPUwright 解释 /var/log/cuda-installer.log 和 /var/log/nvidia-installer.log。用 GPUwright 安装则不需要这个安装程序。',
    remedies: [change({ kind: 'install' })],
  },
  avoid: {
    en: 'Do not let the express install replace your driver: the bundled one may be older.',
    zh: '不要让“精简安装”替换你的驱动：附带的驱动可能更旧。',
  },
  proofs: [
    [
      re`boost::filesystem.{0,200}(/tmp/cuda|/usr/local/cuda|cuda-toolkit)`,
      'boost::filesystem::copy_file: no space in /tmp/cuda-installer',
    ],
  ],
  signs: [
    [
      re`(nvidia|cuda|cuda toolkit) [\d.]* install(er|ation|ed)? (has )?(failed|cannot continue
        |hangs)|(nvidia|cuda|显卡驱动|nsight).{0,24}安装(程序)?(失败|出错|无法继续)
        |nvi2.{0,160}(install(ation)? failed|constraints blocked)
        |(fail|error|unable)[^]{0,100}/var/log/(cuda|nvidia)-installer\.log
        |nsight visual studio edition failed`,
      'CUDA installation failed',
      'nsight visual studio edition failed',
      'NVIDIA 安装程序失败',
      'NVI2: Install failed',
      'Error: see /var/log/cuda-installer.log',
    ],
    [
      re`install of.{0,30}(failed, quitting|(driver|toolkit) component failed)
        |(driver|toolkit): installation failed|extraction failed. ensure there
        |existing package manager installation of the driver|appear to be running an x server
        |nvidia kernel module.{0,24}appears to (already be|be already) loaded
        |not enough space.{0,40}/tmp|other installations? (are|is) running`,
      'You appear to be running an X server',
      'Install of toolkit component failed',
      'extraction failed. ensure there',
      'existing package manager installation of the driver',
      'Driver: Installation failed',
      'An NVIDIA kernel module appears to be already loaded',
      'Not enough space on /tmp',
      'NVIDIA: other installations are running',
    ],
  ],
  hints: [
    [
      re`(cuda|nvidia-linux)[\w.-]{0,60}\.(run|exe).{0,100}(exit code|exited|exit status|error code
        |non-zero)${unless('nvcc')}|cuda.{0,120}(37727764\d\d|-5221908\d\d|0xe0e000)
        |(nvidia|cuda)[-_]installer.{0,200}(error|failed|must be run as root)
        |post-link script failed.{0,40}cudatoolkit`,
      'cuda_12.1_windows.exe ended with exit code 1',
      'cuda setup ended with -522190823',
      'nvidia-installer must be run as root',
      'post-link script failed for cudatoolkit-dev',
    ],
    [
      re`pre-install script failed|unable to locate the kernel source|cc version check failed
        |installation was canceled due to|could not find compatible graphics hardware
        |not compatible with this version of windows
        |unable to find the (development tool|system utility|module utility)
        |can't locate installutils\.pm|already have a newer version of the nvidia
        |log file not open|installation has failed. please see
        |failed to initialize the (nvidia )?installer
        |could not create (file|folder|directory).{0,100}temp.{0,2}(cuda|nvidia)`,
      "the distribution's pre-install script failed",
      'unable to locate the kernel source',
      'The CC version check failed',
      'installation was canceled due to',
      'could not find compatible graphics hardware',
      'not compatible with this version of windows',
      'already have a newer version of the NVIDIA',
      'log file not open',
      'installation has failed. please see',
      'Unable to find the development tool cc',
      "Can't locate InstallUtils.pm",
      'Failed to initialize the installer',
      'Could not create file D:\\Temp\\CUDA\\a',
    ],
  ],
  machine: {
    topic: 'toolkit',
    findings: ['reboot-pending', 'disk-low'],
  },
};
