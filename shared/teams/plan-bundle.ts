import { manifestPath, redistFolder, type Product } from '../catalog/manifest';
import { Failure, usageFailure } from '../failure';
import { withSetup } from './bundle';
import { licencePathOf, withArchives, type Manifest } from './manifest';
import { parseManifest, toJsonFile } from './parse';
import { bundleMessages as messages } from '../messages/bundle';
import type { Archive } from '../model/archive';
import { BUNDLE_FORMAT, type Bundle } from '../model/bundle';
import type { InstallIntent } from '../model/intent';
import { judgeRoom, totalSize } from '../plan/space';
import { sentences, type Text } from '../text';
import type { PlatformId } from '../model/basics';
import { filterAsync } from '../lists';
import { resolveVersion, type Source } from '../catalog/source';
import type { Facts } from '../plan/facts';
import type { Snapshot } from '../model/snapshot';
import { systems } from '../os';
import { planCommandLine, type CommandLineParts, type CommandLinePlan } from './plan-command-line';
import { planSetup, type PlannedSetup } from './find-setup';

const NOTE_FILE = 'gpuwright-bundle.txt';

const OWN_LINE = 'gpuwright install --source .';
const ways = {
  'linux-x86_64': {
    words: messages.noteLinux,
    lines: ['sh gpuwright.sh install', 'sh gpuwright.sh --keep'],
  },
  'windows-x86_64': { words: messages.noteWindows, lines: ['.\\gpuwright.cmd install'] },
} as const;

interface Document {
  path: string;
  text: string;
}

/** `node` is the file that holds a Node for the command line, or `none`. */
export type BundleIntent = InstallIntent & { node?: string };

export interface BundlePlan extends PlannedSetup {
  folder: string;
  source: string;
  /** What the folder lacks, or holds damaged, by its path in the bundle. */
  archives: { path: string; archive: Archive }[];
  documents: Document[];
  commandLine: CommandLinePlan;
  /** What to type in the folder, on a machine of this set-up's platform. */
  installLine: string;
  /** The bundle file as it is, and as it will be. */
  before: Bundle;
  after: Bundle;
}

/** Works out what a folder needs to hold a set-up. Only reads. */
export async function planBundle(
  typedFolder: string,
  { node, ...intent }: BundleIntent,
  snapshot: Snapshot,
  facts: Facts,
  parts: CommandLineParts,
): Promise<BundlePlan> {
  const os = systems[facts.platform];
  const folder = facts.pathOf(typedFolder);
  const isThere = await facts.isFolder(folder);
  if (!isThere && (await facts.exists(folder)))
    throw usageFailure('not-a-folder', messages.notAFolder({ folder }));
  const before = (isThere ? await facts.source(folder).bundle() : null) ?? {
    format: BUNDLE_FORMAT,
    setups: [],
    files: [],
  };
  const source = facts.source(intent.source);
  const planned = await planSetup(intent, snapshot, facts);

  const wanted = planned.downloads.map((archive) => ({ archive, path: pathInBundle(archive) }));
  const archives = await filterAsync(wanted, async ({ archive, path }) => {
    const file = os.join(folder, path);
    const isWhole = (await facts.sizeOf(file)) === archive.size;
    return !isWhole || (await facts.sha256Of(file)) !== archive.sha256;
  });
  const place = { bundle: facts.source(folder), source, before };
  const cudnnFile = wanted.find(({ archive }) => 'file' in archive.location)?.path;
  const setups = withSetup(before.setups, { ...planned.setup, cudnnFile });
  const commandLine = await planCommandLine(
    {
      folder,
      sourceFolder: source.isFolder ? source.id : null,
      platforms: [...new Set(setups.map(({ platform }) => platform))].sort(),
      platform: planned.setup.platform,
      node,
    },
    facts,
    parts,
  );
  const texts = [
    { path: NOTE_FILE, text: noteFor(commandLine.platforms) },
    ...(await documentsOf('cudnn', planned, place)),
    ...(await documentsOf('cuda', planned, place)),
  ];
  const documents = await filterAsync(
    texts,
    async ({ path, text }) => (await facts.textOf(os.join(folder, path))) !== text,
  );

  const paths = [...archives, ...commandLine.files, ...documents].map(({ path }) => path);
  for (const path of paths.filter((each) => !before.files.includes(each))) {
    const file = os.join(folder, path);
    if (await facts.exists(file)) throw new Failure('not-ours', messages.strangersFile({ file }));
  }
  const from = { source: source.id, archives: archives.map(({ archive }) => archive) };
  const bytes = commandLine.files.reduce(
    (sum, { content }) => sum + content.length,
    totalSize(from.archives),
  );
  const room = await judgeRoom([{ folder, bytes, from }], facts);
  const shortage = room.find(({ severity }) => severity === 'error');
  if (shortage) throw new Failure(shortage.id, sentences(shortage.message, messages.makeRoom()));
  const after: Bundle = {
    format: BUNDLE_FORMAT,
    setups,
    files: [...new Set([...before.files, ...paths])].sort(),
  };
  const { platform } = planned.setup;
  const installLine = commandLine.platforms.includes(platform) ? ways[platform].lines[0] : OWN_LINE;
  const contents = { archives, documents, commandLine, installLine };
  return { ...planned, folder, source: source.id, ...contents, before, after };
}

function noteFor(platforms: PlatformId[]): string {
  const paragraphs: { words: () => Text; lines?: readonly string[] }[] = [
    { words: messages.note },
    ...platforms.map((platform) => ways[platform]),
    { words: messages.noteInstalled, lines: [OWN_LINE] },
    { words: messages.noteLicence },
  ];
  const textIn = (side: 'en' | 'zh'): string =>
    paragraphs.map(({ words, lines = [] }) => [words()[side], ...lines].join('\n  ')).join('\n\n');
  return `${textIn('en')}\n\n\n${textIn('zh')}\n`;
}

function pathInBundle({ location, version, sha256, format }: Archive): string {
  if ('path' in location) return location.path;
  return `cudnn/own/cudnn-${version}-${sha256.slice(0, 12)}.${format}`;
}

/** A product's licence texts, then its manifest cut down to what the bundle holds. */
async function documentsOf(
  product: Product,
  { setup, downloads }: PlannedSetup,
  { bundle, source, before }: { bundle: Source; source: Source; before: Bundle },
): Promise<Document[]> {
  const archives = downloads.filter(
    ({ component, location }) =>
      'path' in location && (component === 'cudnn') === (product === 'cudnn'),
  );
  if (archives.length === 0) return [];
  const path = manifestPath(product, await resolveVersion(source, product, setup[product] ?? ''));
  const read = async (from: Source): Promise<Manifest> =>
    parseManifest((await from.read(path)) ?? '{}', bundle.urlOf(path));
  const original = await read(source);
  const bundled = before.files.includes(path) ? await read(bundle) : {};
  const licences = archives.map(async ({ component }) => {
    const licence = `${redistFolder(product)}/${licencePathOf(original, component)}`;
    // Each archive holds its licence too, so a source that gives no copy is no obstacle.
    const text = await source.read(licence).catch(() => null);
    return text === null ? [] : [{ path: licence, text }];
  });
  const manifest = toJsonFile(withArchives(bundled, original, { ...setup, archives }));
  return [...(await Promise.all(licences)).flat(), { path, text: manifest }];
}
