import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { ensureMirror } from '../support/mirror';
import { CHINA, standInForNvidia, WORLD } from '../support/nvidia-hosts';
import { acceptAndInstall, button, expect, expectScreen, nextUntil, settled } from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();
const OFFER = 'Download from NVIDIA China';

async function setUp(size: 'core' | 'tiny') {
  const home = await desk.home();
  const tiny = join(home.scratch, 'mirror');
  if (size === 'tiny') makeTinySource(tiny, { cuda: ['12.4.1'] });
  const hosts = await standInForNvidia(home, size === 'tiny' ? tiny : await ensureMirror('core'));
  const wizard = await desk.open(home);
  return { ...hosts, wizard, page: wizard.page, main: wizard.page.getByRole('main') };
}

test('Review and the download offer the faster host, which once chosen is not measured', async () => {
  const { wizard, page, main, world, china } = await setUp('core');
  world.options.bytesPerSecond = 300_000;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Review');
  await expect(main).toContainText(/nvidia\.com gives \d+ kB\/s.*nvidia\.cn gives [\d.]+ MB\/s/);
  await inspect(wizard, 'other-host-review');

  china.server.requests.length = 0;
  await acceptAndInstall(page);
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, OFFER).click();
  await expect.poll(() => china.server.requests.length).toBeGreaterThan(0);
  await settled(page);
  await expect(button(page, OFFER)).toHaveCount(0);
  expect(china.server.requests.filter(({ path }) => path.endsWith('.xz'))).toEqual([]);
});

test('Goal offers the other host where the first cannot be reached', async () => {
  const { wizard, page, main, world } = await setUp('tiny');
  world.options.tunnel = 'refused';
  await button(page, 'Set up').click();
  await expect(main).toContainText(`${WORLD} is not answering. ${CHINA} gives`);
  await button(page, OFFER).scrollIntoViewIfNeeded();
  await inspect(wizard, 'other-host-goal');
  await button(page, OFFER).click();
  await nextUntil(page, 'Review');
  await expect(main).toContainText('CUDA 12.4.1');
});

test('a download that has stalled changes over, by way of Review', async () => {
  const { wizard, page, world } = await setUp('tiny');
  world.options.fault = ({ path }) =>
    path.endsWith('.xz') ? { respond: { status: 503 } } : undefined;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Review');
  await acceptAndInstall(page);
  await expect(button(page, OFFER)).toBeVisible();
  await inspect(wizard, 'other-host-stalled');
  await button(page, OFFER).click();
  await expect(page.locator('[aria-current=step]')).toContainText('Review');
  await acceptAndInstall(page);
  await expectScreen(page, 'Does it work?');
});
