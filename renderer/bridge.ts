import { useEffect, useState } from 'react';
import { Failure } from '../shared/failure';
import type { Bridge, Channel, Reply, RequestOf, ResponseOf, WizardEvent } from '../shared/ipc';

declare global {
  interface Window {
    gpuwright: Bridge;
  }
}

let runs = 0;

export function isChangingMachine(): boolean {
  return runs > 0;
}

const replyListeners: ((channel: Channel, reply: Reply) => void)[] = [];

/** Hears each reply before its caller does. */
export function onReply(listener: (channel: Channel, reply: Reply) => void): void {
  replyListeners.push(listener);
}

/** Rejects with a Failure, and with nothing else. */
export async function call<C extends Channel>(
  channel: C,
  request: RequestOf<C>,
): Promise<ResponseOf<C>> {
  const run = channel === 'plan:run' ? 1 : 0;
  runs += run;
  const reply = await window.gpuwright.call(channel, request).finally(() => (runs -= run));
  replyListeners.forEach((listener) => listener(channel, reply));
  if ('failure' in reply) throw Failure.from(reply.failure);
  return reply.value;
}

/** A request whose answer does not matter. */
export function tell<C extends Channel>(channel: C, request: RequestOf<C>): void {
  void window.gpuwright.call(channel, request);
}

const listeners = new Set<(event: WizardEvent) => void>();
window.gpuwright.onEvent((event) => listeners.forEach((listener) => listener(event)));

/** Returns the function that stops listening. */
export function onEvent(listener: (event: WizardEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export interface Answer<Value> {
  /** While a changed request is on its way, this is still the last value, so nothing flickers. */
  value: Value | undefined;
  failure: Failure | undefined;
  isLoading: boolean;
  retry: () => void;
}

const liveQuestions = new Set<() => void>();

export function refreshLiveAnswers(): void {
  liveQuestions.forEach((ask) => ask());
}

/**
 * Asks whenever the request changes, and drops answers that come late. `undefined` asks nothing.
 * A live one is also asked at each look at the machine, quietly: `isLoading` stays false.
 */
export function useAnswer<C extends Channel>(
  channel: C,
  request: RequestOf<C> | undefined,
  { isLive = false }: { isLive?: boolean } = {},
): Answer<ResponseOf<C>> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ key: string; value?: ResponseOf<C>; failure?: Failure }>();
  const key = request === undefined ? undefined : JSON.stringify({ request, attempt });

  useEffect(() => {
    if (key === undefined) return undefined;
    let latest = 0;
    const ask = (): void => {
      const turn = ++latest;
      call(channel, (JSON.parse(key) as { request: RequestOf<C> }).request).then(
        (value) => turn === latest && setLast({ key, value }),
        (failure: unknown) => turn === latest && setLast({ key, failure: failure as Failure }),
      );
    };
    ask();
    if (isLive) liveQuestions.add(ask);
    return () => {
      latest++;
      liveQuestions.delete(ask);
    };
  }, [channel, key, isLive]);

  const isLoading = key !== undefined && last?.key !== key;
  return {
    value: key === undefined ? undefined : last?.value,
    failure: key === undefined || isLoading ? undefined : last?.failure,
    isLoading,
    retry: () => setAttempt((count) => count + 1),
  };
}
