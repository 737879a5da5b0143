import { newToken } from '@battleship/online';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits.ts';
import { call, createdRoom, fire, fleet, outcomeOf, RULES, resign, roomOf } from './support/api.ts';
import { useClock } from './support/clock.ts';
import { restore } from './support/release-3.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());
let server;
beforeAll(async () => {
  server = await servers.start();
});

const row = (name, wins, losses, gone) => ({ name, wins, losses, ...(gone && { gone }) });
const statusesIn = (room, ...names) =>
  Promise.all(names.map(async (name) => (await room.state(name)).status));

async function ownServerWithClock(options) {
  const clock = useClock();
  const own = await servers.start(options);
  onTestFinished(() => own.close());
  return { clock, own };
}

/** A game of these two in which a shot has been fired. */
async function begunGame(room, ...two) {
  const game = await room.pair(...two);
  for (const person of [1, 2]) await game.move(person, fleet(person));
  await game.move((await game.state(1)).you, fire('2,a'));
  return game;
}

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
    status: 'playing',
    handedOver: false,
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
  const { clock, own } = await ownServerWithClock();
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

test('a seek that is merely still open is not paired, but asked again', async () => {
  const { clock, own } = await ownServerWithClock();
  const room = await createdRoom(own, ['Silent', 'B']);
  const silent = room.post('Silent', 'seek');
  await room.state('B', '?after=2');
  clock.run(LIMITS.heardMs / 1000 + 1);
  const paired = room.seek('B');
  expect((await silent).body).toEqual({ game: null, status: 'waiting' });
  expect((await room.state()).games).toEqual([]);
  expect((await room.post('Silent', 'seek', { resume: true })).body.game).toBe(await paired);
});

test('a resumed seek begins no wait', async () => {
  const room = await createdRoom(server, ['A']);
  const { body } = await room.post('A', 'seek', { resume: true });
  expect(body).toEqual({ game: null, status: 'joined' });
});

test('time in which the server is down is not held against a pairing', async () => {
  const store = await servers.store();
  const { clock, own } = await ownServerWithClock({ store });
  const first = await createdRoom(own, ['A', 'B']);
  const { id } = await first.pair('A', 'B');
  await own.close();
  clock.skip(600);
  const again = await servers.start({ store });
  onTestFinished(() => again.close());
  const room = first.at(again);
  const game = room.gameOfTwo(id, 'A', 'B');
  const { version } = await game.state(1);
  expect(await statusesIn(room, 'A', 'B')).toEqual(['playing', 'paired']);
  clock.run(LIMITS.openingMs / 1000 + 1);
  expect((await game.state(1, `?after=${version}`)).ending).toBe('withdrawn');
  expect(await statusesIn(room, 'A', 'B')).toEqual(['waiting', 'waiting']);
});

