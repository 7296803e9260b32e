import type { HelpConfiguration } from 'commander';
import { cliMessages } from '../../shared/messages/cli';
import { helpMessages as messages } from '../../shared/messages/help';
import type { Text } from '../../shared/text';
import { inColumns, paint } from './paint';

type Say = (text: Text) => string;

const titles: Record<string, Text> = {
  'Usage:': cliMessages.usageTitle(),
  'Arguments:': cliMessages.argumentsTitle(),
  'Options:': cliMessages.optionsTitle(),
  'Global Options:': cliMessages.globalOptionsTitle(),
};

const FIRST_EXAMPLES: [line: string, purpose: Text][] = [
  ['gpuwright setup --for pytorch', messages.exampleSetup()],
  ['gpuwright install --cuda 12.4', messages.exampleInstall()],
  ['gpuwright doctor', messages.exampleDoctor()],
  ['gpuwright install --help', messages.exampleHelp()],
];

const INSTALL_GROUPS: [heading: Text, flags: string[]][] = [
  [messages.from(), ['--source', '--method', '--installer']],
  [messages.where(), ['--scope', '--prefix', '--move-leftovers', '--platform']],
  [
    messages.surroundings(),
    [
      ...['--no-default', '--environment', '--visual-studio'],
      ...['--install-compiler', '--no-install-compiler', '--host-compiler'],
    ],
  ],
  [messages.consent(), ['--yes', '--accept-license', '--dry-run']],
];

/** Only `install` has so many options that they need headings. */
export function optionHeading(command: string, flag: string | undefined): Text | null {
  if (command !== 'install') return null;
  return INSTALL_GROUPS.find(([, flags]) => flags.includes(flag ?? ''))?.[0] ?? messages.what();
}

export function helpStyle(say: Say): HelpConfiguration {
  return {
    showGlobalOptions: true,
    styleTitle: (title) => paint('strong', titles[title] ? say(titles[title]) : title),
    styleSubcommandText: (text) => paint('info', text),
    styleOptionText: (text) => paint('info', text),
    // Nearly every command has options, so saying it only crowds the list.
    subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(' [options]', ''),
  };
}

export function exampleText(examples: string[], say: Say): string {
  const title = paint('strong', say(cliMessages.examplesTitle()));
  return ['', title, ...examples.map((example) => `  ${example}`)].join('\n');
}

export function closingText(say: Say): string {
  const rows = FIRST_EXAMPLES.map(([line, purpose]) => [line, paint('faint', `# ${say(purpose)}`)]);
  return `${exampleText(inColumns(rows), say)}\n\n${say(cliMessages.exitCodes())}`;
}
