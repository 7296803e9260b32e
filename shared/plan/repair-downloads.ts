import { flatMapAsync } from '../lists';
import type { IntentOf } from '../model/intent';
import type { Plan } from '../model/plan';
import type { Snapshot } from '../model/snapshot';
import type { Step } from '../model/steps';
import type { Facts } from './facts';
import { downloadsOf, fetchedFrom } from './source';
import { judgeRoom, loadsOf } from './space';

/** Says where a repair's archives come from, and whether there is room for them. */
export async function withDownloads(
  plan: Plan,
  intent: IntentOf<'repair'>,
  snapshot: Snapshot,
  facts: Facts,
): Promise<Plan> {
  const sourced = plan.steps.map((step): Step => {
    if (step.kind !== 'place-archives') return step;
    const toolkit = snapshot.toolkits.find(({ prefix }) => prefix === step.prefix);
    return { ...step, source: facts.source(intent.source, toolkit?.receipt?.source).id };
  });
  const placements = sourced.filter((step) => step.kind === 'place-archives');
  // A download replaces its own damaged copy, and must not lose the new one.
  const fetched = await flatMapAsync(placements, async (step) => {
    const reusable = await facts.reusableArchives(step);
    const archives = step.archives.filter((archive) => !reusable.includes(archive));
    return fetchedFrom(facts.source(step.source), archives);
  });
  const steps = sourced.filter(
    (step) =>
      step.kind !== 'discard-download' || !fetched.some(({ sha256 }) => sha256 === step.sha256),
  );
  return {
    ...plan,
    steps,
    findings: [...(await judgeRoom(loadsOf(steps), facts)), ...plan.findings],
    downloads: placements.flatMap(({ source, archives }) =>
      downloadsOf(facts.source(source), archives),
    ),
  };
}
