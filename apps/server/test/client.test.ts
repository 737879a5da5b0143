import { cpSync } from 'node:fs';
import { request } from 'node:http';
import {
  coordinateOf,
  makeSave,
  newGame,
  PRESETS,
  packFleet,
  parseFleet,
  parsePlacement,
  play,
  Random,
  screenViewOf,
  shotMove,
  turnOf,
  unwrap,
} from '@battleship/engine';
import {
  checkServer,
  createGame,
  createRoom,
  newToken,
  OnlineGame,
  OnlineRoom,
  parseLink,
  summarizeGames,
} from '@battleship/online';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createdGame, FLEETS, fire, fleet, gameInPlay, RULES, resign } from './support/api.ts';
import { opened, RULES_IN_CODE, shot } from './support/client.ts';
import { httpServer, proxyTo } from './support/proxy.ts';
import { Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());
let server;
beforeAll(async () => {
  server = await servers.start();
});

const follow = (options) => opened(new OnlineGame(options));
const seatIn = (game, player, { url } = server) => ({
  server: url,
  id: game.id,
  token: game.tokens[player],
});

const withoutLetters = (view) =>
  JSON.parse(JSON.stringify(view, (key, value) => (key === 'letter' ? undefined : value)));

test.each([
  ['announced sinkings', {}],
  ['unannounced sinkings', { announce: false }],
  ['fire-again', { fireAgain: true, contact: 'none' }],
  ['salvo', { salvo: true }],
])(
  "under %s, players and a watcher have the engine's views after every move",
  async (_, change) => {
    const rules = {
      ...PRESETS.classic,
      rows: 5,
      columns: 4,
      fleet: unwrap(parseFleet('2x2:1,2:1,1:1')),
      ...change,
    };
    const token = newToken();
    const address = unwrap(await createGame(server.url, token, rules));
    const [watcher, ...players] = await Promise.all(
      [undefined, token, newToken()].map((token) => follow({ ...address, token })),
    );
    expect(await players[1].join()).toBeUndefined();

    let game = unwrap(newGame({ rules, seed: 0, placement: 'together' }));
    const send = async (move) => {
      game = unwrap(play(game, move));
      const mover = players[move.player - 1];
      expect(await mover.send(move)).toBeUndefined();
      expect(withoutLetters(mover.state.view)).toEqual(
        withoutLetters(screenViewOf(game, move.player)),
      );
      for (const [client, ...seat] of [
        [watcher, 1, 'public'],
        [players[0], 1],
        [players[1], 2],
      ]) {
        await expect
          .poll(() => withoutLetters(client.state.view), { interval: 2, timeout: 60_000 })
          .toEqual(withoutLetters(screenViewOf(game, ...seat)));
      }
    };
    const random = new Random(1);
    for (const player of [2, 1]) {
      await send({ type: 'arrange', player, ships: unwrap(packFleet(rules, { random })) });
      await send({ type: 'ready', player });
    }
    while (turnOf(game)) {
      const view = screenViewOf(game, turnOf(game));
      const open = view.enemy.marks.flatMap((mark, index) =>
        mark === 'unknown' ? [coordinateOf(rules, index)] : [],
      );
      await send(shotMove(view, random.shuffled(open).slice(0, view.shotsDue)));
    }
    expect(watcher.state.save).toBe(unwrap(makeSave(game)));

    const id = unwrap(await players[0].rematch());
    expect((await players[1].until(({ rematch }) => rematch)).rematch).toEqual({ id, by: 1 });
  },
);

test("a pasted board must be the rules' fleet, undamaged", async () => {
  const token = newToken();
  const client = await follow({
    ...unwrap(await createGame(server.url, token, RULES_IN_CODE)),
    token,
  });
  const ships = FLEETS[1].map((ship) => unwrap(parsePlacement(ship)));
  const bring = (board) =>
    client.send({ type: 'bring', player: 1, board: { ...RULES, ships, ...board } });
  expect(await bring({ damage: [{ row: 0, column: 0 }] })).toEqual({ code: 'fleet-damaged' });
  expect(await bring({ ships: ships.slice(1) })).toMatchObject({ code: 'ships-left-to-place' });
  expect(await bring({})).toBeUndefined();
  expect(client.state.view.toPlace).toEqual([]);
});

test.each(['silent', 'deaf', 'cut'])(
  'a move over a connection that goes %s is made once',
  async (mode) => {
    const game = await gameInPlay(server, { ...RULES, fireAgain: true });
    const proxy = await proxyTo(server.url);
    const client = await follow({
      server: proxy.url,
      id: game.id,
      token: game.tokens[1],
      silenceMs: 500,
    });
    if (mode === 'cut') proxy.cut();
    else proxy.mode = mode;
    const sent = client.send(shot(1, 0, 3));
    expect(await client.send(shot(1, 0, 0))).toEqual({ code: 'move-pending' });
    await client.until(({ connection }) => connection === 'reconnecting');
    proxy.mode = 'open';
    expect(await sent).toBeUndefined();
    expect(client.state.view.shots).toHaveLength(1);
    expect((await game.state(0)).version).toBe(4);
  },
);

