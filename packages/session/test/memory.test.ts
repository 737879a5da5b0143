import { newGame, play, setupOf, unwrap, winnerOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { forget, hasMemory, heatMapsFor, startPlacing } from '../src/local/index.ts';
import { at, FLEET, memoryDevice, settled, ships, TINY } from './device.ts';
import { open, withFleets } from './sessions.ts';

/** The person sinks the fleet, unless the computer is quicker. */
async function finish(game, options) {
  const { session } = open(game, options);
  for (const cell of [at(0, 0), at(0, 1), at(2, 3)]) {
    await session.turn?.fire([cell]);
    await settled();
  }
  return session;
}

const begin = async (device, level = 'expert') =>
  withFleets(await startPlacing(device, TINY, level));
const gamesOn = async (device) => (await heatMapsFor(device, TINY)).games;
const memoryIn = (game) => setupOf(game).computer.memory;

test('expert remembers a game at once for the rematch, and shows where the person hid', async () => {
  const device = memoryDevice();
  const { session } = open(await begin(device), { device });
  await session.turn.fire([at(1, 1)]);
  void session.resign();
  const next = open(await session.rematch(), { device }).session;
  await settled();
  expect([session.gamesRemembered, next.gamesRemembered]).toEqual([1, 1]);
  expect((await heatMapsFor(device, TINY)).hiding).toEqual([1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});

test('a game is remembered though the program ends as soon as the end is stored', async () => {
  const [killed, restarted] = [memoryDevice(), memoryDevice()];
  const store = ({ game }) => {
    if (winnerOf(game)) restarted.storage.write('memory', killed.storage.read('memory'));
  };
  await finish(await begin(killed), { device: killed, store });
  expect(await gamesOn(restarted)).toBe(1);
});

test('a game that ends while the worker adds another is remembered too', async () => {
  const device = memoryDevice();
  const [first, second] = [await begin(device), await begin(device)];
  const { session } = open(second, { device });
  await session.turn.fire([at(1, 1)]);
  await finish(first, { device });
  const asked = gamesOn(device);
  void session.resign();
  expect([await asked, await gamesOn(device)]).toEqual([2, 2]);
});

test('it learns nothing from another level or a second try, and from one game only once', async () => {
  const device = memoryDevice();
  await finish(await begin(device, 'hard'), { device });
  await finish(await begin(device), { device, teachesNothing: true });
  expect(hasMemory(device)).toBe(false);
  const game = await begin(device);
  await finish(game, { device });
  await finish(game, { device });
  expect(await gamesOn(device)).toBe(1);
  expect(memoryIn(await begin(device, 'hard'))).toBeUndefined();
});

test('two games with one seed are two lessons, and a copy of the first is no third', async () => {
  const device = memoryDevice();
  const begun = await startPlacing(device, TINY, 'expert');
  const others = unwrap(
    play(
      begun,
      { type: 'fleet', player: 1, ships: ships('2:2,a,H 1:1,d,H') },
      { type: 'fleet', player: 2, ships: FLEET },
    ),
  );
  for (const game of [withFleets(begun), others, withFleets(begun)]) await finish(game, { device });
  expect(await gamesOn(device)).toBe(2);
});

test('a game fires by the memory that it began with, which its save does not hold', async () => {
  const device = memoryDevice();
  for (let game = 0; game < 3; game++) await finish(await begin(device), { device });
  const { session } = open(await begin(device));
  for (const cell of [at(1, 0), at(1, 1), at(1, 2)]) {
    await session.turn.fire([cell]);
    await settled();
  }
  expect(session.view).toMatchObject({ winner: 2, shots: { length: 6 } });
  expect(session.save).not.toContain('memory');
});

test('forgetting reaches the stored games, and the count under a game', async () => {
  const device = memoryDevice();
  const session = await finish(await begin(device), { device });
  expect(session.gamesRemembered).toBe(1);
  forget(device);
  expect([(await session.readHeatMaps()).games, session.gamesRemembered]).toEqual([0, 0]);
  expect(device.forgetInGames).toHaveBeenCalledOnce();
});

test.each([
  '{',
  'null',
  '{"memory":{"version":9},"finished":[],"last":1}',
  '{"finished":["{"],"last":1}',
])('the stored memory %s is dropped with one message', async (text) => {
  const device = memoryDevice();
  device.storage.write('memory', text);
  await finish(await begin(device), { device });
  expect(device.onDamagedMemory).toHaveBeenCalledOnce();
  expect(await gamesOn(device)).toBe(1);
});

test('a game whose own memory is damaged is played to its end, with a message', async () => {
  const device = memoryDevice();
  const computer = { level: 'expert', memory: { version: 1, games: 'many' } };
  const session = await finish(withFleets(unwrap(newGame({ rules: TINY, computer, seed: 1 }))), {
    device,
  });
  expect(session.view.phase).toBe('won');
  expect(device.onDamagedMemory).toHaveBeenCalledOnce();
});
