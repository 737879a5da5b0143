import type { View } from '@battleship/engine';
import type { VNode } from 'preact';
import { ShipAt, UNIT } from '../board/hull.tsx';
import { cellName, shipName } from '../names.ts';
import { capitalised, words } from '../words.ts';
import type { Handling } from './use-hand.ts';

/** The ship in hand where it would land. */
export function Preview({ ship, refusal }: NonNullable<Handling['preview']>): VNode {
  return (
    <>
      <rect
        class={refusal ? 'footprint refused' : 'footprint'}
        x={ship.column * UNIT}
        y={ship.row * UNIT}
        width={ship.columns * UNIT}
        height={ship.rows * UNIT}
      />
      <ShipAt ship={ship} state={refusal ? 'refused' : 'preview'} />
    </>
  );
}

/** The preview in words, or else what to do next. */
export function adviceFor({ own }: View, { hand, preview }: Handling, isDeadEnd: boolean): string {
  const { placement, reason } = words();
  if (isDeadEnd && !hand?.from) return placement.deadEnd;
  if (preview?.refusal) return `${capitalised(reason(preview.refusal))}.`;
  if (!hand) return placement.allPlaced;
  const ship = `${shipName(own.rules.fleet, hand.size)}, ${placement.directions[hand.direction]}`;
  return preview ? placement.fits(ship, cellName(preview.ship)) : placement.inHand(ship);
}
