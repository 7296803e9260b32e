import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import type { Environment } from '../../../shared/model/basics';
import { quoteForSh } from '../../../shared/os/linux/scripts';
import { programsOnPath } from '../look';
import type { Workplace } from '../selector';

/** Each with the option after which it takes a program and its arguments. */
const TERMINALS = {
  'x-terminal-emulator': '-e',
  'gnome-terminal': '--',
  ptyxis: '--',
  konsole: '-e',
  'xfce4-terminal': '-x',
  xterm: '-e',
};

/** For a bash that does not know `conda`, as where the user's shell is another. */
const WITHOUT_CONDA = `export CONDA_PREFIX="$1" PATH="$1/bin:$PATH"
for script in "$1"/etc/conda/activate.d/*.sh; do [ ! -f "$script" ] || . "$script"; done`;

/** Activation comes after the user's own start-up file, which may activate conda's base. */
function shellAt({ python, isConda, folder }: Workplace): string[] {
  const activate = isConda
    ? `conda activate "$1" 2>/dev/null || { ${WITHOUT_CONDA}; }`
    : '. "$1/bin/activate"';
  const startUp = [
    '[ ! -f ~/.bashrc ] || . ~/.bashrc',
    `cd ${quoteForSh(folder)}`,
    `set -- ${quoteForSh(python)}`,
    activate,
    'set --',
  ].join('\n');
  return ['/bin/bash', '-c', 'exec /bin/bash --rcfile <(printf %s "$0") -i', startUp];
}

export async function openTerminal(env: Environment, workplace?: Workplace): Promise<boolean> {
  for (const [name, option] of Object.entries(TERMINALS)) {
    const [terminal] = await programsOnPath([name], env);
    if (!terminal) continue;
    const words = workplace ? [option, ...shellAt(workplace)] : [];
    const child = spawn(terminal, words, { env, cwd: homedir(), detached: true, stdio: 'ignore' });
    child.unref();
    return new Promise((done) =>
      child.on('spawn', () => done(true)).on('error', () => done(false)),
    );
  }
  return false;
}
