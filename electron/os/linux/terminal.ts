import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir, userInfo } from 'node:os';
import { basename, join } from 'node:path';
import { Failure } from '../../../shared/failure';
import { privilegeMessages } from '../../../shared/messages/privilege';
import { probeMessages } from '../../../shared/messages/probe';
import type { Environment } from '../../../shared/model/basics';
import { withoutChoice } from '../../../shared/selection/state';
import { unlessMissing } from '../../common/files';
import { isPresent, isProgram } from '../look';
import { mayRun, trustedEnvironment } from '../root-trust';
import { newTerminalStart } from './starting-terminal';
import { fishConfigFolder, untrustedStartupFile } from './startup-files';

/** How long start-up may take before the program that it waits for is stopped. */
const PATIENCE_MS = 6000;

/** For the probe alone: no history file, no completion dump, no `exec tmux` or `exec screen`. */
export const QUIET: Environment = {
  HISTFILE: '/dev/null',
  skip_global_compinit: '1',
  DISABLE_AUTO_UPDATE: 'true',
  TMUX: '/dev/null,0,0',
  STY: 'none',
};

const slowTerminals = new WeakSet<Environment>();

/** Whether the shell that gave this environment had to be helped past a program. */
export function wasSlow(environment: Environment): boolean {
  return slowTerminals.has(environment);
}

/** What the user's own shell exports once it has read its start-up files, as in a new terminal. */
export async function linuxTerminalEnvironment(patienceMs = PATIENCE_MS): Promise<Environment> {
  const shell = await userShell();
  const path = await untrustedStartupFile();
  if (path) throw new Failure('terminal-silent', privilegeMessages.notRun({ path }));
  // What was chosen for this terminal alone, a new one does not have.
  const inherited = withoutChoice(newTerminalStart().environment, ':');
  const base = { ...(await trustedEnvironment(inherited)) };
  delete base.ELECTRON_RUN_AS_NODE;
  const scratch = await scratchForFish(shell);
  const overrides = {
    ...QUIET,
    ...(scratch && { XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, XDG_CACHE_HOME: scratch }),
  };
  try {
    const startedAt = performance.now();
    const found = await askShell(shell, { ...base, ...overrides }, patienceMs);
    if (!found) throw new Failure('terminal-silent', probeMessages.terminalSilent({ shell }));
    const own = Object.entries(base).filter(([name]) => name in overrides);
    const rest = Object.entries(found).filter(([name]) => !(name in overrides));
    const environment = withHeldBack(Object.fromEntries([...own, ...rest]), inherited, base);
    if (performance.now() - startedAt >= patienceMs) slowTerminals.add(environment);
    return environment;
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

/** What root's shell was not given is still there in a new terminal, and doctor is to see it. */
function withHeldBack(found: Environment, inherited: Environment, given: Environment): Environment {
  const restored = { ...found };
  for (const [name, whole] of Object.entries(inherited)) {
    const part = given[name];
    if (part === whole || name === 'ELECTRON_RUN_AS_NODE') continue;
    restored[name] = part ? (found[name] ?? '').replace(part, () => whole) : (found[name] ?? whole);
  }
  return restored;
}

export async function userShell(): Promise<string> {
  const shell = process.env.SHELL || (userInfo().shell ?? '');
  const isKnown = ['bash', 'zsh', 'fish'].includes(basename(shell));
  return isKnown && (await isProgram(shell)) && (await mayRun(shell)) ? shell : '/bin/bash';
}

/** On its first start fish fills the home folder with its own, so that start is given a copy. */
async function scratchForFish(shell: string): Promise<string | null> {
  const data = process.env.XDG_DATA_HOME || join(homedir(), '.local/share');
  if (basename(shell) !== 'fish' || (await isPresent(join(data, 'fish')))) return null;
  const scratch = await mkdtemp(join(tmpdir(), 'gpuwright-fish-'));
  await unlessMissing(
    cp(fishConfigFolder(), join(scratch, 'fish'), { recursive: true, dereference: true }),
  );
  return scratch;
}

async function askShell(
  shell: string,
  environment: Environment,
  patienceMs: number,
): Promise<Environment | null> {
  const mark = randomUUID();
  // The same words in bash, zsh and fish. The sleep keeps the shell alive until it is killed,
  // so that it never runs its exit hooks or saves a history.
  const command = `/bin/echo ${mark}; /usr/bin/env -0; /bin/echo ${mark}; /bin/sleep 5; exit`;
  const start = { shell, command, mark, environment, patienceMs };
  const first = await listen({ ...start, input: '' });
  // A start-up file may have handed over to another shell (`exec zsh`), which reads its input.
  const dump =
    first === 'ended'
      ? await listen({ ...start, input: ` exec /proc/self/exe -i -c '${command}' </dev/null\n` })
      : first;
  if (typeof dump === 'string') return null;
  const pairs = dump.entries.map((entry) => /^([^=]+)=(.*)$/s.exec(entry)?.slice(1) ?? []);
  return Object.fromEntries(pairs.filter((pair) => pair.length > 0)) as Environment;
}

interface ShellStart {
  shell: string;
  command: string;
  mark: string;
  environment: Environment;
  patienceMs: number;
  input: string;
}

type Heard = { entries: string[] } | 'ended' | 'hung';

/** In a session of its own the shell has no terminal to take over or to prompt on. */
function listen(start: ShellStart): Promise<Heard> {
  const login = newTerminalStart().isLogin ? ['-l'] : [];
  const child = spawn(start.shell, [...login, '-i', '-c', start.command], {
    env: start.environment,
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const signalAll = (signal: NodeJS.Signals): void => {
    try {
      if (child.pid) process.kill(-child.pid, signal);
    } catch {
      // They have all ended.
    }
  };
  return new Promise((resolve) => {
    // An interactive shell ignores SIGTERM: only the program that it waits for ends, and it reads on.
    const nudge = setTimeout(signalAll, start.patienceMs, 'SIGTERM');
    const limit = setTimeout(finish, start.patienceMs + PATIENCE_MS / 2, 'hung');
    function finish(heard: Heard): void {
      clearTimeout(nudge);
      clearTimeout(limit);
      child.removeAllListeners('close').stdout.destroy();
      child.kill('SIGKILL');
      signalAll('SIGHUP');
      resolve(heard);
    }
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      output += chunk;
      const [, dump, after] = output.split(`${start.mark}\n`);
      if (dump !== undefined && after !== undefined) finish({ entries: dump.split('\0') });
    });
    child.on('error', () => finish('ended')).on('close', () => finish('ended'));
    child.stdin.on('error', () => undefined).end(start.input);
  });
}
