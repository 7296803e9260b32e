import { loadCudaRelease } from '../../shared/catalog/source';
import type { Scope } from '../../shared/model/basics';
import type { ComponentChoices, Extras } from '../../shared/model/choices';
import { componentChoices, extrasFor } from '../../shared/plan/choices';
import type { Look } from './machine';
import { openSource } from './source';

export async function listComponents(
  { source, version }: { source?: string | undefined; version: string },
  look: Look,
): Promise<ComponentChoices> {
  const { platform } = await look();
  return componentChoices(await loadCudaRelease(openSource(source), version, platform));
}

export async function listExtras(
  { cuda, scope }: { cuda: string; scope: Scope },
  look: Look,
): Promise<Extras> {
  return extrasFor(await look(), cuda, scope);
}
