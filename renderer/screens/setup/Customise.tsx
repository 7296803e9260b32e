import type { ReactNode } from 'react';
import type { PlanTicket } from '../../../shared/ipc';
import { goalMessages as messages } from '../../../shared/messages/wizard-goal';
import type { InstallIntent } from '../../../shared/model/intent';
import { Button } from '../../components/Button';
import { Section } from '../../components/Screen';
import { customise } from '../../stores/flow';
import { useSay } from '../../stores/preferences';

/** On Review: the way to Components, cuDNN and Environment. There is no ticket while planning fails. */
export function Customise(_props: {
  intent: InstallIntent;
  ticket: PlanTicket | undefined;
}): ReactNode {
  const say = useSay();
  return (
    <Section title={messages.customise()}>
      <div className="cluster">
        <Button data-customise="Components" onClick={() => customise('components')}>
          {say(messages.stepComponents())}
        </Button>
        <Button data-customise="cuDNN" onClick={() => customise('cudnn')}>
          {say(messages.stepCudnn())}
        </Button>
        <Button data-customise="Environment" onClick={() => customise('environment')}>
          {say(messages.stepEnvironment())}
        </Button>
      </div>
    </Section>
  );
}
