import { usageFailure } from '../failure';
import { projectMessages as messages } from '../messages/project';
import type { ProjectAdvice, ProjectManager } from '../model/project';
import { readCmake, type CmakeCuda } from './cmake';
import { readEnvironmentFile } from './conda';
import { isUrl, parseDependency, textOf, wheelOf } from './dependency';
import { parseToml, tableAt } from './documents';
import type { ProjectFiles } from './files';
import { readLock } from './locks';
import type { Target } from './markers';
import { readPackageFolder, readSetupScript, type PackageFolder } from './package-folder';
import { frameworkOfPackage, frameworksIn, torchCompanions } from './packages';
import { readPixi } from './pixi';
import { gpuExtrasOf, readPyproject } from './pyproject';
import { Reading } from './reading';
import { readRequirementsFile, startAt } from './requirements-file';
import type { Manifest } from './table-dependency';
import { chooseVariants } from './variants';
import { mayLinkStatically } from './static-linking';

export interface Managed extends Omit<ProjectManager, 'setting'> {
  /** The file that it goes by. */
  file: string;
  /** The project's extras for a GPU; the first is the one that was read. */
  extras: string[];
}

/** What a project's files say, whatever the GPU. */
export interface Project {
  reading: Reading;
  managed: Managed | null;
  ownPackage: ProjectAdvice['ownPackage'];
  /** Whether that is built against PyTorch. */
  isExtension: boolean;
  cmake: CmakeCuda | null;
  mayLinkStatically: boolean;
}

async function openManifest(reading: Reading, file: string): Promise<Manifest | null> {
  const text = await reading.open(reading.pathOf(file));
  if (text === null) return null;
  const data = parseToml(file, text);
  const { uv, poetry, pixi } = tableAt(data, 'tool');
  // Many a pyproject.toml only sets up linters.
  const says = data.project ?? data.workspace ?? data['build-system'] ?? uv ?? poetry ?? pixi;
  if (says === undefined && file === 'pyproject.toml') return null;
  reading.note(reading.pathOf(file));
  return { file, text, data };
}

async function readRequirements(reading: Reading, names: string[]): Promise<void> {
  const inFolder = await reading.files.list(reading.pathOf('requirements'));
  const candidates = [...names, ...inFolder.map((name) => `requirements/${name}`)].filter((name) =>
    /(requirements?|^reqs)(?![a-z]).*\.txt$/i.test(name),
  );
  const { variant, base } = chooseVariants(candidates, reading.target);
  const place = startAt();
  if (variant !== undefined) await readRequirementsFile(reading, reading.pathOf(variant), place);
  const first = [...reading.dependencies];
  if (base !== undefined) await readRequirementsFile(reading, reading.pathOf(base), place);
  const overridden = new Set(
    first.flatMap(({ name, isConstraint }) => (isConstraint ? [] : (name ?? []))),
  );
  const later = reading.dependencies.slice(first.length);
  reading.dependencies = [...first, ...later.filter(({ name }) => !overridden.has(name ?? ''))];
}

async function readManagers(
  reading: Reading,
  pyproject: Manifest | null,
  names: string[],
): Promise<Managed | null> {
  const tools = tableAt(pyproject?.data, 'tool');
  const pixi =
    (await openManifest(reading, 'pixi.toml')) ?? (tools.pixi === undefined ? null : pyproject);
  if (pixi) {
    const name = await readPixi(
      reading,
      pixi,
      pixi === pyproject ? tableAt(tools, 'pixi') : pixi.data,
    );
    const command = ['pixi', 'install', ...(name === 'default' ? [] : ['--environment', name])];
    const environment = reading.pathOf(`.pixi/envs/${name}`);
    return { tool: 'pixi', command, environment, file: pixi.file, extras: [] };
  }
  if (!pyproject) return null;
  const common = { file: pyproject.file, extras: gpuExtrasOf(pyproject) };
  const environment = reading.pathOf('.venv');
  const { sources, index } = tableAt(tools, 'uv');
  if (names.includes('uv.lock') || (sources ?? index) !== undefined) {
    return { tool: 'uv', command: ['uv', 'sync'], environment, ...common };
  }
  if (!names.includes('poetry.lock') && tools.poetry === undefined) return null;
  const own = names.includes('.venv') ? environment : null;
  return { tool: 'poetry', command: ['poetry', 'install'], environment: own, ...common };
}

