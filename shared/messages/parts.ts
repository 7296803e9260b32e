import { change } from '../model/remedy';
import { defineMessages } from '../text';

/** A toolkit with less in it: without its static libraries, or without some components. */
export const partMessages = defineMessages({
  noStaticOption: {
    en: 'leave out the large static libraries, which few programs link',
    zh: '不安装体积很大的静态库，很少有程序需要链接它们',
  },
  staticOption: {
    en: 'bring the static libraries back',
    zh: '补装静态库',
  },
  staticLeftOut: {
    en: 'The large static libraries are left out.',
    zh: '不包含体积很大的静态库。',
  },
  unpackWithout: {
    en: 'Unpack {components} into {prefix} again, and delete the large static libraries.',
    zh: '把 {components} 重新解压到 {prefix}，并删除体积很大的静态库。',
  },
  unpackWith: {
    en: 'Unpack {components} into {prefix} again, with the static libraries.',
    zh: '把 {components} 重新解压到 {prefix}，包含静态库。',
  },
  leaveOutStatic: { en: 'Leave out the large static libraries', zh: '不安装体积很大的静态库' },
  leaveOutStaticHint: {
    en: 'They are second copies of the libraries, which few programs link. This saves disk space, but no download. What the compiler needs stays, and they can be added later.',
    zh: '它们是各个库的另一份副本，很少有程序需要链接。不安装可以节省磁盘空间，但下载量不变。编译器需要的文件会保留，以后也可以补装。',
  },
  withoutStatic: { en: 'Without static libraries', zh: '不含静态库' },
  addStatic: { en: 'Add the static libraries', zh: '补装静态库' },
  staticMayLack: {
    en: '{file} is a static library of {component}, which a toolkit can be installed without. Add the static libraries (in conda, the cuda-libraries-static package) and build again in a fresh build folder, or link the shared library instead.',
    zh: '{file} 是 {component} 的静态库，安装工具包时可能没有包含它。请补装静态库（conda 中是 cuda-libraries-static 软件包），再在新的构建文件夹中重新构建；也可以改为链接动态库。',
  },
  staticLacks: {
    en: 'The CUDA {cuda} in {prefix} was installed without its large static libraries, and {name} is one of them. Add them and build again in a fresh build folder, or link the shared library instead.',
    zh: '{prefix} 中的 CUDA {cuda} 在安装时没有包含体积很大的静态库，{name} 就是其中之一。请补装静态库，再在新的构建文件夹中重新构建；也可以改为链接动态库。',
  },
  lockWantsStatic: {
    en: 'The lock file names {components} with static libraries, which {prefix} lacks.',
    zh: '锁定文件中的 {components} 包含静态库，但 {prefix} 中没有。',
  },
  lockWantsNoStatic: {
    en: 'The lock file names {components} without static libraries, which {prefix} has.',
    zh: '锁定文件中的 {components} 不含静态库，但 {prefix} 中有。',
  },

  onlyOption: {
    en: 'remove just these components, or cudnn',
    zh: '只移除这些组件或 cudnn',
  },
  titleRemove: { en: 'Remove {names} from CUDA {cuda}', zh: '从 CUDA {cuda} 中移除 {names}' },
  deleteFiles: {
    en: 'Delete the files of {names} in {prefix}. Those that you edited stay.',
    zh: '删除 {prefix} 中 {names} 的文件。你修改过的文件会保留。',
  },
  releaseVisualStudio: {
    en: 'Take CUDA {cuda} out of Visual Studio.',
    zh: '从 Visual Studio 中移除 CUDA {cuda} 的集成。',
  },
  unknown: {
    en: 'There is no component named “{name}”.',
    zh: '没有名为“{name}”的组件。',
  },
  absent: {
    en: 'GPUwright has not put {name} into {prefix}, so it removes nothing.',
    zh: 'GPUwright 没有在 {prefix} 中安装过 {name}，因此不会移除任何内容。',
  },
  removable: { en: 'These can be removed: {names}.', zh: '可以移除的有：{names}。' },
  compilerNeeds: {
    en: 'Nothing could be compiled without {name}, so it goes only with the whole toolkit.',
    zh: '没有 {name} 就无法编译，因此它只能随整个工具包一起卸载。',
    remedies: [change({ kind: 'uninstall', toolkit: '{prefix}' })],
  },
  othersNeed: {
    en: '{others} {count:needs|need} {names}. Remove them together, or keep them all.',
    zh: '{others} 依赖 {names}。请把它们一起移除，或者全部保留。',
  },
  removeNames: { en: 'Remove {names}', zh: '移除 {names}' },
  onlySome: { en: 'Remove only some components', zh: '只移除部分组件' },
  onlySomeHint: {
    en: 'Tick what is to go; whatever needs it goes too. With nothing ticked, the whole toolkit is uninstalled.',
    zh: '勾选要移除的组件，依赖它的组件会一并移除。不勾选则卸载整个工具包。',
  },
});
