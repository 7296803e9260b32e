import { defineMessages } from '../text';

export const otherHostMessages = defineMessages({
  silent: { en: '{host} is not answering.', zh: '{host} 没有响应。' },
  speed: { en: '{host} gives {speed}/s: {time}.', zh: '{host} 的速度为 {speed}/s，{time}。' },
  timeFor: { en: '{time} for {size}', zh: '下载 {size} {time}' },
  underMinute: { en: 'under a minute', zh: '用时不到 1 分钟' },
  minutes: { en: 'about {count} {count:minute|minutes}', zh: '约需 {count} 分钟' },
  hours: { en: 'about {count} hours', zh: '约需 {count} 小时' },
  sameFiles: {
    en: 'Both are NVIDIA’s, and what is already downloaded carries over.',
    zh: '两者都是 NVIDIA 的服务器，已下载的部分可以继续使用。',
  },
  noGain: {
    en: 'NVIDIA’s other server would gain little.',
    zh: '换用 NVIDIA 的另一个服务器帮助不大。',
  },
  question: { en: 'Download from {host} instead?', zh: '是否改从 {host} 下载？' },
  cancelFirst: {
    en: 'To change over, press Ctrl+C and start again.',
    zh: '如需换用，请按 Ctrl+C 后重新开始。',
  },
  title: { en: 'NVIDIA’s other server does better', zh: 'NVIDIA 的另一个服务器更快' },
  use: { en: 'Download from {source}', zh: '改从 {source} 下载' },
});
