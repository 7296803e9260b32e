import { FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { doctorMessages } from '../../../shared/messages/doctor';
import { undoMessages } from '../../../shared/messages/undo';
import { homeMessages } from '../../../shared/messages/wizard-home';
import { runMessages as messages } from '../../../shared/messages/wizard-run';
import { toolMessages } from '../../../shared/messages/wizard-tools';
import type { Check } from '../../../shared/model/check';
import type { IntentOf } from '../../../shared/model/intent';
import type { Outcome } from '../../../shared/model/plan';
import { hasFailed, verdictOf } from '../../../shared/model/verdict';
import { remediesOf } from '../../../shared/text';
import { Button } from '../../components/Button';
import { Checks } from '../../components/Checks';
import { Bullets } from '../../components/Facts';
import { Findings } from '../../components/Findings';
import { Hero } from '../../components/Hero';
import { Section } from '../../components/Screen';
import { startFlow } from '../../stores/flow';
import { openPage } from '../../stores/page';
import { useSay } from '../../stores/preferences';
import type { Run } from '../../stores/run';
import { Log } from './Log';
import { ResultScreen } from './ResultScreen';

/** The repair that the failed checks ask for, which may have to look deeper than the usual one. */
function repairFor(checks: Check[]): IntentOf<'repair'> {
  return checks
    .flatMap(({ status, message }) => (status === 'fail' ? remediesOf(message) : []))
    .reduce<IntentOf<'repair'>>(
      (all, one) =>
        one.kind === 'change' && one.intent.kind === 'repair' ? { ...all, ...one.intent } : all,
      { kind: 'repair' },
    );
}

/** What the checks prove, and no more: one that did not run is never counted as passed. */
export function Verdict(props: { cuda: string; checks: Check[]; isPrimary?: boolean }): ReactNode {
  const { cuda, checks, isPrimary } = props;
  const say = useSay();
  const verdict = verdictOf(checks);
  if (verdict === 'failed') {
    return (
      <Hero tone="error" title={messages.brokenTitle({ cuda })} text={messages.broken()}>
        <Button
          look={isPrimary ? 'primary' : undefined}
          onClick={() => startFlow(repairFor(checks))}
        >
          {say(homeMessages.repair())}
        </Button>
      </Hero>
    );
  }
  if (verdict === 'gpu-not-checked') {
    return <Hero tone="info" title={messages.unprovenTitle({ cuda })} text={messages.unproven()} />;
  }
  const hasCompiled = checks.some(({ id, status }) => id === 'kernel' && status === 'pass');
  return hasCompiled ? (
    <Hero tone="good" title={messages.provenTitle({ cuda })} text={messages.proven()} />
  ) : (
    <Hero tone="info" title={messages.reachesTitle({ cuda })} text={messages.reaches()} />
  );
}

export function ResultStep({ run, outcome }: { run: Run; outcome: Outcome }): ReactNode {
  const { plan, progress } = run;
  const say = useSay();
  const { checks, findings } = outcome;
  const verified = checks.length > 0 ? plan.toolkit : undefined;
  const left = outcome.repair?.left ?? [];
  const nextSteps = plan.nextSteps ?? [];
  return (
    <ResultScreen
      title={verified ? messages.verifyTitle() : messages.doneTitle()}
      plan={plan}
      outcome={outcome}
      offersRemedy={left.length === 0 && verdictOf(checks) === 'failed'}
      moreActions={
        verified &&
        plan.intent.kind === 'install' &&
        !hasFailed(outcome) && (
          <Button icon={FolderPlus} onClick={() => openPage('starter', verified.prefix)}>
            {say(toolMessages.starter())}
          </Button>
        )
      }
    >
      {left.length > 0 ? (
        <>
          <Hero tone="error" title={messages.notAllMended()} text={doctorMessages.stillWrong()} />
          <Findings findings={left} />
        </>
      ) : verified ? (
        <Verdict cuda={verified.cuda} checks={checks} isPrimary />
      ) : (
        <Hero tone="good" title={messages.changesMade()} text={plan.title} />
      )}
      {progress.notices.length > 0 && (
        <Section title={undoMessages.whatWasKept()}>
          <div className="card">
            <Bullets items={progress.notices} />
          </div>
        </Section>
      )}
      <Checks checks={checks} />
      {nextSteps.length > 0 && (
        <Section title={messages.whatNext()}>
          <div className="card">
            <Bullets items={nextSteps} />
          </div>
        </Section>
      )}
      <Findings findings={findings.filter((finding) => !left.includes(finding))} />
      <Log lines={progress.log} />
    </ResultScreen>
  );
}
