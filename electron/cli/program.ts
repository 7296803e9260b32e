import { parseArgs } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { usageFailure, type Failure } from '../../shared/failure';
import { cliMessages as messages } from '../../shared/messages/cli';
import { selectionMessages } from '../../shared/messages/selection';
import { valueWithoutSecrets } from '../../shared/secrets';
import { languageOfLocale, languages, listOf, say, sentences } from '../../shared/text';
import type { Language, Text } from '../../shared/text';
import { parseTypedVersion, unquote } from '../../shared/version';
import { toFailure } from '../common/failures';
import { keepLog, logFailure, logStart } from '../engine/log';
import { exitCodes, type CommandDefinition, type OptionDefinition } from './command';
import { commandGroups, commands } from './commands';
import { commonOptions, optionsOf } from './common-options';
import { closingText, exampleText, helpStyle, optionHeading } from './help';
import { createInvocation, type CommonOptions } from './invocation';
import { openWizard } from './open-wizard';
import { Output } from './output';
import { showsColour } from './paint';
import { splitAtCommand } from './passed-command';

function badChoice(option: string, typed: string, choices: readonly string[]): Failure {
  return usageFailure('usage', messages.badChoice({ option, typed, choices: listOf(choices) }));
}

/** An unset shell variable must not turn into the default folder, or swallow the --dry-run after it. */
function requireValue(name: string, typed: string): string {
  if (unquote(typed) === '') throw usageFailure('usage', messages.emptyValue({ option: name }));
  if (/^--?[a-z]/i.test(typed)) throw usageFailure('usage', messages.missingValue({ name }));
  return typed;
}

function toOption(definition: OptionDefinition, language: Language): Option {
  const { flags, description, choices, isList } = definition;
  const text = choices
    ? messages.withChoices({ description, choices: listOf(choices) })
    : description;
  const option = new Option(flags, say(text, language));
  const name = option.long ?? flags;
  const read = (typed: string): string => {
    requireValue(name, typed);
    if (!choices) return typed;
    // `windows` is enough for `windows-x86_64`.
    const word = unquote(typed).toLowerCase();
    const choice = choices.find((one) => `${one.toLowerCase()}-`.startsWith(`${word}-`));
    if (choice === undefined) throw badChoice(name, typed, choices);
    return choice;
  };
  if (!option.required && !option.optional) return option;
  if (!isList) return option.argParser(read);
  return option.argParser((typed, earlier: string[] | undefined) => {
    // PowerShell turns a,b into "a b".
    const separator = flags.includes('a,b') ? /[,，、\s]/ : /[,，、]/;
    const parts = typed.split(separator).filter((part) => unquote(part) !== '');
    return [...(earlier ?? []), ...(parts.length > 0 ? parts : [typed]).map(read)];
  });
}

/** commander's own complaints are in English, so they are told again in our words. */
function toUsageFailure(
  { code, message }: CommanderError,
  command: string,
  args: string[],
): Failure {
  const name = valueWithoutSecrets(/'([^']*)'/.exec(message)?.[1] ?? '');
  const reasons: Record<string, Text> = {
    'commander.unknownOption': messages.unknownOption({ name }),
    'commander.unknownCommand': messages.unknownCommand({ name }),
    'commander.optionMissingArgument': messages.missingValue({ name }),
    'commander.missingArgument': messages.missingArgument({ name }),
    'commander.excessArguments': messages.excessArguments(),
  };
  const cuda = command === 'gpuwright install' ? parseTypedVersion(args[1] ?? '') : null;
  if (cuda && code === 'commander.excessArguments') {
    return usageFailure('usage', messages.didYouMean({ suggestion: `${command} --cuda ${cuda}` }));
  }
  if (command === 'gpuwright exec') return usageFailure('usage', selectionMessages.needsCommand());
  const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  const hint = suggestion ? messages.didYouMean({ suggestion }) : messages.seeHelp({ command });
  return usageFailure('usage', sentences(reasons[code] ?? message, hint));
}

