import { isSameSize, makeSize, type ShipSize, squadronsOf, type View } from '@battleship/engine';
import type { VNode } from 'preact';
import { ShipPicture } from '../board/hull.tsx';
import { shipName } from '../names.ts';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words.ts';
import type { Selection } from './selection.ts';

interface DockProps {
  view: View;
  selection: Selection | undefined;
  onChoose(size: ShipSize, event: MouseEvent): void;
  onPress(size: ShipSize, event: PointerEvent): void;
}

/** The fleet by size, with how many of each are left to place. */
export function Dock({ view, selection, onChoose, onPress }: DockProps): VNode {
  const { placement } = words().screens;
  const { fleet } = view.own.rules;
  return (
    <ul class="dock" aria-label={words().session.toPlace}>
      {squadronsOf(fleet).map(({ size }) => {
        const left = view.toPlace.filter((other) => isSameSize(other, size)).length;
        const name = shipName(fleet, size);
        const isSelected =
          selection !== undefined && !selection.from && isSameSize(selection.size, size);
        return (
          <li key={makeSize(size)}>
            <button
              type="button"
              aria-label={placement.left(name, left)}
              aria-pressed={isSelected}
              aria-disabled={left === 0}
              onClick={(event) => left > 0 && onChoose(size, event)}
              onPointerDown={(event) => left > 0 && onPress(size, event)}
            >
              <ShipPicture size={size} state={left > 0 ? 'afloat' : 'lifted'} />
              <span class="name">{name}</span>
              <b>{left > 0 ? `×${left}` : '✓'}</b>
              <span class="heading">{isSelected && <Icon name={selection.direction} />}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
