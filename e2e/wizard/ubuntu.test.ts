import { test } from 'vitest';
import { KEYRING, serveRepositories } from '../machine/repository';
import { makeUbuntu } from '../machine/ubuntu';
import {
  acceptAndInstall,
  button,
  carryOut,
  expect,
  expectResult,
  launchInPrivateRoot,
  nextUntil,
  openPage,
  radio,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

const NVCC = '#!/bin/sh\necho "release 12.4, V12.4.131"\n';
const UBUNTU_DRIVERS = `
  if [ "$1" = devices ]; then echo 'driver   : nvidia-driver-580-open - distro non-free recommended'
  else apt-get install --yes nvidia-driver-580-open; fi`;

test('what Ubuntu’s own tools do: the apt route, tuning and the driver', async () => {
  const repositories = await serveRepositories({
    nvidia: [
      {
        name: 'cuda-toolkit-12-4',
        version: '12.4.1-1',
        files: { '/usr/local/cuda-12.4/bin/nvcc': NVCC },
      },
      { name: 'libcudnn8', version: '8.9.7.29-1+cuda12.2' },
      { name: 'libcudnn8-dev', version: '8.9.7.29-1+cuda12.2' },
    ],
    system: [{ name: 'nvidia-driver-580-open', version: '580.95.05-0ubuntu1' }],
  });
  desk.afterwards(() => repositories.close());
  const ubuntu = await makeUbuntu(repositories);
  await ubuntu.sh('rm -f /usr/bin/pkexec; install -m 644 "$1" "$2"', repositories.keyFile, KEYRING);
  await ubuntu.addGpu('8.6', '550.54.15');
  await ubuntu.standIn('ubuntu-drivers', UBUNTU_DRIVERS);
  const wizard = await launchInPrivateRoot(ubuntu, { display: desk.display() });
  desk.afterwards(() => wizard.close());
  const { page } = wizard;

  // This source has packages and no archives, so it is the method that has to change.
  await button(page, 'Set up').click();
  await nextUntil(page, 'Goal');
  await page.getByText('Other ways to install').first().click();
  await radio(page, 'With apt').check();
  await expect(page.getByRole('heading', { name: 'CUDA 12.4.1 with cuDNN 8.9.7' })).toBeVisible();
  await nextUntil(page, 'cuDNN');
  await radio(page, 'Skip cuDNN').check();
  await radio(page, /^Download/).check();
  await nextUntil(page, 'Review');
  await expect(page.getByText('GPUwright cannot undo this part')).toBeVisible();
  await inspect(wizard, 'review-apt');
  await acceptAndInstall(page);
  await expectResult(page);
  await button(page, 'Finish').click();
  await expect(page.getByRole('listitem', { name: /^CUDA 12.4/ })).toBeVisible();

  await openPage(page, 'Performance settings');
  await button(page, 'Turn on…').click();
  await carryOut(page, 'Apply');
  expect(await ubuntu.read('/run/persistence')).toBe('Enabled\n');

  await openPage(page, 'Driver');
  await button(page, 'Install the driver…').click();
  await button(page, 'Install').click();
  expect(await expectResult(page)).toContain('Restart');
  await inspect(wizard, 'driver-done');
  expect(await ubuntu.read(`${ubuntu.home}/.config/autostart/gpuwright-resume.desktop`)).toContain(
    'GPUWRIGHT_RESUME=driver',
  );
  expect((await ubuntu.installed()).map((line) => line.split('=')[0])).toEqual([
    'cuda-toolkit-12-4',
    'libcudnn8',
    'libcudnn8-dev',
    'nvidia-driver-580-open',
  ]);
});
