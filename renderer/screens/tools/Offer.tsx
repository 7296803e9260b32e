import { ArrowLeft, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlanTicket } from '../../../shared/ipc';
import { appMessages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { runMessages } from '../../../shared/messages/wizard-run';
import { systemMessages as messages } from '../../../shared/messages/wizard-system';
import { toolMessages } from '../../../shared/messages/wizard-tools';
import type { Intent } from '../../../shared/model/intent';
import type { Plan } from '../../../shared/model/plan';
import { lineOf } from '../../../shared/version';
import { tell, useAnswer, type Answer } from '../../bridge';
import { Button } from '../../components/Button';
import { CheckAgain } from '../../components/CheckAgain';
import { Bullets } from '../../components/Facts';
import { FindingRows, Findings, hasError } from '../../components/Findings';
import { Hero } from '../../components/Hero';
import { Prose } from '../../components/Prose';
import { Screen, Section } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { resumeFlow, startFlow, useFlow } from '../../stores/flow';
import { usePage } from '../../stores/page';
import { usePreferences, useSay } from '../../stores/preferences';

function useOffer(intent: Intent): Answer<PlanTicket> {
  const answer = useAnswer('plan:make', { intent, isFinal: true }, { isLive: true });
  return answer.isLoading ? { ...answer, value: undefined } : answer;
}

function canRun(plan: Plan | undefined): boolean {
  return plan !== undefined && plan.steps.length > 0 && !hasError(plan.findings);
}

/** How things stand on one subject, with the change on offer where there is one to make. */
function Offer({ offer }: { offer: Answer<PlanTicket> }): ReactNode {
  if (offer.isLoading) return <Busy text={appMessages.looking()} />;
  if (!offer.value) return <Trouble failure={offer.failure} retry={offer.retry} />;
  const { plan } = offer.value;
  const { standing, steps, nextSteps = [] } = plan;
  const findings = plan.findings.filter(({ id }) => id !== standing?.id);
  const fix = plan.findings.find(({ id }) => id === standing?.id)?.fix;
  return (
    <>
      {standing && <Hero tone={standing.tone} title={standing.title} text={standing.message} />}
      {fix && <Prose text={fix} />}
      {canRun(plan) ? (
        <>
          <Section title={standing?.tone === 'good' ? messages.ifYouWish() : messages.wouldDo()}>
            <div className="card">
              <Bullets items={steps.map(({ summary }) => summary)} />
            </div>
          </Section>
          <Findings findings={findings} />
        </>
      ) : (
        <>
          <FindingRows findings={findings} />
          {nextSteps.length > 0 && (
            <Section title={runMessages.whatNext()}>
              <div className="card">
                <Bullets items={nextSteps} />
              </div>
            </Section>
          )}
        </>
      )}
    </>
  );
}

export function Driver(): ReactNode {
  const say = useSay();
  const kept = useFlow((state) => state.kept);
  const cuda = usePage((state) => state.cuda);
  const intent: Intent = { kind: 'driver', cuda };
  const offer = useOffer(intent);
  const { plan, driverPage } = offer.value ?? {};
  const isFine = plan?.standing?.tone === 'good';
  const look = isFine ? undefined : 'primary';
  const isMissing = plan?.standing?.id === 'driver-missing';
  return (
    <Screen
      title={toolMessages.driver()}
      lead={cuda ? messages.driverForLead({ cuda: lineOf(cuda) }) : messages.driverLead()}
      corner={<CheckAgain onPress={offer.retry} />}
      back={
        kept &&
        !isFine && (
          <Button icon={ArrowLeft} onClick={resumeFlow}>
            {say(messages.backToChoices())}
          </Button>
        )
      }
      actions={
        (canRun(plan) || driverPage || (kept && isFine)) && (
          <>
            {canRun(plan) && (
              <Button look={look} onClick={() => startFlow(intent)}>
                {say(isMissing ? messages.installDriver() : messages.updateDriver())}
              </Button>
            )}
            {driverPage && (
              <Button look={look} icon={ExternalLink} onClick={() => tell('link:open', driverPage)}>
                {say(messages.openDriverPage())}
              </Button>
            )}
            {kept && isFine && (
              <Button look="primary" onClick={resumeFlow}>
                {say(goalMessages.carryOn())}
              </Button>
            )}
          </>
        )
      }
    >
      <Offer offer={offer} />
      {kept && !isFine && <Prose text={messages.choicesKept()} isMuted />}
    </Screen>
  );
}

export function Docker(): ReactNode {
  const say = useSay();
  const source = usePreferences((state) => state.source);
  const intent: Intent = { kind: 'docker', source };
  const offer = useOffer(intent);
  return (
    <Screen
      title={toolMessages.docker()}
      lead={messages.dockerLead()}
      corner={<CheckAgain onPress={offer.retry} />}
      actions={
        canRun(offer.value?.plan) && (
          <Button look="primary" onClick={() => startFlow(intent)}>
            {say(messages.setUpDocker())}
          </Button>
        )
      }
    >
      <Offer offer={offer} />
    </Screen>
  );
}
