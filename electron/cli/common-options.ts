import { cliMessages as messages } from '../../shared/messages/cli';
import type { CommandDefinition, OptionDefinition } from './command';

export const commonOptions: OptionDefinition[] = [
  { flags: '--json', description: messages.json() },
  { flags: '--lang <language>', description: messages.lang() },
];

const changeOptions: OptionDefinition[] = [
  { flags: '-y, --yes', description: messages.yes() },
  { flags: '--accept-license', description: messages.acceptLicense() },
  { flags: '--dry-run', description: messages.dryRun() },
];

/** Besides the common ones. */
export function optionsOf({ options = [], changesMachine }: CommandDefinition): OptionDefinition[] {
  return [...options, ...(changesMachine ? changeOptions : [])];
}
