import { fileOf } from '../archive-files';
import { planMessages as messages } from '../messages/plan';
import { undoMessages } from '../messages/undo';
import type { Scope } from '../model/basics';
import type { Finding } from '../model/finding';
import type { IntentOf } from '../model/intent';
import type { Step } from '../model/steps';
import { sentences, type Text } from '../text';
import { withoutSecrets } from '../secrets';
import { filterAsync } from '../lists';
import {
  headerOf,
  failedFinish,
  interruptedRuns,
  nextToUndo,
  readRuns,
  scopesOf,
  titleOf,
  wasCommitted,
  type NextToUndo,
} from './history';
import { restartsAfterUndoing } from './aftermath';
import type { Facts, Planner } from './facts';
import { isUnfinished } from '../model/history';
import { isGone } from './source';
import { removalsOf } from './undo-removals';
import { sparesFor } from './undo-spares';

function cannotUndo(severity: Finding['severity'], message: Text, fix?: Text): Finding {
  return { id: 'cannot-undo', severity, message, ...(fix && { fix }) };
}

/** With findings on the user's own archives that it would need, and that are gone. */
async function revertStep(
  facts: Facts,
  { source }: IntentOf<'undo'>,
  { run, scope, title }: { run: string; scope: Scope; title: Text },
): Promise<{ step: Step; findings: Finding[] }> {
  const header = await facts.runHeader(scope, run);
  const placing = header?.inverses.find((step) => step?.kind === 'place-archives');
  const lost = await filterAsync(placing?.archives ?? [], (one) => isGone(one, facts));
  const needs = placing && {
    archives: placing.archives.filter((archive) => !lost.includes(archive)),
    source: facts.source(source, placing.source).id,
  };
  const changed = header?.plan.steps.filter(
    (step, index) => step.scope === scope && !header.inverses[index],
  );
  const { spares, gone, hasBackups } = await sparesFor(facts, run, changed ?? [], source);
  const [first] = hasBackups ? [] : spares;
  const summary = sentences(
    messages.revert({ title, scope: messages[scope]() }),
    ...(header ? await removalsOf(facts, header.plan, scope, spares.length + gone.length > 0) : []),
    ...(first ? [undoMessages.unpackedAgain({ source: withoutSecrets(first.source) })] : []),
  );
  const findings = [
    ...lost.map((one) => cannotUndo('warning', messages.ownArchiveGone({ file: fileOf(one) }))),
    ...(hasBackups ? [] : gone).map((one) =>
      cannotUndo('error', undoMessages.cannotRestore({ path: fileOf(one) })),
    ),
  ];
  const step: Step = { kind: 'revert', scope, run, summary, spares, ...needs };
  return { step: first ? { ...step, needsSpares: true } : step, findings };
}

function judgeUsers({ next, overtakenBy }: NextToUndo, title: Text): Finding[] {
  if (next.otherUser !== undefined) {
    return [cannotUndo('warning', undoMessages.someoneElses({ user: next.otherUser }))];
  }
  if (!overtakenBy?.header) return [];
  const [user, later] = [overtakenBy.otherUser ?? '', overtakenBy.header.plan.title];
  const message = undoMessages.overtaken({ title, user, later });
  return [cannotUndo('error', message, undoMessages.overtakenFix({ user }))];
}

export const planUndo: Planner<'undo'> = async (intent, _, facts) => {
  const found = await nextToUndo(facts, await readRuns(facts));
  if (!found) return { intent, title: messages.nothingToUndo(), steps: [], findings: [] };
  const { run } = found.next;
  const title = await titleOf(facts, found.next);
  if (intent.skip) {
    // In the user's own records, so that it needs no administrator.
    const summary = undoMessages.skipStep({ title });
    const step: Step = { kind: 'revert', scope: 'user', run, isSkipped: true, summary };
    return { intent, title: undoMessages.titleSkip({ title }), steps: [step], findings: [] };
  }
  const irreversible = (found.next.header?.plan.steps ?? [])
    .filter((step) => step.irreversible)
    .map((step) => cannotUndo('warning', messages.cannotTakeBack({ step: step.summary })));
  const scopes = scopesOf(found.next, (state) => state === 'done');
  const halves = await Promise.all(
    scopes.map((scope) => revertStep(facts, intent, { run, scope, title })),
  );
  return {
    intent,
    title: messages.titleUndo({ title }),
    steps: halves.map(({ step }) => step),
    nextSteps: restartsAfterUndoing(found.next.header?.plan),
    findings: [
      ...judgeUsers(found, title),
      ...irreversible,
      ...halves.flatMap(({ findings }) => findings),
    ],
  };
};

export const planRecovery: Planner<'recover'> = async (intent, _, facts) => {
  const interrupted = await interruptedRuns(facts);
  const [last] = interrupted;
  const scopes = new Set(interrupted.flatMap((run) => scopesOf(run, isUnfinished)));
  const steps = [...scopes].map((scope): Step => ({
    kind: 'recover',
    scope,
    summary: messages.recover({ scope: messages[scope]() }),
  }));
  const retried = !last && intent.action === 'finish' ? await failedFinish(facts) : null;
  if (retried) return retried;
  if (!last || wasCommitted(last))
    return { intent, title: messages.titleRecover(), steps, findings: [] };
  // Rolling back returns the machine to the state that the interrupted plan was made for.
  const plan = intent.action === 'finish' ? (await headerOf(facts, last))?.plan : undefined;
  if (plan) return { ...plan, licences: [], steps: [...steps, ...plan.steps] };
  const title = messages.titleRollBack({ title: await titleOf(facts, last) });
  return { intent, title, steps, findings: [] };
};
