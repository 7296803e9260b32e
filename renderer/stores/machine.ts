import { create } from 'zustand';
import type { Failure } from '../../shared/failure';
import type { Channel, Reply, ResponseOf } from '../../shared/ipc';
import type { Check } from '../../shared/model/check';
import type { MachineView } from '../../shared/model/choices';
import type { Outcome } from '../../shared/model/plan';
import { call, isChangingMachine, onReply, refreshLiveAnswers } from '../bridge';

interface State {
  /** Doctor's last look, with its snapshot. */
  checkup?: MachineView | undefined;
  failure?: Failure | undefined;
  /** The last look must not be shown: there is none, or the machine has been changed since. */
  isLooking: boolean;
  /** After a failed check, looks read every file, until one finds them all unchanged. */
  suspectsDamage: boolean;
  /** The toolkit whose last checks failed. A look at files and settings may not show why. */
  failedPrefix?: string | undefined;
}

export const useMachine = create<State>()(() => ({ isLooking: true, suspectsDamage: false }));

let latestLook = 0;
let lastAnswered = 0;

function showsDamage({ findings }: MachineView): boolean {
  return findings.some(({ id }) => id === 'files-changed');
}

async function look(): Promise<void> {
  const turn = ++latestLook;
  const deep = useMachine.getState().suspectsDamage;
  const result = await call('machine:look', { deep }).then(
    (checkup) => ({ checkup, failure: undefined, suspectsDamage: deep && showsDamage(checkup) }),
    (failure: unknown) => ({ checkup: undefined, failure: failure as Failure }),
  );
  if (turn !== latestLook) return;
  lastAnswered = turn;
  useMachine.setState({ ...result, isLooking: false });
}

export async function lookAtMachine(): Promise<void> {
  useMachine.setState({ isLooking: true });
  refreshLiveAnswers();
  await look();
}

/** What is on the screen stays until the answer comes. A run ends with a look of its own. */
export function lookQuietly(): void {
  if (isChangingMachine()) return;
  refreshLiveAnswers();
  if (lastAnswered > 0 && lastAnswered === latestLook) void look();
}

/** Whether a page has found something wrong, which the last look may not know of. */
function findsError(channel: Channel, reply: Reply): boolean {
  if ('failure' in reply) return channel === 'toolkit:verify' || channel === 'toolkit:terminal';
  if (channel === 'error:explain') {
    const { causes } = reply.value as ResponseOf<'error:explain'>;
    return causes.some(({ machine }) => machine?.state === 'faulty');
  }
  if (channel === 'plan:run') return hasFailure((reply.value as Outcome).checks);
  const givesChecks = channel === 'toolkit:verify' || channel === 'python:check';
  return givesChecks && hasFailure(reply.value as Check[]);
}

function hasFailure(checks: Check[]): boolean {
  return checks.some(({ status }) => status === 'fail');
}

export function noteChecks(prefix: string, checks: Check[]): void {
  if (hasFailure(checks)) useMachine.setState({ failedPrefix: prefix });
  else if (useMachine.getState().failedPrefix === prefix)
    useMachine.setState({ failedPrefix: undefined });
}

onReply((channel, reply) => {
  // Repair's own look may have read every file.
  if (channel === 'machine:look' && 'value' in reply && showsDamage(reply.value as MachineView))
    useMachine.setState({ suspectsDamage: true });
  if (!findsError(channel, reply)) return;
  if (channel === 'toolkit:verify' || channel === 'plan:run')
    useMachine.setState({ suspectsDamage: true });
  // Live answers are left alone, since this may have been one of them.
  if (channel === 'plan:run' || isChangingMachine()) return;
  // Reading every file takes too long for the last look to stand meanwhile.
  if (channel === 'toolkit:verify') useMachine.setState({ isLooking: true });
  void look();
});
