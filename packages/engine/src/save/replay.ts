import { type Game, newGame, play, setupOf, shotsOf } from '../game.ts';
import type { Coordinate } from '../grid.ts';
import { parseCoordinate, parseFleet, parsePlacement } from '../notation.ts';
import { checkWholeLayout } from '../placement.ts';
import type { Player } from '../player.ts';
import { accept, collect, type Result, refuse, unwrap } from '../result.ts';
import type { Save, SavedSide } from './schema.ts';

/** Plays a save's facts through the machine, which refuses any game that could not have happened. */
export function replay(save: Save): Result<Game> {
  const started = start(save);
  if (!started.ok) return refuse({ code: 'save-setup', cause: started.refusal });
  let game = started.value;

  for (const [player, side] of [
    [1, save.players[0]],
    [2, save.players[1]],
  ] as const) {
    const placed = placeFleet(game, player, side);
    if (!placed.ok) return refuse({ code: 'save-fleet', player, cause: placed.refusal });
    game = placed.value;
  }
  for (const [index, shot] of save.shots.entries()) {
    const fired = fireShot(game, shot);
    if (!fired.ok) return refuse({ code: 'save-shot', shot: index + 1, cause: fired.refusal });
    game = fired.value;
  }
  return checkScriptIsAhead(game, save);
}

function start({ rules, computer, dialogue, seed }: Save): Result<Game> {
  const fleet = parseFleet(rules.fleet);
  if (!fleet.ok) return fleet;
  return newGame({
    rules: { ...rules, fleet: fleet.value },
    computer: computer ? { level: computer.level, script: computer.script.map(cellOf) } : undefined,
    dialogue,
    seed,
  });
}

function placeFleet(game: Game, player: Player, side: SavedSide): Result<Game> {
  const { rules } = setupOf(game);
  const fleet = side.fleet === undefined ? accept(rules.fleet) : parseFleet(side.fleet);
  if (!fleet.ok) return fleet;
  const hulls = collect(side.ships.map(({ place }) => parsePlacement(place)));
  if (!hulls.ok) return hulls;

  // A brought board may hold any fleet, so hold this one to the fleet that the save declares.
  const ships = hulls.value.map((hull, index) => ({ ...hull, letter: side.ships[index]?.letter }));
  const refusal = checkWholeLayout({ ...rules, fleet: fleet.value }, ships);
  if (refusal) return refuse(refusal);

  const board = {
    rows: rules.rows,
    columns: rules.columns,
    ships,
    damage: side.damage.map(cellOf),
  };
  return play(game, { type: 'bring', player, board }, { type: 'ready', player });
}

function fireShot(game: Game, { player, at, result }: Save['shots'][number]): Result<Game> {
  const fired = play(game, { type: 'fire', player, at: cellOf(at) });
  if (!fired.ok || shotsOf(fired.value).at(-1)?.result === result) return fired;
  return refuse({ code: 'result-mismatch' });
}

/** A scripted shot that is still to come cannot be at a cell that was already fired at. */
function checkScriptIsAhead(game: Game, { computer }: Save): Result<Game> {
  const target = game.context.sides[1].board;
  const at = computer?.script.map(cellOf).find((cell) => target.checkShot(cell));
  return at ? refuse({ code: 'save-setup', cause: { code: 'script-repeats', at } }) : accept(game);
}

/** The schema has checked the form of every coordinate. */
function cellOf(text: string): Coordinate {
  return unwrap(parseCoordinate(text));
}
