import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { projectWizardMessages as messages } from '../../../shared/messages/wizard-project';
import { runMessages } from '../../../shared/messages/wizard-run';
import type { Check } from '../../../shared/model/check';
import type { Outcome, Plan } from '../../../shared/model/plan';
import { verdictOf } from '../../../shared/model/verdict';
import { listOf } from '../../../shared/text';
import { Button } from '../../components/Button';
import { CheckRows, Checks } from '../../components/Checks';
import { FindingRows, withSeverity } from '../../components/Findings';
import { Hero } from '../../components/Hero';
import { Prose } from '../../components/Prose';
import { Section } from '../../components/Screen';
import { startFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import type { Run } from '../../stores/run';
import { Log } from './Log';
import { ResultScreen } from './ResultScreen';
import { Verdict } from './ResultStep';

/** The ids of the checks that run in the environment, as against the toolkit's. */
function proofIds({ python }: Plan): string[] {
  return python ? [...python.frameworks, ...python.smokeTests.map(({ id }) => id)] : [];
}

interface VerdictProps {
  plan: Plan;
  outcome: Outcome;
  proofs: Check[];
}

/** It runs only if each framework and add-on has passed. A toolkit that works is not enough. */
function SetupVerdict({ plan, outcome: { checks, changed }, proofs }: VerdictProps): ReactNode {
  const say = useSay();
  const verdict = verdictOf(checks);
  if (verdict === 'failed') {
    const text = changed ? messages.broken() : messages.brokenUnchanged();
    return (
      <Hero tone="error" title={messages.brokenTitle()} text={text}>
        {changed && (
          <Button icon={Undo2} onClick={() => startFlow({ kind: 'undo' })}>
            {say(runMessages.doUndo())}
          </Button>
        )}
      </Hero>
    );
  }
  const wanted = proofIds(plan);
  if (wanted.length > 0 && !plan.python?.environment) {
    return <Hero tone="info" title={messages.leftToYouTitle()} text={messages.leftToYou()} />;
  }
  if (checks.length === 0) {
    return <Hero tone="info" title={messages.unprovenTitle()} text={messages.noneRun()} />;
  }
  if (wanted.length === 0 && plan.toolkit) {
    return <Verdict cuda={plan.toolkit.cuda} checks={checks} />;
  }
  const passed = proofs.filter(({ status }) => status === 'pass');
  if (passed.length > 0 && wanted.every((id) => passed.some((check) => check.id === id))) {
    const names = listOf(passed.map(({ title }) => title));
    return <Hero tone="good" title={messages.provenTitle()} text={messages.proven({ names })} />;
  }
  const text = verdict === 'gpu-not-checked' ? runMessages.unproven() : messages.someNotRun();
  return <Hero tone="info" title={messages.unprovenTitle()} text={text} />;
}

/** A set-up's last screen: the verdict, the line that switches the environment on, the checks. */
export function SetupResult({ run, outcome }: { run: Run; outcome: Outcome }): ReactNode {
  const { plan, progress } = run;
  const wanted = proofIds(plan);
  const proofs = outcome.checks.filter(({ id }) => wanted.includes(id));
  const nextSteps = [...(plan.nextSteps ?? []), ...progress.notices];
  const whatNext = nextSteps.length > 0 && (
    <Section title={runMessages.whatNext()}>
      <div className="card stack tight">
        {nextSteps.map((text, index) => (
          <Prose key={index} text={text} />
        ))}
      </div>
    </Section>
  );
  const hasFailed = verdictOf(outcome.checks) === 'failed';
  // The verdict has said so.
  const warnings = withSeverity(outcome.findings, 'warning').filter(({ id }) => id !== 'no-gpu');
  return (
    <ResultScreen title={runMessages.verifyTitle()} plan={plan} outcome={outcome}>
      <SetupVerdict plan={plan} outcome={outcome} proofs={proofs} />
      {!hasFailed && whatNext}
      {proofs.length > 0 && (
        <Section title={messages.inEnvironment()}>
          <CheckRows checks={proofs} />
        </Section>
      )}
      <Checks checks={outcome.checks.filter((check) => !proofs.includes(check))} />
      {hasFailed && whatNext}
      <FindingRows findings={warnings} />
      <Log lines={progress.log} />
    </ResultScreen>
  );
}
