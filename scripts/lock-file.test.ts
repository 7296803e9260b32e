import { expect, it } from 'vitest';
import lock from '../package-lock.json';

it("keeps Electron's download out of npm ci", () => {
  // npm 10 has no allowScripts, but runs no install script that the lock file does not announce.
  // After an update of Electron, remove this line from its entry again.
  expect(lock.packages['node_modules/electron']).not.toHaveProperty('hasInstallScript');
});

it('keeps npm from compiling node-liblzma, whose ready binary we use', () => {
  // npm 10 compiles any package with a binding.gyp, unless its entry says `"gypfile": false`.
  const entry = lock.packages['node_modules/node-liblzma'];
  expect(entry).toHaveProperty('gypfile', false);
  expect(entry).not.toHaveProperty('hasInstallScript');
});

it('names no registry, so that each machine uses its own', () => {
  expect(Object.values(lock.packages).filter((entry) => 'resolved' in entry)).toEqual([]);
});
