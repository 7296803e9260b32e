import { look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const dockerMessages = defineMessages({
  title: { en: 'Let Docker use the GPU', zh: '让 Docker 使用 GPU' },
  noGpuTitle: {
    en: 'No NVIDIA GPU was found',
    zh: '未发现 NVIDIA GPU',
  },
  noGpu: {
    en: 'There is no GPU to give to a container, so Docker is left as it is.',
    zh: '没有可供容器使用的 GPU，因此无需更改 Docker。',
  },
  readyTitle: {
    en: 'Docker is set up for the GPU',
    zh: 'Docker 已配置好 GPU 支持',
  },
  desktopTitle: {
    en: 'There is nothing to set up here',
    zh: '这里无需配置',
  },
  noDockerTitle: {
    en: 'Docker is not installed',
    zh: '尚未安装 Docker',
  },
  snapTitle: {
    en: 'This Docker cannot use the GPU',
    zh: '这个 Docker 无法使用 GPU',
  },
  notReadyTitle: {
    en: 'Docker is not set up for the GPU yet',
    zh: 'Docker 尚未配置 GPU 支持',
  },
  lacksToolkit: {
    en: 'Containers reach the GPU through the NVIDIA Container Toolkit, which is not installed.',
    zh: '容器要通过 NVIDIA Container Toolkit 才能使用 GPU，但它尚未安装。',
  },
  lacksRuntime: {
    en: 'The NVIDIA Container Toolkit is installed, but Docker’s settings do not name it.',
    zh: 'NVIDIA Container Toolkit 已安装，但尚未写入 Docker 的设置。',
  },
  restartAfterUndo: {
    en: 'Docker keeps the old settings until it restarts, which stops running containers. When that suits you, run:',
    zh: 'Docker 重启后才会使用恢复的设置，而重启会停止正在运行的容器。请在方便时运行：',
    remedies: [program('sudo systemctl restart docker')],
  },
  configure: {
    en: 'Add NVIDIA’s runtime to {path}, keeping your other settings, and restart Docker',
    zh: '在 {path} 中添加 NVIDIA 运行时（保留其他设置），然后重启 Docker',
  },
  restartStopsContainers: {
    en: 'Docker has to restart, which stops the containers that are running.',
    zh: 'Docker 需要重启，正在运行的容器会因此停止。',
  },
  ready: {
    en: 'The NVIDIA Container Toolkit is installed, and Docker is configured for it.',
    zh: 'NVIDIA Container Toolkit 已安装，Docker 也已完成相应配置。',
  },
  desktop: {
    en: 'If you use Docker Desktop, it brings its own GPU support: keep “Use the WSL 2 based engine” on in its settings.',
    zh: '如果你使用 Docker Desktop，它自带 GPU 支持：请在它的设置中保持开启“Use the WSL 2 based engine”。',
  },
  noDocker: {
    en: 'GPUwright can let Docker use the GPU, but Docker Engine must be installed first.',
    zh: 'GPUwright 可以让 Docker 使用 GPU，但需要先装好 Docker Engine。',
  },
  snap: {
    en: 'This Docker is a snap, which cannot see the system’s Container Toolkit or daemon.json.',
    zh: '这个 Docker 是 snap 版本，无法使用系统的 Container Toolkit 和 daemon.json。',
  },
  installDocker: {
    en: 'Install Docker from apt, then check again:',
    zh: '请通过 apt 安装 Docker，然后重新检查：',
    remedies: [program('sudo apt install docker.io')],
  },
  badConfig: {
    en: '{path} is not a valid Docker configuration, so it was left as it is. Mend it (JSON allows no comments or trailing commas), then try again.',
    zh: '{path} 不是有效的 Docker 配置，因此未作改动。请先修正（JSON 不允许注释和多余的逗号），然后重试。',
  },
  privateConfig: {
    en: '{path} is hidden from other users, and our journal, which keeps a copy for undo, is not. Run this yourself, then restart Docker:',
    zh: '{path} 对其他用户不可读，而我们为撤销而保存副本的日志是所有人可读的。请自行运行以下命令，然后重启 Docker：',
    remedies: [program('sudo nvidia-ctk runtime configure --runtime=docker')],
  },
  restartFailed: {
    en: 'Docker did not restart, so {path} is as it was before. Its log says more than this:\n{output}',
    zh: 'Docker 未能重启，{path} 已恢复原样。以下是它的输出，更多信息见它的日志：\n{output}',
    remedies: [program('journalctl -u docker')],
  },
  test: {
    en: 'To test it, run:',
    zh: '可运行以下命令进行测试：',
    remedies: [program('{command}')],
  },
  image: {
    en: 'The image that matches this machine, with nvcc in it, is {image}.',
    zh: '与这台电脑匹配且带有 nvcc 的镜像是 {image}。',
  },
  testTitle: { en: 'GPU in a container', zh: '容器中的 GPU' },
  notPermitted: {
    en: 'Your account may not use Docker. Join the docker group, or run:',
    zh: '你的账户无权使用 Docker。请把账户加入 docker 用户组，或运行：',
    remedies: [program('sudo {command}')],
  },
  testPassed: { en: 'A container sees the GPU.', zh: '容器可以访问 GPU。' },
  testFailed: {
    en: '"{command}" failed. GPUwright can explain this:\n{output}',
    zh: '“{command}”执行失败。可以让 GPUwright 分析以下内容：\n{output}',
    remedies: [look('explain')],
  },
  command: {
    en: 'Check and set up the NVIDIA Container Toolkit, and name the matching image',
    zh: '检查并配置 NVIDIA Container Toolkit，并给出匹配的镜像',
  },
  testOption: {
    en: 'then run nvidia-smi in a container; Docker fetches the image from its registry',
    zh: '随后在容器中运行 nvidia-smi；Docker 会从镜像仓库拉取镜像',
  },
});
