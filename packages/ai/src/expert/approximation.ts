import { berthsIn, countIn, firstBerth } from '../inference/bits.ts';
import { explainHits } from '../inference/explain.ts';
import { PartialLayout } from '../inference/partial-layout.ts';
import { type Position, untouchedBerths } from '../inference/position.ts';
import { add, addToEach } from '../inference/vectors.ts';
import { PairCorrection } from './pair-correction.ts';

/** One way to lay ships on all the hits. */
export interface Explanation {
  readonly berths: readonly number[];
  /** Summed up in place as a count or a mass, then divided by the total. */
  chance: number;
}

export interface Approximation {
  /** About how many layouts fit. */
  readonly layouts: number;
  /** Each berth's chance of holding a ship. */
  readonly chances: Float64Array;
  readonly explanations: readonly Explanation[];
}

const EXPLAINING_BUDGET = 2_000_000;

/** Less than this is what rounding leaves of a difference that is really 0. */
const RESIDUE = 1e-11;

/**
 * The chances with all layouts equally likely: in microseconds, where `infer` takes milliseconds.
 * Ships are laid on the hits in every way, and the untouched ones are counted each on its own, then
 * corrected pair by pair. Nothing is returned where there are too many ways, or none.
 */
export function approximate(position: Position): Approximation | undefined {
  const { squadrons, words } = position.index;
  const partial = new PartialLayout(position);
  const untouched = untouchedBerths(position);
  let pairs: PairCorrection | undefined;
  const explanations: Explanation[] = [];
  const tally = new Float64Array(32 * words);
  const rooms = new Float64Array(squadrons.length);
  // An explanation blocks only a few untouched berths. So its layouts are added to the whole
  // squadron at once, and then subtracted from the blocked berths.
  const credits = new Float64Array(squadrons.length);

  const complete = (): number => {
    let layouts = 1;
    for (const squadron of squadrons) {
      const room = countIn(partial.open, squadron);
      rooms[squadron.rank] = room;
      for (let ship = 1; ship <= partial.waiting(squadron); ship++) layouts *= room / ship;
    }
    if (layouts === 0) return 0;
    pairs ??= new PairCorrection(position, untouched);
    layouts = pairs.withoutClashes(partial, layouts);
    for (const squadron of squadrons) {
      if (partial.waiting(squadron) === 0) continue;
      const share = (layouts / (rooms[squadron.rank] as number)) * partial.waiting(squadron);
      add(credits, squadron.rank, share);
      for (let word = squadron.start; word < squadron.end; word++) {
        let blocked = (untouched[word] as number) & ~(partial.open[word] as number);
        for (; blocked !== 0; blocked &= blocked - 1, partial.work += 2) {
          add(tally, firstBerth(word, blocked), -share);
        }
      }
    }
    explanations.push({ berths: partial.laid.slice(), chance: layouts });
    return layouts;
  };
  const isDone = (): boolean => partial.work > EXPLAINING_BUDGET;
  const layouts = explainHits(partial, { tally, complete, isDone });
  if (isDone() || layouts === 0 || !Number.isFinite(layouts)) return undefined;

  for (const squadron of squadrons) {
    addToEach(tally, berthsIn(untouched, squadron), credits[squadron.rank] as number);
  }
  for (let berth = 0; berth < tally.length; berth++) {
    const chance = (tally[berth] as number) / layouts;
    tally[berth] = chance > RESIDUE ? chance : 0;
  }
  for (const explanation of explanations) explanation.chance /= layouts;
  pairs?.correct(tally);
  return { layouts, chances: tally, explanations };
}
