import { look, option } from '../model/remedy';
import { defineMessages } from '../text';

export const doctorMessages = defineMessages({
  doctorSummary: {
    en: 'Find what is wrong with CUDA here. Changes nothing',
    zh: '查找本机 CUDA 的问题，不做任何更改',
  },
  deepOption: {
    en: 'also compare the hash of each installed file',
    zh: '同时比对每个已安装文件的哈希值',
  },
  frameworksOption: {
    en: 'also run the Python frameworks on the GPU (slower)',
    zh: '同时在 GPU 上运行 Python 框架（较慢）',
  },
  lockOption: {
    en: 'also report how this machine differs from a lock file',
    zh: '同时报告本机与锁定文件的差异',
  },
  repairSummary: {
    en: 'Mend what doctor finds, then verify',
    zh: '修复 doctor 发现的问题，然后验证',
  },
  skipOption: {
    en: 'leave a finding as it is, by its id or repair key (repeatable)',
    zh: '按 ID 或修复键跳过某个问题（可重复）',
  },
  commentOutOption: {
    en: 'allow switching off your own settings: shell lines are commented out, never deleted; on Windows a variable or a system Path entry is removed',
    zh: '允许停用你自己的设置：shell 文件中的语句只会被注释掉，绝不删除；在 Windows 上则会移除变量或系统 Path 中的条目',
  },
  reportSummary: {
    en: 'Write a Markdown page about this machine to paste into a forum',
    zh: '生成一页关于本机的 Markdown，便于贴到论坛',
  },

  error: { en: 'error', zh: '错误' },
  warning: { en: 'warning', zh: '警告' },
  info: { en: 'note', zh: '提示' },
  healthy: { en: 'healthy', zh: '正常' },
  attention: { en: 'needs attention', zh: '需要注意' },
  broken: { en: 'broken', zh: '已损坏' },
  toolkitHealth: { en: '{toolkit}: {health}', zh: '{toolkit}：{health}' },
  finding: { en: '{severity} [{id}]: {message}', zh: '{severity} [{id}]：{message}' },
  fix: { en: 'What to do: {fix}', zh: '解决办法：{fix}' },
  repairFix: { en: 'Repair can do this: {fix}', zh: '可自动修复：{fix}' },
  consentFix: {
    en: 'Repair can do this with --comment-out: {fix}',
    zh: '加上 --comment-out 可自动修复：{fix}',
  },
  tally: {
    en: 'Errors: {errors}. Warnings: {warnings}.',
    zh: '{errors} 个错误，{warnings} 个警告。',
  },
  allWell: { en: 'Nothing is wrong.', zh: '没有发现问题。' },
  ruleFailed: {
    en: 'One check ({rule}) could not run, so a problem may have been missed. The others did run.',
    zh: '有一项检查（{rule}）未能运行，可能遗漏了问题。其余检查已正常完成。',
  },
  ruleFailedFix: {
    en: 'This is a fault in GPUwright: please send us a report.',
    zh: '这是 GPUwright 自身的问题，请把诊断报告反馈给我们。',
    remedies: [look('report')],
  },
  runRepair: {
    en: 'Run "gpuwright repair" to mend {count} of the findings.',
    zh: '运行“gpuwright repair”可修复其中 {count} 项。',
  },
  whichWins: {
    en: 'Versions in use (in the order that a new terminal searches)',
    zh: '当前生效的版本（按新终端的搜索顺序）',
  },
  wins: { en: 'wins', zh: '生效' },
  hidden: { en: 'hidden', zh: '被遮蔽' },
  notSearched: { en: 'not searched', zh: '不在搜索范围内' },
  noCopy: { en: 'none found', zh: '未找到' },

  title: { en: 'Repair', zh: '修复' },
  needsConsent: {
    en: 'This means switching off a line or setting of yours, which needs your consent.',
    zh: '这需要停用你自己添加的配置，须先征得你的同意。',
    remedies: [option('--comment-out')],
  },
  unknownSkip: {
    en: 'Nothing is skipped for "{name}": no finding has that id or repair key. A check-up shows them.',
    zh: '没有哪个问题的 ID 或修复键是“{name}”，因此未跳过任何内容。诊断结果中列有可用的名称。',
    remedies: [look('checkup')],
  },
  openNewTerminal: {
    en: 'Open a new terminal for the changes to apply.',
    zh: '请打开新终端，使更改生效。',
  },
  stillWrong: { en: 'This is still wrong:', zh: '以下问题仍未解决：' },

  reportTitle: { en: 'CUDA set-up report', zh: 'CUDA 诊断报告' },
  logTitle: { en: 'The latest log', zh: '最近的日志' },
  reportNote: {
    en: 'Made by GPUwright. User and host names and GPU ids have been removed.',
    zh: '由 GPUwright 生成，已去除用户名、主机名和 GPU 标识。',
  },
  findingsTitle: { en: 'Findings', zh: '发现的问题' },
  environmentTitle: { en: 'Environment of a new terminal', zh: '新终端的环境变量' },
  repairable: {
    en: 'GPUwright can do this for you.',
    zh: '这一步可以交给 GPUwright 完成。',
  },
  notMended: {
    en: 'Repairing did not mend this, and we cannot tell why. Do it by hand, or ask for help with a report.',
    zh: '修复后问题仍然存在，原因不明。请手动处理，或附上诊断报告求助。',
    remedies: [look('report')],
  },
  beyondRepair: {
    en: 'Nothing was changed: what is left cannot be repaired automatically. Each finding says what to do.',
    zh: '没有做任何更改：余下的问题无法自动修复，请按各自的提示处理。',
  },
  likelyCause: {
    en: 'The likely cause:',
    zh: '可能的原因：',
  },
  noCauseFound: {
    en: 'We looked at the machine and found no cause. If it persists, ask for help with a report.',
    zh: '我们检查了本机，但没有找到原因。若问题持续，请附上诊断报告求助。',
    remedies: [look('report')],
  },
  maybeDamaged: {
    en: 'We found no cause, and have no record to compare this toolkit’s files with. Install it again the way that it was installed, or ask for help with a report.',
    zh: '没有找到原因，也没有安装记录可用于核对该工具包的文件。请按原来的方式重新安装，或附上诊断报告求助。',
    remedies: [look('report')],
  },
});