function addCommand(
  program: Command,
  definition: CommandDefinition,
  output: Output,
  passed: string[],
  setExitCode: (code: number) => void,
): void {
  const command = program.command(definition.name).description(output.say(definition.summary));
  for (const { name, description } of definition.arguments ?? []) {
    command.argument(name, output.say(description), (typed: string) => requireValue(name, typed));
  }
  for (const one of optionsOf(definition)) {
    const option = toOption(one, output.language);
    const heading = optionHeading(definition.name, option.long);
    command.addOption(heading ? option.helpGroup(output.say(heading)) : option);
  }
  if (definition.takesCommand) command.usage('[version] -- <command...>');
  if (definition.examples)
    command.addHelpText('after', exampleText(definition.examples, output.say));
  command.action(async () => {
    const given = command.opts<CommonOptions>();
    const args = command.processedArgs as (string | undefined)[];
    try {
      setExitCode(
        await definition.run(createInvocation(output, given, passed), given as never, args),
      );
    } catch (error) {
      // A change that fails before it begins, as at the source, is worth a report too.
      const failure = toFailure(error);
      if (definition.changesMachine && !given.dryRun && !failure.isUsage) keepLog();
      throw failure;
    }
  });
}

async function dispatch(args: string[], passed: string[], output: Output): Promise<number> {
  let exitCode: number = exitCodes.done;
  let commandLine = 'gpuwright';
  const program = new Command('gpuwright')
    .description(output.say(messages.about()))
    .version(version, '-V, --version', output.say(messages.version()))
    .helpOption('-h, --help', output.say(messages.help()))
    .addHelpText('after', closingText(output.say))
    .configureHelp(helpStyle(output.say))
    .configureOutput({
      writeOut: output.write,
      outputError: () => undefined,
      getOutHasColors: () => !output.isJson && showsColour(process.stdout),
      getErrHasColors: () => !output.isJson && showsColour(process.stderr),
    })
    .exitOverride()
    .hook('preSubcommand', (_, command) => {
      commandLine = `gpuwright ${command.name()}`;
    });
  for (const option of commonOptions) program.addOption(toOption(option, output.language));
  for (const [heading, group] of commandGroups) {
    program.commandsGroup(output.say(heading));
    for (const definition of group) {
      addCommand(program, definition, output, passed, (code) => (exitCode = code));
    }
  }
  program.helpCommand('help [command]', output.say(messages.help()));
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return exitCodes.done;
    if (error.code === 'commander.help') return exitCodes.usage;
    throw toUsageFailure(error, commandLine, args);
  }
}

/** Our own words, and those of another program's command line, which stay out of our log too. */
function withoutPassed(words: string[]): [own: string[], passed: string[]] {
  const at = words.findIndex((word) => commands.some(({ name }) => name === word));
  if (!commands.find(({ name }) => name === words[at])?.takesCommand) return [words, []];
  const [own, passed] = splitAtCommand(words.slice(at + 1));
  return [[...words.slice(0, at + 1), ...own], passed];
}

export function systemLanguage(): Language {
  return languageOfLocale(process.env.LANGUAGE || Intl.DateTimeFormat().resolvedOptions().locale);
}

export async function runCommandLine(words: string[]): Promise<number> {
  const [args, passed] = withoutPassed(words);
  // Read ahead of the rest, since help and usage errors are in that language and format too.
  const options = { lang: { type: 'string' }, json: { type: 'boolean' } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  const typed = typeof values.lang === 'string' ? unquote(values.lang) : null;
  const language = typed === null ? systemLanguage() : languageOfLocale(typed);
  const output = new Output(language, values.json === true);
  logStart('gpuwright', args);
  try {
    if (typed !== null && !/^(en|zh)(\b|_)/i.test(typed))
      throw badChoice('--lang', typed, languages);
    if (args.length === 0 && (await openWizard(output))) return exitCodes.done;
    const exitCode = await dispatch(args.length === 0 ? ['--help'] : args, passed, output);
    await output.requireDelivered();
    return exitCode;
  } catch (error) {
    const failure = logFailure(toFailure(error));
    output.failure(failure);
    return failure.isUsage ? exitCodes.usage : exitCodes.failed;
  }
}
