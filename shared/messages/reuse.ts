import { defineMessages } from '../text';

export const reuseMessages = defineMessages({
  checkingKept: {
    en: 'Checking the files of {count} {count:component that stays|components that stay} the same…',
    zh: '正在校验 {count} 个未变组件的文件…',
  },
});
