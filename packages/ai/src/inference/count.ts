import type { IndexedSquadron } from './berth-index.ts';
import { countIn, countWithout, exclude, firstBerth } from './bits.ts';
import { explainHits } from './explain.ts';
import { PartialLayout } from './partial-layout.ts';
import type { Position } from './position.ts';
import { add } from './vectors.ts';

/** Layouts that fit a position, counted or estimated. */
export interface LayoutCount {
  readonly layouts: number;
  /** For each berth, the number of those layouts that have a ship in it. */
  readonly tally: Float64Array;
}

/** Counts every layout, or gives up when the work passes `budget`. */
export function countLayouts(position: Position, budget: number): LayoutCount | undefined {
  const partial = new PartialLayout(position);
  const tally = new Float64Array(32 * position.index.words);
  const layouts = explainHits(partial, {
    tally,
    complete: () => countUntouched(partial, tally, budget),
    isDone: () => partial.work > budget,
  });
  return partial.work <= budget ? { layouts, tally } : undefined;
}

/** The ways to lay the ships that are left when every hit is explained. */
function countUntouched(partial: PartialLayout, tally: Float64Array, budget: number): number {
  if (partial.shipsWaiting === 0) return 1;
  const squadron = partial.nextSquadron();
  if (partial.shipsWaiting === 1) return countLast(partial, tally, squadron);
  if (partial.shipsWaiting === 2) {
    if (partial.waiting(squadron) === 2) return countPairs(partial, tally, squadron, squadron) / 2;
    const other = partial.nextSquadron(squadron.rank + 1);
    countPairs(partial, tally, other, squadron);
    return countPairs(partial, tally, squadron, other);
  }

  const { open } = partial;
  let layouts = 0;
  let room = countIn(open, squadron);
  for (let word = squadron.start; word < squadron.end; word++) {
    while (open[word] !== 0 && room-- >= partial.waiting(squadron) && partial.work <= budget) {
      const berth = firstBerth(word, open[word] as number);
      partial.lay(berth);
      const found = countUntouched(partial, tally, budget);
      partial.lift();
      // Sister ships are interchangeable, so they take only the berths after this one.
      exclude(open, berth);
      add(tally, berth, found);
      layouts += found;
    }
  }
  return layouts;
}

function countLast(partial: PartialLayout, tally: Float64Array, squadron: IndexedSquadron): number {
  let layouts = 0;
  for (let word = squadron.start; word < squadron.end; word++) {
    for (let bits = partial.open[word] as number; bits !== 0; bits &= bits - 1) {
      add(tally, firstBerth(word, bits), 1);
      layouts++;
    }
  }
  partial.work += layouts;
  return layouts;
}

/** Credits each berth of `squadron` with the berths that it leaves for `other`, 32 at a time. */
function countPairs(
  partial: PartialLayout,
  tally: Float64Array,
  squadron: IndexedSquadron,
  other: IndexedSquadron,
): number {
  const { open, spacing } = partial;
  let pairs = 0;
  for (let word = squadron.start; word < squadron.end; word++) {
    for (let bits = open[word] as number; bits !== 0; bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      const partners = countWithout(open, spacing.conflicts(berth), other);
      add(tally, berth, partners);
      pairs += partners;
      partial.work += other.end - other.start + 1;
    }
  }
  return pairs;
}