test('a removed member loses, stays in the standings and cannot come back', async () => {
  const room = await createdRoom(server, ['A', 'Rude', 'Idle']);
  const game = await room.pair('A', 'Rude');
  const waiting = room.post('Idle', 'seek');
  for (const name of ['rude', 'Rude', 'Idle'])
    expect((await room.post('host', 'remove', { name })).status).toBe(200);
  expect(outcomeOf(await waiting)).toEqual([403, 'member-removed']);
  expect(await room.state('Rude')).toMatchObject({
    members: [row('A', 1, 0), row('Rude', 0, 1, 'removed')],
    games: [],
    you: null,
    status: 'removed',
  });
  const { you, winner, ending } = await game.state(1);
  expect([winner, ending]).toEqual([you, 'removed']);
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

test('to leave loses a game only after its first shot, and the results wait for a return', async () => {
  const room = await createdRoom(server, ['A', 'B', 'C']);
  const early = await room.pair('A', 'B');
  await early.state(1);
  await room.post('A', 'leave');
  expect((await early.state(2)).ending).toBe('withdrawn');
  expect((await room.state()).members).toEqual([row('B', 0, 0), row('C', 0, 0)]);

  await room.post('A', 'join', { name: 'A' });
  const late = await begunGame(room, 'A', 'C');
  for (const _ of [1, 2]) expect((await room.post('A', 'leave')).status).toBe(200);
  expect((await late.state(2)).ending).toBe('resigned');
  expect((await room.state()).members.at(-1)).toEqual(row('A', 0, 1, 'left'));
  expect(outcomeOf(await room.post('A', 'seek'))).toEqual([403, 'not-a-member']);
  expect(outcomeOf(await room.post('D', 'join', { name: 'a' }))).toEqual([409, 'name-taken']);
  await room.post('A', 'join', { name: 'Ada' });
  expect((await room.state()).members).toEqual([row('C', 1, 0), row('B', 0, 0), row('Ada', 0, 1)]);
});

test('the host or the member changes a name, in the game under way too', async () => {
  const room = await createdRoom(server, ['Silly', 'B']);
  const game = await room.pair('Silly', 'B');
  const outcomes = [];
  for (const [sender, name, to] of [
    ['B', 'Silly', 'X'],
    ['Stranger', 'Silly', 'X'],
    ['host', 'Silly', 'b'],
    ['host', 'Nobody', 'X'],
    ['host', 'Silly', ' '],
    ['host', 'silly', 'Sam'],
    ['B', 'B', 'b'],
    ['B', 'b', 'Bo'],
    ['B', 'b', 'Bo'],
  ])
    outcomes.push(outcomeOf(await room.post(sender, 'rename', { name, to })).at(-1));
  const refusals = [
    'not-the-host',
    'not-a-member',
    'name-taken',
    'no-such-member',
    'invalid-field',
  ];
  expect(outcomes).toEqual([...refusals, ...Array(4).fill(undefined)]);
  expect((await game.state(0)).names.sort()).toEqual(['Bo', 'Sam']);

  await room.post('host', 'remove', { name: 'Sam' });
  await room.post('host', 'rename', { name: 'Sam', to: 'Gone' });
  expect((await room.state()).members).toEqual([row('Bo', 1, 0), row('Gone', 0, 1, 'removed')]);
});

test('one person cannot fill the log, nor so escape removal', async () => {
  limit('changesPerPerson', 2);
  const room = await createdRoom(server, ['A']);
  const code = newToken();
  await room.post('A', 'rename', { name: 'A', to: 'B' });
  await room.post('A', 'handover', { code });
  await room.post('Phone', 'takeover', { code });
  expect(outcomeOf(await room.post('Phone', 'leave'))).toEqual([409, 'too-many-changes']);
  expect((await room.post('host', 'remove', { name: 'B' })).status).toBe(200);
});

test.each(['room', 'game'])(
  "a handover through the %s moves the score, the game and the host's rights",
  async (route) => {
    const room = await createdRoom(server, ['host', 'B', 'C']);
    await (await room.pair('host', 'C')).move(2, resign);
    const game = await begunGame(room, 'host', 'B');
    const { you } = await game.state(1);
    const path = { room, game }[route].path;
    const code = newToken();
    const post = async (name, step) =>
      outcomeOf(await call(`${path}/${step}`, room.tokenOf(name), { code }));
    expect(await post('host', 'handover')).toEqual([200, undefined]);
    expect(await post('C', 'takeover')).toEqual([409, 'already-a-member']);
    expect(await post('Phone', 'handover/check')).toEqual([200, undefined]);
    for (const _ of [1, 2]) expect(await post('Phone', 'takeover')).toEqual([200, undefined]);
    for (const step of ['handover/check', 'takeover'])
      expect(await post('Thief', step)).toEqual([409, 'no-such-handover']);

    expect(await room.state('Phone')).toMatchObject({
      host: true,
      you: 'host',
      game: game.id,
      members: { 0: row('host', 1, 0) },
    });
    expect(await room.state('host')).toMatchObject({ host: false, you: null, handedOver: true });
    expect(outcomeOf(await room.post('host', 'close'))).toEqual([403, 'not-the-host']);
    expect((await game.state(1)).you).toBe(null);
    expect((await room.gameOfTwo(game.id, 'Phone').state(1)).you).toBe(you);
  },
);

test("a game's link still moves the membership just after the game has ended", async () => {
  const room = await createdRoom(server, ['A', 'B']);
  const game = await room.pair('A', 'B');
  const code = newToken();
  await game.post(1, 'handover', { code });
  await game.move(2, resign);
  expect((await room.gameOfTwo(game.id, 'Phone').post(1, 'takeover', { code })).status).toBe(200);
  expect((await room.state('Phone')).you).toBe('A');
});

test('a link is no good after an hour, after a newer one or after a removal', async () => {
  const { clock, own } = await ownServerWithClock();
  const room = await createdRoom(own, ['Old', 'Twice', 'Rude']);
  const offer = async (name, code = newToken()) =>
    (await room.post(name, 'handover', { code })) && code;
  const codes = [await offer('Old')];
  clock.skip(3601);
  codes.push(await offer('Twice'), await offer('Rude'));
  const code = await offer('Twice');
  await room.post('host', 'remove', { name: 'Rude' });
  for (const code of codes)
    expect(outcomeOf(await room.post('Phone', 'takeover', { code }))).toEqual([
      409,
      'no-such-handover',
    ]);
  expect(outcomeOf(await room.post('Rude', 'takeover', { code }))).toEqual([403, 'member-removed']);
  expect((await room.post('Phone', 'handover/check', { code })).body).toEqual({
    name: 'Twice',
    host: false,
  });
});

test('the host ends an abandoned game, which counts for nobody', async () => {
  const [room, other] = [await createdRoom(server, ['A', 'B']), await createdRoom(server)];
  const game = await begunGame(room, 'A', 'B');
  const end = async (room, name) => outcomeOf(await room.post(name, 'end', { game: game.id }));
  expect(await end(room, 'A')).toEqual([403, 'not-the-host']);
  expect(await end(other, 'host')).toEqual([404, 'no-such-game']);
  for (const _ of [1, 2]) expect(await end(room, 'host')).toEqual([200, undefined]);
  expect((await game.state(1)).ending).toBe('withdrawn');
  expect(await room.state('A')).toMatchObject({
    members: [row('A', 0, 0), row('B', 0, 0)],
    games: [],
    status: 'joined',
  });
});

test('a game that cannot be read does not stop its room', async () => {
  const store = await servers.store();
  const own = await servers.start({ store });
  const first = await createdRoom(own, ['A', 'B']);
  const { id } = await first.pair('A', 'B');
  await own.close();
  await query(store, "update battleship_games set start_json = '{'");
  const room = first.at(await servers.start({ store }));
  expect((await room.state()).games).toHaveLength(1);
  await room.post('host', 'end', { game: id });
  expect((await room.state()).games).toEqual([]);
});

test("the CSV has ranks and the room's title, and names stay text", async () => {
  const room = await createdRoom(server, ['=1+1', 'Åse, "Jo"', 'a;@b', 'D'], {
    title: '../Første "3B"; é',
  });
  await (await room.pair('D', 'a;@b')).move(1, resign);
  await room.post('D', 'leave');
  const response = await fetch(`${room.path}/standings.csv`);
  expect(response.headers.get('content-disposition')).toBe(
    `attachment; filename="Frste-3B-e-standings.csv"; filename*=UTF-8''F%C3%B8rste-3B-%C3%A9-standings.csv`,
  );
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeffname,wins,losses,rank,gone',
    `"a;'@b",1,0,1,`,
    `"'=1+1",0,0,2,`,
    '"Åse, ""Jo""",0,0,2,',
    'D,0,1,4,left',
    '',
  ]);
});

