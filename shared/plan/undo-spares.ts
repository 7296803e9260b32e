import { isSamePlacement } from '../catalog/static-libraries';
import type { Archive } from '../model/archive';
import type { Step, StepOf } from '../model/steps';
import { systems } from '../os';
import type { Facts } from './facts';
import { readRuns, standingRuns } from './history';
import { isGone } from './source';

interface Spares {
  spares: NonNullable<StepOf<'revert'>['spares']>;
  /** The user's own archives among them, which are no longer there. */
  gone: Archive[];
  hasBackups: boolean;
}

/** The archives that a run's steps replaced, from the plans before it: any user can read those. */
export async function sparesFor(
  facts: Facts,
  run: string,
  steps: Step[],
  typedSource: string | undefined,
): Promise<Spares> {
  const found: Spares = { spares: [], gone: [], hasBackups: true };
  for (const step of steps) {
    if (step.kind !== 'place-archives' || step.onlyPaths) continue;
    const { prefix } = step;
    const backups = systems[facts.platform].join(prefix, '.gpuwright', 'replaced', run);
    found.hasBackups &&= await facts.exists(backups);
    const sought = new Set([...step.drop, ...step.archives.map(({ component }) => component)]);
    const older = (await readRuns(facts)).filter((other) => other.run < run);
    for await (const { header } of standingRuns(facts, older)) {
      const earlier = header?.plan.steps.find(
        (one) =>
          (one.kind === 'place-archives' || one.kind === 'remove-toolkit') && one.prefix === prefix,
      );
      if (sought.size === 0 || earlier?.kind === 'remove-toolkit') break;
      if (earlier?.kind !== 'place-archives') continue;
      const source = facts.source(typedSource, earlier.source).id;
      for (const archive of earlier.archives) {
        if (!sought.delete(archive.component)) continue;
        if (step.archives.some((one) => isSamePlacement(one, archive))) continue;
        if (await isGone(archive, facts)) found.gone.push(archive);
        else found.spares.push({ source, archives: [archive] });
      }
    }
  }
  return found;
}
