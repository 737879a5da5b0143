import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coordinateOf } from '@battleship/engine';
import { OnlineGame } from '@battleship/online';
import Database from 'libsql';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { call, fire, gameInPlay, outcomeOf, RULES } from './support/api.ts';
import { Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

describe.each(STORES)('on %s', (kind) => {
  test('kill -9 in the middle of play loses no answered move, doubles none, and both play on', async () => {
    const store = await servers.store(kind);
    let server = await servers.serve({ store });
    const rules = { ...RULES, rows: 10 };
    const [games, shots] = [6, 20];
    let answered = 0;
    let restarts = Promise.resolve();
    const restart = async () => {
      await server.stop('SIGKILL');
      server = await servers.serve({ store, port: server.port });
    };

    // The ships lie in the first three rows, so these are all misses.
    const playOn = async (game, player) => {
      const client = new OnlineGame({
        server: server.url,
        id: game.id,
        token: game.tokens[player],
      });
      onTestFinished(() => client.close());
      for (let shot = 0; shot < shots; shot++) {
        await client.until(({ view }) => view?.turn === player);
        expect(
          await client.send({ type: 'fire', player, at: coordinateOf(rules, 12 + shot) }),
        ).toBeUndefined();
        if (++answered % 70 === 0) restarts = restarts.then(restart);
      }
    };
    const played = await Promise.all(
      Array.from({ length: games }, () => gameInPlay(server, rules)),
    );
    await Promise.all(played.flatMap((game) => [playOn(game, 1), playOn(game, 2)]));
    await restarts.then(restart);
    for (const game of played) expect((await game.state(0)).version).toBe(3 + 2 * shots);
  });

  test('SIGTERM answers the waiting, and a move is still known after the restart', async () => {
    const store = await servers.store(kind);
    const server = await servers.serve({ store, rateLimit: true });
    const game = await gameInPlay(server);
    await game.move(1, fire('1,a', 'first'));
    // The one that is refused shows that all the others are waiting.
    const waiting = Array.from({ length: 301 }, () => call(`${game.path}?after=4`));
    expect(outcomeOf(await Promise.race(waiting))).toEqual([429, 'too-many-requests']);
    expect(await server.stop('SIGTERM')).toEqual([0, null]);
    expect((await Promise.all(waiting)).filter(({ body }) => body.version === 4)).toHaveLength(300);

    const again = game.at(await servers.start({ store }));
    expect((await again.move(1, fire('1,a', 'first'))).body).toEqual({ version: 4 });
  });
});

test('a file that is no database is refused and left as it is', async () => {
  const store = join(servers.folder, 'notes.txt');
  const notes = 'Shopping: milk, bread.\n'.repeat(50);
  writeFileSync(store, notes);
  await expect(servers.serve({ store })).rejects.toThrow(
    /cannot open .*notes.txt: .*not a database/,
  );
  expect(readFileSync(store, 'utf8')).toBe(notes);
});

test('while another program locks the file, a move is refused and shown to nobody', async () => {
  const store = await servers.store();
  const server = await servers.start({ store });
  const game = await gameInPlay(server);
  const other = new Database(store);
  other.exec('begin exclusive');
  expect(outcomeOf(await game.move(1, fire('1,a', 'first')))).toEqual([503, 'store-away']);
  expect((await game.state(2)).version).toBe(3);
  expect((await call(`${server.url}api/health`)).status).toBe(503);
  expect(server.reports).toEqual([expect.stringMatching(/^The store is away: .*locked/)]);
  other.exec('rollback');
  await expect.poll(() => server.reports[1], { timeout: 60_000 }).toBe('The store is back.');
  expect((await game.move(1, fire('1,a', 'first'))).body).toEqual({ version: 4 });
  expect(other.prepare('select count(*) as count from battleship_entries').get().count).toBe(4);
});

test('a lock that meets one new game loses no later move, and no lock spoils a stop', async () => {
  const store = await servers.store();
  const server = await servers.serve({ store });
  const game = await gameInPlay(server);
  const other = new Database(store);
  other.exec('begin immediate');
  const refused = await call(`${server.url}api/games`, game.tokens[1], { rules: RULES });
  expect(outcomeOf(refused)).toEqual([503, 'store-away']);
  other.exec('rollback');
  expect((await game.move(1, fire('1,a'))).body).toEqual({ version: 4 });
  expect(other.prepare('select count(*) as count from battleship_entries').get().count).toBe(4);
  other.exec('begin immediate');
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
});

test('a second server is refused the file, under any name', async () => {
  const store = await servers.store();
  await servers.start({ store });
  symlinkSync(store, `${store}-link`);
  await expect(servers.serve({ store: `${store}-link` })).rejects.toThrow(
    'another server is using it',
  );
});

test('without libsql the server loads, and says what a SQLite store lacks', async () => {
  const copy = join(servers.folder, 'alone');
  cpSync(new URL('../dist', import.meta.url), copy, { recursive: true });
  const options = { port: 0, store: await servers.store(), language: 'en' };
  await expect(
    servers.run(`const { serve } = await import('./alone/server.mjs');
      console.error(await serve(${JSON.stringify(options)}));`),
  ).rejects.toThrow(/needs the package libsql, .*Cannot find package.*postgres:/);
});
