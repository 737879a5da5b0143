import { areaOf, type Chart, isSameSize, makeSize, squadronsOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { shipName } from '../names.ts';
import { words } from '../words.ts';
import { ShipPicture } from './hull.tsx';

/** More ships of one size than this are counted rather than drawn. */
const MOST_DRAWN = 4;

/** A board's fleet, with the ships that are known to be sunk struck out. */
export function Roster({ chart }: { chart: Chart }): VNode {
  const { board } = words().screens;
  const { fleet, announce } = chart.rules;
  return (
    <ul class="roster">
      {squadronsOf(fleet).map(({ size, count }) => {
        const afloat = chart.afloat.filter((other) => isSameSize(other, size)).length;
        const drawn = count > MOST_DRAWN ? 1 : count;
        const name = shipName(fleet, size);
        const label = announce ? board.afloat(name, afloat, count) : board.inFleet(name, count);
        return (
          <li key={makeSize(size)} title={label}>
            <span class="unseen">{label}</span>
            {Array.from({ length: drawn }, (_, index) => (
              <ShipPicture key={index} size={size} state={index < afloat ? 'afloat' : 'sunk'} />
            ))}
            {drawn < count && <span aria-hidden="true">×{afloat}</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** How much of a fleet is left, in ships where the rules tell and otherwise in cells. */
export function strengthOf({ rules, afloat, marks }: Chart): string {
  const { board } = words().screens;
  if (rules.announce) return board.shipsAfloat(afloat.length, rules.fleet.length);
  const cells = rules.fleet.reduce((sum, size) => sum + areaOf(size), 0);
  return board.cellsHit(marks.filter((mark) => mark === 'hit').length, cells);
}
