import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';

const PACKAGE = re`cuda|nvidia|libcudnn|libcublas|libnvinfer|libnccl|nsight`;

export const aptPackageConflict: Cause = {
  id: 'apt-package-conflict',
  title: { en: 'NVIDIA packages conflict in apt', zh: 'apt 中的 NVIDIA 软件包相互冲突' },
  meaning: {
    en: 'Packages from different sources or releases collide: Ubuntu’s and NVIDIA’s, or a repository meant for another Ubuntu release. The "cuda" package also pulls in a driver of its own.',
    zh: '来自不同软件源或不同版本的软件包发生了冲突：例如 Ubuntu 与 NVIDIA 的软件包，或用了其他 Ubuntu 版本的软件源。“cuda”这个软件包还会连带安装它自己的驱动。',
  },
  fix: {
    en: 'Keep one source, the one for your Ubuntu release, and install "cuda-toolkit-X-Y", which leaves the driver alone. GPUwright’s own install needs no apt packages at all.',
    zh: '只保留一个与当前 Ubuntu 版本对应的软件源，并安装不会改动驱动的“cuda-toolkit-X-Y”。用 GPUwright 安装则完全不依赖 apt 软件包。',
    remedies: [change({ kind: 'install' })],
  },
  avoid: {
    en: 'Do not force it with "dpkg --force-overwrite", or purge everything named nvidia: that can take the desktop with it.',
    zh: '不要用“dpkg --force-overwrite”强行安装，也不要清除所有带 nvidia 的软件包：那可能连桌面一起删掉。',
  },
  signs: [
    [
      re`${PACKAGE}\S{0,40} (pre)?(depends|conflicts|breaks|依赖|冲突|破坏):.{0,120}(but (it )?(is|won't)
        |is not (installable|selected)|但)`,
      'nvidia-open : Depends: libnvidia-gl (= 570) but it is not installable',
    ],
    [
      re`(unmet dependencies|unsatisfied dependencies|未满足的依赖关系|which is also in package
        |dependency problems prevent configuration of|conflicts with file from package
        |conflicts between attempted installs of)[^]{0,60}?${PACKAGE}`,
      'These have unmet dependencies:\n cuda-drivers',
    ],
  ],
  hints: [
    [
      re`${PACKAGE}[^]{0,200}(trying to overwrite|正试图覆盖|held broken packages|fix-broken install
        |pkgproblemresolver|none of the providers can be installed|are in conflict
        |modular filtering|unable to make backup link)`,
      'unpacking libnvidia-extra\ntrying to overwrite a file',
    ],
    [
      re`(errors were encountered while processing|在处理时有错误发生|error processing archive|处理归档
        |dpkg-divert: error|nothing provides|cannot install both|problem with installed package
        |conflicting (decisions|files)|satisfy dependencies|held broken packages
        |breaks dependency)[^]{0,100}?${PACKAGE}`,
      'dpkg: error processing archive cuda-cudart.deb',
    ],
    [
      re`${PACKAGE}\S{0,40} (conflicts( with)? \S{0,16}${PACKAGE}|has unresolved dep
        |depends on.{0,80}however)`,
      'nvidia-utils conflicts with libnvidia-compute',
    ],
  ],
  machine: { topic: 'toolkit' },
};
