import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { makeTinySource, noise, type TinySourceOptions } from '../support/archives';
import { makeHome, type Home } from '../support/cli';

/** Stand-in archives cannot pass verification, so these tests go by what an install changed. */
export const install = ['install', '--scope', 'user', '--yes', '--accept-license'];

export interface Result {
  changed?: boolean;
  cuda?: string;
  cudnn?: string | null;
  prefix?: string;
  commandLine?: string[];
  downloads?: { component: string; sha256: string }[];
  findings?: { id: string }[];
  error?: { code: string; message: string };
}

export async function resultOf(home: Home, args: string[]): Promise<Result> {
  return JSON.parse((await home.cli([...args, '--json'])).stdout) as Result;
}

export function componentsOf(result: Result): string[] {
  return (result.downloads ?? []).map(({ component }) => component).sort();
}

/** A home whose default source is a tiny one, with an optional library and a profiler. */
export async function homeWithSource(
  options: TinySourceOptions = {},
): Promise<{ home: Home; source: string }> {
  const home = await makeHome({ name: '实验室 home' });
  onTestFinished(() => home.remove());
  const source = join(home.scratch, 'source');
  makeTinySource(source, {
    platforms: ['linux-x86_64', 'windows-x86_64'],
    extraFiles: {
      libcurand: { 'include/curand.h': noise(400_000) },
      cuda_documentation: { README: 'Read me\n' },
    },
    ...options,
  });
  home.env.GPUWRIGHT_SOURCE = source;
  return { home, source };
}
