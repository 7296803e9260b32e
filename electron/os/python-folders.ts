// Where Python environments are, and where they keep CUDA's libraries. Nothing here starts a program.
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { filterAsync, flatMapAsync } from '../../shared/lists';
import type { Environment } from '../../shared/model/basics';
import type { KnownPython } from '../../shared/model/loading';
import { isPresent, isProgram, pathsIn, programsOnPath } from './look';

/** So many folders of each level of the home are looked into. */
const MOST_FOLDERS = 400;
const VENV_HOMES = [
  '.venv',
  '.virtualenvs',
  '.venvs',
  '.pyenv/versions',
  '.cache/pypoetry/virtualenvs',
];
const INTERPRETERS = ['bin/python', 'bin/python3', 'Scripts/python.exe', 'python.exe'];

export async function interpreterIn(folder: string): Promise<string[]> {
  const paths = INTERPRETERS.map((path) => join(folder, path));
  return (await filterAsync(paths, isProgram)).slice(0, 1);
}

export async function kindOfPython(prefix: string): Promise<KnownPython['kind']> {
  if (await isPresent(join(prefix, 'pyvenv.cfg'))) return 'venv';
  return (await isPresent(join(prefix, 'conda-meta'))) ? 'conda' : 'shared';
}

export function activePythons({ VIRTUAL_ENV, CONDA_PREFIX }: Environment): string[] {
  return [VIRTUAL_ENV, CONDA_PREFIX].flatMap((prefix) => prefix || []);
}

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** Asking fails once it has been deleted. */
export function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    return homedir();
  }
}

export function projectPythons(folders: string[]): string[] {
  return folders.flatMap((folder) => ['.venv', 'venv'].map((name) => join(folder, name)));
}

/** Those that a command given here may well run. They need not exist. */
export async function nearPythons(environment: Environment): Promise<string[]> {
  // An environment is often just put on PATH, with no variable to name it.
  const [onPath] = await programsOnPath(['python3'], environment);
  return [
    ...activePythons(environment),
    ...(onPath ? [dirname(dirname(onPath))] : []),
    ...projectPythons(foldersUpFrom(currentFolder())),
    join(homedir(), '.local'),
    '/usr/local',
  ];
}

async function subfolders(parents: string[]): Promise<string[]> {
  const found = await flatMapAsync(parents, async (parent) =>
    (await readdir(parent, { withFileTypes: true }).catch(() => []))
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => join(parent, name)),
  );
  return found.slice(0, MOST_FOLDERS);
}

/** The folders of the home, two levels down, that may be an environment or a project with one. */
export async function pythonsAtHome(): Promise<string[]> {
  const usual = VENV_HOMES.map((name) => join(homedir(), name));
  const top = await subfolders([homedir()]);
  const folders = [...top, ...(await subfolders([...usual, ...top]))];
  return [...usual, ...folders, ...projectPythons(folders)];
}

export async function sitePackagesOf(prefix: string): Promise<string[]> {
  if (process.platform === 'win32') return [join(prefix, 'Lib', 'site-packages')];
  // conda has a link python3.1, to the same folder.
  const pythons = await pathsIn(join(prefix, 'lib'), /^python3\.(?!1$)\d+t?$/);
  return pythons.flatMap((lib) => [join(lib, 'site-packages'), join(lib, 'dist-packages')]);
}

/** The folders in which wheels keep CUDA's libraries. They need not exist. */
export async function wheelFoldersIn(packages: string): Promise<string[]> {
  const parts = process.platform === 'win32' ? ['bin', 'bin/x86_64'] : ['lib'];
  const wheels = await pathsIn(join(packages, 'nvidia'));
  return [
    ...wheels.flatMap((wheel) => parts.map((part) => join(wheel, part))),
    join(packages, 'torch', 'lib'),
  ];
}

export async function packageFoldersOf(prefix: string): Promise<string[]> {
  const wheels = await flatMapAsync(await sitePackagesOf(prefix), wheelFoldersIn);
  const own = join(prefix, process.platform === 'win32' ? 'Library/bin' : 'lib');
  return (await kindOfPython(prefix)) === 'conda' ? [...wheels, own] : wheels;
}
