import { computerFleet, STRATEGIES, type Strategy } from '@battleship/ai';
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

/** A level, which plays by the game's seed as the computer does, or a shooter of any other kind. */
export type Shooter = Level | Strategy['shoot'];

/** A game between two like shooters, on uniform fleets, to the win or for so many shots. */
export function playGame(rules: Rules, shooter: Shooter, seed: number, shots = Infinity): Game {
  const shoot = typeof shooter === 'string' ? STRATEGIES[shooter].shoot : shooter;
  let game = unwrap(newGame({ rules, dialogue: 'slagskip', seed }));
  for (const player of PLAYERS) {
    const ships = computerFleet('easy', rules, 2 * seed + player);
    game = unwrap(play(game, { type: 'arrange', player, ships }, { type: 'ready', player }));
  }
  for (let fired = 0, player = turnOf(game); player && fired < shots; player = turnOf(game)) {
    const at = shoot(viewOf(game, player).enemy, seed);
    game = unwrap(play(game, { type: 'fire', player, at }));
    fired++;
  }
  return game;
}
