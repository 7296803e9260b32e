import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliScript } from '../../scripts/paths';
import { tinyHome } from '../install/support';
import type { TinySourceOptions } from '../support/archives';

/** A home with `gpuwright` on its PATH, and a way to run a line on a real terminal. */
export async function terminalHome(options?: TinySourceOptions) {
  const home = await tinyHome(options);
  const bin = join(home.path, 'bin');
  mkdirSync(bin);
  const launcher = `#!/bin/sh\nexec '${process.execPath}' '${cliScript}' "$@"\n`;
  writeFileSync(join(bin, 'gpuwright'), launcher, { mode: 0o755 });
  home.env.PATH = `${bin}:${home.env.PATH}`;
  home.env.TERM = 'xterm-256color';

  /** `keys` are typed once `cue` is on the screen. */
  async function onTerminal(line: string, { keys = '', cue = '' } = {}) {
    const typist = `until grep -qsF -- "$CUE" .screen; do sleep 0.05; done; printf %s "$KEYS"; until [ -e .over ]; do sleep 0.05; done`;
    const terminal = 'timeout 120 script -qfec "$LINE" .screen; code=$?; touch .over; exit $code';
    const script = `rm -f .screen .over; (timeout 120 sh -c '${typist}') | (${terminal})`;
    const env = { LINE: line, KEYS: keys, CUE: cue };
    const { stdout, exitCode } = await home.run(['sh', '-c', script], { env });
    return { screen: stdout, exitCode };
  }
  return { ...home, onTerminal };
}
