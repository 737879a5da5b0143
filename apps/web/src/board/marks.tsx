import type { Coordinate, Mark, Shot } from '@battleship/engine';
import type { VNode } from 'preact';
import { UNIT } from './hull.tsx';

const BURST = 'M0-14l3 7 7-4-2 8 7 3-7 3 3 8-8-3-3 7-3-7-8 3 3-8-7-3 7-3-2-8 7 4z';
const CROSS = 'M-6-6 6 6M6-6-6 6';
const BRACKETS = 'M-18-9v-9h9M9-18h9v9M18 9v9h-9M-9 18h-9v-9';

/** Each mark has a shape of its own: a ring, a burst, a cross. */
export function MarkAt({ row, column, mark }: Coordinate & { mark: Mark }): VNode {
  return (
    <g class={`mark ${mark}`} transform={centreOf({ row, column })}>
      {mark === 'miss' && <circle class="ripple" r="9" />}
      {mark === 'miss' && <circle r="3.5" />}
      {mark === 'hit' && <path d={BURST} />}
      {mark === 'hit' && <circle r="4" />}
      {mark === 'sunk' && <path d={CROSS} />}
    </g>
  );
}

/** Frames the latest shot, and plays its splash or blast once. */
export function Impact({ at, result }: Shot): VNode {
  return (
    <g class={`impact ${result}`} transform={centreOf(at)}>
      <circle class="wave" r="30" />
      <circle class="wave late" r="20" />
      {result !== 'miss' && <path class="blast" d={BURST} />}
      <path class="brackets" d={BRACKETS} />
    </g>
  );
}

function centreOf({ row, column }: Coordinate): string {
  return `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT})`;
}
