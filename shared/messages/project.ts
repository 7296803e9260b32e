import { command, option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const projectMessages = defineMessages({
  noFolder: {
    en: '{folder} is not a folder. Choose the folder that holds the project.',
    zh: '{folder} 不是文件夹。请选择项目所在的文件夹。',
  },
  noFiles: {
    en: '{folder} has no dependency files. We look for requirements.txt, pyproject.toml, setup.py, pixi.toml, environment.yml and CMakeLists.txt. Choose another folder, or choose what to run.',
    zh: '{folder} 中没有依赖文件。我们会查找 requirements.txt、pyproject.toml、setup.py、pixi.toml、environment.yml 和 CMakeLists.txt。请换一个文件夹，或直接选择要运行的内容。',
    remedies: [option('--for NAME')],
  },
  unreadable: { en: '{origin} cannot be read: {detail}', zh: '无法读取 {origin}：{detail}' },
  badRequirement: {
    en: '“{line}” is not a requirement as pip writes them.',
    zh: '“{line}”不符合 pip 的依赖写法。',
  },
  badMarker: {
    en: '“{marker}” is not an environment marker.',
    zh: '“{marker}”不是有效的环境标记。',
  },
  includeLoop: {
    en: '{origin} makes the files include each other without end: {chain}. Remove one of those lines.',
    zh: '{origin} 造成了文件的循环包含：{chain}。请删除其中一行。',
  },
  pathMissing: {
    en: '{origin} names {path}, which is not there.',
    zh: '{origin} 引用的 {path} 不存在。',
  },
  noPackage: {
    en: '{origin} names the folder “{path}”, which has no setup.py or pyproject.toml to install from.',
    zh: '{origin} 引用了文件夹“{path}”，但其中没有可供安装的 setup.py 或 pyproject.toml。',
  },
  fetchSubmodules: {
    en: 'If it is a submodule, fetch it:',
    zh: '如果它是子模块，请先获取：',
    remedies: [program('git submodule update --init --recursive')],
  },
  tooLarge: {
    en: '{file} is larger than {most}, the most that we read of such a file.',
    zh: '{file} 超过了此类文件的读取上限 {most}。',
  },
  tooLong: {
    en: '{origin} is longer than {most} characters, the most that we read of one requirement.',
    zh: '{origin} 超过了单条依赖 {most} 个字符的上限。',
  },
  tooManyFiles: {
    en: 'With {file}, the project has more than {most} dependency files, the most that we read.',
    zh: '算上 {file}，项目的依赖文件超过了 {most} 个的上限。',
  },
  tooManyRequirements: {
    en: 'At {origin}, the project has more than {most} requirements, the most that we read.',
    zh: '读到 {origin} 时，项目的依赖已超过 {most} 条的上限。',
  },
  ignored: {
    en: '{origin} has “{line}”, which we do not pass on to pip. If you need it, put it in pip’s own configuration.',
    zh: '{origin} 中的“{line}”不会传给 pip。如有需要，请写入 pip 自己的配置。',
  },
  twoVersions: {
    en: 'The files disagree on {title}: {second} needs {title} {specifier}, against {first}.',
    zh: '项目文件对 {title} 的要求互相矛盾：{second} 需要 {title} {specifier}，与 {first} 冲突。',
  },
  twoCudas: {
    en: 'The files name two CUDA releases: {first} and {second}.',
    zh: '项目文件指定了两个不同的 CUDA 版本：{first} 和 {second}。',
  },
  firstCounts: { en: 'The advice follows {first}.', zh: '这里的建议以 {first} 为准。' },
  noSuchRelease: {
    en: 'We know no release of {title} that fits {said}.',
    zh: '已收录的 {title} 版本中，没有符合 {said} 的。',
  },
  noSuchBuild: {
    en: '{said} asks for CUDA {cuda}, for which we know no build of this {title}.',
    zh: '{said} 要求 CUDA {cuda}，但这个 {title} 版本没有已知的对应构建。',
  },
  nearestBuild: {
    en: 'The advice is for a build that fits the rest.',
    zh: '这里建议的是符合其余要求的构建。',
  },
  otherBuild: {
    en: 'The files point to {meant}, which cannot work here. They also allow {label} built for CUDA {cuda}, so that is advised.',
    zh: '项目文件首选 {meant}，但它在这里无法使用。文件同样允许基于 CUDA {cuda} 构建的 {label}，因此建议改用它。',
  },
  overridden: {
    en: 'The {title} that you chose replaces the one in the project’s files, and the packages that are tied to it follow. The project’s code may need changes.',
    zh: '你选择的 {title} 将取代项目文件中的版本，与它绑定的软件包也会随之调整。项目代码可能需要修改。',
  },
  asksForCpu: {
    en: 'The files ask for the build of {title} that has no CUDA. To use the GPU all the same, choose {title} yourself.',
    zh: '项目文件要求的是不带 CUDA 的 {title}。如果仍想使用 GPU，请自行选定 {title}。',
    remedies: [option('--for {id}')],
  },
  otherPython: {
    en: 'The project needs Python {range}, and this is Python {python}.',
    zh: '该项目需要 Python {range}，而当前是 Python {python}。',
  },
  makeEnvironment: {
    en: 'Make a new environment with Python {range}.',
    zh: '请新建一个 Python {range} 的环境。',
  },
  noCommonPython: {
    en: 'The project needs Python {range}, but the advised {title} needs {pythons}.',
    zh: '该项目需要 Python {range}，但建议的 {title} 需要 {pythons}。',
  },
  uvSetting: {
    en: 'In {file}, ask for {packages}. Add a [[tool.uv.index]] with name = "pytorch", url = "{url}" and explicit = true, and under [tool.uv.sources] give torch and its companions index = "pytorch".',
    zh: '请在 {file} 中添加依赖 {packages}。添加一个 [[tool.uv.index]]，写入 name = "pytorch"、url = "{url}" 和 explicit = true，再在 [tool.uv.sources] 中为 torch 及其配套包指定 index = "pytorch"。',
  },
  poetrySetting: {
    en: 'Run “poetry source add --priority explicit pytorch {url}”. Then, in {file}, ask for {packages}, with source = "pytorch" for torch and its companions, and run “poetry lock”.',
    zh: '请先运行“poetry source add --priority explicit pytorch {url}”，再在 {file} 中添加依赖 {packages}，为 torch 及其配套包指定 source = "pytorch"，然后运行“poetry lock”。',
  },
  pixiSetting: {
    en: 'In {file}, list {packages} under [pypi-dependencies], with index = "{url}" for torch and its companions, in place of the PyTorch that is there.',
    zh: '请在 {file} 的 [pypi-dependencies] 中列出 {packages}，为 torch 及其配套包指定 index = "{url}"，并删除原有的 PyTorch。',
  },
  condaSetting: {
    en: 'In {file}, list “--extra-index-url {url}” and {packages} under pip, in place of the PyTorch that is there.',
    zh: '请在 {file} 的 pip 列表中写入“--extra-index-url {url}”和 {packages}，并删除原有的 PyTorch。',
  },
  read: { en: 'Read in {folder}: {files}', zh: '已读取 {folder} 中的：{files}' },
  needsPython: { en: 'The project needs Python {range}.', zh: '该项目需要 Python {range}。' },
  needsNoGpu: {
    en: 'Nothing in these files needs a GPU or CUDA.',
    zh: '这些文件中没有需要 GPU 或 CUDA 的内容。',
  },
  needsNvcc: {
    en: 'It compiles CUDA code, so it needs nvcc.',
    zh: '它要编译 CUDA 代码，因此需要 nvcc。',
  },
  managedBy: {
    en: '{tool} manages this project’s environment. Its own command is:',
    zh: '该项目的环境由 {tool} 管理。它自己的命令是：',
  },
  toSetUp: { en: 'To set it up:', zh: '配置方法：', remedies: [command('setup', '{folder}')] },
});
