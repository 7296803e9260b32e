import { change, look, option } from '../model/remedy';
import { defineMessages } from '../text';

export const applyMessages = defineMessages({
  busy: {
    en: 'Another GPUwright is changing this machine. Wait for it to finish, then try again.',
    zh: '另一个 GPUwright 进程正在修改这台电脑。请等它结束后再试。',
  },
  newerFormat: {
    en: '{file} was written by a newer GPUwright (format {format}). Update GPUwright to go on.',
    zh: '{file} 由更新版本的 GPUwright 写入（格式 {format}）。请先更新 GPUwright。',
  },
  damagedState: {
    en: '{file} is damaged, so nothing was changed. Restore it from a backup, or move it away; GPUwright then forgets what it recorded there. If it is the record of a toolkit, you can instead install that toolkit anew, with its files moved aside.',
    zh: '{file} 已损坏，因此没有做任何更改。请从备份恢复该文件，或把它移走（其中的记录会随之丢失）。如果它是安装记录，也可以把原有文件移开，重新安装该工具包。',
    remedies: [change({ kind: 'install', moveLeftovers: true })],
  },
  rollbackFailed: {
    en: '{cause} Rolling back failed too: {reason} Remove that obstacle, then roll back again.',
    zh: '{cause}回滚也没有成功：{reason}请先排除该问题，再重新回滚。',
    remedies: [change({ kind: 'recover', action: 'roll-back' })],
  },
  goingOn: { en: '{reason} Going on without it.', zh: '{reason}将跳过这一步继续。' },
  rollingBack: { en: 'Rolling back.', zh: '正在回滚。' },
  cleanupPending: {
    en: 'The change is complete, but its temporary files remain: {reason} GPUwright can clear them away, and the change stays.',
    zh: '更改已完成，但临时文件尚未清除：{reason}可以让 GPUwright 清理，已完成的更改不受影响。',
    remedies: [change({ kind: 'recover', action: 'roll-back' })],
  },
  inTheWay: {
    en: '{path} is in the way. Move it somewhere else, then try again.',
    zh: '{path} 已被占用。请先把它移到别处，再重试。',
  },
  unsupportedHere: {
    en: 'This plan is for another system: "{kind}" cannot be done here. It can only be looked at.',
    zh: '该方案是为其他系统准备的：无法在本机执行“{kind}”，只能预览。',
    remedies: [option('--dry-run')],
  },
  refusedStep: {
    en: "The administrator process refused this step, and nothing was changed: {step} It only changes CUDA's own files and settings, in folders that belong to the administrator. Try installing just for yourself.",
    zh: '管理员进程拒绝了这一步，没有做任何更改：{step}它只会在归管理员所有的文件夹中修改 CUDA 自己的文件和设置。可以改为仅为当前用户安装。',
    remedies: [option('--scope user')],
  },
  refusedPlan: {
    en: 'The administrator process was sent something that is not a GPUwright plan, and changed nothing.',
    zh: '管理员进程收到的不是 GPUwright 的方案，没有做任何更改。',
  },
  pipeClosed: {
    en: 'The administrator process ended before its work was done. Finish the change, or roll it back.',
    zh: '管理员进程在完成前意外退出。你可以继续完成这项更改，也可以回滚。',
    remedies: [
      change({ kind: 'recover', action: 'finish' }),
      change({ kind: 'recover', action: 'roll-back' }),
    ],
  },
  elevationDeclined: {
    en: 'Administrator rights were not given, so nothing was changed. Try again.',
    zh: '没有获得管理员权限，因此没有做任何更改。请重试。',
  },
  elevationFailed: {
    en: 'Could not get administrator rights ({detail}), so nothing was changed. GPUwright’s command line can ask in a terminal, or be run with sudo.',
    zh: '无法获得管理员权限（{detail}），因此没有做任何更改。可以改在终端中使用 GPUwright 命令行（必要时加上 sudo）。',
  },
  noElevationProgram: { en: 'no sudo and no pkexec', zh: '找不到 sudo 和 pkexec' },
  noReceipt: {
    en: 'GPUwright has no record of installing anything in {prefix}, so it removes nothing there.',
    zh: 'GPUwright 没有 {prefix} 的安装记录，因此不会删除其中的文件。',
  },
  keptFiles: {
    en: 'Kept {count} {count:file|files} that you added or edited in {prefix}, such as {example}.',
    zh: '{prefix} 中有 {count} 个由你添加或修改的文件已保留，例如 {example}。',
  },
  keptEdit: {
    en: 'Kept {path}, which you edited.',
    zh: '{path} 被你修改过，已保留。',
  },
  editBackedUp: {
    en: 'You had edited {path}. Your version is now {backup}.',
    zh: '{path} 被你修改过，你的版本已保存为 {backup}。',
  },
  stalePlan: {
    en: 'Another GPUwright has changed this machine since this plan was made, so nothing was changed. Try again.',
    zh: '制定此方案之后，另一个 GPUwright 修改过这台电脑，因此没有做任何更改。请重试。',
  },
  notUndoable: {
    en: 'The change {run} can no longer be undone. The history shows which can.',
    zh: '更改 {run} 已无法撤销。可以在历史记录中查看哪些还能撤销。',
    remedies: [look('history')],
  },
  movedAside: { en: 'Moved {path} to {backup}.', zh: '已将 {path} 移到 {backup}。' },
  placeAgain: {
    en: 'Put back what was removed from {prefix}.',
    zh: '恢复从 {prefix} 中移除的内容。',
  },
  removeAgain: {
    en: 'Remove what was installed in {prefix}.',
    zh: '移除安装到 {prefix} 的内容。',
  },
  notCudnn: {
    en: '{archive} holds no cuDNN library and header. Download the "Tar" or "Zip" package of cuDNN, and try again.',
    zh: '{archive} 中没有 cuDNN 的库和头文件。请下载 cuDNN 的“Tar”或“Zip”压缩包后重试。',
  },
  programFailed: {
    en: '{program} failed: {output}',
    zh: '{program} 运行失败：{output}',
  },
});
