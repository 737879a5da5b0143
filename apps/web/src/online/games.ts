import {
  makeHandoverLink,
  makeLink,
  makeRoomLink,
  parseLink,
  parseRoomLink,
} from '@battleship/online/link';
import type { OnlineDevice } from '@battleship/session/online';
import { device } from '../device.ts';
import { tell } from '../notices.ts';
import { isStored, store } from '../storage/games.ts';
import {
  logbookIdOf,
  removeSeat,
  SERVER,
  seatOf,
  storedSeats,
  storeSeat,
} from '../storage/seats.ts';
import { makeStoredGame } from '../storage/stored-game.ts';
import { browserToken } from '../storage/token.ts';

export const onlineDevice: OnlineDevice = {
  ...device,
  tokenFor: browserToken,
  seats: {
    all: storedSeats,
    read: ({ id }) => seatOf(id),
    write: storeSeat,
    remove: ({ id }) => removeSeat(id),
    keepResult({ id, opponent }, game, seat) {
      if (isStored(logbookIdOf(id))) return;
      store(logbookIdOf(id), makeStoredGame({ game }, { seat, opponent }));
    },
  },
};

/** Goes to the game or the room in a pasted invitation. Says whether there was one. */
export function openInvitation(text: string): boolean {
  const [game, room] = [parseLink(text), parseRoomLink(text)];
  const gameLink = game && (game.handover ? makeHandoverLink(game, game.handover) : makeLink(game));
  const link = gameLink ?? (room && makeRoomLink(room, room.handover));
  const server = (game ?? room)?.server;
  if (!link || !server) return false;
  const run = (): void => location.assign(link);
  if (server === SERVER) run();
  else
    tell(({ friends }) => friends.elsewhere(server), {
      label: ({ friends }) => friends.goThere,
      run,
    });
  return true;
}
