// Which of a plan's archives come without their static libraries, and how its step says so.
import {
  holdsStaticLibraries,
  isSamePlacement,
  withStaticChoice,
} from '../catalog/static-libraries';
import { partMessages as messages } from '../messages/parts';
import type { Archive } from '../model/archive';
import type { InstallIntent } from '../model/intent';
import type { StepOf } from '../model/steps';
import { sentences } from '../text';
import { describeArchives } from './cudnn';
import type { Facts } from './facts';
import { isGone } from './source';

/** As the lock or the user says, and else as is installed. */
export async function partsWithStaticChoice<Part extends { archive: Archive }>(
  parts: Part[],
  { staticLibraries, lock }: Pick<InstallIntent, 'staticLibraries' | 'lock'>,
  installed: Archive[],
  facts: Facts,
): Promise<Part[]> {
  const earlier = lock === undefined ? installed : (await facts.lock(lock)).archives;
  return Promise.all(
    parts.map(async (part) => {
      const archive = withStaticChoice(part.archive, staticLibraries, earlier);
      // A user's own archive that is gone cannot be unpacked again.
      const stays = isSamePlacement(archive, part.archive) || (await isGone(archive, facts));
      return stays ? part : { ...part, archive };
    }),
  );
}

/** Backups of what is only unpacked again would take the very space that was to be saved. */
export function withStaticChoiceTold(
  step: StepOf<'place-archives'>,
  installed: Archive[],
): StepOf<'place-archives'> {
  const { prefix, archives } = step;
  const isOnlyAgain = archives.every((one) =>
    installed.some((was) => was.sha256 === one.sha256 && !isSamePlacement(was, one)),
  );
  const isWithout = archives.some(
    (one) => one.withoutStaticLibraries && holdsStaticLibraries(one.component),
  );
  const describe = isWithout ? messages.unpackWithout : messages.unpackWith;
  if (isOnlyAgain && archives.some((one) => holdsStaticLibraries(one.component))) {
    const summary = describe({ prefix, components: describeArchives(archives) });
    return { ...step, summary, keepsNoBackups: true };
  }
  const summary = sentences(step.summary, ...(isWithout ? [messages.staticLeftOut()] : []));
  return { ...step, summary };
}
