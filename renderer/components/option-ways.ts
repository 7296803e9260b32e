// A remedy that is an option of the command line is, in the window, one of the flow's choices.
import { goalMessages as messages } from '../../shared/messages/wizard-goal';
import type { InstallIntent } from '../../shared/model/intent';
import type { Text } from '../../shared/text';
import { amendIntent, customise, goToStep, isBeforeRun, screenOf, type Flow } from '../stores/flow';

const CHOICES: Record<string, [label: Text, change: Partial<InstallIntent>]> = {
  '--scope user': [messages.justForMe(), { scope: 'user' }],
  '--scope system': [messages.forAllUsers(), { scope: 'system' }],
  '--preset compiler': [messages.onlyCompiler(), { preset: 'compiler', components: undefined }],
  '--cudnn none': [messages.withoutCudnn(), { cudnn: 'none' }],
  '--method archives': [messages.viaArchives(), { method: undefined }],
};

const ON_COMPONENTS = ['--prefix', '--host-compiler', '--move-leftovers'];
const ON_GOAL = ['--cuda', '--python'];

/** The button for a flag, where this flow has such a choice and it is not on the screen already. */
export function waysOfOption(flow: Flow | null, flag: string): [label: Text, go: () => void][] {
  if (!flow || flow.index === flow.steps.length - 1) return [];
  const { kind } = flow.intent;
  if (kind !== 'install' && kind !== 'setup') return [];
  const screen = screenOf(flow);
  if (ON_GOAL.includes(flag))
    return screen === 'goal' ? [] : [[messages.changeGoal(), () => goToStep('goal')]];
  const [label, change] = CHOICES[flag] ?? [];
  if (label && change && (kind === 'install' || change.scope)) {
    const choose = (): void => {
      amendIntent(change);
      if (!isBeforeRun(flow)) goToStep('review');
    };
    return [[label, choose]];
  }
  if (kind !== 'install' || !ON_COMPONENTS.includes(flag) || screen === 'components') return [];
  const open = (): void => {
    goToStep('review');
    customise('components');
  };
  return [[flag === '--host-compiler' ? messages.chooseCompiler() : messages.chooseFolder(), open]];
}
