import { parseSave, type Rules, unwrap } from '@battleship/engine';
import { createGame, makeLink, type OnlineRefusal, parseLink } from '@battleship/online';
import { type OnlineDevice, refreshSeats } from '@battleship/session/online';
import { device } from '../device.ts';
import { tell } from '../notices.ts';
import { goTo, route } from '../route.ts';
import { isStored, store } from '../storage/games.ts';
import { logbookIdOf, SERVER, seatOf, storedSeats, storeSeat, unlist } from '../storage/seats.ts';
import { makeStoredGame } from '../storage/stored-game.ts';
import { browserToken } from '../storage/token.ts';

export const onlineDevice: OnlineDevice = {
  ...device,
  tokenFor: browserToken,
  seats: {
    all: storedSeats,
    read: ({ id }) => seatOf(id),
    write: storeSeat,
    remove: ({ id }) => unlist(id),
    keepSave({ id }, save, seat) {
      if (isStored(logbookIdOf(id))) return;
      store(logbookIdOf(id), makeStoredGame({ game: unwrap(parseSave(save)) }, { seat }));
    },
  },
};

/** Makes a game on the server and goes to it, or says why not. */
export async function inviteFriend(rules: Rules): Promise<OnlineRefusal | undefined> {
  const from = route.peek();
  const created = await createGame(SERVER, browserToken(), rules);
  // A player who tired of a slow server may be in another game by now.
  if (route.peek() !== from) return undefined;
  if (!created.ok) return created.refusal;
  goTo('online', created.value.id);
  return undefined;
}

/** Goes to the game in a pasted invitation. Says whether there was one. */
export function openInvitation(text: string): boolean {
  const address = parseLink(text);
  if (address?.server === SERVER) goTo('online', address.id);
  else if (address) {
    tell(({ online }) => online.elsewhere(address.server), {
      label: ({ online }) => online.goThere,
      run: () => location.assign(makeLink(address)),
    });
  }
  return address !== undefined;
}

export function updateListedGames(): Promise<unknown> {
  return refreshSeats(onlineDevice);
}
