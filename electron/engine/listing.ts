import { knownComponents } from '../../shared/catalog/components';
import { offerOf, type Offer } from '../../shared/catalog/offer';
import { knownReleases } from '../../shared/compat';
import type { Toolkit } from '../../shared/model/snapshot';
import { isStandalone } from '../../shared/plan/named-toolkit';
import type { Text } from '../../shared/text';
import { lineOf, newestFirst } from '../../shared/version';
import { namedSources } from '../download/source';
import { isPresent } from '../os/look';
import { selector } from '../os/this-selector';
import { folderSize } from '../probe/folder-size';
import { lookQuickly } from '../probe/quick-toolkits';
import { takeSnapshot } from '../probe/snapshot';
import { openSource } from './source';

export interface ListedToolkit extends Toolkit {
  /** In bytes. Null where it shares its folder with other things, or cannot be measured. */
  size: number | null;
  isGone: boolean;
}

export interface Listing {
  toolkits: ListedToolkit[];
  /** Why the list may lack some. */
  gaps: Text[];
  offer: Offer | undefined;
}

async function withSize(toolkit: Toolkit): Promise<ListedToolkit> {
  const { prefix, receipt } = toolkit;
  if (!(await isPresent(prefix))) return { ...toolkit, size: null, isGone: true };
  const recorded = receipt?.ownsToolkit ? receipt.bytes : undefined;
  const size = recorded ?? (isStandalone(toolkit) ? await folderSize(prefix) : null);
  return { ...toolkit, size, isGone: false };
}

/** Only with `asking` is a source read. */
export async function listToolkits(asking?: { source: string | undefined }): Promise<Listing> {
  const source = asking && openSource(asking.source);
  const snapshot = await takeSnapshot();
  const gaps = snapshot.unanswered
    .filter(({ probe }) => probe === 'receipts' || probe === 'toolkits')
    .map(({ reason }) => reason);
  const toolkits = await Promise.all(snapshot.toolkits.map(withSize));
  const present = toolkits.filter(({ isGone }) => !isGone);
  const offer = source && (await offerOf(source, { ...snapshot, toolkits: present }));
  return { toolkits, gaps, offer };
}

/** With no program started, so that it is quick enough for a key press. */
export async function installedVersions(): Promise<string[]> {
  const { toolkits } = await lookQuickly(selector.environment(), []);
  return newestFirst(toolkits.map(({ version }) => version));
}

/** What our tables know of, with no source asked. */
export const knownNames = {
  cuda: (): string[] => newestFirst(knownReleases.cuda).map(lineOf),
  cudnn: (): string[] => newestFirst(knownReleases.cudnn),
  components: (): string[] => knownComponents,
  sources: (): string[] => [...namedSources.keys()],
};
