import { compatMessages as messages } from '../messages/compat';
import type { Finding } from '../model/finding';
import { change } from '../model/remedy';
import { sentences, type Text } from '../text';
import { lineOf, majorOf, newestFirst } from '../version';
import { describeGpu, severityOfLoss } from './judge-gpus';
import {
  architectureOf,
  driverMeets,
  driverNeed,
  linesForGpu,
  newestLineForDriver,
} from './lookup';
import { driverSystemOf, knownGpus, type Machine } from './machine';
import { cudaLines } from './tables/cuda';
import { nextDriverBranches } from './tables/gpus';

function lastBranchFor(capability: string): number {
  return architectureOf(capability)?.lastDriverBranch ?? Infinity;
}

function hasDropped(driver: string, capability: string): boolean {
  return majorOf(driver) >= (nextDriverBranches[lastBranchFor(capability)] ?? Infinity);
}

/** Whether this driver has dropped none of the machine's GPUs. */
export function keepsAllGpus(machine: Machine, driver: string): boolean {
  return !knownGpus(machine).some((gpu) => hasDropped(driver, gpu.computeCapability));
}

/** The first driver that knows a GPU; null for one that is as old as our tables. */
function firstDriverForGpu(machine: Machine, capability: string): string | null {
  const [first] = linesForGpu(capability);
  if (first === undefined || first === cudaLines[0]?.line) return null;
  return driverNeed(machine, first)?.full ?? null;
}

/** This driver, or the later one that a GPU of the machine needs. */
export function raisedForGpus(machine: Machine, driver: string): string {
  const forGpus = knownGpus(machine).flatMap(
    (gpu) => firstDriverForGpu(machine, gpu.computeCapability) ?? [],
  );
  return newestFirst([driver, ...forGpus])[0] ?? driver;
}

/** Says so where only the open kernel module can drive a GPU of the machine. */
function withModuleKind(machine: Machine, step: Text): Text {
  const needsOpen = knownGpus(machine).some(
    (gpu) => architectureOf(gpu.computeCapability)?.modules === 'open',
  );
  return needsOpen && driverSystemOf(machine) === 'linux'
    ? sentences(step, messages.openPackage())
    : step;
}

/** Has a message's remedy lead to a driver that is new enough for this CUDA. */
function askedBy(cuda: string | undefined, text: Text): Text {
  if (!cuda) return text;
  return { ...text, remedies: [change({ kind: 'driver', cuda: lineOf(cuda) })] };
}

export function updateDriver(machine: Machine, least: string, cuda?: string): Text {
  const driver = raisedForGpus(machine, least);
  return machine.isWsl
    ? messages.updateWindowsDriver({ driver })
    : withModuleKind(machine, askedBy(cuda, messages.updateDriver({ driver })));
}

/** The update after which the driver knows every GPU, and runs this CUDA where one is named. */
export function driverForGpus(machine: Machine, cuda?: string): Text {
  return updateDriver(machine, (cuda && driverNeed(machine, cuda)?.floor) ?? '0', cuda);
}

/** The GPUs that the machine's driver no longer serves. We never downgrade, so the step is manual. */
export function judgeDroppedGpus(machine: Machine): Finding[] {
  const { driver } = machine;
  if (driver === null) return [];
  const goBack = driverSystemOf(machine) === 'linux' ? messages.goBack : messages.goBackInWindows;
  return knownGpus(machine)
    .filter((gpu) => hasDropped(driver, gpu.computeCapability))
    .map((gpu) => ({
      id: 'driver-too-new',
      severity: severityOfLoss(machine, (capability) => !hasDropped(driver, capability)),
      message: messages.driverDroppedGpu({ driver, gpu: describeGpu(gpu) }),
      fix: goBack({ branch: lastBranchFor(gpu.computeCapability) }),
    }));
}

/** The GPUs that came out after the machine's driver. */
export function judgeUnknownGpus(machine: Machine, cuda?: string): Finding[] {
  const { driver } = machine;
  if (driver === null) return [];
  const firstFor = (capability: string): string => firstDriverForGpu(machine, capability) ?? '0';
  const isKnownToDriver = (capability: string): boolean =>
    majorOf(driver) >= majorOf(firstFor(capability));
  return knownGpus(machine)
    .filter((gpu) => !isKnownToDriver(gpu.computeCapability))
    .map((gpu) => ({
      id: 'driver-too-old',
      severity: severityOfLoss(machine, isKnownToDriver),
      message: messages.driverPredatesGpu({
        driver,
        gpu: describeGpu(gpu),
        first: firstFor(gpu.computeCapability),
      }),
      fix: driverForGpus(machine, cuda),
    }));
}

/** Whether the driver is older than every GPU, so that nothing runs until it is updated. */
export function isOutdatedForGpus(machine: Machine): boolean {
  return judgeUnknownGpus(machine).some(({ severity }) => severity === 'error');
}

/** Where the driver and a GPU do not go together, whatever the CUDA. */
export function judgeDriverForGpus(machine: Machine): Finding[] {
  return [...judgeDroppedGpus(machine), ...judgeUnknownGpus(machine)];
}

export function judgeDriver(machine: Machine, cuda: string, isCompiling = true): Finding[] {
  const need = driverNeed(machine, cuda);
  const { driver } = machine;
  if (!need || machine.gpus?.length === 0) return [];
  const updateTo = (version: string): Text[] =>
    keepsAllGpus(machine, version) ? [updateDriver(machine, version, cuda)] : [];
  const wanted = keepsAllGpus(machine, need.full) ? need.full : need.floor;
  if (driver === null) {
    if (!machine.lacksDriver) return [];
    const fix = machine.isWsl
      ? updateDriver(machine, wanted)
      : withModuleKind(
          machine,
          askedBy(cuda, messages.installDriver({ driver: raisedForGpus(machine, wanted) })),
        );
    return [{ id: 'driver-missing', severity: 'warning', message: messages.noDriver(), fix }];
  }
  const forGpus = judgeUnknownGpus(machine, cuda);
  if (forGpus.length > 0 || driverMeets(machine, need.full)) return forGpus;

  const values = { driver, cuda: lineOf(cuda), ...need };
  if (driverMeets(machine, need.floor)) {
    const capability = knownGpus(machine)[0]?.computeCapability;
    const target = capability ? `sm_${capability.replace('.', '')}` : 'native';
    const fixes = [
      ...(isCompiling ? [messages.compileNatively({ target })] : []),
      ...updateTo(need.full),
    ];
    return [
      {
        id: 'ptx-toolchain-too-new',
        severity: 'warning',
        message: messages.driverPartial(values),
        ...(fixes.length > 0 && { fix: sentences(...fixes) }),
      },
    ];
  }
  const older = newestLineForDriver(machine, 'full');
  const fix = sentences(
    ...updateTo(wanted),
    ...(older ? [messages.driverRunsCuda({ cuda: older })] : []),
  );
  return [{ id: 'driver-too-old', severity: 'error', message: messages.driverTooOld(values), fix }];
}
