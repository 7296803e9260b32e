import { option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const aptMessages = defineMessages({
  installGcc: {
    en: 'Install {name} with apt: nvcc needs a C++ compiler',
    zh: '用 apt 安装 {name}：nvcc 需要 C++ 编译器',
  },
  installGccBeside: {
    en: 'Install {name} with apt, for CUDA only; the default compiler stays as it is',
    zh: '用 apt 安装 {name}，仅供 CUDA 使用；系统默认编译器保持不变',
  },
  installPackages: { en: 'Install {packages} with apt', zh: '用 apt 安装 {packages}' },
  addRepository: {
    en: 'Add NVIDIA’s apt repository at {address}, with its key; the system’s own packages keep precedence',
    zh: '添加位于 {address} 的 NVIDIA apt 软件源及其密钥；系统自带的软件包仍然优先',
  },
  addKey: {
    en: 'Add the key of NVIDIA’s repository for this system to {path}; the keys there stay',
    zh: '把 NVIDIA 用于本系统的软件源密钥添加到 {path}；其中原有的密钥保持不变',
  },
  aptFailed: {
    en: 'apt could not install {packages}. Mend what it reports, then try again:\n{output}',
    zh: 'apt 无法安装 {packages}。请先解决它报告的问题，然后重试：\n{output}',
  },
  wouldPullDriver: {
    en: 'apt would install driver packages too ({packages}), so nothing was installed. Install from NVIDIA’s archives instead.',
    zh: 'apt 会连带安装驱动软件包（{packages}），因此没有安装任何内容。请改用 NVIDIA 的压缩包安装。',
    remedies: [option('--method archives')],
  },
  noRepository: {
    en: 'We know no NVIDIA apt repository for {system}. This needs Ubuntu or Debian in a release that NVIDIA serves; CUDA itself installs anywhere from NVIDIA’s archives.',
    zh: '没有找到适用于 {system} 的 NVIDIA apt 软件源。此功能需要 NVIDIA 支持的 Ubuntu 或 Debian 版本；用 NVIDIA 的压缩包则可以在任何系统上安装 CUDA。',
    remedies: [option('--method archives')],
  },
  badAddress: {
    en: 'apt cannot be given {address}: it holds a password or an unusual character. Use an address without them; apt reads passwords from /etc/apt/auth.conf.d.',
    zh: '无法把 {address} 交给 apt：其中含有密码或特殊字符。请换用不含这些内容的地址；apt 会从 /etc/apt/auth.conf.d 读取密码。',
  },
  notInSource: {
    en: 'The source has no apt repository: {address} is missing. Choose another, such as NVIDIA’s own.',
    zh: '该下载源没有 apt 软件源：缺少 {address}。请换一个，例如 NVIDIA 国际站。',
    remedies: [option('--source nvidia')],
  },
  badKeyring: {
    en: '{address} is not NVIDIA’s keyring package. Try another source.',
    zh: '{address} 不是 NVIDIA 的密钥环软件包。请换一个下载源。',
  },
  foreignKey: {
    en: 'The key at this source is not one of NVIDIA’s that we know. If you trust it, have an administrator put it at {path}, then try again.',
    zh: '该下载源提供的密钥不是我们已知的 NVIDIA 密钥。如果你信任它，请让管理员把它放到 {path}，然后重试。',
  },
  foreignKeyAsRoot: {
    en: 'The key at this source is not one of NVIDIA’s that we know. apt will trust whatever it signs, so go on only if the source is your own.',
    zh: '该下载源提供的密钥不是我们已知的 NVIDIA 密钥。apt 会信任由它签名的所有内容，请仅在下载源属于你自己时继续。',
  },
  repositoryKept: {
    en: 'NVIDIA’s repository is already set up in {path}, so apt fetches from there.',
    zh: '{path} 中已配置了 NVIDIA 软件源，apt 将从那里下载。',
  },
  notWithApt: {
    en: 'apt installs NVIDIA’s packages whole, for all users, in their own folder. It does not go with another scope, folder or choice of components, or with an installer, lock file or cuDNN archive. Leave that out, or do without apt.',
    zh: 'apt 会把 NVIDIA 的软件包完整安装到固定文件夹供所有用户使用，不能另选安装范围、文件夹或组件，也不能搭配安装程序、锁定文件或 cuDNN 压缩包。请去掉相应设置，或不使用 apt。',
    remedies: [option('--method apt'), option('{option}')],
  },
  notInRepository: {
    en: 'NVIDIA’s repository for {name} has no {release}. It has: {versions}. Choose one of them, or install from NVIDIA’s archives.',
    zh: 'NVIDIA 的 {name} 软件源中没有 {release}。现有版本：{versions}。请从中选择，或改用 NVIDIA 的压缩包安装。',
    remedies: [option('--method archives')],
  },
  none: { en: 'none', zh: '无' },
  newestPatch: {
    en: 'apt always takes the newest patch of a release, so you get CUDA {cuda}.',
    zh: 'apt 总是安装某个版本的最新补丁，因此将安装 CUDA {cuda}。',
  },
  wholeToolkit: {
    en: 'apt installs the whole toolkit; the preset has no effect.',
    zh: 'apt 会安装完整的工具包，所选预设不起作用。',
  },
  folderTaken: {
    en: '{prefix} holds a toolkit that apt did not install, and apt would overwrite it.',
    zh: '{prefix} 中已有一个并非由 apt 安装的工具包，apt 会覆盖它。',
  },
  folderTakenFix: {
    en: 'Remove that toolkit first, or choose another release.',
    zh: '请先卸载该工具包，或选择其他版本。',
  },
  title: { en: 'Install CUDA {cuda} with apt', zh: '用 apt 安装 CUDA {cuda}' },
  aptOwnsIt: {
    en: 'apt owns these packages. To remove them, run:',
    zh: '这些软件包由 apt 管理，如需卸载请运行：',
    remedies: [program('sudo apt remove --autoremove {packages}')],
  },
  holdCudnn: {
    en: '"apt upgrade" will update cuDNN. To stay on {cudnn}, run:',
    zh: '“apt upgrade”会升级 cuDNN。如需保持在 {cudnn}，请运行：',
    remedies: [program('sudo apt-mark hold {packages}')],
  },
});
