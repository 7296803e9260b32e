import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { makeTinySource } from '../support/archives';
import { makeFakeDriver, makeFakeToolkit } from '../support/fake-gpu';
import {
  button,
  dropFile,
  enter,
  expect,
  nextUntil,
  openPage,
  radio,
  settled,
  showAllGoals,
  tick,
} from './app';
import { useDesk } from './desk';
import { inspect } from './inspect';

const desk = useDesk();

const STEPS = ['Goal', 'Review', 'Install', 'Verify'];

/** No test here goes past Goal with a set-up, which would ask a package index. */
async function openGoal(gpu: Record<string, string> = {}) {
  const home = await desk.home();
  const [driver, source] = [join(home.scratch, 'driver'), join(home.scratch, 'source')];
  await makeFakeDriver(driver);
  makeTinySource(source, { cuda: ['12.4.1'] });
  const env = { PATH: `${driver}:${home.env.PATH}`, GPUWRIGHT_SOURCE: source, ...gpu };
  const wizard = await desk.open(home, { env });
  const { page } = wizard;
  await button(page, 'Set up').click();
  await nextUntil(page, 'Goal');
  await settled(page);
  const project = async (name: string, files: Record<string, string>) => {
    const folder = join(home.path, name);
    await mkdir(folder);
    for (const [file, text] of Object.entries(files)) await writeFile(join(folder, file), text);
    return folder;
  };
  return { home, wizard, page, project, rail: page.locator('.rail .side-label') };
}

test('each card leads to its own plan, and the full list offers a set-up', async () => {
  const { home, wizard, page, rail } = await openGoal();
  const main = page.getByRole('main');
  await expect(rail).toHaveText(STEPS);
  await expect(page.locator('[data-readiness] summary')).toContainText('This computer is ready');
  await expect(page.locator('[data-row=gpu]')).toBeHidden();
  await expect(tick(page, /^PyTorch$/)).toBeHidden();
  await inspect(wizard, 'goal-cards');

  await showAllGoals(page);
  await tick(page, /^JAX$/).check();
  await expect(button(page, 'Install a toolkit anyway')).toBeVisible();
  await inspect(wizard, 'goal-list');
  await button(page, 'Set it up for me').click();
  await expect(radio(page, 'Train or run models')).toBeChecked();
  await expect(page.getByRole('region', { name: 'What this needs' })).toContainText('JAX');
  await showAllGoals(page);

  // The arrow keys go on working when a card changes the kind of flow.
  await radio(page, 'Train or run models').focus();
  await page.keyboard.press('ArrowDown');
  await expect(radio(page, 'llama-cpp-python')).toBeChecked();
  await page.keyboard.press('ArrowDown');
  await expect(radio(page, 'Write CUDA C++')).toBeFocused();
  await expect(page.getByRole('heading', { name: /^CUDA 12\.4\.1/ })).toBeVisible();
  await expect(main).not.toContainText('runs their code');
  await page.keyboard.press('ArrowUp');
  await expect(main).toContainText('runs their code');
  await settled(page);
  await inspect(wizard, 'goal-llm');

  await radio(page, 'Ollama').check();
  await expect(main).toContainText('Ollama: advice only');
  await expect(button(page, 'Finish')).toBeVisible();
  await expect(button(page, 'Next')).toHaveCount(0);
  await inspect(wizard, 'goal-ollama');

  // A card keeps what was chosen under it.
  await radio(page, 'Train or run models').check();
  await expect(page.getByRole('region', { name: 'What this needs' })).toContainText(
    /JAX.*Not needed/,
  );
  await expect(page.getByLabel('Folder for the environment')).toHaveValue(
    join(home.path, 'gpu-project'),
  );
  await expect(main).toContainText('runs their code');
  await inspect(wizard, 'goal-models');

  // A mirror is named as a third party's, and is remembered.
  await page.getByText(/^Download from/).click();
  await radio(page, 'NVIDIA China').check();
  await page.getByLabel('Python packages').selectOption('Tsinghua University (third party)');
  await page.getByLabel('PyTorch packages').selectOption('nju');
  await page.getByText('Type the indexes’ addresses').click();
  await page.getByLabel('In place of PyPI').scrollIntoViewIfNeeded();
  await expect(main).toContainText(
    'Download from: NVIDIA China, Tsinghua University (third party), Nanjing University (third party)',
  );
  await inspect(wizard, 'goal-mirrors');
  await button(page, 'Cancel').click();
  await openPage(page, 'Settings');
  await expect(page.getByLabel('Python packages')).toHaveValue('tuna');
  await inspect(wizard, 'settings-mirrors');
});

test('a project is read, and bad input is named', async () => {
  const { wizard, page, project } = await openGoal();
  const [alert, next] = [page.getByRole('alert'), button(page, 'Next')];
  await radio(page, 'A project folder').check();
  await expect(next).toBeDisabled();
  await inspect(wizard, 'goal-project-empty');

  const empty = await project('empty', {});
  await enter(page, 'Project folder', empty);
  await expect(alert).toContainText(`${empty} has no dependency files`);
  await expect(next).toBeDisabled();
  await enter(page, 'Project folder', await project('torn', { 'pyproject.toml': '\n\n[project' }));
  await expect(alert).toContainText(/pyproject\.toml\D+3/);
  await expect(next).toBeDisabled();

  const good = await project('论文 code', { 'requirements.txt': 'torch==2.4.1\nflash-attn\n' });
  await dropFile(page, page.getByText('Drop the folder here'), good);
  await expect(page.getByRole('region', { name: 'What this project needs' })).toContainText(
    /PyTorch 2\.4\.1.*flash-attn.*CUDA compilerNeeded.*requirements\.txt/i,
  );
  await expect(next).toBeEnabled();
  await inspect(wizard, 'goal-project');

  // The choices outlive a look at another card.
  await radio(page, 'Write CUDA C++').check();
  await radio(page, 'A project folder').check();
  await expect(page.getByRole('textbox', { name: 'Project folder' })).toHaveValue(good);
});

test('old pins on an RTX 50 stop the flow, until a release that works is chosen', async () => {
  const rtx50 = { FAKE_GPUS: '12.0', FAKE_DRIVER: '570.86.16', FAKE_DRIVER_CUDA: '12080' };
  const { wizard, page, project } = await openGoal(rtx50);
  await radio(page, 'A project folder').check();
  await enter(page, 'Project folder', await project('old', { 'requirements.txt': 'torch==2.1.2' }));
  await expect(page.getByRole('alert')).toContainText('2.7');
  await expect(button(page, 'Next')).toBeDisabled();
  await inspect(wizard, 'goal-old-pins');
  await page.getByLabel('PyTorch version').selectOption('2.7');
  await expect(page.getByRole('region', { name: 'What this project needs' })).toContainText(
    'PyTorch 2.7',
  );
  await expect(button(page, 'Next')).toBeEnabled();
});

test('with a toolkit installed, Home still leads to a project', async () => {
  const home = await desk.home();
  const prefix = join(home.path, 'cuda-12.4');
  await makeFakeToolkit(prefix);
  const wizard = await desk.open(home, { env: { CUDA_HOME: prefix } });
  const { page } = wizard;
  await button(page, /^Set up a project/).scrollIntoViewIfNeeded();
  await inspect(wizard, 'home-tiles');
  await button(page, /^Set up a project/).click();
  await nextUntil(page, 'Goal');
  await expect(page.locator('.rail .side-label')).toHaveText(STEPS);
  await expect(radio(page, 'A project folder')).toBeChecked();
  await expect(page.getByRole('textbox', { name: 'Project folder' })).toHaveValue('');
});
