// Which toolkits' libraries programs can load: the chosen one's first, and the others' behind them.
import { searchOrder } from '../../loading/views';
import { pythonsHiddenBy } from '../../loading/wheels';
import { isInFolder, worldOf } from '../../loading/world';
import { environmentClaim } from '../../model/claims';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import type { Activation, ToolkitShape } from '../os';
import { hasItem, shapeOf } from '../shape';
import { CUDA_LINK, LOADER_CONFIG, LOADER_FOLDER } from './system-paths';

export const LIBRARIES_ID = 'libraries';
export const LOADER_CACHE_ID = 'loader-cache';

export function libraryFoldersOf({ prefix, components }: ToolkitShape): string[] {
  const cupti = components?.includes('cuda_cupti') ? [`${prefix}/extras/CUPTI/lib64`] : [];
  return [`${prefix}/lib64`, ...cupti];
}

/** Named for its folder, since two toolkits can be of one version. */
export function besideConfigOf({ prefix }: ToolkitShape): string {
  const name = prefix.replace(/[^a-z\d.]/gi, (other) =>
    other === '/' ? '-' : `_${other.charCodeAt(0).toString(36)}_`,
  );
  return `${LOADER_FOLDER}/zz-gpuwright${name.slice(0, 200)}.conf`;
}

function ownerOf({ toolkits }: Snapshot, folder: string): Toolkit | undefined {
  return toolkits.find(({ prefix }) => prefix !== '/usr' && isInFolder(folder, prefix));
}

/** It is listed still, though its component is being removed. */
function isGoneFrom(toolkit: ToolkitShape, folder: string): boolean {
  const isCupti = folder === `${toolkit.prefix}/extras/CUPTI/lib64`;
  return isCupti && toolkit.components?.includes('cuda_cupti') === false;
}

function listedByScript({ loading }: Snapshot, scope: 'system' | 'user'): string[] {
  const assignments = loading?.scripts[scope] ?? [];
  return assignments.flatMap(({ variable, value }) =>
    variable === 'LD_LIBRARY_PATH' ? value : [],
  );
}

function cachedByUs({ loading }: Snapshot): string[] {
  return loading?.configured.find(({ file }) => file === LOADER_CONFIG)?.folders ?? [];
}

/** For the loader's cache: the earlier defaults, the last first, and then our other toolkits. */
export function foldersKeptInCache({ snapshot, toolkit }: Activation): string[] {
  const world = worldOf(snapshot);
  // These would be lost when the link is turned.
  const throughLink = searchOrder(world, world.terminal)
    .filter(({ entry }) => isInFolder(entry, CUDA_LINK))
    .flatMap(({ entry }) => ownerOf(snapshot, world.placeAt(entry)?.real ?? '') ?? []);
  const others = [
    ...throughLink,
    ...snapshot.toolkits.filter((one) => hasItem(one, LOADER_CACHE_ID)),
  ];
  const folders = [
    ...cachedByUs(snapshot),
    ...listedByScript(snapshot, 'system'),
    ...others.map(shapeOf).flatMap(libraryFoldersOf),
  ];
  return [...new Set(folders)].filter((folder) => {
    const owner = ownerOf(snapshot, folder);
    if (!owner || isGoneFrom(shapeOf(owner), folder)) return false;
    return owner.scope === 'system' && !owner.changeablePart && owner.prefix !== toolkit.prefix;
  });
}

/** The same for one user's LD_LIBRARY_PATH, without what the cache has and what would hide a wheel. */
export function foldersKeptOnPath({ snapshot, toolkit, beside }: Activation): string[] {
  const own = snapshot.toolkits.filter((one) => one.scope === 'user' && hasItem(one, LIBRARIES_ID));
  const folders = [
    ...listedByScript(snapshot, 'user'),
    ...[...own.map(shapeOf), ...(beside ? [beside] : [])].flatMap(libraryFoldersOf),
  ];
  return [...new Set(folders)].filter((folder) => {
    const owner = ownerOf(snapshot, folder);
    const shape = beside && isInFolder(folder, beside.prefix) ? beside : owner && shapeOf(owner);
    if (!shape || shape.prefix === toolkit.prefix || cachedByUs(snapshot).includes(folder)) {
      return false;
    }
    if (isGoneFrom(shape, folder)) return false;
    const isRootsToLoad = !(snapshot.isAdministrator && owner?.changeablePart);
    return isRootsToLoad && pythonsHiddenBy(snapshot, shape, folder).length === 0;
  });
}

/** It does not where the cache names the toolkit first, and nothing on LD_LIBRARY_PATH outranks that. */
export function needsLibraryPath(activation: Activation): boolean {
  const { snapshot, scope, toolkit, isCached } = activation;
  if (scope === 'system') return false;
  if (!isCached && !snapshot.claims.system.includes(environmentClaim(toolkit.prefix))) return true;
  const world = worldOf(snapshot);
  const ours = [...listedByScript(snapshot, 'system'), ...listedByScript(snapshot, 'user')];
  const hasRival = searchOrder(world, world.terminal).some(({ entry, via }) => {
    const place = world.placeAt(entry);
    if (via === 'system' || ours.includes(entry) || !place?.libraries.length) return false;
    return !isInFolder(entry, CUDA_LINK) && !isInFolder(place.real, toolkit.prefix);
  });
  return hasRival || foldersKeptOnPath(activation).length > 0;
}
