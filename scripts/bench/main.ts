import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, program } from 'commander';
import { buildAll } from '../build/bundles';
import { ensurePackages } from '../setup/debian';
import { measureAllUsers } from './all-users';
import { measureMemory } from './large-archive';
import type { Row } from './measure';
import { measureIdle } from './nothing-to-do';
import { measureSelect } from './select';
import { measureRanges } from './slow-connections';
import {
  measureFastLink,
  measureFolder,
  measureSlowLink,
  measureUsualLevel,
  measureZip,
} from './whole-install';
import { measureWindow } from './window';

const parts: Record<string, () => Promise<Row[]>> = {
  fast: measureFastLink,
  slow: measureSlowLink,
  folder: measureFolder,
  zip: measureZip,
  level6: measureUsualLevel,
  system: measureAllUsers,
  idle: measureIdle,
  ranges: measureRanges,
  memory: measureMemory,
  select: measureSelect,
  window: measureWindow,
};

const { args } = program
  .name('npm run bench --')
  .description(
    'Measures speed and memory, prints a Markdown table, and fails where a target is missed.',
  )
  .addArgument(new Argument('[parts...]', 'all of them by default').choices(Object.keys(parts)))
  .parse();

const load = loadavg()[0]?.toFixed(1);
await ensurePackages(['curl', 'time', 'unzip', 'zip']);
await buildAll();

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load} at the start.\n`,
);
console.log('| What | Measured | Target |\n| --- | --- | --- |');
for (const [name, measurePart] of Object.entries(parts)) {
  if (args.length > 0 && !args.includes(name)) continue;
  for (const { what, measured, target = '', isMet = true } of await measurePart()) {
    console.log(`| ${what} | ${measured} | ${target}${isMet ? '' : ': **missed**'} |`);
    if (!isMet) process.exitCode = 1;
  }
}
