import { firstBerth } from './bits.ts';
import { NONE, type PartialLayout } from './partial-layout.ts';
import { add } from './vectors.ts';

export interface Explainer {
  /** Is called with ships on all the hits, and gives the number of layouts that they lead to. */
  complete(): number;
  /** Ends the search early. */
  isDone(): boolean;
  /** Gets those layouts credited to the berths on the hits. */
  readonly tally?: Float64Array;
}

/** Lays ships on all the hits in every possible way, and sums the layouts that they lead to. */
export function explainHits(partial: PartialLayout, explainer: Explainer): number {
  const hit = partial.nextHit();
  if (hit === NONE) return explainer.complete();

  const { open, index } = partial;
  const covering = index.covering(hit);
  let layouts = 0;
  partial.work += index.words;
  for (let word = 0; word < index.words; word++) {
    let bits = (open[word] as number) & (covering[word] as number);
    for (; bits !== 0 && !explainer.isDone(); bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      if (!partial.canAfford(berth)) continue;
      partial.lay(berth);
      const found = explainHits(partial, explainer);
      partial.lift();
      if (explainer.tally) add(explainer.tally, berth, found);
      layouts += found;
    }
  }
  return layouts;
}
