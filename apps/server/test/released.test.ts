// What earlier releases stored and what their clients ask, and what a later release may store.
import { readFileSync } from 'node:fs';
import { parsePlacement, unwrap } from '@battleship/engine';
import { createGame, newToken, OnlineGame, parseLink } from '@battleship/online';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { OnlineGame as ReleasedGame } from './fixtures/release-2/online.js';
import { call, createdRoom, FLEETS, fire, gameInPlay, gameOf, outcomeOf } from './support/api.ts';
import { opened, RULES_IN_CODE, shot } from './support/client.ts';
import { useClock } from './support/clock.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

const TOKENS = [undefined, '1'.repeat(22), '2'.repeat(22)];
const fixture = (name) =>
  readFileSync(new URL(`fixtures/release-2/${name}`, import.meta.url), 'utf8');

describe.each(STORES)('on %s', (kind) => {
  const games = JSON.parse(fixture(`${kind}.json`));
  const storeWith = async (...scripts) => {
    const store = await servers.store(kind);
    for (const script of scripts) await query(store, script);
    return store;
  };
  const started = async (store) => {
    // The fixture's games must not expire.
    const server = await servers.start({ store, keepDays: 36_500 });
    onTestFinished(() => server.close());
    return server;
  };
  const foreignTables = async (store) => {
    const catalogue =
      kind === 'sqlite'
        ? "select name from sqlite_master where type = 'table'"
        : "select tablename as name from pg_tables where schemaname = 'public'";
    const names = (await query(store, catalogue)).map(({ name }) => name);
    return names.filter((name) => !name.startsWith('battleship_')).sort();
  };
  const OTHERS_ROW = "insert into kysely_migration values ('001-shop', '2020-01-01T00:00:00.000Z')";

  test("release 2's store opens whole, and its games go on", async () => {
    const store = await storeWith(fixture(`${kind}.sql`));
    await (await started(store)).close();
    expect(await foreignTables(store)).toEqual([]);
    const server = await started(store);
    for (const { id, state, save } of Object.values(games)) {
      const game = gameOf(server, id, TOKENS);
      expect(await game.state(2)).toMatchObject(state);
      if (save) expect((await call(`${game.path}/save`)).body).toEqual(save);
    }
    const game = gameOf(server, games.underWay.id, TOKENS);
    expect((await game.move(1, fire('1,d', 'b'))).body).toEqual({ version: 4 });
    expect(outcomeOf(await game.move(1, fire('1,a', 'x')))).toEqual([409, 'wrong-phase']);
    expect((await game.move(1, fire('1,a'))).body).toEqual({ version: 6 });
  });

  test("another application's migrations stay, where they share release 2's table", async () => {
    const store = await storeWith(fixture(`${kind}.sql`), OTHERS_ROW);
    const game = gameOf(await started(store), games.underWay.id, TOKENS);
    expect((await game.state(0)).version).toBe(5);
    expect(await query(store, 'select name from kysely_migration')).toEqual([{ name: '001-shop' }]);
    expect(await foreignTables(store)).toEqual(['kysely_migration', 'kysely_migration_lock']);
  });

  test("another application's tables are left alone, whatever their names", async () => {
    const store = await storeWith(
      'create table kysely_migration (name text, timestamp text)',
      OTHERS_ROW,
      'create table games (title text); create table entries (score integer)',
    );
    expect((await (await gameInPlay(await started(store))).state(0)).version).toBe(3);
    expect(await query(store, 'select name from kysely_migration')).toEqual([{ name: '001-shop' }]);
    expect(await foreignTables(store)).toEqual(['entries', 'games', 'kysely_migration']);
  });

  test("a later release's entries and migrations are refused, not skipped", async () => {
    const store = await storeWith();
    const server = await started(store);
    const [game, room, sound] = [
      await gameInPlay(server),
      await createdRoom(server),
      await gameInPlay(server),
    ];
    await query(
      store,
      `insert into battleship_entries values ('${game.id}', 3, '{"type":"takeback"}', ${Date.now()}),
        ('${room.id}', 0, '{"type":"close","until":1}', ${Date.now()})`,
    );
    for (const answer of [
      await game.move(1, fire('1,a')),
      await call(game.path),
      await call(room.path),
    ])
      expect(outcomeOf(answer)).toEqual([503, 'later-store']);
    expect((await sound.move(1, fire('1,a'))).status).toBe(200);

    await server.close();
    await query(
      store,
      "insert into battleship_migration values ('9-later', '2999-01-01T00:00:00.000Z')",
    );
    await expect(started(store)).rejects.toMatchObject({ fault: 'laterStore' });
  });
});

test("release 2's client plays someone who has a name, a clock and two devices", async () => {
  const clock = useClock();
  const server = await servers.start();
  onTestFinished(() => server.close());
  const [first, second, old] = [newToken(), newToken(), newToken()];
  const options = { name: 'New', turnSeconds: 600 };
  const address = unwrap(await createGame(server.url, first, RULES_IN_CODE, options));
  const ships = (number) => FLEETS[number].map((ship) => unwrap(parsePlacement(ship)));
  const place = (game, player) => game.send({ type: 'fleet', player, ships: ships(player) });

  const released = await opened(new ReleasedGame({ ...address, token: old }));
  const phone = await opened(new OnlineGame({ ...address, token: first }));
  await released.join();
  await Promise.all([place(phone, 1), place(released, 2)]);
  const laptop = await opened(new OnlineGame({ ...address, token: second }));
  await laptop.takeOver(parseLink(unwrap(await phone.handOver())).handover);
  for (const [game, player, row, column] of [
    [laptop, 1, 0, 3],
    [released, 2, 0, 0],
    [laptop, 1, 1, 1],
    [released, 2, 0, 1],
    [laptop, 1, 0, 0],
    [released, 2, 2, 3],
  ]) {
    await game.until(({ view }) => view.turn === player);
    expect(await game.send(shot(player, row, column))).toBeUndefined();
  }
  expect(released.state.view).toMatchObject({ winner: 2, enemyShips: { length: 2 } });

  // It accepts a rematch by going there, and loses it on time.
  const next = { ...address, id: unwrap(await laptop.rematch()) };
  const late = await opened(new ReleasedGame({ ...next, token: old }));
  await place(late, 1);
  await laptop.until(({ rematchStatus }) => rematchStatus === 'accepted');
  const claimant = await opened(new OnlineGame({ ...next, token: second }));
  await place(claimant, 2);
  clock.run(601);
  expect(await claimant.claim()).toBeUndefined();
  expect(claimant.state.view.ending).toBe('timeout');
  expect(JSON.parse(claimant.state.save).reason).toBe('timeout');
});
