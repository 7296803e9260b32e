import type { Scope } from '../../model/basics';
import type { InstallIntent } from '../../model/intent';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { classifyFiles, prefixIn, type Destination, type FolderContents } from './destination';
import { defaultToolkit, isOwnToolkit } from '../find-toolkit';
import { systems } from '../../os';
import { lineOf, matchesVersion } from '../../version';
import { filterAsync } from '../../lists';
import type { Facts } from '../facts';
import { Failure } from '../../failure';
import { parentOf } from '../out-of-reach';
import { isGone } from '../source';

async function contentsOf(
  prefix: string,
  scope: Scope,
  isUsual: boolean,
  facts: Facts,
): Promise<FolderContents> {
  if (!(await facts.exists(prefix))) return 'nothing';
  if (!(await facts.isFolder(prefix))) return 'other-files';
  const entries = await facts.namesIn(prefix);
  if (entries.length === 0) return 'nothing';
  try {
    if ((await facts.receipt(scope, prefix))?.ownsToolkit) return 'ours';
  } catch (error) {
    // Without its receipt nothing in the folder is known to be ours, but it can be moved aside.
    if (error instanceof Failure && error.code === 'state-damaged') return 'unrecorded';
    throw error;
  }
  if (await facts.hasCompiler(prefix)) return 'toolkit';
  // Only a toolkit's removal leaves anything in the usual folder, if only the user's notes.
  return isUsual
    ? 'leftovers'
    : classifyFiles(prefix, entries, await facts.sampleFileNames(prefix));
}

async function nonFolderAbove(path: string, facts: Facts): Promise<string | undefined> {
  const parent = parentOf(path);
  if (parent === '' || parent === path) return undefined;
  if (!(await facts.exists(parent))) return nonFolderAbove(parent, facts);
  return (await facts.isFolder(parent)) ? undefined : parent;
}

/** Those that have lost files, and can be had again. */
export async function incompleteComponents(
  scope: Scope,
  prefix: string,
  facts: Facts,
): Promise<string[]> {
  const components = (await facts.receipt(scope, prefix))?.components ?? [];
  const incomplete = await filterAsync(components, async ({ archive, files }) => {
    if (await isGone(archive, facts)) return false;
    const paths = files.map(({ path }) => systems[facts.platform].join(prefix, path));
    return !(await facts.allExist(paths));
  });
  return incomplete.map(({ archive }) => archive.component);
}

async function namedPrefix(
  { prefix, parentFolder }: InstallIntent,
  snapshot: Snapshot,
  cuda: string | null,
  facts: Facts,
): Promise<string | undefined> {
  const named = prefix ?? (parentFolder && cuda && prefixIn(snapshot, parentFolder, cuda));
  return named ? facts.realPath(facts.pathOf(named)) : undefined;
}

/** The toolkit of ours that an install means: by its folder, by its version, or the one in use. */
export async function earlierInstall(
  intent: InstallIntent,
  snapshot: Snapshot,
  cuda: string | null,
  facts: Facts,
): Promise<Toolkit | undefined> {
  const named = await namedPrefix(intent, snapshot, cuda, facts);
  const ours = snapshot.toolkits.filter(isOwnToolkit);
  if (named) return ours.find(({ prefix }) => systems[snapshot.platform].isSamePath(prefix, named));
  const inScope = ours
    .filter(({ scope }) => scope === (intent.scope ?? scope))
    .sort((left, right) => Number(right.scope === 'user') - Number(left.scope === 'user'));
  if (cuda !== null) return inScope.find(({ version }) => matchesVersion(version, lineOf(cuda)));
  return intent.isAddition && inScope.length > 0 ? defaultToolkit(inScope) : undefined;
}

/** Where an install goes: where it was told, else where that version already is, else the default. */
export async function findDestination(
  intent: InstallIntent,
  snapshot: Snapshot,
  cuda: string,
  facts: Facts,
): Promise<Destination> {
  const os = systems[snapshot.platform];
  if (snapshot.platform !== facts.platform) {
    const scope = intent.scope ?? 'system';
    const prefix = intent.prefix ?? os.defaultPrefix(snapshot, scope, cuda);
    return {
      prefix,
      scope,
      contents: 'nothing',
      isWritable: true,
      installed: null,
      incomplete: [],
    };
  }
  const named = await namedPrefix(intent, snapshot, cuda, facts);
  const earlier = await earlierInstall(intent, snapshot, cuda, facts);
  // A folder that cannot serve all users, such as one in the home folder, is meant for this one.
  const isForSelf = named !== undefined && !(await facts.isWritable(named, 'system'));
  const scope = intent.scope ?? earlier?.scope ?? (isForSelf ? 'user' : 'system');
  const usual = await facts.realPath(os.defaultPrefix(snapshot, scope, cuda));
  const prefix = earlier?.prefix ?? named ?? usual;
  const recordedIn = earlier?.scope ?? scope;
  const contents = await contentsOf(prefix, recordedIn, os.isSamePath(prefix, usual), facts);
  const installed = contents === 'ours' ? (earlier ?? null) : null;
  return {
    prefix,
    scope,
    contents,
    blockedBy: await nonFolderAbove(prefix, facts),
    isWritable: await facts.isWritable(prefix, scope),
    installed,
    incomplete: installed ? await incompleteComponents(recordedIn, prefix, facts) : [],
  };
}
