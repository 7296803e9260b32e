import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../scripts/paths';
import { ensureWindowsPackages } from '../../scripts/setup/windows-packages';
import { startDisplay, type Display } from '../support/electron';
import { windowsPath } from '../support/wine';
import { addElectron, electronNotes } from './electron';
import { addFakeDriver, ALL_PASS, makeFakeSource, statuses } from './fake-source';
import { makeMachine, TOOLKITS, VS_2022, type Machine } from './machine';
import { buildForWindows, program } from './programs';
import { inTerminal } from './terminal';

const CLONE = 'C:\\My Projects\\gpu wright';
const SOURCES =
  'LICENSE assets electron packaging renderer scripts shared package.json tsconfig.json'.split(' ');

let display: Display;
let machine: Machine;
let source: string;
let env: Record<string, string>;

/** Windows Node in the clone, as a user who must elevate. */
async function node(words: string) {
  const asUser = `"${windowsPath(await program('as-user'))}" "${windowsPath(machine.nodeExe)}"`;
  const result = await inTerminal(machine, [`cd "${CLONE}"`, `${asUser} ${words}`], { env });
  expect(result.exitCode, result.screen + JSON.stringify(await electronNotes(machine))).toBe(0);
}

beforeAll(async () => {
  [display, source] = await Promise.all([startDisplay(), makeFakeSource()]);
  machine = await makeMachine(source, { display: display.name });
  env = await addElectron(machine);
  await addFakeDriver(machine);
  await machine.addVisualStudios([VS_2022]);
  const random = await readFile(join(import.meta.dirname, 'programs/random.c'), 'utf8');
  const library = await readFile(await buildForWindows(random, ['-shared']));
  if (!machine.has('C:\\windows\\system32\\bcryptprimitives.dll')) {
    await machine.write('C:\\windows\\system32\\bcryptprimitives.dll', library);
  }

  await mkdir(machine.local(CLONE), { recursive: true });
  await execa('cp', ['-r', ...SOURCES, machine.local(CLONE)], { cwd: projectRoot });
  await execa('cp', ['-al', await ensureWindowsPackages(), machine.local(CLONE)]);
  await node('node_modules\\tsx\\dist\\cli.mjs scripts\\build.ts');
});

afterAll(async () => {
  await machine.remove();
  await Promise.all([display.stop(), rm(source, { recursive: true })]);
});

test('`gpuwright` in a clone shows the wizard, which installs for all users', async () => {
  const intent = { kind: 'install', cuda: '12.4', cudnn: '8.9.7', scope: 'system' };
  await machine.write('C:\\intent.json', JSON.stringify(intent));
  // It runs the start script, which builds again while this command has the native module loaded.
  await node('dist\\cli.cjs');

  const notes = await electronNotes(machine);
  expect(notes).toEqual([
    { started: 'wizard' },
    { chromium: 'wizard' },
    { window: 'GPUwright', isVisible: true },
    { started: 'elevated' },
    { outcome: expect.objectContaining({ changed: true }) },
  ]);
  expect(statuses(notes.at(-1).outcome)).toMatchObject(ALL_PASS);
  expect((await machine.registry()).system.CUDA_PATH).toBe(`${TOOLKITS}\\v12.4`);
});
