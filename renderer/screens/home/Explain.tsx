import { FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { MAX_PASTED_CHARACTERS, type RequestOf } from '../../../shared/ipc';
import { machineMessages } from '../../../shared/messages/explain-machine';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import {
  findingsBeside,
  type ExplainedCause,
  type Explanation,
} from '../../../shared/model/explanation';
import { call, useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Disclosure } from '../../components/Disclosure';
import { DropTarget } from '../../components/DropTarget';
import { Bullets } from '../../components/Facts';
import { Notice } from '../../components/Notice';
import { Output } from '../../components/Output';
import { Prose } from '../../components/Prose';
import { Remedies } from '../../components/Remedies';
import { Screen } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { useExplain } from '../../stores/explain';
import { useSay } from '../../stores/preferences';

function Cause({ cause, isLikeliest }: { cause: ExplainedCause; isLikeliest?: true }): ReactNode {
  const say = useSay();
  const { title, message, evidence, machine, fix, avoid } = cause;
  const findings = findingsBeside(fix, machine?.findings ?? []);
  return (
    <article className="card stack" data-cause={cause.id}>
      <div className="stack tight">
        <h2 className="headline">{say(title)}</h2>
        <Prose text={message} />
        <Output text={say(messages.atLine(evidence))} />
      </div>
      <div className="stack tight">
        <h3>{say(appMessages.whatToDo())}</h3>
        <Prose text={fix} remedies={[]} />
        <Remedies remedies={fix.remedies ?? []} isPrimary={isLikeliest} />
      </div>
      {machine && (
        <div className="stack tight">
          <h3>{say(messages.onThisComputer())}</h3>
          <Prose text={machine.summary} />
          {findings.length > 0 && (
            <Bullets items={findings.map(({ message: found }) => ({ ...found, remedies: [] }))} />
          )}
        </div>
      )}
      {avoid && <Notice tone="warning" title={messages.avoid()} text={avoid} />}
    </article>
  );
}

function Result({ explanation }: { explanation: Explanation }): ReactNode {
  const [likeliest = explanation.lead, ...others] = explanation.causes;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.focus(), []);
  const state = likeliest?.machine?.state;
  const isShown = state === 'faulty';
  const wasShown = useExplain((kept) => kept.wasShown);
  useEffect(() => {
    if (isShown) useExplain.setState({ wasShown: true });
  }, [isShown]);
  if (wasShown && likeliest && state === 'sound') {
    return (
      <div className="stack result" ref={top} tabIndex={-1}>
        <Notice tone="good" text={machineMessages.mendedSince()} />
        <Disclosure label={machineMessages.ifItStays()}>
          <Cause cause={likeliest} />
        </Disclosure>
      </div>
    );
  }
  return (
    <div className="stack result" ref={top} tabIndex={-1}>
      {explanation.verdict !== 'setup-fault' && <Notice tone="info" text={explanation.summary} />}
      {likeliest && <Cause cause={likeliest} isLikeliest />}
      {others.length > 0 && (
        <Disclosure label={messages.otherCauses({ count: others.length })}>
          <div className="stack tight">
            {others.map((cause, index) => (
              <Cause key={index} cause={cause} />
            ))}
          </div>
        </Disclosure>
      )}
    </div>
  );
}

export function Explain(): ReactNode {
  const say = useSay();
  const { text, asked } = useExplain();
  const [isTooLong, setTooLong] = useState(false);
  const { value, failure, isLoading, retry } = useAnswer('error:explain', asked, { isLive: true });

  function ask(request: RequestOf<'error:explain'>): void {
    setTooLong(false);
    useExplain.setState({
      asked: request,
      wasShown: false,
      ...('file' in request && { text: '' }),
    });
    retry();
  }

  async function openLog(): Promise<void> {
    const file = await call('path:choose', { kind: 'file', title: say(messages.openLog()) });
    if (file) ask({ file });
  }

  return (
    <Screen title={messages.explain()} lead={messages.explainLead()}>
      <DropTarget onFile={(file) => ask({ file })}>
        <div className="stack tight">
          <textarea
            className="input"
            rows={asked ? 3 : 10}
            aria-label={say(messages.errorText())}
            placeholder={say(messages.errorExample())}
            value={text}
            maxLength={MAX_PASTED_CHARACTERS}
            onChange={(event) => useExplain.setState({ text: event.target.value })}
            onPaste={(event) => {
              const fits = event.clipboardData.getData('text').length <= MAX_PASTED_CHARACTERS;
              if (!fits) event.preventDefault();
              setTooLong(!fits);
            }}
          />
          <div className="line">
            <Button icon={FolderOpen} onClick={() => void openLog()}>
              {say(messages.openLog())}
            </Button>
            <code className="grow muted">{asked && 'file' in asked && asked.file}</code>
            <Button
              look={value ? undefined : 'primary'}
              disabled={text.trim() === ''}
              onClick={() => ask({ text })}
            >
              {say(messages.doExplain())}
            </Button>
          </div>
        </div>
      </DropTarget>
      {isTooLong && <Notice tone="error" text={messages.pasteTooLong()} />}
      <Trouble failure={failure} />
      {isLoading ? <Busy text={messages.explaining()} /> : value && <Result explanation={value} />}
    </Screen>
  );
}
