import { chmod } from 'node:fs/promises';
import { dirname } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { outputOf } from '../support/cli';
import { serveFolder } from '../support/file-server';
import { makePrivateRoot } from '../support/private-root';
import {
  acceptAndInstall,
  button,
  carryOut,
  enter,
  expect,
  expectResult,
  expectScreen,
  launchInPrivateRoot,
  nextUntil,
  radio,
  settled,
  tick,
} from './app';
import { useDesk } from './desk';
import { killEngine } from './desktop';
import { inspect } from './inspect';

const desk = useDesk();

/** There is no desktop here to ask for a password. This waits for the test's answer instead. */
const PKEXEC = `#!/bin/sh
echo asked >> ~/prompts
read -r answer < ~/answer
[ "$answer" = yes ] || exit 126
shift
exec sudo -n "$@"`;

test('all users: a compiler is offered, and one prompt decides', async () => {
  const { scratch } = await desk.home();
  makeTinySource(scratch);
  await chmod(dirname(scratch), 0o755);
  const root = await makePrivateRoot({ source: scratch });
  desk.afterwards(() => root.remove());
  await root.sh(
    `rm -f /usr/bin/pkexec /usr/bin/g++* /usr/bin/c++ /usr/bin/x86_64-linux-gnu-g++*
     printf 'ID=ubuntu\\nVERSION_ID="24.04"\\nPRETTY_NAME="Ubuntu 24.04 LTS"\\n' > /etc/os-release
     sed -i '/^Package: g++/,/^$/d' /var/lib/dpkg/status
     printf '%s\\n' "$1" > /usr/bin/pkexec; chmod 755 /usr/bin/pkexec`,
    PKEXEC,
  );
  await outputOf(root.run(['mkfifo', 'answer']));
  const answer = (word: string) => outputOf(root.run(['sh', '-c', `echo ${word} > answer`]));
  const wizard = await launchInPrivateRoot(root, { display: desk.display() });
  desk.afterwards(() => wizard.close());
  const { page } = wizard;

  await button(page, 'Set up').click();
  await nextUntil(page, 'Components');
  await expect(radio(page, 'All users')).toBeChecked();
  await expect(tick(page, 'Also install a C++ compiler')).toBeChecked();
  await settled(page);
  await inspect(wizard, 'components-compiler');
  await nextUntil(page, 'Review');
  await expect(page.getByRole('listitem').filter({ hasText: 'Cannot be undone' })).toContainText(
    'g++',
  );
  await inspect(wizard, 'review-system');

  await nextUntil(page, 'Components');
  await tick(page, 'Also install a C++ compiler').uncheck();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  await expect(page.getByText('Waiting for your approval')).toBeVisible();
  await answer('no');
  await expectScreen(page, 'Stopped');
  expect(await root.sh('find /usr/local /etc/profile.d -iname "*cuda*"')).toBe('');

  await page.getByRole('button', { name: 'Install just for me' }).click();
  await expect(page.getByRole('main')).toContainText('AdministratorNot needed');
  await expect(tick(page, /accept/)).toBeChecked();
  await nextUntil(page, 'Components');
  await radio(page, 'All users').check();
  await expect(tick(page, 'Also install a C++ compiler')).not.toBeChecked();
  await nextUntil(page, 'Review');
  await button(page, 'Install').click();
  await answer('yes');
  await expectResult(page);
  expect(await outputOf(root.shell('command -v nvcc; cat prompts'))).toContain(
    '/usr/local/cuda-12.4/bin/nvcc\nasked\nasked',
  );
  expect(await root.sh('stat -c %U /usr/local/cuda/bin/nvcc')).toBe('root');
  expect(await wizard.app.evaluate(() => process.getuid!())).not.toBe(0);
});

test('all users: after a crash Home says so, and finishes what was chosen', async () => {
  const { scratch } = await desk.home();
  makeTinySource(scratch);
  let isHeld = true;
  const never = new Promise(() => undefined);
  const server = await serveFolder(scratch, {
    fault: ({ path }) => (isHeld && /nvcc.*xz$/.test(path) ? { waitFor: never } : undefined),
  });
  desk.afterwards(() => server.close());
  const root = await makePrivateRoot();
  desk.afterwards(() => root.remove());
  await root.sh(
    `rm -f /usr/bin/pkexec; printf '%s\\n' "$1" > /usr/bin/pkexec; chmod 755 /usr/bin/pkexec`,
    PKEXEC,
  );
  await outputOf(root.run(['sh', '-c', 'echo yes > answer']));
  const open = async () => {
    const env = { GPUWRIGHT_SOURCE: server.url };
    const wizard = await launchInPrivateRoot(root, { display: desk.display(), env });
    desk.afterwards(() => wizard.close());
    return wizard;
  };

  const first = await open();
  await button(first.page, 'Set up').click();
  await nextUntil(first.page, 'Components');
  await root.sh('mkdir -p /opt');
  await enter(first.page, 'Folder', '/opt/my-cuda');
  await nextUntil(first.page, 'Review');
  await acceptAndInstall(first.page);
  await expect(first.page.getByText('Ready').first()).toBeVisible();
  await killEngine(first);
  await expectScreen(first.page, 'This did not finish');
  await first.close();
  // The elevated process takes its own half back.
  await expect.poll(() => root.sh('ls /var/lib/gpuwright/runs')).toContain('rolled-back');

  isHeld = false;
  const { page } = await open();
  await expect(page.getByText('The last change was interrupted')).toBeVisible();
  await button(page, 'Finish it').click();
  await expect(page.getByRole('main')).toContainText('/opt/my-cuda');
  await carryOut(page, 'Apply');
  expect(await root.sh('stat -c %U /opt/my-cuda/bin/nvcc')).toBe('root');
  await expect(page.getByText('The last change was interrupted')).toHaveCount(0);
});
