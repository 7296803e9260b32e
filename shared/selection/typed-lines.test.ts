import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { explain } from '../explain/explain';
import { sayInTerminal } from '../terminal-text';
import { puttingFirstLine, settingLine } from './typed-lines';

const FOLDER = "/opt/Ada's $lib";

test.skipIf(process.platform === 'win32').each([
  [settingLine('sh', 'LIST', '/old'), `${FOLDER}:/old`],
  [settingLine('sh', 'LIST', null), FOLDER],
])('after %s, a real shell puts the folder first with no empty entry', (before, wanted) => {
  const script = `${before}\n${puttingFirstLine('sh', 'LIST', [FOLDER])}\nprintenv LIST`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim()).toBe(wanted);
});

test('a text that names no system gets the lines of the system that it was given on', () => {
  const error =
    'File "mamba_ssm/ops/scan.py", line 1\nImportError: selective_scan_cuda: undefined symbol: _ZN2at4_ops3fooEv';
  const fixOn = (system) => sayInTerminal(explain(error, system).causes[0].fix, 'en');
  expect(fixOn('linux')).toContain('export MAMBA_FORCE_BUILD=TRUE');
  expect(fixOn('linux')).not.toContain('PowerShell');
  expect(fixOn('windows')).toContain('set "MAMBA_FORCE_BUILD=TRUE"');
  expect(fixOn('windows')).toContain('Command Prompt (cmd), not for PowerShell');
});

test('the system that a text names outranks the one that it was given on', () => {
  const error = 'ImportError: libcudnn.so.9: cannot open shared object file';
  expect(explain(error, 'windows').causes[0].particulars.system).toBe('linux');
});
