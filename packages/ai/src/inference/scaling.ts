import { berthsIn } from './bits.ts';
import type { Position } from './position.ts';
import { sumOf } from './vectors.ts';

const MAX_ROUNDS = 40;

/**
 * A rough chance for each berth that needs no whole layout, so it exists on any board. Iterative
 * scaling makes the chances add up: to one on a hit, to at most one on any other cell, and to
 * the number of ships within each squadron. It starts from the `weights`, or from equal ones.
 */
export function scaledChances(
  position: Position,
  budget: number,
  weights?: Float64Array,
): Float64Array {
  const { index, marks, open, afloat } = position;
  const chances = new Float64Array(32 * index.words);
  const berthsOfSquadron = index.squadrons.map((squadron) => berthsIn(open, squadron));
  const berthsOnCell = marks.map((): number[] => []);
  let roundWork = 1;
  for (const berth of berthsOfSquadron.flat()) {
    chances[berth] = Math.max(LEAST_CHANCE, weights?.[berth] ?? 1);
    for (const cell of index.cellsAt(berth)) berthsOnCell[cell]?.push(berth);
    roundWork += 2 * index.cellsAt(berth).length;
  }

  const scaleSquadrons = (): void => {
    for (const [rank, berths] of berthsOfSquadron.entries()) {
      scale(chances, berths, (afloat[rank] as number) / sumOf(chances, berths));
    }
  };
  scaleSquadrons();
  for (let round = 0; round < Math.min(MAX_ROUNDS, budget / roundWork); round++) {
    for (const [cell, berths] of berthsOnCell.entries()) {
      const sum = sumOf(chances, berths);
      if (sum > 1 || marks[cell] === 'hit') scale(chances, berths, 1 / sum);
    }
    scaleSquadrons();
  }
  return chances;
}

/** Scaling never takes a berth's chance to 0, because only a search can prove a berth impossible. */
const LEAST_CHANCE = 1e-12;

function scale(chances: Float64Array, berths: readonly number[], factor: number): void {
  for (const berth of berths) {
    chances[berth] = Math.max(LEAST_CHANCE, (chances[berth] as number) * factor);
  }
}
