import { firstBerth } from './bits.ts';
import { type Draft, NONE } from './draft.ts';
import { add } from './sums.ts';

export interface Explainer {
  /** Is called with ships on all the hits, and gives the number of layouts that they lead to. */
  complete(): number;
  /** Ends the search early. */
  isDone(): boolean;
  /** Gets those layouts credited to the berths on the hits. */
  readonly tally?: Float64Array;
}

/** Lays ships on all the hits in every possible way, and sums the layouts that they lead to. */
export function explainHits(draft: Draft, explainer: Explainer): number {
  const hit = draft.nextHit();
  if (hit === NONE) return explainer.complete();

  const { open, atlas } = draft;
  const covering = atlas.covering(hit);
  let layouts = 0;
  draft.work += atlas.words;
  for (let word = 0; word < atlas.words; word++) {
    let bits = (open[word] as number) & (covering[word] as number);
    for (; bits !== 0 && !explainer.isDone(); bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      if (!draft.canAfford(berth)) continue;
      draft.lay(berth);
      const found = explainHits(draft, explainer);
      draft.lift();
      if (explainer.tally) add(explainer.tally, berth, found);
      layouts += found;
    }
  }
  return layouts;
}
