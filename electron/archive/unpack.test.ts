import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  inFolder,
  noise,
  pack,
  publish,
  sha256Of,
  tarOf,
  xzOf,
  type TestFiles,
} from '../../e2e/support/archives';
import { fetchAndUnpack, testFolder } from '../../e2e/support/fetching';
import type { Archive } from '../../shared/model/archive';
import { assertMergeable } from './entry-paths';
import { archiveLimits } from './limits';

function unpack(
  content: TestFiles | Buffer,
  format: Archive['format'],
  place = (entry: string): string | null => entry,
) {
  const [source, parent] = [testFolder(), testFolder()];
  const archive = publish(
    source,
    `a.${format}`,
    Buffer.isBuffer(content) ? content : pack(content, format),
  );
  const into = join(parent, 'into');
  return { parent, into, placed: fetchAndUnpack(archive, { source, into, place }) };
}

async function expectFailure(
  { parent, placed }: ReturnType<typeof unpack>,
  code: string,
  words: string,
) {
  await expect(placed).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(readdirSync(parent)).toEqual([]);
}

describe.each(['tar.xz', 'tar.gz', 'zip'] as const)('a %s archive', (format) => {
  it('unpacks without its top folder, readable by all whatever the umask', async () => {
    const umask = process.umask(0o077);
    onTestFinished(() => void process.umask(umask));
    const big = noise(2_500_000);
    const longName = `include/${'中'.repeat(60)} it's.h`;
    const files = {
      'bin/': '',
      'bin/nvcc': { content: big, mode: 0o4700 },
      [longName]: { content: '', mode: 0o400 },
      'lib/a.so': { link: '../bin/nvcc' },
    };
    const { parent, into, placed } = unpack(inFolder('./top', files), format);
    expect(await placed).toEqual([
      { path: 'bin/nvcc', size: big.length, sha256: sha256Of(big), executable: true },
      { path: longName, size: 0, sha256: sha256Of(''), executable: false },
      { path: 'lib/a.so', link: '../bin/nvcc' },
    ]);
    expect(readFileSync(join(into, 'lib/a.so')).equals(big)).toBe(true);
    const modes = ['', 'bin', 'bin/nvcc', longName].map(
      (path) => statSync(join(into, path)).mode & 0o7777,
    );
    expect(modes).toEqual([0o755, 0o755, 0o755, 0o644]);
    expect(readdirSync(parent)).toEqual(['into']);
  });

  it('is named as damaged when it is cut short', async () => {
    const bytes = pack({ 'top/a': noise(50_000) }, format);
    await expectFailure(
      unpack(bytes.subarray(0, 30_000), format),
      'archive-damaged',
      `a.${format}`,
    );
  });

  it('is named as damaged when a byte is wrong', async () => {
    const bytes = pack({ 'top/a': noise(50_000) }, format);
    bytes[30_000]! ^= 1;
    await expectFailure(unpack(bytes, format), 'archive-damaged', `a.${format}`);
  });
});

describe.each(['tar.xz', 'zip'] as const)('an unsafe %s archive', (format) => {
  it.each<[TestFiles, string]>([
    [{ 'top/../../evil': 'x' }, 'leads outside'],
    [{ 'top\\..\\..\\evil': 'x' }, 'leads outside'],
    [{ '/evil': 'x' }, 'absolute'],
    [{ 'C:evil': 'x' }, 'absolute'],
    [{ 'top/bin/NUL.txt': 'x' }, 'Windows device'],
    [{ 'top/com1/a': 'x' }, 'Windows device'],
    [{ 'top/a.dll:stream': 'x' }, 'stream'],
    [{ 'top/.. /a': 'x' }, 'legal file name'],
    [{ 'top/a\u001b[2J': 'x' }, '"top/a?[2J"'],
    [{ 'top/a': { link: '/nowhere' } }, 'the link "a"'],
    [{ 'top/lib/a': { link: '../../b' } }, 'the link "lib/a"'],
    [{ 'top/b': { link: 'sub/up/..' }, 'top/sub/up': { link: '..' } }, 'the link "b"'],
    [{ 'top/sub/up': { link: '..' }, 'top/sub/up/out': { link: '../..' } }, 'lies below'],
    [{ 'top/a': { link: 'lib' }, 'top/a/b': 'x' }, 'lies below'],
    [{ 'top/a': 'x', 'top/a/b': 'x' }, 'lies below'],
    [{ [`top/${'a/'.repeat(40)}b`]: 'x' }, '32 folders'],
    [{ 'top/a': { size: 5_000_000_000 } }, 'limit of 4.0 GB'],
  ])('is refused: %j', async (files, words) => {
    await expectFailure(unpack({ 'top/first': 'x', ...files }, format), 'archive-refused', words);
  });
});

