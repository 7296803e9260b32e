// Starts the real wizard as a user does, installs with Next all the way, and keeps a picture of
// each screen. It changes the machine that it runs on.
//     tsx e2e/wizard/first-run.ts PICTURES COMMAND...
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { execa } from 'execa';
import { acceptAndInstall, button, expect, expectResult, nextUntil, settled } from './app';

const START_MS = 600_000;
const INSTALL_MS = 1_500_000;

const [pictures, program, ...args] = process.argv.slice(2);
if (!program)
  throw new Error('Name a folder for the pictures, and the command that opens the wizard.');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// Playwright's own launcher needs Node's inspector, which the package's fuses turn off.
const port = await freePort();
const wizard = execa(program, [...args, `--remote-debugging-port=${port}`], {
  stdio: ['ignore', 'inherit', 'inherit'],
  windowsHide: false,
  reject: false,
});

async function connect() {
  for (const end = Date.now() + START_MS; Date.now() < end; await sleep(500)) {
    if (wizard.exitCode !== null || wizard.signalCode !== null) break;
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`).catch(() => null);
    const context = browser?.contexts()[0];
    if (context) return context.pages()[0] ?? context.waitForEvent('page');
  }
  throw new Error('The wizard did not start.');
}

/** A hidden window can be driven and photographed too. Windows gives a title only for a visible one. */
async function expectOnScreen(page: Page) {
  if (process.platform !== 'win32') return;
  const script = '(Get-Process electron, GPUwright -ErrorAction Ignore).MainWindowTitle';
  const { stdout } = await execa('powershell', ['-NoProfile', '-Command', script], {
    reject: false,
  });
  expect(stdout, 'the titles of the visible windows').toContain(await page.title());
}

const page = await connect();
page.setDefaultTimeout(START_MS);
let count = 0;
const keep = (name: string) => page.screenshot({ path: join(pictures, `${++count}-${name}.png`) });

try {
  await settled(page);
  await keep('home');
  await expectOnScreen(page);
  await button(page, 'Set up').click();
  for (const step of ['Goal', 'Components', 'cuDNN', 'Environment', 'Review']) {
    await nextUntil(page, step);
    await settled(page);
    await keep(step.toLowerCase());
  }
  await acceptAndInstall(page);
  const running = page.getByRole('progressbar').first();
  await expect(running).toBeVisible();
  await keep('install');
  await expect(button(page, 'Cancel')).toBeHidden({ timeout: INSTALL_MS });
  await expectResult(page);
  for (const check of ['nvcc', 'compile']) {
    await expect(page.locator(`[data-check=${check}]`)).toContainText('Passed');
  }
} finally {
  await keep('end');
  // A window in mid-install asks first, and is ended with this script.
  await page.evaluate('window.close()').catch(() => undefined);
}
expect((await wizard).exitCode, 'the exit code once its window is closed').toBe(0);
