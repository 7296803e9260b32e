// Which of a toolkit's components can go, and what goes with each.
import { CUDNN_NEEDS, factsOfComponent } from './components';

export function isRequired(component: string): boolean {
  return factsOfComponent(component)?.preset === 'compiler';
}

export function needsOf(component: string): string[] {
  return component === 'cudnn' ? CUDNN_NEEDS : (factsOfComponent(component)?.needs ?? []);
}

/** These components, and then each installed one that could not work without them. */
export function withDependants(leaving: string[], installed: string[]): string[] {
  const all = new Set(leaving);
  // A set's iteration also visits what is added on the way.
  for (const name of all) {
    for (const other of installed) if (needsOf(other).includes(name)) all.add(other);
  }
  return [...all];
}

/** By the name of each component that can be removed, all that goes when it does. */
export function removableAmong(installed: string[]): Record<string, string[]> {
  return Object.fromEntries(
    installed
      .filter((name) => !isRequired(name))
      .map((name) => [name, withDependants([name], installed)]),
  );
}
