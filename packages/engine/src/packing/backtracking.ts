import { marginOf } from '../deduction.ts';
import { type Fleet, squadronsOf } from '../fleet.ts';
import { indexOf } from '../grid.ts';
import { placementsOf } from '../placement.ts';
import type { Rules } from '../rules.ts';
import { areaOf, cellsOf, type Ship } from '../ship.ts';
import type { Packing } from './packing.ts';

/** One way to lay a ship, with the cells that it covers and those that it closes to others. */
interface Option {
  readonly ship: Ship;
  readonly squadron: number;
  readonly hull: readonly number[];
  readonly footprint: readonly number[];
}

/**
 * Tries everything: each cell in reading order is some ship's top left, or nobody's. Gives the
 * ships, or nothing if there is no way or the budget ran out.
 */
export function backtrack({ rules, placed, budget }: Packing, fleet: Fleet): Ship[] | undefined {
  const squadrons = squadronsOf(fleet);
  const left = squadrons.map(({ count }) => count);
  const optionsAt = optionsByCell(rules, fleet);
  const closed = new Uint8Array(optionsAt.length);
  const failed = new Set<string>();
  budget.left -= 100 * optionsAt.length * squadrons.length;

  const close = (cells: readonly number[], change: number): void => {
    for (const cell of cells) closed[cell] = (closed[cell] as number) + change;
  };

  const search = (cell: number, cellsToLay: number): Ship[] | undefined => {
    if (cellsToLay === 0) return [];
    if (cell === closed.length || budget.left <= 0) return undefined;
    if (closed[cell]) return search(cell + 1, cellsToLay);

    budget.left -= 60 + (closed.length - cell) / 2;
    const { open, outline } = openCellsFrom(closed, cell);
    const situation = String.fromCharCode(cell, ...left, ...outline);
    if (open < cellsToLay || failed.has(situation)) return undefined;

    for (const { ship, squadron, hull, footprint } of optionsAt[cell] as Option[]) {
      const count = left[squadron] as number;
      if (count === 0 || hull.some((part) => closed[part])) continue;
      left[squadron] = count - 1;
      close(footprint, 1);
      const rest = search(cell + 1, cellsToLay - hull.length);
      if (rest) return [ship, ...rest];
      close(footprint, -1);
      left[squadron] = count;
    }
    failed.add(situation);
    return search(cell + 1, cellsToLay);
  };

  for (const ship of placed) close(footprintOf(rules, ship), 1);
  return search(
    0,
    fleet.reduce((sum, size) => sum + areaOf(size), 0),
  );
}

function optionsByCell(rules: Rules, fleet: Fleet): Option[][] {
  const options = Array.from({ length: rules.rows * rules.columns }, (): Option[] => []);
  for (const [squadron, { size }] of squadronsOf(fleet).entries()) {
    for (const ship of placementsOf(rules, size)) {
      const hull = cellsOf(ship).map((at) => indexOf(rules, at));
      options[indexOf(rules, ship)]?.push({
        ship,
        squadron,
        hull,
        footprint: footprintOf(rules, ship),
      });
    }
  }
  return options;
}

function footprintOf(rules: Rules, ship: Ship): number[] {
  return [...cellsOf(ship), ...marginOf(rules, ship)].map((at) => indexOf(rules, at));
}

/** How many cells from `first` on are open, and which, sixteen to a number. */
function openCellsFrom(closed: Uint8Array, first: number): { open: number; outline: number[] } {
  const outline: number[] = [];
  let open = 0;
  for (let start = first; start < closed.length; start += 16) {
    let bits = 0;
    for (let cell = start; cell < start + 16 && cell < closed.length; cell++) {
      if (closed[cell]) continue;
      bits |= 1 << (cell - start);
      open++;
    }
    outline.push(bits);
  }
  return { open, outline };
}
