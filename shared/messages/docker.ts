import { look, program } from '../model/remedy';
import { defineMessages } from '../text';

export const dockerMessages = defineMessages({
  title: { en: 'Let Docker use the GPU', zh: '让 Docker 使用 GPU' },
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
    en: 'Docker Desktop brings its own GPU support: keep “Use the WSL 2 based engine” on in its settings. There is nothing for GPUwright to set up.',
    zh: 'Docker Desktop 自带 GPU 支持：请在它的设置中保持开启“Use the WSL 2 based engine”。GPUwright 无需进行任何配置。',
  },
  noDocker: { en: 'Docker Engine is not installed.', zh: '尚未安装 Docker Engine。' },
  snap: {
    en: 'This Docker is a snap, which cannot see the system’s Container Toolkit or daemon.json.',
    zh: '这个 Docker 是 snap 版本，无法使用系统的 Container Toolkit 和 daemon.json。',
  },
  installDocker: {
    en: 'Install it from apt, with "sudo apt install docker.io", then try again.',
    zh: '请用“sudo apt install docker.io”通过 apt 安装，然后重试。',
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
    en: 'Docker did not restart, so {path} is as it was before. "journalctl -u docker" says more:\n{output}',
    zh: 'Docker 未能重启，{path} 已恢复原样。“journalctl -u docker”中有更多信息：\n{output}',
  },
  test: {
    en: 'To test it, run:',
    zh: '可运行以下命令进行测试：',
    remedies: [program('{command}')],
  },
  image: {
    en: 'The image that matches this machine, with nvcc in it, is {image}.',
    zh: '与这台机器匹配且带有 nvcc 的镜像是 {image}。',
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
