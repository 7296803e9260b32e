import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chooseCompiler } from '../../../shared/compat/compilers';
import { filterAsync } from '../../../shared/lists';
import type { Environment } from '../../../shared/model/basics';
import { windowsSelection } from '../../../shared/selection/windows';
import { isPresent } from '../look';
import type { Selector, Workplace } from '../selector';
import { terminalEnvironment } from './environment';
import { windowsFolders } from './folders';
import { toolkitCandidates } from './toolkit-candidates';
import { compilersOnDisk, findSdks } from './visual-studios';
import { systemRoot } from './win32';

const PROGRAM_FOLDERS = [
  ...['bin/x64', 'bin', 'libnvvp', 'extras/CUPTI/lib64', 'compute-sanitizer'],
  ...['nsight-compute', 'nsight-systems/target-windows-x64'],
];

const CONDA_FOLDERS = ['.', 'Library/bin', 'Scripts'];

/** A venv's script is named by a variable, so that no path is part of a command line. */
function activation(
  { python, isConda }: Workplace,
  { PATH = '' }: Environment,
): { variables: Environment; words: string[] } {
  if (!isConda) {
    const variables = { GPUWRIGHT_ACTIVATE: `"${join(python, 'Scripts', 'activate.bat')}"` };
    return { variables, words: ['/k', 'call', '%GPUWRIGHT_ACTIVATE%'] };
  }
  // cmd seldom knows `conda`.
  const folders = CONDA_FOLDERS.map((part) => join(python, part));
  return { variables: { CONDA_PREFIX: python, PATH: [...folders, PATH].join(';') }, words: [] };
}

export const windowsSelector: Selector = {
  separator: ';',
  nvcc: 'nvcc.exe',
  folders: windowsFolders,
  environment: () =>
    Object.fromEntries(
      Object.entries(process.env).map(([name, value = '']) => [name.toUpperCase(), value]),
    ),
  windowEnvironment: async () => terminalEnvironment(),
  // Our .cmd launcher sets cmd's PROMPT for both, but only PowerShell adds the user's own modules.
  shell: ({ PSMODULEPATH = '' }) => (PSMODULEPATH.split(';').length > 2 ? 'powershell' : 'cmd'),
  toolkitFolders: async (environment) =>
    (await toolkitCandidates(environment)).map(({ prefix }) => prefix),

  async select({ prefix, version: cuda, compiler }, environment) {
    const [programFolders, compilers, sdk] = await Promise.all([
      filterAsync(
        PROGRAM_FOLDERS.map((part) => join(prefix, part)),
        isPresent,
      ),
      compilersOnDisk(),
      findSdks(),
    ]);
    const hasOwn = compiler !== null && (await isPresent(compiler));
    const accepted = hasOwn ? compiler : (chooseCompiler(cuda, compilers)?.path ?? null);
    return windowsSelection({ prefix, cuda, programFolders, compiler: accepted, sdk }, environment);
  },

  async openTerminal(environment, workplace) {
    const { variables, words = [] } = workplace ? activation(workplace, environment) : {};
    const env = { ...environment, ...variables };
    // Only `start` gives it a console of its own, with that console's streams.
    const cmd = join(systemRoot(), 'System32', 'cmd.exe');
    const options = { env, cwd: workplace?.folder ?? homedir(), stdio: 'ignore' } as const;
    const child = spawn(cmd, ['/d', '/c', 'start', cmd, ...words], {
      ...options,
      windowsHide: true,
    });
    return new Promise((done) => {
      child.on('exit', (code) => done(code === 0)).on('error', () => done(false));
    });
  },
};
