import type { AddOnError } from '../../explain/cause';
import { amid, re } from '../../explain/pattern';
import { offer, pip, setUp, wheelMajor } from '../../explain/remedies';
import { addOnFixes } from '../../messages/explain-add-ons';
import { change } from '../../model/remedy';

export const numbaErrors: AddOnError[] = [
  {
    cause: 'add-on-mismatch',
    mends: [
      'libdevice-missing',
      'cuda-library-missing',
      'ptx-toolchain-too-new',
      'nvcc-unsupported-arch',
      'no-kernel-image',
    ],
    signs: [
      [
        re`nvvm_error_(compilation|ir_version_mismatch)|<unnamed> \(\d+, \d+\): parse
        |finding nvvm from[^]{0,120}error: failed`,
        'NVVM_ERROR_IR_VERSION_MISMATCH',
        '<unnamed> (4, 2): parse error',
        'Finding nvvm from the system\nERROR: failed',
      ],
    ],
    hints: [
      [
        re`access violation reading${amid(re`numba cuda`)}`,
        'numba.cuda error: access violation reading 0x1',
      ],
    ],
    advise(scene) {
      // Numba hands PTX to the driver, so a still newer NVVM would not help.
      if (/unsupported.(?:ptx|\.version)/.test(scene.line))
        return offer(
          {
            en: 'Numba’s CUDA is newer than the driver. Update the driver, or give Numba a toolkit no newer than the CUDA that "nvidia-smi" shows (in conda, pin cuda-version or cudatoolkit). A current numba-cuda, which links with nvJitLink, also copes within one major version.',
            zh: 'Numba 使用的 CUDA 比驱动新。请更新驱动，或让 Numba 使用不高于“nvidia-smi”所示版本的工具包（conda 中请固定 cuda-version 或 cudatoolkit）。最新的 numba-cuda 用 nvJitLink 链接，在同一主版本内也能正常工作。',
          },
          change({ kind: 'driver' }),
        );
      const requirement = `numba-cuda[cu${Math.max(12, wheelMajor(scene))}]`;
      return offer(
        addOnFixes.numba({ requirement }),
        ...setUp(scene, ['numba'], pip(scene, 'install --upgrade numba', requirement)),
      );
    },
  },
  {
    cause: 'no-device',
    mends: ['no-device', 'driver-not-loaded'],
    advise: (scene) =>
      scene.system === 'windows' || !/no.device|library cannot be found/.test(scene.line)
        ? undefined
        : offer({
            en: 'If "nvidia-smi" lists the GPU, Numba loaded the wrong libcuda or none: name the right one in NUMBA_CUDA_DRIVER. In WSL, run "export NUMBA_CUDA_DRIVER=/usr/lib/wsl/lib/libcuda.so.1" and remove any Linux driver. See too that CUDA_VISIBLE_DEVICES hides nothing. If it lists none, install the driver, start the container with "--gpus all", or choose a GPU runtime in the notebook.',
            zh: '如果“nvidia-smi”能列出 GPU，说明 Numba 没有加载到正确的 libcuda：请用 NUMBA_CUDA_DRIVER 指定它。WSL 中请运行“export NUMBA_CUDA_DRIVER=/usr/lib/wsl/lib/libcuda.so.1”，并删除 Linux 驱动。另请确认 CUDA_VISIBLE_DEVICES 没有屏蔽 GPU。如果列不出 GPU，请安装驱动、用“--gpus all”启动容器，或在 Notebook 中选择 GPU 运行时。',
          }),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`\[7(00|19)\] call to cu\w{1,30} results`,
        'error [700] Call to cuMemcpyDtoH results in it',
      ],
    ],
    advise: () =>
      offer({
        en: 'An earlier kernel most likely read or wrote outside an array. Guard each index against the array’s size, find the line with NUMBA_ENABLE_CUDASIM=1 or compute-sanitizer, and restart Python.',
        zh: '多半是之前的核函数读写越界了。请对每个下标做边界检查，用 NUMBA_ENABLE_CUDASIM=1 或 compute-sanitizer 找到出错的行，然后重启 Python。',
      }),
  },
  {
    cause: 'gpu-call-failed',
    resemblances: [
      [
        re`culaunchkernel results in (cuda_error_)?(invalid_value|launch_out_of_resources)`,
        'Call to cuLaunchKernel results in CUDA_ERROR_INVALID_VALUE',
      ],
    ],
    advise: () =>
      offer({
        en: 'The launch exceeds the GPU’s limits. In kernel[blocks, threads], use at most 1024 threads in all (256 for a large kernel), and at least one block: an empty input gives none.',
        zh: '启动配置超出了 GPU 的限制。kernel[blocks, threads] 中的线程总数不能超过 1024（较大的核函数请用 256），且至少要有一个块：输入为空时块数会是 0。',
      }),
  },
];
