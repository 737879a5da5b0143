import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BRIEF, BUNDLE, PLACED, sandbox } from './run.ts';

const COPY = 'cli/dist/battleship.mjs';

/** The bundles beside a tiny site, laid out as in the package. */
async function serve(...args) {
  const box = sandbox();
  cpSync(dirname(BUNDLE), box.path(dirname(COPY)), { recursive: true });
  cpSync(new URL('../../server/dist', import.meta.url), box.path('server/dist'), {
    recursive: true,
  });
  mkdirSync(box.path('web/dist/assets'), { recursive: true });
  writeFileSync(box.path('web/dist/index.html'), 'page');
  writeFileSync(box.path('web/dist/assets/app.js'), 'script');
  writeFileSync(box.path('web/neighbour.txt'), 'not part of the site');
  box.run(BRIEF, `${PLACED}salva partita\n`);

  const server = spawn(process.execPath, [COPY, 'web', '--port', '0', ...args], {
    cwd: box.folder,
  });
  onTestFinished(() => server.kill());
  const url = new URL((await once(server.stdout, 'data')).toString().trim());
  const get = async (path, options) => {
    const sent = request({ host: url.hostname, port: url.port, path, ...options }).end();
    const [response] = await once(sent, 'response');
    return [response.statusCode, (await response.toArray()).join('')];
  };
  return { ...box, url, get };
}

test('it serves the app and the save on loopback, and nothing else', async () => {
  const { url, get, read } = await serve('partita');
  expect([url.hostname, url.hash]).toEqual(['127.0.0.1', '#open=served']);
  expect(await get('/?from=terminal')).toEqual([200, 'page']);
  expect(await get('/assets/app.js')).toEqual([200, 'script']);
  expect(await get('/served-save')).toEqual([200, read('partita')]);
  for (const path of ['/../neighbour.txt', '/partita', '/assets', '/%']) {
    expect(await get(path)).toEqual([404, '']);
  }
  expect(await get('/%2e%2e/neighbour.txt')).toEqual([400, '']);
  expect(await get('/', { method: 'POST' })).toEqual([405, '']);
  expect(await get('/served-save', { headers: { host: 'elsewhere.example' } })).toEqual([403, '']);
});

test('a taken port, a bad save and a missing app are each named', async () => {
  const { url, get, run } = await serve();
  expect(await get('/served-save')).toEqual([404, '']);
  for (const [args, bundle, cause] of [
    [['--port', url.port], COPY, 'already in use'],
    [['web/neighbour.txt'], COPY, 'not a Battleship save'],
    [['--port', '70000'], COPY, 'from 0 to 65535'],
  ]) {
    expect(run(['web', ...args], '', bundle)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  const alone = sandbox();
  cpSync(dirname(BUNDLE), alone.path(dirname(COPY)), { recursive: true });
  expect(alone.run(['web'], '', COPY)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not beside'),
  });
});
