import { join } from 'node:path';
import { test } from 'vitest';
import { serveRepositories } from '../machine/repository';
import { offerDrivers } from '../machine/system-tools';
import { makeUbuntu } from '../machine/ubuntu';
import { makeTinySource } from '../support/archives';
import { makeFakeDriver } from '../support/fake-gpu';
import { serveFolder } from '../support/file-server';
import { button, carryOut, expect, launchInPrivateRoot, nextUntil, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

test('Goal and Driver give the same reason for an RTX 50 with driver 550', async () => {
  const home = await desk.home();
  const [driver, source] = [join(home.scratch, 'driver'), join(home.scratch, 'source')];
  await makeFakeDriver(driver);
  makeTinySource(source, { cuda: ['12.4.1', '12.8.1'], cudnn: ['9.12.0'] });
  const env = {
    PATH: `${driver}:${home.env.PATH}`,
    GPUWRIGHT_SOURCE: source,
    FAKE_GPUS: '12.0',
    FAKE_DRIVER: '550.54.15',
    FAKE_DRIVER_CUDA: '12040',
  };
  const wizard = await desk.open(home, { env });
  const { page } = wizard;
  await button(page, 'Set up').click();
  const main = page.getByRole('main');
  await expect(main).toContainText(/550\.54\.15 is older.*570\.26.*-open/);
  await settled(page);
  await inspect(wizard, 'old-driver-goal');
  await main.getByRole('button', { name: 'Get the driver…' }).click();
  await expect(main).toContainText(/550\.54\.15 is older.*570\.26/);
  await inspect(wizard, 'old-driver-driver');
});

test('the detour from Goal to Driver names the CUDA, and leads back to the choices', async () => {
  const repositories = await serveRepositories({
    nvidia: [],
    system: [{ name: 'nvidia-driver-580-server-open', version: '580.95.05-0ubuntu1' }],
  });
  desk.afterwards(() => repositories.close());
  const ubuntu = await makeUbuntu(repositories);
  await ubuntu.sh('rm -f /usr/bin/pkexec');
  await ubuntu.addGpu('8.6', '550.54.15');
  // Left to itself, it would take the desktop driver, which is too old for CUDA 13.
  await offerDrivers(ubuntu, '570-open', '580-server-open');
  const source = join((await desk.home()).scratch, 'source');
  makeTinySource(source, { cuda: ['12.4.1', '13.0.2'] });
  const mirror = await serveFolder(source);
  desk.afterwards(() => mirror.close());
  const open = async (env = {}) => {
    const options = { display: desk.display(), env: { GPUWRIGHT_SOURCE: mirror.url, ...env } };
    const opened = await launchInPrivateRoot(ubuntu, options);
    desk.afterwards(() => opened.close());
    return opened;
  };
  const wizard = await open();
  const { page } = wizard;
  const main = page.getByRole('main');
  const getDriver = main.getByRole('button', { name: 'Get the driver…' });

  await button(page, 'Set up').click();
  await page.getByText('Choose exact versions').click();
  await page.getByLabel('CUDA version').selectOption('13.0.2');
  await getDriver.click();
  await expect(main).toContainText(/550\.54\.15 is too old.*CUDA 13\.0 needs driver 580/);
  await expect(main).toContainText('nvidia-driver-580-server-open');
  await inspect(wizard, 'detour-driver');
  await button(page, 'Back to my choices').click();
  await expect(page.getByLabel('CUDA version')).toHaveValue('13.0.2');

  await getDriver.click();
  await button(page, 'Update the driver…').click();
  await carryOut(page, 'Install');
  expect(await ubuntu.calls()).toEqual(['ubuntu-drivers install nvidia:580-server-open']);
  await expect(main).toContainText(/Restart to start the driver.*not running yet/);
  await inspect(wizard, 'detour-waiting');
  await wizard.close();

  await ubuntu.addGpu('8.6', '580.95.05');
  const resumed = await open({ GPUWRIGHT_RESUME: 'driver' });
  await expect(resumed.page.getByLabel('CUDA version')).toHaveValue('13.0.2');
  await nextUntil(resumed.page, 'Review');
  await expect(resumed.page.getByRole('heading', { name: /Install CUDA 13\.0/ })).toBeVisible();
});
