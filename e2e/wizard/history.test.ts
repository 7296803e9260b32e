import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { AGREE } from '../install/support';
import { makeTinySource } from '../support/archives';
import { button, carryOut, expect, expectResult, openPage, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

test('a change is skipped, and the result of an undo says where the user’s file went', async () => {
  const home = await desk.home();
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'mirror');
  makeTinySource(home.env.GPUWRIGHT_SOURCE);
  await home.cli(['install', '--cuda', '12.4', '--cudnn', 'none', '--scope', 'user', ...AGREE]);
  writeFileSync(join(home.path, '.local/share/gpuwright/cuda-12.4/include/nv/target'), 'mine');
  await home.cli(['repair', ...AGREE]);

  const wizard = await desk.open(home);
  const { page } = wizard;
  await openPage(page, 'History');
  await button(page, 'Keep it and skip its undo').click();
  await expect(page.getByRole('main')).toContainText('as it is, for good');
  await carryOut(page, 'Keep it and skip its undo');
  await openPage(page, 'History');
  await settled(page);
  await expect(page.getByRole('main')).toContainText('Kept, undo skipped');
  await expect(page.getByRole('main')).toContainText('Repair files of CUDA 12.4.1');
  // The install is next, and nothing came before it.
  await expect(button(page, 'Keep it and skip its undo')).toHaveCount(0);
  await inspect(wizard, 'history-skipped');

  await button(page, 'Undo').click();
  await expect(page.getByRole('main')).toContainText('Review the changes');
  await button(page, 'Undo').click();
  expect(await expectResult(page)).toMatch(/-kept\/.*include\/nv\/target/);
  await inspect(wizard, 'result-kept');
});
