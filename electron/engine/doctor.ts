import { withTablesAge } from '../../shared/compat/tables-age';
import type { Checkup } from '../../shared/doctor/checkup';
import { examine, worstFirst } from '../../shared/doctor/examine';
import type { Inspection } from '../../shared/doctor/inspection';
import type { Snapshot } from '../../shared/model/snapshot';
import { lockDrift } from '../../shared/teams/drift';
import { askingInto } from '../probe/ask';
import { inspectMachine } from '../probe/inspect';
import { inspectPythons } from '../probe/inspect/python';
import { takeSnapshot } from '../probe/snapshot';
import { readLock } from '../store/lock-file';
import { checkFrameworks } from '../verify/frameworks/check-frameworks';
import { beginDriverStart, type DriverStart } from '../verify/start-driver';
import { interruptedRuns } from './history';

export interface DoctorOptions {
  /** Compare hashes too, not only sizes, modes and links. */
  deep?: boolean | undefined;
  /** Run the Python frameworks on the GPU too, which takes seconds. */
  frameworks?: boolean | undefined;
  /** Python environments to look at, beside the active one and the current project's. */
  pythons?: string[] | undefined;
  /** More of them, which the user has not named. */
  otherPythons?: (snapshot: Snapshot) => Promise<string[]>;
  /** A lock file to compare the machine with. */
  lock?: string | undefined;
  snapshot?: Snapshot | undefined;
}

export async function inspect(
  snapshot: Snapshot,
  options: DoctorOptions,
  start: DriverStart = beginDriverStart(),
): Promise<Inspection> {
  const unanswered: Inspection['unanswered'] = [];
  const [machine, interrupted, pythons, frameworkChecks, startFault] = await Promise.all([
    inspectMachine(snapshot, options.deep ?? false),
    askingInto(unanswered)('history', () => interruptedRuns(), []),
    askingInto(unanswered)(
      'python',
      async () =>
        inspectPythons(snapshot, options.pythons ?? [], await options.otherPythons?.(snapshot)),
      [],
    ),
    options.frameworks ? checkFrameworks({ snapshot, frameworks: [] }) : [],
    askingInto(unanswered)('cuInit', () => start.faultFor(snapshot), undefined),
  ]);
  return {
    ...machine,
    hasInterruptedRun: interrupted.length > 0,
    startFault,
    pythons,
    frameworkChecks,
    unanswered: [...machine.unanswered, ...unanswered],
  };
}

/** Looks for faults, and changes nothing. */
export async function runDoctor(options: DoctorOptions = {}): Promise<Checkup> {
  const lock = options.lock === undefined ? null : await readLock(options.lock);
  // The slowest probe goes first.
  const start = beginDriverStart();
  const snapshot = options.snapshot ?? (await takeSnapshot(options.pythons));
  const checkup = examine(snapshot, await inspect(snapshot, options, start));
  const findings = [...checkup.findings, ...(lock ? lockDrift(lock, snapshot) : [])];
  return { ...checkup, findings: worstFirst(withTablesAge(findings, Date.now())) };
}
