import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundles';
import { makeDeb } from './package/deb';
import { projectRoot } from './paths';

const { node } = parseArgs({ options: { node: { type: 'string' } } }).values;

await buildAll();
console.log(await makeDeb(join(projectRoot, 'release'), 'xz', node));
