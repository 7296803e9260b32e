import { Failure, usageFailure } from '../failure';
import { lockMessages as messages } from '../messages/lock';
import type { Archive } from '../model/archive';
import type { PlatformId } from '../model/basics';
import type { InstallIntent } from '../model/intent';
import type { Setup } from '../model/lock';
import { cudnnVersionOf } from '../plan/cudnn';
import { listOf } from '../text';
import { matchesVersion, parseTypedVersion, unquote } from '../version';

export function setupOf(platform: PlatformId, cuda: string, archives: readonly Archive[]): Setup {
  const cudnn = archives.find(({ component }) => component === 'cudnn');
  return {
    platform,
    cuda,
    cudnn: cudnn ? cudnnVersionOf(cudnn) : null,
    archives: archives
      .map(({ component, version, sha256, size, withoutStaticLibraries }) => ({
        ...{ component, version, sha256, size },
        ...(withoutStaticLibraries && { withoutStaticLibraries }),
      }))
      .sort((left, right) => (left.component < right.component ? -1 : 1)),
  };
}

export function toolkitComponents(setup: Setup): string[] {
  return setup.archives.map(({ component }) => component).filter((name) => name !== 'cudnn');
}

/** The intent that reproduces a lock. `--cudnn FILE` may supply the locked cuDNN archive. */
export function intentOfLock(
  intent: InstallIntent,
  lock: Setup,
  machine: PlatformId,
): InstallIntent {
  const platform = intent.platform ?? machine;
  if (lock.platform !== platform) {
    throw new Failure('lock-platform', messages.otherPlatform({ locked: lock.platform, platform }));
  }
  const cudnn = lock.cudnn ?? 'none';
  const typedCudnn = unquote(intent.cudnn ?? cudnn)
    .toLowerCase()
    .replace(/^auto$/, cudnn);
  const isCudnnFile = typedCudnn !== 'none' && parseTypedVersion(typedCudnn) === null;
  const agrees = (locked: string, typed: string): boolean =>
    matchesVersion(locked, parseTypedVersion(typed) ?? typed);
  const conflicts = Object.entries({
    '--cuda': !agrees(lock.cuda, intent.cuda ?? lock.cuda),
    '--cudnn': isCudnnFile ? lock.cudnn === null : !agrees(cudnn, typedCudnn),
    '--preset': intent.preset,
    '--components': intent.components?.length,
    '--static-libraries': intent.staticLibraries,
    '--no-static-libraries': intent.staticLibraries === false,
    '--installer': intent.installer,
    '--method apt': intent.method === 'apt',
  }).flatMap(([option, isConflict]) => (isConflict ? [option] : []));
  if (conflicts.length > 0) {
    throw usageFailure('lock-conflict', messages.conflict({ options: listOf(conflicts) }));
  }
  return {
    ...intent,
    cuda: lock.cuda,
    cudnn: isCudnnFile ? intent.cudnn : cudnn,
    components: toolkitComponents(lock),
  };
}

/** Refuses a plan that would not put down exactly the locked bytes. */
export function requireLockedBytes(lock: Setup, planned: readonly Archive[]): void {
  for (const locked of lock.archives) {
    const { component, version, sha256 } = locked;
    const found = planned.find((archive) => archive.component === component);
    if (!found) throw new Failure('lock-mismatch', messages.notOffered({ component }));
    // A user's own cuDNN archive may not tell its build number.
    const isSameVersion =
      matchesVersion(version, found.version) || matchesVersion(found.version, version);
    if (found.sha256 === sha256 && found.size === locked.size && isSameVersion) continue;
    const describe = (archive: typeof locked): string =>
      `${archive.version}, ${archive.size} B, SHA-256 ${archive.sha256}`;
    const values = { component, locked: describe(locked), found: describe(found) };
    throw new Failure('lock-mismatch', messages.otherBytes(values));
  }
}
