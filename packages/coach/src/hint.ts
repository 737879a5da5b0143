import { HINT_BUDGET } from '@battleship/ai';
import {
  accept,
  type Game,
  type Player,
  phaseOf,
  type Result,
  refuse,
  setupOf,
  turnOf,
  viewOf,
} from '@battleship/engine';
import { type Outlook, outlookOf } from './outlook.ts';

export interface Hint extends Outlook {
  readonly player: Player;
}

/** Advice for the player to move, from what that player can see. */
export function hintFor(game: Game): Result<Hint> {
  const player = turnOf(game);
  if (!player) return refuse({ code: 'game-over' });
  if (phaseOf(game) === 'placement') return refuse({ code: 'wrong-phase' });
  const outlook = outlookOf(viewOf(game, player).enemy, setupOf(game).seed, HINT_BUDGET);
  return accept({ player, ...outlook });
}