test('a move that is shown, though its answer is late, does not hold up the next', async () => {
  const game = await gameInPlay(server);
  const client = await follow(seatIn(game, 1));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const send = fetch;
  const late = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    if (init?.method !== 'POST') return send(url, init);
    late.mockRestore();
    return (await Promise.all([send(url, init), released]))[0];
  });
  const first = client.send(shot(1, 0, 3));
  await client.until(({ view }) => view.turn === 2);
  await game.move(2, fire('1,a'));
  await client.until(({ view }) => view.turn === 1);
  expect(await client.send(shot(1, 1, 3))).toBeUndefined();
  release();
  expect(await first).toBeUndefined();
  expect(client.state.view.shots).toHaveLength(3);
});

test('a player who slept keeps the seat and the turn, and gets no extra shot', async () => {
  const game = await gameInPlay(server);
  const reopen = (player) => follow(seatIn(game, player));
  const asleep = await reopen(2);
  asleep.setBackground(true);
  await game.move(1, fire('1,a'));
  expect(await (await reopen(1)).send(shot(1, 1, 1))).toEqual({ code: 'not-your-turn' });
  asleep.setBackground(false);
  expect((await asleep.until(({ view }) => view.turn === 2)).you).toBe(2);
});

test('after a store is put back from a backup, the client goes back with it', async () => {
  const store = await servers.store();
  let own = await servers.start({ store });
  const game = await gameInPlay(own);
  await own.close();
  cpSync(store, `${store}-backup`);
  own = await servers.start({ store, port: own.port });
  const client = await follow(seatIn(game, 1, own));
  await client.send(shot(1, 0, 0));
  await own.close();
  await servers.start({ store: `${store}-backup`, port: own.port });
  expect((await client.until(({ view }) => view.shots.length === 0)).view.turn).toBe(1);
});

test('a wrong link, a host of static files and a dead server are told apart', async () => {
  const lost = await follow({ server: server.url, id: 'A'.repeat(22) });
  expect(lost.state).toMatchObject({ connection: 'closed', refusal: { code: 'no-such-game' } });
  expect(await checkServer(server.url)).toBeUndefined();
  expect(await checkServer(`${server.url}static/`)).toEqual({ code: 'no-server' });
  const proxy = await proxyTo(server.url);
  proxy.cut();
  expect(await checkServer(proxy.url)).toEqual({ code: 'unreachable' });
});

test('silence shows within 5 s of a move, long before the connection is given up', async () => {
  const game = await gameInPlay(server);
  const proxy = await proxyTo(server.url);
  const client = await follow(seatIn(game, 1, proxy));
  proxy.mode = 'silent';
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  void client.send(shot(1, 0, 0));
  await vi.advanceTimersByTimeAsync(4900);
  expect(client.state).toMatchObject({ connection: 'reconnecting', unsent: [shot(1, 0, 0)] });
});

describe('the outbox', () => {
  const newOutbox = () => {
    let kept;
    return { read: () => kept, write: (text) => (kept = text) };
  };
  /** Makes the moves while the network is in this mode, and leaves. */
  const leaveWith = async (game, mode, ...moves) => {
    const [outbox, proxy] = [newOutbox(), await proxyTo(server.url)];
    const client = await follow({ ...seatIn(game, 1, proxy), outbox });
    proxy.mode = mode;
    const sent = moves.map((move) => client.send(move));
    await expect.poll(() => proxy.lost, { timeout: 60_000 }).toBeGreaterThanOrEqual(moves.length);
    const left = client.state;
    client.close();
    await Promise.all(sent);
    const back = new OnlineGame({ ...seatIn(game, 1), outbox });
    expect(back.state.unsent).toEqual(moves);
    const state = await (await opened(back)).until(({ unsent }) => unsent.length === 0);
    expect(outbox.read()).toBeUndefined();
    return { left, state };
  };

  test.each(['silent', 'deaf'])(
    'carries a shot over a reload, once, when the line was %s',
    async (mode) => {
      const game = await gameInPlay(server, { ...RULES, fireAgain: true });
      const { state } = await leaveWith(game, mode, shot(1, 0, 3));
      expect([state.view.shots.length, state.dropped]).toEqual([1, undefined]);
    },
  );

  test('carries a fleet, which shows meanwhile, and a resignation after it', async () => {
    const game = await createdGame(server);
    const ships = FLEETS[1].map((ship) => unwrap(parsePlacement(ship)));
    const moves = [
      { type: 'fleet', player: 1, ships },
      { type: 'resign', player: 1 },
    ];
    const { left, state } = await leaveWith(game, 'silent', ...moves);
    expect(left.view).toMatchObject({ own: { ships }, ready: { 1: false } });
    expect(state).toMatchObject({ ending: 'withdrawn', view: { ready: { 1: true } } });
  });

  test('says why a move that it carried was refused', async () => {
    const game = await gameInPlay(server);
    await game.move(1, fire('1,a'));
    const { state } = await leaveWith(game, 'silent', shot(1, 0, 3));
    expect(state.dropped).toEqual({ code: 'not-your-turn' });
  });
});

