import type { Rules } from '@battleship/engine';
import { createGame, type GameAddress, type OnlineResult } from '@battleship/online';
import { nameOn } from './name.ts';
import { addSeat, type OnlineDevice } from './seats.ts';

/** Makes a game in which this device is Player One, under the device's name. */
export async function invite(
  device: OnlineDevice,
  server: string,
  rules: Rules,
  { turnSeconds }: { readonly turnSeconds?: number } = {},
): Promise<OnlineResult<GameAddress>> {
  const token = device.tokenFor(server);
  const game = await createGame(server, token, rules, { name: nameOn(device), turnSeconds });
  if (game.ok) addSeat(device.seats, game.value, token);
  return game;
}
