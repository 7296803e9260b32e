import { judgeDriver } from '../compat/judge-driver';
import { judgeGpus } from '../compat/judge-gpus';
import { driverMeets, driverNeed, runsOnGpu } from '../compat/lookup';
import { knownGpus, machineOf, systemOf } from '../compat/machine';
import { cudaImages } from '../compat/tables/images';
import { aptMessages } from '../messages/apt';
import { compatMessages } from '../messages/compat';
import { dockerMessages as messages } from '../messages/docker';
import type { Finding } from '../model/finding';
import type { IntentOf } from '../model/intent';
import type { Plan } from '../model/plan';
import type { Snapshot } from '../model/snapshot';
import type { Standing } from '../model/standing';
import type { Step } from '../model/steps';
import type { Text } from '../text';
import { lineOf } from '../version';
import { addRepository, type Repository } from './apt-repository';
import { DAEMON_JSON } from '../parse/docker-config';

export const CONTAINER_TOOLKIT = 'nvidia-container-toolkit';

export interface DockerFacts {
  /** `client`: the daemon runs elsewhere, as Docker Desktop's does. */
  docker: 'engine' | 'client' | 'snap' | 'absent';
  hasToolkit: boolean;
  hasRuntime: boolean;
}

export interface DockerImages {
  cuda: string;
  /** Small, for the test. */
  base: string;
  /** With nvcc, to build in. */
  devel: string;
  /** Docker's arguments for the test. */
  test: string[];
}

/** The active toolkit's release if the driver runs it in full, as images demand; else the newest. */
export function matchingImages(snapshot: Snapshot): DockerImages {
  const machine = machineOf(snapshot);
  const runnable = cudaImages.filter(({ cuda }) => {
    const full = driverNeed(machine, cuda)?.full ?? '0';
    const fitsGpus = knownGpus(machine).every((gpu) => runsOnGpu(cuda, gpu.computeCapability));
    return fitsGpus && driverMeets(machine, full);
  });
  const active = lineOf(snapshot.toolkits.find((toolkit) => toolkit.isActive)?.version ?? '');
  const { cuda = '', system = '' } =
    runnable.find((image) => lineOf(image.cuda) === active) ??
    runnable.at(-1) ??
    cudaImages[0] ??
    {};
  const base = `nvidia/cuda:${cuda}-base-${system}`;
  const test = ['run', '--rm', '--gpus', 'all', base, 'nvidia-smi'];
  return { cuda, base, devel: `nvidia/cuda:${cuda}-devel-${system}`, test };
}

function setUp(
  snapshot: Snapshot,
  repository: Repository | null,
): Pick<Plan, 'steps' | 'findings'> {
  const summary = messages.configure({ path: DAEMON_JSON });
  const configure: Step = { kind: 'docker-runtime', scope: 'system', summary };
  const message = messages.restartStopsContainers();
  const warning: Finding = {
    id: 'docker-restart',
    severity: 'warning',
    message,
    isBeforehand: true,
  };
  if (!repository) return { steps: [configure], findings: [warning] };

  const added = addRepository(snapshot, repository);
  const install: Step = {
    kind: 'apt-install',
    scope: 'system',
    summary: aptMessages.installPackages({ packages: CONTAINER_TOOLKIT }),
    irreversible: true,
    packages: [CONTAINER_TOOLKIT],
  };
  return { steps: [...added.steps, install, configure], findings: [...added.findings, warning] };
}

/** Whether the plan will install the Container Toolkit, and so needs its repository. */
export function needsRepository(snapshot: Snapshot, facts: DockerFacts): boolean {
  return facts.docker === 'engine' && !facts.hasToolkit && machineOf(snapshot).gpus?.length !== 0;
}

export function dockerPlan(
  intent: IntentOf<'docker'>,
  snapshot: Snapshot,
  facts: DockerFacts,
  repository: Repository | null,
): Plan {
  const machine = machineOf(snapshot);
  const { cuda, devel, test } = matchingImages(snapshot);
  const aboutGpu = [...judgeGpus(machine, cuda), ...judgeDriver(machine, cuda)];
  const base = { intent, title: messages.title(), steps: [] };
  const stop = (title: Text, finding: Finding): Plan => ({
    ...base,
    standing: { id: finding.id, tone: 'info', title, message: finding.message },
    findings: [finding],
  });
  const nextSteps = [
    messages.test({ command: `docker ${test.join(' ')}` }),
    messages.image({ image: devel }),
  ];
  const note = (standing: Standing): Plan => ({
    ...base,
    standing,
    findings: [{ id: standing.id, severity: 'info', message: standing.message }, ...aboutGpu],
    nextSteps,
  });

  if (machine.gpus?.length === 0) {
    const message = messages.noGpu();
    const fix = machine.isWsl ? { fix: compatMessages.driverInWindows() } : {};
    return stop(messages.noGpuTitle(), { id: 'no-gpu', severity: 'warning', message, ...fix });
  }
  if (systemOf(machine) === 'windows' || (machine.isWsl && facts.docker === 'client')) {
    const title = messages.desktopTitle();
    return note({ id: 'docker-desktop', tone: 'info', title, message: messages.desktop() });
  }
  const needsEngine = { severity: 'error', fix: messages.installDocker() } as const;
  if (facts.docker === 'snap')
    return stop(messages.snapTitle(), {
      ...needsEngine,
      id: 'docker-snap',
      message: messages.snap(),
    });
  if (facts.docker !== 'engine') {
    const message = messages.noDocker();
    return stop(messages.noDockerTitle(), { ...needsEngine, id: 'docker-missing', message });
  }
  if (facts.hasToolkit && facts.hasRuntime) {
    const title = messages.readyTitle();
    return note({ id: 'docker-ready', tone: 'good', title, message: messages.ready() });
  }
  const standing: Standing = {
    id: 'docker-gpu-runtime-missing',
    tone: 'info',
    title: messages.notReadyTitle(),
    message: facts.hasToolkit ? messages.lacksRuntime() : messages.lacksToolkit(),
  };
  const { steps, findings } = setUp(snapshot, repository);
  return { ...base, standing, steps, findings: [...findings, ...aboutGpu], nextSteps };
}
