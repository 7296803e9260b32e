// Every page, and every screen before an install, on four kinds of machine.
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { AGREE } from '../install/support';
import { makeTinySource } from '../support/archives';
import { outputOf, type Home } from '../support/cli';
import { makeFakeDriver } from '../support/fake-gpu';
import { ensureMirror } from '../support/mirror';
import { button, expect, nextUntil, openPage, PAGES, radio, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';
import { buildRecordedApp } from './recorded-machine';

const desk = useDesk();

async function withDriver(home: Home) {
  const driver = join(home.scratch, 'driver');
  await makeFakeDriver(driver);
  Object.assign(home.env, { PATH: `${driver}:${home.env.PATH}`, LD_LIBRARY_PATH: driver });
}

const MACHINES = {
  async healthy(home: Home) {
    const words = ['install', '--scope', 'user', '--cuda', '12.4', '--preset', 'compiler'];
    await outputOf(home.cli([...words, '--source', await ensureMirror('core'), ...AGREE]));
    await withDriver(home);
    // The real runtime cannot use the stand-in driver, so Verify fails where no file is at fault.
    return { says: 'No problems found', firstScreen: 'Verify', thenSays: 'failed its last test' };
  },
  async broken(home: Home) {
    // Its stand-in libraries fail the checks, and stay.
    await home.cli(['install', '--scope', 'user', '--cuda', '12.3', ...AGREE]);
    await rm(join(home.path, '.local/share/gpuwright/cuda-12.3/bin/nvcc'));
    await appendFile(join(home.path, '.bashrc'), 'export CUDA_VISIBLE_DEVICES=3\n');
    await withDriver(home);
    return { says: 'Programs cannot use the GPU', firstScreen: 'Repair' };
  },
  'no-gpu': async () => ({ says: 'No NVIDIA GPU' }),
  async windows(home: Home) {
    const folder = join(home.scratch, 'app');
    await buildRecordedApp(folder);
    const env = { RECORDING: join(import.meta.dirname, '../windows/snapshots/reference.json') };
    return { says: 'Windows 11', options: { folder, args: [], env } };
  },
};

test.each(Object.keys(MACHINES))('each screen is sound on the %s machine', async (kind) => {
  const home = await desk.home();
  const source = (home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'source'));
  makeTinySource(source, { cuda: ['12.3.2'], platforms: ['linux-x86_64', 'windows-x86_64'] });
  const { options, says, firstScreen, thenSays } = await MACHINES[kind](home);
  const wizard = await desk.open(home, options);
  const { page } = wizard;
  const look = async (name: string) => {
    await settled(page);
    await inspect(wizard, `tour-${kind}-${name.toLowerCase().replaceAll(' ', '-')}`);
  };

  for (const name of PAGES) {
    await openPage(page, name);
    await look(name);
  }
  await openPage(page, 'Home');
  await expect(page.getByRole('main')).toContainText(says);
  if (firstScreen) {
    await page
      .getByRole('main')
      .getByRole('button', { name: firstScreen, exact: true })
      .first()
      .click();
    await look(firstScreen);
    await button(page, /^(Cancel|Back to Home)$/).click();
  }
  if (thenSays) {
    await expect(page.getByRole('main')).toContainText(thenSays);
    await look('Home afterwards');
  }
  await button(page, /^(Set up$|Add a version)/).click();
  await radio(page, 'Write CUDA C++').check();
  for (const step of ['Goal', 'Review', 'Components', 'cuDNN', 'Environment']) {
    await nextUntil(page, step);
    await look(step);
  }
});
