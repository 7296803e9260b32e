import { change, program } from '../../../model/remedy';
import { defineMessages } from '../../../text';
import type { Sign, Wording } from '../../cause';
import { amid, re } from '../../pattern';
import { offer } from '../../remedies';

const messages = defineMessages({
  driverInImage: {
    en: 'The image holds copies of the driver’s files. Make an image without them: in a Dockerfile, or a container started without GPUs that you then commit, delete libnvidia-*.so*, libcuda.so* and libcudadebugger.so* from /usr/lib/x86_64-linux-gnu. Run that image with "--gpus all".',
    zh: '镜像里带有驱动文件的副本。请制作一个不含它们的镜像：在 Dockerfile 中（或不带 GPU 启动容器，之后再 commit）删除 /usr/lib/x86_64-linux-gnu 下的 libnvidia-*.so*、libcuda.so* 和 libcudadebugger.so*，再用“--gpus all”运行新镜像。',
  },
  noCgroups: {
    en: 'Rootless Docker and LXC may not set device rules: put "no-cgroups = true" in /etc/nvidia-container-runtime/config.toml, and restart Docker. With ordinary Docker, leave it false and update the NVIDIA Container Toolkit, for cgroup v2.',
    zh: 'Rootless Docker 和 LXC 无权设置设备规则：请在 /etc/nvidia-container-runtime/config.toml 中写入“no-cgroups = true”并重启 Docker。普通的 Docker 请保持为 false，并更新 NVIDIA Container Toolkit 以支持 cgroup v2。',
  },
  driverRoot: {
    en: 'The Container Toolkit seeks the driver in a driver container’s folder. With a driver on the host, remove root = "/run/nvidia/driver" from /etc/nvidia-container-runtime/config.toml, and restart Docker. Otherwise start the driver container first.',
    zh: 'Container Toolkit 正在驱动容器的文件夹中查找驱动。如果驱动装在宿主机上，请从 /etc/nvidia-container-runtime/config.toml 中删除 root = "/run/nvidia/driver" 并重启 Docker；否则请先启动驱动容器。',
  },
  noSuchImage: { en: 'The registry has no such CUDA image.', zh: '镜像仓库中没有这个 CUDA 镜像。' },
  retiredTag: {
    en: 'That tag does not exist: NVIDIA deletes old ones, and has no "latest". Name a full, current tag, such as nvidia/cuda:12.8.1-devel-ubuntu22.04 or nvidia/cuda:11.8.0-base-ubuntu22.04.',
    zh: '该标签不存在：NVIDIA 会删除旧标签，也不提供“latest”。请使用完整且仍然存在的标签，例如 nvidia/cuda:12.8.1-devel-ubuntu22.04 或 nvidia/cuda:11.8.0-base-ubuntu22.04。',
  },
  addRepository: {
    en: 'Add NVIDIA’s libnvidia-container repository (its "stable/deb" list), run "sudo apt update", and install nvidia-container-toolkit, which replaces nvidia-docker2.',
    zh: '请添加 NVIDIA 的 libnvidia-container 软件源（“stable/deb”列表），运行“sudo apt update”，再安装 nvidia-container-toolkit（它取代了 nvidia-docker2）。',
  },
  wslAdapters: {
    en: 'WSL sees no NVIDIA GPU. Install a current NVIDIA driver in Windows, and none inside WSL; run "wsl --update" and "wsl --shutdown". Windows must be 10 21H2 or later, the distribution on WSL 2, and every GPU in WDDM mode, not TCC. In an administrator’s terminal, try an ordinary one. With no NVIDIA GPU, take "--gpus" or Compose’s GPU reservation out and use the CPU image.',
    zh: 'WSL 看不到 NVIDIA GPU。请在 Windows 中安装最新的 NVIDIA 驱动（不要在 WSL 内安装），再运行“wsl --update”和“wsl --shutdown”。Windows 需为 10 21H2 或更高版本，发行版需使用 WSL 2，且所有 GPU 都处于 WDDM 而非 TCC 模式。如果用的是管理员终端，请换普通终端再试。如果没有 NVIDIA GPU，请去掉“--gpus”或 Compose 中的 GPU 配置，改用 CPU 镜像。',
  },
  graphicsDriver: {
    en: 'Rendering needs the driver’s graphics libraries. Start a container with "--gpus all -e NVIDIA_DRIVER_CAPABILITIES=all", and install libegl1 and libvulkan1 in it. On a host, install the whole of a current driver (libnvidia-gl on Ubuntu). NVIDIA’s files must be in /usr/share/glvnd/egl_vendor.d and /usr/share/vulkan/icd.d; if Mesa is taken in their place, set VK_ICD_FILENAMES to nvidia_icd.json there. WSL has neither: choose the program’s CUDA renderer.',
    zh: '渲染需要驱动的图形库。容器请用“--gpus all -e NVIDIA_DRIVER_CAPABILITIES=all”启动，并在其中安装 libegl1 和 libvulkan1；宿主机请安装完整的驱动（Ubuntu 上包括 libnvidia-gl）。/usr/share/glvnd/egl_vendor.d 和 /usr/share/vulkan/icd.d 中必须有 NVIDIA 的文件；如果程序选用了 Mesa，请把 VK_ICD_FILENAMES 设为其中的 nvidia_icd.json。WSL 两者都不支持，请改用程序的 CUDA 渲染器。',
  },
  staleSpec: {
    en: 'The container’s GPU settings name files or devices that are gone, as after a driver update. Restart the computer if "nvidia-smi" fails on the host. Then start the driver’s helpers and make the CDI spec again, as below; delete any older spec in /var/run/cdi, and create the container anew. In Docker, use "--gpus all" in place of /dev/nvidia* devices.',
    zh: '容器的 GPU 配置引用了已不存在的文件或设备，常见于更新驱动之后。如果宿主机上“nvidia-smi”无法运行，请先重启电脑。然后按下面的命令启动驱动的辅助程序并重新生成 CDI 配置，删除 /var/run/cdi 中的旧配置，再重新创建容器。Docker 中请用“--gpus all”代替 /dev/nvidia* 设备。',
  },
  newerDocker: {
    en: 'Update Docker Engine and use its current "docker compose", not the old docker-compose. In the service, ask for the GPU under deploy.resources.reservations.devices, with "driver: nvidia", "capabilities: [gpu]" and either count or device_ids, never both. On the command line, quote several GPUs twice: --gpus \'"device=0,1"\'. The NVIDIA Container Toolkit must be installed.',
    zh: '请更新 Docker Engine，并使用其自带的“docker compose”，而不是旧的 docker-compose。在服务的 deploy.resources.reservations.devices 下申请 GPU，写上“driver: nvidia”、“capabilities: [gpu]”，count 和 device_ids 只能二选一。在命令行中指定多块 GPU 时要加两层引号：--gpus \'"device=0,1"\'。另外必须安装 NVIDIA Container Toolkit。',
  },
  containerd: {
    en: 'On the GPU node, install the NVIDIA Container Toolkit and register it with containerd, as below. With the GPU Operator, see that its driver and toolkit pods run, and on k3s, RKE2 or MicroK8s give it that containerd’s own config and socket.',
    zh: '请在 GPU 节点上安装 NVIDIA Container Toolkit，并按下面的命令注册到 containerd。使用 GPU Operator 时，请确认它的驱动和 toolkit Pod 已正常运行；在 k3s、RKE2 或 MicroK8s 上还需为它指定各自 containerd 的配置文件和 socket。',
  },
});

