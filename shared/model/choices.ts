// What the engine works out for a face to show, so that the face need not know the rules.
import type { Advice } from '../advisor/advise';
import type { Chain } from '../doctor/chain';
import type { Checkup } from '../doctor/checkup';
import type { PreflightRow } from '../doctor/preflight';
import type { VariableDiff } from '../environment-diff';
import type { Text, TextValue } from '../text';
import type { PlatformId, Scope } from './basics';
import type { CudaRelease, Releases } from './catalog';
import type { StarterKind } from './check';
import type { Preset } from './intent';
import type { EnvironmentItem, Licence, Plan } from './plan';

export interface GoalChoice {
  id: string;
  title: TextValue;
  isRetired: boolean;
  /** We install nothing for it. */
  isOnlyAdvice?: boolean;
  /** Empty for a goal that has no versions. */
  versions: string[];
}

/** What Goal's cards stand for. Goals are named by their ids. */
export interface SetupChoices {
  /** Where a new environment goes when there is no project. */
  folder: string;
  usual: { models: string; llm: string };
  llms: string[];
  compileGoal: string;
  /** The names of the mainland mirrors. */
  mirrors: { packageIndex: string[]; frameworkIndex: string[] };
}

export interface MachineChoices {
  preflight: PreflightRow[];
  goals: GoalChoice[];
  addOns: GoalChoice[];
  setup: SetupChoices;
  methods: ('archives' | 'apt' | 'installer')[];
  starter: { kinds: StarterKind[]; folder: string };
  /** By the folder of a toolkit of ours: each component that can go, with all that then goes. */
  removable: Record<string, Record<string, string[]>>;
}

export interface MachineView extends Checkup {
  chain: Chain;
  choices: MachineChoices;
}

export interface Counsel {
  advice: Advice;
  /** What the source has. Null where the advice needed no source. */
  releases: Releases | null;
  commands: { id: string; lead: Text; pip: string }[];
  /** A toolkit that serves the goals already. */
  installed: { cuda: string; prefix: string } | null;
  platform: PlatformId;
  /** A part of the machine's description that means nothing on its platform. */
  unusedOption: string | null;
}

export interface ComponentChoices extends CudaRelease {
  /** The names of each preset's components. */
  presets: Record<Preset, string[]>;
  /** By a component's name, all that is installed when it alone is ticked. */
  brings: Record<string, string[]>;
}

/** What can be set up along with a toolkit. */
export interface Extras {
  /** For whom a g++ would be installed. Null where none is needed, or none can be had. */
  compilerOffer: Scope | null;
  visualStudios: { name: string; path: string; toolset: string | null; obstacle: Text | null }[];
}

export interface PlanReview {
  plan: Plan;
  needsAdministrator: boolean;
  /** False where nothing changes, or only the one file that the user has just asked for. */
  needsConsent: boolean;
  /** For an install: the version that is the default now, where that is another. */
  otherDefault: string | null;
  /** None for a plan that changes nothing. */
  licencesToAccept: Licence[];
  /** Whom an install is for: the user's choice, or else the planner's. */
  scope: Scope;
  variables: VariableDiff[];
  /** The item that stands for files, and for no variable. */
  scripts: EnvironmentItem | null;
  /** Where the user must fetch the driver by hand. */
  driverPage: string | null;
}
