import type { MachineView } from '../../shared/model/choices';
import type { Snapshot, Toolkit } from '../../shared/model/snapshot';
import { machineChoices } from '../../shared/plan/choices';
import type { Text } from '../../shared/text';
import { freeSpace } from '../probe/disk';
import { takeSnapshot } from '../probe/snapshot';
import { runDoctor, type DoctorOptions } from './doctor';

/** Gives the machine to judge by: a fresh look, or one that the caller has kept. */
export type Look = () => Promise<Snapshot>;

/** Doctor's look, with all that this machine offers to choose from. */
export async function viewMachine(options: DoctorOptions): Promise<MachineView> {
  const checkup = await runDoctor(options);
  return { ...checkup, choices: machineChoices(checkup.snapshot) };
}

/** `gaps` say why the list may lack some. */
export async function listToolkits(): Promise<{ toolkits: Toolkit[]; gaps: Text[] }> {
  const { toolkits, unanswered } = await takeSnapshot();
  const gaps = unanswered
    .filter(({ probe }) => probe === 'receipts' || probe === 'toolkits')
    .map(({ reason }) => reason);
  return { toolkits, gaps };
}

export async function freeBytesAt(path: string): Promise<number> {
  return (await freeSpace(path)).freeBytes;
}
