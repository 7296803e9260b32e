import { defineMessages } from '../text';

/** A link that drops in the middle of a download. */
export const outageMessages = defineMessages({
  stalled: {
    en: 'The download is on hold: {reason}. It will go on by itself from where it was.',
    zh: '下载暂时中断：{reason}。连接恢复后会自动接着下载。',
  },
  flowing: { en: 'The download goes on.', zh: '下载已恢复。' },
});
