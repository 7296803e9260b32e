import { defineMessages } from '../text';

/** The pages that go on from an install to a first program. */
export const toolMessages = defineMessages({
  frameworks: { en: 'Test my Python', zh: '测试 Python 环境' },
  frameworksLead: {
    en: 'Each framework in the environment runs a small computation on the GPU. The test changes nothing.',
    zh: '让环境中的每个框架在 GPU 上做一次小型计算。测试不会改动任何内容。',
  },
  findingPythons: { en: 'Looking for Python environments…', zh: '正在查找 Python 环境…' },
  pythonEnvironment: { en: 'Python environment', zh: 'Python 环境' },
  python: {
    en: '{frameworks} · Python {version} · {prefix}',
    zh: '{frameworks} · Python {version} · {prefix}',
  },
  pythonFolder: { en: 'Its folder', zh: '环境所在的文件夹' },
  noFrameworks: { en: 'No frameworks', zh: '未安装框架' },
  noPythonsTitle: { en: 'No Python was found', zh: '没有找到 Python' },
  noPythons: {
    en: 'If you have one, choose its folder above. If not, install Python 3 and come back to this page.',
    zh: '如果已经安装，请在上方选择它所在的文件夹；否则请先安装 Python 3，再回到本页。',
  },
  otherPython: { en: 'Another environment', zh: '其他环境' },
  otherPythonHint: {
    en: 'A venv, a conda environment, or a project folder that holds a venv.',
    zh: '可以是 venv、conda 环境，或含有 venv 的项目文件夹。',
  },
  lookAgain: { en: 'Look again', zh: '重新查找' },
  runChecks: { en: 'Run the test', zh: '开始测试' },
  checkingFrameworks: {
    en: 'Starting each framework. This can take a minute…',
    zh: '正在逐个启动框架，可能需要一分钟…',
  },
  nothingToCheckTitle: { en: 'Nothing to test here yet', zh: '这里还没有可测试的框架' },
  nothingToCheck: {
    en: 'This Python has no GPU framework, such as PyTorch. GPUwright can install one that fits this computer.',
    zh: '这个 Python 环境中没有 PyTorch 等 GPU 框架。GPUwright 可以为你安装适合本机的版本。',
  },
  installFramework: { en: 'Install a framework…', zh: '安装框架…' },
  installFittingBuild: { en: 'Install a build that fits…', zh: '安装合适的版本…' },
  columnDriver: { en: 'Driver {version}', zh: '驱动 {version}' },
  columnToolkit: { en: 'Toolkit', zh: '工具包' },
  columnFramework: { en: 'Framework {version}', zh: '框架 {version}' },

  starter: { en: 'Starter project', zh: '入门项目' },
  starterLead: {
    en: 'Two small CUDA programs, set up for your toolkit and your GPU. No file is ever overwritten.',
    zh: '两个简单的 CUDA 示例程序，会按你的工具包和 GPU 自动配置。绝不会覆盖已有文件。',
  },
  starterNeedsToolkitTitle: { en: 'First, a toolkit', zh: '请先安装工具包' },
  starterNeedsToolkit: {
    en: 'The project is built with a CUDA toolkit’s compiler, and this computer has none yet.',
    zh: '编译项目要用到 CUDA 工具包中的编译器，本机还没有安装。',
  },
  installToolkit: { en: 'Install a toolkit…', zh: '安装工具包…' },
  starterFolder: { en: 'Project folder', zh: '项目文件夹' },
  starterFolderHint: {
    en: 'If it already holds other files, the project gets a folder of its own inside, named {name}.',
    zh: '如果其中已有其他文件，会在里面新建 {name} 文件夹来存放项目。',
  },
  toolkit: { en: 'Toolkit', zh: '工具包' },
  editors: { en: 'Include files for', zh: '生成以下工具的配置' },
  cmake: { en: 'CMake and CLion', zh: 'CMake 和 CLion' },
  createProject: { en: 'Create project', zh: '创建项目' },
  createAnother: { en: 'Create another', zh: '再创建一个' },
  projectCreated: { en: 'Your project is ready', zh: '项目已创建' },
  projectFiles: { en: 'Files ({count})', zh: '文件（{count}）' },
  showFolder: { en: 'Show the folder', zh: '显示文件夹' },

  monitor: { en: 'GPU monitor', zh: 'GPU 监控' },
  monitorLead: {
    en: 'The last minute, updated every second.',
    zh: '最近一分钟的状态，每秒更新。',
  },
  monitorStarting: { en: 'Asking the driver…', zh: '正在读取驱动数据…' },
  monitorUnavailable: { en: 'No readings from a GPU', zh: '读不到 GPU 的数据' },
  monitorKeepsTrying: {
    en: 'This page keeps trying, and shows the charts as soon as a GPU answers.',
    zh: '本页会持续重试，一旦读到数据就会显示图表。',
  },
  utilisation: { en: 'Utilisation', zh: '利用率' },
  temperature: { en: 'Temperature', zh: '温度' },
  power: { en: 'Power', zh: '功耗' },
  notReported: { en: 'Not reported', zh: '未提供' },

  driver: { en: 'Driver', zh: 'NVIDIA 驱动' },
  docker: { en: 'Docker', zh: 'Docker' },

  tune: { en: 'Performance settings', zh: '性能调整' },
});