/** Conda manages the project only where nothing else serves. Otherwise its versions are hints. */
async function readConda(
  reading: Reading,
  names: string[],
  isManaged: boolean,
): Promise<Managed | null> {
  const candidates = names.filter(
    (name) =>
      /(?<![a-z])(environment|env|conda)(?![a-z]).*\.ya?ml$/i.test(name) && !name.startsWith('.'),
  );
  const { variant, base } = chooseVariants(candidates, reading.target);
  const file = variant ?? base;
  if (file === undefined) return null;
  const conda = new Reading(reading.files, reading.target);
  const environment = await readEnvironmentFile(conda, file);
  if (conda.names.length === 0) return null;
  for (const name of conda.names) reading.note(reading.pathOf(name));
  const needsMore =
    frameworksIn(reading.dependencies).length === 0 && frameworksIn(conda.dependencies).length > 0;
  if (isManaged || (reading.dependencies.length > 0 && !needsMore)) {
    reading.dependencies.push(...conda.dependencies.map((one) => ({ ...one, isHint: true })));
    return null;
  }
  reading.dependencies.unshift(...conda.dependencies);
  reading.indexes.push(...conda.indexes);
  reading.pythons.push(...conda.pythons);
  reading.findings.push(...conda.findings);
  return {
    tool: 'conda',
    command: ['conda', 'env', 'update', '--file', `./${file}`],
    environment,
    file,
    extras: [],
  };
}

/** Names the packages that are folders, and finds those that compile CUDA. */
async function lookIntoFolders(reading: Reading): Promise<void> {
  const { files } = reading;
  for (const dependency of [...reading.dependencies]) {
    const { address, origin } = dependency;
    if (address === null || isUrl(address) || (await files.kindOf(address)) !== 'folder') continue;
    const found = await readPackageFolder(reading, address);
    dependency.name ??= found?.name ?? null;
    dependency.isExtension = found?.cuda === 'torch';
    if (found || (await files.kindOf(files.resolve(address, 'pyproject.toml')))) continue;
    const message = messages.noPackage({ origin, path: files.nameOf(address) });
    const isOwn = address === files.folder;
    const fix = isOwn ? {} : { fix: messages.fetchSubmodules() };
    reading.findings.push({ id: 'project-path-missing', severity: 'warning', message, ...fix });
    if (isOwn) reading.dependencies = reading.dependencies.filter((one) => one !== dependency);
  }
}

function describeOwn(
  reading: Reading,
  own: PackageFolder,
  cmake: CmakeCuda | null,
): ProjectAdvice['ownPackage'] {
  const isByCmake =
    cmake !== null && own.buildRequirements.some((line) => /cmake|scikit.build/i.test(line));
  const buildRequirements = own.buildRequirements
    .map((line) => reading.parse(line, 'pyproject.toml'))
    // The advised build is in by then, and these must not displace it.
    .filter(({ name }) => !frameworkOfPackage(name) && !torchCompanions.includes(name ?? ''))
    .filter(({ marker, origin }) => reading.holds(marker, origin) !== false)
    .map(textOf);
  return {
    name: own.name,
    build: own.cuda !== null || isByCmake ? 'cuda' : 'plain',
    buildRequirements,
  };
}

/** Reads a project's dependency files. Nothing of the project is run. */
export async function readProject(files: ProjectFiles, target: Target): Promise<Project> {
  const { folder } = files;
  if ((await files.kindOf(folder)) !== 'folder') {
    throw usageFailure('no-project', messages.noFolder({ folder }));
  }
  const reading = new Reading(files, target);
  const names = await files.list(folder);
  const pyproject = await openManifest(reading, 'pyproject.toml');
  const tool = await readManagers(reading, pyproject, names);
  const declares =
    pyproject && /^[ \t]*dependencies\s*=|^\[tool\.poetry\.dependencies\]/m.test(pyproject.text);
  // Beside such a tool's own list, a requirements file is an export of it, or is for something else.
  if (!tool || (!declares && reading.dependencies.length === 0))
    await readRequirements(reading, names);
  if (pyproject) await readPyproject(reading, pyproject);
  await readSetupScript(reading);
  if (tool?.tool === 'uv' || tool?.tool === 'poetry') await readLock(reading, `${tool.tool}.lock`);
  const managed = (await readConda(reading, names, tool !== null)) ?? tool;
  const cmake = await readCmake(reading);
  if (reading.names.length === 0) throw usageFailure('no-project', messages.noFiles({ folder }));

  await lookIntoFolders(reading);
  const wheels = reading.dependencies.filter(({ marker, isHint }) => marker === null && !isHint);
  reading.pythons.push(
    ...wheels.flatMap(({ address }) => wheelOf(address)?.python ?? []).map((line) => `==${line}.*`),
  );
  const own = await readPackageFolder(reading, folder);
  const isExtension = own?.cuda === 'torch';
  // What it is built against, it needs.
  for (const line of isExtension ? ['torch', ...own.buildRequirements] : []) {
    const dependency = parseDependency(line, line === 'torch' ? 'setup.py' : 'pyproject.toml');
    if (dependency?.name === 'torch') await reading.add(dependency);
  }
  return {
    reading,
    managed,
    ownPackage: own && describeOwn(reading, own, cmake),
    isExtension,
    cmake,
    mayLinkStatically: await mayLinkStatically(files),
  };
}
