import type { Advice } from '../../advisor/advise';
import { pipStep } from '../../advisor/pip';
import { CUDNN_NEEDS } from '../../catalog/components';
import { planMessages as messages } from '../../messages/plan';
import { selectionMessages } from '../../messages/selection';
import { environmentClaim } from '../../model/claims';
import type { Finding } from '../../model/finding';
import type { InstallIntent } from '../../model/intent';
import type { Licence, Plan } from '../../model/plan';
import type { HostCompiler, Snapshot, Toolkit } from '../../model/snapshot';
import type { Step } from '../../model/steps';
import { systems } from '../../os';
import type { Activation, Contribution, Os, ToolkitShape } from '../../os/os';
import { sentences, type Text } from '../../text';
import { lineOf } from '../../version';
import { activationSteps, compilerToSelect, libraryPathSteps, withCompilersFor } from '../activate';
import { judgeCudnnNeeds } from '../cudnn';
import type { Facts } from '../facts';
import { machineOf, unknownMachine, type Machine } from '../../compat';
import type { Scope } from '../../model/basics';
import type { EnvironmentChoice } from '../../model/receipt';
import { judgeRoom, loadsOf, type Load } from '../space';
import { chooseEnvironmentItems } from './environment';
import { hostCompilerSteps, namedCompiler } from './host-compiler';
import { counsel } from '../../advisor/counsel';

/** How a toolkit's files get there. All else about an install is the same for every route. */
export interface Route {
  title: Text;
  toolkit: ToolkitShape;
  scope: Scope;
  /** The toolkit of ours that it adds to. */
  installed?: Toolkit | null;
  /** A receipt records the environment, so the steps wait for that choice. */
  steps(choice: EnvironmentChoice): Step[];
  findings: Finding[];
  /** The advisor's findings that taking this route answers. */
  answers?: Finding['id'][];
  /** What it writes besides the archives that its steps place. */
  loads?: Load[];
  downloads: NonNullable<Plan['downloads']>;
  contents?: Plan['contents'];
  licences: Licence[];
  nextSteps?: Text[];
}

const NOT_NEEDED: Finding = {
  id: 'toolkit-not-needed',
  severity: 'info',
  message: messages.toolkitNotNeeded(),
};

/** --force lets a set-up through that cannot run on this machine as it is today. */
export function forcible(findings: Finding[], isForced = false): Finding[] {
  return findings.map((finding) => {
    if (finding.severity !== 'error') return finding;
    if (isForced) return { ...finding, severity: 'warning' };
    return {
      ...finding,
      fix: sentences(...(finding.fix ? [finding.fix] : []), messages.forceFix()),
    };
  });
}

export function distinctLicences(parts: { licence: Licence | null }[]): Licence[] {
  const licences = parts.flatMap(({ licence }) => licence ?? []);
  return [...new Map(licences.map((licence) => [licence.name, licence])).values()];
}

/** Of another platform's machine nothing is known. */
export function machineFor(snapshot: Snapshot, { platform }: Facts): Machine {
  return snapshot.platform === platform ? machineOf(snapshot) : unknownMachine(snapshot.platform);
}

/** The advice on the set-up as it will be, with the host compiler that the install brings. */
async function withHostCompiler(
  { toolkit, scope }: Route,
  { goals = [], installCompiler, hostCompiler: typed }: InstallIntent,
  snapshot: Snapshot,
  facts: Facts,
): Promise<{ advice: Advice; steps: Step[]; hostCompiler: string | null }> {
  const { prefix, cuda, cudnn } = toolkit;
  const adviceWith = (compilers: HostCompiler[]): Promise<Advice> => {
    const machine = machineFor({ ...snapshot, compilers }, facts);
    return counsel({ machine, goals, cuda, cudnn: cudnn ?? 'none' });
  };
  if (typed !== undefined) {
    const named = await namedCompiler(typed, snapshot, cuda, facts);
    return { ...named, advice: await adviceWith(named.compilers) };
  }
  const advice = await adviceWith(withCompilersFor(snapshot, prefix).compilers);
  const { steps, compilers, hostCompiler } = hostCompilerSteps(snapshot, toolkit, scope);
  // Unasked, an install for one user never needs an administrator.
  const isWanted = installCompiler ?? (steps[0]?.scope === scope && advice.needsToolkit);
  if (!isWanted || steps.length === 0 || snapshot.platform !== facts.platform) {
    return { advice, steps: [], hostCompiler: compilerToSelect(snapshot, toolkit) };
  }
  return {
    advice: await adviceWith(compilers),
    // Offline, apt cannot help, and the toolkit is still worth having.
    steps: steps.map((step) => ({ ...step, isOptional: true })),
    hostCompiler,
  };
}

