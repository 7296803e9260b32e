import { cliMessages as messages } from './messages/cli';
import type { Intent } from './model/intent';
import type { Place, Remedy } from './model/remedy';
import { shellWord } from './os/linux/scripts';
import { quoteArgument } from './os/windows/command-line';
import { listOf, say, sentences, type Language, type Text } from './text';

const PLACE_COMMANDS: Record<Place, string> = {
  checkup: 'doctor',
  toolkits: 'list',
  history: 'history',
  report: 'report',
  explain: 'explain',
  advice: 'advise',
  tune: 'tune',
};

/** The fields of an intent that are not a flag of the same name. */
const FLAG_NAMES: Record<string, string> = {
  goals: 'for',
  environmentItems: 'environment',
  visualStudios: 'visual-studio',
};

/** The fields whose `false` is not the default. */
const NEGATABLE = ['installCompiler', 'staticLibraries'];

function flagsOf(fields: Record<string, string | boolean | string[] | undefined>): string[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    const name = FLAG_NAMES[field] ?? field.replace(/[A-Z]/g, '-$&').toLowerCase();
    if (value === undefined) return [];
    if (value === false) return NEGATABLE.includes(field) ? [`--no-${name}`] : [];
    if (value === true) return [`--${name}`];
    return [`--${name}`, typeof value === 'string' ? value || 'FILE' : value.join(',') || 'none'];
  });
}

function wordsOf(intent: Intent): string[] {
  const options = (...without: string[]): string[] =>
    flagsOf({
      ...intent,
      environmentEdits: undefined,
      ...Object.fromEntries(['kind', ...without].map((field) => [field, undefined])),
    });
  switch (intent.kind) {
    case 'install':
      return ['install', ...options('isAddition')];
    case 'setup':
      return [
        'setup',
        ...(intent.folder === undefined ? [] : [intent.folder]),
        ...options('folder'),
      ];
    case 'cudnn':
      return [
        'cudnn',
        ...(intent.cudnn === undefined ? [] : [intent.cudnn || 'FILE']),
        ...options('cudnn'),
      ];
    case 'use':
    case 'uninstall':
      return [intent.kind, intent.toolkit, ...options('toolkit')];
    case 'recover':
      return ['recover', ...flagsOf({ finish: intent.action === 'finish' })];
    case 'tune':
      return ['tune', ...intent.tweaks.map((tweak) => `--${tweak}`), ...options('tweaks')];
    default:
      return [intent.kind, ...options()];
  }
}

/** Only paths need quotes, and a path shows which system's shell will read it. */
export function quotedWord(word: string): string {
  if (!/^([a-z]:|\\\\)/i.test(word)) return shellWord(word);
  // PowerShell expands these within double quotes, the only kind that cmd knows.
  if (/[$`]/.test(word)) return `'${word.replace(/['‘’]/g, '$&$&')}'`;
  return quoteArgument(word);
}

function ourCommand(words: string[]): string {
  return ['gpuwright', ...words.map(quotedWord)].join(' ');
}

export function commandLineOf(remedy: Exclude<Remedy, { kind: 'option' }>): string {
  switch (remedy.kind) {
    case 'change':
      return ourCommand(wordsOf(remedy.intent));
    case 'look':
      return ourCommand([PLACE_COMMANDS[remedy.place], ...remedy.words]);
    case 'command':
      return ourCommand(remedy.words);
    case 'program':
      return remedy.line;
  }
}

/** A message as a terminal and the JSON give it: its words, its flags, and each command on a line. */
export function sayInTerminal(text: Text, language: Language): string {
  const remedies = text.remedies ?? [];
  const flags = remedies.flatMap((remedy) => (remedy.kind === 'option' ? [remedy.flag] : []));
  const lines = remedies.flatMap((remedy) =>
    remedy.kind === 'option' ? [] : [commandLineOf(remedy).replace(/^/gm, '  ')],
  );
  const hint =
    flags.length > 0 ? [messages.seeOptions({ count: flags.length, flags: listOf(flags) })] : [];
  return [say(sentences(text, ...hint), language), ...lines].join('\n');
}
