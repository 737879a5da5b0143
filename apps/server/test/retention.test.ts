// When games and rooms are deleted.
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits.ts';
import { Services } from '../src/services.ts';
import { Uptime } from '../src/uptime.ts';
import { call, createdRoom, fire, gameInPlay, outcomeOf, resign } from './support/api.ts';
import { DAY, useClock } from './support/clock.ts';
import { restore } from './support/release-3.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

/** A server on one store, which can be started again after days of running or of being off. */
async function hostOn(store, options) {
  const clock = useClock();
  const sweep = vi.spyOn(Services.prototype, 'sweep');
  const swept = () => sweep.mock.results.at(-1).value;
  const host = {
    clock,
    swept,
    server: await servers.start({ store, ...options }),
    async restart({ up = 0, down = 0, keepDays } = {}) {
      await swept();
      await host.server.close();
      const started = Date.now();
      clock.skip(up * DAY);
      await query(store, `insert into battleship_uptimes values (${started}, ${Date.now()})`);
      clock.skip(down * DAY);
      host.server = await servers.start({ store, keepDays });
      await swept();
    },
    ids: async (table) =>
      (await query(store, `select id from battleship_${table}`)).map(({ id }) => id).sort(),
  };
  onTestFinished(() => {
    sweep.mockRestore();
    return host.server.close();
  });
  return host;
}

describe.each(STORES)('on %s', (kind) => {
  test('the store remembers the last --keep-days', async () => {
    const host = await hostOn(await servers.store(kind), { keepDays: 365 });
    const game = await gameInPlay(host.server);
    await host.restart({ up: 40 });
    expect((await game.at(host.server).state(1)).version).toBe(3);
    await host.restart({ keepDays: 50 });
    expect(await host.ids('games')).toEqual([game.id]);
    await host.restart({ up: 11 });
    expect(await host.ids('games')).toEqual([]);
  });

  test('a running process follows the --keep-days that another was given', async () => {
    const store = await servers.store(kind);
    const host = await hostOn(store, { keepDays: 1 });
    const game = await gameInPlay(host.server);
    await host.restart({ up: 1 - 1 / 48 });
    await query(store, 'update battleship_settings set keep_days = 2');
    host.clock.run(3600);
    await host.swept();
    expect(await host.ids('games')).toEqual([game.id]);
  });

  test('only time in which the server runs ages a game or a room', async () => {
    const store = await servers.store(kind);
    const host = await hostOn(store);
    const [abandoned, played] = [await gameInPlay(host.server), await gameInPlay(host.server)];
    const slow = await gameInPlay(host.server, undefined, { turnSeconds: 7 * DAY });
    const room = await createdRoom(host.server);
    await host.restart({ up: 4, down: 1000 });
    expect((await slow.at(host.server).state(1)).secondsLeft).toBeCloseTo(3 * DAY, -3);
    expect((await played.at(host.server).move(1, fire('1,a'))).status).toBe(200);
    // Asleep, without a restart.
    host.clock.skip(1000 * DAY);
    expect((await call(room.at(host.server).path)).status).toBe(200);

    await host.restart({ up: 26 - 1 / 48, down: 35 });
    expect(await host.ids('games')).toHaveLength(3);
    host.clock.run(1900);
    expect(outcomeOf(await call(abandoned.at(host.server).path))).toEqual([404, 'no-such-game']);
    host.clock.run(1700);
    await host.swept();
    expect(await host.ids('games')).toEqual([played.id, slow.id].sort());
    const entries = `select log from battleship_entries where log = '${abandoned.id}'`;
    expect(await query(store, entries)).toEqual([]);
  });

  test("release 3's store loses nothing to a long stop, or to a --keep-days that it never stored", async () => {
    const store = await servers.store(kind);
    const { stopped } = await restore(store);
    await query(
      store,
      `insert into battleship_uptimes values (${stopped}, ${stopped + 40 * DAY * 1000})`,
    );
    const games = await query(store, 'select id from battleship_games');
    useClock().skip((stopped - Date.now()) / 1000 + 800 * DAY);
    const host = await hostOn(store);
    await host.restart({ up: LIMITS.gameDays - 1 });
    expect(await host.ids('games')).toEqual(games.map(({ id }) => id).sort());
    expect(await host.ids('rooms')).toHaveLength(1);
    await host.restart({ up: 9 });
    expect(await host.ids('games')).toEqual([]);
  });

  test('what cannot be read is reported and kept, and the sweep goes on', async () => {
    const store = await servers.store(kind);
    const host = await hostOn(store);
    const games = [];
    for (const _ of [1, 2, 3, 4, 5]) games.push((await gameInPlay(host.server)).id);
    const [room] = [await createdRoom(host.server, ['A']), await createdRoom(host.server)];
    await query(
      store,
      `update battleship_games set start_json = '{' where id = '${games[0]}';
      update battleship_entries set entry_json = '{"type":"later"}' where log in ('${games[2]}', '${room.id}');
      update battleship_games set rules_json = '{}' where id = '${games[3]}'`,
    );
    await host.restart({ up: LIMITS.roomDays + 1 });
    const damaged = [games[0], games[2], games[3]].sort();
    expect([await host.ids('games'), await host.ids('rooms')]).toEqual([damaged, [room.id]]);
    const reported = host.server.reports.map(
      (line) => /^Kept (.{8})….*cannot be read/.exec(line)[1],
    );
    expect(reported.sort()).toEqual([...damaged, room.id].map((id) => id.slice(0, 8)).sort());
  });

  test('standings outlive their games, even a result that a crash kept from the room', async () => {
    const store = await servers.store(kind);
    const host = await hostOn(store);
    const room = await createdRoom(host.server, ['A', 'B', 'C', 'D']);
    const game = await room.pair('A', 'B');
    await room.pair('C', 'D');
    await game.move(1, resign);
    await query(store, `delete from battleship_entries where entry_json like '%"result"%'`);

    await host.restart({ up: LIMITS.gameDays + 1 });
    expect(await host.ids('games')).toEqual([]);
    const { members, games } = await room.at(host.server).state();
    const scores = members.map(({ name, wins, losses }) => `${name}${wins}${losses}`);
    expect([scores, games]).toEqual([['B10', 'C00', 'D00', 'A01'], []]);
    await host.restart({ up: LIMITS.roomDays + 1 });
    expect(outcomeOf(await call(room.at(host.server).path))).toEqual([404, 'no-such-room']);
    expect(await host.ids('rooms')).toEqual([]);
  });
});

test('time in which several processes ran counts once', () => {
  const times = [
    [100, 200],
    [120, 150],
    [180, 300],
    [500, 600],
  ];
  const rows = times.map(([started, stopped]) => ({ started, stopped }));
  const uptime = new Uptime(rows, () => false);
  expect([50, 150, 250, 300, 301].map((ms) => uptime.ago(ms))).toEqual([550, 250, 150, 100, 0]);
});
