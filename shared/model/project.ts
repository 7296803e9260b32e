import type { FrameworkId } from '../compat/tables/frameworks';
import type { Text, TextValue } from '../text';

/** One thing to install, as it applies on the system that was asked about. */
export interface ProjectRequirement {
  /** Normalised as in PEP 503. Null for an address that names no package. */
  name: string | null;
  /** What pip and uv are given: PEP 508, or an address. It never begins with `-`. */
  text: string;
  isEditable: boolean;
  /** It only limits versions, as those of `-c` do. */
  isConstraint: boolean;
  /** From its `--hash` options, as `sha256:…`. They are not in `text`. */
  hashes?: string[];
  /** `requirements.txt:12`. */
  origin: string;
}

/** Where a project's own files send the installer. */
export interface ProjectIndex {
  kind: 'index' | 'extra' | 'links';
  address: string;
  /** It is one of the framework's own, for which the advice chooses a build. */
  isFrameworks: boolean;
  origin: string;
}

/** A tool that owns the project's environment and lock file. */
export interface ProjectManager {
  tool: 'uv' | 'poetry' | 'pixi' | 'conda';
  /** The words of its own command, run in the project's folder. */
  command: string[];
  /** What must change in the project's files first, for the advised build. */
  setting: Text | null;
  /** Where that command puts the environment: a folder, or conda's name. Null: not known. */
  environment: string | null;
}

export interface ProjectAdvice {
  folder: string;
  /** Those that were read, relative to the folder. */
  files: string[];
  needsGpu: boolean;
  needsNvcc: boolean;
  /** The Pythons that the files allow, as a PEP 440 range. */
  python: string | null;
  manager: ProjectManager | null;
  /** Without the frameworks' own lines, which `FrameworkAdvice.packages` stands for. */
  requirements: ProjectRequirement[];
  indexes: ProjectIndex[];
  /** The folder is a package itself. With `cuda`, its build compiles CUDA sources. */
  ownPackage: { name: string | null; build: 'plain' | 'cuda'; buildRequirements: string[] } | null;
  /** It is a CMake project that uses CUDA. */
  hasCmakeCuda: boolean;
  /** Its build files name a static library that a toolkit can go without. */
  mayLinkStatically: boolean;
}

/** A goal other than a framework, as it applies to this machine and the advised framework. */
export interface AddOnAdvice {
  id: string;
  title: TextValue;
  framework: FrameworkId | null;
  /** To install beside the project's requirements; what those name already is not repeated. */
  requirements: string[];
  /** Of those, the ones that come from the framework's index. */
  fromFrameworkIndex: string[];
  compiles: 'never' | 'at-install' | 'at-first-use';
  /** Whether it wants the toolkit's libraries (cuBLAS…), and not the compiler alone. */
  needsLibraries: boolean;
  /** The normalised names of the packages that are compiled at install, against the framework. */
  compiledPackages: string[];
  /** To be in the environment before those are built. */
  buildRequirements: string[];
  /** Its own build settings for these GPUs. The toolkit, TORCH_CUDA_ARCH_LIST and MAX_JOBS are not among them. */
  buildVariables: Record<string, string>;
  bytesPerJob: number;
  /** Python that raises unless it has computed a right result on the GPU. */
  smokeTest: string | null;
  /** Set where we install nothing for it: what the user does. */
  onlyAdvice: Text | null;
}
