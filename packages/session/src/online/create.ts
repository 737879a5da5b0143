import type { Rules } from '@battleship/engine';
import {
  createGame,
  createRoom,
  type GameAddress,
  type OnlineResult,
  type RoomAddress,
} from '@battleship/online';
import { nameOn } from './name.ts';
import { storeRoom } from './rooms.ts';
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

/** Makes a room that this device hosts. */
export async function openRoom(
  device: OnlineDevice,
  server: string,
  rules: Rules,
  options: { readonly title?: string; readonly turnSeconds?: number } = {},
): Promise<OnlineResult<RoomAddress>> {
  const token = device.tokenFor(server);
  const room = await createRoom(server, token, rules, options);
  if (room.ok) storeRoom(device, { ...room.value, token, title: options.title, isListed: true });
  return room;
}
