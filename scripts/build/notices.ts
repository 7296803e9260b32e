import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { projectRoot } from '../paths';

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** What the LGPL asks to be told. */
const LIBLZMA = `vendor/liblzma* are node-liblzma's files, unchanged, and may be replaced with your own builds.
Its source is in its npm package and at https://github.com/oorabona/node-liblzma. Its licence adds to
the GNU GPL 3 (https://www.gnu.org/licenses/gpl-3.0.txt). The liblzma inside is XZ Utils' (0BSD).`;

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(
    await readFile(join(folder, 'package.json'), 'utf8'),
  ) as { name: string; version: string; license: string };
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}

/** The licence of each package that has code in these bundles. */
export async function thirdPartyNotices(bundles: Metafile[]): Promise<string> {
  const folders = bundles
    .flatMap((bundle) => Object.values(bundle.outputs))
    .flatMap((output) => Object.keys(output.inputs))
    .flatMap((input) => packageFolder.exec(input)?.[0] ?? [])
    .map((folder) => resolve(projectRoot, folder));
  const notices = await Promise.all([...new Set(folders)].map(noticeOf));
  const heading = 'GPUwright contains the following packages, each under its own licence.';
  return [heading, ...notices.sort(), LIBLZMA].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}
