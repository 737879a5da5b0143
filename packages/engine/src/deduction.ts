import type { Chart } from './chart.ts';
import { squadronsOf } from './fleet.ts';
import { type Coordinate, coordinateOf, indexOf, isOnBoard } from './grid.ts';
import { canCoexist, placementsOf } from './placement.ts';
import { cellsOf, type Ship, type ShipSize } from './ship.ts';

/** A place where one ship could lie, as far as the chart shows. */
export interface Berth {
  readonly ship: Ship;
  /** Its cells, by their place in reading order. */
  readonly cells: readonly number[];
  /** How many of them are hits. */
  readonly hits: number;
}

/** Every place for a ship of this size that contradicts no mark, leaving other afloat ships aside. */
export function berthsOf(chart: Chart, size: ShipSize): Berth[] {
  const { rules, marks } = chart;
  const closed = closedCells(chart);
  const nearHit = cellsNearHits(chart);
  const berths: Berth[] = [];
  for (const ship of placementsOf(rules, size)) {
    const cells = openCellsOf(chart, closed, ship);
    if (!cells) continue;
    let hits = 0;
    for (const cell of cells) if (marks[cell] === 'hit') hits++;
    // A ship with every cell hit would have been announced.
    if (rules.announce && hits === cells.length) continue;
    if (cells.some((cell) => nearHit[cell]) && touchesHit(chart, ship)) continue;
    berths.push({ ship, cells, hits });
  }
  return berths;
}

/** The cells not yet fired at where no ship that is afloat has a berth. */
export function emptyCellsOf(chart: Chart): Coordinate[] {
  const berths = squadronsOf(chart.afloat).flatMap(({ size }) => berthsOf(chart, size));
  const reachable = new Set(berths.flatMap((berth) => berth.cells));
  return chart.marks.flatMap((mark, index) =>
    mark === 'unknown' && !reachable.has(index) ? [coordinateOf(chart.rules, index)] : [],
  );
}

/** The cells around a ship that the contact rule keeps clear of other ships. */
export function marginOf(rules: Chart['rules'], ship: Ship): Coordinate[] {
  const { row, column, rows, columns } = ship;
  const margin: Coordinate[] = [];
  const keepClear = (at: Coordinate): void => {
    const neighbour = { row: at.row, column: at.column, rows: 1, columns: 1 };
    if (isOnBoard(rules, at) && !canCoexist(rules.contact, ship, neighbour)) margin.push(at);
  };
  for (let along = column - 1; along <= column + columns; along++) {
    keepClear({ row: row - 1, column: along });
    keepClear({ row: row + rows, column: along });
  }
  for (let down = row; down < row + rows; down++) {
    keepClear({ row: down, column: column - 1 });
    keepClear({ row: down, column: column + columns });
  }
  return margin;
}

function closedCells({ rules, marks, sunk }: Chart): boolean[] {
  const closed = marks.map((mark) => mark === 'miss');
  for (const ship of sunk) {
    for (const at of [...cellsOf(ship), ...marginOf(rules, ship)])
      closed[indexOf(rules, at)] = true;
  }
  return closed;
}

/** Only a ship on one of these can break the contact rule against a hit. */
function cellsNearHits({ rules, marks }: Chart): boolean[] {
  const near = marks.map(() => false);
  for (const [index, mark] of marks.entries()) {
    if (mark !== 'hit') continue;
    const hit = { ...coordinateOf(rules, index), rows: 1, columns: 1 };
    for (const at of marginOf(rules, hit)) near[indexOf(rules, at)] = true;
  }
  return near;
}

function openCellsOf(
  { rules }: Chart,
  closed: readonly boolean[],
  ship: Ship,
): number[] | undefined {
  const cells: number[] = [];
  for (let row = ship.row; row < ship.row + ship.rows; row++) {
    const start = row * rules.columns + ship.column;
    for (let cell = start; cell < start + ship.columns; cell++) {
      if (closed[cell]) return undefined;
      cells.push(cell);
    }
  }
  return cells;
}

/** A hit just outside a ship belongs to another ship, which the contact rule may forbid. */
function touchesHit({ rules, marks }: Chart, ship: Ship): boolean {
  return marginOf(rules, ship).some((at) => marks[indexOf(rules, at)] === 'hit');
}
