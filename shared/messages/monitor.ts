import { look } from '../model/remedy';
import { defineMessages } from '../text';

export const monitorMessages = defineMessages({
  summary: {
    en: "Show each GPU's utilisation, memory, temperature and power, live",
    zh: '实时显示每块 GPU 的利用率、显存、温度和功耗',
  },
  countOption: {
    en: 'stop after this many readings (default: go on until Ctrl+C; one reading with --json or where the output is no terminal)',
    zh: '读取这么多次后停止（默认一直运行到按下 Ctrl+C；使用 --json 或输出不是终端时只读取一次）',
  },
  intervalOption: {
    en: 'seconds between readings (default: 1)',
    zh: '两次读取间隔的秒数（默认 1）',
  },
  noDriver: {
    en: "There is nothing to monitor: nvidia-smi, a part of NVIDIA's driver, was not found. A check-up shows whether this machine has an NVIDIA GPU.",
    zh: '无法监控：没有找到 NVIDIA 驱动自带的 nvidia-smi。可以通过诊断确认本机是否有 NVIDIA GPU。',
    remedies: [look('checkup')],
  },
  noAnswer: {
    en: 'nvidia-smi reports no GPU ({detail}). A check-up can look for the cause.',
    zh: 'nvidia-smi 没有报告任何 GPU（{detail}）。可以通过诊断查找原因。',
    remedies: [look('checkup')],
  },
  silent: { en: 'it did not answer', zh: '它没有响应' },
  reading: {
    en: '{time}  GPU {index}  {name}  load {load}  memory {used} / {total}  {temperature}  {power} / {limit}',
    zh: '{time}  GPU {index}  {name}  利用率 {load}  显存 {used} / {total}  {temperature}  {power} / {limit}',
  },
});
