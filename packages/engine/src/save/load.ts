import type { PlayedShot } from '../context.ts';
import { type Game, shotsOf } from '../game.ts';
import { type Coordinate, isSameCell } from '../grid.ts';
import { firingMoves, type History, placingMoves, replayInSteps } from '../history.ts';
import type { Move } from '../move.ts';
import { parseCoordinate, parseFleet, parsePlacement } from '../notation.ts';
import { checkWholeLayout } from '../placement.ts';
import type { Player } from '../player.ts';
import type { Refusal } from '../refusal.ts';
import { accept, collect, type Result, refuse, unwrap } from '../result.ts';
import { checkRules, type Rules } from '../rules.ts';
import type { Save, SavedRules, SavedSide } from './schema.ts';

/** Plays a save's facts through the machine, which refuses any game that could not have happened. */
export function load(save: Save): Result<Game> {
  const shots = save.shots.map((shot) => ({ ...shot, at: cellOf(shot.at) }));
  const history = historyIn(save, shots);
  if (!history.ok) return history;

  const steps = replayInSteps(history.value);
  let heard = 0;
  for (let moves = 0; ; moves++) {
    const step = steps.next();
    if (step.done) {
      if (step.value.ok) return checkEnding(step.value.value, save, history.value);
      return refuse(located(step.value.refusal, history.value.moves[moves - 1], heard + 1));
    }
    for (const { result } of shotsOf(step.value).slice(heard)) {
      if (shots[heard++]?.result !== result) return refuse(mismatchAt(heard));
    }
  }
}

export function parseRules(saved: SavedRules): Result<Rules> {
  const fleet = parseFleet(saved.fleet);
  if (!fleet.ok) return fleet;
  const rules = { ...saved, fleet: fleet.value };
  const refusal = checkRules(rules);
  return refusal ? refuse(refusal) : accept(rules);
}

function historyIn(save: Save, shots: readonly PlayedShot[]): Result<History> {
  const rules = parseRules(save.rules);
  if (!rules.ok) return refuse({ code: 'save-setup', cause: rules.refusal });
  const moves: Move[] = [];
  for (const [player, side] of [
    [1, save.players[0]],
    [2, save.players[1]],
  ] as const) {
    const placing = placementIn(rules.value, player, side);
    if (!placing.ok) return refuse({ code: 'save-fleet', player, cause: placing.refusal });
    moves.push(...placing.value);
  }
  moves.push(...firingMoves(rules.value, shots, save.unanswered?.map(cellOf) ?? []));
  if (save.resigned) moves.push({ type: 'resign', player: save.resigned, reason: save.reason });
  else if (save.reason) return refuse({ code: 'save-field', path: 'resigned' });

  const { dialogue, seed } = save;
  const computer = save.computer
    ? { ...save.computer, script: save.computer.script.map(cellOf) }
    : undefined;
  return accept({ setup: { rules: rules.value, computer, dialogue, seed }, moves });
}

function placementIn(rules: Rules, player: Player, side: SavedSide): Result<Move[]> {
  const fleet = side.fleet === undefined ? accept(rules.fleet) : parseFleet(side.fleet);
  if (!fleet.ok) return fleet;
  const hulls = collect(side.ships.map(({ place }) => parsePlacement(place)));
  if (!hulls.ok) return hulls;

  // A brought board may hold any fleet, so hold this one to the fleet that the save declares.
  const ships = hulls.value.map((hull, index) => ({ ...hull, letter: side.ships[index]?.letter }));
  const refusal = checkWholeLayout({ ...rules, fleet: fleet.value }, ships);
  if (refusal) return refuse(refusal);
  const { rows, columns } = rules;
  return accept(placingMoves(player, { rows, columns, ships, damage: side.damage.map(cellOf) }));
}

/** Says which part of the save a refused move came from. */
function located(cause: Refusal, move: Move | undefined, shot: number): Refusal {
  if (!move) return { code: 'save-setup', cause };
  if (move.type === 'resign') return { code: 'save-field', path: 'resigned' };
  if (move.type === 'fire' || move.type === 'salvo') return { code: 'save-shot', shot, cause };
  return { code: 'save-fleet', player: move.player, cause };
}

function mismatchAt(shot: number): Refusal {
  return { code: 'save-shot', shot, cause: { code: 'result-mismatch' } };
}

/** What the save says is still unanswered or still to be fired must be so in the replayed game. */
function checkEnding(game: Game, save: Save, { setup }: History): Result<Game> {
  const { shots, unanswered } = game.context;
  if (shots.length < save.shots.length) return refuse(mismatchAt(shots.length + 1));
  if (unanswered.length !== (save.unanswered?.length ?? 0)) {
    return refuse({ code: 'save-field', path: 'unanswered' });
  }
  const ahead = game.context.setup.computer?.script ?? [];
  const at = setup.computer?.script?.find((cell) => !ahead.some((to) => isSameCell(cell, to)));
  return at ? refuse({ code: 'save-setup', cause: { code: 'script-repeats', at } }) : accept(game);
}

/** The schema has checked the form of every coordinate. */
function cellOf(text: string): Coordinate {
  return unwrap(parseCoordinate(text));
}
