import {
  type Chart,
  columnLetter,
  covers,
  type Dimensions,
  indexOf,
  isSameCell,
  type Ship,
  type Shot,
} from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { ShipAt, type ShipState, UNIT } from './hull.tsx';
import { Impact, Marks } from './marks.tsx';
import { Seabed } from './seabed.tsx';

export interface SeaProps {
  chart: Pick<Chart, 'marks' | 'sunk' | 'shots'> & { rules: Dimensions };
  /** Ships to show beside the sunk ones. Whatever is not given here is nowhere in the page. */
  ships?: readonly Ship[];
  /** The ship that is being dragged. */
  lifted?: Ship;
  /** The shots of the latest turn at this board. */
  latest?: readonly Shot[];
  /** Drawn above the rest, in `UNIT`s. */
  overlay?: ComponentChildren;
}

/** A board as a picture, in its chart frame. `children` lie over the water. */
export function Sea(props: SeaProps & { children?: ComponentChildren }): VNode {
  const { chart, ships, lifted, latest = [], overlay, children } = props;
  const { rows, columns } = chart.rules;
  const viewBox = `0 0 ${columns * UNIT} ${rows * UNIT}`;
  const stateOf = (ship: Ship): ShipState => {
    if (lifted && isSameCell(ship, lifted)) return 'lifted';
    if (!chart.sunk.some((wreck) => isSameCell(wreck, ship))) return 'afloat';
    return latest.some((shot) => sinks(shot, ship)) ? 'sinking' : 'sunk';
  };
  return (
    <div class="board" style={{ '--rows': rows, '--columns': columns }}>
      <div class="frame">
        <Ruler class="letters" count={columns} labelOf={columnLetter} />
        <Ruler class="numbers" count={rows} labelOf={(row) => `${row + 1}`} />
        <div class="sea">
          <svg viewBox={viewBox} aria-hidden="true">
            <Seabed rows={rows} columns={columns} />
            <g>
              {(ships ?? chart.sunk).map((ship) => (
                <ShipAt key={indexOf(chart.rules, ship)} ship={ship} state={stateOf(ship)} />
              ))}
            </g>

            <Marks board={chart.rules} marks={chart.marks} />
          </svg>
          {/* What moves has a drawing of its own, so that each frame repaints little. */}
          <svg class="moving" viewBox={viewBox} aria-hidden="true">
            {latest.map((shot) => (
              <Impact key={indexOf(chart.rules, shot.at)} {...shot} />
            ))}
            {overlay}
          </svg>
          {children}
        </div>
      </div>
    </div>
  );
}

interface RulerProps {
  class: string;
  count: number;
  labelOf(index: number): string;
}

/** Hidden from screen readers, which hear the coordinate in each cell's name. */
function Ruler({ class: kind, count, labelOf }: RulerProps): VNode {
  return (
    <div class={`ruler ${kind}`} aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span key={index}>{labelOf(index)}</span>
      ))}
    </div>
  );
}

function sinks(shot: Shot, ship: Ship): boolean {
  return shot.result === 'sunk' && covers(ship, shot.at);
}
