import {
  type Game,
  type Level,
  newGame,
  PLAYERS,
  play,
  type Rules,
  unwrap,
} from '@battleship/engine';
import type { Device } from '../device.ts';
import { computerFor } from './memory.ts';

/** A new game against this level or else for two people, with the ships still to place. */
export async function startPlacing(
  device: Device,
  rules: Rules,
  level: Level | undefined,
): Promise<Game> {
  const computer = level && (await computerFor(device, level));
  return unwrap(newGame({ rules, computer, seed: device.newSeed() }));
}

/** A new game, with the people's ships placed at random. The fleet must be known to fit. */
export async function startAtOnce(
  device: Device,
  rules: Rules,
  level: Level | undefined,
): Promise<Game> {
  let game = await startPlacing(device, rules, level);
  for (const player of level ? ([1] as const) : PLAYERS) {
    const ships = unwrap(await device.worker.tasks.scatter(rules, [], device.newSeed()));
    game = unwrap(play(game, { type: 'fleet', player, ships }));
  }
  return game;
}
