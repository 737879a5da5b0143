import {
  COMPUTER,
  type Coordinate,
  type Dimensions,
  emptyCellsOf,
  type Game,
  type Player,
  publicChart,
  reveal,
  setupOf,
  winnerOf,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Board, type Heat } from '../board/board.tsx';
import { focusGrid } from '../board/cursor.ts';
import { Waters } from '../board/waters.tsx';
import { watersName } from '../names.ts';
import type { Firing } from './use-firing.ts';

interface FrontProps {
  game: Game;
  owner: Player;
  /** Whether the ships that are still afloat may be seen. */
  isRevealed: boolean;
  isTarget: boolean;
  marksEmpty?: boolean;
  heat?: Heat;
  aim?: Coordinate;
  onFire?: Firing['fire'];
}

/** A fleet may be seen once the game is over, and before that only by its owner playing alone. */
export function isInSight(game: Game, owner: Player): boolean {
  return (
    winnerOf(game) !== undefined || (setupOf(game).computer !== undefined && owner !== COMPUTER)
  );
}

/** Whether two such boards need all the width of a small laptop. */
export function isWide({ columns }: Dimensions): boolean {
  return columns > 15;
}

/** One player's waters in a game. Hidden ships are never handed to the board. */
export function Front(props: FrontProps): VNode {
  const { game, owner, isRevealed, isTarget, marksEmpty, heat, aim, onFire } = props;
  const grid = useRef<HTMLDivElement>(null);
  const chart = useMemo(() => publicChart(game, owner), [game, owner]);
  const empty = useMemo(() => (marksEmpty ? emptyCellsOf(chart) : []), [chart, marksEmpty]);
  const name = watersName(setupOf(game), owner);

  // Two people share the keys, so the focus crosses to the board that is fired at next.
  const isOpen = onFire !== undefined;
  useLayoutEffect(() => {
    if (isOpen && document.activeElement?.matches('[role=gridcell]:focus-visible')) {
      if (!setupOf(game).computer) focusGrid(grid.current);
    }
  }, [isOpen, game]);

  return (
    <Waters name={name} chart={chart} isTarget={isTarget}>
      <Board
        label={name}
        gridRef={grid}
        chart={chart}
        ships={isRevealed ? reveal(game, owner).ships : undefined}
        empty={empty}
        heat={heat}
        aim={aim}
        onPick={onFire}
      />
    </Waters>
  );
}
