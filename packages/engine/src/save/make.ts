import { type Game, phaseOf } from '../game.ts';
import { makeCoordinate, makeFleet, makePlacement } from '../notation.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Side } from '../table.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Save, type SavedSide } from './schema.ts';

/** The text of a save. There is none before play begins. */
export function makeSave(game: Game): Result<string> {
  if (phaseOf(game) === 'placement') return refuse({ code: 'save-before-play' });
  const { setup, sides, shots } = game.context;
  const { rows, columns, contact, announce, fireAgain } = setup.rules;
  const fleet = makeFleet(setup.rules.fleet);
  const save: Save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    dialogue: setup.dialogue,
    seed: setup.seed,
    rules: { rows, columns, fleet, contact, announce, fireAgain },
    computer: setup.computer
      ? { level: setup.computer.level, script: (setup.computer.script ?? []).map(makeCoordinate) }
      : null,
    players: [savedSide(sides[1], fleet), savedSide(sides[2], fleet)],
    shots: shots.map(({ player, at, result }) => ({ player, at: makeCoordinate(at), result })),
  };
  return accept(`${oneLinePerEntry(JSON.stringify(save, null, 2))}\n`);
}

function savedSide({ fleet, board }: Side, rulesFleet: string): SavedSide {
  const ownFleet = makeFleet(fleet);
  return {
    fleet: ownFleet === rulesFleet ? undefined : ownFleet,
    ships: board.ships.map((ship) => ({ place: makePlacement(ship), letter: ship.letter })),
    damage: board.damage.map(makeCoordinate),
  };
}

/** Folds each ship, shot and list of cells onto one line, so that a save reads like a score sheet. */
function oneLinePerEntry(json: string): string {
  return json.replace(/\{\s+"(?:place|player)"[^}]*\}|\[\s+"[^\]]*\]/g, (entry) =>
    entry.replace(/\s+/g, ' '),
  );
}
