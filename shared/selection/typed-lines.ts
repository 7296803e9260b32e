// Lines for a person to paste into one terminal. `shells.ts` writes those that a shell evaluates.
import type { Snapshot } from '../model/snapshot';
import { quoteForFish, quoteForSh, shellWord } from '../os/linux/scripts';
import { quoteForPowerShell } from './shells';

export type TypedShell = 'sh' | 'fish' | 'csh' | 'cmd' | 'powershell';

export function shellOf({ platform, environment: { SHELL = '' } }: Snapshot): TypedShell {
  if (platform === 'windows-x86_64') return 'powershell';
  if (SHELL.endsWith('/fish')) return 'fish';
  return SHELL.endsWith('csh') ? 'csh' : 'sh';
}

function cshWord(word: string): string {
  return shellWord(word).replaceAll('!', '\\!');
}

/** Sets a variable, or unsets it for null. */
export function settingLine(shell: TypedShell, name: string, value: string | null): string {
  switch (shell) {
    case 'sh':
      return value === null ? `unset ${name}` : `export ${name}=${shellWord(value)}`;
    case 'fish':
      return value === null ? `set -e ${name}` : `set -gx ${name} ${quoteForFish(value)}`;
    case 'csh':
      return value === null ? `unsetenv ${name}` : `setenv ${name} ${cshWord(value)}`;
    case 'cmd':
      return `set "${name}=${value ?? ''}"`;
    case 'powershell':
      return `$env:${name} = ${value === null ? '$null' : quoteForPowerShell(value)}`;
  }
}

/** Puts folders first on a search path, and leaves no empty entry where there was none. */
export function puttingFirstLine(shell: TypedShell, name: string, folders: string[]): string {
  switch (shell) {
    case 'sh':
      return `export ${name}=${quoteForSh(folders.join(':'))}"\${${name}:+:$${name}}"`;
    case 'fish':
      return `set -gx ${name} ${folders.map(quoteForFish).join(' ')} $${name}`;
    case 'csh':
      // csh stops at a variable that is not set, so printenv is asked for the old entries.
      return `${settingLine(shell, name, folders.join(':'))}"\`printenv ${name} | sed s/^/:/\`"`;
    case 'cmd':
      return settingLine(shell, name, `${folders.join(';')};%${name}%`);
    case 'powershell':
      return `${settingLine(shell, name, `${folders.join(';')};`)} + $env:${name}`;
  }
}
