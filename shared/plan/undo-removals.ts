import { bytesOf } from '../archive-files';
import { formatBytes } from '../bytes';
import { removalMessages as messages } from '../messages/undo-removals';
import type { Scope } from '../model/basics';
import type { Plan } from '../model/plan';
import type { StepOf } from '../model/steps';
import { listOf, type Text } from '../text';
import type { Facts } from './facts';
import { archiveNames } from './run-title';

async function ofToolkit(
  facts: Facts,
  step: StepOf<'place-archives'>,
  hasReplaced: boolean,
): Promise<Text[]> {
  const { prefix, cuda, archives, scope } = step;
  const installed = (await facts.receipt(scope, prefix))?.components ?? [];
  const going = installed.filter(({ archive }) =>
    archives.some(({ sha256 }) => sha256 === archive.sha256),
  );
  if (going.length === 0) return [];
  const files = going.flatMap((component) => component.files);
  const size = formatBytes(bytesOf(files));
  if (step.ownsToolkit && going.length === installed.length && !hasReplaced)
    return [messages.toolkit({ cuda, prefix, size })];
  const names = listOf(archiveNames(going.map(({ archive }) => archive)));
  return [messages.components({ names, prefix, size })];
}

function ofPython({ python }: Plan): Text[] {
  if (!python?.environment) return [];
  const { environment, isNew, packages } = python;
  if (isNew) return [messages.environment({ environment })];
  const names = packages.map(({ name, version }) => `${name} ${version ?? ''}`.trim());
  return names.length > 0 ? [messages.packages({ names: listOf(names), environment })] : [];
}

/** What goes from the disk when one scope's part of a plan is taken back. */
export async function removalsOf(
  facts: Facts,
  plan: Plan,
  scope: Scope,
  hasReplaced: boolean,
): Promise<Text[]> {
  const steps = plan.steps.filter((step) => step.scope === scope);
  const toolkits = await Promise.all(
    steps.map(async (step) =>
      step.kind === 'place-archives' && !step.onlyPaths && !step.keepsNoBackups
        ? ofToolkit(facts, step, hasReplaced)
        : [],
    ),
  );
  const changedPython = steps.some((step) => 'installer' in step && 'environment' in step);
  return [...toolkits.flat(), ...(changedPython ? ofPython(plan) : [])];
}
