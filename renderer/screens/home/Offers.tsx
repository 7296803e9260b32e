import type { ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import type { FoundBundle } from '../../../shared/model/bundle';
import type { HistoryEntry } from '../../../shared/model/history';
import { tell } from '../../bridge';
import { Button } from '../../components/Button';
import { Hero } from '../../components/Hero';
import { Notice } from '../../components/Notice';
import { compileOnly, startFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';

const COLAB = 'https://colab.research.google.com/';

export function interruptedRun(history: HistoryEntry[] | undefined): HistoryEntry | undefined {
  return history?.find(({ status }) => status === 'interrupted');
}

export function Interrupted({ run }: { run: HistoryEntry }): ReactNode {
  const say = useSay();
  return (
    <Hero tone="warning" title={messages.interruptedTitle()} text={messages.interrupted(run)}>
      <div className="cluster">
        <Button onClick={() => startFlow({ kind: 'recover', action: 'roll-back' })}>
          {say(messages.rollBack())}
        </Button>
        <Button look="primary" onClick={() => startFlow({ kind: 'recover', action: 'finish' })}>
          {say(messages.finishIt())}
        </Button>
      </div>
    </Hero>
  );
}

export function BundleOffer({ bundle }: { bundle: FoundBundle }): ReactNode {
  const say = useSay();
  const { folder, cuda, cudnn, bytes } = bundle;
  const contents = cudnn ? goalMessages.pair({ cuda, cudnn }) : appMessages.cuda({ version: cuda });
  const install = (): void => startFlow({ kind: 'install', source: folder });
  return (
    <Notice
      tone="info"
      title={messages.bundleTitle()}
      text={messages.bundle({ contents, folder, size: formatBytes(bytes) })}
    >
      <div className="cluster">
        <Button onClick={install}>{say(messages.installBundle())}</Button>
      </div>
    </Notice>
  );
}

export function NoGpu({ hasToolkit }: { hasToolkit: boolean }): ReactNode {
  const say = useSay();
  return (
    <Notice tone="info" title={messages.noGpuTitle()} text={messages.noGpu()}>
      <div className="cluster">
        {!hasToolkit && (
          <Button onClick={() => startFlow(compileOnly)}>{say(messages.compileOnly())}</Button>
        )}
        <Button onClick={() => tell('link:open', COLAB)}>{say(messages.openColab())}</Button>
      </div>
    </Notice>
  );
}
