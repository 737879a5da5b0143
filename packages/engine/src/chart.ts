import type { Board, Shot, ShotResult } from './board.ts';
import { type Fleet, fleetOfShips, fleetWithout } from './fleet.ts';
import { type Coordinate, indexOf, isOnBoard } from './grid.ts';
import type { Refusal } from './refusal.ts';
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
  const wrecks = rules.announce ? board.ships.filter((ship) => board.isSunk(ship)) : [];
  const sunk = asAnnounced(rules, wrecks);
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

/** Why a shot here is not allowed, if it is not. */
export function checkShot({ rules, marks }: Chart, at: Coordinate): Refusal | undefined {
  if (!isOnBoard(rules, at)) return { code: 'shot-off-board' };
  return marks[indexOf(rules, at)] === 'unknown' ? undefined : { code: 'shot-repeated' };
}

/** The chart once the shooter has been told of one more shot, and of the ship if it sank one. */
export function chartAfter(chart: Chart, shot: Shot, wreck?: Ship): Chart {
  const { rules, sunk, afloat } = chart;
  const marks = chart.marks.with(indexOf(rules, shot.at), shot.result);
  const shots = [...chart.shots, shot];
  if (!wreck) return { rules, marks, sunk, afloat, shots };
  for (const at of cellsOf(wreck)) marks[indexOf(rules, at)] = 'sunk';
  return {
    rules,
    marks,
    sunk: asAnnounced(rules, [...sunk, wreck]),
    afloat: fleetWithout(afloat, [wreck]),
    shots,
  };
}

/** Letters and the order of placement would both tell of ships that are still hidden. */
function asAnnounced(rules: Rules, wrecks: readonly Ship[]): Ship[] {
  return wrecks
    .map(({ row, column, rows, columns }) => ({ row, column, rows, columns }))
    .sort((a, b) => indexOf(rules, a) - indexOf(rules, b));
}
