import { basename, join } from 'node:path';
import { filterAsync, flatMapAsync } from '../../../shared/lists';
import { keyOf, LIBRARY_FILE } from '../../../shared/loading/libraries';
import type { Environment } from '../../../shared/model/basics';
import type { HostCompiler } from '../../../shared/model/snapshot';
import { gccMajorIn, linuxSelection } from '../../../shared/selection/linux';
import { shellNames } from '../../../shared/selection/shells';
import { condaEnvironments } from '../conda';
import { isPresent, pathsIn, programsOnPath, realPathOf } from '../look';
import { activePythons, packageFoldersOf } from '../python-folders';
import type { Selector } from '../selector';
import { folders } from './folders';
import { usualToolkitFolders } from './probes-toolkits';

const PROGRAM_FOLDERS = ['bin', 'nsight-compute', 'nsight-systems/bin'];
const GCC_NAMES = Array.from({ length: 14 }, (_, index) => `g++-${index + 7}`);

/** Debian's and Ubuntu's carry their majors in their files' names. */
async function compilersByName({ PATH = '' }: Environment): Promise<HostCompiler[]> {
  const [[usual], others] = await Promise.all([
    programsOnPath(['g++'], { PATH: `${PATH}:/usr/bin` }),
    programsOnPath(GCC_NAMES, { PATH: '/usr/bin' }),
  ]);
  return flatMapAsync([...(usual ? [usual] : []), ...others], async (path) => {
    const version = gccMajorIn(path) ?? gccMajorIn((await realPathOf(path)) ?? '');
    return version ? [{ kind: 'gcc', version, path, isDefault: path === usual }] : [];
  });
}

async function keysIn(folder: string): Promise<(string | null)[]> {
  return (await pathsIn(folder, LIBRARY_FILE)).map((path) => keyOf(basename(path)));
}

async function libraryFolders(prefix: string, pythons: string[]): Promise<string[]> {
  // conda's `lib` and Ubuntu's hold all of a system's libraries, and their programs find them unaided.
  const own = ['lib64', 'extras/CUPTI/lib64'].map((part) => join(prefix, part));
  const [present, packaged] = await Promise.all([
    filterAsync(prefix === '/usr' ? [] : own, isPresent),
    flatMapAsync(await flatMapAsync([...new Set(pythons)], packageFoldersOf), keysIn),
  ]);
  if (packaged.length === 0) return present;
  return filterAsync(
    present,
    async (one) => !(await keysIn(one)).some((key) => packaged.includes(key)),
  );
}

function programFolders(prefix: string, environment: Environment): Promise<string[]> {
  // Ubuntu's nvcc lies beside the system's Python, which must not hide the active one.
  const ahead = prefix === '/usr' ? activePythons(environment).map((one) => join(one, 'bin')) : [];
  return filterAsync([...ahead, ...PROGRAM_FOLDERS.map((part) => join(prefix, part))], isPresent);
}

export const linuxSelector: Selector = {
  separator: ':',
  nvcc: 'nvcc',
  folders,
  environment: () => process.env as Environment,
  windowEnvironment: async () => process.env as Environment,
  shell: ({ SHELL = '' }) => shellNames.find((name) => name === basename(SHELL)) ?? 'sh',
  toolkitFolders: async (environment) =>
    [await usualToolkitFolders(), '/usr', await condaEnvironments(environment)].flat(),

  async select({ prefix, version: cuda, compiler }, environment, pythons) {
    // conda's activation selects conda's own compiler.
    const isConda = await isPresent(join(prefix, 'conda-meta'));
    const [compilers, hasOwn, programs, libraries] = await Promise.all([
      isConda ? [] : compilersByName(environment),
      compiler !== null && isPresent(compiler),
      programFolders(prefix, environment),
      pythons ? libraryFolders(prefix, pythons) : [],
    ]);
    const found = { compilers, programFolders: programs, libraryFolders: libraries };
    return linuxSelection(
      { prefix, cuda, ownCompiler: hasOwn ? compiler : null, ...found },
      environment,
    );
  },

  openTerminal: async (...request) => (await import('./terminal-window')).openTerminal(...request),
};
