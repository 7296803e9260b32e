import { chainOf } from '../../shared/doctor/chain';
import type { MachineView } from '../../shared/model/choices';
import type { Snapshot } from '../../shared/model/snapshot';
import { machineChoices } from '../../shared/plan/choices';
import { readRuns, standingRuns } from '../../shared/plan/history';
import { isPresent } from '../os/look';
import { freeSpace } from '../probe/disk';
import { runDoctor, type DoctorOptions } from './doctor';
import { records } from './history';

/** Gives the machine to judge by: a fresh look, or one that the caller has kept. */
export type Look = () => Promise<Snapshot>;

/** A window has no active environment: it goes by the last one set up, else by one with CUDA in it. */
async function likeliestPython({ loading }: Snapshot): Promise<string[]> {
  for await (const { header } of standingRuns(records, await readRuns(records))) {
    const step = header?.plan.steps.find((one) => one.kind === 'install-packages');
    if (step && (await isPresent(step.environment))) return [step.environment];
  }
  const withCuda = loading?.pythons.find(({ libraries }) => libraries.length > 0);
  return withCuda ? [withCuda.prefix] : [];
}

/** Doctor's look, with all that this machine offers to choose from. */
export async function viewMachine(options: DoctorOptions): Promise<MachineView> {
  const checkup = await runDoctor({ ...options, otherPythons: likeliestPython });
  return { ...checkup, chain: chainOf(checkup), choices: machineChoices(checkup.snapshot) };
}

export async function freeBytesAt(path: string): Promise<number> {
  return (await freeSpace(path)).freeBytes;
}
