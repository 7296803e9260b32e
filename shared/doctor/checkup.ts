import type { Standing } from '../loading/describe';
import type { Finding } from '../model/finding';
import type { Snapshot, Toolkit } from '../model/snapshot';
import type { Inspection } from './inspection';
import type { EnvironmentSummary } from './python/summary';

export interface DoctorFinding extends Finding {
  /** The prefix of the toolkit that it concerns. */
  prefix?: string;
  /** The Python environment and the package that it concerns. */
  environment?: string;
  package?: string;
  /** Set where repair can mend it only by switching off a line or setting of the user's. */
  needsConsent?: boolean;
  /** After a repair: it was tried, and is still there. */
  isFutile?: boolean;
}

export interface ToolkitHealth {
  toolkit: Toolkit;
  /** `broken` has an error among its findings, `attention` a warning. */
  health: 'healthy' | 'attention' | 'broken';
  /** Only our record of it is left. */
  isGone?: boolean;
}

/** What the doctor found. It is plain data. */
export interface Checkup {
  snapshot: Snapshot;
  /** Errors first, then warnings, then notes. */
  findings: DoctorFinding[];
  /** Which one wins. */
  copies: Inspection['copies'];
  /** Who gets what. */
  views: Standing[];
  toolkits: ToolkitHealth[];
  /** The Python environments that were looked at and hold a framework. */
  environments?: EnvironmentSummary[];
}
