import { explainMessages } from '../../messages/explain';
import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change, look } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re, unless } from '../pattern';
import { errorNumber, OR_NEWER, TOO_OLD, UNSUPPORTED } from '../phrases';
import { offer, replaceTorch } from '../remedies';

export const driverTooOld: Cause = {
  id: 'driver-too-old',
  title: { en: 'The driver is too old for this program', zh: '驱动版本过旧' },
  meaning: {
    en: 'The program was built for a newer CUDA than the NVIDIA driver can run. The same error appears where there is no driver at all, or an update still waits for a restart.',
    zh: '程序所用的 CUDA 版本高于 NVIDIA 驱动所能支持的版本。完全没有安装驱动，或驱动更新后尚未重启时，也会出现同样的错误。',
  },
  fix: {
    en: 'Update the driver and restart, or use a build of the program, or a container image, made for an older CUDA. If "nvidia-smi" lists no GPU there, install the driver, start the container with "--gpus all", or give the cloud machine a GPU.',
    zh: '更新驱动并重启，或改用针对较旧 CUDA 构建的程序版本或容器镜像。如果在那里“nvidia-smi”列不出 GPU，请安装驱动、加上“--gpus all”启动容器，或为云主机配上 GPU。',
    remedies: [change({ kind: 'driver' })],
  },
  avoid: {
    en: 'Reinstalling the CUDA Toolkit does not help: the limit lies in the driver.',
    zh: '重装 CUDA 工具包没有用：限制来自驱动。',
  },
  proofs: [
    [
      re`(nvidia|cuda|gpu) driver (on your system |version )?is too old
        |(requirements not met|unsatisfied condition): cuda>|update your driver to a newer version`,
      'your GPU driver is too old',
      'OCI spec: requirements not met: cuda>=13.1',
      'update your driver to a newer version',
    ],
  ],
  signs: [
    [
      re`\d\+cu13\d['"]?,?\s([\d.]+\s)?false${amid(re`cuda version: 1[12]\.`)}
        |cuda version.{0,8}is not compatible with.{0,40}required version
        |driver (only )?(provides|offers|reports|supports) (only|up to|at most) cuda
        |problem with the (graphics|cuda) driver.{0,200}latest driver`,
      'Driver Version: 550.54  CUDA Version: 12.4\n2.9.0+cu130 False',
      'CUDA version 11.4 is not compatible with the required version',
      'the driver offers only CUDA 11.4',
      'a problem with the CUDA driver; get the latest driver',
    ],
    [
      re`driver (version )?is insufficient
        |insufficient (cuda |nvidia |gpu |display |graphics )?driver
        |forward compatibility was attempted|compat not supported on device|requires newer driver
        |not supported in the installed cuda driver|optix_error_unsupported_abi
        |${errorNumber('35|804')}|treiberversion.{0,40}nicht ausreichend`,
      'cudaMalloc failed with error 35',
      'cudaErrorInsufficientDriver',
      'forward compatibility was attempted',
      'compat not supported on device',
      'requires newer driver',
      'not supported in the installed CUDA driver',
      'OPTIX_ERROR_UNSUPPORTED_ABI',
      'CUDA driver version is insufficient',
      'Treiberversion ist nicht ausreichend',
    ],
    [
      re`(cuda|nvidia|gpu|graphics) driver.{0,30}?${TOO_OLD}
        |驱动(程序)?的? (版本)?[\s\d.]{0,12}(不足|[过太][低旧老])|驱动最高支持
        |driver (only supports|supports (only|up to)) cuda
        |driver.{0,30}(does not|doesn't) (support (the |this )?(cuda|required nvenc)|meet)
        |cuda (runtime )?version.{0,16}(higher|newer|exceeds|greater
        |not supported by).{0,30}driver`,
      'the NVIDIA driver 470 is older than this program needs',
      '显卡驱动版本太旧',
      '当前驱动最高支持 CUDA 11.4，程序需要 12.1',
      'ValueError: the CUDA driver does not meet our needs',
      'the driver only supports CUDA 12.2',
      'CUDA runtime version is newer than the driver',
    ],
    [
      re`built for nvidia driver release[^]{0,160}(was detected|compatibility mode is unavailable)
        |minimum required (nvidia )?driver.{0,30}(is|or newer)
        |(requires|needs|minimum|required).{0,20}driver.{0,50}(but|please up|found
        |you have)${amid(re`cuda|nvidia`)}|but cuda runtime version in your machine
        |unsupported cuda version: driver
        |__cuda\b.{0,200}(needed by|missing on the system|installed version is|does not match)`,
      'CUDA 13 requires driver 580, but 550 is installed',
      'but CUDA runtime version in your machine',
      'unsupported CUDA version: driver',
      'built for NVIDIA Driver Release 570, and 535 was detected',
      'minimum required driver is 570',
      '__cuda >=12 is missing on the system',
    ],
    [
      re`(libcuda\.so|libnvidia-ml\.so|nvml\.dll|nvcuda\.dll)(\.1)? (undefined symbol
        |function not found)${unless('stubs')}
        |(undefined symbol|entry point|输入点|\] cannot load) cu(tensormap|getproc|library
        |launchkernelex|kernel|green|devicegetuuid)`,
      'undefined symbol: cuTensorMapEncodeTiled',
      'libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetFoo_v2',
    ],
  ],
  hints: [
    [
      re`(update|upgrade) your (nvidia|gpu|graphics) driver|(升级|更新).{0,4}(显卡|nvidia) 驱动
        |device kernel image is invalid|cuda_error_invalid_image
        |(outdated|newer) (nvidia|cuda|gpu|graphics) driver
        |(nvidia|cuda|gpu|graphics) driver ((must|needs to|should) be up
        |.{0,24}${UNSUPPORTED}.{0,40}(up(grade|date)|minimum|require))
        |(cuda|nvidia).{0,40}(requires|needs).{0,16}driver.{0,24}${OR_NEWER}
        |driver.{0,16}is behind.{0,16}cuda`,
      'please upgrade your graphics driver',
      'device kernel image is invalid',
      'CUDA_ERROR_INVALID_IMAGE',
      'Your driver (470.1) is behind what CUDA 12.2 needs',
      '请升级显卡驱动',
      'get a newer NVIDIA driver',
      'the NVIDIA driver must be updated',
      'CUDA 13 needs driver 580 or later',
    ],
  ],
  resemblances: [
    [
      re`optix_error_\w|optix.{0,40}(failed|driver version \d)|install (a|an|the) (older or )?(newer|latest) driver`,
      'OPTIX_ERROR_LIBRARY_NOT_FOUND',
      'OptiX failed to start',
      'please install a newer driver',
    ],
  ],
  leadsTo: ['no-device', 'docker-gpu-runtime-missing', 'cpu-only-build'],
  machine: {
    topic: 'driver',
    findings: ['driver-missing', 'reboot-pending', 'driver-library-mismatch', 'stubs-on-path'],
  },
  advise(scene) {
    const { cuda, driverCuda, line } = scene;
    if (/forward compat|compat_not|\b804\b/.test(line))
      return offer(fixMessages.compatLibrary(), look('checkup'));
    if (/optix/.test(line)) return offer(symptomFixes.optix(), change({ kind: 'driver' }));
    const build = driverCuda && /torch/.test(scene.near) && replaceTorch(scene)?.fix;
    if (build) return { fix: fixMessages.olderBuildOrDriver({ driverCuda, build }) };
    if (!cuda) return undefined;
    return {
      note: explainMessages.needsDriverFor({ cuda }),
      ...offer(fixMessages.driverFor({ cuda }), change({ kind: 'driver', cuda })),
    };
  },
};
