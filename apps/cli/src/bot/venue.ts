import { opponentOf, type Rules } from '@battleship/engine';
import {
  type GameAddress,
  newToken,
  OnlineGame,
  type OnlineRefusal,
  OnlineRoom,
  parseLink,
  parseRoomLink,
} from '@battleship/online';
import { Failure, orFail } from '../failure.ts';
import { failureOf } from './game.ts';

/** Where a bot finds its games: in a room, or at an invitation and in its rematches. */
export interface Venue {
  readonly rules: Rules;
  /** How many games to play, unless the user says. */
  readonly games: number;
  /** The one that it is in, or was in last. */
  game(): OnlineGame | undefined;
  join(name: string): Promise<OnlineRefusal | undefined>;
  /** A game in which it has a seat, once there is one. None if no more will come. */
  next(): Promise<OnlineGame | undefined>;
  close(): void;
}

/** Takes no seat yet. A server that does not answer now is an error; later it is waited for. */
export function venueAt(link: string): Promise<Venue> {
  const [room, game] = [parseRoomLink(link), parseLink(link)];
  if (room) return roomAt(room, newToken());
  if (game) return invitationAt(game, newToken());
  throw new Failure(() => "it is neither a game's link nor a room's", link);
}

async function roomAt(address: GameAddress, token: string): Promise<Venue> {
  const room = new OnlineRoom({ ...address, token });
  const state = await room.until(({ connection }) => connection !== 'connecting');
  let game: OnlineGame | undefined;
  const close = (): void => {
    game?.close();
    room.close();
  };
  if (!state.room) {
    close();
    throw failureOf(state);
  }
  const next = async (): Promise<OnlineGame | undefined> => {
    game?.close();
    const sought = await room.seek();
    const id = !sought.ok && sought.refusal.code === 'room-closed' ? undefined : orFail(sought);
    game = id === undefined ? undefined : new OnlineGame({ ...address, id, token });
    return game;
  };
  return {
    rules: state.room.rules,
    games: Infinity,
    game: () => game,
    join: (name) => room.join(name),
    next,
    close,
  };
}

async function invitationAt(address: GameAddress, token: string): Promise<Venue> {
  let game = new OnlineGame({ ...address, token });
  const state = await game.until(({ connection }) => connection !== 'connecting');
  if (!state.view) {
    game.close();
    throw failureOf(state);
  }
  let isFirst = true;
  const next = async (): Promise<OnlineGame | undefined> => {
    if (!isFirst) {
      const id = await rematchOf(game);
      if (!id) return undefined;
      game.close();
      game = new OnlineGame({ ...address, id, token });
    }
    isFirst = false;
    return game;
  };
  const { rules } = state.view.own;
  return {
    rules,
    games: 1,
    game: () => game,
    join: (name) => game.join(name),
    next,
    close: () => game.close(),
  };
}

/** Offers one or accepts it. Gives its ID, unless the other player declines or leaves. */
async function rematchOf(game: OnlineGame): Promise<string | undefined> {
  const offer = await game.rematch();
  if (!offer.ok) return undefined;
  const { rematchStatus } = await game.until(
    ({ rematchStatus = 'waiting', you, present }) =>
      rematchStatus !== 'waiting' || !you || !present[opponentOf(you)],
  );
  if (rematchStatus === 'accepted') return offer.value;
  await game.declineRematch();
  return undefined;
}
