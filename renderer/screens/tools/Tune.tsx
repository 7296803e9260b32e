import type { ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { systemMessages as messages } from '../../../shared/messages/wizard-system';
import { toolMessages } from '../../../shared/messages/wizard-tools';
import type { TweakState } from '../../../shared/model/tuning';
import type { Text } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { CheckAgain } from '../../components/CheckAgain';
import { Bullets } from '../../components/Facts';
import { Prose } from '../../components/Prose';
import { Screen, Section } from '../../components/Screen';
import { Badge, Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { startFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';

/** Why the machine's state is not the one that GPUwright left. */
function remarkOn({ isOn, isOurs, obstacle }: TweakState): Text | null {
  if (obstacle || isOn === isOurs) return obstacle;
  return isOn ? messages.onByOthers() : messages.offSince();
}

function TweakCard({ tweak }: { tweak: TweakState }): ReactNode {
  const say = useSay();
  const { id, title, description, isOn, isOurs, obstacle } = tweak;
  const remark = remarkOn(tweak);
  const notOn = obstacle ? messages.unavailable() : messages.off();
  const turn = (off: boolean): void => startFlow({ kind: 'tune', tweaks: [id], off });
  return (
    <section className="card row" aria-label={say(title)}>
      <div className="stack snug grow">
        <div className="cluster">
          <h2>{say(title)}</h2>
          <Badge tone={isOn ? 'good' : 'neutral'} text={isOn ? messages.on() : notOn} />
        </div>
        <Prose text={description} isMuted />
        {remark && <Prose text={remark} />}
      </div>
      <div className="stack tight">
        {!isOn && !obstacle && (
          <Button onClick={() => turn(false)}>{say(messages.turnOn())}</Button>
        )}
        {isOurs && (
          <Button onClick={() => turn(true)}>
            {say(isOn ? messages.turnOff() : messages.takeBack())}
          </Button>
        )}
      </div>
    </section>
  );
}

export function Tune(): ReactNode {
  const { value, failure, isLoading, retry } = useAnswer('tuning:read', null, { isLive: true });
  const { tweaks = [], byHand = [] } = (isLoading ? null : value) ?? {};
  return (
    <Screen
      title={toolMessages.tune()}
      lead={messages.tuneLead()}
      corner={<CheckAgain onPress={retry} />}
    >
      {isLoading && <Busy text={appMessages.looking()} />}
      <Trouble failure={failure} retry={retry} />
      {tweaks.map((tweak) => (
        <TweakCard key={tweak.id} tweak={tweak} />
      ))}
      {byHand.length > 0 && (
        <Section title={messages.byHand()}>
          <div className="card">
            <Bullets items={byHand} />
          </div>
        </Section>
      )}
    </Screen>
  );
}
