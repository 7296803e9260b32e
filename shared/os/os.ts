import type { Archive } from '../model/archive';
import type { PlatformId, Scope } from '../model/basics';
import type { StarterKind } from '../model/check';
import type { Finding } from '../model/finding';
import type { EnvironmentItem } from '../model/plan';
import type { EnvironmentChoice } from '../model/receipt';
import type { HostCompiler, Snapshot } from '../model/snapshot';
import type { Step, StepOf } from '../model/steps';
import type { Dialect } from '../selection/binding-scripts';
import type { Text } from '../text';
import type { InstallerRoute } from './installer';

/** A toolkit as it is, or as it will be once its archives are placed. */
export interface ToolkitShape {
  prefix: string;
  cuda: string;
  cudnn: string | null;
  /** NVIDIA's component names; null for a toolkit that we did not install. */
  components: string[] | null;
}

export interface Placement {
  snapshot: Snapshot;
  toolkit: ToolkitShape;
  scope: Scope;
}

/** Whether a name may be taken from the toolkit of ours at this prefix. Null: no one has it. */
export type MayTake = (holder: string | null) => boolean;

export interface Activation extends Placement {
  choice: EnvironmentChoice;
  /** Folders of the chosen Visual Studio instances. Absent: each that fits. */
  visualStudios?: string[] | undefined;
  /** The user has just named the items, so one that hides a wheel's libraries is set all the same. */
  isInsisted?: boolean | undefined;
  /** The loader's cache is to name the toolkit first. */
  isCached?: boolean | undefined;
  /** Another toolkit as it is about to be, whose libraries are to be in reach too. */
  beside?: ToolkitShape | undefined;
}

export interface Contribution {
  steps: Step[];
  findings: Finding[];
  nextSteps: Text[];
}

/** What planning needs to know of a system. Pure, so either can be planned from the other. */
export interface Os {
  id: PlatformId;
  join(...parts: string[]): string;
  isSamePath(left: string, right: string): boolean;
  /** What separates the entries of PATH. */
  listSeparator: string;
  /** A path as one word of a command that the user pastes. */
  quote(path: string): string;
  /** What nvcc compiles host code with. */
  hostCompiler: Pick<HostCompiler, 'kind' | 'path'>;
  /** NVIDIA's own installer. */
  installer: InstallerRoute;
  starterKinds: StarterKind[];
  /** A venv's activation scripts, with the language of each. */
  venvScripts: Record<string, Dialect>;
  /** Whether NVIDIA's compilers can work in this folder. */
  compilesIn(folder: string): boolean;
  /** A machine with nothing on it, to plan for when it is not this one. */
  blankSnapshot(): Snapshot;
  defaultPrefix(snapshot: Snapshot, scope: Scope, cuda: string): string;
  /** Where a new project goes, so that NVIDIA's compilers can build it. */
  projectFolder(home: string, name: string): string;
  /** Errors for a folder that cannot be used, warnings for one that will trouble NVIDIA's tools. */
  judgePrefix(snapshot: Snapshot, prefix: string): Finding[];
  /**
   * Where an archive's entry goes in the toolkit, or null to leave it out. `entry` is `/`-separated
   * and has lost the archive's top folder.
   */
  placeEntry(
    archive: Pick<Archive, 'component' | 'version' | 'withoutStaticLibraries'>,
    entry: string,
  ): string | null;
  /** Links that NVIDIA's layout has and its archives lack. */
  layoutLinks: { path: string; link: string }[];
  /** What else a cuDNN release needs on this platform. */
  judgeCudnn?(cudnn: string): Finding[];
  /** In search order. With `choice.items`, those are the selected ones and come first. */
  environmentItems(activation: Activation): EnvironmentItem[];
  /** `set` steps, under the toolkit's environment claim, that make it the active one. */
  activate(activation: Activation): Contribution;
  /** What lasts as long as the toolkit, active or not, under its toolkit claim. */
  integrate(activation: Activation): Contribution;
  /** As `integrate`, for one that is not to be the default: its libraries are searched last. */
  addBeside(activation: Activation): Contribution;
  /**
   * Gives a toolkit of ours the names that stand for its version, under its toolkit claim. Several
   * toolkits can want one name.
   */
  takeNames?(placement: Placement, mayTake: MayTake): StepOf<'set'>[];
}
