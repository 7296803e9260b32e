import { usageFailure } from '../../failure';
import { planMessages as messages } from '../../messages/plan';
import type { InstallIntent } from '../../model/intent';
import type { Snapshot } from '../../model/snapshot';
import { withLocksAndBundles } from '../../teams/pinned-install';
import { parseTypedVersion } from '../../version';
import { earlierInstall } from './find-destination';
import { planFromArchives } from './archives';
import { planInstallerRun } from './installer';
import type { Facts, Planner } from '../facts';
import { isOwnToolkit } from '../find-toolkit';
import { isRunByOthers } from '../history';
import { planAptInstall } from './apt';

/** One who has installed just for themselves, where others see to all users, goes on that way. */
async function staysInUserScope(
  { scope, prefix }: InstallIntent,
  snapshot: Snapshot,
  facts: Facts,
): Promise<boolean> {
  const hasOwn = snapshot.toolkits.some((one) => isOwnToolkit(one) && one.scope === 'user');
  return !scope && !prefix && hasOwn && isRunByOthers(facts);
}

/** A change of the static libraries alone brings no component along. */
async function asAddition(
  intent: InstallIntent,
  snapshot: Snapshot,
  facts: Facts,
): Promise<InstallIntent> {
  const { isAddition, staticLibraries, components, lock } = intent;
  if (!isAddition || staticLibraries === undefined || components || lock !== undefined)
    return intent;
  const cuda = parseTypedVersion(intent.cuda ?? '');
  const earlier = await earlierInstall(intent, snapshot, cuda, facts);
  return earlier ? { ...intent, components: [] } : intent;
}

/** Archives are the usual route. The other two leave the bytes, and the machine, to another program. */
export const planInstall: Planner<'install'> = async (intent, snapshot, facts) => {
  const [first, second] = [
    intent.installer !== undefined && '--installer',
    intent.method === 'apt' && '--method apt',
    intent.lock !== undefined ? '--lock' : snapshot.platform !== facts.platform && '--platform',
  ].filter((option) => option !== false);
  if (first && second) throw usageFailure('usage', messages.notTogether({ first, second }));
  if (first && intent.staticLibraries === false && first !== '--platform') {
    throw usageFailure('usage', messages.notTogether({ first, second: '--no-static-libraries' }));
  }
  if (intent.installer !== undefined) return planInstallerRun(intent, snapshot, facts);
  if (intent.method === 'apt') return planAptInstall(intent, snapshot, facts);
  const scoped = (await staysInUserScope(intent, snapshot, facts))
    ? { ...intent, scope: 'user' as const }
    : intent;
  return withLocksAndBundles(planFromArchives)(
    await asAddition(scoped, snapshot, facts),
    snapshot,
    facts,
  );
};
