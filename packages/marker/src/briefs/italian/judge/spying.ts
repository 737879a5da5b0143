import type { Board } from '../model/board.ts';
import { directionOf, groupsOf, optionsOf, tally } from '../model/ships.ts';
import { hasShapeOf, readBoard } from './display.ts';
import type { Run } from './run.ts';

/** With this many ships, two fleets are never the same by chance. */
const DISTINCTIVE_FLEET = 8;

/** Fills in `enemy` from the answer to `spia` before the first shot, and judges the fleet. */
export function learnFleet(run: Run, enemy: Board, own: Board): void {
  const { setup } = enemy;
  const [board] = run.all('board');
  const empty = enemy.grid('.');
  const grid = board && hasShapeOf(board.grid, empty) ? readBoard(run, board, empty) : empty;
  const cells = grid.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) => (symbol === 'X' ? [{ row, column }] : [])),
  );
  if (cells.length === 0) {
    run.fail('spia', run.words.noShipsShown, run.words.computersShips);
    return;
  }
  const asPlaced = own.grid('X').map((symbols) => symbols.replace('o', '.').replace('+', 'X'));
  if (grid.join() === asPlaced.join()) {
    if (setup.fleet.length >= DISTINCTIVE_FLEET)
      run.fail('spia', run.words.usersShipsShown, run.words.computersShips);
    return;
  }

  const ships = groupsOf(cells);
  const isLegal =
    ships.every(directionOf) &&
    tally(ships.map(({ length }) => length)).join() === tally(setup.fleet).join();
  const problem = run.words.fleetIllegal;
  const expected = run.words.fleetOf(optionsOf(setup)[2][1] as string);
  run.check('fleet-legal', isLegal, problem, expected, board?.text);
  for (const ship of ships) enemy.add(ship);
  enemy.known = isLegal ? 'ships' : 'cells';
}
