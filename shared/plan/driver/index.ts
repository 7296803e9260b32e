import { readVersion } from '../../advisor/advise';
import { judgeDroppedGpus, keepsAllGpus, raisedForGpus } from '../../compat/judge-driver';
import { judgeGpus } from '../../compat/judge-gpus';
import { driverNeed, linesForGpu, newestKnownCuda, newestLineForDriver } from '../../compat/lookup';
import { knownGpus, machineOf, systemOf, type Machine } from '../../compat/machine';
import { driverMessages as messages } from '../../messages/driver';
import type { Finding } from '../../model/finding';
import type { IntentOf } from '../../model/intent';
import type { Plan } from '../../model/plan';
import type { Snapshot } from '../../model/snapshot';
import { isAtLeast, lineOf, newestFirst } from '../../version';
import { driverStanding, toolkitNeed } from './standing';
import { planUbuntuDriver, type DriverPlan, type UbuntuDriverFacts } from './ubuntu';

export const DRIVER_PAGE = 'https://www.nvidia.com/drivers';

/** The id of the finding that goes with opening NVIDIA's page. */
export const DRIVER_DOWNLOAD_ID = 'driver-download';

/** The CUDA that a driver is judged by when none is named: the newest that the GPUs can use. */
function newestCudaFor(machine: Machine): string {
  const lasts = knownGpus(machine).flatMap((gpu) => linesForGpu(gpu.computeCapability).slice(-1));
  return newestFirst(lasts).at(-1) ?? lineOf(newestKnownCuda);
}

/** The driver that runs a CUDA in full, or as much of it as the GPUs' last branch does. */
function driverFor(machine: Machine, cuda: string): string {
  const { floor = '0', full = '0' } = driverNeed(machine, cuda) ?? {};
  return keepsAllGpus(machine, full) ? full : floor;
}

/** The oldest driver that serves this CUDA, the installed toolkits and the GPUs. */
function leastDriver(snapshot: Snapshot, cuda: string | undefined): string {
  const machine = machineOf(snapshot);
  const needs = [cuda ? driverFor(machine, cuda) : '0', toolkitNeed(snapshot)?.driver ?? '0'];
  return raisedForGpus(machine, newestFirst(needs)[0] ?? '0');
}

function only(...findings: Finding[]): DriverPlan {
  return { steps: [], findings };
}

function enough(machine: Machine, driver: string): Finding {
  const cuda = newestFirst([
    newestLineForDriver(machine, 'full') ?? '10.2',
    newestCudaFor(machine),
  ]);
  const message = messages.enough({ driver, cuda: cuda.at(-1) ?? '' });
  return { id: 'driver-fits', severity: 'info', message };
}

/** Windows' driver, which is also WSL's, is NVIDIA's own download. */
function planDownload(snapshot: Snapshot, machine: Machine, cuda: string | undefined): DriverPlan {
  const line = cuda ?? newestCudaFor(machine);
  const needed = leastDriver(snapshot, line);
  const { driver, isWsl } = machine;
  const notInWsl: Finding[] = isWsl
    ? [{ id: 'driver-in-wsl', severity: 'info', message: messages.neverInWsl() }]
    : [];
  const isWorking = driver !== null && snapshot.driver.status === 'ok';
  if (isWorking && isAtLeast(driver, needed)) return only(...notInWsl, enough(machine, driver));
  const least = newestFirst([needed, driver ?? '0'])[0] ?? needed;
  const isOptional = isWorking && !cuda && isAtLeast(driver, leastDriver(snapshot, undefined));
  return only(...notInWsl, ...(isOptional ? [enough(machine, driver)] : []), {
    id: DRIVER_DOWNLOAD_ID,
    severity: isOptional ? 'info' : 'warning',
    message: cuda
      ? messages.fromNvidia({ driver: least })
      : messages.forNewest({ cuda: lineOf(line), driver: needed }),
    fix: isOptional
      ? messages.downloadIfWanted({ page: DRIVER_PAGE })
      : messages.download({ driver: least, page: DRIVER_PAGE }),
  });
}

function planFor(
  snapshot: Snapshot,
  cuda: string | undefined,
  facts: UbuntuDriverFacts | null,
): DriverPlan {
  const machine = machineOf(snapshot);
  // WSL sees no GPU until Windows has a driver for it.
  if (machine.gpus?.length === 0 && !machine.isWsl)
    return only({ id: 'no-gpu', severity: 'warning', message: messages.noGpu() });
  const againstGpus = judgeGpus(machine, cuda ?? newestCudaFor(machine)).filter(
    ({ id, severity }) => severity === 'error' && id !== 'gpu-too-new',
  );
  if (againstGpus.length > 0) return only(...againstGpus);
  const dropped = judgeDroppedGpus(machine).filter(({ severity }) => severity === 'error');
  if (dropped.length > 0) return only(...dropped);
  if (machine.isWsl || systemOf(machine) === 'windows')
    return planDownload(snapshot, machine, cuda);

  const least = leastDriver(snapshot, cuda);
  const { driver } = machine;
  const fits =
    driver !== null && snapshot.driver.status === 'ok' && isAtLeast(driver, least)
      ? enough(machine, driver)
      : null;
  if (fits && (cuda !== undefined || !facts)) return only(fits);
  if (facts) return planUbuntuDriver(snapshot, facts, { least, fits });
  const message = messages.noUbuntuDrivers();
  const fix = messages.noUbuntuDriversFix({ driver: leastDriver(snapshot, cuda ?? '11.4') });
  return only({ id: 'ubuntu-drivers-missing', severity: 'error', message, fix });
}

/** `facts` is null where the machine has no ubuntu-drivers. */
export function driverPlan(
  intent: IntentOf<'driver'>,
  snapshot: Snapshot,
  facts: UbuntuDriverFacts | null,
): Plan {
  const cuda = readVersion('cuda', intent.cuda);
  const line = cuda !== undefined && !cuda.includes('.') ? `${cuda}.0` : cuda;
  const machine = machineOf(snapshot);
  const asked = line
    ? { cuda: lineOf(line), driver: raisedForGpus(machine, driverFor(machine, line)) }
    : undefined;
  const standing = driverStanding(snapshot, asked, enough(machine, machine.driver ?? '').message);
  const plan = planFor(snapshot, line, facts);
  // A GPU that is newer than the CUDA needs its driver all the same.
  const outrun = (line ? judgeGpus(machine, line) : [])
    .filter(({ id }) => id === 'gpu-too-new')
    .map((finding): Finding => ({ ...finding, severity: 'warning' }));
  const findings = [...plan.findings, ...outrun];
  return { intent, title: messages.title(), standing, ...plan, findings };
}
