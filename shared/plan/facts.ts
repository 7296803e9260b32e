import type { Source } from '../catalog/source';
import type { PackageIndex } from '../catalog/apt-index';
import type { Environment, PlatformId, Scope } from '../model/basics';
import type { Archive } from '../model/archive';
import type { Intent, IntentOf } from '../model/intent';
import type { Lock } from '../model/lock';
import type { Plan } from '../model/plan';
import type { Receipt } from '../model/receipt';
import type { HostCompiler, Snapshot, Toolkit } from '../model/snapshot';
import type { Step } from '../model/steps';
import type { Selection } from '../selection/state';
import type { Repository } from './apt-repository';
import type { CudnnFile } from './cudnn';
import type { Records } from './history';

/** What a planner may ask beyond the snapshot. The engine asks the machine; tests, their memory. */
export interface Facts extends Records {
  /** Of the machine that answers. A snapshot may be of another. */
  platform: PlatformId;
  /** As `chooseSource` picks it. */
  source(typed?: string, recorded?: string): Source;
  aptIndex(source: Source, name: string): Promise<PackageIndex>;
  aptRepository(source: Source, name: string): Promise<Repository>;
  /** The absolute path that the user means. */
  pathOf(typed: string): string;
  realPath(path: string): Promise<string>;
  /** True for a dangling link too. */
  exists(path: string): Promise<boolean>;
  /** Quicker than asking of each, for the thousands of files in a toolkit. */
  allExist(paths: string[]): Promise<boolean>;
  isFolder(path: string): Promise<boolean>;
  namesIn(folder: string): Promise<string[]>;
  /** The names of the first few hundred files at any depth. */
  sampleFileNames(folder: string): Promise<string[]>;
  /** Null where there is no such file. */
  textOf(file: string): Promise<string | null>;
  sizeOf(file: string): Promise<number | null>;
  sha256Of(file: string): Promise<string>;
  startsWith(file: string, magic: string): Promise<boolean>;
  isWritable(folder: string, scope: Scope): Promise<boolean>;
  freeSpace(folder: string): Promise<{ volume: string; freeBytes: number }>;
  cacheFolder(): string;
  cachedBytes(archive: Archive): Promise<number>;
  /** Those of the step's archives whose files seem to lie in our toolkits or their backups. */
  reusableArchives(step: Step): Promise<Archive[]>;
  receipt(scope: Scope, prefix: string): Promise<Receipt | null>;
  toolkitsAt(prefix: string): Promise<Toolkit[]>;
  hasCompiler(prefix: string): Promise<boolean>;
  /** The names in a toolkit's library folders. */
  librariesIn(prefix: string): Promise<string[]>;
  /** A compiler by its path, its folder or its name on PATH; null where none answers there. */
  compilerAt(typed: string): Promise<HostCompiler | null>;
  /** The venv or conda environment that a folder, an interpreter or conda's name stands for. */
  pythonEnvironment(typed: string): Promise<{ prefix: string; kind: 'venv' | 'conda' } | null>;
  /** What selects a toolkit in this environment, but for the search for libraries. */
  selection(toolkit: Toolkit, environment: Environment): Promise<Selection>;
  cudnnFile(file: string): Promise<CudnnFile>;
  lock(file: string): Promise<Lock>;
}

export type Planner<Kind extends Intent['kind']> = (
  intent: IntentOf<Kind>,
  snapshot: Snapshot,
  facts: Facts,
) => Promise<Plan>;
