// Retakes docs/images. Goal, Review and Install are a real install from the full mirror, by an
// ordinary user in a private root, with the GPU and driver of recorded-gpu.json. Home and Verify
// show what was recorded there. With --recorder, it builds the program that makes that file.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildAll } from '../../scripts/build/bundles';
import { distFolder, projectRoot } from '../../scripts/paths';
import { startDisplay } from '../support/electron';
import { serveFolder } from '../support/file-server';
import { ensureMirror } from '../support/mirror';
import { makePrivateRoot } from '../support/private-root';
import {
  acceptAndInstall,
  button,
  expectResult,
  launchInPrivateRoot,
  nextUntil,
  radio,
  settled,
  type Wizard,
} from './app';
import { picture, switchLanguage } from './inspect';
import { buildBesideApp, buildEngine } from './recorded-machine';
import recording from './recorded-gpu.json';

const folder = join(projectRoot, 'docs/images');

const gpu = recording.gpus[0]!.name;
const MARKS = {
  en: `GPU facts and results recorded on an ${gpu}`,
  'zh-CN': `GPU 信息和结果录制自 ${gpu}`,
};

const WITH_GPU = {
  'electron/probe/snapshot.ts': `
    import { takeSnapshot as real } from './snapshot.ts?real';
    const { gpus, driver, system } = ${JSON.stringify(recording)};
    export const takeSnapshot = async (pythons) => ({ ...(await real(pythons)), gpus, driver, system });`,
};

const AS_RECORDED = {
  ...WITH_GPU,
  'electron/engine/doctor.ts': `
    import { runDoctor as real } from './doctor.ts?real';
    const checkup = ${JSON.stringify(recording.checkup)};
    export async function runDoctor() {
      const { snapshot, ...rest } = await real();
      const toolkits = checkup.toolkits.map(({ toolkit }) => toolkit);
      return { ...rest, ...checkup, snapshot: { ...snapshot, toolkits } };
    }`,
  'electron/engine/checks.ts': `export const verify = async () => ${JSON.stringify(recording.checks)};`,
};

async function photograph(wizard: Wizard, name: string) {
  const { page } = wizard;
  await page.mouse.move(0, 0);
  for (const language of ['zh-CN', 'en'] as const) {
    await switchLanguage(page, language);
    await page.locator('.side nav').evaluate((nav, words) => {
      nav.parentElement?.querySelector('#mark')?.remove();
      const mark = Object.assign(document.createElement('p'), { id: 'mark', textContent: words });
      mark.className = 'side-note';
      nav.after(mark);
    }, MARKS[language]);
    await writeFile(join(folder, `${name}-${language.slice(0, 2)}.png`), await picture(wizard));
  }
}

async function install(wizard: Wizard) {
  const { page } = wizard;
  await button(page, 'Set up').click();
  await radio(page, 'Train or run models').check();
  await settled(page);
  await photograph(wizard, 'goal');
  await radio(page, 'Write CUDA C++').check();
  await nextUntil(page, 'Review');
  await settled(page);
  await photograph(wizard, 'review');
  await acceptAndInstall(page);
  await page.getByText(/^[2-9]\d%$/).waitFor();
  await photograph(wizard, 'install');
  await expectResult(page);
}

async function results(wizard: Wizard) {
  await settled(wizard.page);
  await photograph(wizard, 'home');
  await button(wizard.page, 'Verify').click();
  await settled(wizard.page);
  await photograph(wizard, 'verify');
}

async function retake() {
  await mkdir(folder, { recursive: true });
  const server = await serveFolder(await ensureMirror('full'), { bytesPerSecond: 25e6 });
  const display = await startDisplay();
  try {
    for (const [substitutes, tour] of [
      [WITH_GPU, install],
      [AS_RECORDED, results],
    ] as const) {
      await buildEngine(join(distFolder, 'engine.cjs'), substitutes);
      const root = await makePrivateRoot({ source: server.url });
      try {
        // With no desktop to ask for a password, the app falls back on sudo, which asks for none here.
        await root.sh('rm -f /usr/bin/pkexec');
        const wizard = await launchInPrivateRoot(root, { display });
        await tour(wizard).finally(() => wizard.close());
      } finally {
        await root.remove();
      }
    }
  } finally {
    await Promise.all([display.stop(), server.close(), buildAll()]);
  }
}

await buildAll();
if (process.argv.includes('--recorder'))
  await buildBesideApp('e2e/wizard/record-gpu.ts', join(distFolder, 'record-gpu.cjs'));
else await retake();
