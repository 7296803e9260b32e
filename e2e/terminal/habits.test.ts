import { readFileSync, rmSync, writeFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { terminalHome } from './support';

const ESCAPE = '\u001b[';
const INSTALL = 'gpuwright install --scope user --cuda 12.4 --cudnn none --preset compiler';

test('colour goes to a terminal that wants it, stream by stream', async () => {
  const home = await terminalHome();
  const screenOf = async (line: string) => (await home.onTerminal(line)).screen;
  const saved = () => readFileSync(join(home.scratch, 'saved'), 'utf8');

  expect(await screenOf('gpuwright nonsense > saved')).toContain(`${ESCAPE}31mError:${ESCAPE}39m`);
  expect(await screenOf('gpuwright nonsense --lang zh')).toContain(`${ESCAPE}31m错误：`);
  expect(await screenOf('gpuwright --help')).toContain(`${ESCAPE}1mCheck and repair:`);
  expect(await screenOf(`${INSTALL} --yes --accept-license 2> saved`)).toContain(
    `${ESCAPE}32mPASS`,
  );
  expect(saved()).toMatch(/^Install CUDA 12.4.1$/m);
  const plain = await screenOf(
    [
      'NO_COLOR=1 gpuwright --help',
      'NO_COLOR=1 FORCE_COLOR=1 gpuwright history',
      'TERM=dumb gpuwright history',
      'FORCE_COLOR=1 gpuwright history | cat',
      'gpuwright --help | cat',
      'gpuwright nonsense --json',
      'gpuwright report',
      'cat ~/.local/state/gpuwright/logs/*',
    ].join('; '),
  );
  expect(plain.match(/\[done/g)).toHaveLength(3);
  expect(plain).not.toContain(ESCAPE);
});

test('one question covers the licences and the go-ahead', async () => {
  const home = await terminalHome();
  const ask = async (flags: string, answer: string) => {
    const typed = { keys: `${answer}\r`, cue: 'y/N' };
    const { screen, exitCode } = await home.onTerminal(`${INSTALL} ${flags} --json`, typed);
    const questions = [...new Set(screen.match(/[A-Z][a-z ]+\? \[y\/N\]/g))];
    return { questions, exitCode, code: /"code": "(.*)"/.exec(screen)?.[1] };
  };
  const both = ['Accept these licences and go ahead? [y/N]'];
  expect(await ask('', 'n')).toEqual({ questions: both, exitCode: 1, code: 'license-needed' });
  expect(await ask('--yes', '')).toEqual({ questions: both, exitCode: 1, code: 'license-needed' });
  expect(await ask('--accept-license', 'n')).toEqual({
    questions: ['Go ahead? [y/N]'],
    exitCode: 1,
    code: 'declined',
  });
  expect((await home.json(['list'])).toolkits).toEqual([]);
  expect((await ask('', 'y')).questions).toEqual(both);
  expect((await home.json(['list'])).toolkits).toMatchObject([{ version: '12.4.1' }]);
});

test('list gives sizes in columns, and asks a source only on request', async () => {
  const home = await terminalHome();
  await home.install('--cuda', '13.0', '--cudnn', 'none');
  await home.install('--cuda', '12.4', '--cudnn', '8.9.7');
  const theirs = join(home.scratch, 'theirs');
  cpSync(home.prefixOf('13.0'), theirs, { recursive: true, verbatimSymlinks: true });
  writeFileSync(join(theirs, 'large'), Buffer.alloc(3_000_000));
  home.env.PATH += `:${theirs}/bin`;
  const bytesIn = async (folder: string) => {
    const { stdout } = await home.run(['find', folder, '-type', 'f', '-printf', '%s\n']);
    return stdout.split('\n').reduce((sum, size) => sum + Number(size), 0);
  };

  const { toolkits, available } = await home.json(['list', '--source', '/nonexistent']);
  expect(available).toBeUndefined();
  expect(toolkits).toHaveLength(3);
  expect(toolkits[1].size).toBe(await bytesIn(home.prefixOf('12.4')));
  expect(toolkits[2].size).toBe(await bytesIn(theirs));

  rmSync(home.prefixOf('13.0'), { recursive: true });
  const rows = (await home.cli(['list', '--lang', 'zh-CN'])).stdout.split('\n').slice(0, 3);
  expect(rows[0]).toContain('文件夹已不存在');
  expect(new Set(rows.map((row) => stringWidth(row.slice(0, row.indexOf('/'))))).size).toBe(1);

  expect((await home.json(['list', '--available'])).available).toMatchObject({
    source: home.source,
    cuda: [
      { version: '13.0.2', installed: true },
      { version: '12.4.1', installed: true, obstacle: null },
    ],
    cudnn: [
      { version: '9.1.0', installed: false },
      { version: '8.9.7', installed: true },
    ],
  });
  expect(await home.json(['list', '--available', '--source', '/nonexistent'])).toMatchObject({
    error: { message: expect.stringContaining('/nonexistent') },
  });
});
