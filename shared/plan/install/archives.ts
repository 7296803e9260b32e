import { selectComponents } from '../../catalog/select';
import { sizeOnDisk } from '../../catalog/size-on-disk';
import { isSamePlacement } from '../../catalog/static-libraries';
import { planMessages as messages } from '../../messages/plan';
import type { Archive } from '../../model/archive';
import type { Component } from '../../model/catalog';
import type { InstallIntent } from '../../model/intent';
import type { Content, Licence } from '../../model/plan';
import type { Step, StepOf } from '../../model/steps';
import { systems } from '../../os';
import type { Text } from '../../text';
import { lineOf } from '../../version';
import { cudnnVersionOf, describeArchives } from '../cudnn';
import { applicableComponents, judgeCarriedOver } from './carried-over';
import { isInTheWay, judgeDestination } from './destination';
import type { Planner } from '../facts';
import type { EnvironmentChoice } from '../../model/receipt';
import { downloadsOf } from '../source';
import { partsWithStaticChoice, withStaticChoiceTold } from '../static-choice';
import { chooseVersions, type ArchiveVersions } from './archive-versions';
import { distinctLicences, finishInstall, type Route } from './finish';

export function installTitle(cuda: string, cudnn: string | null): Text {
  return cudnn === null
    ? messages.titleInstall({ cuda })
    : messages.titleInstallBoth({ cuda, cudnn });
}

/** What was asked for, and what is installed already: an install only ever adds. */
function chooseComponents(
  intent: InstallIntent,
  { release, cudnn }: ArchiveVersions,
  before: Archive[],
): Component[] {
  const isInstalled = ({ archive }: Component): boolean =>
    before.some(({ component }) => component === archive.component);
  const components = applicableComponents(intent, release);
  const selection = { preset: intent.preset, components, withCudnn: cudnn !== null };
  const asked = selectComponents(release, selection).filter(
    // A lock names all that there is to be, whatever else this source could add.
    ({ archive }) => intent.lock === undefined || intent.components?.includes(archive.component),
  );
  return release.components.filter((one) => asked.includes(one) || isInstalled(one));
}

function fileSteps(
  { source, release, destination }: ArchiveVersions,
  choice: EnvironmentChoice,
  change: { archives: Archive[]; kept: Archive[]; drop: string[]; licences: Licence[] },
): Step[] {
  const { prefix, scope, installed } = destination;
  const { archives, kept, drop } = change;
  const isRecorded =
    installed?.version === release.version &&
    installed.receipt?.environment.items?.join() === choice.items?.join() &&
    installed.receipt?.environment.hostCompiler === choice.hostCompiler;
  if (isRecorded && archives.length + drop.length === 0) return [];
  const describe = installed ? messages.placeWithBackups : messages.place;
  const placing: StepOf<'place-archives'> = {
    kind: 'place-archives',
    summary:
      archives.length === 0
        ? messages.updateReceipt({ prefix })
        : describe({ prefix, components: describeArchives(archives) }),
    ...{ scope, prefix, source: source.id, archives, drop },
    ...(kept.length > 0 && { kept }),
    cuda: release.version,
    ownsToolkit: true,
    environment: choice,
    licences: change.licences.map(({ name }) => name),
  };
  const place = withStaticChoiceTold(placing, installed?.receipt?.archives ?? []);
  if (!isInTheWay(destination.contents)) return [place];
  const summary = messages.moveLeftovers({ prefix });
  return [{ kind: 'move-aside', scope, path: prefix, summary }, place];
}

/** The usual install, from NVIDIA's archives. */
export const planFromArchives: Planner<'install'> = async (intent, snapshot, facts) => {
  const versions = await chooseVersions(intent, snapshot, facts);
  const { source, release, destination } = versions;
  const { prefix, scope, installed } = destination;
  const os = systems[snapshot.platform];
  const cuda = release.version;
  const before = installed?.receipt?.archives ?? [];

  const keptCudnn = before.find(({ component }) => component === 'cudnn');
  const cudnn = versions.cudnn ?? (keptCudnn ? { archive: keptCudnn, licence: null } : null);
  const chosen = [...chooseComponents(intent, versions, before), ...(cudnn ? [cudnn] : [])];
  const parts = await partsWithStaticChoice(chosen, intent, before, facts);
  const names = parts.map(({ archive }) => archive.component);
  const arriving = parts.filter(
    ({ archive }) =>
      destination.incomplete.includes(archive.component) ||
      !before.some((one) => isSamePlacement(one, archive)),
  );
  const licences = distinctLicences(arriving);
  // A source with fewer components takes nothing away; only another release can drop one.
  const gone = installed?.version === cuda ? [] : before.map(({ component }) => component);
  const drop = gone.filter((name) => !names.includes(name));
  const components = [...new Set([...names, ...before.map((one) => one.component)])].filter(
    (name) => !drop.includes(name),
  );

  const toolkit = { prefix, cuda, cudnn: cudnn && cudnnVersionOf(cudnn.archive), components };
  const suggestion = os.join(prefix, `cuda-${lineOf(cuda)}`);
  const moveLeftovers = intent.moveLeftovers ?? false;
  // A cuDNN that was not asked for is no part of the new release, and may not be at its source.
  const kept = (installed?.version === cuda ? [] : parts)
    .filter((part) => !arriving.includes(part))
    .map(({ archive }) => archive)
    .filter(({ component }) => component !== 'cudnn' || versions.cudnn !== null);
  const change = { archives: arriving.map(({ archive }) => archive), kept, drop, licences };
  const withoutCudnn = chooseComponents(intent, { ...versions, cudnn: null }, before);
  const contents = parts.map((part): Content => {
    const { archive } = part;
    const isChosen = [cudnn, ...withoutCudnn].some(
      (one) => one?.archive.component === archive.component,
    );
    const reason = !arriving.includes(part) ? 'installed' : isChosen ? 'chosen' : 'cudnn';
    return { archive, bytesOnDisk: sizeOnDisk(archive), reason };
  });

  const route: Route = {
    ...{ toolkit, scope, installed, licences, contents },
    title: installTitle(cuda, toolkit.cudnn),
    steps: (choice) => fileSteps(versions, choice, change),
    findings: [
      ...judgeDestination(destination, { cuda, moveLeftovers, suggestion }),
      ...versions.findings,
      ...judgeCarriedOver(intent, release, toolkit),
    ],
    // The whole set-up, with what is installed already.
    downloads: downloadsOf(
      source,
      parts.map(({ archive }) => archive),
    ),
  };
  return finishInstall(route, intent, snapshot, facts);
};
