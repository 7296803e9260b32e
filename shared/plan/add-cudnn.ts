import { CUDNN_NEEDS } from '../catalog/components';
import { sizeOnDisk } from '../catalog/size-on-disk';
import { isSamePlacement, withStaticChoice } from '../catalog/static-libraries';
import { machineOf } from '../compat';
import { judgeCudnn } from '../compat/judge-cudnn';
import { howToAdd } from '../doctor/remedies';
import { Failure } from '../failure';
import { pythonsHiddenBy } from '../loading/wheels';
import { planMessages as messages } from '../messages/plan';
import type { Archive } from '../model/archive';
import type { Snapshot, Toolkit } from '../model/snapshot';
import type { Step } from '../model/steps';
import type { Contribution } from '../os/os';
import { shapeOf } from '../os/shape';
import { libraryPathSteps } from './activate';
import { additionStep, cudnnVersionOf, judgeCudnnNeeds, noCudnnAtSource } from './cudnn';
import { defaultToolkit, isOwnToolkit } from './find-toolkit';
import { distinctLicences } from './install/finish';
import { namingSteps } from './names';
import { loadCudaRelease } from '../catalog/source';
import { fittingCudnn, isNamed, namedCudnn, type CudnnTarget } from './choose-cudnn';
import { incompleteComponents } from './install/find-destination';
import { isStandalone, namedToolkit } from './named-toolkit';
import type { Facts, Planner } from './facts';
import { systems } from '../os';
import { downloadsOf } from './source';
import { withStaticChoiceTold } from './static-choice';
import { judgeRoom, loadsOf } from './space';

/** The components that cuDNN loads, and that the toolkit's folders do not show. */
async function lackingIn({ prefix }: Toolkit, facts: Facts): Promise<string[]> {
  const files = await facts.librariesIn(prefix);
  const libraryOf = (component: string): string => component.replace(/^(cuda_|lib)/, '');
  return CUDNN_NEEDS.filter((name) => !files.some((file) => file.includes(libraryOf(name))));
}

/** Offline, or for a toolkit that is not ours to add to, there are none. */
async function obtainable(
  names: string[],
  toolkit: Toolkit,
  { source, platform }: CudnnTarget,
): Promise<Archive[]> {
  if (names.length === 0 || !isOwnToolkit(toolkit)) return [];
  const release = await loadCudaRelease(source, toolkit.version, platform).catch(() => null);
  const archives = release?.components.map(({ archive }) => archive) ?? [];
  return archives.filter(({ component }) => names.includes(component));
}

/** Libraries that come with cuDNN get their names, where the toolkit's others have theirs. */
function namesFor(libraries: Archive[], snapshot: Snapshot, toolkit: Toolkit): Step[] {
  if (libraries.length === 0 || !toolkit.receipt) return [];
  const archives = [...toolkit.receipt.archives, ...libraries];
  const extended = { ...toolkit, receipt: { ...toolkit.receipt, archives } };
  return namingSteps(
    systems[snapshot.platform],
    snapshot,
    [extended],
    (holder) => holder === toolkit.prefix,
  );
}

/** Takes the toolkit off LD_LIBRARY_PATH, where its new libraries would hide a wheel's. */
function sparingWheels(
  snapshot: Snapshot,
  toolkit: Toolkit,
  archives: Archive[],
  cudnn: string,
): Pick<Contribution, 'steps' | 'findings'> {
  const before = shapeOf(toolkit);
  const components = [...(before.components ?? []), ...archives.map((one) => one.component)];
  const after = { ...before, cudnn, components };
  const folder = `${toolkit.prefix}/lib64`;
  const isListed = snapshot.loading?.scripts.user.some(({ value }) => value === folder) ?? false;
  return isListed && pythonsHiddenBy(snapshot, after, folder).length > 0
    ? libraryPathSteps(systems[snapshot.platform], snapshot, after)
    : { steps: [], findings: [] };
}

export const planCudnn: Planner<'cudnn'> = async (intent, snapshot, facts) => {
  const os = systems[snapshot.platform];
  const toolkits = snapshot.toolkits.filter((one) => one.scope === (intent.scope ?? one.scope));
  const named = intent.prefix ?? intent.cuda;
  const toolkit = named
    ? await namedToolkit(intent.prefix ? snapshot : { ...snapshot, toolkits }, named, facts)
    : defaultToolkit(toolkits);
  const { prefix, version: cuda, scope, receipt } = toolkit;
  if (!isStandalone(toolkit))
    throw new Failure('toolkit-managed', messages.managedToolkit({ prefix }));
  const source = facts.source(intent.source, receipt?.source);
  const target = { source, cuda, platform: os.id };
  const machine = machineOf(snapshot);
  const choice = isNamed(intent.cudnn)
    ? await namedCudnn(intent.cudnn, target, facts)
    : await fittingCudnn(machine, target);
  if (!choice) {
    const { id, message } = noCudnnAtSource(cuda);
    throw new Failure(id, message);
  }

  const lacking = await lackingIn(toolkit, facts);
  const before = receipt?.archives ?? [];
  const placed = (one: Archive): Archive => withStaticChoice(one, intent.staticLibraries, before);
  const archive = placed(choice.archive);
  const libraries = (await obtainable(lacking, toolkit, target)).map(placed);
  const isThere =
    before.some((one) => isSamePlacement(one, archive)) &&
    !(await incompleteComponents(scope, prefix, facts)).includes('cudnn');
  const archives = [...libraries, ...(isThere ? [] : [archive])];
  const licences = isThere ? [] : distinctLicences([choice]);
  const addition = additionStep({
    ...{ scope, prefix, cuda, source: source.id, archives },
    ...(receipt && { ownsToolkit: receipt.ownsToolkit, environment: receipt.environment }),
    licences: licences.map(({ name }) => name),
  });
  const step = withStaticChoiceTold(addition, before);
  const cudnn = cudnnVersionOf(archive);
  const spared = sparingWheels(snapshot, toolkit, archives, cudnn);
  const steps =
    archives.length > 0 ? [step, ...namesFor(libraries, snapshot, toolkit), ...spared.steps] : [];
  return {
    intent,
    title: messages.titleCudnn({ cuda, cudnn }),
    steps,
    findings: [
      ...judgeCudnn(machine, cuda, cudnn),
      ...judgeCudnnNeeds(
        lacking.filter((name) => !libraries.some((one) => one.component === name)),
      ).map((finding) =>
        isOwnToolkit(toolkit) || !lacking.includes('libcublas')
          ? finding
          : { ...finding, fix: howToAdd({ snapshot, os }, toolkit, 'libcublas') },
      ),
      ...(os.judgeCudnn?.(cudnn) ?? []),
      ...spared.findings,
      ...(await judgeRoom(loadsOf(steps), facts)),
    ],
    toolkit: { prefix, cuda, cudnn },
    downloads: downloadsOf(source, [...libraries, archive]),
    contents: archives.map((one) => ({
      archive: one,
      bytesOnDisk: sizeOnDisk(one),
      reason: libraries.includes(one) ? 'cudnn' : 'chosen',
    })),
    licences,
  };
};
