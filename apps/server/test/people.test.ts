// Names, presence, clocks, rematches and handovers, as the API gives them.
import { statSync } from 'node:fs';
import { newToken } from '@battleship/online';
import Database from 'libsql';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  call,
  claim,
  createdGame,
  FLEETS,
  fire,
  fleet,
  gameInPlay,
  gameOf,
  outcomeOf,
  RULES,
  resign,
} from './support/api.ts';
import { DAY, useClock } from './support/clock.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

const NOT_UP = [409, 'time-not-up'];

/** A server on a clock that the test can move. */
async function serverWithClock(store) {
  const clock = useClock();
  const server = await servers.start({ store });
  onTestFinished(() => server.close());
  return { server, clock };
}

test('names are trimmed, and otherwise come back as they were given', async () => {
  const game = await createdGame(await servers.start(), RULES, { name: '  <b>Åse</b> ' });
  expect((await game.state(0)).names).toEqual(['<b>Åse</b>', null]);
  await game.post(2, 'join', { name: '🚢'.repeat(32) });
  await game.post(2, 'join', { name: 'Again' });
  expect((await game.state(0)).names).toEqual(['<b>Åse</b>', '🚢'.repeat(32)]);
});

describe('presence', () => {
  test('lasts over a wait but not 45 s, comes from no watcher or list, and is not stored', async () => {
    const store = await servers.store();
    const { server, clock } = await serverWithClock(store);
    const game = await gameInPlay(server);
    const written = statSync(`${store}-wal`).size;
    clock.run(26);
    expect((await game.state(1)).present).toEqual([true, true]);
    clock.run(19);
    const games = [{ id: game.id, token: game.tokens[2] }];
    await call(`${server.url}api/summaries`, undefined, { games });
    expect((await game.state(3)).present).toEqual([true, false]);
    expect(statSync(`${store}-wal`).size).toBe(written);
  });

  test('ends soon after a player hangs up, and wakes only a wait that gave its stamp', async () => {
    const { server, clock } = await serverWithClock();
    const game = await gameInPlay(server);
    clock.run(45);
    const tab = new AbortController();
    const headers = { authorization: `Bearer ${game.tokens[2]}` };
    fetch(`${game.path}?after=3`, { headers, signal: tab.signal }).catch(() => {});
    await expect
      .poll(async () => (await game.state(1)).present, { timeout: 60_000 })
      .toEqual([true, true]);
    tab.abort();
    const { stamp } = await game.state(1);
    const [plain, stamped] = ['', `&stamp=${stamp}`].map((query) =>
      game.state(1, `?after=3${query}`),
    );
    await game.state(0);
    clock.run(11);
    expect(await stamped).toMatchObject({ present: [true, false], events: [] });
    await game.move(1, fire('1,a'));
    expect((await plain).events).toHaveLength(1);
  });
});

