import { type Ship, type ShipSize, sizeOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { memo } from '../ui/memo.ts';

/** The side of a cell, in the units of every drawing. */
export const UNIT = 40;

export type ShipState = 'afloat' | 'sunk' | 'sinking' | 'lifted' | 'preview' | 'refused';

/** Seen from above, round the origin, with the bow to the right. */
const Hull = memo(({ length, width }: ShipSize): VNode => {
  const reach = (length * UNIT) / 2 - 3;
  if (width > 1) return carrier(reach, (width * UNIT) / 2 - 5);
  return length === 3 ? submarine(reach) : warship(length, reach);
});

/** A ship where it lies on the board. */
export function ShipAt({ ship, state }: { ship: Ship; state: ShipState }): VNode {
  const size = sizeOf(ship);
  const x = (ship.column + ship.columns / 2) * UNIT;
  const y = (ship.row + ship.rows / 2) * UNIT;
  return (
    <g transform={`translate(${x} ${y}) rotate(${ship.rows > ship.columns ? -90 : 0})`}>
      <g class={`ship ${state}`}>
        <Hull {...size} />
      </g>
    </g>
  );
}

/** A ship on its own, as tall as `--ship-cell` for each cell of its width. */
export function ShipPicture({ size, state }: { size: ShipSize; state: ShipState }): VNode {
  const [width, height] = [size.length * UNIT, size.width * UNIT];
  return (
    <svg
      class="ship-picture"
      style={{ '--length': size.length }}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      <g class={`likeness ${state}`}>
        <Hull {...size} />
      </g>
    </svg>
  );
}

function outline(reach: number, beam: number): string {
  const bow = Math.min(reach * 1.1, 44);
  const stern = Math.min(reach * 0.5, 22);
  const side = (sign: number): [string, string, string, string] => [
    `${reach - bow * 0.35} ${sign * beam}`,
    `${reach - bow} ${sign * beam}`,
    `${stern - reach} ${sign * beam}`,
    `${-reach} ${sign * beam}`,
  ];
  const [port, starboard] = [side(-1), side(1)];
  return `M${reach} 0Q${port[0]} ${port[1]}L${port[2]}Q${port[3]} ${-reach} ${-beam * 0.4}V${beam * 0.4}Q${starboard[3]} ${starboard[2]}L${starboard[1]}Q${starboard[0]} ${reach} 0z`;
}

function warship(length: number, reach: number): VNode {
  const beam = [10, 12][length - 1] ?? 14.5;
  const stations = Array.from({ length }, (_, index) => (index - (length - 1) / 2) * UNIT);
  const bridge = Math.floor((length - 1) / 2) + (length === 4 ? 1 : 0);
  return (
    <>
      <path class="hull" d={outline(reach, beam)} />
      <path class="deck" d={outline(reach - 4.5, beam - 3.2)} transform="translate(-1 0)" />
      {stations.map((x, index) => {
        // The outermost fittings stand in from the narrow ends.
        const at = x * (1 - 0.45 / length) - 3;
        if (index === bridge) return wheelhouse(at, length > 2 ? 1 : length * 0.2 + 0.35);
        const isFunnel = length > 2 && index > 0 && index < bridge && (bridge - index) % 2 === 1;
        return isFunnel ? funnels(at) : turret(at, index > bridge ? 1 : -1, length > 2 ? 1 : 0.75);
      })}
    </>
  );
}

function wheelhouse(x: number, scale: number): VNode {
  return (
    <g key={x} transform={`translate(${x} 0) scale(${scale})`}>
      <path class="fitting" d="M-17-8H9l8 4.5v7L9 8h-26z" />
      <path class="upper" d="M-6-5H7l4 3v4L7 5H-6z" />
      <path class="line" d="M-11-11v22M-11 0H1" />
    </g>
  );
}

function funnels(x: number): VNode {
  return (
    <g key={x} transform={`translate(${x} 0)`}>
      <rect class="fitting" x="-15" y="-7" width="32" height="14" rx="4" />
      <path class="stack" d="M-8 0h3M7 0h3" />
    </g>
  );
}

function turret(x: number, facing: number, scale: number): VNode {
  return (
    <g key={x} transform={`translate(${x} 0) scale(${facing * scale} ${scale})`}>
      <path class="gun" d="M0-2.5h15M0 2.5h15" />
      <path class="fitting" d="M4-5.5v11L-3 7a7 7 0 010-14z" />
    </g>
  );
}

function submarine(reach: number): VNode {
  return (
    <>
      <path class="fins" d={`M${11 - reach}-11h-7v22h7zM28-15h6v30h-6z`} />
      <path
        class="hull"
        d={`M${-reach} 0Q-42-12-16-12H36C${reach + 7}-12 ${reach + 7} 12 36 12H-16Q-42 12 ${-reach} 0z`}
      />
      <rect class="deck" x="-38" y="-4.5" width="86" height="9" rx="4.5" />
      <path class="fitting" d="M-12 0Q-4-7 10-7a7 7 0 010 14Q-4 7-12 0z" />
      <path class="line" d="M3 0h.1M10 0h.1M-22-2v4M-28-2v4M30-2v4M36-2v4" />
    </>
  );
}

function carrier(reach: number, beam: number): VNode {
  const deck = (x: number, y: number): string =>
    `M${-x} ${9 - y}l9-9H${x - 38}L${x} ${-y * 0.3}V${y * 0.3}L${x - 38} ${y}H${9 - x}l-9-9z`;
  return (
    <>
      <path class="hull" d={deck(reach, beam)} />
      <path class="flight-deck" d={deck(reach - 4, beam - 4)} />
      <path class="runway" d={`M${10 - reach} 0H${reach - 10}`} />
      <rect class="fitting" x="-14" y={beam - 18} width="26" height="12" rx="3" />
      <rect class="upper" x="-3" y={beam - 15} width="10" height="6" rx="1.5" />
      {[-18, 0, 18].map((x) => (
        <path
          key={x}
          class="aircraft"
          transform={`translate(${x - 12} ${15 - beam}) rotate(55)`}
          d="M8 0L2-1.5-2-7h-2l1 5.5h-2L-7-4v8l2-2.5h2L-4 7h2l4-5.5z"
        />
      ))}
    </>
  );
}
