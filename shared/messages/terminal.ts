import { defineMessages } from '../text';

export const terminalMessages = defineMessages({
  noTerminal: {
    en: 'No terminal program could be started. Open one yourself, and activate the environment there.',
    zh: '无法启动终端程序。请自行打开终端，再在其中激活 Python 环境。',
  },
});
