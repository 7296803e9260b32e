// What each release stored must open whole in every later one. record.ts makes the recordings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PreferencesFile } from '../../electron/main/preferences-file';
import { AGREE, jsonOf } from '../install/support';
import { testFolder } from '../support/fetching';
import { FOREIGN_TOOLKIT, machineBefore, recordingOf, SETTINGS, USER_TOOLKIT } from './machine';

const STATE = `cd /; find home/tester/{theirs,.bashrc,.profile} etc/bash.bashrc usr/local/cuda* usr/lib/pkgconfig etc/*/*gpuwright* \\
  ! -type d -exec cksum {} + 2>/dev/null | sort || true`;

test.for(['format-1'])('all that %s stored still works', async (name) => {
  const root = await machineBefore();
  onTestFinished(() => root.remove());
  const before = await root.sh(STATE);
  await root.sh('tar --extract --file "$1" --directory /', recordingOf(name));
  const json = (...args: string[]) => jsonOf(root.cli([...args, '--json']));
  const change = async (...args: string[]) => {
    const { changed, error } = await json(...args, ...AGREE);
    expect({ args, changed, error }).toEqual({ args, changed: true, error: undefined });
  };
  const findings = async (...args: string[]) =>
    (await json('doctor', ...args)).findings.map(({ id }: { id: string }) => id);

  const settings = join(testFolder(), 'settings.json');
  writeFileSync(settings, await root.sh('cat "$1"', SETTINGS));
  expect(await new PreferencesFile(settings).read()).toEqual({
    preferences: { language: 'zh-CN', theme: 'dark', source: 'nvidia-cn' },
    problem: null,
  });

  // The journal of a killed uninstall rolls back, and that of the install before it is undone.
  const { runs } = await json('history');
  expect(runs.map(({ kind, status }: Record<string, string>) => `${kind} ${status}`)).toEqual([
    'uninstall interrupted',
    'install done',
    'install done',
    'cudnn done',
  ]);
  await change('recover');
  expect(await root.sh('"$1/bin/nvcc"', USER_TOOLKIT)).toContain('13.0.2');
  await change('undo');

  // The receipt's hashes, the lock file and the bundle.
  await root.sh('echo damage > /usr/local/cuda-12.4/include/cuda_runtime.h');
  expect(await findings('--deep', '--lock', 'lab.lock')).toEqual(
    expect.arrayContaining(['files-changed', 'lock-matches']),
  );
  await change('repair', '--deep', '--source', 'bundle');
  await change('uninstall', '12.4');
  expect(await root.sh('cat /usr/local/cuda-12.4.*-kept/*/*/include/*')).toBe('damage');
  await root.sh('rm -r /usr/local/cuda-12.4.*-kept');
  await change('install', '--lock', 'lab.lock', '--source', 'bundle');
  await change('uninstall', '12.4');

  // The backup of someone else's file.
  await change('uninstall', FOREIGN_TOOLKIT);
  expect(await root.sh(STATE)).toBe(before);
});

test('new runs go on top of the released version’s, and all are undone in order', async () => {
  const root = await machineBefore();
  onTestFinished(() => root.remove());
  const before = await root.sh(STATE);
  await root.sh('tar --extract --file "$1" --directory /', recordingOf('format-1-history'));
  const json = (...args: string[]) => jsonOf(root.cli([...args, '--json']));
  const change = async (...args: string[]) => {
    const { changed, error } = await json(...args, ...AGREE);
    expect({ args, changed, error }).toEqual({ args, changed: true, error: undefined });
  };
  const undo = () => change('undo', '--source', '/opt/source');
  const edits = () => root.sh('grep -rl "my own header" ~tester/.local/share');

  await change('uninstall', '13.0');
  expect(await edits()).toMatch(/^[^\n]*-kept\/.*\/include\/nv\/target$/);
  await change('uninstall', '12.4');
  expect(await root.sh(STATE)).toBe(before);
  const { runs } = await json('history');
  expect(runs.map(({ kind }: { kind: string }) => kind).join(' ')).toBe(
    'uninstall uninstall repair install cudnn install',
  );
  expect(runs[2].title).toBe('Repair files of CUDA 13.0.2 (C++ core libraries)');
  expect(runs[4].title).toBe('Replace cuDNN 8.9.7 with 9.5.1 in CUDA 12.4.1');

  for (let count = 0; count < 3; count++) await undo();
  expect(await edits()).toBe(`${USER_TOOLKIT}/include/nv/target`);
  await undo();
  // The backups of this cuDNN went with the uninstall.
  await undo();
  expect(await root.sh('cd /usr/local/cuda/lib64; echo libcudnn*')).toBe(
    'libcudnn.so libcudnn.so.8 libcudnn.so.8.9.7',
  );
  await undo();
  expect(await root.sh(STATE)).toBe(before);
  expect(await edits()).toBe(`${USER_TOOLKIT}/include/nv/target`);
});
