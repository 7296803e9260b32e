import { useState, type ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import type { Failure } from '../../../shared/failure';
import { originMessages } from '../../../shared/messages/preflight';
import { appMessages } from '../../../shared/messages/wizard-app';
import { chainMessages } from '../../../shared/messages/wizard-chain';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { runMessages } from '../../../shared/messages/wizard-run';
import type { ToolkitHealth } from '../../../shared/doctor/checkup';
import { call } from '../../bridge';
import { Button } from '../../components/Button';
import { Section } from '../../components/Screen';
import { Badge } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { startFlow } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { openPage } from '../../stores/page';
import { useSay } from '../../stores/preferences';

const HEALTH = {
  healthy: { tone: 'good', text: messages.sound() },
  attention: { tone: 'warning', text: messages.doubtful() },
  broken: { tone: 'error', text: messages.broken() },
} as const;

function ToolkitRow({ toolkit, health, isGone }: ToolkitHealth): ReactNode {
  const say = useSay();
  const { prefix, version, cudnn, origin, isActive, receipt } = toolkit;
  const tool = originMessages[origin]();
  const name = say(appMessages.cuda({ version }));
  const hasFailed = useMachine(({ failedPrefix }) => failedPrefix === prefix);
  const [failure, setFailure] = useState<Failure>();
  const openTerminal = (): void => {
    setFailure(undefined);
    call('toolkit:terminal', prefix).catch((error: unknown) => setFailure(error as Failure));
  };
  const contents = cudnn ? appMessages.cudnn({ version: cudnn }) : messages.noCudnn();
  const size = receipt?.ownsToolkit && !isGone ? receipt.bytes : undefined;
  const only = receipt?.ownsToolkit ? undefined : 'cudnn';
  return (
    <li className="stack tight" aria-label={name}>
      <div>
        <div className="cluster">
          <h3 className="headline">{name}</h3>
          <Badge {...HEALTH[hasFailed && health === 'healthy' ? 'attention' : health]} />
          {isActive && !isGone && <Badge tone="info" text={messages.active()} />}
        </div>
        <p className="muted">
          {say(isGone ? chainMessages.folderGone() : contents)} ·{' '}
          {size !== undefined && `${formatBytes(size)} · `}
          {say(origin === 'other' ? tool : messages.installedBy({ tool }))} · <code>{prefix}</code>
        </p>
      </div>
      <div className="cluster">
        {!isGone && (
          <>
            <Button onClick={() => openPage('verify', prefix)}>
              {say(runMessages.doVerify())}
            </Button>
            {origin !== 'pip' && (
              <Button onClick={openTerminal}>{say(messages.openTerminal())}</Button>
            )}
            {!isActive && (
              <Button onClick={() => startFlow({ kind: 'use', toolkit: prefix })}>
                {say(messages.switchTo())}
              </Button>
            )}
            <Button onClick={() => startFlow({ kind: 'cudnn', prefix })}>
              {say(cudnn ? messages.changeCudnn() : messages.addCudnn())}
            </Button>
          </>
        )}
        {receipt && (
          <Button onClick={() => startFlow({ kind: 'uninstall', toolkit: prefix, only })}>
            {say(receipt.ownsToolkit ? runMessages.doUninstall() : messages.removeCudnn())}
          </Button>
        )}
      </div>
      <Trouble failure={failure} />
    </li>
  );
}

export function Toolkits({ toolkits }: { toolkits: ToolkitHealth[] }): ReactNode {
  return (
    <Section title={messages.toolkits()}>
      <ul className="card rows roomy">
        {toolkits.map((one) => (
          <ToolkitRow key={one.toolkit.prefix} {...one} />
        ))}
      </ul>
    </Section>
  );
}
