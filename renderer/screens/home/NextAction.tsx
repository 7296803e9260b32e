import type { ReactNode } from 'react';
import type { Chain } from '../../../shared/doctor/chain';
import { brokenLinkMessages } from '../../../shared/messages/wizard-chain';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { remediesOf } from '../../../shared/text';
import { Button } from '../../components/Button';
import { Evidence } from '../../components/Findings';
import { Hero } from '../../components/Hero';
import { Prose } from '../../components/Prose';
import { Remedies } from '../../components/Remedies';
import { startFlow } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { openPage } from '../../stores/page';
import { useSay } from '../../stores/preferences';

interface Props {
  chain: Chain;
  hasToolkit: boolean;
  /** False where unfinished choices come first. */
  isPrimary: boolean;
}

/** What the chain comes to, with the one thing to do about it. */
export function NextAction({ chain, hasToolkit, isPrimary }: Props): ReactNode {
  const say = useSay();
  const failed = useMachine(({ checkup, failedPrefix }) =>
    checkup?.snapshot.toolkits.find(({ prefix }) => prefix === failedPrefix),
  );
  const { faults, next } = chain;
  const fault = next === 'fault' ? faults[0] : undefined;
  const look = isPrimary ? 'primary' : undefined;
  const isRepairFirst = fault?.finding.repairKey !== undefined;
  if (fault) {
    const { link = 'other', finding } = fault;
    const { severity, message, fix } = finding;
    const title = severity === 'error' ? brokenLinkMessages[link]() : messages.warningsTitle();
    return (
      <Hero tone={severity} title={title} text={{ ...message, remedies: [] }}>
        <div className="stack tight hero-rest">
          {!isRepairFirst && fix && <Prose text={fix} remedies={[]} />}
          {!isRepairFirst && <Remedies remedies={remediesOf(message, fix)} isPrimary={isPrimary} />}
          {isRepairFirst && (
            <div className="cluster">
              <Button look={look} onClick={() => startFlow({ kind: 'repair' })}>
                {say(messages.repair())}
              </Button>
            </div>
          )}
          <Evidence finding={finding} />
        </div>
      </Hero>
    );
  }
  if (next === 'set-up') {
    return (
      <Hero tone="info" title={messages.emptyTitle()} text={messages.empty()}>
        <Button look={look} onClick={() => startFlow({ kind: 'install' })}>
          {say(messages.setUp())}
        </Button>
      </Hero>
    );
  }
  if (failed) {
    const title = messages.failedLastTitle({ cuda: failed.version });
    return (
      <Hero tone="warning" title={title} text={messages.failedLast()}>
        <Button look={look} onClick={() => openPage('verify', failed.prefix)}>
          {say(messages.verifyAgain())}
        </Button>
      </Hero>
    );
  }
  return hasToolkit ? (
    <Hero tone="good" title={messages.healthyTitle()} text={messages.healthy()} />
  ) : (
    <Hero tone="good" title={messages.healthyTitle()} text={messages.needsNoToolkit()}>
      <Button look={look} onClick={() => openPage('frameworks')}>
        {say(messages.testPython())}
      </Button>
    </Hero>
  );
}
