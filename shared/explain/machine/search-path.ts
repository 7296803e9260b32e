import { program, type Remedy } from '../../model/remedy';
import type { Snapshot } from '../../model/snapshot';
import { puttingFirstLine, shellOf } from '../../selection/typed-lines';

const ON_WINDOWS = { LD_LIBRARY_PATH: 'Path', LIBRARY_PATH: 'LIB', CPATH: 'INCLUDE' };

/** Puts folders first on a search path, for one terminal: so nothing else on the machine changes. */
export function searchingFirst(
  snapshot: Snapshot,
  variable: keyof typeof ON_WINDOWS,
  folders: string[],
): Remedy {
  const name = snapshot.platform === 'windows-x86_64' ? ON_WINDOWS[variable] : variable;
  return program(puttingFirstLine(shellOf(snapshot), name, folders));
}
