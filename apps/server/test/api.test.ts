import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSave, winnerOf } from '@battleship/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { hashOf } from '../src/request.ts';
import {
  call,
  createdGame,
  FLEETS,
  fire,
  fleet,
  gameInPlay,
  outcomeOf,
  RULES,
} from './support/api.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

describe.each(STORES)('on %s', (kind) => {
  let server;
  beforeAll(async () => {
    server = await servers.start({ store: await servers.store(kind) });
  });

  test('a game is played to its save, and nobody is told of a hidden ship before', async () => {
    const game = await gameInPlay(server);
    for (const [player, at] of [
      [1, '1,d'],
      [2, '3,a'],
      [1, '2,b'],
      [2, '1,a'],
    ])
      await game.move(player, fire(at));
    const events = (you) => [
      { type: 'join', player: 2 },
      ...[2, 1].map((player) => ({
        type: 'fleet',
        player,
        ...(player === you && { ships: FLEETS[you] }),
      })),
      { type: 'fire', player: 1, at: '1,d', result: 'sunk', ship: '1:1,d,H' },
      { type: 'fire', player: 2, at: '3,a', result: 'miss' },
      { type: 'fire', player: 1, at: '2,b', result: 'hit' },
      { type: 'fire', player: 2, at: '1,a', result: 'hit' },
    ];
    for (const [person, you] of [null, 1, 2, null].entries()) {
      expect(await game.state(person)).toEqual({
        version: 7,
        you,
        phase: 'play',
        turn: 1,
        winner: null,
        shotsDue: 1,
        rules: RULES,
        names: [null, null],
        present: [true, true],
        turnSeconds: null,
        secondsLeft: null,
        ending: null,
        rematchStatus: null,
        room: null,
        stamp: expect.any(String),
        events: events(you),
      });
    }
    expect(outcomeOf(await call(`${game.path}/save`))).toEqual([409, 'game-not-over']);

    expect((await game.move(1, fire('3,b'))).body).toEqual({ version: 8 });
    const save = (await call(`${game.path}/save`)).body;
    expect([save.version, winnerOf(parseSave(JSON.stringify(save)).value)]).toEqual([1, 1]);
    expect((await game.state(0)).ending).toBe('sunk');
    expect(server.reports).toEqual([]);
  });

  test('an unannounced sinking is a hit with no ship', async () => {
    const game = await gameInPlay(server, { ...RULES, announce: false });
    await game.move(1, fire('1,d'));
    expect((await game.state(1, '?after=3')).events).toEqual([
      { type: 'fire', player: 1, at: '1,d', result: 'hit' },
    ]);
  });

  test('a salvo is one move, with an event for each shot', async () => {
    const game = await gameInPlay(server, { ...RULES, salvo: true });
    expect((await game.move(1, fire('1,d'))).body.refusal).toEqual({ code: 'shots-due', due: 2 });
    expect((await game.move(1, { type: 'salvo', at: ['1,d', '1,a'] })).body).toEqual({
      version: 5,
    });
    expect(await game.state(0, '?after=3')).toMatchObject({
      turn: 2,
      shotsDue: 1,
      events: [{ result: 'sunk' }, { result: 'miss' }],
    });
  });

  test('looking at a game takes no seat, and of many joins at once one does', async () => {
    const game = await createdGame(server, 'classic');
    const waiting = game.state(2, '?after=0');
    expect((await game.state(2)).you).toBe(null);
    const joins = await Promise.all([2, 3, 2, 3, 1].map((person) => game.post(person, 'join')));
    const { you } = await game.state(2);
    expect((await waiting).you).toBe(you);
    const [seated, late] = [{ you: 2 }, { refusal: { code: 'seat-taken' } }];
    const pair = you ? [seated, late] : [late, seated];
    expect(joins.map(({ body }) => body)).toEqual([...pair, ...pair, { you: 1 }]);
    expect((await game.state(0)).version).toBe(1);
  });

  test('a move that is sent again gets its first answer, taken or refused', async () => {
    const game = await gameInPlay(server);
    const id = `'); drop table entries; --\0\ud800`;
    const twice = await Promise.all([1, 1].map(() => game.move(1, fire('1,a', id))));
    const early = fire('1,b', 'early');
    expect(outcomeOf(await game.move(1, early))).toEqual([409, 'not-your-turn']);
    expect((await game.move(2, fire('1,a', id))).body).toEqual({ version: 5 });

    expect(outcomeOf(await game.move(1, early))).toEqual([409, 'not-your-turn']);
    const answers = [...twice, await game.move(1, fire('1,a', id))];
    expect(answers.map(({ body }) => body.version)).toEqual([4, 4, 4]);
    expect(await game.state(1)).toMatchObject({ version: 5, turn: 1 });
  });

  test('a request for later events waits for one', async () => {
    const game = await gameInPlay(server);
    const waiting = game.state(2, '?after=3');
    expect((await game.state(2, '?after=3&wait=0')).events).toEqual([]);
    await game.move(1, { type: 'resign' });
    expect(await waiting).toMatchObject({
      version: 4,
      winner: 2,
      events: [{ type: 'resign', player: 1 }],
    });
    expect((await call(`${game.path}/save`)).body).toMatchObject({ version: 2, resigned: 1 });
  });

  test('a rematch is one game, in which the seats are swapped', async () => {
    const game = await gameInPlay(server);
    expect(outcomeOf(await game.post(1, 'rematch'))).toEqual([409, 'game-not-over']);
    await game.move(1, { type: 'resign' });
    const [first, second] = await Promise.all([1, 2].map((player) => game.post(player, 'rematch')));
    expect(second.body).toEqual(first.body);
    expect((await game.state(0, '?after=4')).events).toMatchObject([
      { type: 'rematch', game: first.body.id },
    ]);
    const seats = await Promise.all(
      game.tokens.map((token) => call(`${server.url}api/games/${first.body.id}`, token)),
    );
    expect(seats.map(({ body }) => body.you)).toEqual([null, 2, 1, null]);
  });
});

