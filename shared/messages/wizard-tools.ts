import { defineMessages } from '../text';

/** The pages that go on from an install to a first program. */
export const toolMessages = defineMessages({
  frameworks: { en: 'Test my Python', zh: '测试 Python 环境' },
  frameworksLead: {
    en: 'Runs a small computation on the GPU with each framework in a Python environment. The environment is never changed.',
    zh: '用 Python 环境中的每个框架在 GPU 上做一次小型计算。不会改动该环境。',
  },
  findingPythons: { en: 'Looking for Python environments…', zh: '正在查找 Python 环境…' },
  pythonEnvironment: { en: 'Python environment', zh: 'Python 环境' },
  python: {
    en: '{path} (Python {version}; {frameworks})',
    zh: '{path}（Python {version}；{frameworks}）',
  },
  pythonFolder: { en: 'Its folder', zh: '环境所在的文件夹' },
  noFrameworks: { en: 'no frameworks', zh: '未安装框架' },
  noPythons: {
    en: 'No Python was found on PATH or among conda’s environments. If you have one, choose its folder below.',
    zh: '在 PATH 和 conda 环境中都没有找到 Python。如果已经安装，请在下方选择它所在的文件夹。',
  },
  otherPython: { en: 'Another environment', zh: '其他环境' },
  otherPythonHint: {
    en: 'The folder of a venv or conda environment, or the path of its python.',
    zh: 'venv 或 conda 环境的文件夹，或其中 python 程序的路径。',
  },
  runChecks: { en: 'Run the checks', zh: '开始检查' },
  checkingFrameworks: {
    en: 'Starting each framework. This can take a minute…',
    zh: '正在逐个启动框架，可能需要一分钟…',
  },
  nothingToCheck: {
    en: 'This environment holds none of the frameworks that GPUwright knows. “Set up” on Home gives the pip command for each.',
    zh: '这个环境中没有 GPUwright 支持的框架。主页的安装向导会给出各框架的 pip 命令。',
  },
  columnDriver: { en: 'Driver {version}', zh: '驱动 {version}' },
  columnToolkit: { en: 'Toolkit', zh: '工具包' },
  columnFramework: { en: 'Framework {version}', zh: '框架 {version}' },

  starter: { en: 'Starter project', zh: '入门项目' },
  starterLead: {
    en: 'Two small CUDA programs, set up for your toolkit and your GPU. No file is ever overwritten.',
    zh: '两个 CUDA 小程序，已按你的工具包和 GPU 配置好。绝不会覆盖已有文件。',
  },
  starterNeedsToolkit: {
    en: 'A project needs a toolkit to build with.',
    zh: '构建项目需要先安装工具包。',
  },
  starterFolder: { en: 'Project folder', zh: '项目文件夹' },
  toolkit: { en: 'Toolkit', zh: '工具包' },
  editors: { en: 'Include files for', zh: '生成以下工具的配置' },
  cmake: { en: 'CMake and CLion', zh: 'CMake 和 CLion' },
  createProject: { en: 'Create project', zh: '创建项目' },
  projectCreated: { en: 'Your project is ready', zh: '项目已创建' },
  projectFiles: { en: 'Files ({count})', zh: '文件（{count}）' },
  showFolder: { en: 'Show the folder', zh: '显示文件夹' },

  monitor: { en: 'GPU monitor', zh: 'GPU 监控' },
  monitorLead: {
    en: 'The last minute, updated every second.',
    zh: '最近一分钟的状态，每秒更新。',
  },
  monitorStarting: { en: 'Asking the driver…', zh: '正在读取驱动数据…' },
  monitorUnavailable: { en: 'There is nothing to show', zh: '暂无可显示的数据' },
  utilisation: { en: 'Utilisation', zh: '利用率' },
  temperature: { en: 'Temperature', zh: '温度' },
  power: { en: 'Power', zh: '功耗' },
  notReported: { en: 'Not reported', zh: '未提供' },

  driver: { en: 'Driver', zh: 'NVIDIA 驱动' },
  driverLead: {
    en: 'The driver lets programs use the GPU. It is separate from CUDA, and GPUwright never downgrades it.',
    zh: '有了驱动，程序才能使用 GPU。驱动独立于 CUDA，GPUwright 绝不会将其降级。',
  },
  installDriver: { en: 'Install the driver…', zh: '安装驱动…' },
  docker: { en: 'Docker', zh: 'Docker' },
  dockerLead: {
    en: 'Containers need the NVIDIA Container Toolkit to use the GPU. Your own Docker settings are kept.',
    zh: '容器需要 NVIDIA Container Toolkit 才能使用 GPU。你原有的 Docker 设置会保留。',
  },
  setUpDocker: { en: 'Set up Docker…', zh: '配置 Docker…' },
  wouldDo: { en: 'What GPUwright can do', zh: 'GPUwright 可以执行的操作' },

  tune: { en: 'Performance settings', zh: '性能调整' },
  tuneLead: {
    en: 'Optional, and each can be undone. CUDA works without them, and GPUwright promises no speed-up.',
    zh: '均为可选项，且都可以撤销。不调整也能正常使用 CUDA，GPUwright 不承诺能提速。',
  },
  tweakOn: { en: 'On', zh: '已开启' },
  turnOn: { en: 'Turn on…', zh: '开启…' },
  turnOff: { en: 'Turn off…', zh: '关闭…' },
});
