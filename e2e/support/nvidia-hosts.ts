import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import type { Home } from './cli';
import { serveFolder, type ServerOptions } from './file-server';
import { listen } from './tunnels';

export const WORLD = 'developer.download.nvidia.com';
export const CHINA = 'developer.download.nvidia.cn';

interface HostOptions extends ServerOptions {
  /** What the proxy does when it is asked for this host. */
  tunnel?: 'refused' | 'silent';
}

/**
 * Stands for NVIDIA's two hosts, and names no source in the home. The home's proxy answers for both
 * names itself, from the mirror, and leads nowhere else.
 */
export async function standInForNvidia(home: Home, mirror: string) {
  const [root, key, certificate] = ['www', 'key.pem', 'certificate.pem'].map((name) =>
    join(home.scratch, name),
  ) as [string, string, string];
  mkdirSync(root);
  symlinkSync(mirror, join(root, 'compute'));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=DNS:${WORLD},DNS:${CHINA}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const tls = { key: readFileSync(key), cert: readFileSync(certificate) };

  async function startHost(name: string) {
    const options: HostOptions = {};
    const server = await serveFolder(root, options);
    onTestFinished(() => server.close());
    const secure = createTlsServer(tls, (socket) => {
      const plain = connect(Number(new URL(server.url).port), '127.0.0.1');
      pipeline(socket, plain, socket, () => undefined);
    });
    return { name, options, server, secure, tunnels: 0 };
  }
  const [world, china] = await Promise.all([startHost(WORLD), startHost(CHINA)]);

  const proxy = createServer().on('connect', ({ url }, socket) => {
    const host = [world, china].find(({ name }) => url === `${name}:443`);
    if (host) host.tunnels++;
    if (host?.options.tunnel === 'silent') return;
    if (!host || host.options.tunnel === 'refused') {
      socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
      return;
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    host.secure.emit('connection', socket);
  });
  home.env.https_proxy = `http://127.0.0.1:${await listen(proxy)}`;
  home.env.SSL_CERT_FILE = certificate;
  delete home.env.GPUWRIGHT_SOURCE;
  return { world, china };
}
