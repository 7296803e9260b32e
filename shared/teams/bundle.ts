import { goesWithoutStatic } from '../catalog/static-libraries';
import type { PlatformId } from '../model/basics';
import type { BundledSetup } from '../model/bundle';
import type { InstallIntent } from '../model/intent';
import { matchesVersion, parseTypedVersion } from '../version';
import { toolkitComponents } from './setup';

/** The set-up added last, of those for this platform that have the version asked for. */
export function bundledSetup(
  setups: readonly BundledSetup[],
  platform: PlatformId,
  typedCuda?: string,
): BundledSetup | undefined {
  const cuda = parseTypedVersion(typedCuda ?? '');
  return setups.findLast(
    (setup) => setup.platform === platform && (cuda === null || matchesVersion(setup.cuda, cuda)),
  );
}

/** Fills in what the user left open with what was bundled. */
export function intentOfBundle(intent: InstallIntent, setup: BundledSetup): InstallIntent {
  const cuda = intent.cuda ?? setup.cuda;
  if (intent.preset || intent.components) return { ...intent, cuda };
  const cudnn = intent.cudnn ?? setup.cudnn ?? 'none';
  const staticLibraries =
    intent.staticLibraries ?? (goesWithoutStatic(setup.archives) ? false : undefined);
  return { ...intent, cuda, cudnn, staticLibraries, components: toolkitComponents(setup) };
}

/** A bundle has one set-up for each platform and CUDA release, which later runs add to. */
export function withSetup(setups: readonly BundledSetup[], added: BundledSetup): BundledSetup[] {
  const earlier = setups.find(
    ({ platform, cuda }) => platform === added.platform && cuda === added.cuda,
  );
  const kept = (earlier?.archives ?? []).filter(
    ({ component }) => !added.archives.some((archive) => archive.component === component),
  );
  const { cudnn, cudnnFile } = added.cudnn === null && earlier ? earlier : added;
  const archives = [...added.archives, ...kept].sort((a, b) =>
    a.component < b.component ? -1 : 1,
  );
  return [...setups.filter((setup) => setup !== earlier), { ...added, cudnn, cudnnFile, archives }];
}
