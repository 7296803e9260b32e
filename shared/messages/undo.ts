import { change } from '../model/remedy';
import { defineMessages } from '../text';

const skip = change({ kind: 'undo', skip: true });

export const undoMessages = defineMessages({
  skipOption: {
    en: 'leave the last change as it is, so that the one before it can be undone',
    zh: '保留最近一次更改，以便撤销更早的更改',
  },
  skip: { en: 'Keep it and skip its undo', zh: '保留此项，跳过撤销' },
  skipped: { en: 'kept, undo skipped', zh: '已保留，跳过撤销' },
  statusSkipped: { en: 'Kept, undo skipped', zh: '已保留，跳过撤销' },
  titleSkip: { en: 'Skip the undo of: {title}', zh: '跳过撤销：{title}' },
  skipStep: {
    en: 'Leave "{title}" as it is, for good. Undo then passes over it.',
    zh: '保留“{title}”的结果，以后不再撤销它。之后的撤销会跳过这一项。',
  },
  overtaken: {
    en: '"{title}" cannot be undone now: {user} has since changed the set-up for all users ("{later}").',
    zh: '现在无法撤销“{title}”：此后 {user} 又更改了所有用户共用的设置（“{later}”）。',
  },
  overtakenFix: {
    en: 'Ask {user} to undo that first, or skip this change to reach your earlier ones.',
    zh: '请让 {user} 先撤销那项更改；也可以跳过这项更改，继续撤销你更早的更改。',
    remedies: [skip],
  },
  someoneElses: { en: '{user} made this change.', zh: '这项更改是 {user} 做的。' },
  unpackedAgain: {
    en: 'Its backups are gone, so the earlier files are taken from another toolkit, the cache or {source}.',
    zh: '其备份已不存在，将从其他工具包、缓存或 {source} 取回原来的文件。',
  },
  cannotRestore: {
    en: 'This change cannot be undone: its backups are gone, and so is {path}. Put that back, or skip this change to reach the earlier ones.',
    zh: '无法撤销这项更改：其备份和 {path} 都已不存在。请把它放回原处；也可以跳过这项更改，继续撤销更早的更改。',
    remedies: [skip],
  },
  toolkitLeft: {
    en: 'The files in {prefix} stay as they are: a later change, which was not undone, has replaced or removed them.',
    zh: '{prefix} 中的文件保持不变：之后有一项未撤销的更改已经替换或移除了它们。',
  },
  backupLost: {
    en: '{path} could not be put back: its backup {backup} is gone.',
    zh: '无法恢复 {path}：其备份 {backup} 已不存在。',
  },
  backupStays: {
    en: 'Something else is at {path} now, so what was there before stays at {backup}.',
    zh: '{path} 处现在已有其他内容，因此原来的内容仍保留在 {backup}。',
  },
  differed: {
    en: '{path} was edited or damaged. That version is kept as {backup}.',
    zh: '{path} 被修改过或已损坏，该版本已保存为 {backup}。',
  },
  displaced: {
    en: '{count} {count:file was|files were} in the way, such as {example}, and {count:is|are} now kept in {folder}. Undo or uninstall puts {count:it|them} back.',
    zh: '有 {count} 个原有文件（例如 {example}）被替换，已保存到 {folder}。撤销或卸载时会放回原处。',
  },
  backupsKept: {
    en: 'Kept {count} {count:file|files} that you may have written, in {folder}, such as {example}.',
    zh: '有 {count} 个文件可能是你写的，已保存到 {folder}，例如 {example}。',
  },
  whatWasKept: { en: 'Your files', zh: '你的文件' },
});
