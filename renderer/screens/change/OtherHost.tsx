import type { ReactNode } from 'react';
import type { Failure } from '../../../shared/failure';
import type { RequestOf } from '../../../shared/ipc';
import { otherHostMessages as messages } from '../../../shared/messages/other-host';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { nameOfSource } from '../../components/SourcePicker';
import { amendIntent, goToStep, isBeforeRun, useFlow } from '../../stores/flow';
import { changePreferences, usePreferences, useSay } from '../../stores/preferences';
import { endRun } from '../../stores/run';

async function changeOver(source: string): Promise<void> {
  const hasFinished = await endRun();
  amendIntent({ source });
  changePreferences({ source });
  const { flow } = useFlow.getState();
  if (flow && !isBeforeRun(flow) && !hasFinished) goToStep('review');
}

/** What NVIDIA's two hosts give, once that is known, with a button where the other is better. */
export function OtherHost({ about }: { about: RequestOf<'hosts:compare'> }): ReactNode {
  const say = useSay();
  // The engine does not know the setting, which a repair's intent does not carry.
  const isNamed = usePreferences(({ source }) => source !== undefined);
  const { value, isLoading } = useAnswer('hosts:compare', isNamed ? undefined : about);
  if (!value || isLoading) return null;
  const { message, better } = value;
  if (!better) return <Notice tone="info" text={message} />;
  return (
    <Notice tone="warning" title={messages.title()} text={message}>
      <div className="cluster">
        <Button onClick={() => void changeOver(better.source)}>
          {say(messages.use({ source: nameOfSource(better.source) }))}
        </Button>
      </div>
    </Notice>
  );
}

/** For a host that failed before there was a plan. */
export function OtherHostAfter({ failure }: { failure: Failure | undefined }): ReactNode {
  const flow = useFlow((state) => state.flow);
  if (!flow || !isBeforeRun(flow) || failure?.host === undefined) return null;
  return <OtherHost about={{ failed: failure.host, intent: flow.intent }} />;
}
