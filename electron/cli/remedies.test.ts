import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { usageFailure } from '../../shared/failure';
import type { Intent } from '../../shared/model/intent';
import { change, look, option, program } from '../../shared/model/remedy';
import { commandLineOf, sayInTerminal } from '../../shared/terminal-text';
import { isText, toText, type Text } from '../../shared/text';
import { commands } from './commands';
import { runCommandLine } from './program';

// The real parser and commands run, up to the point where the intent would be carried out.
const { carryOut } = vi.hoisted(() => ({ carryOut: vi.fn() }));
vi.mock('./invocation', () => ({ createInvocation: () => ({ carryOut, note: vi.fn() }) }));

/** What only a terminal prints: whole catalogs, or one message of a catalog. */
const TERMINAL_ONLY = [
  ...['cli', 'advise-command', 'verify-command', 'cache'],
  ...['start.wizardFailed', 'monitor.countOption', 'tune.howTo', 'bundle.done', 'bundle.note'],
  ...['lock.installedOrPlanned', 'lock.nothingInstalled', 'lock.notOurs', 'lock.written'],
  ...['lock.conflict', 'doctor.consentFix', 'doctor.runRepair', 'project.toSetUp'],
];

const modules = import.meta.glob<Record<string, object>>(
  ['../../shared/messages/*.ts', '../../shared/explain/causes/*.ts', '!**/*.test.ts'],
  { eager: true },
);

/** Called with no values, a message gives its template. */
const templates = Object.entries(modules).flatMap(([path, exports]) =>
  Object.values(exports)
    .flatMap((catalog) => Object.entries(catalog))
    .flatMap(([key, entry]): { file: string; name: string; text: Text }[] => {
      const file = /([\w-]+)\.ts$/.exec(path)![1]!;
      const text = typeof entry === 'function' && path.includes('/messages/') ? entry() : entry;
      return isText(text) ? [{ file, name: `${file}.${key}`, text }] : [];
    }),
);
const shown = templates.filter(
  ({ file, name }) => !TERMINAL_ONLY.includes(file) && !TERMINAL_ONLY.includes(name),
);
const remedies = templates.flatMap(({ text }) => text.remedies ?? []);

function flagsOf(definitions: typeof commands) {
  const own = definitions.flatMap(({ options = [] }) => options.map(({ flags }) => flags));
  return [...own, '--json --lang --yes --accept-license --dry-run --help']
    .join(' ')
    .match(/--[a-z-]+/g)!;
}

function wordsInShell(line: string) {
  const script = `gpuwright() { printf '%s\\0' "$@"; }; ${line}`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

test('no message that the window can show names our command or one of its flags', () => {
  const ours = new RegExp(`gpuwright [a-z-]|(${flagsOf(commands).join('|')})(?![a-z-])`);
  expect(shown.length).toBeGreaterThan(800);
  expect(
    shown.filter(({ text }) => ours.test(`${text.en} ${text.zh}`)).map(({ name }) => name),
  ).toEqual([]);
});

test('no sentence leads up to a command that only a terminal shows', () => {
  const dangling = shown.filter(
    ({ text: { en, remedies = [] } }) =>
      en.endsWith(':') && remedies.length > 0 && !remedies.some(({ kind }) => kind === 'program'),
  );
  expect(dangling.map(({ name }) => name)).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  "each change's line, pasted into a shell, asks for the same intent",
  async () => {
    const intents: Intent[] = [
      ...remedies.flatMap((remedy) => (remedy.kind === 'change' ? [remedy.intent] : [])),
      { kind: 'cudnn', prefix: '/home/张 三/it\'s "$HOME" `id` & *' },
      { kind: 'tune', tweaks: ['tdr-delay'], off: true },
    ];
    const distinct = new Map(intents.map((intent) => [commandLineOf(change(intent)), intent]));
    expect(distinct.size).toBeGreaterThan(15);
    carryOut.mockRejectedValue(usageFailure('stop', toText('')));
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    for (const [line, intent] of distinct) {
      carryOut.mockClear();
      await runCommandLine(wordsInShell(line));
      const asked = JSON.stringify(carryOut.mock.calls[0]?.[0] ?? null, (_, value) =>
        value === 'FILE' ? '' : value === false ? undefined : value,
      );
      expect(JSON.parse(asked), line).toEqual(intent);
    }
    stderr.mockRestore();
  },
);

test('a line keeps what was turned off', () => {
  const off = {
    kind: 'install',
    staticLibraries: false,
    installCompiler: false,
    force: false,
  } as const;
  expect(commandLineOf(change(off))).toBe(
    'gpuwright install --no-static-libraries --no-install-compiler',
  );
});

test('every other command and flag that a remedy names exists', () => {
  const unknown = remedies.flatMap((remedy) => {
    if (remedy.kind === 'program') return [];
    const line = remedy.kind === 'option' ? remedy.flag : commandLineOf(remedy);
    const named = commands.filter(
      ({ name }) => remedy.kind === 'option' || line.split(' ')[1] === name,
    );
    const flags = line.split(' -- ')[0]!.match(/--[a-z-]+/g) ?? [];
    return named.length > 0 && flags.every((flag) => flagsOf(named).includes(flag)) ? [] : [line];
  });
  expect(unknown).toEqual([]);
});

test.for([
  [String.raw`C:\Program Files\CUDA`, String.raw`"C:\Program Files\CUDA"`],
  ['D:\\a&b\\', '"D:\\a&b\\\\"'],
  [String.raw`D:\it's $x`, String.raw`'D:\it''s $x'`],
] as const)('the Windows path %s is quoted for Windows', ([toolkit, quoted]) => {
  expect(commandLineOf(change({ kind: 'use', toolkit }))).toBe(`gpuwright use ${quoted}`);
});

test('a terminal gets the words, the flags, and a line for each command', () => {
  const remedies = [look('checkup'), option('--scope user'), program('sudo apt update')];
  const text = { en: 'It failed.', zh: '失败了。', remedies };
  const lines = '\n  gpuwright doctor\n  sudo apt update';
  expect(sayInTerminal(text, 'en')).toBe(`It failed. Option: --scope user${lines}`);
  expect(sayInTerminal(text, 'zh-CN')).toBe(`失败了。相关选项：--scope user${lines}`);
});
