import { defineMessages } from '../text';

/** Goal's four ways to start, and the screens of a set-up that ends in a Python environment. */
export const projectWizardMessages = defineMessages({
  project: { en: 'A project folder', zh: '一个项目文件夹' },
  projectHint: { en: 'Code that you cloned or were given', zh: '克隆下来或别人给你的代码' },
  models: { en: 'Train or run models', zh: '训练或运行模型' },
  modelsHint: { en: 'PyTorch, or another framework', zh: 'PyTorch 或其他框架' },
  llm: { en: 'Run an LLM', zh: '运行大语言模型' },
  llmHint: { en: 'Ollama, llama.cpp or vLLM', zh: 'Ollama、llama.cpp 或 vLLM' },
  cuda: { en: 'Write CUDA C++', zh: '编写 CUDA C++' },
  cudaHint: { en: 'The toolkit, with nvcc and its libraries', zh: '包含 nvcc 和各种库的工具包' },

  lead: {
    en: 'GPUwright installs the least that it needs, and checks that it runs on your GPU.',
    zh: 'GPUwright 只安装必需的内容，并验证它能在你的 GPU 上运行。',
  },
  fullList: { en: 'All frameworks and add-ons', zh: '全部框架和扩展' },
  fullListTicked: {
    en: 'All frameworks and add-ons ({count} ticked)',
    zh: '全部框架和扩展（已选 {count} 个）',
  },
  frameworks: { en: 'Frameworks', zh: '框架' },
  addOns: { en: 'Add-ons', zh: '扩展' },
  onlyAdvice: { en: 'Advice only', zh: '仅提供建议' },
  tickOne: {
    en: 'Tick at least one framework or add-on in the list above.',
    zh: '请在上面的列表中至少勾选一个框架或扩展。',
  },

  whichLlm: { en: 'Run it with', zh: '用什么运行' },
  ollamaHint: {
    en: 'The simplest. You install it yourself; GPUwright only advises.',
    zh: '最简单。需要你自行安装，GPUwright 只提供建议。',
  },
  llamaHint: {
    en: 'llama.cpp, used from Python. Suits a small GPU.',
    zh: '在 Python 中使用 llama.cpp，适合小显存。',
  },
  vllmHint: {
    en: 'Serves many requests at once. Linux only.',
    zh: '适合高并发的推理服务，仅支持 Linux。',
  },

  projectFolder: { en: 'Project folder', zh: '项目文件夹' },
  dropProject: { en: 'Drop the folder here', zh: '把文件夹拖到这里' },
  onlyReads: {
    en: 'GPUwright reads its dependency files, such as requirements.txt or pyproject.toml. Nothing in it is run on this step.',
    zh: 'GPUwright 会读取其中的依赖文件，例如 requirements.txt 或 pyproject.toml。这一步不会运行其中的任何代码。',
  },
  reading: { en: 'Working out what is needed…', zh: '正在分析需要哪些内容…' },
  projectNeeds: { en: 'What this project needs', zh: '这个项目需要什么' },
  goalsNeed: { en: 'What this needs', zh: '需要什么' },
  filesRead: { en: 'Files read', zh: '已读取的文件' },
  none: { en: 'None', zh: '无' },
  python: { en: 'Python', zh: 'Python' },
  managedBy: { en: 'Managed by', zh: '管理工具' },
  compiler: { en: 'CUDA compiler', zh: 'CUDA 编译器' },
  needed: { en: 'Needed', zh: '需要' },
  alreadyHere: { en: 'CUDA {cuda} is here', zh: '已有 CUDA {cuda}' },
  needsNoGpu: {
    en: 'Nothing in these files uses a GPU.',
    zh: '这些文件中没有用到 GPU 的内容。',
  },
  why: { en: 'Why', zh: '原因' },
  youInstall: {
    en: '{title}: advice only',
    zh: '{title}：仅提供建议',
  },
  force: { en: 'Set it up anyway', zh: '仍要继续配置' },
  forceHint: {
    en: 'It may not run on this computer as it is.',
    zh: '以这台电脑目前的状况，可能无法运行。',
  },

  environmentFolder: { en: 'Folder for the environment', zh: '环境所在的文件夹' },
  environmentFolderHint: {
    en: 'A new environment goes into its .venv. If the folder holds a project, that is set up too.',
    zh: '新环境会建在其中的 .venv 里。如果该文件夹中已有项目，也会一并配置。',
  },
  choosePython: { en: 'Choose a Python', zh: '指定 Python' },
  pythonField: { en: 'Python or environment', zh: 'Python 或环境' },
  pythonFieldHint: {
    en: 'The path of an environment to install into, or of a Python to make one from. If it is empty, GPUwright chooses.',
    zh: '填写要安装到的环境的路径，或用来新建环境的 Python 的路径。留空则由 GPUwright 自动选择。',
  },
  runsCode: {
    en: 'Looking packages up and installing them runs their code. That begins with Next, so go on only if you trust them.',
    zh: '从下一步起会查询并安装软件包，这会运行其中的代码，请确认来源可信。',
  },
  setItUp: { en: 'Set it up for me', zh: '帮我配置好' },
  setUpOffer: {
    en: 'GPUwright can install this into a Python environment, and check that it runs on your GPU.',
    zh: 'GPUwright 可以把它装进 Python 环境，并验证它能在你的 GPU 上运行。',
  },
  setUpProject: { en: 'Set up a project', zh: '配置项目' },
  setUpProjectHint: {
    en: 'A repository or a framework, on your GPU',
    zh: '让代码仓库或框架在 GPU 上跑起来',
  },
  setUpGoals: { en: 'Set up {goals}', zh: '配置 {goals}' },

  sourcesAre: { en: 'Download from: {sources}', zh: '下载源：{sources}' },
  toolkitSource: { en: 'CUDA, if it is needed', zh: 'CUDA（如果需要）' },
  packageIndex: { en: 'Python packages', zh: 'Python 软件包' },
  frameworkIndex: { en: 'PyTorch packages', zh: 'PyTorch 软件包' },
  usualPackageIndex: { en: 'PyPI, or your pip or uv setting', zh: 'PyPI，或 pip、uv 已配置的源' },
  usualFrameworkIndex: { en: 'PyTorch’s own server', zh: 'PyTorch 官方服务器' },
  mirror: { en: '{owner} (third party)', zh: '{owner}（第三方）' },
  typedIndex: { en: 'Your own index', zh: '自定义源' },
  tuna: { en: 'Tsinghua University', zh: '清华大学' },
  aliyun: { en: 'Alibaba Cloud', zh: '阿里云' },
  ustc: { en: 'USTC', zh: '中国科学技术大学' },
  nju: { en: 'Nanjing University', zh: '南京大学' },
  sjtu: { en: 'Shanghai Jiao Tong University', zh: '上海交通大学' },
  thirdParties: {
    en: 'Both lists also offer mirrors for mainland China, run by third parties.',
    zh: '下拉列表中还有适合中国大陆网络的镜像，均由第三方运营。',
  },
  useMirrors: { en: 'Use the mirrors', zh: '使用镜像' },
  typeAddresses: { en: 'Type the indexes’ addresses', zh: '手动输入软件源地址' },
  packageAddress: { en: 'In place of PyPI', zh: '代替 PyPI 的地址' },
  frameworkAddress: { en: 'In place of PyTorch’s index', zh: '代替 PyTorch 官方源的地址' },
  frameworkAddressHint: {
    en: 'The address that has cu126/ and the like below it.',
    zh: '该地址下应有 cu126/ 等子文件夹。',
  },

  resolving: {
    en: 'Looking up the packages and their versions. On a slow link this can take some minutes…',
    zh: '正在查询软件包及其版本。网络较慢时可能需要几分钟…',
  },
  newEnvironment: { en: 'New environment', zh: '新建环境' },
  environment: { en: 'Environment', zh: '环境' },
  toolkitFolder: { en: 'CUDA toolkit', zh: 'CUDA 工具包' },
  toolkitDownload: { en: 'Download for CUDA', zh: 'CUDA 下载量' },
  replaced: { en: 'Packages replaced ({count})', zh: '将替换的软件包（{count}）' },
  added: { en: 'Packages added ({count})', zh: '将新增的软件包（{count}）' },
  builtHere: { en: 'built here', zh: '在本机构建' },

  stepOf: { en: 'Step {step} of {count}', zh: '第 {step} 步，共 {count} 步' },
  stepTime: { en: '{time} so far', zh: '已用时 {time}' },

  provenTitle: { en: 'It runs on your GPU', zh: '已可在你的 GPU 上运行' },
  proven: {
    en: 'Checked just now, in this environment: {names}.',
    zh: '刚刚已在此环境中实际验证：{names}。',
  },
  unprovenTitle: { en: 'Not yet proven on a GPU', zh: '尚未在 GPU 上得到验证' },
  someNotRun: {
    en: 'Nothing failed, but not every check could run. The checks below say why.',
    zh: '没有检查失败，但有些检查未能运行，原因见下方。',
  },
  noneRun: { en: 'No check was run.', zh: '没有运行任何检查。' },
  leftToYouTitle: { en: 'The rest is for you to do', zh: '剩下的步骤需要你来完成' },
  leftToYou: {
    en: 'GPUwright has made no environment. What to do is set out below.',
    zh: 'GPUwright 没有创建环境，接下来的做法见下方。',
  },
  brokenTitle: { en: 'It does not work yet', zh: '还不能正常运行' },
  broken: {
    en: 'A check failed; the reason is below. What was installed is still in place, and Undo takes it back.',
    zh: '有检查未通过，原因见下方。已安装的内容仍然保留，可以用“撤销”还原。',
  },
  brokenUnchanged: {
    en: 'A check failed; the reason is below. Nothing was changed.',
    zh: '有检查未通过，原因见下方。本次没有做任何更改。',
  },
  inEnvironment: { en: 'In the environment', zh: '环境中的检查' },
});
