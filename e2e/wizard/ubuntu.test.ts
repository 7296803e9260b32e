import { test } from 'vitest';
import { KEYRING, serveRepositories } from '../machine/repository';
import { offerDrivers, refusePersistence, UBUNTU_DRIVERS_CRASH } from '../machine/system-tools';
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
import { inspect, keep } from './inspect';

const desk = useDesk();

const NVCC = '#!/bin/sh\necho "release 12.4, V12.4.131"\n';

async function openOnUbuntu(packages: Parameters<typeof serveRepositories>[0]) {
  const repositories = await serveRepositories(packages);
  desk.afterwards(() => repositories.close());
  const ubuntu = await makeUbuntu(repositories);
  await ubuntu.sh('rm -f /usr/bin/pkexec; install -m 644 "$1" "$2"', repositories.keyFile, KEYRING);
  await ubuntu.addGpu('8.6', '550.54.15');
  const wizard = await launchInPrivateRoot(ubuntu, { display: desk.display() });
  desk.afterwards(() => wizard.close());
  return { ubuntu, wizard, page: wizard.page, main: wizard.page.getByRole('main') };
}

test('the apt route, and then the driver that Ubuntu offers', async () => {
  const { ubuntu, wizard, page, main } = await openOnUbuntu({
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

  // This source has packages and no archives, so it is the method that has to change.
  await button(page, 'Set up').click();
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

  await ubuntu.addGpu('8.6', '470.256.02');
  await ubuntu.standIn('ubuntu-drivers', UBUNTU_DRIVERS_CRASH);
  await openPage(page, 'Driver');
  await expect(main).toContainText(/470\.256\.02 is too old.*CUDA 12\.4 toolkit.*525/);
  await expect(main).toContainText(/broke down.*apt_pkg/);
  await inspect(wizard, 'driver-tool-broken');

  await offerDrivers(ubuntu, '470', '510');
  await button(page, 'Check again').click();
  await expect(main).toContainText('no driver from 525 on');
  await expect(button(page, /the driver…/)).toHaveCount(0);

  await offerDrivers(ubuntu, '470', '580-open');
  await button(page, 'Check again').click();
  await expect(main).toContainText('nvidia-driver-580-open');
  await inspect(wizard, 'driver-offer');
  await button(page, 'Update the driver…').click();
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

test('Performance settings and Docker show the machine as it is now', async () => {
  const files = { '/usr/bin/nvidia-container-runtime': '#!/bin/sh\n' };
  const { ubuntu, wizard, page, main } = await openOnUbuntu({
    nvidia: [{ name: 'nvidia-container-toolkit', version: '1.18.2-1', files }],
    system: [{ name: 'nvidia-driver-580-open', version: '580.95.05-0ubuntu1' }],
  });
  const badge = main.locator('.badge');

  await openPage(page, 'Performance settings');
  await expect(badge).toHaveText('Off');
  await ubuntu.write('/run/persistence', 'Enabled\n');
  await expect
    .poll(() => page.evaluate(() => dispatchEvent(new Event('focus'))).then(() => main.innerText()))
    .toContain('turned on outside GPUwright');
  await ubuntu.write('/run/persistence', '[N/A]\n');
  await button(page, 'Check again').click();
  await expect(badge).toHaveText('Not available');
  await expect(button(page, /^Turn/)).toHaveCount(0);

  await ubuntu.write('/run/persistence', 'Disabled\n');
  await button(page, 'Check again').click();
  const relent = await refusePersistence(ubuntu, 'unsupported');
  await button(page, 'Turn on…').click();
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('not supported for GPU');
  await inspect(wizard, 'tune-refused');
  await relent();
  await button(page, /^(Try again|Back to Review)$/).click();
  await carryOut(page, 'Apply');
  await expect(badge).toHaveText('On');
  expect(await ubuntu.read('/run/persistence')).toBe('Enabled\n');
  await ubuntu.write('/run/persistence', 'Disabled\n');
  await button(page, 'Check again').click();
  await expect(main).toContainText('something has turned it off since');
  await inspect(wizard, 'tune-off-since');

  await openPage(page, 'Docker');
  await expect(main).toContainText('Docker is not installed');
  await inspect(wizard, 'docker-missing');
  await ubuntu.standIn('dockerd');
  await ubuntu.standIn('systemctl');
  await button(page, 'Check again').click();
  await expect(main).toContainText('Docker has to restart');
  await inspect(wizard, 'docker-offer');
  await button(page, 'Set up Docker…').click();
  await button(page, 'Install').click();
  expect(await expectResult(page)).not.toContain('has to restart');
  await button(page, 'Finish').click();
  await expect(main).toContainText('Docker is set up for the GPU');
  await inspect(wizard, 'docker-ready');

  await openPage(page, 'History');
  await button(page, /^Undo/).click();
  await button(page, 'Undo').click();
  expect(await expectResult(page)).toContain('sudo systemctl restart docker');
  await inspect(wizard, 'docker-undone');
  await button(page, 'Finish').click();

  await ubuntu.sh('rm /usr/bin/nvidia-smi');
  for (const name of ['Docker', 'Driver', 'Performance settings']) {
    await openPage(page, name);
    await expect(main).toContainText('No NVIDIA GPU was found');
    await expect(button(page, /…$/)).toHaveCount(name === 'Performance settings' ? 1 : 0);
    await keep(wizard, `no-gpu-${name}`);
  }
});
