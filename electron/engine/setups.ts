import type { InstallIntent } from '../../shared/model/intent';
import type { Setup } from '../../shared/model/lock';
import type { Snapshot } from '../../shared/model/snapshot';
import { systems } from '../../shared/os';
import * as setups from '../../shared/teams/find-setup';
import * as bundles from '../../shared/teams/plan-bundle';
import { takeSnapshot } from '../probe/snapshot';
import { commandLineParts } from './bundle/parts';
import { facts } from './facts';

async function snapshotFor({ platform }: InstallIntent): Promise<Snapshot> {
  return platform ? systems[platform].blankSnapshot() : takeSnapshot();
}

export async function planSetup(intent: InstallIntent): Promise<setups.PlannedSetup> {
  return setups.planSetup(intent, await snapshotFor(intent), facts);
}

export async function planBundle(
  folder: string,
  intent: bundles.BundleIntent,
): Promise<bundles.BundlePlan> {
  return bundles.planBundle(folder, intent, await snapshotFor(intent), facts, commandLineParts);
}

export async function installedSetup(prefix?: string): Promise<Setup> {
  return setups.installedSetup(prefix, await takeSnapshot(), facts);
}
