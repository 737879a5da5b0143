import { type Coordinate, covers, marginOf, type View } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { cellOf, focusGrid } from '../board/cursor.ts';
import { ShipPicture } from '../board/hull.tsx';
import { Button } from '../ui/button.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { words } from '../words.ts';
import { Dock } from './dock.tsx';
import { Preview } from './preview.tsx';
import { besides, fromBoard } from './selection.ts';
import { useDrag } from './use-drag.ts';
import type { Selecting } from './use-selection.ts';

interface EditorProps {
  view: View;
  selecting: Selecting;
  status: ComponentChildren;
  /** The buttons that stand beside Rotate and Remove. */
  tools: ComponentChildren;
  /** What follows them. */
  children: ComponentChildren;
}

/** The board and the dock, and the moving of ships between them. */
export function Editor({ view, selecting, status, tools, children }: EditorProps): VNode {
  const { placement } = words().screens;
  const { rules, ships } = view.own;
  const { selection, preview, dragged, rotate, remove, deselect } = selecting;
  const area = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);

  const watch = useDrag({
    onMove: (event) => selecting.drag(event, cellOf(rules, elementUnder(event))),
    onDrop(event) {
      selecting.drag(undefined, undefined);
      const element = event ? elementUnder(event) : null;
      const at = cellOf(rules, element);
      if (at) selecting.putDown(at);
      else if (!element?.closest('.dock')) selecting.report('dropped-outside');
      else if (selection?.from) remove();
    },
  });
  const onPress = (at: Coordinate, event: PointerEvent): void => {
    const ship = ships.find((placed) => covers(placed, at));
    if (ship) watch(event, () => selecting.select(fromBoard(ship, at)));
  };
  useShortcuts(area, { r: rotate, delete: remove, backspace: remove, escape: deselect });
  const onContextMenu = (event: MouseEvent): void => {
    if (!grid.current?.contains(event.target as Node)) return;
    event.preventDefault();
    if (event.button === 2) selecting.rotatePointed();
  };
  const fixed = selection ? besides(ships, selection) : ships;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a right click is a shortcut for Rotate
    <div class="editor" ref={area} onContextMenu={onContextMenu}>
      <div class="waters" style={{ '--rows': rules.rows, '--columns': rules.columns }}>
        <Board
          label={words().session.you.waters}
          gridRef={grid}
          chart={view.own}
          ships={ships}
          lifted={dragged && selection?.from}
          empty={fixed.flatMap((ship) => marginOf(rules, ship))}
          overlay={<Preview {...selecting} />}
          onPick={selecting.tap}
          onPoint={(at) => dragged || selecting.point(at)}
          onPress={onPress}
        />
      </div>
      <div class="card controls">
        {status}
        <Dock
          view={view}
          selection={selection}
          onPress={(size, event) => watch(event, () => selecting.choose(size))}
          onChoose={(size, { detail }) => {
            selecting.choose(size);
            // Chosen by keyboard, so the board is where the keys are needed next.
            if (detail === 0) focusGrid(grid.current);
          }}
        />
        <div class="tools edits">
          <Button icon="rotate" onClick={rotate}>
            {placement.rotate}
          </Button>
          <Button icon="close" unavailable={!selection?.from} onClick={remove}>
            {placement.remove}
          </Button>
          {tools}
        </div>
        {children}
      </div>
      {dragged && selection && !preview && (
        <div
          class={`dragged ${selection.direction}`}
          style={{ left: `${dragged.clientX}px`, top: `${dragged.clientY}px` }}
        >
          <ShipPicture size={selection.size} state="afloat" />
        </div>
      )}
    </div>
  );
}

/** What is seen there. Cells that have slid under the row numbers or out of sight are not. */
function elementUnder({ clientX, clientY }: PointerEvent): Element | null {
  return document.elementFromPoint(clientX, clientY);
}
