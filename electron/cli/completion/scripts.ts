import { script } from '@bomb.sh/tab';
import bash from './gpuwright.bash?raw';
import powershell from './gpuwright.ps1?raw';

export const completionShells = ['bash', 'zsh', 'fish', 'powershell'];

/** The library's scripts for these two evaluate the line, so that Tab would run a typed `$(…)`. */
const OWN_SCRIPTS: Record<string, string> = { bash, powershell };

/** The library can only print, and does so with `console.log`. */
export function completionScript(shell: string): string {
  let text = OWN_SCRIPTS[shell] ?? '';
  if (text) return text;
  const { log } = console;
  console.log = (printed: string) => (text = printed);
  try {
    script(shell, 'gpuwright', 'gpuwright');
  } finally {
    console.log = log;
  }
  return text;
}
