import type { Duplex } from 'node:stream';
import type { Environment, Scope } from '../../shared/model/basics';
import type { Setting } from '../../shared/model/settings';
import type { Folders } from '../../shared/model/snapshot';
import type { Os } from '../../shared/os/os';
import type { SettingHandlers, StepContext, StepHandlers } from './handlers';
import type { OsProbes } from './probes';
import type { Toolchain } from './toolchain';
import type { Repository } from '../../shared/plan/apt-repository';
import type { DockerFacts } from '../../shared/plan/docker';
import type { UbuntuDriverFacts } from '../../shared/plan/driver/ubuntu';
import type { FileSystem } from './file-system';

/** How to start this program again: its executable, and its script where it is Node. */
export interface Launcher {
  executable: string;
  args: string[];
}

/** What a command line names. */
export interface NamedPaths {
  /** Any of them may be a file to read. */
  read: string[];
  written: string[];
}

export interface Elevation {
  /** Whether the prompt starts Electron as the app, since it cannot pass on ELECTRON_RUN_AS_NODE. */
  startsApp: boolean;
  /**
   * Shows the one administrator prompt, with no deadline, and starts `<launcher> --elevated [pipe]`.
   * A declined prompt is a Failure with the code `elevation-declined`. Once the prompt is answered
   * the wait is bounded, and `signal` ends it at any time.
   */
  start(
    launcher: Launcher,
    options: { hasTerminal: boolean; signal?: AbortSignal },
  ): Promise<Duplex>;
  /** In the elevated process: the pipe to its parent, from the arguments after `--elevated`. */
  connect(args: string[]): Promise<Duplex>;
  /** Whether the elevated process may write a toolkit to this folder. */
  allowsPrefix(prefix: string): Promise<boolean>;
  /** Whether it may write this setting. */
  allowsSetting(setting: Setting): Promise<boolean>;
  /** Whether it may move this file or folder aside. */
  allowsMovingAside(path: string): Promise<boolean>;
}

export interface SystemProxy {
  url: string;
  /** The hosts to reach directly, listed as in `no_proxy`. */
  exceptions: string;
}

/** Ubuntu's package tools, for machines whose snapshot shows apt. */
export interface Apt {
  /** The file of apt's that names NVIDIA's repository. */
  findRepositoryEntry(name: string): Promise<string | null>;
  usesCudaKeyring(entryFile: string): Promise<boolean>;
  keyOfPackage(deb: Buffer): Promise<Repository['key']>;
  hasKeys(key?: string): Promise<boolean>;
  /** Unpacks the distribution's g++ within a scratch folder, with no root, and says where. */
  fetchCompiler(major: number, scratch: string, context: StepContext): Promise<string>;
}

/** The system that we run on: its pure half, and all that differs and touches the machine. */
export interface HostOs extends Os, FileSystem {
  folders(): Folders;
  isAdministrator(): boolean;
  /** Whether the command was given as root, though we may now act for the user who called sudo. */
  isRootsCommand?(): boolean;
  /** For the start of the command line: under sudo, goes on as the user who called it. */
  actForCaller?(launcher: Launcher, paths: NamedPaths | null): void;
  /**
   * For a window: new terminals no longer inherit from the one that started us.
   * Gives the variables by which a detached process can do the same.
   */
  leaveTerminal?(): Environment;
  /** Whether a window can be shown. Absent: always. */
  hasDesktop?(): boolean;
  /** Makes the standard streams a terminal's, where one is there and Node has missed it. */
  attachConsole?(): void;
  /** Takes the store's lock, which dies with its process. Null when another process holds it. */
  tryLock(store: string): Promise<(() => void) | null>;
  elevation: Elevation;
  /** The environment that a terminal opened now would get. Names are in upper case on Windows. */
  terminalEnvironment(): Promise<Environment>;
  /** The proxy from the system's settings; the usual variables outrank it. */
  systemProxy(): Promise<SystemProxy | null>;
  /** Makes one folder. In system scope all can read it, and only administrators write it. */
  makeFolder(path: string, scope: Scope): Promise<void>;
  /** Tells the system of what changed in a scope: ldconfig, WM_SETTINGCHANGE. */
  announceChanges(scope: Scope): Promise<void>;
  probes: OsProbes;
  toolchain: Toolchain;
  /** Null where there is no ubuntu-drivers. */
  driverFacts(): Promise<UbuntuDriverFacts | null>;
  dockerFacts(): Promise<DockerFacts>;
  dockerProgram(): string;
  apt?: Apt;
  /** Opens an address in the user's browser. Absent where there may be no desktop. */
  openPage?(address: string): Promise<void>;
  /** The kinds that exist on this platform alone. */
  settings: SettingHandlers;
  steps: StepHandlers;
}
