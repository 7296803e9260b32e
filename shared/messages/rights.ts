import { option } from '../model/remedy';
import { defineMessages } from '../text';

export const rightsMessages = defineMessages({
  justForYou: {
    en: 'Doing it just for yourself needs no administrator.',
    zh: '改为仅对当前用户生效，则不需要管理员权限。',
    remedies: [option('--scope user')],
  },
});
