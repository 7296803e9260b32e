import { usageFailure } from '../../shared/failure';
import { lockMessages as messages } from '../../shared/messages/lock';
import type { InstallIntent } from '../../shared/model/intent';
import { LOCK_FORMAT, type Lock } from '../../shared/model/lock';
import { toJsonFile } from '../../shared/teams/parse';
import type { BundleIntent, BundlePlan } from '../../shared/teams/plan-bundle';
import { asOnlyBundler, changesBundle, writeBundle } from '../apply/write-bundle';
import { writeLock } from '../apply/write-lock';
import { resolveTypedPath } from '../common/typed-path';
import { installedSetup, planBundle, planSetup } from './setups';

/** Of what an intent would install or, where it names nothing, of what is installed. */
export async function makeLock(
  intent: InstallIntent,
  prefix: string | undefined,
): Promise<{ lock: Lock; text: string }> {
  const { cuda, cudnn, preset, components, platform, goals } = intent;
  const isPlanned = [cuda, cudnn, preset, components, platform, goals].some(Boolean);
  if (isPlanned && prefix !== undefined) {
    throw usageFailure('lock-conflict', messages.installedOrPlanned());
  }
  const setup = isPlanned ? (await planSetup(intent)).setup : await installedSetup(prefix);
  const lock: Lock = { format: LOCK_FORMAT, ...setup };
  return { lock, text: toJsonFile(lock) };
}

/** Returns the file's full path. */
export async function saveLock(typedPath: string, lock: Lock): Promise<string> {
  const file = resolveTypedPath(typedPath);
  await writeLock(file, lock);
  return file;
}

export type BundleWriter = (options: Parameters<typeof writeBundle>[1]) => Promise<unknown>;

export interface BundleFace {
  /** Throws if the user does not accept the licences. */
  review: (plan: BundlePlan, toAccept: BundlePlan['licences']) => Promise<void>;
  watch: (write: BundleWriter) => Promise<void>;
  finish: (plan: BundlePlan, changed: boolean) => void;
}

export async function makeBundle(
  folder: string,
  intent: BundleIntent,
  face: BundleFace,
): Promise<void> {
  await asOnlyBundler(async () => {
    const plan = await planBundle(folder, intent);
    const changed = changesBundle(plan);
    await face.review(plan, plan.archives.length > 0 ? plan.licences : []);
    if (changed) await face.watch((options) => writeBundle(plan, options));
    face.finish(plan, changed);
  });
}
