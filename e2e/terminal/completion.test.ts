import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ensureShellTools } from '../../scripts/setup/select-tools';
import { fingerprint } from '../support/cli';
import { terminalHome } from './support';

/** What is typed after `gpuwright`, and the last word after one Tab. */
const CASES = [
  ['hist', 'history'],
  ['install --yes --pres', '--preset'],
  ['install --preset rec', 'recommended'],
  ['install --scope=u', '--scope=user'],
  ['--lang zh-CN use 12', '12.4.1'],
  ['setup --for pyto', 'pytorch'],
  ['doctor --lock lab', 'lab.lock'],
  ['bundle off', 'offline'],
  ['exec 12.4 -- cat lab', 'lab.lock'],
] as const;
const WANTED = CASES.map(([, word]) => word);
/** A Tab is no Enter. */
const UNRUN = ['use $(touch ran) 1', 'use "$(touch ran)" 1', 'use a’;touch ran;’ 1'];

async function prepared() {
  const home = await terminalHome();
  await home.install('--cuda', '12.4', '--cudnn', 'none');
  writeFileSync(join(home.scratch, 'lab.lock'), '');
  mkdirSync(join(home.scratch, 'offline'));
  const lastWords = () =>
    readFileSync(join(home.scratch, 'completed'), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) =>
        line
          .replace(/\t.*/, '')
          .trim()
          .replace(/.* |^\.\/|\/$/g, ''),
      );
  return { ...home, lastWords, hasRun: () => existsSync(join(home.scratch, 'ran')) };
}

test.for([
  ['bash', 'bash --norc', ''],
  ['zsh', 'zsh -f', 'bindkey -e; autoload compinit; compinit -uD; '],
])('Tab completes in %s', async ([name, start, before]) => {
  const home = await prepared();
  // Ctrl+A goes to the start of the line, to turn it into an echo or a comment.
  const keys = [
    `${before}eval "$(gpuwright completions ${name})"`,
    ...CASES.map(([typed]) => `gpuwright ${typed}\t\x01echo >> completed `),
    `gpuwright ${UNRUN[0]}\t\x01exit; `,
  ].join('\r');
  await home.onTerminal(start, { keys: `${keys}\r` });
  expect(home.lastWords()).toEqual(WANTED);
  expect(home.hasRun()).toBe(false);
});

test('Tab completes in fish', async () => {
  const home = await prepared();
  const script = `gpuwright completions fish | source
    for typed in $argv; complete --do-complete "gpuwright $typed"; end > completed`;
  await home.run(['fish', '-c', script, '--', ...UNRUN]);
  expect(home.hasRun()).toBe(false);
  await home.run(['fish', '-c', script, '--', ...CASES.map(([typed]) => typed)]);
  expect(home.lastWords()).toEqual(WANTED);
});

test('Tab completes in PowerShell', async () => {
  const home = await prepared();
  const script = `gpuwright completions pwsh | Out-String | Invoke-Expression
    function Tab($typed) { (TabExpansion2 "gpuwright $typed" "gpuwright $typed".Length).CompletionMatches.CompletionText }
    $env:UNRUN.Split('|') | ForEach-Object { Tab $_ }
    $env:TYPED.Split('|') | ForEach-Object { Tab $_ } > completed`;
  const env = { UNRUN: UNRUN.join('|'), TYPED: CASES.map(([typed]) => typed).join('|') };
  const pwsh = join(await ensureShellTools(), 'bin/pwsh');
  await home.run([pwsh, '-NoProfile', '-Command', script], { env });
  expect(home.lastWords()).toEqual(WANTED);
  expect(home.hasRun()).toBe(false);
});

test('a Tab writes nothing, and offers no file where none is wanted', async () => {
  const home = await terminalHome();
  const before = await fingerprint(home.path);
  const { stdout } = await home.cli(['complete', '--', 'uninstall', '--scope', '']);
  expect(stdout.split(/\s+/).sort()).toEqual([':4', 'system', 'user']);
  expect(await fingerprint(home.path)).toEqual(before);
});
