import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { noise, pack, publish, sha256Of } from '../../e2e/support/archives';
import { fetchAndUnpack, impatient, testFolder, testServer } from '../../e2e/support/fetching';
import type { ServerOptions } from '../../e2e/support/file-server';
import { listen } from '../../e2e/support/tunnels';
import type { Progress } from '../../shared/model/progress';
import { cachedBytes, PauseSwitch, startDownloads, type DownloadOptions } from './downloads';

const content = noise(4_000_000);
const bytes = pack({ 'top/lib/big': content }, 'tar.gz');
const unpacked = [
  { path: 'lib/big', size: content.length, sha256: sha256Of(content), executable: false },
];

async function setUp(options: ServerOptions = {}) {
  const [dir, cache] = [testFolder(), testFolder()];
  const archive = publish(dir, 'cuda/big file.tar.gz', bytes);
  const server = await testServer(dir, options);
  const cached = join(cache, 'archives', archive.sha256);
  const run = (more: Partial<DownloadOptions & { source: string }> = {}) =>
    fetchAndUnpack(archive, { source: server.url, cache, ...more });
  const start = (more: Partial<DownloadOptions> = {}) => {
    const { signal } = new AbortController();
    const feed = startDownloads({
      orders: [{ source: server.url, archives: [archive] }],
      cache,
      report: () => undefined,
      signal,
      ...more,
    });
    onTestFinished(() => feed.close());
    return feed;
  };
  return { dir, cache, cached, archive, server, run, start };
}

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 50_000, interval: 20 });
const failure = (code: string, words: string) => ({
  code,
  message: expect.stringContaining(words),
});

describe('a sound link', () => {
  it('fetches each byte once, in several ranges, and the next time not at all', async () => {
    const { run, server, cache, archive } = await setUp();
    const progress: Progress[] = [];
    expect(await run({ report: (each) => progress.push(each) })).toEqual(unpacked);
    expect(server.requests.length).toBeGreaterThan(2);
    expect(progress).toContainEqual({
      kind: 'download',
      component: 'test',
      bytes: archive.size,
      size: archive.size,
    });
    expect(progress.at(-1)).toMatchObject({ kind: 'unpack', bytes: archive.size });
    expect(readdirSync(join(cache, 'archives'))).toEqual([archive.sha256]);

    expect(await run()).toEqual(unpacked);
    expect(server.bytesSent).toBe(archive.size);
  });

  it('downloads to the end while nobody reads', async () => {
    const { start, archive } = await setUp();
    const done = vi.fn();
    start({ report: (each) => each.kind === 'download' && each.bytes === archive.size && done() });
    await until(() => done.mock.calls.length);
    expect(done).toHaveBeenCalled();
  });

  it('gives a reader the first bytes while the other ranges are all under way', async () => {
    const { start, archive, server } = await setUp({ fault: () => ({ stallAfter: 1000 }) });
    expect(await start().read(archive.sha256, 0)).toEqual(bytes.subarray(0, 1000));
    await until(() => server.requests.length === 4);
    expect(new Set(server.requests.map(({ headers }) => headers.range)).size).toBe(4);
  });

  it('starts the largest archive and the smallest first, and no more than four', async () => {
    const { dir, start, server } = await setUp({ fault: () => ({ stallAfter: 1 }) });
    const archives = [3, 1, 6, 2, 5, 4].map((size) =>
      publish(dir, `${size}.zip`, noise(size * 1000)),
    );
    const feed = start({ orders: [{ source: server.url, archives }] });
    await Promise.all([1, 2, 4, 5].map((index) => feed.read(archives[index]!.sha256, 0)));
    expect(server.requests.map(({ path }) => path).sort()).toEqual([
      '1.zip',
      '4.zip',
      '5.zip',
      '6.zip',
    ]);
  });

  it('holds while paused', async () => {
    const { run, server } = await setUp();
    const pause = new PauseSwitch();
    const waits = vi.spyOn(pause, 'whenRunning');
    pause.pause();
    const running = run({ pause });
    await until(() => waits.mock.calls.length >= 2);
    expect(server.requests).toEqual([]);
    pause.resume();
    expect(await running).toEqual(unpacked);
  });

  it('goes on after a pause in which the server hung up', async () => {
    const pause = new PauseSwitch();
    const small = pack({ 'top/a': noise(150_000) }, 'tar.gz');
    const archive = publish(testFolder(), 'a.tar.gz', small);
    const head = Buffer.from(`HTTP/1.0 200 OK\r\nContent-Length: ${small.length}\r\n\r\n`);
    const server = createServer((socket) =>
      socket.once('data', () => {
        pause.pause();
        socket.end(Buffer.concat([head, small]), () => setTimeout(() => pause.resume(), 100));
      }),
    );
    const source = `http://127.0.0.1:${await listen(server)}`;
    expect(await fetchAndUnpack(archive, { source, pause })).toMatchObject([{ size: 150_000 }]);
  });

  it('lets two runs share the cache', async () => {
    const { run, cached } = await setUp();
    expect(await Promise.all([run(), run()])).toEqual([unpacked, unpacked]);
    expect(await run()).toEqual(unpacked);
    expect(readFileSync(cached).equals(bytes)).toBe(true);
  });
});

