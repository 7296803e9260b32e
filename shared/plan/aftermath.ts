// What holds once a plan has run, has failed, or has been undone.
import { Failure } from '../failure';
import { dockerMessages } from '../messages/docker';
import { rightsMessages } from '../messages/rights';
import { tuneMessages } from '../messages/tune';
import type { Finding } from '../model/finding';
import type { Intent } from '../model/intent';
import type { Plan } from '../model/plan';
import { sentences, type Text } from '../text';

const FOR_LACK_OF_RIGHTS = ['elevation-declined', 'elevation-failed'];

export function findingsAfter({ findings }: Plan): Finding[] {
  return findings.filter(({ isBeforehand }) => !isBeforehand);
}

/** Only a change that can be made for one user has a way round the administrator. */
export function withWayRound(failure: Failure, { kind }: Intent): Failure {
  const hasWay =
    FOR_LACK_OF_RIGHTS.includes(failure.code) && ['install', 'setup', 'use'].includes(kind);
  return hasWay
    ? new Failure(failure.code, sentences(failure.text, rightsMessages.justForYou()))
    : failure;
}

/** What goes on with the old settings until it is restarted. */
export function restartsAfterUndoing(plan: Plan | undefined): Text[] {
  const { steps = [], intent } = plan ?? {};
  const isTdr = intent?.kind === 'tune' && intent.tweaks.includes('tdr-delay');
  return [
    ...(steps.some(({ kind }) => kind === 'docker-runtime')
      ? [dockerMessages.restartAfterUndo()]
      : []),
    ...(isTdr ? [tuneMessages.restartForTdr()] : []),
  ];
}
