import { defineMessages } from '../text';

/** What a run amounted to, and what became of it. */
export const historyMessages = defineMessages({
  upgrade: { en: 'Upgrade CUDA {from} to {cuda}', zh: '把 CUDA {from} 升级到 {cuda}' },
  downgrade: { en: 'Downgrade CUDA {from} to {cuda}', zh: '把 CUDA {from} 降级到 {cuda}' },
  withParts: { en: '{title}, with {names}', zh: '{title}，并安装 {names}' },
  add: { en: 'Add {names} to CUDA {cuda}', zh: '为 CUDA {cuda} 添加 {names}' },
  replaceCudnn: {
    en: 'Replace cuDNN {from} with {cudnn} in CUDA {cuda}',
    zh: '把 CUDA {cuda} 的 cuDNN {from} 换成 {cudnn}',
  },
  again: { en: 'Reinstall {names} in CUDA {cuda}', zh: '重新安装 CUDA {cuda} 的 {names}' },
  addStatic: { en: 'Add the static libraries to CUDA {cuda}', zh: '为 CUDA {cuda} 补装静态库' },
  dropStatic: {
    en: 'Delete the large static libraries of CUDA {cuda}',
    zh: '删除 CUDA {cuda} 中体积很大的静态库',
  },
  environment: { en: 'Change the settings of CUDA {cuda}', zh: '更改 CUDA {cuda} 的设置' },
  hostCompiler: { en: 'Install a g++ for CUDA {cuda}', zh: '为 CUDA {cuda} 安装 g++' },
  andMore: { en: '{names} and {count} more', zh: '{names} 及另外 {count} 项' },
  repair: { en: 'Repair {things}', zh: '修复 {things}' },
  filesOf: { en: 'files of CUDA {cuda} ({names})', zh: 'CUDA {cuda} 的文件（{names}）' },
  movedAside: { en: '{path} (moved aside)', zh: '{path}（已移开）' },
  settings: { en: 'settings', zh: '设置' },
  download: { en: 'a damaged download', zh: '损坏的下载文件' },
  pythonEnvironment: { en: 'the Python environment {path}', zh: 'Python 环境 {path}' },

  doneWithProblems: { en: 'done, with problems', zh: '已完成，但有问题' },
  statusProblems: { en: 'Done, with problems', zh: '已完成，但有问题' },
  stopped: { en: 'Why it stopped: {reason}', zh: '中止原因：{reason}' },
  stepFailed: {
    en: 'This step failed and was left out: {step} {reason}',
    zh: '这一步失败，已跳过：{step}{reason}',
  },
  checksFailed: {
    en: '{count:This check|These checks} failed afterwards: {names}.',
    zh: '之后未通过的检查：{names}。',
  },
  notMended: { en: 'Still wrong afterwards: {message}', zh: '之后仍然存在的问题：{message}' },
  atTheTime: { en: 'At the time: {notice}', zh: '当时的提示：{notice}' },
  notTakenBack: { en: 'Not taken back: {step}', zh: '未撤销的部分：{step}' },
  mayRemain: {
    en: 'If the run got this far, this was not taken back: {step}',
    zh: '如果当时已执行到这一步，它不会被回滚：{step}',
  },
  planned: { en: 'What was planned', zh: '原定的更改' },
});
