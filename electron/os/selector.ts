import type { Environment } from '../../shared/model/basics';
import type { Folders } from '../../shared/model/snapshot';
import type { ShellName } from '../../shared/selection/shells';
import type { Selection } from '../../shared/selection/state';

export interface Selected {
  prefix: string;
  version: string;
  /** The host compiler that it was installed with. */
  compiler: string | null;
}

/** A Python environment to have active, and the folder to start in. */
export interface Workplace {
  python: string;
  isConda: boolean;
  folder: string;
}

/** The little of a system that `exec` and `env` need. It reads folders, and starts no program. */
export interface Selector {
  separator: string;
  nvcc: string;
  folders(): Folders;
  /** Our own. Names are in upper case on Windows. */
  environment(): Environment;
  /** What the desktop would give a terminal's window. */
  windowEnvironment(): Promise<Environment>;
  /** The shell that has most likely started us. */
  shell(environment: Environment): ShellName;
  /** Folders that may hold a toolkit, besides those that PATH, variables and receipts name. */
  toolkitFolders(environment: Environment): Promise<string[]>;
  /**
   * `pythons` are environments whose packages' libraries must not be hidden. Null leaves the
   * libraries' search alone, as for an environment whose packages are yet to come.
   */
  select(toolkit: Selected, environment: Environment, pythons: string[] | null): Promise<Selection>;
  /** Opens a terminal's window, which outlives us. False where there is none to open. */
  openTerminal(environment: Environment, workplace?: Workplace): Promise<boolean>;
}
