import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, compile, re, unless } from '../pattern';
import { CANNOT, errorNumber, FEATURE, OTHER_VENDOR } from '../phrases';
import { offer, replaceTorch } from '../remedies';

const DID_NOT_START = re`cuda (unknown error|(runtime |driver )?error.{0,12}unknown error)|cuda_error_unknown|(cuinit|cudagetdevicecount|cudasuccess).{0,30}(unknown|initialization) error|cuda error 3 .{0,160}initialization error|${errorNumber('999')}|cuda (error|fail).{0,80}(unknown|initialization) error|cuda_error_not_initialized|cuda driver initialization failed|error at driver init|cuda(get|set)device.{0,160}initialization error|cuda.{0,40}cannot be performed in the present state`;

export const noDevice: Cause = {
  id: 'no-device',
  title: { en: 'CUDA sees no GPU', zh: 'CUDA 找不到 GPU' },
  meaning: {
    en: 'CUDA started but found no GPU to use. The GPU may be hidden by CUDA_VISIBLE_DEVICES, not passed into this container or virtual machine, or have failed to start.',
    zh: 'CUDA 已启动，但找不到可用的 GPU。GPU 可能被 CUDA_VISIBLE_DEVICES 隐藏，没有直通给当前容器或虚拟机，或者初始化失败。',
  },
  fix: {
    en: 'Run "nvidia-smi". If it lists the GPU, unset CUDA_VISIBLE_DEVICES or give it a number that exists, counting from 0, and see that the program or its PyTorch is a CUDA build, for a CUDA that the driver runs. If it does not, start a container with "--gpus all", or give a cloud machine a GPU; otherwise install a current driver and restart. "sudo dmesg | grep NVRM" on Linux, or Device Manager on Windows, tells why a GPU does not start. Ask for no more GPUs than there are; on a cluster, run on a node with one allocated. In WSL, remove any Linux driver, and put /usr/lib/wsl/lib first on LD_LIBRARY_PATH.',
    zh: '运行“nvidia-smi”。如果能列出 GPU，请取消 CUDA_VISIBLE_DEVICES 或把它设为存在的编号（从 0 开始），并确认程序或其 PyTorch 是 CUDA 版本，且不高于驱动所支持的 CUDA。如果列不出，容器需加上“--gpus all”启动，云主机需配有 GPU；否则请安装最新驱动并重启。Linux 上的“sudo dmesg | grep NVRM”或 Windows 的设备管理器可以说明 GPU 为何没有启动。申请的 GPU 数量不要超过实际数量；在集群上请在已分配 GPU 的节点上运行。在 WSL 中，请卸载 Linux 版驱动，并把 /usr/lib/wsl/lib 放在 LD_LIBRARY_PATH 的最前面。',
  },
  avoid: {
    en: 'Reinstalling the CUDA Toolkit does not bring a GPU back.',
    zh: '重装 CUDA 工具包并不能找回 GPU。',
  },
  signs: [
    [
      re`arch_list\[-1\] \+= .\+ptx`,
      "arch_list[-1] += '+PTX'\nIndexError: list index out of range",
    ],
    [
      re`\bno (cuda|nvidia)(-| )?(capable|enabled|compatible)? (device|gpu|graphics adapter
        |platform)s? (is|are|was|were|found|detected|available)|cuda error no device
        |no devices were found|${errorNumber('100')}|cudagetdevicecount returned 38\b
        |cuda_visible_devices is set to an empty|(没有|未|找不到)(检测到|找到|发现|可用的)? (支持 )?cuda 的?(设备|gpu)`,
      'no CUDA-capable device is detected',
      'CUDA_ERROR_NO_DEVICE',
      'No devices were found',
      'CUDA_VISIBLE_DEVICES is set to an empty',
      'cuInit returned 100',
      'cudaGetDeviceCount returned 38',
      '未找到 CUDA 设备',
    ],
    [
      re`rm init adapter failed|fallen off the bus|determine the device handle for gpu
        |nvrm.{0,60}(failed to copy vbios|gpu is lost|probe routine failed
        |region assigned to your)|gpu access blocked by the operating|\| (\d+% |n/a |err! )+err!
        |system not (yet initialized|ready)`,
      'the GPU has fallen off the bus',
      'rm init adapter failed',
      'determine the device handle for GPU',
      'GPU access blocked by the operating',
      'NVRM: GPU is lost',
      '| ERR!  ERR!  ERR! |',
      'Error 802: system not yet initialized',
    ],
  ],
  hints: [
    [
      re`${DID_NOT_START}|(nvml( init)?|gpu info): unknown error|unexpected error from cudagetdevicecount
        |busy or unavailable`,
      'cuInit failed with 999',
      'initialize NVML: unknown error',
      'unexpected error from cudagetdevicecount',
      'all CUDA devices are busy or unavailable',
    ],
    [
      re`(\bno|${CANNOT} (find|detect)|not (appear to )?have) (an?y? )?(supported |visible |usable 
        |compatible |available |suitable )?((nvidia|cuda)(-\w+)? )?(gpus?
        |(?<=(cuda|nvidia|capable|enabled) )devices?
        |torch accelerator)\b(?! (support|memory|kernel|driver|backend
        |info))(?!/tpu)${unless(re`do not have a gpu|${FEATURE}|${OTHER_VENDOR}`)}`,
      'there are no usable GPUs',
    ],
    [
      re`(found|detected|:) (?<![\d.]|(device|cuda|gpu|id): )0 cuda (capable )?(device|gpu)
        |device_count\(\) (is|returns|returned)? 0\b|machine only has: \[\]|no adapters were found
        |active drivers \(\[\]|cudaaccelerator can not run|failed to infer device type
        |unspecifiedplatform|cuda device is not set properly|determine number of cuda
        |find any accelerator|device error.{0,40}unknown device
        |(needs|requires) an? (cuda-\w+|nvidia) (gpu|device|graphics card)
        |\d\+cu\d+['"]?,?\s([\d.]+\s)?false`,
      'torch.cuda.device_count() returns 0',
      'probe: 0 CUDA devices',
      'no adapters were found',
      'cudaaccelerator can not run',
      'failed to infer device type',
      'vLLM is running on UnspecifiedPlatform',
      'CUDA device is not set properly',
      'determine number of CUDA',
      'cannot find any accelerator',
      'You asked for a GPU, but your machine only has: []',
      '0 active drivers ([])',
      'device error: 3: unknown device',
      'this needs an NVIDIA GPU',
      '2.6.0+cu124 False',
    ],
    [
      re`(未检测到|没有检测到|检测不到|未发现|未找到|没有找到|找不到|没有可用的|无法识别)(可用的)? (nvidia )?(gpu|显卡)(?!驱动)
        |\bno devices? (found|detected|available)${amid(re`cuda|nvidia`)}${unless('net/')}`,
      '未检测到 GPU',
      'CUDA: no devices found',
    ],
  ],
  resemblances: [
    [
      re`find any nv files|nvml.{0,16}insufficient permissions`,
      'could not find any nv files here',
      'NVML: Insufficient Permissions',
    ],
    [
      re`${CANNOT} (find|detect|initiali[sz]e|get|open|access|see|query)[^,;.\n]{0,24}\b(gpus?|accelerator|cuda devices?)\b(?! (support|memory|kernel|driver|backend|librar|temp|power|clock|usage|util|fan|stat))${unless(re`${FEATURE}|${OTHER_VENDOR}`)}
        |(num_(cuda_devices|gpus?)|(device|gpu)_?count|gpus?\.size\(\)) ?>=? ?[01].{0,12}\b0 vs|\bgpus?: \[\]|invalid (gpu|cuda device) (id|index|number)`,
      'could not open the accelerator',
      'error: visible GPUs: []',
      'invalid GPU id 2',
      'error: device_count > 0 (0 vs. 0)',
    ],
  ],
  machine: {
    topic: 'gpu',
    findings: [
      'no-gpu',
      'driver-missing',
      'driver-not-loaded',
      'device-permissions',
      'open-kernel-module-required',
      'nouveau-active',
    ],
  },
  advise(scene) {
    if (/insufficient permissions/.test(scene.line)) return offer(symptomFixes.devicePermissions());
    const { line, system } = scene;
    if (/arch_list/.test(line))
      return offer(
        fixMessages.buildWithoutGpu(),
        program('export TORCH_CUDA_ARCH_LIST="7.5;8.0;8.6+PTX"'),
      );
    if (/system.not.(?:yet|ready)/.test(line))
      return offer(
        fixMessages.fabricManager(),
        program('sudo systemctl enable --now nvidia-fabricmanager'),
      );
    if (/(?:nvml|gpu info).{0,8}unknown error/.test(line))
      return offer(fixMessages.containerLostGpu());
    if (/busy or unavailable|devices?.?unavailable/.test(line))
      return offer(symptomFixes.gpuBusy());
    if (!compile(DID_NOT_START).test(line) || /\(303\)/.test(line))
      return /torch|unsloth|lightning|no cuda gpus/.test(scene.near) && !/nvrm/.test(line)
        ? offer(symptomFixes.torchSeesNoGpu(), ...(replaceTorch(scene)?.fix?.remedies ?? []))
        : undefined;
    const reload =
      system === 'windows' ? [] : [program('sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm')];
    return {
      meaning: fixMessages.driverDidNotStart(),
      ...offer(fixMessages.reloadUvm(), ...reload),
    };
  },
};
