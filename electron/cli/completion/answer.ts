import { RootCommand, ShellCompDirective, type Command, type Complete } from '@bomb.sh/tab';
import { Option } from 'commander';
import { cliMessages } from '../../../shared/messages/cli';
import { languages, say, type Language } from '../../../shared/text';
import { addOnChoices, frameworkChoices, installedVersions, knownNames } from '../../engine';
import type { OptionDefinition } from '../command';
import { commands } from '../commands';
import { commonOptions, optionsOf } from '../common-options';
import { splitAtCommand } from '../passed-command';

/** The placeholders, as in `--lock <file>`, of values that may be a file or folder. */
const PATH_PLACEHOLDER = /[<[|](dir|file|path|python|env|url)\b/;

function valuesOf(
  command: string,
  { flags, choices }: OptionDefinition,
  installed: string[],
): readonly string[] {
  const frameworks = frameworkChoices.map(({ id }) => id);
  const addOns = command === 'verify' ? [] : addOnChoices.map(({ id }) => id);
  const known: Record<string, readonly string[]> = {
    '--cuda': command === 'cudnn' ? installed : knownNames.cuda(),
    '--cudnn': [...knownNames.cudnn(), 'auto', 'none'],
    '--components': knownNames.components(),
    '--for': [...frameworks, ...addOns],
    '--source': knownNames.sources(),
    '--lang': languages,
  };
  return choices ?? known[flags.replace(/ .*/, '')] ?? [];
}

/** Prints what may follow, for the scripts of `completions`. The last word is the one being typed. */
export async function answerTab(words: string[], language: Language): Promise<void> {
  const installed = await installedVersions().catch(() => []);
  const root = new RootCommand();
  let isPathWanted = false;
  // The library always turns the shell's own file names off.
  Object.defineProperty(root, 'directive', {
    get: () => (isPathWanted ? 0 : ShellCompDirective.ShellCompDirectiveNoFileComp),
    set: () => undefined,
  });
  const offer = (values: readonly string[], takesPath: boolean) => (complete: Complete) => {
    isPathWanted = takesPath;
    for (const value of values) complete(value, '');
  };
  const addOptions = (command: Command, own: OptionDefinition[]): void => {
    const help = { flags: '-h, --help', description: cliMessages.help() };
    for (const definition of [...own, ...commonOptions, help]) {
      const { flags, description } = definition;
      const { long = '', short, required } = new Option(flags);
      const [name, text, alias] = [long.slice(2), say(description, language), short?.slice(1)];
      const values = valuesOf(command.value, definition, installed);
      if (required) command.option(name, text, offer(values, PATH_PLACEHOLDER.test(flags)), alias);
      else command.option(name, text, alias);
    }
  };

  root.optionLookupMode = 'local';
  addOptions(root, [{ flags: '-V, --version', description: cliMessages.version() }]);
  for (const definition of commands) {
    const command = root.command(definition.name, say(definition.summary, language));
    addOptions(command, optionsOf(definition));
    for (const { name, choices = [] } of definition.arguments ?? []) {
      const isToolkit = /^.version.$/.test(name);
      const values = definition.name === 'cudnn' ? knownNames.cudnn() : choices;
      const takesPath = isToolkit || PATH_PLACEHOLDER.test(name);
      command.argument(name, offer(isToolkit ? installed : values, takesPath));
    }
  }
  const names = commands.map(({ name }) => name);
  root.command('help', say(cliMessages.help(), language)).argument('command', offer(names, false));

  const [first, ...rest] = words.slice(0, -1);
  const takesCommand = commands.find(({ name }) => name === first)?.takesCommand;
  // Another program's command line gets file names, and none of our options.
  if (takesCommand && splitAtCommand([...rest, '-'])[1].length > 0) console.log(':0');
  else root.parse(words);
}
