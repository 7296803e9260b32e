import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import checkHeader from '../../assets/starter/check.cuh?raw';
import hello from '../../assets/starter/hello.cu?raw';
import vectorAdd from '../../assets/starter/vector_add.cu?raw';
import { machineOf } from '../../shared/compat';
import { judgeCompiler, judgeGlibc } from '../../shared/compat/judge-compiler';
import { Failure, usageFailure } from '../../shared/failure';
import { starterMessages as messages } from '../../shared/messages/starter';
import { verifyMessages } from '../../shared/messages/verify';
import { STARTER_FOLDER, type StarterKind, type StarterProject } from '../../shared/model/check';
import type { Snapshot, Toolkit } from '../../shared/model/snapshot';
import { MSBUILD_EXTENSIONS } from '../../shared/os/windows/layout';
import { listOf, sentences, type Text } from '../../shared/text';
import { unquote } from '../../shared/version';
import { errorCode, exists, namesIn } from '../common/files';
import { canonicalPath, resolveTypedPath } from '../common/typed-path';
import { os } from '../os';
import { filterAsync } from '../../shared/lists';
import { knownArchitectures, nvccOf, targetsFor, type CodeTarget } from '../verify/architectures';
import { compilerFor } from '../verify/build';
import { chooseToolkit } from '../verify/choose-toolkit';
import { limitsOf, tempVariables } from '../verify/run-program';
import { cmakeFiles, cmakeSteps } from './cmake';
import type { ProjectFiles, StarterSetup } from './setup';
import { visualStudioFiles } from './visual-studio';
import { vscodeFiles } from './vscode';

interface Kind {
  files(setup: StarterSetup): ProjectFiles;
  howTo(setup: StarterSetup, folder: string): Text[];
}

const KINDS: Record<StarterKind, Kind> = {
  cmake: { files: cmakeFiles, howTo: cmakeSteps },
  vscode: { files: vscodeFiles, howTo: () => [messages.howToVscode()] },
  'visual-studio': { files: visualStudioFiles, howTo: () => [messages.howToVisualStudio()] },
};

/** With no GPU to build for: Colab's T4, and PTX for all that came after it. */
const PORTABLE_TARGETS: CodeTarget[] = [
  { architecture: 75, isNative: true },
  { architecture: 75, isNative: false },
];

const SOURCES: ProjectFiles = {
  'hello.cu': hello,
  'vector_add.cu': vectorAdd,
  'check.cuh': checkHeader,
};

export interface StarterRequest {
  folder: string;
  snapshot: Snapshot;
  /** Absent: the toolkit that a new terminal uses. */
  prefix?: string | undefined;
  /** Absent: all that this system has. */
  kinds?: StarterKind[] | undefined;
  /** A dialog picks folders that are in use, which then get the project in a folder of its own. */
  keepsApart?: boolean;
}

async function setupFor(snapshot: Snapshot, toolkit: Toolkit): Promise<StarterSetup> {
  const { prefix, version: cuda } = toolkit;
  const known = await knownArchitectures(prefix, {
    ...limitsOf({}),
    environment: snapshot.environment,
  });
  const own = targetsFor(
    snapshot.gpus.flatMap((gpu) => gpu.computeCapability ?? []),
    known,
  );
  const compiler = compilerFor(snapshot, toolkit);
  const { args = [], environment = {} } = compiler
    ? await os.toolchain.compileSetup(compiler, { PATH: '${env:PATH}' })
    : {};
  // The task's own folder, by a name that has nothing in it for nvcc to trip on.
  const temp = os.toolchain.hasUsableTemp(snapshot) ? {} : tempVariables('.');
  return {
    platform: snapshot.platform,
    prefix,
    cuda,
    targets: own.length > 0 ? own : PORTABLE_TARGETS,
    compiler,
    hasMsbuildFiles: await exists(join(prefix, MSBUILD_EXTENSIONS)),
    nvcc: { path: nvccOf(prefix), args, environment: { ...environment, ...temp } },
    programSuffix: os.toolchain.programName(''),
  };
}

/** The project is never spread over the home folder, nor made inside an earlier one. */
async function folderFor({ folder: typed, keepsApart }: StarterRequest): Promise<string> {
  const folder = resolveTypedPath(typed);
  const isHome = (await canonicalPath(folder)) === (await canonicalPath(homedir()));
  const names = keepsApart ? await namesIn(folder).catch((): string[] => []) : [];
  const isInUse = names.length > 0 && !names.some((name) => Object.hasOwn(SOURCES, name));
  return isHome || isInUse ? join(folder, STARTER_FOLDER) : folder;
}

/** All the files or none, and never over one that is there. */
async function writeNew(folder: string, files: ProjectFiles): Promise<void> {
  const taken = await filterAsync(Object.keys(files), (path) => exists(join(folder, path)));
  if (taken.length > 0) {
    throw new Failure('files-exist', messages.filesExist({ folder, files: listOf(taken) }));
  }
  const made: string[] = [];
  try {
    for (const [path, content] of Object.entries(files)) {
      const file = join(folder, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, '', { flag: 'wx' });
      made.push(file);
      await writeFile(file, content);
    }
  } catch (error) {
    await Promise.all(made.map((file) => rm(file)));
    if (!['EEXIST', 'ENOTDIR'].includes(errorCode(error) ?? '')) throw error;
    const { path = folder } = error as NodeJS.ErrnoException;
    throw new Failure('not-a-folder', messages.notAFolder({ path }));
  }
}

function cautionsFor(snapshot: Snapshot, setup: StarterSetup, folder: string): Text[] {
  const machine = machineOf(snapshot);
  const hindrances = [...judgeCompiler(machine, setup.cuda), ...judgeGlibc(machine, setup.cuda)]
    .filter(({ severity }) => severity !== 'info')
    .map(({ message, fix }) => sentences(message, ...(fix ? [fix] : [])));
  return [
    ...hindrances,
    ...(setup.targets === PORTABLE_TARGETS ? [messages.portable({ cuda: setup.cuda })] : []),
    ...(os.compilesIn(folder) ? [] : [messages.notAscii()]),
  ];
}

/** A hello kernel and a vector sum, set to this toolkit and this machine's GPUs. */
export async function createStarterProject(request: StarterRequest): Promise<StarterProject> {
  const { snapshot } = request;
  if (unquote(request.folder) === '') throw usageFailure('no-folder', messages.noFolder());
  const folder = await folderFor(request);
  const offered = os.starterKinds;
  const kinds = request.kinds?.length ? [...new Set(request.kinds)] : offered;
  if (kinds.some((kind) => !offered.includes(kind))) {
    throw usageFailure('needs-windows', messages.needsWindows());
  }
  const toolkit = await chooseToolkit(snapshot, request.prefix ?? null);
  if (toolkit === null) throw new Failure('no-toolkit', verifyMessages.noToolkit());

  const setup = await setupFor(snapshot, toolkit);
  const files = kinds.reduce((all, kind) => ({ ...all, ...KINDS[kind].files(setup) }), SOURCES);
  await writeNew(folder, files);
  const architectures = setup.targets.map(({ architecture }) => (architecture / 10).toFixed(1));
  return {
    folder,
    cuda: toolkit.version,
    files: Object.keys(files),
    architectures: [...new Set(architectures)],
    nextSteps: [
      ...cautionsFor(snapshot, setup, folder),
      ...kinds.flatMap((kind) => KINDS[kind].howTo(setup, folder)),
    ],
  };
}
