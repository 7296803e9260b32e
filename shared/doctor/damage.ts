import { componentName } from '../component-name';
import { fileMessages as messages } from '../messages/doctor-files';
import type { Archive } from '../model/archive';
import type { Scope } from '../model/basics';
import type { Toolkit } from '../model/snapshot';
import type { Step, StepOf } from '../model/steps';
import { listOf, type Text } from '../text';
import type { Damage, ToolkitInspection } from './inspection';
import type { Examination } from './rule';

const MOST_EVIDENCE = 8;

export function inspectedToolkits({
  snapshot,
  inspection,
}: Examination): [Toolkit, ToolkitInspection][] {
  return snapshot.toolkits.flatMap((toolkit): [Toolkit, ToolkitInspection][] => {
    const inspected = inspection.toolkits.find(({ prefix }) => prefix === toolkit.prefix);
    return inspected ? [[toolkit, inspected]] : [];
  });
}

export function fewOf(lines: string[]): string[] {
  const more = lines.length - MOST_EVIDENCE;
  return more > 0 ? [...lines.slice(0, MOST_EVIDENCE), `… +${more}`] : lines;
}

export function archivesFor({ receipt }: Toolkit, damage: Damage[]): Archive[] {
  const components = new Set(damage.map(({ component }) => component));
  return receipt?.archives.filter(({ component }) => components.has(component)) ?? [];
}

export function namesOf(archives: Archive[]): Text {
  return archives.length > 0
    ? listOf(archives.map(({ component }) => componentName(component)))
    : messages.receipt();
}

/** Unpacks the archives again: only `onlyPaths` of them, or else all. Their licences stand accepted. */
export function restoreSteps(
  toolkit: Toolkit,
  archives: Archive[],
  onlyPaths?: string[],
): StepOf<'place-archives'>[] {
  const { prefix, scope, version: cuda, receipt } = toolkit;
  if (!receipt) return [];
  const { ownsToolkit, source, environment } = receipt;
  const summary = onlyPaths
    ? messages.restoreStep({ prefix, count: onlyPaths.length, archives: namesOf(archives) })
    : messages.reinstallStep({ cuda, prefix });
  const placement = { prefix, cuda, ownsToolkit, source, environment, archives, onlyPaths };
  return [{ kind: 'place-archives', scope, summary, licences: [], drop: [], ...placement }];
}

export function linkStep(scope: Scope, path: string, target: string): Step {
  const summary = messages.linkStep({ path, target });
  return { kind: 'set', scope, summary, setting: { kind: 'link', path, value: target } };
}

export function modeStep(scope: Scope, path: string, mode: number): Step {
  const summary = messages.modeStep({ path, mode: mode.toString(8) });
  return { kind: 'set', scope, summary, setting: { kind: 'mode', path, value: mode } };
}

/** The permission bits that a file needs: its owner's, and everyone's in a toolkit for all users. */
export function neededBits(scope: Scope, isExecutable: boolean): number {
  const bits = isExecutable ? 0o5 : 0o4;
  return (bits << 6) | (scope === 'system' ? bits : 0);
}
