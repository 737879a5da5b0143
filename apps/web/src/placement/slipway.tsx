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
import { ShipAt, ShipPicture, UNIT } from '../board/hull.tsx';
import { cellName, shipName } from '../names.ts';
import { Button } from '../ui/button.tsx';
import { capitalised, words } from '../words.ts';
import { Dock } from './dock.tsx';
import { besides } from './hand.ts';
import { useDrag } from './use-drag.ts';
import { type Handling, useHand } from './use-hand.ts';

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
  const onKeyDown = (event: KeyboardEvent): void => {
    const { rotate, remove, letGo } = handling;
    const keys = { r: rotate, R: rotate, Delete: remove, Backspace: remove, Escape: letGo };
    if (!event.ctrlKey && !event.metaKey) keys[event.key as keyof typeof keys]?.();
  };
  const onContextMenu = (event: MouseEvent): void => {
    if (!grid.current?.contains(event.target as Node)) return;
    event.preventDefault();
    if (event.button === 2) handling.rotate();
  };
  const margins = (hand ? besides(ships, hand) : ships).flatMap((ship) => marginOf(rules, ship));
  const problem = preview?.refusal !== undefined || isDeadEnd;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the controls inside
    <div class="slipway" onKeyDown={onKeyDown} onContextMenu={onContextMenu}>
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

function Preview({ ship, refusal }: NonNullable<Handling['preview']>): VNode {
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

function adviceFor({ own }: View, { hand, preview }: Handling, isDeadEnd: boolean): string {
  const { placement, reason } = words();
  if (isDeadEnd && !hand?.from) return placement.deadEnd;
  if (preview?.refusal) return `${capitalised(reason(preview.refusal))}.`;
  if (!hand) return placement.allPlaced;
  const ship = `${shipName(own.rules.fleet, hand.size)}, ${placement.directions[hand.direction]}`;
  return preview ? placement.fits(ship, cellName(preview.ship)) : placement.inHand(ship);
}
