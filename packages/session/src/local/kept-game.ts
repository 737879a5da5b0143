import {
  accept,
  type Game,
  type History,
  type Move,
  type Result,
  replay,
} from '@battleship/engine';
import { NOTHING_UNPLAYED, type Unplayed } from '../unplayed.ts';

/** All that a front end stores of a game on this device. */
export interface KeptGame {
  /** It holds no ship of a player who is not ready. */
  readonly game: Game;
  readonly unplayed: Unplayed;
}

/** A game that was stored as its history, as it is before play. The moves may end in a draft. */
export function keptGameOf({ setup, moves }: History, stored = NOTHING_UNPLAYED): Result<KeptGame> {
  const isPlayed = (move: Move): boolean =>
    move.type === 'resign' ||
    moves.some(({ type, player }) => player === move.player && ['ready', 'fleet'].includes(type));
  const game = replay({ setup, moves: moves.filter(isPlayed) });
  if (!game.ok) return game;
  const draft = moves.filter((move) => !isPlayed(move));
  return accept({ game: game.value, unplayed: draft.length > 0 ? { ...stored, draft } : stored });
}
