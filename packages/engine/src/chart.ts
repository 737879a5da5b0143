import type { Board, Shot, ShotResult } from './board.ts';
import { type Fleet, fleetOfShips, fleetWithout } from './fleet.ts';
import { indexOf } from './grid.ts';
import type { Rules } from './rules.ts';
import { cellsOf, type Ship } from './ship.ts';

export type Mark = 'unknown' | ShotResult;

/** All that a shooter may know of one board. Plain data, so it can cross to a worker. */
export interface Chart {
  /** The game's rules, with the fleet that this board holds. */
  readonly rules: Rules;
  /** In reading order. Damage from a board string counts as hits. */
  readonly marks: readonly Mark[];
  /** The ships that were announced as sunk, in reading order. */
  readonly sunk: readonly Ship[];
  /** The fleet, less those in `sunk`. */
  readonly afloat: Fleet;
  /** The shots at this board, in order, with what the shooter was told. */
  readonly shots: readonly Shot[];
}

export function announced(rules: Rules, result: ShotResult): ShotResult {
  return result === 'sunk' && !rules.announce ? 'hit' : result;
}

/** Charts a board that holds `fleet`: by default, the ships that are on it. */
export function chartOf(
  rules: Rules,
  board: Board,
  fleet: Fleet = fleetOfShips(board.ships),
): Chart {
  // Letters and the order of placement would both tell of ships that are still hidden.
  const sunk = (rules.announce ? board.ships : [])
    .filter((ship) => board.isSunk(ship))
    .map(({ row, column, rows, columns }) => ({ row, column, rows, columns }))
    .sort((a, b) => indexOf(board, a) - indexOf(board, b));
  const marks = board.cells.map((cell): Mark => {
    if (!cell.firedAt) return 'unknown';
    return cell.ship ? 'hit' : 'miss';
  });
  for (const ship of sunk) {
    for (const at of cellsOf(ship)) marks[indexOf(board, at)] = 'sunk';
  }
  return {
    rules: { ...rules, fleet },
    marks,
    sunk,
    afloat: fleetWithout(fleet, sunk),
    shots: board.shots.map(({ at, result }) => ({ at, result: announced(rules, result) })),
  };
}
