import type { Board } from '../model/board.ts';
import {
  type Cell,
  groupsOf,
  isSameCell,
  layoutsOf,
  optionsOf,
  type Ship,
  tally,
} from '../model/ships.ts';
import { hasShapeOf, readBoard } from './display.ts';
import type { Run } from './run.ts';

/** With this many ships, two fleets are never the same by chance. */
const DISTINCTIVE_FLEET = 8;

/** Fills in `enemy` from the answer to spying before the first shot, and judges the fleet. */
export function learnFleet(run: Run, enemy: Board, own: Board): void {
  const { setup } = enemy;
  const [board] = run.all('board');
  const empty = enemy.grid('sea');
  const grid = board && hasShapeOf(board.grid, empty) ? readBoard(run, board, empty) : empty;
  const cells = grid.flatMap((looks, row) =>
    looks.flatMap((look, column) => (look === 'ship' ? [{ row, column }] : [])),
  );
  if (cells.length === 0) {
    run.fail('spia', run.words.noShipsShown, run.words.computersShips(run.dialogue.symbols.ship));
    return;
  }
  if (cells.length === own.ships.flat().length && cells.every((cell) => own.shipAt(cell))) {
    if (setup.fleet.length >= DISTINCTIVE_FLEET)
      run.fail(
        'spia',
        run.words.usersShipsShown,
        run.words.computersShips(run.dialogue.symbols.ship),
      );
    return;
  }

  const { contact } = run.dialogue;
  const layouts = layoutsOf(cells, setup.fleet, contact);
  const isLegal = layouts.length > 0;
  const expected = run.words.fleetOf[contact](optionsOf(setup)[2][1] as string);
  run.check('fleet-legal', isLegal, run.words.fleetIllegal[contact], expected, board?.text);
  enemy.lay(isLegal ? layouts : [groupsOf(cells)]);
  enemy.known = isLegal ? 'ships' : 'cells';
}

/**
 * Spying does not show where one of two touching ships ends. So after the shot at `cell`, keeps the
 * layouts that best agree with the result, the board and the list that the program gave.
 */
export function narrowLayouts(run: Run, enemy: Board, cell: Cell): void {
  if (enemy.layouts.length < 2 || !enemy.shipAt(cell)) return;
  const saysSunk = run.all('result')[0]?.result === 'sunk';
  const grid = run.all('board').at(-1)?.grid;
  const listed = run.all('list')[0]?.counts.toSorted(([a], [b]) => a - b);
  const agreementOf = (ships: readonly Ship[]): number => {
    const sunk = ships.filter((ship) => enemy.isSunk(ship));
    const afloat = ships.filter((ship) => !sunk.includes(ship));
    const isDrawnRight = (ship: Ship): boolean =>
      ship.every(({ row, column }) => (grid?.[row]?.[column] === 'sunk') === sunk.includes(ship));
    return [
      sunk.flat().some((part) => isSameCell(part, cell)) === saysSunk,
      ships.every(isDrawnRight),
      tally(afloat.map(({ length }) => length)).join() === listed?.join(),
    ].filter(Boolean).length;
  };
  const agreements = enemy.layouts.map(agreementOf);
  const best = agreements.reduce((a, b) => Math.max(a, b));
  enemy.lay(enemy.layouts.filter((_, index) => agreements[index] === best));
}
