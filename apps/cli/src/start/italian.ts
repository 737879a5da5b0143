import {
  type Coordinate,
  checkWholeLayout,
  type Game,
  newGame,
  parseCoordinate,
  parsePlacement,
  type Result,
  type Rules,
  type Ship,
} from '@battleship/engine';
import { Failure, orFail } from '../failure.ts';
import { type GameOptions, levelFrom, seedFrom } from '../options/game.ts';
import { fitted, rulesFrom } from '../options/rules.ts';
import { type Typed, textOf } from '../options/values.ts';

/** A new Italian game, and the ships that the computer was told to place when its turn comes. */
export function startItalian(options: GameOptions): { game: Game; computerShips?: Ship[] } {
  const level = levelFrom(options.level ?? 'hard');
  const seed = seedFrom(options.seed);
  const script = scriptFrom(options);
  const rules = fitted(rulesFrom({ announce: true, ...options }, 'italian'), options);
  const game = orFail(newGame({ rules, computer: { level, script }, dialogue: 'italian', seed }));
  return { game, computerShips: shipsFrom(options, rules) };
}

export function scriptFrom({ computerShots = '' }: GameOptions): Coordinate[] {
  return listOf('--computer-shots', computerShots, parseCoordinate);
}

export function shipsFrom({ computerFleet }: GameOptions, rules: Rules): Ship[] | undefined {
  if (computerFleet === undefined) return undefined;
  const ships = listOf('--computer-fleet', computerFleet, parsePlacement);
  const refusal = checkWholeLayout(rules, ships);
  if (refusal) throw new Failure(refusal, '--computer-fleet');
  return ships;
}

/** White space or `;` separates the items, except where it only pads a comma or colon. */
function listOf<T>(flag: string, typed: Typed, parse: (text: string) => Result<T>): T[] {
  const spaced = textOf(flag, typed)
    .trim()
    .split(/[\s;]+/)
    .join(' ');
  const items = spaced.replace(/ ?([,:]) ?/g, '$1').split(' ');
  return items.filter(Boolean).map((item) => orFail(parse(item), `${flag} ${item}`));
}
