import { defineMessages } from '../text';

export const surroundingsMessages = defineMessages({
  noHome: {
    en: 'HOME is “{home}”, which is no full path, so there is no telling where your files are. Set it to your home folder, or unset it, and try again.',
    zh: 'HOME 的值是“{home}”，不是完整路径，因此无法确定你的文件在哪里。请把它设为你的主文件夹，或取消该变量后重试。',
  },
  outputLost: {
    en: 'The result could not be written ({code}), so what was saved of it is incomplete. Free some space, or send it elsewhere.',
    zh: '结果未能写出（{code}），已保存的内容不完整。请腾出空间，或保存到别处。',
  },
});
