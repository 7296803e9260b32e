import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundles';
import { makeInstallScript, makeStandalone } from './package/standalone';
import { projectRoot } from './paths';

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { node: text, dist: text, address: text } });

if (!values.dist) await buildAll();
const made = await makeStandalone(join(projectRoot, 'release'), values);
console.log(`${made.archive}\n${await makeInstallScript(made, values)}`);
