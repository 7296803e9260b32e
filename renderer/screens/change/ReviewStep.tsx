import { ShieldCheck } from 'lucide-react';
import { type ReactNode } from 'react';
import { undoMessages } from '../../../shared/messages/undo';
import { appMessages } from '../../../shared/messages/wizard-app';
import { projectWizardMessages } from '../../../shared/messages/wizard-project';
import { runMessages as messages } from '../../../shared/messages/wizard-run';
import type { Intent } from '../../../shared/model/intent';
import type { Licence, Plan } from '../../../shared/model/plan';
import type { Text } from '../../../shared/text';
import { Button } from '../../components/Button';
import { Tick } from '../../components/Choice';
import { Bullets } from '../../components/Facts';
import { Findings } from '../../components/Findings';
import { Notice } from '../../components/Notice';
import { Link, Prose } from '../../components/Prose';
import { Screen, Section } from '../../components/Screen';
import { Badge, Busy } from '../../components/Status';
import { acceptLicences, cancelFlow, useFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import { carryOut } from '../../stores/run';
import { Customise } from '../setup/Customise';
import { FlowTrouble, usePlan } from './draft';
import { OtherHost } from './OtherHost';
import { PlanSummary } from './PlanSummary';
import { SomeComponents } from './SomeComponents';
import { BackButton } from './StepScreen';

const VERBS: Record<Intent['kind'], Text> = {
  install: messages.doInstall(),
  setup: messages.doInstall(),
  cudnn: messages.doInstall(),
  driver: messages.doInstall(),
  docker: messages.doInstall(),
  uninstall: messages.doUninstall(),
  use: messages.doSwitch(),
  undo: messages.doUndo(),
  repair: messages.doRepair(),
  recover: messages.doApply(),
  tune: messages.doApply(),
};

function verbOf(intent: Intent): Text {
  return intent.kind === 'undo' && intent.skip ? undoMessages.skip() : VERBS[intent.kind];
}

function Lasting({ plan }: { plan: Plan }): ReactNode {
  const lasting = plan.steps.filter((step) => step.irreversible).map((step) => step.summary);
  if (lasting.length === 0) return null;
  return (
    <Notice tone="warning" title={messages.cannotUndoTitle()} text={messages.cannotUndoText()}>
      <Bullets items={lasting} />
    </Notice>
  );
}

function Changes({ plan }: { plan: Plan }): ReactNode {
  const say = useSay();
  const isTakingBack = plan.intent.kind === 'undo' || plan.intent.kind === 'recover';
  return (
    <Section title={messages.changes()}>
      <ol className="card rows dense">
        {plan.steps.map((step, index) => (
          <li key={index} className="row">
            <span className="muted figure rank">{index + 1}</span>
            <div className="grow">
              <Prose text={step.summary} />
            </div>
            {step.irreversible && <Badge tone="warning" text={messages.cannotUndo()} />}
          </li>
        ))}
      </ol>
      {plan.steps.every((step) => !step.irreversible) && !isTakingBack && (
        <p className="muted small">{say(messages.canUndo())}</p>
      )}
    </Section>
  );
}

function Licences({ licences }: { licences: Licence[] }): ReactNode {
  return (
    <ul className="cluster small licences">
      {licences.map(({ name, url }) => (
        <li key={url}>
          <Link url={url}>{name}</Link>
        </li>
      ))}
    </ul>
  );
}

export function ReviewStep({ intent }: { intent: Intent }): ReactNode {
  const say = useSay();
  const draft = usePlan(intent, true);
  const accepted = useFlow(({ flow }) => flow?.accepted);
  const ticket = draft.isLoading ? undefined : draft.value;
  const hasSteps = (ticket?.plan.steps.length ?? 0) > 0;
  const runnable = hasSteps && !draft.isBlocked ? ticket : undefined;
  const licences = runnable?.plan.licences ?? [];
  const isAccepted = licences.every(({ url }) => accepted?.includes(url));
  const setAccepted = (isOn: boolean): void =>
    acceptLicences(isOn ? licences.map(({ url }) => url) : []);
  const isIdle = ticket !== undefined && !hasSteps && !draft.isBlocked;

  return (
    <Screen
      title={messages.reviewTitle()}
      lead={draft.isLoading || runnable ? messages.reviewLead() : undefined}
      back={<BackButton />}
      actions={
        isIdle && !ticket.plan.toolkit && !ticket.plan.python?.environment ? (
          <Button look="primary" onClick={cancelFlow}>
            {say(appMessages.finish())}
          </Button>
        ) : (
          <>
            {licences.length > 0 && (
              <div className="consent">
                <Tick label={messages.acceptLicences()} isOn={isAccepted} onChange={setAccepted} />
                <Licences licences={licences} />
              </div>
            )}
            <Button
              look="primary"
              icon={ticket?.needsAdministrator ? ShieldCheck : undefined}
              disabled={!ticket || draft.isBlocked || !isAccepted}
              onClick={() => ticket && void carryOut(ticket, licences.length > 0)}
            >
              {say(isIdle ? messages.doVerify() : verbOf(intent))}
            </Button>
          </>
        )
      }
    >
      {intent.kind === 'uninstall' && <SomeComponents intent={intent} />}
      {draft.isLoading && (
        <Busy
          text={intent.kind === 'setup' ? projectWizardMessages.resolving() : messages.planning()}
        />
      )}
      <FlowTrouble failure={draft.failure} retry={draft.retry} />
      {isIdle && <Notice tone="info" text={messages.nothingToDo()} />}
      {runnable && <PlanSummary ticket={runnable} />}
      {runnable && <OtherHost about={{ plan: runnable.id, isDown: false }} />}
      {intent.kind === 'install' && !draft.isLoading && (
        <Customise intent={intent} ticket={ticket} />
      )}
      {runnable && <Lasting plan={runnable.plan} />}
      {ticket && (
        <Findings
          findings={ticket.plan.findings}
          showsNotes={intent.kind !== 'install' && intent.kind !== 'repair'}
        />
      )}
      {runnable && <Changes plan={runnable.plan} />}
      {isIdle && ticket.plan.nextSteps && <Bullets items={ticket.plan.nextSteps} />}
    </Screen>
  );
}
