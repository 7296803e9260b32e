import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AGREE, tinyHome } from '../install/support';
import { tinyRoot } from '../install/system-support';

test('each row says what its run did', async () => {
  const home = await tinyHome({
    cuda: ['12.4.0', '12.4.1'],
    cudnn: ['8.9.7', '9.1.0', '9.5.1'],
    extraFiles: { libcublas: { 'lib/libcublas.so.12': 'stand-in' } },
  });
  const change = (...args: string[]) => home.json([...args, ...AGREE]);
  const history = async () => (await home.json(['history'])).runs;

  await home.install('--cuda', '12.4.0', '--preset', 'compiler');
  expect(await history()).toMatchObject([{ isNextToUndo: true, isSkippable: false }]);
  await home.install('--cuda', '12.4.1', '--preset', 'compiler');
  await home.install('--components', 'libcublas');
  await home.install('--cuda', '12.4.1', '--preset', 'compiler', '--environment', 'none');
  await change('cudnn', '8.9.7');
  await change('cudnn', '9.1.0');
  const { steps } = await change('undo');
  expect(steps[0].summary).toContain('This deletes cuDNN 9.1.0 from');
  rmSync(join(home.prefixOf('12.4'), 'include/nv/target'));
  await change('repair', '--deep');
  const { downloads } = await change('cudnn', '9.5.1', '--dry-run');
  writeFileSync(downloads.at(-1).url, Buffer.alloc(downloads.at(-1).size));
  await change('cudnn', '9.5.1');

  const runs = (await history()).reverse();
  expect(runs.map(({ title, status }) => `${title} [${status}]`)).toEqual([
    'Install CUDA 12.4.0 [done]',
    'Upgrade CUDA 12.4.0 to 12.4.1 [done]',
    'Add cuBLAS to CUDA 12.4.1 [done]',
    'Change the settings of CUDA 12.4.1 [done]',
    'Add cuDNN 8.9.7 to CUDA 12.4.1 [done]',
    'Replace cuDNN 8.9.7 with 9.1.0 in CUDA 12.4.1 [undone]',
    'Undo: Replace cuDNN 8.9.7 with 9.1.0 in CUDA 12.4.1 [done]',
    'Repair files of CUDA 12.4.1 (C++ core libraries) [done]',
    'Replace cuDNN 8.9.7 with 9.5.1 in CUDA 12.4.1 [rolled-back]',
  ]);
  // The stand-in of cuDNN does not load.
  expect(runs[4]).toMatchObject({
    hasProblems: true,
    notes: [expect.stringMatching(/failed afterwards: .*cuDNN/)],
  });
  expect(runs[7]).toMatchObject({ isNextToUndo: true, isSkippable: true });
  expect(runs[8].notes).toEqual([expect.stringMatching(/^Why it stopped: .*cudnn/)]);
});

test('a step that the elevated process had to leave out is not shown as done', async () => {
  const root = await tinyRoot();
  await root.sh('mkdir -p /usr/lib/pkgconfig; mount -t tmpfs -o ro none /usr/lib/pkgconfig');
  await root.json(['install', '--cuda', '12.4', '--preset', 'compiler', ...AGREE]);
  const [run] = (await root.json(['history'])).runs;
  expect(run).toMatchObject({ status: 'done', hasProblems: true });
  expect(run.notes[0]).toMatch(/^This step failed and was left out: .*pkg-config/);
  expect(run.steps.join()).not.toContain('pkg-config');
});
