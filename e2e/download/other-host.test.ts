import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cliScript } from '../../scripts/paths';
import { makeTinySource } from '../support/archives';
import { makeHome, type Home } from '../support/cli';
import { ensureMirror } from '../support/mirror';
import { CHINA, standInForNvidia, WORLD } from '../support/nvidia-hosts';

const INSTALL = 'install --cuda 12.4 --cudnn none --scope user';
const UNATTENDED = `${INSTALL} --yes --accept-license --json`.split(' ');
const LINE = `gpuwright install --cuda 12.4 --cudnn none --source nvidia-cn --scope user`;
const SLOW = 300_000;

/** The core mirror's 65 MB are worth measuring for; a tiny source's archives are not. */
async function machine(size: 'core' | 'tiny') {
  const home = await makeHome();
  onTestFinished(() => home.remove());
  const tiny = join(home.scratch, 'mirror');
  if (size === 'tiny') makeTinySource(tiny, { cuda: ['12.4.1'] });
  return {
    home,
    ...(await standInForNvidia(home, size === 'tiny' ? tiny : await ensureMirror('core'))),
  };
}

/** Answers the first question on a terminal. With `stops`, it ends the command at the next one. */
async function onTerminal(home: Home, command: string, answer: string, stops = false) {
  const asked = (count: number) =>
    `until [ "$(grep -cs y/N screen)" = ${count} ]; do sleep 0.05; done`;
  const typist = `${asked(1)}; echo ${answer}; ${asked(2)}; echo ${stops ? 'n' : 'y'}`;
  const env = { GPUWRIGHT: `${process.execPath} ${cliScript}` };
  const script = `(${typist}) | script -qfec "$GPUWRIGHT ${command}" screen`;
  const { exitCode } = await home.run(['sh', '-c', script], { env });
  return { exitCode, screen: readFileSync(join(home.scratch, 'screen'), 'utf8') };
}

const isArchive = ({ path }: { path: string }) => path.endsWith('.tar.xz');

test('unattended, a slow host is a finding with both speeds and a line, and is still used', async () => {
  const { home, world, china } = await machine('core');
  world.options.bytesPerSecond = SLOW;
  china.options.fault = () => void delete world.options.bytesPerSecond;
  const { exitCode, stdout, stderr } = await home.cli(UNATTENDED);
  const { findings, downloads } = JSON.parse(stdout);
  const { severity, message } = findings.find(({ id }: { id: string }) => id === 'source-slow');
  expect([exitCode, severity]).toEqual([0, 'warning']);
  expect(message).toMatch(
    /nvidia\.com gives \d+ kB\/s: about \d+ minutes for 6\d\.\d MB\. .*nvidia\.cn gives [\d.]+ MB\/s: under a minute/,
  );
  expect(message).toContain(`\n  ${LINE}`);
  expect(stderr).toContain(LINE);
  expect(downloads[0].url).toContain(WORLD);
  expect(china.server.bytesSent).toBeLessThanOrEqual(4 << 20);
});

test('a fast host, a dry run, a named source and a small download leave the other host alone', async () => {
  const { home, world, china } = await machine('core');
  const install = (more: string, env = {}) =>
    home.cli(`${INSTALL} --accept-license ${more}`.trim().split(' '), { env });
  world.options.bytesPerSecond = SLOW;
  expect((await install('--dry-run')).exitCode).toBe(0);
  // With no terminal, these end at the question, which comes after any measuring.
  expect((await install('--source nvidia')).stderr).toContain('--yes');
  expect((await install('', { GPUWRIGHT_SOURCE: 'nvidia' })).stderr).toContain('--yes');
  expect(world.server.requests.filter(isArchive)).toEqual([]);

  delete world.options.bytesPerSecond;
  expect((await install('')).stderr).toContain('--yes');
  expect(world.server.requests.filter(isArchive)).toHaveLength(8);
  expect(china.tunnels).toBe(0);

  const small = await machine('tiny');
  await small.home.cli(`${INSTALL} --accept-license`.split(' '));
  expect([small.world.server.requests.filter(isArchive), small.china.tunnels]).toEqual([[], 0]);
});

test('an other host that never answers is named, and not offered', async () => {
  const { home, world, china } = await machine('core');
  world.options.bytesPerSecond = SLOW;
  china.options.tunnel = 'silent';
  const { stderr } = await home.cli(`${INSTALL} --accept-license`.split(' '));
  expect(stderr).toContain(`${CHINA} is not answering.`);
  expect(stderr).not.toContain('nvidia-cn');
});

test('on a terminal a slow host is a question, and a yes plans with the other', async () => {
  const { home, world, china } = await machine('core');
  world.options.bytesPerSecond = SLOW;
  const { screen } = await onTerminal(home, `${INSTALL} --accept-license`, 'y', true);
  expect(screen).toContain(`Download from ${CHINA} instead?`);
  expect(china.server.requests.map(({ path }) => path)).toContain(
    'compute/cuda/redist/redistrib_12.4.1.json',
  );
});

test('an unreachable host is an error with the line, or a question; the answer is remembered', async () => {
  const { home, world } = await machine('tiny');
  world.options.tunnel = 'refused';
  const { error } = JSON.parse((await home.cli(UNATTENDED)).stdout);
  expect(error.code).toBe('source-unreachable');
  expect(error.message).toContain(`${WORLD} is not answering. ${CHINA} gives `);
  expect(error.message).toContain(`\n  ${LINE}`);

  await onTerminal(home, `${INSTALL} --accept-license`, 'y');
  world.tunnels = 0;
  const again = JSON.parse((await home.cli(UNATTENDED)).stdout);
  expect([again.changed, world.tunnels]).toEqual([false, 0]);
  expect(again.downloads[0].url).toContain(CHINA);
});

test('a download that dies midway makes the offer, and its bytes carry over', async () => {
  const { home, world, china } = await machine('tiny');
  let status = 503;
  world.options.fault = (request) => {
    if (!isArchive(request)) return undefined;
    return request.attempt === 1 ? { cutAfter: 100 } : { respond: { status } };
  };
  const running = home.cli(UNATTENDED);
  let said = '';
  running.stderr.on('data', (chunk) => (said += String(chunk)));
  await expect.poll(() => said, { timeout: 60_000 }).toContain(LINE);
  expect(said).toContain('press Ctrl+C');
  status = 401;
  expect(JSON.parse((await running).stdout).error.message).toContain(LINE);

  china.server.requests.length = 0;
  const { stdout } = await home.cli([...UNATTENDED, '--source', 'nvidia-cn']);
  expect(JSON.parse(stdout).changed).toBe(true);
  const ranges = china.server.requests.filter(isArchive).map(({ headers }) => headers.range);
  expect(ranges).toContainEqual(expect.stringMatching(/^bytes=100-/));
});
