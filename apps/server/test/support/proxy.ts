import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A loopback relay to `url` that fails on request. `mode` is `open`, `cut` (connections are reset),
 * `silent` (they stay open and carry nothing, as in flight mode) `deaf` (only answers are lost) or
 * `forgetful` (a connection is reset in place of Postgres's answer to a write).
 */
export async function proxyTo(url) {
  const target = new URL(url);
  const sockets = new Set();
  const server = createServer((client) => {
    if (proxy.mode === 'cut') return client.destroy();
    const upstream = connect(Number(target.port || 5432), target.hostname);
    // A connection that has lost anything stays dead.
    let isDead = false;
    const relay = (from, to, losing) => {
      sockets.add(from);
      from.on('data', (data) => {
        if (proxy.mode === 'forgetful' && /(INSERT 0|DELETE) \d/.test(data)) return to.destroy();
        isDead ||= losing.includes(proxy.mode);
        if (!isDead) to.write(data);
        else proxy.lost++;
      });
      from.on('error', () => {}).on('close', () => to.destroy());
    };
    relay(client, upstream, ['silent']);
    relay(upstream, client, ['silent', 'deaf']);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    mode: 'open',
    lost: 0,
    url: Object.assign(new URL(url), { hostname: '127.0.0.1', port: server.address().port }).href,
    cut() {
      proxy.mode = 'cut';
      for (const socket of sockets) socket.destroy();
    },
  };
  onTestFinished(() => {
    proxy.cut();
    server.close();
  });
  return proxy;
}

/** The address of a loopback server that answers with `handle`, until the test ends. */
export async function httpServer(handle) {
  const server = createHttpServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
