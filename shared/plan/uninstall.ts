import { Failure } from '../failure';
import { homeMessages } from '../messages/homes';
import { planMessages as messages } from '../messages/plan';
import { scopeSchema, type Scope } from '../model/basics';
import type { Finding } from '../model/finding';
import type { IntentOf } from '../model/intent';
import type { Plan } from '../model/plan';
import { environmentClaim, toolkitClaim } from '../model/claims';
import type { Snapshot, Toolkit } from '../model/snapshot';
import type { Step } from '../model/steps';
import { activationOf, activationSteps, releaseEnvironment, selectedPrefix } from './activate';
import { unbindSteps } from './bind';
import { isOwnToolkit, newestToolkitFirst } from './find-toolkit';
import { namingSteps } from './names';
import { systems } from '../os';
import { LIBRARIES_ID } from '../os/linux/library-folders';
import { hasItem } from '../os/shape';
import type { Facts, Planner } from './facts';
import { isOutOfReach, parentOf } from './out-of-reach';
import { sentences } from '../text';
import { parseTypedVersion } from '../version';
import { namedToolkit } from './named-toolkit';
import { planComponentRemoval } from './remove-components';
import { filterAsync } from '../lists';

/** Our newest other toolkit takes over, unless the choice for all users can simply show through. */
function successorIn(scope: Scope, snapshot: Snapshot, candidates: Toolkit[]): Toolkit | undefined {
  const forAll = selectedPrefix(snapshot, 'system');
  const showing = scope === 'user' ? candidates.find(({ prefix }) => prefix === forAll) : undefined;
  // Only the user's own script keeps the user's other toolkits in reach.
  const hasOthers = candidates.some((one) => one.scope === 'user' && hasItem(one, LIBRARIES_ID));
  if (showing) return snapshot.linux && hasOthers ? showing : undefined;
  return candidates.find((toolkit) =>
    scope === 'user'
      ? !(snapshot.isAdministrator && toolkit.changeablePart)
      : toolkit.scope === 'system' && !toolkit.changeablePart,
  );
}

/** A successor takes its version's names as `use` would; the others go to the newest that fits. */
function handOverNames(
  snapshot: Snapshot,
  leaving: Toolkit,
  candidates: Toolkit[],
  successor: Toolkit | undefined,
): Step[] {
  const { prefix, scope } = leaving;
  const preferred = successor?.prefix ?? selectedPrefix(snapshot, scope);
  const heirs = candidates
    .filter((toolkit) => toolkit.scope === scope && !toolkit.changeablePart)
    .sort((left, right) => Number(right.prefix === preferred) - Number(left.prefix === preferred));
  return namingSteps(
    systems[snapshot.platform],
    snapshot,
    heirs,
    (holder, heir) => holder === prefix || (heir === successor && holder !== null),
  );
}

/** `usable` are the other toolkits that still have their files. */
export function planUninstall(
  intent: IntentOf<'uninstall'>,
  snapshot: Snapshot,
  toolkit: Toolkit,
  usable: Toolkit[],
): Plan {
  const { prefix, version: cuda } = toolkit;
  const candidates = newestToolkitFirst(usable.filter(isOwnToolkit));
  const remaining = { ...snapshot, toolkits: snapshot.toolkits.filter((one) => one !== toolkit) };
  const steps = unbindSteps(snapshot, (binding) => binding.prefix === prefix);
  const findings: Finding[] = [];
  for (const scope of scopeSchema.options) {
    const claims = snapshot.claims[scope];
    // A successor for all users sees to the user's own settings too.
    const isSelected = claims.includes(environmentClaim(prefix)) && findings.length === 0;
    const successor = isSelected ? successorIn(scope, snapshot, candidates) : undefined;
    if (isSelected) {
      if (successor) {
        const { steps: takeover } = activationSteps(
          systems[snapshot.platform],
          activationOf(remaining, successor, scope),
        );
        const own = selectedPrefix(snapshot, 'user');
        const keepsOwnChoice = scope === 'system' && own !== null && own !== prefix;
        steps.push(...takeover.filter((step) => !keepsOwnChoice || step.scope === 'system'));
        const message = messages.fallsBack({ cuda: successor.version });
        findings.push({ id: 'falls-back', severity: 'info', message });
      } else {
        steps.push(releaseEnvironment(prefix, scope));
      }
    }
    if (scope === toolkit.scope) {
      steps.push(...handOverNames(snapshot, toolkit, candidates, successor));
    }
    if (claims.includes(toolkitClaim(prefix))) {
      const summary = messages.releaseIntegration({ prefix });
      steps.push({ kind: 'release', scope, claim: toolkitClaim(prefix), summary });
    }
  }
  if (toolkit.receipt) {
    const summary = messages.remove({ prefix });
    steps.push({ kind: 'remove-toolkit', scope: toolkit.scope, prefix, summary });
  }
  // Nobody else installs into our own folder.
  const isForgotten = !isOwnToolkit(toolkit) && parentOf(prefix) === snapshot.folders.toolkits.user;
  const noRecord = homeMessages.noRecord({ prefix });
  if (steps.length === 0) {
    throw new Failure('not-ours', isForgotten ? noRecord : messages.notOurs({ cuda, prefix }));
  }
  if (isOwnToolkit(toolkit))
    return { intent, title: messages.titleUninstall({ cuda }), steps, findings };
  findings.push({
    id: 'toolkit-stays',
    severity: isForgotten ? 'warning' : 'info',
    message: isForgotten ? noRecord : messages.toolkitStays(),
  });
  return { intent, title: messages.titleRemoveAdditions({ cuda }), steps, findings };
}

/** With no files to remove, only the record would go, and with it the means to remove them later. */
async function forAbsentToolkit(
  plan: Plan,
  typed: string,
  { prefix, version: cuda }: Toolkit,
  snapshot: Snapshot,
  facts: Facts,
): Promise<Plan> {
  if (parseTypedVersion(typed) !== null && (await isOutOfReach(prefix, snapshot.folders, facts))) {
    const cause = homeMessages.outOfReach({ cuda, prefix });
    throw new Failure('toolkit-gone', sentences(cause, homeMessages.outOfReachFix({ prefix })));
  }
  const message = homeMessages.nothingRemoved({ prefix });
  return {
    ...plan,
    title: homeMessages.titleForget({ cuda }),
    findings: [{ id: 'toolkit-gone', severity: 'warning', message }, ...plan.findings],
  };
}

export const planRemoval: Planner<'uninstall'> = async (intent, snapshot, facts) => {
  const toolkits = snapshot.toolkits.filter(({ scope }) => scope === (intent.scope ?? scope));
  const toolkit = await namedToolkit({ ...snapshot, toolkits }, intent.toolkit, facts);
  // A receipt that cannot be read is named as the cause, rather than taken for none.
  for (const scope of scopeSchema.options) await facts.receipt(scope, toolkit.prefix);
  if (intent.only) return planComponentRemoval(intent, snapshot, toolkit);
  const others = snapshot.toolkits.filter(({ prefix }) => prefix !== toolkit.prefix);
  const usable = await filterAsync(others, ({ prefix }) => facts.hasCompiler(prefix));
  const plan = planUninstall(intent, snapshot, toolkit, usable);
  const isAbsent = isOwnToolkit(toolkit) && (await facts.namesIn(toolkit.prefix)).length === 0;
  return isAbsent ? forAbsentToolkit(plan, intent.toolkit, toolkit, snapshot, facts) : plan;
};
