import {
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
  const script = listOf('--computer-shots', options.computerShots ?? '', parseCoordinate);
  const rules = fitted(rulesFrom({ announce: true, ...options }, 'italian'), options);
  const game = orFail(newGame({ rules, computer: { level, script }, dialogue: 'italian', seed }));
  if (options.computerFleet === undefined) return { game };
  return { game, computerShips: shipsOf(rules, options.computerFleet) };
}

function shipsOf(rules: Rules, typed: Typed): Ship[] {
  const ships = listOf('--computer-fleet', typed, parsePlacement);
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
