import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { makeTinySource } from '../support/archives';
import { makeHome } from '../support/cli';
import { outputOf } from '../support/run';

/** Stands in for NVIDIA's .run file: records its arguments, and leaves an nvcc. */
const RUNFILE = `#!/bin/sh
printf '%s\\n' "$@" >"$HOME/arguments"
# The real one's wrapper wants a terminal, and where there is a display it starts one by an empty name.
tty -s || [ -z "$DISPLAY" ] || exec $XTERM -title CUDA -e "$0"
[ -z "$LACKS" ] || { echo "./cuda-installer: error while loading shared libraries: $LACKS: cannot open shared object file: No such file or directory" >&2; exit 127; }
[ -z "$DISK_IS_FULL" ] || { echo 'tar: write: No space left on device' >&2; exit 1; }
for word; do case $word in --toolkitpath=*) root=\${word#*=};; esac; done
mkdir -p "$root/bin" "$root/lib64" "$root/include"
printf '#!/bin/sh\\necho "Cuda compilation tools, release 11.2, V11.2.152"\\n' >"$root/bin/nvcc"
chmod +x "$root/bin/nvcc"
`;

let home;
let prefix: string;
const install = (file: string, env = {}, ...more: string[]) =>
  home.cli(
    [
      ...[
        'install',
        '--installer',
        join(home.scratch, file),
        '--scope',
        'user',
        '--prefix',
        prefix,
      ],
      ...['--source', home.scratch, '--yes', '--accept-license', '--json', ...more],
    ],
    { env },
  );

beforeAll(async () => {
  home = await makeHome();
  prefix = join(home.path, '我的 cuda');
  makeTinySource(home.scratch, { cuda: ['11.8.0'] });
  await writeFile(join(home.scratch, 'cuda_11.2.2_460.32.03_linux.run'), RUNFILE);
  await writeFile(join(home.scratch, 'cuda_11.2.2_461.33_win10.exe'), 'MZ');
});
afterAll(() => home.remove());

it('refuses the other system’s installer', async () => {
  const { exitCode, all } = await install('cuda_11.2.2_461.33_win10.exe');
  expect([exitCode, all]).toEqual([1, expect.stringContaining('which is a .run file')]);
});

it('explains a failure from what the installer printed', async () => {
  const { exitCode, all } = await install('cuda_11.2.2_460.32.03_linux.run', { DISK_IS_FULL: '1' });
  expect([exitCode, all]).toEqual([1, expect.stringContaining('ran out of disk space')]);
  expect(existsSync(prefix)).toBe(false);
});

it.each([
  ['libxml2.so.2', 'sudo apt install libxml2'],
  ['libgcc_s.so.1', 'Install the package that has it'],
])('names a missing %s', async (LACKS, remedy) => {
  const { stdout } = await install('cuda_11.2.2_460.32.03_linux.run', { LACKS });
  expect(JSON.parse(stdout).error.message).toMatch(new RegExp(`It needs ${LACKS}.*${remedy}`, 's'));
});

it('installs a release that has no archives, never with its driver, then cuDNN and the environment', async () => {
  const { stdout } = await install(
    'cuda_11.2.2_460.32.03_linux.run',
    { DISPLAY: ':0' },
    '--cudnn',
    '8.9.7',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    changed: true,
    cuda: '11.2.2',
    cudnn: '8.9.7',
    prefix,
  });
  expect((await readFile(join(home.path, 'arguments'), 'utf8')).trim().split('\n')).toEqual([
    ...['--silent', '--toolkit', `--toolkitpath=${prefix}`, expect.stringMatching(/^--tmpdir=/)],
    ...['--override', '--no-man-page', `--defaultroot=${prefix}`],
  ]);
  expect(JSON.parse(stdout).findings.map(({ id }) => id)).not.toContain('installer-only');
  expect(existsSync(join(prefix, 'lib64/libcudnn.so.8'))).toBe(true);
  expect(await outputOf(home.shell('nvcc -V'))).toContain('release 11.2');
});
