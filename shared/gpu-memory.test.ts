import { expect, test } from 'vitest';
import { preflightRows } from './doctor/preflight';
import { factsAbout } from './explain/machine/facts';
import { formatGpuMemory } from './gpu-memory';
import { systems } from './os';

test.for([
  [12288, '12 GB'],
  [12282, '12 GB'],
  [81559, '79.6 GB'],
] as const)('a GPU of %i MiB has %s wherever it is described', ([mebibytes, size]) => {
  const memoryBytes = mebibytes * 2 ** 20;
  const gpu = { name: 'RTX', computeCapability: '8.6', memoryBytes, pciBusId: null, uuid: null };
  const snapshot = { ...systems['linux-x86_64'].blankSnapshot(), gpus: [gpu] };
  const sizesIn = (shown: unknown) => JSON.stringify(shown).match(/[\d.]+ GB/g);

  expect(formatGpuMemory(memoryBytes)).toBe(size);
  expect(sizesIn(preflightRows(snapshot)[0])).toEqual([size, size]);
  expect(sizesIn(factsAbout.gpu(snapshot))).toEqual([size, size]);
});
