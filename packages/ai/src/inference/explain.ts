import { add, firstBerth } from './bits.ts';
import { type Draft, NONE } from './draft.ts';

/**
 * Lays ships on all the hits in every possible way. `complete` gives the number of layouts that
 * each way leads to, and `tally` credits them to the ships on the hits. Returns their sum, which
 * is only a part of it if the draft's work has passed `budget`.
 */
export function explainHits(
  draft: Draft,
  tally: Float64Array,
  budget: number,
  complete: () => number,
): number {
  const hit = draft.nextHit();
  if (hit === NONE) return complete();
  if (draft.shipsWaiting === 0) return 0;

  const { open, atlas } = draft;
  const covering = atlas.covering(hit);
  let layouts = 0;
  draft.work += atlas.words;
  for (let word = 0; word < atlas.words; word++) {
    let bits = (open[word] as number) & (covering[word] as number);
    for (; bits !== 0 && draft.work <= budget; bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      draft.lay(berth);
      const found = explainHits(draft, tally, budget, complete);
      draft.lift();
      add(tally, berth, found);
      layouts += found;
    }
  }
  return layouts;
}
