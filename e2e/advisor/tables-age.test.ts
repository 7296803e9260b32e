import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { makeHome } from '../support/cli';

test.for([
  'advise --for pytorch --cc 8.6 --driver 580.65',
  'install --cuda 12.4 --cudnn none --scope user --dry-run',
  'doctor',
])('a year on, `%s` gains one note and changes in nothing else', async (command) => {
  const home = await makeHome();
  onTestFinished(() => home.remove());
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE, { cuda: ['12.4.1'] });
  const clock = join(home.scratch, 'clock.cjs');
  writeFileSync(clock, 'const { now } = Date; Date.now = () => now() + 365 * 86_400_000;');
  async function answer(env = {}) {
    const { exitCode, stdout } = await home.cli([...command.split(' '), '--json'], { env });
    return { exitCode, ...JSON.parse(stdout) };
  }

  const today = await answer();
  const note = {
    id: 'tables-old',
    severity: 'info',
    message: expect.stringContaining('over six months old'),
    fix: 'Get a newer GPUwright.',
  };
  expect(await answer({ NODE_OPTIONS: `-r ${clock}` })).toEqual({
    ...today,
    findings: [...today.findings, note],
  });
});
