import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import { change, program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re, unless } from '../pattern';
import { CANNOT, IS_NO_COMMAND } from '../phrases';
import { offer } from '../remedies';

export const dockerGpuRuntimeMissing: Cause = {
  id: 'docker-gpu-runtime-missing',
  title: { en: 'Docker cannot hand the GPU to containers', zh: 'Docker 无法把 GPU 提供给容器' },
  meaning: {
    en: 'The NVIDIA Container Toolkit is not installed, or Docker has not been set up to use it.',
    zh: '没有安装 NVIDIA Container Toolkit，或者还没有配置 Docker 使用它。',
  },
  fix: {
    en: 'On Ubuntu, GPUwright can install the toolkit, register it and restart Docker. Elsewhere, install nvidia-container-toolkit, run "sudo nvidia-ctk runtime configure --runtime=docker" and restart Docker. Start the container with "--gpus all". With Docker Desktop, update it and turn on the WSL 2 engine; on Linux it has no GPU, so run "docker context use default". With no NVIDIA GPU, as on a Mac, take the GPU request out and use the CPU image.',
    zh: '在 Ubuntu 上，GPUwright 可以安装并注册该工具，然后重启 Docker。其他系统请安装 nvidia-container-toolkit，运行“sudo nvidia-ctk runtime configure --runtime=docker”并重启 Docker。启动容器时请加上“--gpus all”。使用 Docker Desktop 时，请更新它并启用 WSL 2 引擎；Linux 版的 Docker Desktop 不支持 GPU，请运行“docker context use default”。没有 NVIDIA GPU（例如 Mac）时，请去掉 GPU 配置并改用 CPU 镜像。',
    remedies: [change({ kind: 'docker' })],
  },
  avoid: {
    en: 'Do not install a driver inside the image, and do not overwrite daemon.json with a copied one.',
    zh: '不要在镜像里安装驱动，也不要用复制来的内容覆盖 daemon.json。',
  },
  signs: [
    [
      re`could not select device driver|(unknown|invalid) runtime.{0,16}nvidia
        |unresolvable cdi devices|gpu vendor from cdi|cdi spec not found|no runtime for nvidia
        |runtime(handler|class)? nvidia not (supported|found)
        |nvidia-container-cli.{0,80}load library failed: libnvidia-ml`,
      'could not select device driver "nvidia"',
      'unknown or invalid runtime name: nvidia',
      'unresolvable CDI devices',
      'GPU vendor from CDI',
      'CDI spec not found',
      'no runtime for NVIDIA',
      'RuntimeHandler "nvidia" not supported',
      'nvidia-container-cli: load library failed: libnvidia-ml.so.1',
    ],
    [
      re`nvidia[- ](container[- ](runtime(-hook)?|toolkit|cli)|cdi-hook|docker|ctk
        |runtime) (executable file |is )?(${IS_NO_COMMAND}|not (installed|configured)|missing|未安装)
        |(oci runtime|container process|crun|runc).{0,160}nvidia-smi executable file not found`,
      'nvidia-ctk: command not found',
      'runc: exec: "nvidia-smi": executable file not found',
    ],
  ],
  hints: [
    [
      re`nvidia driver was not detected|no known gpu vendor found|cdi device injection failed
        |unknown flag: --gpus|nvidia.{0,60}plugin.{0,24}not found
        |did you (configure the nvidia container|set the docker default runtime)
        |(docker|podman) ${CANNOT} (access|use|see) (the )?gpu`,
      'CDI device injection failed',
      'NVIDIA driver was not detected',
      'no known GPU vendor found',
      'unknown flag: --gpus',
      'Docker cannot access the GPU',
      'create nvidia_driver: plugin not found',
      'Did you configure the NVIDIA Container Toolkit?',
    ],
  ],
  resemblances: [
    [
      re`nvidia-container-(cli|runtime|toolkit).{0,60}(error|failed)|\bcdi (host )?(devices?|spec).{0,80}(fail|no such|unresolv)
        |nvidia\.com/gpu.{0,40}(no such|not found|unknown)|insufficient nvidia\.com/gpu
        |${CANNOT} (load|initialize|init|start) (the )?nvml${unless('userwarning')}`,
      'nvidia-container-cli: mount error',
      'CDI devices: failed to add them',
      'nvidia.com/gpu=0: no such file',
      'Insufficient nvidia.com/gpu',
      'could not load NVML',
    ],
    [
      re`error running.{0,120}auto-detected mode as|nvidia-(ctk|cdi-hook): symbol lookup|no such volume: nvidia_driver`,
      "error running hook: Auto-detected mode as 'legacy'",
      'nvidia-ctk: symbol lookup error',
      'no such volume: nvidia_driver_390.1',
    ],
  ],
  machine: {
    topic: 'driver',
    findings: ['driver-missing', 'driver-not-loaded'],
  },
  advise({ line }) {
    const docker = change({ kind: 'docker' });
    if (/driver was not detected/.test(line)) return offer(fixMessages.passGpus(), docker);
    if (!/\bcdi\b|nvidia\.com\/gpu|nvml|nvidia-ml|container-cli|hook|lookup|volume/.test(line))
      return undefined;
    const spec = program('sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml');
    return offer(symptomFixes.containerSteps(), docker, spec);
  },
};
