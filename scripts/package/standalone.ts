import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { create } from 'tar';
import { sha256OfFile } from '../../electron/common/files';
import { carriedFile, programFiles, readNode } from '../../electron/engine/bundle/node-runtime';
import { version } from '../../package.json';
import type { PlatformId } from '../../shared/model/basics';
import { commandLines, releaseName, type CarriedFile } from '../../shared/teams/command-line';
import { distFolder, projectRoot } from '../paths';

const templates = join(projectRoot, 'packaging/standalone');

export interface StandaloneOptions {
  /** A Node, or an archive that holds one. It decides the platform. */
  node?: string;
  dist?: string;
  /** Where the archive will be published. Without it, the script looks beside itself. */
  address?: string;
  /** Of compression, from 1 to 9. */
  level?: number;
}

async function requireNode(file: string): Promise<[PlatformId, CarriedFile[]]> {
  for (const platform of ['linux-x86_64', 'windows-x86_64'] as const) {
    const files = await readNode(file, platform);
    if (!files) continue;
    if (files.some(({ path }) => path.endsWith('LICENSE'))) return [platform, files];
    throw new Error(`Node's LICENSE does not lie with ${file}. Give --node Node's own archive.`);
  }
  throw new Error(
    `${file} is no self-contained Node 20 or later for Linux or Windows on x86-64: a distribution's or conda's needs other libraries. Give --node Node's own .tar.gz or .zip.`,
  );
}

async function pack(cwd: string, name: string, archive: string, level: number): Promise<void> {
  if (archive.endsWith('.tar.gz')) {
    await create({ cwd, file: join(cwd, archive), gzip: { level }, portable: true }, [name]);
  } else if (process.env.SystemRoot) {
    // Windows' own tar writes zips. Git's, which may come first on Path, does not.
    await execa(join(process.env.SystemRoot, 'System32/tar.exe'), ['-acf', archive, name], { cwd });
  } else {
    await execa('zip', ['-qrX', `-${level}`, archive, name], { cwd });
  }
}

/** Writes the self-contained command line's archive into `output`. Needs no network. */
export async function makeStandalone(
  output: string,
  { node = process.execPath, dist = distFolder, level = 9 }: StandaloneOptions = {},
): Promise<{ platform: PlatformId; archive: string }> {
  const [platform, runtime] = await requireNode(node);
  const { launcher, extension, node: nodePath } = commandLines[platform];
  const files = [
    ...runtime,
    ...(await programFiles(dist)),
    carriedFile(launcher, await readFile(join(templates, launcher))),
    carriedFile('LICENSE', await readFile(join(projectRoot, 'LICENSE'))),
  ];
  const name = releaseName(version, platform);
  await mkdir(output, { recursive: true });
  const work = await mkdtemp(join(output, 'standalone-'));
  try {
    for (const { path, content } of files) {
      const file = join(work, name, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content, {
        mode: path === launcher || path === nodePath ? 0o755 : 0o644,
      });
    }
    await pack(work, name, name + extension, level);
    const archive = join(output, name + extension);
    await rename(join(work, name + extension), archive);
    return { platform, archive };
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

function inAscii(script: string): string {
  return script.replace(/\P{ASCII}/gu, (letter) => {
    return `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Writes an archive's install script beside it, with its name, hash and address stamped in. */
export async function makeInstallScript(
  { platform, archive }: { platform: PlatformId; archive: string },
  { address = '' }: StandaloneOptions = {},
): Promise<string> {
  if (!/^(https?:\/\/[^\s']+)?$/.test(address)) throw new Error(`${address} is no HTTP address.`);
  const isWindows = platform === 'windows-x86_64';
  const name = isWindows ? 'install.ps1' : 'install.sh';
  const sha256 = await sha256OfFile(archive);
  const script = (await readFile(join(templates, name), 'utf8'))
    .replace('@NAME@', releaseName(version, platform))
    .replace('@SHA256@', sha256)
    .replace('@ADDRESS@', () => address);
  const file = join(dirname(archive), name);
  await writeFile(file, isWindows ? inAscii(script) : script);
  return file;
}
