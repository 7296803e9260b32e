// `exec` and `env`. They run on every command line of some users, so this loads no schema and no
// message: what goes wrong is data, which selection-failures.ts puts into words.
import { appendFile, readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Environment } from '../../shared/model/basics';
import { SERVICE_PATH } from '../../shared/os/linux/system-paths';
import { chooseToolkit } from '../../shared/selection/choose';
import { fileFormats, fileLines, shellLines, shellNames } from '../../shared/selection/shells';
import type { FileFormat, ShellName } from '../../shared/selection/shells';
import * as state from '../../shared/selection/state';
import * as versionFile from '../../shared/selection/version-file';
import { parseTypedVersion } from '../../shared/version';
import { decodeText } from '../common/decode';
import { canonicalPath, resolveTypedPath } from '../common/typed-path';
import { currentFolder, foldersUpFrom, nearPythons } from '../os/python-folders';
import { changeablePart, isRoot } from '../os/root-trust';
import { selector } from '../os/this-selector';
import { lookQuickly, type QuickToolkit } from '../probe/quick-toolkits';

export const envFormats = [...shellNames, ...fileFormats];

export type Obstacle =
  | { obstacle: 'nonsense'; file: string; text: string }
  | { obstacle: 'not-installed'; version: string | null; file?: string; toolkits: QuickToolkit[] }
  | { obstacle: 'no-toolkit-there'; typed: string }
  | { obstacle: 'not-roots'; path: string };

async function nearestVersionFile(): Promise<Obstacle | { version: string; file: string } | null> {
  for (const folder of foldersUpFrom(currentFolder())) {
    const file = join(folder, versionFile.VERSION_FILE);
    const stats = await stat(file).catch(() => null);
    if (!stats?.isFile()) continue;
    const isTooLong = stats.size > versionFile.MAX_VERSION_FILE_BYTES;
    const said = versionFile.parseVersionFile(isTooLong ? '…' : decodeText(await readFile(file)));
    if (said === null) continue;
    return 'version' in said
      ? { ...said, file }
      : { obstacle: 'nonsense', file, text: said.nonsense };
  }
  return null;
}

async function findToolkit(
  typed: string | undefined,
  environment: Environment,
): Promise<QuickToolkit | Obstacle> {
  const named = typed === undefined ? null : parseTypedVersion(typed);
  if (typed !== undefined && named === null) {
    const folder = await canonicalPath(resolveTypedPath(typed));
    const { toolkits } = await lookQuickly(environment, [folder]);
    return (
      toolkits.find(({ prefix }) => prefix === folder) ?? { obstacle: 'no-toolkit-there', typed }
    );
  }
  const [pinned, { toolkits, defaults }] = await Promise.all([
    named === null ? nearestVersionFile() : null,
    lookQuickly(environment, []),
  ]);
  if (pinned && 'obstacle' in pinned) return pinned;
  const version = named ?? pinned?.version ?? null;
  const absence = { obstacle: 'not-installed', version, toolkits } as const;
  return chooseToolkit(toolkits, defaults, version) ?? { ...absence, ...pinned };
}

/** `typed` is a version or a folder. `program` is the one that will be run, where that is known. */
export async function select(
  typed: string | undefined,
  { environment = selector.environment(), program = '' } = {},
): Promise<state.Selection | Obstacle> {
  const base = state.withoutChoice(environment, selector.separator);
  const [toolkit, near] = await Promise.all([findToolkit(typed, environment), nearPythons(base)]);
  if ('obstacle' in toolkit) return toolkit;
  const path = isRoot() ? await changeablePart(toolkit.prefix) : undefined;
  if (path) return { obstacle: 'not-roots', path };
  const own = program.includes('/') ? [dirname(dirname(resolve(program)))] : [];
  return selector.select(toolkit, base, [...near, ...own]);
}

export function environmentWith(
  selection: state.Selection,
  environment = selector.environment(),
): Environment {
  // Only our own launcher needs it, and it would turn a child's Electron into Node.
  const launcher = { variable: 'ELECTRON_RUN_AS_NODE', value: null };
  // The self-contained launcher keeps this from our Node, and not from the user's.
  const { NODE_OPTIONS = null, GPUWRIGHT_NODE_OPTIONS = NODE_OPTIONS } = environment;
  return state.applyChanges(environment, [
    ...state.enter(selection, environment),
    launcher,
    { variable: 'NODE_OPTIONS', value: GPUWRIGHT_NODE_OPTIONS },
    { variable: 'GPUWRIGHT_NODE_OPTIONS', value: null },
  ]);
}

export interface Printed {
  variables: Record<string, string | null>;
  lines: string[];
}

function isFile(format: string): format is FileFormat {
  return fileFormats.some((one) => one === format);
}

/** In a job of GitHub's, later steps get what is added to two files. */
async function handToGitHub(changes: state.Change[], environment: Environment): Promise<boolean> {
  const { GITHUB_ENV, GITHUB_PATH } = environment;
  if (!GITHUB_ENV || !GITHUB_PATH) return false;
  const path = changes.find(({ variable }) => variable === 'PATH');
  const others = changes
    .filter((one) => one !== path)
    .map((one) => ({ ...one, value: one.value ?? '' }));
  const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  await appendFile(GITHUB_ENV, textOf(fileLines('github', others, selector.separator)));
  // Each line goes before the ones above it.
  await appendFile(GITHUB_PATH, textOf(path?.first?.split(selector.separator).reverse() ?? []));
  return true;
}

/** What selects a toolkit in a shell or a file. With none, what ends this terminal's choice. */
export async function printSelection(
  selection: state.Selection | null,
  named: ShellName | FileFormat | undefined,
): Promise<Printed> {
  const environment = selector.environment();
  const { separator } = selector;
  const format = named ?? selector.shell(environment);
  if (!isFile(format)) {
    const changes = selection
      ? state.enter(selection, environment)
      : state.leave(environment, separator);
    return { variables: state.variablesOf(changes), lines: shellLines(format, changes, separator) };
  }
  const base =
    format === 'systemd' ? { PATH: SERVICE_PATH } : state.withoutChoice(environment, separator);
  const changes = selection
    ? [...state.settingsOf(selection, base), ...state.holdOf(selection)]
    : [];
  const isHanded = format === 'github' && (await handToGitHub(changes, environment));
  const lines = isHanded ? [] : fileLines(format, changes, separator);
  return { variables: state.variablesOf(changes), lines };
}
