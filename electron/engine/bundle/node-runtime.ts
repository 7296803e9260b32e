import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import type { PlatformId } from '../../../shared/model/basics';
import {
  commandLines,
  isForCommandLine,
  type CarriedFile,
} from '../../../shared/teams/command-line';
import { Allowance } from '../../archive/limits';

/** `process.versions.modules` of Node 20. */
const OLDEST_MODULE_VERSION = 115;
/** From a Node's own folder: in its Windows zip and our folders, its Linux archive, and a .deb. */
const LICENCE_PLACES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
/** What a program's first page holds. Linux's names glibc's loader, which musl's Node lacks. */
const HEADERS: Record<PlatformId, RegExp> = {
  'linux-x86_64': /^.ELF.*ld-linux-x86-64/s,
  'windows-x86_64': /^MZ.*PE\0\0d\x86/s,
};

interface Runtime {
  program: Buffer | undefined;
  licence: Buffer | undefined;
}

export function carriedFile(path: string, content: Buffer): CarriedFile {
  return { path, content, sha256: createHash('sha256').update(content).digest('hex') };
}

/** The command line's part of a dist/. */
export async function programFiles(dist: string): Promise<CarriedFile[]> {
  const paths = (await readdir(dist, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter(isForCommandLine)
    .sort();
  return Promise.all(
    paths.map(async (path) => carriedFile(`dist/${path}`, await readFile(join(dist, path)))),
  );
}

/**
 * Judged by the `process.config` that each Node holds as JSON, since it may be another platform's.
 * A stub that loads libnode holds none, and Electron's names no architecture.
 */
function isSelfContained(program: Buffer, platform: PlatformId): boolean {
  if (!HEADERS[platform].test(program.toString('latin1', 0, 4096))) return false;
  const at = program.indexOf('"node_module_version":');
  const config = at < 0 ? '' : program.toString('latin1', Math.max(0, at - 20_000), at + 20_000);
  return (
    Number(/"node_module_version": ?(\d+)/.exec(config)?.[1]) >= OLDEST_MODULE_VERSION &&
    /"target_arch": ?"x64"/.test(config) &&
    !/"node_shared(_\w+)?": ?true|icu-system\.gyp|"built_with_electron"/.test(config)
  );
}

/** In our archives the two lie side by side; in Node's own the licence is at the top. */
function runtimeAmong(entries: Map<string, Buffer>): Runtime {
  const name = [...entries.keys()].find((each) => !each.endsWith('LICENSE')) ?? '';
  const beside = name.replace(/(bin\/)?[^/]*$/, 'LICENSE');
  return { program: entries.get(name), licence: entries.get(beside) };
}

function isWanted(name: string): boolean {
  return /^[^/]+\/(bin\/|\w+-x86_64\/)?(node|node\.exe|LICENSE)$/.test(name);
}

async function fromTar(file: string): Promise<Runtime> {
  const { list } = await import('tar');
  const entries = new Map<string, Buffer>();
  await list({
    file,
    strict: true,
    filter: isWanted,
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on('data', (chunk) => chunks.push(chunk));
      entry.on('end', () => entries.set(entry.path, Buffer.concat(chunks)));
    },
  });
  return runtimeAmong(entries);
}

async function fromZip(file: string): Promise<Runtime> {
  const { zipFileContents } = await import('../../archive/zip-contents');
  const allowance = new Allowance((await stat(file)).size);
  const entries = new Map<string, Buffer[]>();
  let chunks: Buffer[] | undefined;
  for await (const piece of zipFileContents(file, allowance, () => chunks !== undefined)) {
    if (Buffer.isBuffer(piece)) chunks?.push(Buffer.from(piece));
    else if (isWanted(piece.name)) entries.set(piece.name, (chunks = []));
    else chunks = undefined;
  }
  return runtimeAmong(new Map([...entries].map(([name, parts]) => [name, Buffer.concat(parts)])));
}

async function asItLies(file: string): Promise<Runtime> {
  const texts = await Promise.all(
    LICENCE_PLACES.map((place) => readFile(join(dirname(file), place)).catch(() => undefined)),
  );
  const licence = texts.find((text) => text?.includes('Node.js is licensed'));
  return { program: await readFile(file), licence };
}

/**
 * A Node, after its licence where that was found, as the command line's folder holds them. The file
 * is a release of ours, one of Node's, or the program itself. Null unless it needs nothing else.
 */
export async function readNode(file: string, platform: PlatformId): Promise<CarriedFile[] | null> {
  const read = /\.zip$/i.test(file) ? fromZip : /[.t]gz$/i.test(file) ? fromTar : asItLies;
  const runtime = await read(file).catch(() => null);
  if (!runtime?.program || !isSelfContained(runtime.program, platform)) return null;
  return [
    ...(runtime.licence ? [carriedFile(`${platform}/LICENSE`, runtime.licence)] : []),
    carriedFile(commandLines[platform].node, runtime.program),
  ];
}
