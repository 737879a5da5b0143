import { type Fleet, fleetWithout, squadronsOf } from './fleet.ts';
import { coordinateOf, type Dimensions, indexOf, isOnBoard } from './grid.ts';
import { checkLayout } from './placement.ts';
import { type Contact, PRESETS } from './rules.ts';
import { areaOf, cellsOf, directionsOf, layShip, type Ship } from './ship.ts';

/** The letters that no ship has claimed yet, in reading order; `.` elsewhere. */
type Unclaimed = readonly string[];

/** Finds the ships in a board string's cells, which say only where some ship is. */
export function splitIntoShips(board: Dimensions, letters: string, contact: Contact): Ship[] {
  const unclaimed = [...letters];
  const { fleet } = PRESETS.slagskip;
  const fleetCells = fleet.reduce((sum, size) => sum + areaOf(size), 0);
  const couldBeFleet = letters.replaceAll('.', '').length === fleetCells;
  const ships = couldBeFleet ? splitIntoFleet(board, unclaimed, fleet) : undefined;
  // One 3×6 ship has as many cells as the fleet, and is no fleet where ships may not touch.
  const rules = { ...PRESETS.slagskip, ...board, contact };
  return ships && !checkLayout(rules, ships) ? ships : splitIntoRectangles(board, unclaimed);
}

/** The first unclaimed cell must be some ship's top left, so trying each ship there misses nothing. */
function splitIntoFleet(board: Dimensions, unclaimed: Unclaimed, fleet: Fleet): Ship[] | undefined {
  const first = unclaimed.findIndex((letter) => letter !== '.');
  if (first < 0) return [];
  for (const { size } of squadronsOf(fleet)) {
    for (const direction of directionsOf(size)) {
      const ship = {
        ...layShip(size, coordinateOf(board, first), direction),
        letter: unclaimed[first],
      };
      if (!isOneLetter(board, unclaimed, ship)) continue;
      const rest = splitIntoFleet(
        board,
        claim(board, unclaimed, ship),
        fleetWithout(fleet, [ship]),
      );
      if (rest) return [ship, ...rest];
    }
  }
  return undefined;
}

function splitIntoRectangles(board: Dimensions, unclaimed: Unclaimed): Ship[] {
  const ship = largestRectangle(board, unclaimed);
  return ship ? [ship, ...splitIntoRectangles(board, claim(board, unclaimed, ship))] : [];
}

/** Of equals, the first in reading order, and then the flattest. */
function largestRectangle(board: Dimensions, unclaimed: Unclaimed): Ship | undefined {
  let largest: Ship | undefined;
  for (const [index, letter] of unclaimed.entries()) {
    if (letter === '.') continue;
    const { row, column } = coordinateOf(board, index);
    let columns = board.columns - column;
    for (let rows = 1; row + rows <= board.rows && columns > 0; rows++) {
      const start = index + (rows - 1) * board.columns;
      let run = 0;
      while (run < columns && unclaimed[start + run] === letter) run++;
      columns = run;
      if (rows * columns > (largest ? largest.rows * largest.columns : 0)) {
        largest = { row, column, rows, columns, letter };
      }
    }
  }
  return largest;
}

function isOneLetter(board: Dimensions, unclaimed: Unclaimed, ship: Ship): boolean {
  return cellsOf(ship).every(
    (at) => isOnBoard(board, at) && unclaimed[indexOf(board, at)] === ship.letter,
  );
}

function claim(board: Dimensions, unclaimed: Unclaimed, ship: Ship): Unclaimed {
  const left = [...unclaimed];
  for (const at of cellsOf(ship)) left[indexOf(board, at)] = '.';
  return left;
}