describe('a clock', () => {
  test('lets the other player claim the win, though a late move counts until then', async () => {
    const { server, clock } = await serverWithClock();
    const game = await gameInPlay(server, RULES, { turnSeconds: 600 });
    clock.run(400);
    expect((await game.state(0)).secondsLeft).toBeCloseTo(200, -2);
    expect(outcomeOf(await game.move(2, { ...claim, id: 'early' }))).toEqual(NOT_UP);
    clock.run(200);
    expect(outcomeOf(await game.move(2, { ...claim, id: 'early' }))).toEqual(NOT_UP);
    expect(outcomeOf(await game.move(1, claim))).toEqual(NOT_UP);
    expect((await game.move(1, fire('1,a'))).status).toBe(200);
    for (const player of [1, 2]) expect(outcomeOf(await game.move(player, claim))).toEqual(NOT_UP);

    clock.run(600);
    for (const _ of [1, 2])
      expect((await game.move(1, { ...claim, id: 'won' })).body).toEqual({ version: 5 });
    expect(await game.state(2, '?after=4')).toMatchObject({
      winner: 1,
      ending: 'timeout',
      secondsLeft: null,
      events: [{ type: 'resign', player: 2, reason: 'timeout' }],
    });
    expect((await call(`${game.path}/save`)).body.reason).toBe('timeout');
  });

  test('gives placing two minutes from the join, and only a player who has placed can claim', async () => {
    const { server, clock } = await serverWithClock();
    const game = await createdGame(server, RULES, { turnSeconds: 5 });
    await game.move(1, fleet(1));
    clock.run(500);
    expect(await game.state(1)).toMatchObject({ turnSeconds: 5, secondsLeft: null });
    expect(outcomeOf(await game.move(1, claim))).toEqual(NOT_UP);
    await game.post(2, 'join');
    clock.run(60);
    expect(outcomeOf(await game.move(1, claim))).toEqual(NOT_UP);
    clock.run(60);
    expect(outcomeOf(await game.move(2, claim))).toEqual(NOT_UP);
    expect((await game.move(1, claim)).status).toBe(200);
  });

  test.each(STORES)('on %s stands still while the server is stopped', async (kind) => {
    const store = await servers.store(kind);
    const { server, clock } = await serverWithClock(store);
    const games = [];
    for (const turnSeconds of [3600, 1010, 30])
      games.push(await gameInPlay(server, RULES, { turnSeconds }));
    clock.run(1000);
    await server.close();
    clock.skip(DAY);
    const again = await servers.start({ store });
    onTestFinished(() => again.close());
    for (const [index, left] of [2600, 60, 30].entries()) {
      const { secondsLeft } = await games[index].at(again).state(0);
      expect(secondsLeft).toBeLessThanOrEqual(left);
      expect(secondsLeft).toBeGreaterThan(left - 20);
    }
  });

  test('keeps all but the last hour through a crash', async () => {
    const store = await servers.store();
    const { server, clock } = await serverWithClock(store);
    const game = await gameInPlay(server, RULES, { turnSeconds: DAY });
    const hours = 'select round((stopped - started) / 3600000) as hour from battleship_uptimes';
    for (const hour of [1, 2]) {
      clock.run(3600);
      await expect.poll(() => query(store, hours), { timeout: 60_000 }).toEqual([{ hour }]);
    }
    await query(store, `vacuum into '${store}-crashed'`);
    const again = await servers.start({ store: `${store}-crashed` });
    onTestFinished(() => again.close());
    expect((await game.at(again).state(0)).secondsLeft).toBeCloseTo(DAY - 2 * 3600, -3);
  });

  test('stands still while the machine sleeps, and while no move can be stored', async () => {
    const store = await servers.store();
    const { server, clock } = await serverWithClock(store);
    const game = await gameInPlay(server, RULES, { turnSeconds: 600 });
    clock.run(100);
    clock.skip(DAY);
    const other = new Database(store);
    other.exec('begin immediate');
    expect((await game.move(1, fire('1,a'))).status).toBe(503);
    clock.run(1000);
    other.exec('rollback');
    expect(outcomeOf(await game.move(2, claim))).toEqual(NOT_UP);
    expect((await game.state(0)).secondsLeft).toBeCloseTo(500, -2);
  });
});

test('an invitation is withdrawn, and a game that someone has joined is resigned', async () => {
  const server = await servers.start();
  const [open, joined] = [await createdGame(server), await createdGame(server)];
  await joined.post(2, 'join');
  for (const game of [open, joined]) await game.move(1, resign);
  expect(await open.state(0)).toMatchObject({
    ending: 'withdrawn',
    events: [{ type: 'resign', player: 1, reason: 'withdrawn' }],
  });
  expect(outcomeOf(await open.post(2, 'join'))).toEqual([409, 'game-over']);
  expect((await joined.state(0)).ending).toBe('resigned');
});

test.each([1, 2])(
  'player %i may withdraw until the first shot, and that game has no save',
  async (player) => {
    const server = await servers.start();
    const [fresh, begun] = [await gameInPlay(server), await gameInPlay(server)];
    for (const _ of [1, 2])
      expect((await fresh.move(player, { type: 'withdraw', id: 'w' })).body).toEqual({
        version: 4,
      });
    expect((await fresh.state(0)).ending).toBe('withdrawn');
    expect(outcomeOf(await call(`${fresh.path}/save`))).toEqual([409, 'save-before-play']);
    await begun.move(1, fire('1,a'));
    expect(outcomeOf(await begun.move(player, { type: 'withdraw' }))).toEqual([409, 'game-begun']);
  },
);

