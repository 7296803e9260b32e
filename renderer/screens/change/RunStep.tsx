import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import { componentName } from '../../../shared/component-name';
import type { Failure } from '../../../shared/failure';
import { outageMessages } from '../../../shared/messages/outage';
import { appMessages } from '../../../shared/messages/wizard-app';
import { projectWizardMessages } from '../../../shared/messages/wizard-project';
import { runMessages as messages } from '../../../shared/messages/wizard-run';
import type { Plan } from '../../../shared/model/plan';
import type { Text, TextValue } from '../../../shared/text';
import { onEvent } from '../../bridge';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { Screen } from '../../components/Screen';
import { Status } from '../../components/Status';
import { goToStep, startFlow, useFlow } from '../../stores/flow';
import { openPage } from '../../stores/page';
import { useSay } from '../../stores/preferences';
import { setPaused, type Run } from '../../stores/run';
import {
  fractionOf,
  fractionOfRun,
  outageOf,
  paceOf,
  timeInStep,
  type Transfer,
} from '../../stores/run-progress';
import { FlowTrouble } from './draft';
import { Log } from './Log';
import { OtherHost } from './OtherHost';
import { StopQuestion, type StopKind } from './StopQuestion';

function timeLeft(seconds: number): Text {
  if (seconds < 60) return messages.secondsLeft();
  if (seconds < 7200) return messages.minutesLeft({ minutes: Math.round(seconds / 60) });
  return messages.hoursLeft({ hours: Math.round(seconds / 3600) });
}

function stateOf({ archive: { size }, downloaded, unpacked }: Transfer): Text {
  if (unpacked >= size) return messages.unpacked();
  if (Math.max(downloaded ?? 0, unpacked) === 0) return messages.waiting();
  if (downloaded === null || downloaded >= size) return messages.unpacking();
  return messages.bytesOf({ done: formatBytes(downloaded), total: formatBytes(size) });
}

function headlineOf({ progress, isPaused, isCancelling }: Run): Text {
  if (isCancelling) return messages.cancelling();
  if (progress.isChecking) return messages.verifying();
  if (isPaused) return messages.paused();
  if (outageOf(progress)) return messages.outage();
  const fraction = fractionOf(progress.transfers);
  if (fraction > 0 && fraction < 1) return messages.fetching();
  return progress.step?.summary ?? messages.starting();
}

function Overall({ run }: { run: Run }): ReactNode {
  const say = useSay();
  const { step, checks, note } = run.progress;
  const { size, downloaded, bytesPerSecond, secondsLeft } = paceOf(run.progress);
  const fraction = fractionOfRun(run.progress, run.plan);
  const figures: TextValue[] = [
    messages.bytesOf({ done: formatBytes(downloaded), total: formatBytes(size) }),
  ];
  const isActive = !run.isPaused && !run.isCancelling;
  const outage = isActive ? outageOf(run.progress) : null;
  if (isActive && !outage) {
    if (bytesPerSecond !== null)
      figures.push(messages.speed({ bytes: formatBytes(bytesPerSecond) }));
    if (secondsLeft !== null) figures.push(timeLeft(secondsLeft));
  }
  return (
    <section className="card stack tight">
      <div className="row">
        <Status tone={run.isPaused ? 'neutral' : outage ? 'warning' : 'busy'} />
        <strong className="grow step-line" role="status">
          {say(headlineOf(run))}
        </strong>
        <strong className="figure">{Math.floor(fraction * 100)}%</strong>
      </div>
      <progress className="large" aria-label={say(messages.overall())} value={fraction} />
      {outage && <p>{say(outageMessages.stalled({ reason: outage }))}</p>}
      {size > 0 && (
        <div className="line">
          <p className="muted grow">{figures.map(say).join(' · ')}</p>
          <Button
            look={run.isPaused ? 'primary' : undefined}
            icon={run.isPaused ? Play : Pause}
            disabled={run.isCancelling || (downloaded >= size && !run.isPaused)}
            onClick={() => setPaused(!run.isPaused)}
          >
            {say(run.isPaused ? messages.resume() : messages.pause())}
          </Button>
        </div>
      )}
      {run.plan.python && step && checks.length === 0 && (
        <p className="muted figure">
          {say(projectWizardMessages.stepOf({ step: step.index + 1, count: step.count }))}
          {' · '}
          {say(projectWizardMessages.stepTime({ time: timeInStep(run.progress) }))}
        </p>
      )}
      {note && (
        <p className="muted small last-line">
          {/* An installer's own line reads the same in both languages. */}
          {note.en === note.zh ? <code>{note.en}</code> : say(note)}
        </p>
      )}
    </section>
  );
}