const CONTAINER = 'docker-gpu-runtime-missing';
const STALE: [cause: string, sign: Sign][] = [
  [
    'driver-library-mismatch',
    [
      re`(mount|stat).{0,100}\.so\.\d{3}\.[\d.]{1,12} no such file${amid(re`\boci\b|crun|runc|\bcdi\b|container|mount request`)}`,
      'crun: cannot stat libcuda.so.560.1: no such file',
    ],
  ],
  [
    'driver-not-loaded',
    [
      re`(cdi host|custom) device /dev/nvidia[\w-]{0,16} no such`,
      'adding custom device "/dev/nvidia1": no such file',
    ],
  ],
  [
    CONTAINER,
    [re`nvidia-persistenced/socket no such`, 'open /run/nvidia-persistenced/socket: no such file'],
  ],
];

export const containerWordings: Wording[] = [
  {
    cause: CONTAINER,
    leads: [
      [
        re`mount error.{0,300}lib(nvidia|cuda).{0,40}file exists`,
        'mount error: /merged/libcuda.so.1: file exists',
      ],
    ],
    advise: () => offer(messages.driverInImage()),
  },
  {
    cause: CONTAINER,
    leads: [
      [
        re`nvidia-container-cli.{0,200}(device rules|devices\.allow|cgroup subsystem)`,
        'nvidia-container-cli: failed to add device rules',
      ],
    ],
    advise: () => offer(messages.noCgroups()),
  },
  {
    cause: CONTAINER,
    leads: [
      [
        re`change root failed${amid(re`driver|nvidia`)}`,
        'nvidia-container-cli: change root failed',
      ],
    ],
    advise: () => offer(messages.driverRoot()),
  },
  {
    cause: CONTAINER,
    leads: [
      [re`nvidia/cuda:[\w.-]{1,60} not found`, 'manifest for nvidia/cuda:10.0-base not found'],
    ],
    advise: () => ({ meaning: messages.noSuchImage(), fix: messages.retiredTag() }),
  },
  {
    cause: CONTAINER,
    leads: [
      [
        re`unable to locate package nvidia-(container|docker)`,
        'E: Unable to locate package nvidia-docker2',
      ],
    ],
    advise: () => offer(messages.addRepository(), change({ kind: 'docker' })),
  },
  {
    cause: 'no-device',
    hints: [
      [
        re`wsl environment detected but no adapters`,
        'error: WSL environment detected but no adapters',
      ],
    ],
    leads: [
      [re`gpu access blocked by the operating`, 'GPU access blocked by the operating system'],
    ],
    advise: () => offer(messages.wslAdapters()),
  },
  {
    cause: 'gpu-package-failed',
    leads: [
      [
        re`eglinitialize failed|(error incompatible driver|cannot initialize (a headless )?egl)
          |vk(createinstance|enumeratephysicaldevices) failed|vk::.{0,60}error(initializationfailed|extensionnotpresent)
          |required vulkan extension is not|lavapipe is not a conformant`,
        'eglInitialize() failed',
        'vkCreateInstance failed -9',
        'vk::createDevice: ErrorExtensionNotPresent',
        'error: a required Vulkan extension is not there',
        'error: lavapipe is not a conformant implementation',
        'error: VK_ERROR_INCOMPATIBLE_DRIVER',
      ],
    ],
    advise: () => offer(messages.graphicsDriver()),
  },
  {
    cause: 'no-device',
    leads: [[re`among \d{1,2} egl devices`, 'cannot find it among 2 EGL devices']],
    advise: () => offer(messages.graphicsDriver()),
  },
  ...STALE.map(([cause, sign]): Wording => ({
    cause,
    leads: [sign],
    advise: () =>
      offer(
        messages.staleSpec(),
        program('sudo nvidia-modprobe -u -c=0; sudo systemctl start nvidia-persistenced'),
        program('sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml'),
      ),
  })),
  {
    cause: CONTAINER,
    leads: [
      [
        re`unknown flag: --gpus|both count and deviceids|property gpus is not allowed|reservations.{0,80}devices was unexpected
          |unsupported config option for.{0,60}(gpus|runtime)['"]`,
        'unknown flag: --gpus',
        'cannot set both Count and DeviceIDs',
        'web: property gpus is not allowed',
        "reservations: error, 'devices' was unexpected",
        "Unsupported config option for services.web: 'gpus'",
      ],
    ],
    advise: () => offer(messages.newerDocker(), change({ kind: 'docker' })),
  },
  {
    cause: CONTAINER,
    leads: [[re`no runtime for nvidia`, 'no runtime for "nvidia" is configured']],
    advise: () =>
      offer(
        messages.containerd(),
        program('sudo nvidia-ctk runtime configure --runtime=containerd --set-as-default'),
        program('sudo systemctl restart containerd'),
      ),
  },
];
