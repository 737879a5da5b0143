import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { TLSSocket } from 'node:tls';
import { newToken } from '@battleship/online';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  call,
  createdGame,
  createdRoom,
  fire,
  gameInPlay,
  outcomeOf,
  resign,
} from './support/api.ts';
import { proxyTo } from './support/proxy.ts';
import { POSTGRES, query, Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

if (!POSTGRES) console.warn('Left out: the tests on Postgres. Set TEST_POSTGRES_URL to run them.');

test.runIf(process.env.TEST_POSTGRES_REQUIRED)('the tests on Postgres are not left out', () => {
  expect(POSTGRES).toBeTruthy();
});

describe.runIf(POSTGRES)('two processes on one Postgres', () => {
  let store;
  let processes;
  beforeAll(async () => {
    store = await servers.store('postgres');
    // At once, so that they race to migrate too.
    processes = await Promise.all([servers.serve({ store }), servers.serve({ store })]);
  });
  const rounds = (race) => Promise.all(Array.from({ length: 20 }, race));
  /** The game through each process, with both holding it in memory. */
  const throughBoth = async (game) => {
    const both = processes.map(game.at);
    await Promise.all(both.map(({ state }) => state(0)));
    return both;
  };

  /** The state without presence, which takes a moment to cross. */
  const loggedBy = async (game, player) => ({
    ...(await game.state(player)),
    present: 0,
    stamp: 0,
  });

  test('seat one of two who join at once', () =>
    rounds(async () => {
      const [a, b] = await throughBoth(await createdGame(processes[0]));
      const joins = await Promise.all([a.post(2, 'join'), b.post(3, 'join')]);
      expect(joins.map(outcomeOf).sort()).toEqual([
        [200, undefined],
        [409, 'seat-taken'],
      ]);
      expect(await loggedBy(a, 2)).toEqual(await loggedBy(b, 2));
    }));

  test('take one of two shots in a turn, and the same shot once', () =>
    rounds(async () => {
      const [a, b] = await throughBoth(await gameInPlay(processes[0]));
      const shots = await Promise.all([a.move(1, fire('1,a')), b.move(1, fire('1,b'))]);
      expect(shots.map(outcomeOf).sort()).toEqual([
        [200, undefined],
        [409, 'not-your-turn'],
      ]);
      const twice = await Promise.all([a, b].map(({ move }) => move(2, fire('3,a', 'same'))));
      expect(twice.map(({ body }) => body)).toEqual([{ version: 5 }, { version: 5 }]);
      expect(await loggedBy(a, 1)).toEqual(await loggedBy(b, 1));
    }));

  test('give one game to two who seek at once, one name to one person, and count a result once', async () => {
    const ids = await rounds(async () => {
      const [a, b] = await throughBoth(await createdRoom(processes[0], ['A']));
      const joins = await Promise.all([
        a.post('B', 'join', { name: 'B' }),
        b.post('C', 'join', { name: 'b' }),
      ]);
      expect(joins.map(({ status }) => status).sort()).toEqual([200, 409]);
      const other = joins[0].status === 200 ? 'B' : 'C';
      const [id, same] = await Promise.all([a.seek('A'), b.seek(other)]);
      expect([same, (await b.state()).games.length]).toEqual([id, 1]);
      await Promise.all(
        [a, b].map((room) => room.gameOfTwo(id, 'A').move(1, { ...resign, id: 'once' })),
      );
      expect((await b.state()).members).toMatchObject([{ wins: 1 }, { name: 'A', losses: 1 }]);
      return id;
    });
    const made = await query(
      store,
      `select id from battleship_games where start_json like '%"room"%'`,
    );
    expect(made.map(({ id }) => id).sort()).toEqual(ids.sort());
  });

  test('hand a seat to one of two devices that show the link at once', () =>
    rounds(async () => {
      const [a, b] = await throughBoth(await gameInPlay(processes[0]));
      const code = newToken();
      await a.post(1, 'handover', { code });
      const taken = await Promise.all([
        a.post(3, 'takeover', { code }),
        call(`${b.path}/takeover`, newToken(), { code }),
      ]);
      expect(taken.map(({ status }) => status).sort()).toEqual([200, 409]);
      for (const game of [a, b]) expect((await game.move(1, fire('1,a'))).status).toBe(403);
    }));

  test('tell each other who is present', async () => {
    const game = await createdGame(processes[0]);
    await game.at(processes[1]).post(2, 'join');
    for (const { state } of processes.map(game.at))
      await expect
        .poll(async () => (await state(0)).present, { timeout: 20_000 })
        .toEqual([true, true]);
  });

  test('leave no query running that they have given up on', async () => {
    const game = await gameInPlay(processes[0]);
    const other = new pg.Client(store);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query('begin; lock battleship_entries in exclusive mode');
    expect(outcomeOf(await game.move(1, fire('1,a')))).toEqual([503, 'store-away']);
    await other.query('rollback');
    // A write that still waited for the lock would be first in line for it.
    await other.query('begin; lock battleship_entries in exclusive mode; rollback');
    expect((await game.state(0)).version).toBe(3);
  });

  /** A wait that nothing woke would run to 25 s, and only then read the store. */
  const woken = async (url) => (await fetch(url, { signal: AbortSignal.timeout(22_000) })).json();

  test("wake each other's waiting requests", async () => {
    const [a, b] = await throughBoth(await gameInPlay(processes[0]));
    const waiting = woken(`${b.path}?after=3`);
    await b.state(0);
    await a.move(1, fire('1,a'));
    expect((await waiting).events).toMatchObject([{ at: '1,a' }]);
  });

  test.each(['cut', 'silent'])(
    'while its connections are %s one answers 503, then catches up',
    async (mode) => {
      const proxy = await proxyTo(store);
      const server = await servers.start({ store: proxy.url });
      onTestFinished(() => server.close());
      const cutOff = await gameInPlay(server);
      const waiting = woken(`${cutOff.path}?after=3`);
      await cutOff.state(0);
      if (mode === 'cut') proxy.cut();
      else proxy.mode = mode;

      await cutOff.at(processes[0]).move(1, fire('1,a'));
      const answers = await Promise.all([
        call(`${server.url}api/health`),
        cutOff.move(2, fire('3,a', 'next')),
      ]);
      expect(answers.map(outcomeOf)).toEqual([
        [503, 'store-away'],
        [503, 'store-away'],
      ]);
      proxy.mode = 'open';
      expect((await waiting).events).toMatchObject([{ at: '1,a' }]);
      await expect
        .poll(async () => (await cutOff.move(2, fire('3,a', 'next'))).body, { timeout: 60_000 })
        .toEqual({ version: 5 });
    },
  );

  test('a password stays out of the complaint about a database that is away', async () => {
    const proxy = await proxyTo(store);
    proxy.cut();
    const url = Object.assign(new URL(proxy.url), { password: 'sesame' }).href;
    const { message } = await servers.serve({ store: url }).catch((error) => error);
    expect(message).toMatch(/^cannot open Postgres: \w/);
    expect(message).not.toContain('sesame');
  });
});

test('a certificate that is not trusted is named, with what sslmode=require means', async () => {
  const pem = readFileSync(new URL('fixtures/self-signed.pem', import.meta.url));
  // As much of Postgres as agrees to TLS.
  const postgres = createServer((socket) =>
    socket.once('data', () => {
      socket.write('S');
      new TLSSocket(socket, { isServer: true, key: pem, cert: pem }).on('error', () => {});
    }),
  );
  await once(postgres.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => postgres.close());
  const store = `postgres://127.0.0.1:${postgres.address().port}/games?sslmode=require`;
  await expect(servers.serve({ store })).rejects.toThrow(
    /self-signed certificate; sslmode=require .* verify-full/,
  );
});
