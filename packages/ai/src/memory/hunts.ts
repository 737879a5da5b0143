// What past games tell of how the enemy hunts.
import { cellsOf, covers, indexOf, proximityOf, type Rules, type Ship } from '@battleship/engine';
import { power } from '../inference/vectors.ts';
import type { PastGame } from './memory.ts';

/** The order in which the enemy searched one board. */
export interface HuntOrder {
  /** By cell: the hunting shots before it, unless it was fired at to finish a ship, or never. */
  readonly ranks: readonly (number | 'finishing' | 'never')[];
  /** The cells that were hunted, and those that were never fired at. */
  readonly length: number;
  readonly unfired: number;
}

/** A hunt counts for this much of the one after it. */
const FADING = 0.8;

/** A find at the usual time is counted in as this much of a hunt, so that one hunt proves little. */
const DOUBT = 0.5;

/** A place's weight grows with this power of the time until it is found. */
const SHARPNESS = 12;

/** The weight for lying across a ship of the last game, where an enemy that learns looks first. */
const USED_LAST = 0.2;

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

/** How much a ship gains by a place: the later the past hunts would have found it there, the more. */
export function evasionOf(rules: Rules, games: readonly PastGame[]): (ship: Ship) => number {
  const hunts = games.map(huntOrderOf);
  return (ship) => {
    const cells = cellsOf(ship).map((at) => indexOf(rules, at));
    const usual = (rules.rows * rules.columns) / (cells.length + 1);
    let [sum, count] = [0, 0];
    for (const hunt of hunts) {
      const rank = findOf(hunt, cells);
      [sum, count] = [FADING * sum + (rank ?? 0), FADING * count + Number(rank !== undefined)];
    }
    const lateness = (sum / usual + DOUBT) / (count + DOUBT);
    const wasUsed = games.at(-1)?.ownShips.some((own) => proximityOf(own, ship) === 'overlap');
    return power(lateness, SHARPNESS) * (wasUsed ? USED_LAST : 1);
  };
}

/** When this hunt would have found a ship on these cells, unless finishing shots hid that. */
function findOf(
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
