import { isOutdatedForGpus, updateDriver } from '../compat/judge-driver';
import { describeGpu, severityOfLoss } from '../compat/judge-gpus';
import { driverMeets, driverNeed, runsOnGpu } from '../compat/lookup';
import { knownGpus, systemOf, type Machine } from '../compat/machine';
import type { FrameworkBuild } from '../compat/tables/frameworks';
import type { PythonRow } from '../compat/tables/python';
import { advisorMessages as messages } from '../messages/advisor';
import type { Finding } from '../model/finding';
import { compareVersions, isAtLeast, lineOf, majorOf } from '../version';
import { isTorch, judgeAddOns, pairingOf } from './add-ons';
import type { Goal } from './goals';
import { describePythons, fitsPython, pythonsOf } from './python-needs';
import { releasesFor, type Release } from './releases';
import { cheapest, type Cost, type Wish } from './wish';

/** The build of a framework that goes best with one CUDA release and cuDNN major. */
export interface BuildPick extends Release {
  goal: Goal;
  /** `PyTorch 2.5`. */
  label: string;
  fitsCuda: boolean;
  fitsCudnn: boolean;
  isTested: boolean;
  /** What the machine has against it. */
  findings: Finding[];
  cost: Cost;
}

/** Code for X.Y runs on the GPUs of major X from minor Y on. */
function hasCodeFor(build: FrameworkBuild, cuda: string, capability: string): boolean {
  if (!build.capabilities) {
    return runsOnGpu(cuda, capability) && isAtLeast(capability, build.minCapability ?? '0');
  }
  return build.capabilities.some(
    (built) => majorOf(built) === majorOf(capability) && isAtLeast(capability, built),
  );
}

/** False where no choice of CUDA could make it run. It is far cheaper than a search. */
export function mayRunOn(machine: Machine, build: FrameworkBuild): boolean {
  if (systemOf(machine) === 'windows' && !build.runsOnWindows) return false;
  if (build.takesLaterMinors || knownGpus(machine).length === 0) return true;
  return (
    severityOfLoss(machine, (capability) => hasCodeFor(build, build.cuda, capability)) !== 'error'
  );
}

type Subject = Pick<BuildPick, 'goal' | 'build' | 'label'>;

function judgeBuild(machine: Machine, { goal, build, label }: Subject, cuda: string): Finding[] {
  const findings = knownGpus(machine)
    .filter((gpu) => !hasCodeFor(build, cuda, gpu.computeCapability))
    .map((gpu): Finding => ({
      id: 'no-kernel-image',
      severity: severityOfLoss(machine, (capability) => hasCodeFor(build, cuda, capability)),
      message: messages.noCodeForGpu({ label, cuda: lineOf(cuda), gpu: describeGpu(gpu) }),
    }));
  const floor = driverNeed(machine, cuda)?.floor;
  // A driver that is older than the GPU is one fault, which the set-up's judge tells.
  if (floor && machine.driver && !driverMeets(machine, floor) && !isOutdatedForGpus(machine)) {
    findings.push({
      id: 'driver-too-old',
      severity: 'error',
      message: messages.needsDriver({ label, cuda: lineOf(cuda), floor, driver: machine.driver }),
      fix: updateDriver(machine, floor, cuda),
    });
  }
  if (systemOf(machine) === 'windows' && !build.runsOnWindows) {
    findings.unshift({
      id: `${goal.framework.id}-native-windows`,
      severity: 'error',
      message: messages.notOnWindows({ label }),
      fix: messages.useWsl(),
    });
  }
  return findings;
}

function judgePython({ python }: Wish, label: string, rows: PythonRow[]): Finding[] {
  const range = pythonsOf(rows);
  if (python === undefined || fitsPython(range, python)) return [];
  const pythons = describePythons(range);
  const message = messages.otherPython({ label, pythons, python: lineOf(python) });
  const fix = messages.makeEnvironment({ pythons });
  return [{ id: 'python-unsupported', severity: 'error', message, fix }];
}

function weigh(wish: Wish, goal: Goal, release: Release, setup: SetupShape): BuildPick {
  const { machine } = wish;
  const { build, version, pythonRows, age } = release;
  const label = [goal.framework.title, version ?? ''].join(' ').trim();
  const line = lineOf(setup.cuda);
  const fitsCuda =
    majorOf(line) === majorOf(build.cuda) &&
    (build.bringsCuda || isAtLeast(line, build.cuda)) &&
    // A retired framework's packages are each tied to one line.
    (!goal.framework.isRetired || line === build.cuda);
  const isExempt = goal.framework.ignoresSystemCudnn === true && wish.cudnn !== undefined;
  const fitsCudnn = build.cudnn === null || majorOf(build.cudnn) === setup.cudnnMajor || isExempt;
  const isTested =
    fitsCuda && (build.takesLaterMinors ? isAtLeast(line, build.cuda) : line === build.cuda);
  const ownCuda = build.takesLaterMinors && isTested ? line : build.cuda;
  const findings = [
    ...judgeBuild(machine, { goal, build, label }, ownCuda),
    ...judgePython(wish, label, pythonRows),
    ...(isTorch({ goal }) ? judgeAddOns(wish, pairingOf(wish, line, [{ ...release, goal }])) : []),
  ];
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const full = driverNeed(machine, ownCuda)?.full ?? '0';
  const cost = [
    errors + Number(!fitsCuda) + Number(!fitsCudnn),
    findings.length,
    Number(release.isDoubtful),
    // Who names a CUDA release wants the build for it; who names none, the newest framework.
    Number(wish.cuda !== undefined && !isTested),
    age,
    Number(!isTested),
    Number(!driverMeets(machine, full)),
    Math.abs(compareVersions(build.cuda, line)),
  ];
  return { ...release, goal, label, fitsCuda, fitsCudnn, isTested, findings, cost };
}

export interface SetupShape {
  cuda: string;
  cudnnMajor: number;
}

export function pickBuild(wish: Wish, goal: Goal, setup: SetupShape): BuildPick {
  const releases = releasesFor(wish, goal);
  const ofMajor = releases.filter(({ build }) => majorOf(build.cuda) === majorOf(setup.cuda));
  return cheapest(
    (ofMajor.length > 0 ? ofMajor : releases).map((release) => weigh(wish, goal, release, setup)),
  );
}
