import { defineMessages } from '../text';

export const privilegeMessages = defineMessages({
  changeable: {
    en: 'CUDA {cuda} in {prefix} is not safe for root or for all users: someone who is not an administrator can change {path}.',
    zh: '{prefix} 中的 CUDA {cuda} 不适合 root 或所有用户使用：非管理员用户可以修改 {path}。',
  },
  changeableFix: {
    en: 'Leave it to its owner alone. Or, if you trust its files, make it and the folders above it root’s, and writable by no one else.',
    zh: '请只让它的所有者自己使用。如果你信任其中的文件，也可以把它及其上级文件夹的所有者改为 root，并禁止其他人写入。',
  },
  notRun: {
    en: 'Root does not run {path}, since someone who is not an administrator can change it. Check it as an ordinary user.',
    zh: '非管理员用户可以修改 {path}，因此 root 不会运行它。请以普通用户身份检查。',
  },
  notRoots: {
    en: 'Root cannot use {prefix}, since someone who is not an administrator can change it or take its place.',
    zh: 'root 不能使用 {prefix}，因为非管理员用户可以修改或替换它。',
  },
  notRootsFix: {
    en: 'Choose a folder that only root can change, such as one in /opt, or start GPUwright as the user who is to use it.',
    zh: '请选择只有 root 能修改的文件夹（例如 /opt 下的文件夹），或由实际使用它的用户来启动 GPUwright。',
  },
  rootsTerminal: {
    en: 'This was checked in root’s terminal, not in yours. Verify again as yourself.',
    zh: '这次检查的是 root 的终端，而不是你的终端。请以你自己的身份再验证一次。',
  },
});
