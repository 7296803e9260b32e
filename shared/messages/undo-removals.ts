import { defineMessages } from '../text';

/** What an undo deletes, said before it runs. */
export const removalMessages = defineMessages({
  toolkit: {
    en: 'This deletes CUDA {cuda} from {prefix} ({size}).',
    zh: '这会从 {prefix} 删除 CUDA {cuda}（{size}）。',
  },
  components: {
    en: 'This deletes {names} from {prefix} ({size}), and puts back any files that were replaced.',
    zh: '这会从 {prefix} 删除 {names}（{size}），并恢复当时被替换的文件。',
  },
  environment: {
    en: 'This deletes the Python environment {environment}.',
    zh: '这会删除 Python 环境 {environment}。',
  },
  packages: {
    en: 'This deletes {names} from {environment}, and puts back any releases that were replaced.',
    zh: '这会从 {environment} 删除 {names}，并恢复当时被替换的版本。',
  },
});
