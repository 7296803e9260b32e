import { constants } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { PythonInspection } from '../../../../shared/doctor/python/inspection';
import { addOnOfPackage } from '../../../../shared/goals';
import { flatMapAsync, uniqueBy } from '../../../../shared/lists';
import type { Environment } from '../../../../shared/model/basics';
import type { Snapshot } from '../../../../shared/model/snapshot';
import { frameworkOfBuild } from '../../../../shared/python/faults/framework-packages';
import { normalName } from '../../../../shared/python/packages';
import { os } from '../../../os';
import { isPresent, pathsIn, programsOnPath, realPathOf } from '../../../os/look';
import { activePythons, currentFolder, kindOfPython } from '../../../os/python-folders';
import { addOnVariables, contentsOf } from '../../../python/contents';
import { distributionsAt, metadataText, METADATA_FOLDER } from '../../../python/distributions';
import { hasHeaders, layoutOf } from './layout';

async function versionsAt(sites: string[]): Promise<Record<string, string>> {
  const folders = await flatMapAsync(sites, (site) => pathsIn(site, METADATA_FOLDER));
  const pairs = folders.flatMap((folder): [string, string][] => {
    const [, name, version = ''] =
      /^(\w[\w.]*)-(\d[^-]*).*\.\w+-info$/.exec(basename(folder)) ?? [];
    return name === undefined ? [] : [[normalName(name), version]];
  });
  return Object.fromEntries(uniqueBy(pairs, ([name]) => name));
}

async function condaToolOf(prefix: string): Promise<string> {
  const history = await metadataText(join(prefix, 'conda-meta', 'history'));
  return (
    /^# cmd: .*?\b(conda|mamba|micromamba)(?:\.exe|-script\.py)? /m.exec(history)?.[1] ?? 'conda'
  );
}

/** `prefix` is a real path. */
export async function inspectPython(
  prefix: string,
  snapshot: Snapshot,
  isNamed = false,
): Promise<PythonInspection> {
  const kind = await kindOfPython(prefix);
  const layout = await layoutOf(prefix, kind);
  const { sites, inherited, ...places } = layout;
  const versions = await versionsAt([...sites, ...inherited]);
  if (!Object.keys(versions).some((name) => frameworkOfBuild(name) ?? addOnOfPackage(name)))
    return { prefix, kind, versions };
  const [own, others] = await Promise.all([
    distributionsAt(sites, prefix),
    distributionsAt(inherited, layout.base),
  ]);
  const all = [...own, ...others.map((one) => ({ ...one, isReplaceable: false }))];
  const marker = join(prefix, 'lib', `python${layout.python ?? ''}`, 'EXTERNALLY-MANAGED');
  const details = {
    ...places,
    ...(await contentsOf(
      prefix,
      uniqueBy(all, ({ name }) => name),
      snapshot,
    )),
    hasHeaders: await hasHeaders(layout),
    isClosed:
      kind === 'shared' ? await isPresent(marker) : !(await isPresent(prefix, constants.W_OK)),
    condaTool: await condaToolOf(prefix),
    variables: addOnVariables(),
    isNamed,
  };
  return { prefix, kind, versions, details };
}

/** The folder of the Python that a terminal starts. */
async function defaultPython(environments: Environment[]): Promise<string[]> {
  const names = ['python3', 'python'].map((name) => os.toolchain.programName(name));
  const [program] = await flatMapAsync(environments, (one) => programsOnPath(names, one));
  if (program === undefined) return [];
  const prefixOf = (path: string): string =>
    /^(bin|Scripts)$/i.test(basename(dirname(path))) ? dirname(dirname(path)) : dirname(path);
  // A venv's interpreter is a link that leads out of it.
  if ((await kindOfPython(prefixOf(program))) === 'venv') return [prefixOf(program)];
  return [prefixOf((await realPathOf(program)) ?? program)];
}

/** The active environment or else the default Python, the current project's, and those that are named. */
export async function inspectPythons(
  snapshot: Snapshot,
  named: string[],
  others: string[] = [],
): Promise<PythonInspection[]> {
  // Ours comes first: a new terminal has lost the environment that the user switched on.
  const environments = [process.env as Environment, snapshot.environment];
  const realPaths = (folders: string[]): Promise<string[]> =>
    flatMapAsync(folders, async (folder) => [(await realPathOf(folder)) ?? []].flat());
  const [active] = await realPaths(environments.flatMap(activePythons));
  const [asked, near] = await Promise.all([
    realPaths(named),
    realPaths([
      ...(active === undefined ? await defaultPython(environments) : [active]),
      ...['.venv', 'venv'].map((name) => join(currentFolder(), name)),
      ...others,
    ]),
  ]);
  return Promise.all(
    [...new Set([...asked, ...near])].map((one) =>
      inspectPython(one, snapshot, asked.includes(one)),
    ),
  );
}
