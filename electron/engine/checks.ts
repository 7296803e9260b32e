import type { Check, PythonEnvironment, StarterProject } from '../../shared/model/check';
import { takeSnapshot } from '../probe/snapshot';
import { createStarterProject, type StarterRequest } from '../starter/create';
import { checkFrameworks } from '../verify/frameworks/check-frameworks';
import { listPythons } from '../verify/frameworks/pythons';
import { verifyToolkit } from '../verify/verify';
import { adviserOf } from './failed-checks';
import { records } from './history';
import type { Look } from './machine';

type VerifyRequest = Omit<Parameters<typeof verifyToolkit>[0], 'snapshot'>;

export async function verify(request: VerifyRequest, look: Look = takeSnapshot): Promise<Check[]> {
  const snapshot = await look();
  return verifyToolkit({ ...request, snapshot, advise: adviserOf(snapshot, request.signal) });
}

/** The environments that this user's set-ups have filled, the newest first. They may be gone. */
async function environmentsSetUp(): Promise<string[]> {
  const runs = [...(await records.runStates('user')).keys()].sort().reverse();
  const headers = await Promise.all(runs.map((run) => records.runHeader('user', run)));
  return [...new Set(headers.flatMap((header) => header?.plan.python?.environment ?? []))];
}

export async function findPythons(request: {
  chosen?: string | undefined;
}): Promise<PythonEnvironment[]> {
  // Damaged records are History's to report, and no reason to list no Python.
  return listPythons(request.chosen, await environmentsSetUp().catch(() => []));
}

export async function checkPython(python: string, look: Look = takeSnapshot): Promise<Check[]> {
  return checkFrameworks({ python, snapshot: await look() });
}

export async function createProject(
  request: Omit<StarterRequest, 'snapshot'>,
  look: Look = takeSnapshot,
): Promise<StarterProject> {
  return createStarterProject({ ...request, snapshot: await look() });
}
