import { machineOf } from '../../compat/machine';
import { driverMessages as messages } from '../../messages/driver';
import type { Finding } from '../../model/finding';
import type { Plan } from '../../model/plan';
import { textFile } from '../../model/settings';
import type { Snapshot } from '../../model/snapshot';
import type { Step } from '../../model/steps';
import { listOf, type Text } from '../../text';
import { majorOf } from '../../version';
import { oneTimeAutostart } from '../../os/linux/autostart';
import { chooseDriver, drivesAllGpus, modulesNeeded, type DriverPackage } from './choice';

export type DriverPlan = Pick<Plan, 'standing' | 'steps' | 'findings' | 'nextSteps'>;

export interface UbuntuDriverFacts {
  offered: DriverPackage[];
  /** What ubuntu-drivers printed, where it broke down and so listed nothing. */
  breakdown?: string[] | undefined;
  /** The flavours whose modules must be built here, and whether ubuntu-drivers needs telling so. */
  dkms: { flavours: string[]; isOptIn: boolean };
  installed: DriverPackage | null;
  /** The newest branch of which any part is on the machine, loaded or not; 0 for none. */
  installedBranch: number;
  /** Whether NVIDIA's .run file installed the driver. */
  hasRunfileDriver: boolean;
  isSecureBoot: boolean;
  isNouveauLoaded: boolean;
  /** How to open the wizard at the next log-in; null without a desktop. */
  resume: { file: string; command: string[] } | null;
}

function stop(id: Finding['id'], message: Text, fix: Text): DriverPlan {
  return { steps: [], findings: [{ id, severity: 'error', message, fix }] };
}

function explanations(facts: UbuntuDriverFacts, needsOpen: boolean): Finding[] {
  const notes: [boolean, Finding['id'], Text][] = [
    [needsOpen, 'open-kernel-module-required', messages.openModules()],
    [facts.isSecureBoot, 'secure-boot-on', messages.secureBoot()],
    [facts.isNouveauLoaded, 'nouveau-active', messages.nouveau()],
  ];
  return notes.flatMap(([applies, id, message]) =>
    applies ? [{ id, severity: 'info', message }] : [],
  );
}

function install({ flavour }: DriverPackage, facts: UbuntuDriverFacts): Step[] {
  const summary = messages.install({ name: `nvidia-driver-${flavour}` });
  const step: Step = {
    kind: 'ubuntu-driver',
    scope: 'system',
    summary,
    irreversible: true,
    flavour,
    ...(facts.dkms.isOptIn && facts.dkms.flavours.includes(flavour) && { includesDkms: true }),
  };
  if (!facts.resume) return [step];
  const { file, command } = facts.resume;
  const setting = textFile(file, oneTimeAutostart(file, command));
  return [step, { kind: 'set', scope: 'user', summary: messages.resume({ path: file }), setting }];
}

/** `fits` is the finding to give where the running driver is good enough already. */
export function planUbuntuDriver(
  snapshot: Snapshot,
  facts: UbuntuDriverFacts,
  { least, fits }: { least: string; fits: Finding | null },
): DriverPlan {
  if (facts.breakdown) {
    const failed: Finding = {
      id: 'ubuntu-drivers-failed',
      severity: fits ? 'warning' : 'error',
      message: messages.listFailed({ reason: facts.breakdown.at(-1) ?? '' }),
      fix: messages.listFailedFix(),
      evidence: facts.breakdown,
    };
    return { steps: [], findings: fits ? [fits, failed] : [failed] };
  }
  const machine = machineOf(snapshot);
  const needed = modulesNeeded(machine);
  const present = Math.max(facts.installedBranch, majorOf(machine.driver ?? '0'));
  const needsDkms = ({ flavour }: DriverPackage): boolean => facts.dkms.flavours.includes(flavour);
  const prebuilt = facts.offered.filter((driver) => !needsDkms(driver));
  const leastBranch = Math.max(present, majorOf(least));
  const chosen =
    chooseDriver(machine, prebuilt, leastBranch) ??
    chooseDriver(machine, facts.offered, leastBranch);
  // Modules built here load under Secure Boot only after a password that we cannot ask for.
  const needsOwnKey = chosen !== undefined && needsDkms(chosen) && facts.isSecureBoot;
  const isUpgrade = chosen !== undefined && chosen.branch > present && !facts.hasRunfileDriver;
  if (fits && (!isUpgrade || needsOwnKey)) return { steps: [], findings: [fits] };

  if (facts.hasRunfileDriver) {
    return stop('driver-from-runfile', messages.runfile(), messages.runfileFix());
  }
  if (needed.open && needed.proprietary) {
    return stop('driver-modules-conflict', messages.mixedGpus(), messages.mixedGpusFix());
  }
  const { installed } = facts;
  const notes = explanations(facts, needed.open);
  const isWaitingForRestart =
    !fits &&
    installed !== null &&
    installed.branch >= majorOf(least) &&
    drivesAllGpus(machine, installed) &&
    (!isUpgrade || snapshot.driver.status === 'mismatch');
  if (isWaitingForRestart) {
    const message = messages.notRunning({ name: `nvidia-driver-${installed.flavour}` });
    const fix = messages.notRunningFix();
    const findings: Finding[] = [{ id: 'driver-not-loaded', severity: 'warning', message, fix }];
    const title = messages.restartTitle();
    const standing = { id: 'driver-not-loaded', tone: 'info', title, message } as const;
    return { standing, steps: [], findings: [...findings, ...notes] };
  }
  if (!chosen) {
    const older = chooseDriver(machine, facts.offered, majorOf(least));
    if (older) {
      const message = messages.noDowngrade({ present, offered: older.branch });
      return stop('driver-downgrade', message, messages.noDowngradeFix());
    }
    const names = facts.offered.map(({ flavour }) => flavour);
    const message =
      names.length > 0 && leastBranch > 0
        ? messages.notOffered({ branch: leastBranch, offered: listOf(names) })
        : messages.noneOffered();
    return stop('driver-not-offered', message, messages.notOfferedFix());
  }
  if (needsOwnKey) {
    const option = facts.dkms.isOptIn ? ' --include-dkms' : '';
    const command = `sudo ubuntu-drivers install${option} nvidia:${chosen.flavour}`;
    return stop(
      'secure-boot-rejects-module',
      messages.needsOwnKey(),
      messages.needsOwnKeyFix({ command }),
    );
  }
  if (needsDkms(chosen))
    notes.push({ id: 'driver-built-here', severity: 'info', message: messages.builtHere() });
  return {
    steps: install(chosen, facts),
    findings: [...(fits ? [fits] : []), ...notes],
    nextSteps: [facts.resume ? messages.restartAndResume() : messages.restart()],
  };
}
