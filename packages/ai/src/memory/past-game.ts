// A past game, and what it tells of how the enemy hunts.
import {
  type Chart,
  type Coordinate,
  cellsOf,
  covers,
  indexOf,
  proximityOf,
  type Ship,
} from '@battleship/engine';

/** A remembered game, read back. */
export interface PastGame {
  /** The enemy's board at the end, with every ship that was seen marked as sunk. */
  readonly enemy: Chart;
  readonly ownShots: readonly Coordinate[];
  readonly ownShips: readonly Ship[];
  readonly enemyShots: readonly Coordinate[];
}

/** The order in which the enemy searched one board. */
export interface HuntOrder {
  /** By cell: the hunting shots before it, unless it was fired at to finish a ship, or never. */
  readonly ranks: readonly (number | 'finishing' | 'never')[];
  /** The cells that were hunted, and those that were never fired at. */
  readonly length: number;
  readonly unfired: number;
}

/** A shot beside a hit on a ship that may be afloat is fired to finish it. The others hunt. */
export function huntOrderOf({ enemy: { rules }, ownShips, enemyShots }: PastGame): HuntOrder {
  const ranks = new Array<HuntOrder['ranks'][number]>(rules.rows * rules.columns).fill('never');
  let [length, hits]: [number, Ship[]] = [0, []];
  for (const at of enemyShots) {
    const cell = { ...at, rows: 1, columns: 1 };
    const isFinishing = hits.some((hit) => proximityOf(hit, cell) === 'side');
    ranks[indexOf(rules, at)] = isFinishing ? 'finishing' : length++;
    const ship = ownShips.find((own) => covers(own, at));
    if (!ship) continue;
    hits.push(cell);
    const isSunk = cellsOf(ship).every((part) => ranks[indexOf(rules, part)] !== 'never');
    if (isSunk && rules.announce) hits = hits.filter((hit) => !covers(ship, hit));
  }
  return { ranks, length, unfired: ranks.length - enemyShots.length };
}

/** When this hunt would have found a ship on these cells, unless finishing shots hid that. */
export function findOf(
  { ranks, length, unfired }: HuntOrder,
  cells: readonly number[],
): number | undefined {
  const met = cells.map((cell) => ranks[cell]);
  const first = Math.min(...met.filter((rank) => typeof rank === 'number'));
  if (first < length) return first + 1;
  if (met.includes('finishing')) return undefined;
  // As if the hunt had gone on at random.
  return length + unfired / (cells.length + 1);
}
