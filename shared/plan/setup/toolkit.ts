// The least toolkit that serves a set-up: one that is there, or else a new one beside the default.
import type { Advice } from '../../advisor/advise';
import { Failure } from '../../failure';
import { filterAsync } from '../../lists';
import { bindingOfClaim } from '../../model/claims';
import type { InstallIntent, SetupIntent } from '../../model/intent';
import type { Plan } from '../../model/plan';
import type { Tooling } from '../../model/python-setup';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { wheelHeaders } from '../../python/build-settings';
import { lineOf, majorOf, matchesVersion } from '../../version';
import { isOwnToolkit, isPackaged, newestToolkitFirst } from '../find-toolkit';
import { planInstall } from '../install';
import { earlierInstall } from '../install/find-destination';
import type { Home, Question, SetupFacts } from './facts';

/** PyTorch's headers include theirs. */
const TORCH_LIBRARIES = ['libcublas', 'libcusparse', 'libcusolver', 'libcurand'];
const USUAL_LIBRARIES = [...TORCH_LIBRARIES, 'libcufft'];

export interface ToolkitNeed {
  advice: Advice;
  question: Question;
  home: Home | null;
  /** The names of the packages that the environment will hold. Null: another tool decides. */
  packages: string[] | null;
}

export type ToolkitPart = Pick<
  Plan,
  'steps' | 'findings' | 'toolkit' | 'downloads' | 'licences'
> & { tooling: Tooling | null };

/** NVIDIA's wheels, on which PyTorch depends on Linux, hold the libraries' headers too. */
function hasWheelHeaders({ advice, packages }: ToolkitNeed, { platform }: Snapshot): boolean {
  const isOnLinux =
    platform === 'linux-x86_64' && advice.frameworks.some(({ id }) => id === 'pytorch');
  // `exec`, under which another tool builds, knows nothing of an environment's headers.
  return isOnLinux && (packages?.some((name) => name.startsWith('nvidia-cusparse')) ?? false);
}

function librariesFor(need: ToolkitNeed, snapshot: Snapshot): string[] {
  const { frameworks, addOns, project } = need.advice;
  const compiling = addOns.filter(({ compiles }) => compiles !== 'never');
  if (
    project?.hasCmakeCuda ||
    frameworks.some(({ bringsCuda }) => !bringsCuda) ||
    compiling.length === 0
  ) {
    return USUAL_LIBRARIES;
  }
  if (compiling.some(({ framework }) => framework !== null) && !hasWheelHeaders(need, snapshot)) {
    return TORCH_LIBRARIES;
  }
  return compiling.some(({ needsLibraries }) => needsLibraries) ? ['libcublas'] : [];
}

function needsCudnn({ frameworks, cudnn }: Advice): boolean {
  return cudnn !== null && frameworks.some(({ id, bringsCuda }) => !bringsCuda && id !== 'cupy');
}

async function isComplete(
  { prefix, cudnn, receipt }: Toolkit,
  libraries: string[],
  advice: Advice,
  facts: SetupFacts,
): Promise<boolean> {
  const isLean = receipt?.archives.some((archive) => archive.withoutStaticLibraries);
  if (isLean && advice.project?.mayLinkStatically) return false;
  const names = await facts.librariesIn(prefix);
  const holds = (library: string): boolean =>
    names.some((name) => name.includes(library.slice('lib'.length)));
  return libraries.every(holds) && (cudnn !== null || !needsCudnn(advice));
}

/** Those that can build for the advised frameworks: the one bound already, then PyTorch's own line. */
async function fittingToolkits(
  { advice, question, home }: ToolkitNeed,
  snapshot: Snapshot,
  facts: SetupFacts,
): Promise<Toolkit[]> {
  const bound = snapshot.claims.user
    .map(bindingOfClaim)
    .find((one) => one?.environment === home?.prefix)?.prefix;
  const rank = ({ prefix, version, isActive }: Toolkit): number =>
    4 * Number(prefix === bound) +
    2 * Number(lineOf(version) === lineOf(advice.cuda)) +
    Number(isActive);
  // What is built here, and against no framework, takes the major of any toolkit that is there.
  const { frameworks, addOns } = advice;
  const isAnyMajor =
    frameworks.length === 0 &&
    addOns.length > 0 &&
    addOns.every(({ compiles }) => compiles === 'at-install');
  const candidates = newestToolkitFirst(snapshot.toolkits)
    .filter((one) => !isPackaged(one) || one.prefix === home?.prefix)
    .filter(({ version }) => isAnyMajor || majorOf(version) === majorOf(advice.cuda))
    .filter(
      ({ version }) => question.cuda === undefined || matchesVersion(version, lineOf(advice.cuda)),
    )
    .toSorted((left, right) => rank(right) - rank(left));
  return filterAsync(candidates, async ({ prefix, version: cuda }) => {
    if (!(await facts.hasCompiler(prefix))) return false;
    return (await facts.advise({ ...question, cuda }).catch(() => null))?.advice.ok ?? false;
  });
}

