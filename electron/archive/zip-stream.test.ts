import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { noise, publish, sha256Of, zipOf } from '../../e2e/support/archives';
import { fetchAndUnpack, testFolder, testServer } from '../../e2e/support/fetching';
import { CacheEntry, TAIL_BYTES } from '../download/cache-entry';

it('unpacks a zip while it arrives, and fetches no byte twice', async () => {
  const [dir, into] = [testFolder(), join(testFolder(), 'into')];
  const big = noise(5_000_000);
  const archive = publish(dir, 'a.zip', zipOf({ 'top/first': 'x', 'top/big': big }));
  const started = vi.waitUntil(() => existsSync(join(into, 'first')), { timeout: 50_000 });
  const server = await testServer(dir, {
    fault: ({ headers }) =>
      headers.range?.startsWith(`bytes=${2 << 20}-`) ? { waitFor: started } : undefined,
  });
  const placed = await fetchAndUnpack(archive, { source: server.url, into });
  expect(placed[1]).toMatchObject({ path: 'big', sha256: sha256Of(big) });
  expect(server.requests.map(({ headers }) => headers.range)).toContain('bytes=2097152-3145727');
  expect(server.bytesSent).toBe(archive.size);
});

it('trusts no directory but the one that was hashed', async () => {
  const [good, forged] = ['top/good', 'top/evil'].map((name) => zipOf({ [name]: noise(5000) }));
  const archive = publish(testFolder(), 'a.zip', good!);
  const feed = {
    read: async (_: string, offset: number) => (offset === 0 ? good : forged)!.subarray(offset),
    confirm: vi.fn(),
    reject: () => Promise.reject(new Error('rejected')),
  };
  await expect(fetchAndUnpack(archive, { source: testFolder(), feed })).rejects.toThrow('rejected');
  expect(feed.confirm).not.toHaveBeenCalled();
});

it('refuses entries that share their bytes', async () => {
  const bytes = zipOf({ 'top/a': 'x', 'top/b': 'x' });
  bytes.writeUInt32LE(0, bytes.lastIndexOf('top/b') - 4);
  const source = testFolder();
  await expect(fetchAndUnpack(publish(source, 'a.zip', bytes), { source })).rejects.toMatchObject({
    code: 'archive-damaged',
    message: expect.stringContaining('not where its directory says'),
  });
});

it("keeps a large file's early tail off the disk until the rest has come", async () => {
  const [head, tail] = [Buffer.alloc(100 * TAIL_BYTES, 'a'), noise(TAIL_BYTES)];
  const identity = { sha256: '0'.repeat(64), size: head.length + tail.length };
  const cache = testFolder();
  const [entry, later] = [new CacheEntry(cache, identity), new CacheEntry(cache, identity)];
  await entry.write(tail.subarray(0, 1000), head.length);
  await entry.write(tail.subarray(1000), head.length + 1000);
  await entry.write(head.subarray(0, TAIL_BYTES), 0);
  expect((await entry.read(head.length + 5)).equals(tail.subarray(5))).toBe(true);
  expect(statSync(`${entry.path}.part`).size).toBe(TAIL_BYTES);
  await later.load();
  expect(later.held).toEqual([[0, TAIL_BYTES]]);

  await entry.write(head.subarray(TAIL_BYTES), TAIL_BYTES);
  await entry.keep();
  expect(readFileSync(entry.path).equals(Buffer.concat([head, tail]))).toBe(true);
});