describe('limits', () => {
  it('refuse too many entries', async () => {
    const folder = tarOf({ 'top/a/': '' }).subarray(0, 512);
    const bytes = gzipSync(Buffer.alloc(512 * (archiveLimits.entries + 1), folder), { level: 1 });
    await expectFailure(unpack(bytes, 'tar.gz'), 'archive-refused', '50000 entries');
  });

  it('refuse an xz stream that needs too much memory', async () => {
    const bytes = xzOf(tarOf({ 'top/a': 'x' }), '--lzma2=preset=0,dict=256MiB');
    await expectFailure(unpack(bytes, 'tar.xz'), 'archive-refused', 'memory');
  });

  it('stop a zip entry that holds more than it claims', async () => {
    const files = { 'top/a': { content: Buffer.alloc(5_000_000), size: 10 } };
    await expectFailure(unpack(files, 'zip'), 'archive-damaged', 'CRC');
  });

  it('decode no second layer of compression', async () => {
    await expectFailure(
      unpack(xzOf(pack({ 'top/a': 'x' }, 'tar.gz')), 'tar.xz'),
      'archive-damaged',
      'a.tar.xz',
    );
  });
});

describe('links', () => {
  it('still lead to their files when those are placed elsewhere', async () => {
    const files = {
      'lib/a.so': 'a',
      'lib/b.so': { link: 'a.so' },
      'bin/a': { link: '../lib/b.so' },
      libs: { link: 'lib' },
      'doc/a': 'a',
      manual: { link: 'doc/a' },
    };
    const place = (entry: string) =>
      entry.startsWith('doc/') ? null : entry.replace(/^lib\//, 'extras/CUPTI/lib64/');
    const { into, placed } = unpack(inFolder('top', files), 'tar.xz', place);
    expect((await placed).filter((file) => 'link' in file)).toEqual([
      { path: 'extras/CUPTI/lib64/b.so', link: 'a.so' },
      { path: 'bin/a', link: '../extras/CUPTI/lib64/b.so' },
      { path: 'libs', link: 'extras/CUPTI/lib64' },
    ]);
    expect(readFileSync(join(into, 'bin/a'), 'utf8')).toBe('a');
  });

  it("never climb out of a name that could be another archive's link", async () => {
    const { into, placed } = unpack({ 'top/a': { link: 'theirs/../b' } }, 'tar.xz');
    await placed;
    expect(readlinkSync(join(into, 'a'))).toBe('b');
  });

  it("may not have another archive's entries below them", () => {
    const up = { path: 'sub/up', link: '..' };
    expect(() => assertMergeable([up, { path: 'sub/up/out', link: '../..' }])).toThrow(
      'lies below',
    );
    expect(() => assertMergeable([up, { path: 'sub/upper', link: '..' }])).not.toThrow();
  });

  it('become copies where they are hard, and only of what the archive holds', async () => {
    const { placed } = unpack({ 'top/a': 'x', 'top/b': { hardLink: 'top/a' } }, 'tar.xz');
    expect((await placed)[1]).toMatchObject({ path: 'b', sha256: sha256Of('x') });
    await expectFailure(
      unpack({ 'top/b': { hardLink: '../a' } }, 'tar.xz'),
      'archive-refused',
      'outside',
    );
    await expectFailure(
      unpack({ 'top/b': { hardLink: 'top/a' } }, 'tar.xz'),
      'archive-damaged',
      'hard link',
    );
  });
});

it.each(['FIFO', 'CharacterDevice', 'SparseFile'] as const)('refuses a %s', async (type) => {
  await expectFailure(unpack({ 'top/a': { type } }, 'tar.xz'), 'archive-refused', 'neither a file');
});

it.each([
  ['tar.xz', 'tar', ['-c', '-I', 'xz -0 -T2 --block-size=20KiB', '-f', '-', 'top']],
  ['zip', 'zip', ['-qr', '-', 'top']],
] as const)("reads a %s that the system's %s wrote as a stream", async (format, program, args) => {
  const cwd = testFolder();
  const { sha256 } = publish(cwd, `top/${'long'.repeat(40)}`, noise(100_000));
  const { placed } = unpack(execFileSync(program, args, { cwd }), format);
  expect(await placed).toMatchObject([{ path: 'long'.repeat(40), sha256 }]);
});