describe('a rematch that Player One asks for', () => {
  test.each([
    ['accepted', null, (game) => game.post(2, 'rematch')],
    ['accepted', null, (_, next) => next.move(2, fleet(1))],
    ['waiting', null, (game) => game.post(1, 'rematch')],
    ['waiting', null, (_, next) => next.move(1, fleet(2))],
    ['declined', 'withdrawn', (game) => game.post(2, 'rematch/decline')],
    ['declined', 'withdrawn', (_, next) => next.move(2, resign)],
    ['withdrawn', 'withdrawn', (game) => game.post(1, 'rematch/decline')],
  ])('is %s, with the ending %s (%#)', async (rematchStatus, ending, act) => {
    const server = await servers.start();
    const game = await gameInPlay(server, RULES, { name: 'One', turnSeconds: 3600 });
    await game.move(1, resign);
    const next = gameOf(server, (await game.post(1, 'rematch')).body.id, game.tokens);
    expect((await act(game, next)).status).toBe(200);
    expect(await game.state(1)).toMatchObject({ rematchStatus, version: 5 });
    const state = await next.state(1);
    expect(state).toMatchObject({ you: 2, names: [null, 'One'], turnSeconds: 3600, ending });
    expect(state.secondsLeft !== null).toBe(rematchStatus === 'accepted');

    if (rematchStatus === 'waiting') return;
    await game.post(2, 'rematch/decline');
    const again = (await game.post(2, 'rematch')).body.id;
    expect([again === next.id, (await game.state(1)).rematchStatus]).toEqual(
      ending ? [false, 'waiting'] : [true, 'accepted'],
    );
    expect((await next.state(1)).ending).toBe(ending);
  });

  test('is not made anew or answered by a request that arrives late', async () => {
    const game = await gameInPlay(await servers.start());
    await game.move(1, resign);
    const first = (await game.post(1, 'rematch', { known: null })).body.id;
    await game.post(2, 'rematch/decline', { known: first });
    expect((await game.post(1, 'rematch', { known: null })).body.id).toBe(first);
    expect((await game.post(1, 'rematch', { known: first })).body.id).not.toBe(first);
    const late = await game.post(2, 'rematch/decline', { known: first });
    expect(late.body).toEqual({ rematchStatus: 'waiting' });
  });
});

describe('a handover', () => {
  test("moves one seat, once, and none of the token's other games", async () => {
    const server = await servers.start();
    const game = await gameInPlay(server);
    const created = await call(`${server.url}api/games`, game.tokens[1], { rules: RULES });
    const other = gameOf(server, created.body.id, game.tokens);
    const code = newToken();
    expect(outcomeOf(await game.post(3, 'handover', { code }))).toEqual([403, 'no-seat']);
    await game.post(1, 'handover', { code });
    expect(outcomeOf(await other.post(3, 'takeover', { code }))).toEqual([409, 'no-such-handover']);
    expect(outcomeOf(await game.post(2, 'takeover', { code }))).toEqual([409, 'seat-taken']);
    expect((await game.post(0, 'handover/check', { code })).status).toBe(200);
    // On the device that made it, the link is not used up.
    for (const person of [1, 3, 3])
      expect((await game.post(person, 'takeover', { code })).body).toEqual({ you: 1 });

    expect(outcomeOf(await game.post(1, 'takeover', { code }))).toEqual([409, 'no-such-handover']);
    expect(outcomeOf(await game.post(0, 'handover/check', { code }))).toEqual([
      409,
      'no-such-handover',
    ]);
    expect([(await game.state(1)).handedOver, (await game.state(0)).handedOver]).toEqual([
      true,
      undefined,
    ]);
    expect(outcomeOf(await game.move(1, fire('1,a')))).toEqual([403, 'no-seat']);
    expect(JSON.stringify(await game.state(1))).not.toContain('ships');
    expect((await game.state(3)).events[2].ships).toEqual(FLEETS[1]);
    expect([(await other.state(1)).you, (await other.state(3)).you]).toEqual([1, null]);

    await game.move(3, resign);
    const next = gameOf(server, (await game.post(2, 'rematch')).body.id, game.tokens);
    expect([(await next.state(1)).you, (await next.state(3)).you]).toEqual([null, 2]);
  });

  test('ends with the next one, and after an hour', async () => {
    const { server, clock } = await serverWithClock();
    const game = await gameInPlay(server);
    const codes = [newToken(), newToken()];
    for (const code of codes) await game.post(1, 'handover', { code });
    for (const code of codes) {
      expect(outcomeOf(await game.post(3, 'takeover', { code }))).toEqual([
        409,
        'no-such-handover',
      ]);
      clock.skip(3601);
    }
  });
});