/** The advice on a g++ that is missing or refused needs an administrator. */
function orNameOne(finding: Finding): Finding {
  if (!finding.fix || !/^gcc-(missing|too-)/.test(finding.id)) return finding;
  return { ...finding, fix: sentences(finding.fix, selectionMessages.orNameCompiler()) };
}

/** Beside the default one, which stays as it is. */
function besideDefault(os: Os, activation: Activation): Contribution[] {
  const { snapshot, scope, toolkit } = activation;
  const nextSteps = [selectionMessages.besideNext({ cuda: lineOf(toolkit.cuda) })];
  const own = scope === 'user' ? [libraryPathSteps(os, snapshot, toolkit)] : [];
  return [os.addBeside(activation), ...own, { steps: [], findings: [], nextSteps }];
}

function judgeToolkit({ prefix, cudnn, components }: ToolkitShape, snapshot: Snapshot): Finding[] {
  const os = systems[snapshot.platform];
  const lacking = CUDNN_NEEDS.filter((name) => components?.includes(name) === false);
  return [
    ...os.judgePrefix(snapshot, prefix),
    ...(cudnn === null ? [] : [...judgeCudnnNeeds(lacking), ...(os.judgeCudnn?.(cudnn) ?? [])]),
  ];
}

/**
 * The end of every install, and the home of every rule that is not about one route. `snapshot` is
 * the machine as the route leaves it, where that matters: the driver, or who keeps /usr/local/cuda.
 */
export async function finishInstall(
  route: Route,
  intent: InstallIntent,
  snapshot: Snapshot,
  facts: Facts,
): Promise<Plan> {
  const { toolkit, scope, installed, answers = [], loads = [], nextSteps = [] } = route;
  const os = systems[snapshot.platform];
  const { advice, hostCompiler, ...compiler } = await withHostCompiler(
    route,
    intent,
    snapshot,
    facts,
  );
  const byDefault: Activation = {
    ...{ snapshot, scope, toolkit },
    choice: { items: null, hostCompiler },
    visualStudios: intent.visualStudios,
  };
  const isDefault = snapshot.claims[scope].includes(environmentClaim(toolkit.prefix));
  const isBeside = intent.noDefault === true && !isDefault;
  const items = isBeside
    ? []
    : chooseEnvironmentItems({ intent, snapshot, advice, installed, isDefault }, byDefault);
  const isInsisted = (intent.environmentItems ?? intent.environmentEdits) !== undefined;
  const activation = { ...byDefault, isInsisted, choice: { items, hostCompiler } };
  const settings = isBeside
    ? besideDefault(os, activation)
    : [os.integrate(activation), activationSteps(os, activation)];
  const placing = route.steps(activation.choice);
  const isHere = snapshot.platform === facts.platform;
  return {
    intent,
    title: route.title,
    steps: [...placing, ...compiler.steps, ...settings.flatMap(({ steps }) => steps)],
    findings: [
      ...judgeToolkit(toolkit, snapshot),
      ...route.findings,
      ...forcible(advice.findings, intent.force)
        .filter(({ id }) => !answers.includes(id))
        .map(orNameOne),
      ...(advice.needsToolkit ? [] : [NOT_NEEDED]),
      ...settings.flatMap(({ findings }) => findings),
      ...(isHere ? await judgeRoom([...loads, ...loadsOf(placing)], facts) : []),
    ],
    toolkit: { prefix: toolkit.prefix, cuda: toolkit.cuda, cudnn: toolkit.cudnn },
    downloads: route.downloads,
    contents: route.contents,
    licences: route.licences,
    environment: os.environmentItems(activation),
    nextSteps: [
      ...settings.toReversed().flatMap((setting) => setting.nextSteps),
      ...advice.frameworks.map(pipStep),
      ...nextSteps,
    ],
  };
}
