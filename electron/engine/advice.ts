import {
  counsel,
  needsSource,
  type CounselRequest,
  type Stock,
} from '../../shared/advisor/counsel';
import {
  describedMachine,
  isDescribed,
  unusedCompiler,
  type MachineDescription,
} from '../../shared/advisor/described-machine';
import { servingToolkit } from '../../shared/advisor/installed';
import {
  notesOnPatches,
  requireReleasedCuda,
  requireReleasedCudnn,
} from '../../shared/advisor/known-release';
import { pipLead } from '../../shared/advisor/pip';
import { aptStock, archiveStock } from '../../shared/catalog/stock';
import { machineOf } from '../../shared/compat';
import { withTablesAge } from '../../shared/compat/tables-age';
import type { Releases } from '../../shared/model/catalog';
import type { Counsel } from '../../shared/model/choices';
import type { InstallIntent } from '../../shared/model/intent';
import type { Snapshot } from '../../shared/model/snapshot';
import { repositoryName } from '../../shared/plan/apt-repository';
import { settleNeeds, type Installed } from '../../shared/project';
import { os } from '../os';
import { takeSnapshot } from '../probe/snapshot';
import { facts } from './facts';
import type { Look } from './machine';
import { openProject } from './project';
import { openSource } from './source';

/** `prefix` names the toolkit that is added to, whose own source serves where none is named. */
type Origin = Pick<InstallIntent, 'source' | 'method' | 'prefix'>;

export interface AdviceQuestion extends Omit<CounselRequest, 'machine' | 'needs'> {
  /** A project's folder, as typed. */
  project?: string | undefined;
  /** The packages of the environment that it is for. Absent: those of the project's own. */
  installed?: Installed | undefined;
  /** Another machine than this one. */
  described?: MachineDescription;
  /** Where a toolkit would come from. Absent: the choice is among all that NVIDIA has released. */
  from?: Origin;
}

async function stockOf(from: Origin, snapshot: Snapshot): Promise<Stock> {
  const toolkit = snapshot.toolkits.find(({ prefix }) => prefix === from.prefix);
  const source = openSource(from.source, toolkit?.receipt?.source);
  return from.method === 'apt'
    ? aptStock(source.shown, await facts.aptIndex(source, repositoryName(snapshot)))
    : archiveStock(source, snapshot.platform);
}

/** What to install for some goals. A source is asked only if something would come from it. */
export async function askAdvice(
  { described = {}, from, project, installed, ...wish }: AdviceQuestion,
  look: Look = takeSnapshot,
): Promise<Counsel> {
  const snapshot = isDescribed(described) ? null : await look();
  const machine = snapshot ? machineOf(snapshot) : describedMachine(described, os.id);
  const files = project === undefined ? null : openProject(project);
  const { needs, complete } = await settleNeeds({ ...wish, machine }, files, installed);
  const request = { ...wish, machine, needs };
  const stock = from && snapshot && needsSource(request) ? await stockOf(from, snapshot) : null;
  let releases: Releases | null = null;
  const counselled = await counsel(
    request,
    stock
      ? { ...stock, releases: async (choose) => (releases = await stock.releases(choose)) }
      : undefined,
  );
  const advice = complete(counselled);
  // A source may have releases that are newer than our tables.
  if (!stock) {
    requireReleasedCuda(advice.cuda);
    if (advice.cudnn !== null) requireReleasedCudnn(advice.cudnn);
    advice.findings.push(...notesOnPatches(advice.cuda, advice.cudnn));
  }
  const toolkit = advice.needsToolkit ? servingToolkit(request, snapshot?.toolkits ?? []) : null;
  return {
    advice: { ...advice, findings: withTablesAge(advice.findings, Date.now()) },
    releases,
    commands: advice.frameworks.map((one) => ({ id: one.id, lead: pipLead(one), pip: one.pip })),
    installed: toolkit ? { cuda: toolkit.version, prefix: toolkit.prefix } : null,
    platform: machine.platform,
    unusedOption: unusedCompiler(described, machine) ?? null,
  };
}