test('a seat is known at once, though this process has not heard that it was taken', async () => {
  const store = await servers.store();
  const game = await createdGame(await servers.start({ store }));
  await game.move(1, fleet(1));
  const entry = JSON.stringify({ type: 'join', seat: hashOf(game.tokens[2]) });
  await query(
    store,
    `insert into battleship_entries values ('${game.id}', 1, '${entry}', ${Date.now()})`,
  );
  expect((await game.state(2, '?after=0')).you).toBe(2);
});

describe('a refusal', () => {
  let server;
  let game;
  beforeAll(async () => {
    server = await servers.serve({ store: await servers.store() });
    game = await createdGame(server);
  });
  const create = (rules, fields) =>
    call(`${server.url}api/games`, game.tokens[1], { rules, ...fields });
  const chunked = async () => {
    const body = ReadableStream.from([Buffer.alloc(40_000, ' '), Buffer.alloc(40_000, ' ')]);
    const headers = { authorization: `Bearer ${game.tokens[1]}` };
    const response = await fetch(`${game.path}/moves`, {
      method: 'POST',
      body,
      headers,
      duplex: 'half',
    });
    return { status: response.status, body: await response.json() };
  };

  test.each([
    [400, 'not-json', () => game.post(1, 'moves', '{')],
    [400, 'invalid-field', () => game.post(1, 'moves', 'null')],
    [400, 'invalid-field', () => game.move(1, { type: 'bring' })],
    [400, 'invalid-field', () => game.move(1, fire('1,a', 'x'.repeat(65)))],
    [400, 'invalid-field', () => call(`${game.path}?after=-1`)],
    [400, 'invalid-field', () => create('constructor')],
    [400, 'invalid-field', () => create({ ...RULES, rows: 21 })],
    ...['', ' \u200b ', 'x'.repeat(33), 'a\x1b[2J', 'a\u202eb', '\ud800', 7].map((name) => [
      400,
      'invalid-field',
      () => game.post(2, 'join', { name }),
    ]),
    ...[4, 604_801, 5.5, '60'].map((turnSeconds) => [
      400,
      'invalid-field',
      () => create(RULES, { turnSeconds }),
    ]),
    [400, 'row-not-a-number', () => game.move(1, fire('a,1'))],
    [400, 'salvo-with-fire-again', () => create({ ...RULES, salvo: true, fireAgain: true })],
    [400, 'fleet-does-not-fit', () => create({ ...RULES, fleet: '5:1' })],
    [400, 'fleet-does-not-fit', () => create({ ...RULES, fleet: '1:13' })],
    [401, 'no-token', () => game.move(0, { type: 'resign' })],
    [401, 'no-token', () => call(`${game.path}/join`, 'short', {})],
    [403, 'no-seat', () => game.move(3, { type: 'resign' })],
    [404, 'no-such-game', () => call(`${server.url}api/games/${'A'.repeat(22)}`)],
    [404, 'no-such-game', () => call(`${server.url}api/games/%00`)],
    [404, 'no-such-route', () => call(`${server.url}api/players`)],
    [404, 'no-such-room', () => call(`${server.url}api/rooms/${game.id}`)],
    [409, 'time-not-up', () => game.move(1, { type: 'claim' })],
    [409, 'no-such-handover', () => game.post(2, 'takeover', { code: game.tokens[1] })],
    [409, 'wrong-phase', () => game.move(1, fire('1,a'))],
    [409, 'ships-left-to-place', () => game.move(1, { type: 'fleet', ships: ['2:1,a,H'] })],
    [
      409,
      'ship-not-available',
      () => game.move(1, { type: 'fleet', ships: ['1:1,a,H', '1:3,a,H'] }),
    ],
    [413, 'body-too-large', () => game.post(1, 'moves', ' '.repeat(70_000))],
    [413, 'body-too-large', chunked],
  ])('is %i %s, and changes nothing (%#)', async (status, code, request) => {
    expect(outcomeOf(await request())).toEqual([status, code]);
    expect((await game.state(1)).version).toBe(0);
  });
});

