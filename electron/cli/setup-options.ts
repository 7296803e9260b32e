import { commandMessages as messages } from '../../shared/messages/cli';
import { partMessages } from '../../shared/messages/parts';
import { platformIdSchema } from '../../shared/model/basics';
import { presetSchema, type InstallIntent } from '../../shared/model/intent';
import type { OptionDefinition } from './command';

export const sourceOption: OptionDefinition = {
  flags: '--source <url|dir>',
  description: messages.source(),
};

export const staticLibraryOptions: OptionDefinition[] = [
  { flags: '--static-libraries', description: partMessages.staticOption() },
  { flags: '--no-static-libraries', description: partMessages.noStaticOption() },
];

/** The options that say what a set-up holds, wherever it then goes. */
export const setupOptions: OptionDefinition[] = [
  { flags: '--cuda <version>', description: messages.cuda() },
  { flags: '--cudnn <version|file|none>', description: messages.cudnnOption() },
  { flags: '--for <name[@version]>', description: messages.goals(), isList: true },
  { flags: '--preset <name>', description: messages.preset(), choices: presetSchema.options },
  { flags: '--components <a,b>', description: messages.components(), isList: true },
  sourceOption,
  {
    flags: '--platform <name>',
    description: messages.platform(),
    choices: platformIdSchema.options,
  },
];

export type SetupOptions = Pick<
  InstallIntent,
  'cuda' | 'cudnn' | 'preset' | 'components' | 'source' | 'platform'
> & { for?: string[] };

export function setupIntent(options: SetupOptions): InstallIntent {
  const { cuda, cudnn, preset, components, source, platform, for: goals } = options;
  return { kind: 'install', cuda, cudnn, preset, components, source, platform, goals };
}
