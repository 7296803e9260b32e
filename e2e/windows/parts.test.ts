import { expect, it, onTestFinished } from 'vitest';
import { makeTinySource } from '../support/archives';
import { testFolder } from '../support/fetching';
import { makeMachine, SYSTEM_ENVIRONMENT, TOOLKITS, VS_2022, WINDOWS_PATH, YES } from './machine';

const PREFIX = `${TOOLKITS}\\v12.4`;
const PROPS = `${VS_2022.path}\\MSBuild\\Microsoft\\VC\\v170\\BuildCustomizations\\CUDA 12.4.props`;

it('keeps import libraries, and takes removed components off Path and out of Visual Studio', async () => {
  const source = testFolder();
  makeTinySource(source, {
    platforms: ['windows-x86_64'],
    extraFiles: {
      cuda_cudart: { 'lib/x64/cudart_static.lib': 'static' },
      cuda_nvrtc: { 'lib/x64/nvrtc.lib': 'import', 'lib/x64/nvrtc_static.lib': 'static' },
      cuda_cupti: { 'lib/cupti64_2024.1.1.dll': 'stand-in' },
      visual_studio_integration: {
        'visual_studio_integration/MSBuildExtensions/CUDA 12.4.props': 'props',
      },
    },
  });
  const machine = await makeMachine(source);
  onTestFinished(() => machine.remove());
  await machine.setRegistry({ [SYSTEM_ENVIRONMENT]: { PATH: WINDOWS_PATH } });
  await machine.addVisualStudios([VS_2022]);
  // The stand-ins fail verification, so the install is judged by what it leaves.
  await machine.cli([
    'install',
    '--cuda',
    '12.4',
    '--cudnn',
    'none',
    '--no-static-libraries',
    ...YES,
  ]);
  const libraries = ['cudart_static', 'nvrtc', 'nvrtc_static'];
  expect(libraries.filter((name) => machine.has(`${PREFIX}\\lib\\x64\\${name}.lib`))).toEqual([
    'cudart_static',
    'nvrtc',
  ]);
  expect(machine.has(PROPS)).toBe(true);
  // Wine shows the access list of a folder that is made later as another Unix mode.
  const state = async () =>
    JSON.stringify(await machine.state(), null, 1).replace(/folder 75\d/g, 'folder');
  const before = await state();
  const { system } = await machine.registry();
  expect(system.PATH).toContain('CUPTI');

  const only = 'cupti,visual_studio_integration';
  expect((await machine.cli(['uninstall', '12.4', '--only', only, '--yes'])).exitCode).toBe(0);
  expect((await machine.registry()).system).toEqual({
    ...system,
    PATH: system.PATH.replace(`${PREFIX}\\extras\\CUPTI\\lib64;`, ''),
  });
  expect([machine.has(PROPS), machine.has(`${PREFIX}\\extras`)]).toEqual([false, false]);
  expect(await machine.read(`${PREFIX}\\setup_env.cmd`)).not.toContain('CUPTI');

  await machine.cli(['undo', '--yes']);
  expect(await state()).toBe(before);
});