function Transfers({ transfers }: { transfers: Transfer[] }): ReactNode {
  const say = useSay();
  if (transfers.length === 0) return null;
  return (
    <ul className="card rows dense">
      {transfers.map((transfer) => (
        <li key={transfer.archive.component} className="meter-row">
          <span>{say(componentName(transfer.archive.component))}</span>
          <progress
            aria-label={say(componentName(transfer.archive.component))}
            value={fractionOf([transfer])}
          />
          <span className="muted small figure">{say(stateOf(transfer))}</span>
        </li>
      ))}
    </ul>
  );
}

/** An interrupted run is finished from its own source, so another one takes a new plan. */
function backToReview({ intent: planned }: Plan): void {
  const intent = useFlow.getState().flow?.intent;
  const source = intent?.kind === 'recover' && 'source' in intent ? intent.source : undefined;
  if (typeof source === 'string') startFlow(Object.assign({}, planned, { source }), 'review');
  else goToStep('review');
}

function Stopped({ run, failure }: { run: Run; failure: Failure }): ReactNode {
  const say = useSay();
  const wasChosen = failure.code === 'cancelled' || failure.code === 'elevation-declined';
  return (
    <Screen
      title={wasChosen ? messages.stoppedTitle() : messages.failedTitle()}
      lead={run.plan.title}
      back={<Button onClick={() => openPage('home')}>{say(appMessages.backToHome())}</Button>}
      actions={
        <Button look="primary" onClick={() => backToReview(run.plan)}>
          {say(messages.backToReview())}
        </Button>
      }
    >
      {failure.code === 'source-unreachable' && (
        <OtherHost about={{ plan: run.id, isDown: true }} />
      )}
      {wasChosen ? <Notice tone="info" text={failure.text} /> : <FlowTrouble failure={failure} />}
      <Log lines={run.progress.log} />
    </Screen>
  );
}

export function RunStep({ run }: { run: Run }): ReactNode {
  const say = useSay();
  const [asking, setAsking] = useState<StopKind | null>(null);
  useEffect(
    () => onEvent(({ kind }) => kind === 'close-requested' && setAsking('window:cancel-and-close')),
    [],
  );
  if (run.failure) return <Stopped run={run} failure={run.failure} />;
  const { downloaded, size } = paceOf(run.progress);

  return (
    <Screen
      title={run.plan.title}
      lead={messages.runningLead()}
      back={
        <Button disabled={run.isCancelling} onClick={() => setAsking('run:cancel')}>
          {say(appMessages.cancel())}
        </Button>
      }
    >
      {run.progress.isAwaitingApproval && (
        <Notice tone="info" title={messages.approveTitle()} text={messages.approve()} />
      )}
      <Overall run={run} />
      {!run.isCancelling && downloaded < size && (
        <OtherHost about={{ plan: run.id, isDown: outageOf(run.progress) !== null }} />
      )}
      <Transfers transfers={run.progress.transfers} />
      <Log lines={run.progress.log} />
      {asking && <StopQuestion run={run} kind={asking} onDone={() => setAsking(null)} />}
    </Screen>
  );
}
