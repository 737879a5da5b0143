import type { Kind } from './atlas.ts';
import { countIn, countWithout, exclude, firstBerth } from './bits.ts';
import type { Census } from './census.ts';
import { Draft } from './draft.ts';
import { explainHits } from './explain.ts';
import type { Position } from './position.ts';
import { add } from './sums.ts';

/** Counts every layout, or gives up when the work passes `budget`. */
export function countLayouts(position: Position, budget: number): Census | undefined {
  const draft = new Draft(position);
  const tally = new Float64Array(32 * position.atlas.words);
  const layouts = explainHits(draft, {
    tally,
    complete: () => countUntouched(draft, tally, budget),
    isDone: () => draft.work > budget,
  });
  return draft.work <= budget ? { layouts, tally } : undefined;
}

/** The ways to lay the ships that are left when every hit is explained. */
function countUntouched(draft: Draft, tally: Float64Array, budget: number): number {
  if (draft.shipsWaiting === 0) return 1;
  const kind = draft.nextKind();
  if (draft.shipsWaiting === 1) return countLast(draft, tally, kind);
  if (draft.shipsWaiting === 2) {
    if (draft.waiting(kind) === 2) return countPairs(draft, tally, kind, kind) / 2;
    const other = draft.nextKind(kind.index + 1);
    countPairs(draft, tally, other, kind);
    return countPairs(draft, tally, kind, other);
  }

  const { open } = draft;
  let layouts = 0;
  let room = countIn(open, kind);
  for (let word = kind.start; word < kind.end; word++) {
    for (; open[word] !== 0 && room >= draft.waiting(kind) && draft.work <= budget; room--) {
      const berth = firstBerth(word, open[word] as number);
      draft.lay(berth);
      const found = countUntouched(draft, tally, budget);
      draft.lift();
      // Sister ships are interchangeable, so they take only the berths after this one.
      exclude(open, berth);
      add(tally, berth, found);
      layouts += found;
    }
  }
  return layouts;
}

function countLast(draft: Draft, tally: Float64Array, kind: Kind): number {
  let layouts = 0;
  for (let word = kind.start; word < kind.end; word++) {
    for (let bits = draft.open[word] as number; bits !== 0; bits &= bits - 1) {
      add(tally, firstBerth(word, bits), 1);
      layouts++;
    }
  }
  draft.work += layouts;
  return layouts;
}

/** Credits each berth of `kind` with the berths that it leaves for `other`, 32 at a time. */
function countPairs(draft: Draft, tally: Float64Array, kind: Kind, other: Kind): number {
  const { open, atlas } = draft;
  let pairs = 0;
  for (let word = kind.start; word < kind.end; word++) {
    for (let bits = open[word] as number; bits !== 0; bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      const partners = countWithout(open, atlas.conflicts(berth), other);
      add(tally, berth, partners);
      pairs += partners;
      draft.work += other.end - other.start + 1;
    }
  }
  return pairs;
}
