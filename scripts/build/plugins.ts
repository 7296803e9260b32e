import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** `import text from './file?raw'`, as Vitest has it. */
export const rawImports: Plugin = {
  name: 'raw-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
      suffix: '?raw',
    }));
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

/** Packages' files that the source finds with `require.resolve`, and their names in dist/vendor. */
export const carriedFiles = [
  { from: 'node-liblzma/prebuilds/linux-x64/node-liblzma.node', name: 'liblzma-linux_x64.node' },
  { from: 'node-liblzma/lib/wasm/liblzma.wasm', name: 'liblzma.wasm' },
];

/** Leaves these packages to dist/vendor, so that a run which needs none of them parses none. */
export function fromVendorFolder(packages: string[]): Plugin {
  return {
    name: 'from-vendor-folder',
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^(${packages.join('|')})$`) }, ({ path }) => ({
        path: `./vendor/${path}.cjs`,
        external: true,
      }));
      bundler.onResolve({ filter: /liblzma\.(node|wasm)$/ }, ({ path }) => {
        const file = carriedFiles.find(({ from }) => basename(from) === basename(path));
        return file && { path: `./vendor/${file.name}`, external: true };
      });
    },
  };
}

/**
 * koffi names a binary for each of its platforms. We ship the two that we run on, each under its
 * platform's name, by which the Windows package signs the one that can be signed.
 */
export const koffiForOurPlatforms: Plugin = {
  name: 'koffi-for-our-platforms',
  setup(bundler) {
    bundler.onResolve({ filter: /koffi\.node$/ }, ({ path, resolveDir }) => {
      const platform = /\/((?:linux|win32)_x64)\//.exec(path)?.[1];
      if (!platform) return { external: true };
      const pluginData = resolve(resolveDir, path);
      return { path: `koffi-${platform}.node`, namespace: 'koffi', pluginData };
    });
    bundler.onLoad({ filter: /./, namespace: 'koffi' }, async ({ pluginData }) => ({
      contents: await readFile(pluginData as string),
      loader: 'copy',
    }));
  },
};
