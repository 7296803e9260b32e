import { defineMessages } from '../text';

/** Driver, Docker and Performance settings. */
export const systemMessages = defineMessages({
  driverLead: {
    en: 'The driver lets programs use the GPU. It is separate from CUDA, and GPUwright never downgrades it.',
    zh: '有了驱动，程序才能使用 GPU。驱动独立于 CUDA，GPUwright 绝不会将其降级。',
  },
  driverForLead: {
    en: 'This is for CUDA {cuda}, so GPUwright offers only a driver that is new enough for it.',
    zh: '你要使用 CUDA {cuda}，因此 GPUwright 只会推荐满足其要求的驱动。',
  },
  installDriver: { en: 'Install the driver…', zh: '安装驱动…' },
  updateDriver: { en: 'Update the driver…', zh: '更新驱动…' },
  openDriverPage: { en: 'Open NVIDIA’s download page', zh: '打开 NVIDIA 下载页面' },
  backToChoices: { en: 'Back to my choices', zh: '返回我的选择' },
  choicesKept: {
    en: 'Your choices for the set-up are kept, even over a restart.',
    zh: '你的安装选项已保存，重启后也不会丢失。',
  },

  dockerLead: {
    en: 'Only for running programs in containers. Your own Docker settings are kept.',
    zh: '只有在容器中运行程序时才需要。你原有的 Docker 设置会保留。',
  },
  setUpDocker: { en: 'Set up Docker…', zh: '配置 Docker…' },
  wouldDo: { en: 'What GPUwright can do', zh: 'GPUwright 可以执行的操作' },
  ifYouWish: { en: 'A newer one is available, if you want it', zh: '有更新的版本，可按需安装' },

  tuneLead: {
    en: 'Optional, and each can be undone. CUDA works without them, and GPUwright promises no speed-up.',
    zh: '均为可选项，且都可以撤销。不调整也能正常使用 CUDA，GPUwright 不承诺能提速。',
  },
  on: { en: 'On', zh: '已开启' },
  off: { en: 'Off', zh: '未开启' },
  unavailable: { en: 'Not available', zh: '不可用' },
  onByOthers: {
    en: 'It was turned on outside GPUwright, which leaves it as it is.',
    zh: '此项不是由 GPUwright 开启的，因此保持不变。',
  },
  offSince: {
    en: 'GPUwright turned it on, but something has turned it off since.',
    zh: '此项曾由 GPUwright 开启，但后来被关闭了。',
  },
  turnOn: { en: 'Turn on…', zh: '开启…' },
  turnOff: { en: 'Turn off…', zh: '关闭…' },
  takeBack: { en: 'Undo my change…', zh: '撤销我的更改…' },
  byHand: { en: 'What you can set yourself', zh: '可以手动调整的设置' },
});
