import { exclude, firstBerth } from './bits.ts';
import { Draft } from './draft.ts';
import { explainHits } from './explain.ts';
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
  const draft = new Draft(position);
  const layouts: number[][] = [];
  const isDone = (): boolean => layouts.length >= limit || draft.work > budget;
  const complete = (): number => {
    if (draft.shipsWaiting === 0) {
      layouts.push([...draft.laid]);
      return 1;
    }
    const before = layouts.length;
    const { open } = draft;
    const { start, end } = draft.nextKind();
    for (let word = start; word < end; word++) {
      while (open[word] !== 0 && !isDone()) {
        const berth = firstBerth(word, open[word] as number);
        draft.lay(berth);
        complete();
        draft.lift();
        exclude(open, berth);
      }
    }
    return layouts.length - before;
  };
  explainHits(draft, { isDone, complete });
  return layouts.length >= limit || draft.work <= budget ? layouts : undefined;
}
