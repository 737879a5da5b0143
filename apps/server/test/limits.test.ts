import { EventEmitter } from 'node:events';
import { newToken } from '@battleship/online';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits.ts';
import { RateLimits, subscriberOf } from '../src/rate-limits.ts';
import { Services } from '../src/services.ts';
import { Store } from '../src/store/store.ts';
import { Waits } from '../src/waits.ts';
import { call, fire, gameInPlay, outcomeOf, RULES } from './support/api.ts';
import { useClock } from './support/clock.ts';
import { Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

async function startServices() {
  const store = await Store.open(await servers.store(), console.error);
  const services = await Services.start(store, { report: console.error });
  onTestFinished(() => services.close());
  return services;
}

test.each([
  ['games', LIMITS.gamesPerHour, true, 201],
  ['rooms', LIMITS.roomsPerHour, false, 429],
])(
  'past the limit on %s, %i, and with trustProxy %s, another forwarded address gets %i',
  async (route, limit, trustProxy, status) => {
    const { url } = await servers.start({ rateLimit: true, trustProxy });
    const create = (from) =>
      call(`${url}api/${route}`, newToken(), { rules: RULES }, { 'x-forwarded-for': from });
    for (let made = 0; made < limit; made++) expect((await create('192.0.2.1')).status).toBe(201);
    const refused = await create('192.0.2.2, 192.0.2.1');
    expect(outcomeOf(refused)).toEqual([429, 'too-many-requests']);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await create('192.0.2.2')).status).toBe(status);
  },
);

test('an address past its limit waits only a second, and holds up no other', async () => {
  const clock = useClock();
  const limits = new RateLimits({ rateLimit: true, trustProxy: false });
  const from = (remoteAddress) => ({ env: { incoming: { socket: { remoteAddress } } } });
  await limits.countRequest(from('192.0.2.1'), LIMITS.requestsPerMinute);
  await expect(limits.countRequest(from('192.0.2.1'))).rejects.toMatchObject({
    refusal: { code: 'too-many-requests', seconds: 1 },
  });
  await expect(limits.countRequest(from('192.0.2.2'))).resolves.toBeDefined();
  clock.skip(1);
  await limits.countRequest(from('192.0.2.1'), LIMITS.requestsPerSecond);
  await expect(limits.countRequest(from('192.0.2.1'))).rejects.toMatchObject({ status: 429 });
});

test('health answers an address that is past its limit', async () => {
  vi.spyOn(LIMITS, 'requestsPerSecond', 'get').mockReturnValue(0);
  vi.spyOn(LIMITS, 'requestsPerMinute', 'get').mockReturnValue(1);
  const { url } = await servers.start({ rateLimit: true }).finally(() => vi.restoreAllMocks());
  const statuses = [];
  for (const route of ['games/x', 'games/x', 'health'])
    statuses.push((await call(`${url}api/${route}`)).status);
  expect(statuses).toEqual([404, 429, 200]);
});

test('an IPv6 network is one subscriber', () => {
  const addresses = [
    '2001:db8::1',
    '2001:0DB8:0:0:1:2:3:4',
    '2001:db8:0:1::1',
    '::ffff:192.0.2.1',
    '192.0.2.1',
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
  const spy = vi.spyOn(LIMITS, 'refusedMovesPerGame', 'get').mockReturnValue(5);
  onTestFinished(() => spy.mockRestore());
  const { games, store } = await startServices();
  const game = await games.open(await games.create(RULES, 'a', { guest: 'b' }));
  for (let move = 0; move < 10; move++)
    await expect(game.move('b', fire('1,a', `${move}`))).rejects.toMatchObject({ status: 409 });
  expect(await game.move('a', { id: 'last', type: 'resign' })).toBe(2);
  expect(await store.entries(game.id, 0)).toHaveLength(6);
});

test('a wait ends after 25 s, long before a proxy cuts it', async () => {
  const clock = useClock();
  const [waits, log] = [new Waits(), { waiting: new Set() }];
  onTestFinished(() => waits.close());
  const wait = waits.until(log, () => false, new EventEmitter(), Date.now());
  clock.run(24.4);
  expect(log.waiting.size).toBe(1);
  clock.run(0.6);
  expect([log.waiting.size, await wait]).toEqual([0, false]);
});

test('an idle game leaves memory', async () => {
  const clock = useClock();
  const { games } = await startServices();
  await games.open(await games.create(RULES, 'a'));
  expect(games.size).toBe(1);
  clock.run((2 * LIMITS.idleMs) / 1000);
  expect(games.size).toBe(0);
});
