import type { Ship } from '@battleship/engine';
import type { VNode } from 'preact';
import { ShipAt, UNIT } from '../board/hull.tsx';
import type { Selecting } from './use-selection.ts';

/** A frame round the selected ship where it lies, and its likeness where it would land. */
export function Preview({ selection, preview }: Selecting): VNode {
  return (
    <>
      {selection?.from && <Footprint ship={selection.from} kind="selected" />}
      {preview && (
        <>
          <Footprint ship={preview.ship} kind={preview.refusal ? 'refused' : 'preview'} />
          <ShipAt ship={preview.ship} state={preview.refusal ? 'refused' : 'preview'} />
        </>
      )}
    </>
  );
}

function Footprint({ ship, kind }: { ship: Ship; kind: string }): VNode {
  return (
    <rect
      class={`footprint ${kind}`}
      x={ship.column * UNIT}
      y={ship.row * UNIT}
      width={ship.columns * UNIT}
      height={ship.rows * UNIT}
    />
  );
}
