import { create } from 'zustand';
import type { Failure } from '../../shared/failure';
import type { ResponseOf } from '../../shared/ipc';
import { call, isChangingMachine, refreshLiveAnswers } from '../bridge';

interface State {
  /** Doctor's last quick look, with its snapshot. */
  checkup?: ResponseOf<'machine:look'> | undefined;
  failure?: Failure | undefined;
  /** The last look must not be shown: there is none, or the machine has been changed since. */
  isLooking: boolean;
}

export const useMachine = create<State>()(() => ({ isLooking: true }));

let latestLook = 0;
let lastAnswered = 0;

async function look(): Promise<void> {
  const turn = ++latestLook;
  refreshLiveAnswers();
  const result = await call('machine:look', { deep: false }).then(
    (checkup) => ({ checkup, failure: undefined }),
    (failure: unknown) => ({ checkup: undefined, failure: failure as Failure }),
  );
  if (turn !== latestLook) return;
  lastAnswered = turn;
  useMachine.setState({ ...result, isLooking: false });
}

export async function lookAtMachine(): Promise<void> {
  useMachine.setState({ isLooking: true });
  await look();
}

/** What is on the screen stays until the answer comes. A run ends with a look of its own. */
export function lookQuietly(): void {
  if (!isChangingMachine()) void look();
}

// The user may have changed the machine from another window.
window.addEventListener('focus', () => {
  if (lastAnswered > 0 && lastAnswered === latestLook) lookQuietly();
});
