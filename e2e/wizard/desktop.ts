// Stand-ins for what a test's display lacks: a terminal program, a task bar and notifications.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { write } from '../select/support';
import type { Wizard } from './app';

/** A terminal into which `typed` is typed. Like Debian's, it takes a program only after `-e`. */
export function standInTerminal(home: { scratch: string; env: NodeJS.ProcessEnv }, typed: string) {
  const seen = join(home.scratch, 'seen');
  const script = `#!/bin/sh
if [ $# = 0 ]; then set -- bash -i; elif [ "$1" = -e ]; then shift; else exit 1; fi
"$@" <<'TYPED'
{ ${typed}; } >'${seen}.part'; mv '${seen}.part' '${seen}'
TYPED
`;
  write(join(home.scratch, 'desktop/x-terminal-emulator'), script, 0o755);
  return {
    env: { PATH: `${home.scratch}/desktop:${home.env.PATH}` },
    output: () => (existsSync(seen) ? readFileSync(seen, 'utf8') : null),
  };
}

/** Records what the app shows outside its window, which is taken to be in front until `leave`. */
export async function watchDesktop({ app }: Wizard) {
  const record = await app.evaluateHandle(({ BrowserWindow, Notification }) => {
    const seen = { isInFront: true, bars: [] as [number, string?][], notes: [] as string[] };
    const frame = BrowserWindow.getAllWindows()[0]!;
    const setProgressBar = frame.setProgressBar.bind(frame);
    frame.isFocused = () => seen.isInFront;
    frame.setProgressBar = (fraction, options) => {
      setProgressBar(fraction, options);
      seen.bars.push(options ? [fraction, options.mode] : [fraction]);
    };
    Notification.prototype.show = function (this: Electron.Notification) {
      seen.notes.push(`${this.title}: ${this.body}`);
    };
    return seen;
  });
  return {
    bar: () => record.evaluate(({ bars }) => bars.at(-1)),
    notes: () => record.evaluate(({ notes }) => notes),
    leave: () => record.evaluate((seen) => void (seen.isInFront = false)),
  };
}

export function killEngine({ app }: Wizard) {
  return app.evaluate(({ app }) => {
    const engine = app.getAppMetrics().find(({ name }) => name === 'GPUwright engine');
    process.kill(engine!.pid, 'SIGKILL');
  });
}
