import { cpSync } from 'node:fs';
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
import { checkServer, createGame, newToken, OnlineGame } from '@battleship/online';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { FLEETS, fire, gameInPlay, RULES } from './support/api.ts';
import { proxyTo } from './support/proxy.ts';
import { Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());
let server;
beforeAll(async () => {
  server = await servers.serve({ store: await servers.store() });
});

async function follow(options) {
  const client = new OnlineGame(options);
  onTestFinished(() => client.close());
  await client.until(({ view }) => view);
  return client;
}

const shot = (player, row, column) => ({ type: 'fire', player, at: { row, column } });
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

    let game = unwrap(newGame({ rules, dialogue: 'slagskip', seed: 0, placement: 'together' }));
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
  const rules = { ...RULES, fleet: unwrap(parseFleet(RULES.fleet)) };
  const client = await follow({ ...unwrap(await createGame(server.url, token, rules)), token });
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
  const client = await follow({ server: server.url, id: game.id, token: game.tokens[1] });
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
  const reopen = (player) =>
    follow({ server: server.url, id: game.id, token: game.tokens[player] });
  const asleep = await reopen(2);
  asleep.setBackground(true);
  await game.move(1, fire('1,a'));
  expect(await (await reopen(1)).send(shot(1, 1, 1))).toEqual({ code: 'not-your-turn' });
  asleep.setBackground(false);
  expect((await asleep.until(({ view }) => view.turn === 2)).you).toBe(2);
});

test('after a store is put back from a backup, the client goes back with it', async () => {
  const store = await servers.store();
  let own = await servers.serve({ store });
  const game = await gameInPlay(own);
  await own.stop('SIGTERM');
  cpSync(store, `${store}-backup`);
  own = await servers.serve({ store, port: own.port });
  const client = await follow({ server: own.url, id: game.id, token: game.tokens[1] });
  await client.send(shot(1, 0, 0));
  await own.stop('SIGTERM');
  await servers.serve({ store: `${store}-backup`, port: own.port });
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
