import { areaOf } from '@battleship/engine';
import type { IndexedSquadron } from '../inference/berth-index.ts';
import { berthsIn } from '../inference/bits.ts';
import { type Position, sumByCell, untouchedBerths, woundedBerths } from '../inference/position.ts';
import { sumOf } from '../inference/vectors.ts';

/** The ships of one squadron that have not been hit. */
export interface UntouchedSquadron {
  readonly squadron: IndexedSquadron;
  readonly area: number;
  /** How many there are, on average: a hit may be of any ship. */
  readonly ships: number;
  readonly berths: readonly number[];
  /** Each cell's chance of holding one. */
  readonly density: Float64Array;
}

/** The chances, sorted into ships that are left to find and ships that are left to finish. */
export interface Belief {
  readonly position: Position;
  /** Each berth's chance of holding a ship. */
  readonly chances: Float64Array;
  /** The cells that may be fired at. */
  readonly cells: readonly number[];
  /** Smallest first. */
  readonly untouched: readonly UntouchedSquadron[];
  /** Their ships, all told. */
  readonly untouchedShips: number;
  /** Each cell's chance of holding a ship that has been hit. */
  readonly wounded: Float64Array;
}

/** Fewer ships than this are what rounding leaves of none. */
const FEWEST_SHIPS = 1e-9;

export function beliefOf(
  position: Position,
  chances: Float64Array,
  cells: readonly number[],
): Belief {
  const untouchedSet = untouchedBerths(position);
  const untouched: UntouchedSquadron[] = [];
  for (const squadron of position.index.squadrons) {
    const berths = berthsIn(untouchedSet, squadron);
    const ships = sumOf(chances, berths);
    if (ships < FEWEST_SHIPS) continue;
    const density = sumByCell(position, berths, chances);
    untouched.unshift({ squadron, area: areaOf(squadron.size), ships, berths, density });
  }
  const untouchedShips = untouched.reduce((sum, { ships }) => sum + ships, 0);
  const wounded = sumByCell(position, woundedBerths(position), chances);
  return { position, chances, cells, untouched, untouchedShips, wounded };
}
