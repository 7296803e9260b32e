import { homedir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import { usageFailure } from '../../../shared/failure';
import { privilegeMessages } from '../../../shared/messages/privilege';
import { frameworkMessages as messages } from '../../../shared/messages/frameworks';
import type { Environment } from '../../../shared/model/basics';
import type { PythonEnvironment } from '../../../shared/model/check';
import { unquote } from '../../../shared/version';
import { resolveTypedPath } from '../../common/typed-path';
import { os } from '../../os';
import { filterAsync, flatMapAsync, uniqueBy } from '../../../shared/lists';
import { isProgram, pathsIn, programsOnPath } from '../../os/look';
import { mayRun } from '../../os/root-trust';
import { condaFolders, condaFoldersNamed } from '../../os/conda';
import { activePythons, interpreterIn, projectPythons } from '../../os/python-folders';
import { limitsOf, runProgram } from '../run-program';
import { environmentToCheck } from '../terminal';
import { frameworkProbes } from './probes';
import describePython from './scripts/describe-python.py?raw';

type Candidate = Pick<PythonEnvironment, 'path' | 'origin'>;

const descriptionSchema = z.object({
  version: z.string(),
  prefix: z.string(),
  modules: z.array(z.string()),
  has: z.object({ pip: z.boolean(), venv: z.boolean(), headers: z.boolean() }).optional(),
});

async function candidatesIn(environment: Environment): Promise<Candidate[]> {
  // Ours comes first: a new terminal has lost the environment that the user switched on.
  const active = [process.env as Environment, environment].flatMap(activePythons);
  const names = ['python3', 'python'].map((name) => os.toolchain.programName(name));
  const tagged = async (
    origin: Candidate['origin'],
    paths: Promise<string[]>,
  ): Promise<Candidate[]> => (await paths).map((path) => ({ path, origin }));
  const found = await Promise.all([
    tagged('active', flatMapAsync(active, interpreterIn)),
    tagged('path', programsOnPath(names, environment)),
    tagged('conda', flatMapAsync(await condaFolders(environment), interpreterIn)),
  ]);
  return uniqueBy(found.flat(), ({ path }) => path);
}

/** Null for what is no working Python 3, such as Windows' shortcut to its Store. */
async function describe(
  candidate: Candidate,
  environment: Environment,
): Promise<PythonEnvironment | null> {
  const probes = Object.entries(frameworkProbes);
  const args = ['-B', '-c', describePython, ...probes.map(([, { module }]) => module)];
  const options = { ...limitsOf({ timeoutSeconds: 30 }), environment };
  const { ending, output } = await runProgram(candidate.path, args, options);
  const line = /^\{"version".*$/m.exec(output)?.[0];
  if (ending !== 'ok' || line === undefined) return null;
  const { modules, ...described } = descriptionSchema.parse(JSON.parse(line));
  const frameworks = probes.filter(([, { module }]) => modules.includes(module)).map(([id]) => id);
  return { ...candidate, ...described, frameworks };
}

/** `typed` is an interpreter, an environment's or its project's folder, or a name on PATH or among conda's. */
export async function pythonAt(
  typed: string,
  environment: Environment,
): Promise<PythonEnvironment> {
  const name = unquote(typed);
  const place = resolveTypedPath(typed);
  const isBare = !/[\\/]/.test(name);
  const condaNamesakes = isBare ? await condaFoldersNamed(name, environment) : [];
  const [path] = [
    ...(await filterAsync([place], isProgram)),
    ...(await interpreterIn(place)),
    ...(isBare ? await programsOnPath([name, os.toolchain.programName(name)], environment) : []),
    ...(await flatMapAsync([...condaNamesakes, ...projectPythons([place])], interpreterIn)),
  ];
  if (path && !(await mayRun(path)))
    throw usageFailure('not-a-python', privilegeMessages.notRun({ path }));
  const python = path && (await describe({ path, origin: 'chosen' }, environment));
  if (!python) throw usageFailure('not-a-python', messages.notAPython({ typed: name }));
  return python;
}

async function describeAll(
  candidates: Candidate[],
  environment: Environment,
): Promise<PythonEnvironment[]> {
  const inTurn = pLimit(4);
  const described = await Promise.all(
    candidates.map((candidate) => inTurn(describe, candidate, environment)),
  );
  return described.filter((python) => python !== null);
}

export async function pythonsIn(environment: Environment): Promise<PythonEnvironment[]> {
  const described = await describeAll(await candidatesIn(environment), environment);
  return uniqueBy(described, ({ prefix }) => prefix);
}

/** Every interpreter that a new environment could be made from, the usual one first. */
export async function basePythons(environment: Environment): Promise<PythonEnvironment[]> {
  const { APPDATA = '', LOCALAPPDATA = '', PROGRAMFILES = '' } = environment;
  const homes = [
    join(homedir(), '.local/share/uv/python'),
    join(homedir(), '.pyenv/versions'),
    ...(APPDATA ? [join(APPDATA, 'uv/python'), join(LOCALAPPDATA, 'Programs/Python')] : []),
  ];
  const folders = [
    ...(await flatMapAsync(homes, (home) => pathsIn(home))),
    ...(PROGRAMFILES ? await pathsIn(PROGRAMFILES, /^Python3/i) : []),
  ];
  const names = Array.from({ length: 14 }, (_, index) => `python3.${index + 7}`);
  const paths = [
    ...(await programsOnPath(names, environment)),
    ...(await flatMapAsync(folders, interpreterIn)),
  ];
  const usual = await candidatesIn(environment);
  const candidates = [
    ...usual.filter(({ origin }) => origin === 'path'),
    ...paths.map((path): Candidate => ({ path, origin: 'path' })),
    ...usual.filter(({ origin }) => origin !== 'path'),
  ];
  return uniqueBy(
    await describeAll(candidates, environment),
    ({ version, prefix }) => version + prefix,
  );
}

/** The chosen one, those in `folders`, the active one, those on PATH and conda's, each once. */
export async function listPythons(
  chosen: string | undefined,
  folders: string[],
): Promise<PythonEnvironment[]> {
  const environment = await environmentToCheck();
  const paths = await flatMapAsync(folders, interpreterIn);
  const found = await Promise.all([
    chosen === undefined ? [] : pythonAt(chosen, environment),
    describeAll(
      paths.map((path) => ({ path, origin: 'chosen' })),
      environment,
    ),
    pythonsIn(environment),
  ]);
  return uniqueBy(found.flat(), ({ prefix }) => prefix);
}
