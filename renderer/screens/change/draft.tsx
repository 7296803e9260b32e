import type { ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import type { Failure } from '../../../shared/failure';
import type { PlanTicket } from '../../../shared/ipc';
import { reviewMessages } from '../../../shared/messages/wizard-review';
import type { Scope } from '../../../shared/model/basics';
import type { InstallIntent, Intent, SetupIntent } from '../../../shared/model/intent';
import type { Text } from '../../../shared/text';
import { useAnswer, type Answer } from '../../bridge';
import { Findings, hasError, withSeverity } from '../../components/Findings';
import { IndexPicker } from '../../components/IndexPicker';
import { SourcePicker } from '../../components/SourcePicker';
import { Trouble } from '../../components/Trouble';
import { amendIntent, useFlow } from '../../stores/flow';
import { changePreferences, usePreferences } from '../../stores/preferences';
import { OtherHostAfter } from './OtherHost';

export interface Draft extends Answer<PlanTicket> {
  isBlocked: boolean;
}

/** The plan for the choices so far. A final one rests on a fresh look at the machine. */
export function usePlan(intent: Intent | undefined, isFinal = false): Draft {
  const answer = useAnswer('plan:make', intent && { intent, isFinal });
  return { ...answer, isBlocked: !answer.value || hasError(answer.value.plan.findings) };
}

/** The scope that the user chose, or else the one that the planner chose for them. */
export function scopeOf(intent: InstallIntent, { value }: Draft): Scope {
  return intent.scope ?? value?.scope ?? 'system';
}

export function bytesToDownload({ archives }: PlanTicket): number {
  return archives.reduce((sum, { missingBytes }) => sum + missingBytes, 0);
}

export function downloadTotal({ value }: Draft): Text | undefined {
  const bytes = value ? bytesToDownload(value) : 0;
  return bytes > 0 ? reviewMessages.inAll({ size: formatBytes(bytes) }) : undefined;
}

/** Changes the source of the flow under way, and of later ones. */
export function FlowSourcePicker(props: { legend?: Text; isLegendHidden?: boolean }): ReactNode {
  const intent = useFlow(({ flow }) => flow?.intent);
  const usual = usePreferences(({ source }) => source);
  const named = intent && 'source' in intent ? intent.source : undefined;
  // These draw on the source that their toolkit came from, which need not be the usual one.
  const isRemembered = !['install', 'setup', 'docker'].includes(intent?.kind ?? '');
  return (
    <SourcePicker
      source={named ?? (isRemembered ? null : usual)}
      {...props}
      onChange={(source) => {
        amendIntent({ source });
        changePreferences({ source });
      }}
    />
  );
}

/** Changes the package indexes of the set-up under way, and of later ones. */
export function FlowIndexPicker({ intent }: { intent: SetupIntent }): ReactNode {
  return (
    <IndexPicker
      indexes={intent}
      onChange={(change) => {
        amendIntent<'setup'>(change);
        changePreferences(change);
      }}
    />
  );
}

/** The failures at which another source might do better. */
const SOURCE_FAILURES = [
  'archive-missing',
  'bad-manifest',
  'bad-proxy',
  'bad-source',
  'bundle-platform',
  'checksum-mismatch',
  'document-too-large',
  'login-page',
  'no-apt-repository',
  'source-empty',
  'source-unreachable',
  'unknown-version',
];

/** Those at which another package index might. */
const INDEX_FAILURES = ['bad-index', 'index-unreachable', 'package-missing'];

export function isSourceFailure(failure: Failure | undefined): boolean {
  return SOURCE_FAILURES.includes(failure?.code ?? '');
}

/** A failure in a flow, with the other sources as a way out where the source is at fault. */
export function FlowTrouble(props: {
  failure: Failure | undefined;
  retry?: () => void;
}): ReactNode {
  const intent = useFlow(({ flow }) => flow?.intent);
  const isIndexAtFault = INDEX_FAILURES.includes(props.failure?.code ?? '');
  return (
    <>
      <Trouble {...props} />
      <OtherHostAfter failure={props.failure} />
      {isIndexAtFault && intent?.kind === 'setup' && <FlowIndexPicker intent={intent} />}
      {isSourceFailure(props.failure) && <FlowSourcePicker />}
    </>
  );
}

/** Why a draft cannot go on. Its warnings and notes wait for Review. */
export function Obstacles({ draft }: { draft: Draft }): ReactNode {
  return (
    <>
      <FlowTrouble failure={draft.failure} retry={draft.retry} />
      <Findings findings={withSeverity(draft.value?.plan.findings ?? [], 'error')} />
    </>
  );
}
