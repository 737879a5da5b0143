import { computerFleet, STRATEGIES } from '@battleship/ai';
import {
  type Game,
  type Level,
  newGame,
  PLAYERS,
  play,
  type Rules,
  turnOf,
  unwrap,
  viewOf,
} from '@battleship/engine';

/** A game between two shooters of one level, on uniform fleets, to the win or for so many shots. */
export function playGame(rules: Rules, level: Level, seed: number, shots = Infinity): Game {
  let game = unwrap(newGame({ rules, dialogue: 'slagskip', seed }));
  for (const player of PLAYERS) {
    const ships = computerFleet('easy', rules, 2 * seed + player);
    game = unwrap(play(game, { type: 'arrange', player, ships }, { type: 'ready', player }));
  }
  for (let fired = 0, player = turnOf(game); player && fired < shots; player = turnOf(game)) {
    const at = STRATEGIES[level].shoot(viewOf(game, player).enemy, seed);
    game = unwrap(play(game, { type: 'fire', player, at }));
    fired++;
  }
  return game;
}
