// Series of whole games between a learning `expert` and enemies of several kinds.
import {
  type Chart,
  type Coordinate,
  newGame,
  PLAYERS,
  play,
  Random,
  type Rules,
  type Ship,
  shotMove,
  turnOf,
  unwrap,
  type View,
  viewOf,
} from '@battleship/engine';
import { computerFleet, type Memory, remember } from '../src/index.ts';
import { expertWith, turnsOfGame } from './games.ts';

/** One side of a series. It may learn from each game's last view, which shows no hidden ship. */
export interface Rival {
  hide(seed: number, game: number): Ship[];
  fire(chart: Chart, seed: number): Coordinate;
  learn?(view: View): void;
}

export interface SeriesGame {
  /** What each side needs to sink the other's fleet, were the loser allowed to go on. */
  readonly shots: readonly [own: number, enemy: number];
  readonly isWon: boolean;
}

/** The first shot alternates. The rules must have one shot a turn. */
export function playSeries(
  rules: Rules,
  [own, enemy]: readonly [Rival, Rival],
  games: number,
  seed: number,
): SeriesGame[] {
  return Array.from({ length: games }, (_, number) => {
    const random = new Random(seed, 'series', number);
    const fleets = [own, enemy].map((rival) => rival.hide(random.word(), number));
    const calls = [own, enemy].map((rival, side) =>
      turnsOfGame(rules, random.word(), rival.fire, fleets[1 - side]).map(({ at }) => at),
    ) as [Coordinate[], Coordinate[]];
    const shots = [calls[0].length, calls[1].length] as const;

    const sideOf = (player: number): 0 | 1 => ((player + number + seed) % 2) as 0 | 1;
    let game = unwrap(newGame({ rules, seed }));
    for (const player of PLAYERS) {
      game = unwrap(play(game, { type: 'fleet', player, ships: fleets[sideOf(player)] as Ship[] }));
    }
    for (let player = turnOf(game); player; player = turnOf(game)) {
      game = unwrap(play(game, shotMove({ player }, calls[sideOf(player)].splice(0, 1))));
    }
    for (const player of PLAYERS) [own, enemy][sideOf(player)]?.learn?.(viewOf(game, player));
    return { shots, isWon: calls[0].length === 0 };
  });
}

/** `expert`, remembering each game. */
export function learner(rules: Rules): Rival {
  let memory: Memory | undefined;
  return {
    hide: (seed) => computerFleet('expert', rules, seed, memory),
    fire: (chart, seed) => expertWith(memory)(chart, seed),
    learn: (view) => {
      memory = remember(memory, view);
    },
  };
}

export function forgetful(rules: Rules): Rival {
  return { ...learner(rules), learn: undefined };
}
