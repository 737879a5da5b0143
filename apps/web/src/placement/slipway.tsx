import {
  type Coordinate,
  covers,
  isOnBoard,
  marginOf,
  type Ship,
  type View,
} from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { cellUnder, focusGrid } from '../board/cursor.ts';
import { ShipPicture } from '../board/hull.tsx';

import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import { Dock } from './dock.tsx';
import { besides } from './hand.ts';
import { adviceFor, Preview } from './preview.tsx';
import { useDrag } from './use-drag.ts';
import { useHand } from './use-hand.ts';
import { useShortcuts } from './use-shortcuts.ts';

interface SlipwayProps {
  view: View;
  isDeadEnd: boolean;
  onArrange(ships: readonly Ship[]): void;
  /** The buttons that stand beside Rotate. */
  tools: ComponentChildren;
  /** What follows them. */
  children: ComponentChildren;
}

/** The board and the dock, and the moving of ships between them. */
export function Slipway({ view, isDeadEnd, onArrange, tools, children }: SlipwayProps): VNode {
  const { placement } = words();
  const { rules, ships } = view.own;
  const area = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<PointerEvent>();
  const handling = useHand(view, onArrange, dragged !== undefined);
  const { hand, preview } = handling;

  const cellAt = (event?: PointerEvent): Coordinate | undefined => {
    const at = event && grid.current && cellUnder(grid.current, rules, event);
    return at && isOnBoard(rules, at) ? at : undefined;
  };
  const watch = useDrag({
    onMove(event) {
      setDragged(event);
      handling.point(cellAt(event));
    },
    onDrop(event) {
      const at = cellAt(event);
      setDragged(undefined);
      if (at) handling.putDown(at);
      else handling.letGo();
    },
  });
  const onPress = (at: Coordinate, event: PointerEvent): void => {
    const ship = ships.find((placed) => covers(placed, at));
    if (ship) watch(event, () => handling.lift(ship, at));
  };
  const { rotate, remove, letGo } = handling;
  useShortcuts(area, { r: rotate, delete: remove, backspace: remove, escape: letGo });
  const onContextMenu = (event: MouseEvent): void => {
    if (!grid.current?.contains(event.target as Node)) return;
    event.preventDefault();
    if (event.button === 2) handling.rotatePointed();
  };
  const margins = (hand ? besides(ships, hand) : ships).flatMap((ship) => marginOf(rules, ship));
  const problem = preview?.refusal !== undefined || isDeadEnd;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a right click is a shortcut for Rotate
    <div class="slipway" ref={area} onContextMenu={onContextMenu}>
      <div class="waters" style={{ '--rows': rules.rows, '--columns': rules.columns }}>
        <Board
          label={placement.board}
          gridRef={grid}
          chart={view.own}
          ships={ships}
          lifted={hand?.from}
          empty={margins}
          overlay={preview && <Preview {...preview} />}
          onPick={handling.tap}
          onPoint={(at) => dragged || handling.point(at)}
          onPress={onPress}
        />
      </div>
      <div class="card quay">
        <p class={problem ? 'verdict refused' : 'verdict'} role="status">
          {adviceFor(view, handling, isDeadEnd)}
        </p>
        <Dock
          view={view}
          hand={hand}
          onPress={(size, event) => watch(event, () => handling.choose(size))}
          onChoose={(size, { detail }) => {
            handling.choose(size);
            // Chosen by keyboard, so the board is where the keys are needed next.
            if (detail === 0) focusGrid(grid.current);
          }}
        />
        <div class="tools handles">
          <Button icon="rotate" onClick={handling.rotate}>
            {placement.rotate}
          </Button>
          {tools}
        </div>
        {children}
      </div>
      {dragged && hand && !preview && (
        <div
          class={`towed ${hand.direction}`}
          style={{ left: `${dragged.clientX}px`, top: `${dragged.clientY}px` }}
        >
          <ShipPicture size={hand.size} state="afloat" />
        </div>
      )}
    </div>
  );
}
