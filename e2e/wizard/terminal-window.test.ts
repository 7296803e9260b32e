import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTerminal } from '../../electron/os/linux/terminal-window';
import { write } from '../select/support';
import { testFolder } from '../support/fetching';
import { standInTerminal } from './desktop';

test('a conda environment wins over the start-up file, in a bash that does not know conda', async () => {
  const scratch = testFolder();
  const [python, folder] = [join(scratch, "张's $env"), join(scratch, 'a `b` c')];
  mkdirSync(folder);
  for (const prefix of [python, join(scratch, 'base')])
    write(join(prefix, 'bin/python'), '', 0o755);
  write(join(scratch, '.bashrc'), 'PATH=~/base/bin:$PATH; THEIRS=read\n');
  write(join(python, 'etc/conda/activate.d/toolkit.sh'), 'export CUDA_HOME=bound\n');
  const typed = 'pwd; command -v python; echo $THEIRS $CUDA_HOME';
  const terminal = standInTerminal({ scratch, env: { PATH: '/usr/bin:/bin' } }, typed);

  await openTerminal({ ...terminal.env, HOME: scratch }, { python, folder, isConda: true });
  await expect
    .poll(terminal.output, { timeout: 50_000 })
    .toBe(`${folder}\n${python}/bin/python\nread bound\n`);
});
