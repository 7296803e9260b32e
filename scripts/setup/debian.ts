import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { asRoot } from '../sandbox/commands';
import { withLock } from './cache';

/** Debian's and Ubuntu's packages, by what needs them. */
export const packagesFor = {
  electron: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'],
  display: ['xvfb', 'fonts-noto-cjk'],
  mirror: ['xz-utils', 'zip', 'patch', 'g++', 'gcc-mingw-w64-x86-64-win32'],
  wine: ['wine', 'wine64', 'gcc-mingw-w64-x86-64-win32'],
  privateRoot: ['sudo', 'pkexec'],
  tests: ['cmake', 'curl', 'fish', 'gnupg', 'make', 'pkg-config', 'python3', 'python3-venv', 'zsh'],
  slowTests: [
    'ansible-core',
    'dbus',
    'desktop-file-utils',
    'dpkg-dev',
    'git',
    'lintian',
    'nsis',
    'python3-pip',
    'python3-pip-whl',
    'python3-setuptools-whl',
    'python3-wheel-whl',
    'tcsh',
    'wget',
  ],
};

/** With the names that they provide: Ubuntu 24.04's libgtk-3-0t64 stands for libgtk-3-0. */
async function installedPackages(): Promise<Set<string>> {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const { stdout } = await execa('dpkg-query', ['--show', '--showformat', format], { lines: true });
  return new Set(
    stdout.filter((line) => line.startsWith('installed ')).flatMap((line) => line.split(/[ ,]+/)),
  );
}

async function missingOf(names: string[]): Promise<string[]> {
  const installed = await installedPackages();
  return [...new Set(names)].filter((name) => !installed.has(name));
}

/** Installs those that are missing. On a system without apt they are the developer's to provide. */
export async function ensurePackages(names: string[]): Promise<void> {
  if (!existsSync('/usr/bin/apt-get')) return;
  // Whoever has all that they need does not wait for another's install.
  if ((await missingOf(names)).length === 0) return;
  await withLock('apt', async () => {
    const missing = await missingOf(names);
    if (missing.length === 0) return;
    console.error(`Installing with apt: ${missing.join(' ')}`);
    const apt = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
    await execa(...asRoot([...apt, 'update']));
    await execa(...asRoot([...apt, 'install', '--no-install-recommends', ...missing]));
  });
}
