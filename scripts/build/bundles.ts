import { join, parse } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { distFolder, projectRoot } from '../paths';
import { thirdPartyNotices } from './notices';
import { carriedFiles, fromVendorFolder, koffiForOurPlatforms, rawImports } from './plugins';
import { writeFolder } from './write-folder';

export const lazyPackages = [
  'koffi',
  'node-stream-zip',
  'tar',
  'http-proxy-agent',
  'https-proxy-agent',
  'socks-proxy-agent',
];

// Names are kept, so that a stack trace in a bug report can be read.
const forNode: BuildOptions = {
  platform: 'node',
  target: 'node20',
  outExtension: { '.js': '.cjs' },
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
  external: ['electron'],
  loader: { '.png': 'dataurl' },
  plugins: [rawImports, fromVendorFolder(lazyPackages)],
};

const bundles: BuildOptions[] = [
  { entryPoints: { cli: 'electron/cli/entry.cjs' }, loader: { '.cjs': 'copy' } },
  // Knowing its system, each leaves out the other's code, and the schemas that come with it.
  ...['linux', 'win32'].map((platform) => ({
    ...forNode,
    entryPoints: { [`quick-${platform}`]: 'electron/cli/quick.ts' },
    alias: { 'node:fs/promises': './electron/common/files-at-once.ts' },
    define: { 'process.platform': JSON.stringify(platform) },
  })),
  {
    ...forNode,
    entryPoints: {
      commands: 'electron/cli/main.ts',
      lane: 'electron/archive/lane-thread.ts',
      'gpu-probe': 'electron/verify/gpu-probe/main.ts',
      main: 'electron/main/main.ts',
      preload: 'electron/main/preload.ts',
      engine: 'electron/main/engine-process.ts',
    },
  },
  {
    ...forNode,
    entryPoints: Object.fromEntries(lazyPackages.map((name) => [`vendor/${name}`, name])),
    assetNames: 'vendor/[name]',
    plugins: [koffiForOurPlatforms],
  },
  {
    entryPoints: carriedFiles.map(({ from, name }) => ({
      in: join('node_modules', from),
      out: `vendor/${parse(name).name}`,
    })),
    loader: { '.node': 'copy', '.wasm': 'copy' },
  },
  { entryPoints: { main: 'electron/main/entry.mjs' }, loader: { '.mjs': 'copy' } },
  {
    entryPoints: {
      'renderer/main': 'renderer/main.tsx',
      'renderer/index': 'renderer/index.html',
    },
    format: 'iife',
    target: 'chrome140',
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: { '.html': 'copy', '.svg': 'dataurl' },
  },
];

/** Writes dist/, which runs with no node_modules beside it, on Linux and on Windows. */
export async function buildAll(): Promise<void> {
  const results = await Promise.all(
    bundles.map((options) =>
      build({
        ...options,
        absWorkingDir: projectRoot,
        outdir: distFolder,
        bundle: true,
        legalComments: 'none',
        logLevel: 'warning',
        metafile: true,
        write: false,
      }),
    ),
  );
  const notices = await thirdPartyNotices(results.map((result) => result.metafile));
  const outputs = results.flatMap((result) => result.outputFiles);
  const files = new Map(outputs.map(({ path, contents }) => [path, Buffer.from(contents)]));
  files.set(join(distFolder, 'THIRD-PARTY-NOTICES.txt'), Buffer.from(notices));
  await writeFolder(distFolder, files);
}
