import { canAgree, type Advice, type AdviceRequest } from '../advisor/advise';
import { parseNeeds, type Needs } from '../advisor/needs';
import { systemOf } from '../compat/machine';
import { uniqueBy } from '../lists';
import { projectMessages as messages } from '../messages/project';
import type { Finding } from '../model/finding';
import type { ProjectAdvice, ProjectRequirement } from '../model/project';
import { lineOf, majorOf } from '../version';
import { likelyName, pinOf, textOf, type Dependency } from './dependency';
import type { ProjectFiles } from './files';
import { keepingInstalled, readInstalled, type Installed } from './installed';
import { adviseManager } from './manager';
import { cpuTwins, cudaPackages, frameworkOfPackage, torchCompanions } from './packages';
import { projectNeeds, type ProjectNeeds } from './project-needs';
import { judgePythons, pythonRangeOf } from './pythons';
import { readProject, type Project } from './read';

export type { Installed, ProjectFiles };

export interface Settled {
  /** To be put in the advisor's request. */
  needs: Needs;
  /** Adds the project to the advice for those needs. */
  complete: (advice: Advice) => Advice;
}

/** Keeps what is installed, where that serves. */
function preferInstalled(request: AdviceRequest, needs: Needs, installed: Installed): Needs | null {
  const goals = needs.goals.map((goal) => keepingInstalled(goal, installed) ?? goal);
  const kept = { ...needs, goals };
  const isAny = goals.some((goal, at) => goal !== needs.goals[at]);
  return isAny && canAgree({ ...request, needs: kept }) ? kept : null;
}

/** The lines that the frameworks' own packages stand for, or that would undo them. */
function isReplaced(
  { name }: Dependency,
  { frameworks }: Advice,
  hasOtherRuntime: boolean,
): boolean {
  return frameworks.some(
    ({ id }) =>
      frameworkOfPackage(name) === id ||
      name === cpuTwins[id] ||
      (id === 'pytorch' &&
        (torchCompanions.includes(name ?? '') ||
          (hasOtherRuntime && /^nvidia-.*-cu\d+$/.test(name ?? '')))),
  );
}

function requirementsOf(
  { reading }: Project,
  advice: Advice,
  { overruled }: ProjectNeeds,
): ProjectRequirement[] {
  const lines = reading.dependencies.filter(
    ({ isConda, isHint, isLocked }) => !isConda && !isHint && !isLocked,
  );
  // A frozen list pins the libraries of the build that it was frozen with.
  const cuda = advice.frameworks.find(({ id }) => id === 'pytorch')?.cuda;
  const pins = lines
    .filter(({ name }) => cudaPackages.test(name ?? ''))
    .flatMap((one) => pinOf(one) ?? []);
  const hasOtherRuntime = pins.length > 0 && !pins.some((pin) => lineOf(pin) === cuda);
  const compiled = advice.addOns.flatMap(({ compiledPackages }) => compiledPackages);
  const requirements = lines
    .filter((one) => !isReplaced(one, advice, hasOtherRuntime))
    .map((one) =>
      overruled.includes(one) && one.address === null
        ? { ...one, specifier: '', hashes: undefined }
        : one,
    )
    .map((one) => ({
      name: one.name ?? compiled.find((name) => name === likelyName(one)) ?? null,
      text: textOf(one),
      isEditable: one.isEditable === true,
      isConstraint: one.isConstraint === true,
      ...(one.hashes && { hashes: one.hashes }),
      origin: one.origin,
    }));
  return uniqueBy(requirements, ({ text, isConstraint }) => `${String(isConstraint)} ${text}`);
}

function changedBuilds(hinted: Needs, { frameworks }: Advice): Finding[] {
  return frameworks.flatMap(({ id, title, version, cuda }): Finding[] => {
    const goal = hinted.goals.find(({ framework }) => framework.id === id);
    const isSameCuda = [undefined, cuda, String(majorOf(cuda))].includes(goal?.cuda);
    if (isSameCuda && lineOf(goal?.version ?? version ?? '') === lineOf(version ?? '')) return [];
    const meant =
      `${title} ${goal?.version ?? ''}`.trim() + (goal?.cuda ? ` (CUDA ${goal.cuda})` : '');
    const message = messages.otherBuild({ meant, label: `${title} ${version ?? ''}`.trim(), cuda });
    return [{ id: 'project-build-changed', severity: 'warning', message }];
  });
}

function withProject(
  advice: Advice,
  project: Project,
  read: ProjectNeeds,
  more: Finding[],
): Advice {
  const { reading, ownPackage, cmake } = project;
  const python = pythonRangeOf(reading);
  const findings = [
    ...reading.findings,
    ...read.findings,
    ...more,
    ...judgePythons(python, reading.target.python, advice.frameworks),
  ];
  const isOverridden = findings.some(({ id }) => id === 'project-build-changed');
  const described: ProjectAdvice = {
    folder: reading.files.folder,
    files: reading.names,
    needsGpu: read.needsGpu,
    needsNvcc:
      read.needs.hasCompileGoal || advice.addOns.some(({ compiles }) => compiles !== 'never'),
    python,
    manager: adviseManager(project, advice.frameworks, isOverridden),
    requirements: requirementsOf(project, advice, read),
    // With no build advised, the project's own index is the one that serves.
    indexes: reading.indexes.map((index) => ({
      ...index,
      isFrameworks: index.isFrameworks && advice.frameworks.length > 0,
    })),
    ownPackage,
    hasCmakeCuda: cmake !== null,
    mayLinkStatically: project.mayLinkStatically,
  };
  const ofGpu = read.needsGpu ? advice : { ...advice, reasons: [], findings: [], conflict: null };
  const blocker = findings.find(({ severity }) => severity === 'error');
  const conflict =
    ofGpu.conflict ??
    (blocker ? { message: blocker.message, remedy: blocker.fix ?? blocker.message } : null);
  return {
    ...ofGpu,
    ok: conflict === null,
    conflict,
    findings: [...ofGpu.findings, ...findings],
    project: described,
  };
}

/**
 * What is to run: the typed goals, with a project's where there is one. `installed` is of the
 * environment that they are for; absent, the project's own is looked at.
 */
export async function settleNeeds(
  request: AdviceRequest,
  files: ProjectFiles | null,
  installed?: Installed,
): Promise<Settled> {
  const typed = parseNeeds(request.goals);
  if (!files) {
    return {
      needs: preferInstalled(request, typed, installed ?? {}) ?? typed,
      complete: (advice) => advice,
    };
  }
  const project = await readProject(files, {
    system: systemOf(request.machine),
    python: request.python,
  });
  const present = installed ?? (await readInstalled(files));
  const [hinted, firm] = [projectNeeds(project, typed, true), projectNeeds(project, typed, false)];
  const settled = (read: ProjectNeeds, needs: Needs, isChanged = false): Settled => ({
    needs,
    complete: (advice) =>
      withProject(advice, project, read, isChanged ? changedBuilds(hinted.needs, advice) : []),
  });

  const kept = preferInstalled(request, hinted.needs, present);
  if (kept) return settled(hinted, kept);
  // What works is not replaced for the sake of a hint, unless a tool is going to follow that.
  const tolerated = project.managed ? null : preferInstalled(request, firm.needs, present);
  if (tolerated) return settled(firm, tolerated);
  const agrees = ({ needs }: ProjectNeeds): boolean => canAgree({ ...request, needs });
  if (agrees(hinted) || !agrees(firm)) return settled(hinted, hinted.needs);
  return settled(firm, preferInstalled(request, firm.needs, present) ?? firm.needs, true);
}
