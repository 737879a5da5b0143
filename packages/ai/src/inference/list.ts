import { exclude, excludeAll, firstBerth } from './bits.ts';
import { explainHits } from './explain.ts';
import { PartialLayout } from './partial-layout.ts';
import type { Position } from './position.ts';

/**
 * The layouts that fit a position, each as its berths. The search stops as soon as it has `limit`
 * of them. Nothing is returned if the budget runs out before that.
 */
export function listLayouts(
  position: Position,
  limit: number,
  budget: number,
): number[][] | undefined {
  const partial = new PartialLayout(position);
  const layouts: number[][] = [];
  const isDone = (): boolean => layouts.length >= limit || partial.work > budget;
  const complete = (): number => {
    if (partial.shipsWaiting === 0) {
      layouts.push([...partial.laid]);
      return 1;
    }
    const before = layouts.length;
    const { open } = partial;
    const { start, end } = partial.nextSquadron();
    for (let word = start; word < end; word++) {
      while (open[word] !== 0 && !isDone()) {
        const berth = firstBerth(word, open[word] as number);
        partial.lay(berth);
        complete();
        partial.lift();
        exclude(open, berth);
      }
    }
    return layouts.length - before;
  };
  explainHits(partial, { isDone, complete });
  return layouts.length >= limit || partial.work <= budget ? layouts : undefined;
}

/** Whether a search within the budget proves that no layout has a ship on the cell. */
export function isSurelySea(position: Position, cell: number, budget: number): boolean {
  return listLayouts({ ...position, hits: [cell, ...position.hits] }, 1, budget)?.length === 0;
}

/** Whether a search within the budget proves that every layout has a ship on the cell. */
export function isSurelyShip(position: Position, cell: number, budget: number): boolean {
  const open = position.open.slice();
  excludeAll(open, position.index.covering(cell));
  return listLayouts({ ...position, open }, 1, budget)?.length === 0;
}
