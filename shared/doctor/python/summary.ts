import { frameworks as knownFrameworks } from '../../compat/tables/frameworks';
import { publicVersion } from '../../python/contents';
import { frameworkOfBuild } from '../../python/faults/framework-packages';
import type { PythonInspection } from './inspection';

/** A Python environment that holds a framework, in brief. */
export interface EnvironmentSummary {
  prefix: string;
  /** Its folder's name, and for a `.venv` its project's too. */
  name: string;
  frameworks: { title: string; version: string }[];
  /** Whether its own packages hold these, so that it needs no toolkit for them. */
  bringsCuda: boolean;
  bringsCudnn: boolean;
}

export function summariseEnvironment(python: PythonInspection): EnvironmentSummary[] {
  const { prefix, versions, details } = python;
  const packages = Object.entries(versions);
  const frameworks = knownFrameworks.flatMap(({ id, title }) => {
    const [, version] = packages.find(([name]) => frameworkOfBuild(name) === id) ?? [];
    return version === undefined ? [] : [{ title, version: publicVersion(version) }];
  });
  if (frameworks.length === 0) return [];
  const names = [...Object.keys(versions), ...(details?.conda ?? []).map(({ name }) => name)];
  // On Windows, PyTorch's wheel holds the libraries itself.
  const hasCudaTorch = details?.installed.some(
    ({ name, build }) => name === 'torch' && build?.cuda,
  );
  const brings = (pattern: RegExp): boolean =>
    hasCudaTorch === true || names.some((name) => pattern.test(name));
  return [
    {
      prefix,
      name: /[^\\/]+([\\/]\.?v?env)?$/.exec(prefix)?.[0] ?? prefix,
      frameworks,
      bringsCuda: brings(/^(nvidia-cuda-runtime|cuda-cudart|cudatoolkit)/),
      bringsCudnn: brings(/^(nvidia-)?cudnn/),
    },
  ];
}
