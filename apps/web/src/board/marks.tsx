import {
  type Coordinate,
  coordinateOf,
  type Dimensions,
  type Mark,
  type Shot,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { UNIT } from './hull.tsx';

// Each shape starts from the middle of its cell.
const ring = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 10${2 * radius} 0a${radius} ${radius} 0 10${-2 * radius} 0`;
const BURST = 'm0-14l3 7 7-4-2 8 7 3-7 3 3 8-8-3-3 7-3-7-8 3 3-8-7-3 7-3-2-8 7 4z';
const CROSS = 'm-6-6l12 12m0-12l-12 12';
const BRACKETS = 'M-18-9v-9h9M9-18h9v9M18 9v9h-9M-9 18h-9v-9';

/** Each mark has a shape of its own: a ring, a burst, a cross. */
const LAYERS: readonly (readonly [Mark, string, string])[] = [
  ['miss', 'ripple', ring(9)],
  ['miss', 'plunge', ring(3.5)],
  ['hit', 'burst', BURST],
  ['hit', 'flame', ring(4)],
  ['sunk', 'cross', CROSS],
];

/** All marks of a kind share a path. An element for each would make a full board slow to lay out. */
export function Marks({ board, marks }: { board: Dimensions; marks: readonly Mark[] }): VNode {
  return (
    <g class="marks">
      {LAYERS.map(([kind, layer, shape]) => {
        const shapes = marks.map((mark, index) =>
          mark === kind ? `M${centreOf(coordinateOf(board, index))}${shape}` : '',
        );
        return marks.includes(kind) && <path key={layer} class={layer} d={shapes.join('')} />;
      })}
    </g>
  );
}

/** Frames a shot of the latest turn, and plays its splash or blast once. */
export function Impact({ at, result }: Shot): VNode {
  return (
    <g class={`impact ${result}`} transform={`translate(${centreOf(at)})`}>
      <circle class="wave" r="30" />
      <circle class="wave late" r="20" />
      {result !== 'miss' && <path class="blast" d={BURST} />}
      <path class="brackets" d={BRACKETS} />
    </g>
  );
}

function centreOf({ row, column }: Coordinate): string {
  return `${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}`;
}
