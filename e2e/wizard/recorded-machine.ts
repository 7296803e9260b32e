import { cp } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { lazyPackages } from '../../scripts/build/bundles';
import { fromVendorFolder, rawImports } from '../../scripts/build/plugins';
import { distFolder, projectRoot } from '../../scripts/paths';
import { keepTablesFresh } from '../support/fresh-tables';

/** By a module's path, the source of the exports that take the place of its own. */
type Substitutes = Record<string, string>;

/**
 * What stands for Windows here: its facts come from the recording that RECORDING names, its paths
 * are left as typed, and a plan is not run. The window, the advisor and the planners are the real ones.
 */
const WINDOWS: Substitutes = {
  'electron/probe/snapshot.ts': `
    import { readFileSync } from 'node:fs';
    export const terminalOf = () => undefined;
    export const takeSnapshot = async () => JSON.parse(readFileSync(process.env.RECORDING, 'utf8'));`,
  'electron/engine/doctor.ts': `
    import { takeSnapshot } from '../probe/snapshot';
    export async function runDoctor() {
      const snapshot = await takeSnapshot();
      const toolkits = snapshot.toolkits.map((toolkit) => ({ toolkit, health: 'healthy' }));
      return { snapshot, toolkits, findings: [], views: [], copies: { nvcc: [], cudart: [], cudnn: [] } };
    }`,
  'electron/os/index.ts': `
    import { windowsOs } from '../../shared/os/windows';
    import { linuxHost } from './linux';
    const steps = { 'integrate-visual-studio': {} };
    const elevation = { ...linuxHost.elevation, allowsPrefix: async () => true };
    const settings = {
      ...linuxHost.settings,
      registry: { read: async () => null },
      'power-plan': { read: async () => '8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c' },
    };
    export const os = {
      ...linuxHost, ...windowsOs, steps, settings, elevation, isAdministrator: () => true,
    };`,
  'electron/common/typed-path.ts': `
    export const resolveTypedPath = (path) => path;
    export const canonicalPath = async (path) => path;`,
  'electron/engine/policy.ts': `export const underPolicy = async (plan) => plan;`,
  'electron/engine/run.ts': `
    export const runPlan = async ({ findings }) => ({ changed: true, findings, checks: [] });`,
};

const standingIn = (substitutes: Substitutes): Plugin => ({
  name: 'substitutes',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) => {
      const own = substitutes[relative(projectRoot, path)];
      if (own === undefined || suffix === '?real') return undefined;
      // The module's other exports stay the real ones.
      return { contents: `${own}\nexport * from './${basename(path)}?real';` };
    });
  },
});

/** Builds one file that runs beside the built app's own. */
export async function buildBesideApp(
  entry: string,
  outfile: string,
  substitutes: Substitutes = {},
) {
  await build({
    entryPoints: [join(projectRoot, entry)],
    outfile,
    bundle: true,
    platform: 'node',
    supported: { 'dynamic-import': false },
    plugins: [standingIn(substitutes), rawImports, fromVendorFolder(lazyPackages)],
  });
  await keepTablesFresh([outfile]);
}

export function buildEngine(outfile: string, substitutes: Substitutes) {
  return buildBesideApp('electron/main/engine-process.ts', outfile, substitutes);
}

/** Makes a copy of the built app in which only the engine differs. */
export async function buildRecordedApp(folder: string, substitutes = WINDOWS): Promise<void> {
  await cp(distFolder, join(folder, 'dist'), { recursive: true });
  await cp(join(projectRoot, 'package.json'), join(folder, 'package.json'));
  await buildEngine(join(folder, 'dist/engine.cjs'), substitutes);
}
