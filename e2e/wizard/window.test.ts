import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { projectRoot } from '../../scripts/paths';
import type { Bridge } from '../../shared/ipc';
import { makeTinySource } from '../support/archives';
import { outputOf } from '../support/cli';
import { ensureElectron } from '../support/electron';
import { serveFolder } from '../support/file-server';
import {
  acceptAndInstall,
  button,
  enter,
  expect,
  expectResult,
  expectScreen,
  nextUntil,
  openPage,
  radio,
  settled,
  type Wizard,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

declare const gpuwright: Bridge;

const desk = useDesk();

async function homeWithSource() {
  const home = await desk.home();
  const mirror = join(home.scratch, 'mirror');
  makeTinySource(mirror);
  home.env.GPUWRIGHT_SOURCE = mirror;
  return { home, mirror, nvcc: join(home.path, '.local/share/gpuwright/cuda-12.4/bin/nvcc') };
}

test('the page has no powers of its own, and only well-formed requests are answered', async () => {
  const { home, mirror, nvcc } = await homeWithSource();
  const server = await serveFolder(mirror);
  desk.afterwards(() => server.close());
  const { app, page } = await desk.open(home);
  const ask = (channel: string, request: unknown) =>
    page.evaluate((call) => gpuwright.call(call.channel as never, call.request), {
      channel,
      request,
    });
  const refusal = (code: string) => ({ failure: { code } });

  expect(
    await page.evaluate(() => ['require', 'process'].filter((name) => name in window)),
  ).toEqual([]);
  const reached = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    const fetched = await fetch(url).then(Boolean, () => false);
    return { fetched, opened: window.open(url) !== null, ran: 'ran' in window };
  }, server.url);
  expect(reached).toEqual({ fetched: false, opened: false, ran: false });

  expect(await ask('link:open', server.url)).toMatchObject(refusal('link-refused'));
  expect(await ask('plan:make', { intent: { kind: 'format' }, isFinal: true })).toMatchObject(
    refusal('request-refused'),
  );
  const plan = async (isFinal: boolean) => {
    const reply = await ask('plan:make', { intent: { kind: 'install', scope: 'user' }, isFinal });
    return (reply as { value: { id: string } }).value.id;
  };
  expect(await ask('plan:run', { id: await plan(false), acceptsLicences: true })).toMatchObject(
    refusal('plan-expired'),
  );
  expect(await ask('plan:run', { id: await plan(true), acceptsLicences: false })).toMatchObject(
    refusal('licence-not-accepted'),
  );

  // Another window is not our page, though it has the same preload script.
  const fromStranger = await app.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/dist/preload.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('about:blank');
    return stranger.webContents.executeJavaScript('gpuwright.call("history:read", null)');
  });
  expect(fromStranger).toMatchObject(refusal('request-refused'));
  expect(server.requests).toEqual([]);
  expect(existsSync(nvcc)).toBe(false);
});

