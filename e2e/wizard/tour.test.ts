// Every page, and every screen before an install, on four kinds of machine.
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { AGREE } from '../install/support';
import { makeTinySource } from '../support/archives';
import type { Home } from '../support/cli';
import { makeFakeDriver, makeFakeToolkit } from '../support/fake-gpu';
import { button, nextUntil, openPage, PAGES, radio, settled } from './app';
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
    const prefix = join(home.path, 'cuda-12.4');
    await Promise.all([withDriver(home), makeFakeToolkit(prefix)]);
    Object.assign(home.env, { PATH: `${prefix}/bin:${home.env.PATH}`, CUDA_HOME: prefix });
    return { firstScreen: 'Verify' };
  },
  async broken(home: Home) {
    // Its stand-in libraries fail the checks, and stay.
    await home.cli(['install', '--scope', 'user', '--cuda', '12.3', ...AGREE]);
    await rm(join(home.path, '.local/share/gpuwright/cuda-12.3/bin/nvcc'));
    await appendFile(join(home.path, '.bashrc'), 'export CUDA_VISIBLE_DEVICES=3\n');
    await withDriver(home);
    return { firstScreen: 'Repair' };
  },
  'no-gpu': async () => ({}),
  async windows(home: Home) {
    const folder = join(home.scratch, 'app');
    await buildRecordedApp(folder);
    const env = { RECORDING: join(import.meta.dirname, '../windows/snapshots/reference.json') };
    return { options: { folder, args: [], env } };
  },
};

test.each(Object.keys(MACHINES))('each screen is sound on the %s machine', async (kind) => {
  const home = await desk.home();
  const source = (home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'source'));
  makeTinySource(source, { cuda: ['12.3.2'], platforms: ['linux-x86_64', 'windows-x86_64'] });
  const { options, firstScreen } = await MACHINES[kind](home);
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
  if (firstScreen) {
    await page
      .getByRole('main')
      .getByRole('button', { name: firstScreen, exact: true })
      .first()
      .click();
    await look(firstScreen);
    await button(page, /^(Cancel|Back to Home)$/).click();
  }
  await button(page, /^(Set up$|Add a version)/).click();
  await radio(page, 'Write CUDA C++').check();
  for (const step of ['Goal', 'Review', 'Components', 'cuDNN', 'Environment']) {
    await nextUntil(page, step);
    await look(step);
  }
});
