import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { trustedEnvironment } from '../../root-trust';
import { newTerminalStart } from '../starting-terminal';
import { QUIET } from '../terminal';

const LIMIT_MS = 3000;
const MARK = '@gpuwright@';

/** Line numbers of one start-up file. Nothing else of the trace is kept: it may hold secrets. */
export interface Trace {
  last: number | null;
  furthest: number;
  /** The line at which it spent much of its time, if there is one. */
  slowest: number | null;
  /** The shell exited, or became another program, within the file. */
  hasEnded: boolean;
  isCutShort: boolean;
}

/** Lets bash or zsh read a start-up file as a terminal's does, and watches where it goes. */
export async function traceStartup(shell: string, file: string): Promise<Trace> {
  const [bare, place] =
    basename(shell) === 'zsh' ? ['-f', '%I:%x'] : ['--norc', '${LINENO}:${BASH_SOURCE-}'];
  const script = `PS4='+${MARK}${place}${MARK}'; set -x; . "$1"; : ${MARK}done; kill -KILL $$`;
  const child = spawn(shell, [bare, '-i', '-c', script, shell, file], {
    env: { ...(await trustedEnvironment(newTerminalStart().environment)), ...QUIET },
    cwd: '/',
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const spent = new Map<number | null, number>();
  let last: number | null = null;
  let furthest = 0;
  const reached = { end: false };
  let since = performance.now();
  let rest = '';

  function account(): void {
    spent.set(last, (spent.get(last) ?? 0) + performance.now() - since);
    since = performance.now();
  }
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    account();
    const lines = (rest + chunk).split('\n');
    rest = lines.pop()?.slice(0, 4096) ?? '';
    for (const line of lines) {
      const [, at = '', , end] = line.split(MARK);
      reached.end ||= end?.startsWith('done') ?? false;
      if (at.replace(/^\d+:/, '') !== file) continue;
      last = parseInt(at);
      furthest = Math.max(furthest, last);
    }
  });

  const isCutShort = await new Promise<boolean>((resolve) => {
    const limit = setTimeout(resolve, LIMIT_MS, true);
    const end = (): void => {
      clearTimeout(limit);
      resolve(false);
    };
    // A background job may hold the pipe open, so after the exit it is read only a little longer.
    child
      .on('error', end)
      .on('close', end)
      .on('exit', () => setTimeout(end, 200));
  });
  account();
  child.stderr.destroy();
  child.kill('SIGKILL');
  try {
    if (child.pid) process.kill(-child.pid, 'SIGHUP');
  } catch {
    // They have all ended.
  }
  const [line = null, time = 0] = [...spent].sort((a, b) => b[1] - a[1])[0] ?? [];
  const slowest = time >= LIMIT_MS / 4 ? line : null;
  return { last, furthest, slowest, hasEnded: !reached.end && !isCutShort, isCutShort };
}
