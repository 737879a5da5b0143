import { EventEmitter } from 'node:events';
import { newToken } from '@battleship/online';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Games } from '../src/games.ts';
import { LIMITS } from '../src/limits.ts';
import { RateLimits, subscriberOf } from '../src/rate-limits.ts';
import { Store } from '../src/store/store.ts';
import { Waits } from '../src/waits.ts';
import { call, fire, gameInPlay, outcomeOf, RULES } from './support/api.ts';
import { Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

test.each([
  [false, 429],
  [true, 201],
])(
  'with trustProxy %s, a forwarded address past the limit on games gets %i',
  async (trustProxy, status) => {
    const { url } = await servers.serve({
      store: await servers.store(),
      rateLimit: true,
      trustProxy,
    });
    const create = (from) =>
      call(`${url}api/games`, newToken(), { rules: RULES }, { 'x-forwarded-for': from });
    for (let game = 0; game < LIMITS.gamesPerHour; game++)
      expect((await create('192.0.2.1')).status).toBe(201);
    const refused = await create('192.0.2.2, 192.0.2.1');
    expect(outcomeOf(refused)).toEqual([429, 'too-many-requests']);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await create('192.0.2.2')).status).toBe(status);
  },
);

test("one address's requests do not count against another's", async () => {
  const limits = new RateLimits();
  for (let request = 0; request < LIMITS.requestsPerMinute; request++)
    await limits.countRequest('a');
  await expect(limits.countRequest('a')).rejects.toMatchObject({ status: 429 });
  await expect(limits.countRequest('b')).resolves.toBeUndefined();
});

test('an IPv6 network is one subscriber', () => {
  const addresses = [
    '2001:db8::1',
    '2001:0DB8:0:0:1:2:3:4',
    '2001:db8:0:1::1',
    '::ffff:192.0.2.1',
    '::ffff:192.0.2.2',
  ];
  expect(new Set(addresses.map(subscriberOf)).size).toBe(4);
});

test('rules that are hard to decide stall no other game', async () => {
  const server = await servers.serve({ store: await servers.store() });
  const game = await gameInPlay(server);
  const rules = { ...RULES, rows: 20, columns: 20, fleet: '11:18', contact: 'corners' };
  const hard = call(`${server.url}api/games`, newToken(), { rules });
  const play = async () => {
    for (const at of ['3,a', '2,a']) for (const player of [1, 2]) await game.move(player, fire(at));
    return game.state(0);
  };
  expect(await Promise.race([hard, play()])).toMatchObject({ version: 7 });
  expect(outcomeOf(await hard)).toEqual([400, 'fleet-undecided']);
});

test('past the refusals that a game remembers, moves are still refused and taken', async () => {
  const store = await Store.open(await servers.store(), console.error);
  const games = new Games(store);
  onTestFinished(() => store.close().then(() => games.close()));
  const id = await games.create(RULES, ['a', 'b']);
  const game = await games.open(id);
  for (let move = 0; move <= LIMITS.refusedMovesPerGame; move++) {
    await expect(game.move(2, fire('1,a', `${move}`))).rejects.toMatchObject({ status: 409 });
  }
  expect(await game.move(1, { id: 'last', type: 'resign' })).toBe(2);
  expect(await store.entries(id, 0)).toHaveLength(LIMITS.refusedMovesPerGame + 2);
});

function useClock(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test('a wait ends after 25 s, long before a proxy cuts it', async () => {
  useClock('setTimeout', 'clearTimeout');
  const game = { record: { version: 0 }, waiting: new Set() };
  const wait = new Waits().forEvent(game, 0, new EventEmitter());
  vi.advanceTimersByTime(24_999);
  expect(game.waiting.size).toBe(1);
  vi.advanceTimersByTime(1);
  await wait;
  expect(game.waiting.size).toBe(0);
});

describe.each(STORES)('on %s', (kind) => {
  test('an idle game leaves memory, and an abandoned one the store', async () => {
    const store = await Store.open(await servers.store(kind), console.error);
    onTestFinished(() => store.close());
    useClock('Date', 'setInterval', 'clearInterval');
    const games = new Games(store);
    const [abandoned, played] = [
      await games.create(RULES, ['a', 'b']),
      await games.create(RULES, ['a', 'b']),
    ];
    expect(games.size).toBe(2);
    vi.advanceTimersByTime(2 * LIMITS.idleMs);
    expect(games.size).toBe(0);

    vi.setSystemTime(Date.now() + LIMITS.expiryMs / 2);
    await (await games.open(played)).move(1, { id: '1', type: 'resign' });
    vi.setSystemTime(Date.now() + LIMITS.expiryMs / 2);
    await expect(games.open(abandoned)).rejects.toMatchObject({ status: 404 });
    vi.advanceTimersByTime(3600 * 1000);
    await expect.poll(() => store.game(abandoned), { timeout: 60_000 }).toBeUndefined();
    expect(await store.entries(abandoned, 0)).toEqual([]);
    expect(await store.entries(played, 0)).toHaveLength(2);
  });
});
