import { FolderCog, MessageCircleQuestion, Plus, Wrench, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { projectWizardMessages } from '../../../shared/messages/wizard-project';
import type { MachineView } from '../../../shared/model/choices';
import type { Finding } from '../../../shared/model/finding';
import type { Text } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { CheckAgain } from '../../components/CheckAgain';
import { Disclosure } from '../../components/Disclosure';
import { FindingRows, withSeverity } from '../../components/Findings';
import { Hero } from '../../components/Hero';
import { Notice } from '../../components/Notice';
import { Screen, Section } from '../../components/Screen';
import { Trouble } from '../../components/Trouble';
import { startFlow, useFlow } from '../../stores/flow';
import { lookQuietly, useMachine } from '../../stores/machine';
import { openPage } from '../../stores/page';
import { usePreferences, useSay } from '../../stores/preferences';
import '../../styles/home.css';
import { Cache } from './Cache';
import { Chain } from './Chain';
import { NextAction } from './NextAction';
import { BundleOffer, Interrupted, interruptedRun, NoGpu } from './Offers';
import { Toolkits } from './Toolkits';
import { Unfinished } from './Unfinished';

const setUp = (): void => startFlow({ kind: 'install' });
const repair = (): void => startFlow({ kind: 'repair' });

interface Tile {
  icon: LucideIcon;
  title: Text;
  hint: Text;
  act: () => void;
}

const FOR_ALL: Tile[] = [
  {
    icon: FolderCog,
    title: projectWizardMessages.setUpProject(),
    hint: projectWizardMessages.setUpProjectHint(),
    act: () => startFlow({ kind: 'setup' }),
  },
  {
    icon: MessageCircleQuestion,
    title: messages.explain(),
    hint: messages.explainHint(),
    act: () => openPage('explain'),
  },
];

const FOR_TOOLKITS: Tile[] = [
  { icon: Plus, title: messages.addVersion(), hint: messages.addVersionHint(), act: setUp },
  { icon: Wrench, title: messages.repair(), hint: messages.repairHint(), act: repair },
];

function Tiles({ tiles }: { tiles: Tile[] }): ReactNode {
  const say = useSay();
  return (
    <div className="columns wide">
      {tiles.map(({ icon: Icon, title, hint, act }) => (
        <button key={title.en} className="card tile" onClick={act}>
          <Icon aria-hidden />
          <span className="stack snug">
            <strong>{say(title)}</strong>
            <span className="muted small">{say(hint)}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

function Looking(): ReactNode {
  return <Hero tone="busy" title={messages.lookingTitle()} text={messages.looking()} />;
}

function OtherFaults({
  findings,
  offersRepair,
}: {
  findings: Finding[];
  offersRepair: boolean;
}): ReactNode {
  const say = useSay();
  if (findings.length === 0) return null;
  return (
    <Section title={messages.alsoFound()}>
      <FindingRows findings={findings} />
      {offersRepair && (
        <div className="cluster">
          <Button onClick={repair}>{say(messages.repair())}</Button>
        </div>
      )}
    </Section>
  );
}

function NoToolkit(): ReactNode {
  const say = useSay();
  return (
    <Section title={messages.toolkits()}>
      <div className="card line">
        <p className="grow muted">{say(messages.noToolkit())}</p>
        <Button onClick={setUp}>{say(messages.setUp())}</Button>
      </div>
    </Section>
  );
}

function Overview({ machine }: { machine: MachineView }): ReactNode {
  const say = useSay();
  const { snapshot, findings, chain, toolkits, choices } = machine;
  const kept = useFlow((state) => state.kept);
  const bundle = useAnswer('bundle:find', null, { isLive: true }).value;
  const hasToolkit = toolkits.length > 0;
  const faults = chain.faults.map(({ finding }) => finding);
  const first = chain.next === 'fault' ? faults[0] : undefined;
  const others = faults.filter((fault) => fault !== first);
  const notes = withSeverity(findings, 'info').filter(({ id }) => id !== 'no-gpu');
  const continues = kept !== null && first?.severity !== 'error';
  return (
    <>
      {kept && <Unfinished kept={kept} choices={choices} isPrimary={continues} />}
      <NextAction chain={chain} hasToolkit={hasToolkit} isPrimary={!continues} />
      <Chain links={chain.links} />
      {bundle && <BundleOffer bundle={bundle} />}
      {hasToolkit && <Toolkits toolkits={toolkits} />}
      <OtherFaults
        findings={others}
        offersRepair={!first?.repairKey && others.some(({ repairKey }) => repairKey)}
      />
      {!hasToolkit && chain.next !== 'set-up' && <NoToolkit />}
      {findings.some(({ id }) => id === 'no-gpu') && <NoGpu hasToolkit={hasToolkit} />}
      <Tiles tiles={hasToolkit ? [...FOR_ALL, ...FOR_TOOLKITS] : FOR_ALL} />
      <Cache />
      {notes.length > 0 && (
        <Disclosure label={appMessages.notes({ count: notes.length })}>
          <FindingRows findings={notes} />
        </Disclosure>
      )}
      {snapshot.isAdministrator && (
        <p className="muted small">{say(messages.runningAsAdministrator())}</p>
      )}
    </>
  );
}

export function Home(): ReactNode {
  const { checkup, failure, isLooking } = useMachine();
  const problem = usePreferences((state) => state.problem);
  useEffect(() => {
    if (!useMachine.getState().isLooking) lookQuietly();
  }, []);
  const history = useAnswer('history:read', null, { isLive: true });
  const interrupted = interruptedRun(history.value);
  const isReady = !isLooking && !history.isLoading;
  return (
    <Screen
      title={messages.title()}
      lead={checkup?.snapshot.system.name ?? '\u00a0'}
      corner={<CheckAgain />}
    >
      {!isReady && <Looking />}
      {isReady && <Trouble failure={failure} />}
      {/* Until that is settled the machine is between two states, and no other advice would hold. */}
      {isReady && interrupted && <Interrupted run={interrupted} />}
      {isReady && !interrupted && checkup && <Overview machine={checkup} />}
      {problem && <Notice tone="warning" text={problem} />}
    </Screen>
  );
}
