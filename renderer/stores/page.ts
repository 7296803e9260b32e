import { create } from 'zustand';
import { leaveFlow, setFlowAside, useFlow } from './flow';

export type PageName =
  | 'home'
  | 'explain'
  | 'winners'
  | 'history'
  | 'report'
  | 'frameworks'
  | 'starter'
  | 'monitor'
  | 'driver'
  | 'docker'
  | 'tune'
  | 'settings'
  | 'verify';

interface State {
  /** It shows when no flow is under way. */
  page: PageName;
  /** The toolkit that it was opened for. */
  prefix?: string | undefined;
  /** The CUDA that asked for it. */
  cuda?: string | undefined;
}

export const usePage = create<State>()(() => ({ page: 'home' }));

/** A change ends on its own page, or where its error is looked at again; any other, on Home. */
export function finishFlow(): void {
  const { isDetour, intent } = useFlow.getState().flow ?? {};
  if (isDetour || intent?.kind === usePage.getState().page) leaveFlow();
  else openPage(usePage.getState().page === 'explain' ? 'explain' : 'home');
}

export function openPage(page: PageName, prefix?: string): void {
  usePage.setState({ page, prefix, cuda: undefined });
  setFlowAside();
}

/** Opens Driver, to offer one that is new enough for this CUDA. */
export function openDriverFor(cuda: string | undefined): void {
  openPage('driver');
  usePage.setState({ cuda });
}