describe('a poor link', () => {
  it('resumes after any number of cuts and fetches nothing twice', async () => {
    const { run, server, archive } = await setUp({ fault: () => ({ cutAfter: 150_000 }) });
    expect(await run()).toEqual(unpacked);
    expect(server.requests.length).toBeGreaterThan(20);
    expect(server.bytesSent).toBeLessThanOrEqual(archive.size * 1.1);
  });

  it('resumes in a later run', async () => {
    const options: ServerOptions = { fault: () => ({ stallAfter: 500_000 }) };
    const { run, server, archive, cache } = await setUp(options);
    const cancel = new AbortController();
    const cancelled = run({ signal: cancel.signal });
    await until(async () => (await cachedBytes(cache, archive)) > 1_800_000);
    cancel.abort();
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });

    options.fault = undefined;
    expect(await run()).toEqual(unpacked);
    expect(server.bytesSent).toBeLessThanOrEqual(archive.size * 1.1);
  });

  it('gives a silent connection up, but never a slow one', async () => {
    const { run } = await setUp({
      bytesPerSecond: 2_500_000,
      fault: ({ attempt }) =>
        ({ 2: { stallAfter: 1000 }, 3: { waitFor: new Promise(() => undefined) } })[attempt],
    });
    expect(await run({ patience: { ...impatient, silenceMs: 500 } })).toEqual(unpacked);
  });

  it.each([429, 500, 502, 503])('tries again after HTTP %i', async (status) => {
    const { run } = await setUp({
      fault: ({ attempt }) => (attempt <= 5 ? { respond: { status } } : undefined),
    });
    expect(await run()).toEqual(unpacked);
  });

  it('gets through a server that allows one connection', async () => {
    const { run } = await setUp({
      fault: ({ attempt }) => (attempt % 4 === 1 ? undefined : { respond: { status: 429 } }),
    });
    expect(await run()).toEqual(unpacked);
  });

  it('names the last error after the last try, and offers other sources', async () => {
    const { run, server } = await setUp({ fault: () => ({ respond: { status: 503 } }) });
    await expect(run()).rejects.toMatchObject({
      code: 'source-unreachable',
      message: expect.stringMatching(/HTTP 503.*another source.*offline/),
      text: { remedies: expect.arrayContaining([{ kind: 'option', flag: '--source nvidia-cn' }]) },
    });
    expect(server.requests).toHaveLength(impatient.tries);
  });

  it('waits out an outage that outlasts its tries, and fetches no byte twice', async () => {
    const link: ServerOptions = {
      fault: ({ attempt }) =>
        attempt === 1 ? { cutAfter: 500_000 } : { respond: { status: 503 } },
    };
    const { run, server, archive } = await setUp(link);
    const report = vi.fn((each: Progress) => {
      if (each.kind === 'stalled') link.fault = undefined;
    });
    expect(await run({ report, patience: { ...impatient, outageMs: 60_000 } })).toEqual(unpacked);
    expect(report).toHaveBeenCalledWith(expect.objectContaining({ kind: 'stalled' }));
    expect(server.bytesSent).toBe(archive.size);
  });

  it('ends an outage that does not pass', async () => {
    const { run, server } = await setUp({ fault: () => ({ respond: { status: 503 } }) });
    await expect(
      run({ patience: { ...impatient, tries: 2, outageMs: 1500 } }),
    ).rejects.toMatchObject(failure('source-unreachable', 'HTTP 503'));
    expect(server.requests.length).toBeGreaterThan(2);
  });

  it('waits neither for a source that never answered, nor for one that refuses', async () => {
    const patience = { ...impatient, outageMs: Infinity };
    const { run, server } = await setUp({ fault: () => ({ respond: { status: 403 } }) });
    await expect(run({ patience })).rejects.toMatchObject(failure('source-unreachable', '403'));
    const port = await listen(createServer((socket) => socket.destroy()));
    await expect(run({ patience, source: `http://127.0.0.1:${port}` })).rejects.toMatchObject(
      failure('source-unreachable', 'cut'),
    );
    expect(server.requests).toHaveLength(impatient.tries);
  });

  it('gives up on a part that never comes, and keeps the rest', async () => {
    const { run, cache, archive } = await setUp({
      fault: ({ headers }) =>
        headers.range?.startsWith('bytes=1048576-') ? { cutAfter: 0 } : undefined,
    });
    await expect(run()).rejects.toMatchObject(failure('source-unreachable', 'connection was cut'));
    expect(await cachedBytes(cache, archive)).toBeGreaterThan(0);
  });
});

