import { compileGoal, frameworkChoices } from '../advisor/goals';
import { frameworkMirrors, packageMirrors } from '../catalog/python-mirrors';
import { removableAmong } from '../catalog/removable';
import { selectComponents } from '../catalog/select';
import { preflightRows } from '../doctor/preflight';
import { environmentDiff } from '../environment-diff';
import { addOnChoices } from '../goals';
import { goalMessages } from '../messages/wizard-goal';
import type { Scope } from '../model/basics';
import type { CudaRelease } from '../model/catalog';
import { STARTER_FOLDER } from '../model/check';
import type { ComponentChoices, Extras, MachineChoices, PlanReview } from '../model/choices';
import type { Plan } from '../model/plan';
import type { Snapshot } from '../model/snapshot';
import { systems } from '../os';
import { shapeOf } from '../os/shape';
import { SCRIPTS_ID } from '../os/windows/environment-items';
import { acceptedToolset, integrationObstacle } from '../os/windows/visual-studio';
import { DRIVER_DOWNLOAD_ID, DRIVER_PAGE } from './driver';
import { hostCompilerSteps } from './install/host-compiler';

export function machineChoices(snapshot: Snapshot): MachineChoices {
  const os = systems[snapshot.platform];
  return {
    preflight: preflightRows(snapshot),
    goals: [
      ...frameworkChoices,
      { id: compileGoal, title: goalMessages.cudaCpp(), isRetired: false, versions: [] },
    ],
    addOns: addOnChoices.map((addOn) => ({ ...addOn, isRetired: false, versions: [] })),
    setup: {
      folder: os.projectFolder(snapshot.folders.home, 'gpu-project'),
      // Of the three, the one that we can install and prove on both systems.
      usual: { models: 'pytorch', llm: 'llama-cpp-python' },
      llms: ['ollama', 'llama-cpp-python', 'vllm'],
      compileGoal,
      mirrors: {
        packageIndex: packageMirrors.map(({ name }) => name),
        frameworkIndex: frameworkMirrors.map(({ name }) => name),
      },
    },
    methods: snapshot.linux?.hasApt ? ['archives', 'apt', 'installer'] : ['archives', 'installer'],
    starter: {
      kinds: os.starterKinds,
      folder: os.projectFolder(snapshot.folders.home, STARTER_FOLDER),
    },
    removable: Object.fromEntries(
      snapshot.toolkits.map((one) => [one.prefix, removableAmong(shapeOf(one).components ?? [])]),
    ),
  };
}

export function componentChoices(release: CudaRelease): ComponentChoices {
  const namesFor = (selection: Parameters<typeof selectComponents>[1]): string[] =>
    selectComponents(release, selection).map(({ archive }) => archive.component);
  return {
    ...release,
    presets: {
      compiler: namesFor({ preset: 'compiler' }),
      recommended: namesFor({ preset: 'recommended' }),
      everything: namesFor({ preset: 'everything' }),
    },
    brings: Object.fromEntries(
      release.components.map(({ archive: { component } }) => [
        component,
        namesFor({ components: [component] }),
      ]),
    ),
  };
}

export function extrasFor(snapshot: Snapshot, cuda: string, scope: Scope): Extras {
  const prefix = systems[snapshot.platform].defaultPrefix(snapshot, scope, cuda);
  const [step] = hostCompilerSteps(snapshot, { cuda, prefix }, scope).steps;
  return {
    compilerOffer: step ? step.scope : null,
    visualStudios: (snapshot.windows?.visualStudios ?? []).map((instance) => ({
      name: instance.name,
      path: instance.path,
      toolset: acceptedToolset(instance, cuda) ?? null,
      obstacle: integrationObstacle(instance, cuda, scope),
    })),
  };
}

function scopeOf({ intent, steps, toolkit }: Plan, snapshot: Snapshot | undefined): Scope {
  const chosen = 'scope' in intent ? intent.scope : undefined;
  const placing = steps.find(({ kind }) => kind === 'place-archives');
  const installed = snapshot?.toolkits.find(({ prefix }) => prefix === toolkit?.prefix);
  return chosen ?? placing?.scope ?? installed?.scope ?? 'system';
}

/** `snapshot` is absent where the plan is for another machine. */
export function reviewOf(plan: Plan, snapshot: Snapshot | undefined): PlanReview {
  const scope = scopeOf(plan, snapshot);
  const scripts = plan.environment?.find(({ id }) => id === SCRIPTS_ID) ?? null;
  const isInstall = snapshot && plan.intent.kind === 'install';
  const active = snapshot?.toolkits.find(({ isActive }) => isActive);
  const variables = isInstall ? environmentDiff(snapshot, plan, scope) : [];
  return {
    plan,
    needsAdministrator: plan.steps.some((step) => step.scope === 'system'),
    needsConsent: plan.steps.length > 0 && !(plan.intent.kind === 'use' && plan.intent.here),
    otherDefault:
      isInstall && active && active.prefix !== plan.toolkit?.prefix ? active.version : null,
    licencesToAccept: plan.steps.length > 0 ? (plan.licences ?? []) : [],
    scope,
    variables: variables.filter(({ variable }) => variable !== scripts?.variable),
    scripts,
    driverPage: plan.findings.some(({ id }) => id === DRIVER_DOWNLOAD_ID) ? DRIVER_PAGE : null,
  };
}
