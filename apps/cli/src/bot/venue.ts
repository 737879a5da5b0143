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
import { tokenOfBot } from './membership.ts';

/** Where a bot finds its games: in a room, or at an invitation and in its rematches. */
export interface Venue {
  readonly rules: Rules;
  /** How many games to play, unless the user says. */
  readonly games: number;
  /** The one that it is in, or was in last. */
  game(): OnlineGame | undefined;
  join(): Promise<OnlineRefusal | undefined>;
  /** A game in which it has a seat, once there is one. None if no more will come. */
  next(): Promise<OnlineGame | undefined>;
  /** Gives up its place in a room, so that nobody holds out for it. */
  leave(): Promise<unknown>;
  close(): void;
}

/** Takes no seat yet. A server that does not answer now is an error; later it is waited for. */
export function venueAt(link: string, name: string): Promise<Venue> {
  const [room, game] = [parseRoomLink(link), parseLink(link)];
  if (room) return roomAt(room, name);
  if (game) return invitationAt(game, name);
  throw new Failure(() => "it is neither a game's link nor a room's", link);
}

async function roomAt(address: GameAddress, name: string): Promise<Venue> {
  const token = tokenOfBot(address, name);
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
  // A bot reads no standings.
  room.setBackground(true);
  const next = async (): Promise<OnlineGame | undefined> => {
    game?.close();
    const sought = await room.seek();
    const isOver = !sought.ok && ['room-closed', 'not-a-member'].includes(sought.refusal.code);
    const id = isOver ? undefined : orFail(sought);
    game = id === undefined ? undefined : new OnlineGame({ ...address, id, token });
    return game;
  };
  return {
    rules: state.room.rules,
    games: Infinity,
    game: () => game,
    join: () => room.join(name),
    next,
    leave: async () => room.state.room?.you && !room.state.room.isClosed && room.leave(),
    close,
  };
}

async function invitationAt(address: GameAddress, name: string): Promise<Venue> {
  const token = newToken();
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
    join: () => game.join(name),
    next,
    leave: async () => {},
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