test('the page has a content security policy, and everything works under a sub-path too', async () => {
  const server = await servers.serve({
    store: await servers.store(),
    url: 'https://example.org/sjøslag',
  });
  await expect.poll(() => server.output).toContain('https://example.org/sj%C3%B8slag/');
  for (const base of [server.url, `${server.url}sjøslag/`]) {
    const page = await fetch(base);
    expect(await page.text()).toBe('<title>Battleship</title>');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    const health = await call(`${base}api/health`);
    expect([health.status, health.headers.get('cache-control')]).toEqual([200, 'no-store']);
  }
  expect((await fetch(`${server.url}sjøslag`)).url).toBe(`${server.url}sj%C3%B8slag/`);
});

test.each([
  [{ url: '/battleship/' }, '--url: "/battleship/" is not an http'],
  [{ store: 'postgres:/user:secret@localhost/games' }, '--store: a store is a file or'],
  [{ store: 'host=localhost password=secret' }, '--store: a store is a file or'],
])('%j is refused at the start', async (options, complaint) => {
  await expect(servers.serve({ store: await servers.store(), ...options })).rejects.toThrow(
    complaint,
  );
});

test('the page is compressed for a browser that asks', async () => {
  const script = 'console.log("Battleship");\n'.repeat(1000);
  writeFileSync(join(servers.folder, 'app.js'), script);
  const { url } = await servers.start();
  for (const [asked, given] of [
    ['gzip, br', 'gzip'],
    ['identity', null],
  ]) {
    const response = await fetch(`${url}app.js`, { headers: { 'accept-encoding': asked } });
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual([
      given,
      script,
    ]);
  }
});

test.each(STORES)('on %s it tells its version and store, and no password', async (kind) => {
  const store = await servers.store(kind);
  const secret = kind === 'postgres' ? `${store}?password=sesame` : store;
  const server = await servers.serve({ store: secret });
  const place = store.replace(/\/\/.*@/, '//');
  await expect
    .poll(() => server.output)
    .toContain(`Battleship ${version}. Games are stored in ${place}.`);
  expect(server.output).not.toContain('sesame');
});
