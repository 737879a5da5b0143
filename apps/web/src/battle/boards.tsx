import {
  type Chart,
  type Coordinate,
  type Dimensions,
  emptyCellsOf,
  opponentOf,
  type Player,
  type Ship,
  turnsOf,
  type View,
} from '@battleship/engine';
import type { Seating } from '@battleship/session';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board, type Heat } from '../board/board.tsx';
import { Panel } from '../board/panel.tsx';
import { words } from '../words.ts';

/** What goes to the board that is fired at next. */
interface TargetProps {
  heat?: Heat;
  aim?: readonly Coordinate[];
  marked?: readonly Coordinate[];
  gridRef?: RefObject<HTMLDivElement | null>;
  onPick?(at: Coordinate): void;
}

interface BoardsProps extends TargetProps {
  view: View;
  seating: Seating;
  /** Who holds the screen, if not the view's player. */
  viewer?: Player;
  /** Whether to hatch the cells in which no hidden ship has room. */
  marksEmpty?: boolean;
  /** Stands under the board that the viewer fires at. */
  action?: ComponentChildren;
}

/** Whether two such boards need all the width of a small laptop. */
export function isWide({ columns }: Dimensions): boolean {
  return columns > 15;
}

/** Whether a phone needs all its height for one such board. */
export function isLarge({ rows, columns }: Dimensions): boolean {
  return Math.max(rows, columns) > 12;
}

/** Both boards, with whatever ships the view holds. They keep their places as turns pass. */
export function Boards(props: BoardsProps): VNode {
  const { view, seating, viewer = view.player, marksEmpty, action, ...targetProps } = props;
  const owners: Player[] = seating.you === 2 ? [1, 2] : [2, 1];
  const turns = turnsOf(view.shots);
  const empty = useMemo(() => {
    const cellsOn = (chart: Chart, ships: readonly Ship[]): Coordinate[] =>
      marksEmpty && ships.length === 0 ? emptyCellsOf(chart) : [];
    return { own: cellsOn(view.own, view.own.ships), enemy: cellsOn(view.enemy, view.enemyShips) };
  }, [view, marksEmpty]);
  const panels = owners.map((owner) => {
    const side = owner === view.player ? 'own' : 'enemy';
    const chart = view[side];
    const ships = side === 'own' ? view.own.ships : view.enemyShips;
    const name = words().player(seating, owner).waters;
    const isTarget = view.turn === opponentOf(owner);
    const isOwn = owner === viewer;
    return (
      <Panel key={owner} {...{ name, chart, isTarget, isOwn }} action={!isOwn && action}>
        <Board
          label={name}
          chart={chart}
          ships={ships.length > 0 ? ships : undefined}
          latest={turns.findLast(([shot]) => shot?.player !== owner)}
          empty={empty[side]}
          {...(isTarget && targetProps)}
        />
      </Panel>
    );
  });
  return <>{panels}</>;
}