describe.each(STORES)('on %s', (kind) => {
  test("release 3's room opens whole, and its members and games go on", async () => {
    const store = await servers.store(kind);
    const { id, games, state } = await restore(store);
    const { clock, own } = await ownServerWithClock({ store });
    const room = roomOf(own, id);
    // That release hid a removed member's results.
    const members = [...state.members, row('Rude', 0, 1, 'removed')];
    clock.run(60);
    expect(await room.state('Ada')).toEqual({
      ...state,
      members,
      status: 'playing',
      handedOver: false,
    });
    expect(await statusesIn(room, 'Bo', 'Di', 'Rude', 'Namesake')).toEqual([
      'joined',
      'playing',
      'removed',
      'joined',
    ]);

    // Its handover had moved Ada's seat alone, which a new name must not take back.
    await room.post('host', 'rename', { name: 'Ada', to: 'Ada L.' });
    const handedOver = room.gameOfTwo(games.handedOver, 'Phone', 'Cy');
    expect((await handedOver.move(1, resign)).status).toBe(200);
    const code = newToken();
    await room.post('Di', 'handover', { code });
    await room.post('Tablet', 'takeover', { code });
    expect((await room.gameOfTwo(games.unopened, 'Tablet').move(1, resign)).status).toBe(200);
    await (await room.pair('Bo', 'Namesake')).move(2, resign);
    const scores = (await room.state()).members.map(
      ({ name, wins, losses }) => `${name} ${wins}-${losses}`,
    );
    expect(scores).toEqual([
      'Cy 2-0',
      'Ed 1-0',
      'Ada L. 1-1',
      'Bo 1-1',
      'Di 0-1',
      'Rude 0-1',
      'Rude 0-1',
    ]);
  });
});
