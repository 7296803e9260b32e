// Takes some components, or cuDNN, out of a toolkit that stays.
import { knownComponents } from '../catalog/components';
import { isRequired, needsOf, removableAmong, withDependants } from '../catalog/removable';
import { bareName } from '../catalog/select';
import { componentName } from '../component-name';
import { Failure, usageFailure } from '../failure';
import { partMessages as messages } from '../messages/parts';
import { planMessages } from '../messages/plan';
import { scopeSchema } from '../model/basics';
import { toolkitClaim } from '../model/claims';
import type { IntentOf } from '../model/intent';
import type { Plan } from '../model/plan';
import { change } from '../model/remedy';
import { addressOf } from '../model/settings';
import type { Snapshot, Toolkit } from '../model/snapshot';
import type { Step } from '../model/steps';
import { systems } from '../os';
import { besideConfigOf } from '../os/linux/library-folders';
import type { Activation } from '../os/os';
import { shapeOf } from '../os/shape';
import { keepSteps } from '../os/windows/kept-folders';
import { listOf, sentences, type Text } from '../text';
import { unquote } from '../version';
import { activationOf, activationSteps, selectedToolkit } from './activate';
import { namingSteps } from './names';

function namesOf(components: string[]): Text {
  return listOf(components.map(componentName));
}

function installedNamed(typed: string, installed: string[], prefix: string): string {
  const isMeant = (name: string): boolean => bareName(name) === bareName(typed);
  const found = installed.find(isMeant);
  if (found) return found;
  const removable = Object.keys(removableAmong(installed));
  const others = removable.length > 0 ? [messages.removable({ names: listOf(removable) })] : [];
  const known = [...knownComponents, 'cudnn'].find(isMeant);
  if (!known) {
    const message = messages.unknown({ name: unquote(typed) });
    throw usageFailure('unknown-component', sentences(message, ...others));
  }
  const message = messages.absent({ name: componentName(known), prefix });
  throw new Failure('not-ours', sentences(message, ...others));
}

function requireUnneeded(leaving: string[], installed: string[], prefix: string): void {
  const name = leaving.find(isRequired);
  if (name) throw new Failure('component-needed', messages.compilerNeeds({ name, prefix }));
  const all = withDependants(leaving, installed);
  const others = all.filter((one) => !leaving.includes(one));
  if (others.length === 0) return;
  const needed = leaving.filter((one) => others.some((other) => needsOf(other).includes(one)));
  throw new Failure('component-needed', {
    ...messages.othersNeed({
      others: namesOf(others),
      names: namesOf(needed),
      count: others.length,
    }),
    remedies: [change({ kind: 'uninstall', toolkit: prefix, only: all })],
  });
}

function addressesSetBy(steps: Step[]): string[] {
  return steps.flatMap((step) => (step.kind === 'set' ? addressOf(step.setting) : []));
}

/** Visual Studio has copies of the component's files, under the claim of all that the toolkit has. */
function leaveVisualStudio(snapshot: Snapshot, toolkit: Toolkit): Step[] {
  const claim = toolkitClaim(toolkit.prefix);
  if (!snapshot.claims.system.includes(claim)) return [];
  const activation = activationOf(snapshot, toolkit, toolkit.scope);
  const { steps } = systems[snapshot.platform].integrate(activation);
  const keep = addressesSetBy([...steps, ...keepSteps(activation)]);
  const summary = messages.releaseVisualStudio({ cuda: toolkit.version });
  return [{ kind: 'release', scope: 'system', claim, keep, summary }];
}

/** All that is set for a toolkit, or for the default ones, and that can name a component's folder. */
function settingsFor(snapshot: Snapshot, toolkit: Toolkit): Step[] {
  const os = systems[snapshot.platform];
  const environment = scopeSchema.options.flatMap((scope) => {
    const selected = selectedToolkit(snapshot, scope);
    if (!selected) return [];
    const { steps } = activationSteps(os, activationOf(snapshot, selected, scope));
    // A user's own default stays theirs.
    const hasOwn = selectedToolkit(snapshot, 'user') !== undefined;
    return steps.filter((step) => step.scope === scope || !hasOwn);
  });
  const usual = activationOf(snapshot, toolkit, toolkit.scope);
  const activation: Activation = { ...usual, choice: toolkit.receipt?.environment ?? usual.choice };
  const config = besideConfigOf(shapeOf(toolkit));
  const isBeside = snapshot.loading?.configured.some(({ file }) => file === config);
  const { steps } = isBeside ? os.addBeside(activation) : os.integrate(activation);
  // Its version's names may be another toolkit's by now, and are seen to apart.
  const own = steps.filter((step) => step.kind === 'set' && step.setting.kind === 'file');
  return [...environment, ...own];
}

/** Only what the removal changes, so that no other setting is made anew over the user's own. */
function followingSteps(snapshot: Snapshot, before: Toolkit, after: Toolkit): Step[] {
  const toolkits = snapshot.toolkits.map((one) => (one.prefix === after.prefix ? after : one));
  const remaining = { ...snapshot, toolkits };
  const unchanged = new Set(settingsFor(snapshot, before).map((step) => JSON.stringify(step)));
  const os = systems[snapshot.platform];
  return [
    ...namingSteps(os, remaining, [after], (holder) => holder === after.prefix),
    ...settingsFor(remaining, after).filter((step) => !unchanged.has(JSON.stringify(step))),
  ];
}

export function planComponentRemoval(
  intent: IntentOf<'uninstall'>,
  snapshot: Snapshot,
  toolkit: Toolkit,
): Plan {
  const { prefix, scope, version: cuda, receipt } = toolkit;
  const installed = receipt?.archives.map(({ component }) => component) ?? [];
  const typed = [intent.only ?? []].flat();
  const drop = [...new Set(typed.map((name) => installedNamed(name, installed, prefix)))];
  requireUnneeded(drop, installed, prefix);
  const names = namesOf(drop);
  const plan = { intent, title: messages.titleRemove({ names, cuda }), findings: [] };
  if (!receipt?.ownsToolkit) {
    // cuDNN is all that we put into someone else's toolkit. Our settings for that stay.
    const summary = planMessages.remove({ prefix });
    return { ...plan, steps: [{ kind: 'remove-toolkit', scope, prefix, summary }] };
  }
  const { source, environment } = receipt;
  const archives = receipt.archives.filter(({ component }) => !drop.includes(component));
  const cudnn = drop.includes('cudnn') ? null : toolkit.cudnn;
  const after = { ...toolkit, cudnn, receipt: { ...receipt, archives } };
  const removal: Step = {
    kind: 'place-archives',
    ...{ scope, prefix, cuda, source, environment, drop, archives: [], licences: [] },
    ownsToolkit: true,
    keepsNoBackups: true,
    summary: messages.deleteFiles({ names, prefix }),
  };
  const steps = [
    removal,
    ...(drop.includes('visual_studio_integration') ? leaveVisualStudio(snapshot, after) : []),
    ...followingSteps(snapshot, toolkit, after),
  ];
  return { ...plan, steps };
}
