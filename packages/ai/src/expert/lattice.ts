import { add } from '../inference/sums.ts';
import type { Quarry, Survey } from './survey.ts';

/**
 * How good a lattice each cell lies on, from 0 to 1. Every n-th diagonal meets every ship of length
 * n, and the lattice that earlier shots have begun is the one with its chances on the fewest cells.
 */
export function latticeOf(
  { position, cells }: Survey,
  { kind, density }: Quarry,
  choosiness: number,
): Float64Array {
  const { columns } = position.atlas.rules;
  const { length } = kind.size;
  const rising = (cell: number): number => (Math.floor(cell / columns) + (cell % columns)) % length;
  const falling = (cell: number): number =>
    length + ((Math.floor(cell / columns) + columns - (cell % columns)) % length);

  const focus = new Float64Array(2 * length);
  for (const cell of cells) {
    const square = (density[cell] as number) * (density[cell] as number);
    add(focus, rising(cell), square);
    add(focus, falling(cell), square);
  }
  const best = Math.max(...focus);
  const merits = new Float64Array(density.length);
  for (const cell of cells) {
    const own = Math.max(focus[rising(cell)] as number, focus[falling(cell)] as number);
    const lag = (1 - own / best) * choosiness;
    merits[cell] = 1 / (1 + lag * lag);
  }
  return merits;
}
