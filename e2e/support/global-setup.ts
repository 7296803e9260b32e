import { join } from 'node:path';
import { buildAll } from '../../scripts/build/bundles';
import { distFolder } from '../../scripts/paths';
import { areTablesOld, keepTablesFresh } from './fresh-tables';

export async function setup(): Promise<void> {
  await buildAll();
  await keepTablesFresh(['commands.cjs', 'engine.cjs'].map((name) => join(distFolder, name)));
}

/** Leaves dist/ as `npm run build` makes it. */
export async function teardown(): Promise<void> {
  if (areTablesOld) await buildAll();
}
