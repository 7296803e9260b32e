import { usageFailure } from '../failure';
import { filterAsync } from '../lists';
import { bundleMessages as messages } from '../messages/bundle';
import type { PlatformId } from '../model/basics';
import type { Facts } from '../plan/facts';
import { systems } from '../os';
import type { Text } from '../text';
import { unquote } from '../version';
import { commandLines, releaseName, type CarriedFile } from './command-line';

const FOLDER = 'command-line';
const SUMS_FILE = 'SHA256SUMS';

/** What a bundle's command line is made from. Paths are those in its own folder. */
export interface CommandLineParts {
  /** Our own dist/ and licence. */
  program(): Promise<CarriedFile[]>;
  /** The launcher in its folder, and the one at the top of the bundle. */
  launchers(platform: PlatformId): { inner: CarriedFile; outer: CarriedFile };
  /** A Node with its licence, from an archive or as it is. Null unless it is self-contained. */
  nodeIn(file: string, platform: PlatformId): Promise<CarriedFile[] | null>;
  /** Files that may hold a Node for this platform, the likeliest first. */
  nodesNearby(platform: PlatformId, bundleFolder: string): Promise<string[]>;
  textFile(path: string, text: string): CarriedFile;
}

export interface CommandLinePlan {
  /** The platforms whose machines need nothing but the bundle. */
  platforms: PlatformId[];
  /** One for each platform for which no Node was found. */
  warnings: Text[];
  /** What the folder lacks, or holds damaged, by its path in the bundle. */
  files: CarriedFile[];
}

interface Wish {
  folder: string;
  /** The source, where that is a folder. It may be a bundle too. */
  sourceFolder: string | null;
  platforms: PlatformId[];
  /** This run's platform, which `node` is for. */
  platform: PlatformId;
  /** As typed: a file, or `none`. */
  node: string | undefined;
}

/** The Node that a bundle carries already, if it is still what was written. */
async function nodeOfBundle(
  folder: string,
  platform: PlatformId,
  facts: Facts,
  parts: CommandLineParts,
): Promise<CarriedFile[] | null> {
  const pathOf = (path: string): string => systems[facts.platform].join(folder, FOLDER, path);
  const [sums, file] = [await facts.textOf(pathOf(SUMS_FILE)), pathOf(commandLines[platform].node)];
  if (sums === null || !(await facts.exists(file))) return null;
  const files = await parts.nodeIn(file, platform);
  return files?.map(sumOf).join('') === linesBelow(platform, sums) ? files : null;
}

function sumOf({ sha256, path }: CarriedFile): string {
  return `${sha256}  ${path}\n`;
}

function linesBelow(folder: string, sums: string): string {
  return sums.match(new RegExp(`^\\w+  ${folder}/.*\n`, 'gm'))?.join('') ?? '';
}

async function findNode(
  platform: PlatformId,
  wish: Wish,
  facts: Facts,
  parts: CommandLineParts,
): Promise<CarriedFile[] | null> {
  if (wish.node !== undefined && platform === wish.platform) {
    const file = facts.pathOf(wish.node);
    const named = await parts.nodeIn(file, platform);
    if (!named) throw usageFailure('bad-node', messages.badNode({ file, platform }));
    return named;
  }
  for (const folder of [wish.folder, wish.sourceFolder]) {
    const carried = folder && (await nodeOfBundle(folder, platform, facts, parts));
    if (carried) return carried;
  }
  for (const file of await parts.nodesNearby(platform, wish.folder)) {
    const found = await parts.nodeIn(file, platform);
    if (found) return found;
  }
  return null;
}

/** Works out what a bundle needs to carry the command line for each of its platforms. */
export async function planCommandLine(
  wish: Wish,
  facts: Facts,
  parts: CommandLineParts,
): Promise<CommandLinePlan> {
  const os = systems[facts.platform];
  if (unquote(wish.node ?? '').toLowerCase() === 'none') {
    const platforms = await filterAsync(wish.platforms, async (platform) =>
      Boolean(await nodeOfBundle(wish.folder, platform, facts, parts)),
    );
    return { platforms, warnings: [], files: [] };
  }
  const nodes = await Promise.all(wish.platforms.map((one) => findNode(one, wish, facts, parts)));
  const platforms = wish.platforms.filter((_, index) => nodes[index]);
  const warnings = wish.platforms
    .filter((platform) => !platforms.includes(platform))
    .map((platform) => {
      const archive = releaseName('*', platform) + commandLines[platform].extension;
      return messages.noCommandLine({ platform, archive });
    });
  if (platforms.length === 0) return { platforms, warnings, files: [] };

  const launchers = platforms.map((platform) => parts.launchers(platform));
  const inFolder = [
    ...nodes.flatMap((node) => node ?? []),
    ...(await parts.program()),
    ...launchers.map(({ inner }) => inner),
  ];
  // Written in this order, so that a launcher never appears before what it starts.
  const wanted = [
    ...[...inFolder, parts.textFile(SUMS_FILE, inFolder.map(sumOf).join(''))].map((file) => ({
      ...file,
      path: `${FOLDER}/${file.path}`,
    })),
    ...launchers.map(({ outer }) => outer),
  ];
  const files = await filterAsync(wanted, async ({ path, content, sha256 }) => {
    const file = os.join(wish.folder, path);
    return (await facts.sizeOf(file)) !== content.length || (await facts.sha256Of(file)) !== sha256;
  });
  return { platforms, warnings, files };
}
