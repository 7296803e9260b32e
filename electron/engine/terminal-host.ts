import type { Environment } from '../../shared/model/basics';
import { ownLauncher } from '../apply/elevated/launcher';
import { os } from '../os';
import type { NamedPaths } from '../os/os';

export type { NamedPaths };

export function actForCaller(paths: NamedPaths | null): void {
  os.actForCaller?.(ownLauncher(), paths);
}

export function attachConsole(): void {
  os.attachConsole?.();
}

export function leaveTerminal(): Environment {
  return os.leaveTerminal?.() ?? {};
}

export function hasDesktop(): boolean {
  return os.hasDesktop?.() ?? true;
}

/** Null where this system's command line opens no browser. */
export function pageOpener(): ((page: string) => Promise<unknown>) | null {
  return os.openPage ? async (page) => os.openPage?.(page) : null;
}