test('each hears of the other: the name, the arrival, the clock, a new device and a refused rematch', async () => {
  const game = await createdGame(server, RULES, { name: 'One', turnSeconds: 5 });
  const [one, two] = [await follow(seatIn(game, 1)), await follow(seatIn(game, 2))];
  expect(one.state).toMatchObject({ present: { 1: true, 2: false }, deadline: undefined });
  await two.join('Two');
  expect(await one.until(({ present }) => present[2])).toMatchObject({
    names: { 1: 'One', 2: 'Two' },
  });
  for (const player of [1, 2]) await game.move(player, fleet(player));

  const tablet = await follow(seatIn(game, 3));
  expect(await tablet.takeOver(parseLink(unwrap(await two.handOver())).handover)).toBeUndefined();
  expect(tablet.state.view.own.ships).toHaveLength(2);
  expect((await two.until(({ you }) => !you)).view.own.ships).toEqual([]);

  await tablet.until(({ mayClaim }) => mayClaim);
  expect(one.state.mayClaim).toBe(false);
  expect(await tablet.claim()).toBeUndefined();
  expect((await one.until(({ ending }) => ending)).ending).toBe('timeout');
  await one.rematch();
  await tablet.until(({ rematchStatus }) => rematchStatus === 'waiting');
  await tablet.declineRematch();
  expect((await one.until(({ rematchStatus }) => rematchStatus === 'declined')).rematch.by).toBe(1);
});

test('a long list of games is refreshed, each with its own token', async () => {
  const [played, over] = [
    await gameInPlay(server, RULES, { name: 'One' }),
    await gameInPlay(server),
  ];
  await played.move(1, fire('1,a'));
  await over.move(2, resign);
  const id = (await over.post(2, 'rematch')).body.id;
  const gone = Array(60).fill({ id: 'A'.repeat(22) });
  const seats = [seatIn(played, 2), ...gone, seatIn(over, 1)];
  expect(unwrap(await summarizeGames(server.url, seats))).toMatchObject([
    { you: 2, turn: 2, shots: 1, names: { 1: 'One' }, rules: RULES_IN_CODE, ending: undefined },
    ...gone.map(() => undefined),
    { you: 1, winner: 1, ending: 'resigned', rematch: { id, by: 2 }, rematchStatus: 'waiting' },
  ]);
});

test("a room is played through a proxy's sub-path, with no secure context", async () => {
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => vi.unstubAllGlobals());
  const proxy = await httpServer((incoming, response) => {
    if (!incoming.url.startsWith('/club/')) return response.writeHead(404).end();
    const { method, headers } = incoming;
    const upstream = request(server.url + incoming.url.slice('/club/'.length), { method, headers });
    upstream.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    response.on('close', () => upstream.destroy());
    incoming.pipe(upstream).on('error', () => response.destroy());
  });
  const tokens = [newToken(), newToken(), newToken()];
  const address = unwrap(
    await createRoom(`${proxy}club/`, tokens[0], 'classic', { title: 'Club' }),
  );
  const [host, a, b] = await Promise.all(
    tokens.map((token) => opened(new OnlineRoom({ ...address, token }))),
  );
  expect([await a.join('A'), await b.join('a'), await b.join('B')]).toEqual([
    undefined,
    { code: 'name-taken' },
    undefined,
  ]);
  expect(b.state.room).toMatchObject({ title: 'Club', you: 'B', isHost: false });

  const given = a.seek();
  expect(a.state.isSeeking).toBe(true);
  a.stopSeeking();
  expect([unwrap(await given), a.state.isSeeking]).toEqual([undefined, false]);
  const [id, same] = (await Promise.all([a.seek(), b.seek()])).map(unwrap);
  expect(same).toBe(id);
  const game = await follow({ ...address, id, token: tokens[1] });
  expect(game.state.room).toBe(address.id);
  await game.send({ type: 'resign', player: game.state.you });

  expect([await host.remove('A'), await host.closeRoom()]).toEqual([undefined, undefined]);
  expect(host.state.room).toMatchObject({
    isClosed: true,
    members: [{ name: 'B', wins: 1 }, { gone: 'removed' }],
  });
  expect(await b.seek()).toEqual({ ok: false, refusal: { code: 'room-closed' } });
  expect(await (await fetch(host.csvUrl)).text()).toContain('B,1,0');
});

// To `fetch`, another port is another origin, just as https:// is to http://.
test.each([301, 308])(
  'a %i to another origin of the same host is followed, with the token',
  async (status) => {
    const redirectTo = (target) =>
      httpServer(({ url }, response) =>
        response.writeHead(status, { location: target + url.slice(1) }).end(),
      );
    const [url, token] = [await redirectTo(server.url), newToken()];
    const address = unwrap(await createGame(url, token, 'classic'));
    expect(address.server).toBe(server.url);
    const client = await follow({ ...address, server: url, token });
    expect(await client.send({ type: 'resign', player: 1 })).toBeUndefined();

    const elsewhere = server.url.replace('127.0.0.1', 'localhost');
    expect(await checkServer(await redirectTo(elsewhere))).toEqual({
      code: 'server-moved',
      server: elsewhere,
    });
  },
);
