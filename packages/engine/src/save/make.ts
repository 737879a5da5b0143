import * as v from 'valibot';
import type { Side } from '../context.ts';
import type { Game } from '../game.ts';
import { makeCoordinate, makeFleet, makePlacement } from '../notation.ts';
import { accept, type Result, refuse } from '../result.ts';
import { normalRules, type Rules } from '../rules.ts';
import {
  SAVE_FORMAT,
  SAVE_VERSION,
  type Save,
  type SavedRules,
  type SavedSide,
  saveSchema,
} from './schema.ts';

/**
 * The text of a save. There is none before play begins, or of a game that was called off. The
 * computer's memory is left out: a save gets passed on, and a memory tells of its player's other games.
 */
export function makeSave(game: Game): Result<string> {
  const { setup, sides, shots, unanswered, resigned, reason } = game.context;
  const { computer } = setup;
  if (!sides[1].isReady || !sides[2].isReady || reason === 'withdrawn')
    return refuse({ code: 'save-before-play' });
  const rules = makeRules(setup.rules);
  const save: Save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    dialogue: setup.dialogue,
    seed: setup.seed,
    rules,
    computer: computer
      ? {
          level: computer.level,
          script: (computer.script ?? []).map(makeCoordinate),
        }
      : null,
    players: [savedSide(sides[1], rules.fleet), savedSide(sides[2], rules.fleet)],
    shots: shots.map(({ player, at, result }) => ({ player, at: makeCoordinate(at), result })),
    ...(unanswered.length > 0 && { unanswered: unanswered.map(makeCoordinate) }),
    ...(resigned && { resigned }),
    ...(reason && { reason }),
  };
  // The earliest version that will do, so that older copies open the game.
  const version =
    saveSchema.options
      .map(({ entries }) => entries.version.literal)
      .find((version) => v.is(saveSchema, { ...save, version })) ?? SAVE_VERSION;
  return accept(`${folded(JSON.stringify({ ...save, version }, null, 2))}\n`);
}

export function makeRules(rules: Rules): SavedRules {
  return { ...normalRules(rules), fleet: makeFleet(rules.fleet) };
}

function savedSide({ fleet, board }: Side, rulesFleet: string): SavedSide {
  const ownFleet = makeFleet(fleet);
  return {
    fleet: ownFleet === rulesFleet ? undefined : ownFleet,
    ships: board.ships.map((ship) => ({ place: makePlacement(ship), letter: ship.letter })),
    damage: [...new Set(board.damage.map(makeCoordinate))],
  };
}

/** Folds each ship, shot and list of cells or numbers onto one line, so that a save reads like a score sheet. */
function folded(json: string): string {
  return json.replace(/\{\s+"(?:place|player)"[^}]*\}|\[\s+["\d-][^\]]*\]/g, (lines) =>
    lines.replace(/\n */g, ' '),
  );
}
