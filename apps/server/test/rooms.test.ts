import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits.ts';
import { createdRoom, outcomeOf, RULES, resign } from './support/api.ts';
import { useClock } from './support/clock.ts';
import { Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());
let server;
beforeAll(async () => {
  server = await servers.start();
});

const row = (name, wins, losses) => ({ name, wins, losses });

function limit(name, value) {
  const spy = vi.spyOn(LIMITS, name, 'get').mockReturnValue(value);
  onTestFinished(() => spy.mockRestore());
}

test('people join by name, are paired, and their game goes into the standings', async () => {
  const room = await createdRoom(server, ['A', 'B', 'C'], { title: ' 7B ', turnSeconds: 30 });
  expect((await room.post('A', 'join', { name: 'Z' })).body.name).toBe('A');
  const game = await room.pair('A', 'B');
  const { names, ...seated } = await game.state(1);
  expect(seated).toMatchObject({ room: room.id, turnSeconds: 30, events: [{ type: 'join' }] });
  expect([names[seated.you - 1], seated.secondsLeft > 30]).toEqual(['A', true]);
  expect((await game.state(0)).room).toBe(null);
  expect(await room.seek('B')).toBe(game.id);

  const { version, ...state } = await room.state('A');
  expect(state).toEqual({
    title: '7B',
    rules: RULES,
    turnSeconds: 30,
    closed: false,
    members: [row('A', 0, 0), row('B', 0, 0), row('C', 0, 0)],
    games: [{ id: game.id, names }],
    host: false,
    you: 'A',
    game: game.id,
  });
  const projector = room.state('host', `?after=${version}`);
  await game.move(1, resign);
  expect(await projector).toMatchObject({
    host: true,
    you: null,
    members: [row('B', 1, 0), row('C', 0, 0), row('A', 0, 1)],
    games: [],
  });
});

test('what a room refuses', async () => {
  limit('membersPerRoom', 2);
  const room = await createdRoom(server, ['Åse Strauß']);
  const outcomes = [];
  for (const [sender, route, name] of [
    ['B', 'join', 'åSE  STRAUSS'],
    ['B', 'join', 'A\u030ase\u200b Strauß'],
    ['B', 'join'],
    ['B', 'join', 'B'],
    ['C', 'join', 'C'],
    ['host', 'seek'],
    [undefined, 'seek'],
    ['B', 'remove', 'Åse Strauß'],
    ['B', 'close'],
    ['host', 'remove', 'C'],
  ])
    outcomes.push(
      outcomeOf(await room.post(sender, route, { name }))
        .join(' ')
        .trim(),
    );
  expect(outcomes).toEqual([
    '409 name-taken',
    '409 name-taken',
    '400 invalid-field',
    '200',
    '409 room-full',
    '403 not-a-member',
    '403 not-a-member',
    '403 not-the-host',
    '403 not-the-host',
    '404 no-such-member',
  ]);
});

test('four who all seek at once meet everyone before anyone twice', async () => {
  limit('patienceMs', 20_000);
  const names = ['A', 'B', 'C', 'D'];
  const room = await createdRoom(server, names);
  const meetings = [];
  for (let round = 0; round < 3; round++) {
    await Promise.all(names.map(room.seek));
    for (const { id, names } of (await room.state()).games) {
      meetings.push(names.toSorted().join(''));
      await room.gameOfTwo(id, ...names).move(1, resign);
    }
  }
  expect(meetings.sort()).toEqual(['AB', 'AC', 'AD', 'BC', 'BD', 'CD']);
});

test('two who have met play again when nobody else comes, and take turns to fire first', async () => {
  limit('patienceMs', 100);
  const room = await createdRoom(server, ['A', 'B', 'Away']);
  const seats = [];
  for (const _ of [1, 2]) {
    const game = await room.pair('A', 'B');
    seats.push((await game.state(1)).you);
    await game.move(1, resign);
  }
  expect(seats.sort()).toEqual([1, 2]);
});

test('a member who has stopped asking is not paired, and a lone seek gives null', async () => {
  const clock = useClock();
  const own = await servers.start();
  onTestFinished(() => own.close());
  const room = await createdRoom(own, ['A', 'B']);
  const headers = { authorization: `Bearer ${room.tokenOf('A')}` };
  const signal = AbortSignal.timeout(300);
  await fetch(`${room.path}/seek`, { method: 'POST', headers, signal }).catch(() => {});
  await room.state();
  for (const name of ['B', 'A']) {
    let game;
    void room.seek(name).then((answer) => (game = answer));
    await expect.poll(() => clock.run(5) && game, { interval: 20, timeout: 60_000 }).toBe(null);
  }
});

test('a removed member resigns, leaves the standings and cannot come back', async () => {
  const room = await createdRoom(server, ['A', 'Rude', 'Idle']);
  const game = await room.pair('A', 'Rude');
  const waiting = room.post('Idle', 'seek');
  for (const name of ['rude', 'Rude', 'Idle'])
    expect((await room.post('host', 'remove', { name })).status).toBe(200);
  expect(outcomeOf(await waiting)).toEqual([403, 'member-removed']);
  expect(await room.state('Rude')).toMatchObject({
    members: [row('A', 1, 0)],
    games: [],
    you: null,
  });
  const { you, winner } = await game.state(1);
  expect(winner).toBe(you);
  expect(outcomeOf(await room.post('Rude', 'join', { name: 'Nice' }))).toEqual([
    403,
    'member-removed',
  ]);
  expect((await room.post('Other', 'join', { name: 'Idle' })).status).toBe(200);
});

test('a closed room takes no member and pairs nobody, but its last games count', async () => {
  const room = await createdRoom(server, ['A', 'B', 'C']);
  const game = await room.pair('A', 'B');
  const waiting = room.post('C', 'seek');
  await room.post('host', 'close');
  expect(outcomeOf(await waiting)).toEqual([409, 'room-closed']);
  expect(outcomeOf(await room.post('D', 'join', { name: 'D' }))).toEqual([409, 'room-closed']);
  expect(await room.seek('A')).toBe(game.id);
  await game.move(2, resign);
  expect(await room.state()).toMatchObject({ closed: true, members: { 0: row('A', 1, 0) } });
});

test('in the CSV, names stay text', async () => {
  const room = await createdRoom(server, ['=1+1', 'Åse, "Jo"', 'a;@b']);
  const response = await fetch(`${room.path}/standings.csv`);
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    `\ufeffname,wins,losses\r\n'=1+1,0,0\r\n"Åse, ""Jo""",0,0\r\n"a;@b",0,0\r\n`,
  );
});
