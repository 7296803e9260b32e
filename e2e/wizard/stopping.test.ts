import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { projectHome } from '../project/support';
import { makeTinySource, noise } from '../support/archives';
import { fingerprint } from '../support/cli';
import { serveFolder, type Fault } from '../support/file-server';
import {
  acceptAndInstall,
  button,
  carryOut,
  enter,
  expect,
  expectScreen,
  expectResult,
  nextUntil,
  radio,
  tick,
  type Wizard,
} from './app';
import { useDesk } from './desk';
import { killEngine, standInTerminal, watchDesktop } from './desktop';
import { inspect } from './inspect';

const desk = useDesk();

/** Where the window, the journal and the cache live. */
const OUR_OWN = ['.config', '.cache', '.local/state', '.local', '.pki'];

/** An install whose cuDNN does not arrive until the test lets it. */
async function stuckInstall(fault?: Fault) {
  const home = await desk.home();
  const mirror = join(home.scratch, 'mirror');
  makeTinySource(mirror, { extraFiles: { cudnn: { 'lib/weights': noise(100_000) } } });
  const cudnn: { fault?: Fault | undefined } = {
    fault: fault ?? { waitFor: new Promise(() => undefined) },
  };
  const server = await serveFolder(mirror, {
    fault: ({ path }) => (/^cudnn.*xz$/.test(path) ? cudnn.fault : undefined),
  });
  desk.afterwards(() => server.close());
  home.env.GPUWRIGHT_SOURCE = server.url;
  const wizard = await desk.open(home);
  await button(wizard.page, 'Set up').click();
  await nextUntil(wizard.page, 'Review');
  await startInstall(wizard);
  const toolkits = join(home.path, '.local/share/gpuwright');
  return { home, wizard, toolkits, cudnn, server };
}

async function startInstall({ page }: Wizard) {
  await acceptAndInstall(page);
  await expect(page.getByText('Ready').first()).toBeVisible();
}

function pressClose({ app }: Wizard) {
  return app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.close());
}

test('cancelling and closing both ask first, and leave nothing behind', async () => {
  const { home, wizard, toolkits } = await stuckInstall();
  const { page } = wizard;
  const question = page.getByRole('alertdialog');

  await button(page, 'Cancel').press('Enter');
  await expect(question).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await question.getByRole('button', { name: 'Stop' }).click();
  await expectScreen(page, 'Stopped');
  expect(existsSync(toolkits)).toBe(false);
  await inspect(wizard, 'cancelled');

  await button(page, 'Back to Review').click();
  await expect(tick(page, /accept/)).toBeChecked();
  await startInstall(wizard);
  await pressClose(wizard);
  await expect(question.getByRole('button', { name: 'Keep going' })).toBeFocused();
  await inspect(wizard, 'close-question');
  await page.keyboard.press('Escape');
  await expect(question).toHaveCount(0);
  await expectScreen(page, /^Install CUDA 12.4.1/);

  await pressClose(wizard);
  const ended = once(wizard.app.process(), 'exit');
  await question.getByRole('button', { name: 'Stop and close' }).click();
  await ended;
  expect(existsSync(toolkits)).toBe(false);
  expect(await fingerprint(home.path, { except: OUR_OWN })).toEqual({});
});

test('a run whose engine was killed is offered at the next start, and finished at the second try', async () => {
  const { home, wizard, toolkits, cudnn } = await stuckInstall();
  await killEngine(wizard);
  await expect(wizard.page.getByRole('alert')).toContainText('stopped unexpectedly');
  await inspect(wizard, 'failed');
  await wizard.close();

  cudnn.fault = { respond: { status: 404 } };
  const again = await desk.open(home);
  await expect(again.page.getByText('The last change was interrupted')).toBeVisible();
  await inspect(again, 'home-interrupted');
  await button(again.page, 'Finish it').click();
  await button(again.page, 'Apply').click();
  await expectScreen(again.page, 'This did not finish');
  await inspect(again, 'finish-failed');
  cudnn.fault = undefined;
  await button(again.page, 'Back to Review').click();
  await carryOut(again.page, 'Apply');
  await expect
    .poll(() => existsSync(join(home.path, '.config/gpuwright/choices.json')))
    .toBe(false);
  await expect(again.page.getByRole('listitem', { name: 'CUDA 12.4.1' })).toContainText('8.9.7');
  expect(existsSync(join(toolkits, 'cuda-12.4/bin/nvcc'))).toBe(true);
});

test('an outage holds the download and passes, and the task bar and a notification tell', async () => {
  const { wizard, toolkits, cudnn, server } = await stuckInstall({ respond: { status: 503 } });
  const { page } = wizard;
  const desktop = await watchDesktop(wizard);
  await expect(page.getByRole('status')).toHaveText('Waiting for the connection…');
  await expect(page.getByText(/on hold: the server answered HTTP 503/)).toBeVisible();
  await inspect(wizard, 'outage');

  // Stopped by the user, it needs no notification.
  await desktop.leave();
  await button(page, 'Cancel').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop' }).click();
  await button(page, 'Back to Review').click();
  server.requests.length = 0;
  await button(page, 'Install').click();
  // More than the eight tries that any other failure gets.
  await expect
    .poll(() => server.requests.filter(({ path }) => /^cudnn.*xz$/.test(path)).length)
    .toBeGreaterThan(8);
  await expect.poll(desktop.bar).toEqual([expect.any(Number), 'paused']);
  await button(page, 'Pause').click();
  await expect(page.getByRole('status')).toHaveText('Paused');
  await button(page, 'Resume').click();

  cudnn.fault = undefined;
  await expectResult(page);
  expect(existsSync(join(toolkits, 'cuda-12.4/lib64/weights'))).toBe(true);
  await expect.poll(desktop.bar).toEqual([-1]);
  await expect.poll(desktop.notes).toEqual([expect.stringContaining(': Install CUDA 12.4.1')]);
});

test('a set-up ends in a terminal with its environment active, in the project’s folder', async () => {
  const home = await projectHome('pip', { 'requirements.txt': 'torch==2.5.1+cu124\n' });
  const terminal = standInTerminal(home, 'pwd; command -v python');
  const wizard = await desk.open(home, { env: terminal.env });
  const { page } = wizard;
  const desktop = await watchDesktop(wizard);
  await button(page, 'Set up').click();
  await radio(page, 'A project folder').check();
  await enter(page, 'Project folder', home.project);
  await page.getByText(/^Download from/).click();
  await page.getByText('Type the indexes’ addresses').click();
  await enter(page, 'In place of PyPI', home.index.packageIndex);
  await enter(page, 'In place of PyTorch’s index', home.index.frameworkIndex);
  await nextUntil(page, 'Review');
  await button(page, 'Install').click();
  await expectResult(page);
  await inspect(wizard, 'setup-result');
  await button(page, 'Open a terminal').click();
  await expect.poll(terminal.output).toBe(`${home.project}\n${home.venv}/bin/python\n`);
  // The window was in front.
  expect(await desktop.notes()).toEqual([]);
});
