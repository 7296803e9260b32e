import { useState, type ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import type { Failure } from '../../../shared/failure';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { call, useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Section } from '../../components/Screen';
import { Trouble } from '../../components/Trouble';
import { lookQuietly } from '../../stores/machine';
import { useSay } from '../../stores/preferences';

export function Cache(): ReactNode {
  const say = useSay();
  const { value: cache } = useAnswer('cache:read', null, { isLive: true });
  const [clearing, setClearing] = useState<{ freedBytes?: number; failure?: Failure }>({});
  const { freedBytes, failure } = clearing;
  const clear = (): void =>
    void call('cache:clear', null)
      .then(setClearing, (error: unknown) => setClearing({ failure: error as Failure }))
      .then(lookQuietly);
  if (!cache || (cache.bytes === 0 && freedBytes === undefined)) return null;
  const words =
    cache.bytes > 0
      ? messages.cacheHolds({ size: formatBytes(cache.bytes) })
      : messages.cacheCleared({ size: formatBytes(freedBytes ?? 0) });
  return (
    <Section title={messages.cache()}>
      <div className="card line">
        <div className="grow">
          <p role="status">{say(words)}</p>
          <code className="muted">{cache.folder}</code>
        </div>
        <Button disabled={cache.bytes === 0} onClick={clear}>
          {say(messages.clearCache())}
        </Button>
      </div>
      <Trouble failure={failure} />
    </Section>
  );
}