/** Tabs until the named control has the focus, and presses the key. */
async function useKeyboard(page: Page, name: RegExp, key: string) {
  await settled(page);
  const control = button(page, name).or(page.getByRole('checkbox', { name }));
  for (
    let presses = 0;
    !(await control.evaluate((it) => it.matches(':focus-visible')));
    presses++
  ) {
    expect(presses, `Tab reaches ${name}`).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

test('a Chinese system gets Chinese, installs by keyboard alone, and nothing else is fetched', async () => {
  const { home, nvcc } = await homeWithSource();
  const netLog = join(home.scratch, 'net-log.json');
  const { app, page } = await desk.open(home, {
    args: ['--scope=user', `--log-net-log=${netLog}`],
    env: { LANGUAGE: 'zh_CN', LANG: 'zh_CN.UTF-8' },
  });
  await useKeyboard(page, /^开始安装$/, 'Enter');
  await expectScreen(page, /想运行什么/);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await useKeyboard(page, /^下一步$/, 'Enter');
  await expectScreen(page, /确认/);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await useKeyboard(page, /许可协议/, 'Space');
  await useKeyboard(page, /^安装$/, 'Enter');
  await expectScreen(page, '验证结果');
  expect(existsSync(nvcc)).toBe(true);

  await app.close();
  expect((await readFile(netLog, 'utf8')).match(/"url":"http[^"]*/g)).toBeNull();
});

test('settings last until the next start, where a bundle beside the app is offered', async () => {
  const { home, mirror, nvcc } = await homeWithSource();
  const stick = join(home.scratch, 'USB 盘');
  await outputOf(
    home.cli(['bundle', join(stick, 'cuda'), '--source', mirror, '--yes', '--accept-license']),
  );
  home.env.GPUWRIGHT_SOURCE = join(home.scratch, 'offline');

  const first = await desk.open(home);
  await openPage(first.page, 'GPU monitor');
  await expect(first.page.getByText('No readings from a GPU')).toBeVisible();
  await inspect(first, 'monitor-no-gpu');
  await openPage(first.page, 'Starter project');
  await inspect(first, 'starter-no-toolkit');
  await openPage(first.page, 'Settings');
  await inspect(first, 'settings');
  await radio(first.page, 'Dark').check();
  const stored = join(home.path, '.config/gpuwright/settings.json');
  await expect
    .poll(async () => JSON.parse(await readFile(stored, 'utf8')) as unknown)
    .toEqual({ format: 1, language: 'en', theme: 'dark', source: null });
  await first.close();

  const wizard = await desk.open(home, {
    env: { PORTABLE_EXECUTABLE_DIR: stick, LANGUAGE: 'zh_CN' },
  });
  const { page } = wizard;
  expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
  await expect(page.getByText(/^CUDA 12.4.1 with cuDNN 8.9.7 .* no network/)).toBeVisible();
  await inspect(wizard, 'home-bundle');
  await button(page, 'Install from the bundle').click();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  await expectResult(page);
  expect(existsSync(nvcc)).toBe(true);
});

/** How light the window really is at its right edge, from 0 to 255. */
function lightnessOf({ app }: Wizard) {
  return app.evaluate(async ({ BrowserWindow }) => {
    const corner = { x: 1000, y: 4, width: 1, height: 1 };
    return (await BrowserWindow.getAllWindows()[0]!.capturePage(corner)).toBitmap()[1];
  });
}

test('a source and an index are checked, outlast the arrow keys, and serve after a restart', async () => {
  const { home, mirror, nvcc } = await homeWithSource();
  delete home.env.GPUWRIGHT_SOURCE;
  const server = await serveFolder(mirror);
  desk.afterwards(() => server.close());
  const stored = async () =>
    JSON.parse(await readFile(join(home.path, '.config/gpuwright/settings.json'), 'utf8'));
  const first = await desk.open(home);
  const { page } = first;
  const address = page.getByRole('textbox', { name: 'Address or folder' });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await openPage(page, 'Settings');
  await radio(page, /^NVIDIA$/).focus();
  await press('ArrowRight', 'ArrowRight');
  await expect(radio(page, 'Mirror or folder')).toBeChecked();
  await expect.poll(stored).toMatchObject({ source: 'nvidia' });
  await expect(page.getByText(/downloads still come from NVIDIA\.$/)).toBeVisible();

  for (const malformed of ['htp:/mirror', 'ftp://127.0.0.1/cuda']) {
    await enter(page, 'Address or folder', malformed);
    await expect(page.getByRole('alert')).toContainText(malformed);
    await expect(address).toHaveValue(malformed);
  }
  await inspect(first, 'settings-refused');
  expect(await stored()).toMatchObject({ source: 'nvidia' });

  // Taking the address moves what is below it, between the press and the release.
  await address.fill(server.url);
  await page.getByText('Type the indexes’ addresses').hover();
  await page.mouse.down();
  await expect(page.getByText(/downloads still come from/)).toBeHidden();
  await page.mouse.up();
  await expect(page.getByLabel('In place of PyPI')).toBeVisible();

  await radio(page, 'Mirror or folder').focus();
  await press('ArrowLeft');
  await expect.poll(stored).toMatchObject({ source: 'nvidia-cn' });
  await press('ArrowRight');
  await expect(address).toHaveValue(server.url);

  const index = `${server.url}/simple`;
  await enter(page, 'In place of PyPI', 'pypi simple');
  await expect(page.getByRole('alert')).toContainText('pypi simple');
  expect(await stored()).not.toHaveProperty('packageIndex');
  await enter(page, 'In place of PyPI', index);
  await expect(page.getByLabel('Python packages')).toHaveValue(index);
  await page.getByLabel('Python packages').focus();
  await press('ArrowUp');
  await expect(page.getByLabel('Python packages')).toHaveValue('ustc');
  await press('ArrowDown');
  await expect(page.getByLabel('In place of PyPI')).toHaveValue(index);
  await inspect(first, 'settings-own');

  await expect.poll(() => lightnessOf(first)).toBeGreaterThan(200);
  await radio(page, 'Dark').check();
  await expect
    .poll(stored)
    .toMatchObject({ theme: 'dark', source: server.url, packageIndex: index });
  await first.close();
  expect(server.requests).toEqual([]);

  const second = await desk.open(home);
  expect(await lightnessOf(second)).toBeLessThan(50);
  await button(second.page, 'Set up').click();
  await nextUntil(second.page, 'Review');
  await acceptAndInstall(second.page);
  await expectResult(second.page);
  expect(server.requests.map(({ path }) => path).join()).toMatch(/cuda_nvcc.*\.tar\.xz/);
  expect(existsSync(nvcc)).toBe(true);
});

test('downloads go through the proxy that Chromium finds', async () => {
  const { home, mirror } = await homeWithSource();
  const [origin, proxy] = await Promise.all([serveFolder(mirror), serveFolder(mirror)]);
  desk.afterwards(() => Promise.all([origin.close(), proxy.close()]));
  // The same server, by an address that is not exempt from proxies as 127.0.0.1 is.
  home.env.GPUWRIGHT_SOURCE = origin.url.replace('127.0.0.1', '0.0.0.0');
  const { page } = await desk.open(home, { args: [`--proxy-server=${proxy.url}`] });
  await button(page, 'Set up').click();
  await nextUntil(page, 'Components');
  expect(proxy.requests).not.toEqual([]);
  expect(origin.requests).toEqual([]);
});

test('the elevated role opens no window, and ends with its parent', async () => {
  const home = await desk.home();
  const switches = ['--no-sandbox', '--ozone-platform=headless'];
  const role = await home.run([await ensureElectron(), ...switches, projectRoot, '--elevated']);
  expect(role).toMatchObject({ exitCode: 1, stdout: '\0gpuwright' });
  expect(existsSync(join(home.path, '.config/gpuwright'))).toBe(false);
});

test('after the restart for a driver, it opens on Goal', async () => {
  const { page } = await desk.open(await desk.home(), { env: { GPUWRIGHT_RESUME: 'driver' } });
  await expectScreen(page, 'What do you want to run?');
});
