import { computerMoves } from '@battleship/ai';
import {
  coordinateOf,
  covers,
  dialogueFor,
  type Game,
  type Level,
  makeSave,
  newGame,
  PLAYERS,
  type Player,
  PRESETS,
  parseFleet,
  play,
  type Rules,
  reveal,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { cellName } from '@battleship/session';

export function rulesWith(side: number, fleet: string, base: Rules = PRESETS.italian): Rules {
  return { ...base, rows: side, columns: side, fleet: unwrap(parseFleet(fleet)) };
}

export const SMALL = rulesWith(5, '4:1,3:1,2:1');
export const LARGE = rulesWith(20, '2x4:1,6:1,5:2,4:2,3:3,2:3');

interface Recipe {
  rules: Rules;
  /** Null for two people. */
  level?: Level | null;
  /** The level at which Player One shoots. */
  skill?: Level;
  /** How many shots are fired, unless the game ends first. */
  shots?: number;
  seed?: number;
}

/** A game played by the computer's levels on both sides. */
export function playedGame(recipe: Recipe): Game {
  const { rules, level = 'medium', skill = 'medium', shots = 0, seed = 1 } = recipe;
  const computer = level ? { level } : undefined;
  let game = unwrap(newGame({ rules, computer, dialogue: dialogueFor(rules, computer), seed }));
  for (const player of PLAYERS) {
    game = unwrap(play(game, ...computerMoves(viewOf(game, player), 'easy', 2 * seed + player)));
  }
  for (let player = turnOf(game); player && shotsOf(game).length < shots; player = turnOf(game)) {
    const shooter = player === 1 ? skill : (level ?? skill);
    const moves = computerMoves(viewOf(game, player), shooter, player === 1 ? seed + 1 : seed);
    game = unwrap(play(game, ...moves));
  }
  return game;
}

export function saveOf(game: Game): string {
  return unwrap(makeSave(game));
}

/** The logbook's export of these games, oldest first, none of them reviewed. */
export function logbookOf(...games: Game[]): string {
  const rows = games.map((game, day) => ({
    finished: new Date(2024, 0, day + 1).toISOString(),
    save: JSON.parse(saveOf(game)),
  }));
  return JSON.stringify({ format: 'battleship-logbook', version: 1, games: rows });
}

/** The names of the cells of `owner`'s board that hold an unhit ship, or else unhit water. */
export function unhitCells(game: Game, owner: Player, holding: 'ship' | 'water'): string[] {
  const { rules, marks, ships } = reveal(game, owner);
  return marks.flatMap((mark, index) => {
    const at = coordinateOf(rules, index);
    const isShip = ships.some((ship) => covers(ship, at));
    return mark === 'unknown' && isShip === (holding === 'ship') ? [cellName(at)] : [];
  });
}
