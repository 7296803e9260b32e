import { judgeDriverForGpus, keepsAllGpus } from '../../compat/judge-driver';
import { driverMeets, driverNeed, runsOnGpu } from '../../compat/lookup';
import { knownGpus, machineOf } from '../../compat/machine';
import { driverMessages as messages } from '../../messages/driver';
import type { Driver, Snapshot } from '../../model/snapshot';
import type { Standing } from '../../model/standing';
import { sentences, type Text } from '../../text';
import { lineOf, newestFirst } from '../../version';

export interface CudaNeed {
  cuda: string;
  driver: string;
}

const OUT_OF_ORDER: Record<Exclude<Driver['status'], 'ok' | 'absent'>, Text> = {
  'not-loaded': messages.isNotLoaded(),
  mismatch: messages.isMismatched(),
  'no-devices': messages.findsNoGpu(),
  blocked: messages.isBlocked(),
  unknown: messages.isSilent(),
};

/** The newest installed toolkit that these GPUs can use, and the driver below which it cannot run. */
export function toolkitNeed(snapshot: Snapshot): CudaNeed | undefined {
  const machine = machineOf(snapshot);
  const gpus = knownGpus(machine);
  return newestFirst(snapshot.toolkits.map(({ version }) => lineOf(version)))
    .filter(
      (cuda) => gpus.length === 0 || gpus.some((gpu) => runsOnGpu(cuda, gpu.computeCapability)),
    )
    .map((cuda) => ({ cuda, driver: driverNeed(machine, cuda)?.floor ?? '0' }))
    .find(({ driver }) => keepsAllGpus(machine, driver));
}

/** `asked` is the CUDA that the user has named. `reach` says what a working driver runs. */
export function driverStanding(
  snapshot: Snapshot,
  asked: CudaNeed | undefined,
  reach: Text,
): Standing {
  const machine = machineOf(snapshot);
  const { status, version } = snapshot.driver;
  if (machine.gpus?.length === 0 && !machine.isWsl) {
    return { id: 'no-gpu', tone: 'info', title: messages.noGpuTitle(), message: messages.noGpu() };
  }
  const installed = toolkitNeed(snapshot);
  const isUnmet = ({ driver }: CudaNeed): boolean =>
    status !== 'ok' || !driverMeets(machine, driver);
  const wants = [
    ...(asked && isUnmet(asked) ? [messages.needed({ ...asked })] : []),
    ...(installed && isUnmet(installed) ? [messages.toolkitNeeds({ ...installed })] : []),
  ];
  const wrong = (id: Standing['id'], title: Text, ...reasons: Text[]): Standing => {
    return { id, tone: 'warning', title, message: sentences(...reasons, ...wants) };
  };
  const driver = version ?? '';
  const [unfit] = judgeDriverForGpus(machine);
  if (unfit) return wrong(unfit.id, messages.unfitTitle({ driver }), unfit.message);
  if (status === 'absent')
    return wrong('driver-missing', messages.absentTitle(), messages.absent());
  if (status !== 'ok') return wrong('driver-down', messages.downTitle(), OUT_OF_ORDER[status]);
  if (wants.length > 0) return wrong('driver-too-old', messages.tooOldTitle({ driver }));
  const title = asked ? messages.enoughForTitle({ cuda: asked.cuda }) : messages.workingTitle();
  return { id: 'driver-fits', tone: 'good', title, message: reach };
}
