import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { listCache } from '../../electron/download/cache';
import { AGREE, homeFingerprint, jsonOf, tinyHome } from '../install/support';
import { tinyRoot } from '../install/system-support';
import { noise } from '../support/archives';
import { testServer } from '../support/fetching';
import type { ServerOptions } from '../support/file-server';
import { behindTls, listen, startProxy } from '../support/tunnels';

const install = ['install', '--cuda', '12.4.1', '--cudnn', 'none', '--scope', 'user', ...AGREE];

async function servedHome(bytes: number, options?: ServerOptions) {
  const big = noise(bytes);
  const home = await tinyHome({
    cuda: ['12.4.1'],
    cudnn: [],
    extraFiles: { cuda_cudart: { 'lib/big': big } },
  });
  const server = await testServer(home.source, options);
  home.env.GPUWRIGHT_SOURCE = server.url;
  return {
    home,
    server,
    start: (env: Record<string, string> = {}) => home.cli([...install, '--json'], { env }),
    isInstalled: () => readFileSync(join(home.prefixOf('12.4'), 'lib64/big')).equals(big),
  };
}

test('a download that is killed resumes with at most 10% extra, and the cache can be cleared', async () => {
  const size = 4_000_000;
  const options: ServerOptions = { fault: () => ({ stallAfter: 600_000 }) };
  const { home, server, start, isInstalled } = await servedHome(size, options);
  const killed = start();
  // The last of the four ranges has arrived as far as it will.
  const cache = join(home.path, '.cache/gpuwright');
  await vi.waitUntil(
    async () =>
      server.bytesSent > 2_400_000 &&
      (await listCache(cache)).some(({ bytes }) => bytes > 3_740_000),
    { timeout: 120_000 },
  );
  killed.kill('SIGKILL');
  await killed;
  expect(await home.json(['cache'])).toMatchObject({
    folder: cache,
    partial: expect.toSatisfy((count) => count > 0),
  });

  options.fault = undefined;
  await start();
  expect(isInstalled()).toBe(true);
  expect(server.bytesSent).toBeLessThan(size * 1.1);

  expect((await home.json(['cache', ' Clear'])).freedBytes).toBeGreaterThan(size);
  expect(await home.json(['cache'])).toMatchObject({ bytes: 0, limitBytes: 10_000_000_000 });
  expect((await home.json(['cache', 'purge'])).exitCode).toBe(2);
});

test('an outage is named once, and the download goes on when it has passed', async () => {
  const link: ServerOptions = {
    fault: ({ path }) => (/cudart.*xz$/.test(path) ? { respond: { status: 503 } } : undefined),
  };
  const { start, isInstalled } = await servedHome(1000, link);
  const running = start();
  running.stderr.on('data', (words) => {
    if (String(words).includes('on hold')) link.fault = undefined;
  });
  const { stderr } = await running;
  expect(stderr.match(/on hold: the server answered HTTP 503|The download goes on/g)).toHaveLength(
    2,
  );
  expect(isInstalled()).toBe(true);
});

test('HTTPS works through an HTTP and a SOCKS proxy, and only with a trusted certificate', async () => {
  const { home, server, start, isInstalled } = await servedHome(3_000_000);
  const secure = await behindTls(server.url, home.scratch);
  expect((await jsonOf(start({ GPUWRIGHT_SOURCE: secure.url }))).error.message).toContain(
    'not trusted',
  );

  const env = { GPUWRIGHT_SOURCE: secure.url, NODE_EXTRA_CA_CERTS: secure.certificate };
  const socks = await startProxy('socks5', secure.port);
  const planned = await jsonOf(
    home.cli([...install, '--dry-run', '--json'], {
      env: {
        GPUWRIGHT_SOURCE: secure.url,
        SSL_CERT_FILE: secure.certificate,
        ALL_PROXY: socks.url,
      },
    }),
  );
  expect(planned).toMatchObject({ exitCode: 0, downloads: { length: 3 } });
  expect(socks.asked.join()).toContain('localhost');

  const tunnel = await startProxy('http', secure.port);
  await start({ ...env, https_proxy: tunnel.url });
  expect(isInstalled()).toBe(true);
  expect(tunnel.asked[0]).toContain(`CONNECT localhost:${secure.port}`);
});

test('a login page, or a proxy that hangs up, is named and nothing is changed', async () => {
  const respond = { status: 200, body: '<html><title>校园网认证</title>' };
  const { home, server, start } = await servedHome(1, { fault: () => ({ respond }) });
  const port = await listen(createServer((socket) => socket.once('data', () => socket.end())));
  const [portal, proxied] = await Promise.all([
    jsonOf(start()),
    jsonOf(
      start({
        GPUWRIGHT_SOURCE: server.url.replace('http', 'https'),
        https_proxy: `127.0.0.1:${port}`,
      }),
    ),
  ]);
  expect(portal).toMatchObject({ exitCode: 1, error: { code: 'login-page' } });
  expect(proxied.error.message).toContain(`through the proxy http://127.0.0.1:${port}`);
  expect(await homeFingerprint(home.path)).toEqual({});
});

test('a cache that fills up or is read-only is named, and nothing is changed', async () => {
  const root = await tinyRoot({ extraFiles: { cuda_cudart: { 'lib/big': noise(2e6) } } });
  await root.sh('mkdir /opt/cache; mount -t tmpfs -o size=3m,mode=777 none /opt/cache');
  let filled: Promise<unknown> | undefined;
  const server = await testServer(join(root.scratch, 'source'), {
    // Another program takes the room after the plan has found enough.
    fault: ({ path }) =>
      path.endsWith('.xz')
        ? { waitFor: (filled ??= root.sh('head -c 2M /dev/zero >/opt/cache/other')) }
        : undefined,
  });
  const env = { XDG_CACHE_HOME: '/opt/cache', GPUWRIGHT_SOURCE: server.url };
  const message = expect.stringMatching(/\/opt\/cache\/gpuwright.*download cache/);
  expect((await root.json(install, { env })).error).toMatchObject({ code: 'disk-full', message });
  await root.sh('rm /opt/cache/other; mount -o remount,ro /opt/cache');
  expect((await root.json(install, { env })).error).toMatchObject({ code: 'read-only', message });
  expect(await root.sh('ls -A "$1"/.local/share/gpuwright || true', root.home)).toBe('');
});