describe('an odd server', () => {
  it('follows redirects, and keeps credentials from the second host', async () => {
    const { dir, server: real, archive } = await setUp();
    const front = await testServer(dir, {
      fault: ({ path }) => ({
        respond: { status: 302, headers: { location: `${real.url}/${encodeURI(path)}` } },
      }),
    });
    const source = front.url.replace('//', '//ann:p%40ss@');
    expect(await fetchAndUnpack(archive, { source })).toEqual(unpacked);
    expect(front.requests[0]?.headers.authorization).toBe(`Basic ${btoa('ann:p@ss')}`);
    expect(real.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
    expect(real.bytesSent).toBe(archive.size);
  });

  it('takes the whole file in one request where Range is ignored', async () => {
    const { run, server } = await setUp({ ignoresRange: true });
    expect(await run()).toEqual(unpacked);
    expect(server.requests).toHaveLength(1);
  });

  it('survives cuts where Range is ignored', async () => {
    const { run } = await setUp({
      ignoresRange: true,
      fault: ({ attempt }) => ({ cutAfter: [2e6, 1e6][attempt - 1] }),
    });
    expect(await run()).toEqual(unpacked);
  });

  it('starts anew when the file changed between tries', async () => {
    const old = join(testFolder(), 'old');
    writeFileSync(old, noise(bytes.length, 'old'));
    const { run } = await setUp({
      fault: ({ attempt }) => (attempt === 1 ? { file: old, cutAfter: 300_000 } : undefined),
    });
    expect(await run()).toEqual(unpacked);
  });

  it('says at once when the file has another size', async () => {
    const { run, dir, server } = await setUp();
    truncateSync(join(dir, 'cuda/big file.tar.gz'), 3_000_000);
    await expect(run()).rejects.toMatchObject(failure('checksum-mismatch', '3000000 bytes'));
    expect(server.requests).toHaveLength(impatient.tries);
  });

  it('downloads anew after wrong bytes', async () => {
    const { run } = await setUp({
      fault: ({ attempt }) => (attempt === 1 ? { corruptAt: 100_000 } : undefined),
    });
    expect(await run()).toEqual(unpacked);
  });

  it('names an archive that always comes wrong, and keeps none of it', async () => {
    const { run, cache } = await setUp({ fault: () => ({ corruptAt: 100_000 }) });
    await expect(run()).rejects.toMatchObject(
      failure('checksum-mismatch', 'big%20file.tar.gz is damaged'),
    );
    expect(readdirSync(join(cache, 'archives'))).toEqual([]);
  });

  it('recognises a login page', async () => {
    const respond = {
      status: 200,
      headers: { 'content-type': 'text/html' },
      body: '<html>Sign in',
    };
    const { run } = await setUp({ fault: () => ({ respond }) });
    await expect(run()).rejects.toMatchObject(failure('login-page', 'login page'));
  });

  it('refuses another part than it asked for', async () => {
    const headers = { 'content-range': `bytes 5-7/${bytes.length}` };
    const { run } = await setUp({
      fault: () => ({ respond: { status: 206, headers, body: 'abc' } }),
    });
    await expect(run()).rejects.toMatchObject(failure('source-unreachable', 'another part'));
  });

  it('names a missing archive', async () => {
    const { run, dir } = await setUp();
    rmSync(join(dir, 'cuda'), { recursive: true });
    await expect(run()).rejects.toMatchObject(failure('archive-missing', 'big%20file.tar.gz'));
    await expect(run({ source: dir })).rejects.toMatchObject(
      failure('archive-missing', 'big file.tar.gz'),
    );
  });
});

describe('a damaged cache', () => {
  const record = JSON.stringify({ format: 1, held: [[0, 2_000_000]] });
  it.each<[string, Record<string, string | Buffer>]>([
    ['wrong bytes', { '': noise(bytes.length, 'rot') }],
    ['a cut file', { '': bytes.subarray(0, 1000) }],
    ['a part that a power cut left empty', { '.part': Buffer.alloc(2_000_000), '.json': record }],
    ['a part shorter than its record', { '.part': bytes.subarray(0, 1000), '.json': record }],
    ['a part that is too long', { '.part': noise(bytes.length + 9), '.json': record }],
    ['a record without its part', { '.json': record }],
    ['a garbled record', { '.part': bytes.subarray(0, 1000), '.json': '{"form' }],
    ['a newer record', { '.part': bytes.subarray(0, 1000), '.json': '{"format":2}' }],
  ])('mends %s', async (_, files) => {
    const { run, cache, cached, archive } = await setUp();
    for (const [suffix, text] of Object.entries(files)) {
      publish(cache, `archives/${archive.sha256}${suffix}`, Buffer.from(text));
    }
    expect(await run()).toEqual(unpacked);
    expect(readFileSync(cached).equals(bytes)).toBe(true);
    expect(readdirSync(join(cache, 'archives'))).toEqual([archive.sha256]);
  });
});

describe('a folder source', () => {
  it('is read in place', async () => {
    const { run, dir, cache } = await setUp();
    expect(await run({ source: dir })).toEqual(unpacked);
    expect(readdirSync(cache)).toEqual([]);
  });

  it.each([bytes.subarray(1), Buffer.concat([bytes, bytes]), noise(bytes.length)])(
    'names a damaged file (%#)',
    async (wrong) => {
      const { run, dir } = await setUp();
      const file = join(dir, 'cuda/big file.tar.gz');
      writeFileSync(file, wrong);
      await expect(run({ source: dir })).rejects.toMatchObject(failure('checksum-mismatch', file));
    },
  );
});