/** The advised line where the source has it, and else another of its major. */
async function versionsAtSource(
  { advice, question }: ToolkitNeed,
  own: Toolkit | undefined,
  facts: SetupFacts,
): Promise<Pick<Advice, 'cuda' | 'cudnn'>> {
  if (own) return { cuda: own.version, cudnn: own.cudnn ?? advice.cudnn };
  const cuda = question.cuda ?? String(majorOf(advice.cuda));
  const { advice: ofMajor, releases } = await facts.advise({ ...question, cuda, asksSource: true });
  const hasLine = releases?.cuda.some((release) => lineOf(release) === lineOf(advice.cuda));
  return hasLine && question.cuda === undefined
    ? { ...ofMajor, cuda: lineOf(advice.cuda) }
    : ofMajor;
}

/** A program of the user's own may link anything, and a source may hold only some libraries. */
async function planLeast(
  install: InstallIntent,
  libraries: string[],
  snapshot: Snapshot,
  facts: SetupFacts,
): Promise<Plan> {
  if (libraries !== USUAL_LIBRARIES) {
    try {
      return await planInstall(
        { ...install, preset: 'compiler', components: libraries },
        snapshot,
        facts,
      );
    } catch (error) {
      if (!(error instanceof Failure && error.code === 'unknown-component')) throw error;
    }
  }
  return planInstall({ ...install, preset: 'recommended' }, snapshot, facts);
}

export async function planToolkit(
  need: ToolkitNeed,
  intent: SetupIntent,
  snapshot: Snapshot,
  facts: SetupFacts,
): Promise<ToolkitPart> {
  const { advice } = need;
  if (!advice.needsToolkit) return { steps: [], findings: [], tooling: null };
  const libraries = librariesFor(need, snapshot);
  const toolingOf = ({ prefix, cuda }: { prefix: string; cuda: string }): Tooling => {
    return { prefix, cuda, headers: hasWheelHeaders(need, snapshot) ? wheelHeaders(cuda) : [] };
  };
  const fitting = await fittingToolkits(need, snapshot, facts);
  const [ready] = await filterAsync(fitting, (one) => isComplete(one, libraries, advice, facts));
  if (ready) {
    const toolkit = { prefix: ready.prefix, cuda: ready.version, cudnn: ready.cudnn };
    return { steps: [], findings: [], toolkit, tooling: toolingOf(toolkit) };
  }
  // One of ours for this user gets what it lacks, with no administrator.
  const own = fitting.find((one) => isOwnToolkit(one) && one.scope === (intent.scope ?? 'user'));
  const { cuda, cudnn } = await versionsAtSource(need, own, facts);
  const install: InstallIntent = {
    kind: 'install',
    ...{ cuda, prefix: own?.prefix, source: intent.source, force: intent.force },
    scope: intent.scope ?? 'user',
    cudnn: needsCudnn(advice) ? (cudnn ?? 'auto') : 'none',
    noDefault: true,
  };
  // Other programs may link the static libraries of a toolkit that is there, so they stay.
  const earlier = await earlierInstall(install, snapshot, cuda, facts);
  const staticLibraries = advice.project?.mayLinkStatically || (earlier ? undefined : false);
  const { steps, findings, toolkit, downloads, licences } = await planLeast(
    { ...install, staticLibraries },
    libraries,
    snapshot,
    facts,
  );
  return {
    steps,
    findings,
    toolkit,
    downloads,
    licences,
    tooling: toolkit ? toolingOf(toolkit) : null,
  };
}
